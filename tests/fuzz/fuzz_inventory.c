/* Any bytes are refused with a clear error, or give an inventory that can be outfitted. */
#include "base/alloc.h"
#include "fuzz/fuzz.h"
#include "support/problems.h"

static void outfit_by_default(const Inventory *inventory) {
    Weights weights = weights_default(&inventory->toons);
    FUZZ_REQUIRE(weights.toons.count == inventory->toons.count);
    Toon *toons = alloc_zeroed((size_t)weights.toons.count, sizeof *toons);
    for (int toon = 0; toon < weights.toons.count; toon++) {
        Name clean = inventory->toons.names[toon];
        text_sanitize(clean.text);
        FUZZ_REQUIRE(strcmp(clean.text, inventory->toons.names[toon].text) == 0);
        toons[toon].worn = inventory->worn[toon];
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            toons[toon].per_unit[stat] = stat_per_unit(stat, 1 + toon, weights.rows[toon].of[stat]);
        }
    }
    const Problem problem = {.mods = inventory->mods,
                             .mod_count = inventory->mod_count,
                             .toons = toons,
                             .toon_count = weights.toons.count};
    FUZZ_REQUIRE(problems_solves_soundly(&problem));
    free(toons);
    weights_free(&weights);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Inventory inventory;
    Error error = {""};
    if (inventory_parse((const char *)data, size, NULL, &inventory, &error) ||
        (strstr(error.message, "--profile") != NULL &&
         inventory_parse((const char *)data, size, "Ann", &inventory, &error))) {
        outfit_by_default(&inventory);
        inventory_free(&inventory);
    } else {
        fuzz_check_error(&error);
    }
    return 0;
}
