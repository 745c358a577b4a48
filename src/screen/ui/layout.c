#include "ui/layout.h"

enum { PADDING_X = MARGIN + 4, PADDING_Y = MARGIN, SECTION_GAP = 14, OPTION_PADDING = 12, WIDEST_LABEL = 150 };

#define TYPE_CARD_TITLE ((Type){.size = 25, .bold = true})

float content_height(Ui *ui, float width, Content *content, void *context) {
    if (!content) {
        return 0;
    }
    Box column = {0, 0, width, ENDLESS};
    Box clip = ui->canvas.clip;
    bool inert = ui->inert;
    ui->canvas.clip = (Box){0};
    ui->inert = true;
    content(context, ui, &column);
    ui->canvas.clip = clip;
    ui->inert = inert;
    return most(0, column.y - GAP);
}

static Box place_sheet(Box area, float width, float height, CardPlace place) {
    Box sheet = box_centred(area, width, height);
    switch (place) {
    case CARD_MIDDLE: sheet.y = roundf(sheet.y); break;
    case CARD_TOP: sheet.y = area.y; break;
    case CARD_BOTTOM: sheet.y = area.y + area.h - sheet.h; break;
    case CARD_FILL: sheet = box_centred(area, width, area.h); break;
    }
    return sheet;
}

typedef struct {
    float width; /* of the contents */
    float body;
    float foot;
    float foot_gap;
    float height; /* of the whole sheet */
} CardSize;

static CardSize measure_card(Ui *ui, Box area, Card card) {
    CardSize size = {.width = least(card.width > 0 ? card.width : area.w, area.w - 2 * PADDING_X)};
    float title = card.title ? text_height(ui, size.width, card.title, TYPE_CARD_TITLE) + GAP : 0;
    size.body = content_height(ui, size.width, card.body, card.context);
    size.foot = content_height(ui, size.width, card.foot, card.context);
    size.foot_gap = size.foot > 0 ? SECTION_GAP : 0;
    size.height = title + size.body + size.foot_gap + size.foot + 2 * PADDING_Y;
    return size;
}

float card_height(Ui *ui, Box area, Card card) {
    return least(area.h, measure_card(ui, area, card).height);
}

Box card_run(Ui *ui, const char *id, Box area, Card card) {
    CardSize size = measure_card(ui, area, card);
    Box sheet = place_sheet(area, size.width + 2 * PADDING_X, size.height, card.place);
    Box inside = box_inset(sheet, PADDING_X, PADDING_Y);
    widget_panel(ui, sheet);
    column_text(ui, &inside, card.title, TYPE_CARD_TITLE);
    Box last = cut_bottom(&inside, size.foot, size.foot_gap);
    if (size.body > inside.h + 1) {
        card.scroll->content = most(card.scroll->content, size.body);
        inside.w += SCROLL_BAR_ROOM; /* the bar stands in the margin, so the body is as it was measured */
        Box column = scroll_begin(ui, card.scroll, inside);
        card.body(card.context, ui, &column);
        scroll_end(ui, id, card.scroll, column);
    } else {
        *card.scroll = (Scroll){.view = inside};
        card.body(card.context, ui, &inside);
    }
    if (card.foot) {
        card.foot(card.context, ui, &last);
    }
    return sheet;
}

Box column_row(Box *column) {
    return cut_top(column, CONTROL_HEIGHT, GAP);
}

void column_text(Ui *ui, Box *column, const char *text, Type type) {
    if (text && *text) {
        text_flow(ui, column, text, type, GAP);
    }
}

void column_heading(Ui *ui, Box *column, const char *text) {
    text_flow(ui, column, text, (Type){20, INDIGO, true, ALIGN_START}, GAP / 2.0F);
}

void column_space(Box *column) {
    cut_top(column, GAP, 0);
}

void column_rule(Ui *ui, Box *column) {
    draw_rounded(ui, cut_top(column, 1, GAP), 0, HAIRLINE);
}

Box column_labelled(Ui *ui, Box *column, const char *label) {
    float width = least(WIDEST_LABEL, 0.3F * column->w);
    if (0.85F * text_width(ui, label, TYPE_BOLD) > width) {
        text_flow(ui, column, label, TYPE_BOLD, 2);
        return column_row(column);
    }
    Box row = column_row(column);
    text_label(ui, cut_start(&row, width, GAP), label, TYPE_BOLD);
    return row;
}

