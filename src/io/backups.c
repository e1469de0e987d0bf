#include "io/backups.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/save.h"
#include "io/save_summary.h"

#include <dirent.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROUTINE_KEPT = 16, REPLACED_KEPT = 10, OTHERS_KEPT = 5, NAME_SIZE = 80 };

static const char *const KIND_NAMES[BACKUP_KIND_COUNT] = {"routine",   "claim",    "world",     "old-game",
                                                          "migration", "replaced", "displaced", "furthest"};

static void write_name(const Backup *backup, char name[NAME_SIZE]) {
    text_format(name, NAME_SIZE, "%06lld-%lld-%s.json", backup->serial, backup->time,
                KIND_NAMES[backup->kind]);
}

/* Only a name that we would write counts, so a player's own files here are never touched. */
static bool read_name(const char *name, const char *suffix, Backup *backup) {
    char *end = NULL;
    backup->serial = strtoll(name, &end, 10);
    backup->time = *end == '-' ? strtoll(end + 1, NULL, 10) : -1;
    for (backup->kind = 0; backup->kind < BACKUP_KIND_COUNT; backup->kind++) {
        char ours[NAME_SIZE];
        write_name(backup, ours);
        text_append(ours, sizeof ours, "%s", suffix);
        if (strcmp(name, ours) == 0) {
            return backup->serial > 0 && backup->serial < 1LL << 53;
        }
    }
    return false;
}

void backups_path(const char *save, const Backup *backup, char path[PATH_SIZE]) {
    char name[NAME_SIZE];
    write_name(backup, name);
    text_format(path, PATH_SIZE, "%s.backups/%s", save, name);
}

static int newest_first(const void *a, const void *b) {
    const long long first = ((const Backup *)a)->serial;
    const long long second = ((const Backup *)b)->serial;
    return (first < second) - (first > second);
}

static BackupList list_with_suffix(const char *save, const char *suffix) {
    BackupList list = {0};
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s.backups", save);
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return list;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        Backup backup;
        if (read_name(entry->d_name, suffix, &backup)) {
            list.rows = alloc_resize(list.rows, (size_t)list.count + 1, sizeof backup);
            list.rows[list.count++] = backup;
        }
    }
    closedir(folder);
    if (list.count > 0) {
        qsort(list.rows, (size_t)list.count, sizeof *list.rows, newest_first);
    }
    return list;
}

BackupList backups_list(const char *save) {
    return list_with_suffix(save, "");
}

static void remove_backup(const char *save, const Backup *backup, const char *suffix) {
    char path[PATH_SIZE];
    backups_path(save, backup, path);
    text_append(path, sizeof path, "%s", suffix);
    unlink(path);
}

void backups_remove(const char *save, const Backup *backup) {
    remove_backup(save, backup, "");
}

