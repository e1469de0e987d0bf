#include "game/systems/back_room.h"

#include "base/amount.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/rates/rates.h"
#include "game/systems/glints.h"
#include "game/systems/parlour.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_RECORDED = 1000000000 };

static int capped_sum(int a, int b) {
    return int_min(a + b, MOST_RECORDED);
}

static void add_record(CabinetRecord *record, CabinetRecord more) {
    record->nights = capped_sum(record->nights, more.nights);
    record->wins = capped_sum(record->wins, more.wins);
    record->rounds = capped_sum(record->rounds, more.rounds);
    record->levels_won = int_max(record->levels_won, more.levels_won);
    record->best_pull = fmax(record->best_pull, more.best_pull);
    record->best_total = fmax(record->best_total, more.best_total);
}

CabinetRecord back_room_record(const Game *game) {
    CabinetRecord all = {0};
    for (int cabinet = 0; cabinet < game->content->night.cabinet_count; cabinet++) {
        add_record(&all, game->state.back_room.records[cabinet]);
    }
    return all;
}

bool back_room_cabinet_is_open(const Game *game, int cabinet) {
    const CabinetInfo *info = &game->content->night.cabinets[cabinet];
    const CabinetRecord all = back_room_record(game);
    return cabinet == 0 || (all.rounds >= info->needs_rounds && all.wins >= info->needs_wins);
}

int back_room_top_level(const Game *game) {
    return int_min(back_room_record(game).levels_won, NIGHT_LEVELS - 1);
}

NightSetup back_room_setup(const Game *game) {
    const BackRoomState *room = &game->state.back_room;
    NightSetup setup = night_plain_setup(0);
    setup.cabinet =
        room->cabinet != NONE && back_room_cabinet_is_open(game, room->cabinet) ? room->cabinet : 0;
    setup.level = int_min(room->level, back_room_top_level(game));
    setup.coins = (int)round(game_rule(game, TARGET_NIGHT_COINS));
    setup.pull_bonus = (int)round(game_rule(game, TARGET_NIGHT_PULLS));
    setup.charm_slots = (int)round(game_rule(game, TARGET_CHARM_SLOTS));
    setup.reserved_charms = world_here(game)->charms;
    const BitSet laws = laws_in_force(game);
    FOR_EACH_IN_SET (world, laws) {
        const int rule = game->content->worlds[world].law.house_rule;
        if (rule != NONE && setup.standing.count < MAX_STANDING_RULES) {
            setup.standing.rules[setup.standing.count++] = rule;
        }
    }
    return setup;
}

static double worth_now(const Game *game, int tokens, int level) {
    const double bonus = game_rule(game, TARGET_NIGHT_PAY) * game->content->night.levels[level].pay;
    return amount_times(token_mean_prize(game), tokens * bonus);
}

static double share_after(const Game *game, int rounds) {
    return rounds > 0 ? game->content->night.tuning.pay[rounds - 1] : 0;
}

static double pay_for(const Game *game, double worth, int round) {
    return floor(amount_times(worth, share_after(game, round + 1) - share_after(game, round)) + 0.5);
}

double back_room_quote(const Game *game, int tokens, int rounds) {
    const double worth = worth_now(game, tokens, back_room_setup(game).level);
    double pay = 0;
    for (int round = 0; round < rounds; round++) {
        amount_add(&pay, pay_for(game, worth, round));
    }
    return pay;
}

/* After a sale the tokens are worth no more than this claim's, so that no fortune follows the player. */
double back_room_round_pay(const Game *game, int round) {
    const BackRoomState *room = &game->state.back_room;
    const double ceiling =
        room->on_this_claim ? AMOUNT_MAX : worth_now(game, room->tokens, room->night.level);
    return pay_for(game, fmin(room->worth, ceiling), round);
}

double back_room_luck(const Game *game) {
    return laws_count(game, METRIC_LUCK) ? metric_value(game, (Metric){.kind = METRIC_LUCK}) : 0;
}

static double income_after(Game *copy, int rounds, int level) {
    copy->state.back_room.night.cleared = rounds;
    copy->state.back_room.night.level = level;
    game_refresh(copy);
    return copy->rates.steady.income;
}

/* From a changed copy, since any effect may count luck. */
LuckFactors back_room_luck_factors(const Game *game) {
    Game *copy = game_copy(game);
    const double luckless = income_after(copy, 0, 0);
    const double after_win = income_after(copy, NIGHT_ROUNDS, back_room_setup(game).level);
    free(copy);
    return luckless > 0 ? (LuckFactors){game->rates.steady.income / luckless, after_win / luckless}
                        : (LuckFactors){1, 1};
}

static const char *object_between_nights(const Game *game, NightMove move, int argument) {
    if (night_is_on(&game->state.back_room.night)) {
        return "A night is under way.";
    }
    if (move == NIGHT_START) {
        return argument >= 0 && argument <= game->state.parlour.token_count ? NULL : "Not enough tokens.";
    }
    if (move == NIGHT_CHOOSE_LEVEL) {
        return argument >= 0 && argument <= back_room_top_level(game) ? NULL
                                                                      : "Win a night to open higher stakes.";
    }
    const bool exists = argument >= 0 && argument < game->content->night.cabinet_count;
    return exists && back_room_cabinet_is_open(game, argument) ? NULL : "That cabinet is still locked.";
}

