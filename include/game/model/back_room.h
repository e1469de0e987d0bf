/* The back room's part of the saved state. */
#ifndef PAYDIRT_GAME_MODEL_BACK_ROOM_H
#define PAYDIRT_GAME_MODEL_BACK_ROOM_H

#include "game/model/fields.h"
#include "night/night.h"

typedef struct {
    int nights, wins, rounds; /* played, won and cleared */
    int levels_won;           /* one more than the highest level of stakes that was won */
    double best_pull, best_total;
    int best_round; /* the most rounds cleared in one night */
} CabinetRecord;

typedef struct {
    Night night;  /* the one under way, or else the last */
    int tokens;   /* staked on it */
    double worth; /* what the classic machine would have paid for them, with every bonus of that moment */
    bool on_this_claim;              /* it was staked since the last sale */
    double paid;                     /* for it so far */
    int most_tokens, cabinet, level; /* chosen for the next night */
    int best_round;                  /* the most rounds cleared in one night in this world */
    CabinetRecord records[MAX_CABINETS];
    bool won_with[MAX_CHARMS];
} BackRoomState;

extern const FieldList BACK_ROOM_FIELDS;

#endif
