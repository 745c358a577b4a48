#include "scenes/review/plot.h"

#include "ai/review.h"

enum { MARK_SIZE = 11, MARK_REACH = 10, TICK_SPACING = 64 };

Point plot_point(const Plot *plot, int cursor, float value) {
    Box box = plot->box;
    return (Point){box.x + box.w * cursor / most(1, plot->timeline->actions),
                   box.y + box.h * (1 - value / plot->top)};
}

int plot_cursor_at(const Plot *plot, float x) {
    return (int)roundf(clamp((x - plot->box.x) / plot->box.w, 0, 1) * plot->timeline->actions);
}

int plot_step(int span, float parts) {
    static const int ROUND[] = {1, 2, 5};
    for (int power = 1;; power *= 10) {
        for (int i = 0; i < 3; i++) {
            if (ROUND[i] * power * most(parts, 1) >= span) {
                return ROUND[i] * power;
            }
        }
    }
}

void plot_draw_ground(const Plot *plot, Ui *ui) {
    Type type = {AXIS_TEXT, FADED_INK, false, ALIGN_CENTRE};
    Box box = plot->box;
    Box axis = {box.x, box.y + box.h + 2, box.w, AXIS_HEIGHT - 2};
    int throws = plot->timeline->throws[plot->timeline->actions];
    int step = plot_step(throws, box.w / TICK_SPACING);
    draw_rounded(ui, box, 3, BRIGHT_PAPER);
    draw_outline(ui, box_inset(box, -1, -1), 4, 1, HAIRLINE);
    text_label(ui, cut_start(&axis, text_width(ui, _("Throws"), type) + 1, 4), _("Throws"), type);
    for (int count = step; count <= throws; count += step) {
        float x = plot_point(plot, timeline_cursor_of(plot->timeline, count), 0).x;
        Box label =
            box_around((Point){x, box_centre(axis).y}, text_width(ui, ID("%d", count), type) + 2, axis.h);
        draw_rounded(ui, (Box){x, box.y, 1, box.h}, 0, colour_faded(HAIRLINE, 0.35F));
        if (label.x >= axis.x && label.x + label.w <= axis.x + axis.w + 12) {
            text_label(ui, label, ID("%d", count), type);
        }
    }
}

void plot_draw_level(const Plot *plot, Ui *ui, float value, const char *label) {
    Point at = plot_point(plot, 0, value);
    draw_rounded(ui, (Box){at.x, at.y, plot->box.w, 1}, 0, colour_faded(HAIRLINE, 0.55F));
    text_label(ui, (Box){at.x - 50, at.y - 9, 45, 18}, label, (Type){AXIS_TEXT, FADED_INK, false, ALIGN_END});
}

void plot_draw_line(const Plot *plot, Ui *ui, const float values[], int first, int last, float thickness,
                    Colour colour) {
    int stride = 1 + (int)(plot->timeline->actions / plot->box.w);
    for (int from = first; from < last; from += stride) {
        int to = clamp_int(from + stride, 0, last);
        float low = values[to];
        float high = low;
        for (int cursor = from + 1; cursor < to; cursor++) {
            low = least(low, values[cursor]);
            high = most(high, values[cursor]);
        }
        draw_line(ui, plot_point(plot, from, values[from]), plot_point(plot, to, values[to]), thickness,
                  colour);
        if (high > low) {
            draw_line(ui, plot_point(plot, to, low), plot_point(plot, to, high), 1.5F, colour);
        }
    }
}

static void draw_shape(Ui *ui, MarkKind kind, Point centre, float size, float edge, Colour colour) {
    float radius = size / 2;
    if (kind == MARK_DOUBTFUL) {
        paint_ring(&ui->canvas, ui_pixel(ui, centre), 0.7F * radius * ui->scale,
                   (0.2F * size + edge) * ui->scale, colour);
    } else if (kind == MARK_MISTAKE) {
        centre.y += 0.2F * radius;
        for (int side = 0; side < 3; side++) {
            Point corner = point_toward(centre, (2 * side / 3.0F - 0.5F) * PI, radius);
            draw_line(ui, corner, point_toward(centre, (2 * (side + 1) / 3.0F - 0.5F) * PI, radius),
                      0.2F * size + edge, colour);
        }
        paint_disc(&ui->canvas, ui_pixel(ui, centre), 0.65F * radius * ui->scale, colour);
    } else {
        int strokes = kind == MARK_BLUNDER ? 2 : 3;
        for (int stroke = 0; stroke < strokes; stroke++) {
            float angle = (stroke + 0.5F) * PI / strokes;
            draw_line(ui, point_toward(centre, angle, radius), point_toward(centre, angle, -radius),
                      0.6F / strokes * size + edge, colour);
        }
    }
}

