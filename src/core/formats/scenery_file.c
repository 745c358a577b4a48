#include "formats/scenery_file.h"

#include "formats/json_layout.h"
#include "words/language.h"

static const Keywords LAYOUT_KEYWORDS = KEYWORDS("spiral", "inward", "grid", "traced");
static const Keywords HOUR_KEYWORDS = KEYWORDS("afternoon", "dawn", "noon", "dusk", "night");
static const Keywords GROUND_KEYWORDS = KEYWORDS("golden", "red", "white");
/* The pictures that are no looks, from PICTURE_FACE on. */
static const Keywords PICTURE_KEYWORDS =
    KEYWORDS("fennec", "jerboa", "hedgehog", "tortoise", "gazelle", "dromedary", "owl", "jackal", "hyena",
             "ogress", "pebble", "twig", "shell", "date", "bead", "sherd", "drop");

static void read_road_line(Fields *fields, Track *track) {
    fields_require(fields, "from");
    int from = fields_int(fields, "from", 1, track->course.holes, 1);
    int road = course_road_from(&track->course, from);
    RoadLine drawn = {0};
    drawn.count = line_read(fields, drawn.line, MAX_ROAD_POINTS);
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
        layout->count = line_read(fields, layout->line, MAX_LINE_POINTS);
        layout->loop = fields_bool(fields, "loop", false) && layout->count > 2;
    }
    const json_t *roads = fields_list(fields, "roads");
    for (size_t i = 0; i < json_array_size(roads) && fields_ok(fields); i++) {
        Fields road = fields_open(fields->reading, json_array_get(roads, i), fields->place);
        read_road_line(&road, track);
    }
    fields_close(fields);
}

static LinePoint read_place(Fields *fields) {
    int x = fields_int(fields, "x", -LAYOUT_LIMIT, LAYOUT_LIMIT, 0);
    return (LinePoint){(int16_t)x, (int16_t)fields_int(fields, "y", -LAYOUT_LIMIT, LAYOUT_LIMIT, 0)};
}

static void read_writing(Fields *fields, Writing *writing) {
    fields_require(fields, "text");
    fields_text(fields, "text", MAX_WRITING, writing->text);
    writing->at = read_place(fields);
    writing->size = fields_int(fields, "size", SMALLEST_WRITING, LARGEST_WRITING, USUAL_WRITING);
    fields_close(fields);
}

static const json_t *limited_list(Fields *fields, const char *key, int limit) {
    const json_t *list = fields_list(fields, key);
    if (json_array_size(list) > (size_t)limit) {
        fields_refuse(fields, phrase(_("“%1$s” lists too many. The limit is %2$d."), key, limit).text);
    }
    return list;
}

/* 0 for one that this release lacks. */
static int read_picture(Fields *fields, const Scenery *scenery) {
    if (fields_get(fields, "drawing") && scenery->picture_count > 0) {
        return PICTURE_OWN + fields_int(fields, "drawing", 1, scenery->picture_count, 1) - 1;
    }
    fields_require(fields, "look");
    const json_t *value = fields_get(fields, "look");
    const char *word = json_is_string(value) ? json_string_value(value) : "";
    int look = keyword_find(LOOK_KEYWORDS, word);
    int other = keyword_find(PICTURE_KEYWORDS, word);
    if (look <= 0 && other < 0 && fields_ok(fields)) {
        fields_warn(
            fields,
            phrase(_("Sig has no picture %s, so that sticker is left out."), fields_quote(value).text).text);
    }
    return look > 0 ? look : other >= 0 ? PICTURE_FACE + other : 0;
}

static void read_sticker(Fields *fields, Scenery *scenery) {
    Sticker sticker = {.picture = (uint8_t)read_picture(fields, scenery)};
    sticker.at = read_place(fields);
    sticker.size = (int16_t)fields_int(fields, "size", SMALLEST_STICKER, LARGEST_STICKER, USUAL_STICKER);
    sticker.flipped = fields_bool(fields, "flip", false);
    if (sticker.picture) {
        scenery_add_sticker(scenery, sticker);
    }
    fields_close(fields);
}

