#include "ui/claim/charter_card.h"

#include "base/text.h"
#include "game/words/describe.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

enum { TERMS_SIZE = 400, EMBLEM_ROWS = 3 };

Style emblem_style(Emblem emblem) {
    static const int COLORS[EMBLEM_COUNT] = {
        [EMBLEM_BEAST] = 180, [EMBLEM_MACHINE] = 250, [EMBLEM_STONE] = 87,
        [EMBLEM_LUCK] = 114,  [EMBLEM_TRADE] = 220,   [EMBLEM_HEARTH] = 208};
    return style_color(COLORS[emblem]);
}

static void describe_terms(const Ui *ui, const CharterInfo *charter, char *gift, char *price) {
    describe_effects(ui->game, charter->effects, gift, TERMS_SIZE);
    char drawbacks[TERMS_SIZE];
    describe_effects(ui->game, charter->drawbacks, drawbacks, sizeof drawbacks);
    text_format(price, TERMS_SIZE, "%s%s", charter->drawbacks.count > 0 ? "But: " : "", drawbacks);
}

void draw_charter_terms(Ui *ui, Rect *area, const CharterInfo *charter) {
    char gift[TERMS_SIZE];
    char price[TERMS_SIZE];
    describe_terms(ui, charter, gift, price);
    draw_paragraph(&ui->canvas, area, INK_GOOD, "%s", gift);
    if (price[0] != '\0') {
        draw_paragraph(&ui->canvas, area, INK_WARN, "%s", price);
    }
}

static int terms_height(const Ui *ui, const CharterInfo *charter, int width) {
    char gift[TERMS_SIZE];
    char price[TERMS_SIZE];
    describe_terms(ui, charter, gift, price);
    return paragraph_height(gift, width) + (price[0] != '\0' ? paragraph_height(price, width) : 0);
}

static void draw_card_button(Ui *ui, Rect row, CharterCard card) {
    const Rect place = rect_centered(row, button_width(K_ENTER, card.button), 1);
    Rect rest = place;
    draw_button(&ui->canvas, &rest, K_ENTER, card.button, *card.choice == card.index);
    canvas_add_hotspot(&ui->canvas,
                       (Hotspot){.rect = place, .key = K_ENTER, .choice = card.choice, .value = card.index});
}

/* The terms always show. The story and then the emblem give way to them. */
static void draw_charter_card(Ui *ui, Rect rect, CharterCard card) {
    Canvas *canvas = &ui->canvas;
    const CharterInfo *charter = card.charter;
    const bool chosen = *card.choice == card.index;
    Rect area = draw_panel(canvas, rect, "");
    if (chosen) {
        canvas_restyle(canvas, rect, emblem_style(charter->emblem));
    }
    canvas_add_hotspot(canvas, (Hotspot){.rect = rect, .choice = card.choice, .value = card.index});
    draw_card_button(ui, panel_bottom_edge(rect), card);
    if (card.note[0] != '\0') {
        draw_centered(canvas, rect_cut_bottom(&area, 1), INK_MONEY, "%s", card.note);
    }
    const int story_rows = paragraph_height(charter->entry.text, area.width);
    int spare = area.height - 1 - terms_height(ui, charter, area.width);
    const bool has_story = spare >= story_rows;
    spare -= has_story ? story_rows : 0;
    if (spare >= EMBLEM_ROWS) {
        draw_emblem(canvas, rect_cut_top(&area, EMBLEM_ROWS), EMBLEM_IDS[charter->emblem],
                    chosen ? INK_TEXT : INK_FAINT);
        spare -= EMBLEM_ROWS;
    }
    const Rect name = rect_cut_top(&area, 1);
    draw_centered(canvas, name, chosen ? INK_STRONG : INK_TEXT, chosen ? "▸ %s ◂" : "%s",
                  charter->entry.name);
    if (chosen) {
        canvas_mark(canvas, name, STYLE_SELECTED);
    }
    rect_cut_top(&area, spare >= 2 ? 1 : 0);
    draw_charter_terms(ui, &area, charter);
    rect_cut_top(&area, spare >= 1 ? 1 : 0);
    if (has_story) {
        draw_paragraph(canvas, &area, INK_DIM, "%s", charter->entry.text);
    }
}

void draw_charter_choice(Ui *ui, Rect area, const CharterCard *cards, int count) {
    enum { WIDEST_CARD = 44 };
    Canvas *canvas = &ui->canvas;
    if (!ui->compact) {
        area = rect_centered(area, count * WIDEST_CARD, area.height);
        for (int i = 0; i < count; i++) {
            draw_charter_card(ui, rect_cut_left(&area, area.width / (count - i)), cards[i]);
        }
        return;
    }
    const CharterCard card = cards[*cards[0].choice];
    Rect row = rect_cut_top(&area, 1);
    canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, "↑ "), K_UP);
    draw_span(canvas, &row, INK_STRONG | STYLE_SELECTED, "%s", card.charter->entry.name);
    draw_span(canvas, &row, INK_DIM, " %d/%d", card.index + 1, count);
    canvas_on_click(canvas, draw_span(canvas, &row, INK_KEY, " ↓"), K_DOWN);
    draw_charter_terms(ui, &area, card.charter);
}
