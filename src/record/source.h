/* From bytes to JSON, undoing what editors and chat programs do to a text on its way. */
#ifndef SIG_RECORD_SOURCE_H
#define SIG_RECORD_SOURCE_H

#include <jansson.h>

#include "record/report.h"

/* An object for the caller to json_decref, or NULL with the cause in the report. */
json_t *source_parse(const char *bytes, size_t size, const char *origin, Report *report);

#endif
