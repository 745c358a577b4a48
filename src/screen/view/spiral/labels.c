#include "view/spiral/labels.h"

#include "base/memory.h"
#include "ui/tag.h"
#include "ui/widgets.h"
#include "view/board.h"
#include "view/spiral/obstacles.h"
#include "words/track_words.h"

/* Radii of a hole, in interface units, below which there is no room for each. */
#define ROOM_FOR_BADGE 12.0F
#define ROOM_FOR_TAG 17.0F
#define DIGIT_WIDTH 0.5F

/* An obstacle's rule at a glance. */
typedef struct {
    Colour colour; /* 0 for no badge */
    Icon icon;
    Sprite item; /* or 0 */
    Id text;
} Badge;

/* Digit by digit, so that each step of a zoom has ten new shapes to make and not four hundred. */
static void draw_digits(Ui *ui, Point centre, const char *text, Type type) {
    float step = roundf(DIGIT_WIDTH * type.size + 0.2F);
    centre.x = roundf(centre.x - step * (strlen(text) - 1) / 2);
    for (; *text; text++) {
        text_at_pixel(ui, centre, (char[]){*text, '\0'}, type);
        centre.x += step;
    }
}

/* An obstacle covers its hole, so its number goes on a tag. */
static void draw_number(Ui *ui, const BoardShape *shape, int hole, bool covered) {
    Type type = {clamp(0.62F * shape->radius, 10.5F * ui->scale, 24 * ui->scale), board_ink(&shape->scenery),
                 true};
    HoleName name = shape->map.names[hole];
    Point at = shape->at[hole];
    if (covered) {
        type = (Type){clamp(0.42F * shape->radius, 10.5F * ui->scale, 16 * ui->scale), INK, true};
        at = point_toward(at, 0.78F * PI, 1.05F * shape->radius);
    }
    type.size = roundf(type.size);
    at = (Point){roundf(at.x), roundf(at.y)};
    Box tag =
        box_around(at, type.size * (0.55F + DIGIT_WIDTH * most(strlen(name.text), 1.4F)), 1.2F * type.size);
    if (covered) {
        tag_draw(ui, tag, 1, colour_faded(PAPER, 0.92F));
    } else {
        tag_draw(ui, tag, 0.8F * type.size, board_wash(&shape->scenery));
    }
    draw_digits(ui, at, name.text, type);
}

void labels_draw_numbers(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures) {
    int every = shape->radius < SMALL_HOLE * ui->scale ? 5 : 1;
    for (int hole = 1; hole <= shape->map.count; hole++) {
        bool covered = track && obstacle_sight(shape, track, figures, hole) != SIGHT_NONE;
        bool has_room = covered ? shape->radius >= ROOM_FOR_TAG * ui->scale
                                : !figures || figures_in_hole(figures, hole) == 0;
        bool counted =
            every == 1 || hole == 1 || hole == shape->map.last || (hole % every == 0 && hole < shape->map.last);
        if (has_room && counted && canvas_shows(&ui->canvas, shape_hole_box(shape, hole))) {
            draw_number(ui, shape, hole, covered);
        }
    }
}

void labels_draw_tag(Ui *ui, const BoardShape *shape, int hole) {
    if (shape->radius >= ROOM_FOR_TAG * ui->scale) {
        draw_number(ui, shape, hole, true);
    }
}

static Id signed_number(int number) {
    return ui_id("%s%d", number < 0 ? "−" : "+", abs(number));
}

static Badge offer_badge(const Effect *offer) {
    for (int option = 0; option < offer->count; option++) {
        for (int item = 0; item < ITEM_THING; item++) {
            if (offer->children[option].cost.of[item] > 0) {
                return (Badge){INDIGO, .item = (Sprite)(SPRITE_WATER + item), .text = {"?"}};
            }
        }
    }
    return offer->by_table ? (Badge){INDIGO, .text = {"!"}} : (Badge){INDIGO, ICON_FORK};
}

/* Green helps, red harms, and indigo depends. */
static Badge badge_of(const Course *course, int hole) {
    const Obstacle *obstacle = &course->obstacles[hole];
    int amount = obstacle->effect.amount;
    switch (obstacle->effect.kind) {
    case DO_NOTHING: break;
    case DO_HOLD: return (Badge){CLAY, ICON_LOCK};
    case DO_SKIP: return (Badge){CLAY, ICON_HOURGLASS, .text = amount > 1 ? ui_id("%d", amount) : (Id){""}};
    case DO_MOVE: return (Badge){amount > 0 ? PALM : CLAY, .text = signed_number(amount)};
    case DO_GOTO:
        return (Badge){course_to_go(course, amount) < course_to_go(course, hole) ? PALM : CLAY, ICON_ARROW,
                       .text = ui_id("%s", course_hole_name(course, amount).text)};
    case DO_SWAP: return (Badge){INDIGO, ICON_SWAP};
    case DO_AGAIN: return (Badge){PALM, ICON_REDO};
    case DO_RESTART: return (Badge){CLAY, ICON_FIRST};
    case DO_OUT: return (Badge){CLAY, ICON_CROSS};
    case DO_GIVE:
        return (Badge){amount > 0 ? PALM : CLAY,
                       .item = (Sprite)(SPRITE_WATER + obstacle->effect.item % ITEM_THING),
                       .text = signed_number(amount)};
    case DO_CHOOSE: return offer_badge(&obstacle->effect);
    default: return (Badge){INDIGO, ICON_STICKS};
    }
    return (Badge){0};
}

