/* What a careful player does in the shop. */
#ifndef PAYDIRT_SIM_NIGHT_SHOPPING_H
#define PAYDIRT_SIM_NIGHT_SHOPPING_H

#include "night/play.h"

typedef struct {
    NightMove move;
    int argument;
} NightChoice;

NightChoice shopping_choose(const NightContent *content, const Night *night);
/* The slot of the charm that would be missed least, where the one on offer finds none free. */
int shopping_spare_slot(const NightContent *content, const Night *night, int offer);

#endif
