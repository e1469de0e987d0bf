#include "game/systems/works.h"
#include "base/text.h"
#include "game/model/price.h"
#include "game/rates/rates.h"
#include "game/words/crew.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/dialogs/story.h"
#include "ui/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

enum { LEVEL_WIDTH = 6, PRICE_WIDTH = 11, LEAST_PICTURE_ROWS = 6, TEXT_SIZE = 256 };

static Listing *list_works(Ui *ui) {
    int works[MAX_WORKS];
    int count = 0;
    for (int work = 0; work < ui->game->content->work_count; work++) {
        if (work_is_here(ui->game, work)) {
            works[count++] = work;
        }
    }
    Listing *listing = ui_state(ui, &WORKS_PAGE);
    listing_fill(listing, works, count);
    return listing;
}

static Command building(int work) {
    return (Command){.kind = COMMAND_BUILD_WORK, .subject = work};
}

static bool is_unlocked(const Game *game, int work) {
    return condition_holds(game, &game->content->works[work].needs);
}

static bool is_finished(const Game *game, int work) {
    return game->state.travels.works[work] >= MOST_WORK_LEVELS;
}

static void draw_row(Ui *ui, const ListRow *row, int work) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const WorkInfo *info = &game->content->works[work];
    const bool affordable = command_check(game, building(work)).allowed;
    Rect line = row->rect;
    char text[TEXT_SIZE];
    if (!is_unlocked(game, work)) {
        draw_column(canvas, &line, PRICE_WIDTH, INK_FAINT, "not open");
        draw_text(canvas, line, INK_FAINT, "%s", info->entry.name);
    } else {
        Rect price = rect_cut_right(&line, PRICE_WIDTH);
        text_format(text, sizeof text, "%s %s", info->takes_crystals ? "◆" : "¤",
                    ui_amount_price(ui, work_price(game, work).amount).text);
        if (affordable) {
            list_button(row, &price, K_ENTER, text);
        } else {
            draw_right(canvas, price, INK_DIM, "%s ", is_finished(game, work) ? "finished" : text);
        }
        draw_column(canvas, &line, LEVEL_WIDTH, INK_INFO,
                    ui_amount(ui, game->state.travels.works[work]).text);
        draw_text(canvas, line, affordable ? INK_STRONG : INK_TEXT, "%s", info->entry.name);
    }
    describe_effects(game, info->effects, text, sizeof text);
    draw_opening(canvas, rect_inset(rect_row(row->rect, 1), 2, 0),
                 is_unlocked(game, work) ? INK_DIM : INK_FAINT, text);
}

/* Earnings start afresh in each world, which a condition's usual words do not say. */
static void describe_lock(const Ui *ui, const Condition *needs, char *text, size_t size) {
    if (needs->metric.kind == METRIC_TALLY && needs->metric.subject == TALLY_EARNED) {
        text_format(text, size, "earn %s in this world", ui_money_price(ui, needs->at_least).text);
    } else {
        describe_condition(ui->game, needs, text, size);
    }
}

/* What the next level would do to it at once; 1 for nothing. */
static double income_factor(const Game *game, int work) {
    const double before = game->rates.steady.income;
    return before > 0 ? production_with_effects(game, game->content->works[work].effects).income / before : 1;
}

static void draw_terms(Ui *ui, Rect area, int work) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const Price price = work_price(game, work);
    const double factor = income_factor(game, work);
    Rect buttons = rect_cut_bottom(&area, 1);
    char text[TEXT_SIZE];
    text_format(text, sizeof text, "Level %d", game->state.travels.works[work] + 1);
    draw_rule(canvas, &area, text);
    price_describe(game, price, text, sizeof text);
    draw_fact(canvas, &area, "Price", price.currency == CURRENCY_SCRAP ? INK_INFO : INK_CRYSTAL, "%s", text);
    draw_fact(canvas, &area, "You have", INK_TEXT, "%s",
              ui_amount_owned(ui, price_balance(game, price)).text);
    draw_fact(canvas, &area, "Income", factor != 1 ? INK_GOOD : INK_DIM, "%s",
              factor != 1 ? words_change(factor).text : "no change at once");
    draw_button(canvas, &buttons, K_ENTER, "build", command_check(game, building(work)).allowed);
}

