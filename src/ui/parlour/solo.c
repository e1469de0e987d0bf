#include "ui/parlour/solo.h"

#include "base/text.h"
#include "game/systems/back_room.h"
#include "ui/widgets/text.h"

#include <inttypes.h>

void solo_night_begin(Game *game, const SoloNights *nights, int weekday, int level) {
    const NightContent *content = &game->content->night;
    BackRoomState *room = &game->state.back_room;
    NightSetup setup = night_plain_setup(nights->seed);
    setup.cabinet = room->cabinet =
        (int)((nights->date != NULL ? (uint64_t)weekday : nights->seed) % (uint64_t)content->cabinet_count);
    setup.level = room->level = level;
    game->state.features[FEATURE_PARLOUR] = true;
    /* Cabinets and stakes open as they do in the mine, but a level that was asked for is open already. */
    room->records[0].levels_won = int_max(room->records[0].levels_won, level);
    night_begin(content, &room->night, setup);
}

/* "daily 2026-12-31, The Vault, level 1 (Penny)". */
static void describe_night(const Game *game, const SoloNights *nights, char *text, size_t size) {
    const NightContent *content = &game->content->night;
    const Night *night = &game->state.back_room.night;
    if (nights->date != NULL) {
        text_format(text, size, "daily %s", nights->date);
    } else {
        text_format(text, size, "seed %" PRIu64, nights->seed);
    }
    text_append(text, size, ", %s, level %d (%s)", content->cabinets[night->cabinet].entry.name,
                night->level + 1, content->levels[night->level].entry.name);
}

void solo_night_note(const Game *game, SoloNights *nights) {
    const Night *night = &game->state.back_room.night;
    if ((night->cleared == 0 && night->pulls_used == 0 && nights->result_count > 0) ||
        nights->result_count == MOST_SOLO_RESULTS) {
        return;
    }
    char *text = nights->results[nights->result_count++];
    const size_t size = sizeof nights->results[0];
    char name[128];
    describe_night(game, nights, name, sizeof name);
    text_format(text, size, "Paydirt night, %s\n", name);
    for (int round = 0; round < int_max(NIGHT_ROUNDS, night->cleared + (night->phase == NIGHT_LOST));
         round++) {
        const bool missed = round == night->cleared && night->phase == NIGHT_LOST;
        text_append(text, size, "%s%c", round == NIGHT_ROUNDS ? " " : "",
                    round < night->cleared ? '#'
                    : missed               ? 'x'
                                           : '.');
    }
    text_append(text, size, "  %d round%s cleared%s, best pull %.0f", night->cleared,
                format_plural(night->cleared), night_is_on(night) ? " so far" : "", night->best_pull);
}

/* The seed is one that stands for the chosen cabinet. After a daily night, tomorrow's is not given away. */
void solo_night_again(Ui *ui) {
    enum { DAILY_SEEDS = 100000 };
    SoloNights *nights = ui->sitemap->solo;
    const NightSetup chosen = back_room_setup(ui->game);
    const uint64_t cabinets = (uint64_t)ui->game->content->night.cabinet_count;
    solo_night_note(ui->game, nights);
    const uint64_t last = nights->date != NULL ? (uint64_t)rng_below(&ui->decor, DAILY_SEEDS) : nights->seed;
    nights->seed = (last / cabinets + 1) * cabinets + (uint64_t)chosen.cabinet;
    nights->date = NULL;
    solo_night_begin(ui->game, nights, 0, chosen.level);
}

void draw_solo_header(Ui *ui, Rect *body) {
    if (ui->compact) {
        return;
    }
    char name[128];
    describe_night(ui->game, ui->sitemap->solo, name, sizeof name);
    Rect row = rect_cut_top(body, 1);
    const Rect whole = row;
    draw_span(&ui->canvas, &row, INK_TITLE, " PAYDIRT ");
    draw_span(&ui->canvas, &row, INK_DIM, " A night: %s", name);
    canvas_mark(&ui->canvas, whole, STYLE_BAND);
}
