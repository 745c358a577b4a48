#include "editor/tray.h"

#include "words/language.h"
#include "words/phrase.h"

#define DARK(faces) (1U << (faces))

/* The amount of a goto is here a distance, which tray_obstacle turns into a hole. */
static const Obstacle READY[LOOK_COUNT] = {
    [LOOK_TWIGS] = {.effect = {DO_HOLD}, .hold = {DARK(2), .times = 1}},
    [LOOK_THORNS] = {.effect = {DO_MOVE, -3}},
    [LOOK_ROCK] = {.barrier = true, .shelter = true},
    [LOOK_WELL] = {.shelter = true,
                   .effect = {DO_HOLD},
                   .hold = {DARK(3), .times = 1, .tries = 3, .reward = {DO_AGAIN}, .penalty = {DO_MOVE, -4}}},
    [LOOK_SCORPION] = {.effect = {DO_HOLD},
                       .hold = {DARK(1) | DARK(3), .times = 1, .tries = 2, .penalty = {DO_OUT}}},
    [LOOK_QUICKSAND] = {.effect = {DO_SKIP, 2}},
    [LOOK_TENT] = {.shelter = true},
    [LOOK_WIND] = {.effect = {DO_SWAP}},
    [LOOK_PALM] = {.effect = {DO_AGAIN}},
    [LOOK_SNAKE] = {.effect = {DO_RESTART}},
    [LOOK_MIRAGE] = {.effect = {DO_GOTO, -8}},
    [LOOK_CAMEL] = {.effect = {DO_MOVE, 5}},
    [LOOK_BURROW] = {.effect = {DO_GOTO, 9}},
    [LOOK_FIRE] = {.shelter = true, .effect = {DO_SKIP, 1}},
};

Look tray_look(int index) {
    return (Look)(LOOK_TWIGS + index);
}

Obstacle tray_obstacle(Look look, const Course *course, int hole) {
    Obstacle obstacle = READY[look];
    obstacle.present = true;
    if (obstacle.effect.kind == DO_GOTO) {
        obstacle.effect.amount = course_carry(course, hole, (Effect){DO_MOVE, obstacle.effect.amount});
    }
    return obstacle;
}

bool tray_place(Track *track, int hole, Look look) {
    if (!course_may_have_obstacle(&track->course, hole)) {
        return false;
    }
    track_clear_hole(track, hole);
    track->course.obstacles[hole] = tray_obstacle(look, &track->course, hole);
    track->dressings[hole].look = look;
    if (look == LOOK_FIRE) {
        utf8_copy(track->dressings[hole].say, SAY_SIZE, NC_("track", "Sit by the fire and tell us a story."));
    }
    return true;
}
