#include "ui/term/glyph.h"

#include "base/text.h"

#include <stdbool.h>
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
    {'*', U"✦✧★☆•♦✶✱✸❖☼▪"},
    {'@', U"◎"},
    {'&', U"◆◇◈♣¤"},
    {'>', U"▸▶►→›»≥▷"},
    {'<', U"◂◀◄←‹«≤◁"},
    {'^', U"↑▲▴△♠"},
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

/* Both the kernel's font (code page 437) and Debian's (Lat15, Uni2) have these. */
static const uint_least32_t CONSOLE_GLYPHS[] =
    U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╒╓╕╖╘╙╛╜╞╟╡╢╤╥╧╨╪╫█▒░■♦•·°▲▼←↑→↓«»≈≡≤≥±÷²¢∞"
    U"àáâäåçèéêëìíîïñòóôöùúûüÿßÄÅÇÉÑÖÜ";

/* Where one of those is nearer than ASCII. */
static const struct {
    uint_least32_t glyph;
    const uint_least32_t *others;
} CONSOLE_STAND_INS[] = {
    {U'┌', U"╭┏"},        {U'┐', U"╮┓"},         {U'└', U"╰┗"},       {U'┘', U"╯┛"},    {U'─', U"━┄╌╴╶"},
    {U'│', U"┃┆╎╷╽╿▏▎▕"}, {U'█', U"▓▉▊▋▆▇▛▜▙▟"}, {U'▒', U"▀▄▌▐▃▅▚▞"}, {U'■', U"▪▣▮▰▬"}, {U'♦', U"◆◈"},
    {U'•', U"●◉"},        {U'·', U"∙˙"},         {U'§', U"¤"},        {U'▲', U"▴△"},    {U'▼', U"▾▽▿"},
};

enum { FIRST_MARK = 0x300, BOX_FIRST = 0x2500, BOX_LAST = 0x257F, SHAPES_LAST = 0x25FC };

int glyph_width(uint32_t code) {
    if (code < FIRST_MARK || (code >= BOX_FIRST && code <= SHAPES_LAST)) {
        return 1;
    }
    const int width = code == TEXT_INVALID ? -1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

static bool is_among(uint32_t code, const uint_least32_t *codes) {
    while (*codes != 0 && *codes != code) {
        codes++;
    }
    return *codes != 0;
}

char glyph_ascii(uint32_t code) {
    if (code >= ' ' && code <= '~') {
        return (char)code;
    }
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (is_among(code, STAND_INS[i].others)) {
            return STAND_INS[i].ascii;
        }
    }
    return code >= BOX_FIRST && code <= BOX_LAST ? '+' : '?';
}

uint32_t glyph_for_console(uint32_t code) {
    if (code <= '~') {
        return (uint32_t)glyph_ascii(code);
    }
    if (is_among(code, CONSOLE_GLYPHS)) {
        return code;
    }
    for (int i = 0; i < COUNT_OF(CONSOLE_STAND_INS); i++) {
        if (is_among(code, CONSOLE_STAND_INS[i].others)) {
            return CONSOLE_STAND_INS[i].glyph;
        }
    }
    return (uint32_t)glyph_ascii(code);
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
