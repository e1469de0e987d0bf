#include "io/inventory.h"

#include "base/alloc.h"
#include "base/text.h"
#include "io/inventory_row.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PROFILES = 1000 };

const char *const INVENTORY_FORMAT_NAMES[FORMAT_COUNT] = {"Crouching Rancor", "Grandivory", "swgoh.gg"};

/* Ally codes are shown as 123-456-789, and lose their leading zeros as numbers. */
static bool is_profile(Node profile, const char *wanted) {
    const Name code = name_word(inventory_text(node_key(profile, "allyCode")).text);
    const Name name = name_key(inventory_text(node_key(profile, "playerName")).text);
    const Name word = name_word(wanted);
    return (word.text[0] != '\0' && code.text[0] != '\0' &&
            strcmp(code.text + strspn(code.text, "0"), word.text + strspn(word.text, "0")) == 0) ||
           (name.text[0] != '\0' && strcmp(name.text, name_key(wanted).text) == 0);
}

static Node choose_profile(Node profiles, const char *wanted) {
    const int count = node_array(profiles, MAX_PROFILES);
    int chosen = wanted == NULL && count == 1 ? 0 : -1;
    int matches = 0;
    char list[400] = "";
    for (int i = 0; i < count; i++) {
        const Node profile = node_at(profiles, i);
        char place[16];
        text_format(place, sizeof place, "%d", i + 1);
        if (wanted != NULL && strcmp(wanted, place) == 0) {
            return profile;
        }
        if (wanted != NULL && is_profile(profile, wanted)) {
            chosen = ++matches == 1 ? i : -1;
        }
        text_append(list, sizeof list, "%s%s (%s, %s)", i > 0 ? ", " : "", place,
                    inventory_text(node_key(profile, "playerName")).text,
                    inventory_text(node_key(profile, "allyCode")).text);
    }
    if (count == 0) {
        node_fail(profiles, "there is no profile");
    } else if (chosen < 0 && wanted != NULL && matches == 0) {
        node_fail(profiles, "there is no profile \"%.60s\"; the file has %s", wanted, list);
    } else if (chosen < 0) {
        node_fail(profiles, "there are several; choose one with --profile: %s", list);
    }
    return node_at(profiles, int_max(chosen, 0));
}

static Node find_rows(Node root, const char *profile, InventoryFormat *format) {
    const Node rows = json_is_object(root.value) ? node_key(root, "mods") : (Node){.document = root.document};
    if (json_object_get(root.value, "all_mods") != NULL) {
        *format = FORMAT_RANCOR;
        return node_key(root, "all_mods");
    }
    if (json_object_get(root.value, "profiles") != NULL) {
        *format = FORMAT_GRANDIVORY;
        return node_key(choose_profile(node_key(root, "profiles"), profile), "mods");
    }
    const json_t *first = json_array_get(rows.value, 0);
    if (!json_is_array(rows.value) || (first != NULL && json_object_get(first, "primary_stat") == NULL &&
                                       json_object_get(first, "rarity") == NULL)) {
        node_fail(root,
                  "unknown format: expected all_mods (Crouching Rancor), profiles[].mods (Grandivory) or "
                  "mods[].primary_stat (swgoh.gg)");
    }
    *format = FORMAT_SWGOH_GG;
    return rows;
}

/* `places` maps each id so far to its mod. */
static void read_id(Inventory *inventory, int mod, Node node, json_t *places) {
    const Name id = inventory->ids[mod] = inventory_text(node);
    const json_t *earlier = json_object_get(places, id.text);
    if (id.text[0] == '\0') {
        node_fail(node, "missing: expected the mod's id");
    } else if (earlier != NULL) {
        node_fail(node, "repeated id \"%s\": mod [%d] has it too", id.text, (int)json_integer_value(earlier));
    }
    json_object_set_new_nocheck(places, id.text, json_integer(mod));
}

static void read_owner(Inventory *inventory, int mod, Node node) {
    const Name owner = inventory_text(node);
    if (owner.text[0] == '\0' || strcmp(name_word(owner.text).text, "unassigned") == 0) {
        return;
    }
    const int known = inventory->toons.count;
    const int toon = name_list_add(&inventory->toons, &owner);
    if (toon == PROBLEM_MAX_TOONS) {
        node_fail(node, "more toons than the limit of %d", PROBLEM_MAX_TOONS);
    }
    if (toon == known) {
        inventory->worn[toon] = LOADOUT_EMPTY;
    }
    const Shape shape = inventory->mods[mod].shape;
    int *slot = &inventory->worn[toon].mods[shape];
    if (*slot != NO_MOD) {
        node_fail(node, "%s wears two mods in the %s slot: this and mod [%d]", owner.text, SHAPE_IDS[shape],
                  *slot);
    }
    *slot = mod;
}

static void read_mods(Node rows, Inventory *inventory) {
    const int count = inventory->mod_count = node_array(rows, PROBLEM_MAX_MODS);
    inventory->mods = alloc_zeroed((size_t)count, sizeof *inventory->mods);
    inventory->ids = alloc_zeroed((size_t)count, sizeof *inventory->ids);
    inventory->worn = alloc_zeroed((size_t)count, sizeof *inventory->worn);
    const char *owner_key = inventory->format == FORMAT_RANCOR ? "characterName" : "characterID";
    json_t *places = json_object();
    for (int mod = 0; mod < count && node_object(node_at(rows, mod)) && node_ok(rows); mod++) {
        const InventoryRow row = inventory->format == FORMAT_SWGOH_GG
                                     ? inventory_numbered_row(node_at(rows, mod))
                                     : inventory_named_row(node_at(rows, mod), owner_key);
        inventory->mods[mod] = row.mod;
        read_id(inventory, mod, row.id, places);
        read_owner(inventory, mod, row.owner);
    }
    json_decref(places);
}

bool inventory_parse(const char *data, size_t size, const char *profile, Inventory *inventory, Error *error) {
    *inventory = (Inventory){0};
    Document document;
    if (!document_parse(&document, data, size, MEBIBYTES(INVENTORY_MAX_TREE_MIB), error)) {
        return false;
    }
    inventory->assumed_1252 = document.assumed_1252;
    const Node root = document_root(&document);
    const Node rows = find_rows(root, profile, &inventory->format);
    if (profile != NULL && inventory->format != FORMAT_GRANDIVORY) {
        node_fail(root, "a %s file has no profiles; leave out --profile",
                  INVENTORY_FORMAT_NAMES[inventory->format]);
    }
    read_mods(rows, inventory);
    if (!document_close(&document)) {
        inventory_free(inventory);
        return false;
    }
    return true;
}

bool inventory_read(const char *path, const char *profile, Inventory *inventory, Error *error) {
    *inventory = (Inventory){0};
    Bytes bytes;
    if (!file_read(path, MEBIBYTES(INVENTORY_MAX_MIB), &bytes, error)) {
        return false;
    }
    const bool good = inventory_parse(bytes.data, bytes.size, profile, inventory, error);
    bytes_free(&bytes);
    return good || error_prefix(error, "%s", path);
}

void inventory_free(Inventory *inventory) {
    free(inventory->mods);
    free(inventory->ids);
    free(inventory->worn);
    name_list_free(&inventory->toons);
    *inventory = (Inventory){0};
}
