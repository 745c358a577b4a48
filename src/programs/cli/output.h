/* What sig-cli prints. Users' text reaches the terminal through these alone, which make it printable. */
#ifndef SIG_CLI_OUTPUT_H
#define SIG_CLI_OUTPUT_H

#include <jansson.h>

#include "formats/report.h"

/* One line on standard output. */
void output_line(const char *text);
/* One line on standard output, in ASCII. Takes over the caller's reference. */
void output_json(json_t *object);
/* One line on standard error, after the program's name. */
void output_error(const char *text);
/* The warnings and the error, if any, on standard error. */
void output_report(const Report *report);

#endif
