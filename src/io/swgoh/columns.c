#include "io/swgoh/columns.h"

#include "base/format.h"

#include <math.h>
#include <string.h>

/* Stats, shapes and limits have theirs elsewhere. */
static const char *const HEADINGS[COLUMN_COUNT] = {[COLUMN_TOON] = "Toon",
                                                   [COLUMN_PRIORITY] = "Priority",
                                                   [COLUMN_SETS] = "Sets",
                                                   [COLUMN_MIN_PIPS] = "Min Pips",
                                                   [COLUMN_WHOLE_SETS] = "Whole Sets",
                                                   [COLUMN_LEVEL_MODS] = "Level Mods",
                                                   [COLUMN_SLICE_MODS] = "Slice Mods",
                                                   [COLUMN_BASE_SPEED] = "Base Speed",
                                                   [COLUMN_ORDER] = "Order"};

static Limit limit_of(int column) {
    return (Limit){(FinalStat)((column - COLUMN_LIMIT) / 2), .is_max = (column - COLUMN_LIMIT) % 2 == 1};
}

Name column_heading(int column) {
    Name heading;
    if (column_is_limit(column)) {
        const Limit limit = limit_of(column);
        text_format(heading.text, sizeof heading.text, "%s %s", limit.is_max ? "Max" : "Min",
                    FINAL_STATS[limit.stat].label);
    } else {
        name_tidy(HEADINGS[column] != NULL  ? HEADINGS[column]
                  : column < COLUMN_PRIMARY ? STAT_NAMES[column - COLUMN_STAT]
                                            : SHAPE_NAMES[column - COLUMN_PRIMARY],
                  &heading);
    }
    return heading;
}

int column_of_heading(const char *heading) {
    const Name key = name_key(heading);
    Limit limit = {.is_max = strncmp(key.text, "max", 3) == 0};
    if ((limit.is_max || strncmp(key.text, "min", 3) == 0) && limits_find_stat(key.text + 3, &limit.stat)) {
        return column_of_limit(&limit);
    }
    const Name word = name_word(heading);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if (HEADINGS[column] != NULL && strcmp(word.text, name_word(HEADINGS[column]).text) == 0) {
            return column;
        }
    }
    const int shape = text_index(SHAPE_IDS, SHAPE_COUNT, word.text);
    Stat stat;
    return shape >= 0                            ? COLUMN_PRIMARY + shape
           : name_to_stat(heading, false, &stat) ? COLUMN_STAT + (int)stat
                                                 : COLUMN_COUNT;
}

bool column_is_number(int column) {
    return column < COLUMN_PRIMARY || column == COLUMN_MIN_PIPS || column >= COLUMN_BASE_SPEED;
}

const char *column_ask_for_sets(ToonWeights *row, int set, int count) {
    if (count > MOST_SETS) {
        return "each complete set once, as in Speed + Health";
    }
    row->restrictions.asked |= count < 0 ? restriction_bit(RESTRICTION_NO_BONUS + set) : 0;
    for (; count > 0; count--) {
        row->restrictions.asked |= restriction_bit(restriction_of_sets(set, count));
    }
    return NULL;
}

static const char *read_set(ToonWeights *row, Name word) {
    const bool bars = strncmp(word.text, "no", strlen("no")) == 0;
    char *id = word.text + (bars ? strlen("no") : 0);
    char *suffix = strstr(id, "set");
    const bool says_set = suffix != NULL && (strcmp(suffix, "set") == 0 || strcmp(suffix, "sets") == 0);
    if (says_set) {
        *suffix = '\0';
    }
    const int set = text_index(SET_IDS, SET_COUNT, id);
    if (set < 0) {
        return "sets such as Speed + Health, or no Speed set (Health, Offense, Defense, Speed, Crit Chance, "
               "Crit Damage, Potency, Tenacity)";
    }
    if (bars && !says_set) {
        row->restrictions.asked |= restriction_bit(RESTRICTION_NO_SET + set);
        return NULL;
    }
    return column_ask_for_sets(row, set,
                               bars ? -1 : restrictions_set_count(row->restrictions.asked, set) + 1);
}

