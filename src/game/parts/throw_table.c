#include "parts/throw_table.h"

#include "view/toss.h"

enum { AGAIN_MARK = 14 };

int throw_table_line_of(const ThrowTable *table, int faces) {
    const Throw *throws = table->sticks.throws;
    for (int line = 0; line < table->lines; line++) {
        if (throws[table->faces[line]].name == throws[faces].name) {
            return line;
        }
    }
    return NO_LINE;
}

static ThrowTable table_of(GameKind kind, Sticks sticks, bool duel) {
    ThrowTable table = {kind, sticks, .duel = duel};
    for (int turn = 1; turn <= MAX_STEPS + 1; turn++) {
        int steps = turn % (MAX_STEPS + 1); /* none comes last */
        for (int faces = sticks.count; faces >= 0; faces--) {
            if (sticks.throws[faces].steps == steps && throw_table_line_of(&table, faces) == NO_LINE) {
                table.faces[table.lines++] = faces;
            }
        }
    }
    return table;
}

ThrowTable throw_table_in_play(const Rules *rules, Due due) {
    ThrowTable table = table_of(rules->kind, game_sticks_for(rules, due), game_has_duels(rules));
    table.steps_only = due == DUE_WORTH || due == DUE_DUEL || due == DUE_REPLY;
    table.names_only = due == DUE_OUTCOME;
    table.tricks =
        rules->kind == GAME_SPIRAL && rules->course.tricks && (due == DUE_THROW || !due_is_throw(due));
    return table;
}

int throw_table_ways(const ThrowTable *table, int line) {
    int ways = 0;
    for (int faces = 0; faces <= table->sticks.count; faces++) {
        ways += throw_table_line_of(table, faces) == line ? table->sticks.throws[faces].ways : 0;
    }
    return ways;
}

Phrase throw_meaning(const ThrowTable *table, int faces) {
    Throw throw = table->sticks.throws[faces];
    int steps = throw.steps;
    if (table->steps_only) {
        return words_steps(steps);
    }
    if (table->duel && faces == FACES_CAPTURE) {
        /* TRANSLATORS: very short, for the table of throws. In the last hole this throw removes a rival. */
        return phrase(ngettext("%d step, or duel", "%d steps, or duel", (unsigned long)steps), steps);
    }
    /* TRANSLATORS: very short, for the table of throws. */
    return table->tricks && steps == 0 ? phrase("%s", _("a trick")) : words_throw_worth(throw);
}

/* A sitta is all white or all green, so it shows half of each. */
void throw_table_draw_faces(Ui *ui, Sprites *sprites, Box box, const ThrowTable *table, int line) {
    int faces = table->faces[line];
    Box pixels = ui_pixels(ui, box);
    pixels.h = roundf(box.h * ui->scale); /* the same on every line, wherever its edges fall */
    toss_draw_faces(sprites, &ui->canvas, pixels, table->kind, faces);
    if (faces != 0 && throw_table_line_of(table, 0) == line) {
        Canvas lower = ui->canvas;
        lower.clip =
            box_overlap(lower.clip, (Box){0, roundf(box_centre(pixels).y), lower.image.width, pixels.h});
        toss_draw_faces(sprites, &lower, pixels, table->kind, 0);
    }
}

static void draw_name(Ui *ui, Sprites *sprites, Box *box, const ThrowTable *table, int line, Type type) {
    float height = least(box->h - 4, 28);
    float widest = 0;
    for (int other = 0; other < table->lines; other++) {
        widest = most(widest, text_width(ui, words_throw(table->kind, table->faces[other]), type));
    }
    Box sticks = box_centred(cut_start(box, 0.42F * height * table->sticks.count, 7), box->w, height);
    throw_table_draw_faces(ui, sprites, sticks, table, line);
    text_label(ui, cut_start(box, least(widest + 1, 0.42F * box->w), 7),
               words_throw(table->kind, table->faces[line]), type);
}

static void draw_again(Ui *ui, Box box) {
    icon_draw(ui, ICON_REDO, box_centre(box), AGAIN_MARK - 2, PALM);
    if (!ui->inert && box_has(ui_pixels(ui, box), ui->pointer)) {
        widget_tip(ui, box, _("This throw earns another."));
    }
}

void throw_table_draw_line(Ui *ui, Sprites *sprites, Box box, const ThrowTable *table, int line) {
    Type type = {box.w < 290 ? 14 : box.h < 30 ? 16 : 18, INK, true, ALIGN_START};
    int faces = table->faces[line];
    draw_name(ui, sprites, &box, table, line, type);
    type.bold = false;
    text_label(ui, cut_end(&box, 2.35F * (type.size - 1), 3),
               ID("%d/%d", throw_table_ways(table, line), table->sticks.falls),
               (Type){type.size - 1, INK, false, ALIGN_END});
    if (table->names_only) {
        return;
    }
    if (table->sticks.throws[faces].again && !table->steps_only) {
        draw_again(ui, cut_end(&box, AGAIN_MARK, 1));
    }
    text_label(ui, box, throw_meaning(table, faces).text, type);
}
