#include "ui/crew/bag_actions.h"

#include "base/text.h"
#include "game/rates/profile.h"
#include "game/systems/crew/bag.h"
#include "game/systems/crew/tidy.h"
#include "game/systems/foremen.h"
#include "game/words/crew.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { TEXT_SIZE = 120 };

typedef struct {
    int seen_serial; /* of the last mod that the player has seen, or 0 before the first frame */
    bool untidy;
    /* What that was worked out for. */
    uint64_t revision;
    int serial;
    double scrap;
} BagWatch;

/* Never shown: it gives the watch a place among the views' states. */
static const View BAG_WATCH = {.name = "Bag watch", .state_size = sizeof(BagWatch)};

static BagWatch *watch_of(Ui *ui) {
    return ui_state(ui, &BAG_WATCH);
}

static void append_count(char *text, size_t size, const char *verb, int count) {
    if (count > 0) {
        text_append(text, size, "%s%s %d", text[0] != '\0' ? ", " : "", verb, count);
    }
}

/* `levels` and `serials` are those of the `count` mods that were in the bag before. */
static int count_levelled(const CrewState *crew, const int *serials, const int *levels, int count) {
    int levelled = 0;
    for (int mod = 0, old = 0; mod < crew->item_count; mod++) {
        while (old < count && serials[old] < crew->items[mod].serial) {
            old++;
        }
        levelled += crew->items[mod].level > (old < count ? levels[old] : 1);
    }
    return levelled;
}

void bag_run_tidy(Ui *ui, int key) {
    (void)key;
    const Game *game = ui->game;
    const CrewState *crew = &game->state.crew;
    const Shares shares = game->crew.total;
    const double outfits = game->state.tallies[TALLY_OUTFITS];
    const double scrapped = game->state.tallies[TALLY_MODS_SCRAPPED];
    const int count = crew->item_count;
    int serials[BAG_CAPACITY];
    int levels[BAG_CAPACITY];
    for (int mod = 0; mod < count; mod++) {
        serials[mod] = crew->items[mod].serial;
        levels[mod] = crew->items[mod].level;
    }
    const bool done = ui_do(ui, (Command){.kind = COMMAND_TIDY});
    bag_mark_seen(ui);
    if (!done) {
        return;
    }
    int put_on = 0;
    for (int mod = 0; mod < crew->item_count && game->state.tallies[TALLY_OUTFITS] > outfits; mod++) {
        put_on += crew->items[mod].wearer != NONE && crew->items[mod].wearer != crew->items[mod].last_wearer;
    }
    char summary[TEXT_SIZE] = "";
    append_count(summary, sizeof summary, "put on", put_on);
    append_count(summary, sizeof summary, "levelled", count_levelled(crew, serials, levels, count));
    append_count(summary, sizeof summary, "scrapped",
                 (int)(game->state.tallies[TALLY_MODS_SCRAPPED] - scrapped));
    const Label change = words_change(1 / shares_income_change(game, shares));
    if (ui->compact || summary[0] == '\0') {
        ui_say(ui, INK_GOOD, "Tidied: income %s.", change.text);
    } else {
        ui_say(ui, INK_GOOD, "Tidied (%s): income %s.", summary, change.text);
    }
}

bool bag_tidy_applies(Ui *ui) {
    return ui->game->state.features[FEATURE_MODS];
}

Pace bag_mark_seen(Ui *ui) {
    watch_of(ui)->seen_serial = ui->game->state.crew.last_serial;
    return PACE_REST;
}

bool bag_has_news(Ui *ui) {
    const CrewState *crew = &ui->game->state.crew;
    if (watch_of(ui)->seen_serial == 0 || foreman_is_working(ui->game, FOREMAN_KIT)) {
        bag_mark_seen(ui);
    }
    return watch_of(ui)->seen_serial < crew->last_serial || crew->waiting >= 1;
}

void draw_stores(Ui *ui, Rect *edge) {
    const CrewState *crew = &ui->game->state.crew;
    if (crew->waiting >= 1) {
        canvas_on_click(
            &ui->canvas,
            draw_span_right(&ui->canvas, edge, INK_WARN, " %s waiting ", ui_amount(ui, crew->waiting).text),
            't');
    } else if (crew->item_count > BAG_CAPACITY / 2) {
        draw_span_right(&ui->canvas, edge, bag_room(ui->game) == 0 ? INK_WARN : INK_DIM, " %d/%d ",
                        crew->item_count, BAG_CAPACITY);
    }
}

static bool is_untidy(Ui *ui) {
    BagWatch *watch = watch_of(ui);
    const Game *game = ui->game;
    const CrewState *crew = &game->state.crew;
    if (!tidy_is_due(game) && crew->waiting < 1) {
        return false;
    }
    if (watch->revision != game->crew.revision || watch->serial != crew->last_serial ||
        watch->scrap != crew->scrap) {
        const TidyPreview preview = tidy_preview(game);
        watch->untidy = preview.takes_in || preview.scrapped + preview.levelled + preview.helpful > 0;
        watch->revision = game->crew.revision;
        watch->serial = crew->last_serial;
        watch->scrap = crew->scrap;
    }
    return watch->untidy;
}

void draw_tidy_button(Ui *ui, Rect *row) {
    draw_button(&ui->canvas, row, 't', "tidy", is_untidy(ui));
}
