/* One mod of an export, in each way that it is written. */
#ifndef PAYDIRT_IO_SWGOH_MOD_ROW_H
#define PAYDIRT_IO_SWGOH_MOD_ROW_H

#include "io/swgoh/values.h"

typedef enum {
    DIALECT_NAMED, /* of Crouching Rancor, Grandivory's optimiser and HotUtils */
    DIALECT_OLD_SWGOH_GG,
    DIALECT_SWGOH_GG,
    DIALECT_SERVER /* of the game's server, and so of Comlink and C-3PO */
} ModDialect;

Mod mod_row_read(Node row, ModDialect dialect);
ModDialect mod_rows_dialect_of_swgoh_gg(Node rows);
bool mod_rows_are_of_hotutils(Node rows);

/* Why the game cannot have made this mod, or NULL. */
const char *mod_oddity(const Mod *mod);

#endif
