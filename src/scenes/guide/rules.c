/* The illustrated rules, as they stand at this table. */
#include "app/page.h"
#include "parts/throw_table.h"
#include "scenes/guide/diagram.h"
#include "scenes/scenes.h"
#include "ui/scroll.h"
#include "words/track_words.h"

enum { DIAGRAM_WIDTH = 200, DIAGRAM_HEIGHT = 168, SECTION_GAP = 22 };

typedef struct {
    Scene scene;
    const Record *record; /* borrowed from the scene underneath; NULL outside a game */
    GameKind kind;
    Scroll scroll;
    DiagramSand sand;
} RulesPage;

typedef struct {
    const char *title;
    const char *text;
    const char *more; /* a second paragraph, or NULL */
    const char *ours; /* what the sources leave open, or NULL */
    bool house;       /* it differs from the usual rule */
    Diagram diagram;
} Section;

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

static void draw_section(RulesPage *page, Ui *ui, Box *list, Section section) {
    Box words = *list;
    Box picture = cut_start(&words, DIAGRAM_WIDTH, 20);
    diagram_draw(&page->sand, ui, page->scene.app->sprites, cut_top(&picture, DIAGRAM_HEIGHT, 0), page->kind,
                 section.diagram);
    draw_heading(ui, &words, section.title, section.house);
    text_flow(ui, &words, section.text, TYPE_BODY, 6);
    text_flow(ui, &words, section.more ? section.more : "", TYPE_BODY, section.more ? 6 : 0);
    text_flow(ui, &words, section.ours ? section.ours : "", TYPE_NOTE, 0);
    cut_top(list, most(DIAGRAM_HEIGHT, words.y - list->y), SECTION_GAP);
}

static void draw_throws(RulesPage *page, Ui *ui, Box *list, const char *text, bool house) {
    draw_heading(ui, list, _("The sticks"), house);
    text_flow(ui, list, text, TYPE_BODY, GAP);
    for (int line = 0; line < throw_table_lines(page->kind); line++) {
        Box row = box_centred(cut_top(list, 32, 0), 520, 32);
        draw_rounded(ui, row, 6, line % 2 ? PAPER : DARK_PAPER);
        throw_table_draw_line(ui, page->scene.app->sprites, box_inset(row, GAP, 0), page->kind, line, INK);
    }
    cut_top(list, SECTION_GAP, 0);
}

static void draw_rows(RulesPage *page, Ui *ui, Box *list, RowsRules rules) {
    draw_section(page, ui, list,
                 (Section){_("Pebbles against twigs"),
                           _("The side that kills every enemy piece wins. The pieces wait on the outer rows, "
                             "the thresholds, and fight in the inner rows, the houses."),
                           _("The sides take turns. In a team, the sticks pass from player to player."),
                           .diagram = {"a1 b1 c1 d1", "a4 b4 c4 d4"}});
    draw_throws(page, ui, list,
                rules.extra_throw ? _("Throw six sticks and count the white faces. A stick on its edge is "
                                      "ḥāïf, and counts as white. After a sīg, move and then throw again.")
                                  : _("Throw six sticks and count the white faces. A stick on its edge is "
                                      "ḥāïf, and counts as white. A sīg earns no second throw."),
                !rules.extra_throw);
    if (rules.entry == ENTRY_QUEUE) {
        draw_section(page, ui, list,
                     (Section){_("Entering"),
                               _("A waiting piece needs a sīg or a sitta. Only the foremost may enter, and it "
                                 "goes straight to your first house. The others step up behind it."),
                               .ours = _("Our choice: a waiting piece steps up only into an empty hole."),
                               .diagram = {"b1 c1 d1", .arrows = "d1 d2"}});
    } else {
        draw_section(page, ui, list,
                     (Section){_("Entering"),
                               _("A waiting piece needs a sīg or a sitta for its first move, which is exactly "
                                 "one hole. Any waiting piece may go. From then on it moves freely."),
                               .house = true, .diagram = {"b1 d1", .arrows = "b1 c1 d1 d2"}});
    }
    draw_section(
        page, ui, list,
        (Section){_("Moving and killing"),
                  _("A throw moves one piece by its whole value, along the marks in the sand. Land on an enemy "
                    "to kill it, even one that is still waiting."),
                  _("You may pass over any piece, but never land on your own. If you can move, you must."),
                  _("Our choice: one piece for each throw, and the duty to move."),
                  .diagram = {"b2", "c3 a3", "b2 c3"}});
    if (rules.end == END_CIRCUIT) {
        draw_section(page, ui, list,
                     (Section){_("The fork"),
                               _("At the end of your third row you choose: on into the enemy threshold, or "
                                 "back into your first house. From the end of the enemy threshold a piece "
                                 "returns to the start of its third row."),
                               .ours = _("Our choice, after the related game Tâb: the sources do not say what "
                                         "happens at the end of the path."),
                               .diagram = {"c3", "a4", "c3 c4 c3 c2"}});
    } else {
        draw_section(
            page, ui, list,
            (Section){_("The end of the path"),
                      _("The path ends with the enemy threshold, and a piece may not overrun it. The game is "
                        "drawn once one side stands wholly on the enemy threshold and no enemy is left on it."),
                      .ours = _("Our choice: the draw, and the ban on overrunning."), .house = true,
                      .diagram = {"a4 d4", "b2", "d4 b4"}});
    }
}

