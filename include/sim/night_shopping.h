/* What a careful player does in the shop, and which charm it starts with. */
#ifndef PAYDIRT_SIM_NIGHT_SHOPPING_H
#define PAYDIRT_SIM_NIGHT_SHOPPING_H

#include "night/play.h"

NightChoice shopping_choose(const NightContent *content, const Night *night);

#endif
