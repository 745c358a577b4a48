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

static Phrase threw(const Telling *told) {
    Phrase faces = words_faces(1U << told->event->count);
    return told->event->due == DUE_HUNTER
               ? phrase(_("%1$s throws %2$s for the hunter."), told->name, faces.text)
               /* TRANSLATORS: "Amina throws two dark faces." */
               : phrase(_("%1$s throws %2$s."), told->name, faces.text);
}

static Phrase moved(const Telling *told) {
    if (told->event->camp == CAMP_HUNTER) {
        return phrase(_("The hunter prowls to hole %s."), told->hole);
    }
    return told->event->to == told->cast->rules->course.holes
               ? phrase(_("%s reaches the last hole!"), told->name)
               : phrase(_("%1$s moves to hole %2$s."), told->name, told->hole);
}

static Phrase killed(const Telling *told) {
    return told->event->camp == CAMP_HUNTER
               ? phrase(_("The hunter catches %s!"), told->other)
               : phrase(_("%1$s knocks %2$s out of the game!"), told->name, told->other);
}

static Phrase bumped(const Telling *told) {
    const Course *course = &told->cast->rules->course;
    int back = told->event->from;
    return back == HOLE_OUTSIDE ? phrase(_("%1$s sends %2$s back outside!"), told->name, told->other)
                                : phrase(_("%1$s knocks %2$s back to hole %3$s!"), told->name, told->other,
                                         course_hole_name(course, back).text);
}

static Phrase met(const Telling *told) {
    const Cast *cast = told->cast;
    Phrase name = phrase_isolate(words_obstacle_name(cast->track, told->event->to));
    /* TRANSLATORS: an obstacle's name, then the sentences that say what it does. */
    return phrase(_("%1$s: %2$s"), name.text, words_site(cast->track, told->event->to).text);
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
                                           : phrase(_("%s goes back to hole 1."), told->name);
}

static Phrase rested(const Telling *told) {
    return told->event->count > 0 ? phrase(_("%s rests and draws 1 water."), told->name)
                                  : phrase(_("%s rests, and can carry no more water."), told->name);
}

static Phrase traded(const Telling *told) {
    const Event *event = told->event;
    Phrase items = words_items(told->cast->track, event->item, event->count);
    if (event->kind == EVENT_GAINED) {
        return event->count > 0 ? phrase(_("%1$s gains %2$s."), told->name, items.text)
                                : phrase(_("%s can carry no more."), told->name);
    }
    if (event->kind == EVENT_LOST) {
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

static Phrase tell(const Telling *told) {
    const char *name = told->name;
    switch (told->event->kind) {
    case EVENT_THREW: return threw(told);
    case EVENT_ENTERED: return phrase(_("%s enters the track."), name);
    case EVENT_MOVED: return moved(told);
    case EVENT_BARRED: return phrase(_("The barrier in hole %1$s stops %2$s."), told->hole, name);
    case EVENT_KILLED: return killed(told);
    case EVENT_BUMPED:
    case EVENT_DISPLACED: return bumped(told);
    case EVENT_MET: return met(told);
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
    case EVENT_PAID: return traded(told);
    case EVENT_CHARMED: return phrase(_("A charm saves %s!"), name);
    case EVENT_FOUND: return phrase(_("%s finds something under the sand!"), name);
    case EVENT_USED_UP: return phrase(_("Hole %s is bare from now on."), told->hole);
    case EVENT_PICKED: return picked(told);
    case EVENT_RELIEVED: return phrase(_("%1$s climbs out as %2$s falls in!"), name, told->other);
    case EVENT_FIZZLED: return fizzled(told);
    case EVENT_WOKE: return phrase(_("%s wakes the hunter. Run!"), told->other);
    case EVENT_WON: return phrase(_("%s wins!"), name);
    case EVENT_PASSED:
    case EVENT_SHUFFLED:
    case EVENT_RESIGNED:
    default: break;
    }
    return (Phrase){""};
}

static Phrase name_of(const Cast *cast, int camp) {
    return phrase_isolate(camp >= 0 && camp < MAX_RACERS ? cast->names[camp] : "");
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
