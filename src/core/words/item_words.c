/* The names of what a player carries, of the throws and of the sites. */
#include "words/effect_words.h"
#include "words/language.h"
#include "words/sentences.h"
#include "words/track_words.h"

static int site_of(Item item) {
    return SITE_THING + item - ITEM_THING;
}

Phrase words_site_name(const Track *track, int site) {
    const Dressing *dressing = track_dressing(track, site);
    if (*dressing->name) {
        return phrase("%s", words_of_track(dressing->name));
    }
    switch (site_kind(site)) {
    case KIND_GOAL: return phrase("%s", _("How to win"));
    case KIND_RULE: return phrase(_("Rule %d"), site - SITE_RULE + 1);
    case KIND_DECK: return phrase(_("Deck %d"), site - SITE_DECK + 1);
    case KIND_HUNTER: return phrase("%s", _("The hunter"));
    case KIND_THING:
        return dressing->look ? phrase("%s", words_look(dressing->look))
                              : phrase(_("Thing %d"), site - SITE_THING + 1);
    case KIND_OBSTACLE: break;
    }
    return phrase("%s", words_look(track_look(track, site)));
}

Phrase words_item_name(const Track *track, Item item) {
    static const char *const NAMES[ITEM_THING] = {N_("Water"), N_("Key"), N_("Charm")};
    return item < ITEM_THING ? phrase("%s", _(NAMES[item])) : words_site_name(track, site_of(item));
}

Phrase words_item_rule(const Track *track, Item item) {
    static const char *const RULES[ITEM_THING] = {
        N_("Each water buys one more step."), N_("A key pays for whatever asks for one."),
        N_("A charm cancels one hit, one catch, or being sent back to the start or out.")};
    return item < ITEM_THING ? phrase("%s", _(RULES[item])) : words_site(track, site_of(item));
}

Phrase marked_items(const Track *track, Item item, int count) {
    switch (item) {
    /* TRANSLATORS: things that a player carries, as the object of "gain", "lose" or "pay". */
    case ITEM_WATER: return phrase(ngettext("%d water", "%d water", count), count);
    case ITEM_KEY: return phrase(ngettext("%d key", "%d keys", count), count);
    case ITEM_CHARM: return phrase(ngettext("%d charm", "%d charms", count), count);
    case ITEM_THING: break;
    }
    /* TRANSLATORS: so many of a thing that a player has named, whose plural is not known. */
    return phrase(_("%1$d × %2$s"), count, marked_quote(words_item_name(track, item).text).text);
}

Phrase marked_cost(const Track *track, const Cost *cost) {
    Phrase words = {""};
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (cost->of[item] > 0) {
            phrase_append(&words, " + ", marked_items(track, (Item)item, cost->of[item]).text);
        }
    }
    return words;
}

Phrase words_items(const Track *track, Item item, int count) {
    return marked_plain(marked_items(track, item, count).text);
}

Phrase words_cost(const Track *track, const Cost *cost) {
    return marked_plain(marked_cost(track, cost).text);
}

Phrase words_step_list(Sticks sticks) {
    const Throw *of = sticks.throws;
    /* TRANSLATORS: the steps for none to four dark faces. */
    return phrase(_("%1$d, %2$d, %3$d, %4$d and %5$d"), of[0].steps, of[1].steps, of[2].steps, of[3].steps,
                  of[4].steps);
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
