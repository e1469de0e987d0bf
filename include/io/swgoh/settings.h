/* The columns of the weights that are no weights: restrictions, and which upgrades to count on. */
#ifndef PAYDIRT_IO_SWGOH_SETTINGS_H
#define PAYDIRT_IO_SWGOH_SETTINGS_H

#include "io/names.h"
#include "mods/restrictions.h"

/* The first SHAPE_COUNT are the primary of that shape. */
enum {
    SETTING_SETS = SHAPE_COUNT,
    SETTING_MIN_SPEED,
    SETTING_MAX_SPEED,
    SETTING_MIN_PIPS,
    SETTING_WHOLE_SETS,
    SETTING_LEVEL_MODS,
    SETTING_SLICE_MODS,
    SETTING_COUNT
};

typedef struct {
    Restrictions restrictions;
    unsigned upgrades;
} Settings;

typedef struct {
    char text[512];
} SettingText;

const char *setting_heading(int setting);
bool setting_is_number(int setting);

/* Each returns NULL, or else what was expected. */
const char *setting_read_text(Settings *settings, int setting, const char *text);
const char *setting_read_number(Settings *settings, int setting, double number);
/* What those read back. Empty where nothing is asked. It needs no quotes in CSV. */
SettingText setting_text(const Settings *settings, int setting);

/* `count` complete sets at least, up to MOST_SETS, or no mod of the set where it is negative. */
void settings_ask_for_sets(Settings *settings, int set, int count);

/* Takes the first restriction out of `*left`, and names it by its column and cell: "Arrow: Speed". */
SettingText restriction_take_name(const Restrictions *restrictions, RestrictionSet *left);

#endif
