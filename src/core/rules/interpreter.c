/* Runs a tree of effects. When one needs a throw or a choice, the race keeps only which node that was: all that
 * remains to do is the rest of the lists round it, and of those round the `draw` whose card it is in. */
#include "rules/turn.h"

static void run(Turn *turn, const Effect *effect);

static void wait_for(Turn *turn, Due due) {
    turn->race->due = due;
    turn->race->turn.waiting = turn_cause(turn);
}

static void run_list(Turn *turn, const Effect *list, int first) {
    for (int i = first; i < list->count && turn_goes_on(turn); i++) {
        run(turn, &list->children[i]);
    }
}

static void challenge(Turn *turn, int rival) {
    turn->race->turn.them = rival == NO_SEAT ? 0 : (SeatSet)(1U << rival);
    if (rival == NO_SEAT) {
        effects_fizzle(turn, REFUSAL_NOBODY);
    } else {
        TELL(turn, EVENT_CHALLENGED, .other = rival, .to = turn_racer(turn)->hole);
        wait_for(turn, DUE_DUEL);
    }
}

/* A swap that names nobody has found the leaders, and takes one only if I am not among them. */
static void swap(Turn *turn, const Effect *effect, SeatSet found) {
    int rival = race_first_rival(turn->race, turn->seat, found);
    if (rival == NO_SEAT || (effect->who == WHO_ME && found >> turn->seat & 1U)) {
        effects_fizzle(turn, REFUSAL_NOBODY);
    } else if (turn_is_on_track(turn)) {
        turn_swap(turn, rival);
    } else {
        effects_fizzle(turn, REFUSAL_NONE);
    }
}

static void befall_found(Turn *turn, const Effect *effect, SeatSet found) {
    Race *race = turn->race;
    if (effect->kind == DO_DUEL) {
        challenge(turn, race_first_rival(race, turn->seat, found));
    } else if (effect->kind == DO_SWAP) {
        swap(turn, effect, found);
    } else if (!found) {
        effects_fizzle(turn, REFUSAL_NOBODY);
    } else {
        for (int n = 0; n < race->seats && !race->ending; n++) {
            if (found >> race_in_turn(race, turn->seat, n) & 1U) {
                effects_befall(turn, effect, race_in_turn(race, turn->seat, n), true);
            }
        }
    }
}

static void find_and_befall(Turn *turn, const Effect *effect) {
    static const Effect LEADER = {.who = WHO_LEADER};
    const Effect *naming = effect->kind == DO_SWAP && effect->who == WHO_ME ? &LEADER : effect;
    if (naming->who == WHO_ME && effect->kind != DO_DUEL) {
        if (turn_is_on_track(turn)) {
            effects_befall(turn, effect, turn->seat, true);
        }
        return;
    }
    SeatSet found = race_whom(turn->course, turn->race, turn->seat, naming);
    if (naming->who == WHO_CHOSEN && (found & (found - 1))) {
        wait_for(turn, DUE_TARGET);
        return;
    }
    turn->race->turn.them = naming->who == WHO_THEM ? turn->race->turn.them : found;
    befall_found(turn, effect, found);
}

int effects_options(const Effect *choice, const Racer *racer, Action legal[MAX_OFFERED]) {
    int count = 0;
    for (int option = 0; option < choice->count; option++) {
        if (race_can_pay(racer, &choice->children[option].cost)) {
            legal[count++] = action_pick(option);
        }
    }
    return count;
}

static void pick(Turn *turn, const Effect *choice, int index) {
    const Effect *option = turn->node = &choice->children[index];
    TELL(turn, EVENT_PICKED, .to = turn_racer(turn)->hole, .count = index);
    for (int item = 0; item < ITEM_COUNT; item++) {
        turn_pay(turn, (Item)item, option->cost.of[item]);
    }
    run(turn, effect_child(option, 0));
}

static void offer(Turn *turn, const Effect *choice) {
    Action legal[MAX_OFFERED];
    int count = effects_options(choice, turn_racer(turn), legal);
    if (count == 0) {
        effects_fizzle(turn, REFUSAL_CANNOT_PAY);
    } else if (count == 1) {
        pick(turn, choice, legal[0].option);
    } else {
        wait_for(turn, DUE_OPTION);
    }
}

static void test(Turn *turn, const Effect *effect) {
    bool holds =
        race_can_pay(turn_racer(turn), &effect->cost) && turn->race->round >= effect->amount &&
        (effect->who == WHO_ME || race_whom(turn->course, turn->race, turn->seat, effect) >> turn->seat & 1U);
    TELL(turn, EVENT_TESTED, .to = turn_racer(turn)->hole, .count = holds);
    run(turn, effect_child(effect, holds ? CHILD_THEN : CHILD_ELSE));
}

static void change_worth(Turn *turn, Worth how, int by) {
    int worth = turn->race->turn.worth;
    switch (how) {
    case WORTH_TO:
    case WORTH_INSTEAD: worth = by; break;
    case WORTH_BY:
    case WORTH_ADD: worth += by; break;
    case WORTH_TIMES: worth *= by; break;
    case WORTH_BETTER: worth = by > worth ? by : worth; break;
    }
    effects_set_worth(turn, worth);
}

static void weigh(Turn *turn, const Effect *effect) {
    if (turn->race->turn.phase != PHASE_THROW_RULES) {
        return;
    }
    if (effect->worth >= WORTH_INSTEAD) {
        wait_for(turn, DUE_WORTH);
    } else {
        change_worth(turn, effect->worth, effect->amount);
    }
}

