#include "editor/ideas.h"

#include <string.h>

#include "editor/edit.h"
#include "editor/recipes.h"
#include "words/phrase.h"

enum { MOST_OBSTACLES = 8 };

/* Where a recipe's parts are on one track. */
typedef struct {
    const Course *course;
    int count;
    int holes[MOST_OBSTACLES];
    int thing; /* these two are sites */
    int deck;
    int here; /* the hole of the effect that is being fitted */
} Fitting;

const Idea *idea_at(int idea) {
    return &RECIPES[idea].idea;
}

int idea_find(const char *key) {
    int idea = IDEA_COUNT - 1;
    while (idea > NO_IDEA && strcmp(idea_at(idea)->key, key) != 0) {
        idea--;
    }
    return idea;
}

static int obstacle_count(const Recipe *recipe) {
    int count = 0;
    for (int i = 0; i < MOST_SPOTS; i++) {
        count += recipe->spots[i].count;
    }
    return count;
}

/* The n-th obstacle's. */
static const Spot *spot_of(const Recipe *recipe, int n) {
    const Spot *spot = recipe->spots;
    for (; n >= spot->count; spot++) {
        n -= spot->count;
    }
    return spot;
}

static bool is_open(const Fitting *fitting, int hole) {
    bool open = hole > 1 && hole < fitting->course->holes && edit_is_free(fitting->course, hole);
    for (int i = 0; i < fitting->count; i++) {
        open &= fitting->holes[i] != hole;
    }
    return open;
}

/* On the main way, and later rather than earlier; or 0. */
static int open_hole_near(const Fitting *fitting, int wanted) {
    for (int away = 0; away < fitting->course->holes + wanted; away++) {
        if (is_open(fitting, wanted + away) || is_open(fitting, wanted - away)) {
            return is_open(fitting, wanted + away) ? wanted + away : wanted - away;
        }
    }
    return 0;
}

static int first_hole(const Fitting *fitting, const Recipe *recipe, int hole) {
    const Course *course = fitting->course;
    int length = 0;
    for (int n = 1; n < obstacle_count(recipe); n++) {
        length += spot_of(recipe, n)->gap;
    }
    bool is_hole = hole > 0 && hole <= course_hole_count(course);
    if (recipe->idea.reach == REACH_HOLE && is_hole && edit_is_free(course, hole)) {
        return hole;
    }
    int wanted = is_hole && hole < course->holes ? hole : (course->holes - length) / 2;
    return open_hole_near(fitting, wanted + length < course->holes ? wanted : course->holes - 1 - length);
}

static bool find_holes(Fitting *fitting, const Recipe *recipe, int hole) {
    int count = obstacle_count(recipe);
    for (int n = 0; n < count; n++) {
        int found = recipe->idea.reach == REACH_TRACK
                        ? open_hole_near(fitting, 1 + fitting->course->holes * (n + 1) / (count + 1))
                    : n == 0 ? first_hole(fitting, recipe, hole)
                             : open_hole_near(fitting, fitting->holes[n - 1] + spot_of(recipe, n)->gap);
        if (!found) {
            return false;
        }
        fitting->holes[fitting->count++] = found;
    }
    return true;
}

static int site_named(const Track *track, int first, int count, const char *name) {
    for (int site = first; site < first + count; site++) {
        if (strcmp(track_dressing(track, site)->name, name) == 0) {
            return site;
        }
    }
    return 0;
}

/* A rule of a stretch is about its own holes, so each has one. */
static int shared_rule(const Track *track, const Recipe *recipe) {
    return recipe->idea.reach == REACH_TRACK
               ? site_named(track, SITE_RULE, track->course.rule_count, recipe->idea.name)
               : 0;
}

static bool fit(Fitting *fitting, const Track *track, const Recipe *recipe, int hole) {
    const Course *course = &track->course;
    *fitting = (Fitting){course};
    fitting->thing =
        recipe->thing_name ? site_named(track, SITE_THING, course->thing_count, recipe->thing_name) : 0;
    fitting->deck = site_named(track, SITE_DECK, course->deck_count, recipe->idea.name);
    return (!recipe->thing_name || fitting->thing || course->thing_count < MAX_THINGS) &&
           (!recipe->deck.kind || fitting->deck || course->deck_count < MAX_DECKS) &&
           (!recipe->rule.effect.kind || shared_rule(track, recipe) || course->rule_count < MAX_RULES) &&
           (!recipe->catch.kind || course->goal != GOAL_HUNT) && find_holes(fitting, recipe, hole);
}

