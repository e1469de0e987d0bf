#include "game/systems/worlds.h"

#include "base/amount.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/rates/rates.h"
#include "game/systems/claim.h"
#include "game/systems/head_start.h"
#include "game/systems/perks.h"

#include <math.h>

enum { CENTRE_DEEDS = 12, DEEDS_PER_EXTRA_LAW = 4 };

/* Times the root of the depths past the centre, so that no one world can pay for every right. */
static const double DEPTH_DEEDS = 3;

static int count_laws(const Game *game) {
    return set_size(laws_in_force(game) & ~set_of(EARTH));
}

int world_deeds_at(const Game *game, int depth) {
    const int past = depths_past_last(game, depth);
    const int extra_laws = count_laws(game) - (game->state.travels.world != EARTH);
    return past == 0 ? 0
                     : CENTRE_DEEDS + (int)round(DEPTH_DEEDS * sqrt(past - 1)) +
                           DEEDS_PER_EXTRA_LAW * int_max(0, extra_laws);
}

bool world_is_open(const Game *game, int world) {
    const Travels *travels = &game->state.travels;
    return travels->finished_at != 0 ||
           (world != travels->world &&
            travels->records[world].best_depth <= game->content->worlds[world].stratum_count);
}

bool world_takes_piece(const Game *game, int world, int piece) {
    const Kit *kit = &game->rates.kit;
    return piece >= 0 && piece < kit->catalogue->piece_count && kit->of[piece].count > 0 &&
           kit_piece(kit, piece)->source != SOURCE_RECRUIT && kit_piece(kit, piece)->source != SOURCE_PRIZE &&
           form_suits_law(kit_form(kit, piece), game->content->worlds[world].law.board);
}

static Verdict world_check_leave(const Game *game, Command command) {
    const Travels *travels = &game->state.travels;
    const int world = command.subject;
    if (game->foremen_acting || (!travels->at_centre && travels->finished_at == 0)) {
        return verdict_refuse("The door is at the centre of this world.");
    }
    if (world < 0 || world >= game->content->world_count) {
        return verdict_refuse("There is no such world.");
    }
    if (!world_is_open(game, world)) {
        return verdict_refuse("You can go back there once you have reached every centre.");
    }
    if (command.detail != NULL && !world_takes_piece(game, world, *(const int *)command.detail)) {
        return verdict_refuse("You cannot carry that there.");
    }
    const BitSet others = set_of_first(game->content->world_count) & ~set_of(EARTH) & ~set_of(world);
    if (command.count < 0 || ((BitSet)command.count & ~others) != 0) {
        return verdict_refuse("There is no such law to add.");
    }
    if (command.count != 0 && travels->finished_at == 0) {
        return verdict_refuse("Laws can be stacked once you have reached every centre.");
    }
    return verdict_require(set_size((BitSet)command.count) + (world != EARTH) <= MAX_LAWS,
                           "No world can bear more laws than that.");
}

static void give_up_standing(Game *game) {
    GameState *state = &game->state;
    amount_add(&state->travels.earned_before, state->tallies[TALLY_EARNED]);
    amount_add(&state->travels.renown_before, state->tallies[TALLY_RENOWN]);
    state->tallies[TALLY_EARNED] = state->tallies[TALLY_RENOWN] = 0;
    state->tallies[TALLY_BEST_DEPTH] = 1;
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        state->perks_known[perk] =
            state->perks[perk] || (state->perks_known[perk] && !perk_is_displaced(game, perk));
    }
    for (int perk = 0; perk < game->content->perk_count; perk++) {
        state->perks[perk] &= perk_is_automation(&game->content->perks[perk]);
    }
}

static void world_leave(Game *game, Command command) {
    GameState *state = &game->state;
    Travels *travels = &state->travels;
    const int deeds = world_deeds_at(game, (int)state->tallies[TALLY_BEST_DEPTH]);
    const int carried = command.detail != NULL ? *(const int *)command.detail : NO_PIECE;
    const bool is_improved = carried != NO_PIECE && game->rates.kit.of[carried].improved;
    amount_add(&travels->deeds, deeds);
    /* A stay that came to nothing restocks no rock and redraws no charter. */
    claim_close(game, 0, deeds > 0, RESET_BY_NEW_WORLD);
    state->tallies[TALLY_WORLDS_LEFT]++;
    give_up_standing(game);

    travels->world = command.subject;
    travels->arrived_at = state->clock;
    travels->claims_before = state->tallies[TALLY_CLAIMS];
    FOR_EACH_IN_SET (world, (BitSet)command.count | set_of(command.subject)) {
        travels->laws[world] = world != EARTH;
    }
    state->galleries.seed = (int64_t)(rng_next(&state->time_rng) >> 12);
    if (carried != NO_PIECE) {
        state->galleries.parcels.taken[carried] = 1;
        state->galleries.parcels.improved[carried] = is_improved;
    }
    WorldRecord *record = &travels->records[travels->world];
    state->pages_read = int_min(record->best_depth, world_here(game)->stratum_count + 1);
    record->best_depth = int_max(record->best_depth, 1);
    claim_begin(game);
    event_emit(game, EVENT_ARRIVED, travels->world, deeds);
}

