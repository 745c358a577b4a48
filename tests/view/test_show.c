#include "support/games.h"
#include "support/suite.h"
#include "view/show.h"

START_TEST(the_sticks_show_the_throw) {
    Toss toss = toss_ready((GameKind)_i, 1);
    int edges = 0;
    for (int round = 0; round < 700; round++) {
        int faces = round % (toss.set.count + 1);
        int shown = 0;
        toss_throw(&toss, faces, round % 3 == 0);
        for (int stick = 0; stick < toss.set.count; stick++) {
            Lie lie = toss.flights[stick].to;
            shown += lie.counts;
            ck_assert(lie.counts || !lie.on_edge);
        }
        ck_assert_int_eq(shown, faces);
        edges += toss_has_edge(&toss);
    }
    ck_assert(_i == GAME_ROWS ? edges > 10 && edges < 100 : edges == 0);
}
END_TEST

/* No event tells who is held in Tâb's far row: that shows when the action is over. */
static void check_figures(const Figures *figures, const Record *record) {
    Piece pieces[MAX_PIECES];
    int count = game_pieces(&record->rules, &record->position, pieces);
    bool same = figures->count - figures_in_hole(figures, HOLE_OUT) == count;
    for (int i = 0; i < count && same; i++) {
        int index = figures_find(figures, pieces[i].camp, pieces[i].hole);
        same = index != NO_FIGURE && figures->items[index].piece.waiting == pieces[i].waiting &&
               (!record->track || figures->items[index].piece.held == pieces[i].held) &&
               (!pieces[i].stack || figures_in_hole(figures, pieces[i].hole) == pieces[i].stack);
    }
    if (!same) {
        ck_abort_msg("the figures differ from the position after action %d", record->cursor);
    }
}

START_TEST(acting_out_the_events_ends_at_the_position) {
    Random random = random_seeded(3);
    for (int game = 0; game < 60; game++) {
        Record *record = games_random((GameKind)_i, &random);
        Figures figures = {0};
        figures_match(&figures, record);
        while (!game_is_over(&record->position) && record->cursor < 400) {
            Events events;
            record_apply(record, games_any_action(record, &random), &events);
            for (int i = 0; i < events.count; i++) {
                figures_apply(&figures, &events.items[i]);
            }
            check_figures(&figures, record);
        }
        record_free(record);
    }
}
END_TEST

/* Counts, by kind, the events that are given time and a sound. */
static void listen(Show *show, const Record *record, Pace pace, int heard[EVENT_DRAWN + 1]) {
    for (int now = 0; show_is_running(show); now += 9) {
        Cue cue;
        show_next_cue(show, record, now, pace, &cue);
        if (show->begun && cue.told && cue.sound != SOUND_NONE && show->seconds >= 1) {
            heard[cue.told->kind]++;
        }
    }
}

START_TEST(the_great_moments_are_staged_with_reduced_motion_too) {
    static const EventKind MOMENTS[] = {EVENT_KILLED,  EVENT_OUT,  EVENT_FOUND,
                                        EVENT_CHARMED, EVENT_WOKE, EVENT_WON};
    int heard[EVENT_DRAWN + 1] = {0};
    Random random = random_seeded(5);
    for (int game = 0; game < 120; game++) {
        Record *record = games_random(GAME_SPIRAL, &random);
        Show show = show_new(record);
        while (!game_is_over(&record->position) && record->cursor < 200) {
            Events events;
            record_apply(record, games_any_action(record, &random), &events);
            show_start(&show, record, &events, false);
            listen(&show, record, (Pace){1, _i}, heard);
        }
        record_free(record);
    }
    for (size_t i = 0; i < sizeof MOMENTS / sizeof *MOMENTS; i++) {
        ck_assert_msg(heard[MOMENTS[i]] > 0, "event %d has no moment", MOMENTS[i]);
    }
}
END_TEST

/* A race is mostly these, so a little more time for one is felt. */
START_TEST(the_commonest_events_stay_brief) {
    static const struct {
        Event event;
        float seconds;
    } LONGEST[] = {{{.kind = EVENT_THREW, .count = 2}, 0.72F},
                   {{.kind = EVENT_MOVED, .count = 1}, 0.23F},
                   {{.kind = EVENT_GAINED, .count = 1, .item = ITEM_WATER}, 0.5F},
                   {{.kind = EVENT_BUMPED}, 0.7F}};
    Random random = random_seeded(5);
    Record *record = games_random(GAME_SPIRAL, &random);
    Show show = show_new(record);
    Cue cue;
    show_start(&show, record, &(Events){1, {LONGEST[_i].event}}, false);
    ck_assert(show_next_cue(&show, record, 0, (Pace){1, false}, &cue));
    ck_assert_float_gt(show.seconds, 0);
    ck_assert_float_le(show.seconds, LONGEST[_i].seconds);
    record_free(record);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_commonest_events_stay_brief, 0, 4);
    tcase_add_loop_test(tests, the_great_moments_are_staged_with_reduced_motion_too, 0, 2);
    tcase_add_loop_test(tests, the_sticks_show_the_throw, GAME_ROWS, GAME_SPIRAL + 1);
    tcase_add_loop_test(tests, acting_out_the_events_ends_at_the_position, GAME_ROWS, GAME_SPIRAL + 1);
}
