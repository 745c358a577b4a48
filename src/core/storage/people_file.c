#include "storage/people_file.h"

#include <inttypes.h>

#include "formats/json_layout.h"

/* Empty after a refusal. */
static const json_t *read_list(Fields *fields, const char *key, int limit) {
    const json_t *list = fields_list(fields, key);
    if (json_array_size(list) > (size_t)limit) {
        fields_refuse(fields, phrase(_("“%1$s” may list at most %2$d."), key, limit).text);
    }
    return fields_ok(fields) ? list : NULL;
}

static void read_person(Fields *fields, People *people) {
    Person *person = &people->persons[people->count];
    fields_text(fields, "name", MAX_NAME, person->name);
    fields_text(fields, "formerly", MAX_NAME, person->former_name);
    person->token = fields_keyword(fields, "piece", TOKEN_KEYWORDS, people->count % TOKEN_COUNT);
    if (person_name_is_blank(person->name) || people_find(people, person->name) != NOBODY) {
        fields_refuse(fields, _("Each person needs a name that nobody else has."));
    }
    people->count++;
}

static void read_outcome(Fields *fields, People *people) {
    Outcome *outcome = &people->outcomes[people->outcome_count++];
    fields_require(fields, "seed");
    outcome->seed = fields_seed(fields, "seed", 0);
    const json_t *players = read_list(fields, "people", people->count < MAX_SEATS ? people->count : MAX_SEATS);
    const json_t *places = fields_list(fields, "places");
    if (json_array_size(places) != json_array_size(players)) {
        fields_refuse(fields, _("“places” must give one place for each of “people”."));
    }
    for (size_t i = 0; i < json_array_size(players) && fields_ok(fields); i++, outcome->count++) {
        outcome->people[i] =
            (uint8_t)(fields_int_in_list(fields, "people", json_array_get(players, i), 1, people->count) - 1);
        outcome->places[i] =
            (uint8_t)fields_int_in_list(fields, "places", json_array_get(places, i), 0, MAX_SEATS);
    }
}

static void read_people(Fields *fields, void *value) {
    People *people = value;
    people->begun = true;
    const json_t *persons = read_list(fields, "people", MAX_PEOPLE);
    for (size_t i = 0; i < json_array_size(persons) && fields_ok(fields); i++) {
        /* TRANSLATORS: a place in a file: the third in its list of people is "person 3". */
        Fields entry =
            fields_open(fields->reading, json_array_get(persons, i), phrase(_("person %d"), (int)i + 1).text);
        read_person(&entry, people);
        fields_close(&entry);
    }
    const json_t *outcomes = read_list(fields, "results", MAX_OUTCOMES);
    for (size_t i = 0; i < json_array_size(outcomes) && fields_ok(fields); i++) {
        /* TRANSLATORS: a place in a file: the third in its list of results is "result 3". */
        Fields entry =
            fields_open(fields->reading, json_array_get(outcomes, i), phrase(_("result %d"), (int)i + 1).text);
        read_outcome(&entry, people);
        fields_close(&entry);
    }
}

static json_t *person_json(const Person *person) {
    json_t *object = json_object();
    layout_set_text(object, "name", person->name, MAX_NAME);
    if (*person->former_name) {
        layout_set_text(object, "formerly", person->former_name, MAX_NAME);
    }
    layout_set_keyword(object, "piece", TOKEN_KEYWORDS, person->token);
    return object;
}

static json_t *outcome_json(const Outcome *outcome) {
    json_t *players = json_array();
    json_t *places = json_array();
    for (int i = 0; i < outcome->count; i++) {
        json_array_append_new(players, json_integer(outcome->people[i] + 1));
        json_array_append_new(places, json_integer(outcome->places[i]));
    }
    return json_pack("{so so so}", "seed", json_sprintf("%" PRIu64, outcome->seed), "people", players, "places",
                     places);
}

static void write_people(json_t *object, const void *value) {
    const People *people = value;
    json_t *persons = json_array();
    json_t *outcomes = json_array();
    for (int i = 0; i < people->count; i++) {
        json_array_append_new(persons, person_json(&people->persons[i]));
    }
    for (int i = 0; i < people->outcome_count; i++) {
        json_array_append_new(outcomes, outcome_json(&people->outcomes[i]));
    }
    json_object_set_new(object, "people", persons);
    json_object_set_new(object, "results", outcomes);
}

const UserFile PEOPLE_FILE = {"people.json", "sig-people", sizeof(People), read_people, write_people};

bool people_carry_over(People *people, const Settings *settings) {
    if (people->begun) {
        return false;
    }
    people->begun = true;
    people_welcome(people, &settings->tables[GAME_SPIRAL], true);
    people_welcome(people, &settings->tables[GAME_ROWS], false);
    return people->count > 0;
}
