#include "cli/cli.h"

#include "base/text.h"
#include "io/backups.h"
#include "io/save.h"

#include <stdio.h>

static ExitStatus run(const Args *args, Error *error) {
    static const Option operand = {
        .name = "the backup's number", .kind = OPTION_WHOLE, .low = 1, .high = 1e9};
    double number = 0;
    if (!args_read_number(&operand, args->operands[0], &number, error)) {
        return STATUS_USAGE;
    }
    Path save;
    Path kept;
    if (!save_find(args_text(args, "--save"), &save, error) ||
        !backups_restore(save.text, (int)number, &kept, error)) {
        return STATUS_FAILED;
    }
    printf("Restored backup %d.\n", (int)number);
    if (kept.text[0] != '\0') {
        text_sanitize(kept.text);
        printf("The save that it replaced is kept as %s\n", kept.text);
    }
    return STATUS_DONE;
}

const CliCommand CLI_RESTORE = {
    .name = "restore",
    .operands = "N",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Go back to backup N, keeping the save that it replaces.",
    .details = "N is a number from 'paydirt backups'. Quit the game first.",
    .run = run,
};
