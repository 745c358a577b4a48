/* The sentence of each effect, and of each way into its children. */
#include <stdlib.h>

#include "words/effect_words.h"
#include "words/language.h"
#include "words/sentences.h"
#include "words/track_words.h"

Phrase words_who(const Effect *effect) {
    static const char *const WHOM[WHO_COUNT] = {
        /* TRANSLATORS: each is the subject of "… goes back 3 holes" and follows "with", and so is singular. */
        N_("you"),
        N_("every other player"),
        N_("the leader"),
        N_("whoever is last"),
        N_("a player you choose"),
        N_("every player"),
        N_("the player just ahead"),
        N_("the player just behind"),
        N_("that player")};
    bool one = effect->kind == DO_SWAP || effect->kind == DO_DUEL;
    if (effect->who == WHO_RANGE) {
        return phrase(_("anyone in holes %1$d to %2$d"), effect->range.from, effect->range.to);
    }
    if (one && (effect->who == WHO_OTHERS || effect->who == WHO_ALL)) {
        return phrase("%s", _("the next player"));
    }
    return phrase("%s", _(WHOM[effect->kind == DO_SWAP && effect->who == WHO_ME ? WHO_LEADER : effect->who]));
}

static Phrase mark(WordKind kind, const char *text) {
    return phrase("[%s:%s]", word_keyword(kind), text);
}

static Phrase whom(const Effect *effect) {
    return mark(WORD_WHO, words_who(effect).text);
}

static Phrase distance(const Effect *effect) {
    int n = abs(effect->amount);
    /* TRANSLATORS: in all such messages keep each mark and its name, and put them in the order that reads best.
     * What is marked with "?" is shown in the builder only, so the sentence must read well without it too.
     * These two follow "go forward" or "go back". */
    return effect->by_throw ? phrase("%s", _("[n:as far as you threw]"))
                            : phrase(ngettext("[n:%d hole]", "[n:%d holes]", n), n);
}

/* A translation may word the two quite differently. */
static Phrase befall(const Effect *effect, Phrase own, Phrase others) {
    return effect->who == WHO_ME ? own : others;
}

static Phrase move_sentence(const Effect *effect) {
    Phrase far = distance(effect);
    Phrase who = whom(effect);
    if (effect->amount + effect->by_throw > 0) {
        return befall(effect, phrase(_("[who?you] [do:go forward] %s"), far.text),
                      phrase(_("%1$s [do:goes forward] %2$s"), who.text, far.text));
    }
    return befall(effect, phrase(_("[who?you] [do:go back] %s"), far.text),
                  phrase(_("%1$s [do:goes back] %2$s"), who.text, far.text));
}

static Phrase goods_sentence(const Track *track, const Effect *effect) {
    Phrase goods = mark(WORD_GOODS, marked_items(track, effect->item, abs(effect->amount)).text);
    Phrase who = whom(effect);
    if (effect->kind == DO_TAKE) {
        return effect->amount > 0 ? phrase(_("[?you] [do:take] %1$s from %2$s"), goods.text, who.text)
                                  : phrase(_("[?you] [do:give] %1$s to %2$s"), goods.text, who.text);
    }
    if (effect->amount > 0) {
        return befall(effect, phrase(_("[who?you] [do:get] %s"), goods.text),
                      phrase(_("%1$s [do:gets] %2$s"), who.text, goods.text));
    }
    return befall(effect, phrase(_("[who?you] [do:lose] %s"), goods.text),
                  phrase(_("%1$s [do:loses] %2$s"), who.text, goods.text));
}

/* "3 in 8". */
static Phrase odds_of(const Effect *hold) {
    int ways = hold_ways(hold);
    int falls = SPLIT_STICKS.falls;
    for (; ways > 0 && ways % 2 == 0; ways /= 2) {
        falls /= 2;
    }
    return phrase(_("%1$d in %2$d"), ways, falls);
}

static Phrase way_out(const Effect *hold) {
    int n = hold->until ? hold->times : hold->tries;
    if (!hold->until || hold_ways(hold) == SPLIT_STICKS.falls) {
        Phrase span = mark(hold->until ? WORD_TIMES : WORD_TRIES,
                           phrase(ngettext("for %d throw", "for %d throws", n), n).text);
        /* TRANSLATORS: this and the next follow "you are stuck" or "the leader is stuck". */
        return phrase(_("%s [faces?whatever is thrown]"), span.text);
    }
    Phrase times = n == 1 ? phrase("%s", _("[times?once]"))
                          : mark(WORD_TIMES, phrase(ngettext("%d time", "%d times", n), n).text);
    return phrase(_("until the sticks show [faces:%1$s] %2$s (%3$s)"), words_faces(hold->until).text,
                  times.text, odds_of(hold).text);
}

