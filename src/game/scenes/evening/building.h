/* The scene in which the table builds on its growing track, shared among its files. */
#ifndef SIG_SCENES_EVENING_BUILDING_H
#define SIG_SCENES_EVENING_BUILDING_H

#include "match/placing.h"
#include "parts/scoreboard.h"
#include "scenes/evening/evening_scenes.h"
#include "view/shape.h"

#define BUILDING_BOARD "building.board"

enum { NO_CARD = -1, CARD_TRACK = 40, CARD_HOLE = 20 };

typedef struct {
    Scene scene;
    Match *match;
    Track *track;          /* with the turns so far */
    Track *cards;          /* holds the hand from CARD_HOLE on, to be worded */
    Build hand[HAND_SIZE]; /* the open one, or while hiding the other */
    BoardShape shape;

    Job *thinking; /* finds the traffic, and a computer's turn */
    Traffic traffic;
    bool has_traffic;
    double turn_began; /* 0 until the turn is first shown */

    BuildKind intent; /* what a click on a hole does */
    int card;
    bool hiding;
    char dare[4 * MAX_DARE + 1];
    int carried; /* the card being dragged, or NO_CARD */
    int cursor;  /* the keyboard's hole */
    int touched; /* the hole of the last turn, or 0 */
    Phrase news;
    const char *refusal; /* of the last click, or NULL */
} Building;

bool building_awaits_a_person(const Building *building);
/* What the builder's present choices would do to this hole. */
Build building_plan(const Building *building, int hole);
void building_take_turn(Building *building, Build build);
void building_deal(Building *building, bool hidden);

/* building_board.c. The second goes over everything else. */
void building_run_board(Building *building, Ui *ui, Box area);
void building_draw_carried(const Building *building, Ui *ui);
/* building_hand.c: the cards, and the other things that a builder may do. */
Phrase building_worth_words(const Build *build);
Content building_run_hand;
Content building_run_hand_foot;

#endif
