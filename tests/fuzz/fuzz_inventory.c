/* Any bytes are refused with a clear error, or give an inventory that can be outfitted, by its targets too.
 */
#include "base/alloc.h"
#include "fuzz/fuzz.h"
#include "support/problems.h"

static void check_safe(const char *text) {
    Error clean;
    text_copy(clean.message, sizeof clean.message, text);
    text_sanitize(clean.message);
    FUZZ_REQUIRE(strcmp(clean.message, text) == 0);
}

static void outfit(const Inventory *inventory) {
    Weights usual = {0};
    for (int toon = 0; toon < inventory->toons.count; toon++) {
        weights_add_default(&usual, &inventory->toons.names[toon]);
    }
    FUZZ_REQUIRE(usual.toons.count == inventory->toons.count);
    Toon *toons = alloc_zeroed((size_t)usual.toons.count, sizeof *toons);
    for (int toon = 0; toon < usual.toons.count; toon++) {
        const Character *character = &inventory->characters[toon];
        const int target = name_list_find(&inventory->targets.toons, inventory->toons.names[toon].text);
        check_safe(inventory->toons.names[toon].text);
        check_safe(character->name.text);
        toons[toon] =
            job_toon(character, target != NO_NAME ? &inventory->targets.rows[target] : &usual.rows[toon]);
        for (int i = 0; i < toons[toon].restrictions.limit_count; i++) {
            const char *other = inventory->targets.rows[target].others[i].text;
            check_safe(other);
            toons[toon].restrictions.limits[i].other =
                other[0] != '\0' ? inventory_find(inventory, other) : NO_TOON;
        }
    }
    const Problem problem = {.mods = inventory->mods,
                             .mod_count = inventory->mod_count,
                             .toons = toons,
                             .toon_count = usual.toons.count};
    FUZZ_REQUIRE(problems_solves_soundly(&problem));
    free(toons);
    weights_free(&usual);
}

static bool read_and_outfit(const uint8_t *data, size_t size, ExportOptions options) {
    Inventory inventory = {0};
    Error error = {""};
    const bool good = export_parse((const char *)data, size, options, &inventory, &error);
    if (good) {
        outfit(&inventory);
        const int mod_count = inventory.mod_count; /* joined with itself, it gains no mod */
        FUZZ_REQUIRE(export_parse((const char *)data, size, options, &inventory, &error) &&
                     inventory.mod_count == mod_count);
    } else {
        fuzz_check_error(&error);
    }
    for (int i = 0; i < inventory.warning_count; i++) {
        check_safe(inventory.warnings[i].message);
    }
    inventory_free(&inventory);
    return good;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!read_and_outfit(data, size, (ExportOptions){NULL, true})) {
        read_and_outfit(data, size, (ExportOptions){"Ann", false});
    }
    return 0;
}
