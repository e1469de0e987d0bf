#include "game/systems/crew/workshop.h"
#include "game/systems/waits.h"
#include "game/words/crew.h"
#include "game/words/describe.h"

#include "base/text.h"
#include "ui/crew/bag_actions.h"
#include "ui/crew/cards.h"
#include "ui/crew/ratings.h"
#include "ui/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <string.h>

enum { TEXT_SIZE = 160 };

/* The forge's mould: 0 for any, or else one more than the shape or set. */
typedef struct {
    int shape, set;
} Mould;

static Mould *mould_of(Ui *ui) {
    return ui_state(ui, &WORKSHOP_PAGE);
}

static Command forge_command(Ui *ui) {
    return (Command){.kind = COMMAND_FORGE,
                     .subject = mould_of(ui)->shape + ITEM_ANY,
                     .count = mould_of(ui)->set + ITEM_ANY};
}

static Command crate_command(int count) {
    return (Command){.kind = COMMAND_OPEN_CRATES, .count = count};
}

/* Does a command that makes mods, and tells of the best of them. */
static void make_mods(Ui *ui, Command command) {
    const CrewState *crew = &ui->game->state.crew;
    const int first = crew->item_count;
    if (!ui_do(ui, command)) {
        return;
    }
    const Rating *ratings = ratings_now(ui)->of;
    int best = first;
    for (int mod = first; mod < crew->item_count; mod++) {
        const double lead = ratings[mod].merit != ratings[best].merit
                                ? (int)ratings[mod].merit - (int)ratings[best].merit
                                : crew->items[mod].pips - crew->items[best].pips;
        best = lead > 0 ? mod : best;
    }
    char text[TEXT_SIZE];
    rating_describe(ui, &ratings[best], text, sizeof text);
    ui_say(ui, INK_GOOD, "%s%d-pip %s. %s", crew->item_count - first > 1 ? "Best: " : "",
           crew->items[best].pips, words_item(&crew->items[best]).text, ui->compact ? "" : text);
}

static void open_crates(Ui *ui, int key) {
    make_mods(ui, crate_command(key == 'c' ? 1 : crates_in_lot(ui->game)));
}

static void forge(Ui *ui, int key) {
    (void)key;
    make_mods(ui, forge_command(ui));
}

static void change_mould(Ui *ui, int key) {
    Mould *mould = mould_of(ui);
    if (key == 'a') {
        mould->shape = (mould->shape + 1) % (SHAPE_COUNT + 1);
    } else {
        mould->set = (mould->set + 1) % (SET_COUNT + 1);
    }
}

static void keep_ore(Ui *ui, int key) {
    (void)key;
    const int ore = forge_ore(ui->game);
    const bool keep = !ui->game->state.ores[ore].keep;
    if (ui_do(ui, (Command){.kind = COMMAND_SET_KEEP, .subject = ore, .count = keep})) {
        const Production *steady = &ui->game->rates.steady;
        const double share =
            steady->chances[ore] * ui->game->rates.basis.ore_prices[ore] / steady->rock_value;
        ui_say(ui, INK_GOOD, "The cart %s %s, which is %s of income.", keep ? "keeps" : "sells",
               ui->game->content->ores[ore].entry.name, format_percent(share).text);
    }
}

static void draw_crate_button(Ui *ui, Rect row, int key, int count) {
    const Verdict verdict = command_check(ui->game, crate_command(count));
    char label[48];
    text_format(label, sizeof label, "%d crate%s for ◆ %s", count, format_plural(count),
                ui_amount_price(ui, verdict.price.amount).text);
    draw_button(&ui->canvas, &row, key, label, verdict.allowed);
}

static void draw_crate_buttons(Ui *ui, Rect *area) {
    draw_crate_button(ui, rect_cut_top(area, 1), 'c', 1);
    const Rect row = rect_cut_top(area, 1);
    if (crates_in_lot(ui->game) > 1) {
        draw_crate_button(ui, row, 'n', crates_in_lot(ui->game));
    }
}

static void draw_mould(Ui *ui, Rect row) {
    const Mould *mould = mould_of(ui);
    draw_button(&ui->canvas, &row, 'a', mould->shape > 0 ? SHAPE_IDS[mould->shape - 1] : "any shape", true);
    draw_button(&ui->canvas, &row, 'e', mould->set > 0 ? SET_NAMES[mould->set - 1] : "any set", true);
}

