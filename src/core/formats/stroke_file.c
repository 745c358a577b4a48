#include "formats/stroke_file.h"

#include <ctype.h>

#include "base/memory.h"
#include "formats/json_layout.h"
#include "words/language.h"

static const Keywords PAINT_KEYWORDS = KEYWORDS("black", "white", "red", "yellow", "green", "blue", "pink",
                                                "brown", "sea", "grass", "lava", "snow", "sand");
static const Keywords NIB_KEYWORDS = KEYWORDS("thin", "thick", "fill", "broad");

typedef struct {
    int points;
    int low;
    int high;
    int paints;
    int nibs;
} Limits;

static const Limits LIMITS[] = {
    [ON_PAD] = {MAX_DRAWING_POINTS, 0, PAD_SIZE, PAD_PAINTS, PAD_NIBS},
    [ON_GROUND] = {MAX_PAINTING_POINTS, -LAYOUT_LIMIT, LAYOUT_LIMIT, PAINT_COUNT, NIB_COUNT}};

static void refuse_length(Fields *fields, const char *key, int limit) {
    fields_refuse(fields, phrase(_("“%1$s” has too many points. The limit is %2$d."), key, limit).text);
}

static void refuse_pairs(Fields *fields, const char *key, int fewest) {
    fields_refuse(fields, phrase(_("“%1$s” takes a list of x and y for each point, and at least %2$d numbers."),
                                 key, 2 * fewest)
                              .text);
}

/* Adds a list of x and y as a stroke. */
static void read_listed(Fields *fields, const char *key, const json_t *list, Limits limits, PenPoint pen,
                        Drawing *drawing) {
    int count = (int)json_array_size(list) / 2;
    if (json_array_size(list) % 2 != 0 || count == 0) {
        refuse_pairs(fields, key, 1);
    } else if (count > limits.points - drawing->count) {
        refuse_length(fields, key, limits.points);
    }
    PenPoint *stroke = fields_ok(fields) ? drawing_add_stroke(drawing, pen, count) : NULL;
    for (size_t i = 0; stroke && i < 2 * (size_t)count; i++) {
        int16_t *part = i % 2 ? &stroke[i / 2].at.y : &stroke[i / 2].at.x;
        *part = (int16_t)fields_int_in_list(fields, key, json_array_get(list, i), limits.low, limits.high);
    }
}

int line_read(Fields *fields, LinePoint line[], int limit) {
    const json_t *list = fields_list(fields, "line");
    Drawing read = {0};
    if (json_array_size(list) < 4 || json_array_size(list) % 2 != 0) {
        refuse_pairs(fields, "line", 2);
    }
    read_listed(fields, "line", list, (Limits){limit, -LAYOUT_LIMIT, LAYOUT_LIMIT}, (PenPoint){0}, &read);
    for (int i = 0; i < read.count; i++) {
        line[i] = read.points[i].at;
    }
    free(read.points);
    return read.count;
}

void doodles_read(Fields *fields, Drawing *doodles) {
    const json_t *lines = fields_list(fields, "doodles");
    for (size_t i = 0; i < json_array_size(lines) && fields_ok(fields); i++) {
        read_listed(fields, "doodles", json_array_get(lines, i),
                    (Limits){MAX_DOODLE_POINTS, -LAYOUT_LIMIT, LAYOUT_LIMIT}, (PenPoint){0}, doodles);
    }
}

/* A text being read. */
typedef struct {
    const char *at;
    Limits limits;
    PenPoint pen; /* the last point */
} Strokes;

static bool take_word(Strokes *text) {
    char word[sizeof "yellow" + 1] = "";
    size_t length = 0;
    for (; isalpha((unsigned char)text->at[length]) && length + 1 < sizeof word; length++) {
        word[length] = text->at[length];
    }
    int paint = keyword_find((Keywords){PAINT_KEYWORDS.words, text->limits.paints}, word);
    int nib = keyword_find((Keywords){NIB_KEYWORDS.words, text->limits.nibs}, word);
    if (!text->pen.starts || (paint < 0 && nib < 0)) {
        return false;
    }
    text->pen.paint = paint >= 0 ? (uint8_t)paint : text->pen.paint;
    text->pen.nib = nib >= 0 ? (uint8_t)nib : text->pen.nib;
    text->at += length;
    return true;
}

static bool take_number(Strokes *text, int16_t *part) {
    const char *start = keyword_skip_spaces(text->at);
    char *end;
    long step = strtol(start, &end, 10);
    long from = text->pen.starts ? 0 : *part;
    if (end == start || step < text->limits.low - from || step > text->limits.high - from) {
        return false;
    }
    *part = (int16_t)(from + step);
    text->at = end;
    return true;
}

