#include "ui/term/glyph.h"

#include "base/text.h"

#include <stdint.h>
#include <wchar.h>

static const struct {
    char ascii;
    const uint_least32_t *others;
} STAND_INS[] = {
    {'-', U"─━┄╌–—−‒╴╶·"},
    {'|', U"│┃║┆╎▏▎▕¦╿╽"},
    {'=', U"═≡▬╪╧╤"},
    {'#', U"█▓▉▊▋▌▐■▆▇▛▜▙▟▣▰▮"},
    {'%', U"▒▚▞"},
    {':', U"░∴⋮"},
    {'"', U"▀“”„▔"},
    {'_', U"▁▂"},
    {'o', U"●○◉◍°◦òóôõöø"},
    {'m', U"▃▄▅"},
    {'\'', U"‘’▘▝"},
    {'.', U"…▖▗▍∙▫▱˙"},
    {'*', U"✦✧★☆•♦✶✱✸❖☼¤▪"},
    {'@', U"◎"},
    {'&', U"◆◇◈"},
    {'>', U"▸▶►→›»≥▷"},
    {'<', U"◂◀◄←‹«≤◁"},
    {'^', U"↑▲▴△"},
    {'v', U"↓▼▾▽▿"},
    {'x', U"×✗✕╳"},
    {'~', U"≈∿"},
    {'/', U"╱◢◤÷╛"},
    {'\\', U"╲◣◥╘"},
    {'!', U"¡⚑"},
    {' ', U"\u00A0"},
    {'8', U"∞"},
    {'a', U"àáâãäå"},
    {'e', U"èéêë"},
    {'i', U"ìíîï"},
    {'u', U"ùúûüµ"},
    {'c', U"ç¢"},
    {'n', U"ñ∩"},
    {'y', U"ýÿ"},
    {'s', U"ß"},
    {'A', U"ÀÁÂÃÄÅ"},
    {'E', U"ÈÉÊË"},
    {'I', U"ÌÍÎÏ"},
    {'O', U"ÒÓÔÕÖØΩ"},
    {'U', U"ÙÚÛÜ"},
    {'C', U"Ç"},
    {'N', U"Ñ"},
    {'T', U"╥"},
    {'2', U"²"},
    {'3', U"³"},
    {'+', U"±♥✚✓✔"},
};

enum { FIRST_MARK = 0x300, BOX_FIRST = 0x2500, BOX_LAST = 0x257F, SHAPES_LAST = 0x25FC };

int glyph_width(uint32_t code) {
    if (code < FIRST_MARK || (code >= BOX_FIRST && code <= SHAPES_LAST)) {
        return 1;
    }
    const int width = code == TEXT_INVALID ? -1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

char glyph_ascii(uint32_t code) {
    if (code >= ' ' && code <= '~') {
        return (char)code;
    }
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        for (const uint_least32_t *other = STAND_INS[i].others; *other != 0; other++) {
            if (*other == code) {
                return STAND_INS[i].ascii;
            }
        }
    }
    return code >= BOX_FIRST && code <= BOX_LAST ? '+' : '?';
}

uint32_t glyph_of(const char *text) {
    return text_next(&text);
}

int glyph_text_width(const char *text) {
    int width = 0;
    while (*text != '\0') {
        width += glyph_width(text_next(&text));
    }
    return width;
}
