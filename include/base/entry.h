/* What every kind of content row starts with. */
#ifndef PAYDIRT_BASE_ENTRY_H
#define PAYDIRT_BASE_ENTRY_H

typedef struct {
    const char *id;
    const char *name;
    const char *text; /* a line of wit, or "" */
} Entry;

#endif
