#include "view/spiral/badge.h"

#include "ui/box.h"
#include "ui/text.h"
#include "view/emblem.h"

/* Of its height. */
#define TYPE_SHARE 0.86F
#define WHOM_SHARE 1.1F

typedef struct {
    Colour colour; /* 0 for no badge */
    Icon icon;
    bool pictured; /* it shows the item */
    Item item;
    Id text;
    Icon whom;
} Badge;

Icon badge_icon_of_whom(const Effect *effect) {
    static const Icon ICONS[WHO_COUNT] = {
        [WHO_OTHERS] = ICON_PEOPLE, [WHO_LEADER] = ICON_CROWN, [WHO_LAST] = ICON_TORTOISE,
        [WHO_CHOSEN] = ICON_TARGET, [WHO_ALL] = ICON_PEOPLE,   [WHO_AHEAD] = ICON_UP,
        [WHO_BEHIND] = ICON_DOWN,   [WHO_THEM] = ICON_TARGET,  [WHO_RANGE] = ICON_FLAG};
    return effect->by_table                                   ? ICON_PEOPLE
           : effect->kind == DO_SWAP && effect->who == WHO_ME ? ICON_CROWN
                                                              : ICONS[effect->who];
}

static Id signed_number(int number) {
    return ui_id("%s%d", number < 0 ? "−" : "+", abs(number));
}

static Badge offer_badge(const Effect *offer) {
    for (int option = 0; option < offer->count; option++) {
        for (int item = 0; item < ITEM_COUNT; item++) {
            if (offer->children[option].cost.of[item] > 0) {
                return (Badge){INDIGO, .pictured = true, .item = (Item)item, .text = {"?"}};
            }
        }
    }
    return offer->by_table ? (Badge){INDIGO, .text = {"!"}} : (Badge){INDIGO, ICON_FORK};
}

/* Green helps whomever it befalls, red harms them, and indigo depends. */
static Badge badge_of(const Course *course, int hole, const Effect *effect) {
    static const Badge PLAIN[NODE_KIND_COUNT] = {
        [DO_HOLD] = {CLAY, ICON_LOCK},     [DO_SWAP] = {INDIGO, ICON_SWAP},
        [DO_AGAIN] = {PALM, ICON_REDO},    [DO_RESTART] = {CLAY, ICON_FIRST},
        [DO_OUT] = {CLAY, ICON_CROSS},     [DO_THROW] = {INDIGO, ICON_STICKS},
        [DO_IF] = {INDIGO, ICON_QUESTION}, [DO_DUEL] = {INDIGO, ICON_SWORDS},
        [DO_DRAW] = {INDIGO, ICON_CARD},   [DO_SWITCH] = {INDIGO, ICON_LEVER},
        [DO_DROP] = {PALM, ICON_TRAP},     [DO_CHECKPOINT] = {PALM, ICON_FLAG},
        [DO_PROWL] = {CLAY, ICON_EYE},     [DO_WIN] = {PALM, ICON_STAR}};
    int amount = effect->amount;
    switch (effect->kind) {
    case DO_SKIP: return (Badge){CLAY, ICON_HOURGLASS, .text = amount > 1 ? ui_id("%d", amount) : (Id){""}};
    case DO_MOVE:
        return (Badge){amount + effect->by_throw > 0 ? PALM : CLAY,
                       .text = effect->by_throw ? ui_id("%s?", effect->by_throw < 0 ? "−" : "+")
                                                : signed_number(amount)};
    case DO_GOTO:
        return (Badge){course_to_go(course, amount) < course_to_go(course, hole) ? PALM : CLAY, ICON_ARROW,
                       .text = ui_id("%s", course_hole_name(course, amount).text)};
    case DO_GIVE:
    case DO_TAKE:
        return (Badge){amount > 0 ? PALM : CLAY, .pictured = true, effect->item, signed_number(amount)};
    case DO_CHOOSE: return offer_badge(effect);
    default: return PLAIN[effect->kind];
    }
}

static void draw_icon(Ui *ui, Icon icon, Point centre, float size, Colour colour) {
    icon_draw(ui, icon, point_times(centre, 1 / ui->scale), size / ui->scale, colour);
}

/* Dots follow if there is more to the rule. */
static Badge whole_badge(const Course *course, int hole) {
    const Effect *root = &course->obstacles[hole].effect;
    const Effect *effect = root->kind == DO_LIST ? effect_child(root, 0) : root;
    Badge badge = badge_of(course, hole, effect);
    badge.whom = effect_has(effect, FIELD_WHO) ? badge_icon_of_whom(effect) : ICON_NONE;
    badge.text = root == effect ? badge.text : ui_id("%s…", badge.text.text);
    return badge;
}

static float glyph_width(Badge badge, float height) {
    return badge.pictured ? 0.85F * height : badge.icon ? 0.68F * height : 0;
}

static float words_width(Ui *ui, Badge badge, float height) {
    Type type = {roundf(TYPE_SHARE * height) / ui->scale, 0, true};
    return *badge.text.text ? ui->scale * text_width(ui, badge.text.text, type) : 0;
}

float badge_width(Ui *ui, const Course *course, int hole, float height) {
    Badge badge = whole_badge(course, hole);
    float pill = most(height, words_width(ui, badge, height) + glyph_width(badge, height) + 0.4F * height);
    return badge.colour ? pill + (badge.whom ? WHOM_SHARE * height : 0) : 0;
}

static void draw_pill(Ui *ui, Sprites *sprites, const Track *track, Badge badge, Box pill) {
    float height = pill.h;
    float text = words_width(ui, badge, height);
    float glyph = glyph_width(badge, height);
    Point centre = box_centre(pill);
    float left = centre.x - (text + glyph) / 2;
    paint_rounded(&ui->canvas, box_inset(pill, -1.2F * ui->scale, -1.2F * ui->scale), height, BRIGHT_PAPER);
    paint_rounded(&ui->canvas, pill, height, badge.colour);
    text_at_pixel(ui, (Point){left + glyph + text / 2, centre.y}, badge.text.text,
                  (Type){roundf(TYPE_SHARE * height), BRIGHT_PAPER, true});
    if (badge.pictured) {
        paint_disc(&ui->canvas, (Point){pill.x + height / 2, centre.y}, height / 2 + 0.5F, BRIGHT_PAPER);
        item_draw(sprites, &ui->canvas, track, badge.item,
                  pose_at((Point){pill.x + height / 2, centre.y}, height));
    } else if (badge.icon) {
        draw_icon(ui, badge.icon, (Point){left + glyph / 2, centre.y}, 0.52F * height, BRIGHT_PAPER);
    }
}

/* Whom it befalls is a golden disc before the pill. */
void badge_draw(Ui *ui, Sprites *sprites, const Track *track, int hole, Point centre, float height) {
    const Course *course = &track->course;
    Badge badge = whole_badge(course, hole);
    bool mirrored = ui->mirrored;
    if (!badge.colour) {
        return;
    }
    ui->mirrored = false; /* the board is not */
    Box pill = box_around(centre, badge_width(ui, course, hole, height), height);
    Point disc = box_centre(cut_start(&pill, badge.whom ? WHOM_SHARE * height : 0, 0));
    draw_pill(ui, sprites, track, badge, pill);
    if (badge.whom) {
        paint_disc(&ui->canvas, disc, 0.58F * height + ui->scale, INK);
        paint_disc(&ui->canvas, disc, 0.58F * height, GOLD);
        draw_icon(ui, badge.whom, disc, 0.68F * height, INK);
    }
    ui->mirrored = mirrored;
}
