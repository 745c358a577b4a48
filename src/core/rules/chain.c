#include "rules/chain.h"

#include "base/memory.h"
#include "rules/race_play.h"

/* One throw being followed to its ends: to all of them, or with `random` to one. */
typedef struct {
    const Course *course;
    Chain *chain;
    Random *random;
    State *sampled_state;
    Link sampled;
} Explorer;

State chain_state_of(const Race *race, int seat) {
    const Racer *racer = &race->racers[seat];
    State state = {racer->hole,   (uint8_t)racer->held, racer->good,
                   racer->failed, .hold = racer->hold,  .used_up = race->off};
    memcpy(state.items, racer->items, sizeof state.items);
    return state;
}

static Race race_of(const State *state) {
    Race race = {1,
                 {{state->hole, state->held, state->good, state->failed, .hold = state->hold}},
                 .round = 1,
                 .off = state->used_up};
    memcpy(race.racers[0].items, state->items, sizeof state->items);
    return race;
}

static int *slot_of(const Chain *chain, const State *state) {
    uint32_t words[sizeof *state / sizeof(uint32_t)];
    memcpy(words, state, sizeof words);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(words); i++) {
        hash = hash * 1000003 + words[i];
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

static void add_link(Chain *chain, Link link) {
    if (chain->link_count == chain->link_room) {
        chain->link_room = 2 * chain->link_room + 1024;
        chain->links = memory_resize(chain->links, (size_t)chain->link_room, sizeof link);
    }
    chain->links[chain->link_count++] = link;
}

static void arrive(Explorer *explorer, const Race *race, TurnEnd end, Link link) {
    const Racer *racer = &race->racers[0];
    State state = chain_state_of(race, 0);
    link.turns = end == TURN_READY ? 0 : 1 + racer->misses;
    link.next = end != TURN_FINAL ? 0 : race->ending == RACE_WON ? STATE_HOME : STATE_OUT;
    if (explorer->sampled_state) {
        *explorer->sampled_state = state;
        explorer->sampled = link;
    }
    if (explorer->chain) {
        link.next = link.next < 0 ? link.next : chain_add(explorer->chain, &state);
        add_link(explorer->chain, link);
    }
}

static void branch(Explorer *explorer, const Race *race, Link link);

static TurnEnd apply(const Course *course, Race *race, Action action, Link *link) {
    bool outside = race->racers[0].hole == HOLE_OUTSIDE && race->due == DUE_THROW;
    TurnEnd end = race_act(course, race, 0, action, NULL);
    link->landing = outside ? race->racers[0].hole : race->turn.way.hole ? race->turn.way.hole : link->landing;
    return end;
}

static void follow(Explorer *explorer, Race race, Action action, Link link) {
    TurnEnd end = apply(explorer->course, &race, action, &link);
    if (end == TURN_WAITS) {
        branch(explorer, &race, link);
    } else {
        arrive(explorer, &race, end, link);
    }
}

static void branch_by_throw(Explorer *explorer, const Race *race, Link link) {
    int drawn = explorer->random ? sticks_fall(&SPLIT_STICKS, random_next(explorer->random)) : -1;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Link next = {.landing = link.landing, .chance = link.chance * sticks_share(&SPLIT_STICKS, faces)};
        if (drawn < 0 || drawn == faces) {
            follow(explorer, *race, action_throw(faces), next);
        }
    }
}

static void branch(Explorer *explorer, const Race *race, Link link) {
    if (due_is_throw(race->due)) {
        branch_by_throw(explorer, race, link);
        return;
    }
    Action legal[MAX_HOLES];
    int count = race_legal(explorer->course, race, 0, legal);
    int drawn = explorer->random ? random_below(explorer->random, count) : -1;
    link.chance /= count;
    for (int i = 0; i < count; i++) {
        if (drawn < 0 || drawn == i) {
            follow(explorer, *race, legal[i], link);
        }
    }
}

void chain_explore_next(Chain *chain) {
    Explorer explorer = {chain->course, chain};
    Race race = race_of(&chain->states[chain->explored]);
    chain->first_links[chain->explored] = chain->link_count;
    branch_by_throw(&explorer, &race, (Link){.chance = 1});
    chain->first_links[++chain->explored] = chain->link_count;
}

Link chain_sample(const Course *course, State *state, Random *random) {
    Explorer explorer = {course, NULL, random, state};
    Race race = race_of(state);
    branch_by_throw(&explorer, &race, (Link){.chance = 1});
    return explorer.sampled;
}

void chain_free(Chain *chain) {
    free(chain->states);
    free(chain->first_links);
    free(chain->slots);
    free(chain->links);
}
