/* The way into the scenes of an evening and of a match. A scene that is given a match takes it. */
#ifndef SIG_SCENES_EVENING_EVENING_SCENES_H
#define SIG_SCENES_EVENING_EVENING_SCENES_H

#include "app/app.h"

/* A dialog with the running score, from which the table can end the evening. */
Scene *evening_scene(App *app, const Table *table);
/* A dialog that agrees a match of this game, on the board and by the rules in the settings. */
Scene *agreement_scene(App *app, const Table *table, GameKind kind);

/* Takes a new match, saves it and opens it, asking first if another is under way. */
void match_begin(App *app, Match *match);
/* Opens the ledger's match where it was left; and the same with a word on why. */
void match_resume(App *app);
void match_give_way(App *app);
/* The play scene for the game of the present round, which it takes. */
Scene *match_round_scene(App *app, Record *record, Slot slot);
/* "Round 2 of 5", or empty if no match is under way. */
Phrase match_round_words(const Match *match);

/* For this folder. */

/* Never saves over what another window has done. Once it knows of that, it goes on from there instead, and
 * returns false. */
bool match_save(App *app, Match *match);
void match_open_between_rounds(App *app);
/* Goes on from the standings or the building to what comes next. */
void match_play_round(App *app, Match *match);
/* Asks for a name, and puts the growing track among the user's. */
Scene *keep_track_scene(App *app, const Match *match);
Scene *standings_scene(App *app, Match *match);
Scene *building_scene(App *app, Match *match);
/* The end of the ledger's match, and of its evening. */
Scene *podium_scene(App *app);
Scene *evening_end_scene(App *app);

#endif
