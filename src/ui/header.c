#include "ui/header.h"

#include "game/model/queries.h"
#include "game/systems/ore.h"
#include "ui/navigation.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

/* Money and income have places of their own, so that neither moves when the other changes its length. */
enum { MONEY_WIDTH = 10, RATE_WIDTH = 12, MOST_PURSES = 4 };

/* A currency that can be spent. */
typedef struct {
    Feature feature; /* that brings it */
    PageId page;     /* where it is spent */
    Ink ink;
    int usual_width; /* of its amount, so that the row holds still as that changes */
    const char *sign, *singular, *plural;
    double amount;
} Purse;

/* Lists those that the player has, and returns how many. The newest, whose sign is least familiar, is first.
 */
static int list_purses(const Ui *ui, Purse purses[MOST_PURSES]) {
    const GameState *state = &ui->game->state;
    const Purse all[MOST_PURSES] = {
        {FEATURE_DEEDS, PAGE_DEEDS, INK_MONEY, 2, "≡", "deed", "deeds", state->travels.deeds},
        {FEATURE_FOREMEN, PAGE_PERKS, INK_RENOWN, 4, "★", "renown", "renown",
         floor(renown_unspent(ui->game))},
        {FEATURE_CREW, PAGE_CREW, INK_CRYSTAL, 4, "◆", "crystal", "crystals",
         floor(fmax(0, state->crew.crystals - ui->hidden_crystals))},
        {FEATURE_PARLOUR, PAGE_BACK_ROOM, INK_TOKEN, 2, "◎", "token", "tokens", state->parlour.token_count},
    };
    int count = 0;
    for (int i = 0; i < MOST_PURSES; i++) {
        if (state->features[all[i].feature]) {
            purses[count++] = all[i];
        }
    }
    return count;
}

static bool is_spent_here(const Ui *ui, const Purse *purse) {
    return screen_of(ui, purse->page) == screen_of(ui, ui->page);
}

static void draw_money(Ui *ui, Rect *row) {
    const Game *game = ui->game;
    /* Foremen may spend a prize that is still hidden. The figure then rests where it stood, or at what is
     * left. */
    const double money =
        fmin(game->state.money, fmax(game->state.money - ui->hidden_prize, ui->money_before_prize));
    draw_text(&ui->canvas, rect_cut_left(row, MONEY_WIDTH), INK_MONEY | STYLE_BOLD | STYLE_BAND, "%s",
              ui_money_owned(ui, money).text);
    if (game_allows(game, TARGET_CART)) {
        draw_text(&ui->canvas, rect_cut_left(row, RATE_WIDTH), INK_GOOD | STYLE_BAND, "+%s/s",
                  ui_money(ui, ore_cash_rate(game)).text);
    } else if (game->rates.now.income > 0) {
        draw_text(&ui->canvas, *row, INK_DIM | STYLE_BAND, ui->compact ? "%s/s" : "+%s/s in ore",
                  ui_money(ui, game->rates.now.income).text);
    }
}

/* Takes a text off the right of `*row`. A click on it presses `key`. */
static void draw_link(Ui *ui, Rect *row, Ink ink, int key, const char *text) {
    canvas_on_click(&ui->canvas, draw_span_right(&ui->canvas, row, ink | STYLE_BAND, "%s", text), key);
}

/* From the right of `*row`, where it fits. */
static void draw_purse(Ui *ui, Rect *row, const Purse *purse, bool named, int gap) {
    Text text = text_printf("%s %s", purse->sign, ui_amount_owned(ui, purse->amount).text);
    if (named) {
        text_add(&text, " %s", purse->amount == 1 ? purse->singular : purse->plural);
    }
    if (glyph_text_width(text.text) + gap <= row->width) {
        rect_cut_right(row, gap);
        draw_link(ui, row, purse->ink, page_link(purse->page), text.text);
    }
}

/* Once one thing has not fitted, `*spare` is negative and nothing that matters less can come. */
static bool take_room(int *spare, int width) {
    *spare -= width;
    return *spare >= 0;
}

/* The figures always show. What room is left goes to the link to the settings, the names of what is spent on
 * this screen, the other names, the word "Help" and the title, in that order. */
static void draw_full(Ui *ui, Rect row, const Purse *purses, int count) {
    enum { TITLE_WIDTH = 9, BARE_HELP_WIDTH = 4, SETTINGS_WIDTH = 12, HELP_WIDTH = 5 };
    int spare = row.width - MONEY_WIDTH - RATE_WIDTH - BARE_HELP_WIDTH;
    for (int i = 0; i < count; i++) {
        spare -=
            4 + int_max(purses[i].usual_width, glyph_text_width(ui_amount_owned(ui, purses[i].amount).text));
    }
    const bool has_settings = take_room(&spare, SETTINGS_WIDTH);
    bool named[MOST_PURSES];
    for (int i = 0; i < count; i++) {
        named[i] = is_spent_here(ui, &purses[i]) && take_room(&spare, glyph_text_width(purses[i].plural) + 1);
    }
    for (int i = 0; i < count; i++) {
        named[i] = named[i] || take_room(&spare, glyph_text_width(purses[i].plural) + 1);
    }
    draw_link(ui, &row, INK_DIM, '?', take_room(&spare, HELP_WIDTH) ? " Help " : " ");
    draw_link(ui, &row, INK_KEY, '?', " ?");
    /* Without its name and the rule, the key would read as one more amount. */
    if (has_settings) {
        draw_link(ui, &row, ui->page == PAGE_SETTINGS ? INK_ACTIVE : INK_DIM, '0', " Settings ");
        draw_link(ui, &row, ui->page == PAGE_SETTINGS ? INK_ACTIVE : INK_KEY, '0', " 0");
    }
    draw_link(ui, &row, INK_FAINT, K_NONE, count > 0 ? "│" : "");
    if (take_room(&spare, TITLE_WIDTH)) {
        draw_span(&ui->canvas, &row, INK_TITLE | STYLE_BAND, "PAYDIRT  ");
    }
    draw_money(ui, &row);
    for (int i = 0; i < count; i++) {
        draw_purse(ui, &row, &purses[i], named[i], has_settings ? 2 : 1);
    }
}

