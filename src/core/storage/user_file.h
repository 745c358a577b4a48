/* The small files of which a user has one each, beside the folders of games and tracks. Safe on any thread. */
#ifndef SIG_STORAGE_USER_FILE_H
#define SIG_STORAGE_USER_FILE_H

#include "formats/fields.h"

/* One kind of file. Its value is a flat struct, all zero when there is no file. */
typedef struct {
    const char *name;   /* "people.json" */
    const char *format; /* "sig-people" */
    size_t size;
    /* Both deal with all but "format" and "version". */
    void (*read)(Fields *fields, void *value);
    void (*write)(json_t *object, const void *value);
} UserFile;

/* On failure the value is all zero. */
bool user_file_parse(const UserFile *kind, const char *bytes, size_t size, const char *origin, void *value,
                     Report *report);
/* For the caller to free(). */
char *user_file_text(const UserFile *kind, const void *value);

/* Changes whenever the file does. 0 if there is none. */
uint64_t user_file_stamp(const UserFile *kind);
/* Always gives a usable value. A damaged file is set aside, and the report says where. */
void user_file_load(const UserFile *kind, void *value, Report *report);
/* Atomic and synced. A file that a newer Sig wrote, or that cannot be read, is left alone. */
bool user_file_save(const UserFile *kind, const void *value, Report *report);

/* The same care for a file that is kept elsewhere, or saved in another way. */
typedef struct {
    UserFolder folder;
    const char *name;
    /* Reports any fault in the file's JSON, which it may keep with json_incref. */
    void (*read)(json_t *root, const char *origin, void *context, Report *report);
    /* What to write, once any file has been read. For the caller to free(). */
    char *(*text)(void *context);
    void *context;
} FileAccess;

void file_access_load(const FileAccess *access, Report *report);
/* Reads and writes under one lock. Even after success, the error may tell of a file set aside. */
bool file_access_save(const FileAccess *access, Report *report);

#endif
