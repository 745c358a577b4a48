#include "geometry/ground.h"

#include "base/memory.h"

float brush_radius(Nib nib) {
    return nib == NIB_BROAD ? 100 : nib == NIB_THICK ? 42 : 15;
}

GroundMap ground_new(Box box, float step) {
    GroundMap ground = {{box.x, box.y}, step, (int)(box.w / step) + 2, (int)(box.h / step) + 2};
    size_t size = (size_t)ground.width * (size_t)ground.height;
    ground.cells = memset(memory_resize(NULL, size, 1), PAINT_SAND, size);
    return ground;
}

/* The first of `count` cells that lies at or beyond a distance from the corner. */
static int cell_from(const GroundMap *ground, float distance, int count) {
    return count - (int)clamp(count - distance / ground->step, 0, count);
}

static void lay_span(GroundMap *ground, int y, float from, float to, Coat coat) {
    uint8_t *row = ground->cells + y * ground->width;
    int left = cell_from(ground, from - ground->corner.x, ground->width);
    int right = cell_from(ground, to - ground->corner.x, ground->width);
    if (coat.only == OVER_ALL && left < right) {
        memset(row + left, coat.paint, (size_t)(right - left));
    }
    for (int x = left; coat.only != OVER_ALL && x < right; x++) {
        row[x] = row[x] == coat.only ? coat.paint : row[x];
    }
}

/* A row meets it between the outermost of its two round ends and its two straight sides. */
static void lay_piece(GroundMap *ground, Point from, Point to, float radius, Coat coat) {
    const Point ends[] = {from, to};
    Point run = point_minus(to, from);
    Point aside = point_times((Point){-run.y, run.x}, radius / most(point_distance(from, to), 1e-3F));
    int bottom = cell_from(ground, most(from.y, to.y) + radius - ground->corner.y, ground->height);
    for (int y = cell_from(ground, least(from.y, to.y) - radius - ground->corner.y, ground->height); y < bottom;
         y++) {
        float level = ground->corner.y + y * ground->step;
        float left = INFINITY;
        float right = -INFINITY;
        for (int i = 0; i < 2; i++) {
            float squared = radius * radius - (level - ends[i].y) * (level - ends[i].y);
            Point side = point_plus(from, point_times(aside, i ? 1 : -1));
            float share = (level - side.y) / (run.y != 0 ? run.y : 1e-9F);
            if (squared > 0) {
                left = least(left, ends[i].x - sqrtf(squared));
                right = most(right, ends[i].x + sqrtf(squared));
            }
            if (share >= 0 && share <= 1) {
                left = least(left, side.x + share * run.x);
                right = most(right, side.x + share * run.x);
            }
        }
        lay_span(ground, y, left, right, coat);
    }
}

void ground_lay_line(GroundMap *ground, const Point line[], int count, float radius, Coat coat) {
    for (int i = count > 1; i < count; i++) {
        lay_piece(ground, line[i - (i > 0)], line[i], radius, coat);
    }
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* What is filled up to the layout's limit goes on for ever. */
static void lay_shape(GroundMap *ground, const PenPoint points[], int count) {
    const float edge = LAYOUT_LIMIT - 1;
    float *crossings = memory_new((size_t)count, sizeof *crossings);
    for (int y = 0; y < ground->height; y++) {
        float level = clamp(ground->corner.y + y * ground->step, -edge, edge);
        size_t found = 0;
        for (int i = 0, before = count - 1; i < count; before = i++) {
            LinePoint a = points[points[i].at.y < points[before].at.y ? i : before].at;
            LinePoint b = points[points[i].at.y < points[before].at.y ? before : i].at;
            if (a.y <= level && level < b.y) {
                float x = mix(a.x, b.x, (level - a.y) / (b.y - a.y));
                crossings[found++] = fabsf(x) > edge ? 1000 * x : x;
            }
        }
        qsort(crossings, found, sizeof *crossings, compare_floats);
        for (size_t i = 1; i < found; i += 2) {
            lay_span(ground, y, crossings[i - 1], crossings[i], (Coat){points->paint, OVER_ALL});
        }
    }
    free(crossings);
}

static void lay_stroke(GroundMap *ground, const PenPoint points[], int count) {
    enum { PIECES_A_POINT = 5 };
    float length = 0;
    for (int i = 1; i < count; i++) {
        length += point_distance(point_of(points[i - 1].at), point_of(points[i].at));
    }
    float radius = brush_radius(points->nib);
    int pieces;
    Point *curve = stroke_curve(points, count, most(0.4F * radius, length / (PIECES_A_POINT * count)), &pieces);
    ground_lay_line(ground, curve, pieces + 1, radius, (Coat){points->paint, OVER_ALL});
    free(curve);
}

void ground_paint(GroundMap *ground, const Drawing *painting) {
    for (int first = 0, length; first < painting->count; first += length) {
        length = stroke_length(painting, first);
        (painting->points[first].nib == NIB_FILL ? lay_shape : lay_stroke)(ground, painting->points + first,
                                                                           length);
    }
}

void ground_lay_track(GroundMap *ground, const BoardMap *map, float way, float hole, Coat coat) {
    for (const Link *link = map->links; link < map->links + map->link_count; link++) {
        ground_lay_line(ground, map->points + link->first, link->count, way * map->pitch, coat);
    }
    for (int i = 1; i <= map->count; i++) {
        ground_lay_line(ground, &map->at[i], 1, map_hole_radius(map, i) + (hole - HOLE_RADIUS) * map->pitch,
                        coat);
    }
    if (map->camp_radius > 0) {
        ground_lay_line(ground, &map->camp, 1, map->camp_radius + (hole - HOLE_RADIUS) * map->pitch, coat);
    }
}

void ground_clear_track(GroundMap *ground, const BoardMap *map) {
    ground_lay_track(ground, map, 0.56F, 0.68F, (Coat){PAINT_SAND, PAINT_SEA});
    ground_lay_track(ground, map, 0.24F, 0.51F, (Coat){PAINT_SAND, OVER_ALL});
}