/* A golden edge marks one that befalls somebody else. */
static void draw_badge(Ui *ui, Sprites *sprites, Badge badge, Point centre, float height, bool others) {
    Type type = {roundf(0.86F * height), BRIGHT_PAPER, true};
    bool mirrored = ui->mirrored;
    ui->mirrored = false; /* the board is not */
    float text = *badge.text.text
                     ? ui->scale * text_width(ui, badge.text.text, (Type){type.size / ui->scale, 0, true})
                     : 0;
    float glyph = badge.item ? 0.85F * height : badge.icon ? 0.68F * height : 0;
    centre.x += most(0, text + glyph - 0.6F * height) / 3;
    Box pill = box_around(centre, most(height, text + glyph + 0.4F * height), height);
    float left = centre.x - (text + glyph) / 2;
    float edge = (others ? 2.2F : 1.2F) * ui->scale;
    paint_rounded(&ui->canvas, box_inset(pill, -edge, -edge), height, others ? GOLD : BRIGHT_PAPER);
    paint_rounded(&ui->canvas, pill, height, badge.colour);
    text_at_pixel(ui, (Point){left + glyph + text / 2, centre.y}, badge.text.text, type);
    if (badge.item) {
        paint_disc(&ui->canvas, (Point){pill.x + height / 2, centre.y}, height / 2 + 0.5F, BRIGHT_PAPER);
        sprite_draw(sprites, &ui->canvas, badge.item, pose_at((Point){pill.x + height / 2, centre.y}, height));
    } else if (badge.icon) {
        icon_draw(ui, badge.icon, point_times((Point){left + glyph / 2, centre.y}, 1 / ui->scale),
                  0.52F * height / ui->scale, BRIGHT_PAPER);
    }
    ui->mirrored = mirrored;
}

static void draw_name(Ui *ui, const BoardShape *shape, const Track *track, int hole) {
    Type type = {shape->radius < 34 * ui->scale ? 12 : TEXT_SMALL, INK, true, ALIGN_CENTRE};
    const char *name = words_obstacle_name(track, hole);
    float width = least(text_width(ui, name, type) + 1, most(1.9F * shape->pitch / ui->scale, 90));
    Point at = {shape->at[hole].x, shape->at[hole].y - 1.22F * shape->radius - 0.6F * type.size * ui->scale};
    Box tag = box_around(at, (width + 0.8F * type.size) * ui->scale, 1.35F * type.size * ui->scale);
    paint_rounded(&ui->canvas, (Box){tag.x + 1, tag.y + 2, tag.w, tag.h}, 0.25F * tag.h,
                  colour_faded(SHADOW, 0.3F));
    paint_rounded(&ui->canvas, tag, 0.25F * tag.h, PAPER);
    text_label(ui, box_centred(ui_units(ui, tag), width, 2 * type.size), name, type);
}

void labels_place_badge(Ui *ui, Sprites *sprites, const Course *course, int hole, Point centre, float height) {
    Badge badge = badge_of(course, hole);
    if (badge.colour) {
        draw_badge(ui, sprites, badge, centre, height, course->obstacles[hole].effect.who != WHO_ME);
    }
}

void labels_draw_badge(Ui *ui, Sprites *sprites, const BoardShape *shape, const Course *course, int hole) {
    labels_place_badge(ui, sprites, course, hole,
                       point_toward(shape->at[hole], -0.24F * PI, 1.08F * shape->radius),
                       roundf(clamp(0.62F * shape->radius, 13 * ui->scale, 26 * ui->scale)));
}

void labels_draw_badges(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                        const Figures *figures) {
    for (int hole = 1; hole <= shape->map.count && shape->radius >= ROOM_FOR_BADGE * ui->scale; hole++) {
        if (obstacle_sight(shape, track, figures, hole) != SIGHT_SHOWN ||
            !canvas_shows(&ui->canvas, box_inset(shape_hole_box(shape, hole), -shape->pitch, -shape->pitch))) {
            continue;
        }
        if (shape->scenery.names) {
            draw_name(ui, shape, track, hole);
        }
        labels_draw_badge(ui, sprites, shape, &track->course, hole);
    }
}
