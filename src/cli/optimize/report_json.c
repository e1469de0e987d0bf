#include "cli/optimize/report.h"

#include "cli/output.h"
#include "io/json.h"

static json_t *json_of_mod(const Job *job, int mod) {
    return mod == NO_MOD ? json_null() : json_string(job->inventory.ids[mod].text);
}

static json_t *json_of_toon(const Job *job, int toon) {
    return toon == NO_TOON ? json_null() : json_string(job->names.names[toon].text);
}

static json_t *json_of_assignment(const Job *job, const Outfit *outfit) {
    json_t *assignment = json_object();
    for (int toon = 0; toon < job->names.count; toon++) {
        json_t *slots = json_object();
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            json_object_set_new(slots, SHAPE_IDS[shape],
                                json_of_mod(job, outfit->loadouts[toon].mods[shape]));
        }
        json_object_set_new(assignment, job->names.names[toon].text, slots);
    }
    return assignment;
}

static json_t *json_of_moves(const Job *job, const Outfit *outfit) {
    json_t *moves = json_array();
    for (int i = 0; i < outfit->move_count; i++) {
        const ModMove *move = &outfit->moves[i];
        json_array_append_new(moves,
                              json_pack("{s:o, s:s, s:o, s:o, s:o}", "mod", json_of_mod(job, move->mod),
                                        "shape", SHAPE_IDS[job->inventory.mods[move->mod].shape], "from",
                                        json_of_toon(job, move->from), "to", json_of_toon(job, move->to),
                                        "replaces", json_of_mod(job, move->replaces)));
    }
    return moves;
}

void report_as_json(const Job *job, const Result *result) {
    static const char *const STOP_IDS[STOP_COUNT] = {"optimal", "gap", "time", "interrupt"};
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
    output_json(report);
}
