#include "ledger/ledger_file.h"

#include "base/memory.h"
#include "storage/user_file.h"

typedef struct {
    LedgerSync *sync;
    Ledger *ledger;
    Report imported; /* what the old files had to say */
} Visit;

static void read_ledger(json_t *root, const char *origin, void *context, Report *report) {
    Visit *visit = context;
    ledger_free(visit->ledger);
    visit->ledger = ledger_read(root, origin, report);
}

/* Returns whether an old file was taken in. */
static bool complete(Visit *visit) {
    if (!visit->ledger) {
        visit->ledger = ledger_new();
        visit->ledger->awaiting = (1U << OLD_FILE_COUNT) - 1;
    }
    visit->imported = (Report){0};
    return ledger_import(visit->ledger, &visit->imported);
}

static char *changed_text(void *context) {
    Visit *visit = context;
    LedgerSync *sync = visit->sync;
    bool changed = complete(visit);
    for (int i = 0; i < sync->count; i++) {
        bool made = change_apply(sync->changes[i], visit->ledger);
        sync->overtaken |= !made && sync->changes[i]->kind == CHANGE_MATCH;
        changed |= made;
    }
    return changed ? ledger_text(visit->ledger) : NULL;
}

static UserFile file_of(Visit *visit) {
    return (UserFile){FOLDER_DATA, "ledger.json", read_ledger, changed_text, visit};
}

static void add_report(Report *report, const Report *more) {
    report->trouble = report->trouble == TROUBLE_NONE ? more->trouble : report->trouble;
    if (strcmp(report->error.text, more->error.text) != 0) {
        phrase_append(&report->error, "\n", more->error.text);
    }
    phrase_append(&report->warnings, "\n", more->warnings.text);
}

Ledger *ledger_peek(Report *report) {
    Visit visit = {0};
    UserFile file = file_of(&visit);
    user_file_peek(&file, report);
    if (report->trouble == TROUBLE_NONE) {
        complete(&visit);
        add_report(report, &visit.imported);
    }
    return visit.ledger;
}

static bool save(LedgerSync *sync, Report *report) {
    Visit visit = {sync};
    UserFile file = file_of(&visit);
    Report found = {0};
    bool saved = user_file_save(&file, &found);
    add_report(report, &found);
    if (saved) {
        add_report(report, &visit.imported);
        ledger_free(sync->ledger);
        sync->ledger = visit.ledger;
    } else {
        ledger_free(visit.ledger);
    }
    sync->overtaken &= saved;
    return saved;
}

/* Returns whether an old file was taken in. */
static bool load(LedgerSync *sync, Report *report) {
    Visit visit = {sync};
    UserFile file = file_of(&visit);
    Report found = {0};
    user_file_load(&file, &found);
    add_report(report, &found);
    if (found.trouble == TROUBLE_ACCESS || found.trouble == TROUBLE_NEWER) {
        return false;
    }
    bool imported = complete(&visit);
    sync->ledger = visit.ledger;
    if (!imported) {
        add_report(report, &visit.imported);
    }
    return imported;
}

void ledger_sync(LedgerSync *sync, Report *report) {
    UserFile file = file_of(NULL);
    uint64_t stamp = user_file_stamp(&file);
    if (sync->count == 0 && stamp && stamp == sync->stamp) {
        return;
    }
    sync->saved = sync->count > 0 && save(sync, report);
    if (!sync->saved && load(sync, report) && sync->count == 0) {
        save(sync, report);
    }
    /* Only what was merely read is known to go with that stamp. */
    sync->stamp = sync->ledger && !sync->saved && !sync->ledger->awaiting ? stamp : 0;
}
