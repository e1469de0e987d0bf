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
} CrewAdvice;

#endif
