#include "words/game_words.h"

#include <math.h>

#include "words/language.h"
#include "words/track_words.h"

const char *words_side(Side side) {
    return side == SIDE_PEBBLES ? _("Pebbles") : _("Twigs");
}

const char *words_throw(GameKind kind, int faces) {
    static const char *const NAMES[][MAX_STICKS + 1] = {
        /* TRANSLATORS: the Arabic names of the throws. Keep them as they are in Latin script. */
        [GAME_ROWS] = {N_("sitta"), N_("ḥānes"), N_("ʿūd"), N_("sīg"), N_("arbaʿa"), N_("tlāta"), N_("sitta")},
        /* TRANSLATORS: a throw, named by the faces that the four sticks show. */
        [GAME_SPIRAL] = {N_("four light"), N_("one dark"), N_("two dark"), N_("three dark"), N_("four dark")}};
    return _(NAMES[kind][faces]);
}

Phrase words_hole(GameKind kind, int hole) {
    return kind == GAME_ROWS ? phrase("%c%d", 'a' + hole % ROW_STRIDE, hole / ROW_STRIDE + 1)
                             : phrase("%d", hole);
}

const char *words_refusal(GameKind kind, Refusal refusal) {
    bool rows = kind == GAME_ROWS;
    switch (refusal) {
    case REFUSAL_NONE: break;
    case REFUSAL_GAME_OVER: return _("The game is over.");
    case REFUSAL_THROW_DUE: return _("Throw the sticks first.");
    case REFUSAL_CHOICE_DUE:
        return rows ? _("Move a piece before throwing again.") : _("Choose a rival to remove first.");
    case REFUSAL_NO_SUCH_THROW:
        return rows ? _("Six sticks show from 0 to 6 white faces.")
                    : _("Four sticks show from 0 to 4 dark faces.");
    case REFUSAL_OTHER_GAME:
        return rows ? _("Rivals are removed only in the spiral game.")
                    : _("In the spiral game the throw moves the piece by itself.");
    case REFUSAL_NO_PIECE: return _("There is no piece in that hole.");
    case REFUSAL_ENEMY_PIECE: return _("That piece belongs to the other side.");
    case REFUSAL_NO_STEPS: return _("This throw is worth no steps.");
    case REFUSAL_NOT_FOREMOST: return _("Only the piece at the front of the queue may enter.");
    case REFUSAL_NEEDS_ENTRY:
        return rows ? _("A piece needs a sīg or a sitta to enter.")
                    : _("A piece needs three dark faces to enter.");
    case REFUSAL_OWN_PIECE: return _("A piece may not land on one of its own side.");
    case REFUSAL_OVERRUN:
        return rows ? _("That piece would run past the end of the path.")
                    : _("The last hole must be reached exactly.");
    case REFUSAL_WRONG_HOLE: return _("This throw does not take that piece to that hole.");
    case REFUSAL_NEEDS_CAPTURE: return _("It takes four light faces to remove a rival.");
    case REFUSAL_NO_RIVAL: return _("No rival has reached the last hole yet.");
    case REFUSAL_NOT_A_RIVAL: return _("Only a rival in the last hole can be removed.");
    case REFUSAL_OTHER_CHOICE: return _("Another kind of choice is due.");
    case REFUSAL_NO_SUCH_OPTION: return _("There is no such option.");
    case REFUSAL_CANNOT_PAY: return _("You do not carry enough to pay for that.");
    case REFUSAL_NOT_A_TARGET: return _("Choose another player’s piece that is still racing.");
    case REFUSAL_NOBODY: return _("There is nobody for it to happen to.");
    }
    return "";
}

static const char *why_passed(GameKind kind, Refusal why) {
    bool rows = kind == GAME_ROWS;
    switch (why) {
    case REFUSAL_NO_STEPS: return _("No move: this throw is worth no steps.");
    case REFUSAL_NEEDS_ENTRY:
        return rows ? _("No move: a piece needs a sīg or a sitta to enter.")
                    : _("No move: a piece needs three dark faces to enter.");
    case REFUSAL_OWN_PIECE: return _("No move: a piece may not land on one of its own side.");
    case REFUSAL_OVERRUN:
        return rows ? _("No move: a piece may not run past the end of the path.")
                    : _("No move: the last hole must be reached exactly.");
    default: return words_refusal(kind, why);
    }
}

static Phrase rows_throw(const char *name, int faces) {
    switch (faces) {
    case 1: return phrase(_("%s throws one white face: ḥānes!"), name);
    case 2: return phrase(_("%s throws an ʿūd: two steps."), name);
    case 3: return phrase(_("%s throws a sīg!"), name);
    case 4: return phrase(_("%s throws an arbaʿa: four steps."), name);
    case 5: return phrase(_("%s throws a tlāta."), name);
    default: return phrase(_("%s throws a sitta!"), name);
    }
}

static Phrase spiral_faces(const char *name, int faces) {
    switch (faces) {
    case 0: return phrase(_("%s throws four light faces."), name);
    case 1: return phrase(_("%s throws one dark face."), name);
    case 2: return phrase(_("%s throws two dark faces."), name);
    case 3: return phrase(_("%s throws three dark faces."), name);
    default: return phrase(_("%s throws four dark faces."), name);
    }
}

