#include "ai/rows/remarks.h"

#include "ai/rows/danger.h"
#include "ai/rows/hand_play.h"
#include "rules/rows_game.h"
#include "words/chance_words.h"
#include "words/language.h"

/* A move, and what it leaves for the throws to come. */
typedef struct {
    RowsMove move;
    HandPlay after;
    int kills;
    bool raids;
    bool plays_on; /* with the rest of a pooled hand */
    bool aims;     /* one of those values captures */
    double risk;   /* that the enemy's next throw can capture */
    double threat; /* that the mover's can */
} Outlook;

bool rows_move_raids(const RowsRules *rules, Side side, Move move) {
    return rows_is_far(rules, side, move.to) && !rows_is_far(rules, side, move.from);
}

static Outlook outlook_of(const Rules *rules, const Position *position, Action action) {
    const RowsRules *rows = &rules->rows;
    HandPlay play = hand_play_at(rules, position);
    Outlook outlook = {.move = rows_move_of(rules, position, action),
                       .kills = rows_kills(&play.board, play.side, action.move),
                       .raids = rows_move_raids(rows, play.side, action.move)};
    outlook.after = hand_play_after(rows, &play, outlook.move);
    RowsMove rest[MAX_HAND_MOVES];
    for (int i = hand_play_moves(rows, &outlook.after, rest) - 1; i >= 0; i--) {
        outlook.plays_on = true;
        outlook.aims |= rows_kills(&outlook.after.board, play.side, rest[i].holes) > 0;
    }
    if (!outlook.plays_on) {
        outlook.risk = danger_from(rows, &outlook.after.board, side_other(play.side)).any;
        outlook.threat = danger_from(rows, &outlook.after.board, play.side).any;
    }
    return outlook;
}

static const char *move_words(const RowsRules *rules, const RowsBoard *board, const Outlook *outlook) {
    Side side = outlook->after.side;
    Move move = outlook->move.holes;
    if (outlook->kills > 1) {
        return _("captures a stack");
    }
    if (outlook->kills > 0) {
        return side == SIDE_PEBBLES ? _("captures a twig") : _("captures a pebble");
    }
    if (rows_is_waiting(board, move.from)) {
        return _("brings a piece in");
    }
    if (outlook->move.split || rows_has(board, side, move.to)) {
        return outlook->move.split ? _("splits a stack") : _("makes a stack");
    }
    if (outlook->raids) {
        return rules->end == END_REFUGE ? _("reaches safety") : _("enters the enemy threshold");
    }
    return danger_from(rules, board, side_other(side)).at[move.from] > 0 ? _("moves a threatened piece") : "";
}

/* When the mover goes on, the chance that matters is its own. */
static Phrase outlook_words(const Outlook *outlook) {
    if (outlook->plays_on) {
        return phrase(outlook->aims ? _("spends the %d, with a capture in hand") : _("spends the %d"),
                      outlook->move.steps);
    }
    if (outlook->after.again) {
        /* TRANSLATORS: %s is a chance, such as "1 in 3". */
        return outlook->threat > 0
                   ? phrase(_("throws again with a %s chance to capture"), words_chance(outlook->threat).text)
                   : phrase("%s", _("throws again"));
    }
    /* TRANSLATORS: %s is a chance, such as "1 in 3". */
    return outlook->risk > 0
               ? phrase(_("leaves the least risk of losing a piece, %s"), words_chance(outlook->risk).text)
               : phrase("%s", _("leaves no piece in danger"));
}

/* A risk is no argument for a move, unless no other leaves less. */
static bool is_safest(const Rules *rules, const Position *position, const Outlook *outlook) {
    Action legal[MAX_LEGAL];
    bool safest = true;
    for (int i = game_legal(rules, position, legal); safest && i-- > 0;) {
        Outlook other = outlook_of(rules, position, legal[i]);
        safest = other.plays_on || other.risk >= outlook->risk;
    }
    return safest;
}

Phrase rows_remark(const Rules *rules, const Position *position, Action action) {
    Outlook outlook = outlook_of(rules, position, action);
    switch (rows_outcome(&rules->rows, &outlook.after.board, outlook.after.side)) {
    case ROWS_WON: return phrase("%s", _("wins the game"));
    case ROWS_DRAWN: return phrase("%s", _("draws the game"));
    case ROWS_LOST: return phrase("%s", _("loses the game"));
    case ROWS_GOES_ON: break;
    }
    const char *deed = move_words(&rules->rows, &position->board, &outlook);
    if (!outlook.plays_on && !outlook.after.again && !is_safest(rules, position, &outlook)) {
        return phrase("%s", deed[0] ? deed : _("looks further ahead than the next throw"));
    }
    Phrase rest = outlook_words(&outlook);
    /* TRANSLATORS: two remarks on a move, such as "captures a twig" and "throws again". */
    return deed[0] ? phrase(_("%s, %s"), deed, rest.text) : rest;
}