static Verdict back_room_check(const Game *game, Command command) {
    if (!game->state.features[FEATURE_PARLOUR]) {
        return verdict_refuse("The parlour is not open yet.");
    }
    if (command.subject < 0 || command.subject >= NIGHT_MOVE_COUNT) {
        return verdict_refuse("There is no such move.");
    }
    const NightMove move = (NightMove)command.subject;
    const char *objection =
        move >= NIGHT_START
            ? object_between_nights(game, move, command.count)
            : night_objection(&game->content->night, &game->state.back_room.night, move, command.count);
    return objection == NULL ? verdict_allow() : verdict_refuse(objection);
}

static void start_night(Game *game, int tokens) {
    BackRoomState *room = &game->state.back_room;
    NightSetup setup = back_room_setup(game);
    setup.seed = rng_next(&game->state.rng);
    night_begin(&game->content->night, &room->night, setup);
    game->state.parlour.token_count -= tokens;
    room->tokens = tokens;
    room->worth = worth_now(game, tokens, setup.level);
    room->on_this_claim = true;
    room->paid = 0;
    game_refresh(game);
}

static void pay_round(Game *game, int round) {
    BackRoomState *room = &game->state.back_room;
    const double pay = back_room_round_pay(game, round);
    amount_add(&game->state.money, pay);
    amount_add(&room->paid, pay);
    room->best_round = int_max(room->best_round, round + 1);
    /* A law may count the rounds. */
    game_refresh(game);
    if (room->tokens >= TOKENS_FOR_PRIZES && round + 1 == FRENZY_ROUND) {
        glints_start_frenzy(game);
    }
}

static void record_night(Game *game) {
    BackRoomState *room = &game->state.back_room;
    const Night *night = &room->night;
    const bool won = night->phase == NIGHT_WON;
    const int cabinet_count = game->content->night.cabinet_count;
    const int top_level = back_room_top_level(game);
    bool was_open[MAX_CABINETS];
    for (int cabinet = 0; cabinet < cabinet_count; cabinet++) {
        was_open[cabinet] = back_room_cabinet_is_open(game, cabinet);
    }
    add_record(&room->records[night->cabinet],
               (CabinetRecord){1, won, night->cleared, won ? night->level + 1 : 0, night->best_pull,
                               night->total_chips});
    game->state.tallies[TALLY_NIGHTS]++;
    game->state.tallies[TALLY_NIGHTS_WON] += won;
    for (int slot = 0; won && slot < night->charm_count; slot++) {
        room->won_with[night->charms[slot].charm] = true;
    }
    event_emit(game, EVENT_NIGHT, won ? NIGHT_NEWS_WON : NIGHT_NEWS_LOST, room->paid);
    if (back_room_top_level(game) > top_level) {
        event_emit(game, EVENT_NIGHT, NIGHT_NEWS_LEVEL, back_room_top_level(game));
    }
    for (int cabinet = 0; cabinet < cabinet_count; cabinet++) {
        if (!was_open[cabinet] && back_room_cabinet_is_open(game, cabinet)) {
            event_emit(game, EVENT_NIGHT, NIGHT_NEWS_CABINET, cabinet);
        }
    }
}

static void play_move(Game *game, NightMove move, int argument) {
    Night *night = &game->state.back_room.night;
    const int round = night->cleared;
    night_play(&game->content->night, night, move, argument, NULL);
    if (night->cleared > round) {
        pay_round(game, round);
    }
    if (night_is_on(night)) {
        return;
    }
    /* A night that is given up in its first round counts for nothing but the meter. */
    if (move != NIGHT_GIVE_UP || round > 0) {
        record_night(game);
    }
    parlour_fill_meter_as(game, game->state.back_room.tokens);
}

static void back_room_act(Game *game, Command command) {
    if (command.subject == NIGHT_START) {
        start_night(game, command.count);
    } else if (command.subject == NIGHT_CHOOSE_CABINET) {
        game->state.back_room.cabinet = command.count;
    } else if (command.subject == NIGHT_CHOOSE_LEVEL) {
        game->state.back_room.level = command.count;
    } else {
        play_move(game, (NightMove)command.subject, command.count);
    }
}

static bool back_room_settle(Game *game, Error *error) {
    Night *night = &game->state.back_room.night;
    int stops = 0;
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        stops += night->stops[symbol];
    }
    for (int slot = night->charm_count - 1; slot >= 0; slot--) {
        if (night->charms[slot].charm == NONE) {
            night_drop_charm(night, slot);
        }
    }
    for (int i = 0; i < SHOP_OFFERS; i++) {
        if (night->offers[i].kind == OFFER_CHARM && night->offers[i].charm == NONE) {
            night->offers[i].kind = OFFER_SOLD;
        }
    }
    night->standing.count = references_mend(night->standing.rules, night->standing.count);
    if (night->phase == NIGHT_UNPLAYED) {
        return true;
    }
    night->cabinet = int_max(night->cabinet, 0);
    if (night_is_on(night) && night->cleared == NIGHT_ROUNDS) {
        return error_set(error, "back_room.night.cleared: no round is left to play");
    }
    return stops == NIGHT_STOPS || error_set(error, "back_room.night.stops: must come to %d", NIGHT_STOPS);
}

static const CommandRule COMMANDS[] = {
    {.kind = COMMAND_NIGHT, .check = back_room_check, .act = back_room_act}};

const System BACK_ROOM_SYSTEM = {SYSTEM_COMMANDS(COMMANDS), .settle = back_room_settle};
