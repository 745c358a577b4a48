/* All that a table shares: its people, every finished game once, and the match that it is playing. Records, the
 * evening, a match's points and the journey's stars are views of it (score.h). It is changed only by change.h.
 */
#ifndef SIG_LEDGER_LEDGER_H
#define SIG_LEDGER_LEDGER_H

#include "ledger/people.h"
#include "match/match.h"

/* Past the limit the oldest result makes way, unless it is a stage of the journey. */
enum {
    MAX_OUTCOMES = 10000,
    MAX_TREKS = 4000,
    MAX_RIDDLES = 4000,
    MAX_FIGURE = 30000,

    TREK_FILE_SIZE = 64
};

/* One player's part in one game. */
typedef struct {
    int16_t person;
    int16_t place;   /* from 1, partners sharing one; 0 after a draw */
    int16_t points;  /* for the place */
    int16_t catches; /* points from their obstacles, on a growing track */
    int16_t luck;    /* in hundredths of a win */
    int16_t stuck;
    int16_t hits;
    int16_t comeback; /* for a winner, how far behind they once were, in hundredths of a win */
    int16_t level;    /* a Level */
    int16_t choices;  /* these four are from the review, for one who played alone */
    int16_t accuracy; /* in percent */
    int16_t weak;
    int16_t outchosen; /* 1 if the winner chose better */
} Share;

typedef enum {
    OUTCOME_GAME,
    OUTCOME_LOST_TOGETHER, /* it is in nobody's record */
    OUTCOME_MATCH          /* the final places of a whole match, whose points are those of its games */
} OutcomeKind;

typedef struct {
    OutcomeKind kind;
    uint64_t id; /* of the game, or the match */
    Occasion occasion;
    int evening;   /* 0 for none */
    int day;       /* since 1970; 0 if it is not known */
    bool assessed; /* its shares have more than places and points: see assessment.h */
    int count;
    Share shares[MAX_SEATS];
} Outcome;

/* One traveller at one stage of the journey. */
typedef struct {
    int person;
    char stage[STAGE_KEY_SIZE];
    int games; /* these two are from before the ledger had its games */
    bool won;
    uint64_t game; /* the one begun last, and its file */
    char file[TREK_FILE_SIZE];
} Trek;

/* One person's puzzle: that of a day, or a blunder that they made on that day. Past the limit the oldest makes
 * way. */
typedef struct {
    int person;
    int day;
    uint64_t game; /* 0 for the day's own */
    int cursor;
    char file[TREK_FILE_SIZE];
    bool solved;
} Riddle;

typedef struct {
    People people;
    int outcome_count;
    Outcome *outcomes; /* oldest first */
    int trek_count;
    Trek *treks;
    int riddle_count;
    Riddle *riddles; /* oldest first */
    int evening;     /* the present one, from 1 */
    PlayerId traveller;
    Match *match;      /* the latest, or NULL; see ledger_match */
    unsigned awaiting; /* a bit for each file of an earlier release that is still to be taken in */
} Ledger;

Ledger *ledger_new(void);
Ledger *ledger_clone(const Ledger *ledger);
void ledger_free(Ledger *ledger);

/* NULL if there is none. */
Outcome *ledger_outcome(const Ledger *ledger, OutcomeKind kind, uint64_t id);
const Share *outcome_share(const Outcome *outcome, int person);
Trek *ledger_trek(const Ledger *ledger, int person, const char *stage);
Riddle *ledger_riddle(const Ledger *ledger, const Riddle *like);
/* Whether any game has counted this evening. */
bool ledger_has_evening(const Ledger *ledger);
int share_points(const Share *share);
/* Rounded, and kept within MAX_FIGURE. */
int16_t share_figure(double value);
/* Whether this game is the round that the match is at. */
bool ledger_is_round(const Ledger *ledger, uint64_t game);
/* Whether it was a round that the table has gone on from, whose result therefore stands. */
bool ledger_is_sealed(const Ledger *ledger, uint64_t game);
/* Gives a game from a file its players' present names, and what it belongs to if only the ledger knows that. */
void ledger_recognise(const Ledger *ledger, Record *record);

/* A finished game's result, each share's `person` being its seat. */
Outcome outcome_of(const Record *record);

/* For this folder. Both find what is there, or add one that is empty. The second may give NULL. */
Outcome *ledger_enter(Ledger *ledger, OutcomeKind kind, uint64_t id);
Trek *ledger_enter_trek(Ledger *ledger, int person, const char *stage);
void ledger_enter_riddle(Ledger *ledger, const Riddle *riddle);
void ledger_strike_riddle(Ledger *ledger, Riddle *riddle);
void ledger_strike(Ledger *ledger, Outcome *outcome);
/* Gives the results of one person to another. With `only`, just those of that match, or of the journey. */
void ledger_hand_over(Ledger *ledger, int from, int to, const Occasion *only);
void ledger_merge(Ledger *ledger, int from, int to);
/* Enters the result of a game at this table, in place of any that it had. */
void ledger_count(Ledger *ledger, Outcome outcome, const Table *table);
/* Enters the final places of its match, if that is over. */
void ledger_crown(Ledger *ledger);

#endif
