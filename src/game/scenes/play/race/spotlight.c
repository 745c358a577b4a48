#include "scenes/play/race/spotlight.h"

#include "scenes/play/race/staging.h"
#include "view/camp_colour.h"

enum { WIDEST = 560, BAND = 42, PADDING_X = 20, PADDING_Y = 16, PLACES = 5, LONG_SAYING = 90 };
#define RISE_SECONDS 0.2F
#define TURN_SECONDS 0.36F

typedef struct {
    Spotlight card;
    Colour colour;
    bool tight; /* the screen is short of room */
} Sheet;

static bool has(const char *text) {
    return text && *text;
}

static void run_head(const Sheet *sheet, Ui *ui, Box *column) {
    const Spotlight *card = &sheet->card;
    float size = !card->picture ? 0 : sheet->tight ? 56 : has(card->saying) ? 80 : 104;
    Type type = {sheet->tight || has(card->saying) ? 30 : 44, INK, true, ALIGN_CENTRE};
    const char *title = has(card->title) ? card->title : "";
    float width = least(text_width(ui, title, type) + 2, column->w - size - MARGIN);
    Box row = cut_top(column, most(size, text_height(ui, width, title, type)), 4);
    row = box_centred(row, size + (*title && size > 0 ? MARGIN + width : width), row.h);
    if (card->picture) {
        card->picture(card->context, ui, ui_pixels(ui, box_centred(cut_start(&row, size, MARGIN), size, size)));
    }
    text_fit(ui, row, title, type);
}

static void run_body(void *context, Ui *ui, Box *column) {
    const Sheet *sheet = context;
    const Spotlight *card = &sheet->card;
    Box band = cut_top(column, has(card->over) ? BAND - (sheet->tight ? 10 : 0) : 0, 6);
    if (has(card->over)) {
        draw_rounded(ui, band, CORNER - 2, sheet->colour);
        text_user_label(ui, box_inset(band, GAP, 0), card->over,
                        (Type){roundf(0.6F * band.h), BRIGHT_PAPER, true, ALIGN_CENTRE});
    }
    run_head(sheet, ui, column);
    bool wordy = has(card->saying) && utf8_length(card->saying) > LONG_SAYING;
    column_text(ui, column, card->saying,
                (Type){sheet->tight ? 22
                       : wordy      ? 27
                                    : 34,
                       INDIGO, true, ALIGN_CENTRE});
    column_text(ui, column, card->rule, (Type){sheet->tight ? 18 : 25, INK, false, ALIGN_CENTRE});
    column_text(ui, column, card->remark, (Type){sheet->tight ? 18 : 24, PALM, true, ALIGN_CENTRE});
    if (card->foot) {
        card->foot(card->context, ui, column);
    }
}

static Box place_box(Box board, Point size, int place) {
    static const float DOWN[PLACES] = {0.5F, 0.25F, 0.75F, 0, 1};
    return (Box){roundf(board.x + (board.w - size.x) / 2), roundf(board.y + (board.h - size.y) * DOWN[place]),
                 size.x, size.y};
}

/* The very middle, unless it would hide what the action does and a little higher or lower would not. */
static int find_place(const Play *play, const Ui *ui, Box board, Point size) {
    const Events *events = &play->show.events;
    Clearing clearing = {&play->shape, ui_pixels(ui, board)};
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_MET || event->kind == EVENT_CARRIED || event->kind == EVENT_RESTARTED ||
            event->kind == EVENT_SWAPPED) {
            clearing_take_hole(&clearing, event->to);
        }
    }
    int best = 0;
    int fewest = MAX_TAKEN + 1;
    for (int place = 0; place < PLACES; place++) {
        Box pixels =
            box_inset(ui_pixels(ui, place_box(board, size, place)), -play->shape.radius, -play->shape.radius);
        int hidden = 0;
        for (int i = 0; i < clearing.count; i++) {
            hidden += box_has(pixels, box_centre(clearing.taken[i]));
        }
        best = hidden < fewest ? place : best;
        fewest = hidden < fewest ? hidden : fewest;
    }
    return best;
}

static void draw_back(Ui *ui, Box box, float share, Colour colour) {
    box = box_centred(box, most(4, box.w * share), box.h);
    draw_card(ui, box, colour);
    if (box.w > 4 * MARGIN) {
        draw_outline(ui, box_inset(box, MARGIN * share, MARGIN), CORNER, 3, GOLD);
        icon_draw(ui, ICON_STAR, box_centre(box), 0.3F * least(box.w, box.h), GOLD);
    }
}

Box spotlight_run(Play *play, Ui *ui, const Layout *layout, Spotlight card) {
    Headline *headline = &play->headline;
    Box board = box_inset(layout->board, 4, 4);
    Sheet sheet = {card, camp_colour(play->record, card.seat)};
    Point size = {least(WIDEST, board.w), 0};
    size.y = content_height(ui, size.x - 2 * PADDING_X, run_body, &sheet);
    sheet.tight = size.y > 0.72F * board.h;
    size.y = least(board.h, content_height(ui, size.x - 2 * PADDING_X, run_body, &sheet) + 2 * PADDING_Y + 1);
    if (headline->place < 0 || headline->place >= PLACES) {
        headline->place = play->record->position.race.due == DUE_OPTION ? 0 : find_place(play, ui, board, size);
    }
    Box box = place_box(board, size, headline->place);
    float t = shouts_entrance(play, ui, headline->opened_at, card.dealt ? TURN_SECONDS : RISE_SECONDS);
    ui_touch(ui, "card", box, REACH_NEITHER);
    if (card.dealt && t < 1) {
        float share = cosf(PI * t * t);
        draw_back(ui, box, fabsf(share), share > 0 ? sheet.colour : PAPER);
        return box;
    }
    box.y += roundf(30 * (1 - t) * (1 - t));
    draw_rounded(ui, box_inset(box, -4, -4), CORNER + 7, sheet.colour);
    card_run(ui, "card.scroll", box,
             (Card){.body = run_body, .context = &sheet, .scroll = &headline->scroll, .place = CARD_FILL});
    return box;
}
