#include "ui/parlour/counter.h"

#include "base/text.h"
#include "sim/night_forecast.h"
#include "sim/night_shopping.h"
#include "ui/parlour/boards.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

enum { OFFER_TEXT_SIZE = 200 };

int counter_slot(const Counter *counter) {
    return counter->list.chosen >= SHOP_OFFERS ? counter->list.chosen - SHOP_OFFERS : NIGHT_NONE;
}

/* Blanks give way first, and then the bars from the least, and the charm that would be missed least. */
Deal counter_deal(const Counter *counter, const NightContent *content, const Night *night, int offer) {
    static const Symbol BY_WORTH[SYMBOL_COUNT] = {SYMBOL_BLANK,      SYMBOL_BAR,    SYMBOL_DOUBLE_BAR,
                                                  SYMBOL_TRIPLE_BAR, SYMBOL_CHERRY, SYMBOL_SEVEN,
                                                  SYMBOL_DIAMOND};
    Deal deals[SYMBOL_COUNT] = {{offer, 0}};
    int count = 0;
    for (int i = 0; i < SYMBOL_COUNT; i++) {
        const Deal deal = {offer, night->offers[offer].kind == OFFER_STOPS ? (int)BY_WORTH[i] : i};
        if (shop_objection(night, deal) == NULL) {
            deals[count++] = deal;
        }
    }
    const bool swaps_charms = night->offers[offer].kind == OFFER_CHARM && count > 1;
    const int turns = counter->turns[offer] + (swaps_charms ? shopping_spare_slot(content, night, offer) : 0);
    return deals[count > 0 ? (turns % count + count) % count : 0];
}

void counter_after_buying(Counter *counter, const Night *night) {
    const int bought = counter->list.chosen;
    counter->has_bought = true;
    memset(counter->turns, 0, sizeof counter->turns);
    for (int step = 1; step < SHOP_OFFERS && counter->list.chosen == bought; step++) {
        if (night->offers[(bought + step) % SHOP_OFFERS].kind != OFFER_SOLD) {
            counter->list.chosen = (bought + step) % SHOP_OFFERS;
        }
    }
}

static int stops_changed(const Night *night, Deal deal) {
    return int_min(shop_stops_offered(night->offers[deal.offer].symbol), night->stops[deal.giving_way]);
}

static void describe_offer(const Ui *ui, const NightMachine *machine, Deal deal, char *text) {
    const Night *night = machine->night;
    const ShopOffer *offer = &night->offers[deal.offer];
    if (offer->kind == OFFER_CHARM) {
        text_copy(text, OFFER_TEXT_SIZE, machine->content->charms[offer->charm].entry.text);
    } else if (offer->kind == OFFER_STOPS) {
        const int count = stops_changed(night, deal);
        text_format(text, OFFER_TEXT_SIZE, "%d %s on the reels become%s %s%s.", count,
                    symbol_noun((Symbol)deal.giving_way, count).text, count == 1 ? "s" : "",
                    count == 1 ? "a " : "", symbol_noun(offer->symbol, count).text);
    } else if (offer->kind == OFFER_RAISE) {
        const double prize = night_line_prize(machine->content, offer->line, night->raises[offer->line] + 1);
        text_format(text, OFFER_TEXT_SIZE, "Pays %s, up from %s. %.2f%% of spins make it.",
                    chips_label(ui, prize).text, chips_label(ui, machine->prizes[offer->line]).text,
                    100 * night_odds(machine).lines[offer->line]);
    } else {
        text_copy(text, OFFER_TEXT_SIZE, "");
    }
}

