#include "game/systems/crew/advice.h"

#include "base/amount.h"
#include "base/text.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/roster.h"
#include "game/systems/crew/tidy.h"
#include "game/systems/crew/workshop.h"
#include "game/systems/foremen.h"

#include <math.h>

/* Levels move every worth a little without touching the crew's revision, so nothing is kept for longer. */
enum { KEPT_TICKS = 600 * TICKS_PER_SECOND, CROWDED_BAG = BAG_CAPACITY * 9 / 10 };

/* Of income: a smaller gain is not worth a line of advice. */
static const double WORTH_TIDYING = 0.005;
static const double GROWTH_WORTH_A_LOOK = 1.01;
/* Fitted to the bots' games: after n finds, one more adds about this share of what all mods add, over n. That
 * is halved by FINDS_THAT_SATE, as the worn mods near the best that there are. */
static const double FIND_SHARE = 0.4;
static const double FINDS_THAT_SATE = 1000;

/* What the crew's mods add to the logarithm of income. */
static double gear_worth(const Game *game) {
    Shares bare = {{0}};
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (roster_has(game, recruit)) {
            bare = shares_replace(bare, (Shares){{0}},
                                  profile_with_gear(game, recruit, &(StatTotals){{0}}).shares);
        }
    }
    return -log(shares_income_change(game, bare));
}

int outlays_list(const Game *game, Outlay *outlays) {
    const CrewContent *content = &game->content->crew;
    /* A new recruit starts bare and at level 1, and will do about as well as the others. */
    const double usual_work =
        log(shares_income_factor(game, game->crew.total)) / int_max(1, roster_size(game));
    int count = 0;
    for (int recruit = 0; recruit < content->recruit_count; recruit++) {
        if (promotion_is_open(game, recruit)) {
            outlays[count++] = (Outlay){OUTLAY_PROMOTION, recruit, promotion_price(game, recruit).amount,
                                        log(promotion_income_factor(game, recruit))};
        } else if (!roster_has(game, recruit) && content->recruits[recruit].price > 0) {
            const double income = production_with_effects(game, content->recruits[recruit].trait).income;
            const double trait =
                income > 0 && game->rates.steady.income > 0 ? log(income / game->rates.steady.income) : 0;
            outlays[count++] =
                (Outlay){OUTLAY_HIRE, recruit, recruit_price(game, recruit).amount, usual_work + trait};
        }
    }
    /* Before the ladder pays crystals, the few that there are go on recruits. */
    if (game->state.features[FEATURE_LADDER] && game->state.features[FEATURE_MODS] &&
        bag_room(game) >= MODS_PER_CRATE) {
        const double finds = 1 + game->state.tallies[TALLY_MODS_FOUND];
        const double each = FIND_SHARE * gear_worth(game) / finds / (1 + finds / FINDS_THAT_SATE);
        outlays[count++] = (Outlay){OUTLAY_CRATE, NONE, crate_price(game), MODS_PER_CRATE * each};
    }
    return count;
}

static void forget_what_is_stale(const Game *game, CrewAdvice *advice) {
    const CrewState *crew = &game->state.crew;
    const int64_t period = game->state.clock / KEPT_TICKS;
    const double strength = game_rule(game, TARGET_CREW_STRENGTH);
    if (advice->revision != game->crew.revision || advice->strength != strength ||
        advice->serial != crew->last_serial || advice->scrap != crew->scrap ||
        advice->waiting != crew->waiting || advice->period != period) {
        advice->revision = game->crew.revision;
        advice->serial = crew->last_serial;
        advice->scrap = crew->scrap;
        advice->waiting = crew->waiting;
        advice->strength = strength;
        advice->period = period;
        advice->knows_outlay = advice->knows_tidying = false;
        advice->for_hire = 0;
    }
}

static double outlay_price(const Game *game, Outlay outlay) {
    return outlay.kind == OUTLAY_HIRE        ? recruit_price(game, outlay.recruit).amount
           : outlay.kind == OUTLAY_PROMOTION ? promotion_price(game, outlay.recruit).amount
           : outlay.kind == OUTLAY_CRATE     ? crate_price(game)
                                             : 0;
}

