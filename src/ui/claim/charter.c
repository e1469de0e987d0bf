/* While a charter is due the page shows the offers as cards. Otherwise it lists all charters, in the claim
 * foreman's order. */
#include "game/model/queries.h"
#include "game/systems/charters.h"
#include "game/systems/foremen.h"
#include "ui/mine/page.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"
#include "ui/widgets/sprite.h"

typedef struct {
    Listing ranking;
    List offers;
} CharterPage;

static const Command REDRAW = {.kind = COMMAND_REDRAW_CHARTERS};

static const int EMBLEM_COLOURS[EMBLEM_COUNT] = {
    [EMBLEM_BEAST] = 180, [EMBLEM_MACHINE] = 250, [EMBLEM_STONE] = 87,
    [EMBLEM_LUCK] = 114,  [EMBLEM_TRADE] = 220,   [EMBLEM_HEARTH] = 208};

static CharterPage *page_of(Ui *ui) {
    return ui_state(ui, &CHARTER_PAGE);
}

static Listing *list_ranking(Ui *ui) {
    int order[MAX_CHARTERS];
    charters_in_order(ui->game, order);
    listing_fill(&page_of(ui)->ranking, order, ui->game->content->charter_count);
    return &page_of(ui)->ranking;
}

static const CharterInfo *offered(const Ui *ui, int offer) {
    return &ui->game->content->charters[ui->game->state.build.charter_offers[offer]];
}

static bool is_due(Ui *ui) {
    return charter_is_due(ui->game);
}

static bool can_rank(Ui *ui) {
    return !is_due(ui) && foreman_is_hired(ui->game, FOREMAN_CLAIM);
}

static bool can_redraw(Ui *ui) {
    return command_check(ui->game, REDRAW).allowed;
}

static Text describe_drawbacks(const Ui *ui, const CharterInfo *charter) {
    return text_printf("%s%s", charter->drawbacks.count > 0 ? "But: " : "",
                       describe_effects(ui->game, charter->drawbacks).text);
}

static void draw_terms(Ui *ui, Rect *area, const CharterInfo *charter) {
    draw_paragraph(&ui->canvas, area, INK_GOOD, "%s", describe_effects(ui->game, charter->effects).text);
    draw_paragraph(&ui->canvas, area, INK_WARN, "%s", describe_drawbacks(ui, charter).text);
}

