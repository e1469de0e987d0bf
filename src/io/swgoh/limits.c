#include "io/swgoh/columns.h"

#include "io/decimal.h"

#include <math.h>
#include <string.h>
#include <strings.h>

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

/* They are kept in the order of the columns, which is the order in which they give way. */
const char *limits_add(ToonWeights *row, Limit limit, const char *other) {
    Restrictions *restrictions = &row->restrictions;
    if (limit.basis == LIMIT_ABSOLUTE && limit.value <= 0 && (limit.value < 0 || !limit.is_max)) {
        return limit.value < 0 ? "a limit of 0 or more" : NULL;
    }
    if (restrictions->limit_count == MOST_LIMITS) {
        return "at most 15 limits for one toon";
    }
    int index = restrictions->limit_count++;
    restrictions->asked |= restriction_bit(RESTRICTION_LIMIT + index);
    for (; index > 0 && column_of_limit(&restrictions->limits[index - 1]) > column_of_limit(&limit);
         index--) {
        restrictions->limits[index] = restrictions->limits[index - 1];
        row->others[index] = row->others[index - 1];
    }
    limit.other = NO_TOON;
    restrictions->limits[index] = limit;
    name_tidy(other, &row->others[index]);
    return strlen(limits_cell(row, column_of_limit(&limit)).text) < NAME_SIZE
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
    return fabs(limit->value) <= WEIGHT_MAX;
}

/* Reads a last " + 5" or " - 5", with any kind of dash, and cuts it off. The sign needs its spaces, since
 * IG-88 is a name. */
static bool take_offset(char *text, Limit *limit) {
    for (char *space = text + strlen(text); space > text; space--) {
        const char *number = *space == ' ' ? strchr(space + 1, ' ') : NULL;
        if (number == NULL) {
            continue;
        }
        const Name sign = name_key(text_printf("%.*s", (int)(number - space), space).text);
        if ((strcmp(sign.text, "+") == 0 || strcmp(sign.text, "-") == 0) &&
            read_number(number + 1, strlen(number + 1), limit)) {
            limit->value *= sign.text[0] == '-' ? -1 : 1;
            *space = '\0';
            return true;
        }
    }
    return false;
}

const char *limits_read(ToonWeights *row, Limit limit, Name part) {
    char *mark = strrchr(part.text, '(');
    limit.is_goal = mark != NULL && strcasecmp(mark, "(goal)") == 0;
    if (limit.is_goal) {
        *mark = '\0';
    }
    Name tidy;
    name_tidy(part.text, &tidy);
    char *text = tidy.text;
    if (read_number(text, strlen(text), &limit)) {
        return limits_add(row, limit, "");
    }
    const char *of = strstr(text, PERCENT_OF);
    limit.basis = LIMIT_PERCENT;
    if (of != NULL && read_number(text, (size_t)(of - text), &limit)) {
        return limits_add(row, limit, of + strlen(PERCENT_OF));
    }
    limit.basis = LIMIT_OFFSET;
    return take_offset(text, &limit) ? limits_add(row, limit, text)
                                     : "a number, or a limit such as Ada Flint - 1 or 90% of Ada Flint";
}

Text limits_text(const ToonWeights *row, int index) {
    const Limit *limit = &row->restrictions.limits[index];
    const char *other = row->others[index].text;
    Text number = text_printf("%.15g", limit->basis == LIMIT_OFFSET ? fabs(limit->value) : limit->value);
    Decimal decimal;
    if (decimal_parse(number.text, &decimal) && decimal.ambiguous) {
        text_add(&number, "0");
    }
    return limit->basis == LIMIT_OFFSET
               ? text_printf("%s %c %s", other, limit->value < 0 ? '-' : '+', number.text)
               : text_printf("%s%s%s", number.text, limit->basis == LIMIT_PERCENT ? PERCENT_OF : "", other);
}

Text limits_cell(const ToonWeights *row, int column) {
    Text cell = {""};
    for (int i = 0; i < row->restrictions.limit_count; i++) {
        const Limit *limit = &row->restrictions.limits[i];
        if (column_of_limit(limit) == column) {
            text_add_item(&cell, "; ", "%s%s", limits_text(row, i).text, limit->is_goal ? " (goal)" : "");
        }
    }
    return cell;
}
