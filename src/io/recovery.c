#include "io/recovery.h"

#include "base/text.h"
#include "io/clock.h"
#include "io/lock.h"
#include "io/save.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static SaveHealth examine(const char *path, Error *error) {
    Game *game = NULL;
    const SaveHealth health = save_inspect(path, &game, error);
    save_inspected_free(game);
    return health;
}

static bool is_too_large(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && facts.st_size > (off_t)SAVE_SIZE_LIMIT;
}

/* A second name needs no room on a full disk, and a kill just after it leaves the save to be found damaged
 * again, not missing. Renaming is for file systems without links. */
static bool set_aside(const char *save, char kept[PATH_SIZE], Error *error) {
    struct stat taken;
    int number = 0;
    do {
        text_format(kept, PATH_SIZE, "%s.damaged-%d", save, ++number);
    } while (lstat(kept, &taken) == 0);
    return link(save, kept) == 0 || rename(save, kept) == 0 ||
           error_set(error, "cannot write %s: %s", kept, strerror(errno));
}

static bool copy_to_backup(const char *save, BackupKind kind, char kept[PATH_SIZE], Error *error) {
    Bytes text;
    const bool done =
        file_read(save, SAVE_SIZE_LIMIT, &text, error) && backups_add(save, kind, &text, clock_wall(), error);
    bytes_free(&text);
    const BackupList list = backups_list(save);
    if (done && list.count > 0) {
        backups_path(save, &list.rows[0], kept);
    }
    free(list.rows);
    return done;
}

bool recovery_keep(const char *save, BackupKind kind, char kept[PATH_SIZE], Error *error) {
    kept[0] = '\0';
    const SaveHealth health = examine(save, error);
    if (health == SAVE_DAMAGED || is_too_large(save)) {
        return set_aside(save, kept, error);
    }
    return health == SAVE_GOOD ? copy_to_backup(save, kind, kept, error) : health == SAVE_MISSING;
}

static bool find_backup(const char *save, int number, char path[PATH_SIZE], Error *error) {
    const BackupList list = backups_list(save);
    const bool found = number >= 1 && number <= list.count;
    if (found) {
        backups_path(save, &list.rows[number - 1], path);
    }
    free(list.rows);
    return found || error_set(error, "there is no backup %d: %s has %d", number, save, list.count);
}

static bool newest_is_replaced(const char *save) {
    const BackupList list = backups_list(save);
    const bool replaced = list.count > 0 && list.rows[0].kind == BACKUP_REPLACED;
    free(list.rows);
    return replaced;
}

bool recovery_restore(const char *save, int number, char kept[PATH_SIZE], Error *error) {
    char path[PATH_SIZE];
    Lock lock = {0};
    Bytes text = {0};
    /* Looked for first so that a mistyped path makes no folders, and again once no game can add one.
     * It is read before the save is kept, since that may thin it out. */
    const bool done = find_backup(save, number, path, error) && lock_hold(&lock, save, error) == LOCK_HELD &&
                      find_backup(save, number, path, error) && examine(path, error) == SAVE_GOOD &&
                      file_read(path, SAVE_SIZE_LIMIT, &text, error) &&
                      recovery_keep(save, BACKUP_REPLACED, kept, error) &&
                      file_replace(save, text.data, text.size, error);
    if (done && !newest_is_replaced(save)) {
        /* Or the next start would ask about the newest backup, as the game last played here. */
        backups_add(save, BACKUP_ROUTINE, &text, clock_wall(), &(Error){""});
    }
    bytes_free(&text);
    lock_release(&lock);
    return done;
}
