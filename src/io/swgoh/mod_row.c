#include "io/swgoh/mod_row.h"

#include "base/text.h"
#include "mods/problem.h"

#include <math.h>
#include <string.h>

static const char *const HOTUTILS_SLOTS[SHAPE_COUNT] = {"transmitter", "receiver", "processor",
                                                        "holoarray",   "databus",  "multiplexer"};
static const char *const HOTUTILS_SETS[SET_COUNT] = {
    "health", "offense", "defense", "speedpctadditive", "critchance", "critdamage", "potency", "resistance"};

bool mod_rows_are_of_hotutils(Node rows) {
    const char *slot = json_string_value(json_object_get(json_array_get(rows.value, 0), "slot"));
    return slot != NULL && text_index(HOTUTILS_SLOTS, SHAPE_COUNT, name_word(slot).text) >= 0;
}

static int read_choice(Node node, const char *const *ids, const char *const *other_ids, int count) {
    const Name word = name_word(value_text(node).text);
    const int index = int_max(text_index(ids, count, word.text), text_index(other_ids, count, word.text));
    return index >= 0 ? index : node_choice(node, ids, count);
}

static StatBonus read_named_stat(Node type, Node value, bool is_primary) {
    StatBonus bonus = {STAT_SPEED, 0};
    const Name written = value_text(type);
    const Name name = strcmp(name_word(written.text).text, "resistance") == 0 ? (Name){"Tenacity"} : written;
    const bool has_sign = json_is_string(value.value) && strchr(json_string_value(value.value), '%') != NULL;
    if (!name_to_stat(name.text, has_sign, &bonus.stat)) {
        node_fail(type,
                  name.text[0] == '\0' ? "missing: expected the name of a stat%s" : "unknown stat \"%s\"",
                  name.text);
    } else if (is_primary && bonus.stat != STAT_SPEED) {
        name_to_stat(name.text, true, &bonus.stat); /* no other primary is flat */
    }
    bonus.value = value_number(value, 0, STAT_VALUE_MAX);
    return bonus;
}

static bool is_blank_value(Node value) {
    const Name text = value_text(value);
    return text.text[strspn(text.text, "+0.%")] == '\0';
}

static Mod read_named(Node row) {
    static const char *const TYPES[] = {"secondaryType_1", "secondaryType_2", "secondaryType_3",
                                        "secondaryType_4"};
    static const char *const VALUES[] = {"secondaryValue_1", "secondaryValue_2", "secondaryValue_3",
                                         "secondaryValue_4"};
    Mod mod = {0};
    mod.shape = (Shape)read_choice(node_key(row, "slot"), SHAPE_IDS, HOTUTILS_SLOTS, SHAPE_COUNT);
    mod.set = (ModSet)read_choice(node_key(row, "set"), SET_IDS, HOTUTILS_SETS, SET_COUNT);
    mod.pips = value_whole(node_key(row, "pips"), 1, MOD_MAX_PIPS);
    mod.primary =
        read_named_stat(node_key(row, "primaryBonusType"), node_key(row, "primaryBonusValue"), true);
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        const Node type = node_key(row, TYPES[i]);
        const Node value = node_key(row, VALUES[i]);
        const Name name = name_key(value_text(type).text);
        if (strcmp(name.text, "none") != 0 && (name.text[0] != '\0' || !is_blank_value(value))) {
            mod.secondaries[mod.secondary_count++] = read_named_stat(type, value, false);
        }
    }
    return mod;
}

static Stat read_stat_code(Node id) {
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
    const int code = value_whole(id, 0, 1000000);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (CODES[stat] == code) {
            return stat;
        }
    }
    node_fail(id, "unknown stat %d", code);
    return STAT_SPEED;
}

/* What a file has for one point of a flat stat, and for one per cent. */
typedef struct {
    double flat;
    double percent;
} Scale;

static const Scale OLD_SCALE = {1e4, 100};
static const Scale PLAIN_SCALE = {1, 0.01};
static const Scale SERVER_SCALE = {1e8, 1e6};

