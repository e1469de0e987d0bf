/* Scrap, and mods that had levels and came by the hundred, as formats 1 and 2 had them. */
#include "base/alloc.h"
#include "base/amount.h"
#include "base/text.h"
#include "game/model/crew/item.h"
#include "io/migrate/migration.h"
#include "mods/rules.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    OLD_CAPACITY = 1000,
    LEVELS_PER_ROLL = 3,
    MOST_AMOUNT = 100000,
    SCRAP_PER_CRYSTAL = 10,
    CRYSTALS_PER_FIND = 10
};
/* The places in an old mod's row. */
enum {
    AT_SERIAL,
    AT_SHAPE,
    AT_SET,
    AT_PIPS,
    AT_LEVEL,
    AT_PRIMARY,
    AT_SECONDARIES,
    AT_WEARER = 14,
    AT_LOCK = 16
};

typedef struct {
    Item item;
    double claim; /* to a place in the bag: the worn first, then the locked, then the best */
} OldMod;

static OldMod read_mod(const Content *content, Node row) {
    Item item = {.wearer = NONE};
    item.serial = node_int(node_at(row, AT_SERIAL), 0, INT_MAX);
    item.shape = (Shape)node_choice(node_at(row, AT_SHAPE), SHAPE_IDS, SHAPE_COUNT);
    item.set = (ModSet)node_choice(node_at(row, AT_SET), SET_IDS, SET_COUNT);
    item.pips = node_int(node_at(row, AT_PIPS), 1, ITEM_MAX_PIPS);
    item.primary = (Stat)node_choice(node_at(row, AT_PRIMARY), STAT_IDS, GAME_STAT_COUNT);
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        item.secondaries[i].stat =
            (Stat)node_choice(node_at(row, AT_SECONDARIES + 2 * i), STAT_IDS, GAME_STAT_COUNT);
        item.secondaries[i].amount = node_int(node_at(row, AT_SECONDARIES + 2 * i + 1), 0, MOST_AMOUNT);
    }
    item.wearer = content_find(content, CONTENT_RECRUIT, node_string_or(node_at(row, AT_WEARER), ""));
    Rng rng = rng_seeded((uint64_t)item.serial);
    for (int rolls = node_int(node_at(row, AT_LEVEL), 1, MOD_MAX_LEVEL) / LEVELS_PER_ROLL;
         rolls < ITEM_LEVEL_ROLLS; rolls++) {
        item_roll(&item, &rng);
    }
    const int standing = item.wearer != NONE ? 2 : node_bool(node_at(row, AT_LOCK));
    return (OldMod){item, standing - 1 / (1 + item_best_worth(&item))};
}

static int by_serial(const void *left, const void *right) {
    return ((const OldMod *)left)->item.serial - ((const OldMod *)right)->item.serial;
}

static int by_claim(const void *left, const void *right) {
    const OldMod *a = left;
    const OldMod *b = right;
    return a->claim != b->claim ? (a->claim > b->claim ? -1 : 1) : by_serial(left, right);
}

/* Every mod goes to level 15. Scrap, and the mods that the bag has no room for, become crystals. */
void migrate_crew(const Migration *migration) {
    const Node old = node_key(migration->root, "crew");
    CrewState *crew = &migration->game->state.crew;
    const int count = node_array(node_key(old, "items"), OLD_CAPACITY);
    OldMod *mods = alloc_zeroed(OLD_CAPACITY, sizeof *mods);
    for (int mod = 0; mod < count; mod++) {
        mods[mod] = read_mod(migration->game->content, node_at(node_key(old, "items"), mod));
    }
    crew->item_count = int_min(count, BAG_CAPACITY);
    qsort(mods, (size_t)count, sizeof *mods, by_claim);
    qsort(mods, (size_t)crew->item_count, sizeof *mods, by_serial);
    double crystals =
        amount_times(floor(node_number(node_key(old, "waiting"), 0, AMOUNT_MAX)), CRYSTALS_PER_FIND);
    for (int mod = 0; mod < count; mod++) {
        if (mod < crew->item_count) {
            crew->items[mod] = mods[mod].item;
        } else {
            amount_add(&crystals, item_price(&mods[mod].item));
        }
    }
    free(mods);
    if (count > 0) {
        migration_tell(migration,
                       "Mods are all at level 15, and outfit themselves. You pick each recruit's set.");
    }
    const Text bag =
        text_printf("The bag keeps %d mods: the worn, locked and best. The rest paid", crew->item_count);
    migration_pay_crystals(migration, bag.text, crystals);
    migration_pay_crystals(migration, "Scrap and the workshop are gone: your scrap became",
                           ceil(node_number(node_key(old, "scrap"), 0, AMOUNT_MAX) / SCRAP_PER_CRYSTAL));
}
