#include "ledger/score.h"

#include "base/memory.h"
#include "match/growing.h"
#include "words/language.h"

static Standing *find_person(Score *score, const Ledger *ledger, int person) {
    for (int i = 0; i < score->count; i++) {
        if (score->standings[i].person == person) {
            return &score->standings[i];
        }
    }
    if (score->count == MAX_STANDINGS) {
        return NULL;
    }
    const Person *known = &ledger->people.persons[person];
    score->standings[score->count] = (Standing){known->player, person, known->seat};
    return &score->standings[score->count++];
}

static void seat_table(Score *score, const Ledger *ledger, const Table *seated) {
    Table table = *seated;
    people_name_table(&ledger->people, &table);
    for (int seat = 0; seat < table.seats; seat++) {
        Standing standing = {table.players[seat], .seat = seat, .seated = true};
        standing.player.id = table_id(&table, seat);
        standing.player.character = table_character(&table, seat);
        standing.person = people_find(&ledger->people, standing.player.id);
        if (!score_find(score, standing.player.id)) {
            score->standings[score->count++] = standing;
        }
    }
}

static void add_game(Score *score, const Ledger *ledger, const Outcome *outcome) {
    for (const Share *share = outcome->shares; share < outcome->shares + outcome->count; share++) {
        Standing *standing = find_person(score, ledger, share->person);
        if (standing) {
            standing->points += share_points(share);
            standing->catches += share->catches;
            standing->luck += share->luck;
            standing->stuck += share->stuck;
            standing->hits += share->hits;
            standing->comeback = share->comeback > standing->comeback ? share->comeback : standing->comeback;
        }
        if (standing && score->games < RECENT_GAMES) {
            standing->recent[score->games] = share;
        }
    }
    score->latest = score->games++ ? score->latest : outcome;
}

/* Level players stay in the order of their seats. */
static void rank(Score *score) {
    Standing *standings = score->standings;
    for (int i = 1; i < score->count; i++) {
        Standing moved = standings[i];
        int at = i;
        for (; at > 0 && standings[at - 1].points < moved.points; at--) {
            standings[at] = standings[at - 1];
        }
        standings[at] = moved;
    }
    for (int i = 0; i < score->count; i++) {
        bool level = i > 0 && standings[i].points == standings[i - 1].points;
        standings[i].rank = level ? standings[i - 1].rank : i + 1;
    }
}

Score score_of_evening(const Ledger *ledger, const Table *table) {
    Score score = {0};
    if (table) {
        seat_table(&score, ledger, table);
    }
    for (int i = ledger->outcome_count - 1; i >= 0; i--) {
        if (ledger->outcomes[i].evening == ledger->evening) {
            add_game(&score, ledger, &ledger->outcomes[i]);
        }
    }
    for (int person = 0; person < ledger->people.count; person++) {
        int carried = ledger->people.persons[person].carried;
        Standing *standing = carried ? find_person(&score, ledger, person) : NULL;
        if (standing) {
            standing->points += carried;
        }
    }
    rank(&score);
    return score;
}

static void add_head_starts(Score *score, const Ledger *ledger) {
    const Match *match = ledger->match;
    for (const HeadStart *start = match->head_starts; start < match->head_starts + match->head_start_count;
         start++) {
        int person = people_find(&ledger->people, start->id);
        PlayerId id = person == NOBODY ? start->id : ledger->people.persons[person].player.id;
        for (Standing *standing = score->standings; standing < score->standings + score->count; standing++) {
            standing->points += standing->player.id == id ? start->points : 0;
        }
    }
}

static Score score_of_rounds(const Ledger *ledger, int rounds) {
    Score score = {0};
    seat_table(&score, ledger, &ledger->match->table);
    for (int i = ledger->outcome_count - 1; i >= 0; i--) {
        const Outcome *outcome = &ledger->outcomes[i];
        if (outcome->kind != OUTCOME_MATCH && outcome->occasion.kind == OCCASION_MATCH &&
            outcome->occasion.match == ledger->match->id && outcome->occasion.round < rounds) {
            add_game(&score, ledger, outcome);
        }
    }
    add_head_starts(&score, ledger);
    rank(&score);
    return score;
}

Score score_of_match(const Ledger *ledger) {
    return ledger->match ? score_of_rounds(ledger, MAX_MATCH_ROUNDS) : (Score){0};
}

const Standing *score_find(const Score *score, PlayerId id) {
    for (int i = 0; i < score->count; i++) {
        if (score->standings[i].player.id == id) {
            return &score->standings[i];
        }
    }
    return NULL;
}

Phrase standing_name(const Standing *standing) {
    Table table = {.seats = standing->seat + 1};
    table.players[standing->seat] = standing->player;
    return table_name(&table, standing->seat);
}

Match *ledger_match(const Ledger *ledger) {
    if (!ledger->match) {
        return NULL;
    }
    Match *match = match_clone(ledger->match);
    Score score = score_of_rounds(ledger, match->round);
    people_name_table(&ledger->people, &match->table);
    for (int seat = 0; seat < match->table.seats; seat++) {
        const Standing *standing = score_find(&score, table_id(&match->table, seat));
        match->points[seat] = standing ? standing->points : 0;
    }
    growing_name_makers(match);
    return match;
}

Career *score_careers(const Ledger *ledger) {
    Career *careers = memory_new((size_t)ledger->people.count + 1, sizeof *careers);
    for (int person = 0; person < ledger->people.count; person++) {
        careers[person].evening = ledger->people.persons[person].carried;
    }
    for (int i = 0; i < ledger->outcome_count; i++) {
        const Outcome *outcome = &ledger->outcomes[i];
        for (const Share *share = outcome->shares; share < outcome->shares + outcome->count; share++) {
            Career *career = &careers[share->person];
            bool counts = outcome->kind == OUTCOME_GAME && outcome_share(outcome, share->person) == share;
            career->games += counts; /* once, even for two who have since been merged */
            career->wins += counts && share->place == 1;
            career->matches_won += outcome->kind == OUTCOME_MATCH && share->place == 1;
            career->evening += outcome->evening == ledger->evening ? share_points(share) : 0;
        }
    }
    return careers;
}

Phrase career_words(const Career *career) {
    if (career->games == 0) {
        return phrase("%s", _("No games yet"));
    }
    /* TRANSLATORS: how many games someone has played, and how many of them they have won. */
    Phrase words =
        phrase(ngettext("Won %2$d of %1$d game", "Won %2$d of %1$d games", (unsigned long)career->games),
               career->games, career->wins);
    if (career->matches_won > 0) {
        phrase_append(&words, " · ",
                      phrase(ngettext("%d match won", "%d matches won", (unsigned long)career->matches_won),
                             career->matches_won)
                          .text);
    }
    return words;
}

Rivalry *score_rivalries(const Ledger *ledger, int person) {
    Rivalry *rivalries = memory_new((size_t)ledger->people.count + 1, sizeof *rivalries);
    for (int i = 0; i < ledger->outcome_count; i++) {
        const Outcome *outcome = &ledger->outcomes[i];
        const Share *own = outcome->kind == OUTCOME_GAME ? outcome_share(outcome, person) : NULL;
        for (const Share *share = outcome->shares; own && share < outcome->shares + outcome->count; share++) {
            rivalries[share->person].ahead += own->place < share->place;
            rivalries[share->person].behind += own->place > share->place;
        }
    }
    return rivalries;
}
