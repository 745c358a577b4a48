#include "formats/action_text.h"
#include "fuzz/fuzz.h"
#include "rules/memory.h"

/* The rules must bear any action that parses, at a throw and at a choice. */
static void offer(Action action) {
    Rules rules = {GAME_ROWS, 2, 0, {SIDE_PEBBLES, SIDE_TWIGS}, .rows = rows_preset_mzab(DEFAULT_COLUMNS)};
    Position position = game_start(&rules);
    game_apply(&rules, &position, action, NULL);
    game_apply(&rules, &position, action_throw(FACES_SIG), NULL);
    game_apply(&rules, &position, action, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memory_new(size + 1, 1);
    memcpy(text, data, size);
    Action action;
    Action again;
    if (action_parse(text, &action)) {
        fuzz_expect(action_parse(action_text(action).text, &again) && action_equal(action, again),
                    "an action is written as it was read");
        offer(action);
    }
    free(text);
    return 0;
}
