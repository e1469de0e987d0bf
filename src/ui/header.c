#include "ui/header.h"

#include "base/text.h"
#include "game/model/queries.h"
#include "game/systems/ore.h"
#include "game/words/describe.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

#include <math.h>

static bool has_news(Ui *ui, ScreenId screen) {
    const View *view = SCREENS[screen].view;
    return screen != ui->screen &&
           (ui->screen_is_new[screen] || (view->has_news != NULL && view->has_news(ui)));
}

/* Each figure has a place of its own, so that none moves when another changes its length. */
static void draw_money(Ui *ui, Rect *row) {
    enum { MONEY_WIDTH = 9, RATE_WIDTH = 13, BOTH_RATES_WIDTH = 21 };
    const Game *game = ui->game;
    draw_text(&ui->canvas, rect_cut_left(row, MONEY_WIDTH), INK_MONEY | STYLE_BOLD | STYLE_BAND, "%s",
              ui_money(ui, fmax(0, game->state.money - ui->hidden_prize)).text);
    if (game_allows(game, TARGET_CART)) {
        const double cash = ore_cash_rate(game);
        Rect place = rect_cut_left(row, ui->compact ? RATE_WIDTH : BOTH_RATES_WIDTH);
        draw_span(&ui->canvas, &place, INK_GOOD | STYLE_BAND, "+%s/s", ui_money(ui, cash).text);
        /* The rest is put by. Other screens speak of the whole. */
        const Label whole = ui_amount(ui, game->rates.now.income);
        if (cash < 0.995 * game->rates.now.income && glyph_text_width(whole.text) + 4 < place.width) {
            canvas_on_click(&ui->canvas,
                            draw_span(&ui->canvas, &place, INK_DIM | STYLE_BAND, " of %s", whole.text),
                            SCREENS[SCREEN_MINE].key);
        }
    } else if (game->rates.now.income > 0) {
        draw_text(&ui->canvas, rect_cut_left(row, ui->compact ? RATE_WIDTH : BOTH_RATES_WIDTH),
                  INK_DIM | STYLE_BAND, "%s/s%s", ui_money(ui, game->rates.now.income).text,
                  ui->compact ? "" : " in ore");
    }
}

static void draw_purses(Ui *ui, Rect row) {
    enum { ROOM_FOR_NAMES = 56 };
    const GameState *state = &ui->game->state;
    const struct {
        Feature feature;
        ScreenId screen;
        Ink ink;
        const char *sign, *name;
        double amount;
    } purses[] = {
        {FEATURE_PARLOUR, SCREEN_PARLOUR, INK_TOKEN, "◎", state->parlour.token_count == 1 ? "spin" : "spins",
         state->parlour.token_count},
        {FEATURE_CREW, SCREEN_CREW, INK_CRYSTAL, "◆", "crystals",
         floor(fmax(0, state->crew.crystals - ui->hidden_crystals))},
        {FEATURE_FOREMEN, SCREEN_CLAIM, INK_RENOWN, "★", "renown", renown_unspent(ui->game)},
    };
    const bool named = row.width >= ROOM_FOR_NAMES || !state->features[FEATURE_CREW];
    for (int i = 0; i < COUNT_OF(purses); i++) {
        if (!state->features[purses[i].feature]) {
            continue;
        }
        char text[64];
        text_format(text, sizeof text, "%s %s %s", purses[i].sign, ui_amount(ui, purses[i].amount).text,
                    named ? purses[i].name : "");
        if (glyph_text_width(text) <= row.width) {
            canvas_on_click(&ui->canvas, draw_span(&ui->canvas, &row, purses[i].ink | STYLE_BAND, "%s", text),
                            SCREENS[purses[i].screen].key);
            rect_cut_left(&row, named ? 3 : 1);
        }
    }
}

static void draw_link(Ui *ui, Rect *row, int key, const char *name, bool active) {
    Canvas *canvas = &ui->canvas;
    canvas_on_click(
        canvas, draw_span_right(canvas, row, active ? INK_ACTIVE : INK_DIM | STYLE_BAND, " %s ", name), key);
    canvas_on_click(
        canvas, draw_span_right(canvas, row, active ? INK_ACTIVE : INK_KEY | STYLE_BAND, " %c", key), key);
}

static void draw_compact_tabs(Ui *ui, Rect *row) {
    Canvas *canvas = &ui->canvas;
    const ScreenInfo *info = &SCREENS[ui->screen];
    canvas_on_click(canvas, draw_span_right(canvas, row, INK_KEY | STYLE_BAND, " ▸ "), K_TAB);
    canvas_on_click(canvas, draw_span_right(canvas, row, INK_ACTIVE, " %c %s ", info->key, info->view->name),
                    K_TAB);
    canvas_on_click(canvas, draw_span_right(canvas, row, INK_KEY | STYLE_BAND, "◂ "), K_BACK_TAB);
}

