#include "storage/shelf.h"

#include <stdio.h>
#include <strings.h>

#include "base/memory.h"
#include "system/directory.h"
#include "words/language.h"
#include "words/track_words.h"

#define DELETED "deleted"
#define DAMAGED "damaged"

/* Seconds by which a file server's clock may be ahead. */
enum { CLOCK_SLACK = 120 };

typedef struct {
    Shelf shelf;
    Slot *slots;
    int count;
    int capacity;
} Listing;

static const char *extension(Shelf shelf) {
    return shelf == SHELF_GAMES ? ".siggame" : ".sigtrack";
}

static bool belongs(Shelf shelf, const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && name[0] != '.' && strcasecmp(dot, extension(shelf)) == 0 && path_is_name(name);
}

Path shelf_folder(Shelf shelf) {
    static const char *const NAMES[] = {[SHELF_GAMES] = "games",
                                        [SHELF_TRACKS] = "tracks",
                                        [SHELF_SHIPPED_TRACKS] = "tracks",
                                        [SHELF_DRAFTS] = "drafts",
                                        [SHELF_TRAY] = "tray"};
    Path above = shelf == SHELF_SHIPPED_TRACKS ? folders_assets() : folders_user(FOLDER_DATA);
    return path_join(above.text, NAMES[shelf]);
}

static Slot slot_of(const char *name, const FileState *state) {
    Slot slot = {.stamp = state->stamp, .changed = state->changed};
    snprintf(slot.name, sizeof slot.name, "%.*s", FILE_NAME_SIZE - 1, name);
    return slot;
}

static bool slot_at(const char *path, Slot *slot) {
    FileState state;
    bool found = file_state(path, &state) == FILE_OK;
    *slot = slot_of(path_name(path), &state);
    return found;
}

static void list_file(const char *name, const FileState *state, void *context) {
    Listing *listing = context;
    if (!belongs(listing->shelf, name)) {
        return;
    }
    if (listing->count == listing->capacity) {
        listing->capacity *= 2;
        listing->slots = memory_resize(listing->slots, (size_t)listing->capacity, sizeof(Slot));
    }
    listing->slots[listing->count++] = slot_of(name, state);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Slot *)a)->name, ((const Slot *)b)->name);
}

/* A date yet to come says nothing of when the file was written, so it counts as long ago. */
static struct timespec believed_date(const Slot *slot) {
    return slot->changed.tv_sec > time(NULL) + CLOCK_SLACK ? (struct timespec){0} : slot->changed;
}

static int newest_first(const void *a, const void *b) {
    struct timespec first = believed_date(a);
    struct timespec second = believed_date(b);
    if (first.tv_sec != second.tv_sec) {
        return first.tv_sec > second.tv_sec ? -1 : 1;
    }
    return first.tv_nsec == second.tv_nsec ? by_name(a, b) : first.tv_nsec > second.tv_nsec ? -1 : 1;
}

int shelf_list(Shelf shelf, Slot **slots) {
    Listing listing = {shelf, memory_new(1, sizeof(Slot)), 0, 1};
    directory_visit(shelf_folder(shelf).text, list_file, &listing);
    qsort(listing.slots, (size_t)listing.count, sizeof(Slot),
          shelf == SHELF_SHIPPED_TRACKS ? by_name : newest_first);
    *slots = listing.slots;
    return listing.count;
}

Document shelf_load(Shelf shelf, Slot *slot, Report *report) {
    Path path = path_join(shelf_folder(shelf).text, slot->name);
    /* With no stamp, a file that cannot be read is never saved over. */
    slot->stamp = 0;
    if (!*path.text || !belongs(shelf, slot->name)) {
        report_unreadable(report, slot->name, *path.text ? FILE_MISSING : FILE_NO_HOME);
        return (Document){0};
    }
    FileState state;
    Document document = document_load_state(path.text, &state, report);
    if (shelf == SHELF_GAMES ? document.track != NULL : document.game != NULL) {
        Phrase message = document.game ? phrase(_("“%s” is a game, not a track."), path.text)
                                       : phrase(_("“%s” is a track, not a game."), path.text);
        report_error(report, TROUBLE_CONTENT, message.text);
        document_free(&document);
    } else if (document.track || document.game) {
        *slot = slot_of(path_name(path.text), &state);
    }
    return document;
}

bool shelf_find(Shelf shelf, const char *path, Slot *slot) {
    Slot found;
    if (!belongs(shelf, path_name(path)) || !file_is_same(path_folder(path).text, shelf_folder(shelf).text) ||
        !slot_at(path, &found)) {
        return false;
    }
    *slot = found;
    return true;
}

static Path new_path(Shelf shelf, const char *folder) {
    time_t now = time(NULL);
    struct tm date;
    char moment[32] = "";
    if (localtime_r(&now, &date)) {
        strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", &date);
    }
    return directory_free_path(
        folder, phrase("%s-%s%s", shelf == SHELF_GAMES ? "game" : "track", moment, extension(shelf)).text);
}

