/* A* over a grid of cells, each with a toll. */
#include "geometry/router.h"

#include "base/memory.h"

enum { MOST_CELLS_ACROSS = 170 };

#define HOLE_TOLL 40.0F
#define HASTE 1.3F      /* above 1, a search is quicker and its way a little less than the best */
#define LINE_WIDTH 0.6F /* in pitches */

typedef struct {
    float estimate;
    int cell;
} Open;

typedef struct {
    float toll;
    float line_toll;
    float cost;
    int from;
    int search; /* `cost` and `from` count only in this search */
    bool done;
} Cell;

struct Router {
    const BoardMap *map;
    Point corner;
    float size; /* of a cell */
    float pitch;
    int width;
    int height;
    int search;
    Cell *cells;
    Open *heap;
    int open;
};

static int cell_at(const Router *router, Point at) {
    return (int)clamp((at.y - router->corner.y) / router->size, 1, router->height - 2) * router->width +
           (int)clamp((at.x - router->corner.x) / router->size, 1, router->width - 2);
}

static Point middle_of(const Router *router, int cell) {
    int row = cell / router->width;
    return (Point){router->corner.x + (cell % router->width + 0.5F) * router->size,
                   router->corner.y + (row + 0.5F) * router->size};
}

/* Holes' tolls add up, so that a way runs midway between two. Those of a line's many points do not. */
static void raise_tolls(Router *router, Point at, float inner, float outer, float toll, bool adds) {
    int first = cell_at(router, (Point){at.x - outer, at.y - outer});
    int last = cell_at(router, (Point){at.x + outer, at.y + outer});
    int across = last % router->width - first % router->width;
    for (int row = first; row <= last; row += router->width) {
        Point middle = middle_of(router, row);
        for (Cell *cell = router->cells + row; cell <= router->cells + row + across; cell++) {
            float near = clamp((outer - point_distance(at, middle)) / (outer - inner), 0, 1);
            cell->toll += adds ? toll * near * near * near * near : 0;
            cell->line_toll = adds ? cell->line_toll : most(cell->line_toll, toll * near);
            middle.x += router->size;
        }
    }
}

static void toll_hole(Router *router, Point at, float radius, float toll) {
    raise_tolls(router, at, 0.7F * radius, radius + 0.42F * router->pitch, toll, true);
}

void router_avoid_hole(Router *router, Point at, float radius) {
    toll_hole(router, at, radius, HOLE_TOLL);
}

void router_avoid_line(Router *router, const Point line[], int count, float toll) {
    float width = LINE_WIDTH * router->pitch;
    for (int i = 0; toll > 0 && i + 1 < count; i++) {
        int steps = 1 + (int)(point_distance(line[i], line[i + 1]) / most(0.7F * width, router->size));
        for (int step = 0; step < steps; step++) {
            raise_tolls(router, point_mix(line[i], line[i + 1], (float)step / steps), 0.35F * width,
                        0.65F * width, toll / LINE_WIDTH, false);
        }
    }
}

Router *router_new(const BoardMap *map, Box bounds, float line_toll) {
    Router *router = memory_new(1, sizeof *router);
    float size = most(map->pitch / 6, most(bounds.w, bounds.h) / MOST_CELLS_ACROSS);
    *router = (Router){map,        {bounds.x - size, bounds.y - size}, size,
                       map->pitch, (int)(bounds.w / size) + 3,         (int)(bounds.h / size) + 3};
    size_t cells = (size_t)router->width * (size_t)router->height;
    router->cells = memory_new(cells, sizeof(Cell));
    router->heap = memory_resize(NULL, 8 * cells + 1, sizeof(Open));
    for (int hole = 1; hole <= map->count; hole++) {
        router_avoid_hole(router, map->at[hole], map_hole_radius(map, hole));
    }
    for (const Link *link = map->links; link < map->links + map->link_count; link++) {
        router_avoid_line(router, map->points + link->first, link->count, line_toll);
    }
    return router;
}

void router_free(Router *router) {
    free(router->cells);
    free(router->heap);
    free(router);
}

float router_toll(const Router *router, Point at) {
    const Cell *cell = &router->cells[cell_at(router, at)];
    return cell->toll + cell->line_toll;
}

static void push(Router *router, Open open) {
    int at = router->open++;
    for (; at > 0 && router->heap[(at - 1) / 2].estimate > open.estimate; at = (at - 1) / 2) {
        router->heap[at] = router->heap[(at - 1) / 2];
    }
    router->heap[at] = open;
}

static int pop(Router *router) {
    Open *heap = router->heap;
    int cell = heap[0].cell;
    Open last = heap[--router->open];
    int at = 0;
    for (int child; (child = 2 * at + 1) < router->open; at = child) {
        child += child + 1 < router->open && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= last.estimate) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return cell;
}

static void spread_from(Router *router, int here, int goal) {
    static const int STEPS[8][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int row = goal / router->width;
    Point end = {goal % router->width, row};
    for (int i = 0; i < 8; i++) {
        int x = here % router->width + STEPS[i][0];
        int y = here / router->width + STEPS[i][1];
        Cell *next = &router->cells[y * router->width + x];
        bool inside = x > 0 && y > 0 && x < router->width - 1 && y < router->height - 1;
        float cost = router->cells[here].cost + (i < 4 ? 1 : 1.414F) * (1 + next->toll + next->line_toll);
        if (inside && (next->search != router->search || (!next->done && cost < next->cost))) {
            *next = (Cell){next->toll, next->line_toll, cost, here, router->search};
            push(router, (Open){cost + HASTE * point_distance((Point){x, y}, end), y * router->width + x});
        }
    }
}

/* It searches from the end, so that the way back is the way wanted. */
static int search(Router *router, Point from, Point to, Point route[MAX_ROUTE]) {
    int start = cell_at(router, to);
    int goal = cell_at(router, from);
    Cell *cells = router->cells;
    cells[start] = (Cell){cells[start].toll, cells[start].line_toll, 0, start, ++router->search};
    router->open = 0;
    for (int here = start; here != goal; here = pop(router)) {
        if (!cells[here].done) {
            cells[here].done = true;
            spread_from(router, here, goal);
        }
    }
    int count = 0;
    route[count++] = from;
    for (int cell = cells[goal].from; cell != start && count < MAX_ROUTE - 1; cell = cells[cell].from) {
        route[count++] = middle_of(router, cell);
    }
    route[count++] = to;
    line_smooth(route, count, 6);
    return count;
}

static void toll_ends(Router *router, int from, int to, float toll) {
    const BoardMap *map = router->map;
    toll_hole(router, map->at[to], map_hole_radius(map, to), toll);
    if (from != HOLE_OUTSIDE) {
        toll_hole(router, map->at[from], map_hole_radius(map, from), toll);
    }
}

int router_find(Router *router, int from, int to, Point route[MAX_ROUTE]) {
    const BoardMap *map = router->map;
    toll_ends(router, from, to, -HOLE_TOLL);
    int count = search(router, from == HOLE_OUTSIDE ? map->camp : map->at[from], map->at[to], route);
    toll_ends(router, from, to, HOLE_TOLL);
    return count;
}
