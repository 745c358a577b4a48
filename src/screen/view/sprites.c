#include "view/sprites.h"

#include "base/memory.h"
#include "formats/keywords.h"
#include "platform/refcount.h"
#include "platform/window.h"
#include "system/folders.h"
#include "ui/cache.h"

enum { HALVINGS = 4, SHADOW_HALVING = 1, SHADOW_BORDER = 5 };

/* Shrinking by more than half aliases, so each picture is kept at several sizes, from half of its full one
 * down. */
typedef struct {
    Image sizes[HALVINGS];
    Image shadow;
    bool found;
} Picture;

struct Sprites {
    _Atomic(Picture *) pictures[SPRITE_COUNT];
    /* Seldom drawn, and three times the time and memory of all the rest. */
    _Atomic(Picture *) full[SPRITE_COUNT];
    atomic_bool wanted[SPRITE_COUNT]; /* wanted by a frame, so next to be read */
    atomic_bool preloading;
    Cache *drawings[2]; /* for frames and for the ground; made when first needed */
    atomic_bool busy;   /* guards them, and is held only for a look-up */
};

static Phrase file_name(Sprite sprite) {
    const char *const *tokens = TOKEN_KEYWORDS.words;
    static const char *const SINGLES[] = {"puff",       "hidden",   "hunter-hyena", "hunter-ogress",
                                          "item-water", "item-key", "item-charm"};
    static const char *const FACES[] = {"green", "white", "dark", "light", "painted", "edge"};
    int index = (int)sprite;
    if (sprite < SPRITE_TOKEN) {
        return phrase("%s-%d.png", tokens[index / PIECE_SHAPES], index % PIECE_SHAPES + 1);
    }
    if (sprite < SPRITE_LOOK) {
        return phrase("piece-%s.png", tokens[index - SPRITE_TOKEN]);
    }
    if (sprite < SPRITE_STICK_GREEN) {
        return phrase("look-%s.png", LOOK_KEYWORDS.words[LOOK_TWIGS + index - SPRITE_LOOK]);
    }
    if (sprite < SPRITE_PUFF) {
        index -= SPRITE_STICK_GREEN;
        return phrase("stick-%s-%d.png", FACES[index / STICK_SHAPES], index % STICK_SHAPES + 1);
    }
    return sprite < SPRITE_FACE
               ? phrase("%s.png", SINGLES[index - SPRITE_PUFF])
               : phrase("face-%s.png", CHARACTER_KEYWORDS.words[CHARACTER_FENNEC + index - SPRITE_FACE]);
}

Path sprite_path(Sprite sprite, bool half) {
    return path_join(folders_assets().text,
                     phrase("sprites/%s%s", half ? "half/" : "", file_name(sprite).text).text);
}

Sprite sprite_of_character(Character character) {
    return (Sprite)(SPRITE_FACE + clamp_int((int)character, CHARACTER_FENNEC, CHARACTER_COUNT - 1) -
                    CHARACTER_FENNEC);
}

Sprite sprite_of_look(Look look) {
    return (Sprite)(SPRITE_LOOK + clamp_int((int)look, LOOK_TWIGS, LOOK_COUNT - 1) - LOOK_TWIGS);
}

Sprite sprite_of_token(Token token) {
    return (Sprite)(SPRITE_TOKEN + (int)token);
}

Sprite sprite_of_side(Side side, int shape) {
    return (Sprite)((side == SIDE_PEBBLES ? SPRITE_PEBBLE : SPRITE_TWIG) + shape % PIECE_SHAPES);
}

Sprite sprite_of_camp(const Record *record, int camp, int shape) {
    return record->rules.kind == GAME_ROWS ? sprite_of_side((Side)camp, shape)
                                           : sprite_of_token(record->table.players[camp].token);
}

static bool lies_flat(Sprite sprite) {
    return sprite == sprite_of_look(LOOK_QUICKSAND) || sprite == sprite_of_look(LOOK_WIND) ||
           sprite == sprite_of_look(LOOK_MIRAGE) || sprite == sprite_of_look(LOOK_BURROW) ||
           sprite == sprite_of_look(LOOK_FIRE) || sprite == sprite_of_look(LOOK_SPRING) ||
           sprite == sprite_of_look(LOOK_SANDSTORM) || sprite == sprite_of_look(LOOK_PIT) ||
           sprite == SPRITE_HIDDEN || sprite == SPRITE_PUFF;
}

