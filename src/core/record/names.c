/* What each seat and the board are called. Only a name that somebody typed is kept; any other follows the
 * language. */
#include "base/memory.h"

#include "record/identity.h"
#include "words/language.h"
#include "words/rows_words.h"
#include "words/track_words.h"
#include <strings.h>

Phrase table_default_name(const Table *table, int seat) {
    return table->players[seat].computer ? phrase("%s", character_name(table_character(table, seat)))
                                         : phrase(_("Player %d"), seat + 1);
}

static Phrase bare_name(const Table *table, int seat) {
    const char *name = table->players[seat].name;
    return name_is_default(name, seat) ? table_default_name(table, seat) : name_trimmed(name);
}

static void list_bare_names(const Table *table, Phrase names[MAX_SEATS]) {
    for (int seat = 0; seat < table->seats; seat++) {
        names[seat] = bare_name(table, seat);
    }
}

static Phrase told_apart(const Table *table, const Phrase names[], int seat) {
    const char *name = names[seat].text;
    int namesakes = 0;
    int earlier = 0;
    for (int other = 0; other < table->seats; other++) {
        bool same = other != seat && strcasecmp(name, names[other].text) == 0;
        namesakes += same;
        earlier += same && other < seat;
    }
    return namesakes ? phrase("%s (%d)", name, earlier + 1) : phrase("%s", name);
}

Phrase table_name(const Table *table, int seat) {
    Phrase names[MAX_SEATS];
    list_bare_names(table, names);
    return told_apart(table, names, seat);
}

Cast record_cast(const Record *record) {
    Cast cast = {&record->rules, record->track, {""}};
    Phrase names[MAX_SEATS];
    list_bare_names(&record->table, names);
    for (int seat = 0; seat < record->table.seats; seat++) {
        utf8_copy(cast.names[seat], NAME_SIZE, told_apart(&record->table, names, seat).text);
    }
    return cast;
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
    if (record->rules.rows.preset != ROWS_MZAB) {
        /* TRANSLATORS: a game such as Tâb, and the width of its board. */
        return phrase(ngettext("%1$s, %2$d column", "%1$s, %2$d columns", (unsigned long)columns),
                      words_rows_name(record->rules.rows.preset), columns);
    }
    return phrase(ngettext("Rows, %d column", "Rows, %d columns", (unsigned long)columns), columns);
}
