#include "words/marked.h"

#include <string.h>

/* What a user's own brackets become inside a marked sentence. No quoted text has a control character. */
enum { QUOTED_OPEN = 1, QUOTED_CLOSE = 2 };

const char *word_keyword(WordKind kind) {
    static const char *const KEYWORDS[WORD_KIND_COUNT] = {
        "",      "do",    "who",     "n",    "hole",  "goods", "how",   "deck",   "faces",
        "times", "tries", "chooser", "cost", "place", "round", "say",   "when",   "on",
        "every", "trait", "story",   "look", "start", "most",  "bonus", "fades",  "shield",
        "from",  "steps", "grace",   "goal", "prize", "laps",  "needs", "rounds", "finish"};
    return KEYWORDS[kind];
}

static WordKind kind_named(const char *name, size_t length) {
    for (int kind = 0; kind < WORD_KIND_COUNT; kind++) {
        const char *keyword = word_keyword((WordKind)kind);
        if (strlen(keyword) == length && memcmp(keyword, name, length) == 0) {
            return (WordKind)kind;
        }
    }
    return WORD_PLAIN;
}

static void swap_bytes(char *text, char from, char to) {
    for (char *at = strchr(text, from); at; at = strchr(at + 1, from)) {
        *at = to;
    }
}

bool marked_next(const char **marked, Word *word) {
    const char *text = *marked;
    bool opens = *text == '[';
    size_t name = opens ? strcspn(text + 1, ":?") : 0;
    if (!*text || (opens && !text[name + 1])) {
        return false;
    }
    word->kind = opens ? kind_named(text + 1, name) : WORD_PLAIN;
    word->optional = opens && text[name + 1] == '?';
    text += opens ? name + 2 : 0;
    size_t length = strcspn(text, opens ? "]" : "[");
    utf8_copy(word->text.text, length < PHRASE_SIZE ? length + 1 : PHRASE_SIZE, text);
    swap_bytes(word->text.text, QUOTED_OPEN, '[');
    swap_bytes(word->text.text, QUOTED_CLOSE, ']');
    *marked = text + length + (opens && text[length]);
    return true;
}

Phrase marked_word(const char *marked, WordKind kind) {
    for (Word word; marked_next(&marked, &word);) {
        if (word.kind == kind) {
            return word.text;
        }
    }
    return (Phrase){""};
}

/* A word that is left out takes one space with it: the one before, or at the start the one after. */
Phrase marked_plain(const char *marked) {
    Phrase plain = {""};
    size_t length = 0;
    for (Word word; marked_next(&marked, &word);) {
        if (!word.optional) {
            utf8_copy(plain.text + length, PHRASE_SIZE - length, word.text.text);
            length += strlen(plain.text + length);
        } else if (length > 0 && plain.text[length - 1] == ' ') {
            plain.text[--length] = '\0';
        } else {
            marked += *marked == ' ';
        }
    }
    return plain;
}

Phrase marked_quote(const char *text) {
    Phrase quoted = phrase_isolate(text);
    swap_bytes(quoted.text, '[', QUOTED_OPEN);
    swap_bytes(quoted.text, ']', QUOTED_CLOSE);
    return quoted;
}
