/* The computer against players written for one track each, on three tracks with different goals. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "ai/analyst.h"
#include "base/memory.h"
#include "formats/document.h"
#include "rules/race_state.h"
#include "setup.h"

enum { GAMES = 1000, COIN = ITEM_THING, GEM = ITEM_THING };

/* How much a player who knows the track likes a choice. */
typedef float Liking(const RaceState *state, Action action);

static const Racer *mine(const RaceState *state) {
    return &state->race.racers[state->seat];
}

static const Racer *theirs(const RaceState *state) {
    return &state->race.racers[1 - state->seat];
}

static float water_for(const RaceState *state, Move move) {
    return fmaxf(0, (float)(move.to - move.from - state->race.turn.worth));
}

/* Goes for coins and keeps water for them, hurries when well ahead, and never finishes behind. */
static float treasure_hunter(const RaceState *state, Action action) {
    static const float COINS[41] = {
        [4] = 1, [7] = 2, [12] = 3, [18] = 1, [20] = -1, [23] = 4, [29] = 2, [32] = 2, [38] = 3};
    float own = mine(state)->items[COIN];
    float other = theirs(state)->items[COIN];
    bool hurries = own - other >= 5 && mine(state)->hole > 25;
    if (action.kind == ACTION_PICK) {
        return (float)(action.option == hurries);
    }
    int to = action.move.to;
    if (to == 40) {
        return own >= other ? 100 : -100;
    }
    float coins = to == 10   ? -fminf(own, 2)
                  : to == 26 ? -fminf(own, 3)
                  : to == 15 ? 2 * fminf(other, 2)
                             : COINS[to];
    coins += to == 35 ? own > other ? -1.0F : 3 : 0;
    return coins + (hurries ? 0.2F : -0.7F) * water_for(state, action.move);
}

/* Goes for gems until it has three, and only then runs, boots and all. */
static float gem_seeker(const RaceState *state, Action action) {
    int gems = mine(state)->items[GEM];
    int hole = mine(state)->hole;
    if (action.kind == ACTION_USE) {
        return action.option == NO_THING ? 0.5F : (float)(gems == 3 || (hole >= 23 && hole != 26));
    }
    if (action.kind == ACTION_PICK) {
        return (float)(action.option == (gems == 2 ? 0 : 1));
    }
    int to = action.move.to;
    bool has_gem = to == 6 || to == 11 || to == 17 || to == 23;
    float steps =
        (float)to + (to == 3 || to == 14 ? 4.0F : 0) + (to == theirs(state)->hole ? (float)(to - hole) : 0);
    steps += has_gem && gems < 3 ? 14.0F : to == 20 && gems > 0 ? -14.0F : to == 9 ? -5.0F : 0;
    steps += to == 30 && gems == 3 ? 100.0F : to == 27 && gems == 2 ? 6.0F : 0;
    return steps - (gems < 3 ? 3.5F : 1.2F) * water_for(state, action.move);
}

/* Keeps off harm, and gives every lift to whoever is behind. */
static float good_friend(const RaceState *state, Action action) {
    static const float STEPS[37] = {[5] = 4,  [8] = -5,     [11] = 4, [14] = -5, [17] = 4, [20] = -6,
                                    [23] = 4, [26] = -2.5F, [29] = 4, [32] = -6, [36] = 20};
    if (action.kind == ACTION_PICK) {
        return (float)(action.option == (theirs(state)->hole <= mine(state)->hole + 1));
    }
    return (float)action.move.to + STEPS[action.move.to] -
           (state->race.round < 12 ? 1.3F : 0.5F) * water_for(state, action.move);
}

/* With neither a liking nor a level, it chooses by lot. */
typedef struct {
    const char *name;
    Liking *liking;
    Level level;
} Entrant;

static Action choose(Entrant entrant, Analyst *analyst, const RaceState *state, Random *random) {
    const Course *course = &analyst->rules->course;
    if (entrant.level != LEVEL_PERSON) {
        Position position = {.seat = state->seat, .race = state->race};
        Action action =
            analyst->table->choose(analyst, &position, (Manner){entrant.level, STYLE_PLAIN}, random);
        return action.kind == ACTION_THROW ? action_use(NO_THING) : action;
    }
    Action options[MAX_LEGAL];
    float likings[MAX_LEGAL];
    int count = race_state_options(course, state, NEXT_CHOICE, options);
    for (int i = 0; i < count; i++) {
        likings[i] = entrant.liking ? entrant.liking(state, options[i]) : 0;
    }
    return options[manner_best(likings, count, random)];
}

/* The first one's share of the wins, as they take turns to start. Every match has the same throws. */
static double play(Analyst *analyst, Entrant first, Entrant second) {
    const Course *course = &analyst->rules->course;
    int wins = 0;
    for (int game = 0; game < GAMES; game++) {
        Random throws[] = {random_seeded(3 * (uint64_t)game), random_seeded(3 * (uint64_t)game + 1)};
        Random noise = random_seeded(3 * (uint64_t)game + 2);
        RaceState state = {race_start(course, 2), .end = TURN_READY};
        for (Next next; (next = race_state_next(course, &state)) != NEXT_NOTHING;) {
            Entrant entrant = state.seat == game % 2 ? first : second;
            race_state_apply(course, &state,
                             next == NEXT_CHOICE
                                 ? choose(entrant, analyst, &state, &noise)
                                 : race_state_by_lot(course, &state, next, &throws[state.seat]));
            race_state_go_on(course, &state);
        }
        wins += race_winners(course, &state.race) >> game % 2 & 1;
    }
    return 100.0 * wins / GAMES;
}

static void compare(const char *file, Liking *liking) {
    Document document = setup_track(BENCH_TRACKS, file);
    Rules *rules = memory_new(1, sizeof *rules);
    *rules = (Rules){GAME_SPIRAL, 2, .course = document.track->course};
    Analyst analyst = analyst_open(NULL, rules, NULL);
    const Entrant entrants[] = {{"random"},
                                {"beginner", .level = LEVEL_BEGINNER},
                                {"casual", .level = LEVEL_CASUAL},
                                {"strong", .level = LEVEL_STRONG},
                                {"master", .level = LEVEL_MASTER},
                                {"written for it", liking}};
    bool together = rules->course.goal == GOAL_TOGETHER;
    printf("%s: won %s\n", document.track->name, together ? "with another like it" : "against random");
    for (int i = 0; i < COUNT_OF(entrants); i++) {
        printf("  %-16s %5.1f%%\n", entrants[i].name, play(&analyst, entrants[i], entrants[together ? i : 0]));
    }
    if (!together) {
        printf("  The master against the one written for it: %.1f%%\n",
               play(&analyst, entrants[4], entrants[5]));
    }
    analyst_close(&analyst);
    free(rules);
    document_free(&document);
}

void measure_goals(void) {
    printf("%d games of two each\n", GAMES);
    compare("treasure.sigtrack", treasure_hunter);
    compare("gems.sigtrack", gem_seeker);
    compare("together.sigtrack", good_friend);
}
