#include "scenes/play/chronicle.h"

#include <string.h>

#include "view/show.h"
#include "words/effect_words.h"
#include "words/language.h"

enum { LONGEST_NAME = 18, LONGEST_ENTRY = 150 };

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
        show_sift(&events, &position);
        for (int e = 0; e < events.count; e++) {
            chronicle_add(chronicle, &events.items[e]);
        }
    }
}

static bool begins_turn(const Event *event) {
    return event->kind == EVENT_THREW && (event->due == DUE_THROW || event->due == DUE_HUNTER) &&
           !event->pooling;
}

static int throw_before(const Chronicle *chronicle, int end) {
    do {
        end--;
    } while (end > 0 && !begins_turn(&chronicle->events[end]));
    return end < 0 ? 0 : end;
}

static bool begins_entry(const Event *event) {
    bool sets_off = event->kind == EVENT_RULE || event->kind == EVENT_MET;
    const Event *before = event - 1;
    bool opens_turn = before->seat != event->seat || before->kind == EVENT_ROUND;
    return begins_turn(event) || event->kind == EVENT_USED || (sets_off && opens_turn);
}

static int entry_before(const Chronicle *chronicle, int end) {
    do {
        end--;
    } while (end > 0 && !begins_entry(&chronicle->events[end]));
    return end < 0 ? 0 : end;
}

const Event *chronicle_latest_event(const Chronicle *chronicle) {
    return chronicle->count > 0 ? &chronicle->events[entry_before(chronicle, chronicle->count)] : NULL;
}

int chronicle_thrower(const Event *threw) {
    return threw->due == DUE_REPLY ? threw->camp : threw->seat;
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

/* For the same piece. */
static bool has_later(const Event *event, const Event *end, EventKind kind) {
    const Event *later = event + 1;
    while (later < end && (later->kind != kind || (later->camp != event->camp && event->due != DUE_HUNTER))) {
        later++;
    }
    return later < end;
}

/* Where a throw led to a move, the move says enough; and where that was on to an obstacle, so does its name. */
static bool is_worth_telling(const Event *event, const Event *end) {
    static const bool UNTOLD[EVENT_DRAWN + 1] = {
        [EVENT_PAID] = true, [EVENT_USED_UP] = true, [EVENT_FOUND] = true, [EVENT_BARRED] = true,
        [EVENT_SAID] = true, [EVENT_ROUND] = true,   [EVENT_FADED] = true};
    if (event->kind == EVENT_AGAIN && event + 1 < end && event[1].pooling) {
        return false;
    }
    if (begins_turn(event) || event->pooling) {
        return !has_later(event, end, EVENT_MOVED) && !has_later(event, end, EVENT_ENTERED) &&
               !has_later(event, end, EVENT_RESTED) && !has_later(event, end, EVENT_TRICK);
    }
    if (event->kind == EVENT_MOVED) {
        return !has_later(event, end, EVENT_MOVED) && !has_later(event, end, EVENT_MET) &&
               !has_later(event, end, EVENT_LAPPED);
    }
    if (event->kind == EVENT_TRICK ||
        (event->kind == EVENT_THREW && event->due != DUE_OUTCOME)) { /* what follows says it */
        return event + 1 == end;
    }
    return event->kind == EVENT_MISSED ? end - event <= 2
           : event->kind == EVENT_TESTED
               ? !event->count && (event + 1 == end || event[1].cause.site != event->cause.site)
           : event->kind == EVENT_CHALLENGED ? !has_later(event, end, EVENT_DUELLED)
                                             : !UNTOLD[event->kind];
}

/* Its card has the rule, so an obstacle or a rule is only named. */
static Phrase tell_event(const Cast *cast, const Event *event) {
    if (event->kind != EVENT_MET && event->kind != EVENT_RULE) {
        return words_event(cast, event);
    }
    Phrase name = phrase_isolate(words_site_name(cast->track, event->cause.site).text);
    Phrase player = phrase_isolate(cast->names[event->seat]);
    if (event->kind == EVENT_RULE) {
        /* TRANSLATORS: the name of a rule of the track. */
        return phrase(_("“%s” takes effect."), name.text);
    }
    /* TRANSLATORS: a player, and the name of an obstacle. */
    return phrase(cast->rules->course.obstacles[event->to].when == WHEN_LAND ? _("%1$s lands on “%2$s”.")
                                                                             : _("%1$s sets off “%2$s”."),
                  player.text, name.text);
}

/* One that is too long keeps how it began and how it ended. */
static Phrase tell(const Chronicle *chronicle, const Record *record, int start, int end, bool reasons) {
    Cast cast = record_cast(record);
    Phrase first = {""};
    Phrase rest = {""};
    for (int seat = 0; seat < record->rules.seats; seat++) {
        shorten(cast.names[seat]);
    }
    for (int i = start; i < end && !*first.text; i++, start++) {
        const Event *event = &chronicle->events[i];
        first = is_worth_telling(event, chronicle->events + end) && (reasons || event->kind != EVENT_PASSED)
                    ? tell_event(&cast, event)
                    : first;
    }
    for (const Event *event = chronicle->events + end; event-- > chronicle->events + start;) {
        if (!is_worth_telling(event, chronicle->events + end) || (!reasons && event->kind == EVENT_PASSED)) {
            continue;
        }
        Phrase more = tell_event(&cast, event);
        phrase_append(&more, " ", rest.text);
        if (utf8_length(first.text) + utf8_length(more.text) > LONGEST_ENTRY && *rest.text) {
            phrase_append(&first, " ", "…");
            break;
        }
        rest = more;
    }
    phrase_append(&first, " ", rest.text);
    return first;
}

Phrase chronicle_latest(const Chronicle *chronicle, const Record *record) {
    return tell(chronicle, record, entry_before(chronicle, chronicle->count), chronicle->count, true);
}

Phrase chronicle_previous(const Chronicle *chronicle, const Record *record, int *end) {
    int old_end = *end;
    *end = entry_before(chronicle, old_end);
    return tell(chronicle, record, *end, old_end, false);
}
