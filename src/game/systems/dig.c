#include "game/systems/dig.h"

#include "dig/generate.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/rates/veins.h"
#include "game/systems/dig_finds.h"
#include "game/systems/dig_veins.h"
#include "game/systems/foremen.h"
#include "game/systems/ore.h"

#include <math.h>

enum { BOUGHT_CURIO_ONE_IN = 3, SURVEYED_GRADES = 3, PROPS_FOR_A_SPELL = 30 };

/* The set of DigRule that a new section at the present depth follows. */
static BitSet dig_rules_here(const Game *game) {
    const Content *content = game->content;
    const BitSet laws = laws_in_force(game);
    BitSet rules = content->dig.stratum_rules[depth_stratum(game, game->state.depth) - content->strata];
    FOR_EACH_IN_SET (world, laws) {
        rules |= content->worlds[world].law.dig_rules;
    }
    return rules;
}

int dig_section_price(const Game *game) {
    return section_is_cleared(&game->state.dig.section) ? 0
                                                        : (int)round(game_rule(game, TARGET_SECTION_PRICE));
}

int dig_prop_cap(const Game *game) {
    return (int)game_rule(game, TARGET_PROP_CAP);
}

double dig_seconds_to_props(const Game *game) {
    const DigState *dig = &game->state.dig;
    return dig->props < dig_prop_cap(game)
               ? fmax(1, ceil(game_rule(game, TARGET_PROP_SECONDS) - dig->prop_seconds))
               : INFINITY;
}

int dig_partner(const Game *game) {
    if (roster_has(game, game->state.dig.partner)) {
        return game->state.dig.partner;
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (roster_has(game, recruit)) {
            return recruit;
        }
    }
    return NONE;
}

Tool dig_tool_of(const Content *content, int recruit) {
    static const Tool TOOLS[ROLE_COUNT] = {[ROLE_DRILLER] = TOOL_BORE,
                                           [ROLE_BLASTER] = TOOL_CHARGE,
                                           [ROLE_SURVEYOR] = TOOL_SOUNDING,
                                           [ROLE_SHORER] = TOOL_WEDGES,
                                           [ROLE_MEDIC] = TOOL_STETHOSCOPE};
    return TOOLS[content->crew.recruits[recruit].role];
}

int dig_tool_uses_left(const Game *game) {
    return int_max(0, (int)game_rule(game, TARGET_TOOL_USES) - game->state.dig.tool_uses);
}

static double rough_worth(const Game *game, Vein vein) {
    return vein.blocks * depth_ore_stratum(game, game->state.depth)->chances[vein.ore] *
           game->content->ores[vein.ore].price;
}

bool dig_is_worth_doing(const Game *game) {
    const DigState *dig = &game->state.dig;
    if (!game->state.features[FEATURE_DIG] || dig->props < int_min(PROPS_FOR_A_SPELL, dig_prop_cap(game))) {
        return false;
    }
    const int last = (int)game_rule(game, TARGET_VEIN_SLOTS) - 1;
    const Vein good = {.ore = depth_vein_ore(game, game->state.depth, 0), .blocks = SHORTEST_VEIN + 1};
    return last >= dig->vein_count ||
           (!dig->veins[last].pinned && rough_worth(game, dig->veins[last]) < rough_worth(game, good));
}

/* From the generator of what time brings, since a foreman may sink the shaft. */
static void open_section(Game *game, bool caches, bool curio) {
    DigState *dig = &game->state.dig;
    dig->lesson = game->state.tallies[TALLY_VEINS] < 1;
    section_generate(&dig->section, (SectionPlan){.seed = rng_next(&game->state.time_rng),
                                                  .rules = dig_rules_here(game),
                                                  .lesson = dig->lesson,
                                                  .caches = caches,
                                                  .curio = curio && !dig->lesson});
    dig->section_depth = game->state.depth;
    dig->props_spent = dig->tool_uses = 0;
    for (int i = 0; i < dig->vein_count; i++) {
        dig->veins[i].in_section = NONE;
    }
}

/* A depth's free section has finds only once between sales that bring renown, or starting and giving up a
 * hard claim would restock them. Pins are for a stratum: the ores' worth changes with each. */