static StatBonus read_coded_stat(Node node, const Scale *scale) {
    const bool is_served = scale == &SERVER_SCALE;
    node = is_served ? node_key(node, "stat") : node;
    const Stat stat = read_stat_code(node_key(node, is_served ? "unitStatId" : "stat_id"));
    const double unit = STAT_RULES[stat].percent ? scale->percent : scale->flat;
    const double amount =
        value_number(node_key(node, is_served ? "unscaledDecimalValue" : "value"), 0, STAT_VALUE_MAX * unit) /
        unit;
    return (StatBonus){stat, unit < 1 ? round(amount * 1e9) / 1e9 : amount}; /* 0.0588 is 5.88 exactly */
}

static void read_coded_secondaries(Mod *mod, Node secondaries, const Scale *scale) {
    mod->secondary_count = node_array_or_empty(secondaries, MOD_MAX_SECONDARIES);
    for (int i = 0; i < mod->secondary_count; i++) {
        mod->secondaries[i] = read_coded_stat(node_at(secondaries, i), scale);
    }
}

/* Today's primaries have another scale. None is below 0.1% or 1 Speed, nor above 100 of either, so the two
 * are far apart. */
ModDialect mod_rows_dialect_of_swgoh_gg(Node rows) {
    int lead = 0;
    for (int i = 0, count = node_array(rows, PROBLEM_MAX_MODS); i < count && node_object(node_at(rows, i));
         i++) {
        const double value = read_coded_stat(node_key(node_at(rows, i), "primary_stat"), &OLD_SCALE).value;
        lead += value == 0 ? 0 : value <= 0.01 ? 1 : -1;
    }
    return lead > 0 ? DIALECT_SWGOH_GG : DIALECT_OLD_SWGOH_GG;
}

static Mod read_swgoh_gg(Node row, bool is_today) {
    const int first_slot = is_today ? 2 : 1;
    Mod mod = {0};
    mod.shape =
        (Shape)(value_whole(node_key(row, "slot"), first_slot, first_slot + SHAPE_COUNT - 1) - first_slot);
    mod.set = (ModSet)(value_whole(node_key(row, "set"), 1, SET_COUNT) - 1);
    mod.pips = value_whole(node_key(row, "rarity"), 1, MOD_MAX_PIPS);
    mod.primary = read_coded_stat(node_key(row, "primary_stat"), is_today ? &PLAIN_SCALE : &OLD_SCALE);
    read_coded_secondaries(&mod, node_key(row, "secondary_stats"), &OLD_SCALE);
    return mod;
}

static Mod read_served(Node row) {
    const Node definition = node_key(row, "definitionId");
    const int code = value_whole(definition, 0, 999);
    const int set = code / 100;
    const int pips = code / 10 % 10;
    const int slot = code % 10;
    if (set < 1 || set > SET_COUNT || pips < 1 || pips > MOD_MAX_PIPS || slot < 1 || slot > SHAPE_COUNT) {
        node_fail(definition,
                  "expected three digits, for a set (1 to 8), pips (1 to 6) and a slot (1 to 6), not %d",
                  code);
        return (Mod){.pips = 1};
    }
    Mod mod = {(Shape)(slot - 1), (ModSet)(set - 1), pips,
               .primary = read_coded_stat(node_key(row, "primaryStat"), &SERVER_SCALE)};
    read_coded_secondaries(&mod, node_key(row, "secondaryStat"), &SERVER_SCALE);
    return mod;
}

Mod mod_row_read(Node row, ModDialect dialect) {
    Mod mod = dialect == DIALECT_NAMED    ? read_named(row)
              : dialect == DIALECT_SERVER ? read_served(row)
                                          : read_swgoh_gg(row, dialect == DIALECT_SWGOH_GG);
    mod.level = value_whole(node_key(row, "level"), 1, MOD_MAX_LEVEL);
    return mod;
}

const char *mod_oddity(const Mod *mod) {
    const Stat stat = mod->primary.stat;
    const bool is_rare_arrow =
        mod->shape == SHAPE_ARROW && (stat == STAT_ACCURACY_PCT || stat == STAT_CRIT_AVOIDANCE_PCT);
    if (!shape_allows_primary(mod->shape, stat) && !is_rare_arrow) {
        return "which that shape cannot have";
    }
    /* A primary grows evenly, from about an eighth at level 1. */
    const double full = primary_at_max_level(stat, mod->pips);
    const double usual = full * (mod->level + 1) / (MOD_MAX_LEVEL + 1);
    return mod->primary.value > 2 * full    ? "which is far too high"
           : mod->primary.value < usual / 4 ? "which is far too low"
                                            : NULL;
}
