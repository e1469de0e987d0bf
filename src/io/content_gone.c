#include "io/content_gone.h"

#include "base/common.h"

#include <strings.h>

/* Each has its upgrade step in docs/changelog.md. Rows of content that are gone are in migrate/retired.c. */
static const struct {
    GoneKind kind;
    const char *name;
} GONE[] = {
    {GONE_TARGET, "prop_cap"},
    {GONE_TARGET, "prop_seconds"},
    {GONE_TARGET, "tool_uses"},
    {GONE_TARGET, "vein_slots"},
    {GONE_FILE, "customers.json"},
    {GONE_FILE, "works.json"},
    {GONE_FILE, "curios.json"},
    {GONE_TARGET, "pockets"},
    {GONE_TARGET, "keep_curios"},
    {GONE_COUNT, "family"},
    {GONE_COUNT, "families"},
    {GONE_COUNT, "cabinet"},
    {GONE_COUNT, "medals"},
    {GONE_KEY, "terms"},
    {GONE_KEY, "kind_bonus"},
    {GONE_KEY, "rule"},
    {GONE_KEY, "goal_depth"},
    {GONE_KEY, "most_strength"},
    {GONE_KEY, "opens_after"},
    {GONE_KEY, "after_ending"},
    {GONE_TARGET, "contract_foreman"},
    {GONE_TARGET, "contract_limit"},
    {GONE_TARGET, "contract_rest"},
    {GONE_TARGET, "contract_reward"},
    {GONE_TARGET, "contract_size"},
    {GONE_COUNT, "contracts"},
    {GONE_TARGET, "auto_outfit"},
    {GONE_TARGET, "crate_price"},
    {GONE_TARGET, "forge_price"},
    {GONE_TARGET, "kit_foreman"},
    {GONE_TARGET, "level_price"},
    {GONE_TARGET, "scrap_yield"},
    {GONE_COUNT, "mods_forged"},
    {GONE_COUNT, "mods_maxed"},
    {GONE_COUNT, "mods_scrapped"},
    {GONE_TARGET, "crew_strength"},
    {GONE_KEY, "trait"},
    {GONE_KEY, "trait_name"},
    {GONE_KEY, "worth"},
    {GONE_KEY, "kit_worth"},
    {GONE_KEY, "reroll_growth"},
    {GONE_KEY, "reroll_price"},
};

bool content_is_gone(GoneKind kind, const char *name) {
    for (int i = 0; i < COUNT_OF(GONE); i++) {
        if (GONE[i].kind == kind && strcasecmp(GONE[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}
