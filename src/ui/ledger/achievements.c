#include "ui/pages.h"
#include "ui/widgets/entry_page.h"

#include <ctype.h>
#include <math.h>

_Static_assert((int)MAX_ACHIEVEMENTS <= (int)LISTING_CAPACITY, "every achievement can be listed");

static EntryRow describe_achievement(Ui *ui, int place) {
    const Listing *listing = ui_state(ui, &ACHIEVEMENTS_PAGE);
    const AchievementInfo *info = &ui->game->content->achievements[listing->ids[place]];
    const bool done = ui->game->state.achievements[listing->ids[place]];
    const double progress = condition_progress(ui->game, &info->goal);
    EntryRow row = {.entry = info->entry,
                    .standing = done ? STANDING_DONE : STANDING_OPEN,
                    .tag = done ? text_printf("✓ done") : text_printf("%3.0f%%", floor(progress * 100)),
                    .has_bar = !done,
                    .progress = progress,
                    .does = describe_condition(ui->game, &info->goal),
                    .note = text_printf("Each adds %s to all output.",
                                        format_percent(game_rule(ui->game, TARGET_ACHIEVEMENT_BONUS)).text),
                    .emblem = "medal"};
    row.does.text[0] = (char)toupper((unsigned char)row.does.text[0]);
    return row;
}

/* Those that are still to do come first. */
static void draw(Ui *ui, Rect body) {
    const Game *game = ui->game;
    Listing *listing = ui_state(ui, &ACHIEVEMENTS_PAGE);
    const int count = game->content->achievement_count;
    const int done = (int)metric_value(game, (Metric){METRIC_ACHIEVEMENTS, 0});
    int order[MAX_ACHIEVEMENTS];
    for (int achievement = 0, next_to_do = 0, next_done = count - done; achievement < count; achievement++) {
        order[game->state.achievements[achievement] ? next_done++ : next_to_do++] = achievement;
    }
    listing_fill(listing, order, count);
    const ListPage page = draw_entry_page(ui, body, &listing->list, count, false, describe_achievement);
    draw_right(&ui->canvas, page.bottom_edge, INK_GOOD, " %d of %d done: output ×%s ", done, count,
               ui_amount(ui, game->rates.factors.achievements).text);
}

static const Action ACTIONS[] = {CHOOSE_ACTION("Choose an achievement")};

const View ACHIEVEMENTS_PAGE = {
    .name = "Achievements",
    .about = "Each achievement raises all output a little, for good.",
    .state_size = sizeof(Listing),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};
