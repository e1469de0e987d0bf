#include "ui/parlour/shop.h"

#include "base/text.h"
#include "game/systems/back_room.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OFFER_TEXT_SIZE = 200 };

/* One frame's facts. */
typedef struct {
    Ui *ui;
    ShopVisit *visit;
    const NightContent *content;
    const Night *night;
    NightMachine machine;
    int slot;               /* of the night's own charm that is chosen, or NIGHT_NONE */
    const ShopOffer *offer; /* that is chosen, or NULL */
    Deal deal;              /* for that offer */
} Shop;

int visit_slot(const ShopVisit *visit) {
    return visit->list.chosen >= SHOP_OFFERS ? visit->list.chosen - SHOP_OFFERS : NIGHT_NONE;
}

Deal visit_deal(const Ui *ui, const ShopVisit *visit, int offer) {
    const Night *night = night_of(ui);
    const int count = shop_targets(night, &night->shelf[offer]);
    const int target = shop_first_target(night, offer) + visit->turns[offer];
    return (Deal){offer, (target % count + count) % count};
}

Pace chance_update(const Ui *ui, RoundChance *chance) {
    enum { PULLS_A_STEP = 8 };
    if (!chance->asked) {
        return PACE_REST;
    }
    if (memcmp(chance->night, (const unsigned char *)night_of(ui), sizeof chance->night) != 0) {
        memcpy(chance->night, night_of(ui), sizeof chance->night);
        outlook_destroy(chance->outlook);
        chance->outlook = outlook_create(night_content(ui), night_of(ui));
        chance->state = OUTLOOK_WORKING;
    }
    if (chance->state == OUTLOOK_WORKING) {
        chance->state = outlook_work(chance->outlook, PULLS_A_STEP, &chance->chance);
    }
    if (chance->state == OUTLOOK_WORKING) {
        return PACE_WORK;
    }
    outlook_destroy(chance->outlook);
    chance->outlook = NULL;
    return PACE_REST;
}

static void draw_chance(Ui *ui, Rect row, const RoundChance *chance) {
    Canvas *canvas = &ui->canvas;
    if (!chance->asked) {
        draw_button(canvas, &row, 'o', "odds", false);
        return;
    }
    draw_span(canvas, &row, INK_DIM, ui->compact ? "At best: " : "Chance in this round, played perfectly: ");
    if (chance->state != OUTLOOK_KNOWN) {
        draw_span(canvas, &row, INK_FAINT, chance->state == OUTLOOK_WORKING ? "counting" : "past counting");
        return;
    }
    /* Rounded down, so that it never calls a round safe that can be lost. */
    const double percent = floor(1000 * chance->chance + 1e-9) / 10;
    const Style style = percent >= 85 ? INK_GOOD : percent >= 50 ? INK_WARN : INK_BAD;
    draw_span(canvas, &row, style | STYLE_BOLD, "%g%%", percent);
}

static void describe_raise(const Shop *shop, LineGroup group, char *text) {
    static const char *const NAMES[LINE_GROUP_COUNT] = {"Sevens and diamonds", "Bar lines", "Cherry lines"};
    static const PayLine EXAMPLES[LINE_GROUP_COUNT] = {PAY_SEVENS, PAY_TRIPLE_BARS, PAY_CHERRIES};
    const PayLine line = EXAMPLES[group];
    const double prize = night_line_prize(shop->content, line, shop->night->raises[group] + 1);
    text_format(text, OFFER_TEXT_SIZE, "%s pay more: %s %s→%s.", NAMES[group], PAY_TABLE[line].label,
                chips_label(shop->ui, shop->machine.prizes[line]).text, chips_label(shop->ui, prize).text);
}

static void describe_offer(const Shop *shop, const ShopOffer *offer, char *text) {
    const int count = shop_stops_offered(offer);
    text_copy(text, OFFER_TEXT_SIZE, "");
    if (offer->kind == OFFER_CHARM) {
        text_copy(text, OFFER_TEXT_SIZE, shop->content->charms[offer->charm].entry.text);
    } else if (offer->kind == OFFER_STOPS && count == 1) {
        text_format(text, OFFER_TEXT_SIZE, "A stop of your choice becomes a %s.",
                    symbol_noun(offer->symbol, 1).text);
    } else if (offer->kind == OFFER_STOPS) {
        text_format(text, OFFER_TEXT_SIZE, "%d stops side by side become %s.", count,
                    symbol_noun(offer->symbol, count).text);
    } else if (offer->kind == OFFER_GILDING) {
        text_format(text, OFFER_TEXT_SIZE, "A stop of your choice: wins ×%d wherever it shows.",
                    GILDED_FACTOR);
    } else if (offer->kind == OFFER_PLACE) {
        text_format(text, OFFER_TEXT_SIZE, "Room for %d charms, for the rest of the night.",
                    shop->night->charm_slots + 1);
    } else if (offer->kind == OFFER_RAISE) {
        describe_raise(shop, offer->group, text);
    }
}

