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

const Option COMMON_OPTIONS[] = {
    {"--save", OPTION_TEXT, "FILE", "the save to use (default: $PAYDIRT_SAVE, else in $XDG_DATA_HOME)", 0, 0},
    {"--help", OPTION_FLAG, NULL, "show this help", 0, 0},
    {"--version", OPTION_FLAG, NULL, "show the version", 0, 0},
};
const int COMMON_OPTION_COUNT = COUNT_OF(COMMON_OPTIONS);

/* getopt_long over the options of some commands. Its state is global, so there is one scan at a time. */
typedef struct {
    char **argv;
    int argc;
    const Option **options;
    struct option *table; /* by option */
    int option_count;
    bool options_ended;
} Scan;

typedef struct {
    const char *word; /* NULL at the end */
    bool is_operand;
    const Option *option; /* NULL for an operand, and for an unknown option */
    const char *value;
} Token;

enum { GETOPT_OPERAND = 1, GETOPT_LONG_OPTION = 256 };

static void scan_add(Scan *scan, const Option *options, int count) {
    const size_t room = (size_t)scan->option_count + (size_t)count + 1;
    scan->options = alloc_resize((void *)scan->options, room, sizeof(const Option *));
    scan->table = alloc_resize(scan->table, room, sizeof *scan->table);
    for (int i = 0; i < count; i++, scan->option_count++) {
        /* A flag's value is taken so that the error can name it. */
        const int value = options[i].kind == OPTION_FLAG ? optional_argument : required_argument;
        scan->options[scan->option_count] = &options[i];
        scan->table[scan->option_count] =
            (struct option){options[i].name + strlen("--"), value, NULL, GETOPT_LONG_OPTION};
    }
    scan->table[scan->option_count] = (struct option){0};
}

static Scan scan_start(const CliCommand *const *commands, int count, const char *const *words,
                       int word_count) {
    Scan scan = {.argv = alloc_zeroed((size_t)word_count + 2, sizeof(char *)), .argc = word_count + 1};
    for (int i = 0; i < scan.argc; i++) {
        scan.argv[i] = (char *)(i == 0 ? "paydirt" : words[i - 1]);
    }
    scan_add(&scan, COMMON_OPTIONS, COMMON_OPTION_COUNT);
    for (int i = 0; i < count; i++) {
        scan_add(&scan, commands[i]->options, commands[i]->option_count);
    }
    optind = 0;
    return scan;
}

static void scan_free(Scan *scan) {
    free((void *)scan->argv);
    free((void *)scan->options);
    free(scan->table);
}

static bool spells(const char *word, const Option *option) {
    const size_t length = strcspn(word, "=");
    return strcmp(word, "-h") == 0 ? strcmp(option->name, "--help") == 0
                                   : strncmp(option->name, word, length) == 0 && option->name[length] == '\0';
}

/* Names must be whole: a script that shortened one would break when an option is added. */
static const Option *scan_find(const Scan *scan, const char *word) {
    for (int i = 0; i < scan->option_count; i++) {
        if (spells(word, scan->options[i])) {
            return scan->options[i];
        }
    }
    return NULL;
}

static Token scan_next(Scan *scan) {
    /* The digits let "-5" through as an operand, so that its error can speak of the range. */
    static const char SHORT_OPTIONS[] = "-:h::0::1::2::3::4::5::6::7::8::9::.::";
    const char *word = scan->argv[int_max(optind, 1)];
    optarg = NULL;
    const int code =
        scan->options_ended ? -1 : getopt_long(scan->argc, scan->argv, SHORT_OPTIONS, scan->table, NULL);
    if (code == -1) {
        scan->options_ended = true;
        return (Token){.word = optind < scan->argc ? scan->argv[optind++] : NULL, .is_operand = true};
    }
    const bool is_operand = code == GETOPT_OPERAND || code == '.' || (code >= '0' && code <= '9');
    return (Token){word, is_operand, is_operand ? NULL : scan_find(scan, word), optarg};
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

static bool take_option(Args *args, const Scan *scan, Token token, Error *error) {
    const Option *option = token.option;
    if (option == NULL) {
        return error_set(error, "unknown option '%s'", token.word);
    }
    /* In `--save --json` the value was forgotten. */
    if (option->kind != OPTION_FLAG &&
        (token.value == NULL || token.value[0] == '\0' ||
         (strchr(token.word, '=') == NULL && scan_find(scan, token.value) != NULL))) {
        return error_set(error, "%s needs a value: %s %s", option->name, option->name, option->value_name);
    }
    args->given[args->given_count++] = (GivenOption){option, token.value};
    return check_value(option, token.value, error);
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

/* The command's name is the first operand. */
static bool read_command(Args *args, const CliCommand *const *commands, int count, Scan *scan, Error *error) {
    Token before = {0};
    Token token = scan_next(scan);
    for (; !token.is_operand; token = scan_next(scan)) {
        before = token;
    }
    const char *name = token.word != NULL ? token.word : "";
    args->command = find_command(commands, count, name);
    if (args->command != NULL) {
        return true;
    }
    /* In `--sede 5` the fault is the option, not a command named 5. */
    return before.word != NULL && before.option == NULL ? error_set(error, "unknown option '%s'", before.word)
                                                        : error_set(error, "unknown command '%s'", name);
}

static bool read_rest(Args *args, Scan *scan, Error *error) {
    bool name_is_to_come = args->command->name[0] != '\0';
    for (Token token = scan_next(scan); token.word != NULL; token = scan_next(scan)) {
        if (token.is_operand && name_is_to_come) {
            name_is_to_come = false;
        } else if (token.is_operand) {
            args->operands[args->operand_count++] = token.word;
        } else if (!take_option(args, scan, token, error)) {
            return false;
        }
    }
    return check_operands(args, error);
}

bool args_parse(Args *args, const CliCommand *const *commands, int command_count, const char *const *words,
                int word_count, Error *error) {
    *args = (Args){.operands = alloc_zeroed((size_t)word_count + 1, sizeof *args->operands),
                   .given = alloc_zeroed((size_t)word_count + 1, sizeof *args->given)};
    Scan scan = scan_start(commands, command_count, words, word_count);
    bool good = read_command(args, commands, command_count, &scan, error);
    scan_free(&scan);
    if (good) {
        scan = scan_start(&args->command, 1, words, word_count);
        good = read_rest(args, &scan, error);
        scan_free(&scan);
    }
    return good;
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
