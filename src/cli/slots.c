#include "cli/cli.h"

#include "base/format.h"
#include "cli/output.h"
#include "io/clock.h"
#include "slots/slots.h"

#include <string.h>
#include <strings.h>

static const Option OPTIONS[] = {
    {"--wild", OPTION_FLAG, NULL, "diamonds also stand for whichever symbol pays most", 0, 0},
    {"--seed", OPTION_SEED, "N", "make the spins repeatable", 0, 0},
    {"--spins", OPTION_WHOLE, "N", "with odds: also spin N times, and show what that returned", 1, 1e10},
    {"--json", OPTION_FLAG, NULL, "print JSON", 0, 0},
};

static bool read_symbol(const char *word, Symbol *symbol, Error *error) {
    for (*symbol = 0; *symbol < SYMBOL_COUNT; ++*symbol) {
        if (strcasecmp(word, SYMBOL_NAMES[*symbol]) == 0) {
            return true;
        }
    }
    return error_set(error, "unknown symbol '%s': the symbols are DD, 7, BBB, BB, B, C and 0", word);
}

static void print_result(const Args *args, Reels reels, Machine machine, bool with_symbols) {
    const char *a = SYMBOL_NAMES[reels.symbols[0]];
    const char *b = SYMBOL_NAMES[reels.symbols[1]];
    const char *c = SYMBOL_NAMES[reels.symbols[2]];
    const int prize = slots_score(reels, machine).prize;
    if (args_has(args, "--json")) {
        output_json(json_pack("{s:[sss], s:i}", "symbols", a, b, c, "prize", prize));
    } else if (with_symbols) {
        printf("%s %s %s\n$%d\n", a, b, c, prize);
    } else {
        printf("$%d\n", prize);
    }
}

static bool score(const Args *args, Machine machine, Error *error) {
    if (args->operand_count != 1 + REEL_COUNT) {
        return error_set(error, "score needs three symbols, as in 'paydirt slots score 7 7 DD'");
    }
    Reels reels;
    for (int i = 0; i < REEL_COUNT; i++) {
        if (!read_symbol(args->operands[1 + i], &reels.symbols[i], error)) {
            return false;
        }
    }
    print_result(args, reels, machine, false);
    return true;
}

static bool odds(const Args *args, Machine machine, Rng *rng, Error *error) {
    if (args->operand_count > 1) {
        return error_set(error, "unexpected argument '%s'", args->operands[1]);
    }
    const SlotOdds exact = slots_odds(machine);
    const double spins = args_number(args, "--spins", 0);
    const double simulated = slots_simulate(rng, machine, (uint64_t)spins);
    if (args_has(args, "--json")) {
        output_json(json_pack("{s:f, s:f, s:o*}", "return", exact.payback, "win_chance", exact.win_chance,
                              "simulated_return", spins > 0 ? json_real(simulated) : NULL));
        return true;
    }
    printf("return            %.6f\nwin chance        %.6f\n", exact.payback, exact.win_chance);
    if (spins > 0) {
        printf("simulated return  %.6f in %.0f spin%s\n", simulated, spins, format_plural(spins));
    }
    return true;
}

static bool act(const Args *args, Error *error) {
    const Machine machine = args_has(args, "--wild") ? MACHINE_WILD : MACHINE_PLAIN;
    const char *action = args->operand_count > 0 ? args->operands[0] : NULL;
    Rng rng = rng_seeded(args_seed(args, "--seed", clock_seed()));
    if (action != NULL && strcmp(action, "odds") == 0) {
        return odds(args, machine, &rng, error);
    }
    if (action != NULL && strcmp(action, "score") != 0) {
        return error_set(error, "unexpected argument '%s': expected score, odds or nothing", action);
    }
    if (args_has(args, "--spins")) {
        return error_set(error, "--spins goes with 'paydirt slots odds'");
    }
    if (action != NULL) {
        return score(args, machine, error);
    }
    print_result(args, slots_draw(&rng), machine, true);
    return true;
}

static ExitStatus run(const Args *args, Error *error) {
    return act(args, error) ? STATUS_DONE : STATUS_USAGE;
}

const CliCommand CLI_SLOTS = {
    .name = "slots",
    .operands = "[score A B C | odds]",
    .max_operands = 1 + REEL_COUNT,
    .summary = "Spin the slot machine, score a spin, or show the odds.",
    .details = "  slots               one spin for $1: the symbols, then the prize\n"
               "  slots score A B C   the prize for these symbols (DD 7 BBB BB B C 0)\n"
               "  slots odds          the exact return and chance to win\n\n"
               "It touches no save.",
    COMMAND_OPTIONS(OPTIONS),
    .run = run,
};
