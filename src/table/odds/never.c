#include "odds/never.h"

#include "words/effect_words.h"
#include "words/language.h"

static Never never_of_cost(const Course *course, const Cost *cost) {
    for (Item item = 0; item < (Item)course_item_count(course); item++) {
        if (cost->of[item] > 0 && !course_gives(course, item)) {
            return (Never){NEVER_GIVEN, item};
        }
        if (cost->of[item] > course_most(course, item)) {
            return (Never){NEVER_SO_MANY, item};
        }
    }
    return (Never){NEVER_NONE};
}

static Never never_if(bool certain, NeverKind kind) {
    return (Never){certain ? kind : NEVER_NONE};
}

static Never unless_given(const Course *course, Item item) {
    return (Never){course_gives(course, item) ? NEVER_NONE : NEVER_GIVEN, item};
}

static bool is_too_late(const Course *course, int round) {
    return course->rounds > 0 && round > course->rounds;
}

static bool is_deck(int site) {
    return site >= SITE_DECK && site < SITE_HUNTER;
}

static bool happens_when(const Course *course, int site, When when) {
    return site < SITE_RULE ? course->obstacles[site].when == when
                            : site < SITE_THING && course->rules[site - SITE_RULE].when == when;
}

static bool draws_from(Effect *effect, void *deck) {
    return effect->kind == DO_DRAW && effect->amount == *(int *)deck + 1;
}

/* The nearest hold or trap round the effect, in which things begin afresh; or NULL. */
static const Effect *later_round(const Effect *root, const Effect *effect) {
    do {
        effect = effect_parent(root, effect);
    } while (effect && !effect_row(effect->kind)->later);
    return effect;
}

static bool may_follow_a_throw(const Course *course, int site) {
    int deck = site - SITE_DECK;
    bool follows = happens_when(course, site, WHEN_THROW);
    for (int rule = 0; is_deck(site) && rule < course->rule_count; rule++) {
        follows |= course->rules[rule].when == WHEN_THROW &&
                   effect_find(&course->rules[rule].effect, draws_from, &deck);
    }
    return follows;
}

static bool comes_before_the_throw(const Course *course, int site) {
    return happens_when(course, site, WHEN_ROUND) || happens_when(course, site, WHEN_TURN) ||
           (site >= SITE_THING && site < SITE_DECK);
}

static bool finds_pieces(const Effect *effect) {
    return effect->kind == DO_DRAW || (effect->kind == DO_SWAP && effect->who == WHO_ME) ||
           (effect->kind != DO_IF && effect->who != WHO_ME && effect->who != WHO_THEM);
}

static bool may_have_found(const Course *course, EffectRef ref, const Effect *later) {
    const Effect *root = course_effect(course, ref.site);
    bool found = later ? later->kind == DO_DROP
                       : is_deck(ref.site) || happens_when(course, ref.site, WHEN_MEET) ||
                             happens_when(course, ref.site, WHEN_OVERTAKE);
    for (int node = later ? effect_index(root, later) + 1 : 0; node < ref.node && !found; node++) {
        found = finds_pieces(effect_at(root, node));
    }
    return found;
}

/* Whether `out` always puts me out there: I am on the track, and nothing can save me. */
static bool is_out_certain(const Course *course, int site) {
    bool may_be_saved = course_gives(course, ITEM_CHARM);
    for (int thing = 0; thing < course->thing_count; thing++) {
        may_be_saved |= course->things[thing].shield;
    }
    return !may_be_saved && (course->free_entry || (site < SITE_RULE && !course_contains(course, DO_RESTART)));
}

static bool follows_the_end(const Course *course, int site, const Effect *effect) {
    const Effect *list = effect_parent(course_effect(course, site), effect);
    if (!list || list->kind != DO_LIST || effect == list->children) {
        return false;
    }
    const Effect *before = effect - 1;
    return before->kind == DO_WIN ||
           (before->kind == DO_OUT && before->who == WHO_ME && is_out_certain(course, site));
}

