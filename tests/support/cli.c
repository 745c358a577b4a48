#include "support/cli.h"

#include <stdlib.h>

#include "support/host.h"
#include "support/scratch.h"

CliRun cli_run(const char *input, const char *const arguments[]) {
    scratch_write(".in", input);
    int status = host_run(SIG_CLI, arguments);
    return (CliRun){status, scratch_read(".out"), scratch_read(".err")};
}

void cli_free(CliRun *run) {
    free(run->out);
    free(run->err);
}
