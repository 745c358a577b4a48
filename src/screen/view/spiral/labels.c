#include "view/spiral/labels.h"

#include "base/memory.h"
#include "platform/refcount.h"
#include "ui/tag.h"
#include "ui/widgets.h"
#include "view/board.h"
#include "view/spiral/badge.h"
#include "view/spiral/label_places.h"
#include "view/spiral/obstacles.h"
#include "words/track_words.h"

/* Radii of a hole, in interface units, below which there is no room for each. */
#define ROOM_FOR_BADGE 12.0F
#define ROOM_FOR_TAG 17.0F
#define DIGIT_WIDTH 0.5F
#define WIDEST_NAME 10.0F /* in sizes of its type */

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
        at = point_toward(at, NUMBER_ANGLE, 1.05F * shape->radius);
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

static float badge_height(const Ui *ui, const BoardShape *shape) {
    return roundf(clamp(0.62F * shape->radius, 13 * ui->scale, 26 * ui->scale));
}

static Type name_type(const Ui *ui, const BoardShape *shape) {
    return (Type){shape->radius < 34 * ui->scale ? 12 : TEXT_SMALL, INK, true, ALIGN_CENTRE};
}

/* Ends the name at the space nearest its middle, and returns the rest; or NULL if it is one word. */
static const char *break_name(char *name) {
    char *middle = name + strlen(name) / 2;
    char *best = NULL;
    for (char *space = name; (space = strchr(space, ' ')); space++) {
        best = !best || llabs(space - middle) < llabs(best - middle) ? space : best;
    }
    if (best) {
        *best++ = '\0';
    }
    return best;
}

static void measure_name(Ui *ui, const char *name, Type type, Point sizes[NAME_FORMS]) {
    char lines[NAME_SIZE];
    utf8_copy(lines, sizeof lines, name);
    const char *rest = break_name(lines);
    float whole = text_width(ui, name, type);
    float widest = WIDEST_NAME * type.size;
    float half = rest ? most(text_width(ui, lines, type), text_width(ui, rest, type)) : 0;
    sizes[0] = point_times((Point){least(whole, widest) + 0.8F * type.size, 1.35F * type.size}, ui->scale);
    if (rest) {
        sizes[1] = point_times((Point){least(half, widest) + 0.8F * type.size, 2.45F * type.size}, ui->scale);
        sizes[0] = whole <= widest ? sizes[0] : (Point){0, 0};
    }
}

/* A thread ties it to its obstacle. */
static void draw_name(Ui *ui, const BoardShape *shape, const Track *track, int hole, LabelPlace place) {
    Type type = name_type(ui, shape);
    Point at = shape->at[hole];
    Box tag = {roundf(at.x + place.name.x), roundf(at.y + place.name.y), place.name.w, place.name.h};
    float corner = 0.35F * type.size * ui->scale;
    Point knot = {clamp(at.x, tag.x + corner, tag.x + tag.w - corner),
                  clamp(at.y, tag.y + corner, tag.y + tag.h - corner)};
    char name[NAME_SIZE];
    utf8_copy(name, sizeof name, words_obstacle_name(track, hole));
    const char *rest = place.form > 0 ? break_name(name) : NULL;
    paint_rounded(&ui->canvas, (Box){tag.x + 1, tag.y + 2, tag.w, tag.h}, corner, colour_faded(SHADOW, 0.3F));
    paint_line(&ui->canvas, knot, point_toward(at, point_angle(at, knot), 0.98F * shape->radius),
               2.5F * ui->scale, PAPER);
    paint_rounded(&ui->canvas, tag, corner, PAPER);
    Box words = box_inset(ui_units(ui, tag), 0.3F * type.size, 0.1F * type.size);
    text_user_label(ui, box_row(words, 0, rest ? 2 : 1, 0), name, type);
    if (rest) {
        text_user_label(ui, box_row(words, 1, 2, 0), rest, type);
    }
}

/* A board's labels as they were last placed. */
typedef struct {
    uint64_t key;
    float radius; /* of a hole */
    LabelPlace places[MAX_HOLES + 1];
} Placing;

