#include "support/probes.h"

#include "game/rates/rates.h"
#include "support/check.h"
#include "support/digging.h"

/* The first stratum's section, untouched, in a world where nothing has been cut. */
static DigState *fresh_dig(Game *game) {
    DigState *dig = &game->state.dig;
    games_dismiss_foremen(game);
    dig->site_count = dig->surveyed = 0;
    dig->further = (DigSite){0};
    games_settle(game);
    dig->sites[0].section = section_generate((SectionPlan){.seed = 1, .grade = 1});
    dig->in_hand = 1;
    return dig;
}

static double chance_gained_by_a_block(Game *game) {
    const int ore = game->state.dig.sites[0].ores[0];
    const double before = game->rates.basis.chances[ore];
    game->state.dig.sites[0].blocks[0] = 1;
    game_refresh(game);
    return game->rates.basis.chances[ore] / before - 1;
}

/* What the first cut brings up beyond the swing's own. */
static double first_lump(Game *game) {
    double lump = 0;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        game->state.ores[ore].mined = 0;
    }
    digging_call(game, true);
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        lump += game->state.ores[ore].mined - game->last.swing[ore];
    }
    return lump;
}

double probe_dig(Game *game, Target target) {
    const DigState *dig = fresh_dig(game);
    switch (target) {
    case TARGET_VEIN_STRENGTH:
        return chance_gained_by_a_block(game);
    case TARGET_LUMP_SIZE:
        return first_lump(game);
    case TARGET_SECTION_PRICE:
        return command_check(game, dig_command(DIG_RENEW, FURTHER_SITE)).price.amount;
    default:
        command_try(game, COMMAND_SET_FOREMAN, FOREMAN_SURVEYOR, 1);
        games_run_live(game, 1);
        return dig_vein_blocks(dig, &game->content->dig);
    }
}
