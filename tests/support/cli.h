/* Running the real sig-cli. The test must have a scratch home. */
#ifndef SIG_TESTS_CLI_H
#define SIG_TESTS_CLI_H

typedef struct {
    int status;
    char *out;
    char *err;
} CliRun;

/* Runs it with `input` on standard input and the arguments up to NULL. The result is for cli_free. */
CliRun cli_run(const char *input, const char *const arguments[]);
void cli_free(CliRun *run);

#define CLI(input, ...) cli_run(input, (const char *const[]){__VA_ARGS__, NULL})

#endif
