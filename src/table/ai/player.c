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
