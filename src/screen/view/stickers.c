#include "view/stickers.h"

#include "ui/cache.h"
#include "view/drawing.h"
#include "view/sunlight.h"

#define SHADOW_REACH 0.065F /* of a sprite's size, as sprite_draw_shadow casts it */
#define MOONLIGHT 0.55F     /* as of a fire: at night a sticker is a little brighter than the ground */

_Static_assert(PICTURE_HUNTER - PICTURE_FACE == CHARACTER_COUNT - 1 &&
                   PICTURE_DROP - PICTURE_PIECE == TOKEN_COUNT,
               "every face and piece can be a sticker");

Sprite sprite_of_picture(int picture) {
    return picture < PICTURE_FACE ? sprite_of_look((Look)picture)
           : picture < PICTURE_HUNTER
               ? sprite_of_character((Character)(CHARACTER_FENNEC + picture - PICTURE_FACE))
           : picture < PICTURE_PIECE ? (Sprite)(SPRITE_HYENA + picture - PICTURE_HUNTER)
           : picture < PICTURE_DROP  ? sprite_of_token((Token)(picture - PICTURE_PIECE))
                                     : SPRITE_WATER;
}

static void mirror(Image *image) {
    for (uint32_t *row = image->pixels; row < image->pixels + image->width * image->height;
         row += image->width) {
        for (uint32_t *left = row, *right = row + image->width - 1; left < right; left++, right--) {
            uint32_t pixel = *left;
            *left = *right;
            *right = pixel;
        }
    }
}

static void draw_own(Sprites *sprites, Canvas *canvas, const Drawing *drawing, bool flipped, Pose pose) {
    Drawing shown = drawing_copy(drawing);
    for (int i = 0; flipped && i < shown.count; i++) {
        shown.points[i].at.x = (int16_t)(PAD_SIZE - shown.points[i].at.x);
    }
    drawing_draw(sprites, canvas, &shown, pose);
    drawing_free(&shown);
}

/* On a clear sheet of its own. Flipped or not, its shadow falls away from the sun. */
static void draw_on_sheet(Sprites *sprites, Image *sheet, const Scenery *scenery, Sticker sticker, Pose pose) {
    Canvas canvas = canvas_of(*sheet);
    if (sticker.picture >= PICTURE_OWN) {
        draw_own(sprites, &canvas, scenery_picture(scenery, sticker.picture), sticker.flipped, pose);
        return;
    }
    pose.centre.x = sticker.flipped ? sheet->width - pose.centre.x : pose.centre.x;
    Pose shadow = pose;
    shadow.centre.x -= sticker.flipped ? 2 * SHADOW_REACH * pose.width : 0;
    sprite_draw_shadow(sprites, &canvas, sprite_of_picture(sticker.picture), shadow, 0);
    sprite_draw(sprites, &canvas, sprite_of_picture(sticker.picture), pose);
    if (sticker.flipped) {
        mirror(sheet);
    }
}

void sticker_draw(Sprites *sprites, Canvas *canvas, const Scenery *scenery, Sticker sticker, Point centre,
                  float size) {
    enum { SIDE = 320 };
    if (!canvas_shows(canvas, box_around(centre, DRAWING_ROOM * size, DRAWING_ROOM * size))) {
        return;
    }
    if (sticker.picture >= PICTURE_OWN) {
        draw_own(sprites, canvas, scenery_picture(scenery, sticker.picture), sticker.flipped,
                 pose_at(centre, size));
    } else if (!sticker.flipped) {
        sprite_place(sprites, canvas, sprite_of_picture(sticker.picture), box_around(centre, size, size));
    } else {
        uint64_t key = cache_key(SIDE, &sticker.picture, sizeof sticker.picture);
        Image sheet = sprites_recall(sprites, canvas->tile_cache != NULL, key, SIDE);
        if (!sheet.pixels) {
            sheet = image_new(SIDE, SIDE);
            draw_on_sheet(sprites, &sheet, scenery, sticker,
                          pose_at((Point){SIDE / 2.0F, SIDE / 2.0F}, SIDE / DRAWING_ROOM));
            sprites_keep(sprites, canvas->tile_cache != NULL, key, &sheet);
        }
        paint_image(canvas, &sheet, pose_at(centre, DRAWING_ROOM * size));
        image_free(&sheet);
    }
}

static void cut_hole(Image *sheet, Point centre, float radius) {
    Bounds bounds = bounds_overlap((Bounds){(int)(centre.x - radius), (int)(centre.y - radius),
                                            (int)(centre.x + radius) + 1, (int)(centre.y + radius) + 1},
                                   (Bounds){0, 0, sheet->width, sheet->height});
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            uint32_t *pixel = &sheet->pixels[y * sheet->width + x];
            *pixel =
                colour_mix(0, *pixel, smooth(0.86F * radius, radius, point_distance(centre, (Point){x, y})));
        }
    }
}

static void tint(Image *sheet, Colour light) {
    for (uint32_t *pixel = sheet->pixels; pixel < sheet->pixels + sheet->width * sheet->height; pixel++) {
        uint32_t lit = *pixel & 0xFF000000U;
        for (int shift = 0; shift < 24; shift += 8) {
            lit |= ((*pixel >> shift & 0xFF) * ((light >> shift & 0xFF) + 1) >> 8) << shift;
        }
        *pixel = lit;
    }
}

void sticker_lay(Image *image, const Relief *relief, const SandPlan *plan, Sticker sticker) {
    const BoardShape *shape = plan->shape;
    Canvas canvas = canvas_of(*image);
    float size = sticker.size * camera_scale(&shape->camera);
    Point centre = shape_pixel(shape, point_of(sticker.at));
    Box seen = box_overlap(canvas.clip, box_around(centre, DRAWING_ROOM * size, DRAWING_ROOM * size));
    if (seen.w < 2 || seen.h < 2) {
        return;
    }
    Point corner = {floorf(seen.x), floorf(seen.y)};
    Image sheet = image_new((int)seen.w + 1, (int)seen.h + 1);
    draw_on_sheet(plan->sprites, &sheet, &shape->scenery, sticker, pose_at(point_minus(centre, corner), size));
    for (int hole = 1; hole <= shape->map.count && !plan->undug; hole++) {
        cut_hole(&sheet, point_minus(shape->at[hole], corner), 1.2F * shape_hole_radius(shape, hole));
    }
    Point cell = point_times(box_centre(seen), 1 / relief->cell);
    float glow = relief->glow ? relief->glow[(int)cell.y * relief->width + (int)cell.x] : 0;
    if (sticker.picture != LOOK_FIRE && sticker.picture != LOOK_STAR) {
        tint(&sheet, sunlight_on(0xFFFFFFFFU, shape->scenery.hour,
                                 shape->scenery.hour == HOUR_NIGHT ? most(glow, MOONLIGHT) : 0));
    }
    Box place = {corner.x, corner.y, sheet.width, sheet.height};
    paint_image(&canvas, &sheet, (Pose){box_centre(place), place.w, place.h, 0, 1});
    image_free(&sheet);
}
