#include "ui/text_edit.h"

#include "base/memory.h"

static int step_character(const char *text, int at, int way) {
    if (way < 0 ? at == 0 : !text[at]) {
        return at;
    }
    do {
        at += way;
    } while (at > 0 && (text[at] & 0xC0) == 0x80);
    return at;
}

/* Goes on while the next character that way is a space, or is not. */
static int skip(const char *text, int at, int way, bool spaces) {
    while ((way < 0 ? at > 0 : text[at] != '\0') && (text[way < 0 ? at - 1 : at] == ' ') == spaces) {
        at += way;
    }
    return at;
}

static int step(const char *text, int at, int way, bool by_word) {
    return by_word ? skip(text, skip(text, at, way, true), way, false) : step_character(text, at, way);
}

static int selection_start(const Editing *editing) {
    return editing->caret < editing->anchor ? editing->caret : editing->anchor;
}

static int selection_end(const Editing *editing) {
    return editing->caret + editing->anchor - selection_start(editing);
}

typedef struct {
    int start;
    int end;
    const char *typed;
    EditKind kind;
} Replacement;

static void keep_present(Editing *editing, const char *text) {
    editing->history[editing->present].text = phrase("%s", text);
    editing->history[editing->present].caret = editing->caret;
}

/* The text as it was before an edit becomes a step to go back to, unless the edit carries on a run. */
static void remember(Editing *editing, const char *before, EditKind kind) {
    if (kind == EDIT_OTHER || kind != editing->run || editing->caret != editing->anchor) {
        if (editing->present == MAX_HISTORY - 1) {
            editing->present--;
            memmove(editing->history, editing->history + 1, (MAX_HISTORY - 1) * sizeof *editing->history);
        }
        keep_present(editing, before);
        editing->present++;
    }
    editing->newest = editing->present;
    editing->run = kind;
}

static void replace(Editing *editing, char *text, int limit, Replacement change) {
    Phrase head = phrase("%.*s", change.start, text);
    Phrase tail = phrase("%s", text + change.end);
    Phrase added = phrase("%s", change.typed);
    for (char *at = added.text; *at; at++) {
        *at = (unsigned char)*at < ' ' ? (char)' ' : *at;
    }
    added = phrase_printable(added.text);
    int length = 0;
    for (int room = limit - utf8_length(head.text) - utf8_length(tail.text); room > 0; room--) {
        length = step_character(added.text, length, 1);
    }
    if (length > 0 || change.end > change.start) {
        remember(editing, text, change.kind);
    }
    utf8_copy(text, 4 * (size_t)limit + 1, phrase("%s%.*s%s", head.text, length, added.text, tail.text).text);
    editing->caret = editing->anchor = (int)strlen(head.text) + length;
}

static void replace_selection(Editing *editing, char *text, int limit, const char *typed, EditKind kind) {
    replace(editing, text, limit, (Replacement){selection_start(editing), selection_end(editing), typed, kind});
}

/* Each word, with the space after it, is a step of its own. */
void text_edit_insert(Editing *editing, char *text, int limit, const char *typed) {
    replace_selection(editing, text, limit, typed, EDIT_TYPING);
    editing->run = strchr(typed, ' ') ? EDIT_OTHER : editing->run;
}

static void erase(Editing *editing, char *text, int limit, int way, bool by_word) {
    if (editing->caret != editing->anchor) {
        replace_selection(editing, text, limit, "", EDIT_OTHER);
        return;
    }
    int from = editing->caret;
    int to = step(text, from, way, by_word);
    replace(editing, text, limit,
            (Replacement){way < 0 ? to : from, way < 0 ? from : to, "", by_word ? EDIT_OTHER : EDIT_ERASING});
}

void text_edit_select_word(Editing *editing, const char *text) {
    editing->anchor = skip(text, editing->caret, -1, false);
    editing->caret = skip(text, editing->caret, 1, false);
}

/* Undoes for -1, and redoes for 1. */
static void travel(Editing *editing, char *text, int limit, int way) {
    if (editing->present + way < 0 || editing->present + way > editing->newest) {
        return;
    }
    keep_present(editing, text);
    editing->present += way;
    utf8_copy(text, 4 * (size_t)limit + 1, editing->history[editing->present].text.text);
    editing->caret = editing->anchor = editing->history[editing->present].caret;
    editing->run = EDIT_OTHER;
}

static bool command(Editing *editing, char *text, int limit, Input input) {
    SDL_Keycode key = input.key;
    int start = selection_start(editing);
    if (key == SDLK_a) {
        editing->anchor = 0;
        editing->caret = (int)strlen(text);
    } else if ((key == SDLK_c || key == SDLK_x) && editing->caret != editing->anchor) {
        clipboard_set(phrase("%.*s", selection_end(editing) - start, text + start).text);
        if (key == SDLK_x) {
            replace_selection(editing, text, limit, "", EDIT_OTHER);
        }
    } else if (key == SDLK_v) {
        char *pasted = clipboard_get();
        replace_selection(editing, text, limit, pasted, EDIT_OTHER);
        free(pasted);
    } else if (key == SDLK_z || key == SDLK_y) {
        travel(editing, text, limit, key == SDLK_z && input.with == WITH_CTRL ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

bool text_edit_key(Editing *editing, char *text, int limit, Input key, bool right_to_left) {
    bool ctrl = key.with == WITH_CTRL || key.with == WITH_CTRL_SHIFT;
    bool extend = key.with == WITH_SHIFT || key.with == WITH_CTRL_SHIFT;
    bool selection = editing->caret != editing->anchor;
    int way = (key.key == SDLK_RIGHT) != right_to_left ? 1 : -1;
    switch (key.key) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        editing->caret = !selection || extend ? step(text, editing->caret, way, ctrl)
                         : way > 0            ? selection_end(editing)
                                              : selection_start(editing);
        break;
    case SDLK_HOME: editing->caret = 0; break;
    case SDLK_END: editing->caret = (int)strlen(text); break;
    case SDLK_BACKSPACE:
    case SDLK_DELETE: erase(editing, text, limit, key.key == SDLK_DELETE ? 1 : -1, ctrl); return true;
    default: return ctrl && command(editing, text, limit, key);
    }
    editing->run = EDIT_OTHER;
    editing->anchor = extend ? editing->anchor : editing->caret;
    return true;
}
