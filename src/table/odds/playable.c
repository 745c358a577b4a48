#include "odds/playable.h"

#include "odds/outlook.h"
#include "odds/simulation.h"

enum { GAMES_BY_LOT = 200, SENSIBLE_GAMES = 20, BUDGET = 100000, ACTIONS_BETWEEN_LOOKS = 1000 };

/* Trying out so many choices is charged as an action. */
enum { TRIES_AN_ACTION = 16 };

typedef struct {
    const Course *course;
    int players;
    bool leans_on_company; /* so a piece that is trapped alone may not be */
    Chooser chooser; /* with no policy, choices are drawn by lot, so that whatever can end the game is tried */
    int actions;
    bool finished; /* somebody has got home, or won */
} Sitting;

static bool involves_others(Effect *effect, void *unused) {
    (void)unused;
    return effect->kind == DO_DROP ||
           (effect->who != WHO_ME && effect->who != WHO_ALL && effect->who != WHO_RANGE);
}

/* Things can come from rivals, and the rules of a whole track can befall a lone piece as they never would among
 * others. */
static bool leans_on_company(const Course *course) {
    bool leans = course->rule_count + course->thing_count > 0 && course_find(course, involves_others, NULL);
    for (const CourseRule *rule = course->rules; rule < course->rules + course->rule_count; rule++) {
        leans |= rule->when == WHEN_MEET || rule->when == WHEN_OVERTAKE;
    }
    return leans || (!cost_is_free(&course->needs) && course_contains(course, DO_TAKE));
}

/* Where one is trapped, if every piece that still races is; otherwise NO_HOLE. The hunter ends any game. */
static int find_standstill(const Course *course, const Race *race) {
    int trap = NO_HOLE;
    for (int seat = 0; seat < race->seats && !race->hunting; seat++) {
        if (race_is_racing(course, race, seat)) {
            trap = solo_trap(course, race, seat);
            if (trap == NO_HOLE) {
                break;
            }
        }
    }
    return trap;
}

/* Returns how many actions it counts as. */
static int act(Sitting *table, RaceState *state) {
    Next next = race_state_next(table->course, state);
    table->chooser.work = 0;
    race_state_apply(table->course, state,
                     table->chooser.policy
                         ? policy_choose(&table->chooser, table->course, state, next)
                         : race_state_by_lot(table->course, state, next, table->chooser.random));
    table->finished |= state->race.racers[state->seat].hole == table->course->holes ||
                       (state->end == TURN_FINAL && state->race.clock == 0);
    race_state_go_on(table->course, state);
    return 1 + (int)(table->chooser.work / TRIES_AN_ACTION);
}

/* Returns the hole where the game stands still, or NO_HOLE. Pieces that are trapped alone may yet free each
 * other, so they are looked at twice. A game that outlasts the whole budget is blamed on its busiest obstacle,
 * or on the last hole if that is always gone round. */
static int play(Sitting *table, RaceState state) {
    const Course *course = table->course;
    int stays[MAX_HOLES + 1] = {0};
    int busiest = 1;
    int trap = NO_HOLE;
    int begun = table->actions;
    for (int count = 1; state.end != TURN_FINAL; count++) {
        int hole = state.race.racers[state.seat].hole;
        busiest =
            hole > 1 && course->obstacles[hole].present && ++stays[hole] > stays[busiest] ? hole : busiest;
        table->actions += act(table, &state);
        if (count % ACTIONS_BETWEEN_LOOKS == 0 && state.end != TURN_FINAL) {
            bool was_trapped = trap != NO_HOLE;
            trap = table->leans_on_company ? NO_HOLE : find_standstill(course, &state.race);
            if (trap != NO_HOLE ? was_trapped : table->actions - begun >= BUDGET) {
                return trap != NO_HOLE                                     ? trap
                       : state.race.racers[state.seat].laps > 2 * MAX_LAPS ? course->holes
                                                                           : busiest;
            }
        }
    }
    return NO_HOLE;
}

static int play_games(Sitting *table, int games) {
    const RaceState start = simulation_start(table->course, table->players);
    int hole = NO_HOLE;
    for (table->actions = 0; games > 0 && table->actions < BUDGET && hole == NO_HOLE; games--) {
        hole = play(table, start);
    }
    return hole;
}

static int find_where_games_stall(Sitting *table) {
    int hole = play_games(table, GAMES_BY_LOT);
    if (hole == NO_HOLE) {
        Policy *policy = policy_new(table->course, NULL);
        table->chooser.policy = policy;
        hole = play_games(table, SENSIBLE_GAMES);
        policy_free(policy);
    }
    return hole;
}

void playable_check(const Course *course, int players, SoloOdds *odds) {
    solo_odds(course, odds);
    Random random = random_seeded(1);
    Sitting table = {course, players, leans_on_company(course), {NULL, outlook_lead, &random}};
    bool is_open = odds->flaw == FLAW_NONE || (odds->flaw != FLAW_TRAP && table.leans_on_company);
    if (!is_open || course->rounds > 0 || course_version(course) == 1) {
        return;
    }
    int hole = find_where_games_stall(&table);
    if (hole != NO_HOLE && odds->flaw == FLAW_NONE) {
        solo_blame(odds, course, FLAW_STANDSTILL, hole);
    } else if (hole == NO_HOLE && table.finished) {
        solo_blame(odds, course, FLAW_NONE, 0);
    }
}