static Phrase hold_sentence(const Effect *hold) {
    Phrase until = way_out(hold);
    until = hold->relief ? phrase(_("%s, or until another piece falls in"), until.text) : until;
    return befall(hold, phrase(_("[who:you] [do:are stuck] %s"), until.text),
                  phrase(_("%1$s [do:is stuck] %2$s"), whom(hold).text, until.text));
}

static const char *chooser_sentence(bool by_table, bool secret) {
    if (by_table) {
        return secret ? _("[chooser:the others] [do:decide], without knowing what follows")
                      : _("[chooser:the others] [do:decide]");
    }
    return secret ? _("[chooser?you] [do:choose], without knowing what follows")
                  : _("[chooser?you] [do:choose]");
}

Phrase words_place(const Effect *test) {
    if (test->who == WHO_RANGE) {
        return phrase(_("you are in holes %1$d to %2$d"), test->range.from, test->range.to);
    }
    return phrase("%s", test->who == WHO_LEADER ? _("you are the leader") : _("you are last"));
}

static Phrase both(Phrase first, Phrase second) {
    return *first.text ? phrase(_("%1$s and %2$s"), first.text, second.text) : second;
}

static Phrase test_sentence(const Track *track, const Effect *test) {
    Phrase tests = {""};
    if (!cost_is_free(&test->cost)) {
        tests = phrase(_("you have [cost:%s]"), marked_cost(track, &test->cost).text);
    }
    if (test->who != WHO_ME) {
        tests = both(tests, mark(WORD_PLACE, words_place(test).text));
    }
    if (test->amount) {
        tests = both(tests, phrase(_("it is [round:round %d] or later"), test->amount));
    }
    return phrase(_("[do:if] %s"), tests.text);
}

const char *words_fresh_throw(Worth worth) {
    return worth == WORTH_INSTEAD  ? _("keep the new throw")
           : worth == WORTH_BETTER ? _("keep the better throw")
                                   : _("add the two throws");
}

static Phrase worth_sentence(const Effect *effect) {
    int n = abs(effect->amount);
    Phrase steps = phrase(ngettext("[n:%d step]", "[n:%d steps]", n), n);
    switch (effect->worth) {
    case WORTH_TO: return phrase(_("your throw [do:counts as] %s"), steps.text);
    case WORTH_BY:
        return effect->amount >= 0 ? phrase(_("your throw [do:gains] %s"), steps.text)
                                   : phrase(_("your throw [do:loses] %s"), steps.text);
    case WORTH_TIMES:
        return phrase(_("your throw [do:counts] [n:%s]"), phrase(ngettext("%d time", "%d times", n), n).text);
    case WORTH_INSTEAD:
    case WORTH_BETTER:
    case WORTH_ADD: break;
    }
    return phrase(_("[?you] [do:throw once more] and [how:%s]"), words_fresh_throw(effect->worth));
}

const char *words_switching(Switching switching) {
    /* TRANSLATORS: these three follow "the obstacle in hole 12 is switched". */
    return switching == SWITCH_ON ? _("on") : switching == SWITCH_OFF ? _("off") : _("the other way");
}

static Phrase skip_sentence(const Effect *effect) {
    int n = effect->amount;
    Phrase turns = phrase(ngettext("[n:%d turn]", "[n:%d turns]", n), n);
    return befall(effect, phrase(_("[who?you] [do:miss] %s"), turns.text),
                  phrase(_("%1$s [do:misses] %2$s"), whom(effect).text, turns.text));
}

static Phrase hole_sentence(const Course *course, const Effect *effect) {
    HoleName hole = course_hole_name(course, effect->amount);
    if (effect->kind == DO_SWITCH) {
        return phrase(_("the obstacle in [hole:hole %1$s] [do:is switched] [how:%2$s]"), hole.text,
                      words_switching(effect->switching));
    }
    return befall(effect, phrase(_("[who?you] [do:go] to [hole:hole %s]"), hole.text),
                  phrase(_("%1$s [do:goes] to [hole:hole %2$s]"), whom(effect).text, hole.text));
}

static Phrase site_quote(const Track *track, int site) {
    return marked_quote(words_site_name(track, site).text);
}

