#include "sim/dig.h"

#include "dig/solver.h"
#include "game/engine/commands.h"
#include "game/systems/dig.h"

static const double SECONDS_BY_TIER[TIER_COUNT] = {3, 6, 20, 40};
static const double SECONDS_TO_GUESS = 2;

DigChoice dig_bot_choose(const DigSection *section, Skill skill, Rng *rng) {
    DigLayout layout;
    section_lay_out(section, &layout);
    if (skill == SKILL_CAREFUL) {
        const Step step = solver_step(section, &layout, blocks_all());
        if (step.block != NO_BLOCK) {
            return (DigChoice){step.block, step.call, SECONDS_BY_TIER[step.tier]};
        }
    }
    const Blocks in_reach = section_in_reach(section, &layout.grid);
    const Blocks ways = grid_beside(&layout.grid, grid_ends(&layout.grid, section_cut(section))) & in_reach;
    return (DigChoice){blocks_pick(blocks_any(ways) ? ways : in_reach, rng), CALL_CUT, SECONDS_TO_GUESS};
}

bool dig_bot_play(Game *game, DigBot *bot, Skill skill) {
    if (game->state.clock < bot->busy_until) {
        return true;
    }
    const int site = skill != SKILL_ADVISED ? dig_site_waiting(game) : NONE;
    if (site == NONE || !command_do(game, dig_command(DIG_GO_TO, site)).allowed) {
        return false;
    }
    const DigChoice choice = dig_bot_choose(&dig_site(&game->state.dig, site)->section, skill, &bot->rng);
    bot->busy_until = game_clock_in(game, choice.seconds);
    return command_do(game, dig_command(choice.call == CALL_CUT ? DIG_CUT : DIG_CLEAR, choice.block)).allowed;
}

void dig_trial_add(DigTrial *trial, DigSection section, Skill skill, Rng *rng) {
    DigLayout layout;
    section_lay_out(&section, &layout);
    Blocks cut_by_lamplight = {0};
    while (!section_is_swept(&section)) {
        const DigChoice choice = dig_bot_choose(&section, skill, rng);
        section_call(&section, &layout, choice.block, choice.call);
        cut_by_lamplight = section.lamps > 0 ? section_cut(&section) : cut_by_lamplight;
        trial->keys++;
        trial->seconds += choice.seconds;
    }
    for (int vein = 0; vein < layout.vein_count; vein++) {
        trial->veins += blocks_meet(layout.veins[vein], cut_by_lamplight);
    }
    trial->sections++;
    trial->swept += section.lamps > 0;
    trial->vein_blocks += blocks_count(cut_by_lamplight);
    trial->vein_blocks_there += blocks_count(section.vein);
}