static void dig_fit_depth(Game *game) {
    GameState *state = &game->state;
    DigState *dig = &state->dig;
    if (!state->features[FEATURE_DIG] || dig->section_depth == state->depth) {
        return;
    }
    if (dig->stocked_claims != state->tallies[TALLY_CLAIMS]) {
        dig->stocked_claims = state->tallies[TALLY_CLAIMS];
        dig->stocked_depth = 0;
    }
    const bool stocked = state->depth > dig->stocked_depth;
    dig->stocked_depth = int_max(dig->stocked_depth, state->depth);
    open_section(game, stocked, stocked);
    for (int i = 0; i < dig->vein_count; i++) {
        dig->veins[i].pinned = false;
    }
    veins_put_in_order(game);
}

static void dig_open(Game *game, Feature feature) {
    if (feature == FEATURE_DIG) {
        dig_fit_depth(game);
    }
}

static bool is_block(int block) {
    return block >= 0 && block < SECTION_BLOCKS;
}

static Verdict at_props(const Game *game, int props) {
    return props > 0 ? verdict_at_price(game, (Price){.currency = CURRENCY_PROPS, .amount = props})
                     : verdict_allow();
}

static Verdict check_strike(const Game *game, int block) {
    const DigSection *section = &game->state.dig.section;
    if (!is_block(block) || section->blocks[block].open) {
        return verdict_refuse("There is no rock there.");
    }
    if (!section_can_dig(section, block)) {
        return verdict_refuse(section_is_breakable(section, block) ? "Dig a way to it first."
                                                                   : "Lava cannot be dug.");
    }
    return at_props(game, section_price(section, block));
}

static void strike(Game *game, int block) {
    DigState *dig = &game->state.dig;
    const int price = section_price(&dig->section, block);
    game->state.tallies[TALLY_SECTIONS] += dig->props_spent == 0 && price > 0;
    dig->props_spent = int_min(dig->props_spent + price, SECTION_BLOCKS * HARDEST);
    double chances[MAX_ORES];
    dig_block_chances(game, block, chances);
    ore_swing_at(game, chances);
    const BlockList broken = section_strike(&dig->section, block);
    dig_collect(game, &broken, true);
    if (broken.count > 0) {
        section_age(&dig->section);
    }
}

static Verdict check_tool(const Game *game, int block) {
    const int partner = dig_partner(game);
    if (partner == NONE) {
        return verdict_refuse("You have no partner yet.");
    }
    if (dig_tool_uses_left(game) == 0) {
        return verdict_refuse("The tool is spent until the next section.");
    }
    const Tool tool = dig_tool_of(game->content, partner);
    if (!is_block(block) || tool_reach(&game->state.dig.section, tool, block).count == 0) {
        return verdict_refuse(tool == TOOL_STETHOSCOPE ? "There is no vein left to listen for."
                              : tool == TOOL_BORE || tool == TOOL_CHARGE ? "Aim it at rock beside a tunnel."
                                                                         : "Aim it at some rock.");
    }
    return verdict_allow();
}

static void use_tool(Game *game, int block) {
    DigState *dig = &game->state.dig;
    dig->tool_uses++;
    const BlockList broken = tool_use(&dig->section, dig_tool_of(game->content, dig_partner(game)), block);
    dig_collect(game, &broken, false);
}

static Verdict check_new_section(const Game *game, int argument) {
    return argument == 0 ? at_props(game, dig_section_price(game))
                         : verdict_refuse("There is no such section.");
}

static void buy_section(Game *game, int argument) {
    (void)argument;
    open_section(game, true, rng_below(&game->state.time_rng, BOUGHT_CURIO_ONE_IN) == 0);
}

static Verdict check_unpin(const Game *game, int vein) {
    return vein >= 0 && vein < game->state.dig.vein_count ? verdict_allow()
                                                          : verdict_refuse("There is no such vein.");
}

static Verdict check_pin(const Game *game, int vein) {
    const DigState *dig = &game->state.dig;
    int others = 0;
    for (int i = 0; i < dig->vein_count; i++) {
        others += dig->veins[i].pinned && i != vein;
    }
    return others < (int)game_rule(game, TARGET_VEIN_SLOTS)
               ? check_unpin(game, vein)
               : verdict_refuse("The rigs can work no more: unpin another first.");
}

static void pin(Game *game, int vein) {
    game->state.dig.veins[vein].pinned = true;
    veins_put_in_order(game);
}

