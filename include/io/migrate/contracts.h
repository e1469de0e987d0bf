/* Contracts and works, which formats 1 and 2 had. */
#ifndef PAYDIRT_IO_MIGRATE_CONTRACTS_H
#define PAYDIRT_IO_MIGRATE_CONTRACTS_H

#include "io/migrate/migration.h"

/* Each accepted contract pays for the share of its ore that was delivered. */
void migrate_contracts(const Migration *migration);
/* The levels that were built in this world are refunded in crystals. */
void migrate_works(const Migration *migration);

#endif
