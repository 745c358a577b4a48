#include "editor/holes.h"

#include "base/memory.h"
#include "editor/edit.h"

/* The ways of the track that an edit will leave, and what becomes of each hole of the old one. */
typedef struct {
    int holes;
    int road_count;
    Road roads[MAX_ROADS];
    int old_road[MAX_ROADS]; /* NO_ROAD for a new one */
    int place[MAX_HOLES + 1];
    bool lost[MAX_HOLES + 1]; /* its obstacle goes, and its place is where jumps to it now lead */
    int changed_hole;         /* on a road: the holes after it move along the road by `shift` */
    int shift;
    bool slides_follow; /* they keep their ends, as jumps do, and not their lengths */
} Plan;

static Plan plan_unchanged(const Course *course) {
    Plan plan = {course->holes, course->road_count};
    for (int hole = 1; hole <= course->holes; hole++) {
        plan.place[hole] = hole;
    }
    for (int road = 0; road < course->road_count; road++) {
        plan.roads[road] = course->roads[road];
        plan.old_road[road] = road;
    }
    return plan;
}

static void plan_drop_road(Plan *plan, int road) {
    size_t after = (size_t)(--plan->road_count - road);
    memmove(plan->roads + road, plan->roads + road + 1, after * sizeof *plan->roads);
    memmove(plan->old_road + road, plan->old_road + road + 1, after * sizeof *plan->old_road);
}

static void plan_follow_main_way(Plan *plan) {
    for (Road *road = plan->roads; road < plan->roads + plan->road_count; road++) {
        road->from = plan->place[road->from];
        road->to = plan->place[road->to];
    }
}

static bool leads_somewhere(Road road) {
    return road.to - road.from >= (road.holes > 0 ? 1 : 2);
}

static bool plan_is_sound(const Plan *plan) {
    HoleFlags forks = {0};
    int count = plan->holes;
    for (const Road *road = plan->roads; road < plan->roads + plan->road_count; road++) {
        if (!leads_somewhere(*road) || road->holes < 0 || road->holes > MAX_ROAD_HOLES ||
            road->from > MAX_HOLES || forks.has[road->from]) {
            return false;
        }
        forks.has[road->from] = true;
        count += road->holes;
    }
    return plan->holes >= MIN_HOLES && count <= MAX_HOLES;
}

static void plan_road_holes(Plan *plan, const Course *old) {
    for (int hole = course_hole_count(old); hole > old->holes; hole--) {
        plan->place[hole] = plan->place[old->roads[course_road_of(old, hole)].to];
        plan->lost[hole] = true;
    }
    int first = plan->holes + 1;
    for (int road = 0; road < plan->road_count; first += plan->roads[road++].holes) {
        int was = plan->old_road[road];
        bool changed = was == course_road_of(old, plan->changed_hole);
        for (int n = 0; was != NO_ROAD && n < old->roads[was].holes; n++) {
            int hole = course_road_hole(old, was, n);
            int along = n + (changed && hole > plan->changed_hole ? plan->shift : 0);
            if (along < plan->roads[road].holes) {
                plan->place[hole] = first + along;
                plan->lost[hole] = hole == plan->changed_hole && plan->shift < 0;
            }
        }
    }
}

/* One that was stopped short by an end of the track keeps its length, and so does one with nowhere left to go.
 */
static void follow_slide(Effect *slide, const Course *course, const Course *old, int old_hole,
                         const Plan *plan) {
    int end = course_carry(old, old_hole, slide);
    int by = edit_distance(course, plan->place[old_hole], plan->place[end]);
    if (by != 0 && edit_distance(old, old_hole, end) == slide->amount) {
        slide->amount = by;
    }
}

static int16_t main_place(const Plan *plan, int hole) {
    return (int16_t)(plan->place[hole] < plan->holes ? plan->place[hole] : plan->holes);
}

/* A switch whose obstacle goes is left naming hole 1, which never has one. */
static bool follow_holes(Effect *effect, void *context) {
    const Plan *plan = context;
    if (effect_has(effect, FIELD_HOLE)) {
        effect->amount =
            (int16_t)(effect->kind == DO_SWITCH && plan->lost[effect->amount] ? 1
                                                                              : plan->place[effect->amount]);
    }
    if (effect->who == WHO_RANGE) {
        effect->range = (HoleRange){main_place(plan, effect->range.from), main_place(plan, effect->range.to)};
    }
    return false;
}

