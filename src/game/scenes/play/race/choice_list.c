/* The choices on the board, listed beside the sticks with what each costs and how it ends. */
#include "scenes/play/race/staging.h"
#include "view/drawing.h"
#include "words/effect_words.h"

/* More than these are chosen on the board alone. */
enum { MOST_ROWS = 6, MOST_LISTED = 2 * MOST_ROWS };
enum { ROW_HEIGHT = 46, TALLEST_ROW = 62, PADDING = 7, HOLE_WIDTH = 28, CHIP_WIDTH = 42, CHIP_HEIGHT = 20 };

static Box cut_picture(const Ui *ui, Box *row) {
    float size = least(row->h - 2, 30);
    return ui_pixels(ui, box_centred(cut_start(row, size, 4), size, size));
}

/* Draws what it leads to, and returns a name for that. */
static Phrase draw_object(const Play *play, Ui *ui, Box *row, Offer offer) {
    const Record *record = play->record;
    const Course *course = &record->rules.course;
    Sprites *sprites = play->scene.app->sprites;
    if (offer.hole == NO_HOLE) {
        Sprite sprite =
            offer.water > 0
                ? SPRITE_WATER
                : sprite_of_camp(record, offer.rival != NO_SEAT ? offer.rival : record->position.seat, 0);
        sprite_place(sprites, &ui->canvas, sprite, cut_picture(ui, row));
        return offer.rival != NO_SEAT ? record_name(record, offer.rival) : words_steps(TRICK_WORTH);
    }
    HoleName name = game_hole_name(&record->rules, offer.hole);
    Type type = {19, INDIGO, true, ALIGN_CENTRE};
    text_label(ui, cut_start(row, most(HOLE_WIDTH, text_width(ui, name.text, type) + 1), 4), name.text, type);
    if (!race_has_obstacle(course, &record->position.race, offer.hole)) {
        return (Phrase){""};
    }
    if (race_is_hidden(course, &record->position.race, offer.hole)) {
        sprite_place(sprites, &ui->canvas, SPRITE_HIDDEN, cut_picture(ui, row));
        return (Phrase){""};
    }
    obstacle_place(sprites, &ui->canvas, record->track, offer.hole, cut_picture(ui, row));
    return words_site_name(record->track, offer.hole);
}

static void draw_ending(const Play *play, Ui *ui, Box row, Offer offer, const char *name) {
    Outlook outlook = outlook_of(play->record, offer);
    Phrase ending = outlook_words(play->record, &outlook);
    if (offer.hole == NO_HOLE && offer.rival == NO_SEAT && !offer.water) { /* a trick's steps, as one choice */
        ending = phrase("%s %s", words_sentence(name).text, ending.text);
    }
    const char *words = *ending.text ? ending.text : *name ? name : _("Bare sand");
    bool proofreading = ui->proofreading;
    ui->proofreading = false; /* an ending may be of any length, and the banner has all of it */
    text_fit(ui, row, words, (Type){.size = 16, .colour = *ending.text || *name ? INK : FADED_INK});
    ui->proofreading = proofreading;
}

static void draw_offer(const Play *play, Ui *ui, Box row, Offer offer, bool worded) {
    Phrase chance = play_hinted_chance(play, offer.action);
    Type figure = {15, play_is_hinted(play, offer.action) ? PALM : FADED_INK, true, ALIGN_CENTRE};
    Phrase name = draw_object(play, ui, &row, offer);
    Box end = cut_end(&row, *chance.text ? CHIP_WIDTH + 4 : offer.water ? CHIP_WIDTH : 0, 3);
    if (*chance.text) {
        text_label(ui, offer.water ? cut_bottom(&end, 0.45F * end.h, 0) : end, chance.text, figure);
    }
    if (offer.water) {
        draw_water_chip(play, ui, box_centred(end, CHIP_WIDTH, least(CHIP_HEIGHT, end.h - 2)), offer.water);
    }
    if (worded) {
        draw_ending(play, ui, row, offer, name.text);
    }
}

/* In the place of the table of throws, and of the idle sticks too if it needs that. */
static Box place_list(const Layout *layout, int rows) {
    Box box = layout->throws;
    if (rows * ROW_HEIGHT + 2 * PADDING > box.h + rows * 4) {
        float top = layout->ring.y - 14;
        return (Box){box.x, top, box.w, box.y + box.h - top};
    }
    box.h = least(box.h, rows * TALLEST_ROW + 2 * PADDING);
    return box;
}

bool race_run_choice_list(Play *play, Ui *ui, const Layout *layout) {
    Offers offers;
    offers_gather(play, &offers);
    if (show_is_running(&play->show) || offers.count == 0 || offers.count > MOST_LISTED) {
        return false;
    }
    int columns = offers.count > MOST_ROWS ? 2 : 1;
    int rows = (offers.count + columns - 1) / columns;
    int chosen = NO_CHOICE;
    Box box = place_list(layout, rows);
    widget_panel(ui, box);
    box = box_inset(box, PADDING, PADDING);

    for (int i = 0; i < offers.count; i++) {
        Box row = box_column(box_row(box, i % rows, rows, 2), i / rows, columns, 4);
        Touch touch = ui_touch(ui, ID("choice.%d", i + 1), row, REACH_MOUSE);
        bool hinted = play_is_hinted(play, offers.items[i].action);
        draw_rounded(ui, row, 6, i == play->pointed ? GOLD : BRIGHT_PAPER);
        draw_outline(ui, row, 6, hinted ? 2.5F : 1, hinted ? PALM : HAIRLINE);
        if (ui->canvas.clip.w > 0) {
            draw_offer(play, ui, box_inset(row, 5, 1), offers.items[i], columns == 1);
        }
        ui->cursor = touch.hovered ? CURSOR_HAND : ui->cursor;
        chosen = touch.grabbed ? i : chosen;
    }
    if (chosen != NO_CHOICE) {
        offer_take(play, offers.items[chosen]);
    }
    return true;
}
