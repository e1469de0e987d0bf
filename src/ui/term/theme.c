#include "ui/term/theme.h"

#include "base/common.h"
#include "ui/term/cube.h"

enum { NO = COLOR_DEFAULT, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { PLAIN = 0, BOLD = PAINT_BOLD, DIM = PAINT_DIM, REVERSE = PAINT_REVERSE };

typedef struct {
    short foreground, background; /* of 256 */
    short marks;
    short basic; /* of 8 */
    short basic_marks;
} Look;

static const struct {
    Look looks[PALETTE_NONE]; /* dark and light */
    short colorless;
} INKS[INK_COUNT] = {
    [INK_TEXT] = {{{NO, NO, PLAIN, NO, PLAIN}, {NO, NO, PLAIN, NO, PLAIN}}, PLAIN},
    [INK_STRONG] = {{{NO, NO, BOLD, NO, BOLD}, {NO, NO, BOLD, NO, BOLD}}, BOLD},
    [INK_DIM] = {{{246, NO, PLAIN, NO, PLAIN}, {241, NO, PLAIN, NO, PLAIN}}, PLAIN},
    [INK_FAINT] = {{{241, NO, PLAIN, NO, DIM}, {246, NO, PLAIN, NO, DIM}}, DIM},
    [INK_BORDER] = {{{95, NO, PLAIN, NO, DIM}, {137, NO, PLAIN, NO, DIM}}, PLAIN},
    [INK_TITLE] = {{{222, NO, BOLD, YELLOW, BOLD}, {94, NO, BOLD, NO, BOLD}}, BOLD},
    [INK_KEY] = {{{215, NO, BOLD, YELLOW, BOLD}, {130, NO, BOLD, BLUE, BOLD}}, BOLD},
    [INK_MONEY] = {{{220, NO, PLAIN, YELLOW, PLAIN}, {94, NO, PLAIN, NO, BOLD}}, PLAIN},
    [INK_GOOD] = {{{114, NO, PLAIN, GREEN, PLAIN}, {28, NO, PLAIN, BLUE, PLAIN}}, PLAIN},
    [INK_BAD] = {{{203, NO, PLAIN, RED, BOLD}, {160, NO, PLAIN, RED, PLAIN}}, BOLD},
    [INK_WARN] = {{{209, NO, PLAIN, YELLOW, PLAIN}, {166, NO, PLAIN, RED, PLAIN}}, PLAIN},
    [INK_INFO] = {{{110, NO, PLAIN, CYAN, PLAIN}, {25, NO, PLAIN, BLUE, PLAIN}}, PLAIN},
    [INK_CRYSTAL] = {{{87, NO, PLAIN, CYAN, BOLD}, {30, NO, PLAIN, BLUE, PLAIN}}, PLAIN},
    [INK_TOKEN] = {{{218, NO, PLAIN, MAGENTA, BOLD}, {162, NO, PLAIN, MAGENTA, PLAIN}}, PLAIN},
    [INK_RENOWN] = {{{183, NO, PLAIN, MAGENTA, PLAIN}, {91, NO, PLAIN, MAGENTA, PLAIN}}, PLAIN},
    [INK_ACTIVE] = {{{16, 214, BOLD, YELLOW, REVERSE}, {231, 130, BOLD, BLUE, REVERSE}}, REVERSE | BOLD},
    [INK_BUTTON] = {{{16, 108, PLAIN, GREEN, REVERSE}, {231, 28, PLAIN, BLUE, REVERSE}}, REVERSE},
    [INK_BUTTON_OFF] = {{{247, 237, PLAIN, NO, DIM}, {241, 253, PLAIN, NO, DIM}}, DIM},
    [INK_ALARM] = {{{231, 124, BOLD, RED, REVERSE | BOLD}, {231, 160, BOLD, RED, REVERSE | BOLD}},
                   REVERSE | BOLD},
};

static const struct {
    Background suits;
    Paint page, basic_page;
    short selected, band; /* of 256 */
} PAPERS[] = {[PALETTE_DARK] = {BACKGROUND_DARK, {252, 233, PLAIN}, {WHITE, BLACK, PLAIN}, 237, 235},
              [PALETTE_LIGHT] = {BACKGROUND_LIGHT, {236, 231, PLAIN}, {BLACK, WHITE, PLAIN}, 223, 254}};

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

/* Coal on a dark terminal and silver on a light one would vanish. */
static int readable(Palette palette, int color) {
    Shade shade = shade_of(color);
    const int step = palette == PALETTE_DARK ? 1 : -1;
    while (palette == PALETTE_DARK ? brightness(color) < DARKEST : brightness(color) > BRIGHTEST) {
        shade = (Shade){int_clamp(shade.red + step, 0, CUBE_TOP), int_clamp(shade.green + step, 0, CUBE_TOP),
                        int_clamp(shade.blue + step, 0, CUBE_TOP)};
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

/* Of the eight colours, yellow, green and cyan vanish on white, and blue and red on black unless they are
 * bold. Greys become the terminal's own colour. */
static Look look_of(Palette palette, Style style) {
    static const short ON_DARK[] = {NO, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, NO};
    static const short ON_LIGHT[] = {NO, RED, NO, NO, BLUE, MAGENTA, BLUE, NO};
    const int low = (int)(style & 0xFFU);
    /* Pictures are dark under every theme. */
    const bool in_picture = style & STYLE_HAS_PAPER;
    const Palette ground = in_picture ? PALETTE_DARK : palette;
    if (!(style & STYLE_PALETTE)) {
        return INKS[low].looks[ground];
    }
    const short color = (short)(in_picture ? low : readable(palette, low));
    const int basic = nearest_basic(low);
    if (ground == PALETTE_LIGHT) {
        return (Look){color, NO, PLAIN, ON_LIGHT[basic], PLAIN};
    }
    /* Or a picture's shadows would be the brightest part of it. */
    const bool shadow = in_picture && basic == WHITE && brightness(low) < DARKEST;
    const bool faint = basic == RED || basic == BLUE || basic == MAGENTA;
    return (Look){color, NO, PLAIN, ON_DARK[basic], shadow ? DIM : faint ? BOLD : PLAIN};
}

static Paint paint_in_full(Palette palette, Style style) {
    const Look look = look_of(palette, style);
    Paint paint = {look.foreground, look.background, look.marks};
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
        paint.foreground = PAPERS[style & STYLE_HAS_PAPER ? PALETTE_DARK : palette].page.foreground;
    }
    return paint;
}

Paint theme_paint(Palette palette, int colors, Style style) {
    Paint paint = {NO, NO, PLAIN};
    if (palette != PALETTE_NONE && colors >= 256) {
        paint = paint_in_full(palette, style);
    } else if (style & STYLE_SELECTED) {
        paint.marks = REVERSE;
    } else if (palette != PALETTE_NONE && colors >= 8) {
        const Look look = look_of(palette, style);
        paint = (Paint){look.basic, NO, look.basic_marks};
    } else if (!(style & STYLE_PALETTE)) {
        paint.marks = INKS[style & 0xFFU].colorless;
    }
    /* With eight colours, a picture brings its own dark ground to the light theme. */
    if (palette == PALETTE_LIGHT && colors >= 8 && colors < 256 && (style & STYLE_HAS_PAPER)) {
        paint = (Paint){paint.foreground != NO ? paint.foreground : WHITE, BLACK, paint.marks};
    }
    paint.marks |= style & STYLE_BOLD ? BOLD : PLAIN;
    return paint;
}

Paint theme_base(Palette palette, int colors, Background background) {
    if (palette == PALETTE_NONE || colors < 8 || background == PAPERS[palette].suits) {
        return (Paint){NO, NO, PLAIN};
    }
    return colors >= 256 ? PAPERS[palette].page : PAPERS[palette].basic_page;
}
