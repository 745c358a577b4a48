/* The list of people on disk. See docs/files.md. */
#ifndef SIG_STORAGE_PEOPLE_FILE_H
#define SIG_STORAGE_PEOPLE_FILE_H

#include "record/people.h"
#include "storage/settings.h"
#include "storage/user_file.h"

/* Its value is a People. */
extern const UserFile PEOPLE_FILE;

/* Begins a list that has never been saved with the names in the settings. Returns whether there were any. */
bool people_carry_over(People *people, const Settings *settings);

#endif
