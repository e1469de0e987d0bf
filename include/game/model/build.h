/* What makes one claim differ from another: its charter. */
#ifndef PAYDIRT_GAME_MODEL_BUILD_H
#define PAYDIRT_GAME_MODEL_BUILD_H

#include "game/model/fields.h"

enum { CHARTER_OFFERS = 3 };

typedef struct {
    int charter; /* NONE on the first claim, and until one is chosen */
    int charter_offer_count;
    int charter_offers[CHARTER_OFFERS];
    double offered_after; /* how many claims had been sold when those were drawn */
    int redraws;          /* of those offers */
    int ranked_count;
    int ranked[MAX_CHARTERS]; /* the claim foreman's order of preference. The rest follow as listed */
    bool signed_before[MAX_CHARTERS];
} BuildState;

extern const FieldList BUILD_FIELDS;

#endif
