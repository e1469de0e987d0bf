/* The targets of a Grandivory backup, as weights and restrictions. */
#ifndef PAYDIRT_IO_SWGOH_TARGETS_H
#define PAYDIRT_IO_SWGOH_TARGETS_H

#include "io/swgoh/inventory.h"

/* Adds to the inventory's targets, after grandivory_read_toons. Lists each setting that is not enforced. */
void targets_read(Node profile, Inventory *inventory);

#endif
