/* A backup of Grandivory's optimiser: its profiles, and what they say of each toon. */
#ifndef PAYDIRT_IO_SWGOH_GRANDIVORY_H
#define PAYDIRT_IO_SWGOH_GRANDIVORY_H

#include "io/swgoh/inventory.h"

/* See ExportOptions for `wanted`. */
Node grandivory_profile(Node root, const char *wanted);
/* Names, gear, stats and locks, and who is selected. */
void grandivory_read_toons(Node root, Node profile, Inventory *inventory);
/* After that, `targets.c` adds the targets as weights, and lists each setting that is not enforced. */
void grandivory_read_targets(Node profile, Inventory *inventory);

/* An entry of `selectedCharacters` is an object with an id, or in old backups the id alone. */
Node grandivory_selected_id(Node entry);

#endif
