#include "ui/term/theme.h"

#include "base/common.h"
#include "ui/term/cube.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, OWN = 256 /* the terminal's own colour */ };
enum { PLAIN = 0, BOLD = PAINT_BOLD, DIM = PAINT_DIM, REVERSE = PAINT_REVERSE, MARKS = BOLD | DIM | REVERSE };

/* A look is a colour or-ed with marks. Each role has one for 256 colours, for eight, and for none. Every pair
 * in this file is for the dark theme and then the light. */
static const struct {
    short full[2], basic[2], colorless;
} INKS[INK_COUNT] = {
    [INK_TEXT] = {{OWN, OWN}, {OWN, OWN}, PLAIN},
    [INK_STRONG] = {{OWN | BOLD, OWN | BOLD}, {OWN | BOLD, OWN | BOLD}, BOLD},
    [INK_DIM] = {{246, 241}, {OWN, OWN}, PLAIN},
    [INK_FAINT] = {{241, 246}, {OWN | DIM, OWN | DIM}, DIM},
    [INK_BORDER] = {{95, 137}, {OWN | DIM, OWN | DIM}, PLAIN},
    [INK_TITLE] = {{222 | BOLD, 94 | BOLD}, {YELLOW | BOLD, OWN | BOLD}, BOLD},
    [INK_KEY] = {{215 | BOLD, 130 | BOLD}, {YELLOW | BOLD, BLUE | BOLD}, BOLD},
    [INK_MONEY] = {{220, 94}, {YELLOW, OWN | BOLD}, PLAIN},
    [INK_GOOD] = {{114, 28}, {GREEN, BLUE}, PLAIN},
    [INK_BAD] = {{203, 160}, {RED | BOLD, RED}, BOLD},
    [INK_WARN] = {{209, 166}, {YELLOW, RED}, PLAIN},
    [INK_INFO] = {{110, 25}, {CYAN, BLUE}, PLAIN},
    [INK_CRYSTAL] = {{87, 30}, {CYAN | BOLD, BLUE}, PLAIN},
    [INK_TOKEN] = {{218, 162}, {MAGENTA | BOLD, MAGENTA}, PLAIN},
    [INK_RENOWN] = {{183, 91}, {MAGENTA, MAGENTA}, PLAIN},
    [INK_ACTIVE] = {{16 | BOLD, 231 | BOLD}, {YELLOW | REVERSE, BLUE | REVERSE}, REVERSE | BOLD},
    [INK_BUTTON] = {{16, 231}, {GREEN | REVERSE, BLUE | REVERSE}, REVERSE},
    [INK_BUTTON_OFF] = {{247, 241}, {OWN | DIM, OWN | DIM}, DIM},
    [INK_ALARM] = {{231 | BOLD, 231 | BOLD}, {RED | REVERSE | BOLD, RED | REVERSE | BOLD}, REVERSE | BOLD},
};

/* The roles that bring their own background, of 256. */
static const short INK_PAPERS[INK_COUNT][2] = {[INK_ACTIVE] = {214, 130},
                                               [INK_BUTTON] = {108, 28},
                                               [INK_BUTTON_OFF] = {237, 253},
                                               [INK_ALARM] = {124, 160}};

static const struct {
    Background suits;
    short text, page, selected, band; /* of 256 */
    short basic_text, basic_page;
} PAPERS[] = {{BACKGROUND_DARK, 252, 233, 237, 235, WHITE, BLACK},
              {BACKGROUND_LIGHT, 236, 231, 223, 254, BLACK, WHITE}};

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

/* `own` stands for the terminal's own colour. */
static Paint paint_of(int look, int own, int background, Style style) {
    return (Paint){look & OWN ? own : look & ~MARKS, background,
                   (look & MARKS) | (style & STYLE_BOLD ? BOLD : PLAIN)};
}

/* `ground` is the palette that suits what is behind the cell. */
static Paint paint_in_full(Palette ground, Style style) {
    const int low = (int)(style & 0xFFU);
    const bool is_role = !(style & STYLE_PALETTE);
    const int look = is_role ? INKS[low].full[ground] : style & STYLE_HAS_PAPER ? low : readable(ground, low);
    const int paper = is_role && INK_PAPERS[low][ground] != 0 ? INK_PAPERS[low][ground]
                      : style & STYLE_HAS_PAPER               ? (int)(style >> STYLE_PAPER_SHIFT & 0xFFU)
                      : style & STYLE_SELECTED                ? PAPERS[ground].selected
                      : style & STYLE_BAND                    ? PAPERS[ground].band
                                                              : COLOR_DEFAULT;
    /* The terminal's own text colour might be the very one that was put behind it. */
    return paint_of(look, paper != COLOR_DEFAULT ? PAPERS[ground].text : COLOR_DEFAULT, paper, style);
}

static int look_in_eight(Palette ground, Style style) {
    /* Yellow, green and cyan vanish on white, and blue and red on black unless they are bold. */
    static const short READABLE[2][WHITE + 1] = {
        {OWN, RED | BOLD, GREEN, YELLOW, BLUE | BOLD, MAGENTA | BOLD, CYAN, OWN},
        {OWN, RED, OWN, OWN, BLUE, MAGENTA, BLUE, OWN}};
    const int low = (int)(style & 0xFFU);
    if (style & STYLE_SELECTED) {
        return OWN | REVERSE;
    }
    if (!(style & STYLE_PALETTE)) {
        return INKS[low].basic[ground];
    }
    const int basic = nearest_basic(low);
    /* Or a picture's shadows would be the brightest part of it. */
    const bool shadow = (style & STYLE_HAS_PAPER) && basic == WHITE && brightness(low) < DARKEST;
    return shadow ? OWN | DIM : READABLE[ground][basic];
}

Paint theme_paint(Palette palette, int colors, Style style) {
    /* Pictures are dark under every theme. */
    const Palette ground = style & STYLE_HAS_PAPER ? PALETTE_DARK : palette;
    if (palette == PALETTE_NONE || colors < 8) {
        const int marks = style & STYLE_SELECTED  ? REVERSE
                          : style & STYLE_PALETTE ? PLAIN
                                                  : INKS[style & 0xFFU].colorless;
        return paint_of(OWN | marks, COLOR_DEFAULT, COLOR_DEFAULT, style);
    }
    if (colors >= 256) {
        return paint_in_full(ground, style);
    }
    const int look = look_in_eight(ground, style);
    return ground != palette ? paint_of(look, WHITE, BLACK, style)
                             : paint_of(look, COLOR_DEFAULT, COLOR_DEFAULT, style);
}

Paint theme_base(Palette palette, int colors, Background background) {
    if (palette == PALETTE_NONE || colors < 8 || background == PAPERS[palette].suits) {
        return (Paint){COLOR_DEFAULT, COLOR_DEFAULT, PLAIN};
    }
    return colors >= 256 ? (Paint){PAPERS[palette].text, PAPERS[palette].page, PLAIN}
                         : (Paint){PAPERS[palette].basic_text, PAPERS[palette].basic_page, PLAIN};
}
