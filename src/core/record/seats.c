#include "record/seats.h"

int seats_of_side(const Table *table, Side side) {
    int count = 0;
    for (int seat = 0; seat < table->seats; seat++) {
        count += table->sides[seat] == side;
    }
    return count;
}

int seats_find(const Table *table, const char *name) {
    for (int seat = 0; seat < table->seats; seat++) {
        if (table->players[seat].computer == LEVEL_PERSON && person_name_is(table->players[seat].name, name)) {
            return seat;
        }
    }
    return NO_SEAT;
}

static int seat_with_token(const Table *table, Token token) {
    for (int seat = 0; seat < table->seats; seat++) {
        if (table->players[seat].token == token) {
            return seat;
        }
    }
    return NO_SEAT;
}

static bool is_guest(const Player *player) {
    return player->computer == LEVEL_PERSON && person_name_is_blank(player->name);
}

void seats_add(Table *table) {
    Token token = TOKEN_PEBBLE;
    while (token < TOKEN_SHERD && seat_with_token(table, token) != NO_SEAT) {
        token++;
    }
    table->sides[table->seats] =
        2 * seats_of_side(table, SIDE_PEBBLES) > table->seats ? SIDE_TWIGS : SIDE_PEBBLES;
    table->players[table->seats++] = (Player){.token = token};
}

void seats_remove(Table *table, int seat) {
    if (table->seats == MIN_SEATS) {
        table->players[seat] = (Player){.token = table->players[seat].token};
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
    while (seat < table->seats && !is_guest(&table->players[seat])) {
        seat++;
    }
    return seat < most_seats ? seat : NO_SEAT;
}

void seats_take(Table *table, int seat, const Person *person) {
    if (seat == table->seats) {
        seats_add(table);
    }
    int owner = seat_with_token(table, person->token);
    if (owner == NO_SEAT || person_name_is_blank(table->players[owner].name)) {
        seats_give_token(table, seat, person->token);
    }
    if (!person_name_is(table->players[seat].name, person->name)) {
        utf8_copy(table->players[seat].name, NAME_SIZE, person->name);
    }
}

void seats_follow(Table *table, const Table *other) {
    Table before = *table;
    table->seats = 0;
    for (int seat = 0; seat < other->seats; seat++) {
        seats_add(table);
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
