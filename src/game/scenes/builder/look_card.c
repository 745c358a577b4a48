/* How the whole track looks: its story, its hour and sand, and what is drawn and written there. */
#include "base/memory.h"
#include "scenes/builder/controls.h"
#include "scenes/builder/sand_marks.h"
#include "scenes/builder/track_cards.h"
#include "scenes/scenes.h"
#include "ui/field.h"
#include "view/sunlight.h"
#include "words/track_words.h"

enum { SWATCH = 44, SIZE_STEP = 20 };

void look_card_draw_hour(Ui *ui, Box box, Hour hour, Ground ground) {
    static const struct {
        Colour sky;
        Colour sun;
        Point at;
    } SKIES[HOUR_COUNT] = {[HOUR_DAWN] = {0xFFF3C9C4U, 0xFFFFF1B8U, {0.25F, 0.54F}},
                           [HOUR_NOON] = {0xFF8FC4EEU, 0xFFFFFFF0U, {0.5F, 0.22F}},
                           [HOUR_AFTERNOON] = {0xFFB9D3DEU, 0xFFFFE27AU, {0.68F, 0.32F}},
                           [HOUR_DUSK] = {0xFF8A4A7CU, 0xFFFF9440U, {0.75F, 0.55F}},
                           [HOUR_NIGHT] = {0xFF141A38U, 0xFFE8ECFFU, {0.32F, 0.28F}}};
    Canvas *canvas = &ui->canvas;
    Box clip = canvas->clip;
    box = ui_pixels(ui, box);
    paint_rounded(canvas, box, 5 * ui->scale, SKIES[hour].sky);
    paint_disc(canvas, (Point){box.x + SKIES[hour].at.x * box.w, box.y + SKIES[hour].at.y * box.h},
               0.15F * box.h, SKIES[hour].sun);
    canvas->clip = box_overlap(clip, (Box){box.x, box.y + 0.58F * box.h, box.w, box.h});
    paint_rounded(canvas, box, 5 * ui->scale, sunlight_sand(hour, ground, 1));
    canvas->clip = clip;
    for (int ripple = 0; ripple < 2; ripple++) {
        Point from = {box.x + (0.15F + 0.3F * ripple) * box.w, box.y + (0.74F + 0.14F * ripple) * box.h};
        paint_line(canvas, from, point_toward(from, -0.1F, 0.4F * box.w), 1.5F * ui->scale,
                   sunlight_sand(hour, ground, 0.3F));
    }
}

static bool run_swatch(Ui *ui, const char *id, Box box, const char *name, bool chosen, Hour hour,
                       Ground ground) {
    Touch touch = widget_tile(ui, id, box, chosen);
    look_card_draw_hour(ui, box_inset(box, 4, 4), hour, ground);
    if (touch.hovered || touch.focused) {
        widget_tip(ui, box, name);
    }
    return touch.clicked;
}

static void run_light(Editor *editor, Ui *ui, Box *column) {
    static const Hour DAY[HOUR_COUNT] = {HOUR_DAWN, HOUR_NOON, HOUR_AFTERNOON, HOUR_DUSK, HOUR_NIGHT};
    static const char *const HOURS[HOUR_COUNT] = {[HOUR_DAWN] = N_("Dawn"),
                                                  [HOUR_NOON] = N_("Noon"),
                                                  [HOUR_AFTERNOON] = N_("Afternoon"),
                                                  [HOUR_DUSK] = N_("Dusk"),
                                                  [HOUR_NIGHT] = N_("Night, lit by your campfires")};
    static const char *const GROUNDS[GROUND_COUNT] = {N_("Golden sand"), N_("Red sand"), N_("White sand")};
    Scenery *scenery = &editor->draft.track->scenery;
    text_flow(ui, column, _(HOURS[scenery->hour]), TYPE_NOTE, 2);
    Box row = cut_top(column, SWATCH, GAP);
    for (int i = 0; i < HOUR_COUNT; i++) {
        if (run_swatch(ui, ID("builder.hour.%d", DAY[i]), box_column(row, i, HOUR_COUNT, 3), _(HOURS[DAY[i]]),
                       scenery->hour == DAY[i], DAY[i], scenery->ground)) {
            scenery->hour = DAY[i];
            editor_commit(editor, NO_GESTURE);
        }
    }
    text_flow(ui, column, _(GROUNDS[scenery->ground]), TYPE_NOTE, 2);
    row = cut_top(column, SWATCH, GAP);
    for (Ground ground = GROUND_GOLDEN; ground <= GROUND_WHITE; ground++) {
        if (run_swatch(ui, ID("builder.ground.%d", ground), box_column(row, (int)ground, GROUND_COUNT, 3),
                       _(GROUNDS[ground]), scenery->ground == ground, HOUR_AFTERNOON, ground)) {
            scenery->ground = ground;
            editor_commit(editor, NO_GESTURE);
        }
    }
}

