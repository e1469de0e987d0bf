#include "mods/solver/annealing.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

enum { SWEEPS_PER_RENEWAL = 8, AVERAGED_SHARE = 8 };

/* Over all the sweeps the pace shrinks by about e to the power of its fall. */
#define FIRST_PACE 0.6
#define PACE_FALL 8.5

Annealing annealing_create(Auction *auction) {
    return (Annealing){auction, .prices = alloc_zeroed((size_t)auction->prices->good_count, sizeof(Worth))};
}

void annealing_free(Annealing *annealing) {
    free(annealing->prices);
}

void annealing_start(Annealing *annealing, int sweeps) {
    Auction *auction = annealing->auction;
    annealing->sweeps = annealing->sweeps_left = sweeps;
    memset(annealing->prices, 0, (size_t)auction->prices->good_count * sizeof *annealing->prices);
    auction->pace = auction->surcharge = FIRST_PACE;
    auction_open(auction);
}

bool annealing_step(Annealing *annealing) {
    Auction *auction = annealing->auction;
    auction_take_turns(auction, annealing->sweeps_left, SWEEPS_PER_RENEWAL);
    auction->pace *= 1 - PACE_FALL / annealing->sweeps;
    auction->surcharge = auction->pace;
    auction_move_prices(auction);
    const int averaged = annealing->sweeps / AVERAGED_SHARE; /* the last, whose mean evens out their noise */
    for (int good = 0; annealing->sweeps_left <= averaged && good < auction->prices->good_count; good++) {
        annealing->prices[good] += (Worth)(auction->bases[good] / averaged);
    }
    return --annealing->sweeps_left > 0;
}
