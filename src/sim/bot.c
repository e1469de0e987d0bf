#include "sim/bot.h"

#include "game/engine/commands.h"
#include "game/engine/forecast.h"
#include "game/engine/policy.h"
#include "game/engine/seconds.h"
#include "game/systems/claim.h"
#include "game/systems/crew/advice.h"
#include "game/words/goal.h"
#include "sim/choices.h"

enum { CLICKS_PER_SECOND = 5, CHORE_SECONDS = 20, MOST_KEYS_A_LOOK = 400 };
/* At a dollar each. */
enum { SPINS_FOR_ACHIEVEMENTS = 5000, SPINS_A_ROUND = 10 };

/* What a person takes, in seconds. A bot neither swings nor decides until it has paid for what it did. */
static const double KEY_SECONDS = 0.25;
static const double CHOICE_SECONDS = 5;
static const double READING_SECONDS = 10;

Bot bot_with(Habits habits, double attention, uint64_t seed) {
    Bot bot = {.habits = habits,
               .attention = attention,
               .route = seed,
               .board = {.seed = seed << 32},
               .crew = {.skill = habits.skill, .picks_sets = !habits.ignores_sets}};
    Rng rng = rng_seeded(~seed);
    bot.dig.rng = rng_seeded(rng_next(&rng));
    return bot;
}

static void buy(Bot *bot, Game *game, double clicks_per_second) {
    for (int i = 0; i < MOST_KEYS_A_LOOK; i++) {
        if (bot->plan_revision != game->rates.revision) {
            bot->plan = policy_choose(game, (Buyer){true, true, clicks_per_second});
            bot->plan_revision = game->rates.revision;
        }
        if (bot->plan.kind == PURCHASE_NONE || game->state.money < bot->plan.price ||
            !command_do(game, policy_command(bot->plan)).allowed) {
            return;
        }
        /* With the cart comes the key that buys all. */
        bot->busy += i == 0 || !game_allows(game, TARGET_CART) ? KEY_SECONDS : 0;
    }
}

static bool is_advised_to_sell(Game *game) {
    forecast_sale_if_in_doubt(game);
    const Goal goal = forecast_favours_sale(game) ? goal_for(game, TOPIC_SALE) : (Goal){0};
    return goal.kind == GOAL_CLAIM && goal.progress >= 1;
}

static bool wants_to_sell(const Bot *bot, Game *game) {
    if (bot->habits.sale_factor > 0) {
        return claim_offer(game).factor >= bot->habits.sale_factor;
    }
    if (bot->habits.skill == SKILL_CARELESS) {
        return claim_offer(game).doubles;
    }
    return is_advised_to_sell(game);
}

static void sell_claim(Bot *bot, Game *game) {
    choices_rank_charters(bot, game);
    bot->busy += READING_SECONDS * command_try(game, COMMAND_SELL_CLAIM, 0, 0);
}

static void gamble(Game *game) {
    while (command_try(game, COMMAND_STEP_STAKE, 0, 1)) {
    }
    for (int spins = 0; spins < 10 && command_try(game, COMMAND_SPIN_MONEY, 0, 1); spins++) {
    }
}

/* Says whether there was a page or a letter, which takes a key. */
static bool read_news(Bot *bot, Game *game) {
    int features = 0;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        features += game->state.features[feature];
    }
    int pages = 0;
    while (command_try(game, COMMAND_READ_PAGE, 0, 0) || command_try(game, COMMAND_READ_LETTER, 0, 0)) {
        pages++;
    }
    bot->busy += READING_SECONDS * pages + CHOICE_SECONDS * (features - bot->features_read);
    bot->features_read = features;
    return pages > 0;
}

static void do_chores(Bot *bot, Game *game, bool attentive) {
    if (game->state.foreman_on[FOREMAN_CLAIM] == attentive) {
        command_try(game, COMMAND_SET_FOREMAN, FOREMAN_CLAIM, !attentive);
    }
    /* One who does not stay for a night spins the classic machine. */
    if (!attentive) {
        command_try(game, COMMAND_SPIN_TOKENS, 0, game->state.parlour.token_count);
    }
    if (bot->habits.gambles) {
        gamble(game);
    } else if (game->state.tallies[TALLY_SPINS] < SPINS_FOR_ACHIEVEMENTS) {
        command_try(game, COMMAND_SPIN_MONEY, 0, SPINS_A_ROUND);
    }
    if (game->state.features[FEATURE_CLAIM] && wants_to_sell(bot, game)) {
        sell_claim(bot, game);
    }
    choices_travel(bot, game);
    const int choices = choices_make(bot, game);
    bot->choices += choices;
    bot->busy += CHOICE_SECONDS * choices;
    while (board_bot_open_parcel(game, bot->habits.skill)) {
        bot->choices++;
        bot->busy += READING_SECONDS + CHOICE_SECONDS;
    }
    if (!bot->habits.ignores_crew) {
        crew_bot_play(game, &bot->crew);
    }
}

