#include "game/words/goal.h"

#include "base/text.h"
#include "galleries/run.h"
#include "galleries/search.h"
#include "game/engine/forecast.h"
#include "game/engine/policy.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/systems/claim.h"
#include "game/systems/crew/advice.h"
#include "game/systems/dig.h"
#include "game/systems/foremen.h"
#include "game/systems/galleries.h"
#include "game/systems/ore.h"
#include "game/systems/parcels.h"
#include "game/systems/parlour.h"
#include "game/systems/perks.h"
#include "game/systems/rigs.h"
#include "game/systems/shaft.h"
#include "game/systems/upgrades.h"
#include "game/systems/waits.h"
#include "game/systems/worlds.h"
#include "game/words/describe.h"

#include <ctype.h>
#include <math.h>

/* A new depth this near comes before selling the claim. */
static const double NEAR_SECONDS = 600;

static Goal ready_goal(GoalKind kind, Command command, const char *text) {
    Goal goal = {.kind = kind, .command = command, .progress = 1};
    text_copy(goal.text, sizeof goal.text, text);
    return goal;
}

static Goal priced_goal(const Game *game, GoalKind kind, Command command, const char *words, Price price) {
    Goal goal =
        ready_goal(kind, command, text_printf("%s, %s", words, describe_price(game, price).text).text);
    goal.progress = fmin(1, price_balance(game, price) / price.amount);
    goal.seconds = price_wait(game, price);
    return goal;
}

static Text name_purchase(const Content *content, Purchase purchase) {
    if (purchase.kind == PURCHASE_UPGRADE) {
        return text_printf("buy %s%s", purchase.index == upgrade_with_cart(content) ? "the " : "",
                           content->upgrades[purchase.index].entry.name);
    }
    const RigInfo *rig = &content->rigs[purchase.index];
    return purchase.count == 1 ? text_printf("buy a %s", rig->entry.name)
                               : text_printf("buy %d %s", purchase.count, rig->plural);
}

static Goal purchase_goal(const Game *game, Purchase purchase) {
    return priced_goal(game, purchase.kind == PURCHASE_UPGRADE ? GOAL_UPGRADE : GOAL_RIG,
                       policy_command(purchase), name_purchase(game->content, purchase).text,
                       price_in_money(purchase.price));
}

static Goal feature_goal(const Game *game, GoalKind kind, Feature feature) {
    const FeatureInfo *info = &game->content->features[feature];
    Goal goal = ready_goal(kind, (Command){.kind = kind == GOAL_SELL ? COMMAND_SELL : COMMAND_SWING},
                           describe_condition(game, &info->needs).text);
    goal.progress = condition_progress(game, &info->needs);
    goal.seconds = condition_wait(game, &info->needs);
    if (kind == GOAL_FEATURE) {
        const char *name = info->entry.name;
        text_append(goal.text, sizeof goal.text, " to open %c%s", tolower((unsigned char)name[0]), name + 1);
    }
    return goal;
}

static Goal shaft_goal(const Game *game) {
    Goal goal = priced_goal(game, GOAL_SHAFT, (Command){.kind = COMMAND_SINK_SHAFT}, "sink the shaft",
                            shaft_price(game));
    const double forecast = forecast_shaft_wait(game);
    goal.by_buying = forecast < goal.seconds && !foreman_is_working(game, FOREMAN_UPGRADES);
    goal.seconds = forecast;
    /* With a foreman on it, it never waits for the player. */
    goal.progress = fmin(goal.progress, foreman_is_working(game, FOREMAN_SHAFT) ? 0.999 : 1);
    return goal;
}

static const Command SELL_CLAIM = {.kind = COMMAND_SELL_CLAIM, .subject = NONE};

Goal goal_of_sale(const Game *game) {
    const SaleForecast *sale = &game->caches.sale;
    Goal goal = ready_goal(GOAL_CLAIM, SELL_CLAIM, "sell the claim");
    text_append(goal.text, sizeof goal.text, ": ×%s output",
                format_amount_owned(claim_offer(game).factor, game->state.settings.notation).text);
    if (conditions_met_by_renown(game, &game->content->parcels, claim_offer(game).renown) > 0) {
        text_append(goal.text, sizeof goal.text, " and a parcel");
    }
    if (sale->depth == game->state.depth && isfinite(sale->back_after) && sale->back_after >= 1) {
        text_append(goal.text, sizeof goal.text, ", back here in %s",
                    format_duration_short(sale->back_after).text);
    }
    return goal;
}

