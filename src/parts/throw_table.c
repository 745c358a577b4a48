#include "parts/throw_table.h"

#include "view/toss.h"

int throw_table_lines(GameKind kind) {
    return kind == GAME_ROWS ? 6 : 5;
}

int throw_table_faces(GameKind kind, int line) {
    static const int ORDERS[][6] = {[GAME_ROWS] = {3, 2, 4, 6, 5, 1}, [GAME_SPIRAL] = {3, 1, 0, 4, 2}};
    return ORDERS[kind][line];
}

int throw_table_line_of(GameKind kind, int faces) {
    faces = kind == GAME_ROWS && faces == 0 ? ROWS_STICKS : faces;
    for (int line = 0; line < throw_table_lines(kind); line++) {
        if (throw_table_faces(kind, line) == faces) {
            return line;
        }
    }
    return -1;
}

int throw_table_ways(GameKind kind, int line) {
    int ways = 0;
    for (int faces = 0; faces <= sticks_count(kind); faces++) {
        ways += throw_table_line_of(kind, faces) == line ? sticks_ways(kind, faces) : 0;
    }
    return ways;
}

Phrase throw_meaning(GameKind kind, int faces) {
    int steps = sticks_steps(kind, faces);
    if (steps == 0) {
        return phrase("%s", _("no move"));
    }
    if (kind == GAME_SPIRAL && faces == FACES_CAPTURE) {
        /* TRANSLATORS: very short, for the table of throws. In the last hole this throw removes a rival. */
        return phrase("%s", _("4 steps, or duel"));
    }
    return sticks_enter(kind, faces)
               ? phrase(ngettext("%d step or enter", "%d steps or enter", (unsigned long)steps), steps)
               : phrase(ngettext("%d step", "%d steps", (unsigned long)steps), steps);
}

/* A sitta is all white or all green, so it shows half of each. */
void throw_table_draw_faces(Ui *ui, Sprites *sprites, Box box, GameKind kind, int line) {
    int faces = throw_table_faces(kind, line);
    Box pixels = ui_pixels(ui, box);
    pixels.h = roundf(box.h * ui->scale); /* the same on every line, wherever its edges fall */
    toss_draw_faces(sprites, &ui->canvas, pixels, kind, faces);
    if (kind == GAME_ROWS && faces == ROWS_STICKS) {
        Canvas lower = ui->canvas;
        lower.clip =
            box_overlap(lower.clip, (Box){0, roundf(box_centre(pixels).y), lower.image.width, pixels.h});
        toss_draw_faces(sprites, &lower, pixels, kind, 0);
    }
}

void throw_table_draw_name(Ui *ui, Sprites *sprites, Box *box, GameKind kind, int line, Type type) {
    int faces = throw_table_faces(kind, line);
    float height = least(box->h - 4, 28);
    float widest = 0;
    for (int other = 0; other < throw_table_lines(kind); other++) {
        widest = most(widest, text_width(ui, words_throw(kind, throw_table_faces(kind, other)), type));
    }
    Box sticks = box_centred(cut_start(box, 0.42F * height * sticks_count(kind), 7), box->w, height);
    throw_table_draw_faces(ui, sprites, sticks, kind, line);
    text_label(ui, cut_start(box, least(widest + 1, 0.42F * box->w), 7), words_throw(kind, faces), type);
}

void throw_table_draw_line(Ui *ui, Sprites *sprites, Box box, GameKind kind, int line, Colour ink) {
    Type type = {box.w < 290 ? 14 : box.h < 30 ? 16 : 18, ink, true, ALIGN_START};
    throw_table_draw_name(ui, sprites, &box, kind, line, type);
    type.bold = false;
    Box odds = cut_end(&box, 2.35F * (type.size - 1), 3);
    text_label(ui, box, throw_meaning(kind, throw_table_faces(kind, line)).text, type);
    text_label(ui, odds, ID("%d/%d", throw_table_ways(kind, line), sticks_falls(kind)),
               (Type){type.size - 1, ink, false, ALIGN_END});
}
