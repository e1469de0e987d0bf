#include "game/systems/dig_finds.h"

#include "base/amount.h"
#include "game/model/depth.h"
#include "game/rates/veins.h"
#include "game/systems/dig_veins.h"
#include "game/systems/gifts.h"
#include "game/systems/glints.h"
#include "game/systems/ore.h"

#include <math.h>

/* What each step of hardness adds to every chance, and what a vein multiplies its own ore's by. */
static const double HARD_ROCK_BONUS = 0.25;
static const double VEIN_RICHNESS = 5;
static const double SMALLEST_LUMP = 2;

int dig_vein_ore(const Game *game, int vein) {
    const DigState *dig = &game->state.dig;
    return depth_vein_ore(game, dig->section_depth, dig->section.grades[vein]);
}

void dig_block_chances(const Game *game, int block, double *chances) {
    const DigBlock *it = &game->state.dig.section.blocks[block];
    const int rich = it->fill == FILL_VEIN ? dig_vein_ore(game, it->vein) : NONE;
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        const double factor = ore == rich ? VEIN_RICHNESS : 1 + HARD_ROCK_BONUS * (it->hardness - 1);
        chances[ore] = fmin(1, game->rates.now.chances[ore] * factor);
    }
}

/* The pick counts too, so that a lump is worth having before there are many rigs. Veins do not, or each
 * would swell the next. */
double dig_lump_size(const Game *game, int ore) {
    const Production *steady = &game->rates.steady;
    const double rock = steady->rock + PAID_CLICKS_PER_SECOND * steady->click_rock;
    const double usual =
        rock * steady->chances[ore] / veins_factor(game, ore) * game->content->dig.lump_seconds;
    return round(amount_times(fmax(SMALLEST_LUMP, usual), game_rule(game, TARGET_LUMP_SIZE)));
}

static void tell(Game *game, DigNews news, int ore, double amount) {
    event_emit(game, EVENT_DIG, (int)news + DIG_NEWS_COUNT * ore, amount);
}

/* `opened` counts this block. */
static void collect_vein(Game *game, int vein, int opened) {
    const int ore = dig_vein_ore(game, vein);
    const double lump = dig_lump_size(game, ore);
    double table[MAX_ORES] = {0};
    table[ore] = 1;
    ore_mine_table(game, lump, mine_random(&game->state.rng), table, NULL);
    if (opened == 1) {
        game->state.tallies[TALLY_VEINS]++;
        tell(game, DIG_NEWS_STRUCK, ore, lump);
    }
    if (opened == section_vein_length(&game->state.dig.section, vein)) {
        tell(game, DIG_NEWS_WORKED_OUT, ore, opened);
    }
    veins_record(game, (Vein){.ore = ore, .blocks = int_min(opened, MAX_VEIN_BLOCKS), .in_section = vein});
}

/* Two caches must not pay for the section that they are in, or cheap sections would never end. */
static int props_in_cache(const Game *game) {
    return int_clamp((int)ceil(game_rule(game, TARGET_SECTION_PRICE) / 2), 1, CACHE_PROPS);
}

/* It holds only what the player has a use for by now. */
static void open_cache(Game *game) {
    const GameState *state = &game->state;
    const int draw = rng_below(&game->state.time_rng, 5);
    if (draw == 0 && state->features[FEATURE_CREW]) {
        tell(game, DIG_NEWS_MOD, 0, 1);
        gift_mod(game);
    } else if (draw <= 2 && state->features[FEATURE_PARLOUR] &&
               state->parlour.token_count + CACHE_TOKENS <= MAX_TOKENS) {
        tell(game, DIG_NEWS_TOKENS, 0, CACHE_TOKENS);
        gift_tokens(game, CACHE_TOKENS);
    } else {
        tell(game, DIG_NEWS_PROPS, 0, props_in_cache(game));
        gift_props(game, props_in_cache(game));
    }
}

static void suffer_gas(Game *game) {
    const int lost = int_min(GAS_PROPS, game->state.dig.props);
    game->state.dig.props -= lost;
    tell(game, DIG_NEWS_GAS, 0, lost);
}

static int count_later(const DigSection *section, const BlockList *broken, int from, int vein) {
    int count = 0;
    for (int i = from + 1; i < broken->count; i++) {
        const DigBlock *it = &section->blocks[broken->blocks[i]];
        count += it->fill == FILL_VEIN && it->vein == vein;
    }
    return count;
}

void dig_collect(Game *game, const BlockList *broken, bool by_pick) {
    const DigSection *section = &game->state.dig.section;
    bool any_vein = false;
    for (int i = 0; i < broken->count; i++) {
        const DigBlock *it = &section->blocks[broken->blocks[i]];
        switch (it->fill) {
        case FILL_VEIN:
            any_vein = true;
            collect_vein(game, it->vein,
                         section_vein_opened(section, it->vein) - count_later(section, broken, i, it->vein));
            break;
        case FILL_GAS:
            if (by_pick && i == 0) {
                suffer_gas(game);
            }
            break;
        case FILL_CACHE:
            open_cache(game);
            break;
        case FILL_GEODE:
            glints_uncover(game);
            break;
        case FILL_CURIO:
            tell(game, DIG_NEWS_CURIO, 0, 1);
            gift_tokens(game, 3);
            break;
        case FILL_NONE:
        case FILL_SIGN:
        case FILL_COUNT:
            break;
        }
    }
    if (any_vein && section_is_cleared(section)) {
        tell(game, DIG_NEWS_CLEARED, 0, section->vein_count);
    }
}
