/* New game's choices for rows: the game, the size of its board, and the rules. */
#include "parts/family_chooser.h"
#include "parts/house_rules.h"
#include "scenes/new_game/new_game.h"
#include "words/family_words.h"

static Record *new_record(NewGame *setup, const Table *table) {
    return record_new_rows(&setup->scene.app->settings.rows, table, 0, 0);
}

static bool run_sizes(Ui *ui, Box row, RowsRules *rows) {
    bool full = rows->pieces == rows->columns;
    Phrase columns = phrase(ngettext("%d column", "%d columns", (unsigned long)rows->columns), rows->columns);
    Phrase pieces = phrase(ngettext("%d piece", "%d pieces", (unsigned long)rows->pieces), rows->pieces);
    bool changed = widget_stepper(ui, "new.columns", box_column(row, 0, 2, MARGIN), columns.text,
                                  &rows->columns, MIN_COLUMNS, MAX_COLUMNS);
    rows->pieces = full || rows->pieces > rows->columns ? rows->columns : rows->pieces;
    changed |= widget_stepper(ui, "new.pieces", box_column(row, 1, 2, MARGIN), pieces.text, &rows->pieces, 1,
                              rows->columns);
    return changed;
}

static bool same_rules(const RowsRules *a, const RowsRules *b) {
    return a->entry == b->entry && a->end == b->end && a->extra_throw == b->extra_throw;
}

static bool run_presets(Ui *ui, Box *column, RowsRules *rows) {
    RowsRules presets[] = {rows_preset_mzab(rows->columns), rows_preset_one_way(rows->columns)};
    Option options[] = {
        {_("Mzab"), _("Pieces go round until one side has none left."), same_rules(rows, &presets[0])},
        {_("One way"), _("Pieces stop at the end, and draws are common."), same_rules(rows, &presets[1])}};
    int chosen = column_options(ui, "new.preset", column, options, COUNT_OF(options));
    if (!options[0].selected && !options[1].selected) {
        column_text(ui, column, house_rules_rows_words(*rows).text,
                    type_centred(type_coloured(TYPE_NOTE, INDIGO)));
    }
    if (chosen >= 0) {
        presets[chosen].pieces = rows->pieces;
        *rows = presets[chosen];
    }
    return chosen >= 0;
}

static void choose_game(void *context, int preset) {
    NewGame *setup = context;
    RowsRules *rows = &setup->scene.app->settings.rows;
    if (preset != (int)rows->preset) {
        *rows = rows_preset((RowsPreset)preset, ROWS_GAMES[preset].columns);
        new_game_changed(setup);
    }
}

static void draw_relative(Ui *ui, Box *column, RowsPreset preset) {
    text_flow(ui, column, words_rows_name(preset), type_centred(type_coloured(TYPE_HEADING, INDIGO)), 0);
    text_flow(ui, column, words_family(preset).special, type_centred(TYPE_BODY), 0);
    column_text(ui, column, words_family_place(preset).text, type_centred(TYPE_NOTE));
}

/* Only the Mzab's game has house rules. */
static void run_buttons(NewGame *setup, Ui *ui, Box *column) {
    App *app = setup->scene.app;
    RowsPreset preset = app->settings.rows.preset;
    RowButton others = {
        "new.family",
        {_("Other games"), ICON_SWAP, .tip = _("Seven games of rows, from Western Sahara to Somalia")}};
    if (new_game_run_buttons_with(setup, ui, column, preset == ROWS_MZAB, others)) {
        stage_push(&app->stage, family_chooser_scene(app, preset, choose_game, setup));
    }
}

static void run_options(void *context, Ui *ui, Box *column) {
    NewGame *setup = context;
    RowsRules *rows = &setup->scene.app->settings.rows;
    bool changed = run_sizes(ui, column_row(column), rows);
    if (rows->preset == ROWS_MZAB) {
        changed |= run_presets(ui, column, rows);
    } else {
        draw_relative(ui, column, rows->preset);
    }
    if (changed) {
        new_game_changed(setup);
    }
    run_buttons(setup, ui, column);
}

static void run_house_rules(void *context, Ui *ui, Box *column) {
    NewGame *setup = context;
    if (house_rules_run_rows(ui, column, &setup->scene.app->settings.rows)) {
        new_game_changed(setup);
    }
}

const Mode ROWS_MODE = {"new.rows",  N_("Rows"),     N_("Pebbles against twigs"),
                        SPRITE_TWIG, GAME_ROWS,      new_record,
                        run_options, run_house_rules};
