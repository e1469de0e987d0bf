/* The two commands on backups: `backups` and `restore`. */
#include "cli/cli.h"

#include "base/text.h"
#include "io/backups.h"
#include "io/clock.h"
#include "io/save.h"
#include "io/save_summary.h"

#include <math.h>
#include <stdlib.h>

static const char *const KIND_NOTES[BACKUP_KIND_COUNT] = {
    [BACKUP_ROUTINE] = "",
    [BACKUP_CLAIM] = ", before a sale",
    [BACKUP_WORLD] = ", before leaving a world",
    [BACKUP_OLD_GAME] = ", before a new game",
    [BACKUP_MIGRATION] = ", before a change of content or version",
    [BACKUP_REPLACED] = ", replaced, or put in place by another program",
    [BACKUP_DISPLACED] = ", being played when another save took its place",
    [BACKUP_FURTHEST] = ", kept as the furthest",
};

static const char *const FAULTS[] = {
    [SAVE_MISSING] = "missing",
    [SAVE_UNREADABLE] = "cannot be read",
    [SAVE_DAMAGED] = "damaged",
    [SAVE_TOO_NEW] = "from a newer version",
};

#define COLUMNS "%4s  %8s  %8s  %8s  %8s  "

static void print_row(const char *number, const char *path, const char *note) {
    Game *game = NULL;
    const SaveHealth health = save_inspect(path, &game, &(Error){""});
    if (health == SAVE_GOOD) {
        const SaveSummary save = save_summary(game);
        const Notation notation = game->state.settings.notation;
        const double age = fmax(clock_wall() - save.saved_at, 0);
        const bool travelled = save.progress.worlds_left > 0;
        printf(COLUMNS "%s%sclaim %.0f, %s%s\n", number, save.saved_at > 0 ? format_duration(age).text : "?",
               format_duration(save.progress.ticks_played / TICKS_PER_SECOND).text,
               format_money_owned(save.progress.earned, notation).text,
               format_money_owned(save.money, notation).text, travelled ? save.world : "",
               travelled ? ", " : "", save.claim, save.stratum, note);
    } else {
        printf(COLUMNS "%s\n", number, "", "", "", "", FAULTS[health]);
    }
    save_inspected_free(game);
}

static ExitStatus list_all(const Args *args, Error *error) {
    Path save;
    if (!save_find(args_text(args, "--save"), &save, error)) {
        return STATUS_FAILED;
    }
    Path shown = save;
    text_sanitize(shown.text);
    const BackupList list = backups_list(save.text);
    if (list.count == 0) {
        printf("There are no backups of %s yet.\n", shown.text);
        return STATUS_DONE;
    }
    printf("Backups of %s\n\n" COLUMNS "progress\n", shown.text, "N", "age", "played", "earned", "money");
    print_row("save", save.text, "");
    for (int i = 0; i < list.count; i++) {
        print_row(text_printf("%d", i + 1).text, backups_path(save.text, list.rows[i]).text,
                  KIND_NOTES[list.rows[i].kind]);
    }
    puts("\n'paydirt restore N' brings one back, and keeps the save that it replaces.");
    free(list.rows);
    return STATUS_DONE;
}

const CliCommand CLI_BACKUPS = {
    .name = "backups",
    .summary = "List the save's backups, newest first.",
    .run = list_all,
};

static ExitStatus restore(const Args *args, Error *error) {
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
    .run = restore,
};