/* A cell of sets or of limits may have several. */
static const char *read_list(ToonWeights *row, int column, const char *text) {
    const char *expected = NULL;
    while (*text != '\0' && expected == NULL) {
        Name part;
        const size_t length = strcspn(text, column == COLUMN_SETS ? "+,;&" : ";");
        text_format(part.text, sizeof part.text, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
        expected = column == COLUMN_SETS ? read_set(row, name_word(part.text))
                                         : limits_read(row, limit_of(column), part);
    }
    return expected;
}

static const char *read_primary(Restrictions *restrictions, int shape, const char *text) {
    restrictions->asked |= restriction_bit(RESTRICTION_PRIMARY + shape);
    /* Speed is the one primary that is flat. */
    return name_to_stat(text, strcmp(name_word(text).text, "speed") != 0, &restrictions->primaries[shape])
               ? NULL
               : "one primary stat, such as Speed or Critical Damage";
}

static const char *read_flag(ToonWeights *row, int column, const char *text) {
    static const char *const WORDS[] = {"no", "yes", "n", "y", "false", "true", "0", "1"};
    const int word = text_index(WORDS, COUNT_OF(WORDS), name_key(text).text);
    if (word % 2 == 1 && column == COLUMN_WHOLE_SETS) {
        row->restrictions.asked |= restriction_bit(RESTRICTION_WHOLE_SETS);
    } else if (word % 2 == 1) {
        row->upgrades |= column == COLUMN_LEVEL_MODS ? UPGRADE_LEVEL : UPGRADE_SLICE;
    }
    return word >= 0 ? NULL : "yes or no";
}

const char *column_read_text(ToonWeights *row, int column, const char *text) {
    const bool asks_nothing =
        strcmp(name_word(text).text, "any") == 0 || strcmp(name_key(text).text, "-") == 0;
    return asks_nothing               ? NULL
           : column < COLUMN_SETS     ? read_primary(&row->restrictions, column - COLUMN_PRIMARY, text)
           : column < COLUMN_MIN_PIPS ? read_list(row, column, text)
                                      : read_flag(row, column, text);
}

const char *column_read_number(ToonWeights *row, int column, double number) {
    switch (column) {
    case COLUMN_MIN_PIPS:
        row->restrictions.min_pips = (int)number;
        row->restrictions.asked |= number > 1 ? restriction_bit(RESTRICTION_MIN_PIPS) : 0;
        return number >= 1 && number <= MOD_MAX_PIPS && number == floor(number)
                   ? NULL
                   : "a whole number from 1 to 6";
    case COLUMN_BASE_SPEED:
        row->has_base_speed = true;
        row->base_speed = number;
        return number >= 0 ? NULL : "a speed of 0 or more";
    case COLUMN_ORDER:
        row->order = number;
        return number >= 1 ? NULL : "a place from 1";
    default:
        *(column == COLUMN_PRIORITY ? &row->priority : &row->of[column - COLUMN_STAT]) = number;
        return NULL;
    }
}

static Text sets_text(RestrictionSet asked) {
    Text sets = {""};
    for (int size = 4; size >= 2; size -= 2) {
        for (int set = 0; set < SET_COUNT; set++) {
            for (int i = restrictions_set_count(asked, set); i > 0 && SET_RULES[set].size == size; i--) {
                text_add_item(&sets, " + ", "%s", SET_NAMES[set]);
            }
        }
    }
    for (int bar = 0; bar < 2 * SET_COUNT; bar++) {
        if (restriction_in(asked, RESTRICTION_NO_SET + bar)) {
            text_add_item(&sets, " + ", "no %s%s", SET_NAMES[bar % SET_COUNT],
                          bar >= SET_COUNT ? " set" : "");
        }
    }
    return sets;
}

static Text text_if(bool is_asked, const char *text) {
    return text_printf("%s", is_asked ? text : "");
}

Text column_text(const ToonWeights *row, int column) {
    const RestrictionSet asked = row->restrictions.asked;
    const int shape = column - COLUMN_PRIMARY;
    switch (column) {
    case COLUMN_PRIORITY:
        return text_if(true, format_exact(row->priority).text);
    case COLUMN_SETS:
        return sets_text(asked);
    case COLUMN_MIN_PIPS:
        return text_if(restriction_in(asked, RESTRICTION_MIN_PIPS),
                       format_exact(row->restrictions.min_pips).text);
    case COLUMN_WHOLE_SETS:
        return text_if(restriction_in(asked, RESTRICTION_WHOLE_SETS), "yes");
    case COLUMN_LEVEL_MODS:
        return text_if((row->upgrades & UPGRADE_LEVEL) != 0, "yes");
    case COLUMN_SLICE_MODS:
        return text_if((row->upgrades & UPGRADE_SLICE) != 0, "yes");
    case COLUMN_BASE_SPEED:
        return text_if(row->has_base_speed, format_exact(row->base_speed).text);
    case COLUMN_ORDER:
        return text_if(row->order > 0, format_exact(row->order).text);
    default:
        return column_is_limit(column) ? limits_cell(row, column)
               : shape < 0             ? text_if(true, format_exact(row->of[column - COLUMN_STAT]).text)
                                       : text_if(restriction_in(asked, RESTRICTION_PRIMARY + shape),
                                                 STAT_NAMES[row->restrictions.primaries[shape]]);
    }
}

static Text name_of(int column, Text cell) {
    return text_printf("%s: %s", column_heading(column).text, cell.text);
}

Text restriction_take_name(const ToonWeights *row, RestrictionSet *left) {
    const int first = __builtin_ctzll(*left);
    *left &= *left - 1;
    if (first < RESTRICTION_SET) {
        const int column =
            first == RESTRICTION_MIN_PIPS ? COLUMN_MIN_PIPS : COLUMN_PRIMARY + first - RESTRICTION_PRIMARY;
        return name_of(column, column_text(row, column));
    }
    if (first < RESTRICTION_NO_SET) { /* named once, as many times as asked */
        const int set = (first - RESTRICTION_SET) / MOST_SETS;
        const RestrictionSet all = (restriction_bit(MOST_SETS) - 1) << restriction_of_sets(set, 1);
        *left &= ~all;
        return name_of(COLUMN_SETS, sets_text(row->restrictions.asked & all));
    }
    const int limit = first - RESTRICTION_LIMIT;
    return limit < 0 ? name_of(COLUMN_SETS, sets_text(restriction_bit(first)))
           : limit < MOST_LIMITS
               ? name_of(column_of_limit(&row->restrictions.limits[limit]), limits_text(row, limit))
               : text_printf("%s", HEADINGS[COLUMN_WHOLE_SETS]);
}
