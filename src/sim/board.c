/* The careful bot rebuilds whenever its kit gains something. It starts from the board that it has, puts the
 * spares in, and then tries changes for a few seconds a berth, keeping most that help and a few that do not.
 * It makes a hundredth of the tries that the gold mark takes, and ends at about silver, as a keen player
 * does.
 *
 * The careless bot takes the offer that prints the largest number, drops each new piece in the empty berth
 * where the preview is highest, and never moves it again. */
#include "sim/board.h"

#include "galleries/run.h"
#include "game/engine/commands.h"
#include "game/systems/galleries.h"
#include "game/systems/hard_claims.h"
#include "game/systems/parcels.h"
#include "game/systems/worlds.h"

#include <math.h>

enum { SECONDS_FOR_EACH_BERTH = 6, TRIES_A_SECOND = 20 };

static double haul_with_offer(const Game *game, ParcelOffer offer) {
    Kit kit = game->rates.kit;
    kit.of[offer.piece].improved |= offer.improves;
    kit.of[offer.piece].count = (int16_t)(kit.of[offer.piece].count + !offer.improves);
    const BoardLayout layout = foreman_layout(&kit, game->state.galleries.layout);
    return board_run(&kit, &layout, NULL);
}

static double printed_number(const Game *game, ParcelOffer offer) {
    const PieceInfo *info = kit_piece(&game->rates.kit, offer.piece);
    const PieceStep *step = &(offer.improves ? info->improved : info->plain)->step;
    return fmax(step->value, step->then);
}

bool board_bot_open_parcel(Game *game, Skill skill) {
    const Parcels *parcels = &game->state.galleries.parcels;
    int best = NONE;
    double best_worth = -1;
    for (int i = 0; parcels_waiting(game) > 0 && i < parcels->offer_count; i++) {
        const double worth =
            (skill == SKILL_CAREFUL ? haul_with_offer : printed_number)(game, parcels->offers[i]);
        if (worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best != NONE && command_try(game, COMMAND_OPEN_PARCEL, best, 0);
}

static int64_t kit_summary(const Game *game) {
    const Kit *kit = &game->rates.kit;
    int64_t summary = game->state.travels.arrived_at + (int64_t)kit_berths(kit);
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        const Holding *holding = &kit->of[piece];
        summary += (int64_t)(piece + 1) * (holding->count + 8 * holding->improved + 16 * (holding->word + 1));
    }
    return summary + kit->stage.depth + 64 * (game->state.galleries.marks + 8 * (int64_t)kit->laws.meals);
}

static void lay_out(Game *game, const BoardLayout *layout) {
    if (layout_fault(layout, &game->rates.kit) == NULL &&
        board_run(&game->rates.kit, layout, NULL) > game->rates.haul) {
        command_do(game, (Command){.kind = COMMAND_LAY_OUT, .detail = layout});
    }
}

static void place_spares(Game *game) {
    BoardLayout layout = game->state.galleries.layout;
    while (foreman_move(
        &game->rates.kit, &layout,
        (BitSet[]){layout_filled(&layout, LAYER_PIECE), layout_filled(&layout, LAYER_FITTING)})) {
    }
    lay_out(game, &layout);
}

static void begin_rebuild(Game *game, BoardBot *bot) {
    const Kit *kit = &game->rates.kit;
    const BoardLayout start = foreman_layout(kit, game->state.galleries.layout);
    const int tries = SECONDS_FOR_EACH_BERTH * TRIES_A_SECOND * set_size(kit_berths(kit));
    layout_search_begin(&bot->search, kit, &start, tries, bot->seed++);
    bot->rebuilding = true;
}

void board_bot_leave(Game *game, BoardBot *bot) {
    if (bot->rebuilding) {
        lay_out(game, &bot->search.best);
        bot->rebuilding = false;
    }
}

/* A hard claim takes the careful bot half a minute for each piece that is given. The careless one, who only
 * places spares, could win none. */
static bool ponder_hard_claim(Game *game, BoardBot *bot) {
    enum { SECONDS_FOR_EACH_PIECE = 30 };
    const int hard_claim = hard_claim_waiting(game);
    if (hard_claim == NONE || set_has(bot->given_up, hard_claim)) {
        return false;
    }
    const SetBoard *board = &game->content->hard_claims[hard_claim].board;
    if (++bot->pondered >= SECONDS_FOR_EACH_PIECE * board->given_count) {
        Kit kit;
        BoardLayout layout;
        set_board_kit(board, &game->content->catalogue, &kit);
        bot->given_up |= (BitSet)!set_board_solve(board, &kit, &layout) << hard_claim;
        command_do(game, (Command){.kind = COMMAND_TRY_HARD_CLAIM, .subject = hard_claim, .detail = &layout});
        bot->pondered = 0;
    }
    return true;
}

/* The careless bot feeds it whatever stands there. */
static bool feed_gullet(Game *game, Skill skill) {
    BoardLayout layout = game->state.galleries.layout;
    if (skill == SKILL_CAREFUL) {
        gullet_fill(&game->rates.kit, &layout);
        command_do(game, (Command){.kind = COMMAND_LAY_OUT, .detail = &layout});
    }
    return command_try(game, COMMAND_FEED_GULLET, 0, 0);
}

/* The careful bot carries the piece that its board would miss most, and the others the first that they can.
 */
int board_bot_piece_to_carry(const Game *game, Skill skill, int world) {
    const BoardLayout *layout = &game->state.galleries.layout;
    int best = NO_PIECE;
    double least = INFINITY;
    for (int berth = 0; berth < MAX_BERTHS; berth++) {
        BoardLayout without = *layout;
        without.at[LAYER_PIECE][berth] = NO_PIECE;
        const double haul = skill == SKILL_CAREFUL ? board_run(&game->rates.kit, &without, NULL) : 0;
        if (haul < least && world_takes_piece(game, world, layout->at[LAYER_PIECE][berth])) {
            best = layout->at[LAYER_PIECE][berth];
            least = haul;
        }
    }
    return best;
}

bool board_bot_play(Game *game, BoardBot *bot, Skill skill) {
    if (bot->rebuilding) {
        if (!layout_search_advance(&bot->search, &game->rates.kit, TRIES_A_SECOND)) {
            board_bot_leave(game, bot);
        }
        return true;
    }
    if (skill == SKILL_ADVISED || !game->state.features[FEATURE_GALLERIES]) {
        return false;
    }
    if (galleries_are_hungry(game) && feed_gullet(game, skill)) {
        return true;
    }
    const int64_t summary = bot->revision == game->rates.revision ? bot->kit_seen : kit_summary(game);
    bot->revision = game->rates.revision;
    if (summary == bot->kit_seen) {
        return skill == SKILL_CAREFUL && ponder_hard_claim(game, bot);
    }
    bot->kit_seen = summary;
    if (skill == SKILL_CAREFUL) {
        begin_rebuild(game, bot);
    } else {
        place_spares(game);
    }
    return true;
}
