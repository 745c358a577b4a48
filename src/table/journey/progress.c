#include "journey/progress.h"

Player progress_traveller(const Ledger *ledger) {
    int person = id_is_person(ledger->traveller) ? people_find(&ledger->people, ledger->traveller) : NOBODY;
    bool gone = person == NOBODY || ledger->people.persons[person].listing == REMOVED;
    return gone ? (Player){.id = GUEST_TRAVELLER} : ledger->people.persons[person].player;
}

bool share_is_well_played(const Share *share) {
    return share->choices >= CHOICES_TO_JUDGE && share->accuracy >= GOOD_ACCURACY;
}

Progress progress_of(const Ledger *ledger, PlayerId traveller) {
    int person = people_find(&ledger->people, traveller);
    Progress progress = {0};
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        const Trek *trek = ledger_trek(ledger, person, leg_at(leg)->key);
        if (trek) {
            bool open = trek->game && !ledger_outcome(ledger, OUTCOME_GAME, trek->game);
            progress.legs[leg] = (LegProgress){trek->games, trek->won, .opened = true};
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
            progress.legs[leg].played_well |= share_is_well_played(share) && !leg_at(leg)->all_luck;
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
    const LegProgress *own = &progress->legs[leg];
    return own->won || own->played_well || own->games >= GAMES_TO_PASS;
}

bool progress_is_open(const Progress *progress, int leg) {
    return leg == 0 || progress->legs[leg].opened || progress->legs[leg].games > 0 ||
           progress_has_passed(progress, leg - 1);
}

int progress_next(const Progress *progress) {
    int leg = 0;
    while (leg < LEG_COUNT - 1 && progress_has_passed(progress, leg)) {
        leg++;
    }
    return leg;
}

int progress_stars(const Progress *progress) {
    int stars = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        stars += progress->legs[leg].won + progress->legs[leg].played_well;
    }
    return stars;
}

int progress_most_stars(void) {
    int stars = 0;
    for (int leg = 0; leg < LEG_COUNT; leg++) {
        stars += 2 - leg_at(leg)->all_luck;
    }
    return stars;
}