int effects_cards(const Course *course, const Race *race, int deck, Action legal[MAX_CARDS]) {
    int count = 0;
    for (int card = 0; card < course->decks[deck].count; card++) {
        if (!(race->drawn[deck] >> card & 1U)) {
            legal[count++] = action_card(card);
        }
    }
    return count;
}

static void turn_over(Turn *turn, int deck, int card) {
    Race *race = turn->race;
    const Effect *cards = &turn->course->decks[deck];
    int site = turn->site;
    race->drawn[deck] |= 1U << card;
    race->drawn[deck] = race->drawn[deck] == (1U << cards->count) - 1 ? 0 : race->drawn[deck];
    race->turn.drawer = turn_cause(turn);
    turn->site = SITE_DECK + deck;
    turn->node = &cards->children[card];
    TELL(turn, EVENT_DREW, .to = turn_racer(turn)->hole, .count = card);
    run(turn, effect_child(turn->node, 0));
    turn->site = site;
    race->turn.drawer = race->turn.waiting.site ? race->turn.drawer : (EffectRef){0};
}

static void draw(Turn *turn, int deck) {
    Action legal[MAX_CARDS];
    int count = effects_cards(turn->course, turn->race, deck, legal);
    if (count == 1) {
        turn_over(turn, deck, legal[0].option);
    } else if (count > 1) {
        wait_for(turn, DUE_CARD);
    }
}

static void run(Turn *turn, const Effect *effect) {
    turn->node = effect;
    if (effect->say) {
        TELL(turn, EVENT_SAID, .to = turn_racer(turn)->hole);
    }
    switch (effect->kind) {
    case DO_NOTHING:
    case DO_OPTION:
    case DO_DECK:
    case DO_CARD: break;
    case DO_LIST: run_list(turn, effect, 0); break;
    case DO_CHOOSE: offer(turn, effect); break;
    case DO_THROW: wait_for(turn, DUE_OUTCOME); break;
    case DO_IF: test(turn, effect); break;
    case DO_WORTH: weigh(turn, effect); break;
    case DO_DRAW: draw(turn, effect->amount - 1); break;
    case DO_HOLD:
    case DO_SKIP:
    case DO_MOVE:
    case DO_GOTO:
    case DO_SWAP:
    case DO_RESTART:
    case DO_OUT:
    case DO_GIVE:
    case DO_DUEL:
    case DO_TAKE: find_and_befall(turn, effect); break;
    case DO_AGAIN:
    case DO_SWITCH:
    case DO_DROP:
    case DO_CHECKPOINT:
    case DO_PROWL:
    case DO_WIN: effects_do(turn, effect); break;
    }
}

void effects_begin(Turn *turn, int site, const Effect *effect, SeatSet them) {
    turn->site = site;
    turn->race->turn.them = them;
    if (effect->kind == DO_CARD) {
        turn->site = 0;
        turn_over(turn, site - SITE_DECK, (int)(effect - course_effect(turn->course, site)->children));
    } else {
        run(turn, effect);
    }
    turn->site = 0;
}

static void take_outcome(Turn *turn, const Effect *effect, int faces) {
    if (effect_child(effect, faces)->kind == DO_NOTHING) {
        effects_fizzle(turn, REFUSAL_NONE);
    }
    run(turn, effect_child(effect, faces));
}

static void settle_duel(Turn *turn, const Effect *duel, int theirs) {
    const TurnState *state = &turn->race->turn;
    TELL(turn, EVENT_DUELLED, .other = race_first_rival(turn->race, turn->seat, state->them),
         .from = state->duel, .to = turn_racer(turn)->hole, .count = theirs);
    if (state->duel != theirs) {
        run(turn, effect_child(duel, state->duel > theirs ? CHILD_THEN : CHILD_ELSE));
    }
}

static void answer(Turn *turn, const Effect *effect, Due due, Action action) {
    int steps = course_steps(turn->course, action.faces);
    if (due == DUE_OPTION) {
        pick(turn, effect, action.option);
    } else if (due == DUE_OUTCOME) {
        take_outcome(turn, effect, action.faces);
    } else if (due == DUE_TARGET) {
        turn->race->turn.them = (SeatSet)(1U << action.rival);
        befall_found(turn, effect, turn->race->turn.them);
    } else if (due == DUE_CARD) {
        turn->race->draws++;
        turn_over(turn, effect->amount - 1, action.option);
    } else if (due == DUE_WORTH) {
        change_worth(turn, effect->worth, steps);
    } else if (due == DUE_DUEL) {
        turn->race->turn.duel = (uint8_t)steps;
        wait_for(turn, DUE_REPLY);
    } else {
        settle_duel(turn, effect, steps);
    }
}

static void go_on_after(Turn *turn, int site, const Effect *effect) {
    const Effect *root = course_effect(turn->course, site);
    turn->site = site;
    for (const Effect *parent; turn_goes_on(turn) && (parent = effect_parent(root, effect)); effect = parent) {
        if (effect_row(parent->kind)->later) {
            return;
        }
        if (parent->kind == DO_LIST) {
            run_list(turn, parent, (int)(effect - parent->children) + 1);
        }
    }
}

void effects_answer(Turn *turn, Due due, Action action) {
    TurnState *state = &turn->race->turn;
    EffectRef drawer = state->drawer;
    int site = turn->site = state->waiting.site;
    const Effect *effect = turn->node = course_node(turn->course, state->waiting);
    state->waiting = (EffectRef){0};
    answer(turn, effect, due, action);
    go_on_after(turn, site, effect);
    if (drawer.site && !state->waiting.site) {
        state->drawer = (EffectRef){0};
        go_on_after(turn, drawer.site, course_node(turn->course, drawer));
    }
    turn->site = 0;
}
