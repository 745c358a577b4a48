#include "formats/scenery_file.h"
#include "formats/site_file.h"
#include "words/language.h"

typedef void SiteReader(Fields *fields, Track *track, int index);

static Look read_look(Fields *fields) {
    const json_t *value = fields_get(fields, "look");
    int look = json_is_string(value) ? keyword_find(LOOK_KEYWORDS, json_string_value(value)) : -1;
    if (value && look < 0) {
        fields_warn(fields, phrase(_("The look %s is unknown, so one that suits the obstacle is used."),
                                   fields_quote(value).text)
                                .text);
    }
    return look < 0 ? LOOK_SUITED : (Look)look;
}

static Dressing *read_appearance(Fields *fields, Track *track, int site) {
    Dressing *dressing = track_dress(track, site);
    dressing->look = read_look(fields);
    fields_text(fields, "name", MAX_NAME, dressing->name);
    drawing_read(fields, &dressing->drawing);
    return dressing;
}

static bool read_flag(Fields *fields, const char *key, int version) {
    return fields_has_since(fields, key, version) && fields_bool(fields, key, false);
}

static uint8_t read_every(Fields *fields) {
    return (uint8_t)(fields_has_since(fields, "every", 3) ? fields_int(fields, "every", MIN_EVERY, MAX_EVERY, 0)
                                                          : 0);
}

/* All are placed first, since a `switch` may name one that comes later. */
static void place_obstacle(Fields *fields, Track *track, int index) {
    (void)index;
    Course *course = &track->course;
    int hole = hole_read(fields, course, 2, course->holes - 1);
    if (course->obstacles[hole].present) {
        fields_refuse(fields,
                      phrase(_("Hole %s already has an obstacle."), course_hole_name(course, hole).text).text);
    }
    course->obstacles[hole].present = true;
}

static void read_obstacle(Fields *fields, Track *track, int index) {
    (void)index;
    int hole = hole_read(fields, &track->course, 2, track->course.holes - 1);
    Obstacle *obstacle = &track->course.obstacles[hole];
    obstacle->barrier = fields_bool(fields, "barrier", false);
    obstacle->shelter = fields_bool(fields, "shelter", false);
    obstacle->once = read_flag(fields, "once", 2);
    obstacle->hidden = read_flag(fields, "hidden", 2);
    obstacle->off = read_flag(fields, "off", 3);
    obstacle->safe = read_flag(fields, "safe", 3);
    obstacle->every = read_every(fields);
    if (fields_has_since(fields, "when", 3)) {
        obstacle->when =
            (When)fields_keyword(fields, "when", (Keywords){WHEN_KEYWORDS.words, WHEN_TURN + 1}, WHEN_LAND);
    }
    Dressing *dressing = read_appearance(fields, track, hole);
    fields_text(fields, "say", MAX_SAY, dressing->say);
    fields_text(fields, "maker", MAX_NAME, dressing->maker);
    dressing->mark = fields_keyword(fields, "piece", TOKEN_KEYWORDS, -1) + 1;
    obstacle->effect = effect_read(fields, "effect", &track->course, hole);
    fields_close(fields);
}

static void read_thing(Fields *fields, Track *track, int index) {
    Thing *thing = &track->course.things[index];
    read_appearance(fields, track, SITE_THING + index);
    thing->most = (uint8_t)fields_int(fields, "most", 1, MAX_AMOUNT, MAX_AMOUNT);
    thing->start = (uint8_t)fields_int(fields, "start", 0, thing->most, 0);
    thing->steps = (int8_t)fields_int(fields, "steps", -MAX_BONUS, MAX_BONUS, 0);
    thing->fades = fields_bool(fields, "fades", false);
    thing->shield = fields_bool(fields, "shield", false);
    thing->use = effect_read(fields, "use", &track->course, SITE_THING + index);
    fields_close(fields);
}

