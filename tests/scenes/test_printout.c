#include "base/memory.h"
#include "print/printout.h"
#include "storage/shelf.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/written.h"
#include "view/lettering.h"
#include "words/legend_words.h"

/* Every part of every hole lies on a sheet, and the hole takes a real stone. */
static void check_sheets(Printout *printout) {
    const Tiling *tiling = &printout->tiling;
    for (int i = 0; i < printout->map.count; i++) {
        int hole = printout->map.holes[i];
        float radius = map_hole_radius(&printout->map, hole) * tiling->scale;
        ck_assert_float_ge(2 * radius, SMALLEST_HOLE - 0.01F);
        for (int eighth = 0; eighth < 8; eighth++) {
            Point rim = point_toward(tiling_place(tiling, printout->map.at[hole]), eighth * PI / 4, radius);
            ck_assert_int_gt(
                tiling_number(tiling, (int)floorf(rim.x / tiling->tile.w), (int)floorf(rim.y / tiling->tile.h)),
                0);
        }
    }
    free(printout);
}

START_TEST(every_shipped_track_is_tiled_whole) {
    Slot *slots = NULL;
    int count = shelf_list(SHELF_SHIPPED_TRACKS, &slots);
    ck_assert_int_gt(count, 0);
    for (int i = 0; i < count; i++) {
        Track *track = shelf_load(SHELF_SHIPPED_TRACKS, &slots[i], &(Report){0}).track;
        check_sheets(printout_of_track(track, (Paper)_i));
        track_free(track);
    }
    free(slots);
    check_sheets(printout_of_rows(rows_preset_mzab(MAX_COLUMNS), (Paper)_i));
    check_sheets(printout_of_rows(rows_preset(ROWS_DJELFA, MAX_COLUMNS), (Paper)_i));
}
END_TEST

START_TEST(the_longest_track_of_each_layout_is_tiled_whole) {
    Track *track = track_new(MAX_HOLES);
    track->layout = (TrackLayout){(LayoutKind)_i, .count = 2, .line = {{-500, -500}, {500, 500}}};
    check_sheets(printout_of_track(track, PAPER_LETTER));
    track_free(track);
}
END_TEST

START_TEST(a_short_track_takes_one_sheet) {
    Track *track = track_new(12);
    Printout *printout = printout_of_track(track, PAPER_A4);
    ck_assert_int_eq(printout->tiling.sheets, 1);
    free(printout);
    track_free(track);
}
END_TEST

/* An L on two rows of two sheets, whose upright would graze the second column if the board were centred. */
START_TEST(no_sheet_is_printed_that_sliding_the_board_would_spare) {
    static const Point DRAWN[] = {{0, 0}, {140, 0}, {140, 200}, {140, 400}, {0, 400}, {290, 400}};
    Tiling tiling;
    tiling_plan(&tiling, PAPER_A4, SMALLEST_HOLE / (2 * HOLE_RADIUS), DRAWN, COUNT_OF(DRAWN));
    ck_assert_int_eq(tiling.sheets, 3);
}
END_TEST

START_TEST(the_marks_that_join_sheets_keep_out_of_the_holes) {
    Track *track = track_new(40 + 60 * _i);
    Printout *printout = printout_of_track(track, PAPER_A4);
    const Tiling *tiling = &printout->tiling;
    ck_assert_int_gt(tiling->sheets, 1);
    for (int i = 0; i < 2 * tiling->columns * tiling->rows; i++) {
        int row = i / 2 / tiling->columns;
        Point corner = {(i / 2 % tiling->columns + 1) * tiling->tile.w, (row + 1) * tiling->tile.h};
        Point edge = i % 2 ? (Point){tiling->tile.w, 0} : (Point){0, tiling->tile.h};
        JoinMark mark = printout_join_mark(printout, corner, point_minus(corner, edge));
        for (int hole = 1; hole <= track->course.holes; hole++) {
            ck_assert_float_gt(point_distance(mark.at, tiling_place(tiling, printout->map.at[hole])),
                               map_hole_radius(&printout->map, hole) * tiling->scale + mark.radius);
        }
    }
    free(printout);
    track_free(track);
}
END_TEST

START_TEST(hidden_obstacles_are_told_only_among_the_secrets) {
    Track *track = track_new(12);
    track->course.obstacles[4] = (Obstacle){true, .effect = {DO_GOTO, 9}, .hidden = true};
    track->course.obstacles[7] = (Obstacle){true, .effect = {DO_OUT}, .hidden = true};
    LegendEntry open = legend_entry(track, 4, LEGEND_OPEN);
    LegendEntry secret = legend_entry(track, 4, LEGEND_SECRET);
    Printout *printout = printout_of_track(track, PAPER_A4);
    ck_assert(open.veiled && !strstr(open.rule.text, "9") && legend_next(track, 4, LEGEND_OPEN) == 0);
    ck_assert_contains(open.heading.text, "4, 7");
    ck_assert_contains(secret.rule.text, "hole 9");
    ck_assert(legend_next(track, 4, LEGEND_SECRET) == 7 && printout->trails.count == 0);
    free(printout);
    track_free(track);
}
END_TEST

