/* Where the save is. */
#ifndef PAYDIRT_IO_SAVE_PATH_H
#define PAYDIRT_IO_SAVE_PATH_H

#include "io/file.h"

/* From `named` (--save, or NULL), else $PAYDIRT_SAVE, else the data folder. A symbolic link is followed, even
 * to a file that is yet to be made, so that the lock and the backups lie beside the real file. */
bool save_path_find(const char *named, char path[PATH_SIZE], Error *error);

#endif
