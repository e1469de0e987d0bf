#include "io/swgoh/targets.h"

#include "base/text.h"
#include "io/swgoh/grandivory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each target is scaled to this highest weight, so that only the order sets one toon above another. */
#define TOP_WEIGHT 100.0

enum { MOST_RANGES = 100, MOST_SETTINGS_NAMED = 50 };

typedef struct {
    Inventory *inventory;
    const char *label; /* of the toon */
    const Character *character;
    ToonWeights row;
} Target;

static bool is_switched_on(const json_t *value) {
    const char *text = json_string_value(value);
    return json_is_true(value) || json_number_value(value) != 0 || json_array_size(value) > 0 ||
           json_object_size(value) > 0 ||
           (text != NULL && text[0] != '\0' && strcmp(text, "0") != 0 && strcmp(text, "false") != 0);
}

static bool is_weight_key(const char *key) {
    for (int stat = 0; stat < FINAL_COUNT; stat++) {
        if (strcmp(FINAL_STATS[stat].target_key, key) == 0) {
            return true;
        }
    }
    return false;
}

/* Names each setting that is switched on and is none of those `known`. */
static void warn_of_others(Inventory *inventory, const char *owner, Node settings, const char *const *known,
                           int count) {
    int named = 0;
    for (Node each = node_first(settings); each.value != NULL; each = node_next(each)) {
        if (is_switched_on(each.value) && text_index(known, count, each.key) < 0 &&
            !is_weight_key(each.key)) {
            inventory_warn(inventory, "%s: %.100s is not enforced", owner, each.key);
            if (++named == MOST_SETTINGS_NAMED) {
                node_fail(settings, "%d unknown settings are more than a backup has", named);
                return;
            }
        }
    }
}

/* To six digits, which a table shows in full. */
static double rounded(double number) {
    char text[32];
    snprintf(text, sizeof text, "%.6g", number);
    return strtod(text, NULL);
}

static void read_weights(Target *target, Node node) {
    double weights[FINAL_COUNT];
    double highest = 0;
    for (int stat = 0; stat < FINAL_COUNT; stat++) {
        const Node weight = node_key(node, FINAL_STATS[stat].target_key);
        weights[stat] = value_given(weight) ? value_number(weight, -WEIGHT_MAX, WEIGHT_MAX) : 0;
        highest = fmax(highest, fabs(weights[stat]));
    }
    double *row = target->row.of;
    for (FinalStat stat = 0; stat < FINAL_COUNT; stat++) {
        const FinalStatRule *rule = &FINAL_STATS[stat];
        if (weights[stat] == 0) {
            continue;
        }
        const double per_point = weights[stat] / highest * TOP_WEIGHT / rule->target_unit;
        row[rule->points] += per_point * STAT_RULES[rule->points].ceiling;
        if (rule->share != STAT_COUNT && character_knows(target->character, stat)) {
            row[rule->share] +=
                per_point * target->character->base[stat] / 100 * STAT_RULES[rule->share].ceiling;
        } else if (rule->share != STAT_COUNT) {
            inventory_warn(target->inventory,
                           "%s: its base %s is not known, so %s counts for nothing toward it", target->label,
                           rule->label, STAT_NAMES[rule->share]);
        }
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        row[stat] = rounded(row[stat]);
    }
}

static void read_primaries(Target *target, Node primaries) {
    for (Node each = node_first(primaries); each.value != NULL; each = node_next(each)) {
        const int shape = text_index(SHAPE_IDS, SHAPE_COUNT, name_word(each.key).text);
        const Name stat = value_text(each);
        if (stat.text[0] != '\0' &&
            (shape < 0 || setting_read_text(&target->row.settings, shape, stat.text) != NULL)) {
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
            settings_ask_for_sets(&target->row.settings, set, value_whole(each, -SHAPE_COUNT, MOST_SETS));
        }
    }
}

/* Of several ranges, the narrowest limits hold. */
static void narrow_speed(Settings *settings, int setting, Node node) {
    const Restrictions *restrictions = &settings->restrictions;
    if (!value_given(node)) {
        return;
    }
    const double speed = value_number(node, 0, STAT_VALUE_MAX);
    if (setting == SETTING_MIN_SPEED ? speed > restrictions->min_speed
                                     : !restriction_in(restrictions->asked, RESTRICTION_MAX_SPEED) ||
                                           speed < restrictions->max_speed) {
        setting_read_number(settings, setting, speed);
    }
}