/* The clock, but never 0, which stands for "not yet". */
static int64_t moment_of(const GameState *state) {
    return state->clock > 0 ? state->clock : 1;
}

/* The migration of an old save moves its arrival later, to hold settlers back. Its claims still tell when the
 * stay began. */
static double stay_began_at(const GameState *state) {
    const double claims = state->tallies[TALLY_CLAIMS] - state->travels.claims_before;
    double moment = (double)state->claim_started_at;
    for (int back = 1; back <= claims && back <= state->past_claim_count; back++) {
        moment -= round(state->history[state->past_claim_count - back].seconds * TICKS_PER_SECOND);
    }
    return fmin(fmax(moment, 0), (double)state->travels.arrived_at);
}

static void note_centre(Game *game) {
    GameState *state = &game->state;
    Travels *travels = &state->travels;
    const bool is_first = state->tallies[TALLY_WORLDS_LEFT] < 1;
    if (is_first && state->ended_at == 0) {
        state->ended_at = moment_of(state);
    }
    const double ticks = is_first ? (double)state->ended_at : (double)state->clock - stay_began_at(state);
    const double seconds = fmax(1, ticks / TICKS_PER_SECOND);
    double *best = &travels->records[travels->world].best_seconds[count_laws(game)];
    *best = *best > 0 ? fmin(*best, seconds) : seconds;
}

/* It runs after a load too, where changed content may have moved this centre or taken other worlds away. */
void worlds_note_depth(Game *game) {
    Travels *travels = &game->state.travels;
    const int depth = (int)game->state.tallies[TALLY_BEST_DEPTH];
    int *best = &travels->records[travels->world].best_depth;
    const bool at_centre = depths_past_last(game, depth) > 0;
    const bool finds_centre = at_centre && !travels->at_centre;
    if (finds_centre) {
        note_centre(game);
    }
    travels->at_centre = at_centre;
    if (depth > *best || finds_centre) {
        *best = int_max(*best, depth);
        game_refresh(game);
    }
    if (travels->finished_at == 0 &&
        metric_value(game, (Metric){METRIC_CENTRES, 0}) >= game->content->world_count) {
        travels->finished_at = moment_of(&game->state);
    }
}

static void worlds_pass_seconds(Game *game, double seconds) {
    (void)seconds;
    const BitSet laws = laws_in_force(game);
    bool turned = settlers_factor(game) != game->rates.factors.settlers;
    if (turned) {
        event_emit(game, EVENT_SETTLERS, 0, game->content->tuning.settlers_factor);
    }
    FOR_EACH_IN_SET (world, laws) {
        const int season = law_season(game, world).season;
        if (season != game->rates.seasons[world]) {
            event_emit(game, EVENT_SEASON, world, season);
            turned = true;
        }
    }
    if (turned) {
        game_refresh(game);
    }
}

static double worlds_next_change(const Game *game) {
    return fmin(laws_next_season(game), settlers_wait(game));
}

/* A world that the content no longer has gives way to the Earth. */
static bool worlds_after_load(Game *game, Error *error) {
    GameState *state = &game->state;
    state->travels.world = int_max(state->travels.world, EARTH);
    for (int i = 0; i < state->past_claim_count; i++) {
        state->history[i].world = int_max(state->history[i].world, EARTH);
    }
    if (count_laws(game) > MAX_LAWS) {
        return error_set(error, "travels.laws: at most %d can be in force", MAX_LAWS);
    }
    return state->travels.arrived_at <= state->clock ||
           error_set(error, "travels.arrived_at: is later than the game's clock");
}

static Verdict right_check_buy(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= game->content->right_count) {
        return verdict_refuse("There is no such right.");
    }
    const Price price = {.currency = CURRENCY_DEEDS, .amount = game->content->rights[command.subject].price};
    return game->state.travels.rights[command.subject] ? verdict_refuse("You have it already.")
                                                       : verdict_at_price(game, price);
}

static void right_buy(Game *game, Command command) {
    game->state.travels.rights[command.subject] = true;
    head_start_follow(game, game->content->rights[command.subject].effects);
}

int right_cheapest_affordable(const Game *game) {
    const RightInfo *rights = game->content->rights;
    int cheapest = NONE;
    for (int right = 0; right < game->content->right_count && game->state.travels.deeds >= 1; right++) {
        if ((cheapest == NONE || rights[right].price < rights[cheapest].price) &&
            right_check_buy(game, (Command){.subject = right}).allowed) {
            cheapest = right;
        }
    }
    return cheapest;
}

const System WORLDS_SYSTEM = {
    .commands = {{COMMAND_LEAVE_WORLD, world_check_leave, world_leave},
                 {COMMAND_BUY_RIGHT, right_check_buy, right_buy}},
    .pass_seconds = worlds_pass_seconds,
    .next_change = worlds_next_change,
    .after_load = worlds_after_load,
    .catch_up = worlds_note_depth,
};
