#include "game/rates/rates.h"
#include "game/systems/shaft.h"
#include "game/systems/upgrades.h"
#include "game/systems/waits.h"
#include "ui/mine/scene.h"
#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list_page.h"

#include <math.h>

enum { PRICE_WIDTH = 9, WAIT_WIDTH = 6, NAME_WIDTH = 28, LEAST_EFFECT_WIDTH = 24, MOST_ROWS = 19 };

_Static_assert((int)MAX_UPGRADES <= (int)LISTING_CAPACITY, "every upgrade can be listed");

static bool is_owned(const Game *game, int upgrade) {
    return game->state.upgrades[upgrade];
}

/* `kept` is listed whether it belongs or not. Returns whether rows have moved. */
static bool list_upgrades(const Game *game, Listing *listing, bool (*belongs)(const Game *game, int upgrade),
                          int kept) {
    int upgrades[MAX_UPGRADES];
    int count = 0;
    for (int upgrade = 0; upgrade < game->content->upgrade_count; upgrade++) {
        if (upgrade == kept || belongs(game, upgrade)) {
            upgrades[count++] = upgrade;
        }
    }
    return listing_fill(listing, upgrades, count);
}

/* If a foreman buys the chosen upgrade its row stays, so that Enter cannot buy a neighbour. */
static Listing *list_offers(Ui *ui, bool move_on) {
    Listing *listing = ui_state(ui, &FOR_SALE_PAGE);
    if (list_upgrades(ui->game, listing, upgrade_is_offered, move_on ? NONE : listing_chosen(listing)) &&
        !move_on) {
        guard_note_moved_rows(&ui->guard, ui->now);
    }
    return listing;
}

static Command purchase(int upgrade) {
    return (Command){.kind = COMMAND_BUY_UPGRADE, .subject = upgrade};
}

/* Where the list has room for a column of effects, every row fills it, if only with its opening words. */
static void draw_name(Ui *ui, Rect line, int upgrade, Style style) {
    const UpgradeInfo *info = &ui->game->content->upgrades[upgrade];
    if (line.width >= NAME_WIDTH + LEAST_EFFECT_WIDTH) {
        draw_opening(&ui->canvas, rect_cut_right(&line, line.width - NAME_WIDTH), INK_DIM,
                     describe_effects(ui->game, info->effects).text);
    }
    draw_text(&ui->canvas, line, style, "%s", info->entry.name);
}

static void draw_offer(Ui *ui, const ListRow *row, int upgrade) {
    const Verdict verdict = command_check(ui->game, purchase(upgrade));
    const double price = upgrade_price(ui->game, upgrade);
    Rect line = row->rect;
    if (is_owned(ui->game, upgrade)) {
        draw_column(&ui->canvas, &line, WAIT_WIDTH + PRICE_WIDTH, INK_GOOD, "✓ bought");
        draw_name(ui, line, upgrade, INK_DIM);
        return;
    }
    if (verdict.allowed) {
        Rect place = rect_cut_right(&line, WAIT_WIDTH);
        list_button(row, &place, K_ENTER, "buy");
    } else {
        draw_column(&ui->canvas, &line, WAIT_WIDTH, INK_DIM,
                    ui_wait(price_wait(ui->game, price_in_money(price))).text);
    }
    draw_column(&ui->canvas, &line, PRICE_WIDTH, verdict.allowed ? INK_MONEY : INK_DIM,
                ui_money_price(ui, price).text);
    draw_name(ui, line, upgrade, verdict.allowed ? INK_STRONG : INK_TEXT);
}

/* Of the locked upgrades whose conditions count the same thing, only the nearest is listed. */
static bool is_next_to_come(const Game *game, int upgrade) {
    const Condition *needs = &game->content->upgrades[upgrade].needs;
    const double value = metric_value(game, needs->metric);
    if (is_owned(game, upgrade) || value <= 0 || value >= needs->at_least) {
        return false;
    }
    for (int other = 0; other < game->content->upgrade_count; other++) {
        const Condition *rival = &game->content->upgrades[other].needs;
        if (rival->metric.kind == needs->metric.kind && rival->metric.subject == needs->metric.subject &&
            rival->at_least > value && !is_owned(game, other) &&
            (rival->at_least < needs->at_least || (rival->at_least == needs->at_least && other < upgrade))) {
            return false;
        }
    }
    return true;
}

