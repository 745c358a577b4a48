/* Two choices side by side: the reason, the board after each with the throws that would capture, and the
 * likeliest line played out. */
#ifndef SIG_SCENES_PUZZLE_EXPLANATION_H
#define SIG_SCENES_PUZZLE_EXPLANATION_H

#include "ai/hint.h"
#include "ai/variation.h"
#include "parts/study_board.h"
#include "scenes/play/chronicle.h"
#include "ui/layout.h"

/* Fill in the first five fields and leave the others 0. */
typedef struct {
    App *app;
    const Record *game; /* borrowed; it ends at the choice */
    Action choices[COMPARED];
    double wins[COMPARED];
    const char *worse_tag; /* for gettext */

    Reason reason;
    Job *search;
    int shown;      /* the choice whose board it is */
    Record *played; /* the game with so many steps of that one's variation */
    int steps;
    bool rolling;
    double rested_at;
    StudyBoard board;
    Chronicle chronicle;
} Explanation;

/* `found` opens it on the better choice, which the player has just made. */
void explanation_open(Explanation *explanation, bool found);
void explanation_close(Explanation *explanation);
/* Paints the sand over the whole window too. */
void explanation_run_board(Explanation *explanation, Ui *ui, Box area);
/* Content. */
void explanation_run_words(Explanation *explanation, Ui *ui, Box *column);
/* The button that plays the line out. */
Button explanation_line_button(const Explanation *explanation);
void explanation_play_line(Explanation *explanation);

#endif
