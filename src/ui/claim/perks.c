#include "game/systems/perks.h"
#include "game/model/queries.h"
#include "ui/claim/sale.h"
#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/list_page.h"

static bool has_later_sibling(const Content *content, int perk) {
    for (int other = perk + 1; other < content->perk_count; other++) {
        if (content->perks[other].parent == content->perks[perk].parent) {
            return true;
        }
    }
    return false;
}

/* Appends the perks under `parent`, each followed by its own, and returns the new count. */
static int add_branches(const Content *content, int parent, int *order, int count) {
    for (int perk = parent + 1; perk < content->perk_count; perk++) {
        if (content->perks[perk].parent == parent) {
            order[count] = perk;
            count = add_branches(content, perk, order, count + 1);
        }
    }
    return count;
}

static Listing *list_perks(Ui *ui) {
    Listing *listing = ui_state(ui, &PERKS_PAGE);
    int order[MAX_PERKS];
    listing_fill(listing, order, add_branches(ui->game->content, NONE, order, 0));
    return listing;
}

/* Draws the tree's lines to the left of a perk's name: those of its ancestors, and then its own. */
static void draw_tree_lines(Ui *ui, Rect *line, int perk, bool is_own) {
    const int parent = ui->game->content->perks[perk].parent;
    if (parent != NONE) {
        const bool goes_on = has_later_sibling(ui->game->content, perk);
        draw_tree_lines(ui, line, parent, false);
        draw_span(&ui->canvas, line, INK_BORDER, "%s ", is_own ? (goes_on ? "├" : "╰") : goes_on ? "│" : " ");
    }
}

static Command purchase(int perk) {
    return (Command){.kind = COMMAND_BUY_PERK, .subject = perk};
}

static bool perk_is_affordable(Ui *ui) {
    return perk_advised(ui->game) != NONE;
}

static void draw_row(Ui *ui, const ListRow *row, int perk) {
    enum { NAME_WIDTH = 32, ROOM_FOR_EFFECTS = 64 };
    Canvas *canvas = &ui->canvas;
    const PerkInfo *info = &ui->game->content->perks[perk];
    const bool owned = ui->game->state.perks[perk];
    const bool displaced = perk_is_displaced(ui->game, perk);
    const Verdict verdict = command_check(ui->game, purchase(perk));
    const Ink ink = owned ? INK_GOOD : verdict.allowed ? INK_STRONG : verdict.too_dear ? INK_TEXT : INK_FAINT;
    const Text price = text_printf("★ %s", ui_amount_price(ui, perk_price(ui->game, perk)).text);
    Rect line = row->rect;
    if (owned) {
        draw_span_right(canvas, &line, INK_GOOD, "✓ owned");
    } else if (verdict.allowed) {
        list_button(row, &line, K_ENTER, displaced ? "change" : price.text);
    } else {
        draw_span_right(canvas, &line, verdict.too_dear ? INK_RENOWN : INK_FAINT, "%s ",
                        displaced ? "not taken" : price.text);
    }
    if (row->rect.width >= ROOM_FOR_EFFECTS) {
        draw_opening(canvas, rect_cut_right(&line, line.width - NAME_WIDTH),
                     ink == INK_FAINT ? INK_FAINT : INK_DIM, describe_effects(ui->game, info->effects).text);
    }
    draw_tree_lines(ui, &line, perk, true);
    if (info->rival != NONE) {
        draw_span(canvas, &line, INK_INFO, info->rival > perk ? "either " : "or ");
    }
    draw_span(canvas, &line, ink, "%s", info->entry.name);
    if (info->parent == NONE && glyph_text_width(info->branch) + 3 < line.width) {
        draw_span(canvas, &line, INK_TITLE, " · %s", info->branch);
    }
}

static void draw_about(Ui *ui, const ListPage *page, int perk) {
    Canvas *canvas = &ui->canvas;
    const PerkInfo *info = &ui->game->content->perks[perk];
    Rect area = draw_entry(ui, page, &info->entry, describe_effects(ui->game, info->effects).text);
    if (ui->compact) {
        return;
    }
    Rect buttons = rect_cut_bottom(&area, 1);
    if (info->rival != NONE) {
        const PerkInfo *rival = &ui->game->content->perks[info->rival];
        draw_rule(canvas, &area, "Instead of");
        draw_paragraph(canvas, &area, INK_TEXT, "%s. %s", rival->entry.name,
                       describe_effects(ui->game, rival->effects).text);
        draw_paragraph(canvas, &area, INK_DIM, "You can change at any sale.");
    }
    if (info->parent != NONE && !ui->game->state.perks[info->parent]) {
        draw_paragraph(canvas, &area, INK_WARN, "%s comes first.",
                       ui->game->content->perks[info->parent].entry.name);
    }
    if (ui->game->state.features[FEATURE_DOOR] && perk_is_automation(info)) {
        draw_paragraph(canvas, &area, INK_INFO, "It goes with you through the door.");
    }
    if (!ui->game->state.perks[perk]) {
        draw_button(canvas, &buttons, K_ENTER, perk_is_displaced(ui->game, perk) ? "change" : "buy",
                    command_check(ui->game, purchase(perk)).allowed);
    }
}