/* What a kill left half-written. */
static void remove_unfinished(const char *save) {
    const BackupList list = list_with_suffix(save, ".tmp");
    for (int i = 0; i < list.count; i++) {
        remove_backup(save, &list.rows[i], ".tmp");
    }
    free(list.rows);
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

/* None for a file that cannot be read. It needs no content, which would be slow to load for each. */
static Progress progress_of(const char *save, const Backup *backup) {
    char path[PATH_SIZE];
    backups_path(save, backup, path);
    Progress progress = {0};
    Error error;
    Bytes text;
    Document document;
    if (file_read(path, SAVE_SIZE_LIMIT, &text, &error) &&
        document_parse(&document, text.data, text.size, SAVE_MEMORY_LIMIT, &error)) {
        const Node tallies = node_key(document_root(&document), "tallies");
        progress.earned = node_number_or(node_key(tallies, TALLY_IDS[TALLY_EARNED]), 0, INFINITY, 0);
        progress.worlds_left =
            node_number_or(node_key(tallies, TALLY_IDS[TALLY_WORLDS_LEFT]), 0, INFINITY, 0);
        progress.ticks_played = node_number_or(node_key(tallies, TALLY_IDS[TALLY_TICKS]), 0, INFINITY, 0);
        document_close(&document);
    }
    bytes_free(&text);
    return progress;
}

/* Earnings alone would not do: an old copy that is opened is paid for its time away, and can overtake the
 * game that was played. Usually the newest backup settles it. */
static bool is_furthest(const char *save, const Backup *backup) {
    const Progress own = progress_of(save, backup);
    const BackupList list = backups_list(save);
    bool got_furthest = progress_is_further(own, (Progress){0});
    bool played_most = own.ticks_played > 0;
    for (int i = 0; i < list.count && (got_furthest || played_most); i++) {
        if (list.rows[i].serial != backup->serial) {
            const Progress other = progress_of(save, &list.rows[i]);
            got_furthest = got_furthest && progress_is_further(own, other);
            played_most = played_most && own.ticks_played > other.ticks_played;
        }
    }
    free(list.rows);
    return got_furthest || played_most;
}

static BackupList list_of_kind(const char *save, BackupKind kind) {
    BackupList list = backups_list(save);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        if (list.rows[i].kind == kind) {
            list.rows[count++] = list.rows[i];
        }
    }
    list.count = count;
    return list;
}

static void thin_furthest(const char *save) {
    const BackupList list = list_of_kind(save, BACKUP_FURTHEST);
    for (int i = list.count - 1, left = list.count; i >= 0 && left > OTHERS_KEPT; i--) {
        if (!is_furthest(save, &list.rows[i])) {
            backups_remove(save, &list.rows[i]);
            left--;
        }
    }
    free(list.rows);
}

static void thin(const char *save, BackupKind kind) {
    const BackupList list = list_of_kind(save, kind);
    const bool spread = kind == BACKUP_ROUTINE || kind == BACKUP_REPLACED;
    const int kept = kind == BACKUP_ROUTINE ? ROUTINE_KEPT : spread ? REPLACED_KEPT : OTHERS_KEPT;
    for (int count = list.count; count > kept; count--) {
        const int index = spread ? least_missed(list.rows, count) : count - 1;
        if (is_furthest(save, &list.rows[index])) {
            backups_change_kind(save, &list.rows[index], BACKUP_FURTHEST);
            thin_furthest(save);
        } else {
            backups_remove(save, &list.rows[index]);
        }
        memmove(&list.rows[index], &list.rows[index + 1], (size_t)(count - index - 1) * sizeof(Backup));
    }
    free(list.rows);
}

/* Earlier backups may be readable by all, from before the save was made private. */
static void hide_if_private(const char *save, const char *backup) {
    char folder[PATH_SIZE];
    struct stat facts;
    file_parent(backup, folder);
    if (stat(save, &facts) == 0 && (facts.st_mode & (S_IRWXG | S_IRWXO)) == 0 && lstat(folder, &facts) == 0 &&
        S_ISDIR(facts.st_mode)) {
        chmod(folder, S_IRWXU);
    }
}

bool backups_add(const char *save, BackupKind kind, const Bytes *text, double now, Error *error) {
    const BackupList list = backups_list(save);
    const Backup backup = {list.count > 0 ? list.rows[0].serial + 1 : 1, (long long)fmax(now, 0), kind};
    free(list.rows);
    remove_unfinished(save);
    char path[PATH_SIZE];
    backups_path(save, &backup, path);
    if (!file_make_parents(path, error) || !file_replace_like(path, save, text->data, text->size, error)) {
        return false;
    }
    hide_if_private(save, path);
    thin(save, kind);
    return true;
}

bool backups_change_kind(const char *save, const Backup *backup, BackupKind kind) {
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    backups_path(save, backup, from);
    backups_path(save, &(Backup){backup->serial, backup->time, kind}, to);
    return rename(from, to) == 0;
}
