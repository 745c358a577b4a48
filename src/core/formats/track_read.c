#include "base/memory.h"
#include "formats/scenery_file.h"
#include "formats/site_file.h"
#include "formats/track_file.h"
#include "words/language.h"

static Steps read_steps(Fields *fields) {
    Steps steps = {{0}};
    const json_t *list = fields_sized_list(fields, "steps", SPIRAL_THROWS, SPIRAL_THROWS);
    int sum = 0;
    for (size_t faces = 0; faces < json_array_size(list); faces++) {
        steps.of[faces] =
            (uint8_t)fields_int_in_list(fields, "steps", json_array_get(list, faces), 0, MAX_STEPS);
        sum += steps.of[faces];
    }
    if (list && sum == 0) {
        fields_refuse(fields, _("“steps” cannot all be 0: some throw must move."));
    }
    return steps;
}

static void read_hunter(Fields *track_fields, Track *track) {
    if (!fields_has_since(track_fields, "hunter", 2)) {
        return;
    }
    Hunter *hunter = &track->course.hunter;
    Fields fields = fields_child(track_fields, "hunter");
    utf8_copy(fields.place, sizeof fields.place, "“hunter”");
    hunter->from_end = fields_keyword(&fields, "from", HUNTER_FROM_KEYWORDS, false);
    hunter->steps = read_steps(&fields);
    hunter->grace = fields_int(&fields, "grace", 0, MAX_GRACE, 0);
    hunter_site_read(&fields, track);
    fields_close(&fields);
}

static void read_rules(Fields *fields, Course *course) {
    course->finish = fields_keyword(fields, "finish", FINISH_KEYWORDS, FINISH_REACH);
    course->collision = fields_keyword(fields, "collision", COLLISION_KEYWORDS, COLLISION_ELIMINATE);
    fields_value_needs(fields, "collision", course->collision > COLLISION_RESTART ? 2 : 1);
    course->goal = fields_keyword(fields, "goal", GOAL_KEYWORDS, GOAL_SURVIVE);
    fields_value_needs(fields, "goal", course->goal > GOAL_HUNT ? 3 : course->goal == GOAL_HUNT ? 2 : 1);
    fields_value_needs(fields, "finish", course->finish == FINISH_BOUNCE ? 3 : 1);
    course->tricks = fields_has_since(fields, "tricks", 3) && fields_bool(fields, "tricks", false);
    course->free_entry =
        fields_has_since(fields, "entry", 2) && fields_keyword(fields, "entry", TRACK_ENTRY_KEYWORDS, false);
    course->rest = fields_has_since(fields, "rest", 2) && fields_bool(fields, "rest", false);
    course->steps = fields_has_since(fields, "steps", 2) ? read_steps(fields) : (Steps){{0}};
    course->again = fields_has_since(fields, "again", 2) ? faces_read(fields, "again") : 0;
    if (__builtin_popcount(course->again) > MAX_AGAIN) {
        fields_refuse(fields, _("“again” takes three counts of dark faces at most."));
    }
}

static void read_road(Fields *fields, Course *course) {
    Road road = {fields_required_int(fields, "from", 1, course->holes - 1)};
    road.to = fields_required_int(fields, "to", road.from + 1, course->holes);
    road.holes = fields_int(fields, "holes", 0, MAX_ROAD_HOLES, 0);
    int total = course_hole_count(course) + road.holes;
    if (road.holes == 0 && road.to == road.from + 1) {
        fields_refuse(fields, _("A road with no “holes” of its own must skip at least one hole."));
    } else if (course_road_from(course, road.from) != NO_ROAD) {
        fields_refuse(fields, phrase(_("Another road already leaves hole %d."), road.from).text);
    } else if (total > MAX_HOLES) {
        fields_refuse(
            fields,
            phrase(_("A track and its “roads” have 400 holes at most, and this makes %d."), total).text);
    }
    if (fields_ok(fields)) {
        course->roads[course->road_count++] = road;
    }
}

static void read_roads(Fields *fields, Track *track) {
    const json_t *roads = fields_has_since(fields, "roads", 2) ? fields_list(fields, "roads") : NULL;
    for (size_t i = 0; i < json_array_size(roads) && fields_ok(fields); i++) {
        /* TRANSLATORS: a place in a file: the third in its list of side roads is "road 3". */
        Phrase place = phrase(_("road %d"), (int)i + 1);
        Fields road = fields_open(fields->reading, json_array_get(roads, i), place.text);
        read_road(&road, &track->course);
        fields_close(&road);
    }
}

/* After the things, which these may name. */
static void read_end(Fields *fields, Course *course) {
    course->extra_laps =
        fields_has_since(fields, "laps", 3) ? fields_int(fields, "laps", 1, MAX_LAPS, 1) - 1 : 0;
    course->rounds =
        fields_has_since(fields, "rounds", 3) ? fields_int(fields, "rounds", 2, MAX_RACE_ROUNDS, 0) : 0;
    if (fields_has_since(fields, "needs", 3)) {
        course->needs = cost_read(fields, "needs", course);
    }
    if (fields_has_since(fields, "prize", 3) || course->goal == GOAL_MOST) {
        course->prize = item_read(fields, "prize", course);
    }
}

Track *track_read(Fields *fields) {
    fields_header_up_to(fields, TRACK_FORMAT, TRACK_VERSION);
    Track *track = track_new(fields_required_int(fields, "holes", MIN_HOLES, MAX_HOLES));
    fields_text(fields, "name", MAX_NAME, track->name);
    fields_text(fields, "author", MAX_NAME, track->author);
    read_rules(fields, &track->course);
    read_roads(fields, track);
    sites_read(fields, track);
    read_hunter(fields, track);
    read_end(fields, &track->course);
    scenery_read(fields, track);
    fields_close(fields);
    if (!fields_ok(fields)) {
        track_free(track);
        return NULL;
    }
    return track;
}
