/* The play scene's parts for the spiral. */
#ifndef SIG_SCENES_PLAY_RACE_RACE_H
#define SIG_SCENES_PLAY_RACE_RACE_H

#include "scenes/play/play.h"

enum { CARD_SIZES = 2 }; /* the wide one first */

void race_run_hand(Play *play, Ui *ui, Touch board);
bool race_run_choice_list(Play *play, Ui *ui, const Layout *layout);
void race_hear(Play *play, const Event *event, double now);
void race_run_card(Play *play, Ui *ui, const Layout *layout);
/* Where on the board a card of one of these sizes hides least, and never what the last action concerns if it
 * can help it. It stays there, unless the view slides those things underneath it. */
Box race_place_card(Play *play, const Ui *ui, Box board, const Point sizes[CARD_SIZES]);

/* Whether it would hide more there than a few bare holes. */
bool race_card_is_in_the_way(const Play *play, const Ui *ui, Box card);

/* The race as it stands on screen, in the middle of an action too. */
Race race_shown(const Play *play);

/* Cuts all that tells how a racer stands off the end of a row. */

void race_draw_standing(const Play *play, Ui *ui, Box *row, int camp);

bool race_has_quest(const Rules *rules);
void race_run_quest(Play *play, Ui *ui, Box strip);
/* Whether a person may use a thing now; and the list of those, which returns the same. */
bool race_pouch_is_open(const Play *play);
bool race_run_pouch(Play *play, Ui *ui, Box box);

#endif
