/* Format 2's dig had props, one section, and a few veins that lasted until the claim was sold. */
#include "io/migrate/migration.h"

#include "base/amount.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/parlour.h"

#include <math.h>

/* A section cost 15 props, and now costs 4 tokens, so this rate favours the player. */
enum {
    PROPS_PER_TOKEN = 3,
    SECTION_PROPS = 15,
    MOST_PROPS = 999,
    MOST_VEINS = 12,
    MOST_VEIN_BLOCKS = 20,
    OLD_BLOCKS = 152
};

/* A block added 12% to one ore, which made up about a third of the income. */
static const double OLD_GAIN_A_BLOCK = 0.04;

static bool is_unfinished(Node section) {
    enum { FILL = 1, OPEN = 5 };
    const Node blocks = node_key(section, "blocks");
    bool unfinished = false;
    for (int i = 0, count = node_array(blocks, OLD_BLOCKS); i < count; i++) {
        const Node block = node_at(blocks, i);
        unfinished |= node_string(node_at(block, FILL))[0] != '\0' && !node_bool(node_at(block, OPEN));
    }
    return unfinished;
}

/* Tokens that there is no room for are paid as their mean prize. */
static void convert_props(const Migration *migration, Node dig) {
    GameState *state = &migration->game->state;
    const int props = node_int(node_key(dig, "props"), 0, MOST_PROPS);
    const bool unfinished = is_unfinished(node_key(dig, "section"));
    const int tokens = (props + SECTION_PROPS * unfinished + PROPS_PER_TOKEN - 1) / PROPS_PER_TOKEN;
    const int kept = int_min(tokens, MAX_TOKENS - state->parlour.token_count);
    state->parlour.token_count += kept;
    amount_add(&state->money, amount_times(token_mean_prize(migration->game), tokens - kept));
    if (tokens > 0) {
        migration_tell(migration, "Props are gone: %s became %d token%s%s.",
                       !unfinished ? "yours"
                       : props > 0 ? "yours and an unfinished section"
                                   : "your unfinished section",
                       tokens, format_plural(tokens), kept < tokens ? ", or their worth" : "");
    }
}

/* The veins become the surveyor's half of each stratum reached, which lasts for the world. A sale would have
 * ended them, so their share of the old income is paid too, for as long again as the claim has lasted. */
static void convert_veins(const Migration *migration, Node dig) {
    enum { HOUR = 3600, DAY = 24 * HOUR };
    Game *game = migration->game;
    const Series *incomes = &game->state.incomes;
    const Node veins = node_key(dig, "veins");
    const int count = node_array(veins, MOST_VEINS);
    if (count == 0) {
        return;
    }
    double gain = 0;
    for (int i = 0; i < int_min(count, node_int(node_key(dig, "veins_at_work"), 0, MOST_VEINS)); i++) {
        gain += OLD_GAIN_A_BLOCK * node_int(node_at(node_at(veins, i), 1), 0, MOST_VEIN_BLOCKS);
    }
    const double income = incomes->count > 0 ? incomes->samples[incomes->count - 1] : 0;
    const double seconds = fmin(fmax(game_seconds_since(game, game->state.claim_started_at), HOUR), DAY);
    const double money = amount_times(income, gain / (1 + gain) * seconds);
    amount_add(&game->state.money, money);
    game->state.dig.surveyed = game->state.dig.site_count;
    game_refresh(game);
    migration_tell(migration,
                   "The dig is a puzzle now. For your old veins you get $%s, and half of each stratum's vein "
                   "counts as cut.",
                   format_amount(money, game_notation(migration->game)).text);
}

void migrate_dig(const Migration *migration) {
    if (migration->format == 2 && migration->game->state.features[FEATURE_DIG]) {
        convert_veins(migration, node_key(migration->root, "dig"));
        convert_props(migration, node_key(migration->root, "dig"));
    }
}
