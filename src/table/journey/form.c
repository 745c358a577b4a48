#include "journey/form.h"

#include <string.h>

#include "journey/progress.h"

/* LEVEL_PERSON unless all the others were computers. A partner, who shares the place, is no rival. */
static Level strongest_rival(const Outcome *outcome, const Share *own) {
    int strongest = LEVEL_PERSON;
    for (const Share *share = outcome->shares; share < outcome->shares + outcome->count; share++) {
        if (share != own && share->level == LEVEL_PERSON) {
            return LEVEL_PERSON;
        }
        bool rival = share != own && (share->place != own->place || own->place == 0);
        strongest = rival && share->level > strongest ? share->level : strongest;
    }
    return (Level)strongest;
}

static void add_judged(Form *form, const Share *own) {
    if (form->count == FORM_GAMES) {
        memmove(form->latest, form->latest + 1, (size_t)--form->count * sizeof *form->latest);
    }
    form->latest[form->count++] = (JudgedGame){own->accuracy < 100 ? own->accuracy : 100, own->place == 1};
}

Form form_of(const Ledger *ledger, PlayerId player) {
    int person = people_find(&ledger->people, player);
    Form form = {0};
    for (int i = 0; i < ledger->outcome_count; i++) {
        const Outcome *outcome = &ledger->outcomes[i];
        const Share *own = outcome->kind == OUTCOME_GAME ? outcome_share(outcome, person) : NULL;
        Level level = own ? strongest_rival(outcome, own) : LEVEL_PERSON;
        if (level != LEVEL_PERSON) {
            form.against[level].games++;
            form.against[level].wins += own->place == 1;
        }
        if (own && own->choices >= CHOICES_TO_JUDGE) {
            add_judged(&form, own);
        }
    }
    return form;
}

Level form_next_level(const Form *form) {
    Level next = LEVEL_BEGINNER;
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_MASTER; level++) {
        Tally tally = form->against[level];
        next = tally.wins >= 2 && 5 * tally.wins >= 2 * tally.games ? level + (level < LEVEL_MASTER) : next;
    }
    return next;
}

int form_accuracy(const Form *form, int games, int skipped) {
    int sum = 0;
    int count = 0;
    for (int i = form->count - 1 - skipped; i >= 0 && count < games; i--, count++) {
        sum += form->latest[i].accuracy;
    }
    return count ? (sum + count / 2) / count : 0;
}
