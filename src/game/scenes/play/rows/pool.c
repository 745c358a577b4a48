/* A pooled hand in view: its values under the sticks, the one that each move would spend, and its moves. */
#include "scenes/play/rows/rows.h"
#include "view/camp_colour.h"

enum { TOKEN_SIZE = 34, TOKEN_GAP = 3, MOST_TOKENS = 7, POOL_PIECE = 26, POOL_PADDING = 5 };

typedef struct {
    int steps;
    int times; /* 0 once it is spent */
} Value;

typedef struct {
    int seat;
    int count;
    Value values[MOST_TOKENS];
} Pool;

static bool is_pooled(const Play *play) {
    return rows_game(&play->record->rules.rows)->pooled;
}

/* The values of the latest turn that have been seen to fall. */
static Hand find_thrown(const Play *play, int *seat) {
    const Chronicle *chronicle = &play->chronicle;
    Hand thrown = {0};
    bool more = true;
    for (int i = chronicle->count - 1; i >= 0 && more; i--) {
        const Event *event = &chronicle->events[i];
        if (event->kind == EVENT_THREW) {
            thrown.of[game_plain_sticks(&play->record->rules)->throws[event->count].steps]++;
            *seat = event->seat;
            more = event->pooling;
        }
    }
    return thrown;
}

/* Spent values stay, faded. Of a very large pool only what is left shows, one token for each value. */
static Pool pool_of(const Play *play, const Hand *left) {
    Pool pool = {play_shown_seat(play)};
    Hand thrown = find_thrown(play, &pool.seat);
    bool large = hand_size(&thrown) > MOST_TOKENS || hand_size(left) > hand_size(&thrown);
    for (int steps = 1; steps <= MAX_VALUE; steps++) {
        for (int i = 0; i < (large ? left->of[steps] > 0 : thrown.of[steps]); i++) {
            pool.values[pool.count++] = (Value){steps, large ? left->of[steps] : i < left->of[steps]};
        }
    }
    return pool;
}

static void draw_token(Ui *ui, Box box, Value value, Colour colour) {
    bool spent = value.times == 0;
    Id text = value.times > 1 ? ui_id("%d×%d", value.steps, value.times) : ui_id("%d", value.steps);
    draw_rounded(ui, box, box.h, spent ? DARK_PAPER : colour);
    text_at_pixel(ui, box_centre(ui_pixels(ui, box)), text.text,
                  (Type){roundf((value.times > 1 ? 0.42F : 0.68F) * box.h * ui->scale),
                         spent ? FADED_INK : BRIGHT_PAPER, !spent, ALIGN_CENTRE});
}

bool rows_draw_pool(const Play *play, Ui *ui, Box line) {
    const Record *record = play->record;
    const Event *event = show_event(&play->show);
    bool flying = event && event->kind == EVENT_THREW;
    if (!is_pooled(play) || (flying && !event->pooling)) {
        return false;
    }
    Pool pool = pool_of(play, flying ? &play->before.hand : &record->position.hand);
    if (pool.count == 0) {
        return false;
    }
    int camp = game_camp_of(&record->rules, pool.seat);
    float size = least(TOKEN_SIZE, (line.w - POOL_PIECE - 2 * POOL_PADDING) / pool.count - TOKEN_GAP);
    Box tray = box_around(point_plus(box_centre(line), (Point){0, -7}),
                          POOL_PIECE + pool.count * (size + TOKEN_GAP) + 2 * POOL_PADDING, TOKEN_SIZE + 8);
    draw_rounded(ui, (Box){tray.x + 1, tray.y + 2, tray.w, tray.h}, tray.h, colour_faded(SHADOW, 0.25F));
    draw_rounded(ui, tray, tray.h, PAPER);
    tray = box_inset(tray, POOL_PADDING, 0);
    figure_draw_medal(ui, play->scene.app->sprites, sprite_of_camp(record, camp, 0),
                      cut_start(&tray, POOL_PIECE, TOKEN_GAP));
    for (int i = 0; i < pool.count; i++) {
        Value value = pool.values[i];
        Box box = box_centred(cut_start(&tray, size, TOKEN_GAP), size, size);
        ui_touch(ui, ID("pool.%d.%s%d", i, value.times ? "" : "spent.", value.steps), box, REACH_NEITHER);
        draw_token(ui, box, value, camp_colour(record, camp));
    }
    return true;
}

void rows_draw_value_spent(const Play *play, Ui *ui, RowsMove move) {
    const Record *record = play->record;
    float size = clamp(0.85F * play->shape.radius, 17 * ui->scale, TOKEN_SIZE * ui->scale);
    Point at = point_toward(play->shape.at[move.holes.to], -0.78F * PI, 0.85F * play->shape.radius);
    if (is_pooled(play)) {
        paint_disc(&ui->canvas, at, 0.57F * size, BRIGHT_PAPER);
        draw_token(ui, ui_units(ui, box_around(at, size, size)), (Value){move.steps, 1},
                   camp_colour(record, game_camp_of(&record->rules, record->position.seat)));
    }
}

/* The show marks the last move itself. */
void rows_draw_earlier_moves(const Play *play, Ui *ui) {
    const Chronicle *chronicle = &play->chronicle;
    int moves = 0;
    for (int i = chronicle->count - 1; i >= 0 && !(moves > 0 && chronicle->events[i].kind == EVENT_THREW);
         i--) {
        const Event *event = &chronicle->events[i];
        if ((event->kind == EVENT_MOVED || event->kind == EVENT_ENTERED) && moves++ > 0) {
            board_draw_trace(&ui->canvas, &play->shape, event);
        }
    }
}