/* What is spent on this screen comes before the income, and the rest after it. */
static void draw_compact(Ui *ui, Rect row, const Purse *purses, int count) {
    const ScreenId screen = screen_of(ui, ui->page);
    draw_link(ui, &row, INK_KEY, K_TAB, " ▸ ");
    draw_link(ui, &row, INK_ACTIVE, K_TAB,
              text_printf(" %c %s ", SCREEN_KEYS[screen], SCREEN_NAMES[screen]).text);
    draw_link(ui, &row, INK_KEY, K_BACK_TAB, "◂ ");
    Rect money = rect_cut_left(&row, MONEY_WIDTH);
    for (int i = 0; i < count; i++) {
        if (is_spent_here(ui, &purses[i])) {
            draw_purse(ui, &row, &purses[i], false, 1);
        }
    }
    money.width += row.width >= RATE_WIDTH - 1 ? rect_cut_left(&row, RATE_WIDTH).width : 0;
    draw_money(ui, &money);
    for (int i = 0; i < count; i++) {
        if (!is_spent_here(ui, &purses[i])) {
            draw_purse(ui, &row, &purses[i], false, 1);
        }
    }
}

void draw_header(Ui *ui, Rect row) {
    Purse purses[MOST_PURSES];
    const int count = list_purses(ui, purses);
    canvas_fill(&ui->canvas, row, ' ', INK_TEXT | STYLE_BAND);
    rect_cut_left(&row, 1);
    (ui->compact ? draw_compact : draw_full)(ui, row, purses, count);
}

Text header_explain_signs(const Ui *ui) {
    Purse purses[MOST_PURSES];
    Text text = {""};
    for (int i = list_purses(ui, purses) - 1; i >= 0; i--) {
        text_add_item(&text, ", ", "%s\u00A0%s", purses[i].sign, purses[i].plural);
    }
    return text;
}

/* The name of a tab or a page that is not on show, with a column after it for a dot. It stands for `pages`.
 */
static void draw_name(Ui *ui, Rect *row, const char *name, BitSet pages, Ink ink, int key) {
    Canvas *canvas = &ui->canvas;
    bool has_news = false;
    FOR_EACH_IN_SET (page, pages) {
        ink = page_is_new(ui, (PageId)page) ? INK_STRONG : ink;
        has_news = has_news || page_has_news(ui, (PageId)page);
    }
    canvas_on_click(canvas, draw_span(canvas, row, ink, " %s", name), key);
    canvas_on_click(canvas, draw_span(canvas, row, INK_GOOD, has_news ? "•" : " "), key);
}

void draw_tabs(Ui *ui, Rect row) {
    Canvas *canvas = &ui->canvas;
    for (ScreenId screen = 0; screen < SCREEN_SETTINGS; screen++) {
        const BitSet open = open_pages_of(ui, screen);
        const int key = (unsigned char)SCREEN_KEYS[screen];
        if (set_has(open, (int)ui->page)) {
            rect_cut_left(&row, 1);
            canvas_on_click(canvas, draw_span(canvas, &row, INK_ACTIVE, "[%c %s]", key, SCREEN_NAMES[screen]),
                            key);
        } else if (open != 0) {
            canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, "  %c", key), key);
            draw_name(ui, &row, SCREEN_NAMES[screen], open, INK_TEXT, key);
        }
    }
}

/* The next frame's title would read as one more name where it starts `line`, so it moves to the right end, or
 * goes where that is taken. */
static void move_title_aside(Canvas *canvas, Rect line) {
    Cell *cells = canvas_cell(canvas, line.x, line.y);
    int length = 0;
    while (length < line.width && cells[length].style == INK_TITLE) {
        length++;
    }
    if (length < line.width && cells[line.width - 1].glyph == U'─') {
        memmove(cells + line.width - length, cells, (size_t)length * sizeof *cells);
        line.width -= length;
    }
    canvas_fill(canvas, rect_cut_left(&line, length), U'─', INK_BORDER);
}

void draw_page_names(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const ScreenId screen = screen_of(ui, ui->page);
    if (set_size(pages_of(ui, screen)) == 1) {
        return;
    }
    const BitSet open = open_pages_of(ui, screen);
    const char *name = ui_page_view(ui, ui->page)->name;
    Rect line = panel_top_edge(body);
    if (set_size(open) == 1) {
        draw_span(canvas, &line, INK_TITLE, " %s ", name);
    } else if (ui->compact) {
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " ← "), page_link(page_beside(ui, -1)));
        draw_span(canvas, &line, INK_TITLE, "%s", name);
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " → "), page_link(page_beside(ui, 1)));
    } else {
        FOR_EACH_IN_SET (page, open) {
            if (page == (int)ui->page) {
                canvas_on_click(canvas, draw_span(canvas, &line, INK_TITLE | STYLE_SELECTED, "[%s]", name),
                                K_NONE);
            } else {
                draw_name(ui, &line, ui_page_view(ui, (PageId)page)->name, set_of(page), INK_DIM,
                          page_link((PageId)page));
            }
        }
        move_title_aside(canvas, line);
    }
}
