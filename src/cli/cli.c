#include "cli/cli.h"

#include "base/alloc.h"
#include "base/text.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the order of --help. */
const CliCommand *const CLI_COMMANDS[] = {
    &CLI_PLAY,  &CLI_STATUS,   &CLI_DIG,      &CLI_NIGHT,   &CLI_MINE,
    &CLI_SLOTS, &CLI_OPTIMIZE, &CLI_SIMULATE, &CLI_BACKUPS, &CLI_RESTORE,
};
const int CLI_COMMAND_COUNT = COUNT_OF(CLI_COMMANDS);

enum { TEXT_COLUMN = 24, LINE_WIDTH = 80 };

/* A term, then its meaning wrapped in a column of its own. */
static void print_entry(const char *term, const char *meaning) {
    int column = printf("  %-*s", TEXT_COLUMN - 3, term);
    column = strlen(term) > TEXT_COLUMN - 4 ? LINE_WIDTH : column;
    while (*meaning != '\0') {
        const int length = (int)strcspn(meaning, " ");
        if (column + 1 + length > LINE_WIDTH) {
            column = printf("\n%*s", TEXT_COLUMN - 1, "") - 1;
        }
        column += printf(" %.*s", length, meaning);
        meaning += (size_t)length + strspn(meaning + length, " ");
    }
    putchar('\n');
}

static Text with_value(const char *name, const char *value) {
    return value != NULL ? text_printf("%s %s", name, value) : text_printf("%s", name);
}

static void print_help(const CliCommand *command) {
    if (command == &CLI_PLAY) {
        printf("Usage: paydirt [options]\n       paydirt COMMAND [options]\n\n%s\n\nCommands:\n",
               command->summary);
        for (int i = 1; i < CLI_COMMAND_COUNT; i++) {
            print_entry(CLI_COMMANDS[i]->name, CLI_COMMANDS[i]->summary);
        }
    } else {
        printf("Usage: paydirt %s [options]\n\n%s\n", with_value(command->name, command->operands).text,
               command->summary);
    }
    if (command->details != NULL) {
        printf("\n%s\n", command->details);
    }
    puts("\nOptions:");
    const Option *option;
    for (int i = 0; (option = args_option(command, i)) != NULL; i++) {
        print_entry(with_value(option->name, option->value_name).text, option->help);
    }
    if (command == &CLI_PLAY) {
        puts("\nEach command has its own --help. The manual is 'man 6 paydirt'.");
    }
}

static ExitStatus dispatch(const Args *args, Error *error) {
    if (args_has(args, "--help")) {
        print_help(args->command);
        return STATUS_DONE;
    }
    if (args_has(args, "--version")) {
        puts("paydirt " PAYDIRT_VERSION);
        return STATUS_DONE;
    }
    return args->command->run(args, error);
}

ExitStatus cli_run(int argc, char *const *argv) {
    json_set_alloc_funcs(alloc_bytes, free); /* or jansson would drop the values that find no memory */
    Args args;
    Error error = {""};
    const bool parsed = args_parse(&args, CLI_COMMANDS, CLI_COMMAND_COUNT, argc, argv, &error);
    ExitStatus status = parsed ? dispatch(&args, &error) : STATUS_USAGE;
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_DONE) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_DONE) {
        fprintf(stderr, "paydirt: %s\n", error.message);
    }
    if (status == STATUS_USAGE) {
        const char *name = args.command != NULL ? args.command->name : "";
        fprintf(stderr, "Try 'paydirt %s%s--help'.\n", name, name[0] != '\0' ? " " : "");
    }
    args_free(&args);
    return status;
}
