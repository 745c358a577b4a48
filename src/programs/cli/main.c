#include <stdio.h>

#include "base/memory.h"
#include "cli/command.h"
#include "cli/output.h"
#include "system/machine.h"
#include "words/language.h"

extern const Command REPLAY_COMMAND;
extern const Command ANALYSE_COMMAND;
extern const Command HINT_COMMAND;
extern const Command REVIEW_COMMAND;
extern const Command MATCH_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command PUZZLE_COMMAND;
extern const Command PEOPLE_COMMAND;

static const Command *const COMMANDS[] = {
    &REPLAY_COMMAND, &ANALYSE_COMMAND, &HINT_COMMAND,   &REVIEW_COMMAND,
    &MATCH_COMMAND,  &SOLVE_COMMAND,   &PUZZLE_COMMAND, &PEOPLE_COMMAND,
};

static void print_help(FILE *stream) {
    fprintf(stream, "%s\n%s\n\n", _("Usage: sig-cli COMMAND [ARGUMENT]... [--json]"),
            _("Sig's games and tracks, without a window."));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(stream, "  %-16s %s\n", command_synopsis(COMMANDS[i]).text, _(COMMANDS[i]->summary));
    }
    fprintf(stream, "\n  %-16s %s\n", "--help", _("Show this help, or after a command, its options."));
    fprintf(stream, "  %-16s %s\n\n", "--version", _("Show the version."));
    fprintf(stream, "%s\n%s\n", _("A file named “-” is standard input."),
            _("The exit status is 0, or 1 for a bad file, or 2 for a bad call."));
}

static ExitStatus run(int count, char **arguments) {
    if (count < 1) {
        print_help(stderr);
        return EXIT_BAD_CALL;
    }
    const char *name = arguments[0];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        output_line("sig-cli " SIG_VERSION);
        return EXIT_DONE;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i]->name) == 0) {
            return command_run(COMMANDS[i], count, arguments);
        }
    }
    output_error(phrase(_("There is no command “%s”. Try “sig-cli --help”."), name).text);
    return EXIT_BAD_CALL;
}

int main(int argc, char **argv) {
    machine_start();
    language_use(LANGUAGE_SYSTEM);
    ExitStatus status = run(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        output_error(_("The output could not be written."));
        return EXIT_BAD_FILE;
    }
    return (int)status;
}
