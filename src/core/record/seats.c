#include "record/seats.h"

int seats_of_side(const Table *table, Side side) {
    int count = 0;
    for (int seat = 0; seat < table->seats; seat++) {
        count += table->sides[seat] == side;
    }
    return count;
}

static int seat_with_token(const Table *table, Token token) {
    for (int seat = 0; seat < table->seats; seat++) {
        if (table->players[seat].token == token) {
            return seat;
        }
    }
    return NO_SEAT;
}

void seats_vacate(Table *table, int seat, Guests departed) {
    for (int other = 0; other < table->seats; other++) {
        PlayerId id = table_id(table, other);
        departed |= other != seat && id_is_guest(id) ? 1U << id : 0;
    }
    PlayerId id = (PlayerId)seat + 1;
    for (int tried = 0; tried < MAX_GUESTS && (departed & 1U << id); tried++) {
        id = id % MAX_GUESTS + 1;
    }
    table->players[seat] = (Player){.token = table->players[seat].token, .id = id};
}

void seats_add(Table *table, Guests departed) {
    Token token = TOKEN_PEBBLE;
    while (token < TOKEN_SHERD && seat_with_token(table, token) != NO_SEAT) {
        token++;
    }
    table->sides[table->seats] =
        2 * seats_of_side(table, SIDE_PEBBLES) > table->seats ? SIDE_TWIGS : SIDE_PEBBLES;
    table->players[table->seats++] = (Player){.token = token};
    seats_vacate(table, table->seats - 1, departed);
}

void seats_remove(Table *table, int seat, Guests departed) {
    if (table->seats == MIN_SEATS) {
        seats_vacate(table, seat, departed);
        return;
    }
    for (table->seats--; seat < table->seats; seat++) {
        table->players[seat] = table->players[seat + 1];
        table->sides[seat] = table->sides[seat + 1];
    }
}

void seats_give_token(Table *table, int seat, Token token) {
    int owner = seat_with_token(table, token);
    table->players[owner == NO_SEAT ? seat : owner].token = table->players[seat].token;
    table->players[seat].token = token;
}

void seats_change_token(Table *table, int seat) {
    Token token = (Token)((table->players[seat].token + 1) % TOKEN_COUNT);
    while (table->seats < TOKEN_COUNT && seat_with_token(table, token) != NO_SEAT) {
        token = (Token)((token + 1) % TOKEN_COUNT);
    }
    seats_give_token(table, seat, token);
}

int seats_vacancy(const Table *table, int most_seats) {
    int seat = 0;
    while (seat < table->seats && !id_is_guest(table_id(table, seat))) {
        seat++;
    }
    return seat < most_seats ? seat : NO_SEAT;
}

void seats_take(Table *table, int seat, const Player *person) {
    if (seat == table->seats) {
        seats_add(table, 0);
    }
    int owner = seat_with_token(table, person->token);
    if (owner == NO_SEAT || !id_is_person(table_id(table, owner))) {
        seats_give_token(table, seat, person->token);
    }
    utf8_copy(table->players[seat].name, NAME_SIZE, person->name);
    table->players[seat].id = person->id;
}

void seats_follow(Table *table, const Table *other) {
    Table before = *table;
    table->seats = 0;
    for (int seat = 0; seat < other->seats; seat++) {
        seats_add(table, 0);
        Token free_token = table->players[seat].token;
        bool taken = seat_with_token(table, other->players[seat].token) != NO_SEAT;
        table->players[seat] = other->players[seat];
        table->players[seat].token = taken ? free_token : other->players[seat].token;
        table->sides[seat] = before.seats == other->seats ? before.sides[seat] : (Side)(seat % SIDES);
    }
}

bool seats_have_sides(GameKind kind) {
    switch (kind) {
    case GAME_ROWS: return true;
    case GAME_SPIRAL: break;
    }
    return false;
}
