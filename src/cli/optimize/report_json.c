#include "cli/optimize/report.h"

#include "cli/optimize/unmet.h"
#include "cli/output.h"
#include "io/json.h"

#include <stdlib.h>

static json_t *json_of_mod(const Job *job, int mod) {
    return mod == NO_MOD ? json_null() : json_string(job->inventory.ids[mod].text);
}

static json_t *json_of_toon(const Job *job, int toon) {
    return toon == NO_TOON ? json_null() : json_string(job->ids.names[toon].text);
}

static json_t *json_of_assignment(const Job *job, const Outfit *outfit) {
    json_t *assignment = json_object();
    for (int toon = 0; toon < job->ids.count; toon++) {
        json_t *slots = json_object();
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            json_object_set_new(slots, SHAPE_IDS[shape],
                                json_of_mod(job, outfit->loadouts[toon].mods[shape]));
        }
        json_object_set_new(assignment, job->ids.names[toon].text, slots);
    }
    return assignment;
}

/* Adds `level_up` and `slice` to the object. */
static json_t *with_upgrades(json_t *object, const Job *job, int toon, int mod) {
    const unsigned upgrades = job_upgrades(job, toon, mod);
    json_object_set_new(object, "level_up", json_boolean((upgrades & UPGRADE_LEVEL) != 0));
    json_object_set_new(object, "slice", json_boolean((upgrades & UPGRADE_SLICE) != 0));
    return object;
}

static json_t *json_of_moves(const Job *job, const Outfit *outfit) {
    json_t *moves = json_array();
    for (int i = 0; i < outfit->move_count; i++) {
        const ModMove *move = &outfit->moves[i];
        json_array_append_new(
            moves, with_upgrades(json_pack("{s:o, s:s, s:o, s:o, s:o}", "mod", json_of_mod(job, move->mod),
                                           "shape", SHAPE_IDS[job->inventory.mods[move->mod].shape], "from",
                                           json_of_toon(job, move->from), "to", json_of_toon(job, move->to),
                                           "replaces", json_of_mod(job, move->replaces)),
                                 job, move->to, move->mod));
    }
    return moves;
}

static json_t *json_of_upgrades(const Job *job, const Outfit *outfit) {
    json_t *upgrades = json_array();
    for (int toon = 0; toon < job->ids.count; toon++) {
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            const int mod = outfit->loadouts[toon].mods[shape];
            if (mod != NO_MOD && job_upgrades(job, toon, mod) != 0) {
                json_t *upgrade =
                    json_pack("{s:o, s:o}", "mod", json_of_mod(job, mod), "toon", json_of_toon(job, toon));
                json_array_append_new(upgrades, with_upgrades(upgrade, job, toon, mod));
            }
        }
    }
    return upgrades;
}

static json_t *json_of_unmet(const Job *job, const Outfit *outfit) {
    json_t *all = json_array();
    const UnmetList list = unmet_list(job, outfit->loadouts, false);
    for (int i = 0; i < list.count; i++) {
        const Unmet *unmet = &list.all[i];
        json_array_append_new(all, json_pack("{s:o, s:s, s:o*}", "toon", json_of_toon(job, unmet->toon),
                                             "restriction", unmet->restriction.text, "enforced",
                                             unmet->is_enforced ? NULL : json_false()));
    }
    free(list.all);
    return all;
}

static json_t *json_of_names(const Job *job) {
    json_t *names = json_object();
    for (int toon = 0; toon < job->ids.count; toon++) {
        json_object_set_new(names, job->ids.names[toon].text, json_string(job->characters[toon].name.text));
    }
    return names;
}

static json_t *json_of_stats(const Character *character, StatTotals mods) {
    json_t *stats = json_object();
    for (FinalStat stat = 0; (int)stat < BASE_STAT_COUNT; stat++) {
        if (final_stat_is_known(&character->stats, stat)) {
            json_object_set_new(stats, FINAL_STATS[stat].id,
                                json_of_number(final_stat(&character->stats, stat, &mods)));
        }
    }
    return stats;
}

static json_t *json_of_final_stats(const Job *job, const Outfit *outfit) {
    json_t *all = json_object();
    for (int toon = 0; toon < job->ids.count; toon++) {
        const Character *character = &job->characters[toon];
        if (character->stats.known != 0) {
            json_t *before = json_of_stats(character, job_totals(job, toon, &character->worn, false));
            json_t *after = json_of_stats(character, job_totals(job, toon, &outfit->loadouts[toon], true));
            json_object_set_new(all, job->ids.names[toon].text,
                                json_pack("{s:o, s:o}", "before", before, "after", after));
        }
    }
    return all;
}

void report_as_json(const Job *job, const Result *result) {
    static const char *const STOP_IDS[STOP_COUNT] = {"optimal", "gap", "gap", "time", "interrupt"};
    const Outfit *outfit = &result->outfit;
    json_t *report = json_object();
    json_object_set_new(report, "score", json_of_number(outfit->score));
    json_object_set_new(report, "bound", json_of_number(outfit->bound));
    json_object_set_new(report, "score_before", json_of_number(outfit->score_before));
    json_object_set_new(report, "net_score", json_of_number(outfit->net_score));
    json_object_set_new(report, "rules", json_string(RULES_IDS[job->problem.rules]));
    json_object_set_new(report, "stopped", json_string(STOP_IDS[result->stop]));
    json_object_set_new(report, "assignment", json_of_assignment(job, outfit));
    json_object_set_new(report, "moves", json_of_moves(job, outfit));
    json_object_set_new(report, "credits", json_integer(job_credits(job, outfit)));
    json_object_set_new(report, "move_cost", json_of_number(result->move_cost));
    json_object_set_new(report, "unmet", json_of_unmet(job, outfit));
    json_object_set_new(report, "upgrades", json_of_upgrades(job, outfit));
    json_object_set_new(report, "names", json_of_names(job));
    json_object_set_new(report, "final_stats", json_of_final_stats(job, outfit));
    output_json(report);
}
