#include "ui/mine/ore.h"

#include "base/text.h"
#include "game/systems/ore.h"
#include "ui/actions.h"
#include "ui/term/glyph.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { NAME_WIDTH = 12, STOCK_WIDTH = 8, RATE_WIDTH = 9, CHANCE_WIDTH = 7, PRICE_WIDTH = 9, FATE_WIDTH = 5 };
enum { HOLD_STEP = 10 };

/* The rarest first, since the shaft waits for that one. */
static Listing *list_ores(Ui *ui) {
    Listing *listing = ui_state(ui, &ORE_DIALOG);
    int ores[MAX_ORES];
    int count = 0;
    for (int ore = ui->game->content->ore_count - 1; ore >= 0; ore--) {
        if (ore_is_shown(ui->game, ore)) {
            ores[count++] = ore;
        }
    }
    listing_fill(listing, ores, count);
    return listing;
}

static bool has_cart(Ui *ui) {
    return game_allows(ui->game, TARGET_CART);
}

/* Columns are left out, the least useful first, until the rest fit. */
typedef struct {
    bool fate, rate, chance, price;
    int gap;
} Columns;

/* Until the shaft needs some ore, there is nothing to decide, and the price is all that matters. */
static Columns columns_for(const Game *game, int width) {
    int room = width - NAME_WIDTH - STOCK_WIDTH;
    Columns columns = {0};
    if (game->state.features[FEATURE_SHAFT]) {
        columns.fate = (room -= FATE_WIDTH) >= 0;
        columns.rate = (room -= RATE_WIDTH) >= 0;
        columns.chance = (room -= CHANCE_WIDTH) >= 0;
    }
    columns.price = (room -= PRICE_WIDTH) >= 0;
    columns.gap = int_clamp(room / 6, 0, 3);
    return columns;
}

static void draw_headings(Ui *ui, Rect edge) {
    Canvas *canvas = &ui->canvas;
    const Columns columns = columns_for(ui->game, edge.width);
    rect_cut_right(&edge, columns.fate ? FATE_WIDTH + columns.gap : 0);
    if (columns.price) {
        draw_heading(canvas, &edge, PRICE_WIDTH + columns.gap, "price");
    }
    if (columns.chance) {
        draw_heading(canvas, &edge, CHANCE_WIDTH + columns.gap, "chance");
    }
    if (columns.rate) {
        draw_heading(canvas, &edge, RATE_WIDTH + columns.gap, "mined/s");
    }
    const bool mixed = has_cart(ui) && !columns.rate;
    draw_heading(canvas, &edge, STOCK_WIDTH + columns.gap + (mixed ? 4 : 0), mixed ? "stock or /s" : "stock");
}

static void draw_row(Ui *ui, Rect line, int ore) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const Columns columns = columns_for(game, line.width);
    const OreState *state = &game->state.ores[ore];
    const bool held = ore_needed(game, ore) > 0 || ore_held(game, ore) > 0;
    if (columns.fate) {
        draw_column(canvas, &line, FATE_WIDTH + columns.gap,
                    state->keep ? INK_WARN
                    : held      ? INK_INFO
                                : INK_FAINT,
                    state->keep ? "keep"
                    : held      ? "hold"
                                : "sell");
    }
    if (columns.price) {
        draw_column(canvas, &line, PRICE_WIDTH + columns.gap, INK_MONEY,
                    ui_money(ui, game->rates.basis.ore_prices[ore]).text);
    }
    if (columns.chance) {
        draw_column(canvas, &line, CHANCE_WIDTH + columns.gap, INK_DIM,
                    format_percent(game->rates.now.chances[ore]).text);
    }
    if (columns.rate) {
        draw_column(canvas, &line, RATE_WIDTH + columns.gap, INK_GOOD,
                    ui_amount(ui, ore_rate(game, ore)).text);
    }
    /* What the cart takes at once would be a column of noughts, so a narrow panel shows its rate there. */
    if (!columns.rate && state->stock == 0 && has_cart(ui)) {
        draw_span_right(canvas, &line, INK_DIM, "%s/s", ui_amount(ui, ore_rate(game, ore)).text);
    } else {
        draw_column(canvas, &line, STOCK_WIDTH + columns.gap, state->stock > 0 ? INK_STRONG : INK_FAINT,
                    ui_amount_owned(ui, state->stock).text);
    }
    if (!columns.fate && state->keep) {
        draw_span_right(canvas, &line, INK_WARN, "⚑");
    }
    draw_text(canvas, line, style_color(game->content->ores[ore].colour), "%s",
              game->content->ores[ore].entry.name);
}

int ore_panel_height(Ui *ui) {
    return list_ores(ui)->count + 2;
}

