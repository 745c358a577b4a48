#include "ai/variation.h"

#include <math.h>

#include "ai/analyst.h"

typedef struct {
    Position position;
    Variation *variation;
    bool ended;
} Branch;

static void extend(const Rules *rules, Branch *branch, Action action) {
    Position after = branch->position;
    Events events;
    branch->ended |=
        branch->variation->count == MAX_VARIATION || game_apply(rules, &after, action, &events) != REFUSAL_NONE;
    for (int i = 0; !branch->ended && i < events.count; i++) {
        branch->ended = events.items[i].kind == EVENT_FOUND;
    }
    if (!branch->ended) {
        branch->variation->actions[branch->variation->count++] = action;
        branch->position = after;
        branch->ended = game_is_over(&after);
    }
}

/* A dare, or a question, is nobody's to foretell. */
static void make_choices(Analyst *analyst, Branch *branch) {
    Random random = random_seeded(0);
    while (!branch->ended && branch->position.status == STATUS_CHOOSE) {
        Action legal[MAX_LEGAL];
        bool forced = game_legal(analyst->rules, &branch->position, legal) == 1;
        if (!forced && !analyst->table->takes_skill(analyst->rules, &branch->position)) {
            branch->ended = true;
            return;
        }
        Hint hint = {0};
        if (!forced) {
            analyst->table->rate(analyst, &branch->position, LEVEL_MASTER, &random, &hint);
        }
        extend(analyst->rules, branch, forced ? legal[0] : hint.choices[0].action);
    }
}

static double chance_after(Analyst *analyst, const Branch *branch, int faces, int camp) {
    Position after = branch->position;
    game_apply(analyst->rules, &after, action_throw(faces), NULL);
    return analyst_chances(analyst, &after, EFFORT_GLANCE).of[camp];
}

static int telling_throw(Analyst *analyst, const Branch branches[COMPARED], int camp) {
    Sticks sticks = game_sticks(analyst->rules);
    double most_told = -INFINITY;
    int telling = 0;
    for (int faces = 0; faces <= sticks.count; faces++) {
        double gap = chance_after(analyst, &branches[CHOICE_BETTER], faces, camp) -
                     chance_after(analyst, &branches[CHOICE_WORSE], faces, camp);
        double told = sticks_share(&sticks, faces) * gap * fabs(gap);
        telling = told > most_told ? faces : telling;
        most_told = fmax(most_told, told);
    }
    return telling;
}

static int lead_of(const Analyst *analyst, const Position *position, int camp) {
    int lead = 0;
    for (int other = 0; other < game_camps(analyst->rules); other++) {
        lead += analyst->table->standing(analyst->rules, position, camp) -
                analyst->table->standing(analyst->rules, position, other);
    }
    return lead;
}

void variation_find(Engine *engine, const Rules *rules, const Position *position,
                    const Action choices[COMPARED], const atomic_bool *cancel, Variation variations[COMPARED]) {
    Analyst analyst = analyst_open(engine, rules, cancel);
    int camp = game_camp_of(rules, position->seat);
    Branch branches[COMPARED];
    for (int i = 0; i < COMPARED; i++) {
        variations[i].count = 0;
        branches[i] = (Branch){*position, &variations[i]};
        if (choices[i].kind != ACTION_THROW) { /* which stands for using nothing first */
            extend(rules, &branches[i], choices[i]);
        }
        make_choices(&analyst, &branches[i]);
    }
    for (int throws = 0; throws < VARIATION_THROWS && !is_cancelled(cancel); throws++) {
        bool shown = throws > 1 && lead_of(&analyst, &branches[CHOICE_BETTER].position, camp) >
                                       lead_of(&analyst, &branches[CHOICE_WORSE].position, camp);
        if (shown || branches[CHOICE_BETTER].ended || branches[CHOICE_WORSE].ended) {
            break;
        }
        Action thrown = action_throw(telling_throw(&analyst, branches, camp));
        for (int i = 0; i < COMPARED; i++) {
            extend(rules, &branches[i], thrown);
            make_choices(&analyst, &branches[i]);
        }
    }
    analyst_close(&analyst);
}
