#include "scenes/builder/tray_panel.h"

#include "app/question.h"
#include "editor/inventions.h"
#include "editor/tray.h"
#include "scenes/builder/controls.h"
#include "view/drawing.h"
#include "words/effect_words.h"
#include "words/track_words.h"

enum { PAGE_SIZE = 18, PAGE_COUNT = PAGE_MINE + 1, TAB_HEIGHT = 30, CAPTION_HEIGHT = 20, ROOMY = 180 };
enum { TIP_ROOM = 330, CROSS = 20 };
_Static_assert(TRAY_SIZE <= 2 * PAGE_SIZE && (int)MAX_INVENTIONS <= PAGE_SIZE, "the pages hold everything");

/* An errand on the file of inventions, which ends by reading it. */
/* The request's track has the obstacle in hole `count`, and comes back as all the inventions. Its parcel is a
 * Kept if the obstacle is to be kept; otherwise it is forgotten. */
static void file(Request *request) {
    Kept *kept = request->parcel;
    if (kept) {
        *kept = inventions_keep(request->track, request->count, &request->report);
    } else if (request->track) {
        inventions_forget(request->track, request->count, &request->report);
    }
    track_free(request->track);
    request->track = inventions_load(&request->report);
}

static void tell_kept(Editor *editor, Kept kept) {
    switch (kept) {
    case KEPT_NOW: editor_tell(editor, _("It is in your tray now, for any track.")); break;
    case KEPT_BEFORE: editor_tell(editor, _("That one is in your tray already.")); break;
    case KEPT_NO_ROOM: editor_refuse(editor, _("Your tray is full. Take one out of it first.")); break;
    case KEPT_FAILED: break;
    }
}

static void take_inventions(Request *request) {
    TrayPanel *tray = request->asker;
    Editor *editor = tray->editor;
    if (editor->tool == TOOL_PLACE && editor->item.invention) {
        editor_pick_tool(editor, TOOL_SELECT);
    }
    track_free(editor->inventions);
    tray->inventions = editor->inventions = request->track;
    request->track = NULL;
    notices_report(&tray->app->notices, &request->report);
    if (request->parcel) {
        tray->page = PAGE_MINE;
        tell_kept(editor, *(Kept *)request->parcel);
    }
}

static void start_filing(TrayPanel *tray, const Track *track, int hole, bool keeps) {
    saver_send(tray->app->saver,
               (Request){file, take_inventions, tray, .track = track ? track_clone(track) : NULL, .count = hole,
                         keeps ? memory_new(1, sizeof(Kept)) : NULL, free});
}

void tray_panel_open(TrayPanel *tray, Editor *editor) {
    tray->editor = editor;
    start_filing(tray, NULL, 0, false);
}

void tray_panel_close(TrayPanel *tray) {
    saver_forget(tray->app->saver, tray);
}

void tray_panel_keep(TrayPanel *tray, const Editor *editor) {
    start_filing(tray, editor->draft.track, editor->selected, true);
}

static void forget(void *context) {
    TrayPanel *tray = context;
    start_filing(tray, tray->inventions, tray->unwanted, false);
}

static int page_length(const TrayPanel *tray) {
    switch (tray->page) {
    case PAGE_SIMPLE: return PAGE_SIZE;
    case PAGE_CLEVER: return TRAY_SIZE - PAGE_SIZE;
    case PAGE_MINE: break;
    }
    return tray->inventions ? inventions_count(tray->inventions) : 0;
}

static TrayItem item_at(const TrayPanel *tray, int index) {
    return tray->page == PAGE_MINE ? (TrayItem){.invention = FIRST_INVENTION + index}
                                   : (TrayItem){.look = tray_look((int)tray->page * PAGE_SIZE + index)};
}

static Id item_id(const TrayPanel *tray, int index) {
    return tray->page == PAGE_MINE ? ui_id("builder.mine.%d", index)
                                   : ui_id("builder.tray.%d", (int)tray->page * PAGE_SIZE + index);
}

void tray_panel_focus(const TrayPanel *tray, Ui *ui) {
    ui_focus(ui, page_length(tray) > 0 ? item_id(tray, 0).text : "builder.page.0");
}

static const char *item_name(const TrayPanel *tray, TrayItem item) {
    return item.invention ? words_obstacle_name(tray->inventions, item.invention) : words_look(item.look);
}

