/* One mod of an export, in each way that it is written. */
#ifndef PAYDIRT_IO_SWGOH_MOD_ROW_H
#define PAYDIRT_IO_SWGOH_MOD_ROW_H

#include "io/swgoh/values.h"

typedef struct {
    Mod mod;
    Node id;
} ModRow;

/* As Crouching Rancor, Grandivory's optimiser and HotUtils write it. */
ModRow mod_row_named(Node row);
bool mod_slot_is_of_hotutils(const char *slot);
/* As swgoh.gg does today, or did before. */
ModRow mod_row_swgoh_gg(Node row, bool is_today);
/* Which of the two a list of swgoh.gg's mods is, by the scale of its primaries. */
bool mod_rows_are_of_today(Node rows);
/* As the game's server does, and so Comlink and C-3PO. */
ModRow mod_row_comlink(Node row);

/* Why the game cannot have made this mod, or NULL. */
const char *mod_oddity(const Mod *mod);

#endif
