/* Scrap, and mods that had levels and came by the hundred, as formats 1 and 2 had them. */
#ifndef PAYDIRT_IO_MIGRATE_CREW_H
#define PAYDIRT_IO_MIGRATE_CREW_H

#include "io/migrate/migration.h"

/* Every mod goes to level 15. Scrap, and the mods that the bag has no room for, become crystals. */
void migrate_crew(const Migration *migration);

#endif
