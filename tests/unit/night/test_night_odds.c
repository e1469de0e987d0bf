/* One function pays, explains and gives the odds of a spin. The chance of a round agrees with it. */
#include "base/set.h"
#include "night/outlook.h"
#include "support/check.h"
#include "support/games.h"
#include "support/nights.h"

#include <stdlib.h>

enum { ALL_WAYS = NIGHT_STOPS * NIGHT_STOPS * NIGHT_STOPS };

/* No built-in clause reads the last win, but a player's own may. Here the Stepladder does. */
static const NightContent *content(void) {
    static const Clause OWN = {
        .kind = CLAUSE_ADD, .each = 0.3, .most = CHIP_LIMIT, .per = {GAUGE_LAST_WIN, 0}};
    static NightContent rows;
    if (rows.charm_count == 0) {
        rows = games_content()->night;
        rows.charms[games_row(CONTENT_CHARM, "stepladder")].clauses = (ClauseList){&OWN, 1};
    }
    return &rows;
}

static Night after_move(Night night, NightMove move, int argument) {
    assert_null(night_objection(content(), &night, move, argument));
    night_play(content(), &night, move, argument);
    return night;
}

/* Puts the reels that are not held where the digits of `way` say, in base `period`. */
static void land(Night *night, int held, int way, int period) {
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        if (!set_has((uint32_t)held, reel)) {
            night->places[reel] = way % period;
            way /= period;
        }
    }
    night->phase = NIGHT_HOLDING;
}

TEST(with_no_charms_and_nothing_wanted_it_scores_as_the_wild_machine) {
    Night night = nights_bare(content(), night_plain_setup(1));
    NightMachine machine = machine_of(content(), &night);
    machine.wanted = SYMBOL_COUNT;
    for (int way = 0; way < ALL_WAYS; way++) {
        land(&night, 0, way, NIGHT_STOPS);
        const Showing showing = night_showing(&machine, NULL);
        const SlotScore classic = slots_score(showing.reels, MACHINE_WILD);
        assert_exactly(showing.chips, classic.prize);
        assert_int_equal(showing.line, classic.line);
    }
}

TEST(the_odds_are_those_of_every_way_that_the_reels_can_stop) {
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 100; trial++) {
        Night night = nights_random(&rng);
        const int held = rng_below(&rng, ALL_REELS + 1) - 1; /* or FIRST_SPIN */
        NightMachine machine = machine_of(content(), &night);
        const NightOdds odds = night_odds(&machine, held);
        night.respun = held < 0 ? 0 : REEL_COUNT - set_size((uint32_t)held);
        night.respins_used = held >= 0;
        double chips = 0;
        int paying = 0;
        int clearing = 0;
        for (int way = 0; way < ALL_WAYS; way++) {
            land(&night, held < 0 ? 0 : held, way, NIGHT_STOPS);
            const double paid = night_showing(&machine, NULL).chips;
            chips += paid;
            paying += paid > 0;
            clearing += paid >= machine.mark;
        }
        assert_exactly(odds.mean, chips / ALL_WAYS);
        assert_exactly(odds.pays, (double)paying / ALL_WAYS);
        assert_exactly(odds.clears, (double)clearing / ALL_WAYS);
    }
}

/* Moves on to the next seed that wants the same symbols on this many pulls, so that only the spins differ. */
static void reseed(Night *night, int pulls) {
    const Night before = *night;
    for (int alike = 0; alike < pulls;) {
        night->seed++;
        alike = 0;
        while (alike < pulls && night_wanted(night, night->pulls_used + alike) ==
                                    night_wanted(&before, night->pulls_used + alike)) {
            alike++;
        }
    }
}

static void compare_with_real_spins(Night start, NightMove move, NightOdds odds) {
    enum { PULLS = 2000 };
    double sum = 0;
    double squares = 0;
    int paying = 0;
    for (int pull = 0; pull < PULLS; pull++) {
        reseed(&start, 1);
        Night night = after_move(start, move, 0);
        night = night.phase == NIGHT_HOLDING ? after_move(night, NIGHT_TAKE, 0) : night;
        const double chips = night.total_chips - start.total_chips;
        sum += chips;
        squares += chips * chips;
        paying += chips > 0;
    }
    assert_near((double)paying / PULLS, odds.pays, 4.5 * sqrt(odds.pays * (1 - odds.pays) / PULLS));
    /* A prize too rare to have come up is in the mean, but not in the sample's spread. */
    assert_near(sum / PULLS, odds.mean, 5 * sqrt(squares) / PULLS + 0.05 * odds.mean);
}

