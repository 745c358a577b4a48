#include "ai/rows/remarks.h"

#include "ai/rows/board.h"
#include "words/chance_words.h"
#include "words/language.h"

/* A smaller difference in a chance is no reason for a move. */
static const double TELLING = 0.1;

/* What a move leaves for the throws to come. */
typedef struct {
    double risk;   /* that the enemy's next throw can capture */
    double threat; /* that the mover's can */
} Outlook;

static double share_of_falls(int ways) {
    return (double)ways / PALM_STICKS.falls;
}

static Outlook outlook_after(const RowsRules *rules, const Choice *choice, Move move) {
    RowsBoard after = board_after(rules, &choice->board, choice->side, move);
    return (Outlook){share_of_falls(board_shots(rules, &after, side_other(choice->side))),
                     share_of_falls(board_shots(rules, &after, choice->side))};
}

double rows_danger(const RowsRules *rules, const RowsBoard *board, Side side, int hole) {
    return share_of_falls(board_shots_at(rules, board, side_other(side), hole));
}

static bool is_on_enemy_threshold(const RowsRules *rules, Side side, int hole) {
    return rows_place_of(rules, side, hole) / rules->columns == ROWS - 1;
}

bool rows_move_raids(const RowsRules *rules, Side side, Move move) {
    return is_on_enemy_threshold(rules, side, move.to) && !is_on_enemy_threshold(rules, side, move.from);
}

static const char *move_words(const RowsRules *rules, const RowsBoard *board, Side side, Move move) {
    if (board_move_captures(board, side, move)) {
        return side == SIDE_PEBBLES ? _("captures a twig") : _("captures a pebble");
    }
    if (rows_is_waiting(board, side, move.from)) {
        return _("brings a piece in");
    }
    if (rows_move_raids(rules, side, move)) {
        return _("enters the enemy threshold");
    }
    return rows_danger(rules, board, side, move.from) > 0 ? _("moves a threatened piece") : "";
}

/* After a sīg the mover throws again, so the chance that matters is its own. */
static Phrase outlook_words(const RowsRules *rules, Outlook outlook, int faces) {
    if (rows_throws_again(rules, faces)) {
        /* TRANSLATORS: %s is a chance, such as "1 in 3". */
        return outlook.threat > 0
                   ? phrase(_("throws again with a %s chance to capture"), words_chance(outlook.threat).text)
                   : phrase("%s", _("throws again"));
    }
    /* TRANSLATORS: %s is a chance, such as "1 in 3". */
    return outlook.risk > 0 ? phrase(_("leaves a %s risk of losing a piece"), words_chance(outlook.risk).text)
                            : phrase("%s", _("leaves no piece in danger"));
}

Phrase rows_remark(const RowsRules *rules, const Choice *choice, Move move) {
    RowsBoard after = board_after(rules, &choice->board, choice->side, move);
    RowsOutcome outcome = rows_outcome(rules, &after, choice->side);
    if (outcome != ROWS_GOES_ON) {
        return phrase("%s", outcome == ROWS_WON ? _("wins the game") : _("draws the game"));
    }
    const char *deed = move_words(rules, &choice->board, choice->side, move);
    Phrase outlook = outlook_words(rules, outlook_after(rules, choice, move), choice->faces);
    /* TRANSLATORS: two remarks on a move, such as "captures a twig" and "throws again". */
    return deed[0] ? phrase(_("%s, %s"), deed, outlook.text) : outlook;
}

static const char *capture_lesson(const RowsRules *rules, const Choice *choice, Move better, Move worse) {
    Side enemy = side_other(choice->side);
    if (!board_move_captures(&choice->board, choice->side, worse)) {
        return _("A capture is worth more here than anything else.");
    }
    if (rows_is_waiting(&choice->board, enemy, worse.to) &&
        !rows_is_waiting(&choice->board, enemy, better.to)) {
        return _("Capture the piece that is in play first: a waiting one can do no harm yet.");
    }
    if (outlook_after(rules, choice, worse).risk - outlook_after(rules, choice, better).risk > TELLING) {
        return _("Of two captures, take the one that leaves less in danger.");
    }
    return NULL;
}

const char *rows_lesson(const RowsRules *rules, const Choice *choice, Move better, Move worse) {
    const RowsBoard *board = &choice->board;
    Side side = choice->side;
    Outlook good = outlook_after(rules, choice, better);
    Outlook bad = outlook_after(rules, choice, worse);
    const char *capture =
        board_move_captures(board, side, better) ? capture_lesson(rules, choice, better, worse) : NULL;
    if (capture) {
        return capture;
    }
    if (rows_move_raids(rules, side, better) && !rows_move_raids(rules, side, worse)) {
        return board->waiting[side_other(side)]
                   ? _("On the enemy threshold a piece can pick off those that are still waiting.")
                   : _("The enemy threshold is hard to reach, so a piece is safer there.");
    }
    if (board_move_captures(board, side, worse) && !board_move_captures(board, side, better)) {
        return _("The capture is tempting, but it would cost more than it wins.");
    }
    if (bad.risk - good.risk > TELLING) {
        return _("Count the enemy’s throws: this way far fewer of them can capture.");
    }
    if (good.threat - bad.threat > TELLING) {
        return _("Staying close behind an enemy gives more throws that capture.");
    }
    if (is_on_enemy_threshold(rules, side, worse.from) && !is_on_enemy_threshold(rules, side, better.from)) {
        return _("A piece on the enemy threshold is well placed: move another, and let it stay.");
    }
    return _("The pieces stand better this way for the throws after the next.");
}
