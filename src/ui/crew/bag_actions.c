#include "ui/crew/bag_actions.h"

#include "base/text.h"
#include "game/rates/profile.h"
#include "game/systems/crew/workshop.h"
#include "game/words/crew.h"
#include "ui/crew/ratings.h"
#include "ui/dialogs/confirm.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

typedef struct {
    BagFilter filter;
    Scrapping scrapping;
} Pending;

/* Never shown: it holds what a question is about until it is answered. */
static const View PENDING = {.name = "Pending", .state_size = sizeof(Pending)};

/* Never shown: it holds the serial of the last mod that the player has seen, or 0 before the first frame. */
static const View SEEN = {.name = "Seen", .state_size = sizeof(int)};

static void report_scrapping(Ui *ui) {
    const Scrapping scrapping = ((Pending *)ui_state(ui, &PENDING))->scrapping;
    ui_say(ui, INK_GOOD, "Scrapped %d mod%s for %s scrap. b spends it well.", scrapping.count,
           format_plural(scrapping.count), ui_amount(ui, scrapping.scrap).text);
}

void bag_ask_to_scrap(Ui *ui, BagFilter filter) {
    Pending *pending = ui_state(ui, &PENDING);
    *pending = (Pending){filter, bag_scrapping(ui->game, &filter)};
    const int count = pending->scrapping.count;
    if (count == 0) {
        ui_say(ui, INK_WARN, "%s",
               filter.useless ? "No junk to scrap." : "None of these is spare and unlocked.");
        return;
    }
    const Command command = {.kind = COMMAND_SCRAP_ALL, .count = count, .detail = &pending->filter};
    ui_confirm(
        ui, (Question){.title = "Scrap them?", .yes = "scrap", .command = command, .after = report_scrapping},
        "%d %s mod%s for %s scrap. Worn and locked mods stay.", count, filter.useless ? "junk" : "spare",
        format_plural(count), ui_amount(ui, pending->scrapping.scrap).text);
}

void bag_run_tidy(Ui *ui, int key) {
    (void)key;
    bag_ask_to_scrap(ui, (BagFilter){.useless = true});
}

void bag_run_level_best(Ui *ui, int key) {
    (void)key;
    LevelPlan plan;
    level_plan(ui->game, &plan);
    const double before = shares_income_factor(ui->game, ui->game->crew.total);
    if (ui_do(ui, (Command){.kind = COMMAND_LEVEL_BY_PLAN, .detail = &plan})) {
        ui_say(ui, INK_GOOD, "Levelled %d mod%s for %s scrap: income %s.%s", plan.mod_count,
               format_plural(plan.mod_count), ui_amount(ui, plan.scrap).text,
               words_change(shares_income_factor(ui->game, ui->game->crew.total) / before).text,
               ratings_now(ui)->helpful > 0 ? " o outfits for more." : "");
    }
}

void bag_run_collect(Ui *ui, int key) {
    (void)key;
    const int before = ui->game->state.crew.item_count;
    if (ui_do(ui, (Command){.kind = COMMAND_COLLECT_MODS})) {
        const int count = ui->game->state.crew.item_count - before;
        ui_say(ui, INK_GOOD, "Took in %d find%s.", count, format_plural(count));
    }
}

bool bag_collect_applies(Ui *ui) {
    return ui->game->state.crew.waiting >= 1;
}

Pace bag_mark_seen(Ui *ui) {
    *(int *)ui_state(ui, &SEEN) = ui->game->state.crew.last_serial;
    return PACE_REST;
}

bool bag_has_news(Ui *ui) {
    int *seen = ui_state(ui, &SEEN);
    const int newest = ui->game->state.crew.last_serial;
    *seen = *seen == 0 ? newest : *seen;
    return *seen < newest || bag_collect_applies(ui);
}

void draw_stores(Ui *ui, Rect *edge) {
    const CrewState *crew = &ui->game->state.crew;
    if (crew->waiting >= 1) {
        canvas_on_click(
            &ui->canvas,
            draw_span_right(&ui->canvas, edge, INK_WARN, " %s waiting ", ui_amount(ui, crew->waiting).text),
            'w');
    } else {
        draw_span_right(&ui->canvas, edge, bag_room(ui->game) == 0 ? INK_WARN : INK_DIM, " %d/%d ",
                        crew->item_count, BAG_CAPACITY);
    }
}

void draw_routine(Ui *ui, Rect *area) {
    const Ratings *ratings = ratings_now(ui);
    char labels[3][48];
    text_format(labels[0], sizeof labels[0], "scrap %d junk", ratings->junk);
    text_format(labels[1], sizeof labels[1], "level the best");
    text_format(labels[2], sizeof labels[2], "outfit everyone");
    const bool ready[] = {ratings->junk > 0, ui->game->state.crew.scrap > 0, ratings->helpful > 0};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        Rect row = rect_cut_top(area, 1);
        draw_button(&ui->canvas, &row, "tbo"[i], labels[i], ready[i]);
    }
}
