#include "io/encoding.h"

#include "base/alloc.h"
#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
    const char *meaning;
} Signature;

/* UTF-32LE's mark starts with UTF-16LE's, so it comes first. */
static const Signature MARKS[] = {
    {"\xEF\xBB\xBF", 3, "UTF-8"}, {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"},
    {"\xFF\xFE", 2, "UTF-16LE"},  {"\xFE\xFF", 2, "UTF-16BE"},
};

static const Signature NOT_TEXT[] = {
    {"PK\3\4", 4, "a workbook or a zip archive"},
    {"\xD0\xCF\x11\xE0", 4, "a workbook"},
    {"\x1F\x8B", 2, "gzip-compressed"},
    {"%PDF-", 5, "a PDF"},
};

static const Signature *find_signature(const Signature *table, int count, const char *data, size_t size) {
    for (int i = 0; i < count; i++) {
        if (size >= table[i].size && memcmp(data, table[i].bytes, table[i].size) == 0) {
            return &table[i];
        }
    }
    return NULL;
}

/* Most characters of our files are ASCII, so wide text shows by where its zero bytes fall. */
static const char *guess_wide_encoding(const char *data, size_t size) {
    enum { SAMPLE = 512 };
    const size_t sample = size < SAMPLE ? size : SAMPLE;
    size_t zeros[4] = {0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 4] += data[i] == '\0';
    }
    bool mostly_zero[4];
    for (int i = 0; i < 4; i++) {
        mostly_zero[i] = zeros[i] * 8 > sample;
    }
    if (mostly_zero[0] == mostly_zero[3]) {
        return NULL;
    }
    if (mostly_zero[1] && mostly_zero[2]) {
        return mostly_zero[3] ? "UTF-32LE" : "UTF-32BE";
    }
    return mostly_zero[3] ? "UTF-16LE" : "UTF-16BE";
}

static bool is_ascii_word(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return (word & UINT64_C(0x8080808080808080)) == 0;
}

static bool is_utf8(const Bytes *text) {
    const char *end = text->data + text->size;
    for (const char *cursor = text->data; cursor < end;) {
        if ((size_t)(end - cursor) >= sizeof(uint64_t) && is_ascii_word(cursor)) {
            cursor += sizeof(uint64_t);
        } else if (text_next(&cursor) == TEXT_INVALID) {
            return false;
        }
    }
    return true;
}

static bool convert(const char *encoding, const char *data, size_t size, Bytes *text, Error *error) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return error_set(error, "this system cannot read %s: save the file as UTF-8", encoding);
    }
    size_t room = size * 3; /* the euro sign grows most: from one byte to three */
    text->data = alloc_resize(NULL, room + 1, 1);
    char *in = (char *)data;
    char *out = text->data;
    const bool converted = iconv(converter, &in, &size, &out, &room) != (size_t)-1;
    const bool cut_off = !converted && errno == EINVAL;
    iconv_close(converter);
    *out = '\0';
    text->size = (size_t)(out - text->data);
    if (cut_off) {
        return error_set(error, "the %s text is cut off inside a character", encoding);
    }
    return converted || error_set(error, "byte %td is not %s text", in - data + 1, encoding);
}

static bool decode(const char *data, size_t size, Bytes *text, Error *error) {
    const Signature *mark = find_signature(MARKS, COUNT_OF(MARKS), data, size);
    if (mark != NULL && mark != &MARKS[0]) {
        return convert(mark->meaning, data + mark->size, size - mark->size, text, error);
    }
    const char *wide = mark == NULL ? guess_wide_encoding(data, size) : NULL;
    if (wide != NULL) {
        return convert(wide, data, size, text, error);
    }
    const size_t skipped = mark != NULL ? mark->size : 0;
    *text = (Bytes){alloc_resize(NULL, size - skipped + 1, 1), size - skipped};
    memcpy(text->data, data + skipped, text->size);
    text->data[text->size] = '\0';
    if (is_utf8(text)) {
        return true;
    }
    bytes_free(text);
    return convert("WINDOWS-1252", data + skipped, size - skipped, text, error);
}

bool encoding_to_utf8(const char *data, size_t size, Bytes *text, Error *error) {
    *text = (Bytes){0};
    const Signature *binary = find_signature(NOT_TEXT, COUNT_OF(NOT_TEXT), data, size);
    if (binary != NULL) {
        return error_set(error, "it is %s, not plain text", binary->meaning);
    }
    const bool done =
        decode(data, size, text, error) && (memchr(text->data, '\0', text->size) == NULL ||
                                            error_set(error, "it is not text: it holds zero bytes"));
    if (!done) {
        bytes_free(text);
    }
    return done;
}
