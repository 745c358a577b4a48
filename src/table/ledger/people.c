#include "ledger/people.h"

#include "base/memory.h"
#include "rules/random.h"

People people_clone(const People *people) {
    People copy = {people->count, memory_new((size_t)people->count + 1, sizeof(Person))};
    for (int person = 0; person < people->count; person++) {
        copy.persons[person] = people->persons[person];
    }
    return copy;
}

int people_find(const People *people, PlayerId id) {
    for (int index = 0; index < people->count; index++) {
        const Person *person = &people->persons[index];
        if (person->player.id == id) {
            return person->listing == MERGED ? person->merged_into : index;
        }
    }
    return NOBODY;
}

static int find_key(const People *people, PlayerId key, Listing listing) {
    for (int index = 0; index < people->count && key; index++) {
        const Person *person = &people->persons[index];
        if (person->key == key && person->listing == listing && id_is_person(person->player.id)) {
            return index;
        }
    }
    return NOBODY;
}

int people_find_name(const People *people, const char *name) {
    return find_key(people, name_key(name), LISTED);
}

int people_listed(const People *people) {
    int count = 0;
    for (int person = 0; person < people->count; person++) {
        count += people->persons[person].listing == LISTED;
    }
    return count;
}

/* It is not drawn by lot, so two windows that take in one name agree on who it is. */
PlayerId people_id_for(const People *people, const char *name) {
    PlayerId id = name_key(name);
    int known = find_key(people, id, LISTED);
    known = known == NOBODY ? find_key(people, id, UNLISTED) : known;
    if (known != NOBODY) {
        return people->persons[known].player.id;
    }
    while (id && people_find(people, id) != NOBODY) {
        id = random_mix(id) | FIRST_PERSON;
    }
    return id;
}

static void set_name(Person *person, const char *name) {
    utf8_copy(person->player.name, NAME_SIZE, name_trimmed(name).text);
    person->key = name_key(name);
}

int people_know(People *people, const Player *player) {
    int known = people_find(people, player->id);
    if (known != NOBODY || people->count == MAX_KNOWN) {
        return known;
    }
    people->persons = memory_resize(people->persons, (size_t)people->count + 1, sizeof(Person));
    Person *person = &people->persons[people->count];
    *person = (Person){*player, .listing = UNLISTED};
    set_name(person, id_is_guest(player->id) ? "" : player->name);
    return people->count++;
}

void people_list(People *people, int person) {
    Person *joining = person == NOBODY ? NULL : &people->persons[person];
    if (joining && joining->listing == UNLISTED && id_is_person(joining->player.id) && joining->key &&
        people_listed(people) < MAX_PEOPLE && find_key(people, joining->key, LISTED) == NOBODY) {
        joining->listing = LISTED;
    }
}

bool people_rename(People *people, int person, const char *name) {
    int holder = people_find_name(people, name);
    if (person == NOBODY || !name_key(name) || (holder != NOBODY && holder != person)) {
        return false;
    }
    set_name(&people->persons[person], name);
    return true;
}

void people_name_table(const People *people, Table *table) {
    for (int seat = 0; seat < table->seats; seat++) {
        PlayerId id = table_id(table, seat);
        int person = id_is_person(id) ? people_find(people, id) : NOBODY;
        if (person != NOBODY) {
            table->players[seat].id = people->persons[person].player.id;
            memcpy(table->players[seat].name, people->persons[person].player.name, NAME_SIZE);
        }
    }
}
