/* The steps of a migration, and what they work on. */
#ifndef PAYDIRT_IO_MIGRATE_MIGRATION_H
#define PAYDIRT_IO_MIGRATE_MIGRATION_H

#include "game/model/game.h"
#include "io/json.h"

enum { SAVE_FORMAT = 3 };

/* What became of what, for the player: a line for each thing. */
typedef struct {
    char text[3072];
} Conversions;

typedef struct {
    Node root; /* the old save. Faults go to its document */
    int format;
    Game *game; /* holds every field that the old format shares with this one. It has no rates yet */
    Conversions *told;
} Migration;

void migration_tell(const Migration *migration, const char *format, ...) PRINTF_LIKE(2, 3);

/* The steps, which migrate.c puts in order. */

/* Each accepted contract pays for the share of its ore that was delivered. */
void migrate_contracts(const Migration *migration);
/* The levels that were built in this world are refunded in crystals. */
void migrate_works(const Migration *migration);
/* Every mod goes to level 15. Scrap, and the mods that the bag has no room for, become crystals. */
void migrate_crew(const Migration *migration);
void migrate_curios(const Migration *migration);
void migrate_hard_claims(const Migration *migration);
void migrate_night(const Migration *migration);
/* Call this one once the game is settled. */
void migrate_board(const Migration *migration);

#endif
