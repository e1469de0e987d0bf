#include "ui/term/glyph.h"

#include "base/text.h"

#include <stdbool.h>
#include <wchar.h>

/* The first character of each group stands in for the others. */
typedef const uint_least32_t *Group;

static const Group ASCII_GROUPS[] = {U"-─━┄╌–—−‒╴╶·",
                                     U"|│┃║┆╎▏▎▕¦╿╽",
                                     U"=═≡▬╪╧╤",
                                     U"#█▓▉▊▋▌▐■▆▇▛▜▙▟▣▰▮",
                                     U"%▒▚▞",
                                     U":░∴⋮",
                                     U"\"▀“”„▔",
                                     U"_▁▂",
                                     U"o●○◉◍°◦òóôõöø",
                                     U"m▃▄▅",
                                     U"'‘’▘▝",
                                     U".…▖▗▍∙▫▱˙",
                                     U"*✦✧★☆•♦✶✱✸❖☼▪",
                                     U"@◎",
                                     U"&◆◇◈♣¤",
                                     U">▸▶►→›»≥▷",
                                     U"<◂◀◄←‹«≤◁",
                                     U"^↑▲▴△♠",
                                     U"v↓▼▾▽▿",
                                     U"x×✗✕╳",
                                     U"~≈∿",
                                     U"/╱◢◤÷╛",
                                     U"\\╲◣◥╘",
                                     U"!¡⚑",
                                     U" \u00A0",
                                     U"8∞",
                                     U"aàáâãäå",
                                     U"eèéêë",
                                     U"iìíîï",
                                     U"uùúûüµ",
                                     U"cç¢",
                                     U"nñ∩",
                                     U"yýÿ",
                                     U"sß",
                                     U"AÀÁÂÃÄÅ",
                                     U"EÈÉÊË",
                                     U"IÌÍÎÏ",
                                     U"OÒÓÔÕÖØΩ",
                                     U"UÙÚÛÜ",
                                     U"CÇ",
                                     U"NÑ",
                                     U"T╥",
                                     U"2²",
                                     U"3³",
                                     U"+±♥✚✓✔",
                                     NULL};

/* Both the kernel's font (code page 437) and Debian's (Lat15, Uni2) have these. */
static const uint_least32_t CONSOLE_GLYPHS[] =
    U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╒╓╕╖╘╙╛╜╞╟╡╢╤╥╧╨╪╫█▒░■♦•·°▲▼←↑→↓«»≈≡≤≥±÷²¢∞"
    U"àáâäåçèéêëìíîïñòóôöùúûüÿßÄÅÇÉÑÖÜ";

/* Where one of those is nearer than ASCII. */
static const Group CONSOLE_GROUPS[] = {
    U"┌╭┏",    U"┐╮┓", U"└╰┗", U"┘╯┛", U"─━┄╌╴╶", U"│┃┆╎╷╽╿▏▎▕", U"█▓▉▊▋▆▇▛▜▙▟", U"▒▀▄▌▐▃▅▚▞",
    U"■▪▣▮▰▬", U"♦◆◈", U"•●◉", U"·∙˙", U"§¤",     U"▲▴△",        U"▼▾▽▿",        NULL};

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

static uint32_t stand_in(uint32_t code, const Group *groups, uint32_t otherwise) {
    while (*groups != NULL && !is_among(code, *groups)) {
        groups++;
    }
    return *groups != NULL ? **groups : otherwise;
}

char glyph_ascii(uint32_t code) {
    const bool is_line = code >= BOX_FIRST && code <= BOX_LAST;
    return (char)(code >= ' ' && code <= '~' ? code : stand_in(code, ASCII_GROUPS, is_line ? '+' : '?'));
}

uint32_t glyph_for_console(uint32_t code) {
    return is_among(code, CONSOLE_GLYPHS) ? code
                                          : stand_in(code, CONSOLE_GROUPS, (uint32_t)glyph_ascii(code));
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
