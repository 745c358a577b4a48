#include "scenes/evening/mounds.h"

#include "rules/random.h"
#include "view/camp_colour.h"
#include "words/language.h"

enum { TITLE_HEIGHT = 84, PETALS = 90 };

#define FALL_SECONDS 0.55F

/* In a picture 100 wide and 100 high. */
static const struct {
    Point centre;
    float radius;
    float lands_at;
} MOUNDS[MAX_MOUNDS] = {{{50, 29}, 27, MOUNDS_WON_AT}, {{22, 68}, 20, 1.6F}, {{78, 72}, 17, 0.7F}};

static const struct {
    Look look;
    Point at;
    float size;
} PROPS[] = {{LOOK_PALM, {10, 16}, 22},  {LOOK_PALM, {17, 31}, 14}, {LOOK_TENT, {89, 18}, 20},
             {LOOK_CAMEL, {88, 39}, 14}, {LOOK_FIRE, {51, 80}, 12}, {LOOK_TEAPOT, {46, 92}, 8},
             {LOOK_DRUM, {58, 91}, 9}};

static Box stand_of(Box area) {
    cut_top(&area, TITLE_HEIGHT, 0);
    return box_centred(area, least(area.w, 1.3F * area.h), least(area.h, 1.15F * area.w));
}

static Box place(Box stand, Point at, float size) {
    float side = size / 100 * least(stand.w, stand.h);
    return box_around((Point){stand.x + at.x / 100 * stand.w, stand.y + at.y / 100 * stand.h}, side, side);
}

static Box mound_box(Box stand, int mound) {
    return place(stand, MOUNDS[mound].centre, 2 * MOUNDS[mound].radius);
}

SandPlan mounds_plan(const Ui *ui, Box area, Hour hour) {
    SandPlan plan = {.hour = hour};
    for (int mound = 0; mound < MAX_MOUNDS; mound++) {
        plan.mounds[mound] = ui_pixels(ui, mound_box(stand_of(area), mound));
    }
    return plan;
}

/* Those who are level stand in a ring. `fallen` runs from 0 to 1. */
static void draw_piece(App *app, Ui *ui, Box mound, const Standing *standing, int index, int count,
                       float fallen) {
    const Player *player = &standing->player;
    float size = mound.w * (count == 1 ? 0.46F : 0.56F / sqrtf((float)count));
    Point at = point_toward(box_centre(mound), PI + 2 * PI * (float)index / (float)count,
                            count == 1 ? 0 : 0.15F * mound.w);
    float lift = (1 - fallen * fallen) * 0.5F * mound.w;
    Sprite sprite = player->character ? sprite_of_character(player->character) : sprite_of_token(player->token);
    Pose pose = pose_at(ui_pixel(ui, at), size * ui->scale);
    pose.opacity = smooth(0, 0.4F, fallen);
    sprite_draw_shadow(app->sprites, &ui->canvas, sprite, pose, lift * ui->scale);
    Pose raised = pose_at(ui_pixel(ui, (Point){at.x, at.y - lift}), (size + 0.5F * lift) * ui->scale);
    raised.opacity = pose.opacity;
    sprite_draw(app->sprites, &ui->canvas, sprite, raised);
}

static void draw_plaque(Ui *ui, Box mound, const Standing *first, int count) {
    Phrase names = {""};
    for (int i = 0; i < count; i++) {
        phrase_append(&names, _(", "), phrase_isolate(standing_name(&first[i]).text).text);
    }
    Phrase points = phrase(ngettext("%d point", "%d points", (unsigned long)first->points), first->points);
    Type type = {clamp(0.11F * mound.w, 17, 30), BRIGHT_PAPER, true, ALIGN_CENTRE};
    Type small = {most(TEXT_SMALL, 0.7F * type.size), GOLD, true, ALIGN_CENTRE};
    float line = text_line_height(ui, type);
    float width = most(least(text_width(ui, names.text, type), 1.1F * mound.w - line),
                       text_width(ui, points.text, small));
    Box plaque = box_around((Point){box_centre(mound).x, mound.y + 0.93F * mound.h}, width + line + 3 * GAP + 2,
                            line + text_line_height(ui, small) + 4);
    draw_card(ui, plaque, count == 1 ? token_colour(first->player.token) : INDIGO);
    plaque = box_inset(plaque, GAP, 2);
    Box medal = box_centred(cut_start(&plaque, line, GAP), line, line);
    draw_rounded(ui, medal, line, first->rank == 1 ? GOLD : BRIGHT_PAPER);
    text_label(ui, medal, ID("%d", first->rank), (Type){0.8F * type.size, INK, true, ALIGN_CENTRE});
    text_user_label(ui, cut_top(&plaque, line, 0), names.text, type);
    text_label(ui, plaque, points.text, small);
}

