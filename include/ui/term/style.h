/* How a cell looks: a colour role or a palette colour, or-ed with a background and with attributes. */
#ifndef PAYDIRT_UI_TERM_STYLE_H
#define PAYDIRT_UI_TERM_STYLE_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Style;

/* Each theme has a row for every role. Nothing may be told by the role alone. */
typedef enum {
    INK_TEXT,
    INK_STRONG,
    INK_DIM,
    INK_FAINT, /* locked things, and the empty part of a bar */
    INK_BORDER,
    INK_TITLE,
    INK_KEY,
    INK_MONEY,
    INK_GOOD,
    INK_BAD,
    INK_WARN,
    INK_INFO,
    INK_CRYSTAL,
    INK_TOKEN,
    INK_RENOWN,
    INK_ACTIVE, /* these four bring their own background */
    INK_BUTTON,
    INK_BUTTON_OFF,
    INK_ALARM,
    INK_COUNT
} Ink;

enum {
    STYLE_PALETTE = 1 << 8, /* the low byte is one of the 256 colours, not a role */
    STYLE_PAPER_SHIFT = 9,
    STYLE_HAS_PAPER = 1 << 17,
    STYLE_PAPER_MASK = 0x1FF << STYLE_PAPER_SHIFT,
    STYLE_BOLD = 1 << 18,
    STYLE_SELECTED = 1 << 19, /* the chosen row */
    STYLE_BAND = 1 << 20,     /* the header's strip */
    STYLE_FILLED =
        1 << 21 /* a half block whose paper is part of the picture: a full block where there is none */
};

/* One of the 256 colours. Without a paper, the theme bends it until it can be read. */
static inline Style style_color(int color) {
    return STYLE_PALETTE | ((Style)color & 0xFFU);
}

/* A background, for pictures. With fewer than 256 colours it is only ever dark. */
static inline Style style_paper(int color) {
    return STYLE_HAS_PAPER | ((Style)color & 0xFFU) << STYLE_PAPER_SHIFT;
}

#endif
