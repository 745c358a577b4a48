#include "formats/scenery_file.h"

#include "formats/json_layout.h"
#include "geometry/tracing.h"
#include "words/language.h"

static const Keywords LAYOUT_KEYWORDS = KEYWORDS("spiral", "inward", "grid", "traced");
static const Keywords HOUR_KEYWORDS = KEYWORDS("afternoon", "dawn", "noon", "dusk", "night");
static const Keywords GROUND_KEYWORDS = KEYWORDS("golden", "red", "white");
static const Keywords PAINT_KEYWORDS =
    KEYWORDS("black", "white", "red", "yellow", "green", "blue", "pink", "brown");
static const Keywords NIB_KEYWORDS = KEYWORDS("thin", "thick", "fill");

/* What a list of x, y, x, y… may hold. */
typedef struct {
    int fewest;
    int room;
    int limit; /* of all such lists together, for the message */
    int low;
    int high;
} LineLimits;

static int count_points(Fields *fields, const char *key, const json_t *list, LineLimits limits) {
    size_t numbers = json_array_size(list);
    if (numbers % 2 != 0 || numbers < 2 * (size_t)limits.fewest) {
        fields_refuse(fields,
                      phrase(_("“%1$s” takes a list of x and y for each point, and at least %2$d numbers."),
                             key, 2 * limits.fewest)
                          .text);
    } else if (numbers > 2 * (size_t)limits.room) {
        fields_refuse(fields,
                      phrase(_("“%1$s” has too many points. The limit is %2$d."), key, limits.limit).text);
    }
    return fields_ok(fields) ? (int)numbers / 2 : 0;
}

static LinePoint read_point(Fields *fields, const char *key, const json_t *list, size_t index,
                            LineLimits limits) {
    int x = fields_int_in_list(fields, key, json_array_get(list, 2 * index), limits.low, limits.high);
    int y = fields_int_in_list(fields, key, json_array_get(list, 2 * index + 1), limits.low, limits.high);
    return (LinePoint){(int16_t)x, (int16_t)y};
}

static int read_line(Fields *fields, LinePoint line[], int limit) {
    LineLimits limits = {2, limit, limit, -LAYOUT_LIMIT, LAYOUT_LIMIT};
    const json_t *list = fields_list(fields, "line");
    int count = count_points(fields, "line", list, limits);
    for (int i = 0; i < count; i++) {
        line[i] = read_point(fields, "line", list, (size_t)i, limits);
    }
    return count;
}

/* Appends it to `points`, which has `count` of its `limits.limit`. Returns the new count. */
static int read_stroke(Fields *fields, const char *key, const json_t *list, PenPoint pen, PenPoint points[],
                       int count, LineLimits limits) {
    limits.room = limits.limit - count;
    int length = count_points(fields, key, list, limits);
    for (int i = 0; i < length; i++) {
        pen.at = read_point(fields, key, list, (size_t)i, limits);
        pen.starts = i == 0;
        points[count + i] = pen;
    }
    return count + length;
}

static void read_road_line(Fields *fields, Track *track) {
    fields_require(fields, "from");
    int from = fields_int(fields, "from", 1, track->course.holes, 1);
    int road = course_road_from(&track->course, from);
    RoadLine drawn = {0};
    drawn.count = read_line(fields, drawn.line, MAX_ROAD_POINTS);
    if (road != NO_ROAD) {
        track->layout.roads[road] = drawn;
    } else if (fields_ok(fields)) {
        fields_warn(fields, phrase(_("No side road leaves hole %d, so its line is ignored."), from).text);
    }
    fields_close(fields);
}

