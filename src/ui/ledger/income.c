#include "game/systems/dig_finds.h"
#include "game/systems/ore.h"
#include "ui/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list_page.h"

#include <math.h>

/* Draws a source that earns anything in row `*y`, and moves on to the next. */
static void draw_source(Ui *ui, Rect area, int *y, const char *name, Style style, double income) {
    enum { NAME_WIDTH = 19, SHARE_WIDTH = 6, INCOME_WIDTH = 11 };
    Canvas *canvas = &ui->canvas;
    if (income <= 0) {
        return;
    }
    Rect line = rect_row(area, (*y)++);
    const double share = income / ui->game->rates.steady.income;
    draw_right(canvas, rect_cut_right(&line, INCOME_WIDTH), INK_MONEY, "%s/s", ui_money(ui, income).text);
    draw_column(canvas, &line, SHARE_WIDTH, INK_DIM,
                share < 0.001 ? "<0.1%" : format_percent(round(share * 1000) / 1000).text);
    draw_text(canvas, rect_cut_left(&line, NAME_WIDTH), INK_TEXT, "%s", name);
    draw_bar(canvas, ui->compact ? (Rect){0} : line, share, style);
}

/* Draws them from row `first` on, and returns how many rows there are. */
static int draw_sources(Ui *ui, Rect area, int first) {
    const Game *game = ui->game;
    const Content *content = game->content;
    const Production *steady = &game->rates.steady;
    int y = -first;
    Rect heading = rect_row(area, y++);
    draw_rule(&ui->canvas, &heading, "By rig");
    double by_pick = steady->rock;
    for (int rig = content->rig_count - 1; rig >= 0; rig--) {
        draw_source(ui, area, &y, content->rigs[rig].plural, INK_INFO,
                    steady->rig_rock[rig] * steady->rock_value);
        by_pick -= steady->rig_rock[rig];
    }
    if (game_rule(game, TARGET_AUTO_SWINGS) > 0) {
        draw_source(ui, area, &y, "Your own pick", INK_INFO, by_pick * steady->rock_value);
    }
    heading = rect_row(area, y++);
    draw_rule(&ui->canvas, &heading, "By ore");
    for (int ore = content->ore_count - 1; ore >= 0; ore--) {
        draw_source(ui, area, &y, content->ores[ore].entry.name, style_color(content->ores[ore].colour),
                    steady->rock * steady->chances[ore] * game->rates.basis.ore_prices[ore]);
    }
    return first + y;
}

/* Income grows by powers of ten, so each row of the chart is an equal factor. */
static void draw_history(Ui *ui, Rect rect) {
    const Game *game = ui->game;
    const Series *series = &game->state.incomes;
    const Rect area = draw_panel(&ui->canvas, rect, "This claim");
    if (series->count < 2) {
        draw_empty(&ui->canvas, area, "Too new to chart", "Look again in a minute.");
        return;
    }
    double powers[SERIES_CAPACITY];
    double low = INFINITY;
    double high = 0;
    for (int i = 0; i < series->count; i++) {
        powers[i] = log10(1 + series->samples[i]);
        low = fmin(low, powers[i]);
        high = fmax(high, powers[i]);
    }
    draw_chart(&ui->canvas, area, (Chart){powers, series->count, low, high, NAN, INK_GOOD});
    draw_right(&ui->canvas, panel_top_edge(rect), INK_MONEY, " top %s/s ",
               ui_money(ui, pow(10, high) - 1).text);
    Rect edge = panel_bottom_edge(rect);
    draw_span(&ui->canvas, &edge, INK_DIM, " %s ago ", ui_wait(series->count * series->stride).text);
    draw_right(&ui->canvas, edge, INK_DIM, " log scale ");
}

static void draw_factor(Ui *ui, Rect *area, const char *name, double factor) {
    const bool divides = factor < 1 && isfinite(1 / factor);
    if (factor != 1) {
        draw_fact(&ui->canvas, area, name, factor < 1 ? INK_WARN : INK_GOOD, "%s%s", divides ? "÷" : "×",
                  ui_amount(ui, divides ? 1 / factor : factor).text);
    }
}

static void draw_factors(Ui *ui, Rect rect) {
    Canvas *canvas = &ui->canvas;
    const Rates *rates = &ui->game->rates;
    Rect area = draw_panel(canvas, rect, "Income");
    draw_fact(canvas, &area, "Untouched", INK_MONEY | STYLE_BOLD, "%s/s",
              ui_money(ui, rates->steady.income).text);
    draw_fact(canvas, &area, "Sold as it comes", INK_MONEY, "%s/s",
              ui_money(ui, ore_cash_rate(ui->game)).text);
    if (rates->now.income > rates->steady.income) {
        draw_right(canvas, panel_top_edge(rect), INK_CRYSTAL, " ×%s just now ",
                   ui_amount(ui, rates->now.income / rates->steady.income).text);
    }
    draw_rule(canvas, &area, "Multiplied by");
    draw_factor(ui, &area, "Upgrades and the like", game_rule(ui->game, TARGET_OUTPUT));
    draw_factor(ui, &area, "Achievements", rates->factors.achievements);
    draw_factor(ui, &area, "The haul", rates->factors.haul);
    draw_factor(ui, &area, "Veins", dig_veins_factor(ui->game, ALL_SITES));
    draw_factor(ui, &area, "Renown", rates->factors.renown);
    draw_factor(ui, &area, "Settlers", rates->factors.settlers);
    draw_factor(ui, &area, "Endless depth", rates->factors.depth);
}

static void draw(Ui *ui, Rect body) {
    enum { FACTOR_ROWS = 12 };
    ListPage page = draw_list_page(ui, body, "");
    list_page_limit_detail(ui, &page, 0);
    if (!ui->compact) {
        draw_factors(ui, rect_cut_top(&page.side, FACTOR_ROWS));
        draw_history(ui, page.side);
    }
    List *list = ui_state(ui, &INCOME_PAGE);
    list_scroll(&ui->canvas, list, page.list, draw_sources(ui, (Rect){0}, 0));
    draw_sources(ui, page.list, list->first);
}

static const Action ACTIONS[] = {
    {.key = K_UP, .twin = K_DOWN, .hint = "scroll", .help = "Scroll", .run = ui_move_in_list}};

const View INCOME_PAGE = {
    .name = "Income",
    .about = "Income is the value of all that the mine produces untouched, without timed effects.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 28,
};