static void read_scenery(Fields *fields, Scenery *scenery) {
    scenery->hour = fields_keyword(fields, "hour", HOUR_KEYWORDS, HOUR_AFTERNOON);
    scenery->ground = fields_keyword(fields, "ground", GROUND_KEYWORDS, GROUND_GOLDEN);
    scenery->names = fields_bool(fields, "names", false);
    fields_text(fields, "story", MAX_STORY, scenery->story);
    strokes_read(fields, "painting", fields_get(fields, "painting"), ON_GROUND, &scenery->painting);
    doodles_read(fields, &scenery->doodles);
    const json_t *writings = limited_list(fields, "writing", MAX_WRITINGS);
    for (size_t i = 0; i < json_array_size(writings) && fields_ok(fields); i++) {
        Fields writing = fields_open(fields->reading, json_array_get(writings, i), fields->place);
        read_writing(&writing, &scenery->writings[scenery->writing_count++]);
    }
    const json_t *pictures = limited_list(fields, "drawings", MAX_OWN_PICTURES);
    for (size_t i = 0; i < json_array_size(pictures) && fields_ok(fields); i++) {
        Drawing picture = {0};
        strokes_read(fields, "drawings", json_array_get(pictures, i), ON_PAD, &picture);
        scenery_add_picture(scenery, picture);
    }
    const json_t *stickers = limited_list(fields, "stickers", MAX_STICKERS);
    for (size_t i = 0; i < json_array_size(stickers) && fields_ok(fields); i++) {
        /* TRANSLATORS: a place in a file: the third in its list of stickers is "sticker 3". */
        Phrase place = phrase(_("sticker %d"), (int)i + 1);
        Fields sticker = fields_open(fields->reading, json_array_get(stickers, i), place.text);
        read_sticker(&sticker, scenery);
    }
    fields_close(fields);
}

void scenery_read(Fields *track_fields, Track *track) {
    Fields layout = fields_child(track_fields, "layout");
    read_layout(&layout, track);
    Fields scenery = fields_child(track_fields, "scenery");
    read_scenery(&scenery, &track->scenery);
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
    if (layout->kind == LAYOUT_TRACED && layout->loop) {
        layout_set_bool(object, "loop", true);
    }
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

static json_t *sticker_json(Sticker sticker) {
    json_t *object = json_object();
    if (sticker.picture >= PICTURE_OWN) {
        layout_set_int(object, "drawing", sticker.picture - PICTURE_OWN + 1);
    } else if (sticker.picture >= PICTURE_FACE) {
        layout_set_keyword(object, "look", PICTURE_KEYWORDS, sticker.picture - PICTURE_FACE);
    } else {
        layout_set_keyword(object, "look", LOOK_KEYWORDS, sticker.picture);
    }
    layout_set_int(object, "x", sticker.at.x);
    layout_set_int(object, "y", sticker.at.y);
    if (sticker.size != USUAL_STICKER) {
        layout_set_int(object, "size", sticker.size);
    }
    if (sticker.flipped) {
        layout_set_bool(object, "flip", true);
    }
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
    if (*scenery->story) {
        layout_set_text(object, "story", scenery->story, MAX_STORY);
    }
    if (scenery->painting.count > 0) {
        json_object_set_new(object, "painting", strokes_json(&scenery->painting));
    }
    set_unless_empty(object, "doodles", doodles_json(&scenery->doodles));
    json_t *writings = json_array();
    for (int i = 0; i < scenery->writing_count; i++) {
        json_array_append_new(writings, writing_json(&scenery->writings[i]));
    }
    set_unless_empty(object, "writing", writings);
    json_t *pictures = json_array();
    for (int i = 0; i < scenery->picture_count; i++) {
        json_array_append_new(pictures, strokes_json(&scenery->pictures[i]));
    }
    set_unless_empty(object, "drawings", pictures);
    json_t *stickers = json_array();
    for (int i = 0; i < scenery->sticker_count; i++) {
        json_array_append_new(stickers, sticker_json(scenery->stickers[i]));
    }
    set_unless_empty(object, "stickers", stickers);
    return object;
}

void scenery_write(json_t *track_object, const Track *track) {
    set_unless_empty(track_object, "layout", layout_json(&track->layout, &track->course));
    set_unless_empty(track_object, "scenery", scenery_json(&track->scenery));
}
