/* The card that takes the middle of the screen, for what the whole table must read: a dare, a trap that is dug
 * up, a card from a deck. */
#ifndef SIG_SCENES_PLAY_RACE_SPOTLIGHT_H
#define SIG_SCENES_PLAY_RACE_SPOTLIGHT_H

#include "scenes/play/play.h"

/* Any of its texts and functions may be NULL. */
typedef struct {
    int seat;         /* whom it befalls */
    const char *over; /* on the band of that seat's colour */
    const char *title;
    const char *saying; /* the largest words, to be read out */
    const char *rule;
    const char *remark;
    void (*picture)(void *context, Ui *ui, Box pixels);
    Content *foot; /* options, a table of outcomes, or a button */
    void *context;
    bool dealt; /* it comes face down, and is turned over */
} Spotlight;

/* It comes in from play->headline.opened_at on, and is named "card". Returns its box. */
Box spotlight_run(Play *play, Ui *ui, const Layout *layout, Spotlight card);

#endif
