#include "io/backups.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/clock.h"
#include "io/lock.h"
#include "io/save.h"
#include "io/save_summary.h"

#include <dirent.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROUTINE_KEPT = 16, REPLACED_KEPT = 10, OTHERS_KEPT = 5 };

static const BackupKind ANY_KIND = BACKUP_KIND_COUNT;
static const char *const KIND_NAMES[BACKUP_KIND_COUNT] = {"routine",   "claim",    "world",     "old-game",
                                                          "migration", "replaced", "displaced", "furthest"};

static Text name_of(Backup backup, const char *suffix) {
    return text_printf("%06lld-%lld-%s.json%s", backup.serial, backup.time, KIND_NAMES[backup.kind], suffix);
}

Path backups_path(const char *save, Backup backup) {
    return path_printf("%s.backups/%s", save, name_of(backup, "").text);
}

/* Only a name that we would write counts, so a player's own files here are never touched. */
static bool read_name(const char *name, const char *suffix, Backup *backup) {
    char *end = NULL;
    backup->serial = strtoll(name, &end, 10);
    backup->time = *end == '-' ? strtoll(end + 1, NULL, 10) : -1;
    for (backup->kind = 0; backup->kind < BACKUP_KIND_COUNT; backup->kind++) {
        if (strcmp(name, name_of(*backup, suffix).text) == 0) {
            return backup->serial > 0 && backup->serial < 1LL << 53;
        }
    }
    return false;
}

static BackupList list_backups(const char *save, BackupKind kind, const char *suffix) {
    BackupList list = {0};
    DIR *folder = opendir(path_printf("%s.backups", save).text);
    if (folder == NULL) {
        return list;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        Backup backup;
        if (read_name(entry->d_name, suffix, &backup) && (kind == ANY_KIND || backup.kind == kind)) {
            list.rows = alloc_one_more(list.rows, list.count, sizeof backup);
            int place = list.count++;
            for (; place > 0 && list.rows[place - 1].serial < backup.serial; place--) {
                list.rows[place] = list.rows[place - 1];
            }
            list.rows[place] = backup;
        }
    }
    closedir(folder);
    return list;
}

BackupList backups_list(const char *save) {
    return list_backups(save, ANY_KIND, "");
}

Backup backups_find(const char *save, int number) {
    const BackupList list = backups_list(save);
    const Backup backup = number >= 1 && number <= list.count ? list.rows[number - 1] : (Backup){0};
    free(list.rows);
    return backup;
}

void backups_change_kind(const char *save, Backup backup, BackupKind kind) {
    rename(backups_path(save, backup).text,
           backups_path(save, (Backup){backup.serial, backup.time, kind}).text);
}

/* Where the clock went back between two, they count as a second apart. */
static double gap_before(const Backup *rows, int index) {
    return fmax((double)rows[index].time - (double)rows[index + 1].time, 1);
}

/* The one whose loss leaves the smallest gap for its age, so that those that stay are spread over minutes,
 * hours and days. It is never the newest or the oldest. */
static int least_missed(const Backup *rows, int count) {
    enum { YOUNG_SECONDS = 60 };
    int choice = 1;
    double smallest = INFINITY;
    double age = YOUNG_SECONDS;
    for (int i = 1; i < count - 1; i++) {
        const double share = (gap_before(rows, i - 1) + gap_before(rows, i)) / age;
        if (share < smallest) {
            smallest = share;
            choice = i;
        }
        age += gap_before(rows, i - 1);
    }
    return choice;
}

static double read_tally(Document *save, Tally tally) {
    return node_number_or(node_key(node_key(document_root(save), "tallies"), TALLY_IDS[tally]), 0, INFINITY,
                          0);
}

/* None for a file that cannot be read. It needs no content, which would be slow to load for each. */
static Progress progress_of(const char *save, Backup backup) {
    Progress progress = {0};
    Error error;
    Bytes text;
    Document document;
    if (file_read(backups_path(save, backup).text, SAVE_SIZE_LIMIT, &text, &error) &&
        document_parse(&document, text.data, text.size, SAVE_MEMORY_LIMIT, &error)) {
        progress = (Progress){read_tally(&document, TALLY_WORLDS_LEFT), read_tally(&document, TALLY_EARNED),
                              read_tally(&document, TALLY_TICKS)};
        document_close(&document);
    }
    bytes_free(&text);
    return progress;
}

/* Earnings alone would not do: an old copy that is opened is paid for its time away, and can overtake the
 * game that was played. Usually the newest backup settles it. */
static bool is_furthest(const char *save, Backup backup) {
    const Progress own = progress_of(save, backup);
    const BackupList list = backups_list(save);
    bool got_furthest = progress_is_further(own, (Progress){0});
    bool played_most = own.ticks_played > 0;
    for (int i = 0; i < list.count && (got_furthest || played_most); i++) {
        if (list.rows[i].serial != backup.serial) {
            const Progress other = progress_of(save, list.rows[i]);
            got_furthest = got_furthest && progress_is_further(own, other);
            played_most = played_most && own.ticks_played > other.ticks_played;
        }
    }
    free(list.rows);
    return got_furthest || played_most;
}

