/* The board that the player builds. All of it lasts for the world. */
#ifndef PAYDIRT_GAME_MODEL_GALLERIES_H
#define PAYDIRT_GAME_MODEL_GALLERIES_H

#include "galleries/parcel.h"
#include "game/model/fields.h"

enum { KEPT_LAYOUTS = 3 };

typedef struct {
    int depth;               /* that the board has grown to */
    int granted[MAX_PIECES]; /* by rigs, depths and recruiting */
    int parcels_earned;
    Parcels parcels;

    int64_t seed; /* of the laws' lines and track */
    int marks;    /* of the content's, that have been passed */
    int meals;
    int swallowed[MAX_LAW_MARKS];

    BoardLayout layout;
    bool by_hand[LAYER_COUNT][MAX_BERTHS]; /* the player placed it, so the foreman leaves it */
    bool player_builds;                    /* the last move was theirs, and not the foreman's */
    int64_t foreman_waits_until;           /* on the game's clock */
    int64_t foreman_done_with;             /* the fingerprint of the kit for which he found no move, or 0 */
    BoardLayout kept[KEPT_LAYOUTS];        /* bare where none is kept */
} GalleriesState;

extern const FieldList LAYOUT_FIELDS; /* of BoardLayout */
extern const FieldList GALLERIES_FIELDS;

#endif
