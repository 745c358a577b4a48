/* The events of a race. */
#include "words/effect_words.h"
#include "words/game_voice.h"
#include "words/language.h"
#include "words/track_words.h"

/* An event with its names spelt out. */
typedef struct {
    const Cast *cast;
    const Event *event;
    const char *name;
    const char *other;
    const char *hole;
} Telling;

static Phrase site_name(const Telling *told, int site) {
    return phrase_isolate(words_site_name(told->cast->track, site).text);
}

static Phrase item_name(const Telling *told) {
    return phrase_isolate(words_item_name(told->cast->track, told->event->item).text);
}

static Phrase threw(const Telling *told) {
    Phrase faces = words_faces(1U << told->event->count);
    return told->event->due == DUE_HUNTER
               ? phrase(_("%1$s throws %2$s for the hunter."), told->name, faces.text)
               /* TRANSLATORS: "Amina throws two dark faces." */
               : phrase(_("%1$s throws %2$s."), told->name, faces.text);
}

static Phrase moved(const Telling *told) {
    if (told->event->camp == CAMP_HUNTER) {
        /* TRANSLATORS: "The hunter", or its name. */
        return phrase(_("%1$s prowls to hole %2$s."), told->name, told->hole);
    }
    return told->event->to == told->cast->rules->course.holes
               ? phrase(_("%s reaches the last hole!"), told->name)
               : phrase(_("%1$s moves to hole %2$s."), told->name, told->hole);
}

static Phrase killed(const Telling *told) {
    return told->event->camp == CAMP_HUNTER
               ? phrase(_("%1$s catches %2$s!"), told->name, told->other)
               : phrase(_("%1$s knocks %2$s out of the game!"), told->name, told->other);
}

static Phrase bumped(const Telling *told) {
    const Course *course = &told->cast->rules->course;
    int back = told->event->from;
    return back == HOLE_OUTSIDE ? phrase(_("%1$s sends %2$s back outside!"), told->name, told->other)
                                : phrase(_("%1$s knocks %2$s back to hole %3$s!"), told->name, told->other,
                                         course_hole_name(course, back).text);
}

static Phrase set_off(const Telling *told, int site) {
    /* TRANSLATORS: an obstacle's name, then the sentences that say what it does. */
    return phrase(_("%1$s: %2$s"), site_name(told, site).text, words_site(told->cast->track, site).text);
}

static Phrase struggled(const Telling *told) {
    int n = told->event->count;
    return phrase(ngettext("Good! %1$s needs %2$d more throw like that.",
                           "Good! %1$s needs %2$d more throws like that.", n),
                  told->name, n);
}

static Phrase stuck(const Telling *told) {
    int n = told->event->count;
    return n == 0 ? phrase(_("%s is still stuck."), told->name)
                  : phrase(ngettext("%1$s is still stuck, with %2$d try left.",
                                    "%1$s is still stuck, with %2$d tries left.", n),
                           told->name, n);
}

static Phrase delayed(const Telling *told) {
    int n = told->event->count;
    return phrase(ngettext("%1$s will miss %2$d turn.", "%1$s will miss %2$d turns.", n), told->name, n);
}

static Phrase missed(const Telling *told) {
    int n = told->event->count;
    return n == 0 ? phrase(_("%s misses this turn."), told->name)
                  : phrase(ngettext("%1$s misses this turn and %2$d more.",
                                    "%1$s misses this turn and %2$d more.", n),
                           told->name, n);
}

static Phrase carried(const Telling *told) {
    if (told->event->from == told->event->to) {
        return phrase(_("%1$s stays in hole %2$s."), told->name, told->hole);
    }
    return told->event->count >= 0 ? phrase(_("%1$s is carried on to hole %2$s."), told->name, told->hole)
                                   : phrase(_("%1$s is carried back to hole %2$s."), told->name, told->hole);
}

static Phrase restarted(const Telling *told) {
    return told->event->to == HOLE_OUTSIDE ? phrase(_("%s goes back outside."), told->name)
           : told->event->to == 1
               ? phrase(_("%s goes back to hole 1."), told->name)
               : phrase(_("%1$s starts again from the checkpoint in hole %2$s."), told->name, told->hole);
}

static Phrase rested(const Telling *told) {
    return told->event->count > 0 ? phrase(_("%1$s rests and draws %2$s."), told->name,
                                           words_items(told->cast->track, ITEM_WATER, told->event->count).text)
                                  : phrase(_("%s rests, and can carry no more water."), told->name);
}

