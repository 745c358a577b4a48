#include "ui/tile_cache.h"

#include "base/memory.h"
#include "platform/refcount.h"
#include "ui/cache.h"

/* For fewer tiles it is not worth waking another core. */
enum { TILE = 64, TILES_A_THREAD = 40 };

typedef struct {
    uint64_t key; /* a hash of the strokes that show in it */
    int first;    /* of those strokes; it hides all before it */
} Tile;

typedef struct {
    Stroke *strokes;
    int count;
    int capacity;
    Tile *tiles;
    int columns;
    int rows;
} Frame;

/* The shown frame still holds its pictures, so that no new one can have the address of an old one. */
struct TileCache {
    Frame shown;
    Frame next;
    ThreadPool *painters;
};

TileCache *tile_cache_new(void) {
    TileCache *tile_cache = memory_new(1, sizeof *tile_cache);
    tile_cache->painters = thread_pool_new();
    return tile_cache;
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
    thread_pool_free(tile_cache->painters);
    free(tile_cache);
}

ThreadPool *tile_cache_painters(const TileCache *tile_cache) {
    return tile_cache ? tile_cache->painters : NULL;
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

static Bounds tile_bounds(const Image *target, int row, int first, int end) {
    return bounds_overlap((Bounds){first * TILE, row * TILE, end * TILE, (row + 1) * TILE},
                          (Bounds){0, 0, target->width, target->height});
}

static bool holds(Bounds outer, Bounds inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static void hash_tiles(Frame *frame, const Image *target) {
    frame->columns = (target->width + TILE - 1) / TILE;
    frame->rows = (target->height + TILE - 1) / TILE;
    frame->tiles = memory_new((size_t)frame->columns * (size_t)frame->rows, sizeof *frame->tiles);
    for (int i = 0; i < frame->count; i++) {
        Bounds bounds = frame->strokes[i].bounds;
        Bounds hidden = stroke_hides(&frame->strokes[i]);
        uint64_t key = cache_key(0, &frame->strokes[i], sizeof(Stroke));
        for (int row = bounds.top / TILE; row * TILE < bounds.bottom; row++) {
            for (int column = bounds.left / TILE; column * TILE < bounds.right; column++) {
                Tile *tile = &frame->tiles[row * frame->columns + column];
                if (holds(hidden, tile_bounds(target, row, column, column + 1))) {
                    *tile = (Tile){0, i};
                }
                tile->key = (tile->key ^ tile->key >> 32) * 0x9E3779B97F4A7C15U + key;
            }
        }
    }
}

/* A stroke's place in the frame and its width, for finding those of a run without reading them all. */
typedef struct {
    int index;
    int left;
    int right;
} Crossing;

static int list_crossings(const Frame *frame, int row, Crossing crossings[]) {
    int count = 0;
    for (int i = 0; i < frame->count; i++) {
        Bounds bounds = frame->strokes[i].bounds;
        crossings[count] = (Crossing){i, bounds.left, bounds.right};
        count += (bounds.top < (row + 1) * TILE) & (bounds.bottom > row * TILE);
    }
    return count;
}

typedef struct {
    const Frame *frame;
    const Tile *before; /* or NULL, if every tile has changed */
    const Image *target;
    Bounds *bands; /* for each row, what was painted */
} Repaint;

static bool has_changed(const Repaint *repaint, int tile) {
    return !repaint->before || repaint->before[tile].key != repaint->frame->tiles[tile].key;
}

static void paint_run(const Repaint *repaint, Bounds run, int first, const Crossing crossings[], int count) {
    for (const Crossing *it = crossings; it < crossings + count; it++) {
        if (it->index >= first && it->left < run.right && it->right > run.left) {
            stroke_paint(&repaint->frame->strokes[it->index], repaint->target, run);
        }
    }
}

/* Paints each run of changed tiles that begin with one stroke. */
static void paint_row(void *context, int row) {
    const Repaint *repaint = context;
    const Frame *frame = repaint->frame;
    const Tile *tiles = frame->tiles + row * frame->columns;
    Bounds *band = &repaint->bands[row];
    Crossing *crossings = NULL;
    int count = 0;
    for (int start = 0, end = 0; start < frame->columns; start = end = end + (end == start)) {
        while (end < frame->columns && tiles[end].first == tiles[start].first &&
               has_changed(repaint, row * frame->columns + end)) {
            end++;
        }
        if (start == end) {
            continue;
        }
        Bounds run = tile_bounds(repaint->target, row, start, end);
        if (!crossings) {
            crossings = memory_resize(NULL, (size_t)frame->count + 1, sizeof *crossings);
            count = list_crossings(frame, row, crossings);
            *band = run;
        }
        band->right = run.right;
        paint_run(repaint, run, tiles[start].first, crossings, count);
    }
    free(crossings);
}

static int threads_for(const Repaint *repaint, const ThreadPool *painters) {
    int changed = 0;
    for (int tile = 0; tile < repaint->frame->rows * repaint->frame->columns; tile++) {
        changed += has_changed(repaint, tile);
    }
    return changed < 2 * TILES_A_THREAD ? 1
                                        : clamp_int(changed / TILES_A_THREAD, 1, thread_pool_threads(painters));
}

/* A band that lies under the last, and is as wide, joins it. */
static void add_band(Damage *damage, Bounds band) {
    SDL_Rect rect = {band.left, band.top, band.right - band.left, band.bottom - band.top};
    SDL_Rect *last = damage->rects + (damage->count > 0 ? damage->count - 1 : 0);
    if (damage->count == MAX_DAMAGE ||
        (last->x == rect.x && last->w == rect.w && last->y + last->h == rect.y)) {
        SDL_UnionRect(last, &rect, last);
    } else {
        damage->rects[damage->count++] = rect;
    }
}

Damage tile_cache_paint(TileCache *tile_cache, const Image *target, bool afresh) {
    Frame frame = tile_cache->next;
    Damage damage = {0};
    hash_tiles(&frame, target);
    afresh |= frame.columns != tile_cache->shown.columns || frame.rows != tile_cache->shown.rows;
    Repaint repaint = {&frame, afresh ? NULL : tile_cache->shown.tiles, target,
                       memory_new((size_t)frame.rows, sizeof(Bounds))};
    thread_pool_run(tile_cache->painters, threads_for(&repaint, tile_cache->painters), frame.rows, paint_row,
                    &repaint);
    for (int row = 0; row < frame.rows; row++) {
        if (!bounds_are_empty(repaint.bands[row])) {
            add_band(&damage, repaint.bands[row]);
        }
    }
    free(repaint.bands);
    wipe(&tile_cache->shown);
    tile_cache->next = tile_cache->shown;
    tile_cache->shown = frame;
    return damage;
}
