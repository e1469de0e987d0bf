#include "base/text.h"
#include "game/model/queries.h"
#include "game/systems/charters.h"
#include "game/systems/foremen.h"
#include "ui/actions.h"
#include "ui/claim/charter_card.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

/* While a charter is due the page shows the offers. Otherwise it lists them all, in the claim foreman's
 * order. */
typedef struct {
    List list;
    List offers;
} CharterPage;

static const Command REDRAW = {.kind = COMMAND_REDRAW_CHARTERS};

static CharterPage *page_of(Ui *ui) {
    return ui_state(ui, &CHARTER_PAGE);
}

static bool is_due(Ui *ui) {
    return charter_is_due(ui->game);
}

static bool is_settled(Ui *ui) {
    return !is_due(ui);
}

static bool can_rank(Ui *ui) {
    return !is_due(ui) && foreman_is_hired(ui->game, FOREMAN_CLAIM);
}

static bool can_redraw(Ui *ui) {
    return command_check(ui->game, REDRAW).allowed;
}

static void draw_redraw_button(Ui *ui, Rect *row) {
    char label[48];
    text_format(label, sizeof label, "redraw: %.0f left",
                game_rule(ui->game, TARGET_CHARTER_REDRAWS) - ui->game->state.build.redraws);
    Rect place = rect_cut_right(row, button_width('r', label) + 1);
    draw_button(&ui->canvas, &place, 'r', label, false);
}

static void draw_offers(Ui *ui, Rect body) {
    const BuildState *build = &ui->game->state.build;
    const Split split = draw_split(&ui->canvas, body, true, "");
    Rect area = ui->compact ? split.list : (Rect){body.x, split.list.y, body.width, split.list.height};
    area.height += split.side.height;
    Rect heading = ui->compact ? split.top_edge : rect_cut_top(&area, 1);
    if (can_redraw(ui)) {
        draw_redraw_button(ui, &heading);
    }
    if (!ui->compact) {
        draw_centered(&ui->canvas, heading, INK_TITLE,
                      "Choose this claim's charter. It holds until you sell.");
    }
    List *offers = &page_of(ui)->offers;
    offers->count = build->charter_offer_count;
    offers->chosen %= offers->count;
    CharterCard cards[CHARTER_OFFERS] = {0};
    for (int i = 0; i < build->charter_offer_count; i++) {
        cards[i] = (CharterCard){&ui->game->content->charters[build->charter_offers[i]], &offers->chosen, i,
                                 "sign", ""};
    }
    draw_charter_choice(ui, area, cards, build->charter_offer_count);
}

static int chosen_charter(Ui *ui) {
    int order[MAX_CHARTERS];
    charters_in_order(ui->game, order);
    return order[page_of(ui)->list.chosen];
}

static void draw_about(Ui *ui, const Split *split, const CharterInfo *charter) {
    Rect area = draw_detail(&ui->canvas, split, charter->entry.name);
    if (ui->compact) {
        area.y -= 2;
        area.height += 2;
    }
    draw_charter_terms(ui, &area, charter);
    if (ui->compact) {
        return;
    }
    rect_cut_top(&area, 1);
    draw_paragraph(&ui->canvas, &area, INK_DIM, "%s", charter->entry.text);
    draw_emblem(&ui->canvas, area, EMBLEM_IDS[charter->emblem], INK_TEXT);
}

static void draw_order(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    Split split = draw_split(canvas, body, ui->compact, "");
    int order[MAX_CHARTERS];
    charters_in_order(game, order);
    rect_cut_bottom(&split.list, ui->compact ? 2 : 0);
    draw_text(canvas, split.bottom_edge, INK_DIM,
              can_rank(ui) ? " The claim foreman signs the highest " : " Each sale brings three of these ");
    for (ListRow row =
             list_begin(canvas, &page_of(ui)->list, split.list, game->content->charter_count, 1, K_NONE);
         list_next(&row);) {
        const CharterInfo *charter = &game->content->charters[order[row.index]];
        const bool in_force = order[row.index] == game->state.build.charter;
        Rect line = row.rect;
        draw_span(canvas, &line, in_force ? INK_STRONG : INK_TEXT, "%s", charter->entry.name);
        draw_right(canvas, line, INK_GOOD, "%s", in_force ? "✓ signed" : "");
    }
    draw_about(ui, &split, &game->content->charters[chosen_charter(ui)]);
}

static void draw(Ui *ui, Rect body) {
    (is_due(ui) ? draw_offers : draw_order)(ui, body);
}

static void choose_signed(Ui *ui) {
    int order[MAX_CHARTERS];
    charters_in_order(ui->game, order);
    for (int place = 0; place < ui->game->content->charter_count; place++) {
        page_of(ui)->list.chosen =
            order[place] == ui->game->state.build.charter ? place : page_of(ui)->list.chosen;
    }
}

static void step_offer(Ui *ui, int key) {
    list_move(&page_of(ui)->offers, key);
}

static void redraw(Ui *ui, int key) {
    (void)key;
    if (ui_do(ui, REDRAW)) {
        ui_drop_held_keys(ui);
        ui_say(ui, INK_GOOD, "You send them back, and others come.");
    }
}

static void sign(Ui *ui, int key) {
    (void)key;
    if (ui_do(ui, (Command){.kind = COMMAND_SIGN_CHARTER, .subject = page_of(ui)->offers.chosen})) {
        page_of(ui)->offers.chosen = 0;
        ui_show(ui, PAGE_MINE);
    }
}

static void rank(Ui *ui, int key) {
    List *list = &page_of(ui)->list;
    const int place = list->chosen + (key == '+' ? -1 : 1);
    if (ui_do(ui, (Command){.kind = COMMAND_RANK_CHARTER, .subject = chosen_charter(ui), .count = place})) {
        list->chosen = place;
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "sign",
     .help = "Sign the chosen charter",
     .run = sign,
     .applies = is_due,
     .spends = true},
    CHOOSE_CARD_ACTIONS("Choose an offer", step_offer, is_due),
    {.key = K_UP,
     .twin = K_DOWN,
     .hint = "choose",
     .help = "Choose a charter",
     .run = ui_move_in_list,
     .applies = is_settled},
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
    .has_compact_form = true,
    .most_rows = 20,
    .enter = choose_signed,
    .has_news = is_due,
};