/* The caller holds the lock, so nothing comes between the check of the stamp and the rename. */
static Saved save_locked(Shelf shelf, const char *folder, Slot *slot, const char *text, Report *report) {
    Path path = path_join(folder, slot->name);
    FileState state;
    bool named = belongs(shelf, slot->name);
    bool changed =
        named && file_state(path.text, &state) != FILE_MISSING && (!state.stamp || state.stamp != slot->stamp);
    if (!named || changed) {
        path = new_path(shelf, folder);
    }
    if (!document_write(path.text, text, report)) {
        return SAVE_FAILED;
    }
    slot_at(path.text, slot);
    return changed ? SAVE_AS_COPY : SAVE_DONE;
}

/* Frees the text. */
static Saved save(Shelf shelf, Slot *slot, char *text, Report *report) {
    Path folder = shelf_folder(shelf);
    Saved saved = SAVE_FAILED;
    Lock lock;
    /* It could never be read again. */
    FileFault fault = strlen(text) > MAX_FILE_SIZE ? FILE_TOO_LARGE : directory_lock(folder.text, &lock);
    if (fault == FILE_OK) {
        saved = save_locked(shelf, folder.text, slot, text, report);
        directory_unlock(lock);
    } else {
        report_unwritable(report, folder.text, fault);
    }
    free(text);
    return saved;
}

Saved shelf_save_game(Slot *slot, const Record *record, Report *report) {
    return save(SHELF_GAMES, slot, document_game_text(record), report);
}

Saved shelf_save_track(Slot *slot, const Track *track, Report *report) {
    return shelf_save_track_on(SHELF_TRACKS, slot, track, report);
}

Saved shelf_save_track_on(Shelf shelf, Slot *slot, const Track *track, Report *report) {
    /* A track in the middle of an edit may break the format, and must not replace one that loads. */
    char *text = document_track_text(track);
    size_t size = strlen(text);
    if (size <= MAX_FILE_SIZE) {
        Document trial = document_parse(text, size, words_track_name(track), report);
        if (!trial.track) {
            free(text);
            return SAVE_FAILED;
        }
        document_free(&trial);
    }
    return save(shelf, slot, text, report);
}

void shelf_discard(Shelf shelf, const Slot *slot) {
    Path path = path_join(shelf_folder(shelf).text, slot->name);
    Slot now;
    if (belongs(shelf, slot->name) && slot_at(path.text, &now) && now.stamp == slot->stamp) {
        remove(path.text);
    }
}

static FileFault move_file(Shelf shelf, const char *from, const char *name, const char *to, Path *moved) {
    if (shelf == SHELF_SHIPPED_TRACKS || !belongs(shelf, name)) {
        return FILE_FORBIDDEN;
    }
    Lock lock;
    FileFault fault = directory_lock(shelf_folder(shelf).text, &lock);
    if (fault == FILE_OK) {
        fault = directory_take(to, path_join(from, name).text, moved);
        directory_unlock(lock);
    }
    return fault;
}

/* The slot follows the file, which is renamed if its name is taken where it goes. */
static bool move_slot(Shelf shelf, Slot *slot, const char *from, const char *to, Report *report) {
    Path moved;
    FileFault fault = move_file(shelf, from, slot->name, to, &moved);
    if (fault != FILE_OK) {
        report_unmovable(report, path_join(from, slot->name).text, fault);
        return false;
    }
    *slot = slot_of(path_name(moved.text), &(FileState){slot->stamp, slot->changed});
    return true;
}

static bool move_deleted(Shelf shelf, Slot *slot, bool back, Report *report) {
    Path folder = shelf_folder(shelf);
    Path deleted = path_join(folder.text, DELETED);
    return move_slot(shelf, slot, back ? deleted.text : folder.text, back ? folder.text : deleted.text, report);
}

/* A track's draft, if it has one, must not be taken for that of the next track to have its file's name. */
static bool move_with_draft(Shelf shelf, Slot *slot, bool back, Report *report) {
    Slot draft = *slot;
    bool moved = move_deleted(shelf, slot, back, report);
    if (moved && shelf == SHELF_TRACKS) {
        move_deleted(SHELF_DRAFTS, &draft, back, &(Report){0});
    }
    return moved;
}

bool shelf_delete(Shelf shelf, Slot *slot, Report *report) {
    return move_with_draft(shelf, slot, false, report);
}

bool shelf_restore(Shelf shelf, Slot *slot, Report *report) {
    return move_with_draft(shelf, slot, true, report);
}

Path shelf_set_aside(Shelf shelf, const Slot *slot) {
    Path folder = shelf_folder(shelf);
    Path moved;
    FileFault fault = move_file(shelf, folder.text, slot->name, path_join(folder.text, DAMAGED).text, &moved);
    return fault == FILE_OK ? moved : (Path){""};
}
