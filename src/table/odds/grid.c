#include "odds/grid.h"

enum { MOST_LEVELS = 13, USUAL_STOCK = 3 };
enum { WEIGHT_SLIGHT = 1, WEIGHT_USUAL = 2, WEIGHT_WATER = 5, WEIGHT_VITAL = 12 };

/* What the effects of a course do with each item, and with switches and checkpoints. */
typedef struct {
    int asked[ITEM_COUNT]; /* the most that is tested, paid or lost at once */
    int given[ITEM_COUNT];
    bool strikes; /* something restarts a piece or puts it out */
    int switches[MOST_SWITCHES];
    int switch_count;
} Survey;

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static void note_switch(Survey *survey, int hole) {
    for (int i = 0; i < survey->switch_count; i++) {
        if (survey->switches[i] == hole) {
            return;
        }
    }
    if (survey->switch_count < MOST_SWITCHES) {
        survey->switches[survey->switch_count++] = hole;
    }
}

static bool note(Effect *effect, void *context) {
    Survey *survey = context;
    for (int item = 0; item < ITEM_COUNT; item++) {
        /* Enough to pay twice. */
        survey->asked[item] =
            larger(survey->asked[item], effect->cost.of[item] * (effect->kind == DO_OPTION ? 2 : 1));
    }
    if (effect->kind == DO_GIVE) {
        survey->given[effect->item] = larger(survey->given[effect->item], effect->amount);
        survey->asked[effect->item] = larger(survey->asked[effect->item], -effect->amount);
    } else if (effect->kind == DO_SWITCH) {
        note_switch(survey, effect->amount);
    }
    survey->strikes |= effect->kind == DO_RESTART || effect->kind == DO_OUT;
    return false;
}

static void add_axis(Grid *grid, AxisKind kind, int which, int top, int levels, int weight) {
    if (top > 0) {
        grid->axes[grid->count++] =
            (Axis){kind, which, top, smaller(smaller(levels, top + 1), MOST_LEVELS), .weight = weight};
    }
}

static void add_item(Grid *grid, const Course *course, const Survey *survey, Item item) {
    const Thing *thing = item >= ITEM_THING ? &course->things[item - ITEM_THING] : &(const Thing){0};
    bool is_spent = survey->asked[item] > 0 || thing->fades || thing->shield || thing->use.kind != DO_NOTHING ||
                    item == ITEM_WATER || (item == ITEM_CHARM && survey->strikes);
    int stock = larger(larger(USUAL_STOCK, survey->asked[item]),
                       larger(thing->start, thing->fades ? survey->given[item] : 0));
    int top = smaller(course_most(course, item),
                      larger(is_spent ? stock : thing->steps != 0, course->needs.of[item]));
    int weight = course->needs.of[item] ? WEIGHT_VITAL
                 : item == ITEM_WATER   ? WEIGHT_WATER
                 : item == ITEM_CHARM   ? WEIGHT_SLIGHT
                                        : WEIGHT_USUAL;
    if (top > 0 && course_gives(course, item)) {
        add_axis(grid, AXIS_ITEM, item, top, top + 1, weight);
    }
}

static void add_checkpoints(Grid *grid, const Course *course) {
    int count = 0;
    int furthest = course->holes - 1;
    for (int hole = 2; hole < course->holes; hole++) {
        if (effect_contains(&course->obstacles[hole].effect, DO_CHECKPOINT)) {
            count++;
            furthest = hole;
        }
    }
    add_axis(grid, AXIS_CHECKPOINT, 0, furthest, count == 1 ? 2 : 4, WEIGHT_SLIGHT);
}

Grid grid_of(const Chain *chain) {
    const Course *course = chain->course;
    Survey survey = {0};
    course_find(course, note, &survey);
    Grid grid = {0};
    for (int item = 0; item < course_item_count(course); item++) {
        add_item(&grid, course, &survey, (Item)item);
    }
    for (int i = 0; i < survey.switch_count; i++) {
        add_axis(&grid, AXIS_SWITCH, survey.switches[i], 1, 2, WEIGHT_WATER);
    }
    if (survey.strikes && course_contains(course, DO_CHECKPOINT)) {
        add_checkpoints(&grid, course);
    }
    add_axis(&grid, AXIS_ROUND, 0, chain->cycle - 1, chain->cycle, WEIGHT_USUAL);
    add_axis(&grid, AXIS_LAPS, 0, course->extra_laps, course->extra_laps + 1, WEIGHT_VITAL);
    return grid;
}