void strokes_read(Fields *fields, const char *key, const json_t *text, Sheet sheet, Drawing *drawing) {
    Strokes strokes = {json_is_string(text) ? json_string_value(text)
                       : text               ? "?"
                                            : "",
                       LIMITS[sheet], .pen.starts = true};
    Drawing read = {0, memory_resize(NULL, (size_t)strokes.limits.points, sizeof(PenPoint))};
    while (fields_ok(fields) && *(strokes.at = keyword_skip_spaces(strokes.at))) {
        const char *start = strokes.at;
        if (*start == ',') {
            strokes.pen.starts = true;
            strokes.at++;
        } else if (isalpha((unsigned char)*start) && take_word(&strokes)) {
            continue;
        } else if (!take_number(&strokes, &strokes.pen.at.x) || !take_number(&strokes, &strokes.pen.at.y)) {
            char near[16];
            utf8_copy(near, sizeof near, start);
            fields_refuse(fields,
                          phrase(_("“%1$s” takes a text of paints, nibs and points from %2$d to %3$d, and "
                                   "goes wrong at “%4$s”."),
                                 key, strokes.limits.low, strokes.limits.high, near)
                              .text);
        } else if (read.count == strokes.limits.points) {
            refuse_length(fields, key, strokes.limits.points);
        } else {
            read.points[read.count++] = strokes.pen;
            strokes.pen.starts = false;
        }
    }
    drawing_free(drawing);
    *drawing = drawing_copy(&read);
    drawing_free(&read);
}

void drawing_read(Fields *obstacle_fields, Drawing *drawing) {
    const json_t *strokes = fields_list(obstacle_fields, "picture");
    strokes_read(obstacle_fields, "drawing", fields_get(obstacle_fields, "drawing"), ON_PAD, drawing);
    for (size_t i = 0; i < json_array_size(strokes) && fields_ok(obstacle_fields); i++) {
        Fields fields =
            fields_open(obstacle_fields->reading, json_array_get(strokes, i), obstacle_fields->place);
        PenPoint pen = {0};
        pen.paint = (uint8_t)fields_keyword(&fields, "paint", (Keywords){PAINT_KEYWORDS.words, PAD_PAINTS}, 0);
        pen.nib = (uint8_t)fields_keyword(&fields, "nib", (Keywords){NIB_KEYWORDS.words, PAD_NIBS}, NIB_THIN);
        read_listed(&fields, "picture", fields_list(&fields, "line"), LIMITS[ON_PAD], pen, drawing);
        fields_close(&fields);
    }
}

static void append_point(json_t *list, LinePoint point) {
    json_array_append_new(list, json_integer(point.x));
    json_array_append_new(list, json_integer(point.y));
}

json_t *line_json(const LinePoint line[], int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        append_point(list, line[i]);
    }
    return list;
}

static json_t *listed_json(const Drawing *drawing, int first) {
    json_t *list = json_array();
    for (int i = first, end = first + stroke_length(drawing, first); i < end; i++) {
        append_point(list, drawing->points[i].at);
    }
    return list;
}

json_t *doodles_json(const Drawing *doodles) {
    json_t *lines = json_array();
    for (int i = 0; i < doodles->count; i += stroke_length(doodles, i)) {
        json_array_append_new(lines, listed_json(doodles, i));
    }
    return lines;
}

static char *put_word(char *to, const char *word) {
    *to++ = ' ';
    while (*word) {
        *to++ = *word++;
    }
    return to;
}

/* printf would take most of a frame for a whole painting, and this is done at every stroke. */
static char *put_number(char *to, int number) {
    char digits[sizeof "-4000"] = "";
    char *first = digits + sizeof digits - 1;
    for (int left = abs(number); left > 0 || !*first; left /= 10) {
        *--first = (char)('0' + left % 10);
    }
    if (number < 0) {
        *--first = '-';
    }
    return put_word(to, first);
}

json_t *strokes_json(const Drawing *drawing) {
    char *text = memory_resize(NULL, (size_t)drawing->count + 1, sizeof ", yellow thick -4000 -4000");
    char *to = text;
    PenPoint last = {0};
    for (int i = 0; i < drawing->count; last = drawing->points[i++]) {
        PenPoint point = drawing->points[i];
        if (point.starts && i > 0) {
            *to++ = ',';
        }
        to = point.starts && point.paint != last.paint ? put_word(to, PAINT_KEYWORDS.words[point.paint]) : to;
        to = point.starts && point.nib != last.nib ? put_word(to, NIB_KEYWORDS.words[point.nib]) : to;
        LinePoint from = point.starts ? (LinePoint){0, 0} : last.at;
        to = put_number(put_number(to, point.at.x - from.x), point.at.y - from.y);
    }
    json_t *string = to > text ? json_stringn_nocheck(text + 1, (size_t)(to - text) - 1) : json_string("");
    free(text);
    return string;
}

void drawing_write(json_t *obstacle_object, const Drawing *drawing) {
    if (drawing->count > MOST_LISTED_POINTS) {
        json_object_set_new(obstacle_object, "drawing", strokes_json(drawing));
    } else if (drawing->count > 0) {
        json_t *strokes = json_array();
        for (int i = 0; i < drawing->count; i += stroke_length(drawing, i)) {
            json_t *stroke = json_object();
            layout_set_keyword(stroke, "paint", PAINT_KEYWORDS, drawing->points[i].paint);
            layout_set_keyword(stroke, "nib", NIB_KEYWORDS, drawing->points[i].nib);
            json_object_set_new(stroke, "line", listed_json(drawing, i));
            json_array_append_new(strokes, stroke);
        }
        json_object_set_new(obstacle_object, "picture", strokes);
    }
}
