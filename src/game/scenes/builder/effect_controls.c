#include "scenes/builder/effect_controls.h"

#include "scenes/builder/track_view.h"

enum { THROW_HEIGHT = 50, THROW_WIDTH = 50, KIND_COLUMNS = 3 };

static void run_good_throws(const EffectControls *controls, Ui *ui, Box *column) {
    Effect *hold = &editor_obstacle(controls->editor)->effect;
    text_flow(ui, column, _("Throws that set you free"), TYPE_NOTE, 2);
    Box row = cut_top(column, THROW_HEIGHT, GAP);
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        Box tile = box_column(row, faces, SPIRAL_THROWS, 4);
        bool good = hold_is_good(hold, faces);
        if (widget_tile(ui, ID("builder.until.%d", faces), tile, good).clicked &&
            !edit_toggle_throw(hold, faces)) {
            editor_refuse(controls->editor, _("At least one throw must set you free. Choose another first."));
        }
        draw_throw(ui, controls->sprites, cut_top(&tile, 32, 0), faces);
        tile.y -= 3;
        if (good) {
            icon_draw(ui, ICON_TICK, box_centre(tile), 13, INDIGO);
        } else {
            text_label(ui, tile, ID("%d/%d", SPLIT_STICKS.throws[faces].ways, SPLIT_STICKS.falls),
                       (Type){13, FADED_INK, .align = ALIGN_CENTRE});
        }
    }
}

static void run_labelled_part(const EffectControls *controls, Ui *ui, Box *column, int part,
                              const char *label) {
    Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
    Box kind = cut_end(&row, 0.46F * row.w, 4);
    text_fit(ui, row, label, (Type){TEXT_SMALL, .bold = true});
    part_run(controls, ui, kind, column, part);
}

static void run_hold(const EffectControls *controls, Ui *ui, Box *column) {
    Obstacle *obstacle = editor_obstacle(controls->editor);
    Effect *hold = &obstacle->effect;
    int times = hold->times;
    int tries = hold->tries;
    run_good_throws(controls, ui, column);
    widget_stepper(ui, "builder.times", cut_top(column, SMALL_ROW, SMALL_GAP),
                   phrase(ngettext("%d good throw", "%d good throws", hold->times), hold->times).text, &times,
                   1, MAX_REPEATS);
    hold->times = (uint8_t)times;
    run_labelled_part(controls, ui, column, PART_REWARD, _("If you get free"));
    Phrase limit = tries ? phrase(ngettext("Let go after %d miss", "Let go after %d misses", tries), tries)
                         : phrase("%s", _("Never let go"));
    if (widget_stepper(ui, "builder.tries", cut_top(column, SMALL_ROW, SMALL_GAP), limit.text, &tries, 0,
                       MAX_REPEATS)) {
        edit_set_tries(hold, tries);
        editor_pick_tool(controls->editor, TOOL_SELECT);
    }
    if (hold->tries > 0) {
        run_labelled_part(controls, ui, column, PART_PENALTY, _("On the last miss"));
    }
    /* Without a shelter, the newcomer would hit whoever it was to free. */
    if (column_toggle(ui, "builder.relief", column, _("Freed when another falls in"), NULL, &hold->relief)) {
        obstacle->shelter |= hold->relief;
    }
}

static void run_cost(const EffectControls *controls, Ui *ui, Box *column, int option) {
    uint8_t *cost = editor_obstacle(controls->editor)->effect.children[option].cost.of;
    Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
    text_label(ui, cut_start(&row, 0.34F * row.w, 4), _("It costs"), TYPE_NOTE);
    for (int item = 0; item < ITEM_THING; item++) {
        if (item_tile(ui, controls->sprites, ID("builder.option.%d.cost.%d", option, item),
                      box_column(row, item, ITEM_THING, 4), (Item)item, cost[item], cost[item] > 0)) {
            cost[item] = (cost[item] + 1) % (MAX_ITEMS + 1);
        }
    }
}

