#include "view/swatch.h"

#include "ui/cache.h"
#include "view/noise.h"
#include "view/textures.h"

enum { SIDE = 80 };

#define ZOOM 1.25F /* layout units to a pixel */

static Texture dab_at(Paint paint, int x, int y) {
    float edge = 0.43F * SIDE + 2 * noise(x / 14.0F + 3 * paint, y / 14.0F);
    float inside = edge - point_distance((Point){x, y}, (Point){SIDE / 2.0F, SIDE / 2.0F});
    Texture texture = texture_of(
        paint, (Patch){900 + ZOOM * x, 700 + ZOOM * y, most(inside, 0) * (paint == PAINT_SEA ? 3 : 2), 1});
    texture.cover *= smooth(-1, 1, inside);
    texture.height = paint == PAINT_SAND ? 1.1F * sinf(0.33F * (x + 0.5F * y) + 0.1F * inside) : texture.height;
    return texture;
}

static Image paint_dab(Paint paint) {
    Image image = image_new(SIDE, SIDE);
    float heights[2][SIDE] = {{0}};
    for (int y = 1; y < SIDE; y++) {
        for (int x = 1; x < SIDE; x++) {
            Texture here = dab_at(paint, x, y);
            float slope = clamp(0.4F * (here.height - heights[1 - y % 2][x - 1]), -0.3F, 0.3F);
            heights[y % 2][x] = here.height;
            Colour dye = 0xFF000000U | (Colour)here.red << 16 | (Colour)here.green << 8 | (Colour)here.blue;
            Colour colour = colour_mix(colour_mix(paint_colour(PAINT_SAND), dye, here.cover),
                                       slope > 0 ? BRIGHT_PAPER : SHADOW, fabsf(slope));
            float out = point_distance((Point){x, y}, (Point){SIDE / 2.0F, SIDE / 2.0F}) - 0.48F * SIDE;
            image.pixels[y * SIDE + x] = colour_mix(0, colour, smooth(0.8F, -0.8F, out));
        }
    }
    return image;
}

/* For image_free. */
static Image dab_of(Sprites *sprites, Paint paint) {
    uint64_t key = cache_key(SIDE, &paint, sizeof paint);
    Image image = sprites_recall(sprites, true, key, SIDE);
    if (!image.pixels) {
        image = paint_dab(paint);
        sprites_keep(sprites, true, key, &image);
    }
    return image;
}

void swatch_preload(Sprites *sprites) {
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        Image image = dab_of(sprites, (Paint)paint);
        image_free(&image);
    }
}

void swatch_draw(Sprites *sprites, Canvas *canvas, Paint paint, Box box) {
    if (canvas_shows(canvas, box)) {
        Image image = dab_of(sprites, paint);
        paint_image(canvas, &image, pose_at(box_centre(box), least(box.w, box.h)));
        image_free(&image);
    }
}
