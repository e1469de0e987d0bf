/* What each step of a migration works on. */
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

#endif
