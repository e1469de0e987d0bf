#include "ui/claim/boon_card.h"

#include "base/text.h"
#include "game/words/describe.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

enum { TERMS_SIZE = 400, EMBLEM_ROWS = 3 };

Style family_style(Family family) {
    static const int COLORS[FAMILY_COUNT] = {
        [FAMILY_BEAST] = 180, [FAMILY_MACHINE] = 250, [FAMILY_STONE] = 87,
        [FAMILY_LUCK] = 114,  [FAMILY_TRADE] = 220,   [FAMILY_HEARTH] = 208};
    return style_color(COLORS[family]);
}

static void describe_terms(const Ui *ui, const BoonInfo *boon, char *gift, char *price) {
    describe_effects(ui->game, boon->effects, gift, TERMS_SIZE);
    char drawbacks[TERMS_SIZE];
    describe_effects(ui->game, boon->drawbacks, drawbacks, sizeof drawbacks);
    text_format(price, TERMS_SIZE, "%s%s", boon->drawbacks.count > 0 ? "But: " : "", drawbacks);
}

void draw_boon_terms(Ui *ui, Rect *area, const BoonInfo *boon) {
    char gift[TERMS_SIZE];
    char price[TERMS_SIZE];
    describe_terms(ui, boon, gift, price);
    draw_paragraph(&ui->canvas, area, INK_GOOD, "%s", gift);
    if (price[0] != '\0') {
        draw_paragraph(&ui->canvas, area, INK_WARN, "%s", price);
    }
}

static int terms_height(const Ui *ui, const BoonInfo *boon, int width) {
    char gift[TERMS_SIZE];
    char price[TERMS_SIZE];
    describe_terms(ui, boon, gift, price);
    return paragraph_height(gift, width) + (price[0] != '\0' ? paragraph_height(price, width) : 0);
}

static void draw_card_button(Ui *ui, Rect row, BoonCard card) {
    const Rect place = rect_centered(row, button_width(K_ENTER, card.button), 1);
    Rect rest = place;
    draw_button(&ui->canvas, &rest, K_ENTER, card.button, *card.choice == card.index);
    canvas_add_hotspot(&ui->canvas,
                       (Hotspot){.rect = place, .key = K_ENTER, .choice = card.choice, .value = card.index});
}

/* The terms always show. The story and then the emblem give way to them. */
static void draw_boon_card(Ui *ui, Rect rect, BoonCard card) {
    Canvas *canvas = &ui->canvas;
    const BoonInfo *boon = card.boon;
    const bool chosen = *card.choice == card.index;
    Rect area = draw_panel(canvas, rect, "");
    if (chosen) {
        canvas_restyle(canvas, rect, family_style(boon->family));
    }
    canvas_add_hotspot(canvas, (Hotspot){.rect = rect, .choice = card.choice, .value = card.index});
    draw_right(canvas, panel_top_edge(rect), family_style(boon->family), " %s ", FAMILY_IDS[boon->family]);
    draw_card_button(ui, panel_bottom_edge(rect), card);
    if (card.note[0] != '\0') {
        draw_centered(canvas, rect_cut_bottom(&area, 1), INK_MONEY, "%s", card.note);
    }
    const int story_rows = paragraph_height(boon->entry.text, area.width);
    int spare = area.height - 1 - terms_height(ui, boon, area.width);
    const bool has_story = spare >= story_rows;
    spare -= has_story ? story_rows : 0;
    if (spare >= EMBLEM_ROWS) {
        draw_emblem(canvas, rect_cut_top(&area, EMBLEM_ROWS), FAMILY_IDS[boon->family],
                    chosen ? INK_TEXT : INK_FAINT);
        spare -= EMBLEM_ROWS;
    }
    const Rect name = rect_cut_top(&area, 1);
    draw_centered(canvas, name, chosen ? INK_STRONG : INK_TEXT, chosen ? "▸ %s ◂" : "%s", boon->entry.name);
    if (chosen) {
        canvas_mark(canvas, name, STYLE_SELECTED);
    }
    rect_cut_top(&area, spare >= 2 ? 1 : 0);
    draw_boon_terms(ui, &area, boon);
    rect_cut_top(&area, spare >= 1 ? 1 : 0);
    if (has_story) {
        draw_paragraph(canvas, &area, INK_DIM, "%s", boon->entry.text);
    }
}

void draw_boon_choice(Ui *ui, Rect area, const BoonCard *cards, int count) {
    enum { WIDEST_CARD = 44 };
    Canvas *canvas = &ui->canvas;
    if (!ui->compact) {
        area = rect_centered(area, count * WIDEST_CARD, area.height);
        for (int i = 0; i < count; i++) {
            draw_boon_card(ui, rect_cut_left(&area, area.width / (count - i)), cards[i]);
        }
        return;
    }
    const BoonCard card = cards[*cards[0].choice];
    Rect row = rect_cut_top(&area, 1);
    canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, "↑ "), K_UP);
    draw_span(canvas, &row, INK_STRONG | STYLE_SELECTED, "%s", card.boon->entry.name);
    draw_span(canvas, &row, INK_DIM, " %d/%d", card.index + 1, count);
    canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, " ↓"), K_DOWN);
    draw_right(canvas, row, family_style(card.boon->family), "%s", FAMILY_IDS[card.boon->family]);
    draw_boon_terms(ui, &area, card.boon);
}
