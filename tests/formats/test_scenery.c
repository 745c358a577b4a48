/* The keys that are for the eye alone. In the texts here, ' stands for ". */
#include "base/memory.h"
#include "formats/document.h"
#include "support/suite.h"

#define TRACK(keys) "{'format': 'sig-track', 'version': 1, 'holes': 12, " keys "}"

static Track *parse(const char *text, Report *report) {
    char *copy = memory_text(text);
    for (char *mark = copy; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    Track *track = document_parse(copy, strlen(copy), "f", report).track;
    free(copy);
    return track;
}

static Track *full_track(LayoutKind kind) {
    Track *track = track_new(20);
    Scenery *scenery = &track->scenery;
    Drawing *drawing = &track_dress(track, 5)->drawing;
    track->layout.kind = kind;
    track->layout.columns = track->layout.tail = kind == LAYOUT_GRID ? 4 : 0;
    for (int i = 0; kind == LAYOUT_TRACED && i < MAX_LINE_POINTS; i++) {
        track->layout.line[track->layout.count++] =
            (LinePoint){(int16_t)(10 * i - LAYOUT_LIMIT), (int16_t)(i % 2)};
    }
    *scenery = (Scenery){HOUR_NIGHT, GROUND_RED, true, MAX_DOODLE_POINTS, .writing_count = MAX_WRITINGS};
    for (int i = 0; i < MAX_DOODLE_POINTS; i++) {
        scenery->doodles[i].at = (LinePoint){(int16_t)-i, LAYOUT_LIMIT};
        scenery->doodles[i].starts = i % 7 < 2;
    }
    for (int i = 0; i < MAX_WRITINGS; i++) {
        scenery->writings[i] = (Writing){{(int16_t)i, -9}, SMALLEST_WRITING + i, "عيد سعيد, Lina 🎂"};
    }
    track->course.obstacles[5].present = true;
    for (; drawing->count < MAX_DRAWING_POINTS; drawing->count++) {
        PenPoint *point = &drawing->points[drawing->count];
        point->at = (LinePoint){(int16_t)(drawing->count % PAD_SIZE), PAD_SIZE};
        point->starts = drawing->count % 10 == 0;
        point->paint = (uint8_t)(drawing->count / 10 % PAINT_COUNT);
        point->nib = (uint8_t)(drawing->count / 10 % NIB_COUNT);
    }
    return track;
}

static bool same_points(const PenPoint a[], const PenPoint b[], int count) {
    bool same = true;
    for (int i = 0; i < count; i++) {
        same &= a[i].at.x == b[i].at.x && a[i].at.y == b[i].at.y && a[i].starts == b[i].starts &&
                a[i].paint == b[i].paint && a[i].nib == b[i].nib;
    }
    return same;
}

START_TEST(everything_comes_back_and_the_file_stays_version_1) {
    Track *track = full_track((LayoutKind)_i);
    Report report = {0};
    char *text = _i % 2 ? document_track_message(track) : document_track_text(track);
    Track *back = parse(text, &report);
    ck_assert_str_eq(report.error.text, "");
    ck_assert_int_eq(course_version(&back->course), 1);
    ck_assert(_i % 2 || strstr(text, "\"version\": 1"));
    ck_assert_mem_eq(&back->layout, &track->layout, sizeof track->layout);
    ck_assert(back->scenery.hour == HOUR_NIGHT && back->scenery.ground == GROUND_RED && back->scenery.names);
    ck_assert(same_points(back->scenery.doodles, track->scenery.doodles, MAX_DOODLE_POINTS));
    ck_assert(same_points(track_dressing(back, 5)->drawing.points, track_dressing(track, 5)->drawing.points,
                          MAX_DRAWING_POINTS));
    ck_assert_int_eq(back->scenery.writings[MAX_WRITINGS - 1].size, SMALLEST_WRITING + MAX_WRITINGS - 1);
    ck_assert_str_eq(back->scenery.writings[0].text, track->scenery.writings[0].text);
    free(text);
    track_free(back);
    track_free(track);
}
END_TEST

START_TEST(a_drawn_road_stays_with_its_road) {
    Track *track = track_new(20);
    Report report = {0};
    track->course.road_count = 2;
    track->course.roads[0] = (Road){3, 9, 1};
    track->course.roads[1] = (Road){10, 15, 2};
    track->layout.roads[1] = (RoadLine){3, {{1, 2}, {300, -4}, {5, 6}}};
    char *text = document_track_text(track);
    Track *back = parse(text, &report);
    ck_assert_mem_eq(&back->layout, &track->layout, sizeof track->layout);
    free(text);
    track_free(back);
    track_free(track);
}
END_TEST

START_TEST(a_plain_track_gains_no_key) {
    Track *track = track_new(20);
    char *text = document_track_text(track);
    ck_assert(!strstr(text, "layout") && !strstr(text, "scenery"));
    free(text);
    track_free(track);
}
END_TEST

static const struct {
    const char *text;
    const char *cause;
} REFUSED[] = {
    {TRACK("'layout': {'shape': 'star'}"), "“shape” cannot be \"star\""},
    {TRACK("'layout': {'shape': 'traced'}"), "at least 4 numbers"},
    {TRACK("'layout': {'shape': 'traced', 'line': [0, 0, 5, 5, 9]}"), "x and y"},
    {TRACK("'layout': {'shape': 'traced', 'line': [0, 0, 5, 2001]}"), "from -2000 to 2000, not 2001"},
    {TRACK("'layout': {'shape': 'grid', 'columns': 1}"), "“columns”"},
    {TRACK("'scenery': {'hour': 'teatime'}"), "“hour”"},
    {TRACK("'scenery': {'doodles': [7]}"), "“doodles”"},
    {TRACK("'scenery': {'writing': [{'text': 'a', 'size': 5}]}"), "“size”"},
    {TRACK("'scenery': {'writing': [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}]}"), "The limit is 12"},
    {TRACK("'obstacles': [{'hole': 3, 'picture': [{'line': [0, 100]}]}]"), "from 0 to 99"},
};

START_TEST(a_bad_value_is_named) {
    Report report = {0};
    ck_assert_ptr_null(parse(REFUSED[_i].text, &report));
    ck_assert_msg(strstr(report.error.text, REFUSED[_i].cause), "%s", report.error.text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, everything_comes_back_and_the_file_stays_version_1, LAYOUT_SPIRAL,
                        LAYOUT_TRACED + 1);
    tcase_add_test(tests, a_drawn_road_stays_with_its_road);
    tcase_add_test(tests, a_plain_track_gains_no_key);
    tcase_add_loop_test(tests, a_bad_value_is_named, 0, COUNT_OF(REFUSED));
}
