/* The moves of a night, and its shop. */
#include "night/shop.h"
#include "sim/night.h"
#include "support/check.h"
#include "support/games.h"
#include "support/nights.h"

/* On a strip of one symbol, that one is wanted. */
enum { THREE_WANTED = 2 * 2 * 2 };

static const NightContent *content(void) {
    return &games_content()->night;
}

static bool try_move(Night *night, NightMove move, int argument) {
    const bool allowed = night_objection(content(), night, move, argument) == NULL;
    if (allowed) {
        night_play(content(), night, move, argument);
    }
    return allowed;
}

static void clear_round(Night *night) {
    try_move(night, NIGHT_LEAVE_SHOP, 0);
    night->chips = CHIP_LIMIT;
    assert_true(try_move(night, NIGHT_PULL, 0));
    try_move(night, NIGHT_TAKE, 0);
}

TEST(a_night_starts_with_one_of_three_useful_charms_of_different_suits) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Night night;
        NightSetup setup = night_plain_setup(seed);
        setup.cabinet = (int)(seed / STARTER_OFFERS) % content()->cabinet_count;
        night_begin(content(), &night, setup);
        NightMachine machine = machine_of(content(), &night);
        const double bare = night_odds(&machine, FIRST_SPIN).mean;
        const int chosen = night.shelf[seed % STARTER_OFFERS].charm;
        for (int i = 0; i < STARTER_OFFERS; i++) {
            assert_int_not_equal(content()->charms[night.shelf[i].charm].suit,
                                 content()->charms[night.shelf[(i + 1) % STARTER_OFFERS].charm].suit);
        }
        assert_false(try_move(&night, NIGHT_PULL, 0) || try_move(&night, NIGHT_REDRAW, 0));
        assert_true(try_move(&night, NIGHT_BUY, deal_pack((Deal){(int)(seed % STARTER_OFFERS), 0})));
        assert_true(night_owns(&night, chosen) && night.coins == 0 && night.phase == NIGHT_READY);
        machine = machine_of(content(), &night);
        assert_true(night_odds(&machine, FIRST_SPIN).mean > bare);
    }
}

TEST(respins_and_the_nudge_keep_for_the_round_and_each_pull_brings_a_respin) {
    Night night = nights_bare(content(), night_plain_setup(1));
    nights_fill_strip(&night, SYMBOL_BLANK);
    assert_true(try_move(&night, NIGHT_PULL, 0) && try_move(&night, NIGHT_RESPIN, 0));
    const int place = night.places[1];
    assert_true(try_move(&night, NIGHT_NUDGE, 1) && try_move(&night, NIGHT_TAKE, 0));
    assert_int_equal(night.places[1], (place + 1) % NIGHT_STOPS);
    assert_true(try_move(&night, NIGHT_PULL, 0));
    assert_false(try_move(&night, NIGHT_NUDGE, 0));
    int respins = 1;
    while (try_move(&night, NIGHT_RESPIN, 0)) {
        respins++;
    }
    assert_int_equal(respins, content()->tuning.respins + 1);
    assert_int_equal(night.pulls_used, 2);
    clear_round(&night);
    assert_true(try_move(&night, NIGHT_LEAVE_SHOP, 0) && try_move(&night, NIGHT_PULL, 0) &&
                try_move(&night, NIGHT_RESPIN, 0) && try_move(&night, NIGHT_NUDGE, 0));
}

TEST(with_nothing_left_to_spend_a_win_waits_to_be_taken_and_a_loss_does_not) {
    for (int wins = 0; wins <= 1; wins++) {
        Night night = nights_bare(content(), night_plain_setup(1));
        nights_fill_strip(&night, wins ? SYMBOL_BAR : SYMBOL_BLANK);
        night.respins_used = content()->tuning.respins;
        assert_true(try_move(&night, NIGHT_PULL, 0) && try_move(&night, NIGHT_NUDGE, 0));
        assert_int_equal(night.phase, wins ? NIGHT_HOLDING : NIGHT_READY);
    }
}

