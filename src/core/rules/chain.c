#include "rules/chain.h"

#include "base/memory.h"

enum { WIDTH = 20000, LONGEST_CYCLE = UINT8_MAX - MAX_RACE_ROUNDS };

_Static_assert(sizeof(State) == sizeof(Racer) + 6 + sizeof(uint32_t[MAX_DECKS]) + sizeof(HoleSet),
               "no padding");

static void arrive_exactly(Chain *chain, int link, const State *state) {
    chain->links[link].next = chain_add(chain, state);
}

static void note_every(Chain *chain, int every) {
    int cycle = chain->cycle;
    while (every > 0 && cycle % every != 0) {
        cycle += chain->cycle;
    }
    chain->is_partial |= cycle > LONGEST_CYCLE;
    chain->cycle = cycle > LONGEST_CYCLE ? chain->cycle : cycle;
}

static bool note_round(Effect *effect, void *last_round) {
    int *last = last_round;
    *last = effect->kind == DO_IF && effect->amount > *last ? effect->amount : *last;
    return false;
}

static void find_cycle(Chain *chain) {
    const Course *course = chain->course;
    chain->cycle = 1;
    chain->last_round = course->rounds > 2 ? course->rounds : 2;
    course_find(course, note_round, &chain->last_round);
    for (int rule = 0; rule < course->rule_count; rule++) {
        note_every(chain, course->rules[rule].every);
    }
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        note_every(chain, course->obstacles[hole].every);
    }
}

Chain chain_new(const Course *course) {
    Chain chain = {course, arrive_exactly, .width = WIDTH, .start = race_start(course, 1),
                   .random = random_seeded(1)};
    if (chain.start.heeds_rounds) {
        find_cycle(&chain);
    }
    chain.is_staged = chain.cycle > 0 || !chain.start.quiet;
    return chain;
}

void chain_free(Chain *chain) {
    free(chain->states);
    free(chain->first_links);
    free(chain->slots);
    free(chain->links);
}

static uint8_t like_round(const Chain *chain, int round) {
    if (chain->cycle == 0) {
        return 0;
    }
    if (chain->course->rounds > 0 && round > chain->course->rounds) {
        return (uint8_t)chain->course->rounds;
    }
    return (uint8_t)(round > chain->last_round ? chain->last_round + (round - chain->last_round) % chain->cycle
                                               : round);
}

/* A lone piece never meets its own trap, and once it is known that a turn is over, its turns to miss are past.
 */
State chain_state_of(const Chain *chain, const Race *race, int seat, Stage stage) {
    State state = {race->racers[seat], chain->is_staged ? stage : STAGE_THROWING,
                   .hunter = race->prowling ? race->hunter : NO_HOLE, .off = race->off};
    Racer *racer = &state.racer;
    state.round = like_round(chain, race->round + (stage == STAGE_WAITING ? racer->misses : 0));
    racer->misses = stage == STAGE_WAITING ? 0 : racer->misses;
    racer->laps = racer->laps < chain->course->extra_laps ? racer->laps : (uint16_t)chain->course->extra_laps;
    racer->trap_hole = 0;
    racer->trap = (EffectRef){0};
    memcpy(state.drawn, race->drawn, sizeof state.drawn);
    return state;
}

static void set_up(const Chain *chain, const State *state, RaceState *at) {
    Race *race = &at->race;
    *race = chain->start;
    race->racers[0] = state->racer;
    race->round = state->round > 0 ? state->round : 1;
    race->prowling = state->hunter != NO_HOLE;
    race->hunter = (int16_t)(race->prowling ? state->hunter : 0);
    race->turn.opened = state->stage != STAGE_STARTING;
    race->turn.again = state->stage == STAGE_THROWING_TWICE;
    memcpy(race->drawn, state->drawn, sizeof race->drawn);
    race->off = state->off;
    at->seat = 0;
    at->end = state->stage == STAGE_WAITING ? TURN_OVER : TURN_READY;
    race_state_go_on(chain->course, at);
}

static int *slot_of(const Chain *chain, const State *state) {
    uint64_t words[(sizeof *state + 7) / 8] = {0};
    memcpy(words, state, sizeof *state);
    uint64_t hash = 0;
#pragma GCC unroll 16
    for (int i = 0; i < COUNT_OF(words); i++) {
        hash = (hash << 23 | hash >> 41) + words[i];
    }
    for (hash = random_mix(hash);; hash++) {
        int *slot = &chain->slots[hash & (uint64_t)(2 * chain->room - 1)];
        if (!*slot || memcmp(&chain->states[*slot - 1], state, sizeof *state) == 0) {
            return slot;
        }
    }
}

