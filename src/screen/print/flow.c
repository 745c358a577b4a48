#include "print/flow.h"

enum { INDENT = FIGURE + 3 };

static float column_width(const Flow *flow) {
    return (flow->page.w - GUTTER * (flow->columns - 1)) / flow->columns;
}

void flow_turn_page(Flow *flow) {
    if (flow->one_page) {
        flow->full = true;
    } else {
        cairo_show_page(flow->pen->cairo);
        *flow = (Flow){flow->pen, flow->page, flow->columns};
    }
}

void flow_keep_together(Flow *flow, float height) {
    if (flow->y + height > flow->page.h && !flow->full) {
        flow->y = flow->top;
        if (++flow->column == flow->columns || flow->y + height > flow->page.h) {
            flow_turn_page(flow);
        }
    }
}

Box flow_take(Flow *flow, float height) {
    flow_keep_together(flow, height);
    int place = flow->pen->mirrored ? flow->columns - 1 - flow->column : flow->column;
    Box box = {flow->page.x + place * (column_width(flow) + GUTTER), flow->page.y + flow->y, column_width(flow),
               height};
    flow->y += height + 1.5F;
    return box;
}

static float height_of(const Flow *flow, float indent, const char *text, PenType type) {
    return flow->full ? 0 : pen_text_height(flow->pen, column_width(flow) - indent, text, type);
}

static float write(const Flow *flow, Box box, const char *text, PenType type) {
    return flow->full ? 0 : pen_paragraph(flow->pen, box, text, type);
}

/* Leaves the rest of the box for words. */
static Box cut_figure(const Flow *flow, Box *box, float height) {
    Box figure = {flow->pen->mirrored ? box->x + box->w - FIGURE : box->x, box->y, FIGURE, height};
    box->x += flow->pen->mirrored ? 0 : INDENT;
    box->w -= INDENT;
    return flow->full ? (Box){0} : figure;
}

void flow_title(Flow *flow, const char *title, const char *byline) {
    Box head = flow->page;
    head.y += write(flow, head, title, TITLE);
    head.y += write(flow, head, byline, ASIDE);
    flow->y = flow->top = head.y - flow->page.y + 5;
}

void flow_text(Flow *flow, const char *text, PenType type) {
    write(flow, flow_take(flow, height_of(flow, 0, text, type)), text, type);
}

void flow_heading(Flow *flow, const char *text) {
    flow->y += flow->y > flow->top ? 3 : 0;
    flow_keep_together(flow, 2 * FIGURE);
    flow_text(flow, text, HEADING);
}

Box flow_beside(Flow *flow, const char *text, float figure_height) {
    float height = height_of(flow, INDENT, text, BODY);
    Box box = flow_take(flow, most(height, figure_height));
    Box figure = cut_figure(flow, &box, box.h);
    box.y += (box.h - height) / 2;
    write(flow, box, text, BODY);
    return figure;
}

Box flow_entry(Flow *flow, const char *name, const char *rule, const char *aside) {
    float height = height_of(flow, INDENT, name, NAME) + height_of(flow, INDENT, rule, BODY) +
                   height_of(flow, INDENT, aside, ASIDE);
    Box box = flow_take(flow, most(height, FIGURE) + 1);
    Box figure = cut_figure(flow, &box, FIGURE);
    box.y += write(flow, box, name, NAME);
    box.y += write(flow, box, rule, BODY);
    write(flow, box, aside, ASIDE);
    flow->left_out += flow->full;
    return figure;
}