static void draw_forge(Ui *ui, Rect *area) {
    Canvas *canvas = &ui->canvas;
    const Verdict verdict = command_check(ui->game, forge_command(ui));
    const Price price = verdict.price;
    const bool keeping = ui->game->state.ores[price.ore].keep;
    char text[TEXT_SIZE];
    draw_mould(ui, rect_cut_top(area, 1));
    text_copy(text, sizeof text, "forge for ");
    price_describe(ui->game, price, text + strlen(text), sizeof text - strlen(text));
    Rect row = rect_cut_top(area, 1);
    draw_button(canvas, &row, 'f', text, verdict.allowed);
    row = rect_cut_top(area, 1);
    text_format(text, sizeof text, "%s %s", keeping ? "keeping" : "keep",
                ui->game->content->ores[price.ore].entry.name);
    draw_button(canvas, &row, 'p', text, true);
    if (keeping && verdict.too_dear) {
        draw_span_right(canvas, &row, INK_DIM, " %s", ui_wait(price_wait(ui->game, price)).text);
    }
    draw_bar(canvas, row, price_balance(ui->game, price) / price.amount,
             verdict.allowed ? INK_GOOD : INK_MONEY);
}

static void draw_newest(Ui *ui, Rect area) {
    const CrewState *crew = &ui->game->state.crew;
    if (crew->item_count == 0) {
        draw_empty(&ui->canvas, area, "Nothing yet", "New mods show here, with who they would suit.");
    }
    for (int mod = crew->item_count - 1; mod >= 0 && area.height > 0; mod--) {
        Rect row = rect_cut_top(&area, 1);
        draw_mod_label(&ui->canvas, &row, &crew->items[mod]);
        draw_rating(ui, &row, &ratings_now(ui)->of[mod]);
        draw_mod_summary(&ui->canvas, row, &crew->items[mod]);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { LEAST_BENCH = 36, MOST_BENCH = 56 };
    Canvas *canvas = &ui->canvas;
    if (ui->compact) {
        Rect edge = draw_split(canvas, body, true, "").top_edge;
        Rect area = rect_inset(body, 1, 0);
        rect_cut_top(&area, 1);
        draw_stores(ui, &edge);
        draw_crate_buttons(ui, &area);
        draw_forge(ui, &area);
        return;
    }
    Rect area =
        draw_panel(canvas, rect_cut_left(&body, int_clamp(body.width * 2 / 5, LEAST_BENCH, MOST_BENCH)), "");
    draw_rule(canvas, &area, "Crates");
    draw_paragraph(canvas, &area, INK_DIM, "%d mods each, of about %.1f pips.", MODS_PER_CRATE,
                   recipe_mean_pips(crate_recipe(ui->game)));
    draw_crate_buttons(ui, &area);
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "The forge");
    draw_paragraph(canvas, &area, INK_DIM,
                   "One mod of about %.1f pips. Choosing its shape or set costs more, and so does each one "
                   "forged on a claim.",
                   recipe_mean_pips(forge_recipe(ui->game, ITEM_ANY, ITEM_ANY)));
    draw_forge(ui, &area);
    Rect newest = draw_panel(canvas, body, "Newest");
    Rect buttons = rect_cut_bottom(&newest, 1);
    draw_tidy_button(ui, &buttons);
    draw_newest(ui, newest);
    Rect edge = panel_top_edge(body);
    draw_stores(ui, &edge);
}

static const Action ACTIONS[] = {
    BAG_ACTIONS,
    {.key = 'c', .help = "Open a crate, for crystals", .run = open_crates, .spends = true},
    {.key = 'n', .help = "Open as many as you can afford, up to ten", .run = open_crates, .spends = true},
    {.key = 'f', .help = "Forge a mod, for ore", .run = forge, .spends = true},
    {.key = 'a', .help = "Choose the shape to forge", .run = change_mould},
    {.key = 'e', .help = "Choose the set to forge", .run = change_mould},
    {.key = 'p', .help = "Have the cart keep the forge's ore, or sell it again", .run = keep_ore},
};

const View WORKSHOP_PAGE = {
    .name = "Workshop",
    .about =
        "Crates cost crystals. The forge takes the commonest ore, by what the mine now yields, so have the "
        "cart keep some. The deeper you have been, the more pips new mods have.",
    .state_size = sizeof(Mould),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 24,
    .update = bag_mark_seen,
};
