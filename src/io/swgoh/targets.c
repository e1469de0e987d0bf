#include "io/swgoh/grandivory.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each target is scaled to this highest weight, so that only the order sets one toon above another. */
#define TOP_WEIGHT 100.0

enum { MOST_RANGES = 100, MOST_SETTINGS_NAMED = 50 };

static const struct {
    const char *key;
    FinalStat stat;
    double unit; /* the weight is for this much */
} WEIGHTS[] = {
    {"speed", FINAL_SPEED, 20},
    {"health", FINAL_HEALTH, 2000},
    {"protection", FINAL_PROTECTION, 4000},
    {"physDmg", FINAL_PHYSICAL_DAMAGE, 225},
    {"specDmg", FINAL_SPECIAL_DAMAGE, 450},
    {"critChance", FINAL_CRIT_CHANCE, 10},
    {"critDmg", FINAL_CRIT_DAMAGE, 30},
    {"potency", FINAL_POTENCY, 15},
    {"tenacity", FINAL_TENACITY, 15},
    {"armor", FINAL_ARMOR, 33},
    {"resistance", FINAL_RESISTANCE, 33},
    {"accuracy", FINAL_ACCURACY, 10},
    {"critAvoid", FINAL_CRIT_AVOIDANCE, 10},
};

typedef struct {
    Inventory *inventory;
    int toon;
    ToonWeights row;
} Target;

static bool is_switched_on(const json_t *value) {
    const char *text = json_string_value(value);
    return json_is_true(value) || json_number_value(value) != 0 || json_array_size(value) > 0 ||
           json_object_size(value) > 0 ||
           (text != NULL && text[0] != '\0' && strcmp(text, "0") != 0 && strcmp(text, "false") != 0);
}

static bool is_weight_key(const char *key) {
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
        if (strcmp(WEIGHTS[i].key, key) == 0) {
            return true;
        }
    }
    return false;
}

static void add_unenforced(Inventory *inventory, int toon, const char *setting) {
    inventory->unenforced =
        alloc_one_more(inventory->unenforced, inventory->unenforced_count, sizeof(Unenforced));
    Unenforced *added = &inventory->unenforced[inventory->unenforced_count++];
    added->toon = toon;
    name_tidy(setting, &added->setting);
    inventory_warn(inventory,
                   text_printf("%s: %s is not enforced",
                               toon != NO_NAME ? inventory->characters[toon].name.text : "globalSettings",
                               added->setting.text));
}

/* Names each setting that is switched on and is none of those `known`. */
static void warn_of_others(Inventory *inventory, int toon, Node settings, const char *const *known,
                           int count) {
    int named = 0;
    for (Node each = node_first(settings); each.value != NULL; each = node_next(each)) {
        if (is_switched_on(each.value) && text_index(known, count, each.key) < 0 &&
            !is_weight_key(each.key)) {
            add_unenforced(inventory, toon, each.key);
            if (++named == MOST_SETTINGS_NAMED) {
                node_fail(settings, "%d unknown settings are more than a backup has", named);
                return;
            }
        }
    }
}

static void read_weights(Target *target, Node node) {
    const Character *character = &target->inventory->characters[target->toon];
    double weights[COUNT_OF(WEIGHTS)];
    double highest = 0;
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const Node weight = node_key(node, WEIGHTS[i].key);
        weights[i] = value_given(weight) ? value_number(weight, -WEIGHT_MAX, WEIGHT_MAX) : 0;
        highest = fmax(highest, fabs(weights[i]));
    }
    double *row = target->row.of;
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
        const FinalStatRule *rule = &FINAL_STATS[WEIGHTS[i].stat];
        if (weights[i] == 0) {
            continue;
        }
        const StatTotals rates = final_stat_rates(&character->stats, WEIGHTS[i].stat);
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            row[stat] += weights[i] / highest * TOP_WEIGHT / WEIGHTS[i].unit * rates.of[stat] *
                         STAT_RULES[stat].ceiling;
        }
        if (rule->share != STAT_COUNT && !final_stat_is_known(&character->stats, WEIGHTS[i].stat)) {
            inventory_warn(target->inventory,
                           text_printf("%s: its base %s is not known, so %s counts for nothing toward it",
                                       character->name.text, rule->label, STAT_NAMES[rule->share]));
        }
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        row[stat] = strtod(text_printf("%.6g", row[stat]).text, NULL); /* so that a table shows it in full */
    }
}

static void read_primaries(Target *target, Node primaries) {
    for (Node each = node_first(primaries); each.value != NULL; each = node_next(each)) {
        const int shape = text_index(SHAPE_IDS, SHAPE_COUNT, name_word(each.key).text);
        const Name stat = value_text(each);
        if (stat.text[0] != '\0' &&
            (shape < 0 || column_read_text(&target->row, COLUMN_PRIMARY + shape, stat.text) != NULL)) {
            node_fail(each, "expected a shape and its primary stat, not \"%s\"", stat.text);
        }
    }
}

static void read_sets(Target *target, Node sets) {
    for (Node each = node_first(sets); each.value != NULL; each = node_next(each)) {
        const int set = text_index(SET_IDS, SET_COUNT, name_word(each.key).text);
        if (set < 0) {
            node_fail(each, "unknown set");
        } else if (value_given(each)) {
            column_ask_for_sets(&target->row, set, value_whole(each, -SHAPE_COUNT, MOST_SETS));
        }
    }
}

