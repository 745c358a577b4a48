/* The ledger as scenes see it: the file as it was last read, with this window's changes made on top. A change
 * shows at once, and is kept until the saver has made it to the file as that is by then. */
#ifndef SIG_APP_BOOKS_H
#define SIG_APP_BOOKS_H

#include "app/stage.h"
#include "ledger/change.h"

typedef struct {
    Ledger *shown;
    Change **pending; /* oldest first */
    int count;
    bool syncing;
    uint64_t stamp;
    Phrase complaint;            /* the last one told, so that a file that stays bad is complained of once */
    void (*overtaken)(App *app); /* another window had changed the match; may be NULL */
} Books;

/* What it points into moves at any change, and between passes. */
const Ledger *app_ledger(const App *app);
/* Takes the change, and returns false if it is refused. */
bool books_change(App *app, Change change);
/* Has the saver write what is pending, and read what another window has written. */
void books_sync(App *app);
void books_free(Books *books);

#endif
