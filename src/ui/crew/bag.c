#include "game/systems/crew/bag.h"
#include "base/text.h"
#include "game/systems/crew/appraisal.h"
#include "game/words/crew.h"
#include "ui/actions.h"
#include "ui/crew/bag_actions.h"
#include "ui/crew/cards.h"
#include "ui/crew/filter.h"
#include "ui/crew/fitting.h"
#include "ui/crew/ratings.h"
#include "ui/crew/reroll.h"
#include "ui/dialogs/confirm.h"
#include "ui/pages.h"
#include "ui/term/glyph.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <stdlib.h>

enum { TEXT_SIZE = 160, LEVELS_PER_STEP = 3 };

typedef enum { ORDER_WORTH, ORDER_NEWEST, ORDER_REROLL, ORDER_SPEED, ORDER_WEARER, ORDER_COUNT } Order;

static const char *const ORDER_NAMES[ORDER_COUNT] = {"worth", "newest", "reroll", "speed", "wearer"};

typedef struct {
    int mod, serial;
    double key; /* the largest is first */
} Line;

typedef struct {
    List list;
    Order order;
    BagFilter filter;
    Line lines[BAG_CAPACITY];
    int count;
    int asked_serial; /* of the mod that a question is about */
    /* What the lines were listed for. */
    uint64_t version;
    BagFilter listed_filter;
} Bag;

static double speed_of(const Item *item) {
    const Mod mod = item_mod(item);
    return mod_score(&mod, (const double[STAT_COUNT]){[STAT_SPEED] = 1});
}

static double sort_key(const Item *item, const Rating *rating, Order order, const AimWeights *weights) {
    /* Under 1, so that it only breaks ties. */
    const double quality = (item->pips * (MOD_MAX_LEVEL + 1) + item->level) / 100.0;
    switch (order) {
    case ORDER_WORTH:
        return (int)rating->merit + (rating->merit >= MERIT_WORN ? 1 - 1 / (1 + rating->income) : quality);
    case ORDER_REROLL:
        return weights_best_reroll(weights, item).gain;
    case ORDER_SPEED:
        return speed_of(item) + quality;
    case ORDER_WEARER:
        return item->wearer == NONE ? quality
                                    : (MAX_RECRUITS + 1 - item->wearer) * SHAPE_COUNT - (int)item->shape;
    case ORDER_NEWEST:
    case ORDER_COUNT:
        break;
    }
    return 0;
}

static int by_key(const void *left, const void *right) {
    const Line *a = left;
    const Line *b = right;
    return a->key != b->key ? (a->key > b->key ? -1 : 1) : b->mod - a->mod;
}

static bool same_filter(const BagFilter *a, const BagFilter *b) {
    return a->shapes == b->shapes && a->sets == b->sets && a->most_pips == b->most_pips &&
           a->spare == b->spare && a->useless == b->useless;
}

/* The choice stays on its mod wherever that goes, so that a repeated key never lands on another. */
static Bag *bag_of(Ui *ui) {
    Bag *bag = ui_state(ui, &BAG_PAGE);
    const Ratings *ratings = ratings_now(ui);
    const bool refiltered = !same_filter(&bag->filter, &bag->listed_filter);
    if (bag->version == ratings->version && !refiltered) {
        return bag;
    }
    const int serial =
        bag->list.chosen < bag->count && !refiltered ? bag->lines[bag->list.chosen].serial : NONE;
    int indices[BAG_CAPACITY];
    AimWeights weights;
    weights_derive(&weights, ui->game, AIM_MINE, ui->game->crew.of);
    bag->version = ratings->version;
    bag->listed_filter = bag->filter;
    bag->count = bag_select(ui->game, &bag->filter, indices);
    for (int i = 0; i < bag->count; i++) {
        const Item *item = &ui->game->state.crew.items[indices[i]];
        bag->lines[i] =
            (Line){indices[i], item->serial, sort_key(item, &ratings->of[indices[i]], bag->order, &weights)};
    }
    qsort(bag->lines, (size_t)bag->count, sizeof bag->lines[0], by_key);
    bag->list.count = bag->count;
    bag->list.chosen = refiltered ? 0 : int_clamp(bag->list.chosen, 0, bag->count - 1);
    for (int i = 0; i < bag->count; i++) {
        bag->list.chosen = bag->lines[i].serial == serial ? i : bag->list.chosen;
    }
    return bag;
}

static bool has_choice(Ui *ui) {
    return bag_of(ui)->count > 0;
}

static int chosen_mod(Ui *ui) {
    const Bag *bag = bag_of(ui);
    return bag->lines[bag->list.chosen].mod;
}

static const Item *chosen_item(Ui *ui) {
    return &ui->game->state.crew.items[chosen_mod(ui)];
}

static void wear(Ui *ui, int key) {
    (void)key;
    fitting_open_mod(ui, chosen_mod(ui));
}

