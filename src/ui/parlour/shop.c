#include "ui/parlour/shop.h"

#include "game/systems/back_room.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

/* One frame's facts. */
typedef struct {
    Ui *ui;
    Canvas *canvas;
    ShopVisit *visit;
    const NightContent *content;
    const Night *night;
    NightMachine machine;
    const ShopOffer *offer; /* that is chosen, or NULL for one of the night's own charms */
    Deal deal;              /* for that offer */
} Shop;

/* An offer, or one of the night's own charms. */
typedef struct {
    Style style;
    Text name, text;
} RowWords;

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
    }
    if (chance->outlook != NULL) {
        chance->state = outlook_work(chance->outlook, PULLS_A_STEP, &chance->chance);
    }
    if (chance->state == OUTLOOK_WORKING) {
        return PACE_WORK;
    }
    outlook_destroy(chance->outlook);
    chance->outlook = NULL;
    return PACE_REST;
}

/* The round's chance shares its row with the button for new offers. */
static void draw_chance(const Shop *shop, Rect row, const RoundChance *chance) {
    Canvas *canvas = shop->canvas;
    const Ui *ui = shop->ui;
    const int price = shop_redraw_price(&shop->machine);
    draw_button_right(canvas, &row, 'r', text_printf("%s¢%d", ui->compact ? "" : "new offers ", price).text,
                      price <= shop->night->coins);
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

static RowWords charm_words(const CharmInfo *charm) {
    return (RowWords){charm_style(charm), charm_title(charm), text_printf("%s", charm->entry.text)};
}

/* Whether it gains through the night, which its text has no room to say. Some wear away instead. */
static bool grows(ClauseList clauses) {
    return (clauses_have(clauses, CLAUSE_GROW) || clauses_have(clauses, CLAUSE_RIPEN)) &&
           clauses.rows[0].each >= 0;
}

static RowWords raise_words(const Shop *shop, LineGroup group) {
    static const char *const NAMES[LINE_GROUP_COUNT] = {"Sevens and diamonds", "Bar lines", "Cherry lines"};
    static const PayLine EXAMPLES[LINE_GROUP_COUNT] = {PAY_SEVENS, PAY_TRIPLE_BARS, PAY_CHERRIES};
    const PayLine line = EXAMPLES[group];
    const double prize = night_line_prize(shop->content, line, shop->night->raises[group] + 1);
    return (RowWords){pay_line_style(line), text_printf("↑ Raise %s", LINE_GROUP_IDS[group]),
                      text_printf("%s pay more: %s %s→%s.", NAMES[group], PAY_TABLE[line].label,
                                  chips_label(shop->ui, shop->machine.prizes[line]).text,
                                  chips_label(shop->ui, prize).text)};
}

static RowWords words_in_row(const Shop *shop, int row) {
    static const char *const NOUNS[SYMBOL_COUNT] = {"diamonds", "sevens",   "BBB",   "BB",
                                                    "B",        "cherries", "blanks"};
    if (row >= SHOP_OFFERS) {
        return charm_words(night_charm(shop->content, shop->night, row - SHOP_OFFERS));
    }
    const ShopOffer *offer = &shop->night->shelf[row];
    const int stops = shop_stops_offered(offer);
    switch (offer->kind) {
    case OFFER_CHARM:
        return charm_words(&shop->content->charms[offer->charm]);
    case OFFER_RAISE:
        return raise_words(shop, offer->group);
    case OFFER_STOPS:
        return (RowWords){symbol_style(offer->symbol), text_printf("+ More %s", NOUNS[offer->symbol]),
                          stops == 1
                              ? text_printf("A stop of your choice becomes %s.", SYMBOL_NAMES[offer->symbol])
                              : text_printf("%d stops side by side become %s.", stops, NOUNS[offer->symbol])};
    case OFFER_GILDING:
        return (RowWords){INK_MONEY,
                          {"* Gilding"},
                          text_printf("A stop of your choice: wins ×%d wherever it shows.", GILDED_FACTOR)};
    case OFFER_PLACE:
        return (RowWords){
            INK_MONEY,
            {"+ Another place"},
            text_printf("Room for %d charms, for the rest of the night.", shop->night->charm_slots + 1)};
    default:
        return (RowWords){INK_FAINT, {"  sold"}, {""}};
    }
}

static void draw_row(const Shop *shop, const ListRow *row) {
    Canvas *canvas = shop->canvas;
    const Ui *ui = shop->ui;
    const Night *night = shop->night;
    const RowWords words = words_in_row(shop, row->index);
    const int slot = row->index - SHOP_OFFERS;
    Rect line = row->rect;
    bool is_dear = false;
    if (slot >= 0) {
        const bool goes =
            shop->offer != NULL && shop_replaces_charm(night, shop->offer) && shop->deal.target == slot;
        list_on_click(row, line, K_NONE);
        draw_span_right(canvas, &line, goes ? INK_WARN : INK_DIM, "%s",
                        goes          ? "← goes"
                        : ui->compact ? "yours"
                                      : charm_standing(ui, &shop->machine, slot).text);
    } else if (night->shelf[row->index].kind != OFFER_SOLD) {
        const ShopOffer *offer = &night->shelf[row->index];
        is_dear = shop_cost(&shop->machine, visit_deal(ui, shop->visit, row->index)) > night->coins;
        draw_span_right(canvas, &line, INK_MONEY | STYLE_BOLD, " ¢%d", shop_price(&shop->machine, offer));
        if (offer->kind == OFFER_CHARM && grows(shop->content->charms[offer->charm].clauses)) {
            draw_span_right(canvas, &line, INK_RENOWN, "grows");
        }
    }
    draw_text(canvas, rect_cut_left(&line, CHARM_NAME_WIDTH), words.style, "%s", words.name.text);
    draw_text(canvas, line, INK_TEXT, "%s", ui->compact ? "" : words.text.text);
    if (is_dear) {
        canvas_restyle(canvas, row->rect, INK_FAINT);
    }
}

/* One list runs through the offers and the night's charms. In the full view the charms have rows of their
 * own. */
static void draw_rows(const Shop *shop, Rect offers, Rect charms) {
    const bool split = !shop->ui->compact;
    const int count = SHOP_OFFERS + shop->night->charm_count;
    offers.height = split ? count : offers.height;
    for (ListRow row = list_begin(shop->canvas, &shop->visit->list, offers, count, 1, K_ENTER);
         list_next(&row);) {
        draw_row(shop, &row);
        row.left = split && row.index == SHOP_OFFERS - 1 ? charms : row.left;
    }
}

static void draw_target(const Shop *shop, Rect row) {
    Canvas *canvas = shop->canvas;
    const int stops = shop_stops_offered(shop->offer);
    draw_span(canvas, &row, set_has(shop->visit->placed, shop->deal.offer) ? INK_ACTIVE : INK_DIM,
              shop->offer->kind == OFFER_GILDING ? "Gild " : "In place of ");
    canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, "← "), K_LEFT);
    canvas_on_click(canvas, rect_row(row, 0), K_RIGHT);
    for (int i = 0; i < stops; i++) {
        const Stop stop = shop->night->strip[strip_step(shop->deal.target, i)];
        draw_span(canvas, &row, stop_style(stop) | STYLE_BOLD, "%s ", stop_label(stop).text);
    }
    if (stops == 0) {
        const CharmInfo *charm = night_charm(shop->content, shop->night, shop->deal.target);
        draw_span(canvas, &row, INK_STRONG, "%s", charm->entry.name);
        draw_span(canvas, &row, INK_MONEY, " +¢%d ", shop_resale(charm));
    }
    draw_span(canvas, &row, INK_KEY, "→");
    if (stops > 0 && !shop->ui->compact) {
        draw_span(canvas, &row, INK_DIM, " on the strip below, which all three reels carry.");
    }
}

