/* The table's score, as scenes show it and keep it. */
#ifndef SIG_PARTS_SCOREBOARD_H
#define SIG_PARTS_SCOREBOARD_H

#include "app/app.h"
#include "evening/evening_file.h"
#include "ui/layout.h"

/* Both for the caller to free(). */
Evening *scoreboard_load_evening(App *app);
Series *scoreboard_load_series(App *app);
/* Counts a finished game in the evening's score, or takes out one that is no longer finished. */
void scoreboard_count_game(App *app, const Record *record);
/* Follows a person's new name in the evening's score and in the match. */
void scoreboard_rename(App *app, const char *name, const char *new_name);

/* "4 for the place, 2 from obstacles". */
Phrase scoreboard_share_words(const Share *share);
/* A member's piece, or an animal's face, on a disc. */
void scoreboard_draw_medal(App *app, Ui *ui, const Player *player, Box box);
/* Content: everyone by rank, with their points in the last few games. Those not at `table` are faded. */
void scoreboard_run(App *app, Ui *ui, Box *column, const Evening *evening, const Table *table);

#endif
