/* New game's choices for the growing track. */
#include "match/growing.h"
#include "parts/race_rules.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/new_game/new_game.h"
#include "scenes/scenes.h"

static Record *new_record(NewGame *setup, const Table *table) {
    Track *track = growing_first_track(setup->scene.app->settings.rules);
    Record *record = record_new_spiral(track, table, 0, 0);
    track_free(track);
    return record;
}

static void begin(NewGame *setup, const Table *table) {
    App *app = setup->scene.app;
    if (setup->growing.freely) {
        stage_push(&app->stage, together_scene(app, table));
    } else {
        match_begin(app, match_new(MATCH_GROWING, setup->growing.rounds, table, app->settings.rules,
                                   random_next(&app->lots)));
    }
}

static void run_options(void *context, Ui *ui, Box *column) {
    NewGame *setup = context;
    App *app = setup->scene.app;
    int rounds = setup->growing.rounds;
    const char *const ways[] = {_("Dealt obstacles"), _("Build freely, and race once")};
    setup->growing.freely =
        widget_choice(ui, "new.building", column_row(column), ways, COUNT_OF(ways), setup->growing.freely);
    if (setup->growing.freely) {
        column_text(ui, column, _("Take turns to place obstacles, then race on the result."), TYPE_BODY);
    } else {
        column_text(
            ui, column,
            _("Before each race, everyone adds an obstacle. You score for your place, and whenever a rival "
              "lands on one of yours."),
            TYPE_BODY);
        widget_stepper(ui, "new.rounds", column_row(column),
                       phrase(ngettext("%d round", "%d rounds", (unsigned long)rounds), rounds).text,
                       &setup->growing.rounds, 1, MAX_MATCH_ROUNDS);
    }
    if (race_rules_run(app, ui, "new.preset", column, table_rules_preset(app->settings.rules))) {
        new_game_changed(setup);
    }
}

const Mode GROWING_MODE = {"new.growing",
                           N_("Growing track"),
                           N_("Build it as you race"),
                           SPRITE_LOOK + LOOK_PALM - 1,
                           GAME_SPIRAL,
                           new_record,
                           run_options,
                           .begin = begin,
                           .is_forecast = true};
