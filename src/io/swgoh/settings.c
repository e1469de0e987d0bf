#include "io/swgoh/settings.h"

#include "base/text.h"
#include "io/swgoh/limits.h"
#include "mods/upgrade.h"

#include <math.h>
#include <string.h>

static FinalStat stat_of(int setting) {
    return (FinalStat)((setting - SETTING_LIMIT) / 2);
}

static bool is_max(int setting) {
    return (setting - SETTING_LIMIT) % 2 == 1;
}

Name setting_heading(int setting) {
    static const char *const HEADINGS[] = {"Min Pips",   "Whole Sets", "Level Mods",
                                           "Slice Mods", "Base Speed", "Order"};
    Name heading;
    if (setting_is_limit(setting)) {
        text_format(heading.text, sizeof heading.text, "%s %s", is_max(setting) ? "Max" : "Min",
                    FINAL_STATS[stat_of(setting)].label);
    } else {
        text_copy(heading.text, sizeof heading.text,
                  setting < SHAPE_COUNT     ? SHAPE_NAMES[setting]
                  : setting == SETTING_SETS ? "Sets"
                                            : HEADINGS[setting - SETTING_MIN_PIPS]);
    }
    return heading;
}

int setting_of_heading(const char *heading) {
    const Name key = name_key(heading);
    const bool is_most = strncmp(key.text, "max", 3) == 0;
    FinalStat stat;
    if ((is_most || strncmp(key.text, "min", 3) == 0) && limits_find_stat(key.text + 3, &stat)) {
        return SETTING_LIMIT + 2 * (int)stat + is_most;
    }
    int setting = 0;
    while (setting < SETTING_COUNT &&
           (setting_is_limit(setting) ||
            strcmp(name_word(heading).text, name_word(setting_heading(setting).text).text) != 0)) {
        setting++;
    }
    return setting;
}

bool setting_is_number(int setting) {
    return setting == SETTING_MIN_PIPS || setting == SETTING_BASE_SPEED || setting == SETTING_ORDER;
}

void settings_ask_for_sets(Settings *settings, int set, int count) {
    settings->restrictions.asked |= count < 0 ? restriction_bit(RESTRICTION_NO_BONUS + set) : 0;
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
        Name word = name_word(part.text);
        const bool bars = strncmp(word.text, "no", strlen("no")) == 0;
        char *suffix = strstr(word.text + (bars ? strlen("no") : 0), "set");
        const bool says_set = suffix != NULL && (strcmp(suffix, "set") == 0 || strcmp(suffix, "sets") == 0);
        if (says_set) {
            *suffix = '\0';
        }
        const int set = text_index(SET_IDS, SET_COUNT, word.text + (bars ? strlen("no") : 0));
        if (set < 0) {
            return "sets such as Speed + Health, or no Speed set (Health, Offense, Defense, Speed, Crit "
                   "Chance, "
                   "Crit Damage, Potency, Tenacity)";
        }
        if (bars && !says_set) {
            settings->restrictions.asked |= restriction_bit(RESTRICTION_NO_SET + set);
            continue;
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
    return asks_nothing(text)          ? NULL
           : setting < SHAPE_COUNT     ? read_primary(&settings->restrictions, setting, text)
           : setting == SETTING_SETS   ? read_sets(settings, text)
           : setting_is_limit(setting) ? limits_read_cell(settings, stat_of(setting), is_max(setting), text)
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
    if (setting == SETTING_ORDER) {
        settings->order = number;
        return number >= 1 ? NULL : "a place from 1";
    }
    settings->has_base_speed = true;
    settings->base_speed = number;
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
    for (int bar = 0; bar < 2 * SET_COUNT; bar++) {
        if (restriction_in(asked, RESTRICTION_NO_SET + bar)) {
            text_append(sets.text, sizeof sets.text, "%sno %s%s", sets.text[0] != '\0' ? " + " : "",
                        SET_NAMES[bar % SET_COUNT],
                        RESTRICTION_NO_SET + bar >= RESTRICTION_NO_BONUS ? " set" : "");
        }
    }
    return sets;
}

static bool is_set(const Settings *settings, int setting) {
    const RestrictionSet asked = settings->restrictions.asked;
    return setting < SHAPE_COUNT           ? restriction_in(asked, RESTRICTION_PRIMARY + setting)
           : setting == SETTING_MIN_PIPS   ? restriction_in(asked, RESTRICTION_MIN_PIPS)
           : setting == SETTING_WHOLE_SETS ? restriction_in(asked, RESTRICTION_WHOLE_SETS)
           : setting == SETTING_LEVEL_MODS ? (settings->upgrades & UPGRADE_LEVEL) != 0
           : setting == SETTING_SLICE_MODS ? (settings->upgrades & UPGRADE_SLICE) != 0
           : setting == SETTING_BASE_SPEED ? settings->has_base_speed
                                           : settings->order > 0;
}

SettingText setting_text(const Settings *settings, int setting) {
    const Restrictions *restrictions = &settings->restrictions;
    if (setting == SETTING_SETS || setting_is_limit(setting)) {
        return setting == SETTING_SETS ? sets_text(restrictions->asked)
                                       : limits_cell(settings, stat_of(setting), is_max(setting));
    }
    SettingText cell = {""};
    if (is_set(settings, setting) && setting_is_number(setting)) {
        text_format(cell.text, sizeof cell.text, "%.15g",
                    setting == SETTING_MIN_PIPS     ? restrictions->min_pips
                    : setting == SETTING_BASE_SPEED ? settings->base_speed
                                                    : settings->order);
    } else if (is_set(settings, setting)) {
        text_copy(cell.text, sizeof cell.text,
                  setting < SHAPE_COUNT ? STAT_NAMES[restrictions->primaries[setting]] : "yes");
    }
    return cell;
}

SettingText restriction_take_name(const Settings *settings, RestrictionSet *left) {
    const Restrictions *restrictions = &settings->restrictions;
    const int first = __builtin_ctzll(*left);
    RestrictionSet taken = restriction_bit(first);
    int setting = first == RESTRICTION_MIN_PIPS ? SETTING_MIN_PIPS
                  : first < RESTRICTION_SET     ? first - RESTRICTION_PRIMARY
                  : first < RESTRICTION_LIMIT   ? SETTING_SETS
                                                : SETTING_WHOLE_SETS;
    if (first >= RESTRICTION_SET && first < RESTRICTION_NO_SET) { /* named once, as many times as asked */
        const int set = (first - RESTRICTION_SET) / MOST_SETS;
        taken = restrictions->asked & (restriction_bit(MOST_SETS) - 1) << restriction_of_sets(set, 1);
    }
    *left &= ~taken;
    SettingText cell = setting == SETTING_SETS ? sets_text(taken) : setting_text(settings, setting);
    if (first >= RESTRICTION_LIMIT && first < RESTRICTION_WHOLE_SETS) {
        const Limit *limit = &restrictions->limits[first - RESTRICTION_LIMIT];
        setting = SETTING_LIMIT + 2 * (int)limit->stat + limit->is_max;
        cell = limits_text(settings, first - RESTRICTION_LIMIT);
    }
    SettingText name;
    text_format(name.text, sizeof name.text, setting == SETTING_WHOLE_SETS ? "%s" : "%s: %s",
                setting_heading(setting).text, cell.text);
    return name;
}
