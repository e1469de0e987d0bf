/* One function pays, explains and gives the odds. */
#include "base/set.h"
#include "night/play.h"
#include "sim/night.h"
#include "sim/night_forecast.h"
#include "sim/night_holds.h"
#include "support/check.h"
#include "support/games.h"

enum { ALL_WAYS = NIGHT_STOPS * NIGHT_STOPS * NIGHT_STOPS };

static const NightContent *content(void) {
    return &games_content()->night;
}

/* Any cabinet, stakes, stops, raises and charms, part of the way through any round. */
static Night random_night(Rng *rng) {
    Night night;
    NightSetup setup = night_plain_setup(rng_next(rng));
    setup.cabinet = rng_below(rng, content()->cabinet_count);
    setup.level = rng_below(rng, NIGHT_LEVELS);
    setup.standing.count = rng_below(rng, 3);
    for (int i = 0; i < setup.standing.count; i++) {
        setup.standing.rules[i] = rng_below(rng, content()->house_rule_count);
    }
    setup.coins = rng_below(rng, 20);
    setup.charm_slots = MAX_CHARM_SLOTS;
    night_begin(content(), &night, setup);
    for (int i = 0; i < 5; i++) {
        night_change_stops(&night, (Symbol)rng_below(rng, SYMBOL_COUNT), (Symbol)rng_below(rng, SYMBOL_COUNT),
                           2);
        night.raises[rng_below(rng, PAY_LINE_COUNT)]++;
    }
    night.charm_count = rng_below(rng, MAX_CHARM_SLOTS + 1);
    for (int slot = 0; slot < night.charm_count; slot++) {
        night.charms[slot] = (OwnedCharm){rng_below(rng, content()->charm_count), rng_below(rng, 4)};
    }
    night.cleared = rng_below(rng, NIGHT_ROUNDS);
    night.pulls_used = night.losses = rng_below(rng, 3);
    return night;
}

static Symbol symbol_at_stop(const Night *night, int stop) {
    Symbol symbol = 0;
    for (; stop >= night->stops[symbol]; symbol++) {
        stop -= night->stops[symbol];
    }
    return symbol;
}

TEST(with_no_charms_it_scores_as_the_wild_machine) {
    Night night;
    NightMachine machine;
    night_begin(content(), &night, night_plain_setup(1));
    machine_build(&machine, content(), &night);
    for (int outcome = 0; outcome < NIGHT_OUTCOMES; outcome++) {
        const SlotScore classic = slots_score(night_outcome(outcome), MACHINE_WILD);
        const Showing showing = night_score(&machine, night_outcome(outcome), 0, NULL);
        assert_exactly(showing.chips, classic.prize);
        assert_int_equal(showing.line, classic.line);
    }
}

TEST(the_odds_are_those_of_every_way_that_the_reels_can_stop) {
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 100; trial++) {
        Night night = random_night(&rng);
        night.reels = night_outcome(rng_below(&rng, NIGHT_OUTCOMES));
        const int held = rng_below(&rng, ALL_REELS + 1) - 1; /* -1 for a first spin */
        NightMachine machine;
        machine_build(&machine, content(), &night);
        double chips = 0;
        int paying = 0;
        int clearing = 0;
        for (int way = 0; way < ALL_WAYS; way++) {
            Reels reels = night.reels;
            for (int reel = 0, rest = way; reel < REEL_COUNT; reel++, rest /= NIGHT_STOPS) {
                if (held < 0 || !set_has((uint32_t)held, reel)) {
                    reels.symbols[reel] = symbol_at_stop(&night, rest % NIGHT_STOPS);
                }
            }
            const int respun = held < 0 ? 0 : REEL_COUNT - set_size((uint32_t)held);
            const double paid = night_score(&machine, reels, respun, NULL).chips;
            chips += paid;
            paying += paid > 0;
            clearing += paid >= machine.mark;
        }
        const NightOdds odds = held < 0 ? night_odds(&machine) : night_hold_odds(&machine, held);
        assert_exactly(odds.mean, chips / ALL_WAYS);
        assert_exactly(odds.pays, (double)paying / ALL_WAYS);
        assert_exactly(odds.clears, (double)clearing / ALL_WAYS);
    }
}

