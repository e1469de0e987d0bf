/* What a careful player does in a night: with the reels, and in the shop. */
#ifndef PAYDIRT_SIM_NIGHT_CAREFUL_H
#define PAYDIRT_SIM_NIGHT_CAREFUL_H

#include "night/pull.h"

/* The mean chips of a pull that is played for them. */
typedef struct {
    double as_it_lands, with_a_respin;
} PullMeans;

/* No chips beyond `enough` count. */
PullMeans holds_pull_means(const NightMachine *machine, double enough);
/* Estimates the chips of such pulls, which share these respins and nudges besides a respin each. */
double holds_chips_to_come(PullMeans means, int pulls, int respins, int nudges);
/* The move for a night that is HOLDING. NIGHT_HOLD stands for the hold and its respin. */
NightChoice holds_choose(const NightContent *content, const Night *night);
/* The move in the shop, or among the first charms. */
NightChoice shopping_choose(const NightContent *content, const Night *night);

#endif
