#include "words/effect_words.h"

#include "words/language.h"

Phrase words_items(Item item, int count) {
    switch (item) {
    /* TRANSLATORS: things that a player carries, as the object of "gain", "lose" or "pay". */
    case ITEM_WATER: return phrase(ngettext("%d water", "%d water", count), count);
    case ITEM_KEY: return phrase(ngettext("%d key", "%d keys", count), count);
    default: break;
    }
    return phrase(ngettext("%d charm", "%d charms", count), count);
}

Phrase words_cost(const Effect *option) {
    Phrase cost = {""};
    for (Item item = ITEM_WATER; item <= ITEM_CHARM; item++) {
        phrase_append(&cost, " + ",
                      option->cost.of[item] > 0 ? words_items(item, option->cost.of[item]).text : "");
    }
    return cost;
}

Phrase words_faces(unsigned faces) {
    static const char *const ALONE[] = {N_("four light faces"), N_("one dark face"), N_("two dark faces"),
                                        N_("three dark faces"), N_("four dark faces")};
    static const char *const NUMBERS[] = {
        /* TRANSLATORS: zero to four count the faces in "%1$s or %2$s dark faces". */
        N_("zero"), N_("one"), N_("two"), N_("three"), N_("four")};
    const char *good[SPIRAL_THROWS];
    int count = 0;
    int last = 0;
    for (int dark = 0; dark < SPIRAL_THROWS; dark++) {
        if (faces >> dark & 1U) {
            good[count++] = _(NUMBERS[dark]);
            last = dark;
        }
    }
    switch (count) {
    case 0: return (Phrase){""};
    case 1: return phrase("%s", _(ALONE[last]));
    case 2: return phrase(_("%1$s or %2$s dark faces"), good[0], good[1]);
    case 3: return phrase(_("%1$s, %2$s or %3$s dark faces"), good[0], good[1], good[2]);
    case 4: return phrase(_("%1$s, %2$s, %3$s or %4$s dark faces"), good[0], good[1], good[2], good[3]);
    default: return phrase("%s", _("any number of dark faces"));
    }
}

/* The number is the one that the rule has, even where an end of the track cuts the move short. */
static Phrase own_move(int n) {
    return n > 0 ? phrase(ngettext("go forward %d hole", "go forward %d holes", n), n)
                 : phrase(ngettext("go back %d hole", "go back %d holes", -n), -n);
}

static Phrase own_clause(const Course *course, Effect effect) {
    int n = effect.amount;
    switch (effect.kind) {
    /* TRANSLATORS: these clauses tell a player what to do. Each may begin a sentence, and then gets a capital.
     */
    case DO_SKIP: return phrase(ngettext("miss %d turn", "miss %d turns", n), n);
    case DO_MOVE: return own_move(n);
    case DO_GOTO: return phrase(_("go to hole %s"), course_hole_name(course, n).text);
    case DO_SWAP: return phrase("%s", _("swap places with the leader"));
    case DO_AGAIN: return phrase("%s", _("throw again"));
    case DO_RESTART: return phrase("%s", _("go back to the start"));
    case DO_OUT: return phrase("%s", _("you are out of the game"));
    case DO_GIVE:
        return n > 0 ? phrase(_("take %s"), words_items(effect.item, n).text)
                     : phrase(_("lose %s"), words_items(effect.item, -n).text);
    default: break;
    }
    return phrase("%s", _("nothing happens"));
}

static Phrase others_clause(const Course *course, Effect effect, const char *who) {
    int n = effect.amount;
    switch (effect.kind) {
    /* TRANSLATORS: in these clauses the first part is "the leader", "every other player" or the like. */
    case DO_SKIP: return phrase(ngettext("%1$s misses %2$d turn", "%1$s misses %2$d turns", n), who, n);
    case DO_MOVE:
        return n > 0
                   ? phrase(ngettext("%1$s goes forward %2$d hole", "%1$s goes forward %2$d holes", n), who, n)
                   : phrase(ngettext("%1$s goes back %2$d hole", "%1$s goes back %2$d holes", -n), who, -n);
    case DO_GOTO: return phrase(_("%1$s goes to hole %2$s"), who, course_hole_name(course, n).text);
    case DO_SWAP: return phrase(_("swap places with %s"), who);
    case DO_RESTART: return phrase(_("%s goes back to the start"), who);
    case DO_OUT: return phrase(_("%s is out of the game"), who);
    case DO_GIVE:
        return n > 0 ? phrase(_("%1$s takes %2$s"), who, words_items(effect.item, n).text)
                     : phrase(_("%1$s loses %2$s"), who, words_items(effect.item, -n).text);
    default: break;
    }
    return phrase("%s", _("nothing happens"));
}

Phrase words_effect_clause(const Course *course, int hole, Effect effect) {
    static const char *const WHOM[WHO_COUNT] = {
        /* TRANSLATORS: each is the subject of "… goes back 3 holes", and so is singular. */
        [WHO_OTHERS] = N_("every other player"),
        N_("the leader"),
        N_("whoever is last"),
        N_("a player of your choice")};
    effect.who = effect.who > WHO_CHOSEN ? WHO_OTHERS : effect.who;
    (void)hole;
    return effect.who == WHO_ME ? own_clause(course, effect)
                                : others_clause(course, effect, _(WHOM[effect.who]));
}

Phrase words_option_clause(const Course *course, int hole, int option) {
    const Effect *offered = effect_child(&course->obstacles[hole].effect, option);
    Phrase effect = words_effect_clause(course, hole, *effect_child(offered, 0));
    bool idle = effect_child(offered, 0)->kind == DO_NOTHING;
    if (cost_is_free(&offered->cost)) {
        return idle ? phrase("%s", _("stay here")) : effect;
    }
    Phrase cost = words_cost(offered);
    /* TRANSLATORS: "pay 1 key and go to hole 20". */
    return idle ? phrase(_("pay %s"), cost.text) : phrase(_("pay %1$s and %2$s"), cost.text, effect.text);
}

/* Our translations begin with a letter of Latin-1, or with one that has no capital. */
Phrase words_capital(const char *clause) {
    Phrase words = phrase("%s", clause);
    unsigned char *first = (unsigned char *)words.text;
    if (first[0] >= 'a' && first[0] <= 'z') {
        first[0] -= 'a' - 'A';
    } else if (first[0] == 0xC3 && first[1] >= 0xA0 && first[1] <= 0xBE) {
        first[1] -= 'a' - 'A';
    }
    return words;
}

Phrase words_sentence(const char *clause) {
    return phrase("%s.", words_capital(clause).text);
}
