/* Writes a made-up roster as each tool exports it, and reads what `paydirt optimize --json` prints. */
#ifndef PAYDIRT_TESTS_SUPPORT_EXPORTS_H
#define PAYDIRT_TESTS_SUPPORT_EXPORTS_H

#include "mods/problem.h"
#include "support/process.h"

#include <jansson.h>

typedef enum {
    EXPORT_RANCOR,
    EXPORT_GRANDIVORY,
    EXPORT_SWGOH_GG_OLD,
    EXPORT_SWGOH_GG,
    EXPORT_COMLINK, /* worn mods only */
    EXPORT_C3PO,    /* spare mods only */
    EXPORT_COUNT
} Export;

/* Mods have the ids m0, m1 and so on, and toons T0 and the name "Toon Zero" or "Toon 1". Low gear is 8.
 * A Grandivory backup has locks too, and a base speed of 150. The result lasts until the test ends. */
json_t *export_of(const Problem *problem, Export format);
void export_write(const char *path, const json_t *export);

/* The run must have ended well. The result lasts until the test ends. */
json_t *result_of(Run run);
double result_number(const json_t *object, const char *key);
/* "none" where it is null or absent. */
const char *result_text(const json_t *object, const char *key);
const char *result_mod_on(const json_t *result, const char *toon, const char *shape);
/* A member as compact JSON, with apostrophes for quotes. */
const char *result_member(const json_t *object, const char *key);

#endif
