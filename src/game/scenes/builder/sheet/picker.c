#include "scenes/builder/sheet/picker.h"

#include "app/page.h"
#include "base/memory.h"
#include "scenes/builder/controls.h"

enum { POINTER = 9, POINTER_INSET = 120, SLIP_MARGINS = 2 * (MARGIN + 4), SLIP_EDGE = 2 };

typedef struct {
    Content *body;
    float width;
    const char *question; /* untranslated; may be NULL */
    bool lingers;         /* no one click finishes it */
} Form;

static Form form_of(const Picker *picker) {
    switch (picker->blank.kind) {
    case WORD_DO: return (Form){pick_verb, 860};
    case WORD_WHO: return (Form){pick_from_list, 540, N_("Who?")};
    case WORD_WHEN: return (Form){pick_from_list, 420, N_("When?")};
    case WORD_GOAL: return (Form){pick_from_list, 660, N_("How to win")};
    case WORD_HOLE: return (Form){pick_hole, 560, N_("Which hole?")};
    case WORD_PRIZE: return (Form){pick_goods, 300, N_("Which thing?")};
    case WORD_GOODS:
    case WORD_COST:
    case WORD_NEEDS: return (Form){pick_goods, 500, N_("What, and how many?"), picker->several};
    case WORD_FACES: return (Form){pick_faces, 440, N_("Throws that set you free"), true};
    case WORD_ON: return (Form){pick_faces, 440, N_("After which throws?"), true};
    case WORD_STEPS: return (Form){pick_hunter_steps, 280, NULL, true};
    case WORD_TRAIT: return (Form){pick_traits, 440, NULL, true};
    case WORD_SAY: return (Form){pick_saying, 560, N_("What it says"), true};
    case WORD_ROUND: return (Form){pick_number, 370, N_("From which round?")};
    case WORD_NUMBER:
    case WORD_TIMES:
    case WORD_TRIES:
    case WORD_EVERY:
    case WORD_START:
    case WORD_MOST:
    case WORD_GRACE:
    case WORD_LAPS:
    case WORD_ROUNDS: return (Form){pick_number, 370, N_("How many?")};
    case WORD_HOW:
    case WORD_DECK:
    case WORD_PLACE: return (Form){pick_from_list, 370};
    default: return (Form){pick_from_list, 540};
    }
}

static void read_labels(Picker *picker) {
    const Track *track = sheet_track(picker->sheet);
    Content *body = form_of(picker).body;
    IntRange range = blank_range(&track->course, picker->blank);
    int count = body == pick_from_list ? range.high - range.low + 1 : body == pick_number;
    for (int i = 0; i < count; i++) {
        bool offered = blank_offers(&track->course, picker->blank, range.low + i);
        picker->labels[i] = offered ? blank_words(track, picker->blank, range.low + i) : (Phrase){""};
    }
}

static void open_on(Picker *picker, Blank blank, Id word) {
    picker->blank = blank;
    picker->word = picker->sheet->scene.focus = word;
    picker->scene.scroll = (Scroll){0};
    int items = 0;
    for (int item = 0; (blank.kind == WORD_COST || blank.kind == WORD_NEEDS) && item < ITEM_COUNT; item++) {
        items += blank_cost(picker_course(picker), blank)->of[item] > 0;
    }
    picker->several = items > 1;
    read_labels(picker);
}

void picker_keep(Picker *picker, const Ui *ui) {
    commit_control(sheet_editor(picker->sheet), ui);
    if (picker_effect(picker)) {
        read_labels(picker);
    }
}

static void commit(Picker *picker) {
    Editor *editor = sheet_editor(picker->sheet);
    editor_commit(editor, NO_GESTURE);
    editor->sound = editor->changed && editor->sound == SOUND_NONE ? SOUND_STONE : editor->sound;
}

void picker_close(Picker *picker) {
    if (!picker->closed) {
        commit(picker);
        stage_pop(&picker->scene.app->stage);
    }
    picker->closed = true;
}

void picker_turn_to(Picker *picker, Blank blank) {
    picker->adds = false;
    open_on(picker, blank, sheet_id(picker->sheet, blank.at, word_keyword(blank.kind)));
    commit(picker);
}

bool picker_tile(Ui *ui, const char *id, Box box, bool chosen) {
    if (chosen) {
        ui_focus_by_default(ui, id);
    }
    return widget_tile(ui, id, box, chosen).clicked;
}

Box picker_cell(Box *column, Box *row, int n, int across, float height) {
    *row = n % across ? *row : cut_top(column, height, CELL_GAP);
    return box_column(*row, n % across, across, CELL_GAP);
}

/* A change that made the track too large is taken back, and the node may go with it. */
static bool is_open(const Picker *picker) {
    return !picker->closed && site_exists(picker_course(picker), picker->blank.at.site) &&
           picker_effect(picker);
}

static void run_body(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    Form form = form_of(picker);
    if (form.question) {
        column_heading(ui, column, _(form.question));
    }
    form.body(picker, ui, column);
    cut_top(column, GAP - CELL_GAP, 0);
}

