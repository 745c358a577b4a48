#include "ai/facts.h"

#include <math.h>

#include "ai/analyst.h"

/* A very long game is weighed at about this many of its throws, evenly spaced. */
enum { MOST_WEIGHED = 2000 };

static void weigh_throw(Analyst *analyst, const Position *position, int thrown, SeatFacts facts[]) {
    const Rules *rules = analyst->rules;
    Sticks sticks = game_sticks(rules);
    int camp = game_camp_of(rules, position->seat);
    for (int faces = 0; faces <= sticks.count; faces++) {
        Position after = *position;
        game_apply(rules, &after, action_throw(faces), NULL);
        Chances chances = analyst_chances(analyst, &after, EFFORT_GLANCE);
        facts[position->seat].luck += ((faces == thrown) - sticks_share(&sticks, faces)) * chances.of[camp];
        for (int seat = 0; seat < rules->seats && faces == thrown; seat++) {
            facts[seat].lowest_chance = fmin(facts[seat].lowest_chance, chances.of[game_camp_of(rules, seat)]);
        }
    }
}

static void count_events(const Events *events, SeatFacts facts[]) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        EventKind kind = event->kind;
        facts[event->seat].throws += kind == EVENT_THREW;
        facts[event->seat].stuck += kind == EVENT_STUCK || kind == EVENT_STRUGGLED || kind == EVENT_FREED ||
                                    kind == EVENT_RELEASED || kind == EVENT_MISSED;
        facts[event->seat].hits += (kind == EVENT_KILLED || kind == EVENT_BUMPED || kind == EVENT_DISPLACED) &&
                                   event->camp != CAMP_HUNTER;
    }
}

static void note_deficits(const Rules *rules, const Position *position, SeatFacts facts[]) {
    for (int seat = 0; seat < rules->seats; seat++) {
        int deficit = analyst_deficit(rules, position, game_camp_of(rules, seat));
        facts[seat].deficit = deficit > facts[seat].deficit ? deficit : facts[seat].deficit;
    }
}

void facts_of(Engine *engine, const Record *record, SeatFacts facts[MAX_SEATS]) {
    const Rules *rules = &record->rules;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        facts[seat] = (SeatFacts){.lowest_chance = 1.0 / game_camps(rules)};
    }
    Analyst analyst = analyst_open(engine, rules, NULL);
    Position position = record_position_at(record, 0);
    int stride = 1 + record->position.throws / MOST_WEIGHED;
    for (const Action *action = record->actions; action < record->actions + record->cursor; action++) {
        if (action->kind == ACTION_THROW && position.throws % stride == 0) {
            weigh_throw(&analyst, &position, action->faces, facts);
            note_deficits(rules, &position, facts);
        }
        Events events;
        game_apply(rules, &position, *action, &events);
        count_events(&events, facts);
    }
    analyst_close(&analyst);
}