static Goal worth_goal(const Game *game) {
    const ClaimOffer offer = claim_offer(game);
    Goal goal = {.kind = GOAL_CLAIM,
                 .command = SELL_CLAIM,
                 .progress = fmin(offer.progress, 0.999),
                 .seconds = INFINITY};
    text_format(goal.text, sizeof goal.text, "grow the claim's worth: ×%.2f%s",
                floor(offer.factor * 100) / 100, offer.doubles ? "" : " of ×2");
    return goal;
}

/* Before the cart, money comes only by selling. */
static Goal by_hand(const Game *game, Purchase purchase) {
    Goal goal = purchase_goal(game, purchase);
    const double within_reach = game->state.money + ore_sale_value(game);
    if (goal.progress < 1 && within_reach >= purchase.price) {
        const Goal wanted = goal;
        goal.kind = GOAL_SELL;
        goal.command = (Command){.kind = COMMAND_SELL};
        text_format(goal.text, sizeof goal.text, "sell ore to %s", wanted.text);
    }
    goal.progress = fmin(1, within_reach / purchase.price);
    return goal;
}

static bool opening_goal(const Game *game, Goal *goal) {
    const GameState *state = &game->state;
    if (!state->features[FEATURE_SELLING]) {
        *goal = feature_goal(game, GOAL_SWING, FEATURE_SELLING);
        return true;
    }
    if (!state->features[FEATURE_RIGS]) {
        *goal = feature_goal(game, GOAL_SELL, FEATURE_RIGS);
        return true;
    }
    const int cart = game_allows(game, TARGET_CART) ? NONE : upgrade_with_cart(game->content);
    if (cart != NONE) {
        *goal = by_hand(game, upgrade_is_for_sale(game, cart)
                                  ? (Purchase){PURCHASE_UPGRADE, cart, 1, upgrade_price(game, cart), 0}
                                  : (Purchase){PURCHASE_RIG, 0, 1, rig_price(game, 0, 1), 0});
    }
    return cart != NONE;
}

/* Between sales, a player who is saving up for a dear perk is left in peace. */
static int perk_to_mention(const Game *game) {
    const int perk = game->state.features[FEATURE_FOREMEN] ? perk_advised(game) : NONE;
    const bool is_cheap = perk != NONE && 2 * perk_price(game, perk) <= renown_unspent(game);
    return is_cheap || charter_is_due(game) ? perk : NONE;
}

/* A shaft that is nearly sunk is worth waiting for, since each depth adds deeds. */
bool goal_is_the_door(const Game *game) {
    static const double WORTH_WAITING_SECONDS = 2 * 3600;
    const GameState *state = &game->state;
    const bool next_depth_is_near = state->depth >= state->tallies[TALLY_BEST_DEPTH] &&
                                    price_wait(game, shaft_price(game)) < WORTH_WAITING_SECONDS;
    return state->travels.at_centre && state->travels.finished_at == 0 && !next_depth_is_near;
}

static Goal door_goal(const Game *game) {
    int world = 0;
    while (world < game->content->world_count - 1 && !world_is_open(game, world)) {
        world++;
    }
    Goal goal = ready_goal(GOAL_DOOR, (Command){.kind = COMMAND_LEAVE_WORLD, .subject = world}, "");
    text_format(goal.text, sizeof goal.text, "go through the door, for %d deeds",
                world_deeds_at(game, (int)game->state.tallies[TALLY_BEST_DEPTH]));
    return goal;
}

/* Only on arrival, until the first charter is signed, so that one who saves for a dearer right is not nagged.
 */
static int right_to_mention(const Game *game) {
    const bool is_newcomer = game->state.tallies[TALLY_CLAIMS] == game->state.travels.claims_before;
    return is_newcomer && charter_is_due(game) ? right_cheapest_affordable(game) : NONE;
}

