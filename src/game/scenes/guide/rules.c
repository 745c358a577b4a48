/* The illustrated rules, as they stand at this table. */
#include "parts/throw_table.h"
#include "scenes/guide/rules_page.h"
#include "scenes/lessons/lesson.h"
#include "scenes/scenes.h"

enum { DIAGRAM_WIDTH = 200, DIAGRAM_HEIGHT = 168, PICTURE_HEIGHT = 112, SECTION_GAP = 22, TABS_WIDTH = 360 };

static void (*const CHAPTERS[GAME_KIND_COUNT])(RulesPage *page, Ui *ui, Box *list) = {
    [GAME_ROWS] = rules_draw_rows, [GAME_SPIRAL] = rules_draw_spiral};

/* What can be read when no game is in hand. */
static const struct {
    const char *name;
    GameKind kind;
    Preset preset;
} TABS[] = {{N_("Rows"), GAME_ROWS, PRESET_TRADITIONAL},
            {N_("Spiral"), GAME_SPIRAL, PRESET_TRADITIONAL},
            {N_("Lively"), GAME_SPIRAL, PRESET_LIVELY}};

static void draw_heading(Ui *ui, Box *box, const char *title, bool house) {
    Box row = cut_top(box, 32, 2);
    Type tag = {TEXT_SMALL, INK, true, ALIGN_CENTRE};
    if (house) {
        Box pill = box_inset(cut_end(&row, text_width(ui, _("House rule"), tag) + 22, GAP), 0, 4);
        draw_rounded(ui, pill, 12, GOLD);
        text_label(ui, pill, _("House rule"), tag);
    }
    text_label(ui, row, title, type_coloured(TYPE_HEADING, INDIGO));
}

void rules_draw_words(Ui *ui, Box *column, Section section) {
    draw_heading(ui, column, section.title, section.house);
    column_text(ui, column, section.text, TYPE_BODY);
    column_text(ui, column, section.more, TYPE_BODY);
    column_text(ui, column, section.ours, TYPE_NOTE);
}

void rules_draw_section(RulesPage *page, Ui *ui, Box *list, Section section) {
    Sprites *sprites = page->scene.app->sprites;
    Box words = *list;
    Box picture = cut_start(&words, DIAGRAM_WIDTH, 20);
    picture.h = section.diagram.ours ? DIAGRAM_HEIGHT : PICTURE_HEIGHT;
    section.diagram.preset = page->rules.rows.preset;
    if (section.diagram.ours) {
        diagram_draw(&page->sand, ui, sprites, picture, page->rules.kind, section.diagram);
    } else {
        draw_rounded(ui, picture, CORNER, SAND);
        sprite_place(sprites, &ui->canvas, section.picture,
                     ui_pixels(ui, box_centred(picture, 0.8F * picture.h, 0.8F * picture.h)));
    }
    rules_draw_words(ui, &words, section);
    cut_top(list, most(picture.h, words.y - GAP - list->y), SECTION_GAP);
}

void rules_draw_throws(RulesPage *page, Ui *ui, Box *list, Section section, Due due) {
    ThrowTable table = throw_table_in_play(&page->rules, due);
    rules_draw_words(ui, list, section);
    for (int line = 0; line < table.lines; line++) {
        Box row = box_centred(cut_top(list, 32, 0), 520, 32);
        draw_rounded(ui, row, 6, line % 2 ? PAPER : DARK_PAPER);
        throw_table_draw_line(ui, page->scene.app->sprites, box_inset(row, GAP, 0), &table, line);
    }
    cut_top(list, SECTION_GAP, 0);
}

static void open_tab(RulesPage *page, int tab) {
    page->tab = tab;
    page->rules =
        (Rules){TABS[tab].kind, .rows = rows_preset_mzab(DEFAULT_COLUMNS), .course.holes = DEFAULT_HOLES};
    course_apply_preset(&page->rules.course, TABS[tab].preset);
    page->scene.scroll.offset = 0;
}

static void run_tabs(RulesPage *page, Ui *ui, Box box) {
    const char *names[COUNT_OF(TABS)];
    for (int tab = 0; tab < COUNT_OF(TABS); tab++) {
        names[tab] = _(TABS[tab].name);
    }
    int tab = widget_choice(ui, "rules.game", box, names, COUNT_OF(TABS), page->tab);
    if (tab != page->tab) {
        open_tab(page, tab);
    }
}

static void run_lesson_button(RulesPage *page, Ui *ui, Box header) {
    App *app = page->scene.app;
    if (widget_button_end(ui, "rules.lesson", &header, (Button){_("Learn by playing"), .icon = ICON_PLAY})) {
        stage_push(&app->stage, lesson_by_rules_scene(app, &page->rules, THEN_BACK));
    }
}

static void run(Scene *scene, Ui *ui) {
    RulesPage *page = (RulesPage *)scene;
    Box area = page_begin(scene->app, ui, page->general ? _("The rules") : _("The rules of this game"), 900);
    Box header = {area.x + area.w - TABS_WIDTH, page_area(ui).y, TABS_WIDTH, PAGE_HEADER};
    if (page->general) {
        run_tabs(page, ui, header);
    } else if (page->has_lesson) {
        run_lesson_button(page, ui, header);
    }
    Box list = scroll_begin(ui, &scene->scroll, box_inset(widget_panel(ui, area), GAP, 4));
    CHAPTERS[page->rules.kind](page, ui, &list);
    scroll_end(ui, "rules.scroll", &scene->scroll, list);
}

static void close_page(Scene *scene) {
    image_free(&((RulesPage *)scene)->sand.image);
}

Scene *rules_scene(App *app, const Record *record) {
    RulesPage *page = memory_new(1, sizeof *page);
    page->scene = (Scene){"rules", app, run, .close = close_page};
    page->general = !record;
    page->has_lesson = true;
    if (record) {
        page->rules = record->rules;
        page->track = record->track;
    } else {
        open_tab(page, (int)app->settings.game);
    }
    return &page->scene;
}

Scene *rules_of_lesson_scene(App *app, const Record *record) {
    RulesPage *page = (RulesPage *)rules_scene(app, record);
    page->has_lesson = false;
    return &page->scene;
}

Scene *rules_of_rows_scene(App *app, RowsPreset preset) {
    RulesPage *page = (RulesPage *)rules_scene(app, NULL);
    page->general = false;
    page->rules = (Rules){GAME_ROWS, .rows = rows_preset(preset, ROWS_GAMES[preset].columns)};
    return &page->scene;
}
