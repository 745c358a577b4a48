#include "editor/tray.h"

#include "editor/edit.h"
#include "words/language.h"
#include "words/phrase.h"

#define DARK(faces) (1U << (faces))

enum { TRIFLES = FIRST_OUTDOOR_LOOK - LOOK_CAKE };

typedef struct {
    Obstacle obstacle; /* the amount of a goto is here a distance */
    int steps_times;   /* each outcome moves the piece by this many times the steps of its throw */
    const char *say;
} Ready;

static const Ready READY[LOOK_COUNT] = {
    [LOOK_TWIGS] = {{.effect = {DO_HOLD, .until = DARK(2), .times = 1}}},
    [LOOK_THORNS] = {{.effect = {DO_MOVE, -3}}},
    [LOOK_ROCK] = {{.barrier = true, .shelter = true}},
    [LOOK_WELL] = {{.shelter = true,
                    .effect = {DO_HOLD, .until = DARK(3), .times = 1, .tries = 3,
                               CHILDREN({DO_AGAIN}, {DO_MOVE, -4})}}},
    [LOOK_SCORPION] = {{.effect = {DO_HOLD, .until = DARK(1) | DARK(3), .times = 1, .tries = 2,
                                   CHILDREN({DO_NOTHING}, {DO_OUT})}}},
    [LOOK_QUICKSAND] = {{.effect = {DO_SKIP, 2}}},
    [LOOK_TENT] = {{.shelter = true}},
    [LOOK_WIND] = {{.effect = {DO_SWAP}}},
    [LOOK_PALM] = {{.effect = {DO_AGAIN}}},
    [LOOK_SNAKE] = {{.effect = {DO_GOTO, -12}}},
    [LOOK_MIRAGE] = {{.effect = {DO_GOTO, -8}}},
    [LOOK_CAMEL] = {{.effect = {DO_MOVE, 5}}},
    [LOOK_BURROW] = {{.effect = {DO_GOTO, 9}}},
    [LOOK_FIRE] = {{.shelter = true, .effect = {DO_SKIP, 1}},
                   .say = NC_("track", "Sit by the fire and tell us a story.")},
    [LOOK_KEY] = {{.shelter = true, .effect = {DO_GIVE, 1, .item = ITEM_KEY}}},
    [LOOK_DOOR] = {{.barrier = true,
                    .shelter = true,
                    .effect = {DO_CHOOSE, CHILDREN({DO_OPTION, SAYS(NC_("track", "Unlock it")),
                                                    .cost.of[ITEM_KEY] = 1, CHILDREN({DO_MOVE, 6})},
                                                   {DO_OPTION, SAYS(NC_("track", "Climb over")),
                                                    CHILDREN({DO_SKIP, 1})})}}},
    [LOOK_CHARM] = {{.effect = {DO_GIVE, 1, .item = ITEM_CHARM}}},
    [LOOK_SPRING] = {{.effect = {DO_GIVE, 2, .item = ITEM_WATER}}},
    [LOOK_TOLL] = {{.barrier = true,
                    .shelter = true,
                    .effect = {DO_CHOOSE, CHILDREN(
                                              {DO_OPTION, SAYS(NC_("track", "Pay")), .cost.of[ITEM_WATER] = 1},
                                              {DO_OPTION, SAYS(NC_("track", "Join the queue")),
                                               CHILDREN({DO_SKIP, 1})})}}},
    [LOOK_SIGNPOST] = {{.effect = {DO_CHOOSE, CHILDREN({DO_OPTION, SAYS(NC_("track", "Over the dune")),
                                                        CHILDREN({DO_MOVE, 3})},
                                                       {DO_OPTION, SAYS(NC_("track", "By the oasis")),
                                                        CHILDREN({DO_GIVE, 2, .item = ITEM_WATER})})}}},
    [LOOK_JAR] = {{.effect = {DO_THROW, CHILDREN({DO_GIVE, 1, .item = ITEM_CHARM}, {DO_MOVE, 4},
                                                 {DO_GIVE, 1, .item = ITEM_WATER}, {DO_MOVE, -3},
                                                 {DO_SKIP, 2})}}},
    [LOOK_SANDSTORM] = {{.effect = {DO_MOVE, -3, WHO_OTHERS}}},
    [LOOK_SNARE] = {{.effect = {DO_SKIP, 2, WHO_LEADER}}},
    [LOOK_CARPET] = {{.effect = {DO_MOVE, 6, WHO_LAST}}},
    [LOOK_SLING] = {{.effect = {DO_MOVE, -4, WHO_CHOSEN}}},
    [LOOK_MASK] = {{.effect = {DO_CHOOSE, .by_table = true,
                               CHILDREN(
                                   {DO_OPTION, SAYS(NC_("track", "Well done")), CHILDREN({DO_MOVE, 4})},
                                   {DO_OPTION, SAYS(NC_("track", "Not this time")), CHILDREN({DO_MOVE, -2})})}},
                   .say = NC_("track", "Pull a face that makes somebody laugh.")},
    [LOOK_OSTRICH] = {{.effect = {DO_THROW}}, .steps_times = 2},
    [LOOK_BEETLE] = {{.effect = {DO_THROW}}, .steps_times = -1},
    [LOOK_BRIDGE] = {{.effect = {DO_GOTO, 9}, .once = true}},
    [LOOK_PIT] = {{.effect = {DO_SKIP, 2}, .hidden = true}},
    [LOOK_SHAFT] = {{.shelter = true,
                     .effect = {DO_HOLD, .until = DARK(0) | DARK(4), .times = 1, .relief = true}}},
    [LOOK_CAKE] = {{.shelter = true, .effect = {DO_AGAIN}}, .say = NC_("track", "Everybody sings for you!")},
    [LOOK_TEAPOT] = {{.effect = {DO_SKIP, 1, WHO_OTHERS}}, .say = NC_("track", "Pour the tea, and slip away.")},
    [LOOK_DRUM] = {{.effect = {DO_SWAP, .who = WHO_CHOSEN}}},
    [LOOK_STAR] = {{.effect = {DO_MOVE, 8}, .once = true}, .say = NC_("track", "Make a wish.")},
};

/* The last looks are simple things, so they are offered with the classics. */
Look tray_look(int index) {
    if (index < TRAY_CLASSICS) {
        return (Look)(LOOK_TWIGS + index);
    }
    index -= TRAY_CLASSICS;
    return (Look)(index < TRIFLES ? LOOK_CAKE + index : LOOK_KEY + index - TRIFLES);
}

Obstacle tray_obstacle(Look look, const Course *course, int hole) {
    Obstacle obstacle = obstacle_clone(&READY[look].obstacle);
    obstacle.present = true;
    for (int part = edit_part_count(&obstacle) - 1; part >= 0; part--) {
        Effect *effect = edit_part(&obstacle, part);
        if (effect->kind == DO_GOTO) {
            effect->amount = course_slide(course, hole, effect->amount);
        } else if (READY[look].steps_times && course_steps(course, part) > 0) {
            *effect = (Effect){DO_MOVE, READY[look].steps_times * course_steps(course, part)};
        }
    }
    return obstacle;
}

bool tray_place(Track *track, int hole, Look look) {
    if (!course_may_have_obstacle(&track->course, hole)) {
        return false;
    }
    const Ready *ready = &READY[look];
    track_clear_hole(track, hole);
    Dressing *dressing = track_dress(track, hole);
    track->course.obstacles[hole] = tray_obstacle(look, &track->course, hole);
    dressing->look = look;
    utf8_copy(dressing->say, SAY_SIZE, ready->say ? ready->say : "");
    return true;
}