static Phrase traded(const Telling *told) {
    const Event *event = told->event;
    Phrase items = words_items(told->cast->track, event->item, event->count);
    if (event->kind == EVENT_GAINED) {
        return event->count > 0 ? phrase(_("%1$s gains %2$s."), told->name, items.text)
                                : phrase(_("%s can carry no more."), told->name);
    }
    if (event->kind != EVENT_PAID) {
        return event->count > 0 ? phrase(_("%1$s loses %2$s."), told->name, items.text)
                                : phrase(_("%s has none to lose."), told->name);
    }
    return phrase(_("%1$s pays %2$s."), told->name, items.text);
}

static Phrase picked(const Telling *told) {
    const Event *event = told->event;
    const Course *course = &told->cast->rules->course;
    const Effect *choice =
        effect_parent(course_effect(course, event->cause.site), course_node(course, event->cause));
    Phrase option = phrase_isolate(words_option(told->cast->track, choice, event->count).text);
    return choice->by_table ? phrase(_("The verdict on %1$s: “%2$s”."), told->name, option.text)
                            : phrase(_("%1$s picks “%2$s”."), told->name, option.text);
}

static Phrase fizzled(const Telling *told) {
    if (told->event->why == REFUSAL_CANNOT_PAY) {
        return phrase(_("%s cannot pay, so nothing happens."), told->name);
    }
    return told->event->why == REFUSAL_NONE ? words_sentence(_("nothing happens"))
                                            : phrase("%s", words_refusal(GAME_SPIRAL, told->event->why));
}

static Phrase saved(const Telling *told) {
    return told->event->item == ITEM_CHARM ? phrase(_("A charm saves %s!"), told->name)
                                           : phrase(_("“%1$s” saves %2$s!"), item_name(told).text, told->name);
}

static Phrase quoted(const Telling *told) {
    const char *say = course_node(&told->cast->rules->course, told->event->cause)->say;
    return say ? phrase(_("“%s”"), phrase_isolate(words_of_track(say)).text) : (Phrase){""};
}

static Phrase drew(const Telling *told) {
    Phrase words = phrase(_("%s draws a card."), told->name);
    phrase_append(&words, " ", quoted(told).text);
    return words;
}

static Phrase duelled(const Telling *told) {
    int mine = told->event->from;
    int theirs = told->event->count;
    if (mine == theirs) {
        return phrase(_("The duel is a tie, %1$d to %2$d."), mine, theirs);
    }
    return phrase(_("%1$s wins the duel, %2$d to %3$d!"), mine > theirs ? told->name : told->other,
                  mine > theirs ? mine : theirs, mine > theirs ? theirs : mine);
}

static Phrase took(const Telling *told) {
    const Event *event = told->event;
    return event->from == 0
               ? phrase(_("%s has none to lose."), told->other)
               : phrase(_("%1$s gets %2$s from %3$s."), told->name,
                        words_items(told->cast->track, event->item, event->from).text, told->other);
}

/* The name of one that was made to be hidden is not given away. */
static Phrase switched(const Telling *told) {
    int hole = told->event->to;
    Phrase name = told->cast->rules->course.obstacles[hole].hidden ? phrase("%s", _("Something buried"))
                                                                   : site_name(told, hole);
    return phrase(told->event->count ? _("“%1$s” in hole %2$s is switched on.")
                                     : _("“%1$s” in hole %2$s is switched off."),
                  name.text, told->hole);
}

static Phrase lapped(const Telling *told) {
    const Track *track = told->cast->track;
    int n = told->event->count;
    return n == 0 ? phrase(_("%1$s needs %2$s to finish, and goes round again."), told->name,
                           words_cost(track, &track->course.needs).text)
                  : phrase(ngettext("%1$s goes round again, with %2$d lap to go.",
                                    "%1$s goes round again, with %2$d laps to go.", n),
                           told->name, n);
}

static Phrase woke(const Telling *told) {
    return told->cast->rules->course.goal == GOAL_HUNT ? phrase(_("%s wakes the hunter. Run!"), told->other)
                                                       : phrase(_("%s wakes up!"), told->name);
}

static Phrase won(const Telling *told) {
    return told->cast->rules->course.goal == GOAL_TOGETHER ? phrase("%s", _("Everyone wins!"))
                                                           : phrase(_("%s wins!"), told->name);
}