/* What waits for the player, whatever else is going on. */
static bool choice_goal(const Game *game, Goal *goal) {
    const int perk = perk_to_mention(game);
    const int right = right_to_mention(game);
    if (right != NONE) {
        *goal = ready_goal(GOAL_RIGHT, (Command){.kind = COMMAND_BUY_RIGHT, .subject = right},
                           "spend deeds on rights");
    } else if (perk != NONE) {
        *goal = ready_goal(GOAL_PERK, (Command){.kind = COMMAND_BUY_PERK, .subject = perk},
                           "spend renown on perks");
    } else if (charter_is_due(game)) {
        *goal =
            ready_goal(GOAL_CHARTER, (Command){.kind = COMMAND_SIGN_CHARTER}, "choose this claim's charter");
    } else if (parcels_waiting(game) > 0) {
        *goal = ready_goal(GOAL_PARCEL, (Command){.kind = COMMAND_OPEN_PARCEL}, "open Odile's parcel");
    } else if (galleries_are_hungry(game) &&
               layout_meal_fault(&game->state.galleries.layout, &game->rates.kit) == NULL) {
        *goal =
            ready_goal(GOAL_BOARD, (Command){.kind = COMMAND_FEED_GULLET}, "choose what the gullet swallows");
    } else {
        return false;
    }
    return true;
}

static bool crew_goal(const Game *game, Goal *goal) {
    CrewAdvice advice = game->caches.crew;
    const CrewStep step = crew_next_step(game, &advice);
    if (!step.any) {
        return false;
    }
    *goal = ready_goal(GOAL_CREW, step.command, step.words.text);
    return true;
}

static bool board_is_judged(const Game *game) {
    const BoardVerdict *verdict = &game->caches.board;
    return verdict->kit_fingerprint == game->rates.kit_fingerprint && verdict->haul == game->rates.haul;
}

/* It says that one move would do much, and never which. */
static bool board_goal(const Game *game, Goal *goal) {
    static const double TELLING_GAIN = 1.25;
    const Kit *kit = &game->rates.kit;
    const BoardLayout *layout = &game->state.galleries.layout;
    if (!board_is_judged(game) || game->caches.board.gain < TELLING_GAIN) {
        return false;
    }
    int spares[MAX_PIECES];
    *goal = ready_goal(GOAL_BOARD, (Command){.kind = COMMAND_ASK_FOREMAN},
                       "rearrange the board: it could haul much more");
    if (kit->stage.galleries == 1) {
        text_copy(goal->text, sizeof goal->text, "line up your workers along the track, to earn more");
    } else if (layout_spares(layout, kit, spares) == 1) {
        text_format(goal->text, sizeof goal->text, "find a place for %s on the board",
                    kit_piece(kit, spares[0])->entry.name);
    }
    return true;
}

static void judge_board(Game *game) {
    if (game->state.features[FEATURE_GALLERIES] && !board_is_judged(game)) {
        BoardLayout layout = game->state.galleries.layout;
        foreman_move(&game->rates.kit, &layout, NOTHING_FIXED);
        game->caches.board = (BoardVerdict){game->rates.kit_fingerprint, game->rates.haul,
                                            board_run(&game->rates.kit, &layout, NULL) / game->rates.haul};
    }
}

static void keep_nearer(Goal *best, Goal other) {
    if (other.seconds < best->seconds || best->text[0] == '\0') {
        *best = other;
    }
}

/* The best buy, where no foreman will make it. */
static void keep_nearer_purchase(const Game *game, Goal *best) {
    const bool rigs = !foreman_is_working(game, FOREMAN_RIGS);
    const bool upgrades = !foreman_is_working(game, FOREMAN_UPGRADES);
    if (rigs || upgrades) {
        const Purchase purchase = policy_choose(game, (Buyer){true, true, 0});
        if (purchase.kind == PURCHASE_RIG ? rigs : purchase.kind == PURCHASE_UPGRADE && upgrades) {
            const Goal next = purchase_goal(game, purchase);
            keep_nearer(best, policy_is_flush(game) ? ready_goal(GOAL_SPEND, next.command, "spend your money")
                                                    : next);
        }
    }
}