/* The rule as it would read in the middle of this track. */
static Phrase item_rule(const TrayPanel *tray, const Course *course, TrayItem item) {
    Track *sample = track_new(course->holes);
    int hole = (course->holes + 1) / 2;
    sample->course.steps = course->steps;
    if (item.invention) {
        edit_transplant(sample, hole, tray->inventions, item.invention);
    } else {
        tray_place(sample, hole, item.look);
    }
    const Obstacle *obstacle = &sample->course.obstacles[hole];
    Phrase rule = words_site(sample, hole);
    if (obstacle->effect.kind == DO_GOTO && !item.invention) {
        rule = phrase("%s", obstacle->once                   ? _("A short cut that falls after one crossing.")
                            : obstacle->effect.amount > hole ? _("A short cut to a hole of your choice.")
                                                             : _("Leads back to a hole of your choice."));
    }
    track_free(sample);
    return rule;
}

static bool is_taken(const Editor *editor, TrayItem item) {
    return editor->tool == TOOL_PLACE && editor->item.look == item.look &&
           editor->item.invention == item.invention;
}

/* An empty hole that is already selected gets the obstacle at once. */
static void choose(Ui *ui, Editor *editor, TrayItem item) {
    if (is_taken(editor, item)) {
        editor_pick_tool(editor, TOOL_SELECT);
        return;
    }
    editor_take(editor, item);
    if (edit_is_free(editor_course(editor), editor->selected)) {
        editor_use(editor, editor->selected);
    }
    track_view_invite(ui);
}

/* A long name takes two lines. */
static void draw_caption(const TrayPanel *tray, Ui *ui, Box *box, TrayItem item) {
    Type type = {TEXT_SMALL - 2, .align = ALIGN_CENTRE};
    const char *name = item_name(tray, item);
    if (item.invention) {
        text_user_label(ui, cut_bottom(box, CAPTION_HEIGHT, 0), name, type);
    } else if (text_width(ui, name, type) <= box->w) {
        text_label(ui, cut_bottom(box, CAPTION_HEIGHT, 0), name, type);
    } else {
        type.size -= 2;
        Box caption = cut_bottom(box, text_height(ui, box->w, name, type), -4);
        text_flow(ui, &caption, name, type, 0);
    }
}

static void draw_item(const TrayPanel *tray, Ui *ui, Box box, TrayItem item, Touch touch, bool taken) {
    if (taken || touch.hovered) {
        draw_rounded(ui, box, CORNER, taken ? PALE_INDIGO : colour_mix(BRIGHT_PAPER, GOLD, 0.3F));
    }
    if (taken) {
        draw_outline(ui, box, CORNER, 2, INDIGO);
    }
    if (touch.focused) {
        draw_focus(ui, box, CORNER);
    }
    if (box.w >= ROOMY / 3.0F && box.h >= box.w) {
        draw_caption(tray, ui, &box, item);
    }
    float inset = touch.hovered ? 0 : 3;
    Box pixels = ui_pixels(ui, box_inset(box, inset, inset));
    if (item.invention) {
        obstacle_place(tray->app->sprites, &ui->canvas, tray->inventions, item.invention, pixels);
    } else {
        sprite_place(tray->app->sprites, &ui->canvas, sprite_of_look(item.look), pixels);
    }
}

static void run_forgetting(TrayPanel *tray, Ui *ui, Box place, int index, bool focused) {
    bool shown = focused || box_has(place, ui_pointer(ui));
    Box cross = {place.x + place.w - CROSS, place.y, CROSS, CROSS};
    Touch touch = ui_touch(ui, ID("builder.mine.%d.forget", index), cross, REACH_MOUSE);
    if (shown) {
        draw_rounded(ui, cross, CROSS, touch.hovered ? CLAY : FADED_INK);
        icon_draw(ui, ICON_CROSS, box_centre(cross), 9, BRIGHT_PAPER);
    }
    if (touch.clicked || (focused && ui_key(ui, SDLK_DELETE, WITH_NOTHING))) {
        tray->unwanted = FIRST_INVENTION + index;
        stage_push(&tray->app->stage,
                   confirm_scene(tray->app, _("Take it out of your tray?"),
                                 _("The tracks that have it keep it."), _("Delete"), forget, tray));
    }
}