TEST(and_those_of_many_real_spins) {
    Rng rng = rng_seeded(2);
    for (int trial = 0; trial < 8; trial++) {
        Night night = nights_random(&rng);
        NightMachine machine = machine_of(content(), &night);
        compare_with_real_spins(night, NIGHT_PULL, night_odds(&machine, FIRST_SPIN));
        night.phase = NIGHT_HOLDING;
        night.held = rng_below(&rng, ALL_REELS);
        if (night_objection(content(), &night, NIGHT_RESPIN, 0) == NULL) {
            compare_with_real_spins(night, NIGHT_RESPIN, night_odds(&machine, night.held));
        }
    }
}

TEST(the_explanation_adds_up_to_the_pay_and_a_nudge_pays_what_was_shown) {
    Rng rng = rng_seeded(3);
    for (int trial = 0; trial < 5000; trial++) {
        Night night = nights_random(&rng);
        Explanation explanation = {0};
        night.phase = NIGHT_HOLDING;
        night.respun = trial % 4;
        NightMachine machine = machine_of(content(), &night);
        night_showing(&machine, &explanation);
        double chips = 0;
        for (const ScoreStep *step = explanation.steps; step < explanation.steps + explanation.count;
             step++) {
            const double exact = step->kind == STEP_LIMIT ? step->amount
                                 : step->kind <= STEP_ADD ? chips + step->amount
                                                          : chips * step->amount;
            assert_exactly(step->chips, exact);
            chips = step->chips;
        }
        assert_near(chips, after_move(night, NIGHT_TAKE, 0).total_chips, 0.5001);
        if (machine.nudges > 0) {
            const Night nudged = after_move(night, NIGHT_NUDGE, trial % REEL_COUNT);
            assert_exactly(
                (nudged.phase == NIGHT_HOLDING ? after_move(nudged, NIGHT_TAKE, 0) : nudged).total_chips,
                night_nudged(&machine, trial % REEL_COUNT).chips);
        }
    }
}

static double known_chance(Outlook *outlook, int pulls_a_step) {
    double chance = -1;
    OutlookState state = OUTLOOK_WORKING;
    while (state == OUTLOOK_WORKING) {
        state = outlook_work(outlook, pulls_a_step, &chance);
    }
    assert_int_equal(state, OUTLOOK_KNOWN);
    return chance;
}

/* Brute force plays every move by the real rules, on a strip that repeats after four stops. It shares nothing
 * with the outlook, and remembers only whole nights that it has seen. */
enum { PERIOD = 4, MEMORY = 1 << 20 };

typedef struct {
    uint64_t key;
    double chance;
} Seen;

static uint64_t key_of(Night night) {
    uint64_t key = 1;
    for (size_t i = offsetof(Night, charms); i < offsetof(Night, shelf); i++) {
        key = (key ^ ((const unsigned char *)&night)[i]) * UINT64_C(0x100000001B3);
    }
    return key + night.phase;
}

static double brute_force(Night night, int round, Seen *seen);

/* A night stands for its spin where it is READY, with the reels to spin not held. */
static double mean_of_spin(const Night *night, int round, Seen *seen) {
    const int ways = (int)pow(PERIOD, REEL_COUNT - set_size((uint32_t)night->held));
    double sum = 0;
    for (int way = 0; way < ways; way++) {
        Night landed = *night;
        land(&landed, night->held, way, PERIOD);
        landed.held = 0;
        sum += brute_force(landed, round, seen);
    }
    return sum / ways;
}

static double best_of_moves(const Night *night, int round, Seen *seen) {
    NightMachine machine = machine_of(content(), night);
    if (night->chips + night_showing(&machine, NULL).chips >= machine.mark) {
        return 1;
    }
    double best = brute_force(after_move(*night, NIGHT_TAKE, 0), round, seen);
    for (int reel = 0; reel < REEL_COUNT && night_objection(content(), night, NIGHT_NUDGE, reel) == NULL;
         reel++) {
        best = fmax(best, brute_force(after_move(*night, NIGHT_NUDGE, reel), round, seen));
    }
    for (int held = 0; held < ALL_REELS; held++) {
        if (night_objection(content(), night, NIGHT_HOLD, held) == NULL) {
            Night spinning = *night;
            spinning.phase = NIGHT_READY;
            spinning.held = held;
            spinning.respun = REEL_COUNT - set_size((uint32_t)held);
            spinning.respins_used++;
            best = fmax(best, brute_force(spinning, round, seen));
        }
    }
    return best;
}

