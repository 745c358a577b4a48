#include "record/character.h"

#include "record/record.h"
#include "words/language.h"

static const struct {
    const char *name;
    Style style;
    const char *manner;
} CHARACTERS[CHARACTER_COUNT] = {
    [CHARACTER_FENNEC] = {N_("Fennec"), STYLE_BOLD, N_("Pounces first, and thinks afterwards.")},
    [CHARACTER_JERBOA] = {N_("Jerboa"), STYLE_HASTY, N_("Leaps ahead without a look.")},
    [CHARACTER_HEDGEHOG] = {N_("Hedgehog"), STYLE_WARY, N_("Curls up at the first sign of danger.")},
    [CHARACTER_TORTOISE] = {N_("Tortoise"), STYLE_WARY, N_("Is never in a hurry, and wastes nothing.")},
    [CHARACTER_GAZELLE] = {N_("Gazelle"), STYLE_HASTY, N_("Would sooner run than fight.")},
    [CHARACTER_CAMEL] = {N_("Camel"), STYLE_PLAIN, N_("Keeps a steady pace, whatever happens.")},
    [CHARACTER_OWL] = {N_("Owl"), STYLE_PLAIN, N_("Weighs every move, and favours none.")},
    [CHARACTER_JACKAL] = {N_("Jackal"), STYLE_BOLD, N_("Hunts whoever comes within reach.")}};

const char *character_name(Character character) {
    return _(CHARACTERS[character].name);
}

const char *character_manner(Character character) {
    return _(CHARACTERS[character].manner);
}

static bool is_seated(const Character cast[MAX_SEATS], Character character) {
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (cast[seat] == character) {
            return true;
        }
    }
    return false;
}

/* The one who usually plays at this level, or else the next who is free. */
static Character free_character(const Character cast[MAX_SEATS], Level level) {
    static const Character USUAL[LEVEL_COUNT] = {CHARACTER_NONE, CHARACTER_JERBOA, CHARACTER_FENNEC,
                                                 CHARACTER_CAMEL, CHARACTER_OWL};
    Character character = USUAL[level];
    for (int tried = 1; tried < CHARACTER_COUNT && is_seated(cast, character); tried++) {
        character = (Character)(character % (CHARACTER_COUNT - 1) + 1);
    }
    return character;
}

Character table_character(const Table *table, int seat) {
    Character cast[MAX_SEATS] = {CHARACTER_NONE};
    for (int each = 0; each < table->seats; each++) {
        cast[each] = table->players[each].computer ? table->players[each].character : CHARACTER_NONE;
    }
    for (int each = 0; each <= seat; each++) {
        if (table->players[each].computer && cast[each] == CHARACTER_NONE) {
            cast[each] = free_character(cast, table->players[each].computer);
        }
    }
    return cast[seat];
}

void table_seat_characters(Table *table) {
    for (int seat = 0; seat < table->seats; seat++) {
        table->players[seat].character = table_character(table, seat);
    }
}

Style player_style(const Player *player) {
    return CHARACTERS[player->character].style;
}