static Touch run_item(TrayPanel *tray, Ui *ui, Box place, int index, Editor *editor, const TrackView *view) {
    TrayItem item = item_at(tray, index);
    Touch touch = ui_touch(ui, item_id(tray, index).text, place, REACH_BOTH);
    if (touch.held && touch.dragged) {
        editor_take(editor, item);
    } else if (touch.released && touch.dragged && !touch.hovered) {
        track_view_drop(view, ui, editor);
    } else if (touch.clicked && !touch.dragged && !(touch.released && ui->press_repeats)) {
        choose(ui, editor, item);
    }
    draw_item(tray, ui, place, item, touch, is_taken(editor, item));
    if (item.invention) {
        run_forgetting(tray, ui, place, index, touch.focused);
    }
    ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
    return touch;
}

static void run_tabs(TrayPanel *tray, Ui *ui, Box row) {
    static const struct {
        const char *label;
        Icon icon;
    } TABS[PAGE_COUNT] = {/* TRANSLATORS: three pages of the tray of obstacles; about seven letters fit. */
                          {N_("Simple"), ICON_FLAG},
                          {N_("Clever"), ICON_FORK},
                          {N_("Mine"), ICON_STAR}};
    draw_rounded(ui, row, CORNER, PAPER);
    for (int page = 0; page < PAGE_COUNT; page++) {
        Button tab = {_(TABS[page].label), row.w < ROOMY ? TABS[page].icon : ICON_NONE,
                      (TrayPage)page == tray->page ? BUTTON_PRIMARY : BUTTON_QUIET, .size = TEXT_SMALL};
        if (widget_button(ui, ID("builder.page.%d", page), box_column(row, page, PAGE_COUNT, 0), tab)) {
            tray->page = (TrayPage)page;
        }
    }
}

/* The ready inventions may change the whole track, which is too much for one turn of building together. */
static TrayWish run_foot(Ui *ui, Box *box, bool with_ideas) {
    bool roomy = box->w >= ROOMY;
    Button invent = {_("Invent one"), roomy ? ICON_PENCIL : ICON_NONE, BUTTON_PRIMARY, .size = TEXT_SMALL};
    Button ideas = {_("Ideas"), .size = TEXT_SMALL};
    Box foot = cut_bottom(box, roomy ? CONTROL_HEIGHT : (1 + with_ideas) * (TAB_HEIGHT - 1), 3);
    Box second = !with_ideas ? (Box){0}
                 : roomy     ? cut_end(&foot, 0.36F * foot.w, 4)
                             : cut_bottom(&foot, TAB_HEIGHT - 3, 3);
    bool invents = widget_button(ui, "builder.invent", foot, invent);
    return with_ideas && widget_button(ui, "builder.ideas", second, ideas) ? TRAY_WANTS_IDEAS
           : invents                                                       ? TRAY_INVENTS
                                                                           : TRAY_IDLE;
}

TrayWish tray_panel_run(TrayPanel *tray, Ui *ui, Box box, Editor *editor, const TrackView *view) {

    ui_touch(ui, "builder.tray", box, REACH_MOUSE);
    draw_card(ui, box, DARK_PAPER);
    box = box_inset(box, 7, 7);
    run_tabs(tray, ui, cut_top(&box, TAB_HEIGHT, 4));
    TrayWish wish = run_foot(ui, &box, !editor->shared);
    int columns = box.w < ROOMY ? 2 : 3;
    int count = page_length(tray);
    for (int i = 0; i < count; i++) {
        Box place = box_column(box_row(box, i / columns, PAGE_SIZE / columns, 0), i % columns, columns, 0);
        Touch touch = run_item(tray, ui, place, i, editor, view);
        TrayItem item = item_at(tray, i);
        if ((touch.hovered || touch.focused) && !is_taken(editor, item) && ui->canvas.clip.w > 0) {
            /* Beside the tray, so that the words hide no other obstacle. */
            Box beside = {box.x + box.w + 2 * MARGIN, most(place.y + place.h + MARGIN, box.y + 150), TIP_ROOM,
                          0};
            widget_tip(
                ui, beside,
                phrase("%s\n%s", item_name(tray, item), item_rule(tray, editor_course(editor), item).text)
                    .text);
        }
    }
    if (count == 0) {
        box = box_inset(box, 4, MARGIN);
        text_flow(ui, &box, _("Invent an obstacle, and keep it here for all your tracks."),
                  type_centred(TYPE_NOTE), 0);
    }
    return wish;
}
