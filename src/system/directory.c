#include "system/directory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/machine.h"

enum { LOCK_PATIENCE_SECONDS = 3, LOCK_PAUSE_NANOSECONDS = 500000, LONGEST_STEM = 200 };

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
    return mkdir(folder, 0700) == 0 || errno == EEXIST ? FILE_OK : file_fault(errno);
}

void directory_visit(const char *folder, DirectoryVisitor *visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        FileState state;
        /* Whoever is saving holds the lock, so with the lock in hand an unfinished file is nobody's. */
        if (file_is_unfinished(entry->d_name) && flock(dirfd(listing), LOCK_EX | LOCK_NB) == 0) {
            unlinkat(dirfd(listing), entry->d_name, 0);
            flock(dirfd(listing), LOCK_UN);
        } else if (visit && entry->d_name[0] != '.' &&
                   file_state(path_join(folder, entry->d_name).text, &state) == FILE_OK) {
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
    lock->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->folder < 0) {
        return file_fault(errno);
    }
    /* Any other error means a file system without locks, where saving unlocked is better than not saving. */
    double deadline = machine_seconds() + LOCK_PATIENCE_SECONDS;
    while (flock(lock->folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (machine_seconds() > deadline) {
            close(lock->folder);
            return FILE_BUSY;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    return FILE_OK;
}

void directory_unlock(Lock lock) {
    flock(lock.folder, LOCK_UN);
    close(lock.folder);
}

Path directory_free_path(const char *folder, const char *name) {
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (size_t)(dot - name) : strlen(name));
    Path path = path_join(folder, name);
    struct stat status;
    for (int number = 2; lstat(path.text, &status) == 0; number++) {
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
    return rename(file, moved->text) == 0 ? FILE_OK : file_fault(errno);
}
