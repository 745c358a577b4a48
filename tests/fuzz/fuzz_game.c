#include "base/memory.h"
#include "fuzz/fuzz.h"

enum { ACTIONS_TO_PLAY_ON = 8 };

static void check_round_trip(const Record *record) {
    char *text = document_game_text(record);
    Document again = fuzz_parse(text, strlen(text));
    fuzz_expect(again.game, "a saved game loads");
    char *text_again = document_game_text(again.game);
    fuzz_expect(strcmp(text, text_again) == 0, "a game saves as it loaded");
    fuzz_expect(again.game->cursor == record->cursor && again.game->count == record->count &&
                    again.game->position.seat == record->position.seat &&
                    again.game->position.status == record->position.status,
                "a saved game stands as it stood");
    free(text);
    free(text_again);
    document_free(&again);
}

static void play_on(Record *record) {
    Cast cast = record_cast(record);
    for (int i = 0; i < ACTIONS_TO_PLAY_ON && !game_is_over(&record->position); i++) {
        Action legal[MAX_LEGAL];
        Events events;
        Action action =
            game_legal(&record->rules, &record->position, legal) ? legal[0] : record_next_throw(record);
        fuzz_expect(record_apply(record, action, &events) == REFUSAL_NONE, "a loaded game can go on");
        fuzz_expect(*words_event(&cast, &events.items[0]).text, "every action has words");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Document document = fuzz_parse(data, size);
    if (document.game) {
        check_round_trip(document.game);
        /* A file without a seed gets one from the clock, and a finding must come again. */
        document.game->seed = size;
        play_on(document.game);
    }
    document_free(&document);
    return 0;
}
