#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "rules/memory.h"
#include "rules/random.h"
#include "system/machine.h"

#define UNFINISHED ".sig-saving-"

FileFault file_fault(int error) {
    switch (error) {
    case ENOENT: return FILE_MISSING;
    case EISDIR: return FILE_IS_FOLDER;
    case ENXIO: return FILE_IS_SPECIAL;
    case EACCES:
    case EPERM:
    case EROFS: return FILE_FORBIDDEN;
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return FILE_DISK_FULL;
    case ENOMEM: return FILE_NO_MEMORY;
    case ENOTDIR:
    case ENAMETOOLONG:
    case ELOOP: return FILE_BAD_PATH;
    default: return FILE_FAILED;
    }
}

static FileState state_of(const struct stat *status) {
    uint64_t time = (uint64_t)status->st_mtim.tv_sec * 1000000000U + (uint64_t)status->st_mtim.tv_nsec;
    uint64_t stamp = random_mix(random_mix(random_mix(time) ^ status->st_ino) ^ (uint64_t)status->st_size);
    return (FileState){stamp | 1U, status->st_mtim};
}

static FileFault kind_of(const struct stat *status) {
    return S_ISREG(status->st_mode) ? FILE_OK : S_ISDIR(status->st_mode) ? FILE_IS_FOLDER : FILE_IS_SPECIAL;
}

FileFault file_state(const char *path, FileState *state) {
    struct stat status;
    if (stat(path, &status) != 0) {
        *state = (FileState){0};
        return file_fault(errno);
    }
    *state = state_of(&status);
    return kind_of(&status);
}

static FileFault read_all(int file, size_t limit, FileContent *content) {
    size_t capacity = 0;
    while (content->size <= limit) {
        if (content->size == capacity) {
            capacity = 2 * capacity + BUFSIZ;
            content->bytes = memory_resize(content->bytes, capacity, 1);
        }
        ssize_t got = read(file, content->bytes + content->size, capacity - content->size);
        if (got == 0) {
            return FILE_OK;
        }
        if (got < 0 && errno != EINTR) {
            return file_fault(errno);
        }
        content->size += got > 0 ? (size_t)got : 0;
    }
    return FILE_TOO_LARGE;
}

static FileFault read_open_file(int file, size_t limit, FileContent *content) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return file_fault(errno);
    }
    content->state = state_of(&status);
    FileFault fault = (uint64_t)status.st_size > limit ? FILE_TOO_LARGE : read_all(file, limit, content);
    if (fault != FILE_OK) {
        free(content->bytes);
        *content = (FileContent){0};
    }
    return fault;
}

FileFault file_read(const char *path, size_t limit, FileContent *content) {
    *content = (FileContent){0};
    bool handed_over = strcmp(path, "/dev/stdin") == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
    FileState state;
    FileFault fault = file_state(path, &state);
    if (fault != FILE_OK && !(fault == FILE_IS_SPECIAL && handed_over)) {
        return fault;
    }
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (handed_over ? 0 : O_NONBLOCK));
    if (file < 0) {
        return file_fault(errno);
    }
    fault = read_open_file(file, limit, content);
    close(file);
    return fault;
}

FileFault file_read_standard_input(size_t limit, FileContent *content) {
    *content = (FileContent){0};
    return read_open_file(STDIN_FILENO, limit, content);
}

static FileFault write_all(int file, const char *bytes, size_t size) {
    /* Past a limit on file size the write should fail, and not end the program. */
    signal(SIGXFSZ, SIG_IGN);
    while (size > 0) {
        ssize_t put = write(file, bytes, size);
        if (put < 0 && errno != EINTR) {
            return file_fault(errno);
        }
        bytes += put > 0 ? put : 0;
        size -= put > 0 ? (size_t)put : 0;
    }
    /* The kernel's own time moves in ticks, too coarse to tell two quick saves apart. */
    struct timespec times[2];
    clock_gettime(CLOCK_REALTIME, &times[0]);
    times[1] = times[0];
    futimens(file, times);
    return fsync(file) == 0 || errno == EINVAL ? FILE_OK : file_fault(errno);
}

static FileFault write_new(const char *path, const char *like, const void *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return file_fault(errno);
    }
    struct stat old;
    if (stat(like, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    FileFault fault = write_all(file, bytes, size);
    return close(file) != 0 && fault == FILE_OK ? file_fault(errno) : fault;
}

static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

FileFault file_replace(const char *path, const void *bytes, size_t size) {
    FileState state;
    FileFault fault = file_state(path, &state);
    if (fault != FILE_OK && fault != FILE_MISSING) {
        return fault;
    }
    /* A link stays a link: it is the file behind it that is replaced. */
    Path real;
    const char *target = realpath(path, real.text) ? real.text : path;
    char name[sizeof UNFINISHED + 16];
    snprintf(name, sizeof name, UNFINISHED "%016" PRIx64, machine_seed());
    Path folder = path_folder(target);
    Path unfinished = path_join(folder.text, name);
    fault = write_new(unfinished.text, target, bytes, size);
    if (fault == FILE_OK && rename(unfinished.text, target) != 0) {
        fault = file_fault(errno);
    }
    if (fault == FILE_OK) {
        sync_folder(folder.text);
    } else {
        unlink(unfinished.text);
    }
    return fault;
}

bool file_is_unfinished(const char *name) {
    return strncmp(name, UNFINISHED, strlen(UNFINISHED)) == 0;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
