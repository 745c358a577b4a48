#define _DEFAULT_SOURCE /* NOLINT: for madvise */
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <malloc.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "rules/random.h"
#include "system/os.h"

extern char **environ;

bool os_start(void) {
    return true;
}

const char *os_separators(void) {
    return "/";
}

bool os_is_absolute(const char *path) {
    return path[0] == '/';
}

Path os_installed_folder(void) {
    Path program = {""};
    bool found = readlink("/proc/self/exe", program.text, PATH_SIZE - 1) > 0;
    return found ? path_folder(path_folder(program.text).text) : program;
}

Path os_user_folder(UserFolder which) {
    static const char *const UNDER_HOME[] = {
        [FOLDER_DATA] = ".local/share/sig", [FOLDER_CONFIG] = ".config/sig", [FOLDER_CACHE] = ".cache/sig"};
    const char *home = getenv("HOME");
    return path_join(home ? home : "", UNDER_HOME[which]);
}

/* The shell leaves the file manager running, and nobody's child. */
bool os_show_folder(const char *path, const char *users_language) {
    char script[] = "LANGUAGE=$1; [ -n \"$1\" ] || unset LANGUAGE; "
                    "command -v xdg-open >/dev/null && { xdg-open \"$0\" >/dev/null 2>&1 & }";
    char *arguments[] = {
        (char[]){"sh"}, (char[]){"-c"}, script, memory_text(path), memory_text(users_language), NULL};
    pid_t shell = 0;
    int status = -1;
    if (posix_spawn(&shell, "/bin/sh", NULL, NULL, arguments, environ) == 0) {
        waitpid(shell, &status, 0);
    }
    free(arguments[3]);
    free(arguments[4]);
    return status == 0;
}

void os_while_held(void (*turn)(void *), void *context) {
    (void)turn, (void)context; /* the desktop moves a window without stopping its thread */
}

static FileFault describe(int result, const struct stat *status, FileState *state) {
    if (result != 0) {
        *state = (FileState){0};
        return file_fault(errno);
    }
    *state = file_state_of(status->st_mtim, status->st_ino, (uint64_t)status->st_size);
    return S_ISREG(status->st_mode) ? FILE_OK : S_ISDIR(status->st_mode) ? FILE_IS_FOLDER : FILE_IS_SPECIAL;
}

FileFault os_state(const char *path, FileState *state) {
    struct stat status;
    return describe(stat(path, &status), &status, state);
}

FileFault os_state_of_open(int file, FileState *state) {
    struct stat status;
    return describe(fstat(file, &status), &status, state);
}

bool os_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

uint64_t os_identity(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? random_mix(random_mix(status.st_dev) ^ status.st_ino) | 1U : 0;
}

Path os_real_path(const char *path) {
    Path real;
    if (!realpath(path, real.text)) {
        snprintf(real.text, sizeof real.text, "%s", path);
    }
    return real;
}

bool os_is_handed_over(const char *path) {
    return strcmp(path, "/dev/stdin") == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

int os_open_to_read(const char *path) {
    return open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (os_is_handed_over(path) ? 0 : O_NONBLOCK));
}

int os_create(const char *path, const char *like) {
    /* Past a limit on file size a write should fail, and not end the program. */
    signal(SIGXFSZ, SIG_IGN);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    struct stat old;
    if (file >= 0 && stat(like, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    return file;
}

bool os_finish(int file) {
    struct timespec times[2];
    clock_gettime(CLOCK_REALTIME, &times[0]);
    times[1] = times[0];
    futimens(file, times);
    return fsync(file) == 0 || errno == EINVAL;
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void os_sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool os_make_folder(const char *path) {
    return mkdir(path, 0700) == 0;
}

FileFault os_try_lock(const char *folder, intptr_t *lock) {
    int file = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file < 0) {
        return file_fault(errno);
    }
    /* Any other error means a file system without locks, where saving unlocked is better than not saving. */
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return FILE_BUSY;
    }
    *lock = file;
    return FILE_OK;
}

void os_unlock(intptr_t lock) {
    flock((int)lock, LOCK_UN);
    close((int)lock);
}

void os_languages(char *list, size_t size) {
    memset(list, 0, size);
}

static bool heeds_language(const char *locale) {
    return locale && strcmp(locale, "C") != 0 && strncmp(locale, "C.", 2) != 0;
}

/* gettext ignores LANGUAGE in the C locale, and in newer glibc under the name C.UTF-8 too. Asked for with a
 * territory, that same locale is loaded under a name that passes. */
void os_start_locale(void) {
    static const char *const LOCALES[] = {"", "en_US.UTF-8", "C_XX.UTF-8", "C.UTF-8"};
    for (int i = 0; i < COUNT_OF(LOCALES); i++) {
        if (heeds_language(setlocale(LC_MESSAGES, LOCALES[i]))) {
            break;
        }
    }
}

void os_set_variable(const char *name, const char *value) {
    setenv(name, value, 1);
}

int os_cores(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

uint64_t os_memory(void) {
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

/* On Linux a nice value belongs to one thread, not to the process. */
void os_lower_priority(void) {
    setpriority(PRIO_PROCESS, 0, 10);
}

void os_provide_pages(void *block, size_t size) {
    size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - before, before + size, MADV_POPULATE_WRITE);
}

/* Left to itself, glibc keeps freed pictures in the heap of each thread that painted one, out of a trim's
 * reach. */
void os_spare_memory(bool sparing) {
#ifdef __GLIBC__
    int large_block = sparing ? 1 << 20 : 32 << 20;
    mallopt(M_MMAP_THRESHOLD, large_block);
    mallopt(M_TRIM_THRESHOLD, 2 * large_block);
#else
    (void)sparing;
#endif
}

void os_return_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void *os_allocate_aligned(size_t alignment, size_t size) {
    return aligned_alloc(alignment, size);
}

void os_free_aligned(void *block) {
    free(block);
}

const char *os_nowhere(void) {
    return "/dev/null";
}