static void read_layout(Fields *fields, Track *track) {
    TrackLayout *layout = &track->layout;
    layout->kind = fields_keyword(fields, "shape", LAYOUT_KEYWORDS, LAYOUT_SPIRAL);
    if (layout->kind == LAYOUT_GRID) {
        layout->columns = fields_int(fields, "columns", MIN_GRID_COLUMNS, MAX_GRID_COLUMNS, 0);
        layout->tail = fields_int(fields, "tail", 0, MAX_GRID_TAIL, 0);
    } else if (layout->kind == LAYOUT_TRACED) {
        layout->count = read_line(fields, layout->line, MAX_LINE_POINTS);
        if (fields_ok(fields) && tracing_check(layout, track->course.holes).flaw == TRACE_CROSSES) {
            fields_warn(fields, _("The line crosses itself, so the holes may be very small."));
        }
    }
    const json_t *roads = fields_list(fields, "roads");
    for (size_t i = 0; i < json_array_size(roads) && fields_ok(fields); i++) {
        Fields road = fields_open(fields->reading, json_array_get(roads, i), fields->place);
        read_road_line(&road, track);
    }
    fields_close(fields);
}

static void read_writing(Fields *fields, Writing *writing) {
    fields_require(fields, "text");
    fields_text(fields, "text", MAX_WRITING, writing->text);
    writing->at.x = (int16_t)fields_int(fields, "x", -LAYOUT_LIMIT, LAYOUT_LIMIT, 0);
    writing->at.y = (int16_t)fields_int(fields, "y", -LAYOUT_LIMIT, LAYOUT_LIMIT, 0);
    writing->size = fields_int(fields, "size", SMALLEST_WRITING, LARGEST_WRITING, USUAL_WRITING);
    fields_close(fields);
}

static void read_scenery(Fields *fields, Scenery *scenery) {
    LineLimits limits = {1, 0, MAX_DOODLE_POINTS, -LAYOUT_LIMIT, LAYOUT_LIMIT};
    scenery->hour = fields_keyword(fields, "hour", HOUR_KEYWORDS, HOUR_AFTERNOON);
    scenery->ground = fields_keyword(fields, "ground", GROUND_KEYWORDS, GROUND_GOLDEN);
    scenery->names = fields_bool(fields, "names", false);
    const json_t *doodles = fields_list(fields, "doodles");
    for (size_t i = 0; i < json_array_size(doodles) && fields_ok(fields); i++) {
        scenery->doodle_count = read_stroke(fields, "doodles", json_array_get(doodles, i), (PenPoint){0},
                                            scenery->doodles, scenery->doodle_count, limits);
    }
    const json_t *writings = fields_list(fields, "writing");
    if (json_array_size(writings) > MAX_WRITINGS) {
        fields_refuse(fields,
                      phrase(_("“%1$s” lists too many. The limit is %2$d."), "writing", MAX_WRITINGS).text);
    }
    for (size_t i = 0; i < json_array_size(writings) && fields_ok(fields); i++) {
        Fields writing = fields_open(fields->reading, json_array_get(writings, i), fields->place);
        read_writing(&writing, &scenery->writings[scenery->writing_count++]);
    }
    fields_close(fields);
}

void scenery_read(Fields *track_fields, Track *track) {
    Fields layout = fields_child(track_fields, "layout");
    read_layout(&layout, track);
    Fields scenery = fields_child(track_fields, "scenery");
    read_scenery(&scenery, &track->scenery);
}

void drawing_read(Fields *obstacle_fields, Drawing *drawing) {
    LineLimits limits = {1, 0, MAX_DRAWING_POINTS, 0, PAD_SIZE};
    const json_t *strokes = fields_list(obstacle_fields, "picture");
    drawing->count = 0;
    for (size_t i = 0; i < json_array_size(strokes) && fields_ok(obstacle_fields); i++) {
        Fields fields =
            fields_open(obstacle_fields->reading, json_array_get(strokes, i), obstacle_fields->place);
        PenPoint pen = {0};
        pen.paint = (uint8_t)fields_keyword(&fields, "paint", PAINT_KEYWORDS, PAINT_BLACK);
        pen.nib = (uint8_t)fields_keyword(&fields, "nib", NIB_KEYWORDS, NIB_THIN);
        drawing->count = read_stroke(&fields, "picture", fields_list(&fields, "line"), pen, drawing->points,
                                     drawing->count, limits);
        fields_close(&fields);
    }
}

static void append_point(json_t *list, LinePoint point) {
    json_array_append_new(list, json_integer(point.x));
    json_array_append_new(list, json_integer(point.y));
}

