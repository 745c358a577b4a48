/* The user's small files as scenes use them: read when wanted, written by the saver, and any trouble told. */
#ifndef SIG_APP_USER_FILES_H
#define SIG_APP_USER_FILES_H

#include "app/notice.h"
#include "storage/saver.h"
#include "storage/user_file.h"

typedef struct UserFiles UserFiles;

UserFiles *user_files_new(Saver *saver, Notices *notices);
/* Tries once more to write what could not be. */
void user_files_free(UserFiles *files);

/* Gives what was last saved here if that is not yet on disk, and otherwise reads the file. So load just before
 * a change, and another open copy's changes are kept. */
void user_files_load(UserFiles *files, const UserFile *kind, void *value);
void user_files_save(UserFiles *files, const UserFile *kind, const void *value);
/* Tells of the writes that have failed since it was last called. */
void user_files_follow(UserFiles *files);

#endif
