/* A match of several rounds that a table has agreed on, with all that is needed to take it up again. */
#ifndef SIG_EVENING_SERIES_H
#define SIG_EVENING_SERIES_H

#include "evening/evening.h"
#include "storage/shelf.h"

enum { MAX_SERIES_ROUNDS = 12, USUAL_SERIES_ROUNDS = 5 };

typedef enum { SERIES_ROWS, SERIES_PICKED, SERIES_DRAWN, SERIES_GROWING } SeriesKind;
typedef enum { BUILD_PASS, BUILD_PLACE, BUILD_REMOVE } BuildKind;

/* What one player does to a growing track before a race. */
typedef struct {
    BuildKind kind;
    int hole;
    Look look;
    bool hidden;
} Build;

/* Too large for the stack. All zero is no match. */
typedef struct {
    int rounds;
    SeriesKind kind;
    uint64_t seed; /* of its games, its deals and its draws */
    Table table;
    RowsRules rows;
    HouseRules house_rules; /* agreed for the tracks to come */
    Evening evening;        /* the rounds that are over */
    bool racing;            /* this round's game has begun */
    int build_count;
    Build builds[MAX_RACERS];
    Track track; /* this round's, before anyone has built on it; last, as its end is seldom used */
} Series;

/* For the caller to free(). Its rules of rows or its track are still to be set. */
Series *series_new(SeriesKind kind, int rounds, const Table *table, uint64_t seed);
/* The kind that a match of this game is unless the table says otherwise; and the taking of its board. */
SeriesKind series_usual_kind(const Record *game);
void series_take_board(Series *series, const Record *game);
/* Gives this round another track. It keeps its own rules if the table agreed on none but the traditional ones,
 * or if theirs would make it unplayable. */
void series_take_track(Series *series, const Track *track);
bool series_kind_has_tracks(SeriesKind kind);
GameKind series_game_kind(const Series *series);
/* From 0; `rounds` once it is over. */
int series_round(const Series *series);
bool series_is_under_way(const Series *series);
bool series_is_last_round(const Series *series);
/* Whether `saved` is the same match further on, or another that is under way. */
bool series_is_overtaken(const Series *series, const Series *saved);
/* The seats, the best first; level ones take turns from round to round. */
void series_order(const Series *series, int seats[MAX_SEATS]);
int series_points(const Series *series, int seat);

/* Between rounds. Whoever joins starts level with the last. `began_as` gives each seat's place at the old
 * table, or NO_SEAT: a person who stayed in their seat under a new name keeps their points. */
void series_reseat(Series *series, const Table *table, const int began_as[MAX_SEATS]);
/* As evening_rename, at its table too. */
bool series_rename(Series *series, const char *name, const char *new_name);
/* Gives this round's game the names that its players now have. */
void series_name_players(const Series *series, Record *record);
/* This round's track among so many, none coming again until all have. */
int series_draw(const Series *series, int tracks);

/* This round's game with no actions, for record_free, and its file among the saved games. */
Record *series_new_game(const Series *series);
Slot series_slot(const Series *series);
bool series_is_playing(const Series *series, const Record *record);
/* Counts this round's finished game, and makes ready the next round. `facts` may be NULL. */
void series_end_round(Series *series, const Record *record, const SeatFacts facts[]);

#endif