static void draw_offer(Ui *ui, const NightMachine *machine, Deal deal, Rect row, bool with_text) {
    Canvas *canvas = &ui->canvas;
    const ShopOffer *offer = &machine->night->offers[deal.offer];
    if (offer->kind == OFFER_SOLD) {
        draw_text(canvas, row, INK_FAINT, "  sold");
        return;
    }
    const bool affordable = shop_cost(machine, deal) <= machine->night->coins;
    const Rect whole = row;
    draw_span_right(canvas, &row, INK_MONEY | STYLE_BOLD, " ¢%d", shop_price(machine, offer));
    if (offer->kind == OFFER_CHARM) {
        draw_charm_name(canvas, &row, &machine->content->charms[offer->charm]);
    } else if (offer->kind == OFFER_STOPS) {
        draw_text(canvas, rect_cut_left(&row, CHARM_NAME_WIDTH), symbol_style(offer->symbol), "+ More %s",
                  symbol_noun(offer->symbol, 2).text);
    } else {
        draw_text(canvas, rect_cut_left(&row, CHARM_NAME_WIDTH), pay_line_style(offer->line), "↑ %s",
                  PAY_TABLE[offer->line].label);
    }
    char text[OFFER_TEXT_SIZE];
    describe_offer(ui, machine, deal, text);
    draw_text(canvas, row, INK_TEXT, "%s", with_text ? text : "");
    if (!affordable) {
        canvas_restyle(canvas, whole, INK_FAINT);
    }
}

static void draw_own_charm(Ui *ui, const NightMachine *machine, int slot, const ListRow *row,
                           bool with_text) {
    const int charm = machine->night->charms[slot].charm;
    const CharmInfo *info = &machine->content->charms[charm];
    Rect rect = row->rect;
    list_on_click(row, rect, K_NONE);
    draw_span_right(&ui->canvas, &rect, INK_DIM, "%s",
                    with_text ? charm_standing(ui, machine, slot).text : "yours");
    if (with_text) {
        draw_charm(&ui->canvas, rect, info);
    } else {
        draw_charm_name(&ui->canvas, &rect, info);
    }
}

/* The night as it would be after what is chosen is bought or sold. */
static Night preview(const Counter *counter, const NightMachine *machine) {
    Night after = *machine->night;
    if (counter_slot(counter) != NIGHT_NONE) {
        night_play(machine->content, &after, NIGHT_SELL, counter_slot(counter), NULL);
        return after;
    }
    const Deal deal = counter_deal(counter, machine->content, &after, counter->list.chosen);
    if (shop_objection(&after, deal) == NULL) {
        night_add_coins(&after, -shop_cost(machine, deal));
        shop_fit(&after, deal);
    }
    return after;
}

static void draw_change(Canvas *canvas, Rect *row, const char *name, Label before, Label after, double gain) {
    draw_span(canvas, row, INK_DIM, "%s ", name);
    draw_span(canvas, row, INK_INFO, "%s", before.text);
    if (fabs(gain) > 1e-12) {
        draw_span(canvas, row, (gain > 0 ? INK_GOOD : INK_WARN) | STYLE_BOLD, "→%s", after.text);
    }
}

static bool gains_later(const NightContent *content, const ShopOffer *offer) {
    const ClauseList clauses =
        offer->kind == OFFER_CHARM ? content->charms[offer->charm].clauses : (ClauseList){0};
    for (int i = 0; i < clauses.count; i++) {
        const ClauseKind kind = clauses.rows[i].kind;
        if (kind == CLAUSE_GROW || kind == CLAUSE_RIPEN || kind == CLAUSE_CHANGE) {
            return true;
        }
    }
    return false;
}

/* Both machines are judged on the whole of the coming round, since a charm may favour some of its pulls. */
static void draw_forecast(Ui *ui, const Counter *counter, const NightMachine *now, const Night *night_after,
                          Rect row) {
    static const char LATER[] = ", not counting later change";
    enum { WIDE = 50, MARKS_WIDTH = 19, CHANCES_WIDTH = 28 };
    Canvas *canvas = &ui->canvas;
    const double chips[] = {forecast_round_chips(now->content, now->night),
                            forecast_round_chips(now->content, night_after)};
    draw_change(canvas, &row, row.width >= WIDE ? "Best holds make about" : "Best holds: about",
                chips_label(ui, chips[0]), chips_label(ui, chips[1]), round(chips[1]) - round(chips[0]));
    draw_span(canvas, &row, INK_DIM, ui->compact ? " chips" : " chips this round");
    NightMachine then;
    machine_build(&then, now->content, night_after);
    const int offer = counter->list.chosen;
    if (then.mark != now->mark && row.width >= MARKS_WIDTH) {
        draw_change(canvas, &row, ". Mark", chips_label(ui, now->mark), chips_label(ui, then.mark),
                    now->mark - then.mark);
    } else if (offer < SHOP_OFFERS && gains_later(now->content, &now->night->offers[offer])) {
        draw_span(canvas, &row, INK_DIM, "%s", row.width >= glyph_text_width(LATER) ? LATER : "");
    } else if (row.width >= CHANCES_WIDTH) {
        const double pays[] = {night_odds(now).pays, night_odds(&then).pays};
        draw_change(canvas, &row, ". Spins that win", format_percent(pays[0]), format_percent(pays[1]),
                    pays[1] - pays[0]);
    }
}

