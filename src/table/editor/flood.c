#include "editor/flood.h"

#include "base/memory.h"

enum { STEP = 6, BANK = PAINT_COUNT, WALL, FLOODED, TRACED, RIM };

#define TRACK_WALL 0.62F /* its radius in pitches, which closes the gaps between a spiral's turns */

#define TRACK_BANK 1.7F /* and that of a softer one, which keeps the sea out of a bay with a narrow mouth */
#define WIDEST_BANK 170.0F

/* Cells in the order in which the paint reached them. */
typedef struct {
    GroundMap ground;
    int *reached;
    int count;
} Flood;

static void raise_walls(GroundMap *ground, const Scenery *scenery, const BoardMap *map, Coat wall) {
    ground_lay_track(ground, map, TRACK_WALL, TRACK_WALL, wall);
    for (int first = 0, length, pieces; first < scenery->doodles.count; first += length) {
        length = stroke_length(&scenery->doodles, first);
        Point *curve = stroke_curve(scenery->doodles.points + first, length, 2 * STEP, &pieces);
        ground_lay_line(ground, curve, pieces + 1, DOODLE_FINGER, wall);
        free(curve);
    }
}

/* So that no cell that is reached lacks a neighbour. */
static void raise_rim(GroundMap *ground) {
    memset(ground->cells, RIM, (size_t)ground->width);
    memset(ground->cells + (ground->height - 1) * ground->width, RIM, (size_t)ground->width);
    for (int y = 1; y < ground->height; y++) {
        memset(ground->cells + y * ground->width - 1, RIM, 2);
    }
}

/* One step on from each cell reached since `first`, into cells from `low` to `high`. Returns the next `first`.
 */
static int spread(Flood *flood, int first, bool slantwise, int low, int high) {
    int width = flood->ground.width;
    const int ways[] = {1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width};
    uint8_t *cells = flood->ground.cells;
    int end = flood->count;
    for (int i = first; i < end; i++) {
        for (int way = 0; way < (slantwise ? 8 : 4); way++) {
            int next = flood->reached[i] + ways[way];
            if (cells[next] >= low && cells[next] <= high) {
                cells[next] = FLOODED;
                flood->reached[flood->count++] = next;
            }
        }
    }
    return end;
}

/* The nearest cell that holds a paint, within so many cells; or -1. */
static int find_near(const GroundMap *ground, int seed, int paint, float reach) {
    enum { WAYS = 24 };
    int row = seed / ground->width;
    for (int i = 0; i <= WAYS * reach; i++) {
        Point at = point_toward((Point){seed % ground->width, row}, 2 * PI * i / WAYS, (float)i / WAYS);
        int cell = clamp_int((int)at.y, 0, ground->height - 1) * ground->width +
                   clamp_int((int)at.x, 0, ground->width - 1);
        if (ground->cells[cell] == paint) {
            return cell;
        }
    }
    return -1;
}

/* Returns where to pour: off the banks if there is open ground close by, and otherwise where it was asked. */
static int raise_banks(GroundMap *ground, const BoardMap *map, int seed, Paint old, float bank) {
    ground_lay_track(ground, map, bank, bank, (Coat){BANK, (int)old});
    float reach =
        ground->cells[seed] == WALL ? bank * map->pitch + map->camp_radius : (bank - TRACK_WALL) * map->pitch;
    int open = ground->cells[seed] != old ? find_near(ground, seed, (int)old, reach / STEP + 2) : -1;
    return open >= 0 ? open : seed;
}

/* It runs to the middle of a wall, and a little over other ground, so that no seam shows. */
static void pour(Flood *flood, int seed, float wall) {
    int old = flood->ground.cells[seed];
    flood->ground.cells[seed] = FLOODED;
    flood->reached[flood->count++] = seed;
    for (int first = 0; first < flood->count;) {
        first = spread(flood, first, false, old, old);
    }
    for (int step = 0, first = 0; step * STEP < wall; step++) {
        first = spread(flood, first, step % 2, BANK, WALL);
    }
    spread(flood, 0, false, 0, WALL);
}

