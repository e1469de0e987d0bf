#include "galleries/piece.h"

const char *const THING_IDS[THING_COUNT] = {
    "worker", "beast",  "machine", "blast", "loud",  "shy",        "wet",    "quiet",
    "lit",    "dark",   "oiled",   "piece", "adder", "multiplier", "paying", "swallowed",
    "idle",   "rusted", "fitting", "empty", "berth", "kind",       "turn",   "cart"};
const char *const ROUTE_IDS[ROUTE_COUNT] = {"on", "down", "up", "drop", "lift"};
const char *const VERB_IDS[VERB_COUNT] = {"makes", "repeats", "boosts", "stops", "mimics", "sends", "copies"};

bool form_sends_down(const PieceForm *form) {
    for (int i = 0; i < form->clause_count; i++) {
        if (form->clauses[i].verb == VERB_SENDS && route_galleries_down(form->clauses[i].route) > 0) {
            return true;
        }
    }
    return false;
}

const BoardStage *catalogue_stage(const Catalogue *catalogue, int depth) {
    int stage = 0;
    while (stage + 1 < catalogue->stage_count && catalogue->stages[stage + 1].depth <= depth) {
        stage++;
    }
    return &catalogue->stages[stage];
}

int piece_granted(const PieceInfo *piece, int reached) {
    int granted = 0;
    for (int i = 0; i < piece->grant_count; i++) {
        granted += reached >= piece->grants[i];
    }
    return granted;
}
