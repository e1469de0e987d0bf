/* Only a command lays a section, since that takes some milliseconds. Time, foremen and forecasts never do,
 * and so can never replace one either. */
#include "game/systems/dig.h"

#include "dig/solver.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/rates/rates.h"
#include "game/systems/dig_finds.h"
#include "game/systems/foremen.h"

#include <math.h>

static DigSite *site_of(Game *game, int site) {
    DigState *dig = &game->state.dig;
    return site == FURTHER_SITE ? &dig->further : &dig->sites[site - 1];
}

/* A section has room for two rules. A law's comes first, and stacked laws take turns by stratum. */
SectionPlan dig_plan_at(const Game *game, int depth) {
    const Content *content = game->content;
    const BitSet laws = laws_in_force(game);
    BitSet of_laws = 0;
    FOR_EACH_IN_SET (world, laws) {
        of_laws |= content->worlds[world].law.dig_rules;
    }
    int turn = set_next(of_laws, 0);
    for (int i = (depth - 1) % int_max(1, set_size(of_laws)); i > 0; i--) {
        turn = set_next(of_laws, turn + 1);
    }
    const BitSet of_stratum = content->dig.stratum_rules[depth_stratum(game, depth) - content->strata];
    const int grade = content->dig.grades[int_min(depth, content->dig.grade_count) - 1];
    return (SectionPlan){.rules = dig_rules_with(dig_rules_with(of_laws & set_of(turn), of_stratum), of_laws),
                         .grade = int_min(grade + (game->state.travels.world != EARTH), HARDEST_GRADE)};
}

static DigSite fresh_site(const Game *game, int depth) {
    DigSite site = {0};
    for (int rank = 0; rank < SITE_ORES; rank++) {
        site.ores[rank] = depth_vein_ore(game, depth, rank);
    }
    return site;
}

void dig_lay_further(Game *game, SectionPlan plan) {
    DigState *dig = &game->state.dig;
    dig->further = fresh_site(game, game->state.depth);
    dig->further.section = section_generate(plan);
    dig->in_hand = FURTHER_SITE;
}

int dig_site_waiting(const Game *game) {
    const DigState *dig = &game->state.dig;
    for (int site = 1; site <= dig->site_count && game->state.features[FEATURE_DIG]; site++) {
        if (!dig_site(dig, site)->paid_out) {
            return site;
        }
    }
    return NONE;
}

bool dig_is_lesson(const Game *game) {
    const DigState *dig = &game->state.dig;
    return dig->in_hand == 1 && !dig_site(dig, 1)->paid_out && game->state.travels.world == EARTH;
}

static void dig_reach_depth(Game *game) {
    DigState *dig = &game->state.dig;
    while (dig->site_count < int_min(game->state.depth, world_here(game)->stratum_count)) {
        dig->sites[dig->site_count] = fresh_site(game, dig->site_count + 1);
        dig->site_count++;
    }
}

/* Returns NULL where there is none, or it is swept. */
static const DigSection *section_in_play(const Game *game) {
    const DigState *dig = &game->state.dig;
    const DigSection *section = dig->in_hand != NONE ? dig_section_in_hand(dig) : NULL;
    return section != NULL && !section_is_swept(section) ? section : NULL;
}

static Verdict check_call(const Game *game, int block) {
    const DigSection *section = section_in_play(game);
    if (section == NULL || block < 0 || block >= SECTION_BLOCKS || blocks_has(section->open, block)) {
        return verdict_refuse("There is no rock there.");
    }
    DigLayout layout;
    section_lay_out(section, &layout);
    return verdict_require(blocks_has(section_in_reach(section, &layout.grid), block),
                           "That is out of reach: it must touch an open block.");
}

static void make_call(Game *game, int block, DigCall call) {
    DigSite *site = site_of(game, game->state.dig.in_hand);
    const Blocks was_open = site->section.open;
    DigLayout layout;
    section_lay_out(&site->section, &layout);
    dig_swing(game, site, &layout, block);
    const bool forgiven = dig_is_lesson(game) && !blocks_any(site->section.missed);
    if (!section_call(&site->section, &layout, block, call) && forgiven) {
        site->section.lamps++;
    }
    dig_collect(game, site, &layout, site->section.open & ~was_open);
}

/* A hint stands until its block is opened, so asking twice costs no more than asking once. */
static void hint(Game *game, int near) {
    DigSection *section = &site_of(game, game->state.dig.in_hand)->section;
    if (section->hinted == NO_BLOCK) {
        DigLayout layout;
        section_lay_out(section, &layout);
        const Step close =
            solver_step(section, &layout, blocks_of(near) | grid_around(&layout.grid, blocks_of(near)));
        const bool will_do = close.block != NO_BLOCK && close.grounds.reason != REASON_SUPPOSE;
        section->hinted = will_do ? close.block : solver_step(section, &layout, blocks_all()).block;
        section->lamps -= section->lamps > 0 && !dig_is_lesson(game);
    }
}

static void lay_stratum(Game *game, int depth) {
    DigSite *site = site_of(game, depth);
    SectionPlan plan = dig_plan_at(game, depth);
    plan.seed = rng_next(&game->state.rng);
    plan.finds = !site->paid_out;
    site->section = section_generate(plan);
}

