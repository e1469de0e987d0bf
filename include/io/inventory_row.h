/* One mod of an inventory. Numbers may be written as text, and text as numbers. */
#ifndef PAYDIRT_IO_INVENTORY_ROW_H
#define PAYDIRT_IO_INVENTORY_ROW_H

#include "io/json.h"
#include "io/names.h"

typedef struct {
    Mod mod;
    Node id;
    Node owner;
} InventoryRow;

/* As Crouching Rancor and Grandivory's optimiser write it. */
InventoryRow inventory_named_row(Node row, const char *owner_key);
/* As swgoh.gg does. */
InventoryRow inventory_numbered_row(Node row);

/* Tidied, and empty where absent or null. */
Name inventory_text(Node node);

#endif
