#include "tools/sprites/render.h"

#include "tools/batch.h"
#include "tools/sprites/raster.h"

#include <SDL_surface.h>
#include <png.h>
#include <stdlib.h>

enum { SUN_LAMPS = 6, SKY_LAMPS = 26, LAMPS = SUN_LAMPS + SKY_LAMPS, SUN_MAP = 720, SKY_MAP = 320 };

#define GOLDEN_ANGLE 2.39996

typedef struct {
    Raster shadows;
    Vec colour;
} Lamp;

typedef struct {
    const Model *model;
    Raster eye;
    Lamp lamps[LAMPS];
    Vec sun;
    int oversampling;
} Studio;

static Lamp lamp_make(const Model *model, Vec toward, Vec colour, int map) {
    return (Lamp){raster_draw(model, unit(toward), map, map, map / 2.8), colour};
}

/* Level ground gets a light of about 1 under any sun, so that it shows its plain colour. */
static bool hang_lamps(Studio *studio) {
    bool hung = true;
    for (int i = 0; i < SUN_LAMPS; i++) {
        Vec toward = add(studio->sun, polar(i * TURN / SUN_LAMPS, 0.06, 0));
        Vec colour = scale(vec(0.77, 0.69, 0.57), 1 / (SUN_LAMPS * studio->sun.z));
        studio->lamps[i] = lamp_make(studio->model, toward, colour, SUN_MAP);
    }
    for (int i = 0; i < SKY_LAMPS; i++) {
        double z = 1 - 1.4 * (i + 0.5) / SKY_LAMPS;
        Vec colour = mix(vec(0.36, 0.24, 0.14), vec(0.27, 0.31, 0.38), ramp(-0.1, 0.4, z));
        studio->lamps[SUN_LAMPS + i] = lamp_make(studio->model, polar(i * GOLDEN_ANGLE, sqrt(1 - z * z), z),
                                                 scale(colour, 2.8 / SKY_LAMPS), SKY_MAP);
    }
    for (int i = 0; i < LAMPS; i++)
        hung = hung && studio->lamps[i].shadows.samples;
    return hung;
}

static Vec shade(const Studio *studio, const Point *point) {
    Vec light = {0};
    double sunlit = 0, open = 0;
    for (int i = 0; i < LAMPS; i++) {
        const Raster *shadows = &studio->lamps[i].shadows;
        double facing = dot(point->normal, shadows->toward);
        /* Lifted off the surface, which would otherwise shadow itself. */
        if (facing <= 0 || !raster_sees(shadows, advance(point->at, point->normal, 1.6 / shadows->zoom)))
            continue;
        light = advance(light, studio->lamps[i].colour, facing);
        if (i < SUN_LAMPS)
            sunlit += 1.0 / SUN_LAMPS;
        else
            open += 1.0 / SKY_LAMPS;
    }
    double gloss = point->gloss;
    double mirrored = fmax(0, dot(point->normal, unit(add(studio->sun, vec(0, 0, 1)))));
    double highlight = sunlit * gloss * (0.3 + 1.1 * gloss * gloss) * pow(mirrored, 10 + 130 * gloss * gloss);
    double sheen = open * gloss * (0.02 + 0.4 * pow(1 - saturate(point->normal.z), 3));
    /* Light that reaches a crevice has bounced off the thing itself, and has its colour twice over. */
    light = add(light, advance(vec(0.03, 0.025, 0.02), point->colour, 0.1 * (1 - sunlit)));
    Vec colour = add(mul(point->colour, light), point->glow);
    return advance(advance(colour, vec(1, 0.93, 0.8), highlight), vec(0.6, 0.75, 1), sheen);
}

/* Rolls off the highlights and applies the gamma. */
static double develop(double light) {
    return sqrt(light < 0.7 ? fmax(light, 0) : 0.7 + 0.3 * tanh((light - 0.7) / 0.3));
}

static Paint sample_paint(const Studio *studio, int x, int y) {
    const Raster *eye = &studio->eye;
    Paint paint = {0};
    if (eye->samples[y * eye->width + x].triangle >= 0) {
        Point point = raster_point(eye, studio->model, x, y);
        paint = (Paint){shade(studio, &point), saturate(1 - point.fade)};
    }
    if (studio->model->veil) {
        Vec at = vec(x - (eye->width - 1) / 2.0, y - (eye->height - 1) / 2.0, 0);
        Paint veil = studio->model->veil(scale(at, 1 / eye->zoom));
        paint = paint_over(paint, veil.colour, saturate(veil.alpha));
    }
    paint.colour = vec(develop(paint.colour.x), develop(paint.colour.y), develop(paint.colour.z));
    return paint;
}