static void draw_obstacles(const RulesPage *page, Ui *ui, Box *list, const Track *track) {
    for (int hole = 2; hole < track->course.holes; hole++) {
        if (!track->course.obstacles[hole].present) {
            continue;
        }
        Box row = cut_top(list, 76, 4);
        if (scroll_is_near(&page->scroll, row)) {
            sprite_place(page->scene.app->sprites, &ui->canvas, sprite_of_look(track_look(track, hole)),
                         ui_pixels(ui, cut_start(&row, 62, 14)));
            text_label(
                ui, cut_top(&row, 24, 0),
                phrase(_("%1$s, hole %2$d"), phrase_isolate(words_obstacle_name(track, hole)).text, hole).text,
                TYPE_BOLD);
            text_fit(ui, row, words_obstacle(&track->course, hole).text, (Type){.size = 17});
        }
    }
}

static void draw_spiral(RulesPage *page, Ui *ui, Box *list, const Track *track) {
    bool exact = track && track->course.finish == FINISH_EXACT;
    bool restart = track && track->course.collision == COLLISION_RESTART;
    bool arrive = track && track->course.goal == GOAL_ARRIVE;
    draw_section(page, ui, list,
                 (Section){_("A race down the mound"),
                           _("Each player has one piece and one throw a turn. Three dark faces bring a piece "
                             "into hole 1, at the top, and from there it runs down the track by itself."),
                           exact ? _("A throw that would overrun the last hole is lost.")
                                 : _("A throw that would overrun the last hole ends in it."),
                           .house = exact, .diagram = {"1", "6", "1 4"}});
    draw_throws(page, ui, list, _("Throw four sticks and count the dark faces."), false);
    draw_section(page, ui, list,
                 (Section){_("Landing on a rival"),
                           restart ? _("Land on another piece and it goes back outside, to enter again.")
                                   : _("Land on another piece and it is out of the game."),
                           _("The first hole, the last hole and any shelter are shared safely. Pieces pass "
                             "each other freely."),
                           .house = restart, .diagram = {"3", "6", "3 6"}});
    if (arrive) {
        draw_section(page, ui, list,
                     (Section){_("The last hole"),
                               _("The first piece in the last hole wins. So does the last player left."),
                               .house = true, .diagram = {"6", "4", "6 9"}});
    } else {
        draw_section(
            page, ui, list,
            (Section){_("The duel"),
                      _("Reaching the last hole does not win. Go on throwing there: four light faces remove a "
                        "rival of your choice who is in it too. The last player left wins."),
                      .ours = _("Our choice: the others race on meanwhile, and the last player left wins."),
                      .diagram = {"9", "9"}});
    }
    draw_section(
        page, ui, list,
        (Section){_("Obstacles"), _("An obstacle acts when a throw ends on it. Point at one to read its rule."),
                  _("Stakes mark a barrier, which stops any piece that would pass. A green ring marks a "
                    "shelter. A dotted trail shows where a piece is carried, and it sets off nothing there."),
                  _("Our choice: the parts that obstacles are made of. The tradition leaves them to the "
                    "players' fancy."),
                  .diagram = {"2", .obstacles = true}});
    if (track) {
        draw_obstacles(page, ui, list, track);
    }
}

static void run(Scene *scene, Ui *ui) {
    RulesPage *page = (RulesPage *)scene;
    const Record *record = page->record;
    Box area = page_begin(scene->app, ui, record ? _("The rules of this game") : _("The rules"), 900);
    if (!record) {
        Box top = {area.x + area.w - 280, area.y - PAGE_HEADER - 12, 280, PAGE_HEADER};
        GameKind kind = (GameKind)widget_choice(ui, "rules.game", top, (const char *[]){_("Rows"), _("Spiral")},
                                                2, (int)page->kind);
        page->scroll.offset = kind == page->kind ? page->scroll.offset : 0;
        page->kind = kind;
    }
    Box list = scroll_begin(ui, &page->scroll, box_inset(widget_panel(ui, area), GAP, 4));
    if (page->kind == GAME_ROWS) {
        draw_rows(page, ui, &list, record ? record->rules.rows : rows_preset_mzab(DEFAULT_COLUMNS));
    } else {
        draw_spiral(page, ui, &list, record ? record->track : NULL);
    }
    scroll_end(ui, "rules.scroll", &page->scroll, list);
}

static void close_page(Scene *scene) {
    image_free(&((RulesPage *)scene)->sand.image);
}

Scene *rules_scene(App *app, const Record *record) {
    RulesPage *page = memory_new(1, sizeof *page);
    page->scene = (Scene){"rules", app, run, .close = close_page};
    page->record = record;
    page->kind = record ? record->rules.kind : app->settings.game;
    return &page->scene;
}