static void draw_offer(const Shop *shop, int index, Rect row) {
    static const Symbol GROUP_SYMBOLS[LINE_GROUP_COUNT] = {SYMBOL_SEVEN, SYMBOL_BAR, SYMBOL_CHERRY};
    Canvas *canvas = &shop->ui->canvas;
    const ShopOffer *offer = &shop->night->shelf[index];
    if (offer->kind == OFFER_SOLD) {
        draw_text(canvas, row, INK_FAINT, "  sold");
        return;
    }
    const Rect whole = row;
    draw_span_right(canvas, &row, INK_MONEY | STYLE_BOLD, " ¢%d", shop_price(&shop->machine, offer));
    Rect name = rect_cut_left(&row, CHARM_NAME_WIDTH);
    if (offer->kind == OFFER_CHARM) {
        const CharmInfo *charm = &shop->content->charms[offer->charm];
        const bool grows =
            clauses_have(charm->clauses, CLAUSE_GROW) || clauses_have(charm->clauses, CLAUSE_RIPEN);
        draw_charm_name(canvas, &name, charm);
        draw_span_right(canvas, &row, INK_RENOWN, "%s",
                        grows && !shop->ui->compact && charm->clauses.rows[0].each >= 0 ? "grows"
                        : charm->sort == SORT_RARE                                      ? "rare"
                                                                                        : "");
    } else if (offer->kind == OFFER_STOPS) {
        draw_text(canvas, name, symbol_style(offer->symbol), "+ More %s", symbol_noun(offer->symbol, 2).text);
    } else if (offer->kind == OFFER_RAISE) {
        draw_text(canvas, name, symbol_style(GROUP_SYMBOLS[offer->group]), "↑ Raise %s",
                  LINE_GROUP_IDS[offer->group]);
    } else {
        draw_text(canvas, name, INK_MONEY, offer->kind == OFFER_GILDING ? "* Gilding" : "+ Another place");
    }
    char text[OFFER_TEXT_SIZE];
    describe_offer(shop, offer, text);
    draw_text(canvas, row, INK_TEXT, "%s", shop->ui->compact ? "" : text);
    if (shop_cost(&shop->machine, visit_deal(shop->ui, shop->visit, index)) > shop->night->coins) {
        canvas_restyle(canvas, whole, INK_FAINT);
    }
}

static void draw_own_charm(const Shop *shop, int slot, const ListRow *row) {
    Ui *ui = shop->ui;
    const CharmInfo *info = &shop->content->charms[shop->night->charms[slot].charm];
    Rect rect = row->rect;
    list_on_click(row, rect, K_NONE);
    if (ui->compact) {
        draw_span_right(&ui->canvas, &rect, INK_DIM, "yours");
        draw_charm_name(&ui->canvas, &rect, info);
        return;
    }
    const bool goes =
        shop->offer != NULL && shop_replaces_charm(shop->night, shop->offer) && shop->deal.target == slot;
    draw_span_right(&ui->canvas, &rect, goes ? INK_WARN : INK_DIM, "%s",
                    goes ? "← goes" : charm_standing(ui, &shop->machine, slot).text);
    draw_charm(&ui->canvas, rect, info);
}

static BitSet chosen_stops(const Shop *shop) {
    BitSet stops = 0;
    for (int i = 0; shop->offer != NULL && i < shop_stops_offered(shop->offer); i++) {
        stops |= set_of(strip_step(shop->deal.target, i));
    }
    return stops;
}

static void draw_target(const Shop *shop, Rect row) {
    Canvas *canvas = &shop->ui->canvas;
    const Night *night = shop->night;
    const int stops = shop_stops_offered(shop->offer);
    const bool placing = set_has(shop->visit->placed, shop->deal.offer);
    draw_span(canvas, &row, placing ? INK_ACTIVE : INK_DIM,
              shop->offer->kind == OFFER_GILDING ? "Gild " : "In place of ");
    canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, "← "), K_LEFT);
    const Rect before = row;
    for (int i = 0; i < stops; i++) {
        const Stop stop = night->strip[strip_step(shop->deal.target, i)];
        draw_span(canvas, &row, stop_style(stop) | STYLE_BOLD, "%s", stop_label(stop).text);
        rect_cut_left(&row, 1);
    }
    if (stops == 0) {
        const int charm = night->charms[shop->deal.target].charm;
        draw_span(canvas, &row, INK_STRONG, "%s", shop->content->charms[charm].entry.name);
        draw_span(canvas, &row, INK_MONEY, " +¢%d ", shop_resale(shop->content, charm));
    }
    draw_span(canvas, &row, INK_KEY, "→");
    canvas_on_click(canvas, (Rect){before.x, before.y, row.x - before.x, 1}, K_RIGHT);
    if (stops > 0 && !shop->ui->compact) {
        draw_span(canvas, &row, INK_DIM, " on the strip below, which all three reels carry.");
    }
}

