#include "ui/parlour/starters.h"

#include "ui/parlour/panels.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

static const CharmInfo *charm_on_card(const Ui *ui, int card) {
    const ShopOffer *offer = &night_of(ui)->shelf[card];
    return offer->kind == OFFER_CHARM ? &night_content(ui)->charms[offer->charm] : NULL;
}

static void draw_card(Ui *ui, Rect rect, List *cards, int card) {
    enum { TEXT_ROWS = 3 };
    static const char *const PICTURES[SUIT_COUNT] = {"reel-C", "reel-BBB", "reel-7", "reel-DD", "reel-0",
                                                     "pair",   "pair",     "pair",   "pair"};
    Canvas *canvas = &ui->canvas;
    const CharmInfo *charm = charm_on_card(ui, card);
    const bool chosen = card == cards->chosen;
    if (charm == NULL) {
        return;
    }
    Rect area = draw_panel(canvas, rect, "");
    canvas_restyle(canvas, rect, chosen ? INK_KEY : INK_FAINT);
    canvas_add_hotspot(canvas, (Hotspot){rect, chosen ? K_ENTER : K_NONE, &cards->chosen, card});
    draw_centered(canvas, rect, chosen ? INK_ACTIVE : charm_style(charm), " %s ", charm->entry.name);
    if (chosen) {
        Rect button = rect_centered(panel_bottom_edge(rect), button_width(K_ENTER, "take"), 1);
        draw_button(canvas, &button, K_ENTER, "take", true);
    }
    Rect words = rect_cut_bottom(&area, TEXT_ROWS);
    draw_emblem(canvas, area, PICTURES[charm->suit], INK_TEXT);
    draw_paragraph(canvas, &words, chosen ? INK_STRONG : INK_TEXT, "%s", charm->entry.text);
}

static void draw_compact(Ui *ui, Rect area, List *cards) {
    draw_right(&ui->canvas, rect_cut_top(&area, 1), INK_TITLE, "A first charm");
    const Rect rows = rect_cut_top(&area, STARTER_OFFERS);
    for (ListRow row = list_begin(&ui->canvas, cards, rows, STARTER_OFFERS, 1, K_ENTER); list_next(&row);) {
        const CharmInfo *charm = charm_on_card(ui, row.index);
        Rect name = row.rect;
        if (charm != NULL) {
            draw_charm_name(&ui->canvas, &name, charm);
            draw_paragraph(&ui->canvas, &(Rect){area.x, area.y, area.width, area.height}, INK_TEXT, "%s",
                           row.chosen ? charm->entry.text : "");
        }
    }
}

void draw_starters(Ui *ui, Rect body, List *cards) {
    enum { CARD_WIDTH = 25, CARD_ROWS = 11, LEAST_ROWS = 13 };
    Canvas *canvas = &ui->canvas;
    const Night *night = night_of(ui);
    if (ui->compact) {
        draw_compact(ui, rect_inset(body, 1, 0), cards);
        return;
    }
    cards->count = STARTER_OFFERS;
    draw_charm_panel(ui, &body, LEAST_ROWS, night);
    Rect area = draw_panel(canvas, body, "");
    draw_right(canvas, panel_top_edge(body), INK_TITLE, " A first charm ");
    draw_strip_on_edge(canvas, body, night->strip, 0);
    area = rect_centered(area, STARTER_OFFERS * CARD_WIDTH, CARD_ROWS + 1);
    const CabinetInfo *cabinet = &night_content(ui)->cabinets[night->cabinet];
    const bool has_rule = cabinet->clauses.count > 0;
    draw_centered(canvas, rect_cut_top(&area, 1), has_rule ? style_color(cabinet->colour) : INK_DIM, "%s",
                  has_rule ? cabinet->entry.text : "One is on the house. Build the night around it.");
    for (int card = 0; card < STARTER_OFFERS; card++) {
        draw_card(ui, rect_cut_left(&area, CARD_WIDTH), cards, card);
    }
}
