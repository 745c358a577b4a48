#include "journey/legs.h"

#include <string.h>

#include "formats/document.h"
#include "words/language.h"

#define NEW(name) (UINT32_C(1) << NEW_##name)

/* The levels and the set positions are tuned with bench/journey.c. */
static const Leg LEGS[LEG_COUNT] = {
    {"oasis",
     NC_("track", "The Oasis"),
     NULL,
     PLACE_MAURITANIA,
     NEW(RACE) | NEW(OBSTACLES) | NEW(WATER) | NEW(SWAP),
     {{CHARACTER_TORTOISE, LEVEL_BEGINNER}}},
    {"dune",
     NC_("track", "The Great Dune"),
     NULL,
     PLACE_MAURITANIA,
     NEW(TRICKS),
     {{CHARACTER_JERBOA, LEVEL_BEGINNER}}},
    {"crossroads",
     NC_("track", "The Crossroads"),
     N_("Side roads are shorter, and rougher."),
     PLACE_MAURITANIA,
     NEW(ROADS),
     {{CHARACTER_GAZELLE, LEVEL_BEGINNER}}},
    {"den",
     NC_("track", "The Fennec’s Den"),
     NULL,
     PLACE_MZAB,
     NEW(CAPTURE) | NEW(QUEUE) | NEW(AGAIN) | NEW(FORK),
     {{CHARACTER_FENNEC, LEVEL_BEGINNER}}},
    {"thorns",
     NC_("track", "The Thorn Bushes"),
     N_("A piece just ahead of a rival is in danger. Stay behind, and let the rival pass."),
     PLACE_MZAB,
     0,
     {{CHARACTER_HEDGEHOG, LEVEL_BEGINNER}}},
    {"salt",
     NC_("track", "The Salt Flats"),
     N_("You stand at the fork, and the twigs are still waiting. A raid could cost them dear."),
     PLACE_MZAB,
     0,
     {{CHARACTER_GAZELLE, LEVEL_CASUAL}}},
    {"djelfa",
     NC_("track", "Sig of Djelfa"),
     N_("These rules are a reconstruction."),
     PLACE_DJELFA,
     NEW(THREE_ROWS) | NEW(TOUR) | NEW(STEP_ENTRY) | NEW(STICKS),
     {{CHARACTER_TORTOISE, LEVEL_CASUAL}}},
    {"el-oued",
     NC_("track", "Sig of El Oued"),
     N_("Entering is rare here, so guard each piece that is in."),
     PLACE_EL_OUED,
     NEW(STICKS),
     {{CHARACTER_JERBOA, LEVEL_CASUAL}}},
    {"tab",
     NC_("track", "Tâb"),
     NULL,
     PLACE_JORDAN,
     NEW(POOL) | NEW(FORCED_ENTRY) | NEW(HELD) | NEW(STACKS) | NEW(STICKS),
     {{CHARACTER_JACKAL, LEVEL_CASUAL}}},
    {"deleb",
     NC_("track", "Deleb"),
     N_("The sticks are Tâb’s, but there are no stacks, and the far row holds nobody."),
     PLACE_SOMALIA,
     NEW(ENEMIES_BLOCK),
     {{CHARACTER_CAMEL, LEVEL_CASUAL}}},
    {"issiren",
     NC_("track", "Issiren"),
     N_("Each throw is played at once again, and pieces pass freely."),
     PLACE_ILLIZI,
     NEW(STICKS),
     {{CHARACTER_FENNEC, LEVEL_CASUAL}}},
    {"night",
     NC_("track", "The Night of the Hyena"),
     NULL,
     PLACE_TIDIKELT,
     NEW(HUNTER) | NEW(CHARMS),
     {{CHARACTER_JACKAL, LEVEL_CASUAL}, {CHARACTER_GAZELLE, LEVEL_CASUAL}}},
    {"duel",
     NC_("track", "The Duel at Dusk"),
     N_("The spiral as it was recorded: no water, no tricks, and all luck."),
     PLACE_MAURITANIA,
     NEW(ENTERING) | NEW(KNOCK_OUT) | NEW(DUEL),
     {{CHARACTER_JACKAL, LEVEL_CASUAL}},
     true},
    {"fort",
     NC_("track", "The Old Fort"),
     NULL,
     PLACE_MAURITANIA,
     NEW(KEYS),
     {{CHARACTER_HEDGEHOG, LEVEL_STRONG}, {CHARACTER_TORTOISE, LEVEL_CASUAL}}},
    {"sands",
     NC_("track", "The Shifting Sands"),
     NULL,
     PLACE_MAURITANIA,
     NEW(HIDDEN),
     {{CHARACTER_FENNEC, LEVEL_STRONG}, {CHARACTER_CAMEL, LEVEL_CASUAL}}},
    {"sahara",
     NC_("track", "Sig of Western Sahara"),
     NULL,
     PLACE_WESTERN_SAHARA,
     NEW(FRIENDS_BLOCK) | NEW(FREE_ENTRY) | NEW(REFUGE) | NEW(STICKS),
     {{CHARACTER_GAZELLE, LEVEL_STRONG}}},
    {"caravan",
     NC_("track", "The Caravan"),
     NULL,
     PLACE_MZAB,
     NEW(TEAM),
     {{CHARACTER_CAMEL, LEVEL_STRONG, true},
      {CHARACTER_FENNEC, LEVEL_STRONG},
      {CHARACTER_JERBOA, LEVEL_STRONG}}},
    {"master",
     NC_("track", "The Owl’s Palm Grove"),
     N_("The Mzab’s whole board, against the master. You start one piece ahead."),
     PLACE_MZAB,
     0,
     {{CHARACTER_OWL, LEVEL_MASTER}}}};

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

int leg_company(const Leg *leg) {
    int count = 0;
    while (count < MAX_COMPANY && leg->company[count].character != CHARACTER_NONE) {
        count++;
    }
    return count;
}

Record *leg_record(const Leg *leg, uint64_t seed, Report *report) {
    Path folder = path_join(folders_assets().text, "journey");
    Document document = document_load(path_join(folder.text, phrase("%s.siggame", leg->key).text).text, report);
    Record *record = document.game;
    document.game = NULL;
    document_free(&document);
    if (!record) {
        return NULL;
    }
    for (int seat = 1; seat <= leg_company(leg); seat++) {
        const Animal *animal = &leg->company[seat - 1];
        record->table.players[seat] =
            (Player){.computer = animal->level, .token = (Token)seat, .character = animal->character};
    }
    if (record->track) {
        utf8_copy(record->track->name, sizeof record->track->name, leg->title);
    }
    record->seed = record->id = seed;
    record->occasion = occasion_of_stage(leg->key);
    record->occasion.opening = record->count;
    return record;
}
