#include "game/systems/offers.h"

static const double WEIGHT_OF_NEW = 2;

static bool is_among(int row, const int *rows, int count) {
    for (int i = 0; i < count; i++) {
        if (rows[i] == row) {
            return true;
        }
    }
    return false;
}

int offers_draw(const Game *game, Rng *rng, Deck deck, int *offers, int wanted) {
    for (int drawn = 0; drawn < wanted; drawn++) {
        double total = 0;
        offers[drawn] = NONE;
        for (int row = 0; row < deck.count; row++) {
            if (!is_among(row, offers, drawn) && !is_among(row, deck.barred, deck.barred_count) &&
                condition_holds(game, &deck.rows[row].needs)) {
                const double weight = deck.met[row] ? 1 : WEIGHT_OF_NEW;
                total += weight;
                offers[drawn] = rng_unit(rng) * total < weight ? row : offers[drawn];
            }
        }
        if (offers[drawn] == NONE) {
            return drawn;
        }
    }
    return wanted;
}

int offers_mend(int *rows, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (rows[i] != NONE && !is_among(rows[i], rows, kept)) {
            rows[kept++] = rows[i];
        }
    }
    return kept;
}
