/* The way into the scenes of an evening and of a match. Those that are given a series take it. */
#ifndef SIG_SCENES_EVENING_EVENING_SCENES_H
#define SIG_SCENES_EVENING_EVENING_SCENES_H

#include "parts/scoreboard.h"

/* A dialog with the running score, from which the table can start afresh. */
Scene *evening_scene(App *app, const Table *table);
/* A dialog that agrees a match for the table and rules of this game, which it takes. */
Scene *agreement_scene(App *app, Record *game);

/* Saves a new match and opens it, asking first if another is under way. */
void match_begin(App *app, Series *series);
/* Opens the saved match where it was left. */
void match_resume(App *app);
/* The play scene for the game of this round, which it takes. */
Scene *match_round_scene(App *app, const Series *series, Record *record, Slot slot);
/* "Round 2 of 5", or empty if no match is under way. */
Phrase match_round_words(const Series *series);
/* If this finished game is the saved match's present round, the score with it counted, for the caller to
 * free(); otherwise NULL. */
Evening *match_score_after(App *app, const Record *record);
/* Counts that game, which is over, and goes on to the standings or the podium. */
void match_end_round(App *app, const Record *record);

/* For this folder. */

/* Never saves over what another window has done. Once it knows of that, it goes on from there instead, and
 * returns false. */
bool match_save(App *app, const Series *series);
/* Goes on from the standings or the building to what comes next. */
void match_play_round(App *app, const Series *series);
/* Asks for a name, and puts the growing track among the user's. */
Scene *keep_track_scene(App *app, const Series *series);

Scene *standings_scene(App *app, Series *series);
Scene *building_scene(App *app, Series *series);
Scene *podium_scene(App *app, Series *series);

#endif
