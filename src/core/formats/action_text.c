#include "formats/action_text.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/hole_text.h"
#include "formats/keywords.h"

enum { LARGEST_NUMBER = 99 };

/* A whole game is written after each action, and printf would be most of the cost. */
static char *put_word(char *end, const char *word) {
    while (*word) {
        *end++ = *word++;
    }
    return end;
}

static ActionText numbered(const char *word, int number) {
    ActionText text = {""};
    char *end = put_word(text.text, word);
    if (number >= 10) {
        *end++ = (char)('0' + number / 10);
    }
    *end = (char)('0' + number % 10);
    return text;
}

ActionText action_write(const Rules *rules, Action action) {
    switch (action.kind) {
    case ACTION_THROW: return numbered("throw ", action.faces);
    case ACTION_REMOVE: return numbered("remove ", action.rival + 1);
    case ACTION_PICK: return numbered("pick ", action.option + 1);
    case ACTION_TARGET: return numbered("target ", action.rival + 1);
    case ACTION_USE: return numbered("use thing", action.option + 1);
    case ACTION_CARD: return numbered("card ", action.option + 1);
    case ACTION_RESIGN: return (ActionText){"resign"};
    case ACTION_DRAW: return (ActionText){"draw"};
    case ACTION_SPLIT:
    case ACTION_MOVE: break;
    }
    ActionText text = {""};
    char *end = put_word(text.text, action.kind == ACTION_SPLIT ? "split " : "move ");
    end = put_word(end, game_hole_name(rules, action.move.from).text);
    put_word(put_word(end, "-"), game_hole_name(rules, action.move.to).text);
    return text;
}

static bool take(const char **text, const char *word) {
    const char *at = *text;
    for (; *word; at++, word++) {
        if ((*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at) != *word) {
            return false;
        }
    }
    *text = keyword_skip_spaces(at);
    return true;
}

/* A hole of the other game is read as NO_HOLE, for the rules to refuse. */
static bool take_hole(const Rules *rules, const char **text, int *hole) {
    int column = ((*text)[0] | ('a' - 'A')) - 'a';
    if (column < 0 || column >= MAX_COLUMNS || (*text)[1] < '1' || (*text)[1] >= '1' + ROWS) {
        return hole_take(&rules->course, text, hole);
    }
    *hole = rows_hole((*text)[1] - '1', column);
    *hole = strncasecmp(*text, game_hole_name(rules, *hole).text, 2) == 0 ? *hole : NO_HOLE;
    *text = keyword_skip_spaces(*text + 2);
    return true;
}

static bool read_move(const Rules *rules, const char *text, Action (*make)(Move), Action *action) {
    Move move;
    /* Word processors turn the hyphen into a dash. */
    if (!take_hole(rules, &text, &move.from) || !(take(&text, "-") || take(&text, "–")) ||
        !take_hole(rules, &text, &move.to) || *text) {
        return false;
    }
    *action = make(move);
    return true;
}

bool action_read(const Rules *rules, const char *text, Action *action) {
    static const struct {
        const char *word;
        Action (*make)(int number);
        int first;
    } NUMBERED[] = {{"throw", action_throw, 0},   {"remove", action_remove, 1}, {"pick", action_pick, 1},
                    {"target", action_target, 1}, {"card", action_card, 1},     {"use", action_use, 1}};
    text = keyword_skip_spaces(text);
    for (int i = 0; i < COUNT_OF(NUMBERED); i++) {
        uint64_t number;
        if (take(&text, NUMBERED[i].word)) {
            bool read = (NUMBERED[i].make != action_use || take(&text, "thing")) &&
                        keyword_number(text, &number) && number <= LARGEST_NUMBER;
            *action = NUMBERED[i].make(read ? (int)number - NUMBERED[i].first : 0);
            return read;
        }
    }
    if (take(&text, "resign")) {
        *action = action_resign();
        return !*text;
    }
    if (take(&text, "draw")) {
        *action = action_draw();
        return !*text;
    }
    return take(&text, "split") ? read_move(rules, text, action_split, action)
                                : take(&text, "move") && read_move(rules, text, action_move, action);
}
