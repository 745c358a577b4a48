/* A track that a test writes out. */
#ifndef SIG_TESTS_WRITTEN_H
#define SIG_TESTS_WRITTEN_H

#include <stdio.h>

#include "formats/document.h"
#include "support/suite.h"

/* From the keys of its file, with ' for ". For track_free. */
static inline Track *written_track(const char *keys) {
    char text[4096];
    snprintf(text, sizeof text, "{'format': 'sig-track', 'version': 3, %s}", keys);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    Report report = {0};
    Track *track = document_parse(text, strlen(text), "written", &report).track;
    ck_assert_msg(track && !report.warning_count, "%s%s", report.error.text, report.warnings.text);
    return track;
}

#endif
