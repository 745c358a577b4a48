#include "record/people.h"

#include <ctype.h>

#include "base/memory.h"

Phrase person_name_trimmed(const char *name) {
    name += strspn(name, " ");
    int length = (int)strlen(name);
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    return phrase("%.*s", length, name);
}

static int folded(char letter) {
    return (unsigned char)letter < 0x80 ? tolower(letter) : letter;
}

bool person_name_is_blank(const char *name) {
    return name[strspn(name, " ")] == '\0';
}

bool person_name_is(const char *name, const char *other) {
    name += strspn(name, " ");
    other += strspn(other, " ");
    bool named = *name;
    for (; *name && folded(*name) == folded(*other); name++) {
        other++;
    }
    return named && person_name_is_blank(name) && person_name_is_blank(other);
}

int people_find(const People *people, const char *name) {
    for (int person = 0; person < people->count; person++) {
        if (person_name_is(people->persons[person].name, name)) {
            return person;
        }
    }
    return NOBODY;
}

int people_find_player(const People *people, const Player *player) {
    if (player->computer != LEVEL_PERSON) {
        return NOBODY;
    }
    int found = people_find(people, player->name);
    for (int person = 0; person < people->count && found == NOBODY; person++) {
        found = person_name_is(people->persons[person].former_name, player->name) ? person : NOBODY;
    }
    return found;
}

static bool welcome(People *people, const Player *player, bool has_piece) {
    if (player->computer != LEVEL_PERSON || person_name_is_blank(player->name)) {
        return false;
    }
    int known = people_find(people, player->name);
    if (known != NOBODY) {
        Token before = people->persons[known].token;
        people->persons[known].token = has_piece ? player->token : before;
        return people->persons[known].token != before;
    }
    if (people->count == MAX_PEOPLE) {
        return false;
    }
    Person *person = &people->persons[people->count];
    *person = (Person){.token = has_piece ? player->token : (Token)(people->count % TOKEN_COUNT)};
    utf8_copy(person->name, sizeof person->name, person_name_trimmed(player->name).text);
    people->count++;
    return true;
}

bool people_welcome(People *people, const Table *table, bool has_pieces) {
    bool changed = false;
    for (int seat = 0; seat < table->seats; seat++) {
        changed |= welcome(people, &table->players[seat], has_pieces);
    }
    return changed;
}

bool people_rename(People *people, const char *name, const char *new_name) {
    int index = people_find(people, name);
    int holder = people_find(people, new_name);
    if (index == NOBODY || person_name_is_blank(new_name) || (holder != NOBODY && holder != index)) {
        return false;
    }
    Person *person = &people->persons[index];
    if (holder == NOBODY) {
        utf8_copy(person->former_name, sizeof person->former_name, person->name);
    }
    utf8_copy(person->name, sizeof person->name, person_name_trimmed(new_name).text);
    return true;
}

static void add_place(Outcome *outcome, int person, int place) {
    outcome->people[outcome->count] = (uint8_t)person;
    outcome->places[outcome->count++] = (uint8_t)place;
}

static bool has_played(const Outcome *outcome, int person) {
    return memchr(outcome->people, person, (size_t)outcome->count);
}

bool people_remove(People *people, const char *name) {
    int person = people_find(people, name);
    if (person == NOBODY) {
        return false;
    }
    people->count--;
    memmove(&people->persons[person], &people->persons[person + 1],
            (size_t)(people->count - person) * sizeof(Person));
    int kept = 0;
    for (int i = 0; i < people->outcome_count; i++) {
        Outcome old = people->outcomes[i];
        Outcome *left = &people->outcomes[kept];
        left->seed = old.seed;
        left->count = 0;
        for (int j = 0; j < old.count; j++) {
            if (old.people[j] != person) {
                add_place(left, old.people[j] - (old.people[j] > person), old.places[j]);
            }
        }
        kept += left->count > 0;
    }
    people->outcome_count = kept;
    return true;
}

static int find_outcome(const People *people, uint64_t seed) {
    int index = 0;
    while (index < people->outcome_count && people->outcomes[index].seed != seed) {
        index++;
    }
    return index;
}

static bool forget_game(People *people, uint64_t seed) {
    int index = find_outcome(people, seed);
    if (index == people->outcome_count) {
        return false;
    }
    memmove(people->outcomes + index, people->outcomes + index + 1,
            (size_t)(--people->outcome_count - index) * sizeof(Outcome));
    return true;
}

bool people_count_game(People *people, const Record *record) {
    if (!game_is_over(&record->position)) {
        return forget_game(people, record->seed);
    }
    const Rules *rules = &record->rules;
    Outcome outcome = {.seed = record->seed};
    for (int seat = 0; seat < rules->seats; seat++) {
        int person = people_find_player(people, &record->table.players[seat]);
        if (person != NOBODY && !has_played(&outcome, person)) {
            add_place(&outcome, person, game_place(rules, &record->position, game_camp_of(rules, seat)));
        }
    }
    if (outcome.count == 0) {
        return false;
    }
    int index = find_outcome(people, outcome.seed);
    if (index == MAX_OUTCOMES) {
        memmove(people->outcomes, people->outcomes + 1, (size_t)--index * sizeof outcome);
    } else if (index == people->outcome_count) {
        people->outcome_count++;
    }
    people->outcomes[index] = outcome;
    return true;
}

void people_add_up(const People *people, Scores *scores) {
    memset(scores, 0, sizeof *scores);
    for (const Outcome *outcome = people->outcomes; outcome < people->outcomes + people->outcome_count;
         outcome++) {
        for (int i = 0; i < outcome->count; i++) {
            int person = outcome->people[i];
            scores->games[person]++;
            scores->wins[person] += outcome->places[i] == 1;
            for (int j = 0; j < outcome->count; j++) {
                scores->ahead[person][outcome->people[j]] += outcome->places[i] < outcome->places[j];
            }
        }
    }
}