/* To the next level that rolls a secondary, or as far toward it as the scrap reaches. */
static Command level_command(Ui *ui) {
    Command command = {.kind = COMMAND_LEVEL_MOD,
                       .subject = chosen_mod(ui),
                       .count = LEVELS_PER_STEP - chosen_item(ui)->level % LEVELS_PER_STEP};
    while (command.count > 1 && !command_check(ui->game, command).allowed) {
        command.count--;
    }
    return command;
}

static void level(Ui *ui, int key) {
    (void)key;
    const Item *item = chosen_item(ui);
    const Mod before = item_mod(item);
    if (!ui_do(ui, level_command(ui))) {
        return;
    }
    const Mod after = item_mod(item);
    char text[TEXT_SIZE];
    text_format(text, sizeof text, "Level %d: %s", after.level, words_bonus(after.primary).text);
    for (int i = 0; i < after.secondary_count; i++) {
        const bool is_new = i >= before.secondary_count;
        if (is_new || after.secondaries[i].value > before.secondaries[i].value) {
            text_append(text, sizeof text, ", %s %s", is_new ? "new" : "now",
                        words_bonus(after.secondaries[i]).text);
        }
    }
    ui_say(ui, INK_GOOD, "%s.", text);
}

static void lock(Ui *ui, int key) {
    (void)key;
    const bool locked = !chosen_item(ui)->locked;
    if (ui_do(ui, (Command){.kind = COMMAND_LOCK_MOD, .subject = chosen_mod(ui), .count = locked})) {
        ui_say(ui, INK_GOOD, "%s", locked ? "Locked: it will never be scrapped." : "Unlocked.");
    }
}

static void scrap_as_asked(Ui *ui) {
    const int mod = bag_find(ui->game, bag_of(ui)->asked_serial);
    if (mod == NONE) {
        ui_say(ui, INK_WARN, "That mod has gone already.");
    } else if (ui_do(ui, (Command){.kind = COMMAND_SCRAP, .subject = mod})) {
        ui_say(ui, INK_GOOD, "Scrapped. You have %s scrap.",
               ui_amount_owned(ui, ui->game->state.crew.scrap).text);
    }
}

static void scrap(Ui *ui, int key) {
    (void)key;
    const Command command = {.kind = COMMAND_SCRAP, .subject = chosen_mod(ui)};
    const Verdict verdict = command_check(ui->game, command);
    const Item *item = chosen_item(ui);
    if (!verdict.allowed) {
        ui_say(ui, INK_WARN, "%s", verdict.reason);
        return;
    }
    bag_of(ui)->asked_serial = item->serial;
    ui_confirm(ui, (Question){.title = "Scrap it?", .yes = "scrap", .instead = scrap_as_asked},
               "The %d-pip %s, level %d, for %s scrap.", item->pips, words_item(item).text, item->level,
               ui_amount(ui, bag_scrap_value(ui->game, item)).text);
}

static bool can_reroll(Ui *ui) {
    return has_choice(ui) && chosen_item(ui)->secondaries[0].amount > 0;
}

static void reroll(Ui *ui, int key) {
    (void)key;
    reroll_open(ui, chosen_mod(ui));
}

static void filter(Ui *ui, int key) {
    (void)key;
    filter_open(ui, &bag_of(ui)->filter);
}

static void reorder(Ui *ui, int key) {
    (void)key;
    Bag *bag = bag_of(ui);
    bag->order = (bag->order + 1) % ORDER_COUNT;
    bag->version = 0;
    bag->count = 0;
    bag->list = (List){0};
    ui_say(ui, INK_DIM, "Sorted by %s.",
           bag->order == ORDER_REROLL ? "what a reroll may add" : ORDER_NAMES[bag->order]);
}

static void draw_line(Ui *ui, Rect row, int mod) {
    const Item *item = &ui->game->state.crew.items[mod];
    draw_mod_label(&ui->canvas, &row, item);
    if (ui->compact) {
        draw_gain(ui, &row, &ratings_now(ui)->of[mod]);
    } else {
        draw_rating(ui, &row, &ratings_now(ui)->of[mod]);
    }
    draw_span(&ui->canvas, &row, INK_WARN, " %s", item->locked ? "⚑" : " ");
    draw_mod_summary(&ui->canvas, row, item);
}

static void draw_buttons(Ui *ui, Rect *area) {
    Canvas *canvas = &ui->canvas;
    const Item *item = chosen_item(ui);
    Rect row = rect_cut_top(area, 1);
    draw_button(canvas, &row, K_ENTER, item->wearer == NONE ? "wear" : "move", true);
    draw_button(canvas, &row, 'p', item->locked ? "unlock" : "lock", true);
    row = rect_cut_top(area, 1);
    if (can_reroll(ui)) {
        draw_button(canvas, &row, 'e', "reroll", true);
    }
    draw_button(canvas, &row, 'x', "scrap", item->wearer == NONE && !item->locked);
    if (item->level < MOD_MAX_LEVEL) {
        const Command command = level_command(ui);
        const Verdict verdict = command_check(ui->game, command);
        char label[48];
        text_format(label, sizeof label, "level %d for ¤ %s", item->level + command.count,
                    ui_amount_price(ui, verdict.price.amount).text);
        row = rect_cut_top(area, 1);
        draw_button(canvas, &row, '+', label, verdict.allowed);
    }
}

