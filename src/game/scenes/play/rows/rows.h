/* The play scene's parts for rows. */
#ifndef SIG_SCENES_PLAY_ROWS_ROWS_H
#define SIG_SCENES_PLAY_ROWS_ROWS_H

#include "scenes/play/play.h"

void rows_run_hand(Play *play, Ui *ui, Touch board);
void rows_draw_advice(Play *play, Ui *ui, const Layout *layout);
/* Under the end of a move, the chance that the piece is captured there. */
void rows_draw_danger_after(Play *play, Ui *ui, Move move);

/* pool.c. None of these draws anything in a game whose throws are not pooled. */
bool rows_draw_pool(const Play *play, Ui *ui, Box line);
void rows_draw_value_spent(const Play *play, Ui *ui, RowsMove move);
void rows_draw_earlier_moves(const Play *play, Ui *ui);

#endif
