/* Gives a save of format 1 or 2 its board, in place of curios, medals and the bonuses that went. */
#ifndef PAYDIRT_IO_MIGRATE_GALLERIES_H
#define PAYDIRT_IO_MIGRATE_GALLERIES_H

#include "io/migrate/migration.h"

void migrate_curios(const Migration *migration);
void migrate_hard_claims(const Migration *migration);
/* Call once the game is settled. */
void migrate_board(const Migration *migration);

#endif