bool column_toggle(Ui *ui, const char *id, Box *column, const char *label, const char *note, bool *value) {
    float height = text_height(ui, column->w - TOGGLE_INDENT, label, TYPE_BODY);
    bool changed = widget_toggle(ui, id, cut_top(column, most(height + 2, 26), note ? 0 : GAP), label, value);
    if (note) {
        Box words = *column;
        cut_start(&words, TOGGLE_INDENT, 0);
        text_flow(ui, &words, note, TYPE_NOTE, 0);
        cut_top(column, words.y - column->y, GAP);
    }
    return changed;
}

static float option_height(Ui *ui, float width, Option option) {
    width -= 2 * OPTION_PADDING;
    return text_height(ui, width, option.label, TYPE_BOLD) +
           text_height(ui, width, option.note ? option.note : "", TYPE_NOTE) + OPTION_PADDING + 2;
}

static bool run_option(Ui *ui, const char *id, Box box, Option option) {
    bool clicked = widget_tile(ui, id, box, option.selected).clicked;
    box = box_inset(box, OPTION_PADDING, OPTION_PADDING / 2.0F);
    text_flow(ui, &box, option.label, type_coloured(TYPE_BOLD, option.selected ? INDIGO : INK), 0);
    column_text(ui, &box, option.note, TYPE_NOTE);
    return clicked;
}

bool column_option(Ui *ui, const char *id, Box *column, Option option) {
    return run_option(ui, id, cut_top(column, option_height(ui, column->w, option), GAP), option);
}

int column_options(Ui *ui, const char *id, Box *column, const Option options[], int count) {
    float height = 0;
    for (int i = 0; i < count; i++) {
        height = most(height, option_height(ui, box_column(*column, i, count, GAP).w, options[i]));
    }
    Box row = cut_top(column, height, GAP);
    int clicked = -1;
    for (int i = 0; i < count; i++) {
        clicked = run_option(ui, ID("%s.%d", id, i), box_column(row, i, count, GAP), options[i]) ? i : clicked;
    }
    return clicked;
}

/* The buttons from `first` up to `end`, which fit on one line. */
typedef struct {
    int first;
    int end;
    int shown;
    float width; /* with the gaps */
    float widest;
    float height;
} ButtonLine;

static ButtonLine fill_line(Ui *ui, const RowButton buttons[], int first, int count, float room) {
    ButtonLine line = {first, first, .width = -GAP, .height = CONTROL_HEIGHT};
    for (; line.end < count; line.end++) {
        if (!buttons[line.end].id) {
            continue;
        }
        Button button = buttons[line.end].button;
        float width = least(room, widget_button_width(ui, button));
        if (line.shown > 0 && line.width + GAP + width > room) {
            break;
        }
        line.shown++;
        line.width += GAP + width;
        line.widest = most(line.widest, width);
        line.height = most(line.height, button.size > TEXT_BODY ? 2.25F * button.size : 0);
    }
    return line;
}

static int run_buttons(Ui *ui, Box *column, const RowButton buttons[], int count, bool stretched) {
    int clicked = -1;
    for (ButtonLine line = fill_line(ui, buttons, 0, count, column->w); line.shown > 0;
         line = fill_line(ui, buttons, line.end, count, column->w)) {
        Box row = cut_top(column, line.height, GAP);
        float equal = box_column(row, 0, line.shown, GAP).w;
        float spare = stretched ? (row.w - line.width) / line.shown : 0;
        row = stretched ? row : cut_end(&row, line.width, 0);
        for (int i = line.first; i < line.end; i++) {
            if (buttons[i].id) {
                float own = least(column->w, widget_button_width(ui, buttons[i].button)) + spare;
                Box box = cut_start(&row, stretched && line.widest <= equal ? equal : own, GAP);
                clicked = widget_button(ui, buttons[i].id, box, buttons[i].button) ? i : clicked;
            }
        }
    }
    return clicked;
}

int column_buttons(Ui *ui, Box *column, const RowButton buttons[], int count) {
    return run_buttons(ui, column, buttons, count, true);
}

int column_buttons_end(Ui *ui, Box *column, const RowButton buttons[], int count) {
    return run_buttons(ui, column, buttons, count, false);
}
