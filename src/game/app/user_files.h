/* The user's small files as scenes use them. Only the saver touches the disk: scenes see a copy, which shows
 * their changes at once and another window's after each refresh. Any trouble is told. */
#ifndef SIG_APP_USER_FILES_H
#define SIG_APP_USER_FILES_H

#include "app/notice.h"
#include "storage/saver.h"
#include "storage/user_file.h"

typedef struct UserFiles UserFiles;
/* Returns whether it changed the value. */
typedef bool ValueChange(void *value, const void *details);

UserFiles *user_files_new(Saver *saver, Notices *notices);
/* Every kind is opened before any is used. */
void user_files_open(UserFiles *files, const UserFile *kind);
/* Tries once more to write what could not be. */
void user_files_free(UserFiles *files);

/* Has the saver read again those that have changed. */
void user_files_refresh(UserFiles *files);
/* Takes in what the saver has read, and tells of what has failed. */
void user_files_follow(UserFiles *files);

void user_files_load(UserFiles *files, const UserFile *kind, void *value);
/* The same for an errand, which is given the file as it now is. */
void user_files_read(UserFiles *files, const UserFile *kind, void *value);
/* Changes the copy, and returns whether that did anything. The saver then makes the same change to the file as
 * it is by then, so another window's changes are kept. Takes `details`. */
bool user_files_change(UserFiles *files, const UserFile *kind, ValueChange *change, void *details,
                       Release *release);
/* Replaces the whole value. */
void user_files_save(UserFiles *files, const UserFile *kind, const void *value);

#endif
