/* A player's mods and toons, gathered from one export or several. */
#ifndef PAYDIRT_IO_SWGOH_INVENTORY_H
#define PAYDIRT_IO_SWGOH_INVENTORY_H

#include "io/swgoh/character.h"
#include "io/swgoh/mod_row.h"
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
/* Its name where there is one, else its id. */
const char *inventory_label(const Inventory *inventory, int toon);
bool inventory_wears_any(const Inventory *inventory, int toon);

/* For the readers of exports. Faults go to the document of the node. */

/* Finds the toon or adds it. NO_NAME for an id that stands for nobody, and after a fault. */
int inventory_add_toon(Inventory *inventory, const Name *id, Node place);
void inventory_name_toon(Inventory *inventory, int toon, const Name *name);
/* Where an earlier file gives them, that counts. */
void inventory_grade_toon(Inventory *inventory, int toon, Node gear, Node level);
/* `toon` is NO_NAME for a spare mod. One that an earlier file has is passed over, and one on a toon that an
 * earlier file has is spare. */
void inventory_add_mod(Inventory *inventory, const ModRow *row, int toon, Node place);
void inventory_warn(Inventory *inventory, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
