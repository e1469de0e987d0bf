#include "io/inventory_row.h"

#include "base/text.h"
#include "io/decimal.h"
#include "mods/rules.h"

#include <math.h>
#include <string.h>

#define STAT_VALUE_MAX 1e6

Name inventory_text(Node node) {
    Name name = {""};
    if (json_is_number(node.value)) {
        text_format(name.text, sizeof name.text, "%.17g", json_number_value(node.value));
    } else if (!name_tidy(node_string_or(node, ""), &name)) {
        node_fail(node, "the text is longer than the limit of %d bytes", NAME_SIZE - 1);
    }
    return name;
}

/* Text may end in "%". */
static double read_number(Node node, double low, double high) {
    if (!json_is_string(node.value)) {
        return node_number(node, low, high);
    }
    Name name = inventory_text(node);
    const size_t length = strlen(name.text);
    if (length > 0 && name.text[length - 1] == '%') {
        name.text[length - 1] = '\0';
    }
    Decimal decimal;
    if (!decimal_parse(name.text, &decimal) || decimal.value < low || decimal.value > high) {
        return node_number(node, low, high); /* which fails, and says why */
    }
    if (decimal.ambiguous && decimal.mark == ',') {
        node_fail(node, "\"%s\" could be a fraction or thousands; write it with a point or no mark",
                  name.text);
    }
    return decimal.value;
}

static int read_whole(Node node, int low, int high) {
    const double number = read_number(node, low, high);
    return number == floor(number) ? (int)number : node_int(node, low, high);
}

static int read_choice(Node node, const char *const *ids, int count) {
    const int index = text_index(ids, count, name_word(inventory_text(node).text).text);
    return index >= 0 ? index : node_choice(node, ids, count);
}

static StatBonus read_named_stat(Node type, Node value, bool is_primary) {
    StatBonus bonus = {STAT_SPEED, 0};
    const Name name = inventory_text(type);
    const bool has_sign = json_is_string(value.value) && strchr(json_string_value(value.value), '%') != NULL;
    if (!name_to_stat(name.text, has_sign, &bonus.stat)) {
        node_fail(type,
                  name.text[0] == '\0' ? "missing: expected the name of a stat%s" : "unknown stat \"%s\"",
                  name.text);
    } else if (is_primary && bonus.stat != STAT_SPEED) {
        name_to_stat(name.text, true, &bonus.stat); /* no other primary is flat */
    }
    bonus.value = read_number(value, 0, STAT_VALUE_MAX);
    return bonus;
}

static bool is_blank_value(Node value) {
    const Name text = inventory_text(value);
    return text.text[strspn(text.text, "+0.%")] == '\0';
}

InventoryRow inventory_named_row(Node row, const char *owner_key) {
    static const char *const KEYS[MOD_MAX_SECONDARIES][2] = {{"secondaryType_1", "secondaryValue_1"},
                                                             {"secondaryType_2", "secondaryValue_2"},
                                                             {"secondaryType_3", "secondaryValue_3"},
                                                             {"secondaryType_4", "secondaryValue_4"}};
    Mod mod = {0};
    mod.shape = (Shape)read_choice(node_key(row, "slot"), SHAPE_IDS, SHAPE_COUNT);
    mod.set = (ModSet)read_choice(node_key(row, "set"), SET_IDS, SET_COUNT);
    mod.pips = read_whole(node_key(row, "pips"), 1, MOD_MAX_PIPS);
    mod.level = read_whole(node_key(row, "level"), 1, MOD_MAX_LEVEL);
    mod.primary =
        read_named_stat(node_key(row, "primaryBonusType"), node_key(row, "primaryBonusValue"), true);
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        const Node type = node_key(row, KEYS[i][0]);
        const Node value = node_key(row, KEYS[i][1]);
        if (inventory_text(type).text[0] != '\0' || !is_blank_value(value)) {
            mod.secondaries[mod.secondary_count++] = read_named_stat(type, value, false);
        }
    }
    return (InventoryRow){mod, node_key(row, "mod_uid"), node_key(row, owner_key)};
}

static StatBonus read_numbered_stat(Node node) {
    static const int CODES[STAT_COUNT] = {[STAT_HEALTH] = 1,
                                          [STAT_SPEED] = 5,
                                          [STAT_CRIT_DAMAGE_PCT] = 16,
                                          [STAT_POTENCY_PCT] = 17,
                                          [STAT_TENACITY_PCT] = 18,
                                          [STAT_PROTECTION] = 28,
                                          [STAT_OFFENSE] = 41,
                                          [STAT_DEFENSE] = 42,
                                          [STAT_OFFENSE_PCT] = 48,
                                          [STAT_DEFENSE_PCT] = 49,
                                          [STAT_ACCURACY_PCT] = 52,
                                          [STAT_CRIT_CHANCE_PCT] = 53,
                                          [STAT_CRIT_AVOIDANCE_PCT] = 54,
                                          [STAT_HEALTH_PCT] = 55,
                                          [STAT_PROTECTION_PCT] = 56,
                                          [STAT_SPEED_PCT] = 57};
    const Node id = node_key(node, "stat_id");
    const int code = read_whole(id, 0, 1000000);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (CODES[stat] == code) {
            const double scale = STAT_RULES[stat].percent ? 100 : 10000;
            return (StatBonus){stat, read_number(node_key(node, "value"), 0, STAT_VALUE_MAX * scale) / scale};
        }
    }
    node_fail(id, "unknown stat %d", code);
    return (StatBonus){STAT_SPEED, 0};
}

InventoryRow inventory_numbered_row(Node row) {
    Mod mod = {0};
    mod.shape = (Shape)(read_whole(node_key(row, "slot"), 1, SHAPE_COUNT) - 1);
    mod.set = (ModSet)(read_whole(node_key(row, "set"), 1, SET_COUNT) - 1);
    mod.pips = read_whole(node_key(row, "rarity"), 1, MOD_MAX_PIPS);
    mod.level = read_whole(node_key(row, "level"), 1, MOD_MAX_LEVEL);
    mod.primary = read_numbered_stat(node_key(row, "primary_stat"));
    const Node secondaries = node_key(row, "secondary_stats");
    mod.secondary_count = node_array_or_empty(secondaries, MOD_MAX_SECONDARIES);
    for (int i = 0; i < mod.secondary_count; i++) {
        mod.secondaries[i] = read_numbered_stat(node_at(secondaries, i));
    }
    return (InventoryRow){mod, node_key(row, "id"), node_key(row, "character")};
}
