#include "scenes/scenes.h"

#include "journey/legs.h"
#include "scenes/evening/evening_scenes.h"

static Scene *first_scene(App *app) {
    app->books.overtaken = match_give_way;
    app_refresh(app);
    return menu_scene(app);
}

Scene *saved_game_scene(App *app, Record *record, Slot slot) {
    const Ledger *ledger = app_ledger(app);
    ledger_recognise(ledger, record);
    assessor_begin(app, record, slot.name);
    if (ledger_is_round(ledger, record->id)) {
        return match_round_scene(app, record, slot);
    }
    if (record->occasion.kind == OCCASION_JOURNEY && leg_find(record->occasion.stage) != NO_LEG) {
        return journey_game_scene(app, record, slot);
    }
    return play_scene(app, record, (PlayPlan){.slot = slot, .unaided = ledger_is_sealed(ledger, record->id)});
}

const Entrances ENTRANCES = {first_scene, keys_scene, arrival_open};