/* The last reels are scored again, so that the player can try any order for free. */
static void draw_order(const Shop *shop, Rect row) {
    Text reels = {""};
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        text_add(&reels, "%s ", stop_label(shop->night->strip[shop->night->places[reel]]).text);
    }
    draw_span(shop->canvas, &row, INK_DIM, "%s%swould pay ",
              shop->ui->compact ? "" : "Charms act from the top. In this order, ", reels.text);
    draw_span(shop->canvas, &row, INK_MONEY | STYLE_BOLD, "%s",
              chips_label(shop->ui, night_showing(&shop->machine, NULL).chips).text);
}

/* Takes a row off the bottom of `*area`. The compact view spares one only for a target or an order. */
static void draw_note(const Shop *shop, Rect *area) {
    const Night *night = shop->night;
    if (shop->offer == NULL) {
        draw_order(shop, rect_cut_bottom(area, 1));
    } else if (shop_targets(night, shop->offer) > 1) {
        draw_target(shop, rect_cut_bottom(area, 1));
    } else if (!shop->ui->compact && !shop_has_sold(night) && shop->visit->wages > 0) {
        draw_text(shop->canvas, *area, INK_DIM,
                  "The round paid ¢%d, with spare pulls and any tip for doubling the mark.",
                  shop->visit->wages);
    } else if (!shop->ui->compact && night->charm_count > 1) {
        draw_text(shop->canvas, *area, INK_DIM,
                  "Charms act from the top. Go down to yours to move or sell them.");
    }
}

