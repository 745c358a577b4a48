#include "storage/sharing.h"

#include <ctype.h>

#include "base/memory.h"
#include "formats/keywords.h"
#include "formats/message.h"
#include "system/directory.h"
#include "words/track_words.h"

enum { LONGEST_NAME = 120 }; /* bytes */

static bool suits_a_file_name(int code) {
    if (code < 0x80) {
        return code > 0 && (isalnum(code) || code == '-');
    }
    return code > 0xBF && !message_is_space(code) && (code < 0x2000 || code > 0x206F);
}

/* Windows keeps these for devices, whatever follows the dot. */
static bool names_a_device(const char *name) {
    Phrase stem = phrase("%.3s", name);
    return keyword_find((Keywords)KEYWORDS("con", "prn", "aux", "nul"), name) >= 0 ||
           (keyword_find((Keywords)KEYWORDS("com", "lpt"), stem.text) >= 0 && strlen(name) == 4);
}

Phrase sharing_file_name(const Track *track, const char *extension) {
    Phrase name = {""};
    bool parted = false;
    for (const char *at = words_track_name(track); *at && strlen(name.text) < LONGEST_NAME;) {
        const char *start = at;
        int code = utf8_next(&at);
        bool kept = suits_a_file_name(code) && (code != '-' || *name.text);
        if (kept) {
            phrase_append(&name, parted ? " " : "", phrase("%.*s", (int)(at - start), start).text);
        }
        parted = !kept && (parted || (code != '\'' && code != 0x2019));
    }
    bool usable = *name.text && !names_a_device(name.text);
    phrase_append(&name, " ", usable ? "" : "Sig");
    return phrase("%s.%s", name.text, extension);
}

static bool file_holds(const char *path, const char *text) {
    FileContent content;
    bool same = file_read(path, strlen(text), &content) == FILE_OK && content.size == strlen(text) &&
                memcmp(content.bytes, text, content.size) == 0;
    free(content.bytes);
    return same;
}

typedef struct {
    const char *folder;
    const char *text;
    Path found;
} Search;

static void look_for_text(const char *name, const FileState *state, void *context) {
    (void)state;
    Search *search = context;
    Path path = path_join(search->folder, name);
    if (!*search->found.text && file_holds(path.text, search->text)) {
        search->found = path;
    }
}

/* The lock keeps two writers from choosing one name. */
static Path write_new(const char *folder, const char *name, const char *text, Report *report) {
    Lock lock;
    FileFault fault = directory_lock(folder, &lock);
    if (fault != FILE_OK) {
        report_unwritable(report, folder, fault);
        return (Path){""};
    }
    Path path = directory_free_path(folder, name);
    bool written = document_write(path.text, text, report);
    directory_unlock(lock);
    return written ? path : (Path){""};
}

Path sharing_reserve_named(const char *name, Report *report) {
    return write_new(path_join(folders_user(FOLDER_DATA).text, "pictures").text, name, "", report);
}

Path sharing_reserve_picture(const Track *track, const char *extension, Report *report) {
    return sharing_reserve_named(sharing_file_name(track, extension).text, report);
}

Path sharing_export(const Track *track, Report *report) {
    Path folder = path_join(folders_user(FOLDER_DATA).text, "outbox");
    char *text = document_track_text(track);
    Search search = {folder.text, text};
    directory_visit(folder.text, look_for_text, &search);
    Path path = *search.found.text
                    ? search.found
                    : write_new(folder.text, sharing_file_name(track, "sigtrack").text, text, report);
    free(text);
    return path;
}

static bool holds_text(Shelf shelf, Slot *slot, const char *text) {
    Track *track = shelf_load(shelf, slot, &(Report){0}).track;
    char *held = track ? document_track_text(track) : NULL;
    bool same = held && strcmp(held, text) == 0;
    free(held);
    track_free(track);
    return same;
}

static bool find_twin(Shelf shelf, const Track *track, Slot *twin) {
    char *text = document_track_text(track);
    Slot *slots = NULL;
    int count = shelf_list(shelf, &slots);
    bool found = false;
    for (int i = 0; i < count && !found; i++) {
        *twin = slots[i];
        found = holds_text(shelf, twin, text);
    }
    free(slots);
    free(text);
    return found;
}

Slot sharing_new_slot(const Track *track) {
    Path path = directory_free_path(shelf_folder(SHELF_TRACKS).text, sharing_file_name(track, "sigtrack").text);
    Slot slot = {0};
    utf8_copy(slot.name, sizeof slot.name, path_name(path.text));
    return slot;
}

Receipt sharing_receive(const Track *track, Shelf *shelf, Slot *slot, Report *report) {
    *shelf = SHELF_SHIPPED_TRACKS;
    if (find_twin(*shelf, track, slot)) {
        return RECEIPT_KNOWN;
    }
    *shelf = SHELF_TRACKS;
    if (find_twin(*shelf, track, slot)) {
        return RECEIPT_KNOWN;
    }
    *slot = sharing_new_slot(track);
    return shelf_save_track(slot, track, report) == SAVE_FAILED ? RECEIPT_FAILED : RECEIPT_NEW;
}

/* What is built here is filed by its date. What is pasted, or copied into the folder, has a name of its own. */
bool sharing_was_received(const Slot *slot, const char *author, const char *user) {
    if (*author) {
        return strcmp(author, user) != 0;
    }
    return strncmp(slot->name, "track-2", strlen("track-2")) != 0;
}
