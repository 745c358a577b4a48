/* Works the builder in a session. */
#ifndef SIG_TESTS_SCENES_BUILDING_H
#define SIG_TESTS_SCENES_BUILDING_H

#include "scenes/routes.h"

static inline void open_builder(Session *session, uint64_t seed) {
    fixture_open(session, seed);
    session->loop.ui->proofreading = true; /* which spares the painting */
    session_frame(session, 1);
    session_click(session, "menu.build");
    session_frame(session, 0.1);
}

static inline void click_all(Session *session, const char *const ids[]) {
    for (; *ids; ids++) {
        ck_assert_msg(click_into_view(session, *ids), "%s is not on screen", *ids);
        session_frame(session, 1);
    }
}

#define CLICKS(session, ...) click_all(session, (const char *const[]){__VA_ARGS__, NULL})

static inline void drag_to(Session *session, const char *id, Point to) {
    Point from = box_centre(session_spot(session, id)->seen);
    session_input(session, (Input){INPUT_PRESS, from.x, from.y, .clicks = 1});
    session_input(session, (Input){INPUT_MOTION, .x = to.x, .y = to.y});
    session_input(session, (Input){INPUT_RELEASE, .x = to.x, .y = to.y});
    session_frame(session, 1);
}

/* The one track among the user's, for the caller to free. */
static inline Track *saved_track(void) {
    Slot *slots = NULL;
    ck_assert_int_eq(shelf_list(SHELF_TRACKS, &slots), 1);
    Track *track = shelf_load(SHELF_TRACKS, slots, &(Report){0}).track;
    free(slots);
    return track;
}

#endif
