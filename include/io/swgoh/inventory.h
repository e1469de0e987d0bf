/* A player's mods and toons, gathered from one export or several. */
#ifndef PAYDIRT_IO_SWGOH_INVENTORY_H
#define PAYDIRT_IO_SWGOH_INVENTORY_H

#include "io/swgoh/values.h"
#include "io/swgoh/weights.h"

typedef enum {
    FORMAT_RANCOR,
    FORMAT_GRANDIVORY,
    FORMAT_SWGOH_GG,
    FORMAT_COMLINK,
    FORMAT_C3PO,
    FORMAT_HOTUTILS,
    FORMAT_COUNT
} InventoryFormat;

#define FORMATS_WITH_PROFILES (1U << FORMAT_GRANDIVORY | 1U << FORMAT_HOTUTILS)

extern const char *const INVENTORY_FORMAT_NAMES[FORMAT_COUNT];

enum { GEAR_FOR_SIX_PIPS = 12 };

/* What exports say of a toon. */
typedef struct {
    Name name; /* its id where no file gives another */
    Loadout worn;
    int gear; /* 0 where it is not known */
    bool is_named;
    bool locked;
    bool selected; /* a backup has a target for it */
    BaseStats stats;
} Character;

/* A setting of a backup that the optimiser does not have. */
typedef struct {
    int toon; /* NO_NAME for a setting of the whole profile */
    Name setting;
} Unenforced;

/* All zero is an empty one. */
typedef struct {
    unsigned formats; /* a bit for each that was read */
    Mod *mods;
    Name *ids; /* by mod */
    int mod_count;
    NameList toons;        /* by id, or by name where a file has no ids */
    Character *characters; /* by toon */
    int target_count;      /* in backups, whether or not they were read */
    Weights targets;
    Unenforced *unenforced;
    int unenforced_count;
    bool lists_roster; /* a file has every toon that the player has */
    bool locks_unselected;
    Error *warnings; /* for the user */
    int warning_count;

    json_t *mods_by_id;
    NameList names;
    int *named_toons;          /* by name */
    int first_mod, first_toon; /* of the file that is being read */
    int repeated_mods;         /* in that file, that an earlier one has too */
    int displaced_mods;        /* in that file, on a toon that an earlier one has */
} Inventory;

void inventory_free(Inventory *inventory);

/* By id, else by name, else by the letters and digits of either; or NO_NAME. */
int inventory_find(const Inventory *inventory, const char *text);
int inventory_find_by_name(const Inventory *inventory, const char *text);
/* The toons that the text may be meant for. */
Text inventory_hint(const Inventory *inventory, const char *text);

/* For the readers of exports. Faults go to the document of the node. */

/* Finds the toon or adds it. NO_NAME for an id that stands for nobody, and after a fault. */
int inventory_add_toon(Inventory *inventory, Name id, Node place);
/* The same for an entry of a whole roster, with its gear and level under those keys. Where an earlier file
 * gives them, that counts. */
int inventory_add_unit(Inventory *inventory, Name id, Node unit, const char *gear_key, const char *level_key);
/* It does nothing for NO_NAME. */
void inventory_name_toon(Inventory *inventory, int toon, Name name);
/* `toon` is NO_NAME for a spare mod. One that an earlier file has is passed over, and one on a toon that an
 * earlier file has is spare. */
void inventory_add_mod(Inventory *inventory, const Mod *mod, Node id, int toon, Node owner);
void inventory_warn(Inventory *inventory, Text text);

#endif
