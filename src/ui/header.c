#include "ui/header.h"

#include "base/text.h"
#include "game/model/queries.h"
#include "game/systems/ore.h"
#include "ui/navigation.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

#include <math.h>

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

typedef struct {
    Purse of[MOST_PURSES];
    int count;
} Purses;

/* What the row has room for besides the figures, which always show. */
typedef struct {
    bool title, settings, help_name;
    bool names[MOST_PURSES];
    int spare; /* columns */
    bool full; /* something did not fit, so nothing that matters less may come */
} Trim;

static Purses open_purses(const Ui *ui) {
    const GameState *state = &ui->game->state;
    const Purse all[MOST_PURSES] = {
        {FEATURE_PARLOUR, PAGE_BACK_ROOM, INK_TOKEN, 2, "◎", "token", "tokens", state->parlour.token_count},
        {FEATURE_CREW, PAGE_CREW, INK_CRYSTAL, 4, "◆", "crystal", "crystals",
         fmax(0, state->crew.crystals - ui->hidden_crystals)},
        {FEATURE_FOREMEN, PAGE_PERKS, INK_RENOWN, 4, "★", "renown", "renown", renown_unspent(ui->game)},
        {FEATURE_DEEDS, PAGE_DEEDS, INK_MONEY, 2, "≡", "deed", "deeds", state->travels.deeds},
    };
    Purses purses = {.count = 0};
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (state->features[all[i].feature]) {
            purses.of[purses.count++] = all[i];
        }
    }
    return purses;
}

static bool is_spent_here(const Ui *ui, const Purse *purse) {
    return ui_screen_of(ui, purse->page) == screen_on_show(ui);
}

static bool take_room(Trim *trim, int width) {
    trim->full |= width > trim->spare;
    trim->spare -= trim->full ? 0 : width;
    return !trim->full;
}

/* The newest currency first, since its sign is the least familiar. */
static void name_purses(const Ui *ui, const Purses *purses, bool spent_here, Trim *trim) {
    for (int i = purses->count - 1; i >= 0; i--) {
        if (is_spent_here(ui, &purses->of[i]) == spent_here) {
            trim->names[i] = take_room(trim, glyph_text_width(purses->of[i].plural) + 1);
        }
    }
}

static Trim trim_for(const Ui *ui, const Purses *purses, int width) {
    enum { TITLE_WIDTH = 9, BARE_HELP_WIDTH = 4, SETTINGS_WIDTH = 12, HELP_WIDTH = 5 };
    Trim trim = {.spare = width - MONEY_WIDTH - RATE_WIDTH - BARE_HELP_WIDTH};
    for (int i = 0; i < purses->count; i++) {
        const Purse *purse = &purses->of[i];
        trim.spare -=
            3 + int_max(purse->usual_width, glyph_text_width(ui_amount_owned(ui, floor(purse->amount)).text));
    }
    trim.settings = take_room(&trim, SETTINGS_WIDTH);
    name_purses(ui, purses, true, &trim);
    name_purses(ui, purses, false, &trim);
    trim.help_name = take_room(&trim, HELP_WIDTH);
    trim.title = take_room(&trim, TITLE_WIDTH);
    return trim;
}

/* Foremen may spend a prize that is still hidden. The figure then rests where it stood, or at what is left.
 */
static double money_shown(const Ui *ui) {
    const double money = ui->game->state.money;
    return fmin(money, fmax(money - ui->hidden_prize, ui->money_before_prize));
}

static void draw_money(Ui *ui, Rect *row) {
    const Game *game = ui->game;
    draw_text(&ui->canvas, rect_cut_left(row, MONEY_WIDTH), INK_MONEY | STYLE_BOLD | STYLE_BAND, "%s",
              ui_money_owned(ui, money_shown(ui)).text);
    if (game_allows(game, TARGET_CART)) {
        draw_text(&ui->canvas, rect_cut_left(row, RATE_WIDTH), INK_GOOD | STYLE_BAND, "+%s/s",
                  ui_money(ui, ore_cash_rate(game)).text);
    } else if (game->rates.now.income > 0) {
        draw_text(&ui->canvas, *row, INK_DIM | STYLE_BAND, ui->compact ? "%s/s" : "+%s/s in ore",
                  ui_money(ui, game->rates.now.income).text);
    }
}

