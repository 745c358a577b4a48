#include "ui/resample.h"

#include "system/vectorised.h"
#include "ui/pack.h"

/* Up to here the nearest pixel will do, and it keeps the sand's grain even. */
#define HARDLY_STRETCHED 1.6F
/* Positions in the source are in 65536ths of a pixel. */
enum { ONE = 1 << 16, STRIP_PACKS = 256, STRIP = STRIP_PACKS * PACK, ROWS_AHEAD = 4, CACHE_LINE_PIXELS = 16 };

typedef enum { LAY_NEAREST, LAY_OPAQUE, LAY_SEE_THROUGH } Laying;

/* An image that is not turned, over a box. */
typedef struct {
    const Image *image;
    Box box;
    Laying laying;
    uint32_t opacity;
} Upright;

/* Where in any row of the source a pack's pixels come from. */
typedef struct {
    Pack places; /* from `first` */
    Pack shares; /* of the pixel after each */
    int first;
    bool near; /* all lie within two packs of `first` */
} Taps;

static inline int source_position(int pixel, float start, float step, int size) {
    return (int)(ONE * clamp((pixel + 0.5F - start) * step - 0.5F, 0, size - 1.01F));
}

static inline Taps taps_at(int left, Upright upright) {
    int width = upright.image->width;
    int across[PACK];
    for (int i = 0; i < PACK; i++) {
        across[i] = source_position(left + i, upright.box.x, width / upright.box.w, width);
    }
    Pack at = pack_load(across) + (upright.laying == LAY_NEAREST ? ONE / 2U : 0);
    int first = (int)at[0] / ONE < width - 2 * PACK ? (int)at[0] / ONE : width - 2 * PACK;
    int last = (int)at[PACK - 1] / ONE + (upright.laying != LAY_NEAREST);
    return (Taps){at / ONE - (uint32_t)first, at >> 8 & 255, first, first >= 0 && last - first < 2 * PACK};
}

PACK_FUNCTION Pack tap(const uint32_t *source, const Taps *taps, uint32_t after) {
    if (taps->near) {
        return pack_pick(pack_load(source + taps->first), pack_load(source + taps->first + PACK),
                         taps->places + after);
    }
    uint32_t pixels[PACK];
    for (int i = 0; i < PACK; i++) {
        pixels[i] = source[taps->first + (int)(taps->places[i] + after)];
    }
    return pack_load(pixels);
}

static inline void stretch_row(Pack out[], const uint32_t *source, const Taps taps[], int packs) {
    for (int i = 0; i < packs; i++) {
        out[i] = pack_between(tap(source, &taps[i], 0), tap(source, &taps[i], 1), taps[i].shares);
    }
}

/* The sand is too large for the processor's cache, which does not foresee the jump from row to row. */
static inline void fetch_ahead(const Image *image, int row, int left, int right) {
    for (int x = left; row < image->height && x >= 0 && x < right; x += CACHE_LINE_PIXELS) {
        __builtin_prefetch(image->pixels + row * image->width + x);
    }
}

/* At most STRIP pixels wide. Each row of the source is stretched once, and serves all the rows that lie near
 * it. */
static VECTOR_FUNCTION(void, set_strip, (const Image *target, Bounds bounds, Upright upright),
                       (target, bounds, upright)) {
    const Image image = *upright.image;
    int packs = (bounds.right - bounds.left + PACK - 1) / PACK;
    Taps taps[STRIP_PACKS];
    Pack rows[2][STRIP_PACKS];
    int held[2] = {-1, -1};
    for (int i = 0; i < packs; i++) {
        taps[i] = taps_at(bounds.left + i * PACK, upright);
    }
    for (int y = bounds.top; y < bounds.bottom; y++) {
        int down = source_position(y, upright.box.y, image.height / upright.box.h, image.height);
        int above = down / ONE;
        PixelRow out = row_of(target, y, bounds.right);
        if (upright.laying != LAY_SEE_THROUGH) {
            fetch_ahead(&image, above + ROWS_AHEAD, taps[0].first, taps[packs - 1].first + 2 * PACK);
        }
        if (upright.laying == LAY_NEAREST) {
            const uint32_t *nearest = image.pixels + (down + ONE / 2) / ONE * image.width;
            for (int i = 0; i < packs; i++) {
                row_set(out, bounds.left + i * PACK, tap(nearest, &taps[i], 0));
            }
            continue;
        }
        for (int row = above; row <= above + 1; row++) {
            if (held[row & 1] != row) {
                stretch_row(rows[row & 1], image.pixels + row * image.width, taps, packs);
                held[row & 1] = row;
            }
        }
        for (int i = 0; i < packs; i++) {
            Pack pack =
                pack_between(rows[above & 1][i], rows[~above & 1][i], PACK_OF((uint32_t)down >> 8 & 255));
            if (upright.laying == LAY_OPAQUE) {
                row_set(out, bounds.left + i * PACK, pack);
            } else {
                row_cover(out, bounds.left + i * PACK, pack, upright.opacity);
            }
        }
    }
}

