#include "io/swgoh/settings.h"

#include "base/text.h"
#include "mods/upgrade.h"

#include <math.h>
#include <string.h>

const char *setting_heading(int setting) {
    static const char *const HEADINGS[] = {"Sets",       "Min Speed",  "Max Speed", "Min Pips",
                                           "Whole Sets", "Level Mods", "Slice Mods"};
    return setting < SHAPE_COUNT ? SHAPE_NAMES[setting] : HEADINGS[setting - SHAPE_COUNT];
}

bool setting_is_number(int setting) {
    return setting == SETTING_MIN_SPEED || setting == SETTING_MAX_SPEED || setting == SETTING_MIN_PIPS;
}

void settings_ask_for_sets(Settings *settings, int set, int count) {
    settings->restrictions.asked |= count < 0 ? restriction_bit(RESTRICTION_NO_SET + set) : 0;
    for (; count > 0; count--) {
        settings->restrictions.asked |= restriction_bit(restriction_of_sets(set, count));
    }
}

static bool asks_nothing(const char *text) {
    return strcmp(name_word(text).text, "any") == 0 || strcmp(name_key(text).text, "-") == 0;
}

static const char *read_primary(Restrictions *restrictions, int shape, const char *text) {
    Stat stat;
    /* Speed is the one primary that is flat. */
    if (!name_to_stat(text, strcmp(name_word(text).text, "speed") != 0, &stat)) {
        return "one primary stat, such as Speed or Critical Damage";
    }
    restrictions->primaries[shape] = stat;
    restrictions->asked |= restriction_bit(RESTRICTION_PRIMARY + shape);
    return NULL;
}

