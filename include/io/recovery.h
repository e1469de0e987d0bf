/* Keeping a save before it is replaced, and bringing a backup back. */
#ifndef PAYDIRT_IO_RECOVERY_H
#define PAYDIRT_IO_RECOVERY_H

#include "io/backups.h"

/* Keeps the file at `save`: a good one as a backup of this kind, a damaged one as `<save>.damaged-N`.
 * `kept` is then its path, or "" where there was no file. It fails for what must stay as it is: a newer
 * version's save, or one that cannot be read. The caller holds the lock. */
bool recovery_keep(const char *save, BackupKind kind, char kept[PATH_SIZE], Error *error);

/* Makes backup `number` (1 is the newest) the save. `kept` is as above. It takes the lock. */
bool recovery_restore(const char *save, int number, char kept[PATH_SIZE], Error *error);

#endif
