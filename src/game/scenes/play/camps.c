/* How each camp stands, and under that the log. */
#include "parts/summary.h"
#include "scenes/play/play.h"
#include "view/camp_colour.h"

enum { POINTS_WIDTH = 44, HEADING_HEIGHT = 22, PADDING_X = 13, PADDING_Y = 9, TALLEST_LINE = 36 };

/* The animals that play a camp. */
static void draw_faces(const Play *play, Ui *ui, Box *row, int camp) {
    const Record *record = play->record;
    for (int seat = 0; seat < record->rules.seats && row->w > 4 * row->h; seat++) {
        Character character = table_character(&record->table, seat);
        if (character != CHARACTER_NONE && game_camp_of(&record->rules, seat) == camp) {
            Box box = ui_pixels(ui, cut_start(row, 0.9F * row->h, 2));
            sprite_draw(play->scene.app->sprites, &ui->canvas, sprite_of_character(character),
                        pose_at(box_centre(box), box.w));
        }
    }
}

static void draw_points(Ui *ui, Box *row, int points) {
    Type type = {15, PALM, true, ALIGN_END};
    /* TRANSLATORS: very short: a player's points. */
    Phrase text = phrase(ngettext("%d pt", "%d pts", (unsigned long)points), points);
    text_label(ui, cut_end(row, most(POINTS_WIDTH, text_width(ui, text.text, type) + 1), 4), text.text, type);
}

static void draw_camp(const Play *play, Ui *ui, Box row, int camp) {
    const Record *record = play->record;
    bool acting = !play_has_ended(play) && camp == game_camp_of(&record->rules, play_shown_seat(play));
    bool out = figures_of_camp(&play->show.figures, camp) == 0;
    Type type = {row.h < 26 ? 16 : 18, out ? FADED_INK : INK, acting, ALIGN_START};
    if (acting) {
        draw_rounded(ui, box_inset(row, -5, 0), 6, DARK_PAPER);
        draw_outline(ui, box_inset(row, -5, 0), 6, 1.5F, camp_colour(record, camp));
    }
    float size = least(row.h, TALLEST_LINE);
    Box icon = ui_pixels(ui, box_centred(cut_start(&row, size, 6), size, size));
    sprite_draw(play->scene.app->sprites, &ui->canvas, sprite_of_camp(record, camp, 0),
                (Pose){box_centre(icon), 0.86F * icon.h, 0.86F * icon.h, 0, out ? 0.35F : 1});
    if (play->plan.score) {
        draw_points(ui, &row, play->points[camp]);
    }
    play->parts->draw_standing(play, ui, &row, camp);
    draw_faces(play, ui, &row, camp);
    text_user_label(ui, row, summary_names(record, camp).text, type);
}

/* Newest first. The latest turn is left to the banner. */
static void draw_log(const Play *play, Ui *ui, Box box) {
    Type type = {.size = box.h < 120 ? 14 : TEXT_SMALL, .colour = FADED_INK};

    int end = play->chronicle.count;
    chronicle_previous(&play->chronicle, play->record, &end);
    Phrase goal = end == 0 ? play->parts->goal(play->record) : (Phrase){""};
    if (*goal.text && text_height(ui, box.w, goal.text, type) <= box.h) {
        text_fit(ui, box, goal.text, type_centred(type));
    }
    while (end > 0) {
        Phrase text = chronicle_previous(&play->chronicle, play->record, &end);
        if (text_height(ui, box.w, text.text, type) > box.h) {
            return;
        }
        text_flow(ui, &box, text.text, type, 5);
    }
}

static float camp_height(const Play *play, Box panel) {
    int camps = game_camps(&play->record->rules);
    float room = panel.h - 2 * PADDING_Y - (play->plan.heading ? HEADING_HEIGHT : 0);
    const GameParts *parts = play->parts;
    if (parts->has_long_standing && parts->has_long_standing(&play->record->rules) &&
        room >= camps * TWO_LINES) {
        return TWO_LINES;
    }
    return floorf(clamp((room - 70) / camps, least(26, room / camps), TALLEST_LINE));
}

Box play_under_camps(const Play *play, Box box) {
    float rows = camp_height(play, box) * game_camps(&play->record->rules);
    cut_top(&box, least(box.h, PADDING_Y + (play->plan.heading ? HEADING_HEIGHT : 0) + rows + 4), 0);
    return box;
}

void play_draw_camps(const Play *play, Ui *ui, Box box) {
    int camps = game_camps(&play->record->rules);
    widget_panel(ui, box);
    if (ui->canvas.clip.w == 0) {
        return;
    }
    float height = camp_height(play, box);
    box = box_inset(box, PADDING_X, PADDING_Y);
    if (play->plan.heading) {
        text_label(ui, cut_top(&box, HEADING_HEIGHT - 2, 2),
                   play->plan.heading(play->record, play->plan.context).text,
                   (Type){16, INDIGO, true, ALIGN_CENTRE});
    }
    for (int camp = 0; camp < camps; camp++) {
        draw_camp(play, ui, cut_top(&box, height, 0), camp);
    }
    if (box.h > 28) {
        cut_top(&box, 4, 0);
        draw_rounded(ui, cut_top(&box, 1, 4), 0, HAIRLINE);
        draw_log(play, ui, box);
    }
}
