/* What the crew's advice keeps between calls: see systems/crew/advice.h. It starts zeroed, and is not saved.
 */
#ifndef PAYDIRT_GAME_MODEL_CREW_ADVICE_H
#define PAYDIRT_GAME_MODEL_CREW_ADVICE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { OUTLAY_NONE, OUTLAY_HIRE, OUTLAY_PROMOTION, OUTLAY_CRATE } OutlayKind;

/* A way to spend crystals. */
typedef struct {
    OutlayKind kind;
    int recruit;
    double price;
    double worth; /* what it adds to the logarithm of income in the end, roughly */
} Outlay;

typedef struct {
    /* What it was all worked out for. */
    uint64_t revision;
    int serial;
    double scrap, waiting, crystals;
    double strength; /* of the crew's work, which a claim's rule may take away */
    int64_t period;

    bool knows_outlay, knows_tidying;
    Outlay outlay;
    uint32_t for_hire; /* those who were affordable when `hire` was picked */
    int hire;
    bool worth_tidying;
    double tidying_gain;

    /* Trial fights are the slowest part, and outlast all but a change in these three. */
    int fought_rank;
    uint32_t fought_five;
    double fought_might;
    bool likely, likely_by_might;
} CrewAdvice;

#endif
