/* Follows the routes of routes.txt in a session. */
#ifndef SIG_TESTS_SCENES_ROUTES_H
#define SIG_TESTS_SCENES_ROUTES_H

#include <jansson.h>

#include "scenes/fixture.h"

enum { MAX_ROUTES = 64, ROUTE_SIZE = 512, MOST_FRAMES = 6 };

typedef struct {
    int count;
    char lines[MAX_ROUTES][ROUTE_SIZE];
} Routes;

/* Called for each screen on the way, once it has stopped moving. */
typedef void Sight(Session *session, const char *step, void *context);

static inline void routes_load(Routes *routes) {
    char *text = scratch_read(TEST_DATA "/../scenes/routes.txt");
    routes->count = 0;
    for (const char *line = text; *line; line += strspn(line, "\r\n")) {
        int length = (int)strcspn(line, "\r\n");
        if (*line != '#') {
            ck_assert(routes->count < MAX_ROUTES && length < ROUTE_SIZE);
            snprintf(routes->lines[routes->count++], ROUTE_SIZE, "%.*s", length, line);
        }
        line += length;
    }
    free(text);
}

static inline void open_moment(Session *session, const char *name, int actions) {
    Record *record =
        document_load(phrase("%s/../../docs/pictures/%s.siggame", TEST_DATA, name).text, &(Report){0}).game;
    ck_assert_ptr_nonnull(record);
    record_seek(record, actions);
    record->count = record->cursor;
    Slot slot = {0};
    shelf_save_game(&slot, record, &(Report){0});
    record_free(record);
    session_input(session,
                  (Input){INPUT_DROP, .text = path_join(shelf_folder(SHELF_GAMES).text, slot.name).text});
}

static inline void use_sample(Session *session, const char *step) {
    int length = (int)strcspn(step, "-");
    Phrase name = phrase("%.*s.json", length, step);
    json_t *sample = json_load_file(path_join(TEST_DATA "/v1", name.text).text, 0, NULL);
    json_object_del(sample, step + length + (step[length] == '-'));
    char *text = json_dumps(sample, 0);
    ck_assert_ptr_nonnull(text);
    saver_finish(session->loop.app->saver);
    remove(path_join(folders_user(FOLDER_DATA).text, "ledger.json").text); /* so that the sample is taken in */
    scratch_write(path_join(folders_user(FOLDER_DATA).text, name.text).text, text);
    free(text);
    json_decref(sample);
    stage_restart(&session->loop.app->stage, NULL);
    session_frame(session, 0);
    session_input(session, (Input){.kind = INPUT_WAKE});
}

static inline bool click_into_view(Session *session, const char *id) {
    if (!session_spot(session, id)) {
        ui_focus(session->loop.ui, id);
        session_input(session, (Input){INPUT_WHEEL, .wheel = 0});
    }
    const Spot *spot = session_spot(session, id);
    if (spot) {
        session_click_at(session, box_centre(spot->seen));
    }
    return spot;
}

static inline bool take_step(Session *session, const char *step) {
    const char *colon = strchr(step, '.') ? NULL : strchr(step, ':'); /* a widget's name may have one too */
    if (colon) {
        open_moment(session, phrase("%.*s", (int)(colon - step), step).text, (int)strtol(colon + 1, NULL, 10));
    } else if (*step == '+') {
        use_sample(session, step + 1);
    } else if (strcmp(step, "...") == 0) {
        session_settle(session);
    } else if (strcmp(step, "<") == 0) {
        session_key(session, SDLK_ESCAPE, WITH_NOTHING);
    } else {
        return click_into_view(session, step);
    }
    return true;
}

/* A scene that only passes, as the lots do, is a sight too. */
static inline void come_to_rest(Session *session, const char *step, Sight *sight, void *context) {
    const char *seen = NULL;
    for (int frames = 0; frames < MOST_FRAMES && (session->loop.stale || session->loop.moving); frames++) {
        seen = session_scene(session);
        session_frame(session, frames ? 2 : 0);
        if (sight && frames == 0 && session->loop.moving && seen == session_scene(session)) {
            sight(session, step, context);
        }
    }
    if (sight) {
        sight(session, step, context);
    }
}

/* From the menu. Returns the step that could not be taken, or an empty one. `sight` may be NULL. */
static inline Id route_follow(Session *session, const char *route, Sight *sight, void *context) {
    while (*route) {
        size_t length = strcspn(route, " ");
        Id step = ui_id("%.*s", (int)length, route);
        route += length + strspn(route + length, " ");
        if (!take_step(session, step.text)) {
            return step;
        }
        come_to_rest(session, step.text, sight, context);
    }
    return (Id){""};
}

/* Fails the test if one is blocked. */
static inline void routes_follow_all(Session *session, const Routes *routes, Sight *sight, void *context) {
    for (int route = 0; route <= routes->count; route++) {
        stage_restart(&session->loop.app->stage, NULL);
        session_frame(session, 0);
        session_input(session, (Input){.kind = INPUT_WAKE}); /* the menu looks for a game to continue */
        come_to_rest(session, "going home", sight, context);
        Id blocked = route_follow(session, route < routes->count ? routes->lines[route] : "", sight, context);
        ck_assert_msg(!*blocked.text, "%s is not in the scene '%s', on route %d", blocked.text,
                      session_scene(session), route + 1);
    }
}

#endif