/* Petals in the players' colours, thrown up over the winner. */
static void draw_shower(Ui *ui, Box stand, float t) {
    Random random = random_seeded(PETALS);
    for (int i = 0; i < PETALS && t > 0 && t < 1; i++) {
        float across = random_unit(&random) - 0.5F;
        float up = 1.2F + 1.4F * random_unit(&random);
        Point at = {stand.x + stand.w * (0.5F + 1.1F * across * sqrtf(t)),
                    stand.y + stand.h * (0.3F - 0.7F * up * t + 2.1F * t * t)};
        Colour colour = i % 2 ? GOLD : token_colour((Token)(i / 2 % TOKEN_COUNT));
        draw_line(ui, at, point_toward(at, 9 * t * up + (float)i, 7), 6, colour_faded(colour, 4 * (1 - t)));
    }
}

static void draw_rank(App *app, Ui *ui, Box stand, const Standing *first, int count, float seconds) {
    Box mound = mound_box(stand, first->rank - 1);
    float fallen = clamp((seconds - MOUNDS[first->rank - 1].lands_at) / FALL_SECONDS + 1, 0, 1);
    if (first->rank == 1 && fallen == 1) {
        Box glow = ui_pixels(ui, box_inset(mound, 0.24F * mound.w, 0.24F * mound.h));
        paint_blurred(&ui->canvas, glow, glow.h, 0.3F * glow.h, colour_faded(BRIGHT_PAPER, 0.75F));
        sprite_place(app->sprites, &ui->canvas, sprite_of_look(LOOK_STAR),
                     ui_pixels(ui, place(stand, (Point){MOUNDS[0].centre.x, MOUNDS[0].centre.y - 19}, 13)));
    }
    for (int i = 0; i < count && fallen > 0; i++) {
        draw_piece(app, ui, mound, &first[i], i, count, fallen);
    }
    if (fallen == 1) {
        draw_plaque(ui, mound, first, count);
    }
}

void mounds_draw(App *app, Ui *ui, Box area, const Score *score, const char *title, float seconds) {
    Box stand = stand_of(area);
    for (int i = 0; i < COUNT_OF(PROPS); i++) {
        sprite_place(app->sprites, &ui->canvas, sprite_of_look(PROPS[i].look),
                     ui_pixels(ui, place(stand, PROPS[i].at, PROPS[i].size)));
    }
    for (int first = 0, end = 0; first < score->count && score->standings[first].rank <= MAX_MOUNDS;
         first = end) {
        for (; end < score->count && score->standings[end].rank == score->standings[first].rank; end++) {
            ui_touch(ui, ID("podium.%d", end + 1), mound_box(stand, score->standings[end].rank - 1),
                     REACH_NEITHER);
        }
        draw_rank(app, ui, stand, &score->standings[first], end - first, seconds);
    }
    if (seconds >= MOUNDS_WON_AT) {
        Type type = {area.w < 560 ? 26 : TEXT_TITLE, INK, true, ALIGN_CENTRE};
        Box banner = box_centred(cut_top(&area, TITLE_HEIGHT, 0), text_width(ui, title, type) + 3 * MARGIN, 60);
        draw_card(ui, banner, BRIGHT_PAPER);
        ui_touch(ui, "podium.title", banner, REACH_NEITHER);
        ui_takes(ui, (Takes){.room = true});
        text_user_label(ui, box_inset(banner, GAP, 0), title, type);
        draw_shower(ui, stand, (seconds - MOUNDS_WON_AT) / (MOUNDS_STILL_AT - MOUNDS_WON_AT));
    }
}