static void compare_with_real_pulls(const Night *start, NightMove move, NightOdds odds, Rng *rng) {
    enum { PULLS = 2000 };
    double sum = 0;
    double squares = 0;
    int paying = 0;
    for (int i = 0; i < PULLS; i++) {
        Night night = *start;
        night.seed = (int64_t)(rng_next(rng) >> 12);
        night_play(content(), &night, move, 0, NULL);
        if (night.phase == NIGHT_HOLDING) {
            night_play(content(), &night, NIGHT_TAKE, 0, NULL);
        }
        const double chips = night.total_chips - start->total_chips;
        sum += chips;
        squares += chips * chips;
        paying += chips > 0;
    }
    assert_near((double)paying / PULLS, odds.pays, 4.5 * sqrt(odds.pays * (1 - odds.pays) / PULLS));
    /* A prize too rare to have come up is in the mean, but not in the sample's spread. */
    assert_near(sum / PULLS, odds.mean, 5 * sqrt(squares) / PULLS + 0.05 * odds.mean);
}

TEST(and_those_of_many_real_pulls) {
    Rng rng = rng_seeded(2);
    for (int trial = 0; trial < 8; trial++) {
        Night night = random_night(&rng);
        NightMachine machine;
        machine_build(&machine, content(), &night);
        compare_with_real_pulls(&night, NIGHT_PULL, night_odds(&machine), &rng);
        night_play(content(), &night, NIGHT_PULL, 0, NULL);
        if (night.phase == NIGHT_HOLDING) {
            night.held = rng_below(&rng, ALL_REELS);
            compare_with_real_pulls(&night, NIGHT_RESPIN, night_hold_odds(&machine, night.held), &rng);
        }
    }
}

TEST(the_explanation_adds_up_to_the_pay) {
    Rng rng = rng_seeded(3);
    for (int trial = 0; trial < 5000; trial++) {
        const Night night = random_night(&rng);
        const Reels reels = night_outcome(rng_below(&rng, NIGHT_OUTCOMES));
        NightMachine machine;
        Explanation explanation;
        machine_build(&machine, content(), &night);
        night_score(&machine, reels, trial % 4, &explanation);
        double chips = 0;
        for (const ScoreStep *step = explanation.steps; step < explanation.steps + explanation.count;
             step++) {
            const double exact = step->kind == STEP_LIMIT ? step->amount
                                 : step->kind <= STEP_ADD ? chips + step->amount
                                                          : chips * step->amount;
            assert_near(step->chips, exact, 0.5001);
            chips = step->chips;
        }
        assert_exactly(chips, night_score(&machine, reels, trial % 4, NULL).chips);
    }
}

TEST(a_win_that_is_left_held_never_falls) {
    Rng rng = rng_seeded(4);
    int respins = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Night night = random_night(&rng);
        NightMachine machine;
        night_play(content(), &night, NIGHT_PULL, 0, NULL);
        machine_build(&machine, content(), &night);
        const double shown = night_score(&machine, night.reels, 0, NULL).chips;
        if (shown > 0 && night_objection(content(), &night, NIGHT_RESPIN, 0) == NULL) {
            night_play(content(), &night, NIGHT_RESPIN, 0, NULL);
            if (night.phase == NIGHT_HOLDING) {
                night_play(content(), &night, NIGHT_TAKE, 0, NULL);
            }
            assert_true(night.total_chips >= shown);
            respins++;
        }
    }
    assert_true(respins > 200);
}

