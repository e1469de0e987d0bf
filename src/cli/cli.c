#include "cli/cli.h"

#include "base/alloc.h"
#include "cli/help.h"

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

static ExitStatus dispatch(const Args *args, Error *error) {
    if (args_has(args, "--help")) {
        help_print(args->command, CLI_COMMANDS, CLI_COMMAND_COUNT);
        return STATUS_DONE;
    }
    if (args_has(args, "--version")) {
        puts("paydirt " PAYDIRT_VERSION);
        return STATUS_DONE;
    }
    return args->command->run(args, error);
}

ExitStatus cli_run(const char *const *words, int word_count) {
    json_set_alloc_funcs(alloc_bytes, free); /* or jansson would drop the values that find no memory */
    Args args;
    Error error = {""};
    const bool parsed = args_parse(&args, CLI_COMMANDS, CLI_COMMAND_COUNT, words, word_count, &error);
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
