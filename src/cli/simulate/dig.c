#include "cli/simulate/games.h"

#include "base/format.h"
#include "cli/output.h"
#include "io/json.h"
#include "sim/dig_trial.h"

#include <stdio.h>

void simulate_dig(const Content *content, GameTrial trial) {
    const DigTrial dug = dig_trial(content, trial.skill, TRIAL_DEPTH, trial.count, trial.seed);
    const double per_prop = dug.vein_blocks / dug.props;
    const double opened = dug.vein_blocks / dug.vein_blocks_there;
    if (trial.json) {
        output_json(json_pack("{ss ss si so so so so}", "game", "dig", "skill", SKILL_IDS[trial.skill],
                              "count", dug.sections, "vein_blocks_per_prop", json_of_number(per_prop),
                              "vein_blocks_opened", json_of_number(opened), "veins_per_section",
                              json_of_number(dug.veins / dug.sections), "gas_per_section",
                              json_of_number(dug.gas / dug.sections)));
        return;
    }
    printf("The %s player, in %d section%s with %d props each\n\n", SKILL_IDS[trial.skill], dug.sections,
           format_plural(dug.sections), TRIAL_PROPS);
    printf("vein blocks a prop      %.3f\n", per_prop);
    printf("vein blocks opened      %s\n", format_percent(opened).text);
    printf("veins struck a section  %.2f\n", dug.veins / dug.sections);
    printf("gas struck a section    %.2f\n", dug.gas / dug.sections);
}
