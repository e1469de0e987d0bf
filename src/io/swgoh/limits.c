#include "io/swgoh/limits.h"

#include "base/text.h"
#include "io/decimal.h"
#include "mods/problem.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static const char GOAL_MARK[] = "(goal)";
static const char PERCENT_OF[] = "% of ";

bool limits_find_stat(const char *text, FinalStat *stat) {
    const Name word = name_word(text);
    const char *label = strcmp(word.text, "physicalcritchance") == 0 ? "critchance" : word.text;
    for (*stat = 0; *stat < FINAL_COUNT; ++*stat) {
        if (strcmp(name_word(FINAL_STATS[*stat].label).text, label) == 0) {
            return strchr(text, '%') == NULL || final_stat_is_percent(*stat);
        }
    }
    return false;
}

static int place_of(const Limit *limit) {
    return 2 * (int)limit->stat + limit->is_max;
}

/* They are kept in the order of the columns, which is the order in which they give way. */
const char *limits_add(Settings *settings, Limit limit, const char *other) {
    Restrictions *restrictions = &settings->restrictions;
    if (limit.basis == LIMIT_ABSOLUTE && limit.value <= 0 && (limit.value < 0 || !limit.is_max)) {
        return limit.value < 0 ? "a limit of 0 or more" : NULL;
    }
    if (restrictions->limit_count == MOST_LIMITS) {
        return "at most 15 limits for one toon";
    }
    int index = restrictions->limit_count++;
    restrictions->asked |= restriction_bit(RESTRICTION_LIMIT + index);
    for (; index > 0 && place_of(&restrictions->limits[index - 1]) > place_of(&limit); index--) {
        restrictions->limits[index] = restrictions->limits[index - 1];
        settings->others[index] = settings->others[index - 1];
    }
    limit.other = NO_TOON;
    restrictions->limits[index] = limit;
    name_tidy(other, &settings->others[index]);
    return strlen(limits_cell(settings, limit.stat, limit.is_max).text) < NAME_SIZE
               ? NULL
               : "fewer or shorter limits on one stat";
}

static bool runs_to_thousands(const Limit *limit) {
    return limit->basis != LIMIT_PERCENT && limit->stat != FINAL_SPEED && !final_stat_is_percent(limit->stat);
}

/* Health is whole and runs to thousands, so 60,000 and 60.000 and 60 000 are all one number. */
static bool read_number(const char *text, size_t length, Limit *limit) {
    Name digits = {""};
    char *out = digits.text;
    for (const char *end = text + length; text < end; text++) {
        const bool groups = (*text == ' ' || *text == '\'') && strspn(text + 1, "0123456789") == 3;
        const bool is_unit = *text == '%' && text + 1 == end && final_stat_is_percent(limit->stat);
        if (!(groups && runs_to_thousands(limit)) && !is_unit) {
            *out++ = *text;
        }
    }
    Decimal decimal;
    if (!decimal_parse(digits.text, &decimal)) {
        return false;
    }
    limit->value =
        decimal.ambiguous && runs_to_thousands(limit) ? round(1000 * decimal.value) : decimal.value;
    return fabs(limit->value) <= LIMIT_VALUE_MAX;
}

/* Reads a last " + 5" or " - 5", with any kind of dash, and cuts it off. The sign needs its spaces, since
 * IG-88 is a name. */
static bool take_offset(char *text, Limit *limit) {
    for (char *space = text + strlen(text); space > text; space--) {
        const char *number = *space == ' ' ? strchr(space + 1, ' ') : NULL;
        if (number == NULL) {
            continue;
        }
        Name sign;
        text_format(sign.text, sizeof sign.text, "%.*s", (int)(number - space), space);
        sign = name_key(sign.text);
        if ((strcmp(sign.text, "+") == 0 || strcmp(sign.text, "-") == 0) &&
            read_number(number + 1, strlen(number + 1), limit)) {
            limit->value *= sign.text[0] == '-' ? -1 : 1;
            *space = '\0';
            return true;
        }
    }
    return false;
}

static const char *read_limit(Settings *settings, Limit limit, Name part) {
    char *mark = strrchr(part.text, '(');
    limit.is_goal = mark != NULL && strcasecmp(mark, GOAL_MARK) == 0;
    if (limit.is_goal) {
        *mark = '\0';
    }
    Name tidy;
    name_tidy(part.text, &tidy);
    char *text = tidy.text;
    if (read_number(text, strlen(text), &limit)) {
        return limits_add(settings, limit, "");
    }
    const char *of = strstr(text, PERCENT_OF);
    limit.basis = LIMIT_PERCENT;
    if (of != NULL && read_number(text, (size_t)(of - text), &limit)) {
        return limits_add(settings, limit, of + strlen(PERCENT_OF));
    }
    limit.basis = LIMIT_OFFSET;
    return take_offset(text, &limit) ? limits_add(settings, limit, text)
                                     : "a number, or a limit such as Ada Flint - 1 or 90% of Ada Flint";
}

const char *limits_read_cell(Settings *settings, FinalStat stat, bool is_max, const char *text) {
    const char *expected = NULL;
    while (*text != '\0' && expected == NULL) {
        Name part;
        const size_t length = strcspn(text, ";");
        text_format(part.text, sizeof part.text, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
        expected = read_limit(settings, (Limit){stat, .is_max = is_max}, part);
    }
    return expected;
}

SettingText limits_text(const Settings *settings, int index) {
    const Limit *limit = &settings->restrictions.limits[index];
    const char *other = settings->others[index].text;
    char number[32];
    Decimal decimal;
    text_format(number, sizeof number, "%.15g",
                limit->basis == LIMIT_OFFSET ? fabs(limit->value) : limit->value);
    if (decimal_parse(number, &decimal) && decimal.ambiguous) {
        text_append(number, sizeof number, "0");
    }
    SettingText text;
    if (limit->basis == LIMIT_OFFSET) {
        text_format(text.text, sizeof text.text, "%s %c %s", other, limit->value < 0 ? '-' : '+', number);
    } else {
        text_format(text.text, sizeof text.text, "%s%s%s", number,
                    limit->basis == LIMIT_PERCENT ? PERCENT_OF : "", other);
    }
    return text;
}

SettingText limits_cell(const Settings *settings, FinalStat stat, bool is_max) {
    SettingText cell = {""};
    for (int i = 0; i < settings->restrictions.limit_count; i++) {
        const Limit *limit = &settings->restrictions.limits[i];
        if (limit->stat == stat && limit->is_max == is_max) {
            text_append(cell.text, sizeof cell.text, "%s%s%s%s", cell.text[0] != '\0' ? "; " : "",
                        limits_text(settings, i).text, limit->is_goal ? " " : "",
                        limit->is_goal ? GOAL_MARK : "");
        }
    }
    return cell;
}