static void read_deck(Fields *fields, Track *track, int index) {
    Effect *deck = &track->course.decks[index];
    deck->kind = DO_DECK;
    fields_text(fields, "name", MAX_NAME, track_dress(track, SITE_DECK + index)->name);
    fields_require(fields, "cards");
    const json_t *cards = fields_sized_list(fields, "cards", MIN_CARDS, MAX_CARDS);
    for (size_t i = 0; i < json_array_size(cards) && fields_ok(fields); i++) {
        /* TRANSLATORS: a place in a file: "deck 1, card 7". */
        Phrase place = phrase(_("%1$s, card %2$d"), fields->place, (int)i + 1);
        Fields keys = fields_open(fields->reading, json_array_get(cards, i), place.text);
        Effect card = {DO_CARD};
        effect_read_say(&keys, "say", MAX_SAY, &card);
        effect_insert(&card, 0, effect_read(&keys, "effect", &track->course, SITE_DECK + index));
        effect_insert(deck, deck->count, card);
        fields_close(&keys);
    }
    fields_close(fields);
}

static void read_rule(Fields *fields, Track *track, int index) {
    CourseRule *rule = &track->course.rules[index];
    fields_text(fields, "name", MAX_NAME, track_dress(track, SITE_RULE + index)->name);
    fields_require(fields, "when");
    Keywords moments = {WHEN_KEYWORDS.words + WHEN_TURN, WHEN_COUNT - WHEN_TURN};
    rule->when = (When)(WHEN_TURN + fields_keyword(fields, "when", moments, 0));
    rule->every = read_every(fields);
    if (rule->when == WHEN_THROW && fields_get(fields, "on")) {
        rule->on = faces_read(fields, "on");
        if (!rule->on) {
            fields_refuse(fields, _("“on” must list at least one count of dark faces."));
        }
    }
    rule->effect = effect_read(fields, "effect", &track->course, SITE_RULE + index);
    fields_close(fields);
}

static Phrase place_of(int first_site, int number) {
    switch (first_site) {
    /* TRANSLATORS: these are places in a file: the third in its list of obstacles is "obstacle 3". */
    case SITE_THING: return phrase(_("thing %d"), number);
    case SITE_DECK: return phrase(_("deck %d"), number);
    case SITE_RULE: return phrase(_("rule %d"), number);
    default: return phrase(_("obstacle %d"), number);
    }
}

static void read_each(Fields *fields, const json_t *list, int first_site, SiteReader *read, Track *track) {
    for (size_t i = 0; i < json_array_size(list) && fields_ok(fields); i++) {
        Fields keys =
            fields_open(fields->reading, json_array_get(list, i), place_of(first_site, (int)i + 1).text);
        read(&keys, track, (int)i);
    }
}

static const json_t *counted(Fields *fields, const char *key, int most, int *count) {
    const json_t *list = fields_has_since(fields, key, 3) ? fields_sized_list(fields, key, 0, most) : NULL;
    *count = (int)json_array_size(list);
    return list;
}

void sites_read(Fields *track_fields, Track *track) {
    Course *course = &track->course;
    const json_t *things = counted(track_fields, "things", MAX_THINGS, &course->thing_count);
    const json_t *decks = counted(track_fields, "decks", MAX_DECKS, &course->deck_count);
    const json_t *rules = counted(track_fields, "rules", MAX_RULES, &course->rule_count);
    const json_t *obstacles = fields_list(track_fields, "obstacles");
    read_each(track_fields, obstacles, 0, place_obstacle, track);
    read_each(track_fields, obstacles, 0, read_obstacle, track);
    read_each(track_fields, things, SITE_THING, read_thing, track);
    read_each(track_fields, decks, SITE_DECK, read_deck, track);
    read_each(track_fields, rules, SITE_RULE, read_rule, track);
}

void hunter_site_read(Fields *hunter_fields, Track *track) {
    if (hunter_fields->reading->version < 3 || !hunter_fields->object) {
        return;
    }
    Effect *catch = &track->course.hunter.catch;
    read_appearance(hunter_fields, track, SITE_HUNTER);
    *catch = effect_read(hunter_fields, "catch", &track->course, SITE_HUNTER);
    if (!hunter_may_catch_with(catch)) {
        fields_refuse(
            hunter_fields,
            _("“catch” is one “skip”, “move” by a number, “goto”, “restart”, “give” or “out”, with no “who”."));
    }
}
