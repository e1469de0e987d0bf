/* What exports say of a toon. */
#ifndef PAYDIRT_IO_SWGOH_CHARACTER_H
#define PAYDIRT_IO_SWGOH_CHARACTER_H

#include "io/names.h"
#include "mods/problem.h"

enum { GEAR_FOR_SIX_PIPS = 12, GEAR_MAX = 99, LEVEL_MAX = 999 };

typedef struct {
    Name name; /* empty where no file gives one besides the id */
    Loadout worn;
    int gear; /* 0 where it is not known */
    bool locked;
    bool selected; /* a backup has a target for it */
    BaseStats stats;
} Character;

#endif