bool idea_fits(const Track *track, int idea) {
    return fit(&(Fitting){0}, track, &RECIPES[idea], 0);
}

static Item thing_of(const Fitting *fitting) {
    return fitting->thing ? (Item)(ITEM_THING + fitting->thing - SITE_THING) : ITEM_THING;
}

static bool fit_node(Effect *effect, void *context) {
    const Fitting *fitting = context;
    const Course *course = fitting->course;
    uint8_t price = effect->cost.of[ITEM_THING];
    effect->cost.of[ITEM_THING] = 0;
    effect->cost.of[thing_of(fitting)] = price;
    effect->item = effect->item == ITEM_THING ? thing_of(fitting) : effect->item;
    if (effect->kind == DO_DRAW) {
        effect->amount = (int16_t)(fitting->deck - SITE_DECK + 1);
    } else if (effect->kind == DO_SWITCH) {
        effect->amount = (int16_t)fitting->holes[effect->amount];
    } else if (effect->kind == DO_GOTO) {
        effect->amount = (int16_t)course_slide(course, fitting->here, effect->amount);
    }
    if (effect->who == WHO_RANGE) {
        effect->range.from = (int16_t)course_slide(course, fitting->holes[0], effect->range.from);
        effect->range.to = (int16_t)course_slide(course, fitting->holes[0], effect->range.to);
    }
    return false;
}

static Effect fitted(Fitting *fitting, const Effect *effect) {
    Effect copy = effect_clone(effect);
    effect_find(&copy, fit_node, fitting);
    return copy;
}

static void dress(Track *track, int site, const char *name, Look look) {
    Dressing *dressing = track_dress(track, site);
    utf8_copy(dressing->name, NAME_SIZE, name);
    dressing->look = look;
}

static void add_thing_and_deck(Track *track, const Recipe *recipe, Fitting *fitting) {
    if (recipe->thing_name && !fitting->thing) {
        fitting->thing = track_add_thing(track);
        Thing *thing = &track->course.things[fitting->thing - SITE_THING];
        *thing = recipe->thing;
        thing->use = fitted(fitting, &recipe->thing.use);
        dress(track, fitting->thing, recipe->thing_name,
              recipe->thing_look ? recipe->thing_look : recipe->idea.look);
    }
    if (recipe->deck.kind && !fitting->deck) {
        fitting->deck = track_add_deck(track);
        effect_replace(course_effect(&track->course, fitting->deck), fitted(fitting, &recipe->deck));
        dress(track, fitting->deck, recipe->idea.name, LOOK_SUITED);
    }
}

static void add_obstacles(Track *track, const Recipe *recipe, Fitting *fitting) {
    for (int n = 0; n < fitting->count; n++) {
        const Spot *spot = spot_of(recipe, n);
        int hole = fitting->here = fitting->holes[n];
        Obstacle *obstacle = &track->course.obstacles[hole];
        track_clear_hole(track, hole);
        *obstacle = spot->obstacle;
        obstacle->present = true;
        obstacle->effect = fitted(fitting, &spot->obstacle.effect);
        dress(track, hole, spot->name ? spot->name : recipe->idea.name,
              spot->look ? spot->look : recipe->idea.look);
        utf8_copy(track_dress(track, hole)->say, SAY_SIZE, spot->say ? spot->say : "");
    }
}

/* Returns its site, or 0 for a recipe that has none. */
static int add_rule(Track *track, const Recipe *recipe, Fitting *fitting) {
    if (!recipe->rule.effect.kind || shared_rule(track, recipe)) {
        return shared_rule(track, recipe);
    }
    int site = track_add_rule(track, recipe->rule.when);
    CourseRule *rule = &track->course.rules[site - SITE_RULE];
    *rule = recipe->rule;
    rule->effect = fitted(fitting, &recipe->rule.effect);
    dress(track, site, recipe->idea.name, LOOK_SUITED);
    return site;
}

int idea_add(Track *track, int idea, int hole) {
    const Recipe *recipe = &RECIPES[idea];
    Fitting fitting;
    if (!fit(&fitting, track, recipe, hole)) {
        return 0;
    }
    add_thing_and_deck(track, recipe, &fitting);
    add_obstacles(track, recipe, &fitting);
    int rule = add_rule(track, recipe, &fitting);
    if (recipe->catch.kind) {
        effect_replace(&track->course.hunter.catch, fitted(&fitting, &recipe->catch));
    }
    if (recipe->set_ending) {
        recipe->set_ending(&track->course, thing_of(&fitting));
    }
    return rule ? rule : fitting.count ? fitting.holes[0] : IDEA_NO_SITE;
}
