#include "formats/action_text.h"

#include <string.h>
#include <strings.h>

#include "formats/keywords.h"

enum { LARGEST_NUMBER = 99 };

/* A whole game is written after each action, and printf would be most of the cost. */
static ActionText with_number(ActionText text, int number) {
    char *end = text.text + strlen(text.text);
    if (number >= 10) {
        *end++ = (char)('0' + number / 10);
    }
    *end = (char)('0' + number % 10);
    return text;
}

static void write_hole(char *to, int hole) {
    to[0] = (char)('a' + hole % ROW_STRIDE);
    to[1] = (char)('1' + hole / ROW_STRIDE);
}

ActionText action_text(Action action) {
    if (action.kind != ACTION_MOVE) {
        return action.kind == ACTION_THROW ? with_number((ActionText){"throw "}, action.faces)
                                           : with_number((ActionText){"remove "}, action.rival + 1);
    }
    ActionText move = {"move a1-a1"};
    write_hole(move.text + strlen("move "), action.move.from);
    write_hole(move.text + strlen("move a1-"), action.move.to);
    return move;
}

static bool take(const char **text, const char *word) {
    size_t length = strlen(word);
    bool found = strncasecmp(*text, word, length) == 0;
    if (found) {
        *text = keyword_skip_spaces(*text + length);
    }
    return found;
}

static bool take_hole(const char **text, int *hole) {
    int column = ((*text)[0] | ('a' - 'A')) - 'a';
    if (column < 0 || column >= MAX_COLUMNS || (*text)[1] < '1' || (*text)[1] >= '1' + ROWS) {
        return false;
    }
    *hole = rows_hole((*text)[1] - '1', column);
    *text = keyword_skip_spaces(*text + 2);
    return true;
}

static bool parse_move(const char *text, Action *action) {
    RowsMove move;
    /* Word processors turn the hyphen into a dash. */
    if (!take_hole(&text, &move.from) || !(take(&text, "-") || take(&text, "–")) ||
        !take_hole(&text, &move.to) || *text) {
        return false;
    }
    *action = action_move(move);
    return true;
}

bool action_parse(const char *text, Action *action) {
    text = keyword_skip_spaces(text);
    if (take(&text, "move")) {
        return parse_move(text, action);
    }
    bool is_throw = take(&text, "throw");
    uint64_t number;
    if (!(is_throw || take(&text, "remove")) || !keyword_number(text, &number) || number > LARGEST_NUMBER) {
        return false;
    }
    *action = is_throw ? action_throw((int)number) : action_remove((int)number - 1);
    return true;
}
