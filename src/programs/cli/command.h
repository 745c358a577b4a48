/* A command of sig-cli, and the call that runs it. To add one, define a Command and list it in main.c. */
#ifndef SIG_CLI_COMMAND_H
#define SIG_CLI_COMMAND_H

#include "formats/keywords.h"

typedef enum { EXIT_DONE, EXIT_BAD_FILE, EXIT_BAD_CALL } ExitStatus;

enum { MAX_OPTIONS = 12, MAX_OPERANDS = 4 };

typedef struct {
    const char *name;  /* without its dashes */
    const char *value; /* "N", or NULL for a flag */
    const char *help;  /* marked with N_() */
} Option;

typedef struct Call Call;

/* Every command also takes --json and --help. */
typedef struct {
    const char *name;
    const char *operands[MAX_OPERANDS]; /* as the help names them; all are required */
    const char *summary;                /* marked with N_() */
    Option options[MAX_OPTIONS];
    ExitStatus (*run)(const Call *call);
} Command;

/* The texts are borrowed from the program's arguments. */
struct Call {
    const Command *command;
    const char *operands[MAX_OPERANDS];
    const char *values[MAX_OPTIONS]; /* by option; NULL if it was not given */
    bool json;
};

/* Parses the arguments, of which the first is the command's name, and runs it. */
ExitStatus command_run(const Command *command, int count, char **arguments);
/* "replay GAME". */
Phrase command_synopsis(const Command *command);

/* Says what is wrong with the call and where the help is. Returns EXIT_BAD_CALL. */
ExitStatus call_refuse(const Call *call, const char *cause);
/* The option's value, "" for a flag, or NULL if it was not given. */
const char *call_text(const Call *call, const char *option);
bool call_has(const Call *call, const char *option);

/* These leave *value alone if the option was not given. For a bad one they say why, and return false. */
bool call_int(const Call *call, const char *option, int low, int high, int *value);
bool call_seed(const Call *call, const char *option, uint64_t *value);
/* The same for a word, from call_text or the operands, which may be NULL. */
bool call_keyword(const Call *call, const char *word, Keywords keywords, int *value);

#endif