static void read_range(Target *target, Node range) {
    const Name stat = value_text(node_key(range, "stat"));
    const Name other = value_text(node_key(range, "relativeCharacterId"));
    const Node optimized = node_key(range, "optimizeForTarget");
    const char *reason = value_given(optimized) && !value_flag(optimized) ? "the backup only reports on it"
                         : other.text[0] != '\0' && strcmp(other.text, "null") != 0
                             ? "it is relative to another toon"
                         : strcmp(name_word(stat.text).text, "speed") != 0 ? "only ranges of Speed are"
                                                                           : NULL;
    if (reason != NULL) {
        inventory_warn(target->inventory, "%s: the range of %s in targetStats (%s to %s) is not enforced: %s",
                       target->label, stat.text, value_text(node_key(range, "minimum")).text,
                       value_text(node_key(range, "maximum")).text, reason);
        return;
    }
    narrow_speed(&target->row.settings, SETTING_MIN_SPEED, node_key(range, "minimum"));
    narrow_speed(&target->row.settings, SETTING_MAX_SPEED, node_key(range, "maximum"));
}

static void read_flag(Target *target, int setting, Node node) {
    setting_read_text(&target->row.settings, setting, value_flag(node) ? "yes" : "no");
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
    read_flag(target, SETTING_WHOLE_SETS, node_key(node, "useOnlyFullSets"));
    read_flag(target, SETTING_LEVEL_MODS, node_key(node, "upgradeMods"));
    warn_of_others(target->inventory, target->label, node, KNOWN, COUNT_OF(KNOWN));
}

static void read_toon_settings(Target *target, Node settings) {
    static const char *const KNOWN[] = {"target", "targets", "isLocked", "minimumModDots", "sliceMods"};
    const Node pips = node_key(settings, "minimumModDots");
    if (value_given(pips)) {
        setting_read_number(&target->row.settings, SETTING_MIN_PIPS,
                            int_max(1, value_whole(pips, 0, MOD_MAX_PIPS)));
    }
    read_flag(target, SETTING_SLICE_MODS, node_key(settings, "sliceMods"));
    warn_of_others(target->inventory, target->label, settings, KNOWN, COUNT_OF(KNOWN));
}

static void read_selected(Node profile, Node entry, Inventory *inventory) {
    const Name id = value_text(grandivory_selected_id(entry));
    const int toon = name_list_find(&inventory->toons, id.text);
    if (toon == NO_NAME) {
        node_fail(entry, "missing: expected a toon's id");
        return;
    }
    Target target = {inventory, inventory_label(inventory, toon), .character = &inventory->characters[toon]};
    if (name_list_find(&inventory->targets.toons, id.text) != NO_NAME) {
        inventory_warn(inventory, "%s: its second target is not enforced", target.label);
        return;
    }
    const Node settings = node_key(grandivory_character(profile, id.text), "optimizerSettings");
    const Node node = node_key(json_is_object(entry.value) ? entry : settings, "target");
    if (node_present(node)) {
        read_target(&target, node);
    } else {
        inventory_warn(inventory, "%s: it is selected, but has no target", target.label);
    }
    read_toon_settings(&target, settings);
    read_flag(&target, SETTING_WHOLE_SETS,
              node_key(node_key(profile, "globalSettings"), "forceCompleteSets"));
    weights_add(&inventory->targets, &inventory->toons.names[toon], &target.row);
}

void targets_read(Node profile, Inventory *inventory) {
    static const char *const KNOWN[] = {"lockUnselectedCharacters", "forceCompleteSets"};
    const Node selected = node_key(profile, "selectedCharacters");
    for (int i = 0, count = node_array_or_empty(selected, PROBLEM_MAX_TOONS); i < count && node_ok(profile);
         i++) {
        read_selected(profile, node_at(selected, i), inventory);
    }
    warn_of_others(inventory, "globalSettings", node_key(profile, "globalSettings"), KNOWN, COUNT_OF(KNOWN));
    for (int i = 0; i < inventory->targets.toons.count; i++) {
        inventory->targets.rows[i].priority = inventory->targets.toons.count - i;
    }
}