/* A depth comes all at once, so its bar follows the ore for the shaft. */
static double progress_toward(const Game *game, const Condition *needs) {
    if (needs->metric.kind != METRIC_DEPTH) {
        return condition_progress(game, needs);
    }
    const Price price = shaft_price(game);
    return fmin(1, price_balance(game, price) / price.amount) / fmax(1, needs->at_least - game->state.depth);
}

/* The conditions of the cheapest locked upgrades. */
static void draw_coming(Ui *ui, Rect area) {
    enum { MOST_SHOWN = 8, BAR_WIDTH = 8 };
    const Game *game = ui->game;
    rect_cut_top(&area, 1);
    for (int upgrade = 0, shown = 0; upgrade < game->content->upgrade_count && shown < MOST_SHOWN;
         upgrade++) {
        const Condition *needs = &game->content->upgrades[upgrade].needs;
        if (area.height < (shown == 0 ? 2 : 1) || !is_next_to_come(game, upgrade)) {
            continue;
        }
        if (shown++ == 0) {
            draw_rule(&ui->canvas, &area, "More arrive when you");
        }
        const Text words = describe_condition(ui->game, needs);
        Rect line = rect_cut_top(&area, 1);
        if (glyph_text_width(words.text) + BAR_WIDTH < line.width) {
            draw_bar(&ui->canvas, rect_cut_right(&line, BAR_WIDTH), progress_toward(game, needs), INK_DIM);
        }
        draw_text(&ui->canvas, line, INK_FAINT, "%s", words.text);
    }
}

/* The first rig that it improves, or NONE. */
static int rig_concerned(const Game *game, int upgrade) {
    const EffectList effects = game->content->upgrades[upgrade].effects;
    for (int rig = 0; rig < game->state.rigs_seen && effects.count > 0; rig++) {
        if (target_is_per_rig(effects.rows[0].target) && (effects.rows[0].subjects >> rig & 1U)) {
            return rig;
        }
    }
    return NONE;
}

/* Returns what is left of the panel. */
static Rect draw_about(Ui *ui, const ListPage *page, int upgrade) {
    const UpgradeInfo *info = &ui->game->content->upgrades[upgrade];
    Rect area = draw_detail(ui, page, info->entry.name);
    draw_paragraph(&ui->canvas, &area, INK_GOOD, "%s", describe_effects(ui->game, info->effects).text);
    if (!ui->compact) {
        rect_cut_top(&area, 1);
        draw_paragraph(&ui->canvas, &area, INK_DIM, "%s", info->entry.text);
        rect_cut_top(&area, 1);
    }
    return area;
}

static void draw_terms(Ui *ui, Rect area, int upgrade) {
    Canvas *canvas = &ui->canvas;
    const double price = upgrade_price(ui->game, upgrade);
    const double gain = upgrade_gain(ui->game, upgrade);
    const double income = ui->game->rates.steady.income;
    Rect buttons = rect_cut_bottom(&area, 1);
    draw_fact(canvas, &area, "Price", INK_MONEY, "%s", ui_money_price(ui, price).text);
    if (gain > 0 && income > 0) {
        draw_fact(canvas, &area, "Income", INK_GOOD, "+%s/s, +%s", ui_money(ui, gain).text,
                  format_percent(gain / income).text);
        draw_fact(canvas, &area, "Repays in", INK_TEXT, "%s", format_duration(price / gain).text);
    }
    const Production *before = &ui->game->rates.steady;
    const Production after = production_with_effects(ui->game, ui->game->content->upgrades[upgrade].effects);
    if (gain <= 0 && production_swing_value(&after) > production_swing_value(before)) {
        draw_fact(canvas, &area, "A swing", INK_GOOD, "%s → %s",
                  ui_money(ui, production_swing_value(before)).text,
                  ui_money(ui, production_swing_value(&after)).text);
    }
    scene_draw_close_up(ui, area, rig_concerned(ui->game, upgrade));
    draw_button(canvas, &buttons, K_ENTER, "buy", command_check(ui->game, purchase(upgrade)).allowed);
}

static void draw_buy_all(Ui *ui, Rect edge) {
    double price;
    const int count = upgrades_affordable(ui->game, &price);
    const Text label =
        text_printf(count > 0 ? "buy all: %d for %s" : "buy all", count, ui_money_price(ui, price).text);
    draw_button(&ui->canvas, &edge, 'a', label.text, count > 0);
}

