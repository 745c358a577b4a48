/* The lesson for the spiral, in a passage for each house rule. */
#include "base/memory.h"
#include "scenes/lessons/script.h"

/* The holes of its track. */
enum { LURE = 4, TWIGS = 7, AMBUSH = 8, FORK = 9, BYWAY = 11, STRAIGHT = 14, LAST = 17 };
/* Throws, by their dark faces. */
enum { FOUR_STEPS, THREE_STEPS, NO_STEPS, ONE_STEP, SIX_STEPS };
enum { FENNEC = 1 };

static const Course *course_of(const Script *script) {
    return &script->record->rules.course;
}

static int hole_of(const Script *script, int seat) {
    return script->record->position.race.racers[seat].hole;
}

static int steps_of(const Script *script, int faces) {
    return course_sticks(course_of(script)).throws[faces].steps;
}

/* The last seat first waits in the learner's way. The Fennec runs on to the duel, if there is one. */
static int rivals_aim(const Script *script, int seat) {
    bool is_bait = seat == script->record->rules.seats - 1;
    if (is_bait && course_of(script)->tricks && hole_of(script, LEARNER) < LURE) {
        return LURE;
    }
    if (is_bait && hole_of(script, LEARNER) < AMBUSH) {
        return AMBUSH;
    }
    return course_of(script)->goal == GOAL_SURVIVE ? LAST
           : is_bait                               ? hole_of(script, seat)
           : course_of(script)->tricks             ? LURE + 1
                                                   : BYWAY;
}

static bool is_safe(const Script *script, int hole) {
    bool empty = hole != TWIGS;
    for (int seat = 0; seat < script->record->rules.seats; seat++) {
        empty &= hole_of(script, seat) != hole;
    }
    return empty || hole == LAST;
}

/* The longest throw toward its aim on which nothing happens. */
static int rivals_throw(const Script *script, int seat) {
    static const int LONGEST_FIRST[] = {SIX_STEPS, FOUR_STEPS, THREE_STEPS, ONE_STEP};
    int hole = hole_of(script, seat);
    if (hole == HOLE_OUTSIDE) {
        return ONE_STEP;
    }
    for (int i = 0; i < COUNT_OF(LONGEST_FIRST); i++) {
        int end = hole + steps_of(script, LONGEST_FIRST[i]);
        if (end <= rivals_aim(script, seat) && is_safe(script, end)) {
            return LONGEST_FIRST[i];
        }
    }
    /* With no room for water, a trick would carry it further than one step does. */
    const Racer *racer = &script->record->position.race.racers[seat];
    return course_of(script)->tricks && racer->items[ITEM_WATER] == MAX_ITEMS ? ONE_STEP : NO_STEPS;
}

/* Where the throw leaves a choice. */
static void land(Script *script, int hole, const char *words) {
    const Position *position = &script->record->position;
    if (game_due(&script->record->rules, position) == DUE_MOVE) {
        script_add(script, action_move((Move){hole_of(script, position->seat), hole}), words);
    }
}

/* A rival makes as little of a blank as it may. */
static void rival_throws(Script *script, int faces) {
    const Position *position = &script->record->position;
    int from = hole_of(script, position->seat);
    int steps = steps_of(script, faces);
    script_add(script, action_throw(faces), NULL);
    if (position->race.due == DUE_TRICK) {
        bool thirsty = position->race.racers[position->seat].items[ITEM_WATER] < MAX_ITEMS;
        script_add(script, action_pick(thirsty ? TRICK_WATER : TRICK_STEPS), NULL);
    }
    if (position->race.due == DUE_MOVE) {
        Action legal[MAX_LEGAL];
        game_legal(&script->record->rules, position, legal);
        land(script, steps > 0 ? from + steps : legal[0].move.to, NULL);
    }
}

static void let_rivals_play(Script *script) {
    const Position *position = &script->record->position;
    while (position->seat != LEARNER && !game_is_over(position)) {
        rival_throws(script, rivals_throw(script, position->seat));
    }
}

static void learner_throws(Script *script, int faces, const char *words) {
    let_rivals_play(script);
    script_add(script, action_throw(faces), words);
}

static const char *opening_words(Goal goal) {
    switch (goal) {
    case GOAL_SURVIVE: break;
    case GOAL_MOST:
    case GOAL_TOGETHER:
    case GOAL_ARRIVE:
    case GOAL_HUNT:
        return N_("Take your shell down the mound: the first in the last hole wins. Click the sticks.");
    }
    return N_("Take your shell down the mound, and be the last one left. Click the sticks.");
}

/* Returns the words for the next throw. */
static const char *teach_entering(Script *script) {
    const char *opening = opening_words(course_of(script)->goal);
    if (course_of(script)->free_entry) {
        return opening;
    }
    learner_throws(script, THREE_STEPS, opening);
    script->note = N_("Only three dark faces let a piece in. Your rivals are luckier.");
    learner_throws(script, ONE_STEP, N_("The first hole is shared, so there is room for you too. Throw."));
    return N_("Point at an obstacle to read its rule. Then throw.");
}

