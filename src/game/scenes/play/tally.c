/* Each player's throws against what fair sticks would give, for a table that suspects them. */
#include "app/page.h"
#include "parts/throw_table.h"
#include "scenes/play/play.h"

enum { TALLY_WIDTH = 720, NAME_WIDTH = 150, LINE_HEIGHT = 46, HEAD_HEIGHT = 50 };

typedef struct {
    Scene scene;
    const Record *record;
    int counts[MAX_SEATS + 1][MAX_STICKS + 1]; /* by seat and line of the table; after the seats, everyone */
    ThrowTable table;
} Tally;

/* The bar is the count, and the notch in its middle is the count expected. */
static void draw_count(Ui *ui, Box box, int count, float expected) {
    Box bar = box_inset(cut_bottom(&box, 7, 0), 7, 0);
    text_label(ui, box_column(box, 0, 2, 5), ID("%d", count), (Type){20, INK, true, ALIGN_END});
    text_label(ui, box_column(box, 1, 2, 5), ID("(%s)", words_decimal(expected).text), TYPE_NOTE);
    draw_progress(ui, bar, expected > 0 ? count / (2 * expected) : 0, INDIGO);
    draw_rounded(ui, box_around(box_centre(bar), 3, 13), 1, CLAY);
}

static void draw_seat(const Tally *tally, Ui *ui, Box row, int seat) {
    const Record *record = tally->record;
    int lines = tally->table.lines;
    int total = 0;
    for (int line = 0; line < lines; line++) {
        total += tally->counts[seat][line];
    }
    Box name = cut_start(&row, NAME_WIDTH, 0);
    text_label(ui, cut_bottom(&name, 18, 0),
               phrase(ngettext("%d throw", "%d throws", (unsigned long)total), total).text, TYPE_NOTE);
    text_user_label(ui, name, seat < record->rules.seats ? record_name(record, seat).text : _("Everyone"),
                    TYPE_BOLD);
    for (int line = 0; line < lines; line++) {
        draw_count(ui, box_inset(box_column(row, line, lines, 0), 0, 4), tally->counts[seat][line],
                   (float)total * throw_table_ways(&tally->table, line) / tally->table.sticks.falls);
    }
}

static void run_body(void *context, Ui *ui, Box *column) {
    const Tally *tally = context;
    const ThrowTable *table = &tally->table;
    Box head = cut_top(column, HEAD_HEIGHT, 6);
    cut_start(&head, NAME_WIDTH, 0);
    for (int line = 0; line < table->lines; line++) {
        Box cell = box_column(head, line, table->lines, 0);
        throw_table_draw_faces(ui, tally->scene.app->sprites, cut_top(&cell, 24, 0), table, line);
        text_label(ui, cell, throw_short_name(table->sticks.throws[table->faces[line]]).text,
                   (Type){16, INK, true, ALIGN_CENTRE});
    }
    for (int seat = 0; seat <= tally->record->rules.seats; seat++) {
        draw_seat(tally, ui, cut_top(column, LINE_HEIGHT, 0), seat);
    }
    column_space(column);
    column_text(
        ui, column,
        _("In brackets, and at each notch, is what fair sticks give on average. Short games stray a long way "
          "from it. Every throw is fixed before the game starts, so neither Undo nor a computer can change "
          "one."),
        TYPE_NOTE);
}

static void run(Scene *scene, Ui *ui) {
    dialog_run(scene, ui, (Card){_("Throws so far"), TALLY_WIDTH, run_body, .foot = dialog_close_foot});
}

/* A throw whose sticks are still in the air is counted too: the dialog ends the show. */
Scene *tally_scene(const Play *play) {
    const Record *record = play->record;
    Tally *tally = memory_new(1, sizeof *tally);
    Position position = record_position_at(record, 0);
    tally->scene = (Scene){"tally", play->scene.app, run, .is_dialog = true};
    tally->record = record;
    tally->table = throw_table_in_play(&record->rules, DUE_THROW);
    for (const Action *action = record->actions; action < record->actions + record->cursor; action++) {
        if (action->kind == ACTION_THROW) {
            int line = throw_table_line_of(&tally->table, action->faces);
            tally->counts[referee_seat(&position)][line]++;
            tally->counts[record->rules.seats][line]++;
        }
        game_apply(&record->rules, &position, *action, NULL);
    }
    return &tally->scene;
}
