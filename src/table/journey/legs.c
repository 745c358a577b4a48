#include "journey/legs.h"

#include <string.h>

#include "base/memory.h"
#include "formats/document.h"
#include "words/language.h"

static const Leg LEGS[LEG_COUNT] = {
    {"dune",
     NC_("track", "The First Dune"),
     N_("Race to the last hole. Here every throw moves you. Some holes help, and others hold you back."),
     {{CHARACTER_JERBOA, LEVEL_BEGINNER}}},
    {"den",
     NC_("track", "The Fennec’s Den"),
     N_("Now you have several pieces. Land on the Fennec’s to capture them all."),
     {{CHARACTER_FENNEC, LEVEL_BEGINNER}},
     {4, 3, ENTRY_QUEUE, END_CIRCUIT, true}},
    {"oasis",
     NC_("track", "The Oasis"),
     N_("Each drop of water takes you one step further. Spend it to land where you want."),
     {{CHARACTER_TORTOISE, LEVEL_BEGINNER}}},
    {"thorns",
     NC_("track", "The Thorn Bushes"),
     N_("A piece just ahead of a rival is in danger. Stay behind, and let the rival pass."),
     {{CHARACTER_HEDGEHOG, LEVEL_CASUAL}},
     {5, 4, ENTRY_QUEUE, END_CIRCUIT, true}},
    {"crossroads",
     NC_("track", "The Crossroads"),
     N_("Side roads are shorter, and rougher. Choose your way."),
     {{CHARACTER_GAZELLE, LEVEL_CASUAL}}},
    {"caravan",
     NC_("track", "The Caravan"),
     N_("Play as a team: you and the Camel take turns to move the same pebbles."),
     {{CHARACTER_CAMEL, LEVEL_STRONG, true},
      {CHARACTER_FENNEC, LEVEL_CASUAL},
      {CHARACTER_JERBOA, LEVEL_CASUAL}},
     {6, 5, ENTRY_QUEUE, END_CIRCUIT, true}},
    {"fort",
     NC_("track", "The Old Fort"),
     N_("The door opens a short cut, but only to a key. Pick one up on the way."),
     {{CHARACTER_HEDGEHOG, LEVEL_CASUAL}, {CHARACTER_TORTOISE, LEVEL_CASUAL}}},
    {"duel",
     NC_("track", "The Duel at Dusk"),
     N_("The old rules: a piece that is hit is out, and the last hole holds a duel."),
     {{CHARACTER_JACKAL, LEVEL_CASUAL}}},
    {"salt",
     NC_("track", "The Salt Flats"),
     N_("At the end of the third row the path forks. Raid the rival’s threshold, or go round again."),
     {{CHARACTER_GAZELLE, LEVEL_STRONG}},
     {6, 5, ENTRY_QUEUE, END_CIRCUIT, true}},
    {"sands",
     NC_("track", "The Shifting Sands"),
     N_("Nobody knows what lies under the mounds. A charm saves you from the worst."),
     {{CHARACTER_FENNEC, LEVEL_STRONG}, {CHARACTER_CAMEL, LEVEL_STRONG}}},
    {"night",
     NC_("track", "The Night of the Hyena"),
     N_("The first one home wakes the hyena, who hunts the others. Be that one."),
     {{CHARACTER_JACKAL, LEVEL_MASTER}, {CHARACTER_GAZELLE, LEVEL_STRONG}}},
    {"master",
     NC_("track", "The Owl’s Palm Grove"),
     N_("The whole game of rows, as it is played in the Mzab, against the master."),
     {{CHARACTER_OWL, LEVEL_MASTER}},
     {DEFAULT_COLUMNS, DEFAULT_COLUMNS, ENTRY_QUEUE, END_CIRCUIT, true}}};

const Leg *leg_at(int index) {
    return &LEGS[index];
}

int leg_find(const char *key) {
    int leg = LEG_COUNT - 1;
    while (leg > NO_LEG && strcmp(LEGS[leg].key, key) != 0) {
        leg--;
    }
    return leg;
}

GameKind leg_game(const Leg *leg) {
    return leg->rows.columns > 0 ? GAME_ROWS : GAME_SPIRAL;
}

int leg_company(const Leg *leg) {
    int count = 0;
    while (count < MAX_COMPANY && leg->company[count].character != CHARACTER_NONE) {
        count++;
    }
    return count;
}

static Table table_of(const Leg *leg) {
    Table table = {.seats = 1 + leg_company(leg)};
    for (int seat = 1; seat < table.seats; seat++) {
        const Animal *animal = &leg->company[seat - 1];
        table.players[seat] =
            (Player){.computer = animal->level, .token = (Token)seat, .character = animal->character};
        table.sides[seat] = animal->ally ? SIDE_PEBBLES : SIDE_TWIGS;
    }
    return table;
}

static Record *race_record(const Leg *leg, const Table *table, uint64_t seed, Report *report) {
    Path folder = path_join(folders_assets().text, "journey");
    Document document =
        document_load(path_join(folder.text, phrase("%s.sigtrack", leg->key).text).text, report);
    Record *record = NULL;
    if (document.track) {
        utf8_copy(document.track->name, sizeof document.track->name, leg->title);
        record = record_new_spiral(document.track, table, TRAVELLER, seed);
    }
    document_free(&document);
    return record;
}

Record *leg_record(const Leg *leg, uint64_t seed, Report *report) {
    Table table = table_of(leg);
    return leg_game(leg) == GAME_ROWS ? record_new_rows(&leg->rows, &table, TRAVELLER, seed)
                                      : race_record(leg, &table, seed, report);
}
