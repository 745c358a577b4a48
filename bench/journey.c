/* bench_journey [GAMES]: how often a traveller who plays like each level wins each stage, and how long it
 * takes. */
#include <stdio.h>
#include <stdlib.h>

#include "ai/player.h"
#include "journey/legs.h"
#include "odds/forecast.h"
#include "system/folders.h"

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

int main(int argc, char **argv) {
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 200;
    Report report = {0};
    Engine *engine = engine_open(folders_assets().text, NULL, &report);
    puts("stage       beginner   casual   strong  minutes");
    for (int leg = 0; leg < LEG_COUNT && games > 0 && !*report.error.text; leg++) {
        double throws = 0;
        printf("%-11s", leg_at(leg)->key);
        for (Level level = LEVEL_BEGINNER; level <= LEVEL_STRONG; level++) {
            int wins = 0;
            for (int game = 0; game < games; game++) {
                Record *record = leg_record(leg_at(leg), (uint64_t)game, &report);
                if (!record) {
                    break;
                }
                play_out(engine, record, level);
                wins += record_has_won(record, TRAVELLER);
                throws += record->position.throws;
                record_free(record);
            }
            printf("%8.0f%%", 100.0 * wins / games);
        }
        printf("%9.1f\n", throws * SECONDS_A_THROW / 60 / (LEVEL_STRONG * games));
    }
    fputs(report.error.text, stderr);
    engine_close(engine);
    return *report.error.text ? EXIT_FAILURE : EXIT_SUCCESS;
}
