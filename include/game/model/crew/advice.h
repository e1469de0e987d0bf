/* What the crew's advice keeps between calls: see systems/crew/advice.h. */
#ifndef PAYDIRT_GAME_MODEL_CREW_ADVICE_H
#define PAYDIRT_GAME_MODEL_CREW_ADVICE_H

#include <stdbool.h>
#include <stdint.h>

/* Trial fights are slow, so their verdict is kept until the rank, the five or their might changes. It starts
 * zeroed, and is not saved. */
typedef struct {
    int fought_rank;
    uint32_t fought_five;
    double fought_might;
    bool likely, likely_by_might;

    /* Likewise the trial of a set, until the haul or the crew change. */
    double tried_haul;
    uint64_t tried_revision;
    int recruit, set; /* whose set raised the haul; the recruit is -1 where none did */
} CrewAdvice;

#endif
