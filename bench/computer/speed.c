/* How long the window waits for a move, a hint, a review and a table. */
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "ai/hint.h"
#include "ai/player.h"
#include "ai/review.h"
#include "base/memory.h"
#include "setup.h"
#include "system/machine.h"

/* In milliseconds. Processor time holds on a busy machine too. */
typedef struct {
    double wall;
    double processor;
} Clocks;

typedef struct {
    int count;
    Clocks total;
    Clocks longest;
} Times;

static Clocks clocks_now(void) {
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (Clocks){1e3 * machine_seconds(), 1e3 * (double)used.tv_sec + 1e-6 * (double)used.tv_nsec};
}

static Clocks clocks_since(Clocks start) {
    Clocks now = clocks_now();
    return (Clocks){now.wall - start.wall, now.processor - start.processor};
}

static void add_time(Times *times, Clocks start) {
    Clocks taken = clocks_since(start);
    times->count++;
    times->total = (Clocks){times->total.wall + taken.wall, times->total.processor + taken.processor};
    times->longest =
        (Clocks){fmax(times->longest.wall, taken.wall), fmax(times->longest.processor, taken.processor)};
}

static void print_times(const char *what, int columns, Times times) {
    printf("%-14s %2d columns: mean %7.2f (%7.2f), longest %7.2f (%7.2f), of %d\n", what, columns,
           times.total.wall / times.count, times.total.processor / times.count, times.longest.wall,
           times.longest.processor, times.count);
}

static void play_timed(Engine *engine, Record *record, Times *moves, Times *hints) {
    while (!game_is_over(&record->position)) {
        Action action = action_throw(0);
        if (record->position.status == STATUS_CHOOSE) {
            Hint hint;
            Clocks start = clocks_now();
            action = player_choose(engine, &record->rules, &record->position,
                                   (Manner){LEVEL_MASTER, STYLE_PLAIN}, 0, NULL);
            add_time(moves, start);
            start = clocks_now();
            hint_rate(engine, &record->rules, &record->position, LEVEL_MASTER, NULL, &hint);
            add_time(hints, start);
        }
        record_apply(record, action.kind == ACTION_THROW ? record_next_throw(record) : action, NULL);
    }
}

static void time_games(int columns, int games) {
    static const Table TABLE = {.seats = 2, .sides = {SIDE_PEBBLES, SIDE_TWIGS}};
    Engine *engine = setup_engine(NULL);
    RowsRules rules = rows_preset_mzab(columns);
    Times moves = {0};
    Times hints = {0};
    Times reviews = {0};
    for (int game = 0; game < games; game++) {
        Record *record = record_new_rows(&rules, &TABLE, 0, (uint64_t)game);
        play_timed(engine, record, &moves, &hints);
        Clocks start = clocks_now();
        review_free(review_game(engine, record, NULL, NULL));
        add_time(&reviews, start);
        record_free(record);
    }
    print_times("master's move", columns, moves);
    print_times("hint", columns, hints);
    print_times("review", columns, reviews);
    engine_close(engine);
}

typedef struct {
    Engine *engine;
    RowsRules rules;
    atomic_bool cancel;
} Preparation;

static void *prepare(void *context) {
    Preparation *preparation = context;
    engine_prepare(preparation->engine, &preparation->rules, &preparation->cancel);
    return NULL;
}

static void time_cancelling(const char *cache) {
    Times times = {0};
    for (long wait_ms = 1; wait_ms < 600; wait_ms *= 2) {
        Preparation preparation = {setup_engine(cache), rows_preset_mzab(DEFAULT_COLUMNS), false};
        pthread_t thread;
        if (pthread_create(&thread, NULL, prepare, &preparation) == 0) {
            nanosleep(&(struct timespec){0, wait_ms * 1000000}, NULL);
            Clocks start = clocks_now();
            preparation.cancel = true;
            pthread_join(thread, NULL);
            add_time(&times, start);
        }
        engine_close(preparation.engine);
    }
    print_times("cancel a table", DEFAULT_COLUMNS, times);
}

static void time_table(const char *cache, int columns) {
    RowsRules rules = rows_preset_mzab(columns);
    for (int cached = 0; cached <= 1; cached++) {
        Engine *engine = setup_engine(cache);
        Clocks start = clocks_now();
        engine_prepare(engine, &rules, NULL);
        Clocks taken = clocks_since(start);
        EvaluatorRef ref = engine_acquire_evaluator(engine, &rules, NULL);
        const Solution *solution = ref.evaluator.solution;
        printf("%s table   %2d columns: %7.0f (%5.0f), up to %d pieces, %.1f MB\n", cached ? " load" : "build",
               columns, taken.wall, taken.processor, solution->total,
               (double)(solution->cell_count * sizeof *solution->cells) / 1e6);
        if (cached) {
            remove(solution_path(solution, path_join(cache, "tables").text).text);
        }
        evaluator_release(&ref);
        engine_close(engine);
    }
}

void measure_speed(void) {
    static const int WIDTHS[] = {4, 5, 6, 8, 12, 16, 26};
    puts("Milliseconds by the clock, and in brackets of processor time");
    time_games(DEFAULT_COLUMNS, 50);
    time_games(12, 5);
    time_games(MAX_COLUMNS, 3);
    char cache[] = "/tmp/sig-bench-XXXXXX";
    if (!mkdtemp(cache)) {
        perror(cache);
        exit(EXIT_FAILURE);
    }
    time_cancelling(cache);
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        time_table(cache, WIDTHS[i]);
    }
    rmdir(path_join(cache, "tables").text);
    rmdir(cache);
}