/* These are for those who like them, so they take turns with the goal that is being waited for. */
static void suggest_pastime(const Game *game, Topic topic, Goal *goal) {
    enum { TURN_SECONDS = 10, TURNS = 4 };
    const GameState *state = &game->state;
    const int64_t turn = state->clock / TICKS_PER_SECOND / TURN_SECONDS % TURNS;
    const bool never_dug = state->tallies[TALLY_VEINS] < 1;
    const int tokens = state->parlour.token_count;
    if (topic >= TOPIC_GAMES && (turn == 0 || (never_dug && turn == 2)) && dig_site_waiting(game) != NONE) {
        *goal = ready_goal(GOAL_DIG, (Command){0},
                           never_dug ? "dig for your first vein" : "dig the section that waits");
    } else if (turn == 1 && state->glints > 0) {
        *goal = ready_goal(GOAL_GLINT, (Command){.kind = COMMAND_TAKE_GLINT},
                           state->glints > 1 ? "take the glints" : "take the glint");
    } else if (turn == 1 && state->features[FEATURE_PARLOUR] && tokens >= parlour_token_cap(game)) {
        *goal = ready_goal(GOAL_TOKENS, (Command){.kind = COMMAND_SPIN_TOKENS, .count = tokens},
                           "spend your tokens: no more fit");
    }
}

/* The way to the shaft stays in sight, and has the line to itself as it runs out. It is given as a share,
 * since the time depends on whether the player keeps buying. */
static void pass_the_time(const Game *game, Topic topic, Goal *goal) {
    static const double COUNTDOWN_SECONDS = 120;
    const Goal awaited = *goal;
    if (awaited.kind != GOAL_SHAFT || awaited.seconds > COUNTDOWN_SECONDS) {
        suggest_pastime(game, topic, goal);
    }
    if (awaited.kind == GOAL_SHAFT && goal->kind != GOAL_SHAFT) {
        text_append(goal->text, sizeof goal->text, " (shaft at %.0f%%)", floor(100 * awaited.progress));
    }
}

/* So much money in hand is worth breaking off a game for. */
static bool has_money_lying_idle(const Game *game) {
    static const double IDLE_SECONDS = 600;
    return game->state.money >= IDLE_SECONDS * game->rates.steady.income;
}

static Goal choose_goal(const Game *game, Topic topic, bool at_play) {
    const GameState *state = &game->state;
    Goal best = {.seconds = INFINITY};
    if (opening_goal(game, &best)) {
        return best;
    }
    if (state->features[FEATURE_SHAFT] && !shaft_is_at_end(game)) {
        best = shaft_goal(game);
    }
    const bool near_new_depth =
        best.seconds < NEAR_SECONDS && state->depth >= state->tallies[TALLY_BEST_DEPTH];
    if (goal_is_the_door(game)) {
        return door_goal(game);
    }
    if (topic >= TOPIC_SALE && !near_new_depth && forecast_favours_sale(game)) {
        return goal_of_sale(game);
    }
    if (best.progress >= 1 || choice_goal(game, &best) || (topic >= TOPIC_GAMES && board_goal(game, &best)) ||
        crew_goal(game, &best)) {
        return best;
    }
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!state->features[feature]) {
            keep_nearer(&best, feature_goal(game, GOAL_FEATURE, feature));
        }
    }
    const bool sale_comes_first =
        state->features[FEATURE_CLAIM] && best.kind == GOAL_SHAFT &&
        best.seconds > fmax(NEAR_SECONDS, game_seconds_since(game, state->claim_started_at));
    if (sale_comes_first || best.text[0] == '\0') {
        best = worth_goal(game);
    }
    if (!at_play || has_money_lying_idle(game)) {
        keep_nearer_purchase(game, &best);
    }
    if (!at_play && best.progress < 1) {
        pass_the_time(game, topic, &best);
    }
    return best;
}

Goal goal_for(const Game *game, Topic topic) {
    return choose_goal(game, topic, false);
}

Goal goal_at_play(const Game *game) {
    return choose_goal(game, TOPIC_GAMES, true);
}

Goal goal_next(const Game *game) {
    return goal_for(game, TOPIC_GAMES);
}

void goal_prepare(Game *game) {
    judge_board(game);
    forecast_sale_if_in_doubt(game);
    crew_next_step(game, &game->caches.crew);
}
