/* The crew's part of the saved state. */
#ifndef PAYDIRT_GAME_CREW_STATE_H
#define PAYDIRT_GAME_CREW_STATE_H

typedef struct {
    double crystals;
    double scrap;
} CrewState;

#endif