static bool is_flooded(const GroundMap *ground, int cell) {
    return ground->cells[cell] == FLOODED || ground->cells[cell] == TRACED;
}

/* Walks round the flood from the top of a cell, with the flood on the right hand. Returns how many points. */
static int trace_shore(GroundMap *ground, int start, Point shore[]) {
    const int ways[] = {1, ground->width, -1, -ground->width};
    int count = 0;
    int cell = start;
    int way = 0;
    do {
        int left = ways[(way + 3) % 4];
        int row = cell / ground->width;
        int out = (cell + left) / ground->width;
        shore[count++] = point_plus(
            ground->corner,
            point_times((Point){cell % ground->width + (cell + left) % ground->width, row + out}, STEP / 2.0F));
        ground->cells[cell] = way == 0 ? TRACED : ground->cells[cell];
        if (!is_flooded(ground, cell + ways[way])) {
            way = (way + 1) % 4;
        } else if (is_flooded(ground, cell + ways[way] + left)) {
            cell += ways[way] + left;
            way = (way + 3) % 4;
        } else {
            cell += ways[way];
        }
    } while (cell != start || way != 0);
    shore[count] = shore[0];
    return count + 1;
}

/* All its shores make one outline: the way from the first to each other and back encloses nothing. */
static Drawing outline_of(GroundMap *ground, Paint paint) {
    int cells = ground->width * ground->height;
    Point *shore = memory_resize(NULL, 4 * (size_t)cells, sizeof *shore);
    Drawing outline = {0};
    for (int cell = ground->width; cell < cells; cell++) {
        if (ground->cells[cell] != FLOODED || is_flooded(ground, cell - ground->width)) {
            continue;
        }
        int count = line_thin(shore, trace_shore(ground, cell, shore), 0.6F * STEP);
        bool first = outline.count == 0;
        PenPoint *points =
            drawing_add_stroke(&outline, (PenPoint){.paint = paint, .nib = NIB_FILL}, count + !first);
        for (int i = 0; i < count + !first; i++) {
            points[i].at = i < count ? line_point(shore[i]) : outline.points->at;
        }
        points->starts = first;
    }
    free(shore);
    return outline;
}

bool flood_ground(Scenery *scenery, const BoardMap *map, Point at, Paint paint) {
    float side = 2 * (LAYOUT_LIMIT + 3 * STEP);
    Flood flood = {ground_new(box_around((Point){0, 0}, side, side), STEP)};
    GroundMap *ground = &flood.ground;
    Point place = point_times(point_minus(point_of(line_point(at)), ground->corner), 1.0F / STEP);
    int seed = (int)roundf(place.y) * ground->width + (int)roundf(place.x);
    ground_paint(ground, &scenery->painting);
    Paint old = ground->cells[seed];
    Drawing outline = {0};
    if (old != paint) {
        flood.reached = memory_resize(NULL, (size_t)ground->width * (size_t)ground->height, sizeof(int));
        raise_walls(ground, scenery, map, (Coat){WALL, (int)old});
        raise_rim(ground);
        float bank = most(TRACK_WALL, least(TRACK_BANK, WIDEST_BANK / map->pitch));
        seed = raise_banks(ground, map, seed, old, bank);
        pour(&flood, seed, (ground->cells[seed] == old ? bank : TRACK_WALL) * map->pitch);
        outline = outline_of(ground, paint);
    }
    bool fits = scenery->painting.count + outline.count <= MAX_PAINTING_POINTS;
    if (fits && outline.count > 0) {
        memcpy(drawing_add_stroke(&scenery->painting, *outline.points, outline.count), outline.points,
               (size_t)outline.count * sizeof(PenPoint));
    }
    drawing_free(&outline);
    free(flood.reached);
    free(ground->cells);
    return fits;
}
