/* An obstacle's rule, read back in a sentence or two. */
#include "words/effect_words.h"
#include "words/language.h"
#include "words/track_words.h"

/* "3 in 8". */
static Phrase odds_of(const Effect *hold) {
    int ways = hold_ways(hold);
    int falls = SPLIT_STICKS.falls;
    for (; ways > 0 && ways % 2 == 0; ways /= 2) {
        falls /= 2;
    }
    return phrase(_("%1$d in %2$d"), ways, falls);
}

static Phrase way_out(const Obstacle *obstacle) {
    const Effect *hold = &obstacle->effect;
    int n = hold->times;
    if (hold_ways(hold) == SPLIT_STICKS.falls) {
        return obstacle->barrier ? phrase(ngettext("Everyone stops here for %d throw",
                                                   "Everyone stops here for %d throws", n),
                                          n)
                                 : phrase(ngettext("Stuck for %d throw", "Stuck for %d throws", n), n);
    }
    Phrase good = words_faces(hold->until);
    /* TRANSLATORS: "three dark faces 2 times". */
    good = n > 1 ? phrase(ngettext("%1$s %2$d time", "%1$s %2$d times", n), good.text, n) : good;
    if (obstacle->shelter) {
        return obstacle->barrier
                   ? phrase(_("Everyone waits here in safety until they throw %1$s (%2$s)"), good.text,
                            odds_of(hold).text)
                   : phrase(_("Stuck, but safe, until you throw %1$s (%2$s)"), good.text, odds_of(hold).text);
    }
    /* TRANSLATORS: "Stuck until you throw two dark faces (3 in 8)". */
    return obstacle->barrier
               ? phrase(_("Everyone stops here until they throw %1$s (%2$s)"), good.text, odds_of(hold).text)
               : phrase(_("Stuck until you throw %1$s (%2$s)"), good.text, odds_of(hold).text);
}

static Phrase giving_up(const Course *course, int hole) {
    const Effect *hold = &course->obstacles[hole].effect;
    int n = hold->tries;
    Phrase penalty = effect_child(hold, CHILD_ELSE)->kind == DO_NOTHING
                         ? phrase("%s", _("you go free"))
                         : words_effect_clause(course, hole, *effect_child(hold, CHILD_ELSE));
    /* TRANSLATORS: "After 3 failed throws, go back 4 holes." The count has the last number, so that a form may
     * leave it out. */
    return phrase(ngettext("After %2$d failed throw, %1$s.", "After %2$d failed throws, %1$s.", n),
                  penalty.text, n);
}

static Phrase hold_words(const Course *course, int hole) {
    const Effect *hold = &course->obstacles[hole].effect;
    Phrase stuck = way_out(&course->obstacles[hole]);
    /* TRANSLATORS: "Stuck until you throw two dark faces (3 in 8); then throw again." */
    Phrase words = effect_child(hold, CHILD_THEN)->kind == DO_NOTHING
                       ? words_sentence(stuck.text)
                       : phrase(_("%1$s; then %2$s."), stuck.text,
                                words_effect_clause(course, hole, *effect_child(hold, CHILD_THEN)).text);
    if (hold->tries > 0 && hold_ways(hold) < SPLIT_STICKS.falls) {
        phrase_append(&words, " ", giving_up(course, hole).text);
    }
    phrase_append(&words, " ", hold->relief ? _("The next to fall in frees you.") : "");
    return words;
}

static Phrase offer_words(const Course *course, int hole) {
    const Effect *offer = &course->obstacles[hole].effect;
    Phrase options = words_option_clause(course, hole, 0);
    for (int i = 1; i < offer->count; i++) {
        /* TRANSLATORS: the options of a choice: "pay 1 water, or go back 3 holes". */
        options = phrase(_("%1$s, or %2$s"), options.text, words_option_clause(course, hole, i).text);
    }
    return offer->by_table ? phrase(_("The table decides: %s."), options.text)
                           : phrase(_("Choose: %s."), options.text);
}

/* Whether each outcome moves the thrower by the throw's own steps, so many times over. */
static bool moves_by_the_throw(const Course *course, const Obstacle *obstacle, int times) {
    bool does = true;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        int steps = course_steps(course, faces);
        does &= effect_equal(effect_child(&obstacle->effect, faces),
                             &(Effect){steps ? DO_MOVE : DO_NOTHING, times * steps});
    }
    return does;
}

static Phrase outcome_words(const Course *course, int hole) {
    const Obstacle *obstacle = &course->obstacles[hole];
    if (moves_by_the_throw(course, obstacle, 1)) {
        return phrase("%s", _("Throw, and go forward that far."));
    }
    if (moves_by_the_throw(course, obstacle, 2)) {
        return phrase("%s", _("Throw, and go forward twice that far."));
    }
    if (moves_by_the_throw(course, obstacle, -1)) {
        return phrase("%s", _("Throw, and go back that far."));
    }
    Phrase words = phrase("%s", _("Throw the sticks."));
    unsigned told = 0;
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Effect outcome = *effect_child(&obstacle->effect, faces);
        unsigned alike = 0;
        for (int other = 0; other < SPIRAL_THROWS; other++) {
            alike |= effect_equal(&outcome, effect_child(&obstacle->effect, other)) ? 1U << other : 0;
        }
        if (outcome.kind != DO_NOTHING && !(told & alike)) {
            Phrase clause = phrase(_("%1$s: %2$s"), words_faces(alike).text,
                                   words_effect_clause(course, hole, outcome).text);
            phrase_append(&words, " ", words_sentence(clause.text).text);
        }
        told |= alike;
    }
    return words;
}

static Phrase effect_words(const Course *course, int hole) {
    Effect effect = course->obstacles[hole].effect;
    if (effect.kind == DO_HOLD) {
        return hold_words(course, hole);
    }
    if (effect.kind == DO_CHOOSE) {
        return offer_words(course, hole);
    }
    if (effect.kind == DO_THROW) {
        return outcome_words(course, hole);
    }
    return effect.kind == DO_NOTHING ? (Phrase){""}
                                     : words_sentence(words_effect_clause(course, hole, effect).text);
}

static Phrase obstacle_words(const Course *course, int hole, bool hidden) {
    const Obstacle *obstacle = &course->obstacles[hole];
    bool holds = obstacle->effect.kind == DO_HOLD;
    Phrase words = phrase("%s", obstacle->barrier && !holds ? _("Everyone stops here.") : "");
    phrase_append(&words, " ", effect_words(course, hole).text);
    /* The way out of a hold has told of its shelter. */
    bool safe = obstacle->shelter && !(holds && hold_ways(&obstacle->effect) < SPLIT_STICKS.falls);
    phrase_append(&words, " ", safe ? _("Safe to share.") : "");
    phrase_append(&words, " ", obstacle->once ? _("Works only once.") : "");
    phrase_append(&words, " ", hidden ? _("Hidden until found.") : "");
    return *words.text ? words : phrase("%s", _("Nothing happens to a piece here."));
}

Phrase words_obstacle(const Course *course, int hole) {
    return obstacle_words(course, hole, course->obstacles[hole].hidden);
}

Phrase words_found_obstacle(const Course *course, int hole) {
    return obstacle_words(course, hole, false);
}

Phrase words_option(const Track *track, int hole, int option) {
    const char *label = effect_child(&track->course.obstacles[hole].effect, option)->say;
    return label ? phrase("%s", words_of_track(label))
                 : words_capital(words_option_clause(&track->course, hole, option).text);
}