static void draw_for_sale(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    Listing *listed = list_offers(ui, false);
    ListPage page = draw_list_page(ui, body, "");
    Rect headings = ui->compact ? page.top_edge : rect_cut_top(&page.list, 1);
    draw_heading(canvas, &headings, WAIT_WIDTH, "wait");
    draw_heading(canvas, &headings, PRICE_WIDTH, "cost");
    for (ListRow row = list_begin(canvas, &listed->list, page.list, listed->count, 1, K_ENTER);
         list_next(&row);) {
        draw_offer(ui, &row, listed->ids[row.index]);
    }
    rect_cut_top(&page.list, listed->count);
    draw_coming(ui, page.list);
    draw_buy_all(ui, page.bottom_edge);
    if (listed->count == 0) {
        draw_empty(canvas, draw_detail(ui, &page, ""), "Sold out", "More come as the mine grows.");
        return;
    }
    const Rect rest = draw_about(ui, &page, listing_chosen(listed));
    if (!ui->compact && !is_owned(ui->game, listing_chosen(listed))) {
        draw_terms(ui, rest, listing_chosen(listed));
    }
}

static void draw_owned(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    Listing *listed = ui_state(ui, &OWNED_PAGE);
    list_upgrades(ui->game, listed, is_owned, NONE);
    const ListPage page = draw_list_page(ui, body, "");
    draw_right(canvas, page.note, INK_DIM, " %d of %d ", listed->count, ui->game->content->upgrade_count);
    for (ListRow row = list_begin(canvas, &listed->list, page.list, listed->count, 1, K_NONE);
         list_next(&row);) {
        draw_name(ui, row.rect, listed->ids[row.index], INK_TEXT);
    }
    if (listed->count == 0) {
        draw_no_rows(ui, &page, "None yet", "What you buy on this claim is listed here.");
    } else {
        const int upgrade = listing_chosen(listed);
        scene_draw_close_up(ui, draw_about(ui, &page, upgrade), rig_concerned(ui->game, upgrade));
    }
}

static void buy(Ui *ui) {
    const int upgrade = listing_chosen(ui_state(ui, &FOR_SALE_PAGE));
    if (upgrade == NONE) {
        ui_say(ui, INK_WARN, "Nothing is for sale just now.");
        return;
    }
    const char *name = ui->game->content->upgrades[upgrade].entry.name;
    if (is_owned(ui->game, upgrade)) {
        ui_say(ui, INK_INFO, "A foreman has bought %s already.", name);
        ui_drop_held_keys(ui);
    } else if (ui_do(ui, purchase(upgrade))) {
        ui_say(ui, INK_GOOD, "Bought: %s.", name);
    }
    list_offers(ui, true);
}

static void buy_all(Ui *ui) {
    double price;
    const int count = upgrades_affordable(ui->game, &price);
    const Listing *offers = list_offers(ui, true);
    if (ui_do(ui, (Command){.kind = COMMAND_BUY_ALL_UPGRADES})) {
        ui_say(ui, INK_GOOD, "Bought %s%s for %s.", ui->game->content->upgrades[offers->ids[0]].entry.name,
               count > 1 ? text_printf(" and %d more", count - 1).text : "", ui_money_price(ui, price).text);
        list_offers(ui, true);
    }
}

static void enter(Ui *ui) {
    list_offers(ui, true);
}

static bool has_news(Ui *ui) {
    return upgrades_affordable(ui->game, NULL) > 0;
}

static const Action FOR_SALE_ACTIONS[] = {
    {.key = K_ENTER, .hint = "buy", .help = "Buy the chosen upgrade", .run = buy, .spends = true},
    {.key = 'a',
     .hint = "buy all",
     .help = "Buy all that you can, cheapest first",
     .run = buy_all,
     .spends = true},
    CHOOSE_ACTION("Choose an upgrade"),
};

static const Action OWNED_ACTIONS[] = {CHOOSE_ACTION("Choose an upgrade")};

const View FOR_SALE_PAGE = {
    .name = "For sale",
    .about = "An upgrade is bought once, and lasts as long as the claim. A dot on the tab means that you can "
             "afford one.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(FOR_SALE_ACTIONS),
    .draw = draw_for_sale,
    .enter = enter,
    .has_news = has_news,
    .most_rows = MOST_ROWS,
};

const View OWNED_PAGE = {
    .name = "Owned",
    .about = "The upgrades at work on this claim.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(OWNED_ACTIONS),
    .draw = draw_owned,
    .most_rows = MOST_ROWS,
};
