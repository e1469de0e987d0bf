#include "game/engine/away.h"
#include "game/model/queries.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/ladder.h"
#include "game/systems/crew/roster.h"
#include "support/check.h"
#include "support/crew.h"
#include "support/interface.h"

#include <stdlib.h>

static const Move FEINT = {"Feint", REACH_SELF, 0, STATUS_SHIELD, 20};

static Team dummies(double speed) {
    const Attributes sturdy = {
        {[ATTRIBUTE_SPEED] = speed, [ATTRIBUTE_OFFENSE] = 1, [ATTRIBUTE_HEALTH] = 1e9}};
    return (Team){.count = 1, .fighters = {{.name = "Dummy", .attributes = sturdy, .move = &FEINT}}};
}

static double chance_of(const Team *crew, const Team *rivals, int fights) {
    Trials trials = {0};
    trials_run(&trials, crew, rivals, fights);
    return trials_chance(trials);
}

/* Moves the crew to the rank before the first that it is less likely than `chance` to win. */
static void move_to_a_close_rank(Game *game, double chance) {
    while (ladder_chance(game, ladder_five(game)) > chance) {
        game->state.tallies[TALLY_RANKS]++;
    }
    games_settle(game);
}

TEST(twice_the_speed_is_twice_the_turns) {
    for (int times = 1; times <= 4; times++) {
        const Team quick = dummies(100 * times);
        const Team slow = dummies(100);
        Fight fight;
        fight_begin(&fight, &quick, &slow, (uint64_t)times);
        assert_false(fight_finish(&fight));
        assert_int_equal(fight.turns, FIGHT_TURN_LIMIT);
        assert_near(fight.states[SIDE_CREW][0].turns, FIGHT_TURN_LIMIT * times / (times + 1.0), 1);
    }
}

TEST(each_of_the_14_stats_wins_more_fights) {
    enum { FIGHTS = 1500 };
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE});
    const Team plain = ladder_team(game, ladder_five(game));
    assert_near(chance_of(&plain, &plain, FIGHTS), 0.5, 0.04);
    for (int stat = 0; stat < GAME_STAT_COUNT; stat++) {
        StatTotals gear = {{0}};
        gear.of[stat] = STAT_RULES[stat].ceiling;
        for (int recruit = 0; recruit < TEAM_SIZE; recruit++) {
            game->crew.of[recruit] = profile_with_gear(game, recruit, &gear);
        }
        const Team geared = ladder_team(game, ladder_five(game));
        assert_between(chance_of(&geared, &plain, FIGHTS), 0.55, 1);
    }
    free(game);
}

TEST(every_move_beats_having_none) {
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE});
    Team plain = ladder_team(game, ladder_five(game));
    for (int slot = 0; slot < TEAM_SIZE; slot++) {
        plain.fighters[slot].move = &FEINT;
    }
    for (int recruit = 0; recruit < game->content->crew.recruit_count; recruit++) {
        Team skilled = plain;
        const RecruitInfo *info = &game->content->crew.recruits[recruit];
        skilled.fighters[info->role].move = &info->move;
        const double chance = chance_of(&skilled, &plain, 1000);
        if (chance < 0.55) {
            fail_msg("%s wins %.2f", info->move.name, chance);
        }
    }
    free(game);
}

TEST(the_shown_chance_matches_many_real_fights) {
    enum { FIGHTS = 2000 };
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE, .level = 20, .mods = 40, .worlds = 4});
    sandbox_at_end(free, game);
    for (int tenths = 8; tenths > 0; tenths -= 3) {
        move_to_a_close_rank(game, tenths / 10.0);
        const int rank = ladder_rank(game);
        Ui *ui = interface_open(game, 80, 24);
        interface_show(ui, PAGE_LADDER);
        while (ui_update(ui, ui->now) == PACE_WORK) {
        }
        ui_draw(ui);
        const double shown = strtod(strstr(interface_text(ui), "to win ") + strlen("to win "), NULL) / 100;
        int wins = 0;
        for (int i = 0; i < FIGHTS; i++) {
            Game *trial = games_copy(game);
            trial->state.rng = rng_seeded((uint64_t)i);
            assert_true(command_try(trial, COMMAND_FIGHT, 0, 0));
            assert_int_equal(fight_finish(&trial->last.fight), ladder_rank(trial) > rank);
            wins += ladder_rank(trial) > rank;
            free(trial);
        }
        assert_between(shown, 0.001, 0.95);
        assert_near((double)wins / FIGHTS, shown, 0.035);
    }
}

TEST(a_loss_costs_only_a_rest_and_a_win_pays_its_purse) {
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE, .level = 60, .worlds = 4});
    assert_true(command_try(game, COMMAND_FIGHT, 0, 0));
    assert_int_equal(ladder_rank(game), 1);
    assert_exactly(game->state.crew.crystals, ladder_prize(1));
    game->state.tallies[TALLY_RANKS] = LADDER_RANKS - 1;
    assert_true(command_try(game, COMMAND_FIGHT, 0, 0));
    assert_int_equal(ladder_rank(game), LADDER_RANKS - 1);
    assert_exactly(game->state.tallies[TALLY_FIGHTS_LOST], 1);
    assert_exactly(game->state.crew.crystals, ladder_prize(1));
    away_advance(game, ladder_rest_seconds(game) - 1);
    assert_false(command_try(game, COMMAND_FIGHT, 0, 0));
    away_advance(game, 1);
    assert_true(command_try(game, COMMAND_FIGHT, 0, 0));
    free(game);
}

