/* From bytes to JSON, undoing what editors and chat programs do to a text on its way. */
#ifndef SIG_FORMATS_SOURCE_H
#define SIG_FORMATS_SOURCE_H

#include <jansson.h>

#include "formats/report.h"

/* An object for the caller to json_decref, or NULL with the cause in the report. */
json_t *source_parse(const char *bytes, size_t size, const char *origin, Report *report);

#endif
