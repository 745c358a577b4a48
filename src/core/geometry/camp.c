/* The camp goes where it makes the board least larger, and then as near to hole 1 as it can. */
#include "geometry/generators.h"
#include "geometry/router.h"

enum { SITES_ACROSS = 40 };

static Box with_camp(const BoardMap *map, Point site) {
    return box_join(map->ground, box_around(site, 2.1F * map->camp_radius, 2.1F * map->camp_radius));
}

/* Screens are wider than they are high, and the upper left is the sunlit side. */
static float site_cost(const BoardMap *map, Point site) {
    Box bounds = with_camp(map, site);
    return 6 * most(bounds.h, bounds.w / 1.05F) + 2 * bounds.h + 0.5F * bounds.w +
           0.5F * point_distance(site, map->at[1]) + 0.12F * site.x + 0.04F * site.y;
}

static bool is_clear(const BoardMap *map, Point site) {
    float room = map->camp_radius + 0.62F * map->pitch;
    for (int i = map->point_count - 1; i >= 0; i--) {
        if (point_distance(site, map->points[i]) < room) {
            return false;
        }
    }
    return true;
}

void pitch_camp(BoardMap *map) {
    float extent = most(map->ground.w, map->ground.h);
    map->camp_radius = clamp(1.1F * map->pitch, 0.085F * extent, 0.115F * extent);
    Box sites = box_inset(map->ground, -map->camp_radius, -map->camp_radius);
    float best = INFINITY;
    for (int row = 0; row <= SITES_ACROSS; row++) {
        for (int column = 0; column <= SITES_ACROSS; column++) {
            Point site = {sites.x + sites.w * column / SITES_ACROSS, sites.y + sites.h * row / SITES_ACROSS};
            float cost = site_cost(map, site);
            if (cost < best && is_clear(map, site)) {
                best = cost;
                map->camp = site;
            }
        }
    }
    map->bounds = with_camp(map, map->camp);
    Point route[MAX_ROUTE];
    Router *router = router_new(map, map->bounds, 0);
    line_resample(route, router_find(router, HOLE_OUTSIDE, 1, route), map->way_in, WAY_IN_POINTS);
    router_free(router);
}
