/* Rows of content that a released save may name, and that the game no longer has. */
#ifndef PAYDIRT_IO_MIGRATE_RETIRED_H
#define PAYDIRT_IO_MIGRATE_RETIRED_H

#include "io/migrate/migration.h"

bool retired_row_exists(ContentKind kind, const char *id);
/* Gives back what the retired upgrades, perks and rights in the old save cost. */
void retired_rows_refund(const Migration *migration);

#endif