void draw_ore_panel(Ui *ui, Rect rect) {
    Canvas *canvas = &ui->canvas;
    Listing *shown = list_ores(ui);
    const Rect area = draw_panel(canvas, rect, "Ore");
    const int rows = shown->count > area.height ? area.height - 1 : shown->count;
    draw_headings(ui, panel_top_edge(rect));
    const int key = ui->game->state.features[FEATURE_SHAFT] ? 'o' : K_NONE;
    canvas_on_click(canvas, area, key);
    for (int i = 0; i < rows; i++) {
        draw_row(ui, rect_row(area, i), shown->ids[i]);
        canvas_add_hotspot(canvas, (Hotspot){rect_row(area, i), key, &shown->list.chosen, i});
    }
    if (rows < shown->count) {
        draw_text(canvas, rect_row(area, rows), INK_FAINT, "and %d more: o", shown->count - rows);
    }
    const double value = ore_sale_value(ui->game);
    Rect edge = panel_bottom_edge(rect);
    draw_button(canvas, &edge, 's',
                text_printf(value > 0 ? "sell %s" : "sell", ui_money_owned(ui, value).text).text, value > 0);
}

void draw_ore_line(Ui *ui, Rect row) {
    const Listing *shown = list_ores(ui);
    canvas_on_click(&ui->canvas, row, ui->game->state.features[FEATURE_SHAFT] ? 'o' : K_NONE);
    for (int i = 0; i < shown->count; i++) {
        const OreInfo *info = &ui->game->content->ores[shown->ids[i]];
        const double stock = ui->game->state.ores[shown->ids[i]].stock;
        const Text words = text_printf("%s %s", ui_amount_owned(ui, stock).text, info->entry.name);
        if ((stock > 0 || i == 0 || !has_cart(ui)) && glyph_text_width(words.text) <= row.width) {
            draw_span(&ui->canvas, &row, style_color(info->colour), "%s", words.text);
            rect_cut_left(&row, 2);
        }
    }
}

static int chosen_ore(Ui *ui) {
    return int_max(0, listing_chosen(ui_state(ui, &ORE_DIALOG)));
}

static void draw_hold(Ui *ui, Rect line) {
    Canvas *canvas = &ui->canvas;
    draw_span(canvas, &line, INK_TEXT, "The cart holds back ");
    canvas_on_click(canvas, draw_span(canvas, &line, INK_BUTTON_OFF, "[-]"), '-');
    draw_span(canvas, &line, INK_STRONG, " %d%% ", ui->game->state.hold_percent);
    canvas_on_click(canvas, draw_span(canvas, &line, INK_BUTTON_OFF, "[+]"), '+');
    if (!ui->compact) {
        const double pay = game_rule(ui->game, TARGET_HELD_PAY);
        draw_span(canvas, &line, INK_TEXT, pay > 0 ? " and still gets %s for it." : " of ore that is needed.",
                  format_percent(pay).text);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 66, FOOT_ROWS = 5 };
    Canvas *canvas = &ui->canvas;
    Listing *shown = list_ores(ui);
    const int ore = chosen_ore(ui);
    Rect area = draw_dialog(canvas, body, int_min(WIDEST, body.width - 4), shown->count + FOOT_ROWS, "Ore");
    const Rect frame = rect_inset(area, -2, -1);
    draw_headings(ui, panel_top_edge(frame));
    Rect edge = panel_bottom_edge(frame);
    draw_button(canvas, &edge, K_ENTER, ui->game->state.ores[ore].keep ? "stop keeping" : "keep", true);
    draw_button(canvas, &edge, 's', "sell", ore_sale_value(ui->game) > 0);
    if (has_cart(ui)) {
        draw_hold(ui, rect_cut_bottom(&area, 1));
    }
    if (area.height >= shown->count + 3) {
        Rect description = rect_cut_bottom(&area, area.height - shown->count - 1);
        draw_paragraph(canvas, &description, INK_DIM, "%s", ORE_DIALOG.about);
    }
    for (ListRow row = list_begin(canvas, &shown->list, area, shown->count, 1, K_ENTER); list_next(&row);) {
        draw_row(ui, row.rect, shown->ids[row.index]);
    }
}

static void toggle_keep(Ui *ui) {
    const int ore = chosen_ore(ui);
    const bool keep = !ui->game->state.ores[ore].keep;
    if (ui_do(ui, (Command){.kind = COMMAND_SET_KEEP, .subject = ore, .count = keep})) {
        ui_say(ui, INK_GOOD, keep ? "All %s is now kept." : "Spare %s is sold again.",
               ui->game->content->ores[ore].entry.name);
    }
}

static void step_hold(Ui *ui) {
    const int percent =
        ui->game->state.hold_percent + (ui->key == '+' || ui->key == K_RIGHT ? HOLD_STEP : -HOLD_STEP);
    ui_do(ui, (Command){.kind = COMMAND_SET_HOLD, .count = percent});
}

static const Action ACTIONS[] = {
    CHOOSE_ACTION("Choose an ore"),
    {.key = K_ENTER, .hint = "keep or not", .help = "Keep all of it, or stop keeping it", .run = toggle_keep},
    {.key = 's',
     .hint = "sell",
     .help = "Sell what is neither kept nor held",
     .run = ui_sell_ore,
     .spends = true},
    {.key = '+',
     .twin = '-',
     .hint = "hold back",
     .help = "Hold back more or less",
     .run = step_hold,
     .applies = has_cart},
    {.key = K_LEFT, .twin = K_RIGHT, .help = "Hold back less or more", .run = step_hold, .applies = has_cart},
};

const View ORE_DIALOG = {
    .name = "Ore",
    .about = "Ore on hold is needed for the shaft, so part of it is put by. Ore that you keep "
             "is never sold.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};
