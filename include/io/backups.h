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
void backups_path(const char *save, const Backup *backup, char path[PATH_SIZE]);

/* Adds one, and drops what is then too many of its kind, but never the one that got furthest
 * or was played longest. The caller holds the lock. */
bool backups_add(const char *save, BackupKind kind, const Bytes *text, double now, Error *error);
void backups_remove(const char *save, const Backup *backup);
bool backups_change_kind(const char *save, const Backup *backup, BackupKind kind);

#endif
