#include "support/rosters.h"

Roster roster_empty(void) {
    return (Roster){.toons = {{.worn = LOADOUT_EMPTY}, {.worn = LOADOUT_EMPTY}, {.worn = LOADOUT_EMPTY}}};
}

Mod *roster_add(Roster *roster, int toon, Shape shape, ModSet set, Stat primary, double speed) {
    if (toon != NO_TOON) {
        roster->toons[toon].worn.mods[shape] = roster->mod_count;
    }
    Mod *mod = &roster->mods[roster->mod_count++];
    *mod = (Mod){shape,
                 set,
                 5,
                 MOD_MAX_LEVEL,
                 {primary, STAT_RULES[primary].best_primary},
                 speed > 0,
                 {{STAT_SPEED, speed}}};
    return mod;
}

json_t *roster_write_as(const Roster *roster, Export format) {
    const Problem problem = {roster->mods, roster->mod_count, .toons = roster->toons,
                             .toon_count = COUNT_OF(roster->toons)};
    json_t *export = export_of(&problem, format);
    export_write("m.json", export);
    return export;
}

json_t *parsed_json(const char *with_apostrophes) {
    char *text = (char *)sandbox_format("%s", with_apostrophes);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *json = json_loads(text, 0, NULL);
    assert_non_null(json);
    return json;
}

void roster_write_backup(const Roster *roster, const char *settings) {
    json_t *backup = roster_write_as(roster, EXPORT_GRANDIVORY);
    json_t *more = parsed_json(settings);
    json_object_update_recursive(json_array_get(json_object_get(backup, "profiles"), 0), more);
    json_decref(more);
    export_write("m.json", backup);
}

void roster_write_target(const Roster *roster, const char *target) {
    roster_write_backup(roster,
                        sandbox_format("{'selectedCharacters': [{'id': 'T0', 'target': {%s}}]}", target));
}

json_t *result_with_weights(const char *csv) {
    sandbox_write("w.csv", csv);
    return result_of(OPTIMIZE("m.json", "--weights", "w.csv", "--json"));
}

json_t *result_with_targets(void) {
    return result_of(OPTIMIZE("m.json", "--json"));
}

double result_speed(const json_t *result, const char *when) {
    return result_number(json_object_get(json_object_get(json_object_get(result, "final_stats"), "T0"), when),
                         "speed");
}

Roster roster_of_two_squares(void) {
    Roster roster = roster_empty();
    roster_add(&roster, 0, SHAPE_SQUARE, SET_HEALTH, STAT_OFFENSE_PCT, 3);
    roster_add(&roster, 1, SHAPE_SQUARE, SET_HEALTH, STAT_OFFENSE_PCT, 20);
    return roster;
}