/* The terms always show. The emblem and then the flavour text give way to them. */
static void draw_card(Ui *ui, Rect rect, int offer) {
    enum { EMBLEM_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    const CharterInfo *charter = offered(ui, offer);
    int *choice = &page_of(ui)->offers.chosen;
    const bool chosen = *choice == offer;
    Rect area = draw_panel(canvas, rect, "");
    if (chosen) {
        canvas_restyle(canvas, rect, style_color(EMBLEM_COLOURS[charter->emblem]));
    }
    const Rect button = rect_centered(panel_bottom_edge(rect), button_width(K_ENTER, "sign"), 1);
    draw_button(canvas, &(Rect){button.x, button.y, button.width, 1}, K_ENTER, "sign", chosen);
    canvas_add_hotspot(canvas, (Hotspot){rect, K_NONE, choice, offer});
    canvas_add_hotspot(canvas, (Hotspot){button, K_ENTER, choice, offer});
    const int rows = paragraph_height(describe_effects(ui->game, charter->effects).text, area.width) +
                     paragraph_height(describe_drawbacks(ui, charter).text, area.width) +
                     paragraph_height(charter->entry.text, area.width) + 2;
    draw_emblem(canvas, rect_cut_top(&area, area.height - rows >= EMBLEM_ROWS ? EMBLEM_ROWS : 0),
                EMBLEM_IDS[charter->emblem], chosen ? INK_TEXT : INK_FAINT);
    draw_centered(canvas, rect_cut_top(&area, 1), chosen ? INK_STRONG | STYLE_SELECTED : INK_TEXT,
                  chosen ? "▸ %s ◂" : "%s", charter->entry.name);
    rect_cut_top(&area, area.height >= rows);
    draw_terms(ui, &area, charter);
    rect_cut_top(&area, 1);
    draw_if_room(canvas, &area, INK_DIM, charter->entry.text);
}

/* The compact view has room for the chosen offer alone. */
static void draw_offers(Ui *ui, Rect body) {
    enum { WIDEST_CARD = 44 };
    Canvas *canvas = &ui->canvas;
    List *offers = &page_of(ui)->offers;
    offers->count = ui->game->state.build.charter_offer_count;
    offers->chosen %= offers->count;
    canvas_fill(canvas, rect_row(body, 0), U'─', INK_BORDER);
    body = rect_inset(body, ui->compact, 0);
    Rect top = rect_cut_top(&body, 1);
    Rect heading = rect_cut_top(&body, 1);
    if (can_redraw(ui)) {
        const double left = game_rule(ui->game, TARGET_CHARTER_REDRAWS) - ui->game->state.build.redraws;
        draw_button_right(canvas, ui->compact ? &top : &heading, 'r',
                          text_printf("redraw: %.0f left", left).text, false);
    }
    if (ui->compact) {
        canvas_on_click(canvas, draw_span(canvas, &heading, INK_KEY, "↑ "), K_UP);
        draw_span(canvas, &heading, INK_STRONG | STYLE_SELECTED, "%s",
                  offered(ui, offers->chosen)->entry.name);
        draw_span(canvas, &heading, INK_DIM, " %d/%d", offers->chosen + 1, offers->count);
        canvas_on_click(canvas, draw_span(canvas, &heading, INK_KEY, " ↓"), K_DOWN);
        draw_terms(ui, &body, offered(ui, offers->chosen));
        return;
    }
    draw_centered(canvas, heading, INK_TITLE, "Choose this claim's charter. It holds until you sell.");
    body = rect_centered(body, offers->count * WIDEST_CARD, body.height);
    for (int offer = 0; offer < offers->count; offer++) {
        draw_card(ui, rect_cut_left(&body, body.width / (offers->count - offer)), offer);
    }
}

static void draw_ranking(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const CharterInfo *charters = ui->game->content->charters;
    Listing *ranking = list_ranking(ui);
    ListPage page = draw_list_page(ui, body, "");
    list_page_limit_detail(ui, &page, page.side.height + 2);
    draw_text(canvas, page.bottom_edge, INK_DIM,
              can_rank(ui) ? " The claim foreman signs the highest " : " Each sale brings three of these ");
    for (ListRow row = list_begin(canvas, &ranking->list, page.list, ranking->count, 1, K_NONE);
         list_next(&row);) {
        const bool in_force = ranking->ids[row.index] == ui->game->state.build.charter;
        draw_text(canvas, row.rect, in_force ? INK_STRONG : INK_TEXT, "%s",
                  charters[ranking->ids[row.index]].entry.name);
        draw_right(canvas, row.rect, INK_GOOD, "%s", in_force ? "✓ signed" : "");
    }
    const CharterInfo *charter = &charters[listing_chosen(ranking)];
    Rect area = draw_detail(ui, &page, charter->entry.name);
    draw_terms(ui, &area, charter);
    rect_cut_top(&area, 1);
    draw_if_room(canvas, &area, INK_DIM, charter->entry.text);
    draw_emblem(canvas, area, EMBLEM_IDS[charter->emblem], INK_TEXT);
}

static void draw(Ui *ui, Rect body) {
    (is_due(ui) ? draw_offers : draw_ranking)(ui, body);
}

static void choose_signed(Ui *ui) {
    listing_choose(list_ranking(ui), ui->game->state.build.charter);
}

static void step_offer(Ui *ui) {
    list_move(&page_of(ui)->offers, ui->key);
}

static void redraw(Ui *ui) {
    if (ui_do(ui, REDRAW)) {
        ui_drop_held_keys(ui);
        ui_say(ui, INK_GOOD, "You send them back, and others come.");
    }
}

/* A parcel that waits is the next choice, so it opens without a key. */
static void sign(Ui *ui) {
    if (ui_do(ui, (Command){.kind = COMMAND_SIGN_CHARTER, .subject = page_of(ui)->offers.chosen})) {
        page_of(ui)->offers.chosen = 0;
        ui_show_subject(ui, PAGE_MINE, MINE_PARCEL);
    }
}

static void rank(Ui *ui) {
    const Listing *ranking = list_ranking(ui);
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
    CHOOSE_CARD_ACTIONS("Choose an offer", step_offer, is_due),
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
    .state_size = sizeof(CharterPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 20,
    .enter = choose_signed,
    .has_news = is_due,
};