/* Returns whether it is to be removed. */
static bool run_option(const EffectControls *controls, Ui *ui, Box *column, int option) {
    Editor *editor = controls->editor;
    column_rule(ui, column);
    Box row = cut_top(column, SMALL_ROW + 2, SMALL_GAP);
    Box cross = editor_obstacle(editor)->effect.count > MIN_OFFERED ? cut_end(&row, SMALL_ROW, 2) : (Box){0};
    Effect *offered = &editor_obstacle(editor)->effect.children[option];
    char label[NAME_SIZE];
    utf8_copy(label, sizeof label, offered->say ? offered->say : "");
    if (track_field(ui, ID("builder.option.%d.label", option), row, label, MAX_NAME,
                    phrase(_("Option %d"), option + 1).text)) {
        effect_set_say(offered, label);
        editor_commit(editor, GESTURE_LABEL + option);
    }
    bool removed = cross.w > 0 && widget_button(ui, ID("builder.option.%d.remove", option), cross,
                                                (Button){_("Delete"), ICON_BIN, BUTTON_QUIET});
    run_cost(controls, ui, column, option);
    run_labelled_part(controls, ui, column, option, _("What happens"));
    return removed;
}

static void run_offer(const EffectControls *controls, Ui *ui, Box *column) {
    Editor *editor = controls->editor;
    Effect *offer = &editor_obstacle(editor)->effect;
    column_toggle(ui, "builder.by-table", column, _("The table decides"), _("For a dare or a riddle."),
                  &offer->by_table);
    for (int option = 0; option < offer->count; option++) {
        if (run_option(controls, ui, column, option)) {
            edit_remove_option(editor->draft.track, editor->selected, option);
            editor_pick_tool(editor, TOOL_SELECT);
        }
    }
    if (offer->count < MAX_OFFERED && widget_button(ui, "builder.option.add", cut_top(column, SMALL_ROW, GAP),
                                                    (Button){_("Another option"), .icon = ICON_PLUS})) {
        edit_add_option(editor->draft.track, editor->selected);
        ui_focus(ui, ID("builder.part.%d.kind", offer->count - 1));
    }
}

static void run_outcomes(const EffectControls *controls, Ui *ui, Box *column) {
    for (int faces = 0; faces < SPIRAL_THROWS; faces++) {
        column_rule(ui, column);
        Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
        Box label = cut_start(&row, 0.34F * row.w, 4);
        draw_throw(ui, controls->sprites, cut_start(&label, THROW_WIDTH, 2), faces);
        text_label(ui, label, ID("%d/%d", SPLIT_STICKS.throws[faces].ways, SPLIT_STICKS.falls),
                   (Type){13, FADED_INK, .align = ALIGN_START});
        part_run(controls, ui, row, column, faces);
    }
}

void effect_controls_run_brief(const EffectControls *controls, Ui *ui, Box *column) {
    EffectKind kind = editor_obstacle(controls->editor)->effect.kind;
    if (kind == DO_HOLD) {
        run_good_throws(controls, ui, column);
    } else if (edit_is_simple(kind)) {
        part_run_amount(controls, ui, column, 0);
    }
}

/* The kinds fold away above an effect that has many terms, so that those are in sight. */
static void run_kinds(const EffectControls *controls, Ui *ui, Box *column) {
    Editor *editor = controls->editor;
    Tile tiles[KINDS_OFFERED];
    effect_kind_tiles(tiles, false);
    EffectKind now = editor_obstacle(editor)->effect.kind;
    int kind = edit_is_simple(now)
                   ? tiles_run(ui, "builder.effect", column, tiles, KINDS_OFFERED, KIND_COLUMNS, (int)now)
                   : dropdown_run(ui, "builder.effect", cut_top(column, SMALL_ROW, SMALL_GAP), column, tiles,
                                  KINDS_OFFERED, (int)now, controls->open);
    if (kind >= 0) {
        edit_set_kind(editor->draft.track, editor->selected, (EffectKind)kind);
        editor_pick_tool(editor, TOOL_SELECT);
        ui_focus(ui, edit_is_simple((EffectKind)kind) ? ID("builder.effect.%d", kind) : "builder.effect");
    }
    if (kind == DO_GOTO) {
        editor_aim(editor, 0);
        track_view_invite(ui);
    }
}

void effect_controls_run(const EffectControls *controls, Ui *ui, Box *column) {
    if (editor_obstacle(controls->editor)->effect.kind > DO_THROW) {
        return;
    }
    run_kinds(controls, ui, column);
    switch (editor_obstacle(controls->editor)->effect.kind) {
    case DO_HOLD: run_hold(controls, ui, column); break;
    case DO_CHOOSE: run_offer(controls, ui, column); break;
    case DO_THROW: run_outcomes(controls, ui, column); break;
    default: part_run_terms(controls, ui, column, 0); break;
    }
}
