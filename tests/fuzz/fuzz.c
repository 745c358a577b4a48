#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void fuzz_expect(bool holds, const char *claim) {
    if (!holds) {
        fprintf(stderr, "It is not so that %s.\n", claim);
        abort();
    }
}

static bool is_harmless(const char *text) {
    while (*text) {
        int code = utf8_next(&text);
        if ((code < ' ' && code != '\n') || (code >= 0x7F && code < 0xA0)) {
            return false;
        }
    }
    return true;
}

void fuzz_check_report(const Report *report, bool succeeded) {
    fuzz_expect(succeeded == !*report->error.text, "a failure, and only a failure, has a message");
    fuzz_expect(is_harmless(report->error.text) && is_harmless(report->warnings.text),
                "messages are printable");
}

Document fuzz_parse(const void *data, size_t size) {
    Report report = {0};
    Document document = document_parse(data, size, "input", &report);
    fuzz_check_report(&report, document.track || document.game);
    return document;
}