START_TEST(writing_beside_the_track_lies_on_the_sheets) {
    Track *track = track_new(12);
    track->scenery.writing_count = 1;
    track->scenery.writings[0] = (Writing){{0, 550}, USUAL_WRITING, "Here be dragons"};
    Printout *printout = printout_of_track(track, PAPER_A4);
    const Tiling *tiling = &printout->tiling;
    Box box = writing_box(&track->scenery.writings[0]);
    for (int i = 0; i <= 20; i++) {
        Point at = tiling_place(tiling, (Point){box.x + box.w * i / 20, box.y + i % 2 * box.h});
        ck_assert(
            tiling_number(tiling, (int)floorf(at.x / tiling->tile.w), (int)floorf(at.y / tiling->tile.h)));
    }
    free(printout);
    track_free(track);
}
END_TEST

static uint64_t pdf_size(const Track *track, bool coloured) {
    Fonts *fonts = fonts_open();
    Printout *printout = printout_of_track(track, PAPER_A4);
    FileState state;
    printout->coloured = coloured;
    ck_assert(printout_write(printout, fonts, "world.pdf", &(Report){0}));
    ck_assert_int_eq(file_state("world.pdf", &state), FILE_OK);
    free(printout);
    fonts_close(fonts);
    return state.size;
}

/* Each is a picture in the file, and far outweighs the rest. */
START_TEST(a_sticker_paint_and_colour_each_reach_the_paper) {
    Track *track = track_new(12);
    uint64_t bare = pdf_size(track, false);
    scenery_add_sticker(&track->scenery, (Sticker){{0, 0}, USUAL_STICKER, LOOK_SHIP});
    uint64_t stuck = pdf_size(track, false);
    drawing_add_stroke(&track->scenery.painting, (PenPoint){{300, 300}, .paint = PAINT_GRASS, NIB_BROAD}, 1);
    uint64_t painted = pdf_size(track, false);
    ck_assert(stuck > bare + 2000 && painted > stuck + 2000 && pdf_size(track, true) > 4 * painted);
    track_free(track);
}
END_TEST

START_TEST(a_legend_has_the_inventions_first_and_answers_only_among_the_secrets) {
    Track *track = written_track(
        "'holes': 12, 'things': [{'name': 'Gem'}], 'rules': [{'when': 'round', 'effect': {'do': 'draw'}}],"
        "'decks': [{'cards': [{'say': 'Sing'}, {'effect': {'do': 'again'}}]}], 'obstacles': [{'hole': 4, "
        "'effect':"
        "{'do': 'choose', 'secret': true, 'say': 'Why?', 'options': [{'effect': {'do': 'goto', 'hole': 9}}, "
        "{}]}}]");
    static const int ORDER[] = {0, SITE_RULE, SITE_THING, SITE_DECK, 4, 0};
    for (int i = 1; i < COUNT_OF(ORDER); i++) {
        ck_assert_int_eq(legend_next(track, ORDER[i - 1], LEGEND_OPEN), ORDER[i]);
    }
    LegendEntry open = legend_entry(track, 4, LEGEND_OPEN);
    ck_assert(strstr(open.rule.text, "Why?") && !strchr(open.rule.text, '9'));
    ck_assert_int_eq(legend_next(track, 0, LEGEND_SECRET), 4);
    ck_assert_contains(legend_entry(track, 4, LEGEND_SECRET).rule.text, "hole 9");
    track_free(track);
}
END_TEST

static void count_line(void *count, int depth, const char *text) {
    (void)depth;
    *(int *)count += strstr(text, "Sing") != NULL;
}

START_TEST(no_line_of_a_long_rule_is_lost) {
    Track *track = track_new(12);
    Effect *root = &track->course.obstacles[4].effect;
    track->course.obstacles[4].present = true;
    for (int i = 0; i < MAX_EFFECTS; i++) {
        effect_set_say(effect_append(root, effect_new(DO_AGAIN)),
                       "Sing the longest song that anyone at the table knows");
    }
    LegendEntry entry = legend_entry(track, 4, LEGEND_OPEN);
    int lines = 0;
    for (const char *at = strstr(entry.rule.text, "Sing"); at; at = strstr(at + 1, "Sing")) {
        lines++;
    }
    legend_rest(track, 4, LEGEND_OPEN, count_line, &lines);
    ck_assert(entry.unfinished);
    ck_assert_int_eq(lines, MAX_EFFECTS);
    track_free(track);
}
END_TEST

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, a_legend_has_the_inventions_first_and_answers_only_among_the_secrets);
    tcase_add_test(tests, no_line_of_a_long_rule_is_lost);
    tcase_add_test(tests, writing_beside_the_track_lies_on_the_sheets);
    tcase_add_loop_test(tests, every_shipped_track_is_tiled_whole, 0, PAPER_COUNT);
    tcase_add_loop_test(tests, the_longest_track_of_each_layout_is_tiled_whole, 0, LAYOUT_TRACED + 1);
    tcase_add_test(tests, a_short_track_takes_one_sheet);
    tcase_add_test(tests, no_sheet_is_printed_that_sliding_the_board_would_spare);
    tcase_add_loop_test(tests, the_marks_that_join_sheets_keep_out_of_the_holes, 0, 4);
    tcase_add_test(tests, hidden_obstacles_are_told_only_among_the_secrets);
    tcase_add_test(tests, a_sticker_paint_and_colour_each_reach_the_paper);
}
