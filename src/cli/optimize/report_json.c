#include "cli/optimize/report.h"

#include "cli/output.h"
#include "io/json.h"

static json_t *json_of_mod(const Job *job, int mod) {
    return mod == NO_MOD ? json_null() : json_string(job->inventory.ids[mod].text);
}

static json_t *json_of_toon(const Job *job, int toon) {
    return toon == NO_TOON ? json_null() : json_string(job->ids.names[toon].text);
}

static json_t *json_of_moves(const Job *job, const Outfit *outfit) {
    json_t *moves = json_array();
    for (const ModMove *move = outfit->moves; move < outfit->moves + outfit->move_count; move++) {
        const unsigned upgrades = job_upgrades(job, move->to, move->mod);
        json_array_append_new(
            moves,
            json_pack("{s:o, s:s, s:o, s:o, s:o, s:b, s:b}", "mod", json_of_mod(job, move->mod), "shape",
                      SHAPE_IDS[job->inventory.mods[move->mod].shape], "from", json_of_toon(job, move->from),
                      "to", json_of_toon(job, move->to), "replaces", json_of_mod(job, move->replaces),
                      "level_up", upgrades & UPGRADE_LEVEL, "slice", upgrades & UPGRADE_SLICE));
    }
    return moves;
}

static json_t *json_of_unmet(const Job *job, const UnmetList *list) {
    json_t *all = json_array();
    for (int i = 0; i < list->count; i++) {
        const Unmet *unmet = &list->all[i];
        json_array_append_new(all, json_pack("{s:o, s:s, s:o*}", "toon", json_of_toon(job, unmet->toon),
                                             "restriction", unmet->restriction.text, "enforced",
                                             unmet->is_enforced ? NULL : json_false()));
    }
    return all;
}

static json_t *json_of_stats(const BaseStats *base, StatTotals mods) {
    json_t *stats = json_object();
    for (FinalStat stat = 0; (int)stat < BASE_STAT_COUNT; stat++) {
        if (final_stat_is_known(base, stat)) {
            json_object_set_new(stats, FINAL_STATS[stat].id, json_of_number(final_stat(base, stat, &mods)));
        }
    }
    return stats;
}

/* Adds it to each member of the report that is by toon. */
static void add_toon(json_t *report, const Job *job, int toon, const Loadout *loadout) {
    const char *id = job->ids.names[toon].text;
    json_t *slots = json_object();
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = loadout->mods[shape];
        const unsigned upgrades = job_upgrades(job, toon, mod);
        json_object_set_new(slots, SHAPE_IDS[shape], json_of_mod(job, mod));
        if (upgrades != 0) {
            json_array_append_new(json_object_get(report, "upgrades"),
                                  json_pack("{s:o, s:s, s:b, s:b}", "mod", json_of_mod(job, mod), "toon", id,
                                            "level_up", upgrades & UPGRADE_LEVEL, "slice",
                                            upgrades & UPGRADE_SLICE));
        }
    }
    json_object_set_new(json_object_get(report, "assignment"), id, slots);
    json_object_set_new(json_object_get(report, "names"), id, json_string(job->names[toon].text));
    const BaseStats *base = &job->toons[toon].stats;
    if (base->known != 0) {
        json_object_set_new(json_object_get(report, "final_stats"), id,
                            json_pack("{s:o, s:o}", "before",
                                      json_of_stats(base, job_totals(job, toon, NULL)), "after",
                                      json_of_stats(base, job_totals(job, toon, loadout))));
    }
}

void report_as_json(const Job *job, const Result *result, const UnmetList *unmet) {
    static const char *const STOP_IDS[STOP_COUNT] = {"optimal", "gap", "gap", "time", "interrupt"};
    const Outfit *outfit = &result->outfit;
    json_t *report =
        json_pack("{s:o, s:o, s:o, s:o, s:s, s:s, s:{}, s:o, s:i, s:o, s:o, s:[], s:{}, s:{}}", "score",
                  json_of_number(outfit->score), "bound", json_of_number(outfit->bound), "score_before",
                  json_of_number(outfit->score_before), "net_score", json_of_number(outfit->net_score),
                  "rules", RULES_IDS[job->problem.rules], "stopped", STOP_IDS[result->stop], "assignment",
                  "moves", json_of_moves(job, outfit), "credits", job_credits(job, outfit), "move_cost",
                  json_of_number(result->move_cost), "unmet", json_of_unmet(job, unmet), "upgrades", "names",
                  "final_stats");
    for (int toon = 0; toon < job->ids.count; toon++) {
        add_toon(report, job, toon, &outfit->loadouts[toon]);
    }
    output_json(report);
}
