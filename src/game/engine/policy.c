#include "game/engine/policy.h"

#include "base/amount.h"
#include "game/rates/rates.h"
#include "game/systems/rigs.h"
#include "game/systems/upgrades.h"

#include <math.h>

/* An upgrade that adds no income is bought as if it added this share, so that it is not put off for ever. */
static const double NOMINAL_GAIN = 0.03;
/* The first rig of a kind brings a piece, which is bought as if it added this share. */
static const double PIECE_GAIN = 0.1;
/* Rigs that cost less than this many seconds of income are bought by the handful. */
static const double HANDFUL_SECONDS = 2;
/* A kind that has come to cost less than the first of these, in seconds of income, is bought up to the
 * second, whatever it adds. Otherwise the oldest would stand unbought at a few dollars, and look forgotten.
 */
static const double PETTY_SECONDS = 1e-6;
static const double TOP_UP_SECONDS = 1e-3;
/* A rig that adds less than this share of income is never marked as the best, however cheap it is. */
static const double LEAST_MARKED_GAIN = 1e-4;
/* A new kind that costs less than this many seconds of income is shown even if it is no good. */
static const double TRIFLE_SECONDS = 15;

typedef struct {
    const Game *game;
    double clicks;
    double income;
    double least_gain;
    double best_score;
    Purchase best;
} Search;

static double income_with_clicks(const Production *production, double clicks) {
    const double by_hand =
        clicks * production->click_rock + fmin(clicks, PAID_CLICKS_PER_SECOND) * production->click_bonus_rock;
    return amount_times(production->rock + by_hand, production->rock_value);
}

static Search begin_search(const Game *game, double clicks) {
    const double income = income_with_clicks(&game->rates.steady, clicks);
    return (Search){.game = game, .clicks = clicks, .income = fmax(income, 1e-9), .best_score = INFINITY};
}

/* Saving for it alone takes longer than the best so far takes in all. */
static bool is_hopeless(const Search *search, double price) {
    return price >= AMOUNT_MAX || price / search->income >= search->best_score;
}

/* `step` is what to buy now, on the way to something that costs `price` in all. */
static void consider(Search *search, Purchase step, double price, double gain) {
    const double score = price / search->income + price / gain;
    if (gain > search->least_gain && score < search->best_score) {
        search->best_score = score;
        search->best = step;
    }
}

static Purchase rig_purchase(const Game *game, int rig, int count) {
    return (Purchase){PURCHASE_RIG, rig, count, rig_price(game, rig, count), 0};
}

static bool brings_first_piece(const Game *game, int rig) {
    const Catalogue *catalogue = game->rates.kit.catalogue;
    for (int piece = 0; piece < catalogue->piece_count && game->state.rigs[rig] == 0; piece++) {
        const PieceInfo *info = &catalogue->pieces[piece];
        if (info->source == SOURCE_RIG && info->giver == rig && game->state.galleries.granted[piece] == 0) {
            return true;
        }
    }
    return false;
}

static void consider_rigs(Search *search, Purchase step, Purchase whole) {
    if (!is_hopeless(search, whole.price)) {
        const Production after = production_with_rigs(search->game, whole.index, whole.count);
        const double piece = brings_first_piece(search->game, whole.index) ? PIECE_GAIN * search->income : 0;
        consider(search, step, whole.price,
                 income_with_clicks(&after, search->clicks) - search->income + piece);
    }
}

static void search_rigs(Search *search) {
    const Game *game = search->game;
    const double handful = search->income * HANDFUL_SECONDS;
    for (int rig = game->state.rigs_seen - 1; rig >= 0; rig--) {
        const int room = rig_room(game, rig);
        Purchase step = rig_purchase(game, rig, 1);
        if (room == 0 || is_hopeless(search, step.price)) {
            continue;
        }
        if (step.price < PETTY_SECONDS * search->income) {
            search->best = rig_purchase(game, rig, rig_most_for(game, rig, TOP_UP_SECONDS * search->income));
            search->best_score = 0;
            return;
        }
        if (step.price < handful / 2) {
            step = rig_purchase(game, rig, rig_most_for(game, rig, handful));
        }
        consider_rigs(search, step, step);
        const int to_milestone = rig_next_milestone(game, rig) - game->state.rigs[rig];
        if (to_milestone > step.count && to_milestone <= room) {
            consider_rigs(search, step, rig_purchase(game, rig, to_milestone));
        }
    }
}

static void search_upgrades(Search *search) {
    const Game *game = search->game;
    const int cart = game_allows(game, TARGET_CART) ? NONE : upgrade_with_cart(game->content);
    for (int i = 0; i < game->content->upgrade_count; i++) {
        if (game->state.upgrades[i]) {
            continue;
        }
        const double price = upgrade_price(game, i);
        if (is_hopeless(search, price)) {
            break;
        }
        if (upgrade_is_for_sale(game, i)) {
            const Production after = production_with_effects(game, game->content->upgrades[i].effects);
            const double gain = income_with_clicks(&after, search->clicks) - search->income;
            consider(search, (Purchase){PURCHASE_UPGRADE, i, 1, price, 0}, price,
                     fmax(gain, search->income * (i == cart ? 1 : NOMINAL_GAIN)));
        }
    }
}

Purchase policy_choose(const Game *game, Buyer buyer) {
    Search search = begin_search(game, buyer.clicks_per_second);
    if (buyer.rigs) {
        search_rigs(&search);
    }
    if (buyer.upgrades) {
        search_upgrades(&search);
    }
    return search.best;
}

Command policy_command(Purchase purchase) {
    const CommandKind kind = purchase.kind == PURCHASE_UPGRADE ? COMMAND_BUY_UPGRADE : COMMAND_BUY_RIG;
    return (Command){.kind = kind, .subject = purchase.index, .count = purchase.count};
}

static int best_rig_below(const Game *game, int kinds, Lot lot) {
    Search search = begin_search(game, 0);
    search.least_gain = LEAST_MARKED_GAIN * search.income;
    for (int rig = 0; rig < kinds; rig++) {
        if (rig_room(game, rig) > 0) {
            const Purchase purchase = rig_purchase(game, rig, rig_lot_size(game, rig, lot));
            consider_rigs(&search, purchase, purchase);
        }
    }
    return search.best.kind == PURCHASE_RIG ? search.best.index : NONE;
}

int policy_best_rig(const Game *game, Lot lot) {
    return best_rig_below(game, game->state.rigs_seen, lot);
}

bool policy_wants_next_kind(const Game *game) {
    const int rig = game->state.rigs_seen;
    return rig == 0 || rig_price(game, rig, 1) <= TRIFLE_SECONDS * game->rates.steady.income ||
           best_rig_below(game, rig + 1, LOT_ONE) == rig;
}

bool policy_is_flush(const Game *game) {
    enum { PURCHASES = 5 };
    const Purchase best = policy_choose(game, (Buyer){true, true, 0});
    return best.kind != PURCHASE_NONE && game->state.money >= PURCHASES * best.price;
}
