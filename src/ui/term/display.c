#include "ui/term/display.h"

#include "base/text.h"
#include "ui/term/glyph.h"
#include "ui/term/line.h"
#include "ui/term/reader.h"
#include "ui/term/tty.h"

#include <curses.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"
/* Focus reports and paste marks. */
#define REPORTS_ON "\033[?1004h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1004l"

/* Terminals that are newer than the system's database of types all imitate this one. */
#define FALLBACK_TYPE "xterm-256color"

enum { MOST_COLORS = 256 };

static struct {
    SCREEN *screen;
    Canvas shown;
    DisplayOptions options;
    int colors;
    Paint base;
    bool utf8;
    bool linux_console;
    bool has_modes; /* it understands the sequences above */
    bool stale;     /* the terminal may not hold what `shown` does */
    bool asked_background;
    /* The number of the pair for each background and foreground, from COLOR_DEFAULT up; 0 for none yet. */
    short pairs[MOST_COLORS + 1][MOST_COLORS + 1];
    int pair_count;
} display;

static const char *capability(const char *name) {
    const char *text = tigetstr(name);
    return text != NULL ? text : "";
}

static bool start_curses(FILE *output, Error *error) {
    const char *name = getenv("TERM") != NULL ? getenv("TERM") : "";
    display.screen = newterm(NULL, output, stdin);
    if (display.screen == NULL) {
        display.screen = newterm(FALLBACK_TYPE, output, stdin);
    }
    if (display.screen == NULL) {
        return error_set(
            error, "the system knows neither the terminal type \"%s\" in TERM nor " FALLBACK_TYPE, name);
    }
    if (capability("cup")[0] == '\0') {
        delscreen(display.screen);
        return error_set(
            error, "the terminal type \"%s\" in TERM cannot move the cursor; try TERM=" FALLBACK_TYPE, name);
    }
    return true;
}

bool display_open(Error *error) {
    /* Only LC_CTYPE: LC_NUMERIC would change the decimal point in saves. */
    setlocale(LC_CTYPE, "");
    display.utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if (!tty_open(error)) {
        return false;
    }
    FILE *output = line_open(error);
    if (output == NULL || !start_curses(output, error)) {
        tty_close();
        return false;
    }
    display.has_modes = strncmp(capability("cup"), "\033[", 2) == 0;
    display.linux_console = strncmp(termname(), "linux", 5) == 0;
    if (display.has_modes) {
        tty_set_rescue(
            text_printf(MOUSE_OFF REPORTS_OFF "\033[m%s%s", capability("cnorm"), capability("rmcup")).text);
    }
    tty_take();
    nonl();
    typeahead(-1);
    curs_set(0);
    display.colors = has_colors() && start_color() == OK && use_default_colors() == OK ? COLORS : 0;
    /* Under a direct-colour type, numbers past 7 are not the palette's. */
    display.colors = display.colors > MOST_COLORS ? 8 : display.colors;
    return true;
}

void display_give_back(void) {
    if (tty_is_taken()) {
        reader_drain(display.has_modes ? MOUSE_OFF REPORTS_OFF : "");
        line_capture(endwin);
        line_finish();
        tty_give_back();
    }
}

void display_close(void) {
    display_give_back();
    delscreen(display.screen);
    canvas_free(&display.shown);
    line_close();
    tty_close();
}

