/* The command line, parsed by tables. Parsing prints nothing and does nothing. */
#ifndef PAYDIRT_CLI_ARGS_H
#define PAYDIRT_CLI_ARGS_H

#include "base/error.h"

#include <stdint.h>

typedef enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } ExitStatus;

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_NUMBER, /* from `low` to `high` */
    OPTION_WHOLE,  /* likewise, with no fraction */
    OPTION_SEED,   /* any unsigned 64-bit number */
    OPTION_CHOICE  /* one of the words in `value_name`, which reads "a|b|c" */
} OptionKind;

typedef struct {
    const char *name; /* with its dashes: "--seed" */
    OptionKind kind;
    const char *value_name; /* for help: "N", "FILE"; NULL for a flag */
    const char *help;
    double low;
    double high;
} Option;

typedef struct Args Args;

typedef struct {
    const char *name;     /* "" for the command that runs when none is named */
    const char *operands; /* for help: "[COUNT]", or NULL */
    int min_operands;
    int max_operands;
    const char *summary; /* one line, for the list of commands */
    const char *details; /* lines for the command's own help, or NULL */
    const Option *options;
    int option_count;
    /* On any status but STATUS_DONE it sets `error`, which the caller prints. */
    ExitStatus (*run)(const Args *args, Error *error);
} CliCommand;

#define COMMAND_OPTIONS(table) .options = (table), .option_count = COUNT_OF(table)

typedef struct {
    const char *word; /* as typed */
    const char *value;
    const Option *option;
    double number; /* for a choice, its place */
} GivenOption;

struct Args {
    const CliCommand *command; /* also after a failure, where it is known; else NULL */
    const char **operands;
    int operand_count;
    GivenOption *given;
    int given_count;
};

/* Gives the command's own options, then --save, --help and --version, and then NULL. */
const Option *args_option(const CliCommand *command, int index);

/* `argv` must outlive `args`. Options may stand before or after the command, as `--name value` or
 * `--name=value`; `--` ends them. Call args_free either way. */
bool args_parse(Args *args, const CliCommand *const *commands, int command_count, int argc, char *const *argv,
                Error *error);
void args_free(Args *args);

/* Values were checked by args_parse. Where an option is given twice, the last one counts. */
bool args_has(const Args *args, const char *name);
const char *args_text(const Args *args, const char *name); /* NULL where not given */
double args_number(const Args *args, const char *name, double fallback);
uint64_t args_seed(const Args *args, const char *name, uint64_t fallback);
int args_choice(const Args *args, const char *name, int fallback); /* its place in "a|b|c" */
/* For an option that repeats: its value number `n`, from 0, or NULL past the last. */
const char *args_nth(const Args *args, const char *name, int n);

/* Checks an operand as `as` describes it (name, OPTION_NUMBER or OPTION_WHOLE, range). */
bool args_read_number(const Option *as, const char *text, double *number, Error *error);

#endif
