#include "ui/crew/chores.h"
#include "ui/pages.h"

static const View *const PAGES[] = {&BAG_PAGE, &WORKSHOP_PAGE};

/* Never shown: it holds the serial of the last mod that the player has seen, or 0 before the first frame. */
static const View SEEN = {.name = "Seen", .state_size = sizeof(int)};

static bool has_news(Ui *ui) {
    int *seen = ui_state(ui, &SEEN);
    const int newest = ui->game->state.crew.last_serial;
    *seen = *seen == 0 || ui->screen == SCREEN_MODS ? newest : *seen;
    return *seen < newest || chores_collect_applies(ui);
}

const View MODS_SCREEN = {
    .name = "Mods",
    .about =
        "Mods make the crew stronger. You never need to read one: t scraps the junk, b spends the scrap on "
        "the best, and o puts everything on the right person.",
    VIEW_PAGES(PAGES),
    .has_news = has_news,
};
