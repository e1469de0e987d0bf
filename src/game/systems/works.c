#include "game/systems/works.h"

#include "base/amount.h"
#include "game/rates/rates.h"

#include <math.h>

bool work_is_here(const Game *game, int work) {
    return game->content->works[work].world == game->state.travels.world;
}

Price work_price(const Game *game, int work) {
    const WorkInfo *info = &game->content->works[work];
    return (Price){.currency = info->takes_crystals ? CURRENCY_CRYSTALS : CURRENCY_SCRAP,
                   .amount =
                       round(amount_times(info->price, pow(info->growth, game->state.travels.works[work])))};
}

static Verdict work_check_build(const Game *game, Command command) {
    const int work = command.subject;
    if (work < 0 || work >= game->content->work_count || !work_is_here(game, work)) {
        return verdict_refuse("This world has no such work.");
    }
    if (!condition_holds(game, &game->content->works[work].needs)) {
        return verdict_refuse("It is not open yet.");
    }
    return game->state.travels.works[work] < MOST_WORK_LEVELS ? verdict_at_price(game, work_price(game, work))
                                                              : verdict_refuse("It can be built no higher.");
}

static void work_build(Game *game, Command command) {
    game->state.travels.works[command.subject]++;
    game_refresh(game);
}

int work_within(const Game *game, double share) {
    int cheapest = NONE;
    for (int work = 0; work < game->content->work_count; work++) {
        const Verdict verdict = work_check_build(game, (Command){.subject = work});
        if (verdict.allowed && verdict.price.amount <= share * price_balance(game, verdict.price)) {
            share = verdict.price.amount / price_balance(game, verdict.price);
            cheapest = work;
        }
    }
    return cheapest;
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_BUILD_WORK, .check = work_check_build, .act = work_build}};

const System WORKS_SYSTEM = {SYSTEM_COMMANDS(COMMANDS)};
