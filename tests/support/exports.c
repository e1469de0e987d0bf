#include "support/exports.h"

#include "base/alloc.h"

#include <math.h>

static const int STAT_CODES[STAT_COUNT] = {5, 57, 17, 18, 41, 48, 28, 56, 53, 16, 42, 49, 1, 55, 52, 54};

static void release_json(void *json) {
    json_decref(json);
}

static json_t *kept(json_t *json) {
    assert_non_null(json);
    sandbox_at_end(release_json, json);
    return json;
}

static const char *toon_id(int toon) {
    return toon != NO_TOON ? sandbox_format("T%d", toon) : NULL;
}

static const char *toon_name(int toon) {
    return toon == 0 ? "Toon Zero" : sandbox_format("Toon %d", toon);
}

static json_t *named_mod(const Mod *mod, const char *id, const char *owner, Export format) {
    json_t *row = json_pack("{s:s, s:s, s:s, s:i, s:i, s:s?}", "mod_uid", id, "slot", SHAPE_IDS[mod->shape],
                            "set", SET_IDS[mod->set], "level", mod->level, "pips", mod->pips,
                            format == EXPORT_RANCOR ? "characterName" : "characterID", owner);
    for (int i = 0; i <= MOD_MAX_SECONDARIES; i++) {
        const StatBonus *bonus = i == 0 ? &mod->primary : &mod->secondaries[i - 1];
        const bool exists = i <= mod->secondary_count;
        json_object_set_new(row, i == 0 ? "primaryBonusType" : sandbox_format("secondaryType_%d", i),
                            json_string(exists ? STAT_NAMES[bonus->stat] : "None"));
        json_object_set_new(
            row, i == 0 ? "primaryBonusValue" : sandbox_format("secondaryValue_%d", i),
            json_string(sandbox_format("+%.3f", exists ? round(bonus->value * 1000) / 1000 : 0)));
    }
    return row;
}

static json_t *coded_stat(const StatBonus *bonus, bool is_primary, Export format) {
    const bool percent = STAT_RULES[bonus->stat].percent;
    const double thousandths = round(bonus->value * 1000);
    if (format >= EXPORT_COMLINK) {
        return json_pack("{s:{s:i, s:s}}", "stat", "unitStatId", STAT_CODES[bonus->stat],
                         "unscaledDecimalValue", sandbox_format("%.0f", thousandths * (percent ? 1e3 : 1e5)));
    }
    const double scale = is_primary && format == EXPORT_SWGOH_GG ? (percent ? 1e5 : 1e3) : percent ? 10 : 0.1;
    return json_pack("{s:i, s:f}", "stat_id", STAT_CODES[bonus->stat], "value", thousandths / scale);
}

static json_t *coded_mod(const Mod *mod, const char *id, const char *owner, Export format) {
    json_t *primary = coded_stat(&mod->primary, true, format);
    json_t *secondaries = json_array();
    for (int i = 0; i < mod->secondary_count; i++) {
        json_array_append_new(secondaries, coded_stat(&mod->secondaries[i], false, format));
    }
    const int set = (int)mod->set + 1;
    const int slot = (int)mod->shape + 1;
    if (format >= EXPORT_COMLINK) {
        return json_pack("{s:s, s:s, s:i, s:o, s:o}", "id", id, "definitionId",
                         sandbox_format("%d%d%d", set, mod->pips, slot), "level", mod->level, "primaryStat",
                         primary, "secondaryStat", secondaries);
    }
    const bool is_today = format == EXPORT_SWGOH_GG;
    return json_pack("{s:s, s:i, s:o, s:i, s:i, s:s?, s:o, s:o}", "id", id, "slot", slot + is_today, "set",
                     is_today ? json_string(sandbox_format("%d", set)) : json_integer(set), "level",
                     mod->level, "rarity", mod->pips, "character", owner, "primary_stat", primary,
                     "secondary_stats", secondaries);
}

/* All mods, or `of_one` toon, which may be NO_TOON for the spare ones. */
static json_t *mods_of(const Problem *problem, Export format, bool of_one, int toon) {
    int *wearers = sandbox_keep(problem_find_wearers(problem, NULL));
    json_t *rows = json_array();
    for (int mod = 0; mod < problem->mod_count; mod++) {
        if (!of_one || wearers[mod] == toon) {
            json_array_append_new(
                rows, (format <= EXPORT_GRANDIVORY ? named_mod : coded_mod)(
                          &problem->mods[mod], sandbox_format("m%d", mod), toon_id(wearers[mod]), format));
        }
    }
    return rows;
}

json_t *export_of(const Problem *problem, Export format) {
    json_t *units = kept(json_array());
    json_t *characters = kept(json_object());
    for (int toon = 0; toon < problem->toon_count; toon++) {
        const int gear = problem->toons[toon].low_gear ? 8 : 13;
        const int level = problem->toons[toon].stats.level > 0 ? problem->toons[toon].stats.level : 85;
        json_object_set_new(characters, toon_id(toon),
                            json_pack("{s:{s:i, s:i, s:{s:i, s:i}}, s:{s:b}}", "playerValues", "gearLevel",
                                      gear, "level", level, "baseStats", "speed", 150, "health", 50000,
                                      "optimizerSettings", "isLocked", problem->toons[toon].locked));
        json_array_append_new(units,
                              format == EXPORT_GRANDIVORY
                                  ? json_pack("{s:s, s:s}", "baseID", toon_id(toon), "name", toon_name(toon))
                              : format == EXPORT_COMLINK
                                  ? json_pack("{s:s+, s:i, s:i, s:o}", "definitionId", toon_id(toon),
                                              ":SEVEN_STAR", "currentTier", gear, "currentLevel", level,
                                              "equippedStatMod", mods_of(problem, format, true, toon))
                                  : json_pack("{s:{s:s, s:s, s:i, s:i}}", "data", "base_id", toon_id(toon),
                                              "name", toon_name(toon), "gear_level", gear, "level", level));
    }
    json_t *mods = kept(mods_of(problem, format, format == EXPORT_C3PO, NO_TOON));
    return kept(format == EXPORT_RANCOR         ? json_pack("{s:O}", "all_mods", mods)
                : format == EXPORT_GRANDIVORY   ? json_pack("{s:O, s:[{s:O, s:O}]}", "gameSettings", units,
                                                            "profiles", "characters", characters, "mods", mods)
                : format == EXPORT_SWGOH_GG_OLD ? json_pack("{s:O}", "mods", mods)
                : format == EXPORT_SWGOH_GG     ? json_pack("{s:O, s:O}", "units", units, "mods", mods)
                : format == EXPORT_COMLINK      ? json_pack("{s:O}", "rosterUnit", units)
                                                : json_pack("{s:{s:O}}", "inventory", "unequippedMod", mods));
}

void export_write(const char *path, const json_t *export) {
    assert_int_equal(json_dump_file(export, path, 0), 0);
}

json_t *result_of(Run run) {
    assert_run(run, 0, "\"assignment\"");
    return kept(json_loads(run.out, 0, NULL));
}

double result_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

const char *result_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "none";
}

const char *result_mod_on(const json_t *result, const char *toon, const char *shape) {
    return result_text(json_object_get(json_object_get(result, "assignment"), toon), shape);
}

const char *result_member(const json_t *object, const char *key) {
    char *text = sandbox_keep(json_dumps(json_object_get(object, key), JSON_COMPACT | JSON_ENCODE_ANY));
    assert_non_null(text);
    for (char *quote = strchr(text, '"'); quote != NULL; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    return text;
}
