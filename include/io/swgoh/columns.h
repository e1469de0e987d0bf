/* A row of the weights, and how each of its columns is read and written. `limits.c` has the columns of
 * limits. */
#ifndef PAYDIRT_IO_SWGOH_COLUMNS_H
#define PAYDIRT_IO_SWGOH_COLUMNS_H

#include "base/text.h"
#include "io/names.h"
#include "mods/problem.h"

/* No weight, priority or limit is larger. */
#define WEIGHT_MAX 1e9

enum {
    COLUMN_TOON,
    COLUMN_PRIORITY,
    COLUMN_STAT,                               /* a weight for each */
    COLUMN_PRIMARY = COLUMN_STAT + STAT_COUNT, /* one for each shape */
    COLUMN_SETS = COLUMN_PRIMARY + SHAPE_COUNT,
    COLUMN_LIMIT, /* see column_of_limit */
    COLUMN_MIN_PIPS = COLUMN_LIMIT + 2 * FINAL_COUNT,
    COLUMN_WHOLE_SETS,
    COLUMN_LEVEL_MODS,
    COLUMN_SLICE_MODS,
    COLUMN_BASE_SPEED,
    COLUMN_ORDER,
    COLUMN_COUNT
};

typedef struct {
    double priority;
    double of[STAT_COUNT];
    Restrictions restrictions;
    Name others[MOST_LIMITS]; /* by limit: the toon that it refers to, or empty */
    unsigned upgrades;
    bool has_base_speed;
    double base_speed;
    double order; /* from 1, or 0 where there is none */
} ToonWeights;

static inline int column_of_limit(const Limit *limit) {
    return COLUMN_LIMIT + 2 * (int)limit->stat + limit->is_max;
}

static inline bool column_is_limit(int column) {
    return column >= COLUMN_LIMIT && column < COLUMN_MIN_PIPS;
}

Name column_heading(int column);
/* COLUMN_COUNT where it is none. */
int column_of_heading(const char *heading);
bool column_is_number(int column);

/* These three return NULL, or else what was expected. Neither of the first two is for COLUMN_TOON. */
const char *column_read_text(ToonWeights *row, int column, const char *text);
const char *column_read_number(ToonWeights *row, int column, double number);
/* `count` complete sets at least, or no complete one where it is negative. */
const char *column_ask_for_sets(ToonWeights *row, int set, int count);
/* What reads back the same. It is empty where nothing is asked. */
Text column_text(const ToonWeights *row, int column);

/* Takes the first restriction out of `*left`, and names it by its column and cell: "Arrow: Speed". */
Text restriction_take_name(const ToonWeights *row, RestrictionSet *left);

/* A limit is `250`, `Ada Flint - 1` or `90% of Ada Flint`, perhaps with `(goal)` after it. One cell may have
 * several, with `;` between them. */

/* Finds a final stat by its label, or as Grandivory's optimiser names it. */
bool limits_find_stat(const char *text, FinalStat *stat);
/* These two return NULL, or else what was expected. `other` is the toon that a relative limit refers to. */
const char *limits_add(ToonWeights *row, Limit limit, const char *other);
const char *limits_read(ToonWeights *row, Limit limit, Name part);
/* One limit, without the mark of a goal. */
Text limits_text(const ToonWeights *row, int index);
Text limits_cell(const ToonWeights *row, int column);

#endif
