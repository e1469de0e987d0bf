#include "cli/args.h"

#include "base/alloc.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Option COMMON_OPTIONS[] = {
    {"--save", OPTION_TEXT, "FILE", "the save to use (default: $PAYDIRT_SAVE, else in $XDG_DATA_HOME)", 0, 0},
    {"--help", OPTION_FLAG, NULL, "show this help", 0, 0},
    {"--version", OPTION_FLAG, NULL, "show the version", 0, 0},
};

const Option *args_option(const CliCommand *command, int index) {
    const int common = index - command->option_count;
    return common < 0                          ? &command->options[index]
           : common < COUNT_OF(COMMON_OPTIONS) ? &COMMON_OPTIONS[common]
                                               : NULL;
}

/* Names must be whole: a script that shortened one would break when an option is added. */
static const Option *find_option(const CliCommand *command, const char *word) {
    const char *name = strcmp(word, "-h") == 0 ? "--help" : word;
    const size_t length = strcspn(name, "=");
    const Option *option;
    for (int i = 0; (option = args_option(command, i)) != NULL; i++) {
        if (strncmp(option->name, name, length) == 0 && option->name[length] == '\0') {
            break;
        }
    }
    return option;
}

/* Sorts the words into operands and options. The command is not known yet, so getopt_long gets the options
 * of them all. Returns an option that none has, or NULL. */
static const char *scan(Args *args, const CliCommand *const *commands, int count, int argc,
                        char *const *argv) {
    enum { GETOPT_OPERAND = 1, GETOPT_LONG_OPTION = 256 };
    /* The digits let "-5" through as an operand, so that its error can speak of the range. */
    static const char SHORT_OPTIONS[] = "-:h::0::1::2::3::4::5::6::7::8::9::.::";
    struct option *table = NULL;
    int size = 0;
    const Option *option;
    for (int command = 0; command < count; command++) {
        for (int i = 0; (option = args_option(commands[command], i)) != NULL; i++) {
            /* A flag's value is taken so that the error can name it. */
            const int value = option->kind == OPTION_FLAG ? optional_argument : required_argument;
            table = alloc_resize(table, (size_t)size + 2, sizeof *table);
            table[size++] = (struct option){option->name + strlen("--"), value, NULL, GETOPT_LONG_OPTION};
            table[size] = (struct option){0};
        }
    }
    const char *unknown = NULL;
    optind = 0;
    for (int at = 1, code; (code = getopt_long(argc, argv, SHORT_OPTIONS, table, NULL)) != -1; at = optind) {
        if (code == GETOPT_OPERAND || code == '.' || (code >= '0' && code <= '9')) {
            args->operands[args->operand_count++] = argv[at];
        } else if (code == '?') {
            unknown = unknown != NULL ? unknown : argv[at];
        } else {
            args->given[args->given_count++] = (GivenOption){argv[at], code == ':' ? NULL : optarg, NULL, 0};
        }
    }
    while (optind < argc) {
        args->operands[args->operand_count++] = argv[optind++];
    }
    free(table);
    return unknown;
}

bool args_read_number(const Option *as, const char *text, double *number, Error *error) {
    char *end = NULL;
    *number = strtod(text, &end) + 0.0; /* adding zero turns -0 into 0 */
    const bool whole = as->kind == OPTION_WHOLE;
    if (end == text || *end != '\0' || strpbrk(text, "xX") != NULL ||
        !(*number >= as->low && *number <= as->high) || (whole && *number != floor(*number))) {
        return error_set(error, "%s must be a %snumber from %.15g to %.15g, not '%s'", as->name,
                         whole ? "whole " : "", as->low, as->high, text);
    }
    return true;
}

static bool is_seed(const char *text) {
    char *end = NULL;
    errno = 0;
    strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && *end == '\0' && errno == 0;
}

static int choice_index(const char *choices, const char *word) {
    for (int index = 0;; index++) {
        const size_t length = strcspn(choices, "|");
        if (strlen(word) == length && strncasecmp(choices, word, length) == 0) {
            return index;
        }
        if (choices[length] == '\0') {
            return -1;
        }
        choices += length + 1;
    }
}