static void thin(const char *save, BackupKind kind) {
    const BackupList list = list_backups(save, kind, "");
    const bool spread = kind == BACKUP_ROUTINE || kind == BACKUP_REPLACED;
    const int kept = kind == BACKUP_ROUTINE ? ROUTINE_KEPT : spread ? REPLACED_KEPT : OTHERS_KEPT;
    for (int count = list.count; count > kept; count--) {
        const int index = spread ? least_missed(list.rows, count) : count - 1;
        if (!is_furthest(save, list.rows[index])) {
            unlink(backups_path(save, list.rows[index]).text);
        } else if (kind != BACKUP_FURTHEST) {
            backups_change_kind(save, list.rows[index], BACKUP_FURTHEST);
            thin(save, BACKUP_FURTHEST);
        }
        memmove(&list.rows[index], &list.rows[index + 1], (size_t)(count - index - 1) * sizeof(Backup));
    }
    free(list.rows);
}

/* A kill can leave one half-written. */
static void remove_unfinished(const char *save) {
    const BackupList list = list_backups(save, ANY_KIND, ".tmp");
    for (int i = 0; i < list.count; i++) {
        unlink(path_printf("%s.tmp", backups_path(save, list.rows[i]).text).text);
    }
    free(list.rows);
}

/* Earlier backups may be readable by all, from before the save was made private. */
static void hide_if_private(const char *save) {
    const Path folder = path_printf("%s.backups", save);
    struct stat facts;
    if (stat(save, &facts) == 0 && (facts.st_mode & (S_IRWXG | S_IRWXO)) == 0 &&
        lstat(folder.text, &facts) == 0 && S_ISDIR(facts.st_mode)) {
        chmod(folder.text, S_IRWXU);
    }
}

bool backups_add(const char *save, BackupKind kind, const Bytes *text, double now, Error *error) {
    const Path path =
        backups_path(save, (Backup){backups_find(save, 1).serial + 1, (long long)fmax(now, 0), kind});
    remove_unfinished(save);
    if (!file_make_parents(path.text, error) || !file_replace(path.text, save, text, error)) {
        return false;
    }
    hide_if_private(save);
    thin(save, kind);
    return true;
}

static SaveHealth examine(const char *path, Error *error) {
    Game *game = NULL;
    const SaveHealth health = save_inspect(path, &game, error);
    save_inspected_free(game);
    return health;
}

/* A second name needs no room on a full disk, and a kill just after it leaves the save to be found damaged
 * again, not missing. Renaming is for file systems without links. */
static bool set_aside(const char *save, Path *kept, Error *error) {
    struct stat taken;
    int number = 0;
    do {
        *kept = path_printf("%s.damaged-%d", save, ++number);
    } while (lstat(kept->text, &taken) == 0);
    return link(save, kept->text) == 0 || rename(save, kept->text) == 0 ||
           error_set(error, "cannot write %s: %s", kept->text, strerror(errno));
}

bool backups_keep(const char *save, BackupKind kind, Path *kept, Error *error) {
    *kept = (Path){""};
    const SaveHealth health = examine(save, error);
    struct stat facts;
    if (health == SAVE_DAMAGED || (stat(save, &facts) == 0 && facts.st_size > (off_t)SAVE_SIZE_LIMIT)) {
        return set_aside(save, kept, error);
    }
    Bytes text = {0};
    const bool added = health == SAVE_GOOD && file_read(save, SAVE_SIZE_LIMIT, &text, error) &&
                       backups_add(save, kind, &text, clock_wall(), error);
    bytes_free(&text);
    if (added) {
        *kept = backups_path(save, backups_find(save, 1));
    }
    return added || health == SAVE_MISSING;
}

static bool find_path(const char *save, int number, Path *path, Error *error) {
    const BackupList list = backups_list(save);
    free(list.rows);
    *path = backups_path(save, backups_find(save, number));
    return number <= list.count ||
           error_set(error, "there is no backup %d: %s has %d", number, save, list.count);
}

bool backups_restore(const char *save, int number, Path *kept, Error *error) {
    Path path;
    Lock lock = {0};
    Bytes text = {0};
    /* Looked for first so that a mistyped path makes no folders, and again once no game can add one.
     * It is read before the save is kept, since that may thin it out. */
    const bool done = find_path(save, number, &path, error) && lock_hold(&lock, save, error) == LOCK_HELD &&
                      find_path(save, number, &path, error) && examine(path.text, error) == SAVE_GOOD &&
                      file_read(path.text, SAVE_SIZE_LIMIT, &text, error) &&
                      backups_keep(save, BACKUP_REPLACED, kept, error) &&
                      file_replace(save, save, &text, error);
    if (done && backups_find(save, 1).kind != BACKUP_REPLACED) {
        /* Or the next start would ask about the newest backup, as the game last played here. */
        backups_add(save, BACKUP_ROUTINE, &text, clock_wall(), &(Error){""});
    }
    bytes_free(&text);
    lock_release(&lock);
    return done;
}
