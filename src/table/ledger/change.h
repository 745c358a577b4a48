/* The one way to change the ledger. A change is a value, so it can be shown at once, and made again later to
 * the file as that is by then, whatever another window has done. */
#ifndef SIG_LEDGER_CHANGE_H
#define SIG_LEDGER_CHANGE_H

#include "ledger/ledger.h"

typedef enum {
    CHANGE_WELCOME, /* the named people at `table` join the list; with `has_pieces` they keep those */
    CHANGE_RENAME,  /* `who` is called `name` */
    CHANGE_REMOVE,
    CHANGE_MERGE, /* `who` turns out to be `other` */
    CHANGE_CLAIM, /* the guest `who` was `other` in all that belongs to `outcome.occasion` */
    CHANGE_COUNT, /* these three come from change_of_game and change_of_missed_game */
    CHANGE_RECOVER,
    CHANGE_STRIKE,
    CHANGE_ASSESS, /* `outcome` is the assessment of a game at `table` that has been counted */
    CHANGE_RIDDLE, /* `who` is set `riddle`, or has solved it */
    CHANGE_FORGET, /* and no longer has it */
    CHANGE_AFRESH, /* a new evening */
    CHANGE_MATCH,  /* comes from change_of_match */
    CHANGE_TRAVEL, /* `who` is the traveller */
    CHANGE_SET_OUT /* comes from change_of_setting_out */
} ChangeKind;

typedef struct {
    ChangeKind kind;
    PlayerId who;
    PlayerId other;
    char name[NAME_SIZE];
    Table table;
    bool has_pieces;
    Outcome outcome;
    Riddle riddle;
    Match *match;      /* owned */
    uint64_t revision; /* of the match that it follows from */
} Change;

/* Counts a game that is over, and strikes one that no longer is.  */
Change change_of_game(const Record *record);
/* Counts a finished game only if it never was, as when Sig was killed between its two files. */
Change change_of_missed_game(const Record *record);
/* Puts this in place of the ledger's match, and gives it a new revision. It is refused if another window has
 * changed that match meanwhile, or has begun one. */
Change change_of_match(const Ledger *ledger, Match *match);
/* A stage of the journey has been begun, in this file. */
Change change_of_setting_out(const Record *record, const char *file);

/* False if it is refused, which changes nothing. */
bool change_apply(const Change *change, Ledger *ledger);

#endif