static bool read_value(const Option *option, const char *value, double *number, Error *error) {
    switch (option->kind) {
    case OPTION_FLAG:
        return value == NULL ||
               error_set(error, "%s takes no value, but was given '%s'", option->name, value);
    case OPTION_NUMBER:
    case OPTION_WHOLE:
        return args_read_number(option, value, number, error);
    case OPTION_SEED:
        return is_seed(value) || error_set(error, "%s must be a whole number from 0 to %" PRIu64 ", not '%s'",
                                           option->name, UINT64_MAX, value);
    case OPTION_CHOICE:
        *number = choice_index(option->value_name, value);
        return *number >= 0 ||
               error_set(error, "%s must be one of %s, not '%s'", option->name, option->value_name, value);
    default:
        return true;
    }
}

static bool check_option(const CliCommand *command, GivenOption *given, Error *error) {
    const Option *option = given->option = find_option(command, given->word);
    if (option == NULL) {
        return error_set(error, "unknown option '%s'", given->word);
    }
    /* In `--save --json` the value was forgotten. */
    if (option->kind != OPTION_FLAG &&
        (given->value == NULL || given->value[0] == '\0' ||
         (strchr(given->word, '=') == NULL && find_option(command, given->value) != NULL))) {
        return error_set(error, "%s needs a value: %s %s", option->name, option->name, option->value_name);
    }
    return read_value(option, given->value, &given->number, error);
}

static bool check_operands(const Args *args, Error *error) {
    const CliCommand *command = args->command;
    if (args_has(args, "--help") || args_has(args, "--version")) {
        return true;
    }
    if (args->operand_count > command->max_operands) {
        return error_set(error, "unexpected argument '%s'", args->operands[command->max_operands]);
    }
    return args->operand_count >= command->min_operands ||
           error_set(error, "%s needs %s", command->name, command->operands);
}

bool args_parse(Args *args, const CliCommand *const *commands, int command_count, int argc, char *const *argv,
                Error *error) {
    *args = (Args){.operands = alloc_zeroed((size_t)argc + 1, sizeof *args->operands),
                   .given = alloc_zeroed((size_t)argc, sizeof *args->given)};
    const char *unknown = scan(args, commands, command_count, argc, argv);
    const char *name = args->operand_count > 0 ? args->operands[0] : "";
    for (int i = 0; i < command_count; i++) {
        args->command = strcmp(commands[i]->name, name) == 0 ? commands[i] : args->command;
    }
    /* In `--sede 5` the fault is the option, not a command named 5. */
    if (unknown != NULL || args->command == NULL) {
        return error_set(error, "unknown %s '%s'", unknown != NULL ? "option" : "command",
                         unknown != NULL ? unknown : name);
    }
    if (name[0] != '\0') {
        memmove((void *)args->operands, (const void *)(args->operands + 1),
                (size_t)--args->operand_count * sizeof *args->operands);
    }
    for (int i = 0; i < args->given_count; i++) {
        if (!check_option(args->command, &args->given[i], error)) {
            return false;
        }
    }
    return check_operands(args, error);
}

void args_free(Args *args) {
    free((void *)args->operands);
    free(args->given);
}

static const GivenOption *last_given(const Args *args, const char *name) {
    for (int i = args->given_count - 1; i >= 0; i--) {
        if (strcmp(args->given[i].option->name, name) == 0) {
            return &args->given[i];
        }
    }
    return NULL;
}

bool args_has(const Args *args, const char *name) {
    return last_given(args, name) != NULL;
}

const char *args_text(const Args *args, const char *name) {
    const GivenOption *given = last_given(args, name);
    return given != NULL ? given->value : NULL;
}

double args_number(const Args *args, const char *name, double fallback) {
    const GivenOption *given = last_given(args, name);
    return given != NULL ? given->number : fallback;
}

uint64_t args_seed(const Args *args, const char *name, uint64_t fallback) {
    const char *text = args_text(args, name);
    return text != NULL ? strtoull(text, NULL, 10) : fallback;
}

int args_choice(const Args *args, const char *name, int fallback) {
    return (int)args_number(args, name, fallback);
}

const char *args_nth(const Args *args, const char *name, int n) {
    for (int i = 0; i < args->given_count; i++) {
        if (strcmp(args->given[i].option->name, name) == 0 && n-- == 0) {
            return args->given[i].value;
        }
    }
    return NULL;
}
