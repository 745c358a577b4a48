/* The traveller's progress: their accuracy, their results by level and whom to try next, beside their puzzles.
 */
#include "journey/form.h"

#include "parts/seating.h"
#include "scenes/journey/journey.h"
#include "scenes/puzzle/shelf.h"
#include "scenes/scenes.h"

enum { CHART_HEIGHT = 132, LOWEST_CHARTED = 25, LATELY = 5 };

static const Character RIVALS[LEVEL_COUNT] = {
    [LEVEL_BEGINNER] = CHARACTER_JERBOA, CHARACTER_HEDGEHOG, CHARACTER_GAZELLE, CHARACTER_OWL};

typedef struct {
    Scene scene;
    Form form;
    PuzzleShelf puzzles;
} FormPage;

static float height_of(Box chart, int accuracy) {
    return chart.y + chart.h * clamp((float)(100 - accuracy) / (100 - LOWEST_CHARTED), 0, 1);
}

static Point point_of_game(const Form *form, Box chart, int game) {
    float along = ((float)game + 0.5F) / (float)(form->count < 8 ? 8 : form->count);
    return (Point){chart.x + along * chart.w, height_of(chart, form->latest[game].accuracy)};
}

static void draw_chart(const Form *form, Ui *ui, Box chart) {
    chart = box_inset(chart, 0, 9);
    Box labels = cut_start(&chart, 44, 4);
    for (int accuracy = 100; accuracy >= LOWEST_CHARTED; accuracy -= 25) {
        float y = height_of(chart, accuracy);
        draw_line(ui, (Point){chart.x, y}, (Point){chart.x + chart.w, y}, 1, HAIRLINE);
        text_label(ui, (Box){labels.x, y - 9, labels.w, 18}, phrase(_("%d%%"), accuracy).text,
                   (Type){14, FADED_INK, false, ALIGN_END});
    }
    for (int game = 1; game < form->count; game++) {
        draw_line(ui, point_of_game(form, chart, game - 1), point_of_game(form, chart, game), 2, INDIGO);
    }
    for (int game = 0; game < form->count; game++) {
        Box dot = box_around(point_of_game(form, chart, game), 10, 10);
        draw_rounded(ui, dot, dot.h, form->latest[game].won ? INDIGO : BRIGHT_PAPER);
        draw_outline(ui, dot, dot.h, 2, INDIGO);
    }
}

static Phrase trend_words(const Form *form) {
    if (form->count == 0) {
        return phrase("%s", _("Each game that you play alone against the computer adds a dot."));
    }
    int lately = form_accuracy(form, LATELY, 0);
    Phrase words = form->count > LATELY ? phrase(_("Lately %1$d%%, and before that %2$d%%."), lately,
                                                 form_accuracy(form, 2 * LATELY, LATELY))
                                        : phrase(_("So far %d%%."), lately);
    phrase_append(&words, " ", _("A full dot is a win."));
    return words;
}

static void draw_level(const FormPage *page, Ui *ui, Box row, Level level) {
    Tally tally = page->form.against[level];
    journey_draw_face(page->scene.app, ui, cut_start(&row, row.h, GAP), RIVALS[level], HAIRLINE);
    text_label(ui, cut_start(&row, 0.34F * row.w, 4), seating_level_name(level), TYPE_BODY);
    /* TRANSLATORS: games won, of those played. */
    text_label(ui, cut_end(&row, 84, GAP),
               tally.games ? phrase(_("%1$d of %2$d"), tally.wins, tally.games).text : "–",
               (Type){.align = ALIGN_END});
    draw_progress(ui, box_centred(row, row.w, 8), tally.games ? (float)tally.wins / (float)tally.games : 0,
                  PALM);
}

static void run_form(void *context, Ui *ui, Box *column) {
    const FormPage *page = context;
    text_flow(ui, column, _("Accuracy"), type_coloured(TYPE_BOLD, INDIGO), 0);
    draw_chart(&page->form, ui, cut_top(column, clamp(ui->screen.h - 480, 110, 2 * CHART_HEIGHT), 2));
    column_text(ui, column, trend_words(&page->form).text, TYPE_NOTE);
    text_flow(ui, column, _("Games won, by level"), type_coloured(TYPE_BOLD, INDIGO), 4);
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_MASTER; level++) {
        draw_level(page, ui, cut_top(column, 32, 4), level);
    }
}

static void play_rival(App *app, Level level) {
    Table table = {SIDES,
                   {progress_traveller(app_ledger(app)), {.computer = level, TOKEN_TWIG, RIVALS[level]}},
                   {SIDE_PEBBLES, SIDE_TWIGS}};
    RowsRules rules = rows_preset_mzab(DEFAULT_COLUMNS);
    table.players[0].token = TOKEN_PEBBLE;
    stage_restart(&app->stage,
                  play_new_scene(app, record_new_rows(&rules, &table, 0, 0), (PlayPlan){.lots = true}));
}

static void run_next(void *context, Ui *ui, Box *column) {
    FormPage *page = context;
    Level level = form_next_level(&page->form);
    /* TRANSLATORS: an animal, and its level. */
    Phrase label = phrase(_("Try next: %1$s (%2$s)"), character_name(RIVALS[level]), seating_level_name(level));
    RowButton next = {
        "form.next",
        {label.text, ICON_PLAY, BUTTON_PRIMARY, .tip = _("A game of rows, as it is played in the Mzab.")}};
    ui_focus_by_default(ui, next.id);
    if (column_buttons(ui, column, &next, 1) == 0) {
        play_rival(page->scene.app, level);
    }
}

static void run(Scene *scene, Ui *ui) {
    FormPage *page = (FormPage *)scene;
    const Ledger *ledger = app_ledger(scene->app);
    Box area = page_begin(scene->app, ui, _("Your progress"), 1000);
    page->form = form_of(ledger, progress_traveller(ledger).id);
    card_run(ui, "form.scroll", box_column(area, 0, 2, MARGIN),
             (Card){.body = run_form, run_next, page, &scene->scroll, CARD_TOP});
    puzzle_shelf_run(&page->puzzles, ui, box_column(area, 1, 2, MARGIN));
}

Scene *form_scene(App *app) {
    FormPage *page = memory_new(1, sizeof *page);
    page->scene = (Scene){"progress", app, run};
    page->puzzles.scene = &page->scene;
    return &page->scene;
}
