/* Reads the bytes as the ledger, and as each of the files that it takes in. */
#include "base/memory.h"
#include "formats/source.h"
#include "fuzz/fuzz.h"
#include "journey/progress.h"
#include "ledger/ledger_file.h"
#include "ledger/score.h"

/* It can be added up, and saves, loads and saves again the same. */
static void check(const Ledger *ledger) {
    match_free(ledger_match(ledger));
    free(score_careers(ledger));
    score_of_evening(ledger, NULL);
    progress_of(ledger, progress_traveller(ledger).id);
    char *first = ledger_text(ledger);
    json_t *root = json_loads(first, 0, NULL);
    Ledger *again = ledger_read(root, "saved", &(Report){0});
    fuzz_expect(again, "a saved ledger loads");
    char *second = ledger_text(again);
    fuzz_expect(strcmp(first, second) == 0, "a ledger saves as it loaded");
    free(first);
    free(second);
    json_decref(root);
    ledger_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Report report = {0};
    json_t *root = source_parse((const char *)data, size, "input", &report);
    Ledger *ledger = root ? ledger_read(root, "input", &report) : NULL;
    fuzz_check_report(&report, ledger);
    ledger = ledger ? ledger : ledger_new();
    for (int file = 0; root && file < OLD_FILE_COUNT; file++) {
        report = (Report){0};
        ledger_import_json(ledger, (OldFile)file, root, "input", &report);
        fuzz_check_report(&report, report.trouble == TROUBLE_NONE);
    }
    check(ledger);
    ledger_free(ledger);
    json_decref(root);
    return 0;
}