static Phrase rows_event(const Cast *cast, const Event *event, const char *name) {
    Phrase from = words_hole(GAME_ROWS, event->from);
    Phrase to = words_hole(GAME_ROWS, event->to);
    switch (event->kind) {
    case EVENT_THREW: return rows_throw(name, event->count);
    /* TRANSLATORS: a player, and a hole such as h2. */
    case EVENT_ENTERED: return phrase(_("%1$s enters a piece on %2$s."), name, to.text);
    /* TRANSLATORS: "Amina moves h2 to f2." */
    case EVENT_MOVED: return phrase(_("%1$s moves %2$s to %3$s."), name, from.text, to.text);
    case EVENT_KILLED:
        return event->other == SIDE_PEBBLES ? phrase(_("%1$s kills the pebble on %2$s!"), name, to.text)
                                            : phrase(_("%1$s kills the twig on %2$s!"), name, to.text);
    case EVENT_AGAIN: return phrase(_("The sīg earns %s another throw."), name);
    case EVENT_WON:
        return cast->rules->seats == SIDES
                   ? phrase(_("%s wins!"), name)
                   : phrase("%s", event->camp == SIDE_PEBBLES ? _("The pebbles win!") : _("The twigs win!"));
    default: return (Phrase){""};
    }
}

static Phrase meeting(const Cast *cast, int hole) {
    Phrase name = phrase_isolate(words_obstacle_name(cast->track, hole));
    /* TRANSLATORS: an obstacle's name, then the sentences that say what it does. */
    return phrase(_("%1$s: %2$s"), name.text, words_obstacle(&cast->rules->course, hole).text);
}

static Phrase hindrance(const Event *event, const char *name) {
    int n = event->count;
    switch (event->kind) {
    case EVENT_BARRED: return phrase(_("The barrier in hole %1$d stops %2$s."), event->to, name);
    case EVENT_HELD: return phrase(_("%1$s is stuck in hole %2$d."), name, event->to);
    case EVENT_STRUGGLED:
        return phrase(ngettext("Good! %1$s needs %2$d more throw like that.",
                               "Good! %1$s needs %2$d more throws like that.", n),
                      name, n);
    case EVENT_STUCK:
        return n == 0 ? phrase(_("%s is still stuck."), name)
                      : phrase(ngettext("%1$s is still stuck, with %2$d try left.",
                                        "%1$s is still stuck, with %2$d tries left.", n),
                               name, n);
    case EVENT_FREED: return phrase(_("%s breaks free!"), name);
    case EVENT_RELEASED: return phrase(_("%s has run out of tries."), name);
    case EVENT_DELAYED:
        return phrase(ngettext("%1$s will miss %2$d turn.", "%1$s will miss %2$d turns.", n), name, n);
    case EVENT_MISSED:
        return n == 0 ? phrase(_("%s misses this turn."), name)
                      : phrase(ngettext("%1$s misses this turn and %2$d more.",
                                        "%1$s misses this turn and %2$d more.", n),
                               name, n);
    default: return (Phrase){""};
    }
}

static Phrase spiral_event(const Cast *cast, const Event *event, const char *name) {
    Phrase other = phrase_isolate(cast->names[event->other]);
    int to = event->to;
    switch (event->kind) {
    case EVENT_THREW: return spiral_faces(name, event->count);
    case EVENT_ENTERED: return phrase(_("%s enters at the top of the mound."), name);
    case EVENT_MOVED:
        return to == cast->rules->course.holes ? phrase(_("%s reaches the last hole!"), name)
                                               : phrase(_("%1$s moves to hole %2$d."), name, to);
    case EVENT_KILLED: return phrase(_("%1$s knocks %2$s out of the game!"), name, other.text);
    case EVENT_BUMPED: return phrase(_("%1$s sends %2$s back outside!"), name, other.text);
    case EVENT_MET: return meeting(cast, to);
    case EVENT_CARRIED:
        return to > event->from ? phrase(_("%1$s is carried on to hole %2$d."), name, to)
                                : phrase(_("%1$s is carried back to hole %2$d."), name, to);
    case EVENT_SWAPPED: return phrase(_("%1$s swaps places with %2$s."), name, other.text);
    case EVENT_RESTARTED: return phrase(_("%s goes back outside."), name);
    case EVENT_OUT: return phrase(_("%s is out of the game."), name);
    case EVENT_AGAIN: return phrase(_("%s throws again."), name);
    case EVENT_WON: return phrase(_("%s wins!"), phrase_isolate(cast->names[event->camp]).text);
    default: return hindrance(event, name);
    }
}

Phrase words_event(const Cast *cast, const Event *event) {
    GameKind kind = cast->rules->kind;
    if (event->kind == EVENT_PASSED) {
        return phrase("%s", why_passed(kind, event->why));
    }
    if (event->kind == EVENT_DRAWN) {
        return phrase("%s", _("The game is drawn."));
    }
    Phrase name = phrase_isolate(cast->names[event->seat]);
    return kind == GAME_ROWS ? rows_event(cast, event, name.text) : spiral_event(cast, event, name.text);
}

Phrase words_decimal(double number) {
    long tenths = lround(10 * number);
    /* TRANSLATORS: a number to one decimal place: the whole part and the tenths. */
    return phrase(_("%1$ld.%2$ld"), tenths / 10, tenths % 10);
}
