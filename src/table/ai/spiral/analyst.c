/* The race behind the table of analyst.h. It needs no training, and so nothing from the engine. */
#include "ai/analyst.h"

#include "ai/spiral/levels.h"
#include "ai/spiral/playouts.h"
#include "ai/spiral/remarks.h"
#include "base/memory.h"

enum { REVIEW_DEPTH = 2 };

static void open_race(Analyst *analyst, Engine *engine) {
    (void)engine;
    analyst->race = NULL;
}

static void close_race(Analyst *analyst) {
    policy_free(analyst->race);
}

static RaceSearch search_from(Analyst *analyst, const Position *position) {
    if (!analyst->race || memcmp(&analyst->race->found, &position->race.found, sizeof(HoleSet)) != 0 ||
        memcmp(&analyst->race->off, &position->race.off, sizeof(HoleSet)) != 0) {
        policy_free(analyst->race);
        analyst->race = policy_new(&analyst->rules->course, &position->race);
    }
    return (RaceSearch){analyst->race, .cancel = analyst->cancel};
}

static Chances chances(Analyst *analyst, const Position *position, Effort effort) {
    RaceSearch search = search_from(analyst, position);
    if (effort == EFFORT_HINT) {
        return playouts_run(search.policy, position, analyst->cancel);
    }
    RaceState state = race_state_of(position);
    RaceChances found = race_search(&search, &state, effort == EFFORT_GLANCE ? 0 : REVIEW_DEPTH);
    Chances all = {0};
    for (int seat = 0; seat < analyst->rules->seats; seat++) {
        all.of[seat] = found.win[seat];
    }
    return all;
}

static void rate_by_playouts(Analyst *analyst, const Position *position, Hint *hint) {
    Action legal[MAX_LEGAL];
    int count = game_legal(analyst->rules, position, legal);
    for (int i = 0; i < count; i++) {
        Position after = *position;
        game_apply(analyst->rules, &after, legal[i], NULL);
        hint_add(hint, legal[i], analyst_chances(analyst, &after, EFFORT_HINT).of[position->seat]);
    }
}

/* The list is in order of worth, so that a place decides between choices whose chances are the same. */
static void rate(Analyst *analyst, const Position *position, Level level, Random *random, Hint *hint) {
    if (position->race.due == DUE_RIVAL) {
        rate_by_playouts(analyst, position, hint);
        return;
    }
    RaceSearch search = search_from(analyst, position);
    RaceChoice choice;
    race_rate(&search, analyst->rules, position, (Manner){level, STYLE_PLAIN}, random, &choice);
    while (choice.count > 0) {
        int best = manner_best(choice.worth, choice.count, random);
        hint_add(hint, choice.actions[best], position->race.hunting ? 0 : choice.win[best]);
        choice.count--;
        choice.actions[best] = choice.actions[choice.count];
        choice.worth[best] = choice.worth[choice.count];
        choice.win[best] = choice.win[choice.count];
    }
}

static Action choose(Analyst *analyst, const Position *position, Manner manner, Random *random) {
    RaceSearch search = search_from(analyst, position);
    return race_choose(&search, analyst->rules, position, manner, random);
}

static bool is_exact(const Analyst *analyst, const Position *position) {
    (void)analyst;
    (void)position;
    return false;
}

static bool could_solve(const Rules *rules, const Position *position) {
    (void)rules;
    (void)position;
    return false;
}

static void prepare(Engine *engine, const Rules *rules, const atomic_bool *cancel) {
    (void)engine;
    (void)rules;
    (void)cancel;
}

static bool takes_skill(const Rules *rules, const Position *position) {
    RaceState state = race_state_of(position);
    return !race_state_is_chance(&rules->course, &state) && !position->race.hunting;
}

static int standing(const Rules *rules, const Position *position, int camp) {
    const Course *course = &rules->course;
    const Racer *racer = &position->race.racers[camp];
    return course_to_go(course, HOLE_OUTSIDE) -
           course_to_go(course, racer->hole == HOLE_OUT ? racer->fell_in : racer->hole);
}

const AnalystTable RACE_ANALYST = {open_race,   close_race,  chances, rate,        choose,      is_exact,
                                   takes_skill, could_solve, prepare, race_remark, race_lesson, standing};
