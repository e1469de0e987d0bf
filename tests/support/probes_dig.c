#include "support/probes.h"

#include "dig/generate.h"
#include "game/rates/rates.h"
#include "game/systems/dig.h"
#include "game/systems/dig_finds.h"
#include "support/check.h"
#include "support/games.h"

/* The same plain rock every time, with no vein struck. */
static DigState *fresh_dig(Game *game) {
    DigState *dig = &game->state.dig;
    games_dismiss_foremen(game);
    section_generate(&dig->section, (SectionPlan){.seed = 1, .lesson = true});
    dig->vein_count = dig->veins_at_work = dig->tool_uses = dig->props = 0;
    dig->prop_seconds = 0;
    game_refresh(game);
    return dig;
}

/* What a swing's last blow at the lesson's first block brings up of its ore, beyond the swing's own. */
static double strike_vein(Game *game) {
    const int ore = dig_vein_ore(game, 0);
    game->state.dig.props = 1;
    ASSERT_DONE(game, COMMAND_DIG, DIG_STRIKE, LESSON_BLOCK, NULL);
    game->state.ores[ore].mined = 0;
    ASSERT_DONE(game, COMMAND_DIG, DIG_STRIKE, LESSON_BLOCK, NULL);
    return game->state.ores[ore].mined - game->last.swing[ore];
}

static double chance_gained_by_a_block(Game *game) {
    const int ore = dig_vein_ore(game, 0);
    const double before = game->rates.basis.chances[ore];
    strike_vein(game);
    return game->rates.basis.chances[ore] / before - 1;
}

static double veins_worked(Game *game) {
    DigState *dig = &game->state.dig;
    while (dig->vein_count < MAX_VEINS - 1) {
        dig->veins[dig->vein_count++] = (Vein){dig_vein_ore(game, 0), 1, NONE, false};
    }
    strike_vein(game);
    return metric_value(game, (Metric){METRIC_VEIN_BLOCKS, 0});
}

static double seconds_to_props(Game *game) {
    int seconds = 0;
    for (; game->state.dig.props < PROPS_PER_LOAD; seconds++) {
        DIG_SYSTEM.pass_seconds(game, 1);
    }
    return seconds;
}

static double tool_uses(Game *game) {
    int uses = 0;
    for (;;) {
        section_generate(&game->state.dig.section, (SectionPlan){.seed = 1, .lesson = true});
        if (!command_do(game, dig_command(DIG_USE_TOOL, LESSON_BLOCK)).allowed) {
            return uses;
        }
        uses++;
    }
}

double probe_dig(Game *game, Target target) {
    DigState *dig = fresh_dig(game);
    switch (target) {
    case TARGET_VEIN_SLOTS:
        return veins_worked(game);
    case TARGET_VEIN_STRENGTH:
        return chance_gained_by_a_block(game);
    case TARGET_LUMP_SIZE:
        return strike_vein(game);
    case TARGET_PROP_SECONDS:
        return seconds_to_props(game);
    case TARGET_PROP_CAP:
        DIG_SYSTEM.pass_seconds(game, SECONDS_PER_YEAR);
        return dig->props;
    case TARGET_SECTION_PRICE:
        return command_check(game, dig_command(DIG_NEW_SECTION, 0)).price.amount;
    case TARGET_TOOL_USES:
        return tool_uses(game);
    default:
        dig->surveyed_depth = 0;
        command_try(game, COMMAND_SET_FOREMAN, FOREMAN_SURVEYOR, 1);
        games_run_live(game, 1);
        return dig->vein_count;
    }
}
