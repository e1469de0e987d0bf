#include "io/swgoh/weights.h"

#include "io/csv.h"
#include "io/decimal.h"
#include "io/encoding.h"

#include <math.h>
#include <string.h>

enum { COLUMN_UNKNOWN = COLUMN_COUNT, COLUMN_BLANK, MAX_COLUMNS = 128, MAX_TITLE_LINES = 100 };

_Static_assert(COLUMN_COUNT <= 64, "a row's filled cells are bits");

typedef struct {
    Cell heading;
    int column;
    int numbers, words; /* in an unknown column, which is passed over if it turns out to hold words */
} FileColumn;

typedef struct {
    Csv csv;
    FileColumn columns[MAX_COLUMNS];
    int column_count;
    Weights *weights;
    int lines[PROBLEM_MAX_TOONS];  /* by toon */
    int first_empty[COLUMN_COUNT]; /* the first line of a toon with no such cell, or 0 */
    bool is_used[COLUMN_COUNT];    /* by any toon */
    bool has_point, has_comma;     /* as a decimal mark beyond doubt */
    Cell doubtful_point, doubtful_comma;
    Error *error;
} Reader;

/* The header is the row with the most of Toon and Priority, under any separator. Titles may stand above. */
static bool find_header(const char *text, Csv *header) {
    int most = 0;
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        for (Csv csv = csv_start(text, *separator); !csv_at_end(&csv) && csv.line <= MAX_TITLE_LINES;) {
            const Csv row = csv;
            bool has_toon = false;
            bool has_priority = false;
            Cell cell = {.ends_row = false};
            for (int column = 0; !cell.ends_row && column < MAX_COLUMNS; column++) {
                cell = csv_read(&csv);
                const Name word = name_word(cell.name.text);
                has_toon |= strcmp(word.text, "toon") == 0;
                has_priority |= strcmp(word.text, "priority") == 0;
            }
            csv.next += cell.ends_row ? 0 : strcspn(csv.next, "\r\n");
            if (has_toon + has_priority > most) {
                most = has_toon + has_priority;
                *header = row;
            }
        }
    }
    return most > 0;
}

static bool read_cell(Reader *reader, Cell *cell, bool may_be_long) {
    *cell = csv_read(&reader->csv);
    if (cell->state == CELL_UNCLOSED) {
        return error_set(reader->error, "line %d: a quote is never closed, or the file is cut off",
                         cell->line);
    }
    if (cell->state == CELL_TOO_LONG && !may_be_long) {
        return error_set(reader->error, "line %d: a cell is longer than the limit of %d bytes", cell->line,
                         NAME_SIZE - 1);
    }
    return true;
}

static Text hint_from(const Cell *heading, int first_column, int end_column) {
    NameList known = {0};
    for (int column = first_column; column < end_column; column++) {
        const Name name = column_heading(column);
        name_list_add(&known, &name);
    }
    const Text hint = name_list_hint(&known, heading->name.text, NEAR_SPELLING);
    name_list_free(&known);
    return hint;
}

/* Words under a slip for a known heading, such as Arow, are no notes: they ask for something. */
static bool pass_over_strangers(Reader *reader) {
    for (const FileColumn *stranger = reader->columns; stranger < reader->columns + reader->column_count;
         stranger++) {
        const Cell *heading = &stranger->heading;
        if (stranger->column != COLUMN_UNKNOWN) {
            continue;
        }
        if (stranger->numbers >= int_max(stranger->words, 1) ||
            hint_from(heading, COLUMN_PRIMARY, COLUMN_BASE_SPEED).text[0] != '\0') {
            const Text hint = hint_from(heading, 0, COLUMN_COUNT);
            return error_set(
                reader->error, "line %d: unknown column \"%s\"%s", heading->line, heading->name.text,
                hint.text[0] != '\0' ? hint.text : "; --write-weights makes a file with the usual ones");
        }
        if (stranger->words > 0) {
            name_list_add(&reader->weights->passed_over, &heading->name);
        }
    }
    return true;
}