static void grow(Chain *chain) {
    chain->room = chain->room ? 4 * chain->room : 256;
    chain->states = memory_resize(chain->states, (size_t)chain->room, sizeof *chain->states);
    chain->first_links = memory_resize(chain->first_links, (size_t)chain->room + 1, sizeof *chain->first_links);
    free(chain->slots);
    chain->slots = memory_new(2 * (size_t)chain->room, sizeof *chain->slots);
    for (int state = 0; state < chain->count; state++) {
        *slot_of(chain, &chain->states[state]) = state + 1;
    }
}

int chain_add(Chain *chain, const State *state) {
    if (chain->count == chain->room) {
        grow(chain);
    }
    int *slot = slot_of(chain, state);
    if (!*slot) {
        chain->states[chain->count] = *state;
        *slot = ++chain->count;
    }
    return *slot - 1;
}

int chain_find(const Chain *chain, const State *state) {
    int slot = chain->room ? *slot_of(chain, state) : 0;
    return slot ? slot - 1 : NO_STATE;
}

static int add_links(Chain *chain, Arc link, int count) {
    if (chain->link_count + count > chain->link_room) {
        chain->link_room = 2 * chain->link_room + 4 * MAX_HOLES;
        chain->links = memory_resize(chain->links, (size_t)chain->link_room, sizeof link);
    }
    for (int i = 0; i < count; i++) {
        chain->links[chain->link_count++] = link;
    }
    return chain->link_count - count;
}

int chain_fork(Chain *chain, int link, int ways) {
    int first = add_links(chain, chain->links[link], ways);
    chain->links[link].next = first;
    chain->links[link].ways = (int16_t)ways;
    return first;
}

/* The ways on from one state being followed. */
typedef struct {
    Chain *chain;
    Racer before;
} Explorer;

static void arrive(const Explorer *explorer, const RaceState *at, int index) {
    Chain *chain = explorer->chain;
    const Race *race = &at->race;
    const Racer *racer = &race->racers[0];
    Arc *link = &chain->links[index];
    bool entered = explorer->before.hole == HOLE_OUTSIDE && racer->hole > HOLE_OUTSIDE;
    link->landing = entered ? 1 : race->turn.way.hole;
    link->gain = (int8_t)(racer->items[chain->course->prize] - explorer->before.items[chain->course->prize]);
    if (at->end == TURN_FINAL) {
        link->next = race->champion ? STATE_HOME : STATE_OUT;
        link->turns = (int16_t)(race->champion || racer->hole == HOLE_OUT);
        return;
    }
    Stage stage = at->end == TURN_OVER ? STAGE_WAITING
                  : race->turn.again   ? STAGE_THROWING_TWICE
                                       : STAGE_THROWING;
    int left = chain->course->rounds > 0 ? chain->course->rounds - race->round : racer->misses;
    link->turns = (int16_t)(at->end == TURN_OVER ? 1 + (racer->misses < left ? racer->misses : left) : 0);
    State state = chain_state_of(chain, race, 0, stage);
    chain->arrive(chain, index, &state);
}

static void follow(const Explorer *explorer, const RaceState *at, int link, int width);

static void branch(const Explorer *explorer, const RaceState *at, Next next, int link, int width) {
    Chain *chain = explorer->chain;
    Action options[MAX_HOLES];
    chain->is_partial |= width < 2;
    int count = race_state_branch(chain->course, at, next, &width, &chain->random, options);
    int first = count > 1 ? chain_fork(chain, link, count) : link;
    chain->links[link].is_choice = count > 1 && next == NEXT_CHOICE;
    for (int i = 0; i < count; i++) {
        RaceState after = *at;
        race_state_apply(chain->course, &after, options[i]);
        chain->links[first + i].chance *= race_option_chance(options[i], count);
        follow(explorer, &after, first + i, width);
    }
}

static void follow(const Explorer *explorer, const RaceState *at, int link, int width) {
    Next next = race_state_next(explorer->chain->course, at);
    if (next_is_settled(next)) {
        arrive(explorer, at, link);
    } else {
        branch(explorer, at, next, link, width);
    }
}

static void explore(Chain *chain, const State *state) {
    const Explorer explorer = {chain, state->racer};
    RaceState at;
    set_up(chain, state, &at);
    int link = add_links(chain, (Arc){.chance = 1}, 1);
    if (state->stage == STAGE_WAITING || state->stage == STAGE_STARTING) {
        follow(&explorer, &at, link, chain->width);
    } else {
        branch(&explorer, &at, NEXT_THROW, link, chain->width);
    }
}

void chain_explore_next(Chain *chain) {
    chain->first_links[chain->explored] = chain->link_count;
    explore(chain, &chain->states[chain->explored]);
    chain->first_links[++chain->explored] = chain->link_count;
}

static void arrive_in_sample(Chain *chain, int link, const State *state) {
    chain->links[link].next = 0;
    *(State *)chain->context = *state;
}

Arc chain_sample(Chain *chain, State *state) {
    chain->arrive = arrive_in_sample;
    chain->context = state;
    chain->width = 1;
    chain->link_count = 0;
    explore(chain, state);
    return chain->links[0];
}
