/* The columns of the weights that are no weights: restrictions, which upgrades to count on, and the order. */
#ifndef PAYDIRT_IO_SWGOH_SETTINGS_H
#define PAYDIRT_IO_SWGOH_SETTINGS_H

#include "io/names.h"
#include "mods/restrictions.h"

/* The first SHAPE_COUNT are the primary of that shape. */
enum {
    SETTING_SETS = SHAPE_COUNT,
    SETTING_LIMIT, /* the least and the most of each final stat */
    SETTING_MIN_PIPS = SETTING_LIMIT + 2 * FINAL_COUNT,
    SETTING_WHOLE_SETS,
    SETTING_LEVEL_MODS,
    SETTING_SLICE_MODS,
    SETTING_BASE_SPEED,
    SETTING_ORDER,
    SETTING_COUNT
};

typedef struct {
    Restrictions restrictions;
    Name others[MOST_LIMITS]; /* by limit: the toon that it refers to, or empty */
    unsigned upgrades;
    bool has_base_speed;
    double base_speed;
    double order; /* from 1, or 0 where there is none */
} Settings;

typedef struct {
    char text[512];
} SettingText;

Name setting_heading(int setting);
/* SETTING_COUNT where it is none. */
int setting_of_heading(const char *heading);
bool setting_is_number(int setting);

/* Each returns NULL, or else what was expected. */
const char *setting_read_text(Settings *settings, int setting, const char *text);
const char *setting_read_number(Settings *settings, int setting, double number);
/* What those read back. Empty where nothing is asked. */
SettingText setting_text(const Settings *settings, int setting);

/* `count` complete sets at least, up to MOST_SETS, or no complete one where it is negative. */
void settings_ask_for_sets(Settings *settings, int set, int count);

/* Takes the first restriction out of `*left`, and names it by its column and cell: "Arrow: Speed". */
SettingText restriction_take_name(const Settings *settings, RestrictionSet *left);

static inline bool setting_is_limit(int setting) {
    return setting >= SETTING_LIMIT && setting < SETTING_MIN_PIPS;
}

#endif
