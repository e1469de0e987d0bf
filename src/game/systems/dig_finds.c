#include "game/systems/dig_finds.h"

#include "base/amount.h"
#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "game/systems/gifts.h"
#include "game/systems/glints.h"
#include "game/systems/ore.h"
#include "game/systems/parlour.h"

#include <math.h>

/* A vein multiplies its own ore's chance by this, for the swing that opens it. */
static const double VEIN_RICHNESS = 5;
static const double SMALLEST_LUMP = 2;

enum { MOD_ONE_IN = 6, STRATUM_CACHE_TOKENS = 2 };

static bool is_further(const Game *game, const DigSite *site) {
    return site == &game->state.dig.further;
}

/* A section outlasts a claim, so its ore may not be found at the present depth. One that is stands in. */
static int ore_paid(const Game *game, const DigSite *site, int rank) {
    const int ore = site->ores[rank];
    return game->rates.steady.chances[ore] > 0 ? ore : depth_vein_ore(game, game->state.depth, rank);
}

void dig_swing(Game *game, const DigSite *site, const DigLayout *layout, int block) {
    const int vein = site->paid_out ? NONE : layout_vein_at(layout, block);
    const int rich = vein != NONE ? ore_paid(game, site, dig_ore_rank(vein)) : NONE;
    double chances[MAX_ORES];
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        chances[ore] = fmin(1, game->rates.now.chances[ore] * (ore == rich ? VEIN_RICHNESS : 1));
    }
    ore_swing_at(game, chances);
}

double dig_further_pay(const Game *game, int lamps) {
    const DigContent *content = &game->content->dig;
    const double share = (1 + content->lamp_bonus * lamps) / (1 + content->lamp_bonus * DIG_LAMPS);
    return amount_times(token_mean_prize(game), content->further_pay * token_depth_factor(game) * share *
                                                    game_rule(game, TARGET_LUMP_SIZE));
}

/* The pick counts too, so that a lump is worth having before there are many rigs. Veins do not, or each
 * would swell the next. */
static double stratum_lump(const Game *game, int ore) {
    const Production *steady = &game->rates.steady;
    const double rock = steady->rock + PAID_CLICKS_PER_SECOND * steady->click_rock;
    const double usual = rock * steady->chances[ore] / (1 + veins_bonuses(game, ALL_SITES).of[ore]) *
                         game->content->dig.lump_seconds;
    return amount_times(fmax(SMALLEST_LUMP, usual), game_rule(game, TARGET_LUMP_SIZE));
}

static double lump_worth(const Game *game, int ore, double money) {
    const double price = game->rates.basis.ore_prices[ore];
    return price > 0 ? amount_clamp(money / price) : 0;
}

/* The fraction of a unit is paid by chance, so that small lumps come to their worth. */
static void pay_lump(Game *game, int ore, double size) {
    double table[MAX_ORES] = {0};
    table[ore] = 1;
    const double units = floor(size + rng_unit(&game->state.rng));
    ore_mine_table(game, units, mine_random(&game->state.rng), table, NULL);
}

static void collect_vein(Game *game, DigSite *site, int vein, Blocks whole, Blocks opened) {
    const int rank = dig_ore_rank(vein);
    const int ore = ore_paid(game, site, rank);
    const int count = blocks_count(opened);
    const int cut = blocks_count(whole & site->section.open);
    const double lump =
        is_further(game, site)
            ? lump_worth(game, ore, dig_further_pay(game, 0) / blocks_count(site->section.vein))
            : stratum_lump(game, ore);
    pay_lump(game, ore, amount_times(lump, count));
    site->blocks[rank] = int_min(site->blocks[rank] + count, SECTION_BLOCKS);
    game->state.tallies[TALLY_VEINS] += cut == count;
}

/* A further section costs two tokens or more, so its cache never pays for the next. */
static void open_cache(Game *game, const DigSite *site) {
    const int tokens = is_further(game, site) ? 1 : STRATUM_CACHE_TOKENS;
    if (game->state.features[FEATURE_CREW] && rng_below(&game->state.rng, MOD_ONE_IN) == 0) {
        event_emit(game, EVENT_DIG, DIG_NEWS_MOD, 1);
        gift_mod(game);
    } else {
        event_emit(game, EVENT_DIG, DIG_NEWS_TOKENS, tokens);
        gift_tokens(game, tokens);
    }
}

static void record_sweep(Game *game, DigSite *site) {
    const int lamps = site->section.lamps;
    if (is_further(game, site)) {
        const int ore = ore_paid(game, site, 0);
        pay_lump(game, ore, lump_worth(game, ore, dig_further_pay(game, lamps) - dig_further_pay(game, 0)));
    }
    game->state.tallies[TALLY_SECTIONS] += !site->paid_out;
    site->paid_out = true;
    site->best_lamps = int_max(site->best_lamps, lamps);
}

void dig_collect(Game *game, DigSite *site, const DigLayout *layout, Blocks opened) {
    for (int vein = 0; vein < layout->vein_count && !site->paid_out; vein++) {
        if (blocks_meet(layout->veins[vein], opened)) {
            collect_vein(game, site, vein, layout->veins[vein], layout->veins[vein] & opened);
            game_refresh(game);
        }
    }
    if (blocks_has(opened, site->section.cache)) {
        open_cache(game, site);
    }
    if (blocks_has(opened, site->section.geode)) {
        glints_uncover(game);
    }
    if (section_is_swept(&site->section)) {
        record_sweep(game, site);
        game_refresh(game);
    }
}

double dig_veins_factor(const Game *game, int site) {
    const VeinBonuses these = veins_bonuses(game, site);
    const VeinBonuses all = veins_bonuses(game, ALL_SITES);
    Effect undoing[MAX_ORES];
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        undoing[ore] = (Effect){.target = TARGET_ORE_CHANCE,
                                .subjects = set_of(ore),
                                .operation = OPERATION_MULTIPLY,
                                .value = 1 - these.of[ore] / (1 + all.of[ore])};
    }
    const double bare =
        production_with_effects(game, (EffectList){undoing, game->content->ore_count}).rock_value;
    return bare > 0 ? game->rates.steady.rock_value / bare : 1;
}

double dig_site_income(const Game *game, int site) {
    return game->rates.steady.income * (1 - 1 / dig_veins_factor(game, site));
}