static uint32_t blurred_alpha(const Image *image, int x, int y) {
    static const uint32_t WEIGHTS[] = {2, 4, 4, 4, 2};
    uint32_t sum = 0;
    for (int dy = -2; dy <= 2; dy++) {
        for (int dx = -2; dx <= 2; dx++) {
            if (x + dx >= 0 && x + dx < image->width && y + dy >= 0 && y + dy < image->height) {
                sum +=
                    WEIGHTS[dx + 2] * WEIGHTS[dy + 2] * (image->pixels[(y + dy) * image->width + x + dx] >> 24);
            }
        }
    }
    return sum >> 8;
}

static Image cast_shadow(const Image *image) {
    Image shadow = image_new(image->width + 2 * SHADOW_BORDER, image->height + 2 * SHADOW_BORDER);
    for (int y = 0; y < shadow.height; y++) {
        for (int x = 0; x < shadow.width; x++) {
            shadow.pixels[y * shadow.width + x] =
                colour_mix(0, SHADOW, blurred_alpha(image, x - SHADOW_BORDER, y - SHADOW_BORDER) / 255.0F);
        }
    }
    return shadow;
}

/* Still tells the sides, the seats and the faces of a stick apart, so the game can be played. */
static Image stand_in(Sprite sprite) {
    static const Colour COLOURS[] = {INDIGO, CLAY, BRIGHT_PAPER, GOLD, PALM, INK};
    int index = (int)sprite;
    Colour colour = sprite < SPRITE_TOKEN         ? COLOURS[index / PIECE_SHAPES]
                    : sprite < SPRITE_STICK_GREEN ? COLOURS[index % COUNT_OF(COLOURS)]
                    : sprite < SPRITE_STICK_EDGE && (index - SPRITE_STICK_GREEN) / STICK_SHAPES % 2 == 0
                        ? INK
                        : BRIGHT_PAPER;
    Image image = image_new(64, 64);
    Canvas canvas = canvas_of(image);
    paint_rounded(&canvas, (Box){6, 6, 52, 52}, 20, colour);
    return image;
}

static void free_picture(Picture *picture) {
    for (int i = 0; picture && i < HALVINGS; i++) {
        image_free(&picture->sizes[i]);
    }
    if (picture) {
        image_free(&picture->shadow);
    }
    free(picture);
}

static Picture *read_picture(Sprite sprite, bool half) {
    Picture *picture = memory_new(1, sizeof *picture);
    Image image = image_load(sprite_path(sprite, half).text);
    picture->found = image.width >= 1 << HALVINGS && image.height >= 1 << HALVINGS;
    if (!picture->found) {
        image_free(&image);
    }
    picture->sizes[0] = picture->found ? image : stand_in(sprite);
    return picture;
}

/* If two threads read one picture at once, the slower throws its copy away. */
static const Picture *keep_picture(_Atomic(Picture *) *place, Picture *picture) {
    Picture *none = NULL;
    if (!atomic_compare_exchange_strong(place, &none, picture)) {
        free_picture(picture);
    }
    return *place;
}

/* The sticks and the pieces of rows. */
static bool is_often_full(Sprite sprite) {
    return sprite < SPRITE_TOKEN || (sprite >= SPRITE_STICK_GREEN && sprite < SPRITE_PUFF);
}

static const Picture *picture_of(Sprites *sprites, Sprite sprite) {
    if (sprites->pictures[sprite]) {
        return sprites->pictures[sprite];
    }
    Picture *picture = read_picture(sprite, true);
    for (int i = 1; i < HALVINGS; i++) {
        picture->sizes[i] = image_halved(&picture->sizes[i - 1]);
    }
    picture->shadow = lies_flat(sprite) ? (Image){0} : cast_shadow(&picture->sizes[SHADOW_HALVING]);
    return keep_picture(&sprites->pictures[sprite], picture);
}

static const Picture *full_picture_of(Sprites *sprites, Sprite sprite) {
    return sprites->full[sprite] ? sprites->full[sprite]
                                 : keep_picture(&sprites->full[sprite], read_picture(sprite, false));
}

Sprites *sprites_new(void) {
    return memory_new(1, sizeof(Sprites));
}

void sprites_free(Sprites *sprites) {
    for (int sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        free_picture(sprites->pictures[sprite]);
        free_picture(sprites->full[sprite]);
    }
    for (int i = 0; i < COUNT_OF(sprites->drawings); i++) {
        if (sprites->drawings[i]) {
            cache_free(sprites->drawings[i]);
        }
    }
    free(sprites);
}

static Cache *lock_drawings(Sprites *sprites, bool for_frame) {
    enum { GROUND_BYTES = 24 << 20 };
    Cache **drawings = &sprites->drawings[!for_frame];
    while (atomic_exchange(&sprites->busy, true)) {
    }
    if (!*drawings) {
        *drawings = cache_new();
    }
    if (!for_frame) {
        cache_expect(*drawings, GROUND_BYTES);
    }
    return *drawings;
}

