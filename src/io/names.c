#include "io/names.h"

#include "base/alloc.h"
#include "mods/rules.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

static bool is_space(uint32_t code) {
    return (code >= '\t' && code <= '\r') || utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_ZS;
}

static bool is_invisible(uint32_t code) {
    return code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F || code == 0xFEFF;
}

bool name_tidy(const char *text, Name *name) {
    *name = (Name){""};
    size_t length = 0;
    bool spaced = false;
    while (*text != '\0') {
        const char *start = text;
        const uint32_t code = text_next(&text);
        if (is_space(code) || is_invisible(code)) {
            spaced |= is_space(code) && length > 0;
            continue;
        }
        const size_t size = (size_t)(text - start);
        if (length + spaced + size >= NAME_SIZE) {
            text_sanitize(name->text);
            return false;
        }
        if (spaced) {
            name->text[length++] = ' ';
            spaced = false;
        }
        memcpy(name->text + length, start, size);
        length += size;
    }
    text_sanitize(name->text);
    return true;
}

/* Unicode knows no plain form of these, but people type one. */
static int32_t as_typed(int32_t code) {
    static const wchar_t SPECIAL[] = L"\"`´ʼ‚„−×æðøþđħıĳĸŀłŋœŧ";
    static const char PLAIN[] = "''''''-xadotdhiikllnot";
    const utf8proc_category_t category = utf8proc_category(code);
    const wchar_t *special = wcschr(SPECIAL, (wchar_t)code);
    return special != NULL                                                        ? PLAIN[special - SPECIAL]
           : category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF ? '\''
           : category == UTF8PROC_CATEGORY_PD                                     ? '-'
                                                                                  : code;
}

Name name_key(const char *text) {
    enum { MOST_PARTS = 4, FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F };
    Name key;
    name_tidy(text, &key);
    int32_t codes[MOST_PARTS * NAME_SIZE];
    int count = 0;
    for (const char *cursor = key.text; *cursor != '\0';) {
        const int32_t code = (int32_t)text_next(&cursor);
        /* Other compatibility forms stay, or 10² would be 102. So do the vowel marks of other scripts. */
        const bool is_wide = utf8proc_get_property(code)->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE;
        const utf8proc_option_t options =
            UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | (is_wide ? UTF8PROC_COMPAT : 0);
        int32_t parts[MOST_PARTS];
        const int part_count = (int)utf8proc_decompose_char(code, parts, MOST_PARTS, options, NULL);
        for (int i = 0; i < int_min(part_count, MOST_PARTS); i++) {
            if (parts[i] < FIRST_ACCENT || parts[i] > LAST_ACCENT) {
                codes[count++] = as_typed(parts[i]);
            }
        }
    }
    utf8proc_reencode(codes, count, UTF8PROC_COMPOSE); /* in place, to UTF-8 */
    text_copy(key.text, sizeof key.text, (const char *)codes);
    return key;
}

void name_list_free(NameList *list) {
    free(list->names);
    json_decref(list->places);
    json_decref(list->loose_places);
    *list = (NameList){0};
}

int name_list_find(const NameList *list, const char *text) {
    const json_t *place = json_object_get(list->places, name_key(text).text);
    return place != NULL ? (int)json_integer_value(place) : NO_NAME;
}

int name_list_find_loosely(const NameList *list, const char *text) {
    const Name word = name_word(text);
    const json_t *place = word.text[0] != '\0' ? json_object_get(list->loose_places, word.text) : NULL;
    return place != NULL ? (int)json_integer_value(place) : NO_NAME;
}

int name_list_add(NameList *list, const Name *name) {
    const int known = name_list_find(list, name->text);
    if (known != NO_NAME) {
        return known;
    }
    if (list->places == NULL) {
        list->places = json_object();
        list->loose_places = json_object();
    }
    const Name word = name_word(name->text);
    const bool is_taken = json_object_get(list->loose_places, word.text) != NULL;
    json_object_set_new_nocheck(list->loose_places, word.text,
                                json_integer(is_taken ? NO_NAME : list->count));
    list->names = alloc_one_more(list->names, list->count, sizeof *list->names);
    list->names[list->count] = *name;
    json_object_set_new_nocheck(list->places, name_key(name->text).text, json_integer(list->count));
    return list->count++;
}

