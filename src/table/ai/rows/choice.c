#include "ai/rows/choice.h"

#include <math.h>

Choice choice_of(const RowsRules *rules, const RowsBits *board, Side side, int faces) {
    Choice choice = {*board, side, .faces = faces};
    choice.count = bits_moves(rules, board, side, faces, choice.moves);
    return choice;
}

Choice choice_at(const Rules *rules, const Position *position) {
    RowsBits board = bits_of(&position->board);
    return choice_of(&rules->rows, &board, rules->sides[position->seat], position->faces);
}

int choice_index(const Choice *choice, Move move) {
    int index = choice->count - 1;
    while (index > 0 && !action_equal(action_move(choice->moves[index]), action_move(move))) {
        index--;
    }
    return index;
}

void choice_narrow(Choice *choice, float margin) {
    float best = choice->worth[0];
    for (int i = 1; i < choice->count; i++) {
        best = fmaxf(best, choice->worth[i]);
    }
    int kept = 0;
    for (int i = 0; i < choice->count; i++) {
        if (choice->worth[i] >= best - margin) {
            choice->moves[kept] = choice->moves[i];
            choice->worth[kept++] = choice->worth[i];
        }
    }
    choice->count = kept;
}
