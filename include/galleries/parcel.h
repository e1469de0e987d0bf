/* What parcels offer, and what has been taken from them. */
#ifndef PAYDIRT_GALLERIES_PARCEL_H
#define PAYDIRT_GALLERIES_PARCEL_H

#include "base/rng.h"
#include "galleries/board.h"

enum { PARCEL_OFFERS = 4, PASSES_BEFORE_LEAVING = 2, MOST_OF_A_FITTING = 3 };

typedef struct {
    int piece;
    bool improves; /* every one of that piece, instead of giving one */
    int passes;    /* how often another offer was taken */
} ParcelOffer;

typedef struct {
    int opened;
    int offer_count;
    ParcelOffer offers[PARCEL_OFFERS];
    int taken[MAX_PIECES];
    bool improved[MAX_PIECES];
    /* An offer that was passed over comes back only when there is no other. */
    bool declined[MAX_PIECES];
    bool improvement_declined[MAX_PIECES];
} Parcels;

/* Tops the offers up to four, as far as there is anything left that could help this kit. */
void parcels_fill(Parcels *parcels, const Kit *kit, int depth, Rng *rng);
/* The other offers stay, until they have been passed over twice. */
void parcels_take(Parcels *parcels, int offer);
/* Adds what has been taken to a kit. */
void parcels_add_to_kit(const Parcels *parcels, Kit *kit);

#endif