Name name_word(const char *text) {
    static const char *const SPELLINGS[][2] = {
        {"critical", "crit"}, {"offence", "offense"}, {"defence", "defense"}, {"percent", "pct"}};
    const Name key = name_key(text);
    Name word = {""};
    char *out = word.text;
    for (const char *cursor = key.text; *cursor != '\0';) {
        int spelling = 0;
        while (spelling < COUNT_OF(SPELLINGS) &&
               strncmp(cursor, SPELLINGS[spelling][0], strlen(SPELLINGS[spelling][0])) != 0) {
            spelling++;
        }
        if (spelling < COUNT_OF(SPELLINGS)) {
            out = stpcpy(out, SPELLINGS[spelling][1]);
            cursor += strlen(SPELLINGS[spelling][0]);
            continue;
        }
        if ((*cursor >= 'a' && *cursor <= 'z') || (*cursor >= '0' && *cursor <= '9') ||
            (*cursor & 0x80) != 0) {
            *out++ = *cursor;
        }
        cursor++;
    }
    return word;
}

static int edit_distance(const char *a, const char *b) {
    const int length = (int)strlen(b);
    int row[NAME_SIZE];
    for (int j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *a != '\0'; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            const int changed = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = int_min(changed, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

/* The letters of `text` in words of some length that `other` holds: Darth Vader has five in VADER. */
static int count_shared_letters(const char *text, const char *other) {
    enum { SHORTEST_WORD = 4 };
    int count = 0;
    while (*text != '\0') {
        const int length = (int)strcspn(text, " -_");
        const Name word = name_word(text_printf("%.*s", length, text).text);
        text += length + (text[length] != '\0');
        count += strlen(word.text) >= SHORTEST_WORD && strstr(other, word.text) != NULL
                     ? (int)strlen(word.text)
                     : 0;
    }
    return count;
}

/* Lower is nearer, and FAR is not near at all. */
enum { FAR = 4 * NAME_SIZE };

static int distance_between(const char *text, const char *name, Nearness nearness) {
    enum { LETTERS_PER_SLIP = 3, MOST_SLIPS = 3, SHORTEST_PART = 3 };
    const Name word = name_word(text);
    const Name other = name_word(name);
    const int length = (int)strlen(word.text);
    const int slips = edit_distance(word.text, other.text);
    const int shared = nearness == NEAR_SPELLING_OR_WORD ? count_shared_letters(text, other.text) : 0;
    const bool is_part = (length >= SHORTEST_PART && strstr(other.text, word.text) != NULL) ||
                         (strlen(other.text) > SHORTEST_PART && strstr(word.text, other.text) != NULL);
    return slips <= int_min(length / LETTERS_PER_SLIP, MOST_SLIPS) ? slips
           : is_part                                               ? MOST_SLIPS + slips
           : shared > 0 ? NAME_SIZE + (length - shared) + ((int)strlen(other.text) - shared)
                        : FAR;
}

Text name_list_hint(const NameList *list, const char *text, Nearness nearness) {
    enum { MOST_HINTED = 3 };
    struct {
        int place, distance;
    } nearest[MOST_HINTED + 1];
    int count = 0;
    for (int place = 0; place < list->count; place++) {
        const int distance = distance_between(text, list->names[place].text, nearness);
        int rank = count;
        for (; rank > 0 && distance < nearest[rank - 1].distance; rank--) {
            nearest[rank] = nearest[rank - 1];
        }
        nearest[rank].place = place;
        nearest[rank].distance = distance;
        count = int_min(count + (distance < FAR), MOST_HINTED);
    }
    Text hint = {""};
    for (int rank = 0; rank < count; rank++) {
        text_add(&hint, "%s\"%s\"%s",
                 rank == 0          ? "; did you mean "
                 : rank + 1 < count ? ", "
                                    : " or ",
                 list->names[nearest[rank].place].text, rank + 1 < count ? "" : "?");
    }
    return hint;
}

/* Whether a stat's id, without its underscores and its "_pct", is the word. */
static bool is_stat_word(const char *id, const char *word) {
    for (; *id != '\0' && strcmp(id, "_pct") != 0; id++) {
        if (*id != '_' && *id != *word++) {
            return false;
        }
    }
    return *word == '\0';
}

bool name_to_stat(const char *text, bool percent, Stat *stat) {
    Name word = name_word(text);
    char *suffix = strstr(word.text, "pct");
    if (suffix != NULL && strcmp(suffix, "pct") == 0) {
        *suffix = '\0';
        percent = true;
    }
    percent |= strchr(text, '%') != NULL;
    bool found = false;
    for (Stat each = 0; each < STAT_COUNT; each++) {
        if (is_stat_word(STAT_IDS[each], word.text) && (!found || STAT_RULES[each].percent == percent)) {
            *stat = each;
            found = true;
        }
    }
    return found;
}
