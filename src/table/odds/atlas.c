#include "odds/atlas.h"

#include <math.h>

#include "base/memory.h"
#include "rules/solo.h"

/* The limits on the work, which is about a tenth of a microsecond a link. */
enum { MOST_LINKS = 80000, MOST_EXTRA_LINKS = 50000, MOST_WIDTH = 400, LEAST_WIDTH = 12, PROBES = 8 };

static bool is_plain(const Racer *racer, Stage stage) {
    return !racer->held && stage != STAGE_THROWING_TWICE;
}

static int grid_state(const Atlas *atlas, int hole, int load, Stage stage) {
    return (hole * atlas->grid.loads + load) * atlas->stages + (stage == STAGE_WAITING && atlas->stages > 1);
}

/* Its round is the one in which a piece may be expected to get there, for what depends on the round's number.
 */
static State state_at(const Atlas *atlas, int hole, int load, Stage stage) {
    State state = atlas->first;
    state.racer.hole = (int16_t)hole;
    state.stage = stage;
    if (atlas->chain.cycle > 0) {
        float expected = atlas->turns_a_step * (float)(atlas->to_go[HOLE_OUTSIDE] - atlas->to_go[hole]);
        state.round = (uint8_t)fminf(MAX_RACE_ROUNDS, fmaxf(state.round, 2 + expected));
    }
    grid_load(&atlas->grid, load, &state);
    return state;
}

static State extra_state(const Atlas *atlas, const Standpoint *standpoint, int load) {
    const Racer *racer = standpoint->racer;
    State state = atlas->chain.states[grid_state(atlas, racer->hole, load, standpoint->stage)];
    state.stage = standpoint->stage == STAGE_THROWING_TWICE ? STAGE_THROWING_TWICE : state.stage;
    state.racer.held = racer->held;
    state.racer.good = racer->good;
    state.racer.failed = racer->failed;
    state.racer.hold = racer->hold;
    return state;
}

/* For a state that was never explored, such as a hold that a rival has put the piece in. */
static float turns_beyond_plain(const Atlas *atlas, const Standpoint *standpoint) {
    const Racer *racer = standpoint->racer;
    const Effect *hold = course_node(atlas->chain.course, racer->hold);
    if (!racer->held || hold->kind != DO_HOLD) {
        return racer->held ? 2 : -1;
    }
    float good = (float)hold_ways(hold) / (float)SPLIT_STICKS.falls;
    return fminf(good > 0 ? (float)(hold->times - racer->good) / good : INFINITY,
                 hold->tries > 0 && good < 1 ? (float)(hold->tries - racer->failed) / (1 - good) : INFINITY);
}

int atlas_find(const Atlas *atlas, const Standpoint *standpoint, Likeness found[MAX_AXES + 1]) {
    Corner corners[MAX_AXES + 1];
    int count = grid_corners(&atlas->grid, standpoint, corners);
    for (int i = 0; i < count; i++) {
        int plain = grid_state(atlas, standpoint->racer->hole, corners[i].load, standpoint->stage);
        found[i] = (Likeness){plain, corners[i].share, standpoint->racer->misses};
        if (!is_plain(standpoint->racer, standpoint->stage)) {
            State state = extra_state(atlas, standpoint, corners[i].load);
            int extra = chain_find(&atlas->chain, &state);
            found[i].state = extra == NO_STATE ? plain : extra;
            found[i].turns += extra == NO_STATE ? turns_beyond_plain(atlas, standpoint) : 0;
        }
    }
    return count;
}

static void arrive(Chain *chain, int link, const State *state) {
    const Atlas *atlas = chain->context;
    const Standpoint standpoint = {&state->racer, &state->off, state->round, state->stage};
    if (!is_plain(&state->racer, state->stage) &&
        chain->count < atlas->grid_states + MOST_EXTRA_LINKS / SPIRAL_THROWS &&
        chain->link_count < MOST_LINKS + MOST_EXTRA_LINKS) {
        Corner corners[MAX_AXES + 1];
        for (int i = grid_corners(&atlas->grid, &standpoint, corners) - 1; i >= 0; i--) {
            State extra = extra_state(atlas, &standpoint, corners[i].load);
            chain_add(chain, &extra);
        }
    }
    Likeness found[MAX_AXES + 1];
    int count = atlas_find(atlas, &standpoint, found);
    int first = count > 1 ? chain_fork(chain, link, count) : link;
    chain->links[link].is_choice = false;
    for (int i = 0; i < count; i++) {
        Arc *way = &chain->links[first + i];
        way->next = found[i].state;
        way->chance *= found[i].share;
        way->turns = (int16_t)(way->turns + (found[i].turns > 0 ? (int)found[i].turns : 0));
    }
}

