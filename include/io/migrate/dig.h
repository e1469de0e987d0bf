/* Format 2's dig had props, one section, and a few veins that lasted until the claim was sold. */
#ifndef PAYDIRT_IO_MIGRATE_DIG_H
#define PAYDIRT_IO_MIGRATE_DIG_H

#include "io/migrate/migration.h"

/* Call it once the game has its rates, since it values the old veins by them. */
void migrate_dig(const Migration *migration);

#endif
