#include "evening/evening.h"

#include <math.h>

#include "base/memory.h"
#include "record/people.h"

typedef bool Likeness(const Member *member, const Table *table, int seat);

static bool is_guest(const Player *player) {
    return !*player->name && player->computer == LEVEL_PERSON;
}

static bool same_name(const Member *member, const Table *table, int seat) {
    const Player *player = &table->players[seat];
    if (*player->name || *member->player.name) {
        return strcmp(player->name, member->player.name) == 0;
    }
    return !is_guest(player) && table_character(table, seat) == member->player.character;
}

static bool same_guest_piece(const Member *member, const Table *table, int seat) {
    return is_guest(&member->player) && is_guest(&table->players[seat]) &&
           member->player.token == table->players[seat].token;
}

static bool same_guest_seat(const Member *member, const Table *table, int seat) {
    return is_guest(&member->player) && is_guest(&table->players[seat]) && member->seat == seat;
}

bool member_is_seated(const int members[], int seats, int member) {
    for (int seat = 0; seat < seats; seat++) {
        if (members[seat] == member) {
            return true;
        }
    }
    return false;
}

static void pair_up(const Evening *evening, const Table *table, Likeness *alike, int members[]) {
    for (int seat = 0; seat < table->seats; seat++) {
        for (int member = 0; member < evening->member_count && members[seat] == NO_MEMBER; member++) {
            if (!member_is_seated(members, table->seats, member) &&
                alike(&evening->members[member], table, seat)) {
                members[seat] = member;
            }
        }
    }
}

void evening_find(const Evening *evening, const Table *table, int members[MAX_SEATS]) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        members[seat] = NO_MEMBER;
    }
    pair_up(evening, table, same_name, members);
    pair_up(evening, table, same_guest_piece, members);
    pair_up(evening, table, same_guest_seat, members);
}

static int last_round_of(const Evening *evening, int member) {
    int round = evening->round_count - 1;
    while (round >= 0 && !evening->rounds[round].shares[member].place) {
        round--;
    }
    return round;
}

static int make_room(Evening *evening, const int members[], int seats) {
    if (evening->member_count < MAX_MEMBERS) {
        return evening->member_count++;
    }
    int gone = NO_MEMBER;
    for (int member = 0; member < MAX_MEMBERS; member++) {
        if (!member_is_seated(members, seats, member) &&
            (gone == NO_MEMBER || last_round_of(evening, member) < last_round_of(evening, gone))) {
            gone = member;
        }
    }
    evening->members[gone].carried = 0;
    for (int round = 0; round < evening->round_count; round++) {
        evening->rounds[round].shares[gone] = (Share){0};
    }
    return gone;
}

void evening_admit(Evening *evening, const Table *table, int members[MAX_SEATS]) {
    evening_find(evening, table, members);
    for (int seat = 0; seat < table->seats; seat++) {
        if (members[seat] == NO_MEMBER) {
            members[seat] = make_room(evening, members, table->seats);
        }
        Member *member = &evening->members[members[seat]];
        member->player = table->players[seat];
        member->player.character = table_character(table, seat);
        member->seat = seat;
    }
}

static Member *person_called(Evening *evening, const char *name) {
    for (Member *member = evening->members; member < evening->members + evening->member_count; member++) {
        if (member->player.computer == LEVEL_PERSON && person_name_is(member->player.name, name)) {
            return member;
        }
    }
    return NULL;
}

bool evening_rename(Evening *evening, const char *name, const char *new_name) {
    Member *member = person_called(evening, name);
    const Member *holder = person_called(evening, new_name);
    if (!member || (holder && holder != member)) {
        return false;
    }
    utf8_copy(member->player.name, NAME_SIZE, new_name);
    return true;
}

Phrase member_name(const Member *member) {
    Table table = {.seats = member->seat + 1};
    table.players[member->seat] = member->player;
    return table_name(&table, member->seat);
}

/* A draw leaves everyone level in first place. */
static int place_of(const Record *record, int camp) {
    int place = game_place(&record->rules, &record->position, camp);
    return place > 0 ? place : 1;
}

static int points_of(const Record *record, int camp) {
    int points = 0;
    for (int other = 0; other < game_camps(&record->rules); other++) {
        int lead = place_of(record, other) - place_of(record, camp);
        points += other == camp || lead < 0 ? 0 : lead > 0 ? POINTS_A_RIVAL : POINTS_A_RIVAL / 2;
    }
    return points;
}

static Share share_of(const Record *record, int seat, const SeatFacts facts[]) {
    int camp = game_camp_of(&record->rules, seat);
    Share share = {.place = place_of(record, camp), .points = points_of(record, camp)};
    if (facts) {
        share.luck = (int)lround(100 * facts[seat].luck);
        share.stuck = facts[seat].stuck;
        share.hits = facts[seat].hits;
        share.comeback = record_has_won(record, seat) ? (int)lround(100 * (1 - facts[seat].lowest_chance)) : 0;
    }
    return share;
}

static void remove_round(Evening *evening, int round) {
    evening->round_count--;
    memmove(&evening->rounds[round], &evening->rounds[round + 1],
            (size_t)(evening->round_count - round) * sizeof(Round));
}

static void fold_oldest(Evening *evening) {
    for (int member = 0; member < evening->member_count; member++) {
        evening->members[member].carried += share_points(&evening->rounds[0].shares[member]);
    }
    remove_round(evening, 0);
}

bool evening_forget(Evening *evening, uint64_t game) {
    const Round *round = evening_round_of(evening, game);
    if (round) {
        remove_round(evening, (int)(round - evening->rounds));
    }
    return round != NULL;
}

Round *evening_count(Evening *evening, const Record *record, const SeatFacts facts[]) {
    int members[MAX_SEATS];
    evening_forget(evening, record->seed);
    evening_admit(evening, &record->table, members);
    if (evening->round_count == MAX_ROUNDS) {
        fold_oldest(evening);
    }
    Round *round = &evening->rounds[evening->round_count++];
    *round = (Round){.game = record->seed};
    for (int seat = 0; seat < record->table.seats; seat++) {
        round->shares[members[seat]] = share_of(record, seat, facts);
    }
    return round;
}

const Round *evening_round_of(const Evening *evening, uint64_t game) {
    for (int round = 0; round < evening->round_count; round++) {
        if (evening->rounds[round].game == game) {
            return &evening->rounds[round];
        }
    }
    return NULL;
}

int share_points(const Share *share) {
    return share->points + share->catches;
}

int evening_points(const Evening *evening, int member) {
    int points = evening->members[member].carried;
    for (int round = 0; round < evening->round_count; round++) {
        points += share_points(&evening->rounds[round].shares[member]);
    }
    return points;
}

static int by_points(const void *a, const void *b) {
    const Ranking *first = a;
    const Ranking *second = b;
    return first->points != second->points ? second->points - first->points : first->member - second->member;
}

void evening_standings(const Evening *evening, Ranking standings[MAX_MEMBERS]) {
    for (int member = 0; member < evening->member_count; member++) {
        standings[member] = (Ranking){member, evening_points(evening, member), 0};
    }
    qsort(standings, (size_t)evening->member_count, sizeof *standings, by_points);
    for (int i = 0; i < evening->member_count; i++) {
        bool level = i > 0 && standings[i].points == standings[i - 1].points;
        standings[i].rank = level ? standings[i - 1].rank : i + 1;
    }
}
