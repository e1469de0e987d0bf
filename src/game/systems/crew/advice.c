#include "game/systems/crew/advice.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/outfit.h"
#include "game/systems/crew/roster.h"

#include <math.h>
#include <stdlib.h>

/* What a hire does for the haul depends on where the player puts them, so each counts for the same. */
static const double HIRE_WORTH = 0.03;
/* Might wins ranks, and so crystals and the champions' mods. */
static const double MIGHT_WORTH = 0.2;
/* A set rules out some better mods, so its word must add this much. */
static const double SET_MUST_ADD = 1.02;
static const double GROWTH_WORTH_A_LOOK = 1.01;

static const CrewStep NO_STEP = {.any = false};

static double promotion_worth(const Game *game, int recruit) {
    if (!set_has(crew_on_board(game) | ladder_five(game), recruit)) {
        return 0;
    }
    CrewProfiles after = game->crew;
    after.of[recruit] = profile_promoted(game, recruit);
    return log(crew_haul(game, after.of) / crew_haul(game, game->crew.of)) +
           MIGHT_WORTH * log(ladder_might(game, after.of) / ladder_might(game, game->crew.of));
}

CrewPurchase crew_purchase(const Game *game, int recruit) {
    if (promotion_is_open(game, recruit)) {
        return (CrewPurchase){{.kind = COMMAND_PROMOTE, .subject = recruit},
                              promotion_price(game, recruit).amount,
                              promotion_worth(game, recruit)};
    }
    const Command hire = {.kind = COMMAND_HIRE, .subject = recruit};
    return recruit_is_for_hire(game, recruit)
               ? (CrewPurchase){hire, recruit_price(game, recruit).amount, HIRE_WORTH}
               : (CrewPurchase){0};
}

/* Before a rank pays crystals by the hour, saving up could take for ever, so only what is affordable counts.
 */
CrewPurchase crew_best_purchase(const Game *game) {
    CrewPurchase best = {.price = 1};
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        const CrewPurchase purchase = crew_purchase(game, recruit);
        if ((ladder_rank(game) > 0 || amount_covers(game->state.crew.crystals, purchase.price)) &&
            purchase.worth * best.price > best.worth * purchase.price) {
            best = purchase;
        }
    }
    return best;
}

bool crew_step_is_chore(Command command) {
    return command.kind == COMMAND_CHOOSE_BEST_FIVE || (command.kind == COMMAND_FIGHT && command.count > 1);
}

static CrewStep advise_purchase(const Game *game) {
    const CrewPurchase purchase = crew_best_purchase(game);
    if (purchase.worth == 0 || !amount_covers(game->state.crew.crystals, purchase.price)) {
        return NO_STEP;
    }
    return (CrewStep){true, purchase.command,
                      text_printf("%s %s for ◆ %s",
                                  purchase.command.kind == COMMAND_HIRE ? "hire" : "promote",
                                  game->content->crew.recruits[purchase.command.subject].entry.name,
                                  format_amount_price(purchase.price, game_notation(game)).text)};
}

int crew_best_set(const Game *game, int recruit, BitSet sets) {
    CrewProfiles trial = game->crew;
    trial.of[recruit].wears_set = false;
    double most = crew_haul(game, trial.of) * SET_MUST_ADD;
    int best = NO_SET;
    FOR_EACH_IN_SET (set, sets) {
        trial.of[recruit].wears_set = true;
        trial.of[recruit].set = (ModSet)set;
        const double haul = crew_haul(game, trial.of);
        if (haul > most) {
            most = haul;
            best = set;
        }
    }
    return best;
}

/* Finds the first recruit with no set whom one would help. A set can cost more in strength than its word
 * brings, so it is then tried on a copy. */
static void judge_set(const Game *game, CrewAdvice *advice) {
    advice->tried_haul = game->rates.haul;
    advice->tried_revision = game->crew.revision;
    advice->recruit = NONE;
    FOR_EACH_IN_SET (recruit, game->state.features[FEATURE_MODS] ? crew_on_board(game) : 0) {
        for (int set = 0; set < SET_COUNT && game->state.crew.members[recruit].set == NO_SET; set++) {
            if (outfit_mods_toward(game, recruit, (ModSet)set) >= SET_RULES[set].size &&
                crew_best_set(game, recruit, set_of(set)) == set) {
                Game *trial = game_copy(game);
                outfit_pick(trial, (Command){.kind = COMMAND_PICK_SET, .subject = recruit, .count = set});
                advice->recruit = trial->rates.haul > game->rates.haul ? recruit : NONE;
                advice->set = set;
                free(trial);
                return;
            }
        }
    }
}

/* The line says who could use a set, and leaves which one to the player. */
static CrewStep advise_set(const Game *game, CrewAdvice *advice) {
    if (advice->tried_haul != game->rates.haul || advice->tried_revision != game->crew.revision) {
        judge_set(game, advice);
    }
    if (advice->recruit == NONE) {
        return NO_STEP;
    }
    return (CrewStep){
        true,
        {.kind = COMMAND_PICK_SET, .subject = advice->recruit, .count = advice->set},
        text_printf("pick a set of mods for %s", game->content->crew.recruits[advice->recruit].entry.name)};
}

static void judge_fight(const Game *game, CrewAdvice *advice) {
    const Matchup now = ladder_matchup(game);
    const Matchup *tried = &advice->matchup;
    if (now.rank == tried->rank && now.five == tried->five && now.might >= tried->might &&
        now.might < tried->might * GROWTH_WORTH_A_LOOK) {
        return;
    }
    advice->matchup = now;
    advice->likely = now.five != 0 && ladder_chance(game, ladder_five(game)) >= LIKELY_CHANCE;
    advice->likely_by_might =
        !advice->likely && !game->state.crew.ladder.by_might &&
        ladder_chance(game, ladder_mightiest(game, EVERYONE, TEAM_SIZE)) >= LIKELY_CHANCE;
}

static CrewStep advise_fight(const Game *game, CrewAdvice *advice) {
    const LadderState *ladder = &game->state.crew.ladder;
    const int rank = ladder_rank(game) + 1;
    if (!game->state.features[FEATURE_LADDER] || ladder_is_at_top(game) || ladder->rest > 0) {
        return NO_STEP;
    }
    if (ladder_champion_is_new(game) && ladder_five(game) != 0) {
        return (CrewStep){true,
                          {.kind = COMMAND_FIGHT, .subject = NONE},
                          text_printf("face %s, the champion of rank %d",
                                      ladder_champion(game->content, rank)->name, rank)};
    }
    const bool automatic = ladder_is_automatic(game);
    if (automatic && ladder->by_might) {
        return NO_STEP;
    }
    judge_fight(game, advice);
    if (advice->likely_by_might && !ladder->by_might) {
        return (CrewStep){true, {.kind = COMMAND_CHOOSE_BEST_FIVE}, {"send the mightiest five"}};
    }
    return (CrewStep){advice->likely && !automatic,
                      {.kind = COMMAND_FIGHT, .count = LADDER_RANKS},
                      text_printf("fight for rank %d", rank)};
}

CrewStep crew_next_step(const Game *game, CrewAdvice *advice) {
    if (!game->state.features[FEATURE_CREW]) {
        return NO_STEP;
    }
    CrewStep step = advise_purchase(game);
    step = step.any ? step : advise_fight(game, advice);
    return step.any ? step : advise_set(game, advice);
}
