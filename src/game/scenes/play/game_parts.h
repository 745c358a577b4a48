/* All that the play scene does differently for each game. Their own files are in rows/ and race/. */
#ifndef SIG_SCENES_PLAY_GAME_PARTS_H
#define SIG_SCENES_PLAY_GAME_PARTS_H

#include "record/record.h"
#include "scenes/play/layout.h"
#include "ui/ui.h"

typedef struct Play Play;

enum { TWO_LINES = 56 };

typedef struct {
    /* Draws the pieces, and takes the choices that are made on the board. */
    void (*run_board)(Play *play, Ui *ui, Touch board);
    /* Whatever lies over the board or the sticks. */
    void (*run_overlay)(Play *play, Ui *ui, const Layout *layout);
    /* May list the choices in the place of the table of throws, and returns whether it has. */
    bool (*run_choice_list)(Play *play, Ui *ui, const Layout *layout);
    /* Cuts how a camp stands off the end of its row, and any second line off the bottom. */
    void (*draw_standing)(const Play *play, Ui *ui, Box *row, int camp);

    /* What a person is to do, if there is more to say than "throw"; else empty. */
    Phrase (*prompt)(const Play *play);
    /* A sentence each: what wins, and what to know before the first throw. */
    Phrase (*goal)(const Record *record);
    const char *(*opening)(const Rules *rules);
    /* A sentence that names a choice as the best, with a few words on why. */
    Phrase (*advice)(const Record *record, Action best, const char *why);
    /* Whether a game by these rules has choices that a hint can help with. */
    bool (*has_hints)(const Rules *rules);
    /* Is told each event as it is shown, and NULL when the game jumps. It may itself be NULL. */
    void (*hear)(Play *play, const Event *event, double now);
    /* Whether it needs a strip over the board, to say how it is won. May be NULL. */
    bool (*has_quest)(const Rules *rules);
    /* May draw a hand of several throws in the place of the last one's name, and returns whether it has.
     * Optional. */
    bool (*draw_pool)(const Play *play, Ui *ui, Box line);
    /* Whether a standing would rather have two lines, as it does in a row of TWO_LINES. May be NULL. */
    bool (*has_long_standing)(const Rules *rules);
} GameParts;

extern const GameParts ROWS_PARTS, RACE_PARTS;

#endif
