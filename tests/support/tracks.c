#include "support/tracks.h"

#include "base/memory.h"
#include "words/phrase.h"

typedef struct {
    Random *random;
    Track *track;
    bool later; /* the parts of version 2 are used */
} Maker;

static bool one_in(const Maker *maker, int count) {
    return random_below(maker->random, count) == 0;
}

static int between(const Maker *maker, int low, int high) {
    return random_between(maker->random, low, high);
}

void tracks_random_text(Random *random, char *text, size_t size) {
    static const char *const TEXTS[] = {"Amina",     "أمينة",  "%s%n", "a \"b\" \\ ```",
                                        "\033[2J\n", "../a/b", " 🐪 "};
    utf8_copy(text, size, TEXTS[random_below(random, COUNT_OF(TEXTS))]);
}

static Effect simple_effect(const Maker *maker, int hole) {
    int holes = course_hole_count(&maker->track->course);
    int sign = one_in(maker, 3) ? -1 : 1;
    Effect effect = {one_in(maker, 5) ? DO_NOTHING
                                      : (EffectKind)between(maker, DO_SKIP, maker->later ? DO_GIVE : DO_OUT)};
    effect.kind = maker->later && one_in(maker, 5) ? DO_GIVE : effect.kind;
    if (effect.kind == DO_SKIP) {
        effect.amount = between(maker, 1, MAX_REPEATS);
    } else if (effect.kind == DO_MOVE) {
        effect.amount = sign * between(maker, 1, one_in(maker, 8) ? MAX_CARRY : 6);
    } else if (effect.kind == DO_GOTO) {
        effect.amount = (hole + between(maker, 0, holes - 2)) % holes + 1;
    } else if (effect.kind == DO_GIVE) {
        effect.amount = sign * between(maker, 1, MAX_ITEMS);
        effect.item = (Item)between(maker, ITEM_WATER, ITEM_CHARM);
    }
    Who who = maker->later && one_in(maker, 2) ? (Who)between(maker, WHO_OTHERS, WHO_CHOSEN) : WHO_ME;
    effect.who = effect_may_befall(effect.kind, who) ? who : WHO_ME;
    return effect;
}

static Hold any_hold(const Maker *maker, int hole) {
    Hold hold = {(unsigned)between(maker, 1, 31)};
    hold.times = between(maker, 1, 3);
    hold.tries = between(maker, 0, 3);
    hold.reward = simple_effect(maker, hole);
    hold.penalty = hold.tries ? simple_effect(maker, hole) : (Effect){0};
    hold.relief = maker->later && one_in(maker, 2);
    return hold;
}

static Offer any_offer(const Maker *maker, int hole) {
    Offer offer = {between(maker, MIN_OFFERED, MAX_OFFERED)};
    offer.by_table = one_in(maker, 4);
    for (int i = 0; i < offer.count; i++) {
        for (int item = 0; item < ITEM_COUNT; item++) {
            offer.options[i].cost[item] = one_in(maker, 5) ? between(maker, 1, 2) : 0;
        }
        offer.options[i].effect = simple_effect(maker, hole);
        if (one_in(maker, 2)) {
            tracks_random_text(maker->random, track_dress(maker->track, hole)->labels[i], NAME_SIZE);
        }
    }
    return offer;
}

static void add_obstacle(const Maker *maker, int hole) {
    Obstacle *obstacle = &maker->track->course.obstacles[hole];
    obstacle->present = true;
    obstacle->barrier = one_in(maker, 5);
    obstacle->shelter = one_in(maker, 4);
    obstacle->once = maker->later && one_in(maker, 5);
    obstacle->hidden = maker->later && one_in(maker, 5);
    if (one_in(maker, 7)) {
        obstacle->effect.kind = DO_HOLD;
        obstacle->hold = any_hold(maker, hole);
    } else if (maker->later && one_in(maker, 5)) {
        obstacle->effect.kind = DO_CHOOSE;
        obstacle->offer = any_offer(maker, hole);
    } else if (maker->later && one_in(maker, 6)) {
        obstacle->effect.kind = DO_THROW;
        for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
            obstacle->outcomes[faces] = simple_effect(maker, hole);
        }
    } else {
        obstacle->effect = simple_effect(maker, hole);
    }
    Dressing *dressing = track_dress(maker->track, hole);
    dressing->look = (Look)between(maker, 0, LOOK_COUNT - 1);
    tracks_random_text(maker->random, one_in(maker, 2) ? dressing->name : dressing->say, NAME_SIZE);
}

static void add_roads(const Maker *maker, Course *course) {
    for (int tries = between(maker, 0, 4); tries > 0; tries--) {
        Road road = {between(maker, 1, course->holes - 2)};
        road.to = between(maker, road.from + 2, course->holes);
        road.holes = between(maker, 0, 6);
        if (course_road_from(course, road.from) == NO_ROAD &&
            course_hole_count(course) + road.holes <= MAX_HOLES) {
            course->roads[course->road_count++] = road;
        }
    }
}

static void add_later_rules(const Maker *maker, Course *course) {
    course->collision = (Collision)between(maker, 0, COLLISION_COUNT - 1);
    course->goal = (Goal)between(maker, 0, GOAL_COUNT - 1);
    course->free_entry = one_in(maker, 2);
    course->rest = one_in(maker, 2);
    course->hunter.from_end = one_in(maker, 2);
    course->hunter.grace = between(maker, 0, MAX_GRACE);
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        if (one_in(maker, 6)) {
            course_set_steps(course, faces, between(maker, 0, MAX_STEPS));
            course_set_hunter_steps(course, faces, between(maker, 0, MAX_STEPS));
        }
        course->again |= one_in(maker, 6) && __builtin_popcount(course->again) < MAX_AGAIN ? 1U << faces : 0;
    }
    add_roads(maker, course);
}

Track *tracks_random(int version, Random *random) {
    Maker maker = {random, NULL, version > 1};
    Track *track = track_new(between(&maker, MIN_HOLES, one_in(&maker, 30) ? MAX_HOLES : DEFAULT_HOLES));
    Course *course = &track->course;
    maker.track = track;
    course->finish = (Finish)between(&maker, 0, 1);
    course->collision = (Collision)between(&maker, 0, 1);
    course->goal = (Goal)between(&maker, 0, 1);
    if (maker.later) {
        add_later_rules(&maker, course);
    }
    tracks_random_text(random, track->name, NAME_SIZE);
    tracks_random_text(random, track->author, NAME_SIZE);
    int sparseness = between(&maker, 1, 8);
    for (int hole = course_hole_count(course); hole > 1; hole--) {
        if (course_may_have_obstacle(course, hole) && one_in(&maker, sparseness)) {
            add_obstacle(&maker, hole);
        }
    }
    return track;
}