/* With no steady crystals yet, saving up could take hours, so only what is affordable counts. */
static bool is_in_reach(const Game *game, const Outlay *outlay) {
    return ladder_rank(game) > 0 || amount_covers(game->state.crew.crystals, outlay->price);
}

static Outlay choose_outlay(const Game *game) {
    Outlay outlays[MAX_OUTLAYS];
    Outlay best = {.kind = OUTLAY_NONE};
    const int count = outlays_list(game, outlays);
    for (int i = 0; i < count; i++) {
        const Outlay *outlay = &outlays[i];
        if (is_in_reach(game, outlay) && outlay->worth > 0 &&
            (best.kind == OUTLAY_NONE || outlay->worth * best.price > best.worth * outlay->price)) {
            best = *outlay;
        }
    }
    return best;
}

Outlay outlay_best(const Game *game, CrewAdvice *advice) {
    forget_what_is_stale(game, advice);
    const bool richer = ladder_rank(game) == 0 && advice->crystals != game->state.crew.crystals;
    if (!advice->knows_outlay || richer || advice->outlay.price != outlay_price(game, advice->outlay)) {
        advice->outlay = choose_outlay(game);
        advice->crystals = game->state.crew.crystals;
        advice->knows_outlay = true;
    }
    return advice->outlay;
}

Command outlay_command(Outlay outlay) {
    if (outlay.kind == OUTLAY_CRATE) {
        return (Command){.kind = COMMAND_OPEN_CRATES, .count = 1};
    }
    return (Command){.kind = outlay.kind == OUTLAY_HIRE ? COMMAND_HIRE : COMMAND_PROMOTE,
                     .subject = outlay.recruit};
}

bool crew_work_counts(const Game *game) {
    return game_rule(game, TARGET_CREW_STRENGTH) > 0;
}

bool crew_step_is_chore(CommandKind kind) {
    return kind != COMMAND_HIRE && kind != COMMAND_PROMOTE;
}

/* An outlay's worth says when to hire. Whom to hire, of those who are affordable by then, goes by the gains
 * that the Crew page shows. */
static Outlay best_affordable_hire(const Game *game, CrewAdvice *advice, Outlay fallback) {
    uint32_t for_hire = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        const bool affordable = !roster_has(game, recruit) &&
                                game->content->crew.recruits[recruit].price > 0 &&
                                amount_covers(game->state.crew.crystals, recruit_price(game, recruit).amount);
        for_hire |= (uint32_t)affordable << recruit;
    }
    if (for_hire != advice->for_hire) {
        advice->for_hire = for_hire;
        advice->hire = fallback.recruit;
        double best = 0;
        FOR_EACH_IN_SET (recruit, for_hire) {
            const double value =
                (recruit_income_factor(game, recruit) - 1) / fmax(1, recruit_price(game, recruit).amount);
            advice->hire = value > best ? recruit : advice->hire;
            best = fmax(best, value);
        }
    }
    return (Outlay){OUTLAY_HIRE, advice->hire, recruit_price(game, advice->hire).amount, fallback.worth};
}

/* Crates are advised by the lot, so that a night's crystals take one step and not fifty. */
static bool advise_outlay(const Game *game, CrewAdvice *advice, CrewStep *step) {
    Outlay outlay = outlay_best(game, advice);
    const double crystals = game->state.crew.crystals;
    if (outlay.kind == OUTLAY_NONE || !amount_covers(crystals, outlay.price)) {
        return false;
    }
    outlay = outlay.kind == OUTLAY_HIRE ? best_affordable_hire(game, advice, outlay) : outlay;
    step->command = outlay_command(outlay);
    if (outlay.kind == OUTLAY_CRATE) {
        step->command.count = crates_in_lot(game);
        text_format(step->text, sizeof step->text,
                    step->command.count == 1 ? "open %d crate" : "open %d crates", step->command.count);
    } else {
        text_format(step->text, sizeof step->text, "%s %s", outlay.kind == OUTLAY_HIRE ? "hire" : "promote",
                    game->content->crew.recruits[outlay.recruit].entry.name);
    }
    const double price = outlay.price * (outlay.kind == OUTLAY_CRATE ? step->command.count : 1);
    text_append(step->text, sizeof step->text, " for ◆ %s%s",
                format_amount_price(price, game->state.settings.notation).text,
                crew_work_counts(game) ? "" : ", whose trait still counts");
    return true;
}

