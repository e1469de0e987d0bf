/* The JSON exports of six tools. The format is told from the content. */
#ifndef PAYDIRT_IO_SWGOH_EXPORTS_H
#define PAYDIRT_IO_SWGOH_EXPORTS_H

#include "io/swgoh/inventory.h"

enum { INVENTORY_MAX_MIB = 64, INVENTORY_MAX_TREE_MIB = 400 };

/* These concern Grandivory backups only. */
typedef struct {
    const char *profile; /* an ally code, a player's name or a place from 1; NULL where there is one */
    bool targets;        /* read them */
} ExportOptions;

/* Both add to the inventory, which is to be freed either way. Only export_read names the file in its error.
 */
bool export_parse(const char *data, size_t size, ExportOptions options, Inventory *inventory, Error *error);
bool export_read(const char *path, ExportOptions options, Inventory *inventory, Error *error);

#endif
