/* Contracts and works, which formats 1 and 2 had. */
#include "base/amount.h"
#include "base/format.h"
#include "io/migrate/migration.h"

#include <math.h>
#include <string.h>

enum { CONTRACT_SLOTS = 3, MOST_WORK_LEVELS = 60 };

/* Those that took scrap were priced to match those that took crystals. */
static const double FIRST_WORK_CRYSTALS = 500;
static const double WORK_GROWTH = 1.6;

void migrate_contracts(const Migration *migration) {
    const Node contracts = node_key(migration->root, "contracts");
    double money = 0;
    for (int slot = 0, count = node_array(contracts, CONTRACT_SLOTS); slot < count; slot++) {
        const Node contract = node_at(contracts, slot);
        const double amount = node_number(node_key(contract, "amount"), 0, AMOUNT_MAX);
        if (strcmp(node_string(node_key(contract, "phase")), "accepted") == 0 && amount > 0) {
            const double share = node_number(node_key(contract, "delivered"), 0, AMOUNT_MAX) / amount;
            amount_add(&money, fmin(share, 1) * node_number(node_key(contract, "money"), 0, AMOUNT_MAX));
        }
    }
    amount_add(&migration->game->state.money, money);
    if (money > 0) {
        migration_tell(migration, "Contracts are gone: the ore that you had delivered paid $%s.",
                       format_amount(money, NOTATION_SHORT).text);
    } else if (node_bool_or(node_key(node_key(migration->root, "features"), "contracts"), false)) {
        migration_tell(migration, "Contracts are gone. Nobody owed you anything.");
    }
}

void migrate_works(const Migration *migration) {
    if (migration->format < 2) {
        return;
    }
    const Node works = node_key(node_key(migration->root, "travels"), "works");
    double crystals = 0;
    for (Node work = node_first(works); work.value != NULL; work = node_next(work)) {
        const int levels = node_int(work, 0, MOST_WORK_LEVELS);
        crystals += round(FIRST_WORK_CRYSTALS * (pow(WORK_GROWTH, levels) - 1) / (WORK_GROWTH - 1));
    }
    amount_add(&migration->game->state.crew.crystals, crystals);
    if (crystals > 0) {
        migration_tell(migration, "Works are gone: you have their price back, as %s crystals.",
                       format_amount(crystals, NOTATION_SHORT).text);
    }
}
