#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/scratch.h"

enum { MAX_ARGUMENTS = 16, CANNOT_RUN = 127, NOBODY = 65534 };

void host_set_home(const char *home) {
    ck_assert_int_eq(home ? setenv("HOME", home, 1) : unsetenv("HOME"), 0);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_CACHE_HOME");
}

static void become(const char *program, const char *const arguments[]) {
    char *copies[MAX_ARGUMENTS + 2] = {memory_text(program)};
    for (int i = 0; i < MAX_ARGUMENTS && arguments[i]; i++) {
        copies[i + 1] = memory_text(arguments[i]);
    }
    dup2(open(".in", O_RDONLY), STDIN_FILENO);
    dup2(creat(".out", 0600), STDOUT_FILENO);
    dup2(creat(".err", 0600), STDERR_FILENO);
    execv(program, copies);
    _exit(CANNOT_RUN);
}

int host_run(const char *program, const char *const arguments[]) {
    pid_t child = fork();
    if (child == 0) {
        become(program, arguments);
    }
    int status = 0;
    ck_assert(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

void host_limit_files(int bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes > 0 ? (rlim_t)bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

bool host_is_unix(void) {
    return true;
}

void scratch_drop_privileges(void) {
    if (geteuid() == 0) {
        ck_assert(chown(".", NOBODY, NOBODY) == 0 && setegid(NOBODY) == 0 && seteuid(NOBODY) == 0);
    }
}

void scratch_restore_privileges(void) {
    ck_assert(seteuid(getuid()) == 0 && setegid(getgid()) == 0);
}
