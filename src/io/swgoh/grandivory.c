#include "io/swgoh/grandivory.h"

#include <string.h>

enum { MAX_PROFILES = 1000, MAX_NAMES = 100000 };

/* Ally codes are shown as 123-456-789, and lose their leading zeros as numbers. */
static bool is_profile(Node profile, const char *wanted) {
    const Name code = name_word(value_text(node_key(profile, "allyCode")).text);
    const Name name = name_key(value_text(node_key(profile, "playerName")).text);
    const Name word = name_word(wanted);
    return (word.text[0] != '\0' && code.text[0] != '\0' &&
            strcmp(code.text + strspn(code.text, "0"), word.text + strspn(word.text, "0")) == 0) ||
           (name.text[0] != '\0' && strcmp(name.text, name_key(wanted).text) == 0);
}

Node grandivory_profile(Node root, const char *wanted) {
    const Node profiles = node_key(root, "profiles");
    const int count = node_array(profiles, MAX_PROFILES);
    int chosen = wanted == NULL && count == 1 ? 0 : -1;
    int matches = 0;
    Text list = {""};
    for (int i = 0; i < count; i++) {
        const Node profile = node_at(profiles, i);
        if (wanted != NULL && strcmp(wanted, text_printf("%d", i + 1).text) == 0) {
            return profile;
        }
        if (wanted != NULL && is_profile(profile, wanted)) {
            chosen = ++matches == 1 ? i : -1;
        }
        text_add_item(&list, ", ", "%d (%s, %s)", i + 1, value_text(node_key(profile, "playerName")).text,
                      value_text(node_key(profile, "allyCode")).text);
    }
    if (count == 0) {
        node_fail(profiles, "there is no profile");
    } else if (chosen < 0 && wanted != NULL && matches == 0) {
        node_fail(profiles, "there is no profile \"%.60s\"; the file has %s", wanted, list.text);
    } else if (chosen < 0) {
        node_fail(profiles, "there are several; choose one with --profile: %s", list.text);
    }
    return node_at(profiles, int_max(chosen, 0));
}

Node grandivory_selected_id(Node entry) {
    return json_is_object(entry.value) ? node_key(entry, "id") : entry;
}

static void read_stats(BaseStats *stats, Node values) {
    static const char *const KEYS[BASE_STAT_COUNT] = {
        "speed",   "health",  "protection", "physDmg", "specDmg",    "physCritChance", "specCritChance",
        "critDmg", "potency", "tenacity",   "armor",   "resistance", "accuracy",       "critAvoid"};
    for (int stat = 0; stat < BASE_STAT_COUNT; stat++) {
        const Node base = node_key(node_key(values, "baseStats"), KEYS[stat]);
        const Node equipped = node_key(node_key(values, "equippedStats"), KEYS[stat]);
        if (value_given(base) && !final_stat_is_known(stats, (FinalStat)stat)) {
            stats->known |= 1U << stat;
            stats->base[stat] = value_number(base, 0, STAT_VALUE_MAX);
            stats->unmodded[stat] = value_number(value_given(equipped) ? equipped : base, 0, STAT_VALUE_MAX);
        }
    }
}

static void read_character(Node entry, Inventory *inventory) {
    Name id;
    name_tidy(entry.key, &id);
    const Node values = node_key(entry, "playerValues");
    const int toon = inventory_add_unit(inventory, id, values, "gearLevel", "level");
    if (toon != NO_NAME) {
        inventory->characters[toon].locked |=
            value_flag(node_key(node_key(entry, "optimizerSettings"), "isLocked"));
        read_stats(&inventory->characters[toon].stats, values);
    }
}

void grandivory_read_toons(Node root, Node profile, Inventory *inventory) {
    const Node characters = node_key(profile, "characters");
    if (!json_is_array(characters.value) ||
        json_array_size(characters.value) > 0) { /* some tools write {} as [] */
        for (Node entry = node_first(characters); entry.value != NULL && node_ok(entry);
             entry = node_next(entry)) {
            read_character(entry, inventory);
        }
    }
    const Node selected = node_key(profile, "selectedCharacters");
    for (int i = 0, count = node_array_or_empty(selected, PROBLEM_MAX_TOONS); i < count; i++) {
        const Name id = value_text(grandivory_selected_id(node_at(selected, i)));
        const int toon = inventory_add_toon(inventory, id, node_at(selected, i));
        if (toon != NO_NAME && !inventory->characters[toon].selected) {
            inventory->characters[toon].selected = true;
            inventory->target_count++;
        }
    }
    inventory->locks_unselected |=
        value_flag(node_key(node_key(profile, "globalSettings"), "lockUnselectedCharacters"));
    const Node names = node_key(root, "gameSettings");
    for (int i = 0, count = json_is_array(names.value) ? node_array(names, MAX_NAMES) : 0; i < count; i++) {
        const Node entry = node_at(names, i);
        inventory_name_toon(inventory, inventory_find(inventory, value_text(node_key(entry, "baseID")).text),
                            value_text(node_key(entry, "name")));
    }
}
