#include "app/held_inputs.h"

#include <string.h>

#include "words/phrase.h"

static bool is_click(InputKind kind) {
    return kind == INPUT_PRESS || kind == INPUT_RELEASE;
}

bool held_inputs_add(HeldInputs *held, Input input, int scene) {
    if (!is_click(input.kind) && input.kind != INPUT_KEY && input.kind != INPUT_TEXT) {
        return false;
    }
    if (!input.repeated && held->count < MAX_HELD_INPUTS) {
        HeldInput *item = &held->items[held->count++];
        *item = (HeldInput){input, .scene = scene};
        utf8_copy(item->text, sizeof item->text, input.kind == INPUT_TEXT ? input.text : "");
    }
    return true;
}

bool held_inputs_take(HeldInputs *held, int scene, HeldInput *taken) {
    *taken = held->items[0];
    memmove(held->items, held->items + 1, (size_t)--held->count * sizeof *taken);
    return taken->scene == scene || !is_click(taken->input.kind);
}