static void draw_wages(const Shop *shop, Rect row) {
    const Wages wages = shop->visit->wages;
    char text[120];
    text_format(text, sizeof text, "The round paid ¢%d", wages.wage);
    if (wages.pulls_left > 0) {
        text_append(text, sizeof text, ", spare pulls ¢%d", wages.pulls_left);
    }
    if (wages.tip > 0) {
        text_append(text, sizeof text, ", doubling the mark ¢%d", wages.tip);
    }
    if (wages.extra != 0) {
        text_append(text, sizeof text, ", the rest %s¢%d", wages.extra < 0 ? "-" : "", abs(wages.extra));
    }
    draw_text(&shop->ui->canvas, row, INK_DIM, "%s.", text);
}

/* The last reels are scored again, so that the player can try any order for free. */
static void draw_order(const Shop *shop, Rect row) {
    Canvas *canvas = &shop->ui->canvas;
    draw_span(canvas, &row, INK_DIM, "%s",
              shop->ui->compact ? "" : "Charms act from the top. In this order, ");
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        draw_span(canvas, &row, INK_DIM, "%s ",
                  stop_label(shop->night->strip[shop->night->places[reel]]).text);
    }
    draw_span(canvas, &row, INK_DIM, "would pay ");
    draw_span(canvas, &row, INK_MONEY | STYLE_BOLD, "%s",
              chips_label(shop->ui, night_showing(&shop->machine, NULL).chips).text);
}

static bool has_target(const Shop *shop) {
    return shop->offer != NULL && shop_targets(shop->night, shop->offer) > 1;
}

static void draw_note(const Shop *shop, Rect row) {
    if (has_target(shop)) {
        draw_target(shop, row);
    } else if (shop->slot != NIGHT_NONE) {
        draw_order(shop, row);
    } else if (!shop_has_sold(shop->night) && shop->visit->wages.wage > 0) {
        draw_wages(shop, row);
    } else if (shop->night->charm_count > 1) {
        draw_text(&shop->ui->canvas, row, INK_DIM,
                  "Charms act from the top. Go down to yours to move or sell them.");
    }
}

static void draw_buttons(const Shop *shop, Rect row) {
    Canvas *canvas = &shop->ui->canvas;
    const Night *night = shop->night;
    char label[48];
    text_format(label, sizeof label, "play round %d", night->cleared + 1);
    draw_button_right(canvas, &row, 'n', label, true);
    if (night_is_won(night)) {
        rect_cut_right(&row, 1);
        draw_button_right(canvas, &row, 'e', "go home", true);
    }
    if (shop->slot != NIGHT_NONE) {
        text_format(label, sizeof label, "sell for ¢%d",
                    shop_resale(shop->content, night->charms[shop->slot].charm));
        draw_button(canvas, &row, 'u', "up", shop->slot > 0);
        draw_button(canvas, &row, 'd', "down", shop->slot + 1 < night->charm_count);
        draw_button(canvas, &row, 'x', label, true);
        return;
    }
    draw_button(canvas, &row, K_ENTER, "buy",
                night_objection(shop->content, night, NIGHT_BUY, deal_pack(shop->deal)) == NULL);
}

static void draw_redraw_button(const Shop *shop, Rect *row) {
    const int price = shop_redraw_price(&shop->machine);
    char label[48];
    text_format(label, sizeof label, "%s¢%d", shop->ui->compact ? "" : "new offers ", price);
    draw_button_right(&shop->ui->canvas, row, 'r', label, price <= shop->night->coins);
}

static void draw_next_round(const Shop *shop, Rect row) {
    Canvas *canvas = &shop->ui->canvas;
    const NightMachine *machine = &shop->machine;
    draw_span_right(canvas, &row, INK_ACTIVE, " ¢%d to spend ", shop->night->coins);
    draw_span(canvas, &row, INK_DIM, "Round %d: the mark is ", shop->night->cleared + 1);
    draw_span(canvas, &row, INK_STRONG, "%s", chips_label(shop->ui, machine->mark).text);
    draw_span(canvas, &row, INK_DIM, ". Wanted in turn:");
    draw_wanted_in_turn(canvas, &row, machine, 0);
}

