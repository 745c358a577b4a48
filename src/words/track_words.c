#include "words/track_words.h"

#include <string.h>

#include "words/language.h"

const char *words_of_track(const char *text) {
    /* gettext keeps a message that has a context under the two joined by this character. */
    Phrase key = phrase("track\004%s", text);
    const char *found = gettext(key.text);
    return found == key.text ? text : found;
}

const char *words_track_name(const Track *track) {
    return *track->name ? words_of_track(track->name) : _("Untitled track");
}

const char *words_look(Look look) {
    static const char *const NAMES[LOOK_COUNT] = {
        /* TRANSLATORS: an obstacle's picture is chosen to suit what it does. */
        [LOOK_SUITED] = N_("Automatic"),
        [LOOK_TWIGS] = N_("Twigs"),
        [LOOK_THORNS] = N_("Thorns"),
        [LOOK_ROCK] = N_("Rock"),
        /* TRANSLATORS: a water well. */
        [LOOK_WELL] = N_("Well"),
        [LOOK_SCORPION] = N_("Scorpion"),
        [LOOK_QUICKSAND] = N_("Quicksand"),
        [LOOK_TENT] = N_("Tent"),
        [LOOK_WIND] = N_("Wind"),
        /* TRANSLATORS: the tree. */
        [LOOK_PALM] = N_("Palm"),
        [LOOK_SNAKE] = N_("Snake"),
        [LOOK_MIRAGE] = N_("Mirage"),
        [LOOK_CAMEL] = N_("Camel"),
        [LOOK_BURROW] = N_("Burrow"),
        [LOOK_FIRE] = N_("Campfire"),
        [LOOK_KEY] = N_("Key"),
        [LOOK_DOOR] = N_("Door"),
        [LOOK_CHARM] = N_("Charm"),
        /* TRANSLATORS: of water. */
        [LOOK_SPRING] = N_("Spring"),
        [LOOK_TOLL] = N_("Toll"),
        [LOOK_SIGNPOST] = N_("Signpost"),
        [LOOK_JAR] = N_("Jar"),
        [LOOK_SANDSTORM] = N_("Sandstorm"),
        [LOOK_SNARE] = N_("Snare"),
        [LOOK_CARPET] = N_("Flying carpet"),
        [LOOK_SLING] = N_("Slingshot"),
        [LOOK_MASK] = N_("Mask"),
        [LOOK_OSTRICH] = N_("Ostrich"),
        [LOOK_BEETLE] = N_("Beetle"),
        [LOOK_BRIDGE] = N_("Bridge"),
        [LOOK_PIT] = N_("Pit"),
        [LOOK_SHAFT] = N_("Deep well"),
        [LOOK_CAKE] = N_("Cake"),
        [LOOK_TEAPOT] = N_("Teapot"),
        [LOOK_DRUM] = N_("Drum"),
        [LOOK_STAR] = N_("Star")};
    return _(NAMES[look]);
}

const char *words_obstacle_name(const Track *track, int hole) {
    const char *name = track->dressings[hole].name;
    return *name ? words_of_track(name) : words_look(track_look(track, hole));
}