static void run_writing(Editor *editor, Ui *ui, Box *column, int index) {
    Scenery *scenery = &editor->draft.track->scenery;
    Writing *writing = &scenery->writings[index];
    Box row = cut_top(column, SMALL_ROW, SMALL_GAP);
    Box tools = cut_end(&row, 3 * (SMALL_ROW - 4), 3);
    Button buttons[] = {
        {_("Smaller"), ICON_MINUS, BUTTON_QUIET, writing->size <= SMALLEST_WRITING, .quick = true},
        {_("Larger"), ICON_PLUS, BUTTON_QUIET, writing->size >= LARGEST_WRITING, .quick = true},
        {_("Delete"), ICON_BIN, BUTTON_QUIET}};
    if (widget_field(ui, ID("builder.writing.%d", index), row, writing->text, MAX_WRITING, _("Your words")) ==
        FIELD_CHANGED) {
        editor_commit(editor, GESTURE_WRITING);
    }
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (!widget_button(ui, ID("builder.writing.%d.%d", index, i),
                           box_column(tools, i, COUNT_OF(buttons), 0), buttons[i])) {
            continue;
        }
        if (buttons[i].icon == ICON_BIN) {
            memmove(writing, writing + 1, (size_t)(--scenery->writing_count - index) * sizeof *writing);
        } else {
            writing->size =
                clamp_int(writing->size + (i ? SIZE_STEP : -SIZE_STEP), SMALLEST_WRITING, LARGEST_WRITING);
        }
        editor_commit(editor, NO_GESTURE);
    }
}

static void run_story(BuilderScreen *screen, Ui *ui, Box *column) {
    Track *track = screen->editor.draft.track;
    Box row = column_row(column);
    Box show = cut_end(&row, row.h, 4);
    if (track_field(ui, "builder.story", row, track->scenery.story, MAX_STORY, _("Tell its story"))) {
        editor_commit(&screen->editor, GESTURE_STORY);
    }
    if (widget_button(ui, "builder.title", show, (Button){_("See the title card"), .icon = ICON_PLAY})) {
        stage_push(&screen->app->stage, title_scene(screen->app, track));
    }
    const char *story = words_of_track(track->scenery.story);
    bool overflows = text_width(ui, story, TYPE_BODY) > row.w - 2 * GAP;
    column_text(ui, column, overflows ? story : _("It is shown before every race."), TYPE_NOTE);
    if (track_field(ui, "builder.author", column_labelled(ui, column, _("Made by")), track->author, MAX_NAME,
                    _("Your name"))) {
        editor_commit(&screen->editor, GESTURE_AUTHOR);
        utf8_copy(screen->app->settings.author, NAME_SIZE, track->author);
        screen->app->settings_changed = true;
    }
}

void look_card_run(void *context, Ui *ui, Box *column) {
    BuilderScreen *screen = context;
    Editor *editor = &screen->editor;
    Scenery *scenery = &editor->draft.track->scenery;
    run_story(screen, ui, column);
    column_rule(ui, column);
    run_light(editor, ui, column);
    if (column_toggle(ui, "builder.names", column, _("Show obstacles' names"), NULL, &scenery->names)) {
        editor_commit(editor, NO_GESTURE);
    }
    column_rule(ui, column);
    column_heading(ui, column, _("In the sand"));
    for (int i = 0; i < scenery->writing_count; i++) {
        run_writing(editor, ui, column, i);
    }
    Button write = {_("Write something"), ICON_PLUS, .disabled = scenery->writing_count == MAX_WRITINGS};
    if (widget_button(ui, "builder.write", column_row(column), write)) {
        editor_pick_tool(editor, TOOL_SELECT);
        sand_writing_add(editor, &screen->view.shape);
        ui_focus(ui, ID("builder.writing.%d", scenery->writing_count - 1));
    }
}
