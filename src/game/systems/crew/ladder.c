/* A rank's rivals are five recruits, one of each role, drawn by a generator seeded with the rank. Their
 * offense, health and protection grow by a constant factor with each rank, and their other attributes in a
 * straight line. The player's fights are real. The perk that climbs plays none: it waits as long as winning
 * would take on average, which makes it come out alike live and away. */
#include "game/systems/crew/ladder.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"

#include <math.h>

enum {
    EARTH_RANKS = 80,
    RANKS_PER_WORLD = 30,
    RANK_PRIZE = 5,
    CHAMPION_PRIZE = 50,
    REST_SECONDS = 60,
    FIGHT_SECONDS = 20,
    SURE_WIN_TRIALS = 10,
    FIRST_TRIALS = 25,
    ROUGH_TRIALS = 60,
    WINS_THAT_GIVE_HOPE = 4,
    SECONDS_PER_HOUR = 3600
};

static const double CHAMPION_STRENGTH = 1.25;
static const double TROPHY_PIPS = 1;
/* The perk looks at a hopeless rank again once the five are this much mightier. */
static const double GROWTH_WORTH_A_TRY = 1.02;

int ladder_rank(const Game *game) {
    return (int)fmin(game->state.tallies[TALLY_RANKS], LADDER_RANKS);
}

bool ladder_is_at_top(const Game *game) {
    return ladder_rank(game) >=
           fmin(EARTH_RANKS + RANKS_PER_WORLD * game->state.tallies[TALLY_WORLDS_LEFT], LADDER_RANKS);
}

bool ladder_champion_is_new(const Game *game) {
    const int rank = ladder_rank(game) + 1;
    return rank % RANKS_PER_CHAMPION == 0 && rank > game->state.crew.ladder.watched_rank &&
           !ladder_is_at_top(game);
}

double ladder_crystals_per_hour(const Game *game, int rank) {
    return rank * game->content->crew.tuning.crystals_per_rank * game_rule(game, TARGET_CRYSTAL_RATE);
}

int ladder_rest_seconds(const Game *game) {
    return (int)fmin(round(REST_SECONDS * game_rule(game, TARGET_LADDER_REST)), SECONDS_PER_HOUR);
}

double ladder_prize(int rank) {
    return rank % RANKS_PER_CHAMPION == 0 ? CHAMPION_PRIZE : RANK_PRIZE;
}

Team ladder_team(const Game *game, uint32_t five) {
    const CrewContent *content = &game->content->crew;
    Team team = {0};
    for (int recruit = 0; recruit < content->recruit_count && team.count < TEAM_SIZE; recruit++) {
        if (set_has(five, recruit)) {
            const RecruitInfo *info = &content->recruits[recruit];
            Fighter *fighter = &team.fighters[team.count++];
            *fighter = (Fighter){info->short_name, recruit, game->crew.of[recruit].attributes, &info->move,
                                 info->role};
            attributes_strengthen(&fighter->attributes, game_rule(game, TARGET_FIGHT_STRENGTH));
        }
    }
    return team;
}

Matchup ladder_matchup(const Game *game) {
    return (Matchup){int_min(ladder_rank(game) + 1, LADDER_RANKS), ladder_five(game),
                     ladder_might(game, game->crew.of)};
}

const Champion *ladder_champion(const Content *content, int rank) {
    return rank > 0 && rank <= LADDER_RANKS && rank % RANKS_PER_CHAMPION == 0
               ? &content->crew.champions[rank / RANKS_PER_CHAMPION - 1]
               : NULL;
}

uint32_t ladder_answers(const Content *content, const TrickRule *rule) {
    uint32_t answers = 0;
    for (int recruit = 0; recruit < content->crew.recruit_count; recruit++) {
        const RecruitInfo *info = &content->crew.recruits[recruit];
        answers |= (uint32_t)trick_rule_is_answered(rule, info->role, &info->move) << recruit;
    }
    return answers;
}

const Entry *ladder_rival_crew(const Content *content, int rank) {
    return &content->crew.rival_crews[(rank - 1) * content->crew.rival_crew_count / LADDER_RANKS];
}

/* The first recruit of the role from a random place on, or any recruit where the content has none. */
static int draw_recruit(const CrewContent *content, Rng *rng, Role role) {
    int recruit = rng_below(rng, content->recruit_count);
    for (int tried = 0; tried < content->recruit_count && content->recruits[recruit].role != role; tried++) {
        recruit = (recruit + 1) % content->recruit_count;
    }
    return recruit;
}

