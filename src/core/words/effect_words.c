/* Joins the marked sentences of a tree into words to be read. */
#include "words/effect_words.h"

#include "words/language.h"
#include "words/sentences.h"
#include "words/track_words.h"

static Phrase head_of(const Track *track, const Effect *effect) {
    return marked_plain(sentence_of_effect(track, effect).text);
}

static Phrase labelled(const char *label, const char *clause) {
    /* TRANSLATORS: what leads to an effect, and the effect: "two dark faces: go back 3 holes". */
    return phrase(_("%1$s: %2$s"), label, clause);
}

static Phrase option_clause(const Track *track, const Effect *option) {
    const Effect *does = effect_child(option, 0);
    Phrase cost = words_cost(track, &option->cost);
    if (does->kind == DO_NOTHING) {
        return *cost.text ? phrase(_("pay %s"), cost.text) : phrase("%s", _("stay here"));
    }
    Phrase clause = words_effect_clause(track, does);
    /* TRANSLATORS: "pay 1 key and go to hole 20". */
    return *cost.text ? phrase(_("pay %1$s and %2$s"), cost.text, clause.text) : clause;
}

static Phrase choice_clause(const Track *track, const Effect *choice) {
    Phrase options = {""};
    for (int i = 0; i < choice->count; i++) {
        Phrase option = choice->secret ? marked_plain(sentence_of_branch(track, choice, i).text)
                                       : option_clause(track, effect_child(choice, i));
        /* TRANSLATORS: the options of a choice: "pay 1 water, or go back 3 holes". */
        options = i ? phrase(_("%1$s, or %2$s"), options.text, option.text) : option;
    }
    return labelled(head_of(track, choice).text, options.text);
}

/* Whether each outcome moves the thrower by the throw's own steps, so many times over. */
static bool moves_by_the_throw(const Course *course, const Effect *throw, int times) {
    bool does = true;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        int16_t by = (int16_t)(times * course_steps(course, faces));
        does &= effect_equal(effect_child(throw, faces), &(Effect){by ? DO_MOVE : DO_NOTHING, by});
    }
    return does;
}

/* NULL unless its outcomes come down to a few words. */
static const char *throw_in_short(const Course *course, const Effect *throw) {
    return throw->kind != DO_THROW                 ? NULL
           : moves_by_the_throw(course, throw, 1)  ? _("throw, and go forward that far")
           : moves_by_the_throw(course, throw, 2)  ? _("throw, and go forward twice that far")
           : moves_by_the_throw(course, throw, -1) ? _("throw, and go back that far")
                                                   : NULL;
}

/* Outcomes that are alike are told with the first of them, and have no label of their own. */
static Phrase outcome_label(const Effect *throw, int faces) {
    unsigned alike = 0;
    for (int other = 0; other < SPIRAL_THROWS; other++) {
        alike |= (unsigned)effect_equal(effect_child(throw, faces), effect_child(throw, other)) << other;
    }
    return words_faces(alike & ((1U << faces) - 1) ? 0 : alike);
}

static bool is_limit(const Effect *hold, int child) {
    return hold->kind == DO_HOLD && child == CHILD_ELSE && hold->tries > 0 && hold->until;
}

/* Empty for a branch that goes without saying. */
static Phrase branch_label(const Track *track, const Effect *parent, int child) {
    bool idle = effect_child(parent, child)->kind == DO_NOTHING;
    bool never_fails =
        parent->kind == DO_HOLD && child == CHILD_ELSE && hold_ways(parent) == SPLIT_STICKS.falls;
    if (parent->kind == DO_IF && child == CHILD_THEN) {
        return head_of(track, parent);
    }
    if (never_fails || (idle && !is_limit(parent, child))) {
        return (Phrase){""};
    }
    return parent->kind == DO_THROW ? outcome_label(parent, child)
                                    : marked_plain(sentence_of_branch(track, parent, child).text);
}

static Phrase branch_clause(const Track *track, const Effect *parent, int child) {
    const Effect *does = effect_child(parent, child);
    Phrase label = branch_label(track, parent, child);
    if (!*label.text) {
        return label;
    }
    return labelled(label.text, does->kind == DO_NOTHING && is_limit(parent, child)
                                    ? _("you go free")
                                    : words_effect_clause(track, does).text);
}