static void draw_buttons(const Shop *shop, Rect row) {
    Canvas *canvas = shop->canvas;
    const Night *night = shop->night;
    const int slot = visit_slot(shop->visit);
    draw_button_right(canvas, &row, 'n', text_printf("play round %d", night->cleared + 1).text, true);
    if (night_is_won(night)) {
        rect_cut_right(&row, 1);
        draw_button_right(canvas, &row, 'e', "go home", true);
    }
    if (shop->offer != NULL) {
        draw_button(canvas, &row, K_ENTER, "buy",
                    night_objection(shop->content, night, NIGHT_BUY, deal_pack(shop->deal)) == NULL);
    } else {
        draw_button(canvas, &row, 'u', "up", slot > 0);
        draw_button(canvas, &row, 'd', "down", slot + 1 < night->charm_count);
        draw_button(canvas, &row, 'x',
                    text_printf("sell for ¢%d", shop_resale(night_charm(shop->content, night, slot))).text,
                    true);
    }
}

/* A line across the shop, which after round seven tells what is at stake. */
static void draw_stake(Ui *ui, Rect row, const Night *night) {
    canvas_fill(&ui->canvas, row, U'─', INK_BORDER);
    if (night_is_won(night)) {
        draw_text(&ui->canvas, row, INK_GOOD,
                  ui->game->state.back_room.tokens > 0
                      ? "The night is won. This round adds %s, and risks only the pot: %s. "
                      : "★ You beat the house! Going on risks nothing: how far can this build go? ",
                  round_pay_label(ui, night->cleared).text, ui_money_owned(ui, back_room_pot(ui->game)).text);
    }
}

static void draw_compact(const Shop *shop, Rect area, const RoundChance *chance) {
    Rect top = rect_cut_top(&area, 1);
    draw_span_right(shop->canvas, &top, INK_ACTIVE, " ¢%d ", shop->night->coins);
    draw_span_right(shop->canvas, &top, INK_DIM, "mark %s ", chips_label(shop->ui, shop->machine.mark).text);
    draw_chance(shop, rect_cut_bottom(&area, 1), chance);
    draw_note(shop, &area);
    Rect words = rect_cut_bottom(&area, 2);
    draw_paragraph(shop->canvas, &words, INK_TEXT, "%s",
                   words_in_row(shop, shop->visit->list.chosen).text.text);
    draw_rows(shop, area, area);
}

/* As the room shrinks the buttons go, which the hints repeat, and then the line and the note. */
static void draw_full(const Shop *shop, Rect body, const RoundChance *chance) {
    enum { SHOP_ROWS = 13, ROWS_FOR_GAPS = 14 };
    Canvas *canvas = shop->canvas;
    const Night *night = shop->night;
    const Rect charms = draw_charm_panel(shop->ui, &body, SHOP_ROWS, night);
    Rect area = rect_centered(draw_panel(canvas, body, ""), body.width, ROWS_FOR_GAPS);
    draw_right(canvas, panel_top_edge(body), INK_TITLE, " The shop ");
    BitSet picked = 0;
    for (int i = 0; shop->offer != NULL && i < shop_stops_offered(shop->offer); i++) {
        picked |= set_of(strip_step(shop->deal.target, i));
    }
    draw_strip_on_edge(canvas, body, night->strip, picked);
    const int gap = area.height >= ROWS_FOR_GAPS;
    Rect top = rect_cut_top(&area, 1);
    draw_span_right(canvas, &top, INK_ACTIVE, " ¢%d to spend ", night->coins);
    draw_span(canvas, &top, INK_DIM, "Round %d: the mark is ", night->cleared + 1);
    draw_span(canvas, &top, INK_STRONG, "%s", chips_label(shop->ui, shop->machine.mark).text);
    draw_span(canvas, &top, INK_DIM, ". Wanted in turn:");
    draw_wanted_in_turn(canvas, top, &shop->machine, 0);
    draw_chance(shop, rect_cut_top(&area, 1 + gap), chance);
    draw_stake(shop->ui, rect_cut_top(&area, area.height > SHOP_OFFERS + 1 - night_is_won(night)), night);
    draw_rows(shop, rect_cut_top(&area, SHOP_OFFERS), charms);
    canvas_fill(canvas, rect_cut_top(&area, area.height > 2), U'─', INK_BORDER);
    Rect note = rect_cut_top(&area, 1);
    draw_note(shop, &note);
    draw_buttons(shop, rect_cut_bottom(&area, 1));
}

