/* What the parts of New game share. Its choices are the settings, so they are remembered. */
#ifndef SIG_SCENES_NEW_GAME_NEW_GAME_H
#define SIG_SCENES_NEW_GAME_NEW_GAME_H

#include "app/page.h"
#include "odds/forecast.h"
#include "parts/seating.h"
#include "view/shape.h"

typedef struct NewGame NewGame;

/* One of the things that can be played, along the top. The contents are given the NewGame. */
typedef struct {
    const char *id;
    const char *name; /* these two with N_ */
    const char *note;
    Sprite picture;
    GameKind game;
    /* The game as it would begin, for record_free. */
    Record *(*record)(NewGame *setup, const Table *table);
    Content *options;     /* under the board */
    Content *house_rules; /* in their dialog */
    /* If Start is to do something other than play that game. */
    void (*begin)(NewGame *setup, const Table *table);
    bool is_forecast; /* its games are tried out first, for their length and to see that they end */
} Mode;

extern const Mode ROWS_MODE, SPIRAL_MODE, GROWING_MODE;

struct NewGame {
    Scene scene;
    const Mode *mode;
    Seating seating;
    Track *track;    /* the chosen one, with the rules that its maker gave it */
    Record *preview; /* what Start would begin */
    Job *forecasting;
    Forecast forecast;     /* of the preview's track, once the job has gone */
    bool starting;         /* Start waits for the forecast */
    TableRules overruling; /* house rules for this game alone, if they are chosen */
    struct {
        int rounds;
        bool freely; /* everyone builds as they please, for one race */
    } growing;
    BoardShape shape;
    Scroll options_scroll;
};

/* After any change to the settings that it shows. */
void new_game_changed(NewGame *setup);
void new_game_load_track(NewGame *setup);
/* Buttons for the house rules and the rules page. */
void new_game_run_rule_buttons(NewGame *setup, Ui *ui, Box *column);
/* The same after one more, and returns whether that was clicked. */
bool new_game_run_buttons_with(NewGame *setup, Ui *ui, Box *column, bool has_house_rules, RowButton first);

#endif
