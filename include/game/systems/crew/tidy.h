/* Tidying: takes in the finds, scraps the junk, levels and outfits, by one command or by the kit foreman. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_TIDY_H
#define PAYDIRT_GAME_SYSTEMS_CREW_TIDY_H

#include "game/systems/system.h"

extern const System TIDY_SYSTEM;

enum { KIT_ROUND_SECONDS = 600 };

/* What tidying would do, before any finds that wait are seen. */
typedef struct {
    bool takes_in;
    int scrapped, levelled;
    int helpful; /* spare mods that someone would gain by as they are */
    double gain; /* roughly, in the measure of the last aim */
} TidyPreview;

TidyPreview tidy_preview(const Game *game);
/* Mods or scrap have come or gone since the last tidying. */
bool tidy_is_due(const Game *game);

#endif
