/* What the fuzz targets share. See docs/files.md. */
#ifndef SIG_TESTS_FUZZ_H
#define SIG_TESTS_FUZZ_H

#include "formats/document.h"

/* Each target defines this. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, which is how a finding is reported, unless the claim holds. */
void fuzz_expect(bool holds, const char *claim);
/* A failure has a message and a success none, and no message can disturb a terminal. */
void fuzz_check_report(const Report *report, bool succeeded);
/* Parses the bytes, and checks the report. */
Document fuzz_parse(const void *data, size_t size);

#endif
