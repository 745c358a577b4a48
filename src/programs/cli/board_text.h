/* A position drawn in plain text. */
#ifndef SIG_CLI_BOARD_TEXT_H
#define SIG_CLI_BOARD_TEXT_H

#include "record/record.h"

/* Prints the board at the record's cursor, with who plays which pieces, on standard output. */
void board_text_print(const Record *record);

#endif
