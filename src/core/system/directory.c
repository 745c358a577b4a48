#include "system/directory.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "system/machine.h"
#include "system/os.h"

enum { LOCK_PATIENCE_SECONDS = 3, LOCK_PAUSE_NANOSECONDS = 1000000, LONGEST_STEM = 200 };

FileFault directory_make(const char *folder) {
    if (!*folder) {
        return FILE_NO_HOME;
    }
    FileState state;
    FileFault fault = file_state(folder, &state);
    if (fault != FILE_MISSING) {
        return fault == FILE_IS_FOLDER ? FILE_OK : fault == FILE_OK ? FILE_BAD_PATH : fault;
    }
    Path above = path_folder(folder);
    fault = strcmp(above.text, folder) != 0 ? directory_make(above.text) : FILE_MISSING;
    if (fault != FILE_OK) {
        return fault;
    }
    return os_make_folder(folder) || errno == EEXIST ? FILE_OK : file_fault(errno);
}

void directory_visit(const char *folder, DirectoryVisitor *visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        Path path = path_join(folder, entry->d_name);
        FileState state;
        Lock lock;
        /* Whoever is saving holds the lock, so with the lock in hand an unfinished file is nobody's. */
        if (file_is_unfinished(entry->d_name) && os_try_lock(folder, &lock.handle) == FILE_OK) {
            remove(path.text);
            directory_unlock(lock);
        } else if (visit && entry->d_name[0] != '.' && file_state(path.text, &state) == FILE_OK) {
            visit(entry->d_name, &state, context);
        }
    }
    closedir(listing);
}

void directory_sweep(const char *folder) {
    directory_visit(folder, NULL, NULL);
}

FileFault directory_lock(const char *folder, Lock *lock) {
    FileFault fault = directory_make(folder);
    if (fault != FILE_OK) {
        return fault;
    }
    double deadline = machine_seconds() + LOCK_PATIENCE_SECONDS;
    while ((fault = os_try_lock(folder, &lock->handle)) == FILE_BUSY && machine_seconds() < deadline) {
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    return fault;
}

void directory_unlock(Lock lock) {
    os_unlock(lock.handle);
}

Path directory_free_path(const char *folder, const char *name) {
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (size_t)(dot - name) : strlen(name));
    Path path = path_join(folder, name);
    for (int number = 2; os_exists(path.text); number++) {
        Path numbered;
        snprintf(numbered.text, sizeof numbered.text, "%.*s-%d%s", stem < LONGEST_STEM ? stem : LONGEST_STEM,
                 name, number, name + stem);
        path = path_join(folder, numbered.text);
    }
    return path;
}

FileFault directory_take(const char *folder, const char *file, Path *moved) {
    FileFault fault = directory_make(folder);
    if (fault != FILE_OK) {
        return fault;
    }
    *moved = directory_free_path(folder, path_name(file));
    return os_rename(file, moved->text) ? FILE_OK : file_fault(errno);
}