Rect display_take(void) {
    struct winsize size;
    const bool known = ioctl(STDIN_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    tty_take();
    display.stale = true;
    return known ? (Rect){0, 0, size.ws_col, size.ws_row} : (Rect){0, 0, COLS, LINES};
}

/* Before ncurses 6.3, alloc_pair never finds a pair again, and so runs out of them. */
static int pair_of(int foreground, int background) {
    short *pair = &display.pairs[background - COLOR_DEFAULT][foreground - COLOR_DEFAULT];
    const bool plain = foreground == COLOR_DEFAULT && background == COLOR_DEFAULT;
    if (*pair == 0 && !plain && display.pair_count + 1 < int_min(COLOR_PAIRS, SHRT_MAX) &&
        init_pair((short)(display.pair_count + 1), (short)foreground, (short)background) == OK) {
        *pair = (short)++display.pair_count;
    }
    return *pair;
}

/* Only what is in use is written to, so that the rest of the table takes no memory. */
static void forget_pairs(void) {
    for (; display.pair_count > 0; display.pair_count--) {
        short foreground;
        short background;
        pair_content((short)display.pair_count, &foreground, &background);
        display.pairs[background - COLOR_DEFAULT][foreground - COLOR_DEFAULT] = 0;
    }
}

static cchar_t painted(uint32_t glyph, Paint paint) {
    const int foreground = paint.foreground == COLOR_DEFAULT ? display.base.foreground : paint.foreground;
    const int background = paint.background == COLOR_DEFAULT ? display.base.background : paint.background;
    int pair = pair_of(foreground, background);
    const attr_t attributes = (paint.marks & PAINT_BOLD ? A_BOLD : 0) |
                              (paint.marks & PAINT_DIM ? A_DIM : 0) |
                              (paint.marks & PAINT_REVERSE ? A_REVERSE : 0);
    const wchar_t text[] = {(wchar_t)glyph, 0};
    cchar_t character;
    setcchar(&character, text, attributes, 0, &pair);
    return character;
}

static void start_afresh(const Canvas *canvas) {
    if (isendwin()) {
        /* Curses guesses the window's size as it resumes, so that comes before it is told. */
        erase();
        line_capture(refresh);
    }
    if (display.has_modes) {
        if (!display.asked_background && !display.linux_console && display.colors > 0) {
            line_put("\033]11;?\033\\");
        }
        display.asked_background = true;
        line_ask_first();
        line_put(display.options.mouse ? REPORTS_ON MOUSE_ON : REPORTS_ON MOUSE_OFF);
    }
    /* The Linux console is black, and never says so. */
    display.base = theme_base(display.options.palette, display.colors,
                              display.linux_console ? BACKGROUND_DARK : display.options.background);
    forget_pairs();
    /* Where the terminal cannot clear to a colour, curses would write every cell in one go. */
    const bool clears_to_base = tigetflag("bce") > 0;
    const cchar_t blank = clears_to_base ? painted(' ', display.base) : (cchar_t){.chars = {' '}};
    bkgrndset(&blank);
    resize_term(canvas->height, canvas->width);
    erase();
    clearok(curscr, TRUE);
    canvas_resize(&display.shown, canvas->width, canvas->height);
    if (!clears_to_base) {
        memset(display.shown.cells, UCHAR_MAX, (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
    }
    display.stale = false;
}

/* Returns how many cells changed. */
static int send_row(const Canvas *canvas, int y) {
    const Cell *wanted = canvas_cell(canvas, 0, y);
    Cell *shown = canvas_cell(&display.shown, 0, y);
    const size_t size = (size_t)canvas->width * sizeof(Cell);
    if (memcmp(wanted, shown, size) == 0) {
        return 0;
    }
    int changed = 0;
    const bool ascii = display.options.ascii || !display.utf8;
    const bool shows_papers = !ascii && !display.linux_console && display.colors >= MOST_COLORS &&
                              display.options.palette != PALETTE_NONE;
    for (int x = 0; x < canvas->width; x++) {
        Cell cell = wanted[x];
        if (cell.glyph == shown[x].glyph && cell.style == shown[x].style) {
            continue;
        }
        changed++;
        cell.glyph = cell.style & STYLE_FILLED && !shows_papers ? U'█' : cell.glyph;
        const uint32_t glyph = ascii                   ? (uint32_t)glyph_ascii(cell.glyph)
                               : display.linux_console ? glyph_for_console(cell.glyph)
                                                       : cell.glyph;
        if (glyph != GLYPH_WIDE_TAIL) {
            const cchar_t character =
                painted(wcwidth((wchar_t)glyph) < 0 ? '?' : glyph,
                        theme_paint(display.options.palette, display.colors, cell.style));
            mvadd_wchnstr(y, x, &character, 1);
        }
    }
    memcpy(shown, wanted, size);
    return changed;
}

static bool same_options(DisplayOptions a, DisplayOptions b) {
    return a.palette == b.palette && a.background == b.background && a.ascii == b.ascii && a.mouse == b.mouse;
}

static void send_changes(const Canvas *canvas, bool afresh) {
    enum { CELLS_AT_ONCE = 400 }; /* so that curses' output fits in a pipe */
    int waiting = afresh;
    for (int y = 0; y < canvas->height; y++) {
        waiting += send_row(canvas, y);
        if (waiting >= CELLS_AT_ONCE) {
            line_capture(refresh);
            waiting = 1;
        }
    }
    if (waiting > 0 || canvas->cursor_x != getcurx(stdscr) || canvas->cursor_y != getcury(stdscr)) {
        move(canvas->cursor_y, canvas->cursor_x);
        line_capture(refresh);
    }
}

void display_show(const Canvas *canvas, DisplayOptions options, bool bell) {
    if (!tty_is_taken()) {
        /* A shell brings a running job forward without a signal. */
        if (tty_in_foreground()) {
            raise(SIGCONT);
        }
        return;
    }
    const bool afresh = line_take_loss() || display.stale || !same_options(options, display.options);
    display.options = options;
    if (afresh) {
        start_afresh(canvas);
    }
    send_changes(canvas, afresh);
    line_put(bell ? "\a" : "");
    line_end_frame(!options.dozing);
}