static bool read_header(Reader *reader) {
    bool seen[COLUMN_BLANK + 1] = {false};
    Cell cell = {.ends_row = false};
    while (!cell.ends_row) {
        if (!read_cell(reader, &cell, false)) {
            return false;
        }
        const int column = cell.name.text[0] != '\0' ? column_of_heading(cell.name.text) : COLUMN_BLANK;
        if (column < COLUMN_COUNT && seen[column]) {
            return error_set(reader->error, "line %d: there are two columns for %s", cell.line,
                             column_heading(column).text);
        }
        seen[column] = true;
        if (reader->column_count < MAX_COLUMNS) {
            reader->columns[reader->column_count++] = (FileColumn){cell, .column = column};
        } else if (column != COLUMN_BLANK) {
            return error_set(reader->error, "line %d: more columns than the limit of %d", cell.line,
                             MAX_COLUMNS);
        }
    }
    return (seen[COLUMN_TOON] && seen[COLUMN_PRIORITY]) ||
           error_set(reader->error, "line %d: there is no column %s", cell.line,
                     column_heading(seen[COLUMN_TOON] ? COLUMN_PRIORITY : COLUMN_TOON).text);
}

static const char *read_number(Reader *reader, const Cell *cell, int column, ToonWeights *row) {
    Decimal decimal;
    if (!decimal_parse(cell->name.text, &decimal) || fabs(decimal.value) > WEIGHT_MAX) {
        return "a number from -1000000000 to 1000000000";
    }
    if (decimal.ambiguous) {
        *(decimal.mark == '.' ? &reader->doubtful_point : &reader->doubtful_comma) = *cell;
    } else {
        reader->has_point |= decimal.mark == '.';
        reader->has_comma |= decimal.mark == ',';
    }
    return column_read_number(row, column, decimal.value);
}

static bool read_value(Reader *reader, const Cell *cell, int column, ToonWeights *row) {
    const char *expected = column_is_number(column) ? read_number(reader, cell, column, row)
                                                    : column_read_text(row, column, cell->name.text);
    return expected == NULL || error_set(reader->error, "line %d, column %s: expected %s, not \"%s\"",
                                         cell->line, column_heading(column).text, expected, cell->name.text);
}

/* `filled` has a bit for each column in which its row has a cell. */
static bool add_toon(Reader *reader, const Cell *cell, const ToonWeights *row, uint64_t filled) {
    Weights *weights = reader->weights;
    const int known = name_list_find(&weights->toons, cell->name.text);
    if (known != NO_NAME) {
        return error_set(reader->error, "line %d: %s is on line %d too", cell->line, cell->name.text,
                         reader->lines[known]);
    }
    if (weights->toons.count == PROBLEM_MAX_TOONS) {
        return error_set(reader->error, "line %d: more toons than the limit of %d", cell->line,
                         PROBLEM_MAX_TOONS);
    }
    reader->lines[weights->toons.count] = cell->line;
    for (int column = 0; column < COLUMN_COUNT; column++) {
        if ((filled >> column & 1) != 0) {
            reader->is_used[column] = true;
        } else if (reader->first_empty[column] == 0) {
            reader->first_empty[column] = cell->line;
        }
    }
    weights_add(weights, &cell->name, row);
    return true;
}

/* A spreadsheet's row of sums would otherwise be a toon who outbids all others. */
static bool is_total(const Weights *weights, const Cell *toon, const ToonWeights *row) {
    static const char *const WORDS[] = {"total", "totals", "sum", "grandtotal"};
    if (weights->toons.count < 2 || text_index(WORDS, COUNT_OF(WORDS), name_word(toon->name.text).text) < 0) {
        return false;
    }
    double sum = 0;
    for (int i = 0; i < weights->toons.count; i++) {
        sum += weights->rows[i].priority;
    }
    return fabs(sum - row->priority) <= 1e-3 * fabs(sum);
}

static void count_in(FileColumn *stranger, const char *text) {
    const bool is_number =
        text[strspn(text, "0123456789+-.,% ")] == '\0' && strpbrk(text, "0123456789") != NULL;
    Decimal decimal;
    ++*(is_number || decimal_parse(text, &decimal) ? &stranger->numbers : &stranger->words);
}

