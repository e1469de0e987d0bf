#include "game/systems/back_room.h"

#include "base/amount.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/rates/rates.h"
#include "game/systems/glints.h"
#include "game/systems/parlour.h"

#include <math.h>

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
    record->best_round = int_max(record->best_round, more.best_round);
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

static int top_level(const Game *game) {
    return int_min(back_room_record(game).levels_won, NIGHT_LEVELS - 1);
}

NightSetup back_room_setup(const Game *game) {
    const BackRoomState *room = &game->state.back_room;
    NightSetup setup = night_plain_setup(0);
    setup.cabinet =
        room->cabinet != NONE && back_room_cabinet_is_open(game, room->cabinet) ? room->cabinet : 0;
    setup.level = int_min(room->level, top_level(game));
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

int back_room_stake(const Game *game) {
    return int_min(game->state.back_room.most_tokens, game->state.parlour.token_count);
}

static double worth_now(const Game *game, int tokens, int level) {
    const double bonus = game_rule(game, TARGET_NIGHT_PAY) * game->content->night.levels[level].pay;
    return amount_times(token_mean_prize(game), tokens * bonus * token_depth_factor(game));
}

static double pay_for(const Game *game, double worth, int round) {
    const NightContent *content = &game->content->night;
    return floor(amount_times(worth, night_pay_share(content, round + 1) - night_pay_share(content, round)) +
                 0.5);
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

double back_room_pot(const Game *game) {
    double pot = 0;
    for (int round = NIGHT_ROUNDS; round < game->state.back_room.night.cleared; round++) {
        amount_add(&pot, back_room_round_pay(game, round));
    }
    return pot;
}

static const char *object_between_nights(const Game *game, NightMove move, int argument) {
    if (night_is_on(&game->state.back_room.night)) {
        return "A night is under way.";
    }
    if (move == NIGHT_START) {
        return argument >= 0 && argument <= game->state.parlour.token_count ? NULL : "Not enough tokens.";
    }
    if (move == NIGHT_CHOOSE_TOKENS) {
        return argument >= 0 && argument <= MAX_TOKENS ? NULL : "There is no such stake.";
    }
    if (move == NIGHT_CHOOSE_LEVEL) {
        return argument >= 0 && argument <= top_level(game) ? NULL : "Win a night to open higher stakes.";
    }
    const bool exists = argument >= 0 && argument < game->content->night.cabinet_count;
    return exists && back_room_cabinet_is_open(game, argument) ? NULL : "That cabinet is still locked.";
}

static Verdict back_room_check(const Game *game, Command command) {
    if (command.subject < 0 || command.subject >= NIGHT_MOVE_COUNT) {
        return verdict_refuse("There is no such move.");
    }
    const NightMove move = (NightMove)command.subject;
    return verdict_unless(
        move >= NIGHT_START
            ? object_between_nights(game, move, command.count)
            : night_objection(&game->content->night, &game->state.back_room.night, move, command.count));
}

static void start_night(Game *game, int tokens) {
    BackRoomState *room = &game->state.back_room;
    NightSetup setup = back_room_setup(game);
    setup.seed = rng_next(&game->state.rng);
    setup.coins += int_min(tokens / TOKENS_A_COIN, MOST_TOKEN_COINS);
    night_begin(&game->content->night, &room->night, setup);
    game->state.parlour.token_count -= tokens;
    room->tokens = tokens;
    room->worth = worth_now(game, tokens, setup.level);
    room->on_this_claim = true;
    room->paid = 0;
    game_refresh(game);
}

static void pay(Game *game, double money) {
    amount_add(&game->state.money, money);
    amount_add(&game->state.back_room.paid, money);
}

/* Adds to the cabinet's record, and tells what that has opened. */
static void record(Game *game, CabinetRecord more) {
    BackRoomState *room = &game->state.back_room;
    const int cabinet_count = game->content->night.cabinet_count;
    const int old_top = top_level(game);
    bool was_open[MAX_CABINETS];
    for (int cabinet = 0; cabinet < cabinet_count; cabinet++) {
        was_open[cabinet] = back_room_cabinet_is_open(game, cabinet);
    }
    add_record(&room->records[room->night.cabinet], more);
    game->state.tallies[TALLY_NIGHTS] += more.nights;
    game->state.tallies[TALLY_NIGHTS_WON] += more.wins;
    if (top_level(game) > old_top) {
        event_emit(game, EVENT_NIGHT, NIGHT_NEWS_LEVEL, top_level(game));
    }
    for (int cabinet = 0; cabinet < cabinet_count; cabinet++) {
        if (!was_open[cabinet] && back_room_cabinet_is_open(game, cabinet)) {
            event_emit(game, EVENT_NIGHT, NIGHT_NEWS_CABINET, cabinet);
        }
    }
}

/* A win counts at once, since nothing that follows can take it away. */
static void win_night(Game *game) {
    BackRoomState *room = &game->state.back_room;
    for (int slot = 0; slot < room->night.charm_count; slot++) {
        room->won_with[room->night.charms[slot].charm] = true;
    }
    record(game, (CabinetRecord){.nights = 1, .wins = 1, .levels_won = room->night.level + 1});
    if (room->tokens >= TOKENS_FOR_PRIZES) {
        glints_start_frenzy(game);
    }
}

static void clear_round(Game *game, int round) {
    BackRoomState *room = &game->state.back_room;
    pay(game, round < NIGHT_ROUNDS ? back_room_round_pay(game, round) : 0);
    room->best_round = int_max(room->best_round, round + 1);
    /* A law may count the rounds. */
    game_refresh(game);
    if (round + 1 == NIGHT_ROUNDS) {
        win_night(game);
    }
}

static void end_night(Game *game, bool gave_up) {
    const BackRoomState *room = &game->state.back_room;
    const Night *night = &room->night;
    pay(game, night->phase == NIGHT_WON ? back_room_pot(game) : 0);
    /* A night that is given up in its first round counts for nothing but the meter. */
    if (!gave_up || night->cleared > 0) {
        event_emit(game, EVENT_NIGHT, night_is_won(night) ? NIGHT_NEWS_WON : NIGHT_NEWS_LOST, room->paid);
        record(game, (CabinetRecord){.nights = !night_is_won(night),
                                     .rounds = night->cleared,
                                     .best_pull = night->best_pull,
                                     .best_total = night->total_chips,
                                     .best_round = night->cleared});
    }
    parlour_fill_meter_as(game, room->tokens);
}

static void play_move(Game *game, NightMove move, int argument) {
    Night *night = &game->state.back_room.night;
    const int round = night->cleared;
    night_play(&game->content->night, night, move, argument);
    if (night->cleared > round) {
        clear_round(game, round);
    }
    if (!night_is_on(night)) {
        end_night(game, move == NIGHT_GIVE_UP);
    }
}

static void back_room_act(Game *game, Command command) {
    if (command.subject == NIGHT_START) {
        start_night(game, command.count);
    } else if (command.subject == NIGHT_CHOOSE_TOKENS) {
        game->state.back_room.most_tokens = command.count;
    } else if (command.subject == NIGHT_CHOOSE_CABINET) {
        game->state.back_room.cabinet = command.count;
    } else if (command.subject == NIGHT_CHOOSE_LEVEL) {
        game->state.back_room.level = command.count;
    } else {
        play_move(game, (NightMove)command.subject, command.count);
    }
}

/* The content may have lost rows that the night names. */
static bool back_room_after_load(Game *game, Error *error) {
    Night *night = &game->state.back_room.night;
    for (int slot = night->charm_count - 1; slot >= 0; slot--) {
        if (night->charms[slot].charm == NONE) {
            night_drop_charm(night, slot);
        }
    }
    bool has_offers = false;
    for (ShopOffer *offer = night->shelf; offer < night->shelf + SHOP_OFFERS; offer++) {
        offer->kind = offer->kind == OFFER_CHARM && offer->charm == NONE ? OFFER_SOLD : offer->kind;
        has_offers |= offer->kind != OFFER_SOLD;
    }
    night->phase = night->phase == NIGHT_CHOOSING && !has_offers ? NIGHT_READY : night->phase;
    night->standing.count = references_mend(night->standing.rules, night->standing.count);
    night->cabinet = night->phase != NIGHT_UNPLAYED ? int_max(night->cabinet, 0) : night->cabinet;
    return !night_is_on(night) || night->cleared < MOST_ROUNDS ||
           error_set(error, "back_room.night.cleared: no round is left to play");
}

const System BACK_ROOM_SYSTEM = {.commands = {{COMMAND_NIGHT, back_room_check, back_room_act}},
                                 .feature = FEATURE_PARLOUR,
                                 .closed = "The parlour is not open yet.",
                                 .after_load = back_room_after_load};
