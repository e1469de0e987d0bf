/* The cheapest tunnel to each block, from what a player can see. */
#ifndef PAYDIRT_DIG_ROUTE_H
#define PAYDIRT_DIG_ROUTE_H

#include "dig/section.h"

enum { NO_ROUTE = 9999 };

typedef struct {
    int props[SECTION_BLOCKS];  /* to dig it and all on the way; NO_ROUTE for lava and for what is open */
    int before[SECTION_BLOCKS]; /* the block to dig before it, or NO_BLOCK where it can be dug now */
} Routes;

/* `tolls` adds to the price of each block, for one who would rather go round it. It may be NULL. */
void routes_find(Routes *routes, const DigSection *section, const int *tolls);
/* The first block to dig on the way to one that has a route. */
int routes_first(const Routes *routes, int block);

#endif