Team ladder_rivals(const Content *content, int rank) {
    const CrewContent *crew = &content->crew;
    const Champion *champion = ladder_champion(content, rank);
    const double strength = crew->tuning.rival_strength * pow(crew->tuning.rival_growth, rank - 1) *
                            (champion != NULL ? champion->strength : 1);
    const double height = (double)rank / LADDER_RANKS;
    Rng rng = rng_seeded((uint64_t)rank);
    const int first_name = rng_below(&rng, crew->rival_name_count);
    Team team = {.count = TEAM_SIZE};
    for (int slot = 0; slot < TEAM_SIZE; slot++) {
        const int recruit = draw_recruit(crew, &rng, (Role)(slot % ROLE_COUNT));
        const RecruitInfo *info = &crew->recruits[recruit];
        Fighter *fighter = &team.fighters[slot];
        *fighter = (Fighter){crew->rival_names[(first_name + slot) % crew->rival_name_count], recruit,
                             info->base, &info->move, info->role};
        attributes_strengthen(&fighter->attributes,
                              strength * (champion != NULL && slot == 0 ? CHAMPION_STRENGTH : 1));
        double *of = fighter->attributes.of;
        of[ATTRIBUTE_SPEED] *= 0.9 + 1.3 * height;
        of[ATTRIBUTE_DEFENSE] *= 1 + 2 * height;
        of[ATTRIBUTE_CRIT_CHANCE] += 0.3 * height;
        of[ATTRIBUTE_POTENCY] += 0.5 * height;
        of[ATTRIBUTE_TENACITY] += 0.5 * height;
    }
    if (champion != NULL) {
        team.fighters[0].name = champion->name;
        team.trick = &champion->trick;
    }
    return team;
}

/* Trials are slow, so it stops early where the first are all won, all lost, or bring `enough` wins. */
static double chance_of(const Game *game, uint32_t five, int enough) {
    const Team crew = ladder_team(game, five);
    const Team rivals = ladder_rivals(game->content, int_min(ladder_rank(game) + 1, LADDER_RANKS));
    Trials trials = {0};
    trials_run(&trials, &crew, &rivals, SURE_WIN_TRIALS);
    if (trials.wins == trials.fights) {
        return 1;
    }
    trials_run(&trials, &crew, &rivals, FIRST_TRIALS - SURE_WIN_TRIALS);
    if (trials.wins > 0 && trials.wins < enough) {
        trials_run(&trials, &crew, &rivals, ROUGH_TRIALS - FIRST_TRIALS);
    }
    return trials_chance(trials);
}

double ladder_chance(const Game *game, uint32_t five) {
    return chance_of(game, five, FIRST_TRIALS);
}

static void drop_climb(LadderState *ladder) {
    ladder->climb_takes = ladder->climbed_for = 0;
    ladder->hopeless_might = 0;
}

/* A five that was picked for one trick stands down after it. */
static void win_rank(Game *game, Rng *rng) {
    CrewState *crew = &game->state.crew;
    const int rank = ladder_rank(game) + 1;
    game->state.tallies[TALLY_RANKS] = rank;
    amount_add(&crew->crystals, ladder_prize(rank));
    drop_climb(&crew->ladder);
    crew->ladder.rest = 0;
    if (ladder_champion(game->content, rank) != NULL) {
        crew->ladder.by_might = true;
        ladder_update_five(game);
        bag_receive(game, rng, TROPHY_PIPS);
    }
    game_refresh(game);
}

bool ladder_is_automatic(const Game *game) {
    return game->state.crew.ladder.climbing && game_allows(game, TARGET_AUTO_LADDER);
}

bool ladder_is_stuck(const Game *game) {
    const double hopeless = game->state.crew.ladder.hopeless_might;
    return hopeless > 0 && ladder_might(game, game->crew.of) < hopeless * GROWTH_WORTH_A_TRY;
}

static bool is_climbing(const Game *game) {
    return game->state.features[FEATURE_CREW] && game->state.features[FEATURE_LADDER] &&
           ladder_is_automatic(game) && !ladder_is_at_top(game) && !ladder_champion_is_new(game) &&
           !ladder_is_stuck(game);
}

/* A rank takes the time that fighting for it, and resting after each loss, would take on average. */
static void plan_climb(Game *game) {
    LadderState *ladder = &game->state.crew.ladder;
    const double chance = chance_of(game, ladder_five(game), WINS_THAT_GIVE_HOPE);
    ladder->hopeless_might = chance < HOPELESS_CHANCE ? ladder_might(game, game->crew.of) : 0;
    if (chance >= HOPELESS_CHANCE) {
        const int rest = ladder_rest_seconds(game);
        ladder->climb_takes = (int)ceil((FIGHT_SECONDS + rest) / chance) - rest;
    }
}

