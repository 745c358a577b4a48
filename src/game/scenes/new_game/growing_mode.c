/* New game's choices for the growing track. */
#include "evening/growing.h"
#include "scenes/evening/evening_scenes.h"
#include "scenes/new_game/new_game.h"
#include "scenes/scenes.h"

static Record *new_record(NewGame *setup, const Table *table) {
    Track *track = growing_first_track(setup->growing.preset);
    Record *record = record_new_spiral(track, table, 0, 0);
    free(track);
    return record;
}

static void begin(NewGame *setup, Record *game) {
    App *app = setup->scene.app;
    Series *series = series_new(SERIES_GROWING, setup->growing.rounds, &game->table, random_next(&app->lots));
    track_copy(&series->track, game->track);
    record_free(game);
    match_begin(app, series);
}

static void build_freely(NewGame *setup) {
    App *app = setup->scene.app;
    Table table = seating_sit_down(&setup->seating);
    stage_push(&app->stage, together_scene(app, setup->growing.preset, &table));
}

static void run_options(void *context, Ui *ui, Box *column) {
    static const Preset PRESETS[] = {PRESET_LIVELY, PRESET_TRADITIONAL};
    NewGame *setup = context;
    int rounds = setup->growing.rounds;
    const char *const labels[] = {_("Lively"), _("Traditional")};
    column_text(ui, column,
                _("Before each race, everyone adds an obstacle. You score for your place, and whenever a rival "
                  "lands on one of yours."),
                TYPE_BODY);
    widget_stepper(ui, "new.rounds", column_row(column),
                   phrase(ngettext("%d round", "%d rounds", (unsigned long)rounds), rounds).text,
                   &setup->growing.rounds, 1, MAX_SERIES_ROUNDS);
    Preset preset = PRESETS[widget_choice(ui, "new.growing.rules", column_row(column), labels, COUNT_OF(labels),
                                          setup->growing.preset != PRESETS[0])];
    if (preset != setup->growing.preset) {
        setup->growing.preset = preset;
        new_game_changed(setup);
    }
    RowButton freely = {"new.together",
                        {_("Build freely, and race once"), ICON_PENCIL,
                         .tip = _("Take turns to place obstacles, then race on the result.")}};
    if (column_buttons(ui, column, &freely, 1) == 0) {
        build_freely(setup);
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
