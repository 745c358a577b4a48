/* The small files of which a user has one each, beside the folders of games and tracks. Nothing is ever written
 * over one that has not just been read. Safe on any thread. */
#ifndef SIG_STORAGE_USER_FILE_H
#define SIG_STORAGE_USER_FILE_H

#include "formats/fields.h"
#include "system/folders.h"

enum { MAX_USER_FILE_SIZE = 64 << 20 };

typedef struct {
    UserFolder folder;
    const char *name;
    /* Reports any fault in the file's JSON, which it may keep with json_incref. Not called if there is none. */
    void (*read)(json_t *root, const char *origin, void *context, Report *report);
    /* What to write, once any file has been read, for the caller to free(); NULL to leave the file be. */
    char *(*text)(void *context);
    void *context;
} UserFile;

/* Changes whenever the file does. 0 if there is none. */
uint64_t user_file_stamp(const UserFile *file);
/* Changes nothing on disk. A missing file is no trouble. */
void user_file_peek(const UserFile *file, Report *report);
/* The same, but a damaged file is set aside, and the report says where. */
void user_file_load(const UserFile *file, Report *report);
/* Reads and writes under one lock. A file that a newer Sig wrote, or that cannot be read, is left alone. Even
 * after success, the error may tell of a file set aside. */
bool user_file_save(const UserFile *file, Report *report);

#endif
