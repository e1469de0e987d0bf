/* The back room of format 2, whose reels had no order and whose respins belonged to a pull. */
#ifndef PAYDIRT_IO_MIGRATE_NIGHT_H
#define PAYDIRT_IO_MIGRATE_NIGHT_H

#include "io/migrate/migration.h"

void migrate_night(const Migration *migration);

#endif
