#include "scenes/play/rows/dangers.h"

#include <string.h>

const Shots *dangers_from(Dangers *dangers, const RowsRules *rules, const RowsBoard *board, Side attacker) {
    for (int i = 0; i < DANGERS_KEPT; i++) {
        if (dangers->kept[i].attacker == attacker &&
            memcmp(&dangers->kept[i].board, board, sizeof *board) == 0) {
            return &dangers->kept[i].shots;
        }
    }
    int at = dangers->next;
    dangers->next = (at + 1) % DANGERS_KEPT;
    dangers->kept[at].board = *board;
    dangers->kept[at].attacker = attacker;
    dangers->kept[at].shots = danger_from(rules, board, attacker);
    return &dangers->kept[at].shots;
}
