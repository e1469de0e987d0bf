#include "io/encoding.h"

#include "base/alloc.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

/* UTF-32LE's mark starts with UTF-16LE's, so it comes first. */
static const struct {
    const char *bytes;
    size_t size;
    const char *meaning;
    bool is_text;
} MARKS[] = {
    {"\xEF\xBB\xBF", 3, "UTF-8", true},
    {"\xFF\xFE\0\0", 4, "UTF-32LE", true},
    {"\0\0\xFE\xFF", 4, "UTF-32BE", true},
    {"\xFF\xFE", 2, "UTF-16LE", true},
    {"\xFE\xFF", 2, "UTF-16BE", true},
    {"PK\3\4", 4, "a workbook or a zip archive", false},
    {"\xD0\xCF\x11\xE0", 4, "a workbook", false},
    {"\x1F\x8B", 2, "gzip-compressed", false},
    {"%PDF-", 5, "a PDF", false},
};

static bool convert(const char *encoding, const char *data, size_t start, size_t size, Bytes *text,
                    Error *error) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return error_set(error, "this system cannot read %s: save the file as UTF-8", encoding);
    }
    size_t left = size - start;
    size_t room = left * 3; /* the euro sign grows most: from one byte to three */
    char *in = (char *)data + start;
    char *out = text->data = alloc_resize(NULL, room + 1, 1);
    const bool converted = iconv(converter, &in, &left, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *out = '\0';
    text->size = (size_t)(out - text->data);
    if (converted && strlen(text->data) == text->size) {
        return true;
    }
    bytes_free(text);
    return converted ? error_set(error, "it holds zero bytes: if it is text, save it as UTF-8")
                     : error_set(error, "byte %td (0x%02X) is not %s text, or the file is cut off there",
                                 in - data + 1, (unsigned char)*in, encoding);
}

bool encoding_to_utf8(const char *data, size_t size, Bytes *text, bool *assumed_1252, Error *error) {
    *text = (Bytes){0};
    *assumed_1252 = false;
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (size >= MARKS[i].size && memcmp(data, MARKS[i].bytes, MARKS[i].size) == 0) {
            return MARKS[i].is_text
                       ? convert(MARKS[i].meaning, data, MARKS[i].size, size, text, error)
                       : error_set(error, "it is %s, not plain text such as CSV or JSON", MARKS[i].meaning);
        }
    }
    if (convert("UTF-8", data, 0, size, text, error)) {
        return true;
    }
    *assumed_1252 = convert("WINDOWS-1252", data, 0, size, text, error);
    return *assumed_1252;
}
