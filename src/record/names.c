/* What each seat and the board are called. Only a name that somebody typed is kept; any other follows the
 * language. */
#include "record/people.h"
#include "rules/memory.h"
#include "words/language.h"
#include "words/track_words.h"

/* The first release wrote such names into its saves, in the language of the day. */
static bool is_released_default(const char *name, int seat) {
    static const char *const WORDS[] = {"Player",   "Joueur", "Giocatore", "اللاعب",
                                        "Computer", "Ordi",   "الحاسوب"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strncmp(name, WORDS[i], strlen(WORDS[i])) == 0 &&
            strcmp(name, phrase("%s %d", WORDS[i], seat + 1).text) == 0) {
            return true;
        }
    }
    return false;
}

Phrase table_default_name(const Table *table, int seat) {
    return table->players[seat].computer ? phrase("%s", character_name(table_character(table, seat)))
                                         : phrase(_("Player %d"), seat + 1);
}

static Phrase bare_name(const Table *table, int seat) {
    Phrase name = person_name_trimmed(table->players[seat].name);
    return *name.text && !is_released_default(name.text, seat) ? name : table_default_name(table, seat);
}

Phrase table_name(const Table *table, int seat) {
    Phrase name = bare_name(table, seat);
    int namesakes = 0;
    int earlier = 0;
    for (int other = 0; other < table->seats; other++) {
        bool same = other != seat && person_name_is(name.text, bare_name(table, other).text);
        namesakes += same;
        earlier += same && other < seat;
    }
    return namesakes ? phrase("%s (%d)", name.text, earlier + 1) : name;
}

Phrase record_name(const Record *record, int seat) {
    return table_name(&record->table, seat);
}

Phrase record_board_name(const Record *record) {
    int columns = record->rules.rows.columns;
    switch (record->rules.kind) {
    case GAME_ROWS: break;
    case GAME_SPIRAL: return phrase_isolate(words_track_name(record->track));
    }
    return phrase(ngettext("Rows, %d column", "Rows, %d columns", (unsigned long)columns), columns);
}
