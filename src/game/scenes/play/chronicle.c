#include "scenes/play/chronicle.h"

#include <string.h>

#include "words/language.h"
#include "words/track_words.h"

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

static bool begins_turn(const Event *event) {
    return event->kind == EVENT_THREW && event->due != DUE_OUTCOME;
}

static int throw_before(const Chronicle *chronicle, int end) {
    do {
        end--;
    } while (end > 0 && !begins_turn(&chronicle->events[end]));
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

const Event *chronicle_last_throw(const Chronicle *chronicle) {
    for (int i = chronicle->count - 1; i >= 0; i--) {
        if (chronicle->events[i].kind == EVENT_THREW) {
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

static bool has_later(const Event *event, const Event *end, EventKind kind) {
    while (++event < end && event->kind != kind) {
    }
    return event < end;
}

/* Where a throw led to a move, the move says enough; and where that was on to an obstacle, so does its name. */
static bool is_worth_telling(const Event *event, const Event *end) {
    if (begins_turn(event)) {
        return !has_later(event, end, EVENT_MOVED) && !has_later(event, end, EVENT_ENTERED) &&
               !has_later(event, end, EVENT_RESTED);
    }
    if (event->kind == EVENT_MOVED) {
        return !has_later(event, end, EVENT_MOVED) && !has_later(event, end, EVENT_MET);
    }
    return event->kind == EVENT_MISSED ? end - event <= 2
                                       : event->kind != EVENT_PAID && event->kind != EVENT_USED_UP &&
                                             event->kind != EVENT_FOUND && event->kind != EVENT_BARRED;
}

static Phrase tell_event(const Cast *cast, const Event *event) {
    if (event->kind != EVENT_MET) {
        return words_event(cast, event);
    }
    /* TRANSLATORS: a player, and the name of an obstacle. */
    return phrase(_("%1$s lands on “%2$s”."), phrase_isolate(cast->names[event->seat]).text,
                  phrase_isolate(words_obstacle_name(cast->track, event->to)).text);
}

static Phrase tell(const Chronicle *chronicle, const Record *record, int start, int end, bool reasons) {
    Cast cast = record_cast(record);
    Phrase text = {""};
    for (int seat = 0; seat < record->rules.seats; seat++) {
        shorten(cast.names[seat]);
    }
    for (const Event *event = chronicle->events + start; event < chronicle->events + end; event++) {
        if (is_worth_telling(event, chronicle->events + end) && (reasons || event->kind != EVENT_PASSED)) {
            phrase_append(&text, " ", tell_event(&cast, event).text);
        }
    }
    return text;
}

Phrase chronicle_latest(const Chronicle *chronicle, const Record *record) {
    return tell(chronicle, record, throw_before(chronicle, chronicle->count), chronicle->count, true);
}

Phrase chronicle_previous(const Chronicle *chronicle, const Record *record, int *end) {
    int old_end = *end;
    *end = throw_before(chronicle, old_end);
    return tell(chronicle, record, *end, old_end, false);
}
