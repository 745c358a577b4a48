/* A board to look at rather than to play on, with choices marked on it: for the review and for puzzles. */
#ifndef SIG_PARTS_STUDY_BOARD_H
#define SIG_PARTS_STUDY_BOARD_H

#include "app/app.h"
#include "view/show.h"

typedef struct {
    Show show;
    BoardShape shape;
} StudyBoard;

/* Paints the sand over the whole window too. An obstacle explains itself when it is pointed at. */
void study_board_run(StudyBoard *board, App *app, Ui *ui, const Record *record, Box area);
/* These mark choices that are due at the record's cursor: one alone, or one beside a better. */
void study_board_mark(const StudyBoard *board, Ui *ui, const Record *record, Action action, Colour colour);
void study_board_compare(const StudyBoard *board, Ui *ui, const Record *record, Action worse, const char *tag,
                         Action better);

/* A choice that is due at the record's cursor: "h2 to f2", an option's label, or a rival's name. */
Phrase choice_name(const Record *record, Action action);

#endif
