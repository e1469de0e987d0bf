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
static Text describe_night(const Game *game, const SoloNights *nights) {
    const NightContent *content = &game->content->night;
    const Night *night = &game->state.back_room.night;
    const Text name = nights->date != NULL ? text_printf("daily %s", nights->date)
                                           : text_printf("seed %" PRIu64, nights->seed);
    return text_printf("%s, %s, level %d (%s)", name.text, content->cabinets[night->cabinet].entry.name,
                       night->level + 1, content->levels[night->level].entry.name);
}

void solo_night_note(const Game *game, SoloNights *nights) {
    const Night *night = &game->state.back_room.night;
    if ((night->cleared == 0 && night->pulls_used == 0 && nights->result_count > 0) ||
        nights->result_count == MOST_SOLO_NIGHTS) {
        return;
    }
    const int played = night->cleared + (night->phase == NIGHT_LOST);
    Text rounds = {""};
    for (int round = 0; round < int_max(NIGHT_ROUNDS, played); round++) {
        text_add(&rounds, "%s%c", round == NIGHT_ROUNDS ? " " : "",
                 round < night->cleared ? '#'
                 : round < played       ? 'x'
                                        : '.');
    }
    text_format(nights->results[nights->result_count++], sizeof nights->results[0],
                "Paydirt night, %s\n%s  %d round%s cleared%s, best pull %.0f",
                describe_night(game, nights).text, rounds.text, night->cleared, format_plural(night->cleared),
                night_is_on(night) ? " so far" : "", night->best_pull);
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

void draw_solo_header(Ui *ui, Rect row) {
    canvas_fill(&ui->canvas, row, ' ', STYLE_BAND);
    draw_span(&ui->canvas, &row, INK_TITLE | STYLE_BAND, " PAYDIRT ");
    draw_span(&ui->canvas, &row, INK_DIM | STYLE_BAND, " A night: %s",
              describe_night(ui->game, ui->sitemap->solo).text);
}
