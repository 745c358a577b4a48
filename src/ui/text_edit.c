#include "ui/text_edit.h"

#include "rules/memory.h"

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

void text_edit_insert(Editing *editing, char *text, int limit, const char *typed) {
    Phrase head = phrase("%.*s", selection_start(editing), text);
    Phrase tail = phrase("%s", text + selection_end(editing));
    Phrase added = phrase("%s", typed);
    for (char *at = added.text; *at; at++) {
        *at = (unsigned char)*at < ' ' ? (char)' ' : *at;
    }
    added = phrase_printable(added.text);
    int length = 0;
    for (int room = limit - utf8_length(head.text) - utf8_length(tail.text); room > 0; room--) {
        length = step_character(added.text, length, 1);
    }
    utf8_copy(text, 4 * (size_t)limit + 1, phrase("%s%.*s%s", head.text, length, added.text, tail.text).text);
    editing->caret = editing->anchor = (int)strlen(head.text) + length;
}

void text_edit_select_word(Editing *editing, const char *text) {
    editing->anchor = skip(text, editing->caret, -1, false);
    editing->caret = skip(text, editing->caret, 1, false);
}

static void undo(Editing *editing, char *text, int limit) {
    Phrase now = phrase("%s", text);
    utf8_copy(text, 4 * (size_t)limit + 1, editing->before.text);
    editing->before = now;
    editing->caret = editing->anchor = (int)strlen(text);
}

static bool command(Editing *editing, char *text, int limit, SDL_Keycode key) {
    int start = selection_start(editing);
    if (key == SDLK_a) {
        editing->anchor = 0;
        editing->caret = (int)strlen(text);
    } else if ((key == SDLK_c || key == SDLK_x) && editing->caret != editing->anchor) {
        clipboard_set(phrase("%.*s", selection_end(editing) - start, text + start).text);
        if (key == SDLK_x) {
            text_edit_insert(editing, text, limit, "");
        }
    } else if (key == SDLK_v) {
        char *pasted = clipboard_get();
        text_edit_insert(editing, text, limit, pasted);
        free(pasted);
    } else if (key == SDLK_z || key == SDLK_y) {
        undo(editing, text, limit);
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
    case SDLK_DELETE:
        editing->caret =
            selection ? editing->caret : step(text, editing->caret, key.key == SDLK_DELETE ? 1 : -1, ctrl);
        text_edit_insert(editing, text, limit, "");
        return true;
    default: return ctrl && command(editing, text, limit, key.key);
    }
    editing->anchor = extend ? editing->anchor : editing->caret;
    return true;
}
