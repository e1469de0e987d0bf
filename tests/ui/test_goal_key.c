/* The goal line, and the one key that follows it. */
#include "game/engine/away.h"
#include "game/engine/policy.h"
#include "game/model/queries.h"
#include "game/systems/crew/advice.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/gifts.h"
#include "game/systems/perks.h"
#include "game/systems/shaft.h"
#include "game/systems/story.h"
#include "game/systems/upgrades.h"
#include "game/systems/waits.h"
#include "game/words/goal.h"
#include "support/crew.h"
#include "support/interface.h"
#include "ui/crew/page.h"
#include "ui/dialogs/away.h"

#include <stdlib.h>

/* With nothing to decide outside the crew, so that the crew have the line. */
static Ui *open_crew(CrewSetup setup, double crystals) {
    Game *game = sandbox_keep(crew_game(setup));
    game->state.crew.crystals = crystals;
    game->state.upgrades[upgrade_with_cart(game->content)] = true;
    games_settle(game);
    games_tend_board(game);
    Ui *ui = interface_open(game, 80, 24);
    assert_int_equal(goal_next(game).kind, GOAL_CREW);
    return ui;
}

static void hold(Ui *ui, int key) {
    ui->now += 1;
    for (int repeat = 0; repeat < 100; repeat++) {
        ui_handle(ui, (Input){INPUT_KEY, key, 0, 0});
        interface_wait(ui, repeat == 0 ? 0.5 : 1.0 / 30);
    }
}

TEST(no_page_has_another_use_for_it) {
    Ui *ui = interface_open(interface_game_with_all_open(), 80, 24);
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        const View *view = ui_page_view(ui, page);
        for (int i = 0; i < view->action_count; i++) {
            assert_true(view->actions[i].key != GOAL_KEY && view->actions[i].twin != GOAL_KEY);
        }
    }
}

TEST(one_press_on_any_page_fights_up_to_a_champion_and_the_next_leads_to_them) {
    const PageId pages[] = {PAGE_MINE, PAGE_BAG, PAGE_DIG, PAGE_SETTINGS};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        Ui *ui = open_crew((CrewSetup){.seed = 1, .recruits = 12, .level = 30, .mods = 20}, 0);
        interface_show(ui, pages[i]);
        assert_shows(ui, "fight for rank 1");
        interface_key(ui, GOAL_KEY);
        assert_int_equal(ui->page, pages[i]);
        assert_contains(ui->message.text, "Won 9 ranks");
        assert_shows(ui, "face Aunt Flo");
        hold(ui, GOAL_KEY);
        assert_int_equal(ui->page, PAGE_LADDER);
        assert_int_equal(ladder_rank(ui->game), RANKS_PER_CHAMPION - 1);
    }
}

TEST(a_hire_is_shown_first_and_takes_a_fresh_press) {
    Ui *ui = open_crew((CrewSetup){.seed = 1, .recruits = TEAM_SIZE}, 2000);
    const Command hire = goal_next(ui->game).command;
    assert_int_equal(hire.kind, COMMAND_HIRE);
    hold(ui, GOAL_KEY);
    assert_int_equal(ui->page, PAGE_CREW);
    assert_int_equal(crew_page_chosen(ui), hire.subject);
    assert_exactly(ui->game->state.crew.crystals, 2000);
    hold(ui, GOAL_KEY);
    assert_true(roster_has(ui->game, hire.subject));
    assert_int_equal(roster_size(ui->game), TEAM_SIZE + 1);
}

TEST(a_click_on_its_button_does_the_same) {
    Ui *ui = open_crew((CrewSetup){.seed = 1, .recruits = TEAM_SIZE}, 2000);
    interface_click(ui, "[. Crew]");
    interface_click(ui, "[. hire]");
    assert_int_equal(roster_size(ui->game), TEAM_SIZE + 1);
}

TEST(it_leads_to_a_sale_and_never_makes_one) {
    Game *game = interface_game_ripe();
    game->state.tallies[TALLY_EARNED] *= 1e4;
    game->state.ores[shaft_price(game).ore].stock = 0;
    game->state.tallies[TALLY_BEST_DEPTH]++;
    games_settle(game);
    Ui *ui = interface_open(game, 80, 24);
    assert_shows(ui, "Next: sell the claim");
    interface_keys(ui, ".....");
    assert_int_equal(ui->page, PAGE_SALE);
    interface_keys(ui, "\n...");
    assert_shows(ui, "Sell the claim?");
    assert_exactly(game->state.tallies[TALLY_CLAIMS], 0);
}

