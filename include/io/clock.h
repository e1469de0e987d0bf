/* The two clocks, in seconds. */
#ifndef PAYDIRT_IO_CLOCK_H
#define PAYDIRT_IO_CLOCK_H

#include <stdint.h>

/* Since 1970, in UTC. It can jump either way, or be unset. */
double clock_wall(void);

/* Since some fixed moment. It never goes back, and runs on while the machine sleeps where the system
 * has such a clock. */
double clock_steady(void);

/* A seed that differs from run to run. */
uint64_t clock_seed(void);

#endif
