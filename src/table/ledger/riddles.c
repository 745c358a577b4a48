/* The puzzles that the ledger remembers. */
#include "base/memory.h"
#include "ledger/ledger.h"

Riddle *ledger_riddle(const Ledger *ledger, const Riddle *like) {
    for (int i = ledger->riddle_count - 1; i >= 0; i--) {
        Riddle *riddle = &ledger->riddles[i];
        if (riddle->person == like->person && riddle->game == like->game &&
            (like->game ? riddle->cursor == like->cursor : riddle->day == like->day)) {
            return riddle;
        }
    }
    return NULL;
}

void ledger_strike_riddle(Ledger *ledger, Riddle *riddle) {
    const Riddle *end = ledger->riddles + --ledger->riddle_count;
    memmove(riddle, riddle + 1, (size_t)(end - riddle) * sizeof *riddle);
}

void ledger_enter_riddle(Ledger *ledger, const Riddle *riddle) {
    Riddle *known = ledger_riddle(ledger, riddle);
    if (known) {
        known->solved |= riddle->solved;
        return;
    }
    if (ledger->riddle_count == MAX_RIDDLES) {
        ledger_strike_riddle(ledger, ledger->riddles);
    }
    ledger->riddles = memory_resize(ledger->riddles, (size_t)ledger->riddle_count + 1, sizeof *riddle);
    ledger->riddles[ledger->riddle_count++] = *riddle;
}