static Verdict check_renew(const Game *game, int site) {
    const DigSite *old = dig_site(&game->state.dig, site);
    if (!old->paid_out && (site != FURTHER_SITE || old->section.grade > 0)) {
        return verdict_refuse("Sweep this section first.");
    }
    if (site == FURTHER_SITE) {
        return verdict_at_price(game, (Price){.currency = CURRENCY_TOKENS,
                                              .amount = round(game_rule(game, TARGET_SECTION_PRICE))});
    }
    return verdict_require(old->best_lamps < DIG_LAMPS,
                           "It was swept with every lamp lit, which cannot be bettered.");
}

/* A further section has the rules of any stratum that has been reached, and the grade of the deepest. */
static void buy_further(Game *game) {
    const int deepest = int_max(1, game->state.dig.site_count);
    SectionPlan plan = dig_plan_at(game, 1 + rng_below(&game->state.rng, deepest));
    plan.grade = dig_plan_at(game, deepest).grade;
    plan.seed = rng_next(&game->state.rng);
    plan.finds = true;
    dig_lay_further(game, plan);
}

static Verdict dig_check(const Game *game, Command command) {
    const DigState *dig = &game->state.dig;
    const int site = command.count;
    if (command.subject == DIG_CLEAR || command.subject == DIG_CUT) {
        return check_call(game, command.count);
    }
    if (command.subject == DIG_HINT) {
        return verdict_require(command.count >= NO_BLOCK && command.count < SECTION_BLOCKS &&
                                   section_in_play(game) != NULL,
                               "There is nothing left to find.");
    }
    const bool is_site = site >= 0 && site <= dig->site_count;
    if (is_site && command.subject == DIG_RENEW) {
        return check_renew(game, site);
    }
    return verdict_require(is_site && command.subject == DIG_GO_TO &&
                               (site != FURTHER_SITE || dig->further.section.grade > 0),
                           "There is no such section.");
}

static void dig_act(Game *game, Command command) {
    if (command.subject == DIG_CLEAR || command.subject == DIG_CUT) {
        make_call(game, command.count, command.subject == DIG_CUT ? CALL_CUT : CALL_CLEAR);
    } else if (command.subject == DIG_HINT) {
        hint(game, command.count);
    } else if (command.subject == DIG_RENEW && command.count == FURTHER_SITE) {
        buy_further(game);
    } else {
        if (command.subject == DIG_RENEW || site_of(game, command.count)->section.grade == 0) {
            lay_stratum(game, command.count);
        }
        game->state.dig.in_hand = command.count;
    }
}

static bool survey_is_due(const Game *game) {
    return game->state.dig.surveyed < game->state.dig.site_count && game->state.features[FEATURE_DIG] &&
           foreman_is_working(game, FOREMAN_SURVEYOR);
}

static void dig_survey(Game *game, double seconds) {
    (void)seconds;
    DigState *dig = &game->state.dig;
    if (survey_is_due(game)) {
        event_emit(game, EVENT_DIG, DIG_NEWS_SURVEYED, dig->site_count - dig->surveyed);
        dig->surveyed = dig->site_count;
        game_refresh(game);
    }
}

static double dig_next_change(const Game *game) {
    return survey_is_due(game) ? 0 : INFINITY;
}

static bool section_is_sound(const DigSection *section) {
    DigLayout layout;
    return section->grade == 0 ||
           (dig_rules_with(0, section_rules(section)) == section_rules(section) &&
            section_lay_out(section, &layout) && !blocks_meet(section->vein, section->lava) &&
            blocks_has(section->open, section->shaft));
}

/* Changed content may have taken away strata and ores. */
static bool dig_after_load(Game *game, Error *error) {
    DigState *dig = &game->state.dig;
    dig->site_count = int_min(dig->site_count, world_here(game)->stratum_count);
    dig->surveyed = int_min(dig->surveyed, dig->site_count);
    for (int depth = FURTHER_SITE; depth <= dig->site_count; depth++) {
        DigSite *site = site_of(game, depth);
        if (!section_is_sound(&site->section)) {
            return error_set(error, "dig: holds a section that the game could not have made");
        }
        for (int rank = 0; rank < SITE_ORES; rank++) {
            if (site->ores[rank] == NONE && (depth != FURTHER_SITE || site->section.grade > 0)) {
                site->ores[rank] = depth_vein_ore(game, int_max(1, depth), rank);
            }
        }
    }
    if (dig->in_hand > dig->site_count ||
        (dig->in_hand != NONE && site_of(game, dig->in_hand)->section.grade == 0)) {
        dig->in_hand = NONE;
    }
    return true;
}

const System DIG_SYSTEM = {
    .commands = {{COMMAND_DIG, dig_check, dig_act}},
    .feature = FEATURE_DIG,
    .closed = "The dig is not open yet.",
    .pass_seconds = dig_survey,
    .next_change = dig_next_change,
    .after_load = dig_after_load,
    .catch_up = dig_reach_depth,
};
