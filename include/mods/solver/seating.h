/* The loadouts of the buyers who have had their turn in strict order. Each has a floor, the worth that it
 * got, and may change to any loadout that is as good. So a later buyer can have an item that is held, if the
 * holder can do without it: perhaps by taking another's, who must then do without that.
 *
 * The search for such a change is conflict-based. Where two buyers want one item, either the first has it and
 * the other chooses again, or the first chooses again. That is exhaustive, but for the limit on work. */
#ifndef PAYDIRT_MODS_SOLVER_SEATING_H
#define PAYDIRT_MODS_SOLVER_SEATING_H

#include "mods/solver/best_loadout.h"

/* Worths that differ by less are a tie. It covers rounding, and the nudges that settle ties. */
#define SEATING_TIE (1024 * WORTH_UNIT)

enum { SEATING_MOST_DEPTH = 500 };

typedef struct {
    Loadout loadout; /* empty before its turn */
    Worth floor;
    int chosen_at; /* counts all choices, so that the latest has the highest */
    Offer *ties;   /* after its turn: every offer that may be part of a loadout that reaches the floor */
    int tie_count;
    uint8_t needed; /* a bit for each shape that no such loadout leaves empty */
} Seat;

typedef struct {
    int owner;       /* the one buyer who may take it, or NO_TOON */
    int closed_from; /* the buyers before this rank cannot be made to do without it */
    int holders;     /* how many; more than one only during a search */
} Claim;

/* The items that a choice is made from, besides those that the buyer holds. */
typedef enum { REACH_FREE, REACH_ALL } Reach;

typedef struct {
    int buyer, item;
} Denial;

/* An item that two buyers hold. The taker is the one who owns it, or else who chose last. */
typedef struct {
    int item, taker, holder;
} Conflict;

typedef struct {
    Market *market;
    Seat *seats;    /* by buyer */
    Claim *claims;  /* by item */
    Worth *prices;  /* by good */
    bool *is_loose; /* room for seating_note_ties, by item, as the next is */
    Offer *ties;
    Denial denials[SEATING_MOST_DEPTH + SHAPE_COUNT];
    int denial_count;
    int depth;
    int choice_count;
    int64_t choice_work; /* the most for one choice */
    int64_t last_work;   /* of a search */
    bool was_cut;        /* some search or choice since this was cleared, so a failure proves nothing */
} Seating;

Seating seating_create(Market *market, int64_t choice_work);

void seating_put(Seating *seating, int buyer, Loadout loadout);
bool seating_holds(const Seating *seating, int buyer, int item);
/* The buyer's best loadout within reach, if that is worth `least`. `rests` may be NULL. The choice's limit is
 * set either way. */
bool seating_choose(Seating *seating, int buyer, Reach reach, Worth least, Choice *choice, Rests *rests);
/* Where there is none, its item is NO_MOD and its buyers are NO_TOON. */
Conflict seating_find_conflict(Seating *seating);
/* Gives the buyer a loadout that reaches its floor, this one if it can, and has the others make room. On
 * failure nothing has changed. */
bool seating_make_room(Seating *seating, int buyer, Loadout wanted);
/* Whether the buyers could leave the item to this one, who holds nothing. It changes nothing. */
bool seating_could_free(Seating *seating, int buyer, int item);
/* Call at the end of the buyer's turn. It notes what the buyers so far can do without, which keeps later
 * searches small. */
void seating_note_ties(Seating *seating, int buyer);

#endif
