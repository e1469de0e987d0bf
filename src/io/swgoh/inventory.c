#include "io/swgoh/inventory.h"

#include "base/alloc.h"

#include <stdlib.h>

enum { GEAR_MAX = 99, LEVEL_MAX = 999 };

const char *const INVENTORY_FORMAT_NAMES[FORMAT_COUNT] = {"Crouching Rancor", "Grandivory", "swgoh.gg",
                                                          "Comlink",          "C-3PO",      "HotUtils"};

void inventory_free(Inventory *inventory) {
    free(inventory->mods);
    free(inventory->ids);
    free(inventory->characters);
    free(inventory->warnings);
    name_list_free(&inventory->toons);
    weights_free(&inventory->targets);
    json_decref(inventory->mods_by_id);
    name_list_free(&inventory->names);
    free(inventory->named_toons);
    free(inventory->unenforced);
}

static int toon_named(const Inventory *inventory, int name) {
    return name != NO_NAME ? inventory->named_toons[name] : NO_NAME;
}

int inventory_find_by_name(const Inventory *inventory, const char *text) {
    return toon_named(inventory, name_list_find(&inventory->names, text));
}

int inventory_find(const Inventory *inventory, const char *text) {
    int toon = name_list_find(&inventory->toons, text);
    toon = toon != NO_NAME ? toon : inventory_find_by_name(inventory, text);
    toon = toon != NO_NAME ? toon : toon_named(inventory, name_list_find_loosely(&inventory->names, text));
    return toon != NO_NAME ? toon : name_list_find_loosely(&inventory->toons, text);
}

Text inventory_hint(const Inventory *inventory, const char *text) {
    const Text hint = name_list_hint(&inventory->names, text, NEAR_SPELLING_OR_WORD);
    return hint.text[0] != '\0' ? hint : name_list_hint(&inventory->toons, text, NEAR_SPELLING_OR_WORD);
}

int inventory_add_toon(Inventory *inventory, Name id, Node place) {
    static const char *const NOBODY[] = {"unassigned", "null"};
    if (id.text[0] == '\0' || text_index(NOBODY, COUNT_OF(NOBODY), name_word(id.text).text) >= 0) {
        return NO_NAME;
    }
    const int known = name_list_find(&inventory->toons, id.text);
    const int alike = name_list_find_loosely(&inventory->toons, id.text);
    if (known != NO_NAME || (alike != NO_NAME && alike < inventory->first_toon)) {
        return known != NO_NAME ? known : alike; /* one file may have two toons that are alike */
    }
    const int toon = inventory->toons.count;
    if (toon == PROBLEM_MAX_TOONS) {
        node_fail(place, "more toons than the limit of %d", PROBLEM_MAX_TOONS);
        return NO_NAME;
    }
    inventory->characters = alloc_one_more(inventory->characters, toon, sizeof(Character));
    inventory->characters[toon] = (Character){id, .worn = LOADOUT_EMPTY};
    return name_list_add(&inventory->toons, &id);
}

int inventory_add_unit(Inventory *inventory, Name id, Node unit, const char *gear_key,
                       const char *level_key) {
    const int toon = inventory_add_toon(inventory, id, unit);
    if (toon != NO_NAME) {
        Character *character = &inventory->characters[toon];
        character->gear =
            character->gear != 0 ? character->gear : value_whole_or_zero(node_key(unit, gear_key), GEAR_MAX);
        int *level = &character->stats.level;
        *level = *level != 0 ? *level : value_whole_or_zero(node_key(unit, level_key), LEVEL_MAX);
        inventory->lists_roster = true;
    }
    return toon;
}

/* A name that two toons have would be no help, so the second goes by its id. */
void inventory_name_toon(Inventory *inventory, int toon, Name name) {
    if (toon != NO_NAME && name.text[0] != '\0' && !inventory->characters[toon].is_named &&
        inventory_find_by_name(inventory, name.text) == NO_NAME) {
        inventory->characters[toon].name = name;
        inventory->characters[toon].is_named = true;
        inventory->named_toons = alloc_one_more(inventory->named_toons, inventory->names.count, sizeof(int));
        inventory->named_toons[name_list_add(&inventory->names, &name)] = toon;
    }
}

static void put_on(Inventory *inventory, int toon, int mod, Node owner) {
    const Shape shape = inventory->mods[mod].shape;
    int *slot = &inventory->characters[toon].worn.mods[shape];
    if (*slot != NO_MOD) {
        node_fail(owner, "%s wears two mods in the %s slot: this and \"%s\"",
                  inventory->toons.names[toon].text, SHAPE_IDS[shape], inventory->ids[*slot].text);
    }
    *slot = mod;
}

void inventory_add_mod(Inventory *inventory, const Mod *mod, Node id, int toon, Node owner) {
    const Name text = value_text(id);
    const json_t *known = json_object_get(inventory->mods_by_id, text.text);
    const int earlier = known != NULL ? (int)json_integer_value(known) : NO_MOD;
    const int index = inventory->mod_count;
    if (text.text[0] == '\0') {
        node_fail(id, "missing: expected the mod's id");
    } else if (earlier >= inventory->first_mod) {
        node_fail(id, "repeated id \"%s\": mod [%d] has it too", text.text, earlier - inventory->first_mod);
    } else if (earlier != NO_MOD) {
        inventory->repeated_mods++;
    } else if (index == PROBLEM_MAX_MODS) {
        node_fail(id, "more mods than the limit of %d", PROBLEM_MAX_MODS);
    } else {
        inventory->mods = alloc_one_more(inventory->mods, index, sizeof(Mod));
        inventory->ids = alloc_one_more(inventory->ids, index, sizeof(Name));
        inventory->mods[index] = *mod;
        inventory->ids[index] = text;
        inventory->mods_by_id = index > 0 ? inventory->mods_by_id : json_object();
        json_object_set_new_nocheck(inventory->mods_by_id, text.text, json_integer(inventory->mod_count++));
        inventory->displaced_mods += toon != NO_NAME && toon < inventory->first_toon;
        if (toon >= inventory->first_toon) {
            put_on(inventory, toon, index, owner);
        }
    }
}

void inventory_warn(Inventory *inventory, Text text) {
    inventory->warnings = alloc_one_more(inventory->warnings, inventory->warning_count, sizeof(Error));
    error_set(&inventory->warnings[inventory->warning_count++], "%s", text.text);
}
