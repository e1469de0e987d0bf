#include "io/swgoh/inventory.h"

#include "base/alloc.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    *inventory = (Inventory){0};
}

static int look_up(const json_t *table, const char *key) {
    const json_t *place = json_object_get(table, key);
    return place != NULL ? (int)json_integer_value(place) : NO_NAME;
}

static void enter(json_t **table, const char *key, int place) {
    *table = *table != NULL ? *table : json_object();
    json_object_set_new_nocheck(*table, key, json_integer(place));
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

const char *inventory_label(const Inventory *inventory, int toon) {
    const char *name = inventory->characters[toon].name.text;
    return name[0] != '\0' ? name : inventory->toons.names[toon].text;
}

bool inventory_wears_any(const Inventory *inventory, int toon) {
    return memcmp(&inventory->characters[toon].worn, &LOADOUT_EMPTY, sizeof(Loadout)) != 0;
}

int inventory_add_toon(Inventory *inventory, const Name *id, Node place) {
    static const char *const NOBODY[] = {"unassigned", "null"};
    if (id->text[0] == '\0' || text_index(NOBODY, COUNT_OF(NOBODY), name_word(id->text).text) >= 0) {
        return NO_NAME;
    }
    const int known = name_list_find(&inventory->toons, id->text);
    const int alike = name_list_find_loosely(&inventory->toons, id->text);
    if (known != NO_NAME || (alike != NO_NAME && alike < inventory->first_toon)) {
        return known != NO_NAME ? known : alike; /* one file may have two toons that are alike */
    }
    const int toon = inventory->toons.count;
    if (toon == PROBLEM_MAX_TOONS) {
        node_fail(place, "more toons than the limit of %d", PROBLEM_MAX_TOONS);
        return NO_NAME;
    }
    inventory->characters = alloc_one_more(inventory->characters, toon, sizeof(Character));
    inventory->characters[toon] = (Character){.worn = LOADOUT_EMPTY};
    return name_list_add(&inventory->toons, id);
}

/* A name that two toons have would be no help, so the second goes by its id. */
void inventory_name_toon(Inventory *inventory, int toon, const Name *name) {
    if (name->text[0] != '\0' && inventory->characters[toon].name.text[0] == '\0' &&
        inventory_find_by_name(inventory, name->text) == NO_NAME) {
        inventory->characters[toon].name = *name;
        inventory->named_toons = alloc_one_more(inventory->named_toons, inventory->names.count, sizeof(int));
        inventory->named_toons[name_list_add(&inventory->names, name)] = toon;
    }
}

void inventory_grade_toon(Inventory *inventory, int toon, Node gear, Node level) {
    Character *character = &inventory->characters[toon];
    if (character->gear == 0 && value_given(gear)) {
        character->gear = value_whole(gear, 0, GEAR_MAX);
    }
    if (character->stats.level == 0 && value_given(level)) {
        character->stats.level = value_whole(level, 0, LEVEL_MAX);
    }
}

static void put_on(Inventory *inventory, int toon, int mod, Node place) {
    const Shape shape = inventory->mods[mod].shape;
    int *slot = &inventory->characters[toon].worn.mods[shape];
    if (*slot != NO_MOD) {
        node_fail(place, "%s wears two mods in the %s slot: this and \"%s\"",
                  inventory->toons.names[toon].text, SHAPE_IDS[shape], inventory->ids[*slot].text);
    }
    *slot = mod;
}

void inventory_add_mod(Inventory *inventory, const ModRow *row, int toon, Node place) {
    const Name id = value_text(row->id);
    const int earlier = look_up(inventory->mods_by_id, id.text);
    const int mod = inventory->mod_count;
    if (id.text[0] == '\0') {
        node_fail(row->id, "missing: expected the mod's id");
    } else if (earlier >= inventory->first_mod) {
        node_fail(row->id, "repeated id \"%s\": mod [%d] has it too", id.text,
                  earlier - inventory->first_mod);
    } else if (earlier != NO_NAME) {
        inventory->repeated_mods++;
    } else if (mod == PROBLEM_MAX_MODS) {
        node_fail(row->id, "more mods than the limit of %d", PROBLEM_MAX_MODS);
    } else {
        inventory->mods = alloc_one_more(inventory->mods, mod, sizeof(Mod));
        inventory->ids = alloc_one_more(inventory->ids, mod, sizeof(Name));
        inventory->mods[mod] = row->mod;
        inventory->ids[mod] = id;
        enter(&inventory->mods_by_id, id.text, inventory->mod_count++);
        inventory->displaced_mods += toon != NO_NAME && toon < inventory->first_toon;
        if (toon >= inventory->first_toon) {
            put_on(inventory, toon, mod, place);
        }
    }
}

void inventory_warn(Inventory *inventory, const char *format, ...) {
    inventory->warnings = alloc_one_more(inventory->warnings, inventory->warning_count, sizeof(Error));
    char *message = inventory->warnings[inventory->warning_count++].message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof inventory->warnings->message, format, arguments);
    va_end(arguments);
    text_sanitize(message);
}
