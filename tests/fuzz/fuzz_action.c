#include "base/memory.h"
#include "formats/action_text.h"
#include "fuzz/fuzz.h"

/* The rules must bear any action that can be read, and one that they take must be written as it was read. */
static void offer(const Rules *rules, Position position, const char *text) {
    Action action;
    Action again;
    if (action_read(rules, text, &action) && game_apply(rules, &position, action, NULL) == REFUSAL_NONE) {
        fuzz_expect(action_read(rules, action_write(rules, action).text, &again) && action_equal(action, again),
                    "an action is written as it was read");
    }
}

/* From the start, each throw brings up another kind of choice. */
static void offer_at_every_choice(const Rules *rules, const char *text) {
    offer(rules, game_start(rules), text);
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Position position = game_start(rules);
        game_apply(rules, &position, action_throw(faces), NULL);
        offer(rules, position, text);
    }
}

static const Rules RACE = {
    GAME_SPIRAL, 3,
    .course = {20, .free_entry = true, .road_count = 1, .roads = {{5, 12, 3}},
               .obstacles[2] = {true, .effect = {DO_CHOOSE, CHILDREN({DO_OPTION}, {DO_OPTION}, {DO_OPTION})}},
               .tricks = true, .thing_count = 1, .things = {{3, 1, .use = {DO_AGAIN}}}, .deck_count = 1,
               .decks = {{DO_DECK, CHILDREN({DO_CARD}, {DO_CARD})}},
               .obstacles[5] = {true, .effect = {DO_DRAW, 1}},
               .obstacles[4] = {true, .effect = {DO_OUT, .who = WHO_CHOSEN}}}};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Rules rows = {GAME_ROWS, 2, 0, {SIDE_PEBBLES, SIDE_TWIGS}, .rows = rows_preset_mzab(DEFAULT_COLUMNS)};
    char *text = memory_new(size + 1, 1);
    memcpy(text, data, size);
    offer_at_every_choice(&rows, text);
    offer_at_every_choice(&RACE, text);
    free(text);
    return 0;
}