static void set_upright(const Image *target, Bounds bounds, Upright upright) {
    for (int left = bounds.left; left < bounds.right; left += STRIP) {
        set_strip(target, bounds_overlap(bounds, (Bounds){left, bounds.top, left + STRIP, bounds.bottom}),
                  upright);
    }
}

void resample_stretched(const Image *target, Bounds bounds, const Image *image, Box box) {
    set_upright(target, bounds,
                (Upright){image, box, box.w < HARDLY_STRETCHED * image->width ? LAY_NEAREST : LAY_OPAQUE});
}

/* Narrows [*left, *right) to the steps for which start + step * slope lies from 0 to `limit`. */
static void keep_within(float start, float slope, float limit, float *left, float *right) {
    if (fabsf(slope) < 1e-6F) {
        *right = start >= 0 && start <= limit ? *right : *left;
        return;
    }
    float a = -start / slope;
    float b = (limit - start) / slope;
    *left = most(*left, least(a, b));
    *right = least(*right, most(a, b));
}

/* Each of four pixels with the one after it. */
PACK_FUNCTION Pack fetch_pairs(const uint32_t *pixels, const uint32_t at[4]) {
    typedef uint64_t Pair __attribute__((aligned(4), may_alias));
    typedef uint64_t Pairs __attribute__((vector_size(sizeof(Pack))));
    return (Pack)(Pairs){*(const Pair *)(pixels + at[0]), *(const Pair *)(pixels + at[1]),
                         *(const Pair *)(pixels + at[2]), *(const Pair *)(pixels + at[3])};
}

PACK_FUNCTION Pack mix_pairs(const uint32_t *pixels, const uint32_t at[PACK], Pack shares) {
    Pack first = fetch_pairs(pixels, at);
    Pack second = fetch_pairs(pixels, at + PACK / 2);
    return pack_between(pack_pick(first, second, 2 * PACK_PLACES),
                        pack_pick(first, second, 2 * PACK_PLACES + 1), shares);
}

PACK_FUNCTION Pack positions(float first, float step) {
    return (uint32_t)(int)(first * ONE) + PACK_PLACES * (uint32_t)(int)(step * ONE);
}

static inline void turned_span(PixelRow row, int left, Image image, Point source, Point step,
                               uint32_t opacity) {
    Pack u = positions(source.x, step.x);
    Pack v = positions(source.y, step.y);
    for (int x = left; x < row.right; x += PACK) {
        Pack inside = pack_below(u / ONE, image.width - 1) & pack_below(v / ONE, image.height - 1);
        uint32_t at[PACK];
        *(LoosePack *)at = (v / ONE * (uint32_t)image.width + u / ONE) & inside;
        Pack pack = pack_between(mix_pairs(image.pixels, at, u >> 8 & 255),
                                 mix_pairs(image.pixels + image.width, at, u >> 8 & 255), v >> 8 & 255);
        row_cover(row, x, pack & inside, opacity);
        u += PACK * (uint32_t)(int)(step.x * ONE);
        v += PACK * (uint32_t)(int)(step.y * ONE);
    }
}

static VECTOR_FUNCTION(void, set_turned,
                       (const Image *target, Bounds bounds, const Image *image, Pose pose, uint32_t opacity),
                       (target, bounds, image, pose, opacity)) {
    float c = cosf(pose.angle);
    float s = sinf(pose.angle);
    Point zoom = {image->width / pose.width, image->height / pose.height};
    Point step = {c * zoom.x, -s * zoom.y};
    for (int y = bounds.top; y < bounds.bottom; y++) {
        Point off = {bounds.left + 0.5F - pose.centre.x, y + 0.5F - pose.centre.y};
        Point source = {(c * off.x + s * off.y) * zoom.x + (image->width - 1) / 2.0F,
                        (c * off.y - s * off.x) * zoom.y + (image->height - 1) / 2.0F};
        float left = 0;
        float right = bounds.right - bounds.left;
        keep_within(source.x, step.x, image->width, &left, &right);
        keep_within(source.y, step.y, image->height, &left, &right);
        if (left < right) {
            left = floorf(left);
            turned_span(row_of(target, y, bounds.left + (int)ceilf(right)), bounds.left + (int)left, *image,
                        point_plus(source, point_times(step, left)), step, opacity);
        }
    }
}

void resample_posed(const Image *target, Bounds bounds, const Image *image, Pose pose) {
    uint32_t opacity = (uint32_t)(256 * least(pose.opacity, 1) + 0.5F);
    if (image->width < 2 || image->height < 2) {
        return;
    }
    if (pose.angle == 0) {
        set_upright(
            target, bounds,
            (Upright){image, box_around(pose.centre, pose.width, pose.height), LAY_SEE_THROUGH, opacity});
    } else {
        set_turned(target, bounds, image, pose, opacity);
    }
}