static Never never_of_kind(const Course *course, int site, const Effect *effect, const Effect *later) {
    EffectKind kind = effect->kind;
    if (kind == DO_TAKE || (kind == DO_GIVE && effect->amount < 0)) {
        return unless_given(course, effect->item);
    }
    if (kind == DO_IF && is_too_late(course, effect->amount)) {
        return (Never){NEVER_SO_LATE};
    }
    if (kind == DO_WORTH) {
        return never_if(later || !may_follow_a_throw(course, site), NEVER_WORTH);
    }
    if (kind == DO_PROWL) {
        return never_if(course->goal == GOAL_HUNT, NEVER_PROWLS);
    }
    if (kind == DO_CHECKPOINT) {
        return never_if(course->collision != COLLISION_RESTART && !course_contains(course, DO_RESTART),
                        NEVER_RESTARTS);
    }
    return never_of_cost(course, &effect->cost);
}

Never never_of_effect(const Course *course, EffectRef ref) {
    const Effect *effect = course_node(course, ref);
    if (effect->kind == DO_NOTHING) {
        return (Never){NEVER_NONE};
    }
    const Effect *later = later_round(course_effect(course, ref.site), effect);
    if (follows_the_end(course, ref.site, effect)) {
        return (Never){NEVER_REACHED};
    }
    if (effect->by_throw && !later && comes_before_the_throw(course, ref.site)) {
        return (Never){NEVER_THROWN};
    }
    if (effect->who == WHO_THEM && !may_have_found(course, ref, later)) {
        return (Never){NEVER_THEM};
    }
    return never_of_kind(course, ref.site, effect, later);
}

static bool switches_on(Effect *effect, void *hole) {
    return effect->kind == DO_SWITCH && effect->amount == *(int *)hole && effect->switching != SWITCH_OFF;
}

Never never_of_site(const Course *course, int site) {
    if (site < SITE_RULE) {
        const Obstacle *obstacle = &course->obstacles[site];
        return obstacle->off && !course_find(course, switches_on, &site)
                   ? (Never){NEVER_ON}
                   : never_if(is_too_late(course, obstacle->every), NEVER_SO_LATE);
    }
    if (site < SITE_THING) {
        return never_if(is_too_late(course, course->rules[site - SITE_RULE].every), NEVER_SO_LATE);
    }
    if (site < SITE_THING + course->thing_count) {
        return unless_given(course, (Item)(ITEM_THING + site - SITE_THING));
    }
    int deck = site - SITE_DECK;
    return never_if(deck >= 0 && deck < course->deck_count && !course_find(course, draws_from, &deck),
                    NEVER_DRAWN);
}

Never never_of_goal(const Course *course) {
    Never never = never_of_cost(course, &course->needs);
    return never.kind == NEVER_NONE && course->goal == GOAL_MOST ? unless_given(course, course->prize) : never;
}

Never never_within(const Course *course, int site) {
    Never never = never_of_site(course, site);
    int count = effect_node_count(course_effect(course, site));
    for (int node = 0; node < count && never.kind == NEVER_NONE; node++) {
        never = never_of_effect(course, (EffectRef){(int16_t)site, (int16_t)node});
    }
    return never;
}

Phrase never_words(const Track *track, Never never) {
    Phrase name = phrase_isolate(words_item_name(track, never.item).text);
    switch (never.kind) {
    case NEVER_NONE: break;
    /* TRANSLATORS: the name of something to carry, such as "Key". */
    case NEVER_GIVEN: return phrase(_("Nothing on this track gives “%s”."), name.text);
    case NEVER_SO_MANY: return phrase(_("Nobody can carry so much of “%s”."), name.text);
    case NEVER_SO_LATE: return phrase("%s", _("The game ends before that round."));
    case NEVER_WORTH: return phrase("%s", _("A throw can be changed only by a rule for when someone throws."));
    case NEVER_THROWN: return phrase("%s", _("Nobody has thrown yet at that moment, so nothing moves."));
    case NEVER_THEM: return phrase("%s", _("Nobody has been named before this, so it befalls nobody."));
    case NEVER_PROWLS: return phrase("%s", _("In a hunt, the hunter wakes only when someone is home."));
    case NEVER_REACHED: return phrase("%s", _("The turn is over before this can happen."));
    case NEVER_RESTARTS:
        return phrase("%s", _("Nobody ever starts again on this track, so a checkpoint does nothing."));
    case NEVER_ON: return phrase("%s", _("This begins switched off, and nothing switches it on."));
    case NEVER_DRAWN: return phrase("%s", _("Nothing draws a card from this deck."));
    }
    return (Phrase){""};
}
