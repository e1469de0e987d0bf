#include "base/text.h"
#include "game/model/queries.h"
#include "game/words/describe.h"
#include "ui/keys.h"
#include "ui/screens/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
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
    for (int perk = 0; perk < ui->game->content->perk_count; perk++) {
        if (command_check(ui->game, purchase(perk)).allowed) {
            return true;
        }
    }
    return false;
}

static void draw_node(Ui *ui, const ListRow *row, const Node *node) {
    enum { NAME_WIDTH = 34 };
    Canvas *canvas = &ui->canvas;
    const PerkInfo *info = &ui->game->content->perks[node->perk];
    const bool owned = ui->game->state.perks[node->perk];
    const Verdict verdict = command_check(ui->game, purchase(node->perk));
    const Ink ink = owned ? INK_GOOD : verdict.allowed ? INK_STRONG : verdict.too_dear ? INK_TEXT : INK_FAINT;
    Rect line = row->rect;
    if (owned) {
        draw_span_right(canvas, &line, INK_GOOD, "✓ owned");
    } else if (verdict.allowed) {
        char price[48];
        text_format(price, sizeof price, "★ %s", ui_amount_price(ui, info->price).text);
        list_button(row, &line, K_ENTER, price);
    } else {
        draw_span_right(canvas, &line, verdict.too_dear ? INK_RENOWN : INK_FAINT, "★ %s ",
                        ui_amount_price(ui, info->price).text);
    }
    char effects[256];
    describe_effects(ui->game, info->effects, effects, sizeof effects);
    if (glyph_text_width(effects) < line.width - NAME_WIDTH) {
        draw_text(canvas, rect_cut_right(&line, line.width - NAME_WIDTH),
                  owned || ink == INK_FAINT ? INK_FAINT : INK_DIM, "%s", effects);
    }
    draw_span(canvas, &line, INK_BORDER, "%s", node->twigs);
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
    draw_fact(canvas, &area, "Branch", INK_TEXT, "%s", info->branch);
    draw_fact(canvas, &area, "Price", INK_RENOWN, "%s renown", ui_amount_price(ui, info->price).text);
    rect_cut_top(&area, 1);
    if (info->parent != NONE && !ui->game->state.perks[info->parent]) {
        draw_paragraph(canvas, &area, INK_WARN, "%s comes first.",
                       ui->game->content->perks[info->parent].entry.name);
    }
    draw_emblem(canvas, area, "star", ui->game->state.perks[perk] ? INK_TEXT : INK_FAINT);
    if (!ui->game->state.perks[perk]) {
        draw_button(canvas, &buttons, K_ENTER, "buy", command_check(ui->game, purchase(perk)).allowed);
    }
}

static void draw(Ui *ui, Rect body) {
    const Tree tree = perk_tree(ui->game->content);
    const Split split = draw_split(&ui->canvas, body, ui->compact, "");
    List *list = ui_state(ui, &PERKS_PAGE);
    draw_right(&ui->canvas, ui->compact ? split.top_edge : split.bottom_edge, INK_RENOWN, " ★ %s to spend ",
               ui_amount_owned(ui, renown_unspent(ui->game)).text);
    for (ListRow row = list_begin(&ui->canvas, list, split.list, tree.count, 1, K_ENTER); list_next(&row);) {
        draw_node(ui, &row, &tree.nodes[row.index]);
    }
    if (tree.count > 0) {
        draw_about(ui, &split, tree.nodes[list->chosen].perk);
    }
}

static void buy(Ui *ui, int key) {
    (void)key;
    const Tree tree = perk_tree(ui->game->content);
    const int perk = tree.nodes[((List *)ui_state(ui, &PERKS_PAGE))->chosen].perk;
    if (ui_do(ui, purchase(perk))) {
        ui_say(ui, INK_RENOWN, "Yours for good: %s.", ui->game->content->perks[perk].entry.name);
    }
}

static void choose_affordable(Ui *ui, int key) {
    (void)key;
    const Tree tree = perk_tree(ui->game->content);
    List *list = ui_state(ui, &PERKS_PAGE);
    for (int step = 1; step <= tree.count; step++) {
        if (command_check(ui->game, purchase(tree.nodes[(list->chosen + step) % tree.count].perk)).allowed) {
            list->chosen = (list->chosen + step) % tree.count;
            return;
        }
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
};

const View PERKS_PAGE = {
    .name = "Perks",
    .about = "A perk changes a rule, on every claim from now on. Spending renown never lowers its bonus to "
             "output.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 36,
    .has_news = perk_is_affordable,
};