static SDL_Color to_pixel(Vec colour, double alpha) {
    return (SDL_Color){(Uint8)lround(colour.x), (Uint8)lround(colour.y), (Uint8)lround(colour.z),
                       (Uint8)lround(alpha)};
}

static SDL_Color pixel_colour(const Studio *studio, int x, int y) {
    int side = studio->oversampling;
    Paint sum = {0};
    for (int i = 0; i < side * side; i++) {
        Paint paint = sample_paint(studio, x * side + i % side, y * side + i / side);
        sum.colour = advance(sum.colour, paint.colour, paint.alpha);
        sum.alpha += paint.alpha;
    }
    return to_pixel(scale(sum.colour, 255 / (sum.alpha + 1e-9)), 255 * sum.alpha / (side * side));
}

/* Floods the edge's colours over the clear pixels, or scaling would leave a dark fringe. */
static bool bleed(SDL_Color *pixels, int width, int height) {
    int count = width * height, queued = 0;
    int *queue = calloc((unsigned)count, sizeof *queue);
    bool *reached = calloc((unsigned)count, sizeof *reached);
    bool ready = queue && reached;
    for (int i = 0; ready && i < count; i++) {
        reached[i] = pixels[i].a > 0;
        if (reached[i])
            queue[queued++] = i;
    }
    for (int next = 0; next < queued; next++) {
        int from = queue[next], x = from % width;
        const int neighbours[] = {x > 0 ? from - 1 : -1, x < width - 1 ? from + 1 : -1, from - width,
                                  from + width};
        for (int i = 0; i < 4; i++) {
            int to = neighbours[i];
            if (to < 0 || to >= count || reached[to])
                continue;
            pixels[to] = pixels[from];
            pixels[to].a = 0;
            reached[to] = true;
            queue[queued++] = to;
        }
    }
    free(queue);
    free(reached);
    return ready;
}

static bool expose(const Studio *studio, SDL_Surface *image) {
    SDL_Color *pixels = image->pixels;
    for (int i = 0; i < image->w * image->h; i++)
        pixels[i] = pixel_colour(studio, i % image->w, i / image->w);
    return bleed(pixels, image->w, image->h);
}

static bool write_png(const SDL_Color *pixels, int width, int height, const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    return png_image_write_to_file(&png, path, false, pixels, 0, NULL) || SDL_SetError("%s", png.message) == 0;
}

static SDL_Color mean_of_four(const SDL_Color *corner, int width) {
    const SDL_Color four[] = {corner[0], corner[1], corner[width], corner[width + 1]};
    int red = 0, green = 0, blue = 0, alpha = 0;
    for (int i = 0; i < 4; i++) {
        red += four[i].r * four[i].a;
        green += four[i].g * four[i].a;
        blue += four[i].b * four[i].a;
        alpha += four[i].a;
    }
    return alpha == 0 ? (SDL_Color){0}
                      : (SDL_Color){(red + alpha / 2) / alpha, (green + alpha / 2) / alpha,
                                    (blue + alpha / 2) / alpha, (alpha + 2) / 4};
}

/* It halves the image in place. */
static bool write_half(SDL_Surface *image, const char *path) {
    SDL_Color *pixels = image->pixels;
    int width = image->w / 2, height = image->h / 2;
    for (int i = 0; i < width * height; i++)
        pixels[i] = mean_of_four(pixels + 2 * (i / width * image->w + i % width), image->w);
    const char *name = SDL_strrchr(path, '/');
    char half[BATCH_PATH_SIZE + sizeof "/half"];
    SDL_snprintf(half, sizeof half, "%.*s/half%s", (int)(name - path), path, name);
    return write_png(pixels, width, height, half);
}

bool render_png(const Model *model, Vec sun, int width, int height, const char *path, bool half_too) {
    int side = height < 128 ? 384 / height : 3;
    Studio studio = {.model = model, .sun = unit(sun), .oversampling = side};
    studio.eye = raster_draw(model, vec(0, 0, 1), width * side, height * side, height * side / 2.0);
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    bool drawn = !model->failed && image && studio.eye.samples && hang_lamps(&studio) && expose(&studio, image);
    if (!drawn)
        SDL_OutOfMemory();
    bool written =
        drawn && write_png(image->pixels, width, height, path) && (!half_too || write_half(image, path));

    SDL_FreeSurface(image);
    free(studio.eye.samples);
    for (int i = 0; i < LAMPS; i++)
        free(studio.lamps[i].shadows.samples);
    return written;
}
