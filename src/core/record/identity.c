#include "record/identity.h"

#include <utf8proc.h>

#include "base/memory.h"
#include "record/seats.h"
#include "rules/random.h"

static bool is_space(int letter) {
    return letter == '\t' || utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS;
}

/* Files hold these keys as ids, so the sum must never change. */
PlayerId name_key(const char *name) {
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name);
    uint64_t key = 0;
    bool parted = false;
    for (const char *at = folded ? folded : name; *at;) {
        int letter = utf8_next(&at);
        if (!is_space(letter)) {
            key = random_mix(key + ((uint64_t)parted << 32) + (uint32_t)letter) | FIRST_PERSON;
        }
        parted = is_space(letter) && key != 0;
    }
    free(folded);
    return key;
}

Phrase name_trimmed(const char *name) {
    const char *start = name;
    const char *end = NULL;
    for (const char *at = name; *at;) {
        bool space = is_space(utf8_next(&at));
        start = space && !end ? at : start;
        end = space ? end : at;
    }
    return phrase("%.*s", end ? (int)(end - start) : 0, start);
}

/* That release wrote them in the language of the day. */
bool name_is_default(const char *name, int seat) {
    static const char *const WORDS[] = {"Player",   "Joueur", "Giocatore", "اللاعب",
                                        "Computer", "Ordi",   "الحاسوب"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strncmp(name, WORDS[i], strlen(WORDS[i])) == 0 &&
            strcmp(name, phrase("%s %d", WORDS[i], seat + 1).text) == 0) {
            return true;
        }
    }
    return !*name || name_key(name) == 0;
}

/* A large table may have one animal twice. */
static PlayerId animal_id(const Table *table, int seat) {
    Character character = table_character(table, seat);
    int twins = 0;
    for (int other = 0; other < seat; other++) {
        twins += table_character(table, other) == character;
    }
    return MAX_GUESTS + (PlayerId)character * MAX_SEATS + (PlayerId)twins;
}

PlayerId table_default_id(const Table *table, int seat) {
    const Player *player = &table->players[seat];
    if (player->computer) {
        return animal_id(table, seat);
    }
    return name_is_default(player->name, seat) ? (PlayerId)seat + 1 : name_key(player->name);
}

PlayerId table_id(const Table *table, int seat) {
    const Player *player = &table->players[seat];
    return player->id && !player->computer ? player->id : table_default_id(table, seat);
}

int table_seat_of(const Table *table, PlayerId id) {
    for (int seat = 0; seat < table->seats; seat++) {
        if (table_id(table, seat) == id) {
            return seat;
        }
    }
    return NO_SEAT;
}
