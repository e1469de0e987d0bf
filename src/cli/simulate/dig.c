#include "cli/simulate/games.h"

#include "base/format.h"
#include "cli/output.h"
#include "dig/generate.h"
#include "io/json.h"
#include "sim/dig.h"

#include <stdio.h>

/* The Earth's strata take turns, each with its own rules and grade. */
static DigTrial dig_sections(const Content *content, GameTrial trial) {
    const WorldInfo *earth = &content->worlds[EARTH];
    Rng seeds = rng_seeded(trial.seed);
    Rng guesses = rng_seeded(rng_next(&seeds));
    DigTrial dug = {0};
    for (int i = 0; i < trial.count; i++) {
        const int stratum = i % earth->stratum_count;
        const SectionPlan plan = {
            .seed = rng_next(&seeds),
            .rules = dig_rules_with(0, content->dig.stratum_rules[earth->strata[stratum]]),
            .grade = content->dig.grades[int_min(stratum, content->dig.grade_count - 1)]};
        dig_trial_add(&dug, section_generate(plan), trial.skill, &guesses);
    }
    return dug;
}

void simulate_dig(const Content *content, GameTrial trial) {
    const DigTrial dug = dig_sections(content, trial);
    const double count = dug.sections;
    const double opened = (double)dug.vein_blocks / dug.vein_blocks_there;
    if (trial.json) {
        output_json(json_pack("{ss ss si so so so so}", "game", "dig", "skill", SKILL_IDS[trial.skill],
                              "count", dug.sections, "swept", json_of_number(dug.swept / count),
                              "vein_blocks_opened", json_of_number(opened), "veins_per_section",
                              json_of_number(dug.veins / count), "keys_per_section",
                              json_of_number(dug.keys / count)));
        return;
    }
    printf("The %s player, in %d section%s of the Earth's strata\n\n", SKILL_IDS[trial.skill], dug.sections,
           format_plural(count));
    printf("swept with a lamp left       %s\n", format_percent(dug.swept / count).text);
    printf("vein opened by lamplight     %s\n", format_percent(opened).text);
    printf("veins struck by lamplight    %.2f\n", dug.veins / count);
    printf("keys a section               %.1f\n", dug.keys / count);
}
