/* The table's running score and its match, as files. See docs/files.md. */
#ifndef SIG_EVENING_EVENING_FILE_H
#define SIG_EVENING_EVENING_FILE_H

#include "evening/series.h"
#include "storage/user_file.h"

extern const UserFile EVENING_FILE; /* an Evening */
extern const UserFile SERIES_FILE;  /* a Series */

#endif
