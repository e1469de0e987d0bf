/* What a mod of Galaxy of Heroes would become, for a toon whose owner is ready to level or slice it. */
#ifndef PAYDIRT_MODS_UPGRADE_H
#define PAYDIRT_MODS_UPGRADE_H

#include "mods/rules.h"

/* Bits. Slicing takes a mod of level 15 from 5 pips to 6. */
enum { UPGRADE_LEVEL = 1, UPGRADE_SLICE = 2, UPGRADE_COMBINATIONS = 4 };

/* 0 for a stat that is never a primary. */
double primary_at_max_level(Stat stat, int pips);
/* The primary grows. Slicing raises the secondaries too; levelling does not, as its rolls are yet to come. */
Mod mod_upgraded(const Mod *mod, unsigned upgrades);

#endif
