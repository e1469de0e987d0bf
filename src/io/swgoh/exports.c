#include "io/swgoh/exports.h"

#include "io/swgoh/grandivory.h"
#include "io/swgoh/targets.h"

#include <string.h>

enum { MOST_ODD_MODS_NAMED = 10 };

static bool has_key(Node object, const char *key) {
    return json_object_get(object.value, key) != NULL;
}

static void read_named_mods(Node rows, const char *owner_key, bool owners_are_names, Inventory *inventory) {
    for (int i = 0, count = node_array(rows, PROBLEM_MAX_MODS);
         i < count && node_object(node_at(rows, i)) && node_ok(rows); i++) {
        const ModRow row = mod_row_named(node_at(rows, i));
        const Node owner = node_key(node_at(rows, i), owner_key);
        const Name text = value_text(owner);
        const int named = owners_are_names ? inventory_find_by_name(inventory, text.text) : NO_NAME;
        inventory_add_mod(inventory, &row,
                          named != NO_NAME ? named : inventory_add_toon(inventory, &text, owner), owner);
    }
}

static void read_swgoh_gg(Node root, Inventory *inventory) {
    const Node rows = node_key(root, "mods");
    const int count = node_array(rows, PROBLEM_MAX_MODS);
    const bool is_today = mod_rows_are_of_today(rows);
    for (int i = 0; i < count && node_object(node_at(rows, i)) && node_ok(rows); i++) {
        const ModRow row = mod_row_swgoh_gg(node_at(rows, i), is_today);
        const Node owner = node_key(node_at(rows, i), "character");
        const Name id = value_text(owner);
        inventory_add_mod(inventory, &row, inventory_add_toon(inventory, &id, owner), owner);
    }
    const Node units = node_key(root, "units");
    for (int i = 0, unit_count = node_array_or_empty(units, PROBLEM_MAX_TOONS); i < unit_count; i++) {
        const Node unit = node_key(node_at(units, i), "data");
        const Name id = value_text(node_key(unit, "base_id"));
        const Name name = value_text(node_key(unit, "name"));
        const int toon = inventory_add_toon(inventory, &id, unit);
        if (toon != NO_NAME) {
            inventory->lists_roster = true;
            inventory_grade_toon(inventory, toon, node_key(unit, "gear_level"), node_key(unit, "level"));
            inventory_name_toon(inventory, toon, &name);
        }
    }
}

static void read_comlink_mods(Node rows, int toon, Inventory *inventory) {
    for (int i = 0, count = node_array_or_empty(rows, PROBLEM_MAX_MODS);
         i < count && node_object(node_at(rows, i)) && node_ok(rows); i++) {
        const ModRow row = mod_row_comlink(node_at(rows, i));
        inventory_add_mod(inventory, &row, toon, node_at(rows, i));
    }
}

static void read_comlink(Node units, Inventory *inventory) {
    for (int i = 0, count = node_array(units, PROBLEM_MAX_TOONS); i < count && node_object(node_at(units, i));
         i++) {
        const Node unit = node_at(units, i);
        Name id = value_text(node_key(unit, "definitionId"));
        id.text[strcspn(id.text, ":")] = '\0';
        const int toon = inventory_add_toon(inventory, &id, unit);
        if (toon == NO_NAME) {
            node_fail(node_key(unit, "definitionId"), "missing: expected the toon's id");
            return;
        }
        inventory->lists_roster = true;
        inventory_grade_toon(inventory, toon, node_key(unit, "currentTier"), node_key(unit, "currentLevel"));
        read_comlink_mods(node_key(unit, "equippedStatMod"), toon, inventory);
    }
}

