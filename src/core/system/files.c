#include "system/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "rules/random.h"
#include "system/machine.h"
#include "system/os.h"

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
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG: return FILE_DISK_FULL;
    case EBUSY: return FILE_IN_USE;
    case ENOMEM: return FILE_NO_MEMORY;
    case ENOTDIR:
    case ENAMETOOLONG:
    case ELOOP: return FILE_BAD_PATH;
    default: return FILE_FAILED;
    }
}

FileState file_state_of(struct timespec changed, uint64_t number, uint64_t size) {
    uint64_t time = (uint64_t)changed.tv_sec * 1000000000U + (uint64_t)changed.tv_nsec;
    return (FileState){random_mix(random_mix(random_mix(time) ^ number) ^ size) | 1U, changed, size};
}

FileFault file_state(const char *path, FileState *state) {
    return os_state(path, state);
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
    FileFault fault = os_state_of_open(file, &content->state);
    if (fault == FILE_OK || fault == FILE_IS_SPECIAL) {
        fault = content->state.size > limit ? FILE_TOO_LARGE : read_all(file, limit, content);
    }
    if (fault != FILE_OK) {
        free(content->bytes);
        *content = (FileContent){0};
    }
    return fault;
}

FileFault file_read(const char *path, size_t limit, FileContent *content) {
    *content = (FileContent){0};
    FileState state;
    FileFault fault = file_state(path, &state);
    if (fault != FILE_OK && !(fault == FILE_IS_SPECIAL && os_is_handed_over(path))) {
        return fault;
    }
    int file = os_open_to_read(path);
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
    while (size > 0) {
        ssize_t put = write(file, bytes, size);
        if (put < 0 && errno != EINTR) {
            return file_fault(errno);
        }
        bytes += put > 0 ? put : 0;
        size -= put > 0 ? (size_t)put : 0;
    }
    return os_finish(file) ? FILE_OK : file_fault(errno);
}

static FileFault write_new(const char *path, const char *like, const void *bytes, size_t size) {
    int file = os_create(path, like);
    if (file < 0) {
        return file_fault(errno);
    }
    FileFault fault = write_all(file, bytes, size);
    return close(file) != 0 && fault == FILE_OK ? file_fault(errno) : fault;
}

FileFault file_replace(const char *path, const void *bytes, size_t size) {
    FileState state;
    FileFault fault = file_state(path, &state);
    if (fault != FILE_OK && fault != FILE_MISSING) {
        return fault;
    }
    /* A link stays a link: it is the file behind it that is replaced. */
    Path real = os_real_path(path);
    const char *target = real.text;
    char name[sizeof UNFINISHED + 16];
    snprintf(name, sizeof name, UNFINISHED "%016" PRIx64, machine_seed());
    Path folder = path_folder(target);
    Path unfinished = path_join(folder.text, name);
    fault = write_new(unfinished.text, target, bytes, size);
    if (fault == FILE_OK && !os_rename(unfinished.text, target)) {
        fault = file_fault(errno);
    }
    if (fault == FILE_OK) {
        os_sync_folder(folder.text);
    } else {
        remove(unfinished.text);
    }
    return fault;
}

bool file_is_unfinished(const char *name) {
    return strncmp(name, UNFINISHED, strlen(UNFINISHED)) == 0;
}

bool file_is_same(const char *a, const char *b) {
    uint64_t identity = os_identity(a);
    return identity && identity == os_identity(b);
}