TEST(no_reel_comes_held_and_none_can_be_held_beyond_the_limit) {
    Night night = nights_bare(content(), night_plain_setup(1));
    night.standing = (StandingRules){1, {games_row(CONTENT_HOUSE_RULE, "one_hand")}};
    nights_fill_strip(&night, SYMBOL_BAR);
    assert_true(try_move(&night, NIGHT_PULL, 0));
    assert_int_equal(night.held, 0);
    assert_false(try_move(&night, NIGHT_HOLD, 3) || try_move(&night, NIGHT_HOLD, ALL_REELS));
    assert_true(try_move(&night, NIGHT_HOLD, 2));
}

TEST(holds_stay_after_a_miss_and_are_let_go_after_a_hit) {
    int hits = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Night night = nights_bare(content(), night_plain_setup(seed));
        for (int stop = 0; stop < NIGHT_STOPS; stop++) {
            night.strip[stop].symbol = stop % 2 == 0 ? SYMBOL_SEVEN : SYMBOL_BLANK;
        }
        night.cleared = NIGHT_ROUNDS - 1;
        night.phase = NIGHT_HOLDING;
        assert_true(try_move(&night, NIGHT_HOLD, 3) && try_move(&night, NIGHT_RESPIN, 0));
        assert_int_equal(night.held, night.places[2] % 2 == 0 ? 0 : 3);
        hits += night.held == 0;
    }
    assert_between(hits, 10, 30);
}

static double chips_for_bars(const Night *night) {
    NightMachine machine = machine_of(content(), night);
    return night_showing(&machine, NULL).chips;
}

TEST(charms_act_in_their_order_and_gilding_and_diamonds_after_them) {
    Night night = nights_bare(content(), night_plain_setup(1));
    nights_fill_strip(&night, SYMBOL_BAR);
    nights_give_charm(&night, "assay_stamp");
    nights_give_charm(&night, "bar_tab");
    nights_give_charm(&night, "echo");
    clear_round(&night);
    assert_exactly(chips_for_bars(&night), (10 * 3 + 15 + 15) * THREE_WANTED);
    assert_true(try_move(&night, NIGHT_LIFT_CHARM, 1));
    assert_exactly(chips_for_bars(&night), (10 + 15) * 3 * 3 * THREE_WANTED);
    assert_true(try_move(&night, NIGHT_LIFT_CHARM, 2) && try_move(&night, NIGHT_LIFT_CHARM, 1));
    assert_false(try_move(&night, NIGHT_LIFT_CHARM, 0));
    memcpy(night.places, (int[]){0, 1, 2}, sizeof night.places);
    night.strip[0] = (Stop){SYMBOL_DIAMOND, true};
    night.strip[1].gilded = true;
    assert_exactly(chips_for_bars(&night), (10 + 15) * 3 * 2 * 2 * 2 * GILDED_FACTOR * GILDED_FACTOR);
}

TEST(each_pull_wants_another_symbol_of_the_strip_which_doubles_the_win_and_pays_a_coin) {
    BitSet first = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Night night = nights_bare(content(), night_plain_setup(seed));
        strip_change(night.strip, 1 << SYMBOL_SEVEN, SYMBOL_BLANK, NIGHT_STOPS);
        BitSet wanted = 0;
        for (int pull = 0; pull < content()->tuning.pulls; pull++) {
            wanted |= set_of((int)night_wanted(&night, pull));
        }
        assert_int_equal(set_size(wanted), content()->tuning.pulls);
        first |= set_of((int)night_wanted(&night, 0));
    }
    assert_int_equal(first, set_of_first(SYMBOL_COUNT) & ~set_of(SYMBOL_DIAMOND) & ~set_of(SYMBOL_SEVEN));

    Night night = nights_bare(content(), night_plain_setup(1));
    night.cleared = NIGHT_ROUNDS;
    nights_fill_strip(&night, SYMBOL_BAR);
    assert_true(try_move(&night, NIGHT_PULL, 0) && try_move(&night, NIGHT_TAKE, 0));
    assert_true(night.chips == 10 * THREE_WANTED && night.coins == REEL_COUNT);
    nights_fill_strip(&night, SYMBOL_DIAMOND);
    assert_int_equal(night_wanted(&night, 0), SYMBOL_COUNT);
}

