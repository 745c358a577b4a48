/* bench_journey [GAMES]: how often a traveller who plays like each level wins each stage, how long it takes,
 * and how often they earn the star for good play. That is judged in one game of ten. */
#include <stdio.h>
#include <stdlib.h>

#include "ai/player.h"
#include "journey/progress.h"
#include "ledger/assessment.h"
#include "odds/forecast.h"
#include "system/folders.h"

enum { JUDGED_EVERY = 10 };

typedef struct {
    int wins;
    int throws;
    int judged;
    int well_played;
    int choices;
} Totals;

static void play_out(Engine *engine, Record *record, Level traveller) {
    for (uint64_t noise = record->seed << 20; !game_is_over(&record->position); noise++) {
        const Player *player = &record->table.players[record->position.seat];
        Manner manner = {player->computer ? player->computer : traveller, player_style(player)};
        record_apply(record,
                     record->position.status == STATUS_THROW
                         ? record_next_throw(record)
                         : player_choose(engine, &record->rules, &record->position, manner, noise, NULL),
                     NULL);
    }
}

static Totals travel(Engine *engine, const Record *start, Level level, int games) {
    Totals totals = {0};
    for (int game = 0; game < games; game++) {
        Record *record = record_clone(start);
        record->seed = (uint64_t)game;
        play_out(engine, record, level);
        totals.wins += record_has_won(record, TRAVELLER);
        totals.throws += record->position.throws - start->position.throws;
        if (game % JUDGED_EVERY == 0) {
            Share share = assessment_of(engine, record, NULL).outcome.shares[TRAVELLER];
            totals.judged++;
            totals.well_played += share_is_well_played(&share);
            totals.choices += share.choices;
        }
        record_free(record);
    }
    return totals;
}

int main(int argc, char **argv) {
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 200;
    Report report = {0};
    Engine *engine = engine_open(folders_assets().text, NULL, &report);
    puts("stage       wins and stars for good play: beginner, casual, strong    minutes  choices");
    for (int leg = 0; leg < LEG_COUNT && games > 0 && !*report.error.text; leg++) {
        Record *start = leg_record(leg_at(leg), 0, &report);
        Totals totals = {0};
        printf("%-11s", leg_at(leg)->key);
        for (Level level = LEVEL_BEGINNER; start && level <= LEVEL_STRONG; level++) {
            totals = travel(engine, start, level, games);
            printf("%12.0f%%%5.0f%%", 100.0 * totals.wins / games, 100.0 * totals.well_played / totals.judged);
        }
        printf("%11.1f%9.1f\n", forecast_minutes((double)totals.throws / games),
               (double)totals.choices / totals.judged);
        record_free(start);
    }
    fputs(report.error.text, stderr);
    engine_close(engine);
    return *report.error.text ? EXIT_FAILURE : EXIT_SUCCESS;
}