static bool has_branches(const Track *track, const Effect *effect) {
    return effect->count > 0 && effect->kind != DO_CHOOSE && effect->kind < DO_LIST &&
           !throw_in_short(&track->course, effect);
}

/* Brackets show where the branches end. */
static Phrase branching_clause(const Track *track, const Effect *effect) {
    Phrase branches = {""};
    for (int child = 0; child < effect->count; child++) {
        phrase_append(&branches, _("; "), branch_clause(track, effect, child).text);
    }
    if (effect->kind == DO_IF) {
        return phrase("(%s)", branches.text);
    }
    return *branches.text ? phrase("%s (%s)", head_of(track, effect).text, branches.text)
                          : head_of(track, effect);
}

Phrase words_effect_clause(const Track *track, const Effect *effect) {
    const char *in_short = throw_in_short(&track->course, effect);
    if (effect->kind == DO_LIST) {
        Phrase words = words_effect_clause(track, effect_child(effect, 0));
        for (int i = 1; i < effect->count; i++) {
            words = phrase(_("%1$s, then %2$s"), words.text,
                           words_effect_clause(track, effect_child(effect, i)).text);
        }
        return words;
    }
    return effect->kind == DO_OPTION     ? option_clause(track, effect)
           : effect->kind == DO_CARD     ? words_effect_clause(track, effect_child(effect, 0))
           : effect->kind == DO_CHOOSE   ? choice_clause(track, effect)
           : has_branches(track, effect) ? branching_clause(track, effect)
           : in_short                    ? phrase("%s", in_short)
                                         : head_of(track, effect);
}

static void add_sentence(Phrase *words, const char *clause) {
    if (*clause) {
        phrase_append(words, " ", words_sentence(clause).text);
    }
}

/* `opening`, which may be empty, leads into the first sentence. */
static Phrase sentences_of(const Track *track, const Effect *effect, const char *opening) {
    Phrase words = {""};
    if (effect->kind == DO_LIST || effect->kind == DO_CARD) {
        for (int i = 0; i < effect->count; i++) {
            phrase_append(&words, " ", sentences_of(track, effect_child(effect, i), i ? "" : opening).text);
        }
        return words;
    }
    bool branches = has_branches(track, effect);
    int told = branches && effect->kind == DO_IF;
    Phrase first = told       ? branch_clause(track, effect, CHILD_THEN)
                   : branches ? head_of(track, effect)
                              : words_effect_clause(track, effect);
    /* TRANSLATORS: "when you pass here, go back 3 holes". */
    add_sentence(&words, *opening ? phrase(_("%1$s, %2$s"), opening, first.text).text : first.text);
    for (int child = told; branches && child < effect->count; child++) {
        add_sentence(&words, branch_clause(track, effect, child).text);
    }
    return words;
}

Phrase words_effect(const Track *track, const Effect *effect) {
    return sentences_of(track, effect, "");
}

Phrase words_option(const Track *track, const Effect *choice, int option) {
    const Effect *offered = effect_child(choice, option);
    if (offered->say) {
        return phrase("%s", words_of_track(offered->say));
    }
    return choice->secret ? phrase(_("Option %d"), option + 1)
                          : words_capital(option_clause(track, offered).text);
}

/* Landing is what a player expects of an obstacle, so that is not said. */
static Phrase opening_of(const Track *track, int site) {
    bool usual = site_kind(site) == KIND_OBSTACLE && track->course.obstacles[site].when == WHEN_LAND;
    return usual ? (Phrase){""} : marked_plain(sentence_of_opening(track, site).text);
}

const Effect *site_effect(const Course *course, int site) {
    static const Effect PUT_OUT = {DO_OUT};
    const Effect *effect = course_effect(course, site);
    return site == SITE_HUNTER && (effect->kind == DO_NOTHING || course->goal == GOAL_HUNT) ? &PUT_OUT : effect;
}

Phrase words_terms(const Term terms[], int count) {
    Phrase words = {""};
    for (int i = 0; i < count; i++) {
        phrase_append(&words, " ", terms[i].usual ? "" : marked_plain(terms[i].marked.text).text);
    }
    return words;
}

