/* Gives each test a scratch home and a game of its own, with no display and no sound. */
#ifndef SIG_TESTS_SCENES_FIXTURE_H
#define SIG_TESTS_SCENES_FIXTURE_H

#include "scenes/play/play.h"
#include "support/scratch.h"
#include "support/session.h"
#include "support/suite.h"

static inline void fixture_open(Session *session, uint64_t seed) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 0);
    setenv("LANGUAGE", "en", 1);
    session_open(session, seed);
}

/* The game in play, whatever lies over it. */
static inline Play *fixture_play(const Session *session) {
    const Stage *stage = &session->loop.app->stage;
    int index = stage->count - 1;
    while (index > 0 && strcmp(stage->scenes[index]->name, "play") != 0) {
        index--;
    }
    ck_assert_str_eq(stage->scenes[index]->name, "play");
    return (Play *)stage->scenes[index];
}

/* Opens a game from its rules, players and actions, each as in a file. */
static inline Play *fixture_resume(Session *session, const char *rules, const char *players,
                                   const char *actions) {
    scratch_write("game", phrase("{\"format\": \"sig-game\", \"version\": 1, \"seed\": \"7\", \"rules\": %s, "
                                 "\"players\": [%s], \"actions\": [%s]}",
                                 rules, players, actions)
                              .text);
    session_input(session, (Input){INPUT_DROP, .text = "game"});
    session_settle(session);
    return fixture_play(session);
}

#define ROWS_OF_4 "{\"game\": \"rows\", \"columns\": 4}"
#define TWO_PEOPLE "{\"name\": \"Amina\"}, {\"name\": \"Omar\"}"

#endif
