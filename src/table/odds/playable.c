#include "odds/playable.h"

#include "odds/policy.h"

enum { GAMES_BY_LOT = 200, SENSIBLE_GAMES = 20, BUDGET = 100000, ACTIONS_BETWEEN_LOOKS = 1000 };

/* With no policy, choices are drawn by lot, so that whatever can end the game is tried in time. */
static Action next_action(const Course *course, const Policy *policy, const RaceState *state, Random *random) {
    if (due_is_throw(state->race.due)) {
        return action_throw(sticks_fall(&SPLIT_STICKS, random_next(random)));
    }
    Action legal[MAX_LEGAL];
    return policy ? policy_choose(policy, course, state, random)
                  : legal[random_below(random, race_state_options(course, state, legal))];
}

/* Where one is trapped, if every piece that still races is; otherwise NO_HOLE. The hunter ends any game. */
static int find_standstill(const Course *course, const Race *race) {
    int trap = NO_HOLE;
    for (int seat = 0; seat < race->seats && !race->hunting; seat++) {
        if (race->racers[seat].hole != HOLE_OUT && race->racers[seat].hole != course->holes) {
            trap = solo_trap(course, race, seat);
            if (trap == NO_HOLE) {
                break;
            }
        }
    }
    return trap;
}

/* Returns the hole where the game stands still, or NO_HOLE. Pieces that are trapped alone may yet free each
 * other, so they are looked at twice. A game that outlasts the whole budget is blamed on its busiest obstacle.
 */
static int play(const Course *course, const Policy *policy, int players, Random *random, int *actions) {
    RaceState state = {race_start(course, players)};
    int stays[MAX_HOLES + 1] = {0};
    int busiest = 1;
    int trap = NO_HOLE;
    for (int count = 1; state.end != TURN_FINAL; count++, ++*actions) {
        int hole = state.race.racers[state.seat].hole;
        busiest =
            hole > 1 && course->obstacles[hole].present && ++stays[hole] > stays[busiest] ? hole : busiest;
        race_state_apply(course, &state, next_action(course, policy, &state, random));
        if (count % ACTIONS_BETWEEN_LOOKS == 0 && state.end != TURN_FINAL) {
            bool was_trapped = trap != NO_HOLE;
            trap = find_standstill(course, &state.race);
            if (trap != NO_HOLE ? was_trapped : count >= BUDGET) {
                return trap != NO_HOLE ? trap : busiest;
            }
        }
    }
    return NO_HOLE;
}

static void play_games(const Course *course, const Policy *policy, int players, SoloOdds *odds) {
    Random random = random_seeded(1);
    int games = policy ? SENSIBLE_GAMES : GAMES_BY_LOT;
    for (int actions = 0; games > 0 && actions < BUDGET && odds->flaw == FLAW_NONE; games--) {
        int hole = play(course, policy, players, &random, &actions);
        if (hole != NO_HOLE) {
            solo_blame(odds, course, FLAW_STANDSTILL, hole);
        }
    }
}

void playable_check(const Course *course, int players, SoloOdds *odds) {
    solo_odds(course, odds);
    if (odds->flaw == FLAW_NONE && course_version(course) > 1) {
        play_games(course, NULL, players, odds);
        Policy *policy = policy_new(course, NULL);
        play_games(course, policy, players, odds);
        policy_free(policy);
    }
}
