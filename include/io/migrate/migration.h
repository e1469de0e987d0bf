/* From an older save format to the present one. A field that it lacks keeps its default, unless set here. */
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
    Game *game; /* holds every field that the old format shares with this one */
    Conversions *told;
} Migration;

/* Reads what the table of fields no longer has, settles the game, and makes up for the rules that changed. */
bool migrate(const Migration *migration, Error *error);

void migration_tell(const Migration *migration, const char *format, ...) PRINTF_LIKE(2, 3);
/* Unless the amount is 0, it tells the player the reason and then the amount. */
void migration_pay_crystals(const Migration *migration, const char *reason, double crystals);

/* These steps come before the game is settled, so it has no rates yet. */
void migrate_crew(const Migration *migration);
void migrate_hard_claims(const Migration *migration);
void migrate_curios(const Migration *migration);
/* These come after. */
void migrate_board(const Migration *migration);
void migrate_dig(const Migration *migration);

#endif
