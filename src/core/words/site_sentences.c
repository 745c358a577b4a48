/* The sentences round a tree of effects: what sets it off, and the terms of its obstacle, rule or thing. */
#include <stdlib.h>

#include "words/effect_words.h"
#include "words/language.h"
#include "words/sentences.h"

SiteKind site_kind(int site) {
    return site == SITE_GOAL    ? KIND_GOAL
           : site < SITE_RULE   ? KIND_OBSTACLE
           : site < SITE_THING  ? KIND_RULE
           : site < SITE_DECK   ? KIND_THING
           : site < SITE_HUNTER ? KIND_DECK
                                : KIND_HUNTER;
}

Phrase sentence_of_when(When when, bool of_rule, unsigned on) {
    switch (when) {
    case WHEN_LAND: return phrase("%s", _("when you [when:land here]"));
    case WHEN_PASS: return phrase("%s", _("when you [when:pass or land here]"));
    case WHEN_TURN:
        return phrase("%s",
                      of_rule ? _("when [when:your turn begins]") : _("when you [when:begin a turn here]"));
    case WHEN_ROUND: return phrase("%s", _("when [when:a new round begins]"));
    case WHEN_MEET: return phrase("%s", _("when you [when:land on another player]"));
    case WHEN_OVERTAKE: return phrase("%s", _("when you [when:overtake another player]"));
    case WHEN_THROW: break;
    }
    return on ? phrase(_("when you [when:throw] [on:%s]"), words_faces(on).text)
              : phrase("%s", _("when you [when:throw] [on?anything]"));
}

Phrase sentence_of_opening(const Track *track, int site) {
    const Course *course = &track->course;
    switch (site_kind(site)) {
    case KIND_OBSTACLE: return sentence_of_when(course->obstacles[site].when, false, 0);
    case KIND_RULE:
        return sentence_of_when(course->rules[site - SITE_RULE].when, true, course->rules[site - SITE_RULE].on);
    case KIND_THING: return phrase("%s", _("when you use one, before you throw"));
    case KIND_HUNTER: return phrase("%s", _("when it catches you"));
    case KIND_GOAL:
    case KIND_DECK: break;
    }
    return (Phrase){""};
}

bool *obstacle_trait(Obstacle *obstacle, Trait trait) {
    bool *const traits[TRAIT_COUNT] = {&obstacle->barrier, &obstacle->shelter, &obstacle->safe,
                                       &obstacle->once,    &obstacle->hidden,  &obstacle->off};
    return traits[trait];
}

const char *words_trait(Trait trait) {
    static const char *const TRAITS[TRAIT_COUNT] = {
        N_("Everyone stops here."), N_("Nobody is hit here."), N_("Other players cannot get at you here."),
        N_("Works only once."),     N_("Hidden until found."), N_("Off until it is switched on.")};
    return _(TRAITS[trait]);
}

static Term said(const char *marked, bool usual) {
    return (Term){phrase("%s", marked), usual};
}

Phrase words_every(int every) {
    return every ? phrase(ngettext("every %d round", "every %d rounds", every), every)
                 : phrase("%s", _("in every round"));
}

static int obstacle_terms(Obstacle obstacle, Term terms[MAX_TERMS]) {
    int count = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (*obstacle_trait(&obstacle, (Trait)trait)) {
            terms[count++] = (Term){phrase("[trait:%s]", words_trait((Trait)trait)),
                                    .hides = trait == TRAIT_HIDDEN || trait == TRAIT_OFF};
        }
    }
    if (obstacle.every) {
        terms[count++] = (Term){phrase(_("It is there only [every:%s]."), words_every(obstacle.every).text)};
    }
    return count;
}

static Term bonus_term(int steps) {
    int n = abs(steps);
    if (steps == 0) {
        return said(_("It [bonus:does not change] your throws."), true);
    }
    return (Term){phrase(steps > 0
                             ? ngettext("While you have one, your throws are [bonus:%d step longer].",
                                        "While you have one, your throws are [bonus:%d steps longer].", n)
                             : ngettext("While you have one, your throws are [bonus:%d step shorter].",
                                        "While you have one, your throws are [bonus:%d steps shorter].", n),
                         n)};
}

