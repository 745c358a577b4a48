#include "scenes/builder/sheet/palette.h"

/* Each takes white type at 4.5:1 or better. */
#define OF_THROWS 0xFF7A5210U
#define OF_MOVES 0xFF2C4A94U
#define OF_TURNS 0xFFA23A1CU
#define OF_GOODS 0xFF2B6A31U
#define OF_LUCK 0xFF6D3585U
#define OF_TESTS 0xFF14666CU
#define OF_TRACK 0xFF6B4A32U

static const VerbLook LOOKS[VERB_COUNT] = {
    /* TRANSLATORS: from here on, buttons that choose what a rule does; two lines of about fourteen letters fit.
     */
    [VERB_LONGER] = {N_("Longer throw"), ICON_PLUS, OF_THROWS, WORD_NUMBER},
    [VERB_SHORTER] = {N_("Shorter throw"), ICON_MINUS, OF_THROWS, WORD_NUMBER},
    [VERB_MULTIPLY] = {N_("Double or treble it"), ICON_FAST, OF_THROWS, WORD_NUMBER},
    [VERB_FIX] = {N_("Set its steps"), ICON_LOCK, OF_THROWS, WORD_NUMBER},
    [VERB_RETHROW] = {N_("Second throw"), ICON_STICKS, OF_THROWS, WORD_HOW},
    [VERB_FORWARD] = {N_("Go forward"), ICON_FORWARD, OF_MOVES, WORD_NUMBER},
    [VERB_BACK] = {N_("Go backward"), ICON_BACK, OF_MOVES, WORD_NUMBER},
    [VERB_JUMP] = {N_("Go to a hole"), ICON_ARROW, OF_MOVES, WORD_HOLE},
    [VERB_SWAP] = {N_("Swap places"), ICON_SWAP, OF_MOVES},
    [VERB_RESTART] = {N_("Back to the start"), ICON_FIRST, OF_MOVES},
    [VERB_MISS] = {N_("Miss a turn"), ICON_HOURGLASS, OF_TURNS, WORD_NUMBER},
    [VERB_AGAIN] = {N_("Another throw"), ICON_REDO, OF_TURNS},
    [VERB_STUCK] = {N_("Get stuck"), ICON_LOCK, OF_TURNS},
    [VERB_OUT] = {N_("Be put out"), ICON_CROSS, OF_TURNS},
    [VERB_WIN] = {N_("Win the game"), ICON_STAR, OF_TURNS},
    [VERB_GET] = {N_("Get something"), ICON_GIFT, OF_GOODS, WORD_GOODS},
    [VERB_LOSE] = {N_("Lose something"), ICON_MINUS, OF_GOODS, WORD_GOODS},
    [VERB_TAKE] = {N_("Take from a player"), ICON_UNDO, OF_GOODS, WORD_GOODS},
    [VERB_GIVE] = {N_("Give to a player"), ICON_SHARE, OF_GOODS, WORD_GOODS},
    [VERB_CHANCE] = {N_("Try your luck"), ICON_STICKS, OF_LUCK},
    [VERB_CHOICE] = {N_("Make a choice"), ICON_FORK, OF_LUCK},
    [VERB_CARD] = {N_("Draw a card"), ICON_CARD, OF_LUCK},
    [VERB_DUEL] = {N_("Fight a duel"), ICON_SWORDS, OF_LUCK},
    [VERB_IF_HAS] = {N_("If you have…"), ICON_QUESTION, OF_TESTS, WORD_COST},
    [VERB_IF_IS] = {N_("If you are…"), ICON_QUESTION, OF_TESTS, WORD_PLACE},
    [VERB_IF_ROUND] = {N_("If it is round…"), ICON_QUESTION, OF_TESTS, WORD_ROUND},
    [VERB_SWITCH] = {N_("Switch an obstacle"), ICON_LEVER, OF_TRACK, WORD_HOLE},
    [VERB_TRAP] = {N_("Leave a trap"), ICON_TRAP, OF_TRACK},
    [VERB_CHECKPOINT] = {N_("New start here"), ICON_FLAG, OF_TRACK},
    [VERB_PROWL] = {N_("A hunter prowls"), ICON_EYE, OF_TRACK, WORD_NUMBER},
};

const VerbLook *verb_look(Verb verb) {
    return &LOOKS[verb];
}

/* It is mixed from the colour at twice its brightness, or it would be grey on paper. */
Colour verb_tint(Colour colour, float depth) {
    Colour bright = 0xFF000000U;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        Colour part = 2 * (colour >> shift & 0xFFU);
        bright |= (part < 0xFF ? part : 0xFF) << shift;
    }
    return colour_mix(BRIGHT_PAPER, colour_mix(colour, bright, 0.6F), 1.2F * depth);
}

const VerbLook *effect_look(const Effect *effect) {
    static const VerbLook NO_VERB = {NULL, ICON_PLUS, OF_LUCK};
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        if (verb_says((Verb)verb, effect)) {
            return &LOOKS[verb];
        }
    }
    return &NO_VERB;
}