static bool advise_tidying(const Game *game, CrewAdvice *advice, CrewStep *step) {
    const CrewState *crew = &game->state.crew;
    if (!game->state.features[FEATURE_MODS] || !tidy_is_due(game) || foreman_is_working(game, FOREMAN_KIT)) {
        return false;
    }
    if (!advice->knows_tidying) {
        const TidyPreview preview = tidy_preview(game);
        advice->worth_tidying = preview.takes_in ||
                                (crew->item_count > CROWDED_BAG && preview.scrapped > 0) ||
                                (preview.gain >= WORTH_TIDYING && preview.levelled + preview.helpful > 0);
        advice->tidying_gain = preview.gain;
        advice->knows_tidying = true;
    }
    step->command = (Command){.kind = COMMAND_TIDY};
    text_copy(step->text, sizeof step->text, "tidy the bag");
    return advice->worth_tidying;
}

static void judge_fight(const Game *game, CrewAdvice *advice) {
    const int rank = ladder_rank(game) + 1;
    const uint32_t five = ladder_five(game);
    const double might = ladder_might(game, game->crew.of);
    if (advice->fought_rank == rank && advice->fought_five == five && might >= advice->fought_might &&
        might < advice->fought_might * GROWTH_WORTH_A_LOOK) {
        return;
    }
    advice->fought_rank = rank;
    advice->fought_five = five;
    advice->fought_might = might;
    advice->likely = five != 0 && ladder_rough_chance(game) >= LIKELY_CHANCE;
    advice->likely_by_might =
        !advice->likely && !game->state.crew.ladder.by_might &&
        ladder_chance_of(game, ladder_mightiest(game, EVERYONE, TEAM_SIZE)) >= LIKELY_CHANCE;
}

static bool advise_fight(const Game *game, CrewAdvice *advice, CrewStep *step) {
    const LadderState *ladder = &game->state.crew.ladder;
    const bool automatic = ladder_is_automatic(game);
    if (!game->state.features[FEATURE_LADDER] || ladder_rank(game) == LADDER_RANKS || ladder->rest > 0 ||
        (automatic && ladder->by_might)) {
        return false;
    }
    judge_fight(game, advice);
    if (advice->likely_by_might && !ladder->by_might) {
        step->command = (Command){.kind = COMMAND_CHOOSE_BEST_FIVE};
        text_copy(step->text, sizeof step->text, "send the mightiest five");
        return true;
    }
    step->command = (Command){.kind = COMMAND_FIGHT, .count = LADDER_RANKS};
    text_format(step->text, sizeof step->text, "fight for rank %d", ladder_rank(game) + 1);
    return advice->likely && !automatic;
}

/* Spending comes first, so that one tidying serves for all that it brings. */
CrewStep crew_next_chore(const Game *game, CrewAdvice *advice) {
    CrewStep step = {.any = true};
    const bool any = game->state.features[FEATURE_CREW] &&
                     ((advise_outlay(game, advice, &step) && crew_step_is_chore(step.command.kind)) ||
                      advise_tidying(game, advice, &step) || advise_fight(game, advice, &step));
    return any ? step : (CrewStep){0};
}

/* A choice comes before the chores for the same reason, unless tidying would gain more than it. */
CrewStep crew_next_step(const Game *game, CrewAdvice *advice) {
    CrewStep outlay = {.any = true};
    if (!game->state.features[FEATURE_CREW] || !advise_outlay(game, advice, &outlay)) {
        return crew_next_chore(game, advice);
    }
    CrewStep tidying = {.any = true};
    const bool tidying_gains_more = !crew_step_is_chore(outlay.command.kind) &&
                                    advise_tidying(game, advice, &tidying) &&
                                    advice->tidying_gain > advice->outlay.worth;
    return tidying_gains_more ? tidying : outlay;
}