static bool read_row(Reader *reader) {
    ToonWeights row = {0};
    Cell toon = {.line = reader->csv.line};
    uint64_t filled = 0;
    bool good = true; /* judged last, since a row of totals may hold anything */
    Cell cell = {.ends_row = false};
    for (int index = 0; !cell.ends_row; index++) {
        const int column = index < reader->column_count ? reader->columns[index].column : COLUMN_BLANK;
        if (!read_cell(reader, &cell, column == COLUMN_UNKNOWN)) {
            return false;
        }
        if (cell.name.text[0] == '\0' ||
            (index == 0 && cell.ends_row && strcmp(cell.name.text, "```") == 0)) {
            continue;
        }
        if (column == COLUMN_BLANK) {
            return error_set(reader->error, "line %d: \"%s\" is in column %d, which has no heading",
                             cell.line, cell.name.text, index + 1);
        }
        if (column == COLUMN_UNKNOWN) {
            count_in(&reader->columns[index], cell.name.text);
        } else if (column == COLUMN_TOON) {
            toon = cell;
        } else {
            good = good && read_value(reader, &cell, column, &row);
            filled |= UINT64_C(1) << column;
        }
    }
    if (toon.name.text[0] == '\0') {
        return filled == 0 ||
               (good && error_set(reader->error, "line %d: the Toon cell is empty", toon.line));
    }
    return is_total(reader->weights, &toon, &row) || (good && add_toon(reader, &toon, &row, filled));
}

/* 1,250 is a fraction where the rest of the file says so, and 1.250 unless the rest says otherwise. */
static bool check_marks(const Reader *reader) {
    const bool commas = !reader->has_point && (reader->has_comma || reader->csv.separator == ';');
    const bool points = !reader->has_comma && reader->doubtful_comma.line == 0;
    const Cell *doubtful = !commas && reader->doubtful_comma.line > 0   ? &reader->doubtful_comma
                           : !points && reader->doubtful_point.line > 0 ? &reader->doubtful_point
                                                                        : NULL;
    return doubtful == NULL ||
           error_set(reader->error,
                     "line %d: \"%s\" could be a fraction or thousands; add a 0 to a fraction, and write "
                     "thousands with no mark",
                     doubtful->line, doubtful->name.text);
}

/* A toon whose priority was forgotten would count as 0, and be stripped. */
static bool check_filled(const Reader *reader, int column) {
    return !reader->is_used[column] || reader->first_empty[column] == 0 ||
           error_set(reader->error, "line %d: the %s cell is empty, while other toons have one",
                     reader->first_empty[column], column_heading(column).text);
}

static bool read_table(const char *text, Weights *weights, Error *error) {
    Reader reader = {.weights = weights, .error = error};
    if (text[strspn(text, " \t\r\n")] == '\0') {
        return error_set(error, "the file is empty");
    }
    if (!find_header(text, &reader.csv)) {
        return error_set(error,
                         "no row has the headings Toon and Priority; --write-weights makes a file that has");
    }
    bool good = read_header(&reader);
    while (good && !csv_at_end(&reader.csv)) {
        good = read_row(&reader);
    }
    for (int toon = 0; !reader.is_used[COLUMN_PRIORITY] && toon < weights->toons.count; toon++) {
        weights->rows[toon].priority = 1;
    }
    return good && pass_over_strangers(&reader) && check_marks(&reader) &&
           check_filled(&reader, COLUMN_PRIORITY) && check_filled(&reader, COLUMN_ORDER) &&
           (weights->toons.count > 0 || error_set(error, "there are no toons below the headings"));
}

bool weights_parse(const char *data, size_t size, Weights *weights, Error *error) {
    *weights = (Weights){0};
    Bytes text;
    if (!encoding_to_utf8(data, size, &text, &weights->assumed_1252, error)) {
        return false;
    }
    const bool good = read_table(text.data, weights, error);
    bytes_free(&text);
    return good;
}

bool weights_read(const char *path, Weights *weights, Error *error) {
    *weights = (Weights){0};
    Bytes bytes;
    if (!file_read(path, MEBIBYTES(WEIGHTS_MAX_MIB), &bytes, error)) {
        return false;
    }
    const bool good = weights_parse(bytes.data, bytes.size, weights, error);
    bytes_free(&bytes);
    return good || error_prefix(error, "%s", path);
}