/* A bit for each. Only Comlink's and C-3PO's can be in one file. */
static unsigned formats_of(Node root) {
    const json_t *rows = json_object_get(root.value, "mods");
    const json_t *first = json_array_get(rows, 0);
    const bool is_swgoh_gg =
        json_is_array(rows) && (first == NULL || json_object_get(first, "primary_stat") != NULL ||
                                json_object_get(first, "rarity") != NULL);
    const bool has_spares =
        json_object_get(json_object_get(root.value, "inventory"), "unequippedMod") != NULL;
    const json_t *profile = json_array_get(json_object_get(root.value, "profiles"), 0);
    const char *slot =
        json_string_value(json_object_get(json_array_get(json_object_get(profile, "mods"), 0), "slot"));
    return has_key(root, "all_mods") ? 1U << FORMAT_RANCOR
           : has_key(root, "profiles")
               ? 1U << (slot != NULL && mod_slot_is_of_hotutils(slot) ? FORMAT_HOTUTILS : FORMAT_GRANDIVORY)
           : is_swgoh_gg ? 1U << FORMAT_SWGOH_GG
                         : (unsigned)has_key(root, "rosterUnit") << FORMAT_COMLINK | (unsigned)has_spares
                                                                                         << FORMAT_C3PO;
}

static void read_root(Node root, ExportOptions options, Inventory *inventory) {
    const unsigned formats = formats_of(root);
    inventory->formats |= formats;
    if (formats == 0) {
        node_fail(
            root,
            "unknown format: expected all_mods (Crouching Rancor), profiles[].mods (Grandivory, HotUtils), "
            "mods[].primary_stat (swgoh.gg), rosterUnit (Comlink) or inventory.unequippedMod (C-3PO)");
    } else if (formats == 1U << FORMAT_RANCOR) {
        read_named_mods(node_key(root, "all_mods"), "characterName", true, inventory);
    } else if ((formats & FORMATS_WITH_PROFILES) != 0) {
        const Node profile = grandivory_profile(root, options.profile);
        read_named_mods(node_key(profile, "mods"), "characterID", false, inventory);
        grandivory_read_toons(root, profile, inventory);
        if (options.targets) {
            targets_read(profile, inventory);
        }
    } else if (formats == 1U << FORMAT_SWGOH_GG) {
        read_swgoh_gg(root, inventory);
    }
    if ((formats >> FORMAT_COMLINK & 1U) != 0) {
        read_comlink(node_key(root, "rosterUnit"), inventory);
    }
    if ((formats >> FORMAT_C3PO & 1U) != 0) {
        read_comlink_mods(node_key(node_key(root, "inventory"), "unequippedMod"), NO_NAME, inventory);
    }
}

static void warn_of_odd_mods(Inventory *inventory) {
    int count = 0;
    for (int index = inventory->first_mod; index < inventory->mod_count; index++) {
        const Mod *mod = &inventory->mods[index];
        const char *oddity = mod_oddity(mod);
        if (oddity != NULL && ++count <= MOST_ODD_MODS_NAMED) {
            inventory_warn(
                inventory,
                "mod \"%s\", a %d-pip %s of level %d, has %g %s as its primary, %s: the file may be misread",
                inventory->ids[index].text, mod->pips, SHAPE_IDS[mod->shape], mod->level, mod->primary.value,
                STAT_NAMES[mod->primary.stat], oddity);
        }
    }
    if (count > MOST_ODD_MODS_NAMED) {
        inventory_warn(inventory, "and %d more mods like these", count - MOST_ODD_MODS_NAMED);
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
        inventory_warn(inventory, ENCODING_WARNING);
    }
    read_root(document_root(&document), options, inventory);
    if (!document_close(&document)) {
        return false;
    }
    warn_of_odd_mods(inventory);
    if (inventory->repeated_mods > 0) {
        inventory_warn(inventory, "an earlier file has %d of its mods too, and counts for those",
                       inventory->repeated_mods);
    }
    if (inventory->displaced_mods > 0) {
        inventory_warn(inventory,
                       "an earlier file says what its toons wear, so %d of its worn mods count as spare",
                       inventory->displaced_mods);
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
