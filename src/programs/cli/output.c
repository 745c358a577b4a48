#include "cli/output.h"

#include <stdio.h>
#include <string.h>

#include "words/language.h"

void output_line(const char *text) {
    puts(phrase_printable(text).text);
}

void output_json(json_t *object) {
    json_dumpf(object, stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(object);
}

void output_error(const char *text) {
    fprintf(stderr, "sig-cli: %s\n", phrase_printable(text).text);
}

void output_report(const Report *report) {
    Phrase warnings = report->warnings;
    char *rest;
    for (char *line = strtok_r(warnings.text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        output_error(phrase(_("warning: %s"), line).text);
    }
    if (*report->error.text) {
        output_error(report->error.text);
    }
}
