#include "io/swgoh/exports.h"

#include "io/swgoh/grandivory.h"
#include "io/swgoh/mod_row.h"

#include <string.h>

enum { MOST_ODD_MODS_NAMED = 10 };

/* Each is worn by the toon that its `owner_key` names, or where there is no such key by `toon`. */
static void read_mods(Node rows, ModDialect dialect, const char *owner_key, int toon, Inventory *inventory) {
    const int count = (owner_key != NULL ? node_array : node_array_or_empty)(rows, PROBLEM_MAX_MODS);
    for (int i = 0; i < count && node_object(node_at(rows, i)) && node_ok(rows); i++) {
        const Node row = node_at(rows, i);
        const Node owner = owner_key != NULL ? node_key(row, owner_key) : row;
        const Mod mod = mod_row_read(row, dialect);
        if (owner_key != NULL) {
            const Name text = value_text(owner);
            toon = strcmp(owner_key, "characterName") == 0 ? inventory_find_by_name(inventory, text.text)
                                                           : NO_NAME;
            toon = toon != NO_NAME ? toon : inventory_add_toon(inventory, text, owner);
        }
        inventory_add_mod(inventory, &mod, node_key(row, dialect == DIALECT_NAMED ? "mod_uid" : "id"), toon,
                          owner);
    }
}

static void read_swgoh_gg(Node rows, Node units, Inventory *inventory) {
    read_mods(rows, mod_rows_dialect_of_swgoh_gg(rows), "character", NO_NAME, inventory);
    for (int i = 0, count = node_array_or_empty(units, PROBLEM_MAX_TOONS); i < count; i++) {
        const Node unit = node_key(node_at(units, i), "data");
        const int toon =
            inventory_add_unit(inventory, value_text(node_key(unit, "base_id")), unit, "gear_level", "level");
        inventory_name_toon(inventory, toon, value_text(node_key(unit, "name")));
    }
}

static void read_comlink(Node units, Inventory *inventory) {
    for (int i = 0, count = node_array(units, PROBLEM_MAX_TOONS); i < count && node_object(node_at(units, i));
         i++) {
        const Node unit = node_at(units, i);
        Name id = value_text(node_key(unit, "definitionId"));
        id.text[strcspn(id.text, ":")] = '\0';
        const int toon = inventory_add_unit(inventory, id, unit, "currentTier", "currentLevel");
        if (toon == NO_NAME) {
            node_fail(node_key(unit, "definitionId"), "missing: expected the toon's id");
        }
        read_mods(node_key(unit, "equippedStatMod"), DIALECT_SERVER, NULL, toon, inventory);
    }
}

/* Returns a bit for each format that the file has. Only Comlink's and C-3PO's can be in one. */
static unsigned read_root(Node root, ExportOptions options, Inventory *inventory) {
    const json_t *top = root.value;
    if (json_object_get(top, "all_mods") != NULL) {
        read_mods(node_key(root, "all_mods"), DIALECT_NAMED, "characterName", NO_NAME, inventory);
        return 1U << FORMAT_RANCOR;
    }
    if (json_object_get(top, "profiles") != NULL) {
        const Node profile = grandivory_profile(root, options.profile);
        const Node rows = node_key(profile, "mods");
        read_mods(rows, DIALECT_NAMED, "characterID", NO_NAME, inventory);
        grandivory_read_toons(root, profile, inventory);
        if (options.targets) {
            grandivory_read_targets(profile, inventory);
        }
        return 1U << (mod_rows_are_of_hotutils(rows) ? FORMAT_HOTUTILS : FORMAT_GRANDIVORY);
    }
    const json_t *first = json_array_get(json_object_get(top, "mods"), 0);
    if (json_is_array(json_object_get(top, "mods")) &&
        (first == NULL || json_object_get(first, "primary_stat") != NULL ||
         json_object_get(first, "rarity") != NULL)) {
        read_swgoh_gg(node_key(root, "mods"), node_key(root, "units"), inventory);
        return 1U << FORMAT_SWGOH_GG;
    }
    unsigned formats = 0;
    if (json_object_get(top, "rosterUnit") != NULL) {
        read_comlink(node_key(root, "rosterUnit"), inventory);
        formats |= 1U << FORMAT_COMLINK;
    }
    if (json_object_get(json_object_get(top, "inventory"), "unequippedMod") != NULL) {
        read_mods(node_key(node_key(root, "inventory"), "unequippedMod"), DIALECT_SERVER, NULL, NO_NAME,
                  inventory);
        formats |= 1U << FORMAT_C3PO;
    }
    if (formats == 0) {
        node_fail(
            root,
            "unknown format: expected all_mods (Crouching Rancor), profiles[].mods (Grandivory, HotUtils), "
            "mods[].primary_stat (swgoh.gg), rosterUnit (Comlink) or inventory.unequippedMod (C-3PO)");
    }
    return formats;
}

static void warn_of_odd_mods(Inventory *inventory) {
    int count = 0;
    for (int index = inventory->first_mod; index < inventory->mod_count; index++) {
        const Mod *mod = &inventory->mods[index];
        const char *oddity = mod_oddity(mod);
        if (oddity != NULL && ++count <= MOST_ODD_MODS_NAMED) {
            inventory_warn(inventory, text_printf("mod \"%s\", a %d-pip %s of level %d, has %g %s as its "
                                                  "primary, %s: the file may be misread",
                                                  inventory->ids[index].text, mod->pips,
                                                  SHAPE_IDS[mod->shape], mod->level, mod->primary.value,
                                                  STAT_NAMES[mod->primary.stat], oddity));
        }
    }
    if (count > MOST_ODD_MODS_NAMED) {
        inventory_warn(inventory, text_printf("and %d more mods like these", count - MOST_ODD_MODS_NAMED));
    }
}

bool export_parse(const char *data, size_t size, ExportOptions options, Inventory *inventory, Error *error) {
    Document document;
    if (!document_parse(&document, data, size, MEBIBYTES(INVENTORY_MAX_TREE_MIB), error)) {
        return false;
    }
    inventory->first_mod = inventory->mod_count;
    inventory->first_toon = inventory->toons.count;
    inventory->repeated_mods = inventory->displaced_mods = 0;
    if (document.assumed_1252) {
        inventory_warn(inventory, text_printf(ENCODING_WARNING));
    }
    inventory->formats |= read_root(document_root(&document), options, inventory);
    if (!document_close(&document)) {
        return false;
    }
    warn_of_odd_mods(inventory);
    if (inventory->repeated_mods > 0) {
        inventory_warn(inventory, text_printf("an earlier file has %d of its mods too, and counts for those",
                                              inventory->repeated_mods));
    }
    if (inventory->displaced_mods > 0) {
        inventory_warn(
            inventory,
            text_printf("an earlier file says what its toons wear, so %d of its worn mods count as spare",
                        inventory->displaced_mods));
    }
    return true;
}

bool export_read(const char *path, ExportOptions options, Inventory *inventory, Error *error) {
    Bytes bytes;
    if (!file_read(path, MEBIBYTES(INVENTORY_MAX_MIB), &bytes, error)) {
        return false;
    }
    const int earlier_warnings = inventory->warning_count;
    const bool good = export_parse(bytes.data, bytes.size, options, inventory, error);
    bytes_free(&bytes);
    for (int i = earlier_warnings; i < inventory->warning_count; i++) {
        error_prefix(&inventory->warnings[i], "%s", path);
    }
    return good || error_prefix(error, "%s", path);
}
