#include "ui/tile_cache.h"

#include "platform/refcount.h"
#include "rules/memory.h"
#include "rules/random.h"
#include "ui/cache.h"

enum { TILE = 64 };

typedef struct {
    Stroke *strokes;
    int count;
    int capacity;
    uint64_t *tiles; /* for each, a hash of the strokes that touch it */
    int columns;
    int rows;
} Frame;

/* The shown frame still holds its pictures, so that no new one can have the address of an old one. */
struct TileCache {
    Frame shown;
    Frame next;
};

TileCache *tile_cache_new(void) {
    return memory_new(1, sizeof(TileCache));
}

static void wipe(Frame *frame) {
    for (int i = 0; i < frame->count; i++) {
        refcount_drop(frame->strokes[i].image.pixels);
        refcount_drop(frame->strokes[i].mask);
    }
    free(frame->tiles);
    *frame = (Frame){frame->strokes, .capacity = frame->capacity};
}

void tile_cache_free(TileCache *tile_cache) {
    wipe(&tile_cache->shown);
    wipe(&tile_cache->next);
    free(tile_cache->shown.strokes);
    free(tile_cache->next.strokes);
    free(tile_cache);
}

void tile_cache_add(TileCache *tile_cache, const Stroke *stroke) {
    Frame *frame = &tile_cache->next;
    if (frame->count == frame->capacity) {
        frame->capacity = 2 * frame->capacity + 256;
        frame->strokes = memory_resize(frame->strokes, (size_t)frame->capacity, sizeof *stroke);
    }
    refcount_hold(stroke->image.pixels);
    refcount_hold(stroke->mask);
    frame->strokes[frame->count++] = *stroke;
}

static void hash_tiles(Frame *frame, const Image *target) {
    frame->columns = (target->width + TILE - 1) / TILE;
    frame->rows = (target->height + TILE - 1) / TILE;
    frame->tiles = memory_new((size_t)frame->columns * (size_t)frame->rows, sizeof *frame->tiles);
    for (int i = 0; i < frame->count; i++) {
        Bounds bounds = frame->strokes[i].bounds;
        uint64_t key = cache_key(0, &frame->strokes[i], sizeof(Stroke));
        for (int row = bounds.top / TILE; row * TILE < bounds.bottom; row++) {
            uint64_t *tiles = frame->tiles + row * frame->columns;
            for (int column = bounds.left / TILE; column * TILE < bounds.right; column++) {
                tiles[column] = random_mix(tiles[column] ^ key);
            }
        }
    }
}

/* Paints each run of changed tiles in a row, and widens *painted. With no `before`, all have changed. */
static void paint_row(const Frame *frame, const uint64_t *before, const Image *target, int row,
                      Bounds *painted) {
    int start = row * frame->columns;
    for (int first = 0, end = 0; first < frame->columns; first = ++end) {
        while (end < frame->columns && (!before || before[start + end] != frame->tiles[start + end])) {
            end++;
        }
        Bounds run = {first * TILE, row * TILE, end * TILE, (row + 1) * TILE};
        for (int i = 0; first < end && i < frame->count; i++) {
            stroke_paint(&frame->strokes[i], target, run);
        }
        if (first < end) {
            *painted = (Bounds){clamp_int(run.left, 0, painted->left), clamp_int(run.top, 0, painted->top),
                                clamp_int(run.right, painted->right, target->width),
                                clamp_int(run.bottom, painted->bottom, target->height)};
        }
    }
}

Box tile_cache_paint(TileCache *tile_cache, const Image *target, bool afresh) {
    Frame frame = tile_cache->next;
    Bounds painted = {target->width, target->height, 0, 0};
    hash_tiles(&frame, target);
    afresh |= frame.columns != tile_cache->shown.columns || frame.rows != tile_cache->shown.rows;
    for (int row = 0; row < frame.rows; row++) {
        paint_row(&frame, afresh ? NULL : tile_cache->shown.tiles, target, row, &painted);
    }
    wipe(&tile_cache->shown);
    *tile_cache = (TileCache){frame, tile_cache->shown};
    return bounds_are_empty(painted)
               ? (Box){0}
               : (Box){painted.left, painted.top, painted.right - painted.left, painted.bottom - painted.top};
}
