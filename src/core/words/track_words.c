#include "words/track_words.h"

#include <stdlib.h>
#include <string.h>

#include "system/files.h"
#include "system/folders.h"
#include "words/language.h"

const char *words_of_track(const char *text) {
    /* gettext keeps a message that has a context under the two joined by this character. */
    Phrase key = phrase("track\004%s", text);
    const char *found = gettext(key.text);
    return found == key.text ? text : found;
}

bool words_are_stock(const char *text) {
    enum { LARGEST_CATALOGUE = 8 << 20 };
    Phrase key = phrase("track\004%s", text);
    size_t size = strlen(key.text) + 1;
    FileContent catalogue = {0};
    bool found = false;
    file_read(path_join(folders_translations().text, "fr/LC_MESSAGES/sig.mo").text, LARGEST_CATALOGUE,
              &catalogue);
    for (size_t at = 0; catalogue.bytes && at + size <= catalogue.size && !found; at++) {
        found = catalogue.bytes[at] == *key.text && memcmp(catalogue.bytes + at, key.text, size) == 0;
    }
    free(catalogue.bytes);
    return found;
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
        [LOOK_STAR] = N_("Star"),
        [LOOK_SHIP] = N_("Ship"),
        [LOOK_CHEST] = N_("Treasure"),
        [LOOK_FLAG] = N_("Pirate flag"),
        [LOOK_CANNON] = N_("Cannon"),
        [LOOK_PARROT] = N_("Parrot"),
        [LOOK_WHALE] = N_("Whale"),
        [LOOK_FISH] = N_("Fish"),
        [LOOK_CRAB] = N_("Crab"),
        [LOOK_VOLCANO] = N_("Volcano"),
        [LOOK_TREE] = N_("Tree"),
        [LOOK_FIR] = N_("Fir tree"),
        [LOOK_FLOWERS] = N_("Flowers"),
        [LOOK_SNOWMAN] = N_("Snowman"),
        [LOOK_FORT] = N_("Fort"),
        [LOOK_COIN] = N_("Coin"),
        [LOOK_GEM] = N_("Gem"),
        [LOOK_BOOTS] = N_("Boots"),
        [LOOK_FROG] = N_("Frog"),
        [LOOK_SHIELD] = N_("Shield"),
        [LOOK_BANANA] = N_("Banana"),
        [LOOK_HEART] = N_("Heart"),
        [LOOK_SWORDS] = N_("Swords"),
        [LOOK_CARDS] = N_("Cards"),
        [LOOK_LEVER] = N_("Lever"),
        [LOOK_WAVE] = N_("Wave"),
        [LOOK_HOURGLASS] = N_("Hourglass"),
        [LOOK_PENNANT] = N_("Chequered flag")};
    return _(NAMES[look]);
}

const char *words_obstacle_name(const Track *track, int hole) {
    const char *name = track_dressing(track, hole)->name;
    return *name ? words_of_track(name) : words_look(track_look(track, hole));
}

Phrase words_flaw(const SoloOdds *odds) {
    const char *hole = odds->blamed_name.text;
    switch (odds->flaw) {
    case FLAW_NONE: return (Phrase){""};
    case FLAW_NO_WAY_DOWN:
        return phrase(_("No piece can reach the last hole: none lands beyond hole %s."), hole);
    case FLAW_TRAP: return phrase(_("A piece can be trapped for ever, never landing beyond hole %s."), hole);
    case FLAW_NEEDS_UNMET:
        return phrase(
            _("Some games would never end: players keep reaching hole %s without what they need to finish."),
            hole);
    case FLAW_STANDSTILL:
        return phrase(_("Some games would never end: players are left stuck at hole %s."), hole);
    case FLAW_ENDLESS: break;
    }
    Phrase words = phrase("%s", _("The way down is too long: a piece needs more than 5,000 turns on average."));
    phrase_append(&words, " ", odds->blamed > 0 ? phrase(_("Hole %s costs the most."), hole).text : "");
    return words;
}
