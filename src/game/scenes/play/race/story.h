/* What the card over the board has to tell, of any obstacle, rule, thing, trap, card or duel. */
#ifndef SIG_SCENES_PLAY_RACE_STORY_H
#define SIG_SCENES_PLAY_RACE_STORY_H

#include "scenes/play/play.h"

typedef struct {
    int seat;    /* whom it befalls */
    int site;    /* whose picture it has */
    bool trap;   /* or rather that of the trap which that site left */
    Phrase over; /* the small line over the title */
    Phrase title;
    Phrase saying;
    Phrase rule;
    Phrase remark;
    const Effect *outcomes; /* a throw to set out as a table, or NULL */
    bool options;           /* those that are due belong on it */
    bool duel;
    bool middle; /* the whole table must read it */
    bool dealt;
} Story;

/* Opens the headline, or adds to it, for an event that is being shown. */
void story_hear(Play *play, const Event *event, double now);
/* An effect that waits for an answer always has its card, after a load or an undo too. */
void story_open_if_awaited(Play *play);
/* That of the open headline. */
Story story_of(const Play *play);
/* The two pieces of its duel, each with its steps once it has thrown. */
void story_draw_duel(const Play *play, Ui *ui, Box *column);

#endif
