/* Conditions and effects, as the rows of every content file write them. */
#include "io/content_reader.h"

#include "base/amount.h"
#include "base/text.h"

#include <string.h>

enum { MAX_EFFECTS = 8 };

static const char *const GONE_TARGETS[] = {
    "auto_outfit", "contract_foreman", "contract_limit", "contract_rest", "contract_reward", "contract_size",
    "crate_price", "crew_strength",    "forge_price",    "keep_curios",   "kit_foreman",     "level_price",
    "pockets",     "prop_cap",         "prop_seconds",   "scrap_yield",   "tool_uses",       "vein_slots"};
static const char *const GONE_COUNTS[] = {"cabinet", "contracts",   "families",   "family",
                                          "medals",  "mods_forged", "mods_maxed", "mods_scrapped"};

static void refuse_gone(Node node, const char *const *names, int count) {
    if (text_index(names, count, node_string(node)) != NONE) {
        node_fail(node, GONE_MESSAGE, node_string(node));
    }
}

static void refuse_subjects(Node node) {
    if (node_present(node_key(node, "of"))) {
        node_fail(node_key(node, "of"), "this has no rigs or ores to choose among");
    }
}

static Metric read_metric(const Content *content, Node node, ConditionUse use) {
    const Node count = node_key(node, "count");
    const char *names[METRIC_COUNT + TALLY_COUNT];
    const int first_kind = METRIC_TALLY + 1;
    memcpy(names, TALLY_IDS, sizeof TALLY_IDS);
    memcpy(names + TALLY_COUNT, METRIC_IDS + first_kind,
           (size_t)(METRIC_COUNT - first_kind) * sizeof names[0]);
    refuse_gone(count, GONE_COUNTS, COUNT_OF(GONE_COUNTS));
    const int choice = node_choice(count, names, TALLY_COUNT + METRIC_COUNT - first_kind);
    Metric metric = {METRIC_TALLY, (BitSet)choice};
    if (choice >= TALLY_COUNT) {
        metric = (Metric){(MetricKind)(choice - TALLY_COUNT + first_kind), 0};
    }
    if (metric.kind == METRIC_MINED || metric_counts_rigs(metric)) {
        metric.subject = content_read_set(content, node_key(node, "of"),
                                          metric.kind == METRIC_MINED ? CONTENT_ORE : CONTENT_RIG);
    } else if (metric.kind == METRIC_DEPTH_IN) {
        metric.subject = (BitSet)content_read_reference(content, node_key(node, "of"), CONTENT_WORLD);
    } else {
        refuse_subjects(node);
    }
    if (use == CONDITION_STEADY && metric_is_running(metric)) {
        node_fail(count, "changes all the time, so no effect or upgrade can depend on it");
    }
    return metric;
}

void content_update_condition(const Content *content, Node node, ConditionUse use, Condition *condition) {
    if (node_present(node)) {
        condition->metric = read_metric(content, node, use);
        condition->at_least = node_number(node_key(node, "at_least"), 0, AMOUNT_MAX);
    }
}

static void read_scale(Content *content, Node node, Effect *effect) {
    effect->scale = read_metric(content, node, CONDITION_STEADY);
    effect->scale_cap = node_number_or(node_key(node, "up_to"), 1, AMOUNT_MAX, AMOUNT_MAX);
    const Target target = effect->target;
    if (effect->scale.kind == METRIC_INCOME || effect->scale.kind == METRIC_HAUL) {
        node_fail(node_key(node, "count"), "is made from effects, so none can depend on it");
    } else if (metric_counts_rigs(effect->scale)) {
        if (effect->operation != OPERATION_MULTIPLY ||
            (target != TARGET_RIG_OUTPUT && target != TARGET_OUTPUT && target != TARGET_RARE_CHANCE)) {
            node_fail(node, "a count of rigs can only multiply rig_output, output or rare_chance");
        } else if (++content->rig_scaled_effects > MAX_RIG_SCALED_EFFECTS) {
            node_fail(node, "there is room for only %d effects that count rigs", MAX_RIG_SCALED_EFFECTS);
        }
    }
}

static BitSet with_their_like(const Content *content, BitSet ores) {
    BitSet all = ores;
    for (int ore = 0; ore < content->ore_count; ore++) {
        all |= (content->ores[ore].like & ores) != 0 ? set_of(ore) : 0;
    }
    return all;
}

static void read_effect(Content *content, Node node, Effect *effect) {
    const char *targets[TARGET_COUNT];
    for (int i = 0; i < TARGET_COUNT; i++) {
        targets[i] = TARGETS[i].id;
    }
    node_object(node);
    refuse_gone(node_key(node, "target"), GONE_TARGETS, COUNT_OF(GONE_TARGETS));
    effect->target = (Target)node_choice(node_key(node, "target"), targets, TARGET_COUNT);
    if (target_is_per_rig(effect->target)) {
        effect->subjects = content_read_set(content, node_key(node, "of"), CONTENT_RIG);
    } else if (effect->target < TARGET_OUTPUT) {
        effect->subjects =
            with_their_like(content, content_read_set(content, node_key(node, "of"), CONTENT_ORE));
    } else {
        refuse_subjects(node);
    }
    const Node add = node_key(node, "add");
    const Node times = node_key(node, "times");
    if (node_present(add) == node_present(times)) {
        node_fail(node, "needs either 'add' or 'times'");
    }
    const bool scaled = node_present(node_key(node, "per"));
    effect->operation = node_present(add) ? OPERATION_ADD : OPERATION_MULTIPLY;
    effect->value =
        node_present(add) ? node_number(add, -1e100, 1e100) : node_number(times, scaled ? -1 : 0, 1e100);
    if (scaled) {
        read_scale(content, node_key(node, "per"), effect);
    }
    content_update_condition(content, node_key(node, "when"), CONDITION_STEADY, &effect->condition);
    if (metric_counts_rigs(effect->condition.metric) || effect->condition.metric.kind == METRIC_INCOME) {
        node_fail(node_key(node, "when"),
                  "an effect cannot wait on rigs or income: use the upgrade's 'needs'");
    }
}

void content_update_effects(Content *content, Node row, const char *key, EffectList *effects) {
    const Node list = node_key(row, key);
    const int count = content_update_length(list, 0, MAX_EFFECTS, &effects->count);
    Effect *rows = arena_allocate(&content->memory, (size_t)count * sizeof *rows);
    for (int i = 0; i < count; i++) {
        read_effect(content, node_at(list, i), &rows[i]);
    }
    effects->rows = count > 0 ? rows : effects->rows;
}