/* A jump whose end has come to its own hole still leads the way it did. */
static void follow_jumps(Course *course, const Course *old, int old_hole, Plan *plan) {
    int hole = plan->place[old_hole];
    Effect *effect;
    for (int node = 0; (effect = effect_at(&course->obstacles[hole].effect, node)); node++) {
        if (effect->kind == DO_GOTO && effect->amount != old_hole && plan->place[effect->amount] == hole) {
            int way = course_to_go(old, effect->amount) < course_to_go(old, old_hole) ? 1 : -1;
            follow_holes(effect, plan);
            effect->amount = (int16_t)course_slide(course, hole, way);
            continue;
        }
        follow_holes(effect, plan);
        if (plan->slides_follow && effect->kind == DO_MOVE && edit_can_aim(*effect)) {
            follow_slide(effect, course, old, old_hole, plan);
        }
    }
}

static bool carry_out(Track *track, Plan *plan) {
    if (!plan_is_sound(plan)) {
        return false;
    }
    Track *old = track_clone(track);
    Course *course = &track->course;
    int old_count = course_hole_count(course);
    plan_road_holes(plan, course);
    for (int hole = 2; hole <= old_count; hole++) {
        if (course->obstacles[hole].present) {
            track_clear_hole(track, hole);
        }
    }
    course->holes = plan->holes;
    course->road_count = plan->road_count;
    for (int road = 0; road < plan->road_count; road++) {
        int was = plan->old_road[road];
        course->roads[road] = plan->roads[road];
        track->layout.roads[road] = was == NO_ROAD ? (RoadLine){0} : old->layout.roads[was];
    }
    for (int hole = 2; hole <= old_count; hole++) {
        if (old->course.obstacles[hole].present && !plan->lost[hole]) {
            track_set_obstacle(track, plan->place[hole], &old->course.obstacles[hole]);
            track_set_dressing(track, plan->place[hole], track_dressing(old, hole));
            follow_jumps(course, &old->course, hole, plan);
        }
    }
    for (int site = SITE_RULE; site < SITE_COUNT; site++) {
        effect_find(course_effect(course, site), follow_holes, plan);
    }
    track_prune(track);
    track_free(old);
    return true;
}

/* One hole more after `hole`, or with a `shift` of -1 that hole less. */
static Plan plan_shifted(const Course *course, int hole, int shift) {
    Plan plan = plan_unchanged(course);
    int road = course_road_of(course, hole);
    plan.slides_follow = true;
    if (road != NO_ROAD) {
        plan.roads[road].holes += shift;
        plan.changed_hole = hole;
        plan.shift = shift;
        return plan;
    }
    plan.holes += shift;
    plan.lost[hole] = shift < 0;
    for (int later = hole + 1; later <= course->holes; later++) {
        plan.place[later] += shift;
    }
    plan_follow_main_way(&plan);
    return plan;
}

int holes_insert(Track *track, int hole) {
    hole -= hole == track->course.holes;
    Plan plan = plan_shifted(&track->course, hole, 1);
    return carry_out(track, &plan) ? hole + 1 : 0;
}

bool holes_remove(Track *track, int hole) {
    if (!course_may_have_obstacle(&track->course, hole)) {
        return false;
    }
    Plan plan = plan_shifted(&track->course, hole, -1);
    int road = course_road_from(&track->course, hole);
    if (road != NO_ROAD && course_road_from(&track->course, hole - 1) == NO_ROAD) {
        plan.roads[road].from--;
    }
    return carry_out(track, &plan);
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

typedef struct {
    int holes;
    int furthest; /* of the main holes that an effect names */
} Reach;

static bool note_reach(Effect *effect, void *context) {
    Reach *reach = context;
    bool on_main_way = effect_has(effect, FIELD_HOLE) && effect->amount <= reach->holes;
    reach->furthest = larger(reach->furthest, larger(on_main_way ? effect->amount : 0, effect->range.from));
    return false;
}

int holes_shortest(const Course *course) {
    Reach reach = {course->holes, MIN_HOLES};
    course_find(course, note_reach, &reach);
    int shortest = reach.furthest;
    for (int hole = 2; hole < course->holes; hole++) {
        shortest = course->obstacles[hole].present ? larger(shortest, hole + 1) : shortest;
    }
    for (int road = 0; road < course->road_count; road++) {
        shortest = larger(shortest, course->roads[road].to);
    }
    return shortest;
}

/* Finds the holes between the first and the last that must stay apart, and returns how many there are. */
static int find_fixtures(const Course *course, HoleFlags *fixtures) {
    int count = 0;
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++) {
        fixtures->has[road->from] = fixtures->has[road->to] = true;
        fixtures->has[road->from + 1] |= road->holes == 0;
    }
    fixtures->has[1] = fixtures->has[course->holes] = false;
    for (int hole = 2; hole < course->holes; hole++) {
        fixtures->has[hole] |= course->obstacles[hole].present;
        count += fixtures->has[hole];
    }
    return count;
}

