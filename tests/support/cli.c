#include "support/cli.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rules/memory.h"
#include "support/scratch.h"

enum { MAX_ARGUMENTS = 16, CANNOT_RUN = 127 };

static void become_cli(const char *const arguments[]) {
    char *copies[MAX_ARGUMENTS + 2] = {memory_text(SIG_CLI)};
    for (int i = 0; i < MAX_ARGUMENTS && arguments[i]; i++) {
        copies[i + 1] = memory_text(arguments[i]);
    }
    dup2(open(".in", O_RDONLY), STDIN_FILENO);
    dup2(creat(".out", 0600), STDOUT_FILENO);
    dup2(creat(".err", 0600), STDERR_FILENO);
    execv(SIG_CLI, copies);
    _exit(CANNOT_RUN);
}

CliRun cli_run(const char *input, const char *const arguments[]) {
    scratch_write(".in", input);
    pid_t child = fork();
    if (child == 0) {
        become_cli(arguments);
    }
    int status = 0;
    ck_assert(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return (CliRun){WEXITSTATUS(status), scratch_read(".out"), scratch_read(".err")};
}

void cli_free(CliRun *run) {
    free(run->out);
    free(run->err);
}
