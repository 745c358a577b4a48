#include "editor/inventions.h"

#include "base/memory.h"
#include "editor/edit.h"
#include "storage/shelf.h"

#define FILE_NAME "inventions.sigtrack"

int inventions_count(const Track *inventions) {
    return course_obstacle_count(&inventions->course);
}

/* Every obstacle of a track but the one in `left_out`, closed up into the row. */
static Track *lined_up(const Track *track, int left_out) {
    Track *row = track_new(MAX_HOLES);
    int count = 0;
    for (int hole = 2; hole <= course_hole_count(&track->course) && count < MAX_INVENTIONS; hole++) {
        count += hole != left_out && edit_transplant(row, FIRST_INVENTION + count, track, hole);
    }
    return row;
}

/* NULL if there is a file that can be neither read nor set aside. */
static Track *load(Slot *slot, Report *report) {
    *slot = (Slot){FILE_NAME};
    if (!shelf_find(SHELF_TRAY, path_join(shelf_folder(SHELF_TRAY).text, FILE_NAME).text, slot)) {
        return track_new(MAX_HOLES);
    }
    Track *file = shelf_load(SHELF_TRAY, slot, report).track;
    if (!file) {
        bool gone = report->trouble == TROUBLE_CONTENT && *shelf_set_aside(SHELF_TRAY, slot).text;
        return gone ? track_new(MAX_HOLES) : NULL;
    }
    Track *row = lined_up(file, 0);
    track_free(file);
    return row;
}

Track *inventions_load(Report *report) {
    Track *row = load(&(Slot){0}, report);
    return row ? row : track_new(MAX_HOLES);
}

/* The text of a track that has this obstacle alone, to compare it by. */
static char *text_of(const Track *track, int hole) {
    Track *alone = track_new(MAX_HOLES);
    edit_transplant(alone, FIRST_INVENTION, track, hole);
    char *text = document_track_text(alone);
    track_free(alone);
    return text;
}

/* The hole in the row of the same obstacle, or 0. */
static int find(const Track *row, const Track *track, int hole) {
    char *wanted = text_of(track, hole);
    int found = 0;
    for (int i = inventions_count(row) - 1; i >= 0 && !found; i--) {
        char *text = text_of(row, FIRST_INVENTION + i);
        found = strcmp(text, wanted) == 0 ? FIRST_INVENTION + i : 0;
        free(text);
    }
    free(wanted);
    return found;
}

static Kept add(Track *row, Slot *slot, const Track *track, int hole, Report *report) {
    if (find(row, track, hole)) {
        return KEPT_BEFORE;
    }
    int count = inventions_count(row);
    if (count == MAX_INVENTIONS || !edit_transplant(row, FIRST_INVENTION + count, track, hole)) {
        return KEPT_NO_ROOM;
    }
    return shelf_save_track_on(SHELF_TRAY, slot, row, report) == SAVE_FAILED ? KEPT_FAILED : KEPT_NOW;
}

Kept inventions_keep(const Track *track, int hole, Report *report) {
    Slot slot;
    Track *row = load(&slot, report);
    Kept kept = row ? add(row, &slot, track, hole, report) : KEPT_FAILED;
    track_free(row);
    return kept;
}

bool inventions_forget(const Track *inventions, int hole, Report *report) {
    Slot slot;
    Track *row = load(&slot, report);
    Track *rest = row ? lined_up(row, find(row, inventions, hole)) : NULL;
    bool forgotten = rest && shelf_save_track_on(SHELF_TRAY, &slot, rest, report) != SAVE_FAILED;
    track_free(rest);
    track_free(row);
    return forgotten;
}
