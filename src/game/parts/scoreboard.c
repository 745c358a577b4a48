#include "parts/scoreboard.h"

#include "view/camp_colour.h"

enum {
    ROW_HEIGHT = 42,
    HEAD_HEIGHT = 22,
    RANK_WIDTH = 26,
    ROUND_WIDTH = 36,
    TOTAL_WIDTH = 64,
    NAME_ROOM = 200
};

void scoreboard_draw_medal(App *app, Ui *ui, const Player *player, Box box) {
    draw_rounded(ui, box, box.h, SAND);
    draw_outline(ui, box, box.h, most(2, 0.04F * box.h), token_colour(player->token));
    Sprite sprite = player->character ? sprite_of_character(player->character) : sprite_of_token(player->token);
    sprite_place(app->sprites, &ui->canvas, sprite,
                 ui_pixels(ui, box_inset(box, 0.13F * box.h, 0.13F * box.h)));
}

/* The last few games each have a column, and one more holds whatever else the points are made of. */
typedef struct {
    int games;
    float before; /* its width, or 0 */
} Columns;

static int points_before(const Standing *standing, int games) {
    int points = standing->points;
    for (int back = 0; back < games; back++) {
        points -= standing->recent[back] ? share_points(standing->recent[back]) : 0;
    }
    return points;
}

static Columns columns_of(Ui *ui, const Score *score, float width) {
    float before = text_width(ui, _("Before"), TYPE_NOTE) + GAP;
    int most_games = score->games < RECENT_GAMES ? score->games : RECENT_GAMES;
    Columns all = {clamp_int((int)((width - NAME_ROOM - TOTAL_WIDTH) / ROUND_WIDTH), 0, most_games)};
    for (int i = 0; i < score->count; i++) {
        if (points_before(&score->standings[i], all.games) != 0) {
            int games =
                clamp_int((int)((width - NAME_ROOM - TOTAL_WIDTH - before) / ROUND_WIDTH), 0, most_games);
            return (Columns){games, games > 0 ? before : 0};
        }
    }
    return all;
}

static void draw_head(Ui *ui, Box row, const Score *score, Columns columns) {
    Type type = type_centred(TYPE_NOTE);
    row = box_inset(row, GAP, 0);
    text_label(ui, cut_end(&row, TOTAL_WIDTH, 0), _("Points"), type);
    for (int back = 0; back < columns.games; back++) {
        text_label(ui, cut_end(&row, ROUND_WIDTH, 0), phrase("%d", score->games - back).text, type);
    }
    if (columns.before > 0) {
        text_label(ui, cut_end(&row, columns.before, 0), _("Before"), type);
    } else if (columns.games > 0) {
        text_label(ui, box_inset(row, 4, 0), _("Round"), (Type){TEXT_SMALL, FADED_INK, false, ALIGN_END});
    }
}

static void draw_share(Ui *ui, Box box, const Share *share, const char *id) {
    bool won = share && share->place == 1;
    if (share && share->catches > 0 && ui_touch(ui, id, box, REACH_MOUSE).hovered) {
        widget_tip(ui, box,
                   phrase(_("%1$d for the place, %2$d from obstacles"), share->points, share->catches).text);
    }
    text_label(ui, box, share ? phrase("%d", share_points(share)).text : "–",
               (Type){17, won ? INK : FADED_INK, won, ALIGN_CENTRE});
}

static void draw_row(App *app, Ui *ui, Box row, const Score *score, int index, Columns columns) {
    const Standing *standing = &score->standings[index];
    bool leads = standing->rank == 1 && standing->points > 0;
    Colour ink = standing->seated ? INK : FADED_INK;
    draw_rounded(ui, row, CORNER, colour_mix(PAPER, leads ? GOLD : DARK_PAPER, 0.55F));
    row = box_inset(row, GAP, 3);
    text_label(ui, cut_start(&row, RANK_WIDTH, 4), score->games ? phrase("%d", standing->rank).text : "",
               (Type){20, ink, true, ALIGN_CENTRE});
    scoreboard_draw_medal(app, ui, &standing->player, cut_start(&row, row.h, GAP));
    text_label(ui, cut_end(&row, TOTAL_WIDTH, 0), phrase("%d", standing->points).text,
               (Type){TEXT_HEADING, ink, true, ALIGN_CENTRE});
    for (int back = 0; back < columns.games; back++) {
        draw_share(ui, cut_end(&row, ROUND_WIDTH, 0), standing->recent[back], ID("score.%d.%d", index, back));
    }
    if (columns.before > 0) {
        text_label(ui, cut_end(&row, columns.before, 0),
                   phrase("%d", points_before(standing, columns.games)).text,
                   (Type){17, FADED_INK, false, ALIGN_CENTRE});
    }
    text_user_label(ui, row, standing_name(standing).text, (Type){20, ink, standing->seated, ALIGN_START});
}

void scoreboard_run(App *app, Ui *ui, Box *column, const Score *score) {
    Columns columns = columns_of(ui, score, column->w);
    draw_head(ui, cut_top(column, HEAD_HEIGHT, 2), score, columns);
    for (int i = 0; i < score->count; i++) {
        if (score->standings[i].seated || score->standings[i].points > 0) {
            draw_row(app, ui, cut_top(column, ROW_HEIGHT, 4), score, i, columns);
        }
    }
    cut_top(column, 0, 4);
}

void scoreboard_draw_moment(Ui *ui, Box *column, const char *words) {
    Type type = {.size = 16};
    Box row = cut_top(column, text_height(ui, column->w - 30, words, type), 2);
    icon_draw(ui, ICON_SPARK, (Point){row.x + 15, row.y + text_line_height(ui, type) / 2}, 13, CLAY);
    cut_start(&row, 30, 0);
    text_flow(ui, &row, words, type, 0);
}
