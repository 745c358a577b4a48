#include "cli/command.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "cli/output.h"
#include "words/language.h"

/* What getopt_long returns; a command's own options follow from FOUND_OWN. */
enum { FOUND_OPERAND = 1, FOUND_HELP = 'h', FOUND_JSON = 256, FOUND_OWN };

static int count_options(const Command *command) {
    int count = 0;
    while (count < MAX_OPTIONS && command->options[count].name) {
        count++;
    }
    return count;
}

Phrase command_synopsis(const Command *command) {
    Phrase synopsis = phrase("%s", command->name);
    for (int i = 0; i < MAX_OPERANDS && command->operands[i]; i++) {
        phrase_append(&synopsis, " ", command->operands[i]);
    }
    return synopsis;
}

static void print_option(Option option) {
    printf("  %-16s %s\n", phrase("--%s %s", option.name, option.value ? option.value : "").text,
           _(option.help));
}

static ExitStatus print_help(const Command *command) {
    output_line(phrase(_("Usage: sig-cli %s [OPTION]..."), command_synopsis(command).text).text);
    printf("%s\n\n", _(command->summary));
    for (int i = 0; i < count_options(command); i++) {
        print_option(command->options[i]);
    }
    print_option((Option){"json", NULL, N_("Print one JSON object instead of text.")});
    print_option((Option){"help", NULL, N_("Show this help.")});
    return EXIT_DONE;
}

ExitStatus call_refuse(const Call *call, const char *cause) {
    output_error(cause);
    fprintf(stderr, "%s\n", phrase(_("Try “sig-cli %s --help”."), call->command->name).text);
    return EXIT_BAD_CALL;
}

static bool add_operand(Call *call, const char *operand) {
    for (int i = 0; i < MAX_OPERANDS && call->command->operands[i]; i++) {
        if (!call->operands[i]) {
            call->operands[i] = operand;
            return true;
        }
    }
    call_refuse(call, phrase(_("“%s” is one argument too many."), operand).text);
    return false;
}

static ExitStatus run_if_whole(Call *call, char **rest) {
    for (; *rest; rest++) {
        if (!add_operand(call, *rest)) {
            return EXIT_BAD_CALL;
        }
    }
    for (int i = 0; i < MAX_OPERANDS && call->command->operands[i]; i++) {
        if (!call->operands[i]) {
            return call_refuse(call, phrase(_("The argument %s is missing."), call->command->operands[i]).text);
        }
    }
    return call->command->run(call);
}

ExitStatus command_run(const Command *command, int count, char **arguments) {
    struct option known[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, FOUND_HELP},
                                            {"json", no_argument, NULL, FOUND_JSON}};
    for (int i = 0; i < count_options(command); i++) {
        const Option *own = &command->options[i];
        known[i + 2] =
            (struct option){own->name, own->value ? required_argument : no_argument, NULL, FOUND_OWN + i};
    }
    Call call = {.command = command};
    for (;;) {
        const char *argument = arguments[optind];
        int found = getopt_long(count, arguments, "-:h", known, NULL);
        switch (found) {
        case -1: return run_if_whole(&call, arguments + optind);
        case FOUND_HELP: return print_help(command);
        case ':': return call_refuse(&call, phrase(_("The option %s needs a value."), argument).text);
        case '?': return call_refuse(&call, phrase(_("There is no option “%s”."), argument).text);
        case FOUND_JSON: call.json = true; break;
        case FOUND_OPERAND:
            if (!add_operand(&call, optarg)) {
                return EXIT_BAD_CALL;
            }
            break;
        default: call.values[found - FOUND_OWN] = optarg ? optarg : "";
        }
    }
}

const char *call_text(const Call *call, const char *option) {
    for (int i = 0; i < count_options(call->command); i++) {
        if (strcmp(call->command->options[i].name, option) == 0) {
            return call->values[i];
        }
    }
    return NULL;
}

bool call_has(const Call *call, const char *option) {
    return call_text(call, option) != NULL;
}

static bool read_number(const Call *call, const char *option, uint64_t low, uint64_t high, uint64_t *value) {
    const char *text = call_text(call, option);
    if (!text || (keyword_number(text, value) && *value >= low && *value <= high)) {
        return true;
    }
    call_refuse(call, phrase(_("--%1$s takes a whole number from %2$llu to %3$llu, not “%4$s”."), option,
                             (unsigned long long)low, (unsigned long long)high, text)
                          .text);
    return false;
}

bool call_int(const Call *call, const char *option, int low, int high, int *value) {
    uint64_t number = 0;
    bool sound = read_number(call, option, (uint64_t)low, (uint64_t)high, &number);
    if (sound && call_has(call, option)) {
        *value = (int)number;
    }
    return sound;
}

bool call_seed(const Call *call, const char *option, uint64_t *value) {
    return read_number(call, option, 0, UINT64_MAX, value);
}

bool call_keyword(const Call *call, const char *word, Keywords keywords, int *value) {
    if (!word) {
        return true;
    }
    int found = keyword_find(keywords, word);
    if (found < 0) {
        call_refuse(call, phrase(_("“%1$s” is not one of: %2$s."), word, keyword_list(keywords).text).text);
        return false;
    }
    *value = found;
    return true;
}
