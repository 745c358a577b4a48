/* The ledger on disk, in ledger.json. See docs/files.md. Safe on any thread. */
#ifndef SIG_LEDGER_LEDGER_FILE_H
#define SIG_LEDGER_LEDGER_FILE_H

#include "formats/fields.h"
#include "ledger/change.h"

#define LEDGER_FORMAT "sig-ledger"

/* The files in which an earlier release kept the same things. Each is read once, and never written. */
typedef enum { OLD_PEOPLE, OLD_EVENING, OLD_MATCH, OLD_JOURNEY } OldFile;
enum { OLD_FILE_COUNT = OLD_JOURNEY + 1 };
extern const Keywords OLD_FILE_NAMES;

/* As it would be, changing no file. NULL if it cannot be read. */
Ledger *ledger_peek(Report *report);

typedef struct {
    const Change **changes;
    int count;
    uint64_t stamp; /* of the file as it was last seen, and afterwards as it is */
    Ledger *ledger; /* the file's, for ledger_free; NULL if that is unchanged or cannot be read */
    bool saved;     /* it has the changes */
    bool overtaken; /* one of them was to a match that another window had changed */
} LedgerSync;

/* Makes the changes to the file as it now is. Nothing is written over a file that could not be read. */
void ledger_sync(LedgerSync *sync, Report *report);

/* NULL after a refusal. */
Ledger *ledger_read(json_t *root, const char *origin, Report *report);
/* For the caller to free(). */
char *ledger_text(const Ledger *ledger);

/* Takes in the old files that it awaits, and returns whether there were any. One that cannot be read for now is
 * still awaited. */
bool ledger_import(Ledger *ledger, Report *report);
/* The same for one such file's JSON. A refusal leaves the ledger as it was. */
void ledger_import_json(Ledger *ledger, OldFile file, json_t *root, const char *origin, Report *report);

/* For this folder: the keys that the old files share with this one. */
void ledger_read_player(Fields *entry, Person *person);
void ledger_read_figures(Fields *entry, Share *share);

#endif
