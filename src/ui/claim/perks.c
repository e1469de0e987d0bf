#include "game/systems/perks.h"
#include "game/model/queries.h"
#include "ui/claim/sale.h"
#include "ui/pages.h"
#include "ui/widgets/entry_page.h"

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
    if (listing->count == 0) {
        listing->count = listing->list.count = add_branches(ui->game->content, NONE, listing->ids, 0);
    }
    return listing;
}

/* Adds the tree's lines to the left of a perk's name: those of its ancestors, and then its own. */
static void add_tree_lines(const Content *content, Text *lines, int perk, bool is_own) {
    if (content->perks[perk].parent != NONE) {
        const bool goes_on = has_later_sibling(content, perk);
        add_tree_lines(content, lines, content->perks[perk].parent, false);
        text_add(lines, "%s ", is_own ? (goes_on ? "├" : "╰") : goes_on ? "│" : " ");
    }
}

static Command purchase(int perk) {
    return (Command){.kind = COMMAND_BUY_PERK, .subject = perk};
}

static bool perk_is_affordable(Ui *ui) {
    return perk_advised(ui->game) != NONE;
}

static EntryRow describe_perk(Ui *ui, int place) {
    const Game *game = ui->game;
    const int perk = list_perks(ui)->ids[place];
    const PerkInfo *perks = game->content->perks;
    const PerkInfo *info = &perks[perk];
    const Verdict verdict = command_check(game, purchase(perk));
    EntryRow row = {.entry = info->entry,
                    .standing = verdict.allowed    ? STANDING_READY
                                : verdict.too_dear ? STANDING_OPEN
                                                   : STANDING_SHUT,
                    .tag = text_printf("★ %s", ui_amount_price(ui, perk_price(game, perk)).text),
                    .verb = "buy",
                    .does = describe_effects(game, info->effects)};
    if (game->state.perks[perk]) {
        row.standing = STANDING_DONE;
        row.tag = text_printf("✓ owned");
    } else if (perk_is_displaced(game, perk)) {
        row.verb = "change";
        row.tag = text_printf(verdict.allowed ? "change" : "not taken");
    }
    add_tree_lines(game->content, &row.before, perk, true);
    if (info->parent == NONE) {
        row.after = text_printf(" · %s", info->branch);
    } else if (!game->state.perks[info->parent]) {
        row.warning = text_printf("%s comes first.", perks[info->parent].entry.name);
    }
    if (info->rival != NONE) {
        text_add(&row.before, info->rival > perk ? "either " : "or ");
        row.note =
            text_printf("Instead of %s: %s. You can change at any sale.", perks[info->rival].entry.name,
                        describe_effects(game, perks[info->rival].effects).text);
    }
    if (game->state.features[FEATURE_DOOR] && perk_is_automation(info)) {
        text_add_item(&row.note, " ", "It goes with you through the door.");
    }
    return row;
}

static void draw(Ui *ui, Rect body) {
    Listing *listing = list_perks(ui);
    const ListPage page = draw_entry_page(ui, body, &listing->list, listing->count, false, describe_perk);
    draw_right(&ui->canvas, page.note, INK_RENOWN, " ★ %s to spend ",
               ui_amount_owned(ui, renown_unspent(ui->game)).text);
    draw_charter_button(ui, page.bottom_edge, !perk_is_affordable(ui));
}

static void point_at(Ui *ui, int perk) {
    listing_choose(list_perks(ui), perk);
}

/* Goes on to the next perk or, once a sale's renown is spent, to the charter. */
static void go_on(Ui *ui) {
    point_at(ui, perk_advised(ui->game));
    if (!perk_is_affordable(ui) && claim_is_at_sale(ui)) {
        ui_show(ui, PAGE_CHARTER);
    }
}

static void buy(Ui *ui) {
    const int perk = listing_chosen(list_perks(ui));
    if (ui_do(ui, purchase(perk))) {
        go_on(ui);
        ui_say(ui, INK_RENOWN, "Bought %s.", ui->game->content->perks[perk].entry.name);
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
