/* What the commands print alike. */
#ifndef PAYDIRT_CLI_OUTPUT_H
#define PAYDIRT_CLI_OUTPUT_H

#include <jansson.h>

/* Prints the value on one line, with every number exact, and frees it. */
void output_json(json_t *value);

#endif
