#include "sim/crew.h"

#include "game/engine/commands.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/ladder.h"

#include <math.h>

enum { PICK_SECONDS = 1800, HOPELESS_SECONDS = 900, SCOUTING_FIGHTS = 12 };

static const double FAIR_CHANCE = 0.15;

static CrewPurchase cheapest_purchase(const Game *game) {
    CrewPurchase cheapest = {0};
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        const CrewPurchase purchase = crew_purchase(game, recruit);
        cheapest = purchase.price > 0 && (cheapest.price == 0 || purchase.price < cheapest.price) ? purchase
                                                                                                  : cheapest;
    }
    return cheapest;
}

static void spend_crystals(Game *game, Skill skill) {
    for (bool bought = true; bought;) {
        const CrewPurchase purchase =
            skill == SKILL_CARELESS ? cheapest_purchase(game) : crew_best_purchase(game);
        bought = (skill == SKILL_CARELESS ? purchase.price : purchase.worth) > 0 &&
                 command_do(game, purchase.command).allowed;
    }
}

/* The careless bot picks once, the set of the first mod that the recruit happens to wear. */
static int handiest_set(const Game *game, int recruit) {
    const int set = game->state.crew.members[recruit].set;
    const int mod = recruit_first_mod(game, recruit);
    return set == NO_SET && mod != NO_MOD ? (int)game->state.crew.items[mod].set : set;
}

static void pick_sets(Game *game, CrewBot *bot) {
    if (!game->state.features[FEATURE_MODS] || game->state.clock < bot->pick_at) {
        return;
    }
    bot->pick_at = game_clock_in(game, PICK_SECONDS);
    FOR_EACH_IN_SET (recruit, crew_on_board(game)) {
        const int set = bot->skill == SKILL_CARELESS ? handiest_set(game, recruit)
                                                     : crew_best_set(game, recruit, set_of_first(SET_COUNT));
        if (set != game->state.crew.members[recruit].set) {
            command_try(game, COMMAND_PICK_SET, recruit, set);
        }
    }
}

/* Of a side's health and protection, the share that each has left, in all. */
static double share_left(const Fight *fight, Side side) {
    double left = 0;
    for (int slot = 0; slot < fight->teams[side].count; slot++) {
        const double *of = fight->teams[side].fighters[slot].attributes.of;
        left += fmin(1, fighter_life(&fight->states[side][slot]) /
                            (of[ATTRIBUTE_HEALTH] + of[ATTRIBUTE_PROTECTION]));
    }
    return left;
}

/* By how much a five leads at the end. Unlike a count of wins, it ranks hopeless fives too. */
static double scout(const Game *game, uint32_t five, const Team *rivals) {
    const Team crew = ladder_team(game, five);
    double lead = 0;
    for (uint64_t seed = 0; seed < SCOUTING_FIGHTS; seed++) {
        Fight fight;
        fight_begin(&fight, &crew, rivals, seed);
        fight_finish(&fight);
        lead += share_left(&fight, SIDE_CREW) - share_left(&fight, SIDE_RIVALS);
    }
    return lead;
}

uint32_t crew_bot_five_for(const Game *game, const Team *rivals) {
    uint32_t answers[MAX_TRICK_RULES] = {0};
    for (int rule = 0; rule < rivals->trick->rule_count; rule++) {
        answers[rule] = ladder_answers(game->content, &rivals->trick->rules[rule]);
    }
    uint32_t best = 0;
    uint32_t last = 0;
    double best_lead = -INFINITY;
    for (int first = 0; first <= TEAM_SIZE; first++) {
        for (int second = 0; first + second <= TEAM_SIZE; second++) {
            uint32_t five = ladder_mightiest(game, answers[0], first);
            five |= ladder_mightiest(game, answers[1] & ~five, second);
            five |= ladder_mightiest(game, ~five, TEAM_SIZE - set_size(five));
            const double lead = five != last ? scout(game, five, rivals) : -INFINITY;
            if (lead > best_lead) {
                best = five;
                best_lead = lead;
            }
            last = five;
        }
    }
    return best;
}

static void send(Game *game, uint32_t five) {
    const uint32_t before = ladder_five(game);
    FOR_EACH_IN_SET (recruit, before & ~five) {
        command_try(game, COMMAND_CHOOSE_FIGHTER, recruit, false);
    }
    FOR_EACH_IN_SET (recruit, five & ~before) {
        command_try(game, COMMAND_CHOOSE_FIGHTER, recruit, true);
    }
}

/* Where the mightiest five are unlikely to win, it picks others for a champion. */
static void climb(Game *game, CrewBot *bot) {
    if (game->state.clock < bot->fight_at || !command_check(game, (Command){.kind = COMMAND_FIGHT}).allowed) {
        return;
    }
    if (ladder_is_automatic(game) && !ladder_is_stuck(game) && !ladder_champion_is_new(game) &&
        game->state.crew.ladder.climb_takes < HOPELESS_SECONDS) {
        return;
    }
    const Team rivals = ladder_rivals(game->content, ladder_rank(game) + 1);
    bool fair = ladder_chance(game, ladder_five(game)) >= FAIR_CHANCE;
    if (!fair && rivals.trick != NULL && bot->skill == SKILL_CAREFUL) {
        const uint32_t five = crew_bot_five_for(game, &rivals);
        fair = ladder_chance(game, five) >= FAIR_CHANCE;
        if (fair) {
            send(game, five);
        }
    }
    if (fair || ladder_champion_is_new(game)) {
        while (command_try(game, COMMAND_FIGHT, 0, 0)) {
        }
        return;
    }
    command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0);
    bot->fight_at = game_clock_in(game, HOPELESS_SECONDS);
}

void crew_bot_play(Game *game, CrewBot *bot) {
    if (!game->state.features[FEATURE_CREW]) {
        return;
    }
    spend_crystals(game, bot->skill);
    if (bot->picks_sets) {
        pick_sets(game, bot);
    }
    climb(game, bot);
}