/* A line across the shop, which after round seven tells what is at stake. */
static void draw_stake(const Shop *shop, Rect row) {
    Ui *ui = shop->ui;
    canvas_fill(&ui->canvas, row, U'─', INK_BORDER);
    if (!night_is_won(shop->night)) {
        return;
    }
    if (ui->game->state.back_room.tokens == 0) {
        draw_text(&ui->canvas, row, INK_GOOD,
                  "★ You beat the house! Going on risks nothing: how far can this build go? ");
        return;
    }
    draw_text(&ui->canvas, row, INK_GOOD,
              "The night is won. This round adds %s, and risks only the pot: %s. ",
              ui_money_owned(ui, back_room_round_pay(ui->game, shop->night->cleared)).text,
              ui_money_owned(ui, back_room_pot(ui->game)).text);
}

/* One list runs through both rectangles: the offers in the first, and the night's charms in the second. */
static void draw_rows(const Shop *shop, Rect offers, Rect charms) {
    const bool split = !shop->ui->compact;
    const int count = SHOP_OFFERS + shop->night->charm_count;
    offers.height = split ? count : offers.height;
    for (ListRow row = list_begin(&shop->ui->canvas, &shop->visit->list, offers, count, 1, K_ENTER);
         list_next(&row);) {
        if (row.index >= SHOP_OFFERS) {
            draw_own_charm(shop, row.index - SHOP_OFFERS, &row);
        } else {
            draw_offer(shop, row.index, row.rect);
        }
        row.left = split && row.index == SHOP_OFFERS - 1 ? charms : row.left;
    }
}

static void draw_compact(const Shop *shop, Rect body, const RoundChance *chance) {
    Canvas *canvas = &shop->ui->canvas;
    Rect area = rect_inset(body, 1, 0);
    Rect top = rect_cut_top(&area, 1);
    draw_span_right(canvas, &top, INK_ACTIVE, " ¢%d ", shop->night->coins);
    draw_span_right(canvas, &top, INK_DIM, "mark %s ", chips_label(shop->ui, shop->machine.mark).text);
    char text[OFFER_TEXT_SIZE];
    if (shop->slot != NIGHT_NONE) {
        text_copy(text, sizeof text, shop->content->charms[shop->night->charms[shop->slot].charm].entry.text);
    } else {
        describe_offer(shop, shop->offer, text);
    }
    Rect foot = rect_cut_bottom(&area, 1);
    draw_redraw_button(shop, &foot);
    draw_chance(shop->ui, foot, chance);
    if (has_target(shop) || shop->slot != NIGHT_NONE) {
        draw_note(shop, rect_cut_bottom(&area, 1));
    }
    Rect words = rect_cut_bottom(&area, 2);
    draw_paragraph(canvas, &words, INK_TEXT, "%s", text);
    draw_rows(shop, area, area);
}

/* As the room shrinks the buttons go, which the hints repeat, and then the line and the note. */
void draw_shop(Ui *ui, Rect body, ShopVisit *visit, const RoundChance *chance) {
    enum { SHOP_ROWS = 13, ROWS_FOR_GAPS = 14 };
    Canvas *canvas = &ui->canvas;
    const Night *night = night_of(ui);
    visit->list.chosen = int_clamp(visit->list.chosen, 0, SHOP_OFFERS + night->charm_count - 1);
    Shop shop = {
        .ui = ui, .visit = visit, .content = night_content(ui), .night = night, .slot = visit_slot(visit)};
    machine_build(&shop.machine, shop.content, night);
    if (shop.slot == NIGHT_NONE) {
        shop.offer = &night->shelf[visit->list.chosen];
        shop.deal = visit_deal(ui, visit, visit->list.chosen);
    }
    if (ui->compact) {
        draw_compact(&shop, body, chance);
        return;
    }
    const Rect charms = draw_charm_panel(ui, &body, SHOP_ROWS, night);
    Rect area = draw_panel(canvas, body, "");
    draw_right(canvas, panel_top_edge(body), INK_TITLE, " The shop ");

    draw_strip_on_edge(canvas, body, night->strip, chosen_stops(&shop));
    area = rect_centered(area, area.width, ROWS_FOR_GAPS);
    const int gap = area.height >= ROWS_FOR_GAPS ? 1 : 0;
    draw_next_round(&shop, rect_cut_top(&area, 1));
    Rect row = rect_cut_top(&area, 1 + gap);
    draw_redraw_button(&shop, &row);
    draw_chance(ui, row, chance);
    if (area.height > SHOP_OFFERS + 1 - night_is_won(night)) {
        draw_stake(&shop, rect_cut_top(&area, 1));
    }
    draw_rows(&shop, rect_cut_top(&area, SHOP_OFFERS), charms);
    canvas_fill(canvas, rect_cut_top(&area, area.height > 2), U'─', INK_BORDER);
    if (area.height > 0) {
        draw_note(&shop, rect_cut_top(&area, 1));
    }
    if (area.height > 0) {
        draw_buttons(&shop, rect_cut_bottom(&area, 1));
    }
}
