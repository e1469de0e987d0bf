#include "cli/args.h"

#include "base/alloc.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const Option COMMON_OPTIONS[] = {
    {"--save", OPTION_TEXT, "FILE", "the save to use (default: $PAYDIRT_SAVE, else in $XDG_DATA_HOME)", 0, 0},
    {"--help", OPTION_FLAG, NULL, "show this help", 0, 0},
    {"--version", OPTION_FLAG, NULL, "show the version", 0, 0},
};
const int COMMON_OPTION_COUNT = COUNT_OF(COMMON_OPTIONS);

/* "-5" is an operand, so that its error can speak of the range. */
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && word[1] != '.' && !isdigit((unsigned char)word[1]);
}

static const Option *find_in(const Option *options, int count, const char *word) {
    const size_t length = strcspn(word, "=");
    for (int i = 0; i < count; i++) {
        if (strncmp(options[i].name, word, length) == 0 && options[i].name[length] == '\0') {
            return &options[i];
        }
    }
    return NULL;
}

static const Option *find_option(const CliCommand *command, const char *word) {
    const Option *common =
        find_in(COMMON_OPTIONS, COMMON_OPTION_COUNT, strcmp(word, "-h") == 0 ? "--help" : word);
    return common != NULL ? common : find_in(command->options, command->option_count, word);
}

static const Option *find_anywhere(const CliCommand *const *commands, int count, const char *word) {
    const Option *option = NULL;
    for (int i = 0; i < count && option == NULL; i++) {
        option = find_option(commands[i], word);
    }
    return option;
}

/* The place of the first word that is no option and no option's value. It may lie past the end. */
static int find_name(const CliCommand *const *commands, int count, const char *const *words, int word_count) {
    int at = 0;
    while (at < word_count && is_option(words[at])) {
        const Option *option = find_anywhere(commands, count, words[at]);
        at += option != NULL && option->kind != OPTION_FLAG && strchr(words[at], '=') == NULL ? 2 : 1;
    }
    return at;
}

static const CliCommand *find_command(const CliCommand *const *commands, int count, const char *name) {
    for (int i = 0; i < count; i++) {
        if (strcmp(commands[i]->name, name) == 0) {
            return commands[i];
        }
    }
    return NULL;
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

static bool read_seed(const char *text, uint64_t *seed) {
    char *end = NULL;
    errno = 0;
    *seed = strtoull(text, &end, 10);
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

static bool check_value(const Option *option, const char *value, Error *error) {
    double number = 0;
    uint64_t seed = 0;
    switch (option->kind) {
    case OPTION_FLAG:
        return value == NULL ||
               error_set(error, "%s takes no value, but was given '%s'", option->name, value);
    case OPTION_NUMBER:
    case OPTION_WHOLE:
        return args_read_number(option, value, &number, error);
    case OPTION_SEED:
        return read_seed(value, &seed) ||
               error_set(error, "%s must be a whole number from 0 to %" PRIu64 ", not '%s'", option->name,
                         UINT64_MAX, value);
    case OPTION_CHOICE:
        return choice_index(option->value_name, value) >= 0 ||
               error_set(error, "%s must be one of %s, not '%s'", option->name, option->value_name, value);
    default:
        return true;
    }
}

/* Reads the option at words[*at], and moves on to its value where that is a word of its own. */
static bool take_option(Args *args, const char *const *words, int word_count, int *at, Error *error) {
    const char *word = words[*at];
    const Option *option = find_option(args->command, word);
    if (option == NULL) {
        return error_set(error, "unknown option '%s'", word);
    }
    const char *equals = strchr(word, '=');
    const char *value = equals != NULL ? equals + 1 : NULL;
    if (option->kind != OPTION_FLAG) {
        if (value == NULL && *at + 1 < word_count && find_option(args->command, words[*at + 1]) == NULL) {
            value = words[++*at];
        }
        if (value == NULL || value[0] == '\0') {
            return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                             option->value_name);
        }
    }
    args->given[args->given_count++] = (GivenOption){option, value};
    return check_value(option, value, error);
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

bool args_parse(Args *args, const CliCommand *const *commands, int command_count, const char *const *words,
                int word_count, Error *error) {
    *args = (Args){.operands = alloc_zeroed((size_t)word_count + 1, sizeof *args->operands),
                   .given = alloc_zeroed((size_t)word_count + 1, sizeof *args->given)};
    const int name_at = find_name(commands, command_count, words, word_count);
    const char *name = name_at < word_count ? words[name_at] : "";
    args->command = find_command(commands, command_count, name);
    if (args->command == NULL) {
        /* In `--sede 5` the fault is the option, not a command named 5. */
        const char *before = name_at > 0 && name_at < word_count ? words[name_at - 1] : "";
        return is_option(before) && find_anywhere(commands, command_count, before) == NULL
                   ? error_set(error, "unknown option '%s'", before)
                   : error_set(error, "unknown command '%s'", name);
    }
    bool options_ended = false;
    for (int at = 0; at < word_count; at++) {
        if (at == name_at && name[0] != '\0') {
            continue;
        }
        if (options_ended || !is_option(words[at])) {
            args->operands[args->operand_count++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            options_ended = true;
        } else if (!take_option(args, words, word_count, &at, error)) {
            return false;
        }
    }
    return check_operands(args, error);
}

void args_free(Args *args) {
    free((void *)args->operands);
    free(args->given);
    *args = (Args){0};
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
    const char *text = args_text(args, name);
    return text != NULL ? strtod(text, NULL) + 0.0 : fallback;
}

uint64_t args_seed(const Args *args, const char *name, uint64_t fallback) {
    const char *text = args_text(args, name);
    uint64_t seed = 0;
    return text != NULL && read_seed(text, &seed) ? seed : fallback;
}

int args_choice(const Args *args, const char *name, int fallback) {
    const GivenOption *given = last_given(args, name);
    return given != NULL ? choice_index(given->option->value_name, given->value) : fallback;
}

const char *args_nth(const Args *args, const char *name, int n) {
    for (int i = 0; i < args->given_count; i++) {
        if (strcmp(args->given[i].option->name, name) == 0 && n-- == 0) {
            return args->given[i].value;
        }
    }
    return NULL;
}