static Phrase terms_of(const Track *track, int site, bool found) {
    Term terms[MAX_TERMS];
    int count = site_terms(track, site, terms);
    for (int i = 0; i < count; i++) {
        terms[i].usual |= found && terms[i].hides;
    }
    return words_terms(terms, count);
}

static Phrase site_words(const Track *track, int site, bool found) {
    const Effect *effect = site_effect(&track->course, site);
    SiteKind kind = site_kind(site);
    if (kind == KIND_DECK) {
        return phrase(ngettext("A deck of %d card.", "A deck of %d cards.", effect->count), effect->count);
    }
    bool hunts = kind == KIND_HUNTER && track->course.goal == GOAL_HUNT;
    bool idle = hunts || (effect->kind == DO_NOTHING && kind != KIND_RULE);
    Phrase does = idle ? (Phrase){""} : sentences_of(track, effect, opening_of(track, site).text);
    Phrase terms = terms_of(track, site, found);
    Phrase words = kind == KIND_HUNTER ? terms : does;
    phrase_append(&words, " ", kind == KIND_HUNTER ? does.text : terms.text);
    return *words.text ? words
                       : phrase("%s", kind == KIND_THING ? _("Something to collect.")
                                                         : _("Nothing happens to a piece here."));
}

Phrase words_site(const Track *track, int site) {
    return site_words(track, site, false);
}

Phrase words_found_obstacle(const Track *track, int hole) {
    return site_words(track, hole, true);
}

typedef struct {
    const Track *track;
    bool secrets;
    OutlineLine *line;
    void *context;
} Outline;

static void outline_effect(const Outline *outline, const Effect *effect, int depth, const char *label);

static void outline_branches(const Outline *outline, const Effect *effect, int depth) {
    bool held = effect->kind == DO_CHOOSE || effect->kind == DO_DECK; /* each in an option or a card */
    for (int i = 0; i < effect->count; i++) {
        const Effect *child = effect_child(effect, i);
        Phrase label = held || effect->kind == DO_IF
                           ? marked_plain(sentence_of_branch(outline->track, effect, i).text)
                           : branch_label(outline->track, effect, i);
        if (effect->secret && !outline->secrets) {
            outline->line(outline->context, depth, words_capital(label.text).text);
        } else if (child->kind == DO_NOTHING && is_limit(effect, i) && *label.text) {
            outline->line(outline->context, depth,
                          words_sentence(branch_clause(outline->track, effect, i).text).text);
        } else if (child->kind != DO_NOTHING && *label.text) {
            outline_effect(outline, held ? effect_child(child, 0) : child, depth, label.text);
        }
    }
}

static void outline_effect(const Outline *outline, const Effect *effect, int depth, const char *label) {
    const Track *track = outline->track;
    if (effect->kind == DO_LIST) {
        if (*label) {
            outline->line(outline->context, depth++, words_capital(labelled(label, "").text).text);
        }
        for (int i = 0; i < effect->count; i++) {
            outline_effect(outline, effect_child(effect, i), depth, "");
        }
        return;
    }
    const char *in_short = throw_in_short(&track->course, effect);
    Phrase words = in_short ? phrase("%s", in_short) : head_of(track, effect);
    words = *label ? labelled(label, words.text) : words;
    words = effect->kind == DO_IF ? words_capital(words.text) : words_sentence(words.text);
    if (effect->say) {
        phrase_append(&words, " ", phrase(_("“%s”"), phrase_isolate(words_of_track(effect->say)).text).text);
    }
    outline->line(outline->context, depth, words.text);
    if (!in_short) {
        outline_branches(outline, effect, depth + 1);
    }
}

void words_outline_of(const Track *track, const Effect *effect, OutlineLine *line, void *context) {
    outline_effect(&(Outline){track, false, line, context}, effect, 0, "");
}

void words_outline(const Track *track, int site, bool secrets, OutlineLine *line, void *context) {
    Outline outline = {track, secrets, line, context};
    const Effect *effect = site_effect(&track->course, site);
    Phrase terms = effect->kind == DO_NOTHING ? words_site(track, site) : terms_of(track, site, false);
    if (effect->kind == DO_DECK) {
        outline_branches(&outline, effect, 0);
    } else if (effect->kind != DO_NOTHING) {
        outline_effect(&outline, effect, 0, opening_of(track, site).text);
    }
    if (*terms.text) {
        line(context, 0, terms.text);
    }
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
