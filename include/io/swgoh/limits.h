/* Limits on final stats as the weights have them: `250`, `Ada Flint - 1` or `90% of Ada Flint`, each perhaps
 * with `(goal)` after it, and several in one cell with `;` between them. */
#ifndef PAYDIRT_IO_SWGOH_LIMITS_H
#define PAYDIRT_IO_SWGOH_LIMITS_H

#include "io/swgoh/settings.h"

#define LIMIT_VALUE_MAX 1e9

/* By its label, or as Grandivory's optimiser names it. */
bool limits_find_stat(const char *text, FinalStat *stat);

/* Each returns NULL, or else what was expected. `other` is the toon that a relative limit refers to. */
const char *limits_add(Settings *settings, Limit limit, const char *other);
const char *limits_read_cell(Settings *settings, FinalStat stat, bool is_max, const char *text);

/* One limit, without the mark of a goal. */
SettingText limits_text(const Settings *settings, int index);
SettingText limits_cell(const Settings *settings, FinalStat stat, bool is_max);

#endif