int holes_tightest(const Course *course) {
    return larger(MIN_HOLES, find_fixtures(course, &(HoleFlags){0}) + 2);
}

int holes_longest(const Course *course) {
    return MAX_HOLES - (course_hole_count(course) - course->holes);
}

bool holes_resize(Track *track, int holes) {
    Plan plan = plan_unchanged(&track->course);
    plan.holes = holes;
    return holes >= holes_shortest(&track->course) && carry_out(track, &plan);
}

bool holes_scale(Track *track, int holes) {
    const Course *course = &track->course;
    if (holes < holes_tightest(course) || holes > holes_longest(course)) {
        return false;
    }
    Plan plan = plan_unchanged(course);
    HoleFlags fixtures = {0};
    int to_come = find_fixtures(course, &fixtures);
    int taken = 1;
    for (int hole = 1; hole <= course->holes; hole++) {
        int place = 1 + ((hole - 1) * (holes - 1) + (course->holes - 1) / 2) / (course->holes - 1);
        place = larger(place, taken + fixtures.has[hole]);
        plan.place[hole] = place > holes - to_come ? holes - to_come : place;
        taken = fixtures.has[hole] ? plan.place[hole] : taken;
        to_come -= fixtures.has[hole];
    }
    plan.holes = holes;
    plan_follow_main_way(&plan);
    return carry_out(track, &plan);
}

void holes_cut(Track *track, int holes) {
    Plan plan = plan_unchanged(&track->course);
    for (int hole = holes; hole <= plan.holes; hole++) {
        plan.place[hole] = holes;
        plan.lost[hole] = true;
    }
    plan.holes = holes;
    plan_follow_main_way(&plan);
    for (int road = plan.road_count - 1; road >= 0; road--) {
        if (!leads_somewhere(plan.roads[road])) {
            plan_drop_road(&plan, road);
        }
    }
    carry_out(track, &plan);
}

RoadFault road_fault(const Course *course, Road road) {
    if (road.from < 1 || road.from > course->holes || road.to < 1 || road.to > course->holes) {
        return ROAD_OFF_MAIN_WAY;
    }
    if (road.to <= road.from) {
        return ROAD_BACKWARD;
    }
    if (course_road_from(course, road.from) != NO_ROAD) {
        return ROAD_FORK_TAKEN;
    }
    if (road.holes > MAX_ROAD_HOLES || course_hole_count(course) + road.holes > MAX_HOLES) {
        return ROAD_TOO_LONG;
    }
    return leads_somewhere(road) ? ROAD_FITS : ROAD_TOO_SHORT;
}

bool road_add(Track *track, Road road) {
    if (road_fault(&track->course, road) != ROAD_FITS) {
        return false;
    }
    Plan plan = plan_unchanged(&track->course);
    int index = plan.road_count++;
    for (; index > 0 && plan.roads[index - 1].from > road.from; index--) {
        plan.roads[index] = plan.roads[index - 1];
        plan.old_road[index] = plan.old_road[index - 1];
    }
    plan.roads[index] = road;
    plan.old_road[index] = NO_ROAD;
    return carry_out(track, &plan);
}

void road_remove(Track *track, int road) {
    Plan plan = plan_unchanged(&track->course);
    plan_drop_road(&plan, road);
    carry_out(track, &plan);
}

bool road_resize(Track *track, int road, int holes) {
    Plan plan = plan_unchanged(&track->course);
    plan.roads[road].holes = holes;
    return carry_out(track, &plan);
}
