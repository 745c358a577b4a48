#include "base/memory.h"
#include "support/games.h"
#include "support/suite.h"
#include "view/hearing.h"

static const Box AREA = {300, 0, 600, 600};

START_TEST(a_piece_lands_on_the_side_where_its_hole_is_drawn) {
    Random random = random_seeded(2);
    Record *record = games_random((GameKind)_i, &random);
    BoardShape *shape = memory_new(1, sizeof *shape);
    Show show = show_new(record);
    int heard[2] = {0};
    shape_lay_out(shape, shape_game_plan(record, AREA));
    while (!game_is_over(&record->position) && record->cursor < 400) {
        Events events;
        record_apply(record, games_any_action(record, &random), &events);
        show_start(&show, record, &events, false);
        const Event *event = show_event(&show);
        for (Cue cue; show_next_cue(&show, record, 0, (Pace){0}, &cue); event = show_event(&show)) {
            if (event->kind == EVENT_MOVED && !show.begun && event->to > HOLE_OUTSIDE) {
                float side = hearing_of_cue(&show, shape);
                ck_assert_float_eq_tol(600 + 300 * side, shape->at[event->to].x, 1);
                heard[side > 0]++;
            }
        }
    }
    ck_assert(heard[0] > 0 && heard[1] > 0);
    free(shape);
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_piece_lands_on_the_side_where_its_hole_is_drawn, GAME_ROWS, GAME_SPIRAL + 1);
}
