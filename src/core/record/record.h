/* A game as its list of actions, with a cursor. Undo, saving, replay and review are all this one thing. */
#ifndef SIG_RECORD_RECORD_H
#define SIG_RECORD_RECORD_H

#include "record/character.h"
#include "record/style.h"
#include "rules/game.h"
#include "track/track.h"
#include "words/game_words.h"

typedef enum { LEVEL_PERSON, LEVEL_BEGINNER, LEVEL_CASUAL, LEVEL_STRONG, LEVEL_MASTER } Level;
typedef enum { TOKEN_PEBBLE, TOKEN_TWIG, TOKEN_SHELL, TOKEN_DATE, TOKEN_BEAD, TOKEN_SHERD } Token;

enum { LEVEL_COUNT = LEVEL_MASTER + 1, TOKEN_COUNT = TOKEN_SHERD + 1 };

typedef uint64_t PlayerId; /* see record/identity.h */

typedef struct {
    char name[NAME_SIZE]; /* as typed, and often empty: show table_name */
    Level computer;
    Token token; /* spiral; no two seats have the same */

    Character character; /* of a computer, and often none: show table_character */
    PlayerId id;         /* often 0: use table_id */

} Player;

/* Who sits at a game. Sides matter in rows only. */
typedef struct {
    int seats;
    Player players[MAX_SEATS];
    Side sides[MAX_SEATS];
} Table;

/* What a game belongs to, which decides where it counts and what follows it. Practice is played on from another
 * game, and counts nowhere. */
typedef enum { OCCASION_TABLE, OCCASION_MATCH, OCCASION_JOURNEY, OCCASION_PRACTICE } OccasionKind;

enum { STAGE_KEY_SIZE = 24 };

typedef struct {
    OccasionKind kind;
    uint64_t match;
    int round; /* from 0 */
    char stage[STAGE_KEY_SIZE];
    int opening;  /* so many actions make a stage's set position, and are nobody's doing */
    bool doubled; /* a round's places count double */
} Occasion;

Occasion occasion_of_stage(const char *key);

typedef struct {
    Rules rules;
    Track *track; /* owned; NULL in rows */
    Table table;
    char title[NAME_SIZE]; /* empty until the game is renamed */
    uint64_t seed;
    uint64_t id; /* tells it from every other game; its seed, until it is given one */
    Occasion occasion;

    bool unplayable; /* its track was found so when it was read */
    Action *actions; /* owned; those from the cursor on were undone */
    int count;
    int capacity;
    int cursor;
    Position position;    /* at the cursor */
    Position *milestones; /* owned; the first position, and one every so many actions */
} Record;

/* All of these return a record for record_free. The track is copied. */
Record *record_new_rows(const RowsRules *rows, const Table *table, int first, uint64_t seed);
Record *record_new_spiral(const Track *track, const Table *table, int first, uint64_t seed);
Record *record_clone(const Record *record);
/* An ordinary game with the same table and rules, and an id of its own. */
Record *record_rematch(const Record *record, int first, uint64_t seed);
void record_free(Record *record);
/* The same, for whatever holds a record as void *. */
void record_release(void *record);

/* The throw that is due: the one that was undone if there is one, or else the seed's. */
Action record_next_throw(const Record *record);
/* Applies the action at the cursor. What was undone stays if this is the very action that came next, and is
 * dropped otherwise. A refused action changes nothing. `events` may be NULL. */
Refusal record_apply(Record *record, Action action, Events *events);
/* Moves the cursor, which is kept from 0 to `count`. */
void record_seek(Record *record, int cursor);
/* The position after this many actions, from 0 to `count`. It is as quick in a long game as in a short one. */
Position record_position_at(const Record *record, int cursor);
/* For a trial: a record with no actions begins here instead. No file can hold such a game. */
void record_begin_at(Record *record, Position position);

/* What a seat is called on screen: its own name or else the default one, numbered if another has the same. */
Phrase table_name(const Table *table, int seat);
Phrase table_default_name(const Table *table, int seat);
Phrase record_name(const Record *record, int seat);
/* "Rows, 8 columns", or the track's name. */
Phrase record_board_name(const Record *record);

/* The animal in a computer's seat: its own, or else one that nobody else is. CHARACTER_NONE for a person. */
Character table_character(const Table *table, int seat);
/* Makes those the seats' own, as a new game does. Only then do they play in their style. */
void table_seat_characters(Table *table);
Style player_style(const Player *player);

bool record_has_won(const Record *record, int seat);
/* Borrows from the record. */
Cast record_cast(const Record *record);

#endif
