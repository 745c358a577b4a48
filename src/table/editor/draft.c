#include "editor/draft.h"

#include "base/memory.h"
#include "formats/document.h"

static void push(Draft *draft, char *text) {
    draft->steps = memory_resize(draft->steps, (size_t)draft->count + 1, sizeof *draft->steps);
    draft->cursor = draft->count++;
    draft->steps[draft->cursor] = text;
    draft->bytes += strlen(text);
}

static void forget(Draft *draft, int step) {
    draft->bytes -= strlen(draft->steps[step]);
    free(draft->steps[step]);
    draft->count--;
    draft->fork = step == draft->fork ? 0 : draft->fork - (step < draft->fork);

    memmove(draft->steps + step, draft->steps + step + 1, (size_t)(draft->count - step) * sizeof *draft->steps);
}

Draft draft_open(const Track *track) {
    Draft draft = {.track = track_clone(track)};
    push(&draft, document_track_text(track));
    return draft;
}

void draft_close(Draft *draft) {
    for (int step = 0; step < draft->count; step++) {
        free(draft->steps[step]);
    }
    free(draft->steps);
    track_free(draft->track);
    *draft = (Draft){0};
}

bool draft_commit(Draft *draft, int gesture) {
    track_prune(draft->track);
    char *text = document_track_text(draft->track);
    if (strcmp(text, draft->steps[draft->cursor]) == 0) {
        free(text);
        return false;
    }
    bool continues = gesture != NO_GESTURE && gesture == draft->gesture;
    while (draft->count > draft->cursor + !continues) {
        forget(draft, draft->count - 1);
    }
    while (draft->count > 1 && draft->bytes + strlen(text) > DRAFT_HISTORY_BYTES) {
        forget(draft, 0);
    }
    push(draft, text);
    draft->gesture = gesture;
    draft->revision++;
    return true;
}

void draft_end_gesture(Draft *draft) {
    draft->gesture = NO_GESTURE;
}

const char *draft_text(const Draft *draft) {
    return draft->steps[draft->cursor];
}

static bool read_track(Draft *draft, const char *text) {
    Report report = {0};
    Document document = document_parse(text, strlen(text), "", &report);
    bool read = document.track != NULL;
    if (read) {
        track_copy(draft->track, document.track);
    }
    document_free(&document);
    return read;
}

bool draft_restore(Draft *draft, const char *text) {
    return read_track(draft, text) && draft_commit(draft, NO_GESTURE);
}

static bool seek(Draft *draft, int step) {
    if (!read_track(draft, draft->steps[step])) {
        return false;
    }
    draft->cursor = step;
    draft->gesture = NO_GESTURE;
    draft->revision++;
    return true;
}

static int drawn_points(const Track *track) {
    int points = 0;
    for (int site = 0; site < SITE_COUNT; site++) {
        points += track_dressing(track, site)->drawing.count;
    }
    for (int i = 0; i < track->scenery.picture_count; i++) {
        points += track->scenery.pictures[i].count;
    }
    return points;
}

bool draft_take_back_excess(Draft *draft) {
    if (drawn_points(draft->track) <= MAX_DRAWN_POINTS || draft->cursor == 0 ||
        strlen(draft_text(draft)) <= strlen(draft->steps[draft->cursor - 1]) ||
        !seek(draft, draft->cursor - 1)) {
        return false;
    }
    forget(draft, draft->count - 1);
    return true;
}

void draft_forget_history(Draft *draft) {
    while (draft->count > 0) {
        forget(draft, draft->count - 1);
    }
    push(draft, document_track_text(draft->track));
    draft->gesture = NO_GESTURE;
}

void draft_fork(Draft *draft) {
    while (draft->fork > 0) {
        forget(draft, 0);
    }
    draft->fork = draft->cursor = draft->count - 1;
}

bool draft_can_undo(const Draft *draft) {
    return draft->cursor > 0;
}

bool draft_can_redo(const Draft *draft) {
    return draft->cursor + 1 < draft->count;
}

bool draft_undo(Draft *draft) {
    return draft_can_undo(draft) && seek(draft, draft->cursor - 1);
}

bool draft_redo(Draft *draft) {
    return draft_can_redo(draft) && seek(draft, draft->cursor + 1);
}
