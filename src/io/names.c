#include "io/names.h"

#include "base/alloc.h"
#include "base/text.h"
#include "mods/rules.h"

#include <stdlib.h>
#include <string.h>

static bool is_space(uint32_t code) {
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 ||
           (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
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

/* towlower would depend on the locale, and knows nothing of accents. */
static uint32_t fold(uint32_t code) {
    static const char FROM_U00C0[] = "aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                     "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
                                     "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    code -= code >= 0xFF01 && code <= 0xFF5E ? 0xFEE0 : 0; /* full-width forms */
    if (code >= 0xC0 && code < 0xC0 + sizeof FROM_U00C0 - 1) {
        return (unsigned char)FROM_U00C0[code - 0xC0];
    }
    if ((code >= 'A' && code <= 'Z') || (code >= 0x391 && code <= 0x3A9) ||
        (code >= 0x410 && code <= 0x42F)) {
        return code + 0x20; /* Latin, Greek and Cyrillic capitals */
    }
    if (code >= 0x400 && code <= 0x40F) {
        return code + 0x50;
    }
    if (code == '"' || code == '`' || code == 0xAB || code == 0xB4 || code == 0xBB || code == 0x2BC ||
        (code >= 0x2018 && code <= 0x201F) || code == 0x2039 || code == 0x203A) {
        return '\'';
    }
    return (code >= 0x2010 && code <= 0x2015) || code == 0x2212 ? '-' : code;
}

Name name_key(const char *text) {
    Name tidy;
    name_tidy(text, &tidy);
    Name key = {""};
    char *out = key.text;
    for (const char *cursor = tidy.text; *cursor != '\0';) {
        const char *start = cursor;
        const uint32_t code = fold(text_next(&cursor));
        const bool is_accent = code >= 0x300 && code <= 0x36F;
        if (code < 0x80) {
            *out++ = (char)code;
        } else if (code >= 0x800) {
            memcpy(out, start, (size_t)(cursor - start));
            out += cursor - start;
        } else if (!is_accent) {
            *out++ = (char)(0xC0 | code >> 6);
            *out++ = (char)(0x80 | (code & 0x3F));
        }
    }
    return key;
}

void name_list_free(NameList *list) {
    free(list->names);
    json_decref(list->places);
    *list = (NameList){0};
}

int name_list_find(const NameList *list, const char *text) {
    const json_t *place = json_object_get(list->places, name_key(text).text);
    return place != NULL ? (int)json_integer_value(place) : NO_NAME;
}

int name_list_add(NameList *list, const Name *name) {
    const int known = name_list_find(list, name->text);
    if (known != NO_NAME) {
        return known;
    }
    if (list->places == NULL) {
        list->places = json_object();
    }
    if ((list->count & (list->count - 1)) == 0) {
        list->names = alloc_resize(list->names, (size_t)list->count * 2 + 1, sizeof *list->names);
    }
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

int name_list_nearest(const NameList *list, const char *text) {
    enum { LETTERS_PER_SLIP = 3, SHORTEST_PART = 3 };
    const Name word = name_word(text);
    const int length = (int)strlen(word.text);
    const int most_slips = int_min(length / LETTERS_PER_SLIP, 3);
    int nearest = NO_NAME;
    int least = NAME_SIZE;
    for (int i = 0; i < list->count; i++) {
        const Name other = name_word(list->names[i].text);
        const bool is_part = length >= SHORTEST_PART && strstr(other.text, word.text) != NULL;
        const int distance = edit_distance(word.text, other.text);
        if (distance < least && (distance <= most_slips || is_part)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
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