static void teach_obstacles(Script *script, const char *words) {
    learner_throws(script, SIX_STEPS, words);
    script->note = N_("Pieces move by themselves. Yours is caught in the twigs!");
    learner_throws(script, NO_STEPS, N_("You need two dark faces to get out of the twigs. Throw."));
    learner_throws(script, ONE_STEP, N_("Free! And a rival is one step ahead of you. Throw."));
}

static void teach_water(Script *script, const char *words) {
    learner_throws(script, THREE_STEPS, words);
    learner_throws(script, NO_STEPS,
                   N_("Pieces move by themselves. The table of throws shows how far. Throw."));
    script->note = N_("Two dark faces give no steps, so you rest and gain one water.");
    learner_throws(script, THREE_STEPS, N_("Your water shows beside your name. Throw."));
    land(script, AMBUSH,
         N_("Each water buys one more step. Spend yours to pass the twigs: click the marked hole."));
}

static void teach_tricks(Script *script, const char *words) {
    learner_throws(script, ONE_STEP, words);
    learner_throws(script, NO_STEPS,
                   N_("Pieces move by themselves. The table of throws shows how far. Throw."));
    script_add(script, action_pick(TRICK_WATER),
               N_("No steps, so you pick one of three tricks. Take water: click the gold tag."));
    learner_throws(script, NO_STEPS, N_("Your water shows beside your name. Throw."));
    script_add(script, action_pick(TRICK_SWAP),
               N_("Another trick: pay one water to swap with the piece ahead. Click that piece."));
    learner_throws(script, NO_STEPS, N_("There is one more trick to learn. Throw."));
    script_add(script, action_pick(TRICK_STEPS),
               N_("Take three steps, and one more for a water, to pass the twigs: click the ringed hole."));
    land(script, AMBUSH, NULL);
}

static const char *collision_words(Collision collision) {
    switch (collision) {
    case COLLISION_ELIMINATE: return N_("A rival that you land on is out of the game. Throw.");
    case COLLISION_RESTART: return N_("A rival that you land on goes back to the start. Throw.");
    case COLLISION_SWAP: return N_("A rival that you land on goes back to where you came from. Throw.");
    case COLLISION_SHARE: break;
    }
    return N_("By these rules pieces share a hole, and nobody is hit. Throw.");
}

static void teach_the_way_home(Script *script) {
    const Course *course = course_of(script);
    script->note = N_("You have landed on a rival!");
    learner_throws(script, course->road_count > 0 ? THREE_STEPS : SIX_STEPS,
                   collision_words(course->collision));
    land(script, STRAIGHT, N_("A side road! You may go either way. Take the short cut: click hole 14."));
    if (course->finish == FINISH_EXACT) {
        learner_throws(script, FOUR_STEPS, N_("Now run for the last hole. Throw."));
        learner_throws(script, THREE_STEPS, N_("Too far: the last hole must be reached exactly. Throw."));
    } else {
        learner_throws(script, FOUR_STEPS, N_("The last hole need not be reached exactly. Throw!"));
    }
}

static void teach_the_duel(Script *script) {
    script->note = N_("The last hole is shared, and it is where the duel is fought.");
    while (let_rivals_play(script), hole_of(script, FENNEC) != LAST) {
        script_add(script, action_throw(NO_STEPS), N_("Getting there does not win. Wait for your rival."));
    }
    learner_throws(script, FOUR_STEPS, N_("Here only four light faces count: they remove a rival. Throw."));
    script_add(script, (Action){ACTION_REMOVE, .rival = FENNEC},
               N_("Four light faces! With only one rival there, it is removed at once."));
}

/* Two dark faces are the hunter's longest stride. */
static void teach_the_hunt(Script *script) {
    const Position *position = &script->record->position;
    while (!game_is_over(position)) {
        script->note = N_("You are home, and will win. The others run for their places.");
        if (game_due(&script->record->rules, position) == DUE_HUNTER) {
            script_add(script, action_throw(NO_STEPS),
                       N_("Whoever is home or out throws for the hunter. It catches all that it reaches."));
        } else {
            rival_throws(script, NO_STEPS);
        }
    }
}

/* One rival must outlast the one that is knocked out. A side road goes with water, the other kind of choice. */
static Record *begin(HouseRules rules) {
    static const Obstacle TANGLE = {true, .effect = {DO_HOLD, .until = 1U << NO_STEPS, .times = 1}};
    Table table = script_table(rules.collision == COLLISION_ELIMINATE ? 3 : 2);
    Track *track = track_new(LAST);
    course_set_house_rules(&track->course, rules);
    track_set_obstacle(track, TWIGS, &TANGLE);
    if (rules.rest || rules.tricks) {
        track->course.roads[track->course.road_count++] = (Road){FORK, STRAIGHT, 1};
    }
    Record *record = record_new_spiral(track, &table, LEARNER, 0);
    track_free(track);
    return record;
}

Script script_for_race(HouseRules rules) {
    Script script = {begin(rules)};
    (rules.tricks ? teach_tricks
     : rules.rest ? teach_water
                  : teach_obstacles)(&script, teach_entering(&script));
    teach_the_way_home(&script);
    switch (rules.goal) {
    case GOAL_SURVIVE: teach_the_duel(&script); break;
    case GOAL_HUNT: teach_the_hunt(&script); break;
    case GOAL_MOST:
    case GOAL_TOGETHER:
    case GOAL_ARRIVE: break;
    }
    return script;
}
