#include "game/rates/rates.h"
#include "game/systems/dig_finds.h"
#include "game/systems/ore.h"
#include "ui/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list_page.h"

#include <math.h>

typedef struct {
    const char *name; /* a heading, where it has no style */
    Style style;
    double income;
} Source;

typedef struct {
    Source rows[MAX_RIGS + MAX_ORES + 3];
    int count;
} Sources;

static void add_source(Sources *sources, const char *name, Style style, double income) {
    if (income > 0 || style == INK_TEXT) {
        sources->rows[sources->count++] = (Source){name, style, income};
    }
}

static Sources income_sources(const Game *game) {
    const Content *content = game->content;
    const Production *steady = &game->rates.steady;
    Sources sources = {.count = 0};
    double by_rigs = 0;
    add_source(&sources, "By rig", INK_TEXT, 0);
    for (int rig = content->rig_count - 1; rig >= 0; rig--) {
        add_source(&sources, content->rigs[rig].plural, INK_INFO, steady->rig_rock[rig] * steady->rock_value);
        by_rigs += steady->rig_rock[rig];
    }
    if (game_rule(game, TARGET_AUTO_SWINGS) > 0) {
        add_source(&sources, "Your own pick", INK_INFO, (steady->rock - by_rigs) * steady->rock_value);
    }
    add_source(&sources, "By ore", INK_TEXT, 0);
    for (int ore = content->ore_count - 1; ore >= 0; ore--) {
        add_source(&sources, content->ores[ore].entry.name, style_color(content->ores[ore].colour),
                   steady->rock * steady->chances[ore] * game->rates.basis.ore_prices[ore]);
    }
    return sources;
}

static void draw_source(Ui *ui, Rect line, const Source *source) {
    enum { NAME_WIDTH = 19, SHARE_WIDTH = 6, INCOME_WIDTH = 11, LEAST_BAR = 5 };
    Canvas *canvas = &ui->canvas;
    if (source->style == INK_TEXT) {
        draw_rule(canvas, &line, source->name);
        return;
    }
    const double share = source->income / ui->game->rates.steady.income;
    draw_right(canvas, rect_cut_right(&line, INCOME_WIDTH), INK_MONEY, "%s/s",
               ui_money(ui, source->income).text);
    draw_column(canvas, &line, SHARE_WIDTH, INK_DIM,
                share < 0.001 ? "<0.1%" : format_percent(round(share * 1000) / 1000).text);
    draw_text(canvas, rect_cut_left(&line, NAME_WIDTH), INK_TEXT, "%s", source->name);
    if (line.width >= LEAST_BAR) {
        draw_bar(canvas, line, share, source->style);
    }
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
    draw_right(&ui->canvas, panel_top_edge(rect), INK_MONEY, " %s/s ", ui_money(ui, pow(10, high) - 1).text);
    Rect edge = panel_bottom_edge(rect);
    draw_span(&ui->canvas, &edge, INK_DIM, " %s ago ", ui_wait(series->count * series->stride).text);
    draw_right(&ui->canvas, edge, INK_DIM, " log scale ");
}

typedef struct {
    const char *name;
    double factor;
} Multiplier;

enum { MOST_MULTIPLIERS = 11 };

typedef struct {
    Multiplier rows[MOST_MULTIPLIERS];
    int count;
} Multipliers;

static Multipliers income_multipliers(const Game *game) {
    enum { ALWAYS_SHOWN = 2 };
    const Factors *factors = &game->rates.factors;
    const TravelFactors travels = travel_factors(game);
    const Multiplier all[] = {
        {"Upgrades and the like", travels.other_output},
        {"Achievements", factors->achievements},
        {"The haul", game->rates.factors.haul},
        {"Veins", veins_ore_factor(game)},
        {"Renown", factors->renown},
        {"Settlers", factors->settlers},
        {"Endless depth", factors->depth},
        {"Laws", travels.of[TRAVEL_LAWS]},
        {"Rights", travels.of[TRAVEL_RIGHTS]},
    };
    Multipliers shown = {.count = 0};
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (all[i].factor != 1 || i < ALWAYS_SHOWN) {
            shown.rows[shown.count++] = all[i];
        }
    }
    return shown;
}

static void draw_factors(Ui *ui, Rect rect, const Multipliers *multipliers) {
    Rect area = draw_panel(&ui->canvas, rect, "Income");
    draw_fact(&ui->canvas, &area, "Untouched", INK_MONEY | STYLE_BOLD, "%s/s",
              ui_money(ui, ui->game->rates.steady.income).text);
    draw_fact(&ui->canvas, &area, "Sold as it comes", INK_MONEY, "%s/s",
              ui_money(ui, ore_cash_rate(ui->game)).text);
    const Rates *rates = &ui->game->rates;
    if (rates->now.income > rates->steady.income) {
        draw_right(&ui->canvas, panel_top_edge(rect), INK_CRYSTAL, " ×%s just now ",
                   ui_amount(ui, rates->now.income / rates->steady.income).text);
    }
    draw_rule(&ui->canvas, &area, "Multiplied by");
    for (int i = 0; i < multipliers->count; i++) {
        const Multiplier *row = &multipliers->rows[i];
        const bool divides = row->factor < 1 && isfinite(1 / row->factor);
        draw_fact(&ui->canvas, &area, row->name, row->factor < 1 ? INK_WARN : INK_GOOD, "%s%s",
                  divides ? "÷" : "×", ui_amount(ui, divides ? 1 / row->factor : row->factor).text);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { ROWS_AROUND_FACTORS = 5, LEAST_FACTOR_ROWS = 14, LEAST_CHART_ROWS = 7, LEAST_SIDE_CHART_ROWS = 4 };
    const Sources sources = income_sources(ui->game);
    const Multipliers multipliers = income_multipliers(ui->game);
    const int factor_rows = int_max(LEAST_FACTOR_ROWS, multipliers.count + ROWS_AROUND_FACTORS);
    const int spare = body.height - int_max(sources.count + 2, factor_rows);
    const bool chart_below = spare >= LEAST_CHART_ROWS;
    if (chart_below) {
        draw_history(ui, rect_cut_bottom(&body, spare));
    }
    ListPage page = draw_list_page(ui, body, "");
    List *list = ui_state(ui, &INCOME_PAGE);
    list_page_limit_detail(ui, &page, 0);
    if (!ui->compact) {
        if (!chart_below && page.side.height - factor_rows >= LEAST_SIDE_CHART_ROWS) {
            draw_history(ui, rect_cut_bottom(&page.side, page.side.height - factor_rows));
        }
        draw_factors(ui, page.side, &multipliers);
    }
    list_scroll(&ui->canvas, list, page.list, sources.count);
    for (int i = list->first; i < sources.count && page.list.height > 0; i++) {
        draw_source(ui, rect_cut_top(&page.list, 1), &sources.rows[i]);
    }
}

static const Action ACTIONS[] = {
    {.key = K_UP, .twin = K_DOWN, .hint = "scroll", .help = "Scroll", .run = ui_move_in_list},
};

const View INCOME_PAGE = {
    .name = "Income",
    .about = "Income is the value of all that the mine produces untouched, without timed effects.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 32,
};