static void run_foot(void *context, Ui *ui, Box *column) {
    Picker *picker = context;
    WordKind kind = picker->blank.kind;
    if (!is_open(picker)) {
        return;
    }
    const Effect *effect = picker_effect(picker);
    bool ranges = (kind == WORD_WHO || kind == WORD_PLACE) && effect->who == WHO_RANGE;
    RowButton done = {"pick.done", {_("Done"), ICON_TICK, BUTTON_PRIMARY}};
    if (kind == WORD_DO) {
        pick_verb_foot(picker, ui, column);
    } else if (effect->kind == DO_IF && (kind == WORD_COST || kind == WORD_PLACE || kind == WORD_ROUND)) {
        pick_conditions(picker, ui, column);
    }
    if ((form_of(picker).lingers || ranges) && column_buttons_end(ui, column, &done, 1) == 0) {
        picker_close(picker);
    }
}

/* Under the word if it fits there, else over it, and else wherever it hides the word least. */
static Box place_slip(Ui *ui, Box word, Card card) {
    Box area = box_inset(ui->screen, GAP, GAP / 2.0F);
    Box slip = {.w = least(card.width + SLIP_MARGINS, area.w), .h = card_height(ui, area, card)};
    float below = area.y + area.h - word.y - word.h - POINTER - 2;
    float above = word.y - area.y - POINTER - 2;
    slip.x = clamp(box_centre(word).x - least(slip.w / 2, POINTER_INSET), area.x, area.x + area.w - slip.w);
    slip.y = slip.h <= below || below >= above ? area.y + area.h - most(below, slip.h)
                                               : area.y + most(0, above - slip.h);
    return slip;
}

static void draw_pointer(Ui *ui, Box slip, Box word) {
    bool under = slip.y >= word.y + word.h;
    float x = clamp(box_centre(word).x, slip.x + 3 * POINTER, slip.x + slip.w - 3 * POINTER);
    for (int i = 0; i < POINTER && (under || slip.y + slip.h <= word.y); i++) {
        draw_rounded(
            ui, (Box){x - POINTER + i, under ? slip.y - i - 1 : slip.y + slip.h + i, 2.0F * (POINTER - i), 1},
            0, INDIGO);
    }
}

/* The stage hides a dialog that is under another, so this one runs the sheet. The mouse still reaches that, so
 * that one click goes from these choices to another word's. Returns whether it was clicked. */
static bool run_sheet(Picker *picker, Ui *ui) {
    Sheet *sheet = picker->sheet;
    InputKind input = ui->input.kind;
    bool inert = ui->inert;
    bool beside =
        !box_has(picker->slip, ui_pointer(ui)) && !box_has(ui_pixels(ui, picker->slip), ui->pressed_at);
    bool clicked = ui_input(ui) == INPUT_RELEASE && beside && ui_is_held(ui, NULL);
    sheet->lit = picker->word;
    ui->inert |= box_has(picker->slip, ui_pointer(ui)) || ui->focus_shows || input == INPUT_KEY ||
                 input == INPUT_TEXT || input == INPUT_WHEEL;
    sheet->scene.run(&sheet->scene, ui);
    ui->inert = inert;
    return clicked;
}

static void run(Scene *scene, Ui *ui) {
    Picker *picker = (Picker *)scene;
    bool dismissed = dialog_dismissed(ui);
    if (ui_input(ui) == INPUT_PRESS) {
        draft_end_gesture(&sheet_editor(picker->sheet)->draft);
    }
    if (run_sheet(picker, ui)) {
        picker_close(picker);
    }
    if (is_open(picker)) {
        Card card = {NULL, form_of(picker).width, run_body, run_foot, picker, &scene->scroll, CARD_TOP};
        WordKind kind = picker->blank.kind;
        Box word = picker->sheet->lit_box;
        paint_fill(&ui->canvas, ui->canvas.clip, colour_faded(SHADOW, 0.1F));
        picker->slip = card_run(ui, "pick.scroll", place_slip(ui, word, card), card);
        draw_outline(ui, picker->slip, CORNER + 3, SLIP_EDGE, INDIGO);
        draw_pointer(ui, picker->slip, word);
        if (picker->blank.kind != kind) { /* the next choices may have the same names */
            ui_reset(ui);
        }
    }
    if (!ui->inert && (dismissed || !is_open(picker))) {
        picker_close(picker);
    }
}

static void close_picker(Scene *scene) {
    ((Picker *)scene)->sheet->lit = (Id){""};
}

Scene *picker_scene(Sheet *sheet, Wish wish) {
    Picker *picker = memory_new(1, sizeof *picker);
    picker->scene = (Scene){"picker", sheet->scene.app, run, close_picker, .is_dialog = true};
    picker->sheet = sheet;
    picker->adds = wish.kind == WISH_ADD;
    picker->who = NOBODY_YET;
    open_on(picker, wish.blank, wish.word);
    return &picker->scene;
}
