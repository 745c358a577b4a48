#include "geometry/buckets.h"

#include "base/memory.h"

/* Squares this far apart share a bucket. */
enum { ACROSS = 64 };

static int bucket_of(Point point, float reach) {
    return ((int)floorf(point.y / reach) & (ACROSS - 1)) * ACROSS +
           ((int)floorf(point.x / reach) & (ACROSS - 1));
}

/* Points count from 1 in the lists, so that 0 ends one. */
void buckets_visit_pairs(const Point points[], int count, float reach, PairVisit *visit, void *context) {
    int *heads = memory_new(ACROSS * ACROSS + (size_t)count, sizeof *heads);
    int *next = heads + ACROSS * ACROSS;
    for (int b = 0; b < count; b++) {
        int own = bucket_of(points[b], reach);
        for (int around = 0; around < 9; around++) {
            int row = (own / ACROSS + around / 3 - 1) & (ACROSS - 1);
            for (int a = heads[row * ACROSS + ((own + around % 3 - 1) & (ACROSS - 1))]; a; a = next[a - 1]) {
                Point gap = point_minus(points[a - 1], points[b]);
                if (gap.x * gap.x + gap.y * gap.y < reach * reach) {
                    visit(context, a - 1, b);
                }
            }
        }
        next[b] = heads[own];
        heads[own] = b + 1;
    }
    free(heads);
}
