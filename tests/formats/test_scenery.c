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

static Drawing full_drawing(int points, int paints, int nibs) {
    Drawing drawing = {0};
    for (int stroke = 0; drawing.count < points; stroke++) {
        PenPoint pen = {.paint = (uint8_t)(stroke / 2 % paints), .nib = (uint8_t)(stroke % nibs)};
        PenPoint *added = drawing_add_stroke(&drawing, pen, 10);
        for (int i = 0; i < 10; i++) {
            added[i].at = (LinePoint){(int16_t)((stroke + 37 * i) % PAD_SIZE), (int16_t)(i % 2 * PAD_SIZE)};
        }
    }
    return drawing;
}

static Track *full_track(LayoutKind kind) {
    Track *track = track_new(20);
    Scenery *scenery = &track->scenery;
    track->layout.kind = kind;
    track->layout.loop = kind == LAYOUT_TRACED;
    track->layout.columns = track->layout.tail = kind == LAYOUT_GRID ? 4 : 0;
    for (int i = 0; kind == LAYOUT_TRACED && i < MAX_LINE_POINTS; i++) {
        track->layout.line[track->layout.count++] =
            (LinePoint){(int16_t)(10 * i - LAYOUT_LIMIT), (int16_t)(i % 2)};
    }
    *scenery = (Scenery){HOUR_NIGHT,
                         GROUND_RED,
                         true,
                         full_drawing(MAX_PAINTING_POINTS, PAINT_COUNT, NIB_COUNT),
                         full_drawing(MAX_DOODLE_POINTS, 1, 1),
                         MAX_WRITINGS,
                         .story = "Once upon a dune"};
    scenery->painting.points[1].at = (LinePoint){-LAYOUT_LIMIT, LAYOUT_LIMIT};
    for (int i = 0; i < MAX_WRITINGS; i++) {
        scenery->writings[i] = (Writing){{(int16_t)i, -9}, SMALLEST_WRITING + i, "عيد سعيد, Lina 🎂"};
    }
    while (scenery_add_picture(scenery, full_drawing(20, PAD_PAINTS, PAD_NIBS))) {
    }
    for (int i = 0; i < MAX_STICKERS; i++) {
        scenery_add_sticker(scenery, (Sticker){{(int16_t)-i, 7},
                                               (int16_t)(SMALLEST_STICKER + i % 500),
                                               (uint8_t)(1 + i % (PICTURE_OWN + MAX_OWN_PICTURES - 1)),
                                               i % 3 == 0});
    }
    for (int hole = 5; hole <= 6; hole++) {
        track->course.obstacles[hole].present = true;
        track_dress(track, hole)->drawing =
            full_drawing(hole == 5 ? 300 : MAX_DRAWING_POINTS, PAD_PAINTS, PAD_NIBS);
    }
    return track;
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
    ck_assert(drawing_equal(&back->scenery.doodles, &track->scenery.doodles));
    ck_assert(drawing_equal(&back->scenery.painting, &track->scenery.painting));
    ck_assert(drawing_equal(&back->scenery.pictures[MAX_OWN_PICTURES - 1], track->scenery.pictures));
    ck_assert(drawing_equal(&track_dressing(back, 5)->drawing, &track_dressing(track, 5)->drawing));
    ck_assert(drawing_equal(&track_dressing(back, 6)->drawing, &track_dressing(track, 6)->drawing));
    ck_assert_int_eq(back->scenery.sticker_count, MAX_STICKERS);
    ck_assert_mem_eq(back->scenery.stickers, track->scenery.stickers, MAX_STICKERS * sizeof(Sticker));
    ck_assert_str_eq(back->scenery.story, track->scenery.story);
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
    {TRACK("'obstacles': [{'hole': 3, 'drawing': 'sea 1 1'}]"), "goes wrong at “sea 1 1”"},
    {TRACK("'scenery': {'painting': 'lava 1990 0 11 0'}"), "goes wrong at “11 0”"},
    {TRACK("'scenery': {'painting': 'lava 5 5 7'}"), "goes wrong at “7”"},
    {TRACK("'scenery': {'painting': 12}"), "“painting” takes a text"},
    {TRACK("'scenery': {'stickers': [{'look': 'ship'}, {'look': 'ship', 'size': 601}]}"), "sticker 2"},
    {TRACK("'scenery': {'drawings': ['1 1'], 'stickers': [{'drawing': 2}]}"), "“drawing”"},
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
