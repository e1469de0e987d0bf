#include "sim/dig.h"

#include "game/engine/commands.h"
#include "game/model/queries.h"
#include "game/rates/veins.h"
#include "game/systems/dig.h"
#include "game/systems/dig_veins.h"
#include "sim/dig_reading.h"

/* In vein blocks: what a find counts for, and the least for each prop that keeps a careful bot in a section.
 */
static const double FIND_WORTH = 2.5;
static const double POOR_RETURN = 0.13;
/* Rock that has rusted through is left sooner, since a new section is soft. */
static const double POOR_RETURN_IN_RUST = 0.2;
/* A careful bot pins a vein of the shaft's ore that is worth this share of the one that it puts out. */
static const double WORTH_PINNING = 0.7;

enum { CARELESS_WHIM_ONE_IN = 40, PROPS_BEFORE_TOOL = 6 };

static bool move(Game *game, DigMove what, int argument) {
    return command_do(game, dig_command(what, argument)).allowed;
}

/* Where it is too dear, the bot sleeps until it is not. */
static bool move_or_wait(Game *game, DigBot *bot, DigMove what, int argument) {
    const Verdict verdict = command_do(game, dig_command(what, argument));
    bot->waits_for = verdict.too_dear ? (int)verdict.price.amount : 0;
    bot->block = what == DIG_STRIKE ? argument : 0;
    return verdict.allowed;
}

static bool play_carelessly(Game *game, DigBot *bot) {
    const DigState *dig = &game->state.dig;
    int reachable[SECTION_BLOCKS];
    int count = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (section_can_dig(&dig->section, block)) {
            reachable[count++] = block;
        }
    }
    if (count == 0 || (!bot->one_section && rng_below(&bot->rng, CARELESS_WHIM_ONE_IN) == 0)) {
        move(game, DIG_SET_PARTNER, rng_below(&bot->rng, game->content->crew.recruit_count));
        const DigMove pinning = rng_below(&bot->rng, 2) == 0 ? DIG_PIN_VEIN : DIG_UNPIN_VEIN;
        move(game, pinning, rng_below(&bot->rng, MAX_VEINS));
        return !bot->one_section && move_or_wait(game, bot, DIG_NEW_SECTION, 0);
    }
    const int block = reachable[rng_below(&bot->rng, count)];
    return move(game, DIG_USE_TOOL, block) || move_or_wait(game, bot, DIG_STRIKE, block);
}

static void choose_veins(Game *game) {
    const DigState *dig = &game->state.dig;
    const int last = veins_at_work(game) - 1;
    for (int i = last + 1; i < dig->vein_count; i++) {
        if (dig->veins[i].ore == game->rates.shaft_ore) {
            if (dig->veins[last].ore != game->rates.shaft_ore &&
                vein_income_share(game, dig->veins[i]) >=
                    WORTH_PINNING * vein_income_share(game, dig->veins[last])) {
                move(game, DIG_PIN_VEIN, i);
            }
            return;
        }
    }
    for (int i = 0; i <= last && last + 1 < dig->vein_count; i++) {
        if (dig->veins[i].pinned && dig->veins[last + 1].ore == dig->veins[i].ore &&
            dig->veins[last + 1].blocks > dig->veins[i].blocks) {
            move(game, DIG_UNPIN_VEIN, i);
        }
    }
}

static void choose_partner(Game *game) {
    static const int LIKING[TOOL_COUNT] = {
        [TOOL_CHARGE] = 5, [TOOL_BORE] = 4, [TOOL_STETHOSCOPE] = 3, [TOOL_SOUNDING] = 2, [TOOL_WEDGES] = 1};
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (roster_has(game, recruit) && LIKING[dig_tool_of(game->content, recruit)] >
                                             LIKING[dig_tool_of(game->content, dig_partner(game))]) {
            move(game, DIG_SET_PARTNER, recruit);
        }
    }
}

static bool use_tool_well(Game *game, const Reading *reading) {
    const DigState *dig = &game->state.dig;
    if (dig->props_spent < PROPS_BEFORE_TOOL || dig_tool_uses_left(game) == 0 || dig_partner(game) == NONE) {
        return false;
    }
    choose_partner(game);
    const Tool tool = dig_tool_of(game->content, dig_partner(game));
    int best = NO_BLOCK;
    double best_worth = 0;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const BlockList reach =
            section_can_dig(&dig->section, block) ? tool_reach(&dig->section, tool, block) : (BlockList){0};
        double worth = 0;
        for (int i = 0; i < reach.count; i++) {
            worth += reading->worth[reach.blocks[i]];
        }
        if (worth > best_worth) {
            best = block;
            best_worth = worth;
        }
    }
    return best != NO_BLOCK && move(game, DIG_USE_TOOL, best);
}

/* The tunnel that is worth most for each prop, counting a part of what lies on the way. */
static int choose_block(const Reading *reading, int props, double *best_return) {
    static const double ON_THE_WAY = 0.5;
    int best = NO_BLOCK;
    *best_return = -1;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const int price = reading->routes.props[block];
        if (price == NO_ROUTE || price > props) {
            continue;
        }
        double worth = reading->worth[block];
        for (int on = reading->routes.before[block]; on != NO_BLOCK; on = reading->routes.before[on]) {
            worth += ON_THE_WAY * reading->worth[on];
        }
        /* It costs a little to choose at all, or any soft block would beat a hard and certain vein. */
        if (worth / (price + 0.5) > *best_return) {
            best = block;
            *best_return = worth / (price + 0.5);
        }
    }
    return best != NO_BLOCK ? routes_first(&reading->routes, best) : NO_BLOCK;
}

static bool play_carefully(Game *game, DigBot *bot) {
    const DigState *dig = &game->state.dig;
    Reading reading;
    dig_read(&dig->section, bot->one_section ? 0 : FIND_WORTH, &reading);
    choose_veins(game);
    if (use_tool_well(game, &reading)) {
        return true;
    }
    double best_return = 0;
    const int block = choose_block(&reading, bot->one_section ? dig->props : MAX_PROPS, &best_return);
    const bool rusted = dig->section.rules[DIG_RULE_RUSTING] && section_breaks_to_rust(&dig->section) == 0;
    const bool worn_out = best_return < (rusted ? POOR_RETURN_IN_RUST : POOR_RETURN) ||
                          (section_veins_left(&dig->section) == 0 && best_return < 2 * POOR_RETURN);
    if (worn_out && !bot->one_section) {
        return move_or_wait(game, bot, DIG_NEW_SECTION, 0);
    }
    return block != NO_BLOCK && move_or_wait(game, bot, DIG_STRIKE, block);
}

bool dig_bot_play(Game *game, DigBot *bot, Skill skill) {
    const DigState *dig = &game->state.dig;
    if (skill == SKILL_ADVISED || !game->state.features[FEATURE_DIG]) {
        return false;
    }
    if (dig->section.blocks[bot->block].cracks > 0 && move(game, DIG_STRIKE, bot->block)) {
        return true;
    }
    if (dig->props < int_max(1, bot->waits_for)) {
        return false;
    }
    return skill == SKILL_CAREFUL ? play_carefully(game, bot) : play_carelessly(game, bot);
}
