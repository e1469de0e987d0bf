/* From an older save format to the present one. A field that it lacks keeps its default, unless set here. */
#ifndef PAYDIRT_IO_MIGRATE_MIGRATE_H
#define PAYDIRT_IO_MIGRATE_MIGRATE_H

#include "io/migrate/migration.h"

/* Reads what the table of fields no longer has a row for. */
void migrate_fields(const Migration *migration);
/* Then, once the game is settled, makes up for the rules that have changed. The old save is closed by then.
 */
void migrate_rules(const Migration *migration);

#endif
