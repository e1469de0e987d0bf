#include "cli/cli.h"

#include <stddef.h>

static ExitStatus run(const Args *args, Error *error) {
    (void)args;
    error_set(error, "this build has no interface");
    return STATUS_FAILED;
}

const CliCommand CLI_PLAY = {
    .name = "",
    .summary = "An idle mining game for the terminal. With no command, it plays.",
    .run = run,
};
