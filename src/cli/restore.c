#include "cli/cli.h"

#include "base/text.h"
#include "io/recovery.h"
#include "io/save_path.h"

#include <stdio.h>

static ExitStatus run(const Args *args, Error *error) {
    static const Option operand = {
        .name = "the backup's number", .kind = OPTION_WHOLE, .low = 1, .high = 1e9};
    double number = 0;
    if (!args_read_number(&operand, args->operands[0], &number, error)) {
        return STATUS_USAGE;
    }
    char save[PATH_SIZE];
    char kept[PATH_SIZE];
    if (!save_path_find(args_text(args, "--save"), save, error) ||
        !recovery_restore(save, (int)number, kept, error)) {
        return STATUS_FAILED;
    }
    printf("Restored backup %d.\n", (int)number);
    if (kept[0] != '\0') {
        text_sanitize(kept);
        printf("The save that it replaced is kept as %s\n", kept);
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
