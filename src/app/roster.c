#include "app/roster.h"

#include "storage/people_file.h"

void roster_save(App *app, Roster *roster) {
    user_files_save(app->files, &PEOPLE_FILE, &roster->people);
    people_add_up(&roster->people, &roster->scores);
}

void roster_load(App *app, Roster *roster) {
    user_files_load(app->files, &PEOPLE_FILE, &roster->people);
    if (people_carry_over(&roster->people, &app->settings)) {
        roster_save(app, roster);
    }
    people_add_up(&roster->people, &roster->scores);
}

void roster_welcome(App *app, const Table *table, bool has_pieces) {
    Roster *roster = memory_new(1, sizeof *roster);
    roster_load(app, roster);
    if (people_welcome(&roster->people, table, has_pieces)) {
        roster_save(app, roster);
    }
    free(roster);
}

void roster_count_game(App *app, const Record *record) {
    Roster *roster = memory_new(1, sizeof *roster);
    roster_load(app, roster);
    if (people_count_game(&roster->people, record)) {
        roster_save(app, roster);
    }
    free(roster);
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
