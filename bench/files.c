/* Times reading and saving, up to the limits. Saves go to the folder given, which should be a scratch one. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/json_layout.h"
#include "formats/setup_file.h"
#include "storage/shelf.h"
#include "system/machine.h"

enum { RUNS = 9, LIBRARY = 1000 };

typedef void Job(const void *input);

static void must(bool done, const Report *report) {
    if (!done) {
        fprintf(stderr, "%s\n", report->error.text);
        exit(EXIT_FAILURE);
    }
}

/* The best of several runs, in a process of its own so that the peak of memory is the job's and its input's. */
static void measure(const char *name, int size, Job *job, const void *input) {
    fflush(stdout);
    machine_return_memory(); /* that earlier inputs were made in */
    if (fork() == 0) {
        double best = 0;
        for (int run = 0; run < RUNS; run++) {
            double start = machine_seconds();
            job(input);
            double time = machine_seconds() - start;
            best = run == 0 || time < best ? time : best;
        }
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf("%-36s %7d %9.2f ms %5ld MB\n", name, size, 1000 * best, usage.ru_maxrss / 1024);
        exit(EXIT_SUCCESS);
    }
    wait(NULL);
}

static void parse(const void *text) {
    Report report = {0};
    Document document = document_parse(text, strlen(text), "text", &report);
    must(document.game || document.track, &report);
    document_free(&document);
}

static void save(const void *record) {
    Report report = {0};
    Slot slot = {.name = "bench.siggame"};
    shelf_find(SHELF_GAMES, path_join(shelf_folder(SHELF_GAMES).text, slot.name).text, &slot);
    must(shelf_save_game(&slot, record, &report) == SAVE_DONE, &report);
}

static void open_library(const void *shelf) {
    Slot *slots;
    int count = shelf_list(*(const Shelf *)shelf, &slots);
    for (int i = 0; i < count; i++) {
        Report report = {0};
        Document document = shelf_load(*(const Shelf *)shelf, &slots[i], &report);
        must(document.game || document.track, &report);
        document_free(&document);
    }
    free(slots);
}

static void list_library(const void *shelf) {
    Slot *slots;
    shelf_list(*(const Shelf *)shelf, &slots);
    free(slots);
}

/* The twigs throw nothing but tlāta and the pebbles kill nothing, so half the turns are moves and none ends it.
 */
static Record *game_of(int actions) {
    RowsRules rows = rows_preset_mzab(DEFAULT_COLUMNS);
    Table table = setup_default_table();
    Record *record = record_new_rows(&rows, &table, 0, 1);
    while (record->count < actions) {
        Action legal[MAX_LEGAL];
        int count = game_legal(&record->rules, &record->position, legal);
        int pick = 0;
        while (pick + 1 < count && legal[pick].move.to / ROW_STRIDE == ROWS - 1) {
            pick++;
        }
        int faces = record->position.seat ? 5 : record->count ? 2 : FACES_SIG;
        record_apply(record, count ? legal[pick] : action_throw(faces), NULL);
    }
    return record;
}

static void measure_game(int actions) {
    Record *record = game_of(actions);
    measure("save a game, synced: actions", actions, save, record);
    char *text = document_game_text(record);
    record_free(record);
    measure("read a game: actions", actions, parse, text);
    free(text);
}

/* The costliest text for its size: each key is an object to hold and a warning to word. */
static void measure_unknown_keys(int keys) {
    Page page = {0};
    layout_put(&page, "{\"format\": \"sig-track\", \"version\": 1, \"holes\": 9");
    for (int i = 0; i < keys; i++) {
        layout_put(&page, phrase(",\"%060d\":{}", i).text);
    }
    char *text = layout_end(&page);
    measure("read a track of unknown keys: KiB", (int)(page.size / 1024), parse, text);
    free(text);
}

static void measure_libraries(void) {
    Record *record = game_of(200);
    Track *track = track_new(DEFAULT_HOLES);
    for (int hole = 3; hole < DEFAULT_HOLES; hole += 4) {
        track->course.obstacles[hole] = (Obstacle){.present = true, .effect = {DO_SKIP, 1}};
    }
    for (int i = 0; i < LIBRARY; i++) {
        Report report = {0};
        must(shelf_save_game(&(Slot){0}, record, &report) && shelf_save_track(&(Slot){0}, track, &report),
             &report);
    }
    record_free(record);
    track_free(track);
    measure("list a shelf: files", LIBRARY, list_library, &(Shelf){SHELF_GAMES});
    measure("list and read: games of 200 actions", LIBRARY, open_library, &(Shelf){SHELF_GAMES});
    measure("list and read: tracks", LIBRARY, open_library, &(Shelf){SHELF_TRACKS});
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] != '/') {
        fprintf(stderr, "Usage: bench_files /AN/EMPTY/FOLDER\n");
        return EXIT_FAILURE;
    }
    setenv("XDG_DATA_HOME", argv[1], 1);
    measure_libraries();
    for (int actions = 200; actions <= MAX_ACTIONS; actions *= 10) {
        measure_game(actions);
    }
    for (int keys = 1200; keys <= 120000; keys *= 10) {
        measure_unknown_keys(keys);
    }
    return EXIT_SUCCESS;
}