static Phrase tell(const Telling *told) {
    const char *name = told->name;
    switch (told->event->kind) {
    case EVENT_THREW: return threw(told);
    case EVENT_ENTERED: return phrase(_("%s enters the track."), name);
    case EVENT_MOVED: return moved(told);
    case EVENT_BARRED: return phrase(_("%2$s must stop in hole %1$s."), told->hole, name);
    case EVENT_CAUGHT:
    case EVENT_KILLED: return killed(told);
    case EVENT_BUMPED:
    case EVENT_DISPLACED: return bumped(told);
    case EVENT_MET: return set_off(told, told->event->to);
    case EVENT_RULE: return set_off(told, SITE_RULE + told->event->count);
    case EVENT_HELD: return phrase(_("%1$s is stuck in hole %2$s."), name, told->hole);
    case EVENT_STRUGGLED: return struggled(told);
    case EVENT_STUCK: return stuck(told);
    case EVENT_FREED: return phrase(_("%s breaks free!"), name);
    case EVENT_RELEASED: return phrase(_("%s has run out of tries."), name);
    case EVENT_DELAYED: return delayed(told);
    case EVENT_MISSED: return missed(told);
    case EVENT_CARRIED: return carried(told);
    case EVENT_SWAPPED: return phrase(_("%1$s swaps places with %2$s."), name, told->other);
    case EVENT_RESTARTED: return restarted(told);
    case EVENT_OUT: return phrase(_("%s is out of the game."), name);
    case EVENT_AGAIN: return phrase(_("%s throws again."), name);
    case EVENT_RESTED: return rested(told);
    case EVENT_GAINED:
    case EVENT_LOST:
    case EVENT_FADED:
    case EVENT_PAID: return traded(told);
    case EVENT_CHARMED: return saved(told);
    case EVENT_FOUND: return phrase(_("%s finds something under the sand!"), name);
    case EVENT_USED_UP: return phrase(_("Hole %s is bare from now on."), told->hole);
    case EVENT_PICKED: return picked(told);
    case EVENT_RELIEVED: return phrase(_("%1$s climbs out as %2$s falls in!"), name, told->other);
    case EVENT_FIZZLED: return fizzled(told);
    case EVENT_WOKE: return woke(told);
    case EVENT_SLEPT: return phrase(_("%s goes back to sleep."), name);
    case EVENT_SAID: return quoted(told);
    case EVENT_ROUND: return phrase(_("Round %d begins."), told->event->count);
    case EVENT_USED: return phrase(_("%1$s uses “%2$s”."), name, item_name(told).text);
    case EVENT_WORTH: return phrase(_("The throw is now worth %s."), words_steps(told->event->count).text);
    case EVENT_TESTED:
        return phrase("%s", told->event->count ? _("The condition is met.") : _("The condition is not met."));
    case EVENT_CHALLENGED: return phrase(_("%1$s challenges %2$s to a duel."), name, told->other);
    case EVENT_DUELLED: return duelled(told);
    case EVENT_TOOK: return took(told);
    case EVENT_DREW: return drew(told);
    case EVENT_SWITCHED: return switched(told);
    case EVENT_DROPPED: return phrase(_("%1$s leaves a trap in hole %2$s."), name, told->hole);
    case EVENT_TRAPPED: return phrase(_("%1$s steps on the trap that %2$s left!"), name, told->other);
    case EVENT_CHECKPOINT: return phrase(_("%1$s has a checkpoint in hole %2$s."), name, told->hole);
    case EVENT_LAPPED: return lapped(told);
    case EVENT_TRICK: return phrase(_("%s plays a trick."), name);
    case EVENT_TIME_UP: return phrase("%s", _("Time is up!"));
    case EVENT_DEFEATED: return phrase("%s", _("Everyone loses."));
    case EVENT_WON: return won(told);
    case EVENT_PASSED:
    case EVENT_SHUFFLED:
    case EVENT_RESIGNED:
    case EVENT_DRAWN: break;
    }
    return (Phrase){""};
}

static Phrase name_of(const Cast *cast, int camp) {
    return phrase_isolate(camp == CAMP_HUNTER ? words_site_name(cast->track, SITE_HUNTER).text
                          : camp >= 0         ? cast->names[camp]
                                              : "");
}

static Phrase spiral_event(const Cast *cast, const Event *event) {
    Phrase name = name_of(cast, event->camp);
    Phrase other = name_of(cast, event->other);
    HoleName hole = course_hole_name(&cast->rules->course, event->to);
    return tell(&(Telling){cast, event, name.text, other.text, hole.text});
}

const GameVoice SPIRAL_VOICE = {spiral_event,
                                N_("Make your choice before throwing again."),
                                N_("Four sticks show from 0 to 4 dark faces."),
                                N_("You can move only your own piece."),
                                N_("A piece needs three dark faces to enter."),
                                N_("The last hole must be reached exactly."),
                                N_("No move: a piece needs three dark faces to enter."),
                                N_("No move: the last hole must be reached exactly.")};
