#include "io/csv.h"

#include "base/text.h"

#include <string.h>

enum { RAW_SIZE = 8 * NAME_SIZE };

Csv csv_start(const char *text, char separator) {
    return (Csv){text, separator, 1};
}

bool csv_at_end(const Csv *csv) {
    return *csv->next == '\0';
}

/* Gives the quote that closes the one at `text`, or the end of the text. A doubled quote closes nothing. */
static const char *closing_quote(const char *text) {
    text += 1 + strcspn(text + 1, "\"");
    while (text[0] == '"' && text[1] == '"') {
        text += 2 + strcspn(text + 2, "\"");
    }
    return text;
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
    const char ends[] = {csv->separator, '\n', '\r', '\0'};
    const char *blanks = csv->separator == '\t' ? " " : " \t";
    Cell cell = {.line = csv->line};
    const char *start = csv->next + strspn(csv->next, blanks);
    const char *close = *start == '"' ? closing_quote(start) : start;
    const char *after = *close == '"' ? close + 1 + strspn(close + 1, blanks) : close;
    /* Where more follows them, the quotes are part of the text, as in: "Zeb" Orrelios */
    const bool quoted = *start == '"' && strchr(ends, *after) != NULL;
    after = quoted ? after : start + strcspn(start, ends);
    char raw[RAW_SIZE];
    size_t length = 0;
    for (const char *at = start + quoted; at < (quoted ? close : after) && length < RAW_SIZE - 1; at++) {
        at += quoted && *at == '"';
        raw[length++] = *at;
    }
    raw[length] = '\0';
    const bool fits =
        name_tidy(raw + (raw[0] == '\'' && starts_formula(raw)), &cell.name) && length < RAW_SIZE - 1;
    cell.state = quoted && *close == '\0' ? CELL_UNCLOSED : fits ? CELL_WHOLE : CELL_TOO_LONG;
    cell.ends_row = *after != csv->separator;
    after += strncmp(after, "\r\n", 2) == 0 ? 2 : *after != '\0';
    for (; csv->next < after; csv->next++) {
        csv->line += *csv->next == '\n' || (*csv->next == '\r' && csv->next[1] != '\n');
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