static double brute_force(Night night, int round, Seen *seen) {
    if (night.cleared > round || night.phase == NIGHT_LOST) {
        return night.cleared > round;
    }
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const bool stands = night.phase == NIGHT_HOLDING || set_has((uint32_t)night.held, reel);
        night.places[reel] = stands ? night.places[reel] % PERIOD : 0;
    }
    const uint64_t key = key_of(night);
    Seen *entry = &seen[(key >> 20) % MEMORY];
    if (entry->key != key) {
        const double chance = night.phase == NIGHT_READY ? mean_of_spin(&night, round, seen)
                                                         : best_of_moves(&night, round, seen);
        *entry = (Seen){key, chance};
    }
    return entry->chance;
}

/* Moves the round on, so that its mark is about what so many pulls bring untouched. */
static void make_it_close(Night *night, double pulls) {
    NightMachine machine = machine_of(content(), night);
    night->chips = fmax(0, machine.mark - ceil(pulls * fmax(1, night_odds(&machine, FIRST_SPIN).mean)));
}

TEST(the_chance_of_a_round_is_that_of_brute_force) {
    static const char *const AWKWARD[] = {"canary",     "hot_hand",   "dustpan",     "new_broom",
                                          "last_gasp",  "whale_song", "sharp_elbow", "bookends",
                                          "iron_nerve", "stepladder", "bloodhound",  "money_belt"};
    Rng rng = rng_seeded(4);
    int open = 0;
    for (int trial = 0; trial < 2 * COUNT_OF(AWKWARD); trial++) {
        Night night = nights_random(&rng);
        night.charm_count = int_min(night.charm_count, 2);
        nights_give_charm(&night, AWKWARD[trial % COUNT_OF(AWKWARD)]);
        night.strip[0].gilded = true;
        for (int stop = PERIOD; stop < NIGHT_STOPS; stop++) {
            night.strip[stop] = night.strip[stop % PERIOD];
        }
        NightMachine machine = machine_of(content(), &night);
        night.pulls_used = int_max(0, machine.pulls - (trial % COUNT_OF(AWKWARD) == 0 ? 1
                                                       : trial % 7 == 0               ? 3
                                                                                      : 2));
        night.respins_used = int_max(0, machine.respins - (trial % 7 == 0 ? 1 : 2));
        make_it_close(&night, 12);
        Seen *seen = calloc(MEMORY, sizeof *seen);
        Outlook *outlook = outlook_create(content(), &night);
        const double chance = known_chance(outlook, 1 + trial);
        assert_near(chance, brute_force(night, night.cleared, seen), 1e-12);
        open += chance > 0.02 && chance < 0.98;
        outlook_destroy(outlook);
        free(seen);
    }
    assert_true(open >= 10);
}

TEST(and_that_of_many_real_rounds) {
    enum { ROUNDS = 500 };
    Rng rng = rng_seeded(5);
    int moves[NIGHT_MOVE_COUNT] = {0};
    for (int trial = 0; trial < 6; trial++) {
        Night start = nights_random(&rng);
        start.charm_count = int_min(start.charm_count, 4);
        start.cleared = NIGHT_ROUNDS + 2;
        Outlook *outlook = NULL;
        double chance = 1;
        for (int pulls = 12; chance > 0.99 && pulls < 100000; pulls *= 2) {
            make_it_close(&start, pulls);
            outlook_destroy(outlook);
            outlook = outlook_create(content(), &start);
            chance = known_chance(outlook, 1000);
        }
        int cleared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            reseed(&start, SYMBOL_COUNT);
            Night night = start;
            while (night.phase == NIGHT_READY || night.phase == NIGHT_HOLDING) {
                const NightChoice choice = night.phase == NIGHT_READY ? (NightChoice){NIGHT_PULL, 0}
                                                                      : outlook_best_move(outlook, &night);
                night = after_move(night, choice.move, choice.argument);
                night = choice.move == NIGHT_HOLD ? after_move(night, NIGHT_RESPIN, 0) : night;
                moves[choice.move]++;
            }
            cleared += night.cleared > start.cleared;
        }
        assert_between(chance, 0.02, 0.99);
        assert_near((double)cleared / ROUNDS, chance, 3.5 * sqrt(chance * (1 - chance) / ROUNDS));
        outlook_destroy(outlook);
    }
    assert_true(moves[NIGHT_HOLD] > ROUNDS && moves[NIGHT_NUDGE] > ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_charms_and_nothing_wanted_it_scores_as_the_wild_machine),
        cmocka_unit_test(the_odds_are_those_of_every_way_that_the_reels_can_stop),
        cmocka_unit_test(and_those_of_many_real_spins),
        cmocka_unit_test(the_explanation_adds_up_to_the_pay_and_a_nudge_pays_what_was_shown),
        cmocka_unit_test(the_chance_of_a_round_is_that_of_brute_force),
        cmocka_unit_test(and_that_of_many_real_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
