#include "support/session.h"

#include <SDL.h>

#include "scenes/scenes.h"

static void give_up(const char *what, const char *detail) {
    fprintf(stderr, "%s: %s\n", what, detail);
    abort();
}

/* A player is slower than the disk, and sees the frame that its work wakes. */
static void await_disk(Session *session) {
    App *app = session->loop.app;
    saver_wait(app->saver);
    for (int frames = SDL_HasEvent(SDL_USEREVENT) ? 2 : 0;
         frames > 0 || loop_is_waiting(&session->loop) || !saver_is_idle(app->saver); frames--) {
        bool waited = loop_is_waiting(&session->loop) || !saver_is_idle(app->saver);
        session_frame(session, 0);
        saver_wait(app->saver);
        frames = waited ? 2 : frames; /* one more, of any scene that this one opened */
    }
}

void session_open(Session *session, uint64_t seed) {
    const char *why = "";
    session->now = 1;
    if (!loop_open(&session->loop, app_new(&seed), &ENTRANCES, &why)) {
        give_up("no window", why);
    }
    session_frame(session, 0);
    await_disk(session);
}

void session_input(Session *session, Input input) {
    loop_handle(&session->loop, input, session->now);
    jobs_let_go(session->loop.app->jobs);
    await_disk(session);
}

void session_frame(Session *session, double seconds) {
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    session->now += seconds;
    loop_paint(&session->loop, session->now);
}

void session_settle(Session *session) {
    jobs_let_go(session->loop.app->jobs);
    do {
        while (jobs_sweep(session->loop.app->jobs)) {
            SDL_Delay(1);
        }
        saver_wait(session->loop.app->saver);
        session_frame(session, 0.5);
        if (strcmp(session_scene(session), "title") == 0) {
            session_key(session, SDLK_RETURN, WITH_NOTHING);
        }

    } while (session->loop.stale || session->loop.moving || session->loop.working ||
             !saver_is_idle(session->loop.app->saver));
}

void session_resize(Session *session, int width, int height) {
    SDL_SetWindowSize(window_handle(session->loop.window), width, height);
    SDL_PumpEvents();
}

const char *session_scene(const Session *session) {
    return stage_top(&session->loop.app->stage)->name;
}

const Spot *session_spot(const Session *session, const char *id) {
    const Spots *spots = &session->loop.ui->spots;
    for (const Spot *spot = spots->items; spot < spots->items + spots->count; spot++) {
        if (strcmp(spot->id.text, id) == 0 && spot->seen.h > 0) {
            return spot;
        }
    }
    return NULL;
}

void session_click_at(Session *session, Point point) {
    session_input(session, (Input){INPUT_PRESS, point.x, point.y, .clicks = 1});
    session_input(session, (Input){INPUT_RELEASE, point.x, point.y, .clicks = 1});
}

void session_click(Session *session, const char *id) {
    const Spot *spot = session_spot(session, id);
    if (!spot) {
        give_up(session_scene(session), phrase("%s is not on screen", id).text);
    }
    session_click_at(session, box_centre(spot->seen));
}

void session_key(Session *session, SDL_Keycode key, Modifiers with) {
    session_input(session, (Input){INPUT_KEY, .key = key, .with = with});
}
