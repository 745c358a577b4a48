#include "parts/scoreboard.h"

#include "view/camp_colour.h"

enum {
    ROW_HEIGHT = 42,
    HEAD_HEIGHT = 22,
    RANK_WIDTH = 26,
    ROUND_WIDTH = 36,
    TOTAL_WIDTH = 64,
    NAME_ROOM = 220
};

Evening *scoreboard_load_evening(App *app) {
    Evening *evening = memory_new(1, sizeof *evening);
    user_files_load(app->files, &EVENING_FILE, evening);
    return evening;
}

Series *scoreboard_load_series(App *app) {
    Series *series = memory_new(1, sizeof *series);
    user_files_load(app->files, &SERIES_FILE, series);
    return series;
}

static bool count_game(void *evening, const void *details) {
    const Record *record = details;
    return game_is_over(&record->position) ? evening_count(evening, record, NULL) != NULL
                                           : evening_forget(evening, record->seed);
}

void scoreboard_count_game(App *app, const Record *record) {
    user_files_change(app->files, &EVENING_FILE, count_game, record_clone(record), record_release);
}

typedef struct {
    Phrase from;
    Phrase to;
} Renaming;

static bool rename_in_evening(void *evening, const void *details) {
    const Renaming *renaming = details;
    return evening_rename(evening, renaming->from.text, renaming->to.text);
}

static bool rename_in_series(void *series, const void *details) {
    const Renaming *renaming = details;
    return series_rename(series, renaming->from.text, renaming->to.text);
}

void scoreboard_rename(App *app, const char *name, const char *new_name) {
    Renaming renaming = {phrase("%s", name), phrase("%s", new_name)};
    user_files_change(app->files, &EVENING_FILE, rename_in_evening, memory_copy(&renaming, sizeof renaming),
                      free);
    user_files_change(app->files, &SERIES_FILE, rename_in_series, memory_copy(&renaming, sizeof renaming),
                      free);
}

void scoreboard_draw_medal(App *app, Ui *ui, const Player *player, Box box) {
    draw_rounded(ui, box, box.h, SAND);
    draw_outline(ui, box, box.h, most(2, 0.04F * box.h), token_colour(player->token));
    Sprite sprite = player->character ? sprite_of_character(player->character) : sprite_of_token(player->token);
    sprite_place(app->sprites, &ui->canvas, sprite,
                 ui_pixels(ui, box_inset(box, 0.13F * box.h, 0.13F * box.h)));
}

static int shown_rounds(const Evening *evening, float width) {
    return clamp_int((int)((width - NAME_ROOM - TOTAL_WIDTH) / ROUND_WIDTH), 0, evening->round_count);
}

static void draw_head(Ui *ui, Box row, const Evening *evening, int shown) {
    Type type = type_centred(TYPE_NOTE);
    row = box_inset(row, GAP, 0);
    text_label(ui, cut_end(&row, TOTAL_WIDTH, 0), _("Points"), type);
    for (int back = 0; back < shown; back++) {
        text_label(ui, cut_end(&row, ROUND_WIDTH, 0), phrase("%d", evening->round_count - back).text, type);
    }
    if (shown > 0) {
        text_label(ui, box_inset(row, 4, 0), _("Round"), (Type){TEXT_SMALL, FADED_INK, false, ALIGN_END});
    }
}

Phrase scoreboard_share_words(const Share *share) {
    return phrase(_("%1$d for the place, %2$d from obstacles"), share->points, share->catches);
}

static void draw_share(Ui *ui, Box box, const Share *share, const char *id) {
    if (share->catches > 0 && ui_touch(ui, id, box, REACH_MOUSE).hovered) {
        widget_tip(ui, box, scoreboard_share_words(share).text);
    }
    text_label(ui, box, share->place ? phrase("%d", share_points(share)).text : "–",
               (Type){17, share->place == 1 ? INK : FADED_INK, share->place == 1, ALIGN_CENTRE});
}

static void draw_row(App *app, Ui *ui, Box row, const Evening *evening, Ranking ranking, bool present) {
    const Member *member = &evening->members[ranking.member];
    bool leads = ranking.rank == 1 && ranking.points > 0;
    int shown = shown_rounds(evening, row.w);
    Colour ink = present ? INK : FADED_INK;
    draw_rounded(ui, row, CORNER,
                 leads ? colour_mix(PAPER, GOLD, 0.55F) : colour_mix(PAPER, DARK_PAPER, 0.55F));
    row = box_inset(row, GAP, 3);
    text_label(ui, cut_start(&row, RANK_WIDTH, 4), evening->round_count ? phrase("%d", ranking.rank).text : "",
               (Type){20, ink, true, ALIGN_CENTRE});
    scoreboard_draw_medal(app, ui, &member->player, cut_start(&row, row.h, GAP));
    text_label(ui, cut_end(&row, TOTAL_WIDTH, 0), phrase("%d", ranking.points).text,
               (Type){TEXT_HEADING, ink, true, ALIGN_CENTRE});
    for (int back = 1; back <= shown; back++) {
        draw_share(ui, cut_end(&row, ROUND_WIDTH, 0),
                   &evening->rounds[evening->round_count - back].shares[ranking.member],
                   ID("score.%d.%d", ranking.member, back));
    }
    text_user_label(ui, row, member_name(member).text, (Type){20, ink, present, ALIGN_START});
}

void scoreboard_run(App *app, Ui *ui, Box *column, const Evening *evening, const Table *table) {
    Ranking rankings[MAX_MEMBERS];
    int seated[MAX_SEATS];
    evening_standings(evening, rankings);
    evening_find(evening, table, seated);
    draw_head(ui, cut_top(column, HEAD_HEIGHT, 2), evening, shown_rounds(evening, column->w));
    for (int i = 0; i < evening->member_count; i++) {
        bool present = member_is_seated(seated, table->seats, rankings[i].member);
        if (present || rankings[i].points > 0) {
            draw_row(app, ui, cut_top(column, ROW_HEIGHT, 4), evening, rankings[i], present);
        }
    }
    cut_top(column, 0, 4);
}
