#include "ai/player.h"

#include "ai/analyst.h"

Action player_choose(Engine *engine, const Rules *rules, const Position *position, Manner manner,
                     uint64_t noise, const atomic_bool *cancel) {
    Random random = random_seeded(noise);
    Analyst analyst = analyst_open(engine, rules, cancel);
    Action action = analyst.table->choose(&analyst, position, manner, &random);
    analyst_close(&analyst);
    return action;
}

bool player_accepts_draw(Engine *engine, const Rules *rules, const Position *position, int camp,
                         const atomic_bool *cancel) {
    /* What a hint would show as 50% is even. */
    static const double EVEN = 0.505;
    Analyst analyst = analyst_open(engine, rules, cancel);
    double chance = analyst_chances(&analyst, position, EFFORT_HINT).of[camp];
    analyst_close(&analyst);
    return chance < EVEN;
}
