/* Characters as a terminal shows them. */
#ifndef PAYDIRT_UI_TERM_GLYPH_H
#define PAYDIRT_UI_TERM_GLYPH_H

#include <stdint.h>

/* Columns taken: 0, 1 or 2. */
int glyph_width(uint32_t code);
/* The nearest printable ASCII character. */
char glyph_ascii(uint32_t code);
/* The nearest character that the Linux console's usual fonts have. */
uint32_t glyph_for_console(uint32_t code);
/* The first character of `text`. */
uint32_t glyph_of(const char *text);
int glyph_text_width(const char *text);

#endif
