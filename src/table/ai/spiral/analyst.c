/* The race behind the table of analyst.h. It needs no training, and so nothing from the engine. */
#include "ai/analyst.h"

#include "ai/spiral/levels.h"
#include "ai/spiral/playouts.h"
#include "ai/spiral/remarks.h"
#include "base/memory.h"

enum { REVIEW_DEPTH = 2, REVIEW_WORK = 100000 };

static void open_race(Analyst *analyst, Engine *engine) {
    (void)engine;
    analyst->race = NULL;
}

static void close_race(Analyst *analyst) {
    policy_free(analyst->race);
}

static bool keeps_secret(Effect *effect, void *unused) {
    (void)unused;
    return effect->secret;
}

/* All that the players' knowledge of the course depends on: a secret is known while its hold or trap lasts. */
static uint64_t digest_knowledge(const Course *course, const Race *race) {
    uint64_t digest = 0;
    for (int i = 0; i < COUNT_OF(race->found.bits); i++) {
        digest = random_mix(digest + ((uint64_t)race->found.bits[i] << 32 | race->off.bits[i]));
    }
    for (int seat = -1; seat < race->seats; seat++) {
        EffectRef refs[] = {seat < 0 ? race->turn.waiting : race->racers[seat].hold,
                            seat < 0 ? race->turn.drawer : race->racers[seat].trap};
        for (int i = 0; i < COUNT_OF(refs); i++) {
            bool is_secret =
                refs[i].node > 0 && effect_find(course_effect(course, refs[i].site), keeps_secret, NULL);
            digest = is_secret ? random_mix(digest + (uint64_t)(refs[i].site << 16 | refs[i].node)) : digest;
        }
    }
    return digest;
}

static RaceSearch search_from(Analyst *analyst, const Position *position) {
    uint64_t knowledge = digest_knowledge(&analyst->rules->course, &position->race);
    if (!analyst->race || knowledge != analyst->knowledge) {
        Policy *old = analyst->race;
        analyst->race = policy_new(&analyst->rules->course, &position->race);
        analyst->race->help = old ? old->help : 0;
        analyst->race->knows_help = old && old->knows_help;
        policy_free(old);

        analyst->knowledge = knowledge;
    }
    return (RaceSearch){analyst->race, .cancel = analyst->cancel};
}

/* For figures that are shown. A lone piece's prospects do not see the lifts that friends give it. */
static RaceSearch truer_search_from(Analyst *analyst, const Position *position) {
    RaceSearch search = search_from(analyst, position);
    const Course *course = &analyst->rules->course;
    if (course->goal == GOAL_TOGETHER && course->rounds > 0 && !analyst->race->knows_help) {
        playouts_measure_help(analyst->race, analyst->rules->seats, analyst->cancel);
    }
    return search;
}

static Chances chances(Analyst *analyst, const Position *position, Effort effort) {
    RaceSearch search = (effort == EFFORT_REVIEW ? truer_search_from : search_from)(analyst, position);
    bool shared = analyst->rules->course.goal == GOAL_TOGETHER;
    if (effort == EFFORT_HINT) {
        Chances played = playouts_run(search.policy, position, analyst->cancel);
        played.shared = shared;
        return played;
    }
    search.limit = REVIEW_WORK;
    RaceState state = policy_view(search.policy, position);
    RaceChances found = race_search(&search, &state, effort == EFFORT_GLANCE ? 0 : REVIEW_DEPTH);
    Chances all = {.shared = shared};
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

/* Outside the search, to use nothing is simply to throw. */
static Action in_game_terms(Action action) {
    return action_equal(action, action_use(NO_THING)) ? action_throw(0) : action;
}

/* The list is in order of worth, so that a place decides between choices whose chances are the same. */
static void rate(Analyst *analyst, const Position *position, Level level, Random *random, Hint *hint) {
    if (position->race.due == DUE_RIVAL) {
        rate_by_playouts(analyst, position, hint);
        return;
    }
    RaceSearch search = truer_search_from(analyst, position);
    RaceChoice choice;
    race_rate(&search, analyst->rules, position, (Manner){level, STYLE_PLAIN}, random, &choice);
    while (choice.count > 0) {
        int best = manner_best(choice.worth, choice.count, random);
        hint_add(hint, in_game_terms(choice.actions[best]), position->race.hunting ? 0 : choice.win[best]);
        choice.count--;
        choice.actions[best] = choice.actions[choice.count];
        choice.worth[best] = choice.worth[choice.count];
        choice.win[best] = choice.win[choice.count];
    }
}

static Action choose(Analyst *analyst, const Position *position, Manner manner, Random *random) {
    RaceSearch search = search_from(analyst, position);
    return in_game_terms(race_choose(&search, analyst->rules, position, manner, random));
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
    return race_state_next(&rules->course, &state) == NEXT_CHOICE && !position->race.hunting;
}

static int standing(const Rules *rules, const Position *position, int camp) {
    const Course *course = &rules->course;
    const Racer *racer = &position->race.racers[camp];
    return course_to_go(course, HOLE_OUTSIDE) +
           (course->extra_laps - race_laps_to_do(course, racer)) * course_to_go(course, 1) -
           course_to_go(course, racer->hole == HOLE_OUT ? racer->fell_in : racer->hole);
}

const AnalystTable RACE_ANALYST = {open_race,   close_race,  chances, rate,        choose,      is_exact,
                                   takes_skill, could_solve, prepare, race_remark, race_reason, standing};