static int thing_terms(const Thing *thing, Term terms[MAX_TERMS]) {
    terms[0] = (Term){phrase(_("Everyone starts with [start:%d]."), thing->start), thing->start == 0};
    terms[1] = (Term){phrase(_("You can carry up to [most:%d]."), thing->most), thing->most == MAX_AMOUNT};
    terms[2] = bonus_term(thing->steps);
    terms[3] =
        said(thing->fades ? _("You [fades:lose one at each throw].") : _("It [fades:does not wear off]."),
             !thing->fades);
    terms[4] =
        said(thing->shield ? _("One is spent to [shield:protect you] from being hit, stopped or sent back.")
                           : _("It [shield:does not protect you]."),
             !thing->shield);
    return 5;
}

static int hunter_terms(const Course *course, Term terms[MAX_TERMS]) {
    int grace = course->hunter.grace;
    terms[0] = said(course->hunter.from_end ? _("The hunter walks [from:up from the last hole].")
                                            : _("The hunter walks [from:down from the start]."),
                    false);
    if (course->goal != GOAL_HUNT) {
        terms[1] = said(_("It moves only when a rule makes it prowl."), false);
        return 2;
    }
    terms[1] = (Term){phrase(_("It takes [steps:%s] steps for 0 to 4 dark faces."),
                             words_step_list(course_hunter_sticks(course)).text)};
    terms[2] = (Term){phrase(ngettext("Whoever wakes it waits [grace:%d turn].",
                                      "Whoever wakes it waits [grace:%d turns].", grace),
                             grace),
                      grace == 0};
    return 3;
}

Phrase sentence_of_goal(const Track *track, Goal goal) {
    switch (goal) {
    case GOAL_SURVIVE: return phrase("%s", _("[goal:The last player left] wins."));
    case GOAL_ARRIVE: return phrase("%s", _("[goal:The first piece in the last hole] wins."));
    case GOAL_HUNT:
        return phrase("%s", _("The first piece home wins, and [goal:wakes a hunter] to chase the rest."));
    case GOAL_TOGETHER:
        return phrase("%s", _("[goal:Everyone wins together] once all are home. If one is out, all lose."));
    case GOAL_MOST: break;
    }
    return phrase(_("Collect [prize:%s]: when a piece gets home, [goal:whoever has most] wins."),
                  marked_quote(words_item_name(track, track->course.prize).text).text);
}

const char *sentence_of_finish(Finish finish) {
    return finish == FINISH_EXACT    ? _("The last hole [finish:must be reached exactly].")
           : finish == FINISH_BOUNCE ? _("A throw that would overrun the last hole [finish:bounces back].")
                                     : _("A throw that would overrun the last hole [finish:ends in it].");
}

static Term rounds_term(const Course *course) {
    int n = course->rounds;
    if (n == 0) {
        return said(_("There is [rounds:no time limit]."), true);
    }
    Phrase rounds = phrase(ngettext("[rounds:%d round]", "[rounds:%d rounds]", n), n);
    return (Term){course->goal == GOAL_TOGETHER
                      ? phrase(_("After %s, time is up and everyone loses."), rounds.text)
                      : phrase(_("After %s, time is up and whoever is winning has won."), rounds.text)};
}

static int goal_terms(const Track *track, Term terms[MAX_TERMS]) {
    const Course *course = &track->course;
    int laps = course->extra_laps + 1;
    terms[0] = (Term){sentence_of_goal(track, course->goal)};
    terms[1] = (Term){phrase(ngettext("The race is [laps:%d lap].", "The race is [laps:%d laps].", laps), laps),
                      laps == 1};
    terms[2] = cost_is_free(&course->needs)
                   ? said(_("You need [needs:nothing] to finish."), true)
                   : (Term){phrase(_("You need [needs:%s] to finish, or else you go round again."),
                                   marked_cost(track, &course->needs).text)};
    terms[3] = rounds_term(course);
    terms[4] = said(sentence_of_finish(course->finish), course->finish == FINISH_REACH);
    return 5;
}

int site_terms(const Track *track, int site, Term terms[MAX_TERMS]) {
    const Course *course = &track->course;
    switch (site_kind(site)) {
    case KIND_GOAL: return goal_terms(track, terms);
    case KIND_OBSTACLE: return obstacle_terms(course->obstacles[site], terms);
    case KIND_THING: return thing_terms(&course->things[site - SITE_THING], terms);
    case KIND_HUNTER: return hunter_terms(course, terms);
    case KIND_DECK: return 0;
    case KIND_RULE: break;
    }
    int every = course->rules[site - SITE_RULE].every;
    terms[0] = (Term){phrase(_("This happens [every:%s]."), words_every(every).text), every == 0};
    return 1;
}
