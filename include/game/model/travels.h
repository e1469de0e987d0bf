/* Which world the player is in, and what they bring from the others. */
#ifndef PAYDIRT_GAME_MODEL_TRAVELS_H
#define PAYDIRT_GAME_MODEL_TRAVELS_H

#include "game/model/fields.h"

enum { MAX_LAWS = MAX_STANDING_RULES };

typedef struct {
    int best_depth;                    /* 0 for a world that has not been visited */
    double best_seconds[MAX_LAWS + 1]; /* to its centre, by the number of laws in force; 0 for none yet */
} WorldRecord;

typedef struct {
    int world;
    bool laws[MAX_WORLDS]; /* the worlds whose laws are in force, this one's among them */
    int64_t arrived_at;    /* on the game's clock */
    double claims_before;  /* the tally, on arrival */
    bool at_centre;        /* it has been reached since then */

    double earned_before, renown_before; /* in the worlds that have been left */
    double deeds;
    bool rights[MAX_RIGHTS];
    WorldRecord records[MAX_WORLDS];
    int64_t finished_at; /* when the last centre was reached, or 0 */
    bool last_ending_read;
    bool letters_read[MAX_LETTERS];
    int64_t letter_at; /* when the latest came */
    int letter;        /* that came with this claim, or NONE */
} Travels;

extern const FieldList TRAVELS_FIELDS;

#endif
