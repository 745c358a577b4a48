#include "app/roster.h"

#include "storage/people_file.h"

typedef enum { CARRY_OVER, WELCOME, RENAME, REMOVE, COUNT_GAME } RosterEditKind;

typedef struct {
    RosterEditKind kind;
    Table table;
    bool has_pieces;
    Phrase name;
    Phrase new_name;
    Record *record;
    Settings settings; /* whose names begin a list that has never been saved */
} RosterEdit;

static bool apply(void *people, const void *details) {
    const RosterEdit *edit = details;
    bool carried = people_carry_over(people, &edit->settings);
    switch (edit->kind) {
    case WELCOME: return people_welcome(people, &edit->table, edit->has_pieces) || carried;
    case RENAME: return people_rename(people, edit->name.text, edit->new_name.text);
    case REMOVE: return people_remove(people, edit->name.text);
    case COUNT_GAME: return people_count_game(people, edit->record) || carried;
    case CARRY_OVER: break;
    }
    return carried;
}

static void free_edit(void *edit) {
    record_free(((RosterEdit *)edit)->record);
    free(edit);
}

static bool change(App *app, RosterEdit edit) {
    edit.settings = app->settings;
    return user_files_change(app->files, &PEOPLE_FILE, apply, memory_copy(&edit, sizeof edit), free_edit);
}

void roster_load(App *app, Roster *roster) {
    user_files_load(app->files, &PEOPLE_FILE, &roster->people);
    if (people_carry_over(&roster->people, &app->settings)) {
        change(app, (RosterEdit){CARRY_OVER});
    }
    people_add_up(&roster->people, &roster->scores);
}

bool roster_welcome(App *app, const Table *table, bool has_pieces) {
    return change(app, (RosterEdit){WELCOME, *table, has_pieces});
}

bool roster_rename(App *app, const char *name, const char *new_name) {
    return change(app, (RosterEdit){RENAME, .name = phrase("%s", name), .new_name = phrase("%s", new_name)});
}

bool roster_remove(App *app, const char *name) {
    return change(app, (RosterEdit){REMOVE, .name = phrase("%s", name)});
}

void roster_count_game(App *app, const Record *record) {
    change(app, (RosterEdit){COUNT_GAME, .record = record_clone(record)});
}

Phrase roster_record_words(const Roster *roster, int person) {
    int games = roster->scores.games[person];
    if (games == 0) {
        return phrase("%s", _("No games yet"));
    }
    /* TRANSLATORS: how many games someone has played, and how many of them they have won. */
    return phrase(ngettext("Won %2$d of %1$d game", "Won %2$d of %1$d games", (unsigned long)games), games,
                  roster->scores.wins[person]);
}

Phrase roster_score_words(const Roster *roster, int person, int rival) {
    int ahead = roster->scores.ahead[person][rival];
    int behind = roster->scores.ahead[rival][person];
    if (ahead + behind == 0) {
        return (Phrase){""};
    }
    /* TRANSLATORS: how often someone finished ahead of a rival, how often behind, and the rival's name. */
    return phrase(_("%1$d–%2$d against %3$s"), ahead, behind,
                  phrase_isolate(roster->people.persons[rival].name).text);
}
