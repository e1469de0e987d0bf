/* CSV, cell by cell. */
#ifndef PAYDIRT_IO_CSV_H
#define PAYDIRT_IO_CSV_H

#include "io/names.h"

typedef struct {
    const char *next;
    char separator;
    int line; /* of `next`, from 1 */
} Csv;

typedef enum { CELL_WHOLE, CELL_TOO_LONG, CELL_UNCLOSED } CellState;

typedef struct {
    Name name; /* tidied, and without the apostrophe that csv_escape adds */
    CellState state;
    int line;
    bool ends_row;
} Cell;

/* `text` is UTF-8, and must outlive the reader. Lines may end in LF, CRLF or CR. */
Csv csv_start(const char *text, char separator);
bool csv_at_end(const Csv *csv);
Cell csv_read(Csv *csv);

typedef struct {
    char text[2 * NAME_SIZE + 4];
} CellText;

/* Quoted where need be, and with an apostrophe before what a spreadsheet would take for a formula. */
CellText csv_escape(const Name *name);

#endif