/* From the right of `*row`, where it fits. */
static void draw_purse(Ui *ui, Rect *row, const Purse *purse, bool named, int gap) {
    const double amount = floor(purse->amount);
    char text[64];
    text_format(text, sizeof text, "%s %s", purse->sign, ui_amount_owned(ui, amount).text);
    if (named) {
        text_append(text, sizeof text, " %s", amount == 1 ? purse->singular : purse->plural);
    }
    if (glyph_text_width(text) + gap <= row->width) {
        rect_cut_right(row, gap);
        canvas_on_click(&ui->canvas, draw_span_right(&ui->canvas, row, purse->ink | STYLE_BAND, "%s", text),
                        page_link(purse->page));
    }
}

static void draw_link(Ui *ui, Rect *row, int key, const char *name, bool active) {
    Canvas *canvas = &ui->canvas;
    canvas_on_click(canvas,
                    draw_span_right(canvas, row, active ? INK_ACTIVE : INK_DIM | STYLE_BAND,
                                    name[0] != '\0' ? " %s " : "%s ", name),
                    key);
    canvas_on_click(
        canvas, draw_span_right(canvas, row, active ? INK_ACTIVE : INK_KEY | STYLE_BAND, " %c", key), key);
}

static void draw_full(Ui *ui, Rect row, const Purses *purses) {
    const Trim trim = trim_for(ui, purses, row.width);
    const int gap = trim.spare >= purses->count ? 2 : 1;
    const Screen *settings = &ui->sitemap->screens[SCREEN_SETTINGS];
    if (trim.title) {
        draw_span(&ui->canvas, &row, INK_TITLE | STYLE_BAND, "PAYDIRT  ");
    }
    draw_link(ui, &row, '?', trim.help_name ? "Help" : "", false);
    /* Without its name and the rule, the key would read as one more amount. */
    if (trim.settings) {
        draw_link(ui, &row, settings->key, settings->name, ui->page == PAGE_SETTINGS);
    }
    if (purses->count > 0) {
        draw_span_right(&ui->canvas, &row, INK_FAINT | STYLE_BAND, "│");
    }
    draw_money(ui, &row);
    for (int i = purses->count - 1; i >= 0; i--) {
        draw_purse(ui, &row, &purses->of[i], trim.names[i], gap);
    }
}

/* What is spent on the screen on show comes before the income. */
static void draw_compact(Ui *ui, Rect row, const Purses *purses) {
    Canvas *canvas = &ui->canvas;
    const Screen *info = &ui->sitemap->screens[screen_on_show(ui)];
    canvas_on_click(canvas, draw_span_right(canvas, &row, INK_KEY | STYLE_BAND, " ▸ "), K_TAB);
    canvas_on_click(canvas, draw_span_right(canvas, &row, INK_ACTIVE, " %c %s ", info->key, info->name),
                    K_TAB);
    canvas_on_click(canvas, draw_span_right(canvas, &row, INK_KEY | STYLE_BAND, "◂ "), K_BACK_TAB);
    Rect money = rect_cut_left(&row, MONEY_WIDTH);
    for (int i = purses->count - 1; i >= 0; i--) {
        if (is_spent_here(ui, &purses->of[i])) {
            draw_purse(ui, &row, &purses->of[i], false, 1);
        }
    }
    money.width += row.width >= RATE_WIDTH - 1 ? rect_cut_left(&row, RATE_WIDTH).width : 0;
    draw_money(ui, &money);
    for (int i = purses->count - 1; i >= 0; i--) {
        if (!is_spent_here(ui, &purses->of[i])) {
            draw_purse(ui, &row, &purses->of[i], false, 1);
        }
    }
}

void draw_header(Ui *ui, Rect row) {
    const Purses purses = open_purses(ui);
    canvas_fill(&ui->canvas, row, ' ', INK_TEXT | STYLE_BAND);
    rect_cut_left(&row, 1);
    (ui->compact ? draw_compact : draw_full)(ui, row, &purses);
}

void header_explain_signs(const Ui *ui, char *text, size_t size) {
    const Purses purses = open_purses(ui);
    text_copy(text, size, "");
    for (int i = 0; i < purses.count; i++) {
        text_append(text, size, "%s%s\u00A0%s", i > 0 ? ", " : "", purses.of[i].sign, purses.of[i].plural);
    }
}