static void read_range(Target *target, Node range) {
    const Name stat = value_text(node_key(range, "stat"));
    const Name other = value_text(node_key(range, "relativeCharacterId"));
    const Node optimized = node_key(range, "optimizeForTarget");
    Limit limit = {.is_goal = value_given(optimized) && !value_flag(optimized)};
    if (!limits_find_stat(stat.text, &limit.stat)) {
        add_unenforced(target->inventory, target->toon, text_printf("the range of %s", stat.text).text);
        return;
    }
    if (other.text[0] != '\0' && strcmp(other.text, "null") != 0) {
        limit.basis =
            strcmp(value_text(node_key(range, "type")).text, "%") == 0 ? LIMIT_PERCENT : LIMIT_OFFSET;
    }
    for (int end = 0; end < 2; end++) {
        const Node value = node_key(range, end == 0 ? "minimum" : "maximum");
        if (!value_given(value)) {
            continue;
        }
        limit.is_max = end == 1;
        limit.value = value_number(value, -WEIGHT_MAX, WEIGHT_MAX);
        limit.value = limit.basis == LIMIT_ABSOLUTE ? fmax(0, limit.value) : limit.value;
        const char *expected =
            limits_add(&target->row, limit, limit.basis == LIMIT_ABSOLUTE ? "" : other.text);
        if (expected != NULL) {
            node_fail(value, "expected %s", expected);
        }
    }
}

static void read_flag(Target *target, int column, Node node) {
    column_read_text(&target->row, column, value_flag(node) ? "yes" : "no");
}

static void read_target(Target *target, Node node) {
    static const char *const KNOWN[] = {
        "name",        "upgradeMods",    "primaryStatRestrictions", "setRestrictions",
        "targetStats", "useOnlyFullSets"};
    read_weights(target, node);
    read_primaries(target, node_key(node, "primaryStatRestrictions"));
    read_sets(target, node_key(node, "setRestrictions"));
    const Node ranges = node_key(node, "targetStats");
    for (int i = 0, count = node_array_or_empty(ranges, MOST_RANGES); i < count; i++) {
        read_range(target, node_at(ranges, i));
    }
    read_flag(target, COLUMN_WHOLE_SETS, node_key(node, "useOnlyFullSets"));
    read_flag(target, COLUMN_LEVEL_MODS, node_key(node, "upgradeMods"));
    warn_of_others(target->inventory, target->toon, node, KNOWN, COUNT_OF(KNOWN));
}

static void read_toon_settings(Target *target, Node settings) {
    static const char *const KNOWN[] = {"target", "targets", "isLocked", "minimumModDots", "sliceMods"};
    column_read_number(&target->row, COLUMN_MIN_PIPS,
                       value_whole_or_zero(node_key(settings, "minimumModDots"), MOD_MAX_PIPS));
    read_flag(target, COLUMN_SLICE_MODS, node_key(settings, "sliceMods"));
    warn_of_others(target->inventory, target->toon, settings, KNOWN, COUNT_OF(KNOWN));
}

static void read_selected(Node profile, Node entry, Inventory *inventory) {
    const Name id = value_text(grandivory_selected_id(entry));
    const int toon = inventory_find(inventory, id.text);
    if (toon == NO_NAME) {
        node_fail(entry, "missing: expected a toon's id");
        return;
    }
    Target target = {inventory, .toon = toon};
    if (name_list_find(&inventory->targets.toons, inventory->toons.names[toon].text) != NO_NAME) {
        add_unenforced(inventory, toon, "its second target");
        return;
    }
    const Node characters = node_key(profile, "characters");
    const Node settings = json_is_object(characters.value)
                              ? node_key(node_key(characters, id.text), "optimizerSettings")
                              : (Node){.document = profile.document};
    const Node node = node_key(json_is_object(entry.value) ? entry : settings, "target");
    if (node_present(node)) {
        read_target(&target, node);
    } else {
        inventory_warn(inventory, text_printf("%s: it is selected, but has no target",
                                              inventory->characters[toon].name.text));
    }
    read_toon_settings(&target, settings);
    read_flag(&target, COLUMN_WHOLE_SETS, node_key(node_key(profile, "globalSettings"), "forceCompleteSets"));
    weights_add(&inventory->targets, &inventory->toons.names[toon], &target.row);
}

void grandivory_read_targets(Node profile, Inventory *inventory) {
    static const char *const KNOWN[] = {
        "lockUnselectedCharacters", "forceCompleteSets", /* The rest only sort the list of toons there. */
        "omicronBoostsGac",         "omicronBoostsTw",      "omicronBoostsTb",
        "omicronBoostsRaids",       "omicronBoostsConquest"};
    const Node selected = node_key(profile, "selectedCharacters");
    for (int i = 0, count = node_array_or_empty(selected, PROBLEM_MAX_TOONS); i < count && node_ok(profile);
         i++) {
        read_selected(profile, node_at(selected, i), inventory);
    }
    warn_of_others(inventory, NO_NAME, node_key(profile, "globalSettings"), KNOWN, COUNT_OF(KNOWN));
    for (int i = 0; i < inventory->targets.toons.count; i++) {
        inventory->targets.rows[i].priority = inventory->targets.toons.count - i;
        inventory->targets.rows[i].order = i + 1;
    }
}