/* Takes the first of any offer, and waits, until the line names a goal of this kind. */
static Ui *open_at_goal(Game *game, GoalKind kind) {
    for (int step = 0; step < 2000; step++) {
        goal_prepare(game);
        const Goal goal = goal_for(game, TOPIC_SALE);
        if (goal.kind == kind) {
            return interface_open(game, 80, 24);
        }
        if (goal.progress < 1 || !command_do(game, goal.command).allowed) {
            away_advance(game, HOUR);
        }
    }
    fail_msg("the goal never came");
    return NULL;
}

TEST(it_leads_to_the_door_and_the_deeds_and_never_leaves_the_world) {
    assert_run(PAYDIRT("simulate", "--player", "casual", "--skill", "advised", "--hours", "100",
                       "--write-save", "late.json"),
               0, "");
    Game *game = saves_load("late.json");
    Ui *ui = open_at_goal(game, GOAL_DOOR);
    interface_keys(ui, ".....");
    assert_int_equal(ui->page, PAGE_DOOR);
    assert_int_equal(game->state.travels.world, EARTH);
    interface_keys(ui, "\n\ny");
    assert_int_not_equal(game->state.travels.world, EARTH);

    ui = open_at_goal(game, GOAL_RIGHT);
    const Command right = goal_next(game).command;
    interface_keys(ui, "...");
    assert_int_equal(ui->page, PAGE_DEEDS);
    assert_true(command_check(game, right).allowed);
    interface_key(ui, K_ENTER);
    assert_false(command_check(game, right).allowed);
}

static Ui *open_young_mine(void) {
    Game *game = interface_game(13 * MINUTE);
    game->state.money = game->state.ores[shaft_price(game).ore].stock = 0;
    games_tend_board(game);
    return interface_open(game, 80, 24);
}

TEST(it_sinks_the_shaft_from_the_report_and_held_it_leaves_the_story_up) {
    Ui *ui = open_young_mine();
    Game *game = ui->game;
    const int depth = game->state.depth;
    game->state.ores[shaft_price(game).ore].stock = shaft_price(game).amount;
    AwayReport report;
    games_report_away(game, 2 * MINUTE, &report);
    ui_report_away(ui, &report);
    hold(ui, GOAL_KEY);
    assert_int_equal(game->state.depth, depth + 1);
    assert_string_equal(ui_top_view(ui)->name, "Story");
}

TEST(it_turns_a_new_page_of_the_story_only_after_a_pause) {
    Ui *ui = open_young_mine();
    Game *game = ui->game;
    game->state.ores[shaft_price(game).ore].stock = shaft_price(game).amount;
    interface_key(ui, 'd');
    interface_wait(ui, 0);
    ui_press(ui, GOAL_KEY);
    assert_string_equal(ui_top_view(ui)->name, "Story");
    interface_wait(ui, 5);
    interface_key(ui, GOAL_KEY);
    assert_int_equal(ui->dialog_count, 0);
    assert_int_equal(story_unread_page(game), 0);
}

TEST(with_nothing_ready_it_says_so_and_changes_nothing) {
    Game *game = saves_young_game();
    game->state.money = 0;
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, GOAL_KEY);
    assert_shows(ui, "Nothing to do");
    assert_int_equal(game->state.rigs[0], 20);
}

TEST(one_who_digs_is_told_of_money_only_once_much_lies_idle) {
    Ui *ui = open_young_mine();
    Game *game = ui->game;
    games_dismiss_foremen(game);
    game->state.money = 300 * game->rates.steady.income;
    assert_true(goal_next(game).kind == GOAL_SPEND || goal_next(game).command.count > 0);
    interface_show(ui, PAGE_DIG);
    assert_hides(ui, "[. buy");
    game->state.money *= 100;
    interface_wait(ui, 0);
    assert_shows(ui, "spend your money");
    interface_key(ui, GOAL_KEY);
    assert_false(policy_is_flush(game));
    assert_int_equal(ui->page, PAGE_DIG);
}

TEST(a_pastime_never_hides_the_shafts_countdown) {
    Game *game = interface_game(2.5 * HOUR);
    while (goal_next(game).kind != GOAL_SHAFT && game_seconds_since(game, 0) < 10 * HOUR) {
        const Goal goal = goal_for(game, TOPIC_MINE);
        if (goal.progress < 1 || !command_do(game, goal.command).allowed) {
            away_advance(game, 10);
        }
    }
    const Price price = shaft_price(game);
    game->state.glints = 1;
    game->state.ores[price.ore].stock = 0;
    const double each_second = price.amount / price_wait(game, price);
    int pastimes = 0;
    for (int turn = 0; turn < 8; turn++, game->state.clock = game_clock_in(game, 10)) {
        game->state.ores[price.ore].stock = price.amount - (turn < 4 ? 300 : 60) * each_second;
        const Goal goal = goal_next(game);
        assert_contains(goal.text, turn < 4 ? "shaft" : "sink the shaft");
        pastimes += goal.kind != GOAL_SHAFT;
    }
    assert_true(pastimes > 0);
}

