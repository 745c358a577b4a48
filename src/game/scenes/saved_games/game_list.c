#include "scenes/saved_games/game_list.h"

#include "base/memory.h"
#include "parts/summary.h"
#include "words/language.h"

enum { BATCH = 8 };

typedef struct {
    int count;
    int indexes[BATCH];
    Slot slots[BATCH];
    Digest digests[BATCH];
    People people; /* for their present names */
} Reading;

static void digest_game(Digest *digest, const Record *record) {
    const Position *position = &record->position;
    bool over = game_is_over(position);
    digest->progress = over ? STATE_OVER : STATE_UNFINISHED;
    digest->title = summary_title(record);
    digest->state =
        over ? summary_outcome(record)
             : phrase(_("%s to play"), phrase_isolate(record_name(record, position->seat).text).text);
    digest->about = record_board_name(record);
    phrase_append(
        &digest->about, " · ",
        phrase(ngettext("%d throw", "%d throws", (unsigned long)position->throws), position->throws).text);
    phrase_append(&digest->about, " · ", record->occasion.kind == OCCASION_PRACTICE ? _("Practice") : "");
    digest->camps = game_camps(&record->rules);
    digest->leader = over ? position->winner : game_camp_of(&record->rules, position->seat);
    for (int camp = 0; camp < digest->camps; camp++) {
        digest->pieces[camp] = sprite_of_camp(record, camp, 0);
    }
}

/* Every file lies in the one folder, so its path would only crowd out the cause. */
static void digest_fault(Digest *digest, const Slot *slot, const Report *report) {
    Phrase folder = phrase_printable(path_join(shelf_folder(SHELF_GAMES).text, "").text);
    *digest = (Digest){STATE_BROKEN, phrase_printable(slot->name), .state = report->error};
    char *path = strstr(digest->state.text, folder.text);
    if (path) {
        const char *name = path + strlen(folder.text);
        memmove(path, name, strlen(name) + 1);
    }
}

static void read_batch(void *data, const atomic_bool *cancel) {
    Reading *reading = data;
    for (int i = 0; i < reading->count && !*cancel; i++) {
        Report report = {0};
        Document document = shelf_load(SHELF_GAMES, &reading->slots[i], &report);
        if (document.game) {
            people_name_table(&reading->people, &document.game->table);
            digest_game(&reading->digests[i], document.game);
        } else {
            digest_fault(&reading->digests[i], &reading->slots[i], &report);
        }
        document_free(&document);
    }
}

static void free_reading(void *reading) {
    free(((Reading *)reading)->people.persons);
    free(reading);
}

static void start_reading(GameList *list, int first, int end) {
    Reading *reading = NULL;
    for (int i = first; i < end && (!reading || reading->count < BATCH); i++) {
        if (!list->digests[i]) {
            reading = reading ? reading : memory_new(1, sizeof *reading);
            reading->indexes[reading->count] = i;
            reading->slots[reading->count++] = list->slots[i];
        }
    }
    if (reading) {
        reading->people = people_clone(&app_ledger(list->app)->people);
        list->reading = job_start(list->app->jobs, read_batch, reading, free_reading);
    }
}

void game_list_read(GameList *list, int first, int end) {
    const Reading *reading = job_result(list->reading);
    for (int i = 0; reading && i < reading->count; i++) {
        Digest *digest = list->digests[reading->indexes[i]] = memory_new(1, sizeof *digest);
        *digest = reading->digests[i];
    }
    if (reading || !list->reading) {
        job_drop(&list->reading);
        start_reading(list, first, end);
    }
}

int game_list_find(const GameList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->slots[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

void game_list_take(GameList *list, Slot *slots, int count) {
    GameList old = *list;
    *list = (GameList){old.app, count, .slots = slots};
    list->digests = memory_new((size_t)list->count + 1, sizeof(Digest *));
    for (int i = 0; i < old.count; i++) {
        int now = old.digests[i] ? game_list_find(list, old.slots[i].name) : -1;
        if (now >= 0 && list->slots[now].stamp == old.slots[i].stamp) {
            list->digests[now] = old.digests[i];
            old.digests[i] = NULL;
        }
    }
    game_list_free(&old);
}

void game_list_free(GameList *list) {
    job_drop(&list->reading);
    for (int i = 0; i < list->count; i++) {
        free(list->digests[i]);
    }
    free(list->digests);
    free(list->slots);
}
