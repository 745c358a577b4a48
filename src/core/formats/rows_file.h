/* The names of the rows games in files and on the command line. setup_file.h reads and writes their rules. */
#ifndef SIG_FORMATS_ROWS_FILE_H
#define SIG_FORMATS_ROWS_FILE_H

#include "formats/keywords.h"

extern const Keywords ROWS_PRESET_KEYWORDS;

#endif
