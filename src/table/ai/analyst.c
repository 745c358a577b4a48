#include "ai/analyst.h"

const AnalystTable *analyst_table(const Rules *rules) {
    switch (rules->kind) {
    case GAME_ROWS: return rules->rows.preset == ROWS_MZAB ? &ROWS_ANALYST : &FAMILY_ANALYST;
    case GAME_SPIRAL: break;
    }
    return &RACE_ANALYST;
}

Analyst analyst_open(Engine *engine, const Rules *rules, const atomic_bool *cancel) {
    Analyst analyst = {analyst_table(rules), rules, .cancel = cancel};
    analyst.table->open(&analyst, engine);
    return analyst;
}

void analyst_close(Analyst *analyst) {
    analyst->table->close(analyst);
}

Chances analyst_chances(Analyst *analyst, const Position *position, Effort effort) {
    if (!game_is_over(position)) {
        return analyst->table->chances(analyst, position, effort);
    }
    Chances chances = {0};
    int camps = game_camps(analyst->rules);
    for (int camp = 0; camp < camps; camp++) {
        chances.of[camp] =
            position->status == STATUS_DRAWN ? 1.0 / camps : game_place(analyst->rules, position, camp) == 1;
    }
    return chances;
}

int analyst_deficit(const Rules *rules, const Position *position, int camp) {
    int own = analyst_table(rules)->standing(rules, position, camp);
    int deficit = 0;
    for (int other = 0; other < game_camps(rules); other++) {
        int behind = analyst_table(rules)->standing(rules, position, other) - own;
        deficit = behind > deficit ? behind : deficit;
    }
    return deficit;
}
