#include "ai/hint.h"

#include "ai/analyst.h"

void hint_add(Hint *hint, Action action, double win) {
    int at = hint->count++;
    for (; at > 0 && hint->choices[at - 1].win < win; at--) {
        hint->choices[at] = hint->choices[at - 1];
    }
    hint->choices[at] = (RatedAction){action, win};
    hint->win = hint->choices[0].win;
}

bool hint_rate(Engine *engine, const Rules *rules, const Position *position, Level level,
               const atomic_bool *cancel, Hint *hint) {
    Analyst analyst = analyst_open(engine, rules, cancel);
    *hint = (Hint){0};
    if (position->status == STATUS_CHOOSE ? game_due(rules, position) != DUE_CARD
                                          : hint_can_help(rules, position)) {
        Random random = random_seeded((uint64_t)position->actions);
        analyst.table->rate(&analyst, position, level, &random, hint);
    } else {
        hint->win = analyst_chances(&analyst, position, EFFORT_HINT).of[game_camp_of(rules, position->seat)];
    }
    hint->exact = game_is_over(position) ||
                  (analyst.table->is_exact(&analyst, position) && (level == LEVEL_MASTER || hint->count == 0));
    analyst_close(&analyst);
    return !is_cancelled(cancel);
}

bool hint_could_be_exact(const Rules *rules, const Position *position) {
    return analyst_table(rules)->could_solve(rules, position);
}

void hint_prepare(Engine *engine, const Rules *rules, const atomic_bool *cancel) {
    analyst_table(rules)->prepare(engine, rules, cancel);
}

bool hint_can_help(const Rules *rules, const Position *position) {
    Action usable[MAX_THINGS];
    bool chooses = position->status == STATUS_CHOOSE || game_usable(rules, position, usable) > 0;
    return chooses && analyst_table(rules)->takes_skill(rules, position);
}

Phrase hint_words(const Rules *rules, const Position *position, Action action) {
    return analyst_table(rules)->remark(rules, position, action);
}

Reason hint_reason(const Rules *rules, const Position *position, Action better, Action worse) {
    return analyst_table(rules)->reason(rules, position, better, worse);
}