void draw_shop(Ui *ui, Rect body, ShopVisit *visit, const RoundChance *chance) {
    const Night *night = night_of(ui);
    Shop shop = {
        .ui = ui, .canvas = &ui->canvas, .visit = visit, .content = night_content(ui), .night = night};
    shop.machine = machine_of(shop.content, night);
    visit->list.chosen = int_clamp(visit->list.chosen, 0, SHOP_OFFERS + night->charm_count - 1);
    if (visit_slot(visit) == NIGHT_NONE) {
        shop.offer = &night->shelf[visit->list.chosen];
        shop.deal = visit_deal(ui, visit, visit->list.chosen);
    }
    if (ui->compact) {
        draw_compact(&shop, rect_inset(body, 1, 0), chance);
    } else {
        draw_full(&shop, body, chance);
    }
}

static void draw_card(Ui *ui, Rect rect, List *cards, int card) {
    enum { TEXT_ROWS = 3 };
    static const char *const PICTURES[] = {"reel-C", "reel-BBB", "reel-7", "reel-DD", "reel-0", "pair"};
    Canvas *canvas = &ui->canvas;
    const ShopOffer *offer = &night_of(ui)->shelf[card];
    const bool chosen = card == cards->chosen;
    if (offer->kind != OFFER_CHARM) {
        return;
    }
    const CharmInfo *charm = &night_content(ui)->charms[offer->charm];
    Rect area = draw_panel(canvas, rect, "");
    canvas_restyle(canvas, rect, chosen ? INK_KEY : INK_FAINT);
    canvas_add_hotspot(canvas, (Hotspot){rect, chosen ? K_ENTER : K_NONE, &cards->chosen, card});
    draw_centered(canvas, rect, chosen ? INK_ACTIVE : charm_style(charm), " %s ", charm->entry.name);
    if (chosen) {
        Rect button = rect_centered(panel_bottom_edge(rect), button_width(K_ENTER, "take"), 1);
        draw_button(canvas, &button, K_ENTER, "take", true);
    }
    Rect words = rect_cut_bottom(&area, TEXT_ROWS);
    draw_emblem(canvas, area, PICTURES[int_min((int)charm->suit, SUIT_PATTERNS)], INK_TEXT);
    draw_paragraph(canvas, &words, chosen ? INK_STRONG : INK_TEXT, "%s", charm->entry.text);
}

/* The compact view has room for the chosen card alone. */
void draw_starters(Ui *ui, Rect body, List *cards) {
    enum { CARD_WIDTH = 25, CARD_ROWS = 11, LEAST_ROWS = 13 };
    Canvas *canvas = &ui->canvas;
    const Night *night = night_of(ui);
    cards->count = STARTER_OFFERS;
    if (ui->compact) {
        draw_right(canvas, rect_cut_top(&body, 1), INK_TITLE, "A first charm: %d/%d ", cards->chosen + 1,
                   cards->count);
        draw_card(ui, rect_centered(body, LEAST_WIDTH, CARD_ROWS), cards, cards->chosen);
        return;
    }
    draw_charm_panel(ui, &body, LEAST_ROWS, night);
    Rect area = rect_centered(draw_panel(canvas, body, ""), STARTER_OFFERS * CARD_WIDTH, CARD_ROWS + 1);
    draw_right(canvas, panel_top_edge(body), INK_TITLE, " A first charm ");
    draw_strip_on_edge(canvas, body, night->strip, 0);
    const CabinetInfo *cabinet = &night_content(ui)->cabinets[night->cabinet];
    const bool has_rule = cabinet->clauses.count > 0;
    draw_centered(canvas, rect_cut_top(&area, 1), has_rule ? style_color(cabinet->colour) : INK_DIM, "%s",
                  has_rule ? cabinet->entry.text : "One is on the house. Build the night around it.");
    for (int card = 0; card < STARTER_OFFERS; card++) {
        draw_card(ui, rect_cut_left(&area, CARD_WIDTH), cards, card);
    }
}
