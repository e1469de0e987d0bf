/* A parser for good JSON, several times quicker than jansson's, which alone would take `status` past its
 * 10 ms. It makes the very tree that jansson would. It explains no fault: for that, ask jansson. */
#ifndef PAYDIRT_IO_JSON_QUICK_H
#define PAYDIRT_IO_JSON_QUICK_H

#include "io/json.h"

/* `text` is valid UTF-8. Returns NULL for bad JSON, deep nesting, or once `*allocated` passes the limit.
 * It frees nothing, so jansson must be allocating from a pool. */
json_t *json_quick_parse(const char *text, const size_t *allocated, size_t memory_limit);

#endif
