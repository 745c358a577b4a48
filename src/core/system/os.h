/* All that differs between systems. linux.c and windows.c each provide this, and the build takes one of them.
 * The rest of system/ is built on it, and so is little else. Whatever returns false or -1 sets errno. */
#ifndef SIG_SYSTEM_OS_H
#define SIG_SYSTEM_OS_H

#include "system/files.h"

/* Makes the standard streams carry UTF-8 unchanged. Returns whether anyone could read them. */
bool os_start(void);

/* The characters that end a folder's name in a path. The first is the usual one. */
const char *os_separators(void);
bool os_is_absolute(const char *path);
/* The folder that holds share/. */
Path os_installed_folder(void);
Path os_user_folder(UserFolder which);
/* In the desktop's file manager. */
bool os_show_folder(const char *path, const char *users_language);
/* As machine_while_held. */
void os_while_held(void (*turn)(void *), void *context);

/* FILE_OK for an ordinary file only. */
FileFault os_state(const char *path, FileState *state);
FileFault os_state_of_open(int file, FileState *state);
/* Even a link that leads nowhere exists. */
bool os_exists(const char *path);
/* Equal for all the paths that lead to one file or folder; 0 if there is none. */
uint64_t os_identity(const char *path);
/* Where its links lead, or else the path itself. */
Path os_real_path(const char *path);
/* Whether the path names a stream that the shell opened for us, on which it is right to wait. */
bool os_is_handed_over(const char *path);
int os_open_to_read(const char *path);
/* A new file, with the permissions of `like` if that exists. */
int os_create(const char *path, const char *like);
/* Stamps the file with the exact time, and waits until it is on the disk. */
bool os_finish(int file);
/* In one step, over any file that is there. */
bool os_rename(const char *from, const char *to);
/* Waits until the folder's list of files is on the disk. */
void os_sync_folder(const char *path);
bool os_make_folder(const char *path);
/* FILE_BUSY while anyone holds it. A lock ends with its program. */
FileFault os_try_lock(const char *folder, intptr_t *lock);
void os_unlock(intptr_t lock);

/* The languages that the user chose outside the environment, like "fr-DZ:ar". */
void os_languages(char *list, size_t size);
/* Puts gettext in a state in which it heeds LANGUAGE. */
void os_start_locale(void);
void os_set_variable(const char *name, const char *value);

int os_cores(void);
uint64_t os_memory(void);
void os_lower_priority(void);
void os_provide_pages(void *block, size_t size);
void os_spare_memory(bool sparing);
void os_return_memory(void);
void *os_allocate_aligned(size_t alignment, size_t size);
void os_free_aligned(void *block);
/* The file that swallows what is written to it. */
const char *os_nowhere(void);

#endif
