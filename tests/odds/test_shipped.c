#include <math.h>

#include "odds/forecast.h"
#include "rules/memory.h"
#include "storage/shelf.h"
#include "support/suite.h"

static Forecast forecast_of(Slot *slot) {
    Report report = {0};
    Document document = shelf_load(SHELF_SHIPPED_TRACKS, slot, &report);
    ck_assert_msg(document.track && !report.warning_count, "%s%s", report.error.text, report.warnings.text);
    ck_assert_int_ge(course_obstacle_count(&document.track->course), 5);
    Forecast forecast;
    forecast_run(&document.track->course, &(Trial){4, 2000, .budget = INT64_MAX, .seed = 1}, &forecast);
    document_free(&document);
    return forecast;
}

START_TEST(they_are_fair_and_run_from_a_dash_to_an_epic) {
    Slot *slots;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    double shortest = INFINITY;
    double longest = 0;
    ck_assert_int_ge(count, 8);
    for (int i = 0; i < count; i++) {
        Forecast forecast = forecast_of(&slots[i]);
        ck_assert_msg(forecast.solo.flaw == FLAW_NONE && !forecast.drags, "%s", slots[i].name);
        for (int seat = 0; seat < 4; seat++) {
            ck_assert_double_eq_tol(forecast.win_share[seat], 0.25, 0.06);
        }
        shortest = fmin(shortest, forecast.mean_minutes);
        longest = fmax(longest, forecast.mean_minutes);
    }
    ck_assert_double_lt(shortest, 2.5);
    ck_assert_double_gt(longest, 45);
    free(slots);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, they_are_fair_and_run_from_a_dash_to_an_epic);
}
