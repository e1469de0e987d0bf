#include "game/systems/crew/tidy.h"

#include "game/rates/profile.h"
#include "game/systems/crew/appraisal.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/crew/workshop.h"
#include "game/systems/foremen.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_BAGFULS = 10, ROUND_TICKS = KIT_ROUND_SECONDS * TICKS_PER_SECOND };

static const BagFilter JUNK = {.useless = true};

/* Counts the spare mods that would help as they are, one to a slot, and adds what they would gain. */
static void preview_outfit(const Game *game, const LevelPlan *plan, TidyPreview *preview) {
    const CrewState *crew = &game->state.crew;
    Appraisal appraisal;
    appraisal_begin(&appraisal, game, crew->aim);
    bool taken[MAX_RECRUITS][SHAPE_COUNT] = {{false}};
    int filled = 0;
    for (int mod = 0; mod < crew->item_count; mod++) {
        const Item *item = &crew->items[mod];
        const Fit fit = item->wearer == NONE ? appraisal_fit(&appraisal, item) : (Fit){.recruit = NONE};
        if (fit.recruit == NONE || taken[fit.recruit][item->shape]) {
            continue;
        }
        const bool bare = game->crew.of[fit.recruit].loadout.mods[item->shape] == NO_MOD;
        taken[fit.recruit][item->shape] = true;
        filled += bare;
        preview->helpful += bare || fit.gain >= LEAST_GAIN;
        preview->gain += plan->levels[mod] == 0 ? fit.gain : 0;
    }
    const int worn = profiles_worn(game, game->crew.of);
    const Shares kitted =
        shares_replace(game->crew.total, shares_of_kit(game, worn), shares_of_kit(game, worn + filled));
    preview->gain += log(shares_income_change(game, kitted));
}

TidyPreview tidy_preview(const Game *game) {
    Game *trial = game_copy(game);
    TidyPreview preview = {.scrapped = bag_scrap_matching(trial, &JUNK).count};
    preview.takes_in = trial->state.crew.waiting >= 1 && bag_room(trial) > 0;
    LevelPlan plan;
    level_plan(trial, &plan);
    preview.levelled = plan.mod_count;
    preview.gain = plan.gain;
    preview_outfit(trial, &plan, &preview);
    free(trial);
    return preview;
}

bool tidy_is_due(const Game *game) {
    const CrewState *crew = &game->state.crew;
    return crew->tidied_serial != crew->last_serial || crew->tidied_scrap != crew->scrap;
}

/* Junk is judged against what is worn, so the crew dress first. Says whether a mod was levelled or moved. */
static bool tidy_up(Game *game, Rng *rng, OutfitSearch search) {
    CrewState *crew = &game->state.crew;
    int moves = 0;
    int bagfuls = 0;
    do {
        bag_take_in(game, rng);
        moves = outfit_onwards(game, SEARCH_NEVER, moves);
        bag_scrap_matching(game, &JUNK);
    } while (crew->waiting >= 1 && bag_room(game) > 0 && ++bagfuls < MOST_BAGFULS);
    LevelPlan plan;
    level_plan(game, &plan);
    if (plan.mod_count > 0) {
        price_pay(game, (Price){.currency = CURRENCY_SCRAP, .amount = plan.scrap});
        level_as_planned(game, &plan, rng);
    }
    if (search == SEARCH_NOW || moves + plan.mod_count > 0) {
        moves = outfit_onwards(game, search, moves);
    }
    crew->tidied_serial = crew->last_serial;
    crew->tidied_scrap = crew->scrap;
    return moves + plan.mod_count > 0;
}

static Verdict tidy_check(const Game *game, Command command) {
    (void)command;
    if (!game->state.features[FEATURE_MODS]) {
        return verdict_refuse("There are no mods to tidy yet.");
    }
    const TidyPreview preview = tidy_preview(game);
    if (preview.takes_in || preview.scrapped > 0 || preview.levelled > 0 ||
        (preview.helpful > 0 && tidy_is_due(game))) {
        return verdict_allow();
    }
    OutfitPlan plan;
    outfit_find(game, game->state.crew.aim, EFFORT_QUICK, &plan);
    return plan.move_count > 0 ? verdict_allow() : verdict_refuse("The bag is tidy already.");
}

static void tidy(Game *game, Command command) {
    (void)command;
    tidy_up(game, &game->state.rng, SEARCH_NOW);
}

static bool has_a_round_to_make(const Game *game) {
    return tidy_is_due(game) && game->state.features[FEATURE_MODS] && foreman_is_working(game, FOREMAN_KIT);
}

/* Rounds fall at fixed times of the game's clock, so that they are the same however an absence is split. */
static void make_round(Game *game, double seconds) {
    (void)seconds;
    if (game->state.clock % ROUND_TICKS != 0 || !has_a_round_to_make(game)) {
        return;
    }
    const Shares before = game->crew.total;
    if (tidy_up(game, &game->state.time_rng, SEARCH_NOW_AND_THEN)) {
        event_emit(game, EVENT_TIDIED, NONE, 1 / shares_income_change(game, before));
    }
}

static double next_round(const Game *game) {
    return has_a_round_to_make(game)
               ? (double)(ROUND_TICKS - game->state.clock % ROUND_TICKS) / TICKS_PER_SECOND
               : INFINITY;
}

static const CommandRule COMMANDS[] = {{.kind = COMMAND_TIDY, .check = tidy_check, .act = tidy}};

const System TIDY_SYSTEM = {
    SYSTEM_COMMANDS(COMMANDS),
    .pass_seconds = make_round,
    .next_change = next_round,
};
