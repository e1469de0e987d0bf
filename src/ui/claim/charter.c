/* While a charter is due the page shows the offers, as cards where there is room. Otherwise it lists all
 * charters, in the claim foreman's order. */
#include "game/model/queries.h"
#include "game/systems/charters.h"
#include "game/systems/foremen.h"
#include "ui/pages.h"
#include "ui/widgets/entry_page.h"
#include "ui/widgets/sprite.h"

static const Command REDRAW = {.kind = COMMAND_REDRAW_CHARTERS};

static const int EMBLEM_COLOURS[EMBLEM_COUNT] = {
    [EMBLEM_BEAST] = 180, [EMBLEM_MACHINE] = 250, [EMBLEM_STONE] = 87,
    [EMBLEM_LUCK] = 114,  [EMBLEM_TRADE] = 220,   [EMBLEM_HEARTH] = 208};

static bool is_due(Ui *ui) {
    return charter_is_due(ui->game);
}

static Listing *list_charters(Ui *ui) {
    const BuildState *build = &ui->game->state.build;
    Listing *listing = ui_state(ui, &CHARTER_PAGE);
    int order[MAX_CHARTERS];
    charters_in_order(ui->game, order);
    listing_fill(listing, is_due(ui) ? build->charter_offers : order,
                 is_due(ui) ? build->charter_offer_count : ui->game->content->charter_count);
    return listing;
}

static bool can_rank(Ui *ui) {
    return !is_due(ui) && foreman_is_hired(ui->game, FOREMAN_CLAIM);
}

static bool can_redraw(Ui *ui) {
    return command_check(ui->game, REDRAW).allowed;
}

static EntryRow describe_charter(Ui *ui, int place) {
    const int listed = ((Listing *)ui_state(ui, &CHARTER_PAGE))->ids[place];
    const CharterInfo *charter = &ui->game->content->charters[listed];
    const bool in_force = listed == ui->game->state.build.charter;
    return (EntryRow){.entry = charter->entry,
                      .standing = is_due(ui) ? STANDING_READY
                                  : in_force ? STANDING_DONE
                                             : STANDING_OPEN,
                      .tag = text_printf("%s", is_due(ui) ? "sign"
                                               : in_force ? "✓ signed"
                                                          : ""),
                      .does = describe_effects(ui->game, charter->effects),
                      .warning = text_printf("%s%s", charter->drawbacks.count > 0 ? "But: " : "",
                                             describe_effects(ui->game, charter->drawbacks).text),
                      .emblem = EMBLEM_IDS[charter->emblem]};
}

/* The terms always show. The emblem and then the flavour text give way to them. */
static void draw_card(Ui *ui, Rect rect, Listing *offers, int offer) {
    enum { EMBLEM_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    const EntryRow card = describe_charter(ui, offer);
    const bool chosen = offers->list.chosen == offer;
    Rect area = draw_panel(canvas, rect, "");
    if (chosen) {
        canvas_restyle(canvas, rect,
                       style_color(EMBLEM_COLOURS[ui->game->content->charters[offers->ids[offer]].emblem]));
    }
    const Rect button = rect_centered(panel_bottom_edge(rect), button_width(K_ENTER, "sign"), 1);
    Rect place = button;
    draw_button(canvas, &place, K_ENTER, "sign", chosen);
    canvas_add_hotspot(canvas, (Hotspot){rect, K_NONE, &offers->list.chosen, offer});
    canvas_add_hotspot(canvas, (Hotspot){button, K_ENTER, &offers->list.chosen, offer});
    const int rows = paragraph_height(card.does.text, area.width) +
                     paragraph_height(card.warning.text, area.width) +
                     paragraph_height(card.entry.text, area.width) + 2;
    draw_emblem(canvas, rect_cut_top(&area, area.height - rows >= EMBLEM_ROWS ? EMBLEM_ROWS : 0), card.emblem,
                chosen ? INK_TEXT : INK_FAINT);
    draw_centered(canvas, rect_cut_top(&area, 1), chosen ? INK_STRONG | STYLE_SELECTED : INK_TEXT,
                  chosen ? "▸ %s ◂" : "%s", card.entry.name);
    rect_cut_top(&area, area.height >= rows);
    draw_paragraph(canvas, &area, INK_GOOD, "%s", card.does.text);
    draw_paragraph(canvas, &area, INK_WARN, "%s", card.warning.text);
    rect_cut_top(&area, 1);
    draw_if_room(canvas, &area, INK_DIM, card.entry.text);
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST_CARD = 44 };
    Canvas *canvas = &ui->canvas;
    Listing *listing = list_charters(ui);
    Rect top = panel_top_edge(body);
    if (is_due(ui) && !ui->compact) {
        canvas_fill(canvas, rect_cut_top(&body, 1), U'─', INK_BORDER);
        draw_centered(canvas, rect_cut_top(&body, 1), INK_TITLE,
                      "Choose this claim's charter. It holds until you sell.");
        body = rect_centered(body, listing->count * WIDEST_CARD, body.height);
        for (int offer = 0; offer < listing->count; offer++) {
            draw_card(ui, rect_cut_left(&body, body.width / (listing->count - offer)), listing, offer);
        }
    } else {
        const ListPage page =
            draw_entry_page(ui, body, &listing->list, listing->count, false, describe_charter);
        draw_text(canvas, page.bottom_edge, INK_DIM,
                  can_rank(ui) ? " The claim foreman signs the highest "
                               : " Each sale brings three of these ");
    }
    if (can_redraw(ui)) {
        const double left = game_rule(ui->game, TARGET_CHARTER_REDRAWS) - ui->game->state.build.redraws;
        draw_button_right(canvas, &top, 'r', text_printf("redraw: %.0f left", left).text, false);
    }
}

/* The cursor starts on the first offer, or on the charter in force. */
static void enter(Ui *ui) {
    Listing *listing = list_charters(ui);
    listing->list.chosen = 0;
    listing_choose(listing, ui->game->state.build.charter);
}

static void redraw(Ui *ui) {
    if (ui_do(ui, REDRAW)) {
        ui_drop_held_keys(ui);
        ui_say(ui, INK_GOOD, "You send them back, and others come.");
    }
}

/* A parcel that waits is the next choice, so it opens without a key. */
static void sign(Ui *ui) {
    if (ui_do(ui, (Command){.kind = COMMAND_SIGN_CHARTER, .subject = list_charters(ui)->list.chosen})) {
        ui_show_subject(ui, PAGE_MINE, MINE_PARCEL);
    }
}

static void rank(Ui *ui) {
    const Listing *ranking = list_charters(ui);
    const int place = ranking->list.chosen + (ui->key == '+' ? -1 : 1);
    ui_do(ui, (Command){.kind = COMMAND_RANK_CHARTER, .subject = listing_chosen(ranking), .count = place});
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "sign",
     .help = "Sign the chosen charter",
     .run = sign,
     .applies = is_due,
     .spends = true},
    CHOOSE_CARD_ACTIONS("Choose an offer", ui_move_in_list, is_due),
    CHOOSE_ACTION("Choose a charter"),
    {.key = 'r',
     .hint = "redraw",
     .help = "Send these offers back for others",
     .run = redraw,
     .applies = can_redraw,
     .spends = true},
    {.key = '+',
     .twin = '-',
     .hint = "rank",
     .help = "Move it up or down the claim foreman's order",
     .run = rank,
     .applies = can_rank},
};

const View CHARTER_PAGE = {
    .name = "Charter",
    .about = "Each new claim takes one charter of three. It is strong, has a price, and holds until the "
             "claim is sold.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 20,
    .enter = enter,
    .has_news = is_due,
};
