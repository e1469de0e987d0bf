#include "base/common.h"
#include "slots/slots.h"
#include "support/check.h"

#include <stdbool.h>

#define DD SYMBOL_DIAMOND
#define SEVEN SYMBOL_SEVEN
#define BBB SYMBOL_TRIPLE_BAR
#define BB SYMBOL_DOUBLE_BAR
#define B SYMBOL_BAR
#define C SYMBOL_CHERRY
#define BLANK SYMBOL_BLANK

enum { OUTCOMES = 343 };

static const double CHANCES[SYMBOL_COUNT] = {0.03, 0.03, 0.06, 0.10, 0.25, 0.01, 0.52};

static int plain(Symbol a, Symbol b, Symbol c) {
    return slots_score((Reels){{a, b, c}}, MACHINE_PLAIN).prize;
}

static int wild(Symbol a, Symbol b, Symbol c) {
    return slots_score((Reels){{a, b, c}}, MACHINE_WILD).prize;
}

static Reels outcome(int number) {
    return (Reels){{(Symbol)(number / 49), (Symbol)(number / 7 % 7), (Symbol)(number % 7)}};
}

static double chance_of(Reels reels) {
    return CHANCES[reels.symbols[0]] * CHANCES[reels.symbols[1]] * CHANCES[reels.symbols[2]];
}

TEST(the_plain_machine_pays_its_table) {
    assert_int_equal(plain(DD, DD, DD), 800);
    assert_int_equal(plain(SEVEN, SEVEN, SEVEN), 80);
    assert_int_equal(plain(BBB, BBB, BBB), 40);
    assert_int_equal(plain(BB, BB, BB), 25);
    assert_int_equal(plain(B, B, B), 10);
    assert_int_equal(plain(C, C, C), 10);
    assert_int_equal(plain(BLANK, BLANK, BLANK), 0);
    assert_int_equal(plain(B, BBB, B), 5);
    assert_int_equal(plain(C, BLANK, C), 5);
    assert_int_equal(plain(C, B, B), 2);
    assert_int_equal(plain(C, DD, BLANK), 4);
    assert_int_equal(plain(SEVEN, DD, BLANK), 0);
    assert_int_equal(plain(BLANK, B, DD), 0);
    assert_int_equal(plain(SEVEN, SEVEN, DD), 0);
}

TEST(the_wild_machine_pays_its_examples) {
    assert_int_equal(wild(SEVEN, SEVEN, DD), 160);
    assert_int_equal(wild(SEVEN, DD, DD), 320);
    assert_int_equal(wild(B, DD, BB), 10);
    assert_int_equal(wild(C, DD, BLANK), 10);
    assert_int_equal(wild(BLANK, DD, BLANK), 0);
    assert_int_equal(wild(DD, DD, DD), 800);
}

static bool may_stand_for(Reels real, Reels taken) {
    const bool has_cherry = real.symbols[0] == C || real.symbols[1] == C || real.symbols[2] == C;
    for (int i = 0; i < REEL_COUNT; i++) {
        if (real.symbols[i] != DD ? taken.symbols[i] != real.symbols[i]
                                  : taken.symbols[i] == C && !has_cherry) {
            return false;
        }
    }
    return true;
}

TEST(a_wild_diamond_stands_for_whichever_symbol_pays_most) {
    for (int real = 0; real < OUTCOMES; real++) {
        int best = 0;
        for (int taken = 0; taken < OUTCOMES; taken++) {
            const SlotScore score = slots_score(outcome(taken), MACHINE_PLAIN);
            best = may_stand_for(outcome(real), outcome(taken)) ? int_max(best, score.prize >> score.diamonds)
                                                                : best;
        }
        const SlotScore score = slots_score(outcome(real), MACHINE_WILD);
        assert_int_equal(score.prize, best << score.diamonds);
    }
}

static void assert_odds(Machine machine, double payback, double win_chance) {
    const SlotOdds odds = slots_odds(machine);
    assert_exactly(odds.payback, payback);
    assert_exactly(odds.win_chance, win_chance);
    double paid = 0;
    double lines[PAY_LINE_COUNT + 1] = {0};
    for (int i = 0; i < OUTCOMES; i++) {
        const SlotScore score = slots_score(outcome(i), machine);
        paid += chance_of(outcome(i)) * score.prize;
        lines[score.line] += chance_of(outcome(i));
    }
    assert_near(paid, payback, 1e-12);
    assert_near(1 - lines[PAY_NOTHING], win_chance, 1e-12);
    for (int line = 0; line < PAY_LINE_COUNT; line++) {
        assert_near(odds.line_chances[line], lines[line], 1e-12);
    }
}

TEST(all_343_outcomes_give_the_published_odds) {
    assert_odds(MACHINE_PLAIN, 0.538014, 0.098676);
    assert_odds(MACHINE_WILD, 0.934356, 0.115074);
}

/* Pearson's test over whole outcomes, which also shows that each reel is drawn on its own. */
TEST(the_reels_follow_their_chances) {
    enum { SPINS = 6000000 };
    int seen[OUTCOMES] = {0};
    Rng rng = rng_seeded(1);
    for (int spin = 0; spin < SPINS; spin++) {
        const Reels reels = slots_draw(&rng);
        seen[reels.symbols[0] * 49 + reels.symbols[1] * 7 + reels.symbols[2]]++;
    }
    double statistic = 0;
    for (int i = 0; i < OUTCOMES; i++) {
        const double expected = SPINS * chance_of(outcome(i));
        statistic += (seen[i] - expected) * (seen[i] - expected) / expected;
    }
    assert_near(statistic, OUTCOMES - 1, 4 * sqrt(2 * OUTCOMES));
}

TEST(a_simulation_is_the_same_spins_made_one_by_one) {
    enum { SPINS = 100000 };
    Rng together = rng_seeded(2);
    Rng singly = together;
    double paid = 0;
    for (int spin = 0; spin < SPINS; spin++) {
        paid += slots_score(slots_draw(&singly), MACHINE_WILD).prize;
    }
    assert_exactly(slots_simulate(&together, MACHINE_WILD, SPINS), paid / SPINS);
    assert_memory_equal(&together, &singly, sizeof together);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_machine_pays_its_table),
        cmocka_unit_test(the_wild_machine_pays_its_examples),
        cmocka_unit_test(a_wild_diamond_stands_for_whichever_symbol_pays_most),
        cmocka_unit_test(all_343_outcomes_give_the_published_odds),
        cmocka_unit_test(the_reels_follow_their_chances),
        cmocka_unit_test(a_simulation_is_the_same_spins_made_one_by_one),
    };
    return cmocka_run_group_tests_name("slots", tests, NULL, NULL);
}
