#include "io/backups.h"

#include "base/alloc.h"
#include "base/text.h"

#include <dirent.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ROUTINE_KEPT = 16, OTHERS_KEPT = 5, NAME_SIZE = 80 };

static const char *const KIND_NAMES[BACKUP_KIND_COUNT] = {"routine", "claim", "old-game", "migration",
                                                          "replaced"};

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

static void thin(const char *save, BackupKind kind) {
    const BackupList list = backups_list(save);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        if (list.rows[i].kind == kind) {
            list.rows[count++] = list.rows[i];
        }
    }
    for (; count > (kind == BACKUP_ROUTINE ? ROUTINE_KEPT : OTHERS_KEPT); count--) {
        const int index = kind == BACKUP_ROUTINE ? least_missed(list.rows, count) : count - 1;
        remove_backup(save, &list.rows[index], "");
        memmove(&list.rows[index], &list.rows[index + 1], (size_t)(count - index - 1) * sizeof(Backup));
    }
    free(list.rows);
}

bool backups_add(const char *save, BackupKind kind, const Bytes *text, double now, Error *error) {
    const BackupList list = backups_list(save);
    const Backup backup = {list.count > 0 ? list.rows[0].serial + 1 : 1, (long long)fmax(now, 0), kind};
    free(list.rows);
    remove_unfinished(save);
    char path[PATH_SIZE];
    backups_path(save, &backup, path);
    if (!file_make_parents(path, error) || !file_replace(path, text->data, text->size, error)) {
        return false;
    }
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
