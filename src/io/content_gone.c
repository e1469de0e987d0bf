#include "io/content_gone.h"

#include <stddef.h>
#include <strings.h>

/* Each has its upgrade step in docs/changelog.md. Rows of content that are gone are in migrate/retired.c. */
static const char *const TARGETS[] = {
    "auto_outfit", "contract_foreman", "contract_limit", "contract_rest", "contract_reward", "contract_size",
    "crate_price", "crew_strength",    "forge_price",    "keep_curios",   "kit_foreman",     "level_price",
    "pockets",     "prop_cap",         "prop_seconds",   "scrap_yield",   "tool_uses",       "vein_slots",
    NULL};
static const char *const FILES[] = {"curios.json", "customers.json", "works.json", NULL};
static const char *const COUNTS[] = {"cabinet",     "contracts",  "families",      "family", "medals",
                                     "mods_forged", "mods_maxed", "mods_scrapped", NULL};
static const char *const KEYS[] = {
    "after_ending", "goal_depth", "kind_bonus", "kit_worth", "most_strength", "opens_after", "reroll_growth",
    "reroll_price", "rule",       "terms",      "trait",     "trait_name",    "worth",       NULL};

bool content_is_gone(GoneKind kind, const char *name) {
    static const char *const *const GONE[] = {
        [GONE_TARGET] = TARGETS, [GONE_FILE] = FILES, [GONE_COUNT] = COUNTS, [GONE_KEY] = KEYS};
    const char *const *gone = GONE[kind];
    while (*gone != NULL && strcasecmp(*gone, name) != 0) {
        gone++;
    }
    return *gone != NULL;
}