TEST(a_new_charm_that_adds_goes_above_those_that_multiply) {
    static const char *const BOUGHT[] = {"assay_stamp", "bar_tab", "candle", "crowbar"};
    Night night = nights_bare(content(), night_plain_setup(1));
    for (int i = 0; i < COUNT_OF(BOUGHT); i++) {
        night.shelf[0] = (ShopOffer){.kind = OFFER_CHARM, .charm = games_row(CONTENT_CHARM, BOUGHT[i])};
        shop_fit(content(), &night, (Deal){0, 0});
    }
    for (int slot = 0; slot < COUNT_OF(BOUGHT); slot++) {
        assert_int_equal(night.charms[slot].charm,
                         games_row(CONTENT_CHARM, BOUGHT[(int[]){3, 1, 2, 0}[slot]]));
    }
}

TEST(the_first_offer_is_of_a_suit_that_is_owned) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Night night = nights_bare(content(), night_plain_setup(seed));
        nights_give_charm(&night, "black_cat");
        shop_stock(content(), &night);
        assert_int_equal(content()->charms[night.shelf[0].charm].suit, SUIT_BLANKS);
    }
}

TEST(one_place_can_be_bought_and_stops_change_where_the_player_says) {
    Night night = nights_bare(content(), night_plain_setup(1));
    nights_fill_strip(&night, SYMBOL_BAR);
    clear_round(&night);
    night.coins = 99;
    night.shelf[0] = (ShopOffer){.kind = OFFER_STOPS, .symbol = SYMBOL_SEVEN};
    night.shelf[1] = night.shelf[2] = (ShopOffer){.kind = OFFER_GILDING};
    assert_true(try_move(&night, NIGHT_BUY, deal_pack((Deal){0, NIGHT_STOPS - 1})));
    assert_true(try_move(&night, NIGHT_BUY, deal_pack((Deal){1, 0})) &&
                !try_move(&night, NIGHT_BUY, deal_pack((Deal){2, 0})));
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        assert_int_equal(night.strip[stop].symbol,
                         stop == 0 || stop == NIGHT_STOPS - 1 ? SYMBOL_SEVEN : SYMBOL_BAR);
        assert_int_equal(night.strip[stop].gilded, stop == 0);
    }
    assert_true(try_move(&night, NIGHT_BUY, SHOP_OFFERS - 1) && try_move(&night, NIGHT_REDRAW, 0));
    assert_int_equal(night.charm_slots, 5);
    assert_int_not_equal(night.shelf[SHOP_OFFERS - 1].kind, OFFER_PLACE);
}

TEST(nothing_worthless_is_offered) {
    for (uint64_t seed = 0; seed < 600; seed++) {
        Night night = nights_bare(content(), night_plain_setup(seed));
        nights_fill_strip(&night, SYMBOL_BAR);
        shop_stock(content(), &night);
        for (const ShopOffer *offer = night.shelf; offer < night.shelf + SHOP_OFFERS; offer++) {
            assert_true(offer->kind != OFFER_RAISE || offer->group == GROUP_BARS);
            assert_true(offer->charm != games_row(CONTENT_CHARM, "mirror") &&
                        offer->charm != games_row(CONTENT_CHARM, "echo"));
        }
    }
}

TEST(the_shops_follow_from_the_seed_and_not_from_the_spins) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Night nights[] = {nights_bare(content(), night_plain_setup(seed)),
                          nights_bare(content(), night_plain_setup(seed))};
        for (int round = 0; round < NIGHT_ROUNDS; round++) {
            try_move(&nights[1], NIGHT_LEAVE_SHOP, 0);
            nights[1].chips = -CHIP_LIMIT;
            assert_true(try_move(&nights[1], NIGHT_PULL, 0) && try_move(&nights[1], NIGHT_RESPIN, 0) &&
                        try_move(&nights[1], NIGHT_TAKE, 0));
            clear_round(&nights[0]);
            clear_round(&nights[1]);
            assert_memory_equal(nights[0].shelf, nights[1].shelf, sizeof nights[0].shelf);
            assert_true(try_move(&nights[0], NIGHT_REDRAW, 0) && try_move(&nights[1], NIGHT_REDRAW, 0));
            assert_memory_equal(nights[0].shelf, nights[1].shelf, sizeof nights[0].shelf);
        }
    }
}

