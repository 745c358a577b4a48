#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "rules/random.h"
#include "words/effect_words.h"
#include "words/track_words.h"

/* The rules must bear any track that loads, playable or not. */
static void race_on(const Course *course) {
    enum { ACTIONS = 300 };
    const Rules rules = {GAME_SPIRAL, 3, .course = *course};
    Position position = game_start(&rules);
    Random random = random_seeded(1);
    while (!game_is_over(&position) && position.actions < ACTIONS) {
        Action legal[MAX_LEGAL];
        Events events;
        int count = position.actions % 2 ? game_usable(&rules, &position, legal) : 0;
        count = count ? count : game_legal(&rules, &position, legal);
        Action action =
            count ? legal[random_below(&random, count)] : action_throw(random_below(&random, SPIRAL_THROWS));
        fuzz_expect(game_apply(&rules, &position, action, &events) == REFUSAL_NONE && events.count > 0,
                    "a race goes on");
    }
}

static void check_track(const Track *track) {
    char *text = document_track_text(track);
    Document again = fuzz_parse(text, strlen(text));
    fuzz_expect(again.track, "a saved track loads");
    char *text_again = document_track_text(again.track);
    fuzz_expect(strcmp(text, text_again) == 0 && strcmp(track->name, again.track->name) == 0 &&
                    course_equal(&track->course, &again.track->course),
                "a track saves as it loaded");

    SoloOdds odds;
    SoloOdds odds_again;
    solo_odds(&track->course, &odds);
    solo_odds(&again.track->course, &odds_again);
    fuzz_expect(odds.flaw == odds_again.flaw &&
                    (odds.flaw != FLAW_NONE || odds.mean_turns == odds_again.mean_turns),
                "a saved track has the same odds");
    for (int hole = 1; hole <= course_hole_count(&track->course); hole++) {
        fuzz_expect(!track->course.obstacles[hole].present || *words_site(track, hole).text,
                    "every obstacle has words");
    }
    free(text);
    free(text_again);
    document_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Document document = fuzz_parse(data, size);
    if (document.track) {
        check_track(document.track);
        race_on(&document.track->course);
    }
    document_free(&document);
    return 0;
}
