/* A score on screen. */
#ifndef SIG_PARTS_SCOREBOARD_H
#define SIG_PARTS_SCOREBOARD_H

#include "app/app.h"
#include "ledger/score.h"
#include "ui/layout.h"

/* A player's piece, or an animal's face, on a disc. */
void scoreboard_draw_medal(App *app, Ui *ui, const Player *player, Box box);
/* Content: everyone by rank, with columns that add up to their points. Those who are not seated are faded. */
void scoreboard_run(App *app, Ui *ui, Box *column, const Score *score);
/* Content: one of a game's best moments. */
void scoreboard_draw_moment(Ui *ui, Box *column, const char *words);
/* Content: a finished game's places, with its points and what they bring the evening or the match to. */
void scoreboard_run_places(App *app, Ui *ui, Box *column, const Record *record);

#endif
