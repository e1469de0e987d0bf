/* Names of toons and stats, as people type them. */
#ifndef PAYDIRT_IO_NAMES_H
#define PAYDIRT_IO_NAMES_H

#include "base/text.h"
#include "mods/mod.h"

#include <jansson.h>
#include <stdbool.h>

enum { NAME_SIZE = 128, NO_NAME = -1 };

typedef struct {
    char text[NAME_SIZE];
} Name;

/* Safe to print, trimmed, with single plain spaces. False where it does not fit. */
bool name_tidy(const char *text, Name *name);
/* Equal for two names that differ only in letter case or width, accents, spacing, or the kind of quote or
 * dash. */
Name name_key(const char *text);

/* Names in the order of their adding, no two with one key. All zero is an empty list. */
typedef struct {
    Name *names;
    int count;
    json_t *places;       /* by key */
    json_t *loose_places; /* by letters and digits; NO_NAME where two names have the same */
} NameList;

void name_list_free(NameList *list);
int name_list_find(const NameList *list, const char *text);
/* The one name with the same letters and digits, or NO_NAME. */
int name_list_find_loosely(const NameList *list, const char *text);
/* Returns its place, which is an old one where the name was there. */
int name_list_add(NameList *list, const Name *name);

/* A name is near by its spelling where it is a few slips away, or one holds the other. */
typedef enum { NEAR_SPELLING, NEAR_SPELLING_OR_WORD } Nearness;

/* The names that `text` may be a slip for, as the end of a message: `; did you mean "Ada"?`, or nothing. */
Text name_list_hint(const NameList *list, const char *text, Nearness nearness);

/* Letters and digits alone, in lower case: "Crit. Chance" is "critchance", as is "critical_chance". */
Name name_word(const char *text);
/* `percent` says that the name needs no "%" to mean the percentage. Nor does a stat that is never flat. */
bool name_to_stat(const char *text, bool percent, Stat *stat);

#endif
