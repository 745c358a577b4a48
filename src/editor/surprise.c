#include "editor/surprise.h"

#include "editor/edit.h"
#include "editor/tray.h"
#include "rules/lone.h"
#include "rules/memory.h"
#include "words/language.h"
#include "words/phrase.h"

enum { THEME_NAMES = 3, THEME_LOOKS = 6, ATTEMPTS = 40 };

/* A track drawn from a few looks has a character; one drawn from all of them is a jumble. */
typedef struct {
    const char *names[THEME_NAMES];
    Look looks[THEME_LOOKS];
    int fewest_holes;
    int most_holes;
    int spacing;
    Collision collision;
    Goal goal;
} Theme;

static const Theme THEMES[] = {
    {{NC_("track", "The Goat Path"), NC_("track", "Bramble Hill"), NC_("track", "The Firewood Trail")},
     {LOOK_TWIGS, LOOK_THORNS, LOOK_ROCK, LOOK_PALM, LOOK_TWIGS, LOOK_BURROW},
     26,
     44,
     5,
     COLLISION_ELIMINATE,
     GOAL_SURVIVE},
    {{NC_("track", "The Date Harvest"), NC_("track", "From Well to Well"), NC_("track", "Green Valley")},
     {LOOK_PALM, LOOK_WELL, LOOK_TENT, LOOK_CAMEL, LOOK_FIRE, LOOK_MIRAGE},
     30,
     56,
     5,
     COLLISION_RESTART,
     GOAL_ARRIVE},
    {{NC_("track", "Watch Your Step"), NC_("track", "The Viper's Nap"), NC_("track", "Barefoot at Noon")},
     {LOOK_SCORPION, LOOK_SNAKE, LOOK_TENT, LOOK_THORNS, LOOK_CAMEL, LOOK_ROCK},
     24,
     42,
     5,
     COLLISION_ELIMINATE,
     GOAL_SURVIVE},
    {{NC_("track", "The Wandering Dune"), NC_("track", "East Wind"), NC_("track", "Lost Sandals")},
     {LOOK_WIND, LOOK_MIRAGE, LOOK_QUICKSAND, LOOK_BURROW, LOOK_WIND, LOOK_TENT},
     34,
     64,
     5,
     COLLISION_RESTART,
     GOAL_ARRIVE},
    {{NC_("track", "Before the Tea Boils"), NC_("track", "The Hare's Shortcut"),
      NC_("track", "Downhill All the Way")},
     {LOOK_CAMEL, LOOK_PALM, LOOK_BURROW, LOOK_TWIGS, LOOK_THORNS, LOOK_WIND},
     16,
     26,
     3,
     COLLISION_ELIMINATE,
     GOAL_ARRIVE},
    {{NC_("track", "Seven Days by Camel"), NC_("track", "Under the Stars"), NC_("track", "The Far Market")},
     {LOOK_CAMEL, LOOK_FIRE, LOOK_WELL, LOOK_QUICKSAND, LOOK_MIRAGE, LOOK_ROCK},
     60,
     96,
     6,
     COLLISION_ELIMINATE,
     GOAL_SURVIVE},
};

static const char *const SAYINGS[LOOK_COUNT] = {
    [LOOK_TWIGS] = NC_("track", "Who left all this firewood here?"),
    [LOOK_THORNS] = NC_("track", "Ouch! Hop on one foot."),
    [LOOK_ROCK] = NC_("track", "Climb up and admire the view."),
    [LOOK_WELL] = NC_("track", "The rope is long and the bucket leaks."),
    [LOOK_SCORPION] = NC_("track", "Keep very, very still."),
    [LOOK_QUICKSAND] = NC_("track", "Was the ground always this soft?"),
    [LOOK_TENT] = NC_("track", "Come in, the tea is ready."),
    [LOOK_WIND] = NC_("track", "Hold on to your turban!"),
    [LOOK_PALM] = NC_("track", "A handful of dates, and off you go."),
    [LOOK_SNAKE] = NC_("track", "That was not a stick."),
    [LOOK_MIRAGE] = NC_("track", "There was a lake here a moment ago."),
    [LOOK_CAMEL] = NC_("track", "Make your best camel noise."),
    [LOOK_BURROW] = NC_("track", "Follow the fennec!"),
    [LOOK_FIRE] = NC_("track", "Ask the table a riddle."),
};

static bool one_in(Random *random, int times) {
    return random_below(random, times) == 0;
}

static void vary(Course *course, int hole, Random *random) {
    Obstacle *obstacle = &course->obstacles[hole];
    Effect *effect = &obstacle->effect;
    if (effect->kind == DO_MOVE) {
        effect->amount += random_between(random, -1, 2) * (effect->amount > 0 ? 1 : -1);
    } else if (effect->kind == DO_GOTO) {
        int way = effect->amount > hole ? 1 : -1;
        edit_aim(course, hole, 0, hole + way * random_between(random, 5, 12));
    } else if (effect->kind == DO_HOLD && obstacle->hold.tries == 0 && one_in(random, 2)) {
        edit_toggle_throw(&obstacle->hold, random_below(random, SPIRAL_STICKS + 1));
        obstacle->hold.reward = (Effect){DO_MOVE, random_between(random, 2, 4)};
    } else if (effect->kind == DO_HOLD && obstacle->shelter) {
        obstacle->barrier = one_in(random, 3);
    }
}

static void place(Track *track, int hole, Look look, Random *random) {
    tray_place(track, hole, look);
    vary(&track->course, hole, random);
    if (one_in(random, 2)) {
        utf8_copy(track->dressings[hole].say, SAY_SIZE, SAYINGS[look]);
    }
}

/* The theme's looks are dealt in turn from a random start, so that every one shows before any is repeated. */
static void lay_out(Track *track, const Theme *theme, Random *random) {
    Course *course = &track->course;
    memset(track->dressings, 0, sizeof track->dressings);
    *course = (Course){.holes = random_between(random, theme->fewest_holes, theme->most_holes),
                       .finish = one_in(random, 5) ? FINISH_EXACT : FINISH_REACH,
                       .collision = theme->collision,
                       .goal = theme->goal};
    int next = random_below(random, THEME_LOOKS);
    for (int hole = random_between(random, 3, 5); hole < course->holes;
         hole += random_between(random, 2, 2 * theme->spacing - 3)) {
        bool stray = one_in(random, 6);
        place(track, hole,
              stray ? tray_look(random_below(random, TRAY_CLASSICS)) : theme->looks[next++ % THEME_LOOKS],
              random);
    }
}

static bool is_good(const Course *course) {
    LoneOdds odds;
    lone_odds(course, &odds);
    return odds.flaw == FLAW_NONE && odds.finish_chance > 0.7 && odds.mean_turns < 8 + 1.2 * course->holes;
}

void surprise_track(Track *track, Random *random) {
    const Theme *theme = &THEMES[random_below(random, COUNT_OF(THEMES))];
    utf8_copy(track->name, NAME_SIZE, theme->names[random_below(random, THEME_NAMES)]);
    do {
        lay_out(track, theme, random);
    } while (!is_good(&track->course));
}

int surprise_obstacle(Track *track, Random *random) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        int hole = edit_next_free(&track->course, random_below(random, track->course.holes));
        if (hole == 0) {
            break;
        }
        LoneOdds odds;
        place(track, hole, tray_look(random_below(random, TRAY_CLASSICS)), random);
        lone_odds(&track->course, &odds);
        if (odds.flaw == FLAW_NONE) {
            return hole;
        }
        track_clear_hole(track, hole);
    }
    return 0;
}
