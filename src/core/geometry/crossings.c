#include "geometry/crossings.h"

#include "base/memory.h"

/* In strides. */
#define SHORTEST_REACH 1.15F
#define LONGEST_REACH 2.6F
#define WAY_ROUND 1.4F /* for the two ends' holes, which are large */

static bool note_crossing(void *context, const Point line[], int first, int second) {
    Crossings *crossings = context;
    float step = point_distance(line[0], line[1]);
    float turn = point_angle(line[first], line[first + 1]) - point_angle(line[second], line[second + 1]);
    if (first == 0 && point_distance(line[0], line[second + 1]) < 0.01F * step) {
        return true; /* a loop only closes here */
    }
    crossings->too_many = crossings->count == MAX_BRIDGES;
    if (!crossings->too_many) {
        crossings->items[crossings->count++] =
            (Crossing){point_mix(line[second], line[second + 1], 0.5F), first + 0.5F, second + 0.5F,
                       fabsf(remainderf(turn, PI))};
    }
    return !crossings->too_many;
}

Crossings crossings_of(const Point line[], int count) {
    Crossings crossings = {0};
    float step = line_length(line, count) / (count - 1);
    line_visit_crossings(line, count, note_crossing, &crossings);
    for (int i = 0; i < crossings.count; i++) {
        crossings.items[i].under *= step;
        crossings.items[i].over *= step;
    }
    return crossings;
}

float crossing_reach(const Crossing *crossing, float stride) {
    return stride * clamp(0.56F / most(sinf(crossing->slant / 2), 0.01F), SHORTEST_REACH, LONGEST_REACH);
}

/* A stretch of the line. */
typedef struct {
    float from;
    float to;
    int holes;
} Run;

typedef struct {
    int count;
    int holes;
    Run items[2 * MAX_BRIDGES + 1];
} Runs;

static int compare_runs(const void *a, const void *b) {
    return (((const Run *)a)->from > ((const Run *)b)->from) -
           (((const Run *)a)->from < ((const Run *)b)->from);
}

static void add_run(Runs *runs, float from, float to, float stride) {
    Run run = {from, to, 1 + (int)least((to - from) / stride, MAX_HOLES)};
    runs->items[runs->count++] = run;
    runs->holes += run.holes;
}

/* The stretches between the crossings, each as full as it can be. Both ends have one, however short. */
static Runs free_runs(const Crossings *crossings, float length, bool loop, float stride) {
    Run gaps[2 * MAX_BRIDGES];
    Runs runs = {0};
    float end = loop ? length - least(WAY_ROUND * stride, length / 3) : length;
    for (int i = 0; i < 2 * crossings->count; i++) {
        const Crossing *crossing = &crossings->items[i / 2];
        float middle = i % 2 ? crossing->over : crossing->under;
        gaps[i] = (Run){middle - crossing_reach(crossing, stride), middle + crossing_reach(crossing, stride)};
    }
    qsort(gaps, 2 * (size_t)crossings->count, sizeof *gaps, compare_runs);
    float from = 0;
    for (int i = 0; i < 2 * crossings->count && gaps[i].from < end; i++) {
        if (i == 0 || gaps[i].from >= from) {
            add_run(&runs, from, most(from, gaps[i].from), stride);
        }
        from = most(from, gaps[i].to);
    }
    add_run(&runs, least(from, end), end, stride);
    return runs;
}

/* From where they lie closest. */
static void drop_hole(Runs *runs) {
    Run *tightest = NULL;
    float best = INFINITY;
    for (Run *run = runs->items; run < runs->items + runs->count; run++) {
        bool inner = run > runs->items && run + 1 < runs->items + runs->count;
        float spacing = run->holes > 1 ? (run->to - run->from) / (run->holes - 1) : 1e9F;
        if (run->holes > !inner && spacing < best) {
            best = spacing;
            tightest = run;
        }
    }
    if (tightest) {
        tightest->holes--;
    }
}

float crossings_place_holes(const Crossings *crossings, float length, bool loop, int holes, float places[]) {
    enum { HALVINGS = 18 };
    length = most(length, 1e-3F);
    float stride = length / (8 * (holes + 12 * MAX_BRIDGES));
    float wide = 1.01F * length / (holes - 1);
    for (int i = 0; i < HALVINGS; i++) {
        float tried = (stride + wide) / 2;
        *(free_runs(crossings, length, loop, tried).holes >= holes ? &stride : &wide) = tried;
    }
    Runs runs = free_runs(crossings, length, loop, stride);
    for (int spare = runs.holes - holes; spare > 0; spare--) {
        drop_hole(&runs);
    }
    for (int i = 0; i < runs.count; i++) {
        Run run = runs.items[i];
        float alone = i == 0 ? 0 : i + 1 == runs.count ? 1 : 0.5F;
        for (int hole = 0; hole < run.holes; hole++) {
            *places++ = mix(run.from, run.to, run.holes > 1 ? (float)hole / (run.holes - 1) : alone);
        }
    }
    return stride;
}
