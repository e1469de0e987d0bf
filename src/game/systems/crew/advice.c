#include "game/systems/crew/advice.h"

#include "base/amount.h"
#include "base/text.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/haul.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/roster.h"

#include <math.h>
#include <string.h>

/* What a hire does for the haul depends on where the player puts them, so each counts for the same. */
static const double HIRE_WORTH = 0.03;
/* Might wins ranks, and so crystals and the champions' mods. */
static const double MIGHT_WORTH = 0.2;
static const double GROWTH_WORTH_A_LOOK = 1.01;

static double promotion_worth(const Game *game, int recruit) {
    if (!set_has(crew_on_board(game) | ladder_five(game), recruit)) {
        return 0;
    }
    Profile profiles[MAX_RECRUITS];
    memcpy(profiles, game->crew.of, sizeof profiles);
    profiles[recruit] = profile_promoted(game, recruit);
    return log(crew_haul(game, profiles) / crew_haul(game, game->crew.of)) +
           MIGHT_WORTH * log(ladder_might(game, profiles) / ladder_might(game, game->crew.of));
}

int outlays_list(const Game *game, Outlay *outlays) {
    int count = 0;
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        if (promotion_is_open(game, recruit)) {
            outlays[count++] = (Outlay){{.kind = COMMAND_PROMOTE, .subject = recruit},
                                        promotion_price(game, recruit).amount,
                                        promotion_worth(game, recruit)};
        } else if (recruit_is_for_hire(game, recruit)) {
            outlays[count++] = (Outlay){
                {.kind = COMMAND_HIRE, .subject = recruit}, recruit_price(game, recruit).amount, HIRE_WORTH};
        }
    }
    return count;
}

/* With no steady crystals yet, saving up could take hours, so only what is affordable counts. */
static bool is_in_reach(const Game *game, const Outlay *outlay) {
    return ladder_rank(game) > 0 || amount_covers(game->state.crew.crystals, outlay->price);
}

Outlay outlay_best(const Game *game) {
    Outlay outlays[MAX_RECRUITS];
    Outlay best = {.price = 1};
    for (int i = 0, count = outlays_list(game, outlays); i < count; i++) {
        if (is_in_reach(game, &outlays[i]) && outlays[i].worth * best.price > best.worth * outlays[i].price) {
            best = outlays[i];
        }
    }
    return best;
}

bool crew_step_is_chore(Command command) {
    return command.kind == COMMAND_CHOOSE_BEST_FIVE || (command.kind == COMMAND_FIGHT && command.count > 1);
}

static bool advise_outlay(const Game *game, CrewStep *step) {
    const Outlay outlay = outlay_best(game);
    if (outlay.worth == 0 || !amount_covers(game->state.crew.crystals, outlay.price)) {
        return false;
    }
    step->command = outlay.command;
    text_format(step->text, sizeof step->text, "%s %s for ◆ %s",
                outlay.command.kind == COMMAND_HIRE ? "hire" : "promote",
                game->content->crew.recruits[outlay.command.subject].entry.name,
                format_amount_price(outlay.price, game_notation(game)).text);
    return true;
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
    const int rank = ladder_rank(game) + 1;
    if (!game->state.features[FEATURE_LADDER] || ladder_is_at_top(game) || ladder->rest > 0) {
        return false;
    }
    if (ladder_champion_is_new(game) && ladder_five(game) != 0) {
        step->command = (Command){.kind = COMMAND_FIGHT, .subject = NONE};
        text_format(step->text, sizeof step->text, "face %s, the champion of rank %d",
                    ladder_champion(game->content, rank)->name, rank);
        return true;
    }
    const bool automatic = ladder_is_automatic(game);
    if (automatic && ladder->by_might) {
        return false;
    }
    judge_fight(game, advice);
    if (advice->likely_by_might && !ladder->by_might) {
        step->command = (Command){.kind = COMMAND_CHOOSE_BEST_FIVE};
        text_copy(step->text, sizeof step->text, "send the mightiest five");
        return true;
    }
    step->command = (Command){.kind = COMMAND_FIGHT, .count = LADDER_RANKS};
    text_format(step->text, sizeof step->text, "fight for rank %d", rank);
    return advice->likely && !automatic;
}

CrewStep crew_next_step(const Game *game, CrewAdvice *advice) {
    CrewStep step = {.any = true};
    const bool any = game->state.features[FEATURE_CREW] &&
                     (advise_outlay(game, &step) || advise_fight(game, advice, &step));
    return any ? step : (CrewStep){0};
}