/* Returns whether there was a choice to draw. */
static bool draw_giving_way(Ui *ui, const Counter *counter, const NightMachine *machine, Rect row) {
    const Night *night = machine->night;
    const int offer = counter->list.chosen;
    if (offer >= SHOP_OFFERS || !shop_displaces(night, &night->offers[offer])) {
        return false;
    }
    Canvas *canvas = &ui->canvas;
    const int way = counter_deal(counter, machine->content, night, offer).giving_way;
    draw_span(canvas, &row, INK_DIM, "In place of ");
    canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, "← "), K_LEFT);
    const Rect before = row;
    if (night->offers[offer].kind == OFFER_STOPS) {
        draw_span(canvas, &row, symbol_style((Symbol)way) | STYLE_BOLD, "%s",
                  symbol_noun((Symbol)way, 2).text);
    } else {
        const int charm = night->charms[way].charm;
        draw_span(canvas, &row, INK_STRONG, "%s", machine->content->charms[charm].entry.name);
        draw_span(canvas, &row, INK_MONEY, " +¢%d", shop_resale(machine->content, charm));
    }
    draw_span(canvas, &row, INK_KEY, " →");
    canvas_on_click(canvas, (Rect){before.x, before.y, row.x - before.x, 1}, K_RIGHT);
    return true;
}

static void draw_wages(Ui *ui, Wages wages, Rect row) {
    char text[120];
    if (wages.wage == 0) {
        return;
    }
    text_format(text, sizeof text, "The round paid ¢%d", wages.wage);
    if (wages.pulls_left > 0) {
        text_append(text, sizeof text, ", spare pulls ¢%d", wages.pulls_left);
    }
    if (wages.tip > 0) {
        text_append(text, sizeof text, ", the big win ¢%d", wages.tip);
    }
    if (wages.extra != 0) {
        text_append(text, sizeof text, ", the rest %s¢%.0f", wages.extra < 0 ? "-" : "",
                    fabs((double)wages.extra));
    }
    draw_text(&ui->canvas, row, INK_DIM, "%s. Coins keep.", text);
}

static void draw_buttons(Ui *ui, const Counter *counter, const NightMachine *machine, Rect row) {
    Canvas *canvas = &ui->canvas;
    const Night *night = machine->night;
    const int slot = counter_slot(counter);
    char label[48];
    if (slot != NIGHT_NONE) {
        text_format(label, sizeof label, "sell for ¢%d",
                    shop_resale(machine->content, night->charms[slot].charm));
        draw_button(canvas, &row, 'x', label, true);
    } else {
        const int deal = deal_pack(counter_deal(counter, machine->content, night, counter->list.chosen));
        draw_button(canvas, &row, K_ENTER, "buy",
                    night_objection(machine->content, night, NIGHT_BUY, deal) == NULL);
    }
    text_format(label, sizeof label, "new offers ¢%d", shop_redraw_price(machine));
    draw_button(canvas, &row, 'r', label, shop_redraw_price(machine) <= night->coins);
    text_format(label, sizeof label, "play round %d", night_round(night) + 1);
    draw_button_right(canvas, &row, 'n', label, true);
}

static void draw_next_round(Ui *ui, const NightMachine *machine, Rect row) {
    Canvas *canvas = &ui->canvas;
    draw_span_right(canvas, &row, INK_ACTIVE, " ¢%d to spend ", machine->night->coins);
    draw_span(canvas, &row, INK_DIM, "Round %d wants ", night_round(machine->night) + 1);
    draw_span(canvas, &row, INK_STRONG, "%s chips", chips_label(ui, machine->mark).text);
    draw_span(canvas, &row, INK_DIM, " in %d pull%s.", machine->pulls, format_plural(machine->pulls));
}

