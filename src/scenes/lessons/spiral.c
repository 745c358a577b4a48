/* The lessons for the spiral, by the Traditional and by the Lively rules. */
#include "scenes/lessons/script.h"

static const Step SPIRAL_STEPS[] = {
    {THROW(2),
     N_("Take your shell down the mound, and knock your rival out to win. Click the sticks to throw them.")},
    {THROW(3), N_("Only three dark faces let a piece in. Your rivals are luckier.")},
    {THROW(3), NULL},
    {THROW(3), N_("The first hole is shared, so there is room for you too. Throw.")},
    {THROW(4), N_("Pieces move by themselves. The table of throws shows how far.")},
    {THROW(0), NULL},
    {THROW(1), N_("Point at an obstacle to read its rule. Then throw.")},
    {THROW(4), N_("Caught in the twigs!")},
    {THROW(2), NULL},
    {THROW(2), N_("You need two dark faces to get out of the twigs. Throw.")},
    {THROW(1), N_("Free! The Fennec is in the last hole, but getting there does not win.")},
    {THROW(2), NULL},
    {THROW(3), N_("Landing on a rival puts it out of the game, and the Jerboa is one step ahead. Throw.")},
    {THROW(2), NULL},
    {THROW(4), N_("Now run for the last hole. Throw.")},
    {THROW(1), N_("The last hole is shared, and it is where the duel is fought.")},
    {THROW(0), N_("Here only four light faces count: they remove a rival. Throw.")},
    {{ACTION_REMOVE, .rival = 1}, N_("Four light faces! With only one rival there, it is removed at once.")}};

static const Step LIVELY_STEPS[] = {
    {THROW(1), N_("In a Lively race everyone starts in hole 1, and the first in the last hole wins. Throw.")},
    {THROW(0), NULL},
    {THROW(2), N_("Pieces move by themselves. The table of throws shows how far.")},
    {THROW(1), N_("Two dark faces give no steps, so you rest and gain one water.")},
    {THROW(1), N_("Your water shows beside your name. Throw.")},
    {MOVE(4, 8),
     N_("Each water buys one more step. Twigs wait in hole 7, so click hole 8, where the Fennec is.")},
    {THROW(3), N_("Nobody is knocked out: a piece that you land on goes back to where you came from.")},
    {THROW(1), N_("A side road leaves the next hole. Throw.")},
    {MOVE(8, 14), N_("You may go either way. Take the short cut: click hole 14.")},
    {THROW(2), NULL},
    {THROW(0), N_("The last hole need not be reached exactly. Throw!")}};

static const Obstacle TWIGS = {true, .effect = {.kind = DO_HOLD}, .hold = {.until = 1U << 2, .times = 1}};

/* Takes the track. */
static Record *begin_on(Track *track, const Table *table) {
    Record *record = record_new_spiral(track, table, 0, 0);
    free(track);
    return record;
}

static Record *begin_spiral(const Table *table) {
    Track *track = track_new(11);
    track->course.obstacles[4] = TWIGS;
    return begin_on(track, table);
}

static Record *begin_lively(const Table *table) {
    Track *track = track_new(17);
    course_apply_preset(&track->course, PRESET_LIVELY);
    track->course.obstacles[7] = TWIGS;
    track->course.roads[track->course.road_count++] = (Road){9, 14, 1};
    return begin_on(track, table);
}

const Script SPIRAL_SCRIPT = {3, begin_spiral, SPIRAL_STEPS, COUNT_OF(SPIRAL_STEPS)};
const Script LIVELY_SCRIPT = {2, begin_lively, LIVELY_STEPS, COUNT_OF(LIVELY_STEPS)};
