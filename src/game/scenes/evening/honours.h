/* What is told at the end of a match or an evening, on screen and in the picture to keep. */
#ifndef SIG_SCENES_EVENING_HONOURS_H
#define SIG_SCENES_EVENING_HONOURS_H

#include "parts/scoreboard.h"

enum { BEST_MOMENTS = 3 };

typedef struct {
    App *app;
    bool of_evening; /* or else of the ledger's match */
    int moment_count;
    Phrase moments[BEST_MOMENTS];
} Honours;

Score honours_score(const Honours *honours, const Ledger *ledger);
/* "Amina wins the match!" */
Phrase honours_title(const Honours *honours, const Score *score);
/* Content: the score, the awards and the moments. */
void honours_run(const Honours *honours, Ui *ui, Box *column, const Score *score);

/* Has the saver find the best moments of its games. `asker` owns the honours. */
void honours_find_moments(Honours *honours, void *asker);
/* Has the saver draw it all to a picture, and tells the table where that is. */
void honours_keep_picture(const Honours *honours);

#endif