static void unpin(Game *game, int vein) {
    game->state.dig.veins[vein].pinned = false;
    veins_put_in_order(game);
}

static void set_partner(Game *game, int recruit) {
    game->state.dig.partner = recruit;
}

static const struct {
    Verdict (*check)(const Game *game, int argument);
    void (*act)(Game *game, int argument);
} MOVES[DIG_MOVE_COUNT] = {
    [DIG_STRIKE] = {check_strike, strike},
    [DIG_USE_TOOL] = {check_tool, use_tool},
    [DIG_NEW_SECTION] = {check_new_section, buy_section},
    [DIG_PIN_VEIN] = {check_pin, pin},
    [DIG_UNPIN_VEIN] = {check_unpin, unpin},
    [DIG_SET_PARTNER] = {verdict_for_member, set_partner},
};

static Verdict dig_check(const Game *game, Command command) {
    if (!game->state.features[FEATURE_DIG]) {
        return verdict_refuse("The dig is not open yet.");
    }
    return command.subject >= 0 && command.subject < DIG_MOVE_COUNT
               ? MOVES[command.subject].check(game, command.count)
               : verdict_refuse("There is no such move.");
}

static void dig_act(Game *game, Command command) {
    MOVES[command.subject].act(game, command.count);
}

static void deliver_props(Game *game, double seconds) {
    DigState *dig = &game->state.dig;
    const int cap = dig_prop_cap(game);
    const double period = game_rule(game, TARGET_PROP_SECONDS);
    dig->prop_seconds += seconds;
    if (dig->props < cap && dig->prop_seconds >= period) {
        const double loads = floor(dig->prop_seconds / period);
        dig->prop_seconds = fmax(0, dig->prop_seconds - loads * period);
        dig->props = (int)fmin(cap, dig->props + loads * PROPS_PER_LOAD);
    }
    if (dig->props >= cap) {
        dig->prop_seconds = 0;
    }
}

static bool survey_is_due(const Game *game) {
    return game->state.dig.surveyed_depth != game->state.depth && foreman_is_working(game, FOREMAN_SURVEYOR);
}

static void survey(Game *game) {
    const int count = (int)game_rule(game, TARGET_VEIN_SLOTS);
    game->state.dig.surveyed_depth = game->state.depth;
    for (int i = 0; i < count; i++) {
        veins_record(game, (Vein){.ore = depth_vein_ore(game, game->state.depth, i % SURVEYED_GRADES),
                                  .blocks = game->content->dig.surveyor_blocks,
                                  .in_section = NONE});
    }
    event_emit(game, EVENT_DIG, DIG_NEWS_SURVEYED, count);
}

static bool slots_have_changed(const Game *game) {
    return game->state.dig.veins_at_work != veins_at_work(game);
}

static void dig_pass_seconds(Game *game, double seconds) {
    if (!game->state.features[FEATURE_DIG]) {
        return;
    }
    deliver_props(game, seconds);
    if (survey_is_due(game)) {
        survey(game);
    }
    if (slots_have_changed(game)) {
        veins_put_in_order(game);
    }
}

static double dig_next_change(const Game *game) {
    return game->state.features[FEATURE_DIG] && (survey_is_due(game) || slots_have_changed(game)) ? 0
                                                                                                  : INFINITY;
}

static bool dig_settle(Game *game, Error *error) {
    DigState *dig = &game->state.dig;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigBlock *it = &dig->section.blocks[block];
        if (it->fill == FILL_VEIN && it->vein >= dig->section.vein_count) {
            return error_set(error, "dig.section.blocks[%d]: is of a vein that the section does not have",
                             block);
        }
    }
    int kept = 0;
    for (int i = 0; i < dig->vein_count; i++) {
        if (dig->veins[i].ore != NONE) {
            dig->veins[kept++] = dig->veins[i];
        }
    }
    dig->vein_count = kept;
    return true;
}

static const CommandRule COMMANDS[] = {{.kind = COMMAND_DIG, .check = dig_check, .act = dig_act}};

const System DIG_SYSTEM = {
    SYSTEM_COMMANDS(COMMANDS), .pass_seconds = dig_pass_seconds, .next_change = dig_next_change,
    .settle = dig_settle,      .fit_depth = dig_fit_depth,       .on_opening = dig_open,
    .on_sale = dig_fit_depth,
};
