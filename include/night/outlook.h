/* The exact chance to clear a round with the best play. */
#ifndef PAYDIRT_NIGHT_OUTLOOK_H
#define PAYDIRT_NIGHT_OUTLOOK_H

#include "night/play.h"

typedef struct Outlook Outlook;

typedef enum { OUTLOOK_WORKING, OUTLOOK_KNOWN, OUTLOOK_TOO_WIDE } OutlookState;

/* For the rest of the night's round, or in the shop for the one to come. It keeps a copy of the night. */
Outlook *outlook_create(const NightContent *content, const Night *night);
void outlook_destroy(Outlook *outlook);
/* Solves up to this many pulls, and goes on from there at the next call. `*chance` is set once it is known,
 * as from before a pull. A round that can go too many ways is given up. */
OutlookState outlook_work(Outlook *outlook, int pulls, double *chance);
/* The move with the best chance, for a night that is HOLDING in the round of an outlook that is known. */
NightChoice outlook_best_move(Outlook *outlook, const Night *night);

#endif