static json_t *line_json(const LinePoint line[], int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        append_point(list, line[i]);
    }
    return list;
}

static json_t *stroke_json(const PenPoint points[], int count, int first) {
    json_t *list = json_array();
    for (int i = first, end = first + stroke_length(points, count, first); i < end; i++) {
        append_point(list, points[i].at);
    }
    return list;
}

/* Takes the list or object, and leaves it out if it is empty. */
static void set_unless_empty(json_t *object, const char *key, json_t *value) {
    if (json_array_size(value) + json_object_size(value) > 0) {
        json_object_set(object, key, value);
    }
    json_decref(value);
}

static json_t *layout_json(const TrackLayout *layout, const Course *course) {
    json_t *object = json_object();
    if (layout->kind != LAYOUT_SPIRAL) {
        layout_set_keyword(object, "shape", LAYOUT_KEYWORDS, layout->kind);
    }
    if (layout->kind == LAYOUT_GRID && layout->columns > 0) {
        layout_set_int(object, "columns", layout->columns);
    }
    if (layout->kind == LAYOUT_GRID && layout->tail > 0) {
        layout_set_int(object, "tail", layout->tail);
    }
    set_unless_empty(object, "line",
                     line_json(layout->line, layout->kind == LAYOUT_TRACED ? layout->count : 0));
    json_t *roads = json_array();
    for (int road = 0; road < course->road_count; road++) {
        const RoadLine *drawn = &layout->roads[road];
        if (drawn->count > 1) {
            json_array_append_new(roads, json_pack("{s:i, s:o}", "from", course->roads[road].from, "line",
                                                   line_json(drawn->line, drawn->count)));
        }
    }
    set_unless_empty(object, "roads", roads);
    return object;
}

static json_t *writing_json(const Writing *writing) {
    json_t *object =
        json_pack("{s:i, s:i, s:i}", "x", writing->at.x, "y", writing->at.y, "size", writing->size);
    layout_set_text(object, "text", writing->text, MAX_WRITING);
    return object;
}

static json_t *scenery_json(const Scenery *scenery) {
    json_t *object = json_object();
    if (scenery->hour != HOUR_AFTERNOON) {
        layout_set_keyword(object, "hour", HOUR_KEYWORDS, scenery->hour);
    }
    if (scenery->ground != GROUND_GOLDEN) {
        layout_set_keyword(object, "ground", GROUND_KEYWORDS, scenery->ground);
    }
    if (scenery->names) {
        layout_set_bool(object, "names", true);
    }
    json_t *doodles = json_array();
    for (int i = 0; i < scenery->doodle_count; i += stroke_length(scenery->doodles, scenery->doodle_count, i)) {
        json_array_append_new(doodles, stroke_json(scenery->doodles, scenery->doodle_count, i));
    }
    set_unless_empty(object, "doodles", doodles);
    json_t *writings = json_array();
    for (int i = 0; i < scenery->writing_count; i++) {
        json_array_append_new(writings, writing_json(&scenery->writings[i]));
    }
    set_unless_empty(object, "writing", writings);
    return object;
}

void scenery_write(json_t *track_object, const Track *track) {
    set_unless_empty(track_object, "layout", layout_json(&track->layout, &track->course));
    set_unless_empty(track_object, "scenery", scenery_json(&track->scenery));
}

void drawing_write(json_t *obstacle_object, const Drawing *drawing) {
    json_t *strokes = json_array();
    for (int i = 0; i < drawing->count; i += stroke_length(drawing->points, drawing->count, i)) {
        json_t *stroke = json_object();
        layout_set_keyword(stroke, "paint", PAINT_KEYWORDS, drawing->points[i].paint);
        layout_set_keyword(stroke, "nib", NIB_KEYWORDS, drawing->points[i].nib);
        json_object_set_new(stroke, "line", stroke_json(drawing->points, drawing->count, i));
        json_array_append_new(strokes, stroke);
    }
    set_unless_empty(obstacle_object, "picture", strokes);
}
