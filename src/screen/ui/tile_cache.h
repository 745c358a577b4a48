/* Collects a frame's strokes, and paints only the tiles where they differ from those of the frame before.
 * A picture is known by its address, so it must not be painted on once it has been shown. */
#ifndef SIG_UI_TILE_CACHE_H
#define SIG_UI_TILE_CACHE_H

#include "platform/damage.h"
#include "system/parallel.h"
#include "ui/stroke.h"

typedef struct TileCache TileCache;

TileCache *tile_cache_new(void);
void tile_cache_free(TileCache *tile_cache);
/* They are idle until the frame ends, and may be borrowed. NULL for NULL. */
ThreadPool *tile_cache_painters(const TileCache *tile_cache);
/* The tile cache holds the stroke's image or mask, so its owner may free it at any time. */
void tile_cache_add(TileCache *tile_cache, const Stroke *stroke);
/* Ends the frame, and returns what it painted. Unless `afresh`, the target must be as the last
 * call left it. */
Damage tile_cache_paint(TileCache *tile_cache, const Image *target, bool afresh);

#endif
