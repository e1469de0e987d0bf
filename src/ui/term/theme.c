#include "ui/term/theme.h"

#include "base/common.h"
#include "ui/term/cube.h"

enum { NO = COLOR_DEFAULT, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { PLAIN = 0, BOLD = 1, DIM = 2, REVERSE = 4 };

typedef struct {
    short foreground, background; /* of 256 */
    short marks;
    short basic; /* of 8 */
    short basic_marks;
} Look;

static const Look DARK[INK_COUNT] = {
    [INK_TEXT] = {NO, NO, PLAIN, NO, PLAIN},
    [INK_STRONG] = {NO, NO, BOLD, NO, BOLD},
    [INK_DIM] = {246, NO, PLAIN, NO, PLAIN},
    [INK_FAINT] = {241, NO, PLAIN, NO, DIM},
    [INK_BORDER] = {95, NO, PLAIN, NO, DIM},
    [INK_TITLE] = {222, NO, BOLD, YELLOW, BOLD},
    [INK_KEY] = {215, NO, BOLD, YELLOW, BOLD},
    [INK_MONEY] = {220, NO, PLAIN, YELLOW, PLAIN},
    [INK_GOOD] = {114, NO, PLAIN, GREEN, PLAIN},
    [INK_BAD] = {203, NO, PLAIN, RED, BOLD},
    [INK_WARN] = {209, NO, PLAIN, YELLOW, PLAIN},
    [INK_INFO] = {110, NO, PLAIN, CYAN, PLAIN},
    [INK_CRYSTAL] = {87, NO, PLAIN, CYAN, BOLD},
    [INK_TOKEN] = {218, NO, PLAIN, MAGENTA, BOLD},
    [INK_RENOWN] = {183, NO, PLAIN, MAGENTA, PLAIN},
    [INK_ACTIVE] = {16, 214, BOLD, YELLOW, REVERSE},
    [INK_BUTTON] = {16, 108, PLAIN, GREEN, REVERSE},
    [INK_BUTTON_OFF] = {247, 237, PLAIN, NO, DIM},
    [INK_ALARM] = {231, 124, BOLD, RED, REVERSE | BOLD},
};

static const Look LIGHT[INK_COUNT] = {
    [INK_TEXT] = {NO, NO, PLAIN, NO, PLAIN},
    [INK_STRONG] = {NO, NO, BOLD, NO, BOLD},
    [INK_DIM] = {241, NO, PLAIN, NO, PLAIN},
    [INK_FAINT] = {246, NO, PLAIN, NO, DIM},
    [INK_BORDER] = {137, NO, PLAIN, NO, DIM},
    [INK_TITLE] = {94, NO, BOLD, NO, BOLD},
    [INK_KEY] = {130, NO, BOLD, BLUE, BOLD},
    [INK_MONEY] = {94, NO, PLAIN, NO, BOLD},
    [INK_GOOD] = {28, NO, PLAIN, BLUE, PLAIN},
    [INK_BAD] = {160, NO, PLAIN, RED, PLAIN},
    [INK_WARN] = {166, NO, PLAIN, RED, PLAIN},
    [INK_INFO] = {25, NO, PLAIN, BLUE, PLAIN},
    [INK_CRYSTAL] = {30, NO, PLAIN, BLUE, PLAIN},
    [INK_TOKEN] = {162, NO, PLAIN, MAGENTA, PLAIN},
    [INK_RENOWN] = {91, NO, PLAIN, MAGENTA, PLAIN},
    [INK_ACTIVE] = {231, 130, BOLD, BLUE, REVERSE},
    [INK_BUTTON] = {231, 28, PLAIN, BLUE, REVERSE},
    [INK_BUTTON_OFF] = {241, 253, PLAIN, NO, DIM},
    [INK_ALARM] = {231, 160, BOLD, RED, REVERSE | BOLD},
};

static const unsigned char COLORLESS[INK_COUNT] = {
    [INK_STRONG] = BOLD,    [INK_FAINT] = DIM,      [INK_TITLE] = BOLD,
    [INK_KEY] = BOLD,       [INK_BAD] = BOLD,       [INK_ACTIVE] = REVERSE | BOLD,
    [INK_BUTTON] = REVERSE, [INK_BUTTON_OFF] = DIM, [INK_ALARM] = REVERSE | BOLD,
};

static const struct {
    Background suits;
    short text, page, selected, band; /* of 256 */
    short basic_text, basic_page;
} PAPERS[] = {[PALETTE_DARK] = {BACKGROUND_DARK, 252, 233, 237, 235, WHITE, BLACK},
              [PALETTE_LIGHT] = {BACKGROUND_LIGHT, 236, 231, 223, 254, BLACK, WHITE}};

/* The limits of brightness for text on a dark and on a light terminal. */
enum { DARKEST = 100, BRIGHTEST = 115 };

/* The nearest in the cube. */
static Shade shade_of(int color) {
    if (color >= GREY_START) {
        const int level = int_clamp((color - GREY_START - 2) / 4, 0, CUBE_TOP);
        return (Shade){level, level, level};
    }
    if (color < CUBE_START) {
        const int level = color < 8 ? 3 : CUBE_TOP;
        return (Shade){(color & 1) * level, (color >> 1 & 1) * level, (color >> 2 & 1) * level};
    }
    return cube_shade(color);
}

/* From 0 to 255. */
static int brightness(int color) {
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    const Shade shade = shade_of(color);
    return color >= GREY_START ? 8 + 10 * (color - GREY_START)
                               : (3 * LEVELS[shade.red] + 6 * LEVELS[shade.green] + LEVELS[shade.blue]) / 10;
}

static Shade shifted(Shade shade, int step) {
    return (Shade){int_clamp(shade.red + step, 0, CUBE_TOP), int_clamp(shade.green + step, 0, CUBE_TOP),
                   int_clamp(shade.blue + step, 0, CUBE_TOP)};
}

/* Coal on a dark terminal and silver on a light one would vanish. */
static int readable(Palette palette, int color) {
    Shade shade = shade_of(color);
    const int step = palette == PALETTE_DARK ? 1 : -1;
    while (palette == PALETTE_DARK ? brightness(color) < DARKEST : brightness(color) > BRIGHTEST) {
        shade = shifted(shade, step);
        color = cube_color(shade);
    }
    return color;
}

static int nearest_basic(int color) {
    const Shade shade = shade_of(color);
    const int high = int_max(shade.red, int_max(shade.green, shade.blue));
    const int low = int_min(shade.red, int_min(shade.green, shade.blue));
    if (high == low) {
        return WHITE;
    }
    const int middle = high + low;
    return (2 * shade.red >= middle ? RED : 0) | (2 * shade.green >= middle ? GREEN : 0) |
           (2 * shade.blue > middle ? BLUE : 0);
}

/* What stands for each of the eight colours. Yellow, green and cyan vanish on white, and blue and red on
 * black unless they are bold. Greys become the terminal's own colour. */
static const struct {
    short color, marks;
} READABLE_BASICS[][WHITE + 1] = {
    [PALETTE_DARK] = {{NO, PLAIN},
                      {RED, BOLD},
                      {GREEN, PLAIN},
                      {YELLOW, PLAIN},
                      {BLUE, BOLD},
                      {MAGENTA, BOLD},
                      {CYAN, PLAIN},
                      {NO, PLAIN}},
    [PALETTE_LIGHT] = {{NO, PLAIN},
                       {RED, PLAIN},
                       {NO, PLAIN},
                       {NO, PLAIN},
                       {BLUE, PLAIN},
                       {MAGENTA, PLAIN},
                       {BLUE, PLAIN},
                       {NO, PLAIN}},
};

static Look look_of(Palette palette, Style style) {
    const int low = (int)(style & 0xFFU);
    /* Pictures are dark under every theme. */
    const Palette ground = style & STYLE_HAS_PAPER ? PALETTE_DARK : palette;
    if (style & STYLE_PALETTE) {
        const int color = style & STYLE_HAS_PAPER ? low : readable(palette, low);
        const int basic = nearest_basic(low);
        /* Or a picture's shadows would be the brightest part of it. */
        const bool shadow = (style & STYLE_HAS_PAPER) && basic == WHITE && brightness(low) < DARKEST;
        return (Look){(short)color, NO, PLAIN, READABLE_BASICS[ground][basic].color,
                      shadow ? DIM : READABLE_BASICS[ground][basic].marks};
    }
    return (ground == PALETTE_DARK ? DARK : LIGHT)[low];
}

static Paint paint_with(int foreground, int background, int marks, Style style) {
    return (Paint){foreground, background, (marks & BOLD) || (style & STYLE_BOLD), (marks & DIM) != 0,

                   (marks & REVERSE) != 0};
}

static Paint paint_in_full(Palette palette, Style style) {
    const Look look = look_of(palette, style);
    Paint paint = paint_with(look.foreground, look.background, look.marks, style);
    if (look.background != NO) {
        return paint;
    }
    if (style & STYLE_HAS_PAPER) {
        paint.background = (int)(style >> STYLE_PAPER_SHIFT & 0xFFU);
    } else if (style & (STYLE_SELECTED | STYLE_BAND)) {
        paint.background = style & STYLE_SELECTED ? PAPERS[palette].selected : PAPERS[palette].band;
    }
    /* The terminal's own text colour might be the very one that was put behind it. */
    if (paint.background != NO && paint.foreground == NO) {
        paint.foreground = PAPERS[style & STYLE_HAS_PAPER ? PALETTE_DARK : palette].text;
    }
    return paint;
}

static Paint paint_in_eight(Palette palette, Style style) {
    const Look look =
        style & STYLE_SELECTED ? (Look){.basic = NO, .basic_marks = REVERSE} : look_of(palette, style);
    if (palette == PALETTE_LIGHT && (style & STYLE_HAS_PAPER)) {
        return paint_with(look.basic != NO ? look.basic : WHITE, BLACK, look.basic_marks, style);
    }
    return paint_with(look.basic, NO, look.basic_marks, style);
}

Paint theme_paint(Palette palette, int colors, Style style) {
    if (palette != PALETTE_NONE && colors >= 8) {
        return colors >= 256 ? paint_in_full(palette, style) : paint_in_eight(palette, style);
    }
    const int marks = style & STYLE_SELECTED  ? REVERSE
                      : style & STYLE_PALETTE ? PLAIN
                                              : COLORLESS[style & 0xFFU];
    return paint_with(NO, NO, marks, style);
}

Paint theme_base(Palette palette, int colors, Background background) {
    if (palette == PALETTE_NONE || colors < 8 || background == PAPERS[palette].suits) {
        return (Paint){.foreground = NO, .background = NO};
    }
    return colors >= 256
               ? (Paint){.foreground = PAPERS[palette].text, .background = PAPERS[palette].page}
               : (Paint){.foreground = PAPERS[palette].basic_text, .background = PAPERS[palette].basic_page};
}