TEST(rank_pays_its_crystals_by_the_hour) {
    Game *game = crew_game((CrewSetup){.recruits = TEAM_SIZE});
    game->state.tallies[TALLY_RANKS] = 37;
    AwayReport report;
    games_report_away(game, 10 * HOUR, &report);
    assert_true(report.crystals > 0);
    assert_close(report.crystals, 10 * ladder_crystals_per_hour(game, 37), 1e-9);
    free(game);
}

TEST(five_at_most_are_chosen) {
    Game *game = crew_game((CrewSetup){.recruits = 12});
    assert_false(command_try(game, COMMAND_CHOOSE_FIGHTER, 7, true));
    for (int recruit = 0; recruit < TEAM_SIZE; recruit++) {
        assert_true(command_try(game, COMMAND_CHOOSE_FIGHTER, recruit, false));
    }
    assert_false(command_try(game, COMMAND_CHOOSE_FIGHTER, 12, true));
    assert_false(command_try(game, COMMAND_FIGHT, 0, 0));
    assert_true(command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0));
    assert_int_equal(set_size(ladder_five(game)), TEAM_SIZE);
    free(game);
}

TEST(the_perk_climbs_to_the_first_hopeless_rank) {
    Game *game =
        crew_game((CrewSetup){.recruits = TEAM_SIZE, .level = MAX_LEVEL, .automatic = true, .worlds = 4});
    game->state.crew.finds = FINDS_PER_WORLD;
    away_advance(game, 24 * HOUR);
    const int rank = ladder_rank(game);
    assert_in_range(rank, 20, LADDER_RANKS - 1);
    assert_true(ladder_chance(game, ladder_five(game)) < HOPELESS_CHANCE);
    assert_true(isinf(ladder_next_change(game)) && isinf(ROSTER_SYSTEM.next_change(game)));
    while (--game->state.tallies[TALLY_RANKS] > 0) {
        assert_true(ladder_chance(game, ladder_five(game)) >= HOPELESS_CHANCE);
    }
    free(game);
}

TEST(a_stuck_climb_goes_on_when_anything_strengthens_the_five) {
    Game *game =
        crew_game((CrewSetup){.recruits = TEAM_SIZE, .level = MAX_LEVEL, .automatic = true, .worlds = 4});
    game->state.crew.finds = FINDS_PER_WORLD;
    away_advance(game, 24 * HOUR);
    assert_true(ladder_is_stuck(game));
    for (int upgrade = 0; upgrade < game->content->upgrade_count; upgrade++) {
        game->state.upgrades[upgrade] =
            game->content->upgrades[upgrade].effects.rows[0].target == TARGET_FIGHT_STRENGTH;
    }
    game->state.perks[games_row(CONTENT_PERK, "drill_sergeant")] = true;
    game_refresh(game);
    const int rank = ladder_rank(game);
    away_advance(game, HOUR);
    assert_true(ladder_rank(game) > rank);
    free(game);
}

TEST(each_world_adds_ranks_and_the_top_comes_with_the_fifth) {
    Game *game = crew_game((CrewSetup){1, 24, MAX_LEVEL, 120, true, 4});
    for (int recruit = 0; recruit < 24; recruit++) {
        game->state.crew.members[recruit].promotions = MAX_PROMOTIONS;
    }
    games_settle(game);
    command_try(game, COMMAND_CHOOSE_BEST_FIVE, 0, 0);
    for (int worlds = 0; worlds <= 5; worlds++) {
        game->state.tallies[TALLY_WORLDS_LEFT] = worlds;
        away_advance(game, 100 * HOUR);
        assert_int_equal(ladder_rank(game), int_min(80 + 30 * worlds, LADDER_RANKS));
        assert_false(command_try(game, COMMAND_FIGHT, 0, 0));
    }
    free(game);
}

TEST(no_champion_is_fought_unwatched_for_the_first_time_and_each_gives_up_a_mod) {
    Game *game = crew_game((CrewSetup){1, 12, MAX_LEVEL, 60, true, 0});
    game->state.crew.ladder.watched_rank = 0;
    for (int rank = RANKS_PER_CHAMPION; rank <= 40; rank += RANKS_PER_CHAMPION) {
        if (rank % 20 == 0) {
            ASSERT_DONE(game, .kind = COMMAND_FIGHT, .count = LADDER_RANKS);
        }
        away_advance(game, HOUR);
        assert_int_equal(ladder_rank(game), rank - 1);
        ASSERT_REFUSED(game, .kind = COMMAND_FIGHT, .count = LADDER_RANKS);
        const int mods = game->state.crew.item_count;
        ASSERT_DONE(game, .kind = COMMAND_FIGHT);
        assert_int_equal(ladder_rank(game), rank);
        assert_int_equal(game->state.crew.item_count, mods + 1);
    }
    assert_exactly(game->state.tallies[TALLY_FIGHTS_LOST], 0);
    free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twice_the_speed_is_twice_the_turns),
        cmocka_unit_test(each_of_the_14_stats_wins_more_fights),
        cmocka_unit_test(every_move_beats_having_none),
        SANDBOXED(the_shown_chance_matches_many_real_fights),
        cmocka_unit_test(a_loss_costs_only_a_rest_and_a_win_pays_its_purse),
        cmocka_unit_test(rank_pays_its_crystals_by_the_hour),
        cmocka_unit_test(five_at_most_are_chosen),
        cmocka_unit_test(the_perk_climbs_to_the_first_hopeless_rank),
        cmocka_unit_test(a_stuck_climb_goes_on_when_anything_strengthens_the_five),
        cmocka_unit_test(each_world_adds_ranks_and_the_top_comes_with_the_fifth),
        cmocka_unit_test(no_champion_is_fought_unwatched_for_the_first_time_and_each_gives_up_a_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