void mark_draw(Ui *ui, MarkKind kind, Point centre, float size) {
    static const Colour COLOURS[] = {0xFF8A6A10U, 0xFFC85A0AU, 0xFFB01818U, INK};
    paint_disc(&ui->canvas, ui_pixel(ui, centre), 0.25F * size * ui->scale, BRIGHT_PAPER);
    draw_shape(ui, kind, centre, size, 3, BRIGHT_PAPER);
    draw_shape(ui, kind, centre, size, 0, COLOURS[kind]);
}

void mark_draw_key(Ui *ui, Box *row, MarkKind kind, const char *words) {
    text_label(ui, cut_end(row, text_width(ui, words, TYPE_NOTE) + 1, 3), words, TYPE_NOTE);
    mark_draw(ui, kind, box_centre(cut_end(row, 14, GAP)), MARK_SIZE);
}

void mark_draw_grades(Ui *ui, Box *row) {
    mark_draw_key(ui, row, MARK_BLUNDER, review_grade_name(GRADE_BLUNDER));
    mark_draw_key(ui, row, MARK_MISTAKE, review_grade_name(GRADE_MISTAKE));
    mark_draw_key(ui, row, MARK_DOUBTFUL, review_grade_name(GRADE_DOUBTFUL));
}

void plot_draw_marks(const Plot *plot, Ui *ui, const Marks *marks) {
    int crowd = marks->count > plot->box.w / 8 ? (int)(MARK_SIZE * plot->timeline->actions / plot->box.w) : 0;
    float size = marks->count > plot->box.w / 20 ? 0.75F * MARK_SIZE : MARK_SIZE;
    for (int i = 0; i < marks->count;) {
        const Mark *gravest = &marks->items[i];
        for (int until = gravest->cursor + crowd; i < marks->count && marks->items[i].cursor <= until; i++) {
            gravest = marks->items[i].kind > gravest->kind ? &marks->items[i] : gravest;
        }
        mark_draw(ui, gravest->kind, plot_point(plot, gravest->cursor, gravest->value), size);
    }
}

static int cursor_pointed_at(const Plot *plot, const Marks *marks, Point pointer) {
    int cursor = plot_cursor_at(plot, pointer.x);
    float nearest = MARK_REACH;
    for (const Mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        float distance = point_distance(pointer, plot_point(plot, mark->cursor, mark->value));
        if (distance < nearest) {
            nearest = distance;
            cursor = mark->cursor;
        }
    }
    return cursor;
}

int plot_run_needle(const Plot *plot, Ui *ui, const Marks *marks, int cursor) {
    Box box = plot->box;
    Touch touch = ui_touch(ui, "review.chart", box_inset(box, -GAP, -GAP), REACH_BOTH);
    float x = plot_point(plot, cursor, 0).x;
    Box needle = {x - 1, box.y - 2, 2, box.h + 4};
    if (touch.focused) {
        draw_focus(ui, box, 3);
    }
    ui_touch(ui, ID("review.at.%d", cursor), needle, REACH_NEITHER);
    draw_rounded(ui, box_inset(needle, -3, 2), 0, colour_faded(GOLD, 0.55F));
    draw_rounded(ui, needle, 1, INK);
    if (!touch.hovered && !touch.held) {
        return cursor;
    }
    int pointed =
        touch.dragged ? plot_cursor_at(plot, ui_pointer(ui).x) : cursor_pointed_at(plot, marks, ui_pointer(ui));
    ui->cursor = CURSOR_HAND;
    draw_rounded(ui, (Box){plot_point(plot, pointed, 0).x, box.y, 1, box.h}, 0, colour_faded(INK, 0.4F));
    return touch.grabbed || (touch.dragged && ui_input(ui) == INPUT_MOTION) ? pointed : cursor;
}
