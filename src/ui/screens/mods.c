#include "ui/crew/chores.h"
#include "ui/pages.h"

static const View *const PAGES[] = {&BAG_PAGE, &WORKSHOP_PAGE};

/* Never shown: it holds the serial of the last mod that the player has seen, or 0 before the first frame. */
static const View SEEN = {.name = "Seen", .state_size = sizeof(int)};

static Pace update(Ui *ui) {
    *(int *)ui_state(ui, &SEEN) = ui->game->state.crew.last_serial;
    return PACE_REST;
}

static bool has_news(Ui *ui) {
    int *seen = ui_state(ui, &SEEN);
    const int newest = ui->game->state.crew.last_serial;
    *seen = *seen == 0 ? newest : *seen;
    return *seen < newest || chores_collect_applies(ui);
}

const View MODS_SCREEN = {.name = "Mods", VIEW_PAGES(PAGES), .update = update, .has_news = has_news};
