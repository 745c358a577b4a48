/* Where things are on this machine. With the rest of system/, all that is particular to one operating system.
 */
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
/* The part after the last slash. */
const char *path_name(const char *path);
/* The part before the last slash, or "." if there is none. */
Path path_folder(const char *path);

/* Sig's own folder under the XDG one; it may not exist yet. Empty when there is no home. */
Path folders_user(UserFolder which);
/* These two lie beside the running program, in ../share/sig and ../share/locale, so the tree can be moved. */
Path folders_assets(void);
Path folders_translations(void);

#endif
