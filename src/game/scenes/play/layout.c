#include "scenes/play/layout.h"

#include "ui/theme.h"
#include "view/shape.h"

enum { WIDE = 1100, TOOL_HEIGHT = 36, THROW_HEIGHT = 23, SPACE = 10, VOLLEY_WIDTH = 200 };

static void head(Layout *layout, Box *area, bool wordy) {
    layout->banner = cut_top(area, wordy ? 112 : 88, SPACE);
    if (area->w >= WIDE) {
        Box corner = cut_end(&layout->banner, 410, SPACE);
        layout->tools = cut_top(&corner, 2 * TOOL_HEIGHT + 6, 0);
        layout->tool_columns = 3;
    } else {
        layout->tools = cut_bottom(area, TOOL_HEIGHT - 2, GAP);
        layout->tool_columns = 6;
    }
    Box band = box_inset(layout->banner, 6, 6);
    band = cut_top(&band, TOOL_HEIGHT, 0);
    layout->volley = cut_end(&band, VOLLEY_WIDTH, 0);
    layout->volley_in_banner = true;
}

static Layout with_tray(Box area, bool wordy) {
    Layout layout = {0};
    head(&layout, &area, wordy);
    Box tray = cut_bottom(&area, clamp(0.26F * area.h, 6 * THROW_HEIGHT + 14, 200), 18);
    float side = clamp(0.335F * tray.w, 250, 410);
    layout.camps = cut_start(&tray, side, SPACE);
    layout.throws = cut_end(&tray, side + (tray.w < 600 ? 26 : 0), SPACE);
    layout.ring = box_centred(tray, 340, tray.h);
    layout.ring.h -= 5; /* the result hangs over its edge */
    layout.board = box_inset(area, 6, 2);
    return layout;
}

static Layout with_column(Box area, int camps, bool wordy) {
    Layout layout = {0};
    head(&layout, &area, wordy);
    Box column = cut_end(&area, clamp(area.w - 1.15F * area.h, 262, 330), SPACE);
    layout.throws = cut_bottom(&column, 5 * (THROW_HEIGHT - 2) + 14, 14);
    layout.ring = cut_bottom(&column, clamp(column.h - 26 * camps - 34, 112, 200), 14);
    layout.camps = column;
    layout.board = area;
    return layout;
}

static Layout with_wings(Box area) {
    Layout layout = {.tool_columns = 2};
    float width = clamp((area.w - 1.05F * area.h) / 2, 268, 330);
    Box start = cut_start(&area, width, GAP);
    Box end = cut_end(&area, width, GAP);
    layout.banner = cut_top(&start, 276, SPACE);
    layout.camps = start;
    layout.tools = cut_top(&end, 3 * TOOL_HEIGHT + 12, SPACE);
    layout.throws = cut_bottom(&end, 5 * (THROW_HEIGHT + 6) + 16, 34);
    layout.ring = cut_bottom(&end, least(end.h - 24 - TOOL_HEIGHT, 0.95F * width), 24);
    layout.volley = cut_bottom(&end, TOOL_HEIGHT, 0);
    layout.board = area;
    return layout;
}

Layout layout_play(Box area, const Rules *rules, bool wordy) {
    if (shape_aspect(rules->kind, rules->rows.columns) > 1) {
        return with_tray(area, wordy);
    }
    return area.w >= WIDE && area.w > 1.55F * area.h ? with_wings(area)
                                                     : with_column(area, game_camps(rules), wordy);
}

void layout_add_quest(Layout *layout) {
    layout->quest = cut_top(&layout->board, TOOL_HEIGHT - 2, 4);
}