static void arrive_nowhere(Chain *chain, int link, const State *state) {
    (void)state;
    chain->links[link].next = STATE_OUT;
}

/* About how many links one load will take, from a middling one in a few holes. */
static int links_a_load(const Atlas *atlas) {
    Chain probe = atlas->chain;
    probe.arrive = arrive_nowhere;
    probe.width = MOST_WIDTH;
    int holes = course_hole_count(probe.course);
    for (int n = 0; n < PROBES * atlas->stages; n++) {
        State state = atlas->first;
        state.racer.hole = (int16_t)(1 + n / atlas->stages * (probe.course->holes - 1) / PROBES);
        state.stage = (Stage)(n % atlas->stages);
        for (const Axis *axis = atlas->grid.axes; axis < atlas->grid.axes + atlas->grid.count; axis++) {
            if (axis->kind == AXIS_ITEM) {
                state.racer.items[axis->which] = (uint8_t)((axis->top + 1) / 2);
            }
        }
        chain_add(&probe, &state);
    }
    while (probe.explored < probe.count) {
        chain_explore_next(&probe);
    }
    /* Each way is searched for anew, so among many roads a link counts as several. */
    int links = probe.link_count * atlas->stages * holes / probe.count * (100 + probe.course->road_count) / 100;
    chain_free(&probe);
    return links;
}

/* Nearest the end first; and in a hole, the states found last, and those with most. */
static void put_in_order(Atlas *atlas) {
    const Chain *chain = &atlas->chain;
    int starts[MAX_HOLES + 2] = {0};
    for (int state = 0; state < chain->count; state++) {
        starts[atlas->to_go[chain->states[state].racer.hole] + 1]++;
    }
    for (int to_go = 1; to_go < COUNT_OF(starts); to_go++) {
        starts[to_go] += starts[to_go - 1];
    }
    atlas->order = memory_new((size_t)chain->count, sizeof *atlas->order);
    for (int n = chain->count - 1; n >= 0; n--) {
        int state = n < atlas->grid_states && atlas->stages > 1 ? n ^ 1 : n;
        atlas->order[starts[atlas->to_go[chain->states[state].racer.hole]]++] = state;
    }
}

/* Nobody races from the last hole, nor from outside where entry is free. */
static void explore_next(Chain *chain) {
    int hole = chain->states[chain->explored].racer.hole;
    if (hole == chain->course->holes || hole < course_start(chain->course)) {
        chain->first_links[chain->explored] = chain->link_count;
        chain->first_links[++chain->explored] = chain->link_count;
    } else {
        chain_explore_next(chain);
    }
}

void atlas_explore(Atlas *atlas, const Course *course, const Race *race) {
    Chain *chain = &atlas->chain;
    *chain = chain_new(course);
    atlas->stages = 1 + chain->is_staged;
    atlas->turns_a_step = (float)solo_turns_a_step(course);
    course_all_to_go(course, atlas->to_go);
    atlas->first = chain_state_of(chain, &chain->start, 0, STAGE_THROWING);
    atlas->first.off = race->off;
    atlas->first.round = (uint8_t)(race->round < 2                 ? 2
                                   : race->round < MAX_RACE_ROUNDS ? race->round
                                                                   : MAX_RACE_ROUNDS);
    atlas->grid = grid_of(chain);
    grid_shrink(&atlas->grid, atlas->grid.count > 0 ? MOST_LINKS / links_a_load(atlas) : 1);
    for (int hole = 0; hole <= course_hole_count(course); hole++) {
        for (int n = 0; n < atlas->grid.loads * atlas->stages; n++) {
            State state = state_at(atlas, hole, n / atlas->stages, (Stage)(n % atlas->stages));
            chain_add(chain, &state);
        }
    }
    atlas->grid_states = chain->count;
    chain->arrive = arrive;
    chain->context = atlas;
    while (chain->explored < chain->count) {
        chain->width = chain->link_count < MOST_LINKS + MOST_EXTRA_LINKS ? MOST_WIDTH : LEAST_WIDTH;
        explore_next(chain);
    }
    put_in_order(atlas);
}

void atlas_free(Atlas *atlas) {
    chain_free(&atlas->chain);
    free(atlas->order);
}