/* Takes its rows off the bottom of `*area`. */
static void draw_about_compact(Ui *ui, Rect *area, int work) {
    const WorkInfo *info = &ui->game->content->works[work];
    const bool unlocked = is_unlocked(ui->game, work);
    char words[TEXT_SIZE];
    char text[2 * TEXT_SIZE];
    if (unlocked) {
        const double factor = income_factor(ui->game, work);
        describe_effects(ui->game, info->effects, words, sizeof words);
        text_format(text, sizeof text, "%s%s%s", words, factor != 1 ? ". Income " : "",
                    factor != 1 ? words_change(factor).text : "");
    } else {
        describe_lock(ui, &info->needs, words, sizeof words);
        text_format(text, sizeof text, "It opens when you %s.", words);
    }
    Rect place = rect_cut_bottom(area, int_max(2, paragraph_height(text, area->width)));
    draw_paragraph(&ui->canvas, &place, unlocked ? INK_GOOD : INK_WARN, "%s", text);
}

static void draw_about(Ui *ui, const Split *split, int work) {
    Canvas *canvas = &ui->canvas;
    const WorkInfo *info = &ui->game->content->works[work];
    Rect area = draw_detail(canvas, split, info->entry.name);
    char text[TEXT_SIZE];
    describe_effects(ui->game, info->effects, text, sizeof text);
    draw_paragraph(canvas, &area, INK_GOOD, "Each level: %s", text);
    rect_cut_top(&area, 1);
    draw_paragraph(canvas, &area, INK_DIM, "%s", info->entry.text);
    rect_cut_top(&area, 1);
    if (!is_unlocked(ui->game, work)) {
        describe_lock(ui, &info->needs, text, sizeof text);
        draw_paragraph(canvas, &area, INK_WARN, "It opens when you %s.", text);
        draw_bar(canvas, rect_cut_top(&area, 1), condition_progress(ui->game, &info->needs), INK_DIM);
    } else if (!is_finished(ui->game, work)) {
        draw_terms(ui, area, work);
    }
}

static void draw(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    Listing *listed = list_works(ui);
    Split split = draw_split(canvas, body, ui->compact, "");
    Rect headings = ui->compact ? split.top_edge : rect_cut_top(&split.list, 1);
    draw_heading(canvas, &headings, PRICE_WIDTH, "next");
    draw_heading(canvas, &headings, LEVEL_WIDTH, "level");
    draw_text(canvas, split.bottom_edge, INK_DIM, " They stay through a sale ");
    if (ui->compact) {
        split.list.height += split.side.height;
        draw_about_compact(ui, &split.list, listing_chosen(listed));
    } else {
        draw_about(ui, &split, listing_chosen(listed));
    }
    const int height = ui->compact ? 1 : 2;
    for (ListRow row = list_begin(canvas, &listed->list, split.list, listed->count, height, K_ENTER);
         list_next(&row);) {
        draw_row(ui, &row, listed->ids[row.index]);
    }
    rect_cut_top(&split.list, listed->count * height);
    if (split.list.height >= LEAST_PICTURE_ROWS) {
        story_illustrate(ui, split.list, place_at(ui->game, 1));
    }
}

static void build(Ui *ui, int key) {
    (void)key;
    const int work = listing_chosen(list_works(ui));
    if (ui_do(ui, building(work))) {
        ui_say(ui, INK_GOOD, "Built: %s, level %d.", ui->game->content->works[work].entry.name,
               ui->game->state.travels.works[work]);
    }
}

static bool world_has_works(Ui *ui) {
    for (int work = 0; work < ui->game->content->work_count; work++) {
        if (work_is_here(ui->game, work)) {
            return true;
        }
    }
    return false;
}

static bool has_news(Ui *ui) {
    return work_within(ui->game, 1) != NONE;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "build",
     .help = "Build the chosen work's next level",
     .run = build,
     .spends = true},
    CHOOSE_ACTION("Choose a work"),
};

const View WORKS_PAGE = {
    .name = "Works",
    .about =
        "A world's works are built level by level, with scrap (¤) or crystals (◆). They stay through a sale, "
        "and are left behind with the world.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 23,
    .is_open = world_has_works,
    .has_news = has_news,
};
