/* A player's mods, from any of three tools' JSON exports. */
#ifndef PAYDIRT_IO_INVENTORY_H
#define PAYDIRT_IO_INVENTORY_H

#include "io/file.h"
#include "io/names.h"
#include "mods/problem.h"

enum { INVENTORY_MAX_MIB = 64, INVENTORY_MAX_TREE_MIB = 400 };

typedef enum { FORMAT_RANCOR, FORMAT_GRANDIVORY, FORMAT_SWGOH_GG, FORMAT_COUNT } InventoryFormat;

extern const char *const INVENTORY_FORMAT_NAMES[FORMAT_COUNT];

typedef struct {
    InventoryFormat format;
    Mod *mods;
    Name *ids; /* by mod */
    int mod_count;
    NameList toons; /* all who wear a mod */
    Loadout *worn;  /* by toon */
    bool assumed_1252;
} Inventory;

/* `profile` is an ally code, a player's name or a place from 1. It may be NULL where the file has one
 * profile. After a failure there is nothing to free. Only inventory_read names the file in its error. */
bool inventory_parse(const char *data, size_t size, const char *profile, Inventory *inventory, Error *error);
bool inventory_read(const char *path, const char *profile, Inventory *inventory, Error *error);

void inventory_free(Inventory *inventory);

#endif
