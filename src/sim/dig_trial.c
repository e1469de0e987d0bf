#include "sim/dig_trial.h"

#include "base/alloc.h"
#include "dig/generate.h"
#include "game/engine/start.h"
#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "sim/dig.h"

#include <stdlib.h>

static void count_section(const DigState *dig, DigTrial *trial) {
    const DigSection *section = &dig->section;
    for (int vein = 0; vein < section->vein_count; vein++) {
        trial->vein_blocks += section_vein_opened(section, vein);
        trial->vein_blocks_there += section_vein_length(section, vein);
        trial->veins += section_vein_opened(section, vein) > 0;
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        trial->gas += section->blocks[block].open && section->blocks[block].fill == FILL_GAS;
    }
    trial->props += TRIAL_PROPS - dig->props;
    trial->sections++;
}

static DigTrial run_trial(const Content *content, Skill skill, int depth, BitSet rules, int count,
                          uint64_t seed) {
    Game *game = alloc_zeroed(1, sizeof *game);
    DigState *dig = &game->state.dig;
    Rng seeds = rng_seeded(seed);
    DigTrial trial = {0};
    game_start(game, content, seed);
    game->state.features[FEATURE_DIG] = true;
    game->state.depth = dig->section_depth = depth;
    DigBot bot = {.rng = rng_seeded(rng_next(&seeds)), .one_section = true};
    for (int i = 0; i < count; i++) {
        /* With no caches, whose props would add to the sixty. */
        section_generate(&dig->section, (SectionPlan){.seed = rng_next(&seeds), .rules = rules});
        dig->props = TRIAL_PROPS;
        dig->vein_count = bot.waits_for = 0;
        game_refresh(game);
        while (dig_bot_play(game, &bot, skill)) {
        }
        count_section(dig, &trial);
    }
    free(game);
    return trial;
}

DigTrial dig_trial(const Content *content, Skill skill, int depth, int count, uint64_t seed) {
    const StratumInfo *stratum = place_stratum(content, (Place){EARTH, depth});
    return run_trial(content, skill, depth, content->dig.stratum_rules[stratum - content->strata], count,
                     seed);
}

DigTrial dig_trial_under(const Content *content, Skill skill, BitSet rules, int count, uint64_t seed) {
    return run_trial(content, skill, TRIAL_DEPTH, rules, count, seed);
}