static void ladder_pass_seconds(Game *game, double seconds) {
    if (!game->state.features[FEATURE_CREW]) {
        return;
    }
    LadderState *ladder = &game->state.crew.ladder;
    ladder->rest = seconds < ladder->rest ? ladder->rest - (int)seconds : 0;
    amount_add(&game->state.crew.crystals,
               ladder_crystals_per_hour(game, ladder_rank(game)) * seconds / SECONDS_PER_HOUR);
    if (!is_climbing(game)) {
        return;
    }
    if (ladder->climb_takes == 0) {
        plan_climb(game);
    } else if (ladder->climbed_for + seconds < ladder->climb_takes) {
        ladder->climbed_for += (int)seconds;
    } else {
        win_rank(game, &game->state.time_rng);
        event_emit(game, EVENT_RANK_CLIMBED, ladder_rank(game), 0);
    }
}

double ladder_next_change(const Game *game) {
    const LadderState *ladder = &game->state.crew.ladder;
    return is_climbing(game) ? fmax(0, ladder->climb_takes - ladder->climbed_for) : INFINITY;
}

static Verdict ladder_check_fight(const Game *game, Command command) {
    if (ladder_is_at_top(game)) {
        return verdict_refuse("There is nobody left above you in this world.");
    }
    if (command.count > 1 && ladder_champion_is_new(game)) {
        return verdict_refuse("The first fight with a champion is one to watch.");
    }
    if (game->state.crew.ladder.rest > 0) {
        return verdict_refuse("The five are still resting.");
    }
    return verdict_require(ladder_five(game) != 0, "Choose who fights first.");
}

/* Says whether it was won. */
static bool fight_once(Game *game) {
    if (ladder_champion_is_new(game)) {
        game->state.crew.ladder.watched_rank = ladder_rank(game) + 1;
    }
    const Team crew = ladder_team(game, ladder_five(game));
    const Team rivals = ladder_rivals(game->content, ladder_rank(game) + 1);
    fight_begin(&game->last.fight, &crew, &rivals, rng_next(&game->state.rng));
    Fight fight = game->last.fight;
    if (fight_finish(&fight)) {
        win_rank(game, &game->state.rng);
        return true;
    }
    game->state.crew.ladder.rest = ladder_rest_seconds(game);
    game->state.tallies[TALLY_FIGHTS_LOST]++;
    game_refresh(game);
    return false;
}

static void ladder_fight(Game *game, Command command) {
    for (int fights = 1; fight_once(game); fights++) {
        if (fights >= command.count || ladder_is_at_top(game) || ladder_champion_is_new(game) ||
            ladder_chance(game, ladder_five(game)) < LIKELY_CHANCE) {
            return;
        }
    }
}

static Verdict ladder_check_choose(const Game *game, Command command) {
    if (roster_has(game, command.subject) && command.count != 0 &&
        !game->state.crew.members[command.subject].fights && set_size(ladder_five(game)) == TEAM_SIZE) {
        return verdict_refuse("Five is the limit: stand one down first.");
    }
    return verdict_for_member(game, command.subject);
}

/* A climb in hand was timed for the team that began it. */
static void change_team(Game *game) {
    drop_climb(&game->state.crew.ladder);
    game->crew.revision++;
}

static void ladder_choose(Game *game, Command command) {
    game->state.crew.members[command.subject].fights = command.count != 0;
    game->state.crew.ladder.by_might = false;
    change_team(game);
}

static void ladder_choose_best(Game *game, Command command) {
    (void)command;
    const uint32_t before = ladder_five(game);
    game->state.crew.ladder.by_might = true;
    ladder_update_five(game);
    if (ladder_five(game) != before) {
        change_team(game);
    }
}

static Verdict ladder_check_switch(const Game *game, Command command) {
    (void)command;
    return verdict_require(game_allows(game, TARGET_AUTO_LADDER), "It takes a perk to climb without you.");
}

static void ladder_switch(Game *game, Command command) {
    game->state.crew.ladder.climbing = command.count != 0;
    change_team(game);
}

const System LADDER_SYSTEM = {
    .commands = {{COMMAND_CHOOSE_FIGHTER, ladder_check_choose, ladder_choose},
                 {COMMAND_CHOOSE_BEST_FIVE, NULL, ladder_choose_best},
                 {COMMAND_FIGHT, ladder_check_fight, ladder_fight},
                 {COMMAND_SET_CLIMBING, ladder_check_switch, ladder_switch}},
    .feature = FEATURE_LADDER,
    .closed = "The ladder is not open yet.",
    .pass_seconds = ladder_pass_seconds,
    .next_change = ladder_next_change,
};
