/* Values in an export. Numbers may be written as text, and text as numbers. */
#ifndef PAYDIRT_IO_SWGOH_VALUES_H
#define PAYDIRT_IO_SWGOH_VALUES_H

#include "io/json.h"
#include "io/names.h"

#define STAT_VALUE_MAX 1e6

/* Tidied, and empty where absent or null. */
Name value_text(Node node);
/* Text may end in "%". */
double value_number(Node node, double low, double high);
int value_whole(Node node, int low, int high);
/* From 0, which it gives too where it is not given. */
int value_whole_or_zero(Node node, int high);
/* There, and neither null nor empty text. */
bool value_given(Node node);
/* False where it is not given. */
bool value_flag(Node node);

#endif