TEST(the_mean_with_the_best_holds_is_that_of_the_best_hold_for_each_spin) {
    Rng rng = rng_seeded(5);
    for (int trial = 0; trial < 12; trial++) {
        Night night = random_night(&rng);
        NightMachine machine;
        machine_build(&machine, content(), &night);
        double mean = 0;
        for (int outcome = 0; outcome < NIGHT_OUTCOMES && machine.respins == 1; outcome++) {
            night.reels = night_outcome(outcome);
            double best = night_score(&machine, night.reels, 0, NULL).chips;
            for (int held = 0; held < ALL_REELS; held++) {
                const bool allowed = set_size((uint32_t)held) <= machine.most_held;
                best = allowed ? fmax(best, night_hold_odds(&machine, held).mean) : best;
            }
            const Symbol *shown = night.reels.symbols;
            mean += best * night.stops[shown[0]] * night.stops[shown[1]] * night.stops[shown[2]] / ALL_WAYS;
        }
        if (machine.respins == 1) {
            assert_close(holds_mean_pull(&machine, CHIP_LIMIT), mean, 1e-9);
        }
    }
}

/* Holds each pull for its highest mean: with the mark out of reach, that is the careful hold. */
static double play_round(Night night) {
    NightMachine machine;
    machine_build(&machine, content(), &night);
    const int pulls = machine.pulls;
    while (night.pulls_used < pulls) {
        machine_build(&machine, content(), &night);
        const int held = night.phase == NIGHT_HOLDING ? holds_best(&machine) : 0;
        night.chips = -CHIP_LIMIT;
        night.held = held;
        night_play(content(), &night,
                   night.phase == NIGHT_READY ? NIGHT_PULL
                   : held == ALL_REELS        ? NIGHT_TAKE
                                              : NIGHT_RESPIN,
                   0, NULL);
    }
    return night.total_chips;
}

TEST(the_shops_forecast_is_what_a_round_brings_also_where_pulls_differ) {
    enum { ROUNDS = 2500 };
    static const char *const CHARMS[] = {"last_orders", "early_bird",  "hot_hand",    "echo",
                                         "whale_song",  "deep_breath", "pocket_watch"};
    for (int i = 0; i < COUNT_OF(CHARMS); i++) {
        Night night;
        night_begin(content(), &night, night_plain_setup(1));
        /* With no rare prizes, a few rounds give a close mean. */
        memset(night.stops, 0, sizeof night.stops);
        night.stops[SYMBOL_BAR] = night.stops[SYMBOL_BLANK] = NIGHT_STOPS / 2;
        night.charms[night.charm_count++].charm = games_row(CONTENT_CHARM, CHARMS[i]);
        double chips = 0;
        for (night.seed = 0; night.seed < ROUNDS; night.seed++) {
            chips += play_round(night);
        }
        assert_close(forecast_round_chips(content(), &night), chips / ROUNDS, 0.05);
    }
}

TEST(care_wins_nights_and_the_first_round_is_gentle) {
    const NightTrial careful = night_trial(content(), night_plain_setup(1), SKILL_CAREFUL, 60);
    const NightTrial careless = night_trial(content(), night_plain_setup(1), SKILL_CARELESS, 1000);
    /* Sixty nights are too few for the target itself, which the bench holds. */
    assert_between(careful.wins, 20, 50);
    assert_true(careless.wins < 50 && careless.lost_first_round <= 100);
    assert_true(2 * careless.paying_pulls >= careless.pulls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_charms_it_scores_as_the_wild_machine),
        cmocka_unit_test(the_odds_are_those_of_every_way_that_the_reels_can_stop),
        cmocka_unit_test(and_those_of_many_real_pulls),
        cmocka_unit_test(the_explanation_adds_up_to_the_pay),
        cmocka_unit_test(a_win_that_is_left_held_never_falls),
        cmocka_unit_test(the_mean_with_the_best_holds_is_that_of_the_best_hold_for_each_spin),
        cmocka_unit_test(the_shops_forecast_is_what_a_round_brings_also_where_pulls_differ),
        cmocka_unit_test(care_wins_nights_and_the_first_round_is_gentle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
