/* The right to write a save: a lock on `<save>.lock`, which dies with its process. */
#ifndef PAYDIRT_IO_LOCK_H
#define PAYDIRT_IO_LOCK_H

#include "base/error.h"

typedef enum { LOCK_HELD, LOCK_TAKEN_BY_ANOTHER, LOCK_UNWRITABLE } LockResult;

typedef struct {
    bool held;
    int file;
} Lock;

/* Call it before each write: where the lock's folder was removed meanwhile, it makes both again. */
LockResult lock_hold(Lock *lock, const char *save, Error *error);
void lock_release(Lock *lock);

#endif
