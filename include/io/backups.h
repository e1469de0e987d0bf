/* Earlier saves, kept as `<save>.backups/<serial>-<time>-<kind>.json`. */
#ifndef PAYDIRT_IO_BACKUPS_H
#define PAYDIRT_IO_BACKUPS_H

#include "io/file.h"

typedef enum {
    BACKUP_ROUTINE,
    BACKUP_CLAIM,     /* before a claim was sold */
    BACKUP_WORLD,     /* before a world was left */
    BACKUP_OLD_GAME,  /* before a new one began */
    BACKUP_MIGRATION, /* before a new format, or other content */
    BACKUP_REPLACED,  /* by `restore`; or a rival, which the running game may replace */
    BACKUP_DISPLACED, /* the running game, when another program had put a save in its place */
    BACKUP_FURTHEST,  /* due to be thinned out, but further on than any other */
    BACKUP_KIND_COUNT
} BackupKind;

typedef struct {
    long long serial; /* orders them, whatever the clock did */
    long long time;   /* in seconds since 1970 */
    BackupKind kind;
} Backup;

typedef struct {
    Backup *rows; /* newest first */
    int count;
} BackupList;

/* Free the rows. A folder that cannot be read has none. */
BackupList backups_list(const char *save);
/* Number 1 is the newest. The serial is 0 where there is no such backup. */
Backup backups_find(const char *save, int number);
Path backups_path(const char *save, Backup backup);

/* Adds one, and drops what is then too many of its kind, but never the one that got furthest
 * or was played longest. The caller holds the lock. */
bool backups_add(const char *save, BackupKind kind, const Bytes *text, double now, Error *error);
void backups_change_kind(const char *save, Backup backup, BackupKind kind);

/* Keeps the file at `save`: a good one as a backup of this kind, a damaged one as `<save>.damaged-N`.
 * `kept` is then its path, or "" where there was no file. It fails for what must stay as it is: a newer
 * version's save, or one that cannot be read. The caller holds the lock. */
bool backups_keep(const char *save, BackupKind kind, Path *kept, Error *error);
/* Makes a backup the save, and keeps the one that it replaces likewise. It takes the lock. */
bool backups_restore(const char *save, int number, Path *kept, Error *error);

#endif
