/* The files that sig-cli is given. "-" is standard input. Warnings and errors are printed here. */
#ifndef SIG_CLI_INPUT_H
#define SIG_CLI_INPUT_H

#include "formats/document.h"

/* What messages call the file. */
const char *input_name(const char *path);
/* For record_free, or NULL. */
Record *input_game(const char *path);
/* A track, or that of a spiral game. For free(), or NULL. It may be unplayable. */
Track *input_track(const char *path);

#endif
