#include "parts/throw_table.h"

#include "view/toss.h"

enum { AGAIN_MARK = 14, NARROW_TABLE = 370 };

static bool are_alike(Throw a, Throw b) {
    bool nameless = a.name >= THROW_NO_WHITE && b.name >= THROW_NO_WHITE;
    return a.name == b.name || (nameless && a.steps == b.steps && a.again == b.again);
}

int throw_table_line_of(const ThrowTable *table, int faces) {
    const Throw *throws = table->sticks.throws;
    for (int line = 0; line < table->lines; line++) {
        if (are_alike(throws[table->faces[line]], throws[faces])) {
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

/* The other throw of a line, which has fewer faces; or the same if there is no other. */
static int twin_of(const ThrowTable *table, int line) {
    int faces = 0;
    while (throw_table_line_of(table, faces) != line) {
        faces++;
    }
    return faces;
}

Phrase throw_short_name(Throw throw) {
    return throw.name < THROW_NO_WHITE ? phrase("%s", words_throw_name(throw.name)) : words_steps(throw.steps);
}

static Phrase line_name(const ThrowTable *table, int line) {
    int faces = table->faces[line];
    ThrowName name = table->sticks.throws[faces].name;
    if (name < THROW_NO_WHITE || twin_of(table, line) == faces) {
        return phrase("%s", words_throw_name(name));
    }
    /* TRANSLATORS: very short: two throws that are worth the same, by their white faces. */
    return phrase(_("%1$d or %2$d white"), twin_of(table, line), faces);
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

/* A line of two throws shows half of each. */
void throw_table_draw_faces(Ui *ui, Sprites *sprites, Box box, const ThrowTable *table, int line) {
    int faces = table->faces[line];
    StickSet set = toss_stick_set(table->kind, &table->sticks);
    Box pixels = ui_pixels(ui, box);
    pixels.h = roundf(box.h * ui->scale); /* the same on every line, wherever its edges fall */
    toss_draw_throw(sprites, &ui->canvas, pixels, set, faces);
    if (twin_of(table, line) != faces) {
        Canvas lower = ui->canvas;
        lower.clip =
            box_overlap(lower.clip, (Box){0, roundf(box_centre(pixels).y), lower.image.width, pixels.h});
        toss_draw_throw(sprites, &lower, pixels, set, twin_of(table, line));
    }
}

/* In a narrow table a throw with no name is only its count of white faces, beside their picture. */
static Phrase fitting_name(const ThrowTable *table, int line, float width) {
    int faces = table->faces[line];
    if (width >= NARROW_TABLE || table->sticks.throws[faces].name < THROW_NO_WHITE) {
        return line_name(table, line);
    }
    return twin_of(table, line) == faces ? phrase("(%d)", faces)
                                         : phrase("(%d, %d)", twin_of(table, line), faces);
}

static void draw_name(Ui *ui, Sprites *sprites, Box *box, const ThrowTable *table, int line, Type type) {
    float height = least(box->h - 4, table->sticks.count > ROWS_STICKS ? 0.052F * box->w : 28);
    float width = box->w;
    float widest = 0;
    for (int other = 0; other < table->lines; other++) {
        widest = most(widest, text_width(ui, fitting_name(table, other, width).text, type));
    }
    Box sticks = box_centred(cut_start(box, 0.42F * height * table->sticks.count, 7), box->w, height);
    throw_table_draw_faces(ui, sprites, sticks, table, line);
    text_label(ui, cut_start(box, least(widest + 1, 0.42F * box->w), 7), fitting_name(table, line, width).text,
               type);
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
    text_label(ui, cut_end(&box, (table->sticks.falls > 99 ? 3.4F : 2.35F) * (type.size - 1), 3),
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