static int64_t count_loads(const Grid *grid) {
    int64_t loads = 1;
    for (int i = 0; i < grid->count; i++) {
        loads *= grid->axes[i].levels;
    }
    return loads;
}

/* Losing an axis altogether is much worse than making it coarser. */
static float pain_of_shrinking(const Axis *axis) {
    return (float)axis->weight / (float)(axis->levels - 1) * (axis->levels == 2 ? 3.0F : 1);
}

void grid_shrink(Grid *grid, int most_loads) {
    while (grid->count > 0 && count_loads(grid) > most_loads) {
        Axis *least = grid->axes;
        for (Axis *axis = least + 1; axis < grid->axes + grid->count; axis++) {
            least = pain_of_shrinking(axis) < pain_of_shrinking(least) ? axis : least;
        }
        if (--least->levels == 1) {
            *least = grid->axes[--grid->count];
        }
    }
    grid->loads = 1;
    for (Axis *axis = grid->axes; axis < grid->axes + grid->count; axis++) {
        axis->stride = grid->loads;
        grid->loads *= axis->levels;
    }
}

static int value_on(const Axis *axis, const Standpoint *standpoint) {
    switch (axis->kind) {
    case AXIS_ITEM: return standpoint->racer->items[axis->which];
    case AXIS_LAPS: return standpoint->racer->laps;
    case AXIS_CHECKPOINT: return standpoint->racer->checkpoint;
    case AXIS_SWITCH: return hole_set_has(standpoint->off, axis->which);
    case AXIS_ROUND: break;
    }
    return standpoint->round % axis->levels;
}

static int value_at(const Axis *axis, int level) {
    return level * axis->top / (axis->levels - 1);
}

/* The axes that lie between levels are stepped up one by one, the nearest to its next level first. That keeps
 * the mean on each, with one corner for each and not one for every combination. */
int grid_corners(const Grid *grid, const Standpoint *standpoint, Corner corners[MAX_AXES + 1]) {
    int count = 1;
    corners[0] = (Corner){0, 1};
    for (const Axis *axis = grid->axes; axis < grid->axes + grid->count; axis++) {
        int value = smaller(value_on(axis, standpoint), axis->top);
        if (axis->top == axis->levels - 1 || axis->kind == AXIS_ROUND) {
            corners[0].load += value * axis->stride;
            continue;
        }
        int level = ((value + 1) * (axis->levels - 1) - 1) / axis->top;
        int beyond = value - value_at(axis, level);
        corners[0].load += level * axis->stride;
        if (beyond > 0) {
            Corner step = {axis->stride,
                           (float)beyond / (float)(value_at(axis, level + 1) - value_at(axis, level))};
            int at = count++;
            for (; corners[at - 1].share < step.share; at--) {
                corners[at] = corners[at - 1];
            }
            corners[at] = step;
        }
    }
    for (int i = 1; i < count; i++) {
        corners[i].load += corners[i - 1].load;
        corners[i - 1].share -= corners[i].share;
    }
    return count;
}

void grid_load(const Grid *grid, int load, State *state) {
    for (const Axis *axis = grid->axes; axis < grid->axes + grid->count; axis++) {
        int level = load / axis->stride % axis->levels;
        int value = value_at(axis, level);
        switch (axis->kind) {
        case AXIS_ITEM: state->racer.items[axis->which] = (uint8_t)value; break;
        case AXIS_LAPS: state->racer.laps = (uint16_t)value; break;
        case AXIS_CHECKPOINT: state->racer.checkpoint = (int16_t)value; break;
        case AXIS_SWITCH: (value ? hole_set_add : hole_set_remove)(&state->off, axis->which); break;
        case AXIS_ROUND:
            state->round += (level + axis->levels - state->round % axis->levels) % axis->levels;
            break;
        }
    }
}