static const char *read_sets(Settings *settings, const char *text) {
    static const char SEPARATORS[] = "+,;&";
    while (*text != '\0') {
        Name part;
        const size_t length = strcspn(text, SEPARATORS);
        text_format(part.text, sizeof part.text, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
        const Name word = name_word(part.text);
        const bool bars = strncmp(word.text, "no", strlen("no")) == 0;
        const int set = text_index(SET_IDS, SET_COUNT, word.text + (bars ? strlen("no") : 0));
        if (set < 0) {
            return "sets such as Speed + Health, or no Speed (Health, Offense, Defense, Speed, Crit Chance, "
                   "Crit Damage, Potency, Tenacity)";
        }
        const int count = bars ? -1 : restrictions_set_count(settings->restrictions.asked, set) + 1;
        if (count > MOST_SETS) {
            return "each complete set once, as in Speed + Health";
        }
        settings_ask_for_sets(settings, set, count);
    }
    return NULL;
}

static const char *read_flag(Settings *settings, int setting, const char *text) {
    static const char *const WORDS[] = {"no", "yes", "n", "y", "false", "true", "0", "1"};
    const int word = text_index(WORDS, COUNT_OF(WORDS), name_key(text).text);
    if (word % 2 == 1 && setting == SETTING_WHOLE_SETS) {
        settings->restrictions.asked |= restriction_bit(RESTRICTION_WHOLE_SETS);
    } else if (word % 2 == 1) {
        settings->upgrades |= setting == SETTING_LEVEL_MODS ? UPGRADE_LEVEL : UPGRADE_SLICE;
    }
    return word >= 0 ? NULL : "yes or no";
}

const char *setting_read_text(Settings *settings, int setting, const char *text) {
    return asks_nothing(text)        ? NULL
           : setting < SHAPE_COUNT   ? read_primary(&settings->restrictions, setting, text)
           : setting == SETTING_SETS ? read_sets(settings, text)
                                     : read_flag(settings, setting, text);
}

const char *setting_read_number(Settings *settings, int setting, double number) {
    Restrictions *restrictions = &settings->restrictions;
    if (setting == SETTING_MIN_PIPS) {
        if (number < 1 || number > MOD_MAX_PIPS || number != floor(number)) {
            return "a whole number from 1 to 6";
        }
        restrictions->min_pips = (int)number;
        restrictions->asked |= number > 1 ? restriction_bit(RESTRICTION_MIN_PIPS) : 0;
        return NULL;
    }
    *(setting == SETTING_MIN_SPEED ? &restrictions->min_speed : &restrictions->max_speed) = number;
    restrictions->asked |=
        restriction_bit(setting == SETTING_MIN_SPEED ? RESTRICTION_MIN_SPEED : RESTRICTION_MAX_SPEED);
    return number >= 0 ? NULL : "a speed of 0 or more";
}

static SettingText sets_text(RestrictionSet asked) {
    SettingText sets = {""};
    for (int size = 4; size >= 2; size -= 2) {
        for (int set = 0; set < SET_COUNT; set++) {
            for (int i = restrictions_set_count(asked, set); i > 0 && SET_RULES[set].size == size; i--) {
                text_append(sets.text, sizeof sets.text, "%s%s", sets.text[0] != '\0' ? " + " : "",
                            SET_NAMES[set]);
            }
        }
    }
    for (int set = 0; set < SET_COUNT; set++) {
        if (restriction_in(asked, RESTRICTION_NO_SET + set)) {
            text_append(sets.text, sizeof sets.text, "%sno %s", sets.text[0] != '\0' ? " + " : "",
                        SET_NAMES[set]);
        }
    }
    return sets;
}

static int setting_of(int restriction) {
    return restriction == RESTRICTION_MIN_PIPS    ? SETTING_MIN_PIPS
           : restriction < RESTRICTION_SET        ? restriction - RESTRICTION_PRIMARY
           : restriction < RESTRICTION_MIN_SPEED  ? SETTING_SETS
           : restriction == RESTRICTION_MIN_SPEED ? SETTING_MIN_SPEED
           : restriction == RESTRICTION_MAX_SPEED ? SETTING_MAX_SPEED
                                                  : SETTING_WHOLE_SETS;
}

SettingText setting_text(const Settings *settings, int setting) {
    const Restrictions *restrictions = &settings->restrictions;
    bool is_set = (setting == SETTING_LEVEL_MODS && (settings->upgrades & UPGRADE_LEVEL) != 0) ||
                  (setting == SETTING_SLICE_MODS && (settings->upgrades & UPGRADE_SLICE) != 0);
    for (int restriction = 0; restriction < RESTRICTION_COUNT; restriction++) {
        is_set |= restriction_in(restrictions->asked, restriction) && setting_of(restriction) == setting;
    }
    SettingText cell = {""};
    if (is_set && setting_is_number(setting)) {
        text_format(cell.text, sizeof cell.text, "%.15g",
                    setting == SETTING_MIN_PIPS    ? restrictions->min_pips
                    : setting == SETTING_MIN_SPEED ? restrictions->min_speed
                                                   : restrictions->max_speed);
    } else if (is_set) {
        text_copy(cell.text, sizeof cell.text,
                  setting < SHAPE_COUNT ? STAT_NAMES[restrictions->primaries[setting]] : "yes");
    }
    return setting == SETTING_SETS ? sets_text(restrictions->asked) : cell;
}

SettingText restriction_take_name(const Restrictions *restrictions, RestrictionSet *left) {
    int first = 0;
    while (first < RESTRICTION_COUNT - 1 && !restriction_in(*left, first)) {
        first++;
    }
    Settings named = {.restrictions = *restrictions};
    named.restrictions.asked = restriction_bit(first);
    if (first >= RESTRICTION_SET && first < RESTRICTION_NO_SET) { /* named once, as many times as asked */
        const int set = (first - RESTRICTION_SET) / MOST_SETS;
        settings_ask_for_sets(&named, set, restrictions_set_count(restrictions->asked, set));
    }
    *left &= ~named.restrictions.asked;
    const int setting = setting_of(first);
    SettingText name;
    text_format(name.text, sizeof name.text, setting == SETTING_WHOLE_SETS ? "%s" : "%s: %s",
                setting_heading(setting), setting_text(&named, setting).text);
    return name;
}