static Phrase prowl_sentence(const Track *track, const Effect *effect) {
    bool named = *track_dressing(track, SITE_HUNTER)->name;
    /* TRANSLATORS: the hunter's name, and "3 holes" or "as far as you threw". */
    return phrase(_("%1$s [do:prowls] %2$s"), named ? site_quote(track, SITE_HUNTER).text : _("the hunter"),
                  distance(effect).text);
}

Phrase sentence_of_effect(const Track *track, const Effect *effect) {
    switch (effect->kind) {
    case DO_HOLD: return hold_sentence(effect);
    case DO_SKIP: return skip_sentence(effect);
    case DO_MOVE: return move_sentence(effect);
    case DO_GOTO:
    case DO_SWITCH: return hole_sentence(&track->course, effect);
    case DO_SWAP: return phrase(_("[?you] [do:swap places] with %s"), whom(effect).text);
    case DO_AGAIN: return phrase("%s", _("[?you] [do:throw again]"));
    case DO_RESTART:
        return befall(effect, phrase("%s", _("[who?you] [do:go back to the start]")),
                      phrase(_("%s [do:goes back to the start]"), whom(effect).text));
    case DO_OUT:
        return befall(effect, phrase("%s", _("[who:you] [do:are out of the game]")),
                      phrase(_("%s [do:is out of the game]"), whom(effect).text));
    case DO_GIVE:
    case DO_TAKE: return goods_sentence(track, effect);
    case DO_CHOOSE: return phrase("%s", chooser_sentence(effect->by_table, effect->secret));
    case DO_THROW: return phrase("%s", _("[?you] [do:throw the sticks]"));
    case DO_IF: return test_sentence(track, effect);
    case DO_WORTH: return worth_sentence(effect);
    case DO_DUEL: return phrase(_("[?you] [do:fight a duel] with %s"), whom(effect).text);
    case DO_DRAW:
        return phrase(_("[?you] [do:draw a card] from [deck:%s]"),
                      site_quote(track, SITE_DECK + effect->amount - 1).text);
    case DO_DROP: return phrase("%s", _("[?you] [do:leave a trap] here"));
    case DO_CHECKPOINT: return phrase("%s", _("this hole [do:becomes your new start]"));
    case DO_PROWL: return prowl_sentence(track, effect);
    case DO_WIN: return phrase("%s", _("you [do:win the game]"));
    case DO_NOTHING:
    case DO_LIST:
    case DO_OPTION:
    case DO_DECK:
    case DO_CARD: break;
    }
    return phrase("%s", _("[do:nothing happens]"));
}

static Phrase hold_branch(const Effect *hold, int child) {
    int n = hold->tries;
    if (child == CHILD_THEN) {
        return phrase("%s", _("once free"));
    }
    return n == 0 ? phrase("%s", _("[tries:there is no other way out]"))
                  : phrase(ngettext("after [tries:%d failed throw]", "after [tries:%d failed throws]", n), n);
}

static Phrase label_of(const Effect *effect, Phrase unnamed) {
    return mark(WORD_SAY, effect->say ? marked_quote(words_of_track(effect->say)).text : unnamed.text);
}

static Phrase option_branch(const Track *track, const Effect *option, int index) {
    Phrase label = label_of(option, phrase(_("Option %d"), index + 1));
    return cost_is_free(&option->cost)
               ? phrase(_("%s [cost?for free]"), label.text)
               : phrase(_("%1$s for [cost:%2$s]"), label.text, marked_cost(track, &option->cost).text);
}

Phrase sentence_of_branch(const Track *track, const Effect *parent, int child) {
    bool first = child == CHILD_THEN;
    switch (effect_row(parent->kind)->children) {
    case CHILDREN_OUTCOMES: return words_faces(1U << child);
    case CHILDREN_OPTIONS: return option_branch(track, effect_child(parent, child), child);
    case CHILDREN_CARDS: return label_of(effect_child(parent, child), phrase(_("Card %d"), child + 1));
    case CHILDREN_ONE: return phrase("%s", _("it tells whoever lands on it"));
    case CHILDREN_NONE:
    case CHILDREN_LIST: return (Phrase){""};
    case CHILDREN_BRANCHES: break;
    }
    if (parent->kind == DO_HOLD) {
        return hold_branch(parent, child);
    }
    if (parent->kind == DO_DUEL) {
        return phrase("%s", first ? _("if you throw more") : _("if you throw less"));
    }
    return phrase("%s", first ? _("then") : _("otherwise"));
}
