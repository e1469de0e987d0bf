/* What a test shares with the library that it preloads into the game, through a mapped file. */
#ifndef PAYDIRT_TESTS_SHIM_SHIM_H
#define PAYDIRT_TESTS_SHIM_SHIM_H

#include <stdatomic.h>
#include <stdbool.h>

#define SHIM_VARIABLE "PAYDIRT_TEST_SHIM"

typedef enum {
    STEP_OPEN = 1 << 0, /* making a file or a folder */
    STEP_WRITE = 1 << 1,
    STEP_SYNC = 1 << 2,
    STEP_RENAME = 1 << 3, /* and linking */
    STEP_REMOVE = 1 << 4,
    STEP_ANY = STEP_OPEN | STEP_WRITE | STEP_SYNC | STEP_RENAME | STEP_REMOVE
} WriteStep;

typedef struct {
    /* Seconds added to the clocks. A change wakes the game as the end of a real sleep would. */
    _Atomic double wall_offset;
    _Atomic double steady_offset;

    /* While `seconds_to_skip` lasts, each wait of the main loop passes `skip_stride` seconds at once. */
    _Atomic double seconds_to_skip;
    _Atomic double skip_stride;

    atomic_int failing_steps; /* a set of WriteStep */
    atomic_int failure;       /* their errno */
    atomic_int kill_at_step;  /* SIGKILL when `steps` reaches this; 0 for never */
    atomic_bool really_sync;  /* off by default, since only a power cut could tell */
    atomic_bool loses_input;  /* between the wait that reports it and the read */

    /* Kept by the game. */
    atomic_int steps;    /* of writing, taken or failed */
    atomic_int failures; /* of those */
    atomic_int renames;  /* each a save or a backup that was written */
    atomic_long waits;   /* of the main loop */
    atomic_bool waiting;
    _Atomic double offset_seen; /* the steady offset when the main loop last woke */
} Shim;

#endif
