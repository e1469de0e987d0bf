#include "game/systems/crew/roster.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/bounds.h"
#include "game/systems/crew/bag.h"

#include <math.h>

enum { FIRST_WITH_MODS = 3, LAST_WITH_A_SET = 5, FASTEST_TRAINING = 1000000 };

Price recruit_price(const Game *game, int recruit) {
    const double price = game->content->crew.recruits[recruit].price;
    return (Price){.currency = CURRENCY_CRYSTALS,
                   .amount = ceil(amount_times(price, game_rule(game, TARGET_RECRUIT_PRICE)))};
}

/* In whole milliseconds a second, so that time adds up alike however it is split. */
static double training_rate(const Game *game) {
    return fmin(round(1000 * game_rule(game, TARGET_CREW_TRAINING)), FASTEST_TRAINING);
}

static int64_t training_to_go(const Game *game, int recruit) {
    return level_training(game->crew.of[recruit].level + 1) - game->state.crew.members[recruit].training;
}

static bool is_training(const Game *game, int recruit) {
    return game->state.crew.members[recruit].joined && game->crew.of[recruit].level < MAX_LEVEL;
}

double recruit_seconds_to_level(const Game *game, int recruit) {
    return is_training(game, recruit) ? ceil((double)training_to_go(game, recruit) / training_rate(game))
                                      : INFINITY;
}

/* The first brings the price of a hire. Mods come from the third on, so that they unfold a little after the
 * crew. */
static void join(Game *game, int recruit, Rng *rng) {
    CrewState *crew = &game->state.crew;
    Member *member = &crew->members[recruit];
    member->fights = set_size(ladder_five(game)) < TEAM_SIZE;
    member->joined = true;
    game->state.tallies[TALLY_RECRUITS]++;
    game->state.tallies[TALLY_BEST_LEVEL] = fmax(game->state.tallies[TALLY_BEST_LEVEL], 1);
    profiles_refresh(game);
    event_emit(game, EVENT_RECRUITED, recruit, 0);
    if (roster_size(game) == 1) {
        amount_add(&crew->crystals, game->content->crew.tuning.first_crystals);
        crew->ladder.by_might = true;
    } else if (roster_size(game) > LAST_WITH_A_SET) {
        bag_receive(game, rng, 0);
    } else if (roster_size(game) >= FIRST_WITH_MODS) {
        bag_receive_pair(game, rng);
    }
}

static bool is_awaited(const Game *game, int recruit) {
    return !game->state.crew.members[recruit].joined && game->content->crew.recruits[recruit].price == 0;
}

/* Whoever the story has not brought by the first sale comes along to the next claim. */
static bool is_due(const Game *game, int recruit) {
    return game->state.tallies[TALLY_CLAIMS] > 0 ||
           condition_holds(game, &game->content->crew.recruits[recruit].joins);
}

/* Says whether they reached a new level. */
static bool train(Game *game, int recruit, int64_t training) {
    Member *member = &game->state.crew.members[recruit];
    member->training += training;
    if (training_to_go(game, recruit) > 0) {
        return false;
    }
    profiles_derive_level(game, recruit);
    const int level = game->crew.of[recruit].level;
    if (level == MAX_LEVEL) {
        member->training = level_training(MAX_LEVEL);
    }
    if (level > game->state.tallies[TALLY_BEST_LEVEL]) {
        game->state.tallies[TALLY_BEST_LEVEL] = level;
        event_emit(game, EVENT_BEST_LEVEL, recruit, level);
    }
    return true;
}

static void roster_pass_seconds(Game *game, double seconds) {
    if (!game->state.features[FEATURE_CREW]) {
        return;
    }
    const int64_t training = (int64_t)fmin(seconds * training_rate(game), (double)level_training(MAX_LEVEL));
    bool levelled = false;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (is_training(game, recruit)) {
            levelled |= train(game, recruit, training);
        } else if (is_awaited(game, recruit) && is_due(game, recruit)) {
            join(game, recruit, &game->state.time_rng);
        }
    }
    if (levelled) {
        game_refresh(game);
    }
}

static double roster_next_change(const Game *game) {
    if (!game->state.features[FEATURE_CREW]) {
        return INFINITY;
    }
    double seconds = INFINITY;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        const Condition *joins = &game->content->crew.recruits[recruit].joins;
        seconds = fmin(seconds, !is_awaited(game, recruit) ? recruit_seconds_to_level(game, recruit)
                                : is_due(game, recruit)    ? 0
                                                           : condition_earliest(game, joins));
    }
    return seconds;
}

bool recruit_is_for_hire(const Game *game, int recruit) {
    const RecruitInfo *info = &game->content->crew.recruits[recruit];
    return !roster_has(game, recruit) && info->price > 0 &&
           game->state.tallies[TALLY_WORLDS_LEFT] >= info->after_worlds;
}

static Verdict roster_check_hire(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= game->content->crew.recruit_count) {
        return verdict_refuse("There is no such recruit to hire.");
    }
    if (roster_has(game, command.subject)) {
        return verdict_refuse("They are in the crew already.");
    }
    return recruit_is_for_hire(game, command.subject)
               ? verdict_at_price(game, recruit_price(game, command.subject))
               : verdict_refuse("They will come in their own time.");
}

static void roster_hire(Game *game, Command command) {
    join(game, command.subject, &game->state.rng);
}

Price promotion_price(const Game *game, int recruit) {
    const CrewTuning *tuning = &game->content->crew.tuning;
    const double growth = pow(tuning->promotion_growth, game->state.crew.members[recruit].promotions);
    return (Price){.currency = CURRENCY_CRYSTALS,
                   .amount = ceil(amount_times(tuning->promotion_price, growth))};
}

bool promotion_is_open(const Game *game, int recruit) {
    return game->state.features[FEATURE_LADDER] && roster_has(game, recruit) &&
           game->state.crew.members[recruit].promotions < MAX_PROMOTIONS;
}

static Verdict roster_check_promote(const Game *game, Command command) {
    if (promotion_is_open(game, command.subject)) {
        return verdict_at_price(game, promotion_price(game, command.subject));
    }
    if (!roster_has(game, command.subject)) {
        return verdict_for_member(game, command.subject);
    }
    return verdict_refuse(game->state.features[FEATURE_LADDER] ? "They can rise no higher."
                                                               : "Promotions open with the ladder.");
}

static void roster_promote(Game *game, Command command) {
    game->state.crew.members[command.subject].promotions++;
    game->state.tallies[TALLY_PROMOTIONS]++;
    profiles_refresh(game);
}

/* A save edited by hand may give a set, or a place in the five, to one who has not joined. */
static bool roster_after_load(Game *game, Error *error) {
    for (int recruit = 0; recruit < MAX_RECRUITS; recruit++) {
        if (!roster_has(game, recruit)) {
            game->state.crew.members[recruit].fights = false;
            game->state.crew.members[recruit].set = NO_SET;
        }
    }
    return set_size(ladder_five(game)) <= TEAM_SIZE ||
           error_set(error, "crew.members: more than %d are chosen to fight", TEAM_SIZE);
}

const System ROSTER_SYSTEM = {
    .commands = {{COMMAND_HIRE, roster_check_hire, roster_hire},
                 {COMMAND_PROMOTE, roster_check_promote, roster_promote}},
    .feature = FEATURE_CREW,
    .closed = "You have no crew yet.",
    .pass_seconds = roster_pass_seconds,
    .next_change = roster_next_change,
    .after_load = roster_after_load,
};
