#include "system/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "system/os.h"

Path path_join(const char *folder, const char *name) {
    Path path = {""};
    if (*folder && snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= PATH_SIZE) {
        path.text[0] = '\0';
    }
    char separator = os_separators()[0];
    for (char *slash = path.text; separator != '/' && (slash = strchr(slash, '/')); slash++) {
        *slash = separator;
    }
    return path;
}

const char *path_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, os_separators()));) {
        path = separator + 1;
    }
    return path;
}

Path path_folder(const char *path) {
    int length = (int)(path_name(path) - path);
    Path folder = {"."};
    if (length > 0) {
        snprintf(folder.text, sizeof folder.text, "%.*s", length == 1 ? 1 : length - 1, path);
    }
    return folder;
}

bool path_is_name(const char *path) {
    return path_name(path) == path && !os_is_absolute(path);
}

Path folders_user(UserFolder which) {
    static const char *const VARIABLES[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"};
    const char *base = getenv(VARIABLES[which]);
    /* The XDG specification says to ignore a relative path. */
    return base && os_is_absolute(base) ? path_join(base, "sig") : os_user_folder(which);
}

Path folders_assets(void) {
    return path_join(os_installed_folder().text, "share/sig");
}

Path folders_translations(void) {
    return path_join(os_installed_folder().text, "share/locale");
}

Path folders_fonts(void) {
    return path_join(os_installed_folder().text, "fonts");
}