Image sprites_recall(Sprites *sprites, bool for_frame, uint64_t key, int side) {
    Image image = {side, side, cache_find(lock_drawings(sprites, for_frame), key)};
    refcount_hold(image.pixels);
    sprites->busy = false;
    return image;
}

void sprites_keep(Sprites *sprites, bool for_frame, uint64_t key, const Image *image) {
    Cache *drawings = lock_drawings(sprites, for_frame);
    if (!cache_find(drawings, key)) {
        refcount_hold(image->pixels);
        cache_keep(drawings, key, image->pixels,
                   sizeof *image->pixels * (size_t)(image->width * image->height));
    }
    sprites->busy = false;
}

bool sprites_load(Sprites *sprites, Sprite sprite) {
    return picture_of(sprites, sprite)->found;
}

void sprites_expect_preload(Sprites *sprites) {
    sprites->preloading = true;
}

static Sprite next_to_read(const Sprites *sprites) {
    Sprite next = SPRITE_COUNT;
    for (int sprite = SPRITE_COUNT - 1; sprite >= 0; sprite--) {
        bool urgent = next != SPRITE_COUNT && sprites->wanted[next];
        next = !sprites->pictures[sprite] && (sprites->wanted[sprite] || !urgent) ? (Sprite)sprite : next;
    }
    return next;
}

Sprite sprites_preload(Sprites *sprites, const atomic_bool *cancel) {
    for (Sprite sprite; !*cancel && (sprite = next_to_read(sprites)) != SPRITE_COUNT;) {
        picture_of(sprites, sprite);
        if (sprites->wanted[sprite]) {
            window_wake();
        }
    }
    for (int sprite = 0; sprite < SPRITE_COUNT && !*cancel; sprite++) {
        if (is_often_full((Sprite)sprite)) {
            full_picture_of(sprites, (Sprite)sprite);
        }
    }
    sprites->preloading = false;
    for (int sprite = 0; sprite < SPRITE_COUNT && !*cancel; sprite++) {
        if (!sprites_load(sprites, (Sprite)sprite)) {
            return (Sprite)sprite;
        }
    }
    return SPRITE_COUNT;
}

Pose pose_at(Point centre, float size) {
    return (Pose){centre, size, size, 0, 1};
}

/* NULL if it would not show. The window does not wait for a picture that is on its way. */
static const Picture *picture_to_draw(Sprites *sprites, const Canvas *canvas, Sprite sprite, Pose pose) {
    float reach = 2 * most(pose.width, pose.height);
    if (!canvas_shows(canvas, box_around(pose.centre, reach, reach))) {
        return NULL;
    }
    if (canvas->tile_cache && sprites->preloading) {
        sprites->wanted[sprite] = true;
        return sprites->pictures[sprite];
    }
    return picture_of(sprites, sprite);
}

void sprite_draw(Sprites *sprites, Canvas *canvas, Sprite sprite, Pose pose) {
    const Picture *picture = picture_to_draw(sprites, canvas, sprite, pose);
    if (!picture) {
        return;
    }
    int halving = 0;
    while (halving + 1 < HALVINGS && picture->sizes[halving].height > 1.9F * pose.height) {
        halving++;
    }
    bool waits = !canvas->tile_cache || !sprites->preloading;
    if (picture->sizes[0].height < 0.95F * pose.height && (waits || sprites->full[sprite]) &&
        full_picture_of(sprites, sprite)->found) {
        picture = sprites->full[sprite];
    }
    paint_image(canvas, &picture->sizes[halving], pose);
}

void sprite_draw_shadow(Sprites *sprites, Canvas *canvas, Sprite sprite, Pose pose, float lift) {
    const Picture *picture = picture_to_draw(sprites, canvas, sprite, pose);
    if (!picture) {
        return;
    }
    const Image *source = &picture->sizes[SHADOW_HALVING];
    float thickness = least(pose.width, pose.height);
    float offset = thickness * (pose.width < pose.height / 2 ? 0.2F : 0.065F) + lift;
    pose.centre = (Point){pose.centre.x + offset, pose.centre.y + offset};
    pose.opacity *= 0.56F / (1 + lift / most(pose.height, 1) * 2);
    pose.width *= (float)picture->shadow.width / source->width;
    pose.height *= (float)picture->shadow.height / source->height;
    paint_image(canvas, &picture->shadow, pose);
}

void sprite_place(Sprites *sprites, Canvas *canvas, Sprite sprite, Box box) {
    Pose pose = pose_at(box_centre(box), least(box.w, box.h));
    sprite_draw_shadow(sprites, canvas, sprite, pose, 0);
    sprite_draw(sprites, canvas, sprite, pose);
}
