/* Where things are on this machine. */
#ifndef SIG_SYSTEM_FOLDERS_H
#define SIG_SYSTEM_FOLDERS_H

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

/* An empty path means that there is no such place, or that it is too long. */
typedef struct {
    char text[PATH_SIZE];
} Path;

typedef enum { FOLDER_DATA, FOLDER_CONFIG, FOLDER_CACHE } UserFolder;

/* Empty if `folder` is. */
Path path_join(const char *folder, const char *name);
/* The part after the last separator. */
const char *path_name(const char *path);
/* The part before the last separator, or "." if there is none. */
Path path_folder(const char *path);
/* Whether it names no folder, and so stays inside the one that it is joined to. */
bool path_is_name(const char *path);

/* Sig's own folder among the user's; it may not exist yet. Empty when there is no home. */
Path folders_user(UserFolder which);
/* These are found from the running program, so the tree can be moved. */
Path folders_assets(void);
Path folders_translations(void);
/* It exists only where Sig brings its own fonts. */
Path folders_fonts(void);

#endif
