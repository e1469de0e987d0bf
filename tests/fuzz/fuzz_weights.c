/* Any bytes are refused with a clear error, or give weights that can be written, read again and solved. */
#include "fuzz/fuzz.h"
#include "support/problems.h"

static void write_and_read_again(const Weights *weights) {
    Bytes text = weights_format(weights, false);
    Weights again;
    Error error;
    FUZZ_REQUIRE(weights_parse(text.data, text.size, &again, &error));
    FUZZ_REQUIRE(again.toons.count == weights->toons.count);
    for (int toon = 0; toon < again.toons.count; toon++) {
        FUZZ_REQUIRE(strcmp(again.toons.names[toon].text, weights->toons.names[toon].text) == 0);
        FUZZ_REQUIRE(again.rows[toon].priority == weights->rows[toon].priority);
        FUZZ_REQUIRE(again.rows[toon].restrictions.asked == weights->rows[toon].restrictions.asked);
        for (int column = COLUMN_PRIORITY; column < COLUMN_COUNT; column++) {
            FUZZ_REQUIRE(strcmp(column_text(&again.rows[toon], column).text,
                                column_text(&weights->rows[toon], column).text) == 0);
        }
    }
    weights_free(&again);
    bytes_free(&text);
}

static void solve(const Weights *weights) {
    MadeUp made_up = problems_roster(1, 12, int_min(weights->toons.count, 4));
    for (int toon = 0; toon < made_up.problem.toon_count; toon++) {
        made_up.toons[toon] = job_toon(&(Character){.worn = made_up.toons[toon].worn}, &weights->rows[toon]);
    }
    FUZZ_REQUIRE(problems_solves_soundly(&made_up.problem));
    problems_free(&made_up);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Weights weights;
    Error error = {""};
    if (weights_parse((const char *)data, size, &weights, &error)) {
        write_and_read_again(&weights);
        solve(&weights);
    } else {
        fuzz_check_error(&error);
    }
    weights_free(&weights);
    return 0;
}