void draw_header(Ui *ui, Rect row) {
    canvas_fill(&ui->canvas, row, ' ', INK_TEXT | STYLE_BAND);
    rect_cut_left(&row, 1);
    if (ui->compact) {
        draw_compact_tabs(ui, &row);
    } else {
        draw_span(&ui->canvas, &row, INK_TITLE | STYLE_BAND, "PAYDIRT  ");
        draw_link(ui, &row, '?', "Help", false);
        draw_link(ui, &row, SCREENS[SCREEN_SETTINGS].key, SETTINGS_SCREEN.name,
                  ui->screen == SCREEN_SETTINGS);
    }
    draw_money(ui, &row);
    draw_purses(ui, row);
}

/* Of the screens that are still locked, the one whose feature comes first; SCREEN_COUNT where all are open.
 */
static ScreenId next_locked(const Ui *ui) {
    ScreenId next = SCREEN_COUNT;
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        if (!ui_screen_is_open(ui, screen) &&
            (next == SCREEN_COUNT || SCREENS[screen].feature < SCREENS[next].feature)) {
            next = screen;
        }
    }
    return next;
}

static bool draw_dim_tab(Ui *ui, Rect row, const ScreenInfo *info, const char *note) {
    char text[192];
    text_format(text, sizeof text, " %c %s%s", info->key, info->view->name, note);
    if (glyph_text_width(text) > row.width) {
        return false;
    }
    canvas_on_click(&ui->canvas, draw_span(&ui->canvas, &row, INK_FAINT, "%s", text), info->key);
    return true;
}

bool draw_next_lock(Ui *ui, Rect row) {
    const ScreenId screen = next_locked(ui);
    if (screen == SCREEN_COUNT || !ui->game->state.features[FEATURE_RIGS]) {
        return true;
    }
    char needs[128];
    char note[160];
    describe_condition(ui->game, &ui->game->content->features[SCREENS[screen].feature].needs, needs,
                       sizeof needs);
    text_format(note, sizeof note, " opens when you %s", needs);
    if (draw_dim_tab(ui, row, &SCREENS[screen], note)) {
        return true;
    }
    text_format(note, sizeof note, " (%s)", needs);
    return draw_dim_tab(ui, row, &SCREENS[screen], note);
}

static void draw_tab(Ui *ui, Rect *row, ScreenId screen, bool roomy) {
    Canvas *canvas = &ui->canvas;
    const bool active = screen == ui->screen;
    const Rect start = *row;
    if (roomy) {
        draw_span(canvas, row, active ? INK_ACTIVE : INK_TEXT, active ? "[" : " ");
    }
    draw_span(canvas, row, active ? INK_ACTIVE : INK_KEY, "%c", SCREENS[screen].key);
    draw_span(canvas, row,
              active                      ? INK_ACTIVE
              : ui->screen_is_new[screen] ? INK_STRONG
                                          : INK_TEXT,
              " %s", SCREENS[screen].view->name);
    if (active && roomy) {
        draw_span(canvas, row, INK_ACTIVE, "]");
    } else {
        draw_span(canvas, row, INK_GOOD, has_news(ui, screen) ? "•" : " ");
    }
    canvas_on_click(canvas, (Rect){start.x, start.y, row->x - start.x, 1}, SCREENS[screen].key);
}

void draw_tabs(Ui *ui, Rect row) {
    int count = 0;
    int width = 0;
    for (ScreenId screen = 0; screen < SCREEN_SETTINGS; screen++) {
        if (ui_screen_is_open(ui, screen)) {
            count++;
            width += glyph_text_width(SCREENS[screen].view->name) + 3;
        }
    }
    const bool roomy = width + count < row.width;
    const int gap = width + 2 * count + row.width / 3 < row.width ? 1 : 0;
    rect_cut_left(&row, width < row.width ? 1 : 0);
    for (ScreenId screen = 0; screen < SCREEN_SETTINGS; screen++) {
        if (ui_screen_is_open(ui, screen)) {
            draw_tab(ui, &row, screen, roomy);
            rect_cut_left(&row, gap);
        }
    }
    ui->tabs_tell_lock = draw_next_lock(ui, row);
    if (!ui->tabs_tell_lock) {
        draw_dim_tab(ui, row, &SCREENS[next_locked(ui)], "");
    }
}
