#include "game/systems/perks.h"
#include "base/text.h"
#include "game/model/queries.h"
#include "game/systems/worlds.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/claim/sale.h"
#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

typedef struct {
    int perk;
    char twigs[64]; /* the tree's lines to its left */
} Node;

typedef struct {
    Node nodes[MAX_PERKS];
    int count;
} Tree;

static bool has_later_sibling(const Content *content, int perk) {
    for (int other = perk + 1; other < content->perk_count; other++) {
        if (content->perks[other].parent == content->perks[perk].parent) {
            return true;
        }
    }
    return false;
}

static void grow(Tree *tree, const Content *content, int parent, const char *twigs) {
    for (int perk = parent + 1; perk < content->perk_count; perk++) {
        if (content->perks[perk].parent != parent) {
            continue;
        }
        const bool goes_on = has_later_sibling(content, perk);
        Node *node = &tree->nodes[tree->count++];
        char deeper[sizeof node->twigs];
        node->perk = perk;
        text_format(node->twigs, sizeof node->twigs, "%s%s", twigs,
                    parent == NONE ? ""
                    : goes_on      ? "├ "
                                   : "╰ ");
        text_format(deeper, sizeof deeper, "%s%s", twigs, parent == NONE ? "" : goes_on ? "│ " : "  ");
        grow(tree, content, perk, deeper);
    }
}

static Tree perk_tree(const Content *content) {
    Tree tree = {.count = 0};
    grow(&tree, content, NONE, "");
    return tree;
}

static Command purchase(int perk) {
    return (Command){.kind = COMMAND_BUY_PERK, .subject = perk};
}

static bool perk_is_affordable(Ui *ui) {
    return perk_advised(ui->game) != NONE;
}

static void draw_node(Ui *ui, const ListRow *row, const Node *node) {
    enum { NAME_WIDTH = 34, ROOM_FOR_EFFECTS = 72 };
    Canvas *canvas = &ui->canvas;
    const PerkInfo *info = &ui->game->content->perks[node->perk];
    const bool owned = ui->game->state.perks[node->perk];
    const Verdict verdict = command_check(ui->game, purchase(node->perk));
    const Ink ink = owned ? INK_GOOD : verdict.allowed ? INK_STRONG : verdict.too_dear ? INK_TEXT : INK_FAINT;
    Rect line = row->rect;
    if (owned) {
        draw_span_right(canvas, &line, INK_GOOD, "✓ owned");
    } else if (perk_is_displaced(ui->game, node->perk) && verdict.allowed) {
        list_button(row, &line, K_ENTER, "change");
    } else if (perk_is_displaced(ui->game, node->perk)) {
        draw_span_right(canvas, &line, INK_FAINT, "not taken");
    } else if (verdict.allowed) {
        char price[48];
        text_format(price, sizeof price, "★ %s", ui_amount_price(ui, perk_price(ui->game, node->perk)).text);
        list_button(row, &line, K_ENTER, price);
    } else {
        draw_span_right(canvas, &line, verdict.too_dear ? INK_RENOWN : INK_FAINT, "★ %s ",
                        ui_amount_price(ui, perk_price(ui->game, node->perk)).text);
    }
    char effects[256];
    describe_effects(ui->game, info->effects, effects, sizeof effects);
    if (row->rect.width >= ROOM_FOR_EFFECTS) {
        const Rect place = rect_cut_right(&line, line.width - NAME_WIDTH);
        draw_opening(canvas, place, ink == INK_FAINT ? INK_FAINT : INK_DIM, effects);
    }
    draw_span(canvas, &line, INK_BORDER, "%s", node->twigs);
    if (info->rival != NONE) {
        draw_span(canvas, &line, INK_INFO, info->rival > node->perk ? "either " : "or ");
    }
    draw_span(canvas, &line, ink, "%s", info->entry.name);
    if (info->parent == NONE && glyph_text_width(info->branch) + 3 < line.width) {
        draw_span(canvas, &line, INK_TITLE, " · %s", info->branch);
    }
}

