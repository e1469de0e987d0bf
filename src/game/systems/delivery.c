#include "game/systems/delivery.h"

#include <math.h>

static double need_of(const Contract *contract, int ore) {
    const bool wants = contract->phase == CONTRACT_ACCEPTED && contract->ore == ore;
    return wants && contract->delivered < contract->amount ? contract->amount - contract->delivered : 0;
}

double contracts_need_before(const Game *game, int ore, int slots) {
    double total = 0;
    for (int slot = 0; slot < slots; slot++) {
        total += need_of(&game->state.contracts[slot], ore);
    }
    return total;
}

double contracts_need(const Game *game, int ore) {
    return contracts_need_before(game, ore, CONTRACT_SLOTS);
}

BitSet contracts_ores(const Game *game) {
    BitSet ores = 0;
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        const Contract *contract = &game->state.contracts[slot];
        ores |= contract->phase == CONTRACT_ACCEPTED ? set_of(contract->ore) : 0;
    }
    return ores;
}

double contracts_deliver(Game *game, int ore, double amount) {
    for (int slot = 0; slot < CONTRACT_SLOTS; slot++) {
        Contract *contract = &game->state.contracts[slot];
        const double need = need_of(contract, ore);
        if (need > 0) {
            contract->delivered = amount >= need ? contract->amount : contract->delivered + amount;
            amount = fmax(0, amount - need);
        }
    }
    return amount;
}