TEST(one_press_takes_every_glint_and_tells_of_each) {
    Game *game = saves_young_game();
    game->state.features[FEATURE_GLINTS] = true;
    game->state.glints = MAX_GLINTS;
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, 'g');
    assert_exactly(game->state.tallies[TALLY_GLINTS], MAX_GLINTS);
    int told = 0;
    for (const char *text = interface_text(ui); *text != '\0'; text++) {
        told += *text == '!';
    }
    assert_int_equal(told, MAX_GLINTS);
    interface_key(ui, 'g');
    assert_shows(ui, "Nothing glints");
}

static void spend_renown_with_enter(Ui *ui) {
    assert_int_equal(ui->page, PAGE_PERKS);
    int bought = 0;
    for (int perk; (perk = perk_advised(ui->game)) != NONE; bought++) {
        interface_key(ui, K_ENTER);
        assert_true(ui->game->state.perks[perk]);
    }
    assert_true(bought > 2);
}

TEST(after_a_sale_enter_alone_buys_perks_cheapest_first) {
    for (int by_goal_key = 0; by_goal_key <= 1; by_goal_key++) {
        Game *game = interface_game_ripe();
        game->state.tallies[TALLY_EARNED] *= 1e4;
        games_settle(game);
        Ui *ui = interface_open(game, 80, 24);
        interface_show(ui, PAGE_SALE);
        interface_keys(ui, "\ny\n");
        if (by_goal_key) {
            interface_show(ui, PAGE_MINE);
            interface_key(ui, GOAL_KEY);
        }
        spend_renown_with_enter(ui);
    }
}

/* A perk, a charter and a parcel are choices. The keys between them are not. */
TEST(a_later_sale_takes_two_keys_that_are_no_choice) {
    Game *game = interface_game_ripe();
    ASSERT_DONE(game, .kind = COMMAND_SELL_CLAIM, .subject = NONE);
    ASSERT_DONE(game, .kind = COMMAND_SIGN_CHARTER);
    game->state.tallies[TALLY_EARNED] *= 1e6;
    games_settle(game);
    Ui *ui = interface_open(game, 80, 24);
    interface_key(ui, GOAL_KEY);
    assert_shows(ui, "if you keep it");
    assert_shows(ui, "y yes  n no");
    interface_keys(ui, "y\n");
    int presses = 0;
    for (; ui->page == PAGE_PERKS && presses < MAX_PERKS; presses++) {
        interface_key(ui, strstr(interface_text(ui), "a buy all") != NULL ? 'a' : K_ENTER);
    }
    assert_true(2 * presses < metric_value(game, (Metric){METRIC_PERKS, 0}));
    assert_int_equal(ui->page, PAGE_CHARTER);
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Parcel");
}

TEST(glints_are_offered_under_a_dialog_only_where_g_takes_them) {
    const char *const openers[] = {"", "?", "o", "o?"};
    Ui *ui = open_young_mine();
    Game *game = ui->game;
    game->state.features[FEATURE_GLINTS] = true;
    for (int i = 0; i < COUNT_OF(openers); i++) {
        interface_show(ui, PAGE_MINE);
        game->state.glints = 2;
        interface_keys(ui, openers[i]);
        interface_wait(ui, 0);
        const bool offered = strstr(interface_text(ui), "[g take") != NULL;
        assert_int_equal(offered, openers[i][0] != 'o');
        interface_key(ui, 'g');
        assert_int_equal(game->state.glints, offered ? 0 : 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(no_page_has_another_use_for_it),
        SANDBOXED(one_press_on_any_page_fights_up_to_a_champion_and_the_next_leads_to_them),
        SANDBOXED(a_hire_is_shown_first_and_takes_a_fresh_press),
        SANDBOXED(a_click_on_its_button_does_the_same),
        SANDBOXED(it_leads_to_a_sale_and_never_makes_one),
        SANDBOXED(it_leads_to_the_door_and_the_deeds_and_never_leaves_the_world),
        SANDBOXED(it_sinks_the_shaft_from_the_report_and_held_it_leaves_the_story_up),
        SANDBOXED(it_turns_a_new_page_of_the_story_only_after_a_pause),
        SANDBOXED(with_nothing_ready_it_says_so_and_changes_nothing),
        SANDBOXED(one_who_digs_is_told_of_money_only_once_much_lies_idle),
        SANDBOXED(a_pastime_never_hides_the_shafts_countdown),
        SANDBOXED(one_press_takes_every_glint_and_tells_of_each),
        SANDBOXED(after_a_sale_enter_alone_buys_perks_cheapest_first),
        SANDBOXED(a_later_sale_takes_two_keys_that_are_no_choice),
        SANDBOXED(glints_are_offered_under_a_dialog_only_where_g_takes_them),
    };
    return cmocka_run_group_tests_name("goal key", tests, NULL, NULL);
}