/* Valid until any text is measured or drawn. */
static Placing *placing_of(Ui *ui, const BoardShape *shape) {
    uint64_t key = cache_key(shape->map_key, "labels", sizeof "labels");
    Placing *placing = cache_find(ui->cache, key);
    return placing ? placing : cache_keep(ui->cache, key, refcount_new(sizeof *placing), sizeof *placing);
}

static LabelWish wish_of(Ui *ui, const BoardShape *shape, const Track *track, Sight sight, int hole) {
    LabelWish wish = {sight == SIGHT_NONE ? FILLING_NONE : FILLING_SPRITE};
    if (sight != SIGHT_SHOWN) {
        return wish;
    }
    float height = badge_height(ui, shape);
    float width = badge_width(ui, &track->course, hole, height);
    wish.filling = track_dressing(track, hole)->drawing.count > 0 ? FILLING_DRAWING : FILLING_SPRITE;
    if (width > 0) {
        wish.badge = (Point){width + 3 * ui->scale, height + 3 * ui->scale};
    }
    if (shape->scenery.names && shape->radius >= ROOM_FOR_BADGE * ui->scale) {
        measure_name(ui, words_obstacle_name(track, hole), name_type(ui, shape), wish.names);
    }
    return wish;
}

/* About the hole, keeping its size. */
static Box moved_out(Box label, float factor) {
    return label.w > 0 ? box_around(point_times(box_centre(label), factor), label.w, label.h) : label;
}

/* While a zoom glides they only follow their holes, or they would jump about. */
static Placing place_labels(Ui *ui, const BoardShape *shape, const Track *track, const Figures *figures) {
    Placing *placing = placing_of(ui, shape);
    if (placing->radius > 0 && shape->camera.now.zoom != shape->camera.goal.zoom) {
        for (LabelPlace *place = placing->places; place <= placing->places + shape->map.count; place++) {
            place->badge = moved_out(place->badge, shape->radius / placing->radius);
            place->name = moved_out(place->name, shape->radius / placing->radius);
        }
        placing->radius = shape->radius;
        placing->key = 0;
        return *placing;
    }

    LabelWish wishes[MAX_HOLES + 1] = {0};
    for (int hole = 1; hole <= shape->map.count; hole++) {
        wishes[hole] = wish_of(ui, shape, track, obstacle_sight(shape, track, figures, hole), hole);
    }
    const float view[] = {shape->radius, shape->camera.area.w, shape->camera.area.h};
    uint64_t key =
        cache_key(cache_key(0, view, sizeof view), wishes, ((size_t)shape->map.count + 1) * sizeof *wishes);
    placing = placing_of(ui, shape);
    if (placing->key != key) {
        placing->key = key;
        placing->radius = shape->radius;
        label_places_find(shape, wishes, placing->places);
    }
    return *placing;
}

/* A long track's would be a crowd. */
static bool has_room_for_badges(const Ui *ui, const BoardShape *shape) {
    enum { FEW_HOLES = 60 };
    return shape->radius >= (shape->map.count <= FEW_HOLES ? SMALL_HOLE : ROOM_FOR_BADGE) * ui->scale;
}

void labels_draw_badge(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track, int hole) {
    Box place = placing_of(ui, shape)->places[hole].badge;
    if (place.w > 0 && has_room_for_badges(ui, shape)) {
        badge_draw(ui, sprites, track, hole, point_plus(shape->at[hole], box_centre(place)),
                   badge_height(ui, shape));
    }
}

void labels_draw_badges(Ui *ui, Sprites *sprites, const BoardShape *shape, const Track *track,
                        const Figures *figures) {
    if (!has_room_for_badges(ui, shape) || !canvas_shows(&ui->canvas, shape->camera.area)) {
        return;
    }
    Placing placing = place_labels(ui, shape, track, figures);
    for (int hole = 1; hole <= shape->map.count; hole++) {
        LabelPlace place = placing.places[hole];
        float reach = 2 * shape->pitch + place.name.w;
        if (!canvas_shows(&ui->canvas, box_around(shape->at[hole], 2 * reach, 2 * reach))) {
            continue;
        }
        if (place.name.w > 0) {
            draw_name(ui, shape, track, hole, place);
        }
        if (place.badge.w > 0) {
            badge_draw(ui, sprites, track, hole, point_plus(shape->at[hole], box_centre(place.badge)),
                       badge_height(ui, shape));
        }
    }
}
