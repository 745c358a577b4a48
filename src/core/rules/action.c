#include "rules/action.h"

Action action_throw(int faces) {
    return (Action){.kind = ACTION_THROW, .faces = faces};
}

Action action_move(Move move) {
    return (Action){.kind = ACTION_MOVE, .move = move};
}

Action action_remove(int rival) {
    return (Action){.kind = ACTION_REMOVE, .rival = (int16_t)rival};
}

Action action_pick(int option) {
    return (Action){.kind = ACTION_PICK, .option = (int16_t)option};
}

Action action_target(int rival) {
    return (Action){.kind = ACTION_TARGET, .rival = (int16_t)rival};
}

Action action_resign(void) {
    return (Action){.kind = ACTION_RESIGN};
}

Action action_split(Move move) {
    return (Action){.kind = ACTION_SPLIT, .move = move};
}

Action action_draw(void) {
    return (Action){.kind = ACTION_DRAW};
}

Action action_use(int thing) {
    return (Action){.kind = ACTION_USE, .option = (int16_t)thing};
}

Action action_card(int card) {
    return (Action){.kind = ACTION_CARD, .option = (int16_t)card};
}

bool action_equal(Action a, Action b) {
    return a.kind == b.kind && a.faces == b.faces && a.move.from == b.move.from && a.move.to == b.move.to &&
           a.rival == b.rival && a.option == b.option;
}
