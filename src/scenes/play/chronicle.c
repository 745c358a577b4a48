#include "scenes/play/chronicle.h"

#include <string.h>

enum { LONGEST_NAME = 18 };

void chronicle_add(Chronicle *chronicle, const Event *event) {
    if (event->kind == EVENT_SHUFFLED) {
        return;
    }
    if (chronicle->count == CHRONICLE_LENGTH) {
        memmove(chronicle->events, chronicle->events + 1, (size_t)--chronicle->count * sizeof(Event));
    }
    chronicle->events[chronicle->count++] = *event;
}

void chronicle_rebuild(Chronicle *chronicle, const Record *record) {
    int first = record->cursor > CHRONICLE_LENGTH ? record->cursor - CHRONICLE_LENGTH : 0;
    Position position = record_position_at(record, first);
    Events events;
    chronicle->count = 0;
    for (int i = first; i < record->cursor; i++) {
        game_apply(&record->rules, &position, record->actions[i], &events);
        for (int e = 0; e < events.count; e++) {
            chronicle_add(chronicle, &events.items[e]);
        }
    }
}

static int throw_before(const Chronicle *chronicle, int end) {
    do {
        end--;
    } while (end > 0 && chronicle->events[end].kind != EVENT_THREW);
    return end < 0 ? 0 : end;
}

const Event *chronicle_find(const Chronicle *chronicle, EventKind kind) {
    for (int i = throw_before(chronicle, chronicle->count); i < chronicle->count; i++) {
        if (chronicle->events[i].kind == kind) {
            return &chronicle->events[i];
        }
    }
    return NULL;
}

/* A long name would crowd out the rest of a sentence. */
static void shorten(char name[NAME_SIZE]) {
    int length = 0;
    for (int characters = 0; name[length] && (characters < LONGEST_NAME || (name[length] & 0xC0) == 0x80);
         length++) {
        characters += (name[length] & 0xC0) != 0x80;
    }
    bool whole = !name[length];
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    if (!whole) { /* the number that tells namesakes apart stays */
        const char *number = strrchr(name + length, '(');
        utf8_copy(name, NAME_SIZE,
                  phrase("%.*s…%s", length, name, number && strlen(number) <= 4 ? number : "").text);
    }
}

/* An obstacle's rule is left out, since it is shown on the board. Where a throw led to a move, the move says
 * enough; and of a run of missed turns the last few do. */
static Phrase tell(const Chronicle *chronicle, const Record *record, int start, int end) {
    Cast cast = record_cast(record);
    Phrase text = {""};
    for (int seat = 0; seat < record->rules.seats; seat++) {
        shorten(cast.names[seat]);
    }
    for (int i = start; i < end; i++) {
        const Event *event = &chronicle->events[i];
        bool moved = i + 1 < end && (event[1].kind == EVENT_MOVED || event[1].kind == EVENT_ENTERED);
        if (event->kind != EVENT_MET && !(event->kind == EVENT_THREW && moved) &&
            !(event->kind == EVENT_MISSED && end - i > 2)) {
            phrase_append(&text, " ", words_event(&cast, event).text);
        }
    }
    return text;
}

Phrase chronicle_latest(const Chronicle *chronicle, const Record *record) {
    return tell(chronicle, record, throw_before(chronicle, chronicle->count), chronicle->count);
}

Phrase chronicle_previous(const Chronicle *chronicle, const Record *record, int *end) {
    int old_end = *end;
    *end = throw_before(chronicle, old_end);
    return tell(chronicle, record, *end, old_end);
}