Phrase words_good_throws(const Hold *hold) {
    static const char *const ALONE[] = {N_("four light faces"), N_("one dark face"), N_("two dark faces"),
                                        N_("three dark faces"), N_("four dark faces")};
    static const char *const NUMBERS[] = {
        /* TRANSLATORS: zero to four count the faces in "%1$s or %2$s dark faces". */
        N_("zero"), N_("one"), N_("two"), N_("three"), N_("four")};
    const char *good[SPIRAL_STICKS + 1];
    int count = 0;
    int last = 0;
    for (int faces = 0; faces <= SPIRAL_STICKS; faces++) {
        if (hold_is_good(hold, faces)) {
            good[count++] = _(NUMBERS[faces]);
            last = faces;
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

/* A move that the end of the track cuts short is told as the distance really covered. */
static Effect as_felt(const Course *course, int hole, Effect effect) {
    if (effect.kind == DO_MOVE) {
        effect.amount = course_carry(course, hole, effect) - hole;
    }
    return effect;
}

static Phrase on_landing(Effect effect) {
    int n = effect.amount;
    switch (effect.kind) {
    case DO_SKIP: return phrase(ngettext("Miss %d turn.", "Miss %d turns.", n), n);
    case DO_MOVE:
        return n > 0 ? phrase(ngettext("Go forward %d hole.", "Go forward %d holes.", n), n)
                     : phrase(ngettext("Go back %d hole.", "Go back %d holes.", -n), -n);
    case DO_GOTO: return phrase(_("Go to hole %d."), n);
    case DO_SWAP: return phrase("%s", _("Swap places with the furthest piece ahead that is still racing."));
    case DO_AGAIN: return phrase("%s", _("Throw again."));
    case DO_RESTART: return phrase("%s", _("Go back outside and start again."));
    case DO_OUT: return phrase("%s", _("You are out of the game."));
    default: return (Phrase){""};
    }
}

static Phrase on_breaking_free(Effect effect) {
    int n = effect.amount;
    switch (effect.kind) {
    case DO_SKIP:
        return phrase(ngettext("If you break free, miss %d turn.", "If you break free, miss %d turns.", n), n);
    case DO_MOVE:
        return n > 0 ? phrase(ngettext("If you break free, go forward %d hole.",
                                       "If you break free, go forward %d holes.", n),
                              n)
                     : phrase(ngettext("If you break free, go back %d hole.",
                                       "If you break free, go back %d holes.", -n),
                              -n);
    case DO_GOTO: return phrase(_("If you break free, go to hole %d."), n);
    case DO_SWAP:
        return phrase("%s",
                      _("If you break free, swap places with the furthest piece ahead that is still racing."));
    case DO_AGAIN: return phrase("%s", _("If you break free, throw again."));
    case DO_RESTART: return phrase("%s", _("If you break free, go back outside and start again."));
    case DO_OUT: return phrase("%s", _("If you break free, you are out of the game."));
    default: return (Phrase){""};
    }
}

static Phrase on_being_let_go(Effect effect) {
    int n = effect.amount;
    switch (effect.kind) {
    case DO_SKIP:
        /* TRANSLATORS: each "In that case" follows "After 3 failed throws you are let go." */
        return phrase(ngettext("In that case, miss %d turn.", "In that case, miss %d turns.", n), n);
    case DO_MOVE:
        return n > 0 ? phrase(ngettext("In that case, go forward %d hole.",
                                       "In that case, go forward %d holes.", n),
                              n)
                     : phrase(ngettext("In that case, go back %d hole.", "In that case, go back %d holes.", -n),
                              -n);
    case DO_GOTO: return phrase(_("In that case, go to hole %d."), n);
    case DO_SWAP:
        return phrase("%s", _("In that case, swap places with the furthest piece ahead that is still racing."));
    case DO_AGAIN: return phrase("%s", _("In that case, throw again."));
    case DO_RESTART: return phrase("%s", _("In that case, go back outside and start again."));
    default: return (Phrase){""};
    }
}

static Phrase way_out(const Hold *hold) {
    int times = hold->times;
    int ways = hold_ways(hold);
    int falls = sticks_falls(GAME_SPIRAL);
    if (ways == falls) {
        return phrase(ngettext("Stuck for %d throw, whatever it shows.",
                               "Stuck for %d throws, whatever they show.", times),
                      times);
    }
    for (; ways > 0 && ways % 2 == 0; ways /= 2) {
        falls /= 2;
    }
    Phrase good = words_good_throws(hold);
    if (times <= 1) {
        /* TRANSLATORS: "Stuck until you throw two dark faces: 3 in 8 each turn." The numbers are the odds. */
        return phrase(_("Stuck until you throw %1$s: %2$d in %3$d each turn."), good.text, ways, falls);
    }
    /* TRANSLATORS: the count has the last number, so that a form for two may leave it out. */
    return phrase(ngettext("Stuck until you have thrown %1$s %4$d time: %2$d in %3$d each turn.",
                           "Stuck until you have thrown %1$s %4$d times: %2$d in %3$d each turn.", times),
                  good.text, ways, falls, times);
}

static Phrase giving_up(int tries, Effect penalty) {
    if (penalty.kind == DO_OUT) {
        return phrase(ngettext("After %d failed throw you are out of the game.",
                               "After %d failed throws you are out of the game.", tries),
                      tries);
    }
    Phrase words = phrase(
        ngettext("After %d failed throw you are let go.", "After %d failed throws you are let go.", tries),
        tries);
    phrase_append(&words, " ", on_being_let_go(penalty).text);
    return words;
}

static Phrase hold_words(const Course *course, int hole) {
    const Hold *hold = &course->obstacles[hole].hold;
    Phrase words = way_out(hold);
    phrase_append(&words, " ", on_breaking_free(as_felt(course, hole, hold->reward)).text);
    if (hold->tries > 0 && hold_ways(hold) < sticks_falls(GAME_SPIRAL)) {
        phrase_append(&words, " ", giving_up(hold->tries, as_felt(course, hole, hold->penalty)).text);
    }
    return words;
}

Phrase words_obstacle(const Course *course, int hole) {
    const Obstacle *obstacle = &course->obstacles[hole];
    Phrase words = phrase("%s", obstacle->barrier ? _("Every throw that would pass stops here.") : "");
    Phrase effect = obstacle->effect.kind == DO_HOLD ? hold_words(course, hole)
                                                     : on_landing(as_felt(course, hole, obstacle->effect));
    phrase_append(&words, " ", effect.text);
    phrase_append(&words, " ", obstacle->shelter ? _("Pieces share this hole safely.") : "");
    return *words.text ? words : phrase("%s", _("Nothing happens to a piece here."));
}

Phrase words_flaw(const LoneOdds *odds) {
    switch (odds->flaw) {
    case FLAW_NO_WAY_DOWN:
        return phrase(_("No piece can reach the last hole: none lands beyond hole %d."), odds->furthest);
    case FLAW_TRAP:
        return phrase(_("A piece can be trapped for ever, never landing beyond hole %d."), odds->furthest);
    case FLAW_ENDLESS: {
        Phrase words =
            phrase("%s", _("The way down is too long: a piece needs more than 5,000 turns on average."));
        if (odds->costliest > 0) {
            phrase_append(&words, " ", phrase(_("Hole %d costs the most."), odds->costliest).text);
        }
        return words;
    }
    default: return (Phrase){""};
    }
}