TEST(after_round_seven_the_marks_triple_until_the_last_round) {
    Night night = nights_bare(content(), night_plain_setup(1));
    for (double last = 0; night_is_on(&night); clear_round(&night)) {
        const double mark = night_mark(content(), &night, night.cleared);
        assert_true(night_is_won(&night) ? mark == 3 * last : mark > last);
        last = mark;
    }
    assert_true(night.phase == NIGHT_WON && night.cleared == MOST_ROUNDS);
}

/* Every clause with the largest amounts, on a starter, against marks that are out of reach or trifling. */
TEST(no_own_clause_keeps_a_night_from_ending) {
    static const double AMOUNTS[] = {9999, -9999};
    static NightContent own;
    for (ClauseKind kind = 0; kind < CLAUSE_KIND_COUNT; kind++) {
        for (int i = 0; i < 2 * COUNT_OF(AMOUNTS); i++) {
            const Clause clause = {
                .kind = kind, .value = AMOUNTS[i / 2], .symbols = 1 << SYMBOL_BLANK, .as = 1 << SYMBOL_SEVEN};
            own = *content();
            own.charm_count = 3;
            for (int charm = 0; charm < own.charm_count; charm++) {
                own.charms[charm].clauses = (ClauseList){&clause, 1};
            }
            for (int round = 0; round < NIGHT_ROUNDS; round++) {
                own.tuning.marks[round] = i % 2 == 0 ? CHIP_LIMIT : 1;
            }
            for (Skill skill = SKILL_CAREFUL; skill <= SKILL_CARELESS; skill++) {
                assert_between(night_trial(&own, night_plain_setup(1), skill, 1).pulls, 1,
                               MOST_PULLS * MOST_ROUNDS);
            }
        }
    }
}

TEST(care_wins_nights_and_the_first_round_is_gentle) {
    const NightTrial careful = night_trial(content(), night_plain_setup(1), SKILL_CAREFUL, 60);
    const NightTrial careless = night_trial(content(), night_plain_setup(1), SKILL_CARELESS, 1000);
    /* Sixty nights are too few for the target itself, which the bench holds. */
    assert_between(careful.wins, 20, 50);
    assert_true(careless.wins < 50 && careless.lost_first_round <= 100);
    assert_true(2 * careless.paying_pulls >= careless.pulls);
    assert_true(careful.pay / careful.nights >= 2 * careless.pay / careless.nights);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_night_starts_with_one_of_three_useful_charms_of_different_suits),
        cmocka_unit_test(respins_and_the_nudge_keep_for_the_round_and_each_pull_brings_a_respin),
        cmocka_unit_test(with_nothing_left_to_spend_a_win_waits_to_be_taken_and_a_loss_does_not),
        cmocka_unit_test(no_reel_comes_held_and_none_can_be_held_beyond_the_limit),
        cmocka_unit_test(holds_stay_after_a_miss_and_are_let_go_after_a_hit),
        cmocka_unit_test(charms_act_in_their_order_and_gilding_and_diamonds_after_them),
        cmocka_unit_test(each_pull_wants_another_symbol_of_the_strip_which_doubles_the_win_and_pays_a_coin),
        cmocka_unit_test(a_new_charm_that_adds_goes_above_those_that_multiply),
        cmocka_unit_test(the_first_offer_is_of_a_suit_that_is_owned),
        cmocka_unit_test(one_place_can_be_bought_and_stops_change_where_the_player_says),
        cmocka_unit_test(nothing_worthless_is_offered),
        cmocka_unit_test(the_shops_follow_from_the_seed_and_not_from_the_spins),
        cmocka_unit_test(after_round_seven_the_marks_triple_until_the_last_round),
        cmocka_unit_test(no_own_clause_keeps_a_night_from_ending),
        cmocka_unit_test(care_wins_nights_and_the_first_round_is_gentle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