static void draw_whole_bag(Ui *ui, Rect *area) {
    Rect foot = rect_cut_bottom(area, 2);
    draw_rule(&ui->canvas, &foot, "The whole bag");
    draw_tidy_button(ui, &foot);
    draw_button(&ui->canvas, &foot, 'o', "outfit", outfit_applies(ui));
}

static void draw_chosen(Ui *ui, const Split *split) {
    Canvas *canvas = &ui->canvas;
    const Item *item = chosen_item(ui);
    const Rating *rating = &ratings_now(ui)->of[chosen_mod(ui)];
    char text[TEXT_SIZE];
    rating_describe(ui, rating, text, sizeof text);
    Rect area = draw_detail(canvas, split, words_item(item).text);
    draw_paragraph(canvas, &area, rating->merit == MERIT_HELPS ? INK_GOOD : INK_TEXT, "%s", text);
    if (ui->compact) {
        return;
    }
    draw_whole_bag(ui, &area);
    rect_cut_top(&area, 1);
    text_format(text, sizeof text, "%d pip%s, level %d%s", item->pips, format_plural(item->pips), item->level,
                item->locked ? ", locked" : "");
    draw_rule(canvas, &area, text);
    draw_mod_stats(canvas, &area, item);
    rect_cut_top(&area, 1);
    draw_buttons(ui, &area);
    if (rating->recruit != NONE && area.height > SHAPE_COUNT + 1) {
        rect_cut_top(&area, 1);
        draw_loadout(ui, &area, rating->recruit);
    }
}

static void draw_list_edges(Ui *ui, const Bag *bag, Split *split) {
    Canvas *canvas = &ui->canvas;
    char text[TEXT_SIZE];
    draw_stores(ui, &split->top_edge);
    filter_describe(&bag->filter, text, sizeof text);
    Rect edge = split->bottom_edge;
    if (ui->compact) {
        return;
    }
    if (text[0] != '\0') {
        const bool fits = glyph_text_width(text) + 22 <= edge.width;
        canvas_on_click(
            canvas, draw_span(canvas, &edge, INK_WARN, " f %d: %s ", bag->count, fits ? text : "filtered"),
            'f');
    } else {
        canvas_on_click(canvas, draw_span(canvas, &edge, INK_KEY, " f"), 'f');
        canvas_on_click(canvas, draw_span(canvas, &edge, INK_DIM, " filter "), 'f');
    }
    canvas_on_click(canvas, draw_span_right(canvas, &edge, INK_DIM, " by %s ", ORDER_NAMES[bag->order]), 'r');
    canvas_on_click(canvas, draw_span_right(canvas, &edge, INK_KEY, " r"), 'r');
}

static void draw(Ui *ui, Rect body) {
    Bag *bag = bag_of(ui);
    Split split = draw_split(&ui->canvas, body, ui->compact, "");
    draw_list_edges(ui, bag, &split);
    for (ListRow row = list_begin(&ui->canvas, &bag->list, split.list, bag->count, 1, K_ENTER);
         list_next(&row);) {
        draw_line(ui, row.rect, bag->lines[row.index].mod);
    }
    if (bag->count > 0) {
        draw_chosen(ui, &split);
        return;
    }
    const bool filtered = ui->game->state.crew.item_count > 0;
    draw_empty(&ui->canvas, split.list, filtered ? "No mod matches" : "The bag is empty",
               filtered ? "f changes the filter." : "Glints, the parlour and the workshop turn up mods.");
    Rect area = draw_detail(&ui->canvas, &split, "");
    if (!ui->compact) {
        draw_whole_bag(ui, &area);
    }
}

static const Action ACTIONS[] = {
    BAG_ACTIONS,
    CHOOSE_ACTION("Choose a mod"),
    {.key = K_ENTER, .help = "Choose who wears it", .run = wear, .applies = has_choice, .spends = true},
    {.key = '+',
     .help = "Raise it to the next third level, for scrap",
     .run = level,
     .applies = has_choice,
     .spends = true},
    {.key = 'e', .help = "Reroll one of its secondaries, for scrap", .run = reroll, .applies = can_reroll},
    {.key = 'p', .help = "Lock it against scrapping, or unlock it", .run = lock, .applies = has_choice},
    {.key = 'x', .help = "Scrap it", .run = scrap, .applies = has_choice},
    {.key = 'f', .help = "Filter the bag", .run = filter},
    {.key = 'r', .help = "Sort it another way", .run = reorder},
};

const View BAG_PAGE = {
    .name = "Bag",
    .about = "You never need to read a mod: t looks after them all. A row shows a mod's shape, set, pips "
             "(its quality) and level; then who wears it and what it "
             "adds to income, or after an arrow who should. Two or four of one set on a recruit give a "
             "bonus, doubled at level 15. "
             "Lock what you want kept, and reroll with the scrap that is left over: r can sort by what that "
             "may add.",
    .state_size = sizeof(Bag),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 36,
    .update = bag_mark_seen,
    .has_news = bag_has_news,
};