static void draw_about(Ui *ui, const Split *split, int perk) {
    Canvas *canvas = &ui->canvas;
    const PerkInfo *info = &ui->game->content->perks[perk];
    Rect area = draw_detail(canvas, split, info->entry.name);
    char effects[256];
    describe_effects(ui->game, info->effects, effects, sizeof effects);
    draw_paragraph(canvas, &area, INK_GOOD, "%s", effects);
    if (ui->compact) {
        return;
    }
    Rect buttons = rect_cut_bottom(&area, 1);
    rect_cut_top(&area, 1);
    draw_paragraph(canvas, &area, INK_DIM, "%s", info->entry.text);
    rect_cut_top(&area, 1);
    if (info->rival != NONE) {
        const PerkInfo *rival = &ui->game->content->perks[info->rival];
        describe_effects(ui->game, rival->effects, effects, sizeof effects);
        draw_rule(canvas, &area, "Instead of");
        draw_paragraph(canvas, &area, INK_TEXT, "%s. %s", rival->entry.name, effects);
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

/* A wide window's room goes to the list, which then shows what each perk does. */
static Split split_for_effects(Ui *ui, Rect body) {
    enum { SIDE_WIDTH = 32 };
    if (ui->compact) {
        return draw_split(&ui->canvas, body, true, "");
    }
    const Rect side = rect_cut_right(&body, SIDE_WIDTH);
    return (Split){draw_panel(&ui->canvas, body, ""), panel_top_edge(body), panel_bottom_edge(body), side,
                   false};
}

static void draw(Ui *ui, Rect body) {
    const Tree tree = perk_tree(ui->game->content);
    const Split split = split_for_effects(ui, body);
    List *list = ui_state(ui, &PERKS_PAGE);
    draw_right(&ui->canvas, ui->compact ? split.top_edge : split.bottom_edge, INK_RENOWN, " ★ %s to spend ",
               ui_amount_owned(ui, renown_unspent(ui->game)).text);
    draw_charter_button(ui, split.bottom_edge, !perk_is_affordable(ui));
    for (ListRow row = list_begin(&ui->canvas, list, split.list, tree.count, 1, K_ENTER); list_next(&row);) {
        draw_node(ui, &row, &tree.nodes[row.index]);
    }
    if (tree.count > 0) {
        draw_about(ui, &split, tree.nodes[list->chosen].perk);
    }
}

static void choose_affordable(Ui *ui, int key) {
    (void)key;
    const Tree tree = perk_tree(ui->game->content);
    List *list = ui_state(ui, &PERKS_PAGE);
    for (int step = 1; step <= tree.count; step++) {
        const int perk = tree.nodes[(list->chosen + step) % tree.count].perk;
        if (!perk_is_displaced(ui->game, perk) && command_check(ui->game, purchase(perk)).allowed) {
            list->chosen = (list->chosen + step) % tree.count;
            return;
        }
    }
}

static void point_at(Ui *ui, int perk) {
    if (perk == NONE) {
        choose_affordable(ui, K_NONE);
        return;
    }
    const Tree tree = perk_tree(ui->game->content);
    List *list = ui_state(ui, &PERKS_PAGE);
    for (int row = 0; row < tree.count; row++) {
        list->chosen = tree.nodes[row].perk == perk ? row : list->chosen;
    }
}

/* Where none is affordable, the choice stays. */
static void choose_cheapest(Ui *ui) {
    point_at(ui, perk_advised(ui->game));
}

static void buy(Ui *ui, int key) {
    (void)key;
    const Tree tree = perk_tree(ui->game->content);
    const int perk = tree.nodes[((List *)ui_state(ui, &PERKS_PAGE))->chosen].perk;
    if (ui_do(ui, purchase(perk))) {
        ui_say(ui, INK_RENOWN, "Yours %s: %s.",
               ui->game->state.features[FEATURE_DOOR] && !perk_is_automation(&ui->game->content->perks[perk])
                   ? "in this world"
                   : "from now on",
               ui->game->content->perks[perk].entry.name);
        choose_cheapest(ui);
    }
}

/* The tree is longer than the window, so what can be bought may be out of sight. */
static void enter(Ui *ui) {
    if (perk_is_affordable(ui)) {
        List *list = ui_state(ui, &PERKS_PAGE);
        choose_cheapest(ui);
        list->first = list->chosen;
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "buy", .help = "Buy the chosen perk", .run = buy, .spends = true},
    CHOOSE_ACTION("Choose a perk"),
    {.key = 'x',
     .hint = "next affordable",
     .help = "Choose the next perk that you can afford",
     .run = choose_affordable,
     .applies = perk_is_affordable},
    CHARTER_ACTION,
};

const View PERKS_PAGE = {
    .name = "Perks",
    .about = "A perk changes a rule, on every claim in this world. Spending renown never lowers its bonus to "
             "output.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 53,
    .enter = enter,
    .point_at = point_at,
    .has_news = perk_is_affordable,
};
