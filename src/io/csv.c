#include "io/csv.h"

#include "base/text.h"

#include <string.h>

enum { RAW_SIZE = 8 * NAME_SIZE };

typedef struct {
    char text[RAW_SIZE];
    size_t length;
} Raw;

Csv csv_start(const char *text, char separator) {
    return (Csv){text, separator, 1};
}

bool csv_at_end(const Csv *csv) {
    return *csv->next == '\0';
}

static bool ends_cell(const Csv *csv) {
    return *csv->next == csv->separator || *csv->next == '\n' || *csv->next == '\r' || *csv->next == '\0';
}

static char take(Csv *csv) {
    const char byte = *csv->next++;
    csv->line += byte == '\n' || (byte == '\r' && *csv->next != '\n');
    return byte;
}

static void keep(Raw *raw, char byte) {
    if (raw->length < RAW_SIZE - 1) {
        raw->text[raw->length++] = byte;
    }
}

static void skip_blanks(Csv *csv) {
    while (!ends_cell(csv) && (*csv->next == ' ' || *csv->next == '\t')) {
        csv->next++;
    }
}

static bool read_quoted(Csv *csv, Raw *raw) {
    for (csv->next++; !csv_at_end(csv);) {
        const char byte = take(csv);
        if (byte == '"' && *csv->next != '"') {
            return true;
        }
        csv->next += byte == '"';
        keep(raw, byte);
    }
    return false;
}

/* After any apostrophes, so that a name which looks escaped is escaped again. */
static bool starts_formula(const char *text) {
    enum { FULL_WIDTH = 0xFEE0 };
    text += strspn(text, "'");
    const uint32_t code = text_next(&text);
    const uint32_t narrow = code > FULL_WIDTH ? code - FULL_WIDTH : code;
    return narrow == '=' || narrow == '+' || narrow == '-' || narrow == '@';
}

Cell csv_read(Csv *csv) {
    Cell cell = {.line = csv->line};
    Raw raw;
    raw.length = 0;
    skip_blanks(csv);
    if (*csv->next == '"') {
        const Csv start = *csv;
        cell.state = read_quoted(csv, &raw) ? CELL_WHOLE : CELL_UNCLOSED;
        skip_blanks(csv);
        if (!ends_cell(csv)) { /* the quotes were part of the text, as in: "Zeb" Orrelios */
            *csv = start;
            raw.length = 0;
        }
    }
    while (!ends_cell(csv)) {
        keep(&raw, take(csv));
    }
    raw.text[raw.length] = '\0';
    const char *text = raw.text + (raw.text[0] == '\'' && starts_formula(raw.text));
    if ((!name_tidy(text, &cell.name) || raw.length == RAW_SIZE - 1) && cell.state == CELL_WHOLE) {
        cell.state = CELL_TOO_LONG;
    }
    cell.ends_row = *csv->next != csv->separator;
    if (!csv_at_end(csv) && take(csv) == '\r' && *csv->next == '\n') {
        take(csv);
    }
    return cell;
}

CellText csv_escape(const Name *name) {
    const bool quoted = strpbrk(name->text, ",;|\"") != NULL;
    CellText cell = {""};
    char *out = stpcpy(cell.text, quoted ? "\"" : "");
    out = stpcpy(out, starts_formula(name->text) ? "'" : "");
    for (const char *cursor = name->text; *cursor != '\0'; cursor++) {
        if (*cursor == '"') {
            *out++ = '"';
        }
        *out++ = *cursor;
    }
    *out = quoted ? '"' : '\0';
    return cell;
}
