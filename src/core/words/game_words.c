#include "words/game_words.h"

#include <math.h>

#include "words/game_voice.h"
#include "words/language.h"

const char *words_side(Side side) {
    return side == SIDE_PEBBLES ? _("Pebbles") : _("Twigs");
}

const char *words_throw_name(ThrowName name) {
    static const char *const NAMES[] = {
        /* TRANSLATORS: the Arabic names of the throws. Keep them as they are in Latin script. */
        [THROW_SITTA] = N_("sitta"),
        N_("ḥānes"),
        N_("ʿūd"),
        N_("sīg"),
        N_("arbaʿa"),
        N_("tlāta"),
        /* TRANSLATORS: a throw, named by the faces that the four sticks show. */
        [THROW_FOUR_LIGHT] = N_("four light"),
        N_("one dark"),
        N_("two dark"),
        N_("three dark"),
        N_("four dark"),
        /* TRANSLATORS: a throw, named by the white faces that the sticks show. */
        [THROW_NO_WHITE] = N_("no white"),
        N_("one white"),
        N_("two white"),
        N_("three white"),
        N_("four white"),
        N_("five white"),
        N_("six white"),
        N_("seven white"),
        N_("eight white")};
    return _(NAMES[name]);
}

const char *words_throw(GameKind kind, int faces) {
    return words_throw_name(game_usual_sticks(kind)->throws[faces].name);
}

static const GameVoice *voice_of(GameKind kind) {
    switch (kind) {
    case GAME_ROWS: return &ROWS_VOICE;
    case GAME_SPIRAL: break;
    }
    return &SPIRAL_VOICE;
}

const char *words_refusal(GameKind kind, Refusal refusal) {
    const GameVoice *voice = voice_of(kind);
    switch (refusal) {
    case REFUSAL_NONE: break;
    case REFUSAL_GAME_OVER: return _("The game is over.");
    case REFUSAL_THROW_DUE: return _("Throw the sticks first.");
    case REFUSAL_CHOICE_DUE: return _(voice->choice_due);
    case REFUSAL_NO_SUCH_THROW: return _(voice->no_such_throw);
    case REFUSAL_OTHER_GAME: return _("That can be done only in the other game.");
    case REFUSAL_NO_PIECE: return _("There is no piece in that hole.");
    case REFUSAL_ENEMY_PIECE: return _(voice->not_your_piece);
    case REFUSAL_NO_STEPS: return _("This throw is worth no steps.");
    case REFUSAL_NOT_FOREMOST: return _("Only the piece at the front of the queue may enter.");
    case REFUSAL_NEEDS_ENTRY: return _(voice->needs_entry);
    case REFUSAL_OWN_PIECE: return _("A piece may not land on one of its own side.");
    case REFUSAL_OVERRUN: return _(voice->overrun);
    case REFUSAL_WRONG_HOLE: return _("This throw does not take that piece to that hole.");
    case REFUSAL_NEEDS_ONE: return _("A waiting piece needs a 1 to enter.");
    case REFUSAL_MUST_ENTER: return _("A 1 must enter a waiting piece while it can.");
    case REFUSAL_FRIEND_IN_WAY: return _("A piece may not pass one of its own side.");
    case REFUSAL_ENEMY_IN_WAY: return _("A piece may not pass an enemy.");
    case REFUSAL_HELD_BACK: return _("A piece in the far row stays there until all its side has come.");
    case REFUSAL_SAFE_PIECE: return _("A piece that has reached its far row is safe.");
    case REFUSAL_WAITING_FRIEND: return _("A piece may not land on a friend that is still waiting.");
    case REFUSAL_NO_SPLIT: return _("Only a stack can be split, and only by a 1.");
    case REFUSAL_NEEDS_CAPTURE: return _("It takes four light faces to remove a rival.");
    case REFUSAL_NO_RIVAL: return _("No rival has reached the last hole yet.");
    case REFUSAL_NOT_A_RIVAL: return _("Only a rival in the last hole can be removed.");
    case REFUSAL_OTHER_CHOICE: return _("Another kind of choice is due.");
    case REFUSAL_NO_SUCH_OPTION: return _("There is no such option.");
    case REFUSAL_CANNOT_PAY: return _("You do not carry enough to pay for that.");
    case REFUSAL_NOT_A_TARGET: return _("Choose another player’s piece that is still racing.");
    case REFUSAL_CANNOT_USE:
        return _("A thing that you carry can be used once a turn, on the track, before you throw.");
    case REFUSAL_NO_SUCH_CARD: return _("That card is not among those left in the deck.");
    case REFUSAL_NOBODY: return _("There is nobody for it to happen to.");
    }
    return "";
}

Phrase words_refused_action(const Rules *rules, Refusal refusal) {
    int sticks = game_plain_sticks(rules)->count;
    if (refusal == REFUSAL_NO_SUCH_THROW && rules->kind == GAME_ROWS && sticks != ROWS_STICKS) {
        return phrase(_("This game’s sticks show from 0 to %d white faces."), sticks);
    }
    return phrase("%s", words_refusal(rules->kind, refusal));
}

static const char *why_passed(GameKind kind, Refusal why) {
    if (why == REFUSAL_NEEDS_ENTRY || why == REFUSAL_OVERRUN) {
        return _(why == REFUSAL_OVERRUN ? voice_of(kind)->passed_for_overrun
                                        : voice_of(kind)->passed_for_entry);
    }
    if (why == REFUSAL_OWN_PIECE) {
        return _("No move: a piece may not land on one of its own side.");
    }
    return why == REFUSAL_NO_STEPS ? _("No move: this throw is worth no steps.") : words_refusal(kind, why);
}

Phrase words_event(const Cast *cast, const Event *event) {
    if (event->kind == EVENT_PASSED) {
        return phrase("%s", why_passed(cast->rules->kind, event->why));
    }
    if (event->kind == EVENT_DRAWN) {
        return phrase("%s", event->count ? _("The players agree to a draw.") : _("The game is drawn."));
    }
    return voice_of(cast->rules->kind)->event(cast, event);
}

const char *words_game(GameKind kind) {
    static const char *const NAMES[GAME_KIND_COUNT] = {[GAME_ROWS] = N_("Rows"), [GAME_SPIRAL] = N_("Spiral")};
    return _(NAMES[kind]);
}

Phrase words_steps(int steps) {
    return phrase(ngettext("%d step", "%d steps", (unsigned long)steps), steps);
}

Phrase words_throw_worth(Throw throw) {
    int steps = throw.steps;
    if (steps == 0) {
        return phrase("%s", throw.enters ? _("enters") : throw.rests ? _("+1 water") : _("no move"));
    }
    return throw.enters ? phrase(ngettext("%d step or enter", "%d steps or enter", (unsigned long)steps), steps)
                        : words_steps(steps);
}

Phrase words_decimal(double number) {
    long tenths = lround(10 * number);
    /* TRANSLATORS: a number to one decimal place: the whole part and the tenths. */
    return phrase(_("%1$ld.%2$ld"), tenths / 10, tenths % 10);
}