/* One list runs through both rectangles: the offers in the first, and the night's charms in the second. */
static void draw_rows(Ui *ui, Counter *counter, const NightMachine *machine, Rect offers, Rect charms) {
    const Night *night = machine->night;
    const bool split = !ui->compact;
    const int count = SHOP_OFFERS + night->charm_count;
    offers.height = split ? count : offers.height;
    for (ListRow row = list_begin(&ui->canvas, &counter->list, offers, count, 1, K_ENTER); list_next(&row);) {
        if (row.index >= SHOP_OFFERS) {
            draw_own_charm(ui, machine, row.index - SHOP_OFFERS, &row, split);
        } else {
            draw_offer(ui, machine, counter_deal(counter, machine->content, night, row.index), row.rect,
                       split);
        }
        row.left = split && row.index == SHOP_OFFERS - 1 ? charms : row.left;
    }
}

static void draw_compact(Ui *ui, Rect body, Counter *counter, const NightMachine *machine,
                         const Night *after) {
    Canvas *canvas = &ui->canvas;
    const Night *night = machine->night;
    Rect area = rect_inset(body, 1, 0);
    Rect top = rect_cut_top(&area, 1);
    draw_span_right(canvas, &top, INK_ACTIVE, " ¢%d ", night->coins);
    draw_span_right(canvas, &top, INK_DIM, "mark %s ", chips_label(ui, machine->mark).text);
    const int slot = counter_slot(counter);
    char text[OFFER_TEXT_SIZE];
    if (slot != NIGHT_NONE) {
        text_copy(text, sizeof text, machine->content->charms[night->charms[slot].charm].entry.text);
    } else {
        describe_offer(ui, machine, counter_deal(counter, machine->content, night, counter->list.chosen),
                       text);
    }
    draw_forecast(ui, counter, machine, after, rect_cut_bottom(&area, 1));
    if (draw_giving_way(ui, counter, machine, rect_row(area, area.height - 1))) {
        rect_cut_bottom(&area, 1);
    }
    Rect words = rect_cut_bottom(&area, 2);
    draw_paragraph(canvas, &words, INK_TEXT, "%s", text);
    draw_rows(ui, counter, machine, area, area);
}

void draw_counter(Ui *ui, Rect body, Counter *counter) {
    enum { SHOP_ROWS = 13, ROWS_FOR_GAPS = 14 };
    Canvas *canvas = &ui->canvas;
    const Night *night = &ui->game->state.back_room.night;
    NightMachine machine;
    machine_build(&machine, &ui->game->content->night, night);
    counter->list.chosen = int_clamp(counter->list.chosen, 0, SHOP_OFFERS + night->charm_count - 1);
    const Night after = preview(counter, &machine);
    if (ui->compact) {
        draw_compact(ui, body, counter, &machine, &after);
        return;
    }
    const Rect charms = draw_charm_panel(
        ui, rect_cut_bottom(&body, charm_panel_height(night, body.height - SHOP_ROWS)), night);
    Rect area = draw_panel(canvas, body, "");
    draw_right(canvas, panel_top_edge(body), INK_TITLE, " The shop ");
    draw_stops_on_edge(canvas, body, night->stops, after.stops);
    area = rect_centered(area, area.width, ROWS_FOR_GAPS + 1);
    const int gap = area.height >= ROWS_FOR_GAPS ? 1 : 0;
    const int rules = area.height >= SHOP_ROWS - 2 ? 1 : 0;
    draw_next_round(ui, &machine, rect_cut_top(&area, 1 + gap));
    canvas_fill(canvas, rect_cut_top(&area, rules), U'─', INK_BORDER);
    draw_rows(ui, counter, &machine, rect_cut_top(&area, SHOP_OFFERS), charms);
    canvas_fill(canvas, rect_cut_top(&area, rules), U'─', INK_BORDER);
    const Rect note = rect_cut_top(&area, 1 + gap);
    if (!draw_giving_way(ui, counter, &machine, note) && !counter->has_bought) {
        draw_wages(ui, counter->wages, note);
    }
    draw_forecast(ui, counter, &machine, &after, rect_cut_top(&area, 1 + gap));
    draw_buttons(ui, counter, &machine, rect_cut_bottom(&area, 1));
}
