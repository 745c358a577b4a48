#include "geometry/line.h"
#include "rules/random.h"
#include "support/suite.h"

enum { POINTS = 120 };

static void wander(Point line[POINTS], uint64_t seed) {
    Random random = random_seeded(seed);
    float angle = 0;
    line[0] = (Point){0, 0};
    for (int i = 1; i < POINTS; i++) {
        angle += 1.6F * (random_unit(&random) - 0.5F);
        line[i] = point_toward(line[i - 1], angle, 10 + 20 * random_unit(&random));
    }
}

START_TEST(the_first_crossing_is_the_one_that_trying_every_pair_finds) {
    Point line[POINTS];
    int first = 0;
    int second = 0;
    wander(line, (uint64_t)_i);
    bool crosses = line_crosses_itself(line, POINTS, &first, &second);
    for (int later = 2; later + 1 < POINTS; later++) {
        for (int earlier = 0; earlier + 1 < later; earlier++) {
            if (lines_cross(line + earlier, line + later, 2) || lines_cross(line + later, line + earlier, 2)) {
                ck_assert(crosses && first == earlier && second == later);
                return;
            }
        }
    }
    ck_assert(!crosses);
}
END_TEST

START_TEST(simplifying_keeps_the_ends_and_the_corners) {
    Point line[] = {{0, 0}, {5, 0}, {10, 0.1F}, {20, 0}, {20, 7}, {20, 15}, {20, 20}, {30, 20}, {40, 20}};
    ck_assert_int_eq(line_simplify(line, 9, 0.5F, 9), 4);
    ck_assert(line[0].x == 0 && line[1].x == 20 && line[1].y == 0 && line[2].y == 20 && line[3].x == 40);
    ck_assert_int_eq(line_simplify(line, 4, 0.5F, 2), 2);
    ck_assert(line[1].x == 40);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_first_crossing_is_the_one_that_trying_every_pair_finds, 0, 20);
    tcase_add_test(tests, simplifying_keeps_the_ends_and_the_corners);
}
