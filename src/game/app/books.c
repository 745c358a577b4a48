#include "app/books.h"

#include "app/app.h"
#include "base/memory.h"
#include "ledger/ledger_file.h"

const Ledger *app_ledger(const App *app) {
    return app->books.shown;
}

static void drop_changes(Books *books, int count) {
    for (int i = 0; i < books->count; i++) {
        if (i < count) {
            match_free(books->pending[i]->match);
            free(books->pending[i]);
        } else {
            books->pending[i - count] = books->pending[i];
        }
    }
    books->count -= count;
}

static void complain(App *app, const Report *report) {
    const Phrase *complaint = *report->error.text ? &report->error : &report->warnings;
    if (strcmp(complaint->text, app->books.complaint.text) != 0) {
        notices_report(&app->notices, report);
        app->books.complaint = *complaint;
    }
}

static void sync_file(Request *request) {
    ledger_sync(request->parcel, &request->report);
}

static void take_in(Request *request) {
    App *app = request->context;
    Books *books = &app->books;
    LedgerSync *sync = request->parcel;
    bool more = books->count > sync->count;
    books->syncing = false;
    books->stamp = sync->stamp;
    drop_changes(books, sync->saved ? sync->count : 0);
    if (sync->ledger) {
        ledger_free(books->shown);
        books->shown = sync->ledger;
        sync->ledger = NULL;
        for (int i = 0; i < books->count; i++) {
            change_apply(books->pending[i], books->shown);
        }
    }
    complain(app, &request->report);
    if (more) {
        books_sync(app);
    }
    if (sync->overtaken && books->overtaken) {
        books->overtaken(app);
    }
}

static void free_sync(void *data) {
    LedgerSync *sync = data;
    ledger_free(sync->ledger);
    free(sync->changes);
    free(sync);
}

/* One at a time, so that no change is made twice. */
void books_sync(App *app) {
    Books *books = &app->books;
    if (books->syncing) {
        return;
    }
    LedgerSync *sync = memory_new(1, sizeof *sync);
    *sync = (LedgerSync){memory_new((size_t)books->count + 1, sizeof(Change *)), books->count, books->stamp};
    for (int i = 0; i < books->count; i++) {
        sync->changes[i] = books->pending[i];
    }
    books->syncing = true;
    saver_send(app->saver, (Request){sync_file, take_in, .context = app, .parcel = sync, free_sync});
}

bool books_change(App *app, Change change) {
    Books *books = &app->books;
    if (!change_apply(&change, books->shown)) {
        match_free(change.match);
        return false;
    }
    books->pending = memory_resize(books->pending, (size_t)books->count + 1, sizeof(Change *));
    books->pending[books->count++] = memory_copy(&change, sizeof change);
    books_sync(app);
    return true;
}

void books_free(Books *books) {
    drop_changes(books, books->count);
    free(books->pending);
    ledger_free(books->shown);
}
