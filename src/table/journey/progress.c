#include "journey/progress.h"

Player progress_traveller(const Ledger *ledger) {
    int person = id_is_person(ledger->traveller) ? people_find(&ledger->people, ledger->traveller) : NOBODY;
    bool gone = person == NOBODY || ledger->people.persons[person].listing == REMOVED;
    return gone ? (Player){.id = GUEST_TRAVELLER} : ledger->people.persons[person].player;
}

Progress progress_of(const Ledger *ledger, PlayerId traveller) {
    int person = people_find(&ledger->people, traveller);
    Progress progress = {0};
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const Trek *trek = ledger_trek(ledger, person, leg_at(leg)->key);
        if (trek) {
            bool open = trek->game && !ledger_outcome(ledger, OUTCOME_GAME, trek->game);
            progress.legs[leg] = (LegProgress){trek->games, trek->won};
            utf8_copy(progress.legs[leg].unfinished, TREK_FILE_SIZE, open ? trek->file : "");
        }
    }
    for (int i = 0; i < ledger->outcome_count; i++) {
        const Outcome *outcome = &ledger->outcomes[i];
        const Share *share = outcome->occasion.kind == OCCASION_JOURNEY ? outcome_share(outcome, person) : NULL;
        int leg = share ? leg_find(outcome->occasion.stage) : NO_LEG;
        if (leg != NO_LEG) {
            progress.legs[leg].games++;
            progress.legs[leg].won |= share->place == 1;
        }
    }
    return progress;
}

bool progress_has_begun(const Progress *progress) {
    bool begun = false;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        begun |= progress->legs[leg].games > 0 || progress->legs[leg].won;
    }
    return begun;
}

bool progress_has_passed(const Progress *progress, int leg) {
    return progress->legs[leg].won || progress->legs[leg].games >= GAMES_TO_PASS;
}

int progress_reached(const Progress *progress) {
    int reached = 0;
    for (int leg = 0; leg < LEG_COUNT - 1; leg++) {
        reached = progress_has_passed(progress, leg) ? leg + 1 : reached;
    }
    return reached;
}

int progress_wins(const Progress *progress) {
    int wins = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        wins += progress->legs[leg].won;
    }
    return wins;
}
