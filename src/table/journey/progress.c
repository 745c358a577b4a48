#include "journey/progress.h"

#include <inttypes.h>

enum { MAX_GAMES = 1000000 };

static void read_progress(Fields *fields, void *value) {
    Progress *progress = value;
    Fields stages = fields_child(fields, "stages");
    for (int i = 0; i < LEG_COUNT; i++) {
        Fields stage = fields_child(&stages, leg_at(i)->key);
        LegProgress *leg = &progress->legs[i];
        leg->games = fields_int(&stage, "games", 0, MAX_GAMES, 0);
        leg->won = fields_bool(&stage, "won", false);
        leg->seed = fields_seed(&stage, "seed", 0);
        fields_close(&stage);
    }
    fields_close(&stages);
}

static void write_progress(json_t *object, const void *value) {
    const Progress *progress = value;
    json_t *stages = json_object();
    for (int i = 0; i < LEG_COUNT; i++) {
        const LegProgress *leg = &progress->legs[i];
        if (leg->games > 0 || leg->won) {
            json_object_set_new(stages, leg_at(i)->key,
                                json_pack("{s:i, s:b, s:o}", "games", leg->games, "won", leg->won, "seed",
                                          json_sprintf("%" PRIu64, leg->seed)));
        }
    }
    json_object_set_new(object, "stages", stages);
}

const UserFile JOURNEY_FILE = {"journey.json", "sig-journey", sizeof(Progress), read_progress, write_progress};

bool progress_note(Progress *progress, int leg, const Record *record) {
    LegProgress *noted = &progress->legs[leg];
    bool counted = noted->games > 0 && noted->seed == record->seed;
    bool won = noted->won || record_has_won(record, TRAVELLER);
    if (!game_is_over(&record->position) || (counted && won == noted->won)) {
        return false;
    }
    *noted = (LegProgress){noted->games + (!counted && noted->games < MAX_GAMES), won, record->seed};
    return true;
}

bool progress_has_passed(const Progress *progress, int leg) {
    return progress->legs[leg].won || progress->legs[leg].games >= GAMES_TO_PASS;
}

int progress_reached(const Progress *progress) {
    int reached = 0;
    for (int leg = 0; leg < LEG_COUNT - 1; leg++) {
        reached = progress_has_passed(progress, leg) ? leg + 1 : reached;
    }
    return reached;
}

int progress_wins(const Progress *progress) {
    int wins = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        wins += progress->legs[leg].won;
    }
    return wins;
}
