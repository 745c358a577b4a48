/* A short race between two people, for the tests of scores and matches. */
#ifndef SIG_TESTS_SCENES_TABLE_H
#define SIG_TESTS_SCENES_TABLE_H

#include "parts/roll.h"
#include "scenes/fixture.h"
#include "scenes/routes.h"
#include "support/ledgers.h"

#define SHORT_RACE                                                                                             \
    "{\"game\": \"spiral\", \"track\": {\"format\": \"sig-track\", \"version\": 2, \"holes\": 5, "             \
    "\"entry\": \"free\", \"goal\": \"arrive\"}}"

static inline void follow(Session *session, const char *route) {
    ck_assert_str_eq(route_follow(session, route, NULL, NULL).text, "");
}

static inline void open_quick(Session *session, uint64_t seed) {
    fixture_open(session, seed);
    session->loop.app->settings.speed = SPEED_INSTANT;
    session->loop.ui->proofreading = true; /* which spares the painting */
}

static inline void open_race(Session *session) {
    open_quick(session, 1);
    roll_welcome(session->loop.app, &fixture_resume(session, SHORT_RACE, TWO_PEOPLE, "")->record->table, false);
}

static inline void finish(Session *session) {
    const Record *record = fixture_play(session)->record;
    for (int keys = 0; keys < 300 && !game_is_over(&record->position); keys++) {
        Action choices[MAX_LEGAL];
        if (play_choices(fixture_play(session), choices) > 0) {
            play_choose(fixture_play(session), choices[0], false);
        } else {
            session_key(session, SDLK_SPACE, WITH_NOTHING);
        }
        session_settle(session);
    }
    ck_assert(game_is_over(&record->position));
}

static inline void type_over(Session *session, const char *id, const char *name) {
    session_click(session, id);
    session_key(session, SDLK_a, WITH_CTRL);
    session_input(session, (Input){INPUT_TEXT, .text = name});
    session_key(session, SDLK_RETURN, WITH_NOTHING);
}

/* How many games the evening has, and the ledger. */
static inline void check_on_disk(int scored, int recorded) {
    Ledger *ledger = ledger_on_disk();
    ck_assert_int_eq(score_of_evening(ledger, NULL).games, scored);
    ck_assert_int_eq(ledger->outcome_count, recorded);
    ledger_free(ledger);
}

static inline const char *only_notice(const Session *session) {
    ck_assert_int_eq(session->loop.app->notices.count, 1);
    return session->loop.app->notices.items[0].text.text;
}

#endif