static void draw(Ui *ui, Rect body) {
    Listing *listing = list_perks(ui);
    const ListPage page = draw_list_page(ui, body, "");
    draw_right(&ui->canvas, page.note, INK_RENOWN, " ★ %s to spend ",
               ui_amount_owned(ui, renown_unspent(ui->game)).text);
    draw_charter_button(ui, page.bottom_edge, !perk_is_affordable(ui));
    for (ListRow row = list_begin(&ui->canvas, &listing->list, page.list, listing->count, 1, K_ENTER);
         list_next(&row);) {
        draw_row(ui, &row, listing->ids[row.index]);
    }
    draw_about(ui, &page, listing_chosen(listing));
}

static void choose_affordable(Ui *ui) {
    Listing *listing = list_perks(ui);
    for (int step = 1; step <= listing->count; step++) {
        const int perk = listing->ids[(listing->list.chosen + step) % listing->count];
        if (!perk_is_displaced(ui->game, perk) && command_check(ui->game, purchase(perk)).allowed) {
            listing_choose(listing, perk);
            return;
        }
    }
}

static void point_at(Ui *ui, int perk) {
    if (perk == NONE) {
        choose_affordable(ui);
    } else {
        listing_choose(list_perks(ui), perk);
    }
}

/* Goes on to the next perk or, once a sale's renown is spent, to the charter. */
static void go_on(Ui *ui) {
    listing_choose(list_perks(ui), perk_advised(ui->game));
    if (!perk_is_affordable(ui) && claim_is_at_sale(ui)) {
        ui_show(ui, PAGE_CHARTER);
    }
}

static void buy(Ui *ui) {
    const int perk = listing_chosen(list_perks(ui));
    const PerkInfo *info = &ui->game->content->perks[perk];
    if (ui_do(ui, purchase(perk))) {
        const bool stays_behind = ui->game->state.features[FEATURE_DOOR] && !perk_is_automation(info);
        go_on(ui);
        ui_say(ui, INK_RENOWN, "Yours %s: %s.", stays_behind ? "in this world" : "from now on",
               info->entry.name);
    }
}

/* Which of an either-or pair to take is left to the player. */
static bool can_buy_all(Ui *ui) {
    return perk_is_affordable(ui) && ui->game->content->perks[perk_advised(ui->game)].rival == NONE;
}

static void buy_all(Ui *ui) {
    int bought = 0;
    while (can_buy_all(ui) && ui_do(ui, purchase(perk_advised(ui->game)))) {
        bought++;
    }
    if (bought > 0) {
        go_on(ui);
        ui_say(ui, INK_RENOWN, "Bought %s.%s", ui_count(ui, bought, "perk").text,
               perk_is_affordable(ui) ? " The next is one of a pair: choose." : "");
    }
}

/* The tree is longer than the window, so what can be bought may be out of sight. */
static void enter(Ui *ui) {
    Listing *listing = list_perks(ui);
    if (perk_is_affordable(ui)) {
        listing_choose(listing, perk_advised(ui->game));
        listing->list.first = listing->list.chosen;
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "buy", .help = "Buy the chosen perk", .run = buy, .spends = true},
    {.key = 'a',
     .hint = "buy all",
     .help = "Buy all that you can, cheapest first",
     .run = buy_all,
     .applies = can_buy_all,
     .spends = true},
    CHOOSE_ACTION("Choose a perk"),
    {.key = 'x',
     .hint = "next",
     .help = "Choose the next perk that you can afford",
     .run = choose_affordable,
     .applies = perk_is_affordable},
    CHARTER_ACTION,
};

const View PERKS_PAGE = {
    .name = "Perks",
    .about = "A perk changes a rule, on every claim in this world. Spending renown never lowers its bonus to "
             "output.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 53,
    .enter = enter,
    .point_at = point_at,
    .has_news = perk_is_affordable,
};
