#include "system/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Path path_join(const char *folder, const char *name) {
    Path path = {""};
    if (*folder && snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= PATH_SIZE) {
        path.text[0] = '\0';
    }
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    Path folder = {"."};
    if (slash) {
        snprintf(folder.text, sizeof folder.text, "%.*s", slash == path ? 1 : (int)(slash - path), path);
    }
    return folder;
}

Path folders_user(UserFolder which) {
    static const char *const VARIABLES[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"};
    static const char *const UNDER_HOME[] = {".local/share/sig", ".config/sig", ".cache/sig"};
    const char *base = getenv(VARIABLES[which]);
    const char *home = getenv("HOME");
    /* The XDG specification says to ignore a relative path. */
    return base && base[0] == '/' ? path_join(base, "sig") : path_join(home ? home : "", UNDER_HOME[which]);
}

static Path beside_program(const char *name) {
    Path program = {""};
    if (readlink("/proc/self/exe", program.text, PATH_SIZE - 1) < 0) {
        return (Path){""};
    }
    for (int level = 0; level < 2; level++) {
        char *slash = strrchr(program.text, '/');
        if (slash) {
            *slash = '\0';
        }
    }
    return path_join(*program.text ? program.text : "/", name);
}

Path folders_assets(void) {
    return beside_program("share/sig");
}

Path folders_translations(void) {
    return beside_program("share/locale");
}