/* Whom to hire or promote is a choice. */
static bool is_chore(const Goal *goal) {
    if (goal->kind == GOAL_CREW) {
        return crew_step_is_chore(goal->command);
    }
    return goal->kind == GOAL_RIG || goal->kind == GOAL_UPGRADE || goal->kind == GOAL_SPEND ||
           goal->kind == GOAL_SHAFT || goal->kind == GOAL_SELL;
}

static Goal advice(const Bot *bot, Game *game) {
    const double factor = bot->habits.sale_factor;
    if (factor == 0) {
        goal_prepare(game);
        return goal_for(game, TOPIC_SALE);
    }
    if (game->state.features[FEATURE_CLAIM] && claim_offer(game).factor >= factor) {
        return goal_of_sale(game);
    }
    crew_next_step(game, &game->caches.crew);
    return goal_for(game, TOPIC_MINE);
}

static void follow_advice(Bot *bot, Game *game) {
    bot->chore_keys += read_news(bot, game);
    for (int i = 0; i < MOST_KEYS_A_LOOK; i++) {
        Goal goal = advice(bot, game);
        if (goal.kind == GOAL_DOOR) {
            goal.command.subject = bot->habits.stays ? NONE : choices_next_world(bot, game);
        }
        if ((goal.progress < 1 && goal.kind != GOAL_SELL) || !command_do(game, goal.command).allowed) {
            return;
        }
        bot->chore_keys += is_chore(&goal);
        bot->busy += is_chore(&goal) ? KEY_SECONDS : CHOICE_SECONDS;
    }
}

static void decide(Bot *bot, Game *game, double clicks_per_second) {
    const bool attentive = clicks_per_second > 0;
    if (bot->habits.skill == SKILL_ADVISED) {
        follow_advice(bot, game);
        return;
    }
    read_news(bot, game);
    if (!game_allows(game, TARGET_CART)) {
        bot->busy += KEY_SECONDS * command_try(game, COMMAND_SELL, 0, 0);
    }
    while (command_try(game, COMMAND_SINK_SHAFT, 0, 0)) {
    }
    if (attentive) {
        command_try(game, COMMAND_TAKE_GLINT, 0, 0);
    }
    if (game->state.clock >= bot->chores_at) {
        bot->chores_at = game_clock_in(game, CHORE_SECONDS);
        do_chores(bot, game, attentive);
    }
    buy(bot, game, clicks_per_second);
}

static bool works_on_board(Bot *bot, Game *game) {
    const bool works = board_bot_play(game, &bot->board, bot->habits.skill);
    bot->choices += works;
    return works;
}

bool bot_act_second(Bot *bot, Game *game) {
    const Skill skill = bot->habits.skill;
    const bool is_playing =
        bot->busy < 1 && (works_on_board(bot, game) || night_bot_play(game, &bot->night, skill));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        const bool may_swing = !is_playing && tick % (TICKS_PER_SECOND / CLICKS_PER_SECOND) == 0;
        if (may_swing && bot->busy > 0) {
            bot->busy -= 1.0 / CLICKS_PER_SECOND;
        } else if (may_swing && !dig_bot_play(game, &bot->dig, skill)) {
            command_do(game, (Command){.kind = COMMAND_SWING});
        }
        game_tick(game);
    }
    return is_playing;
}

bool bot_play_second(Bot *bot, Game *game) {
    const bool is_playing = bot_act_second(bot, game);
    if (!bot->board.rebuilding && bot->busy <= 0) {
        decide(bot, game, CLICKS_PER_SECOND);
    }
    return is_playing;
}

void bot_look(Bot *bot, Game *game) {
    decide(bot, game, 0);
    while (works_on_board(bot, game)) {
    }
}

void bot_leave(Bot *bot, Game *game) {
    bot->busy = 0;
    board_bot_leave(game, &bot->board);
    if (bot->habits.skill != SKILL_ADVISED && command_try(game, COMMAND_SET_FOREMAN, FOREMAN_CLAIM, true)) {
        choices_rank_charters(bot, game);
    }
}
