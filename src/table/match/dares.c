#include "match/dares.h"

#include <string.h>

#include "words/language.h"
#include "words/phrase.h"

static const char *const DECK_NAME = NC_("track", "Dares");

static const char *const DARES[MAX_CARDS] = {
    NC_("track", "Talk like a robot until your next turn."),
    NC_("track", "Hum a tune until somebody guesses it."),
    NC_("track", "Make the noise of an angry camel."),
    NC_("track", "Pay a compliment to the player in the lead."),
    NC_("track", "Name five things that are yellow."),
    NC_("track", "Tell a story in three sentences."),
    NC_("track", "Say your name backwards."),
    NC_("track", "Invent a name for everybody’s camel."),
    NC_("track", "Give tomorrow’s weather forecast for the desert."),
    NC_("track", "Try to sell the table a bucket of sand."),
    NC_("track", "Describe an animal without naming it, until somebody guesses."),
    NC_("track", "Keep a straight face while the others try to make you laugh."),
    NC_("track", "Make up two lines that rhyme about this race."),
    NC_("track", "Tell a joke. A bad one will do."),
    NC_("track", "Be the wind, from a breeze to a storm."),
    NC_("track", "Say what you would take to a desert island, and why."),
    NC_("track", "Commentate on the next throw as if it were a cup final."),
    NC_("track", "Thank your piece for all its hard work."),
    NC_("track", "Invent a new word, and say what it means."),
    NC_("track", "Say two true things about yourself and one false."),
    NC_("track", "Laugh like a hyena."),
    NC_("track", "Sing “good morning” as if at the opera."),
    NC_("track", "Answer three questions without saying yes or no."),
    NC_("track", "Give the worst advice for crossing a desert."),
    NC_("track", "Describe the best meal that you can imagine."),
    NC_("track", "Whisper until your next turn."),
    NC_("track", "Make the speech that you will give when you win."),
    NC_("track", "Tell the fortune of the player who is last."),
    NC_("track", "Make three animal noises for the others to guess."),
    NC_("track", "Tell of something that made you happy this week.")};

static int find_deck(const Track *track) {
    for (int site = SITE_DECK; site < SITE_DECK + track->course.deck_count; site++) {
        if (strcmp(track_dressing(track, site)->name, DECK_NAME) == 0) {
            return site;
        }
    }
    return 0;
}

/* Each card asks the table, as `verdict` does. */
static int add_deck(Track *track, const Effect *verdict) {
    int site = track_add_deck(track);
    if (site) {
        Effect *deck = course_effect(&track->course, site);
        utf8_copy(track_dress(track, site)->name, NAME_SIZE, DECK_NAME);
        while (deck->count < MAX_CARDS) {
            effect_insert(deck, deck->count, effect_new(DO_CARD));
        }
        for (int card = 0; card < MAX_CARDS; card++) {
            effect_set_say(&deck->children[card], DARES[card]);
            effect_replace(deck->children[card].children, effect_clone(verdict));
        }
    }
    return site;
}

void dares_give_deck(Track *track, int hole) {
    Effect *effect = &track->course.obstacles[hole].effect;
    int deck = find_deck(track) ? find_deck(track) : add_deck(track, effect);
    if (deck) {
        effect_replace(effect, (Effect){DO_DRAW, (int16_t)(deck - SITE_DECK + 1)});
        track_dress(track, hole)->say[0] = '\0';
    }
}
