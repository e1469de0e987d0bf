#include "ui/dig/moves.h"

#include "base/text.h"
#include "game/systems/dig.h"
#include "game/words/events.h"

#include <stdlib.h>

/* The struck block cracks first, and a fall spreads from it a block at a time. */
static const double CRACK_DELAY = 0.14;
static const double FALL_SECONDS = 0.07;

enum { GOLD = 220, BRASS = 178, ICE = 87, ALARM = 203 };

typedef struct {
    DigSection section;
    double mined[MAX_ORES];
    uint64_t events;
} Before;

static Before look_before(const Game *game) {
    Before before = {dig_site(&game->state.dig, game->state.dig.in_hand)->section, {0}, game->events.total};
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        before.mined[ore] = game->state.ores[ore].mined;
    }
    return before;
}

/* It names the ore that brought most money. */
static void shout_yield(Ui *ui, DigEffects *effects, const Before *before, int block) {
    const Game *game = ui->game;
    Shout shout = {.block = block};
    double most = 0;
    for (int ore = 0; ore < game->content->ore_count && ui->sitemap->solo == NULL; ore++) {
        const OreInfo *info = &game->content->ores[ore];
        const double mined = game->state.ores[ore].mined - before->mined[ore];
        if (mined * info->price > most) {
            most = mined * info->price;
            shout.colour = info->colour;
            text_format(shout.text, sizeof shout.text, "+%s of %s",
                        ui_money(ui, mined * game->rates.basis.ore_prices[ore]).text, info->entry.name);
        }
    }
    effects_shout(ui, effects, shout);
}

static double delay_of(const Ui *ui, int struck, int block) {
    const int distance =
        abs(block_column(block) - block_column(struck)) + abs(block_row(block) - block_row(struck));
    return ui_animates(ui) ? CRACK_DELAY + FALL_SECONDS * distance : 0;
}

static void announce(Ui *ui, DigEffects *effects, Shout shout) {
    shout.loud = true;
    effects_shout(ui, effects, shout);
    effects_burst(ui, effects, shout.block, shout.colour, shout.born);
}

static void show_vein(Ui *ui, DigEffects *effects, const DigBoard *board, Blocks opened, int vein,
                      int struck) {
    const OreInfo *ore = dig_board_vein_ore(board, ui->game->content, vein);
    const Blocks whole = board->layout.veins[vein];
    const int block = blocks_first(blocks_and(whole, opened));
    const int length = blocks_count(whole);
    Shout shout = {.born = delay_of(ui, struck, block), .block = block, .colour = ore->colour};
    if (blocks_has(board->finished, block)) {
        text_format(shout.text, sizeof shout.text, "%s of %s: %d blocks",
                    length >= MOTHER_LODE ? "A mother lode" : "The whole vein", ore->entry.name, length);
        announce(ui, effects, shout);
    } else if (!blocks_meet(whole, blocks_but(board->section->open, opened))) {
        text_format(shout.text, sizeof shout.text, "A vein of %s!", ore->entry.name);
        announce(ui, effects, shout);
    }
}

/* A geode's words are said at once, since the news may have a queue. */
static void show_finds(Ui *ui, DigEffects *effects, const Before *before, Blocks opened, int struck) {
    const DigSection *section = &before->section;
    if (blocks_has(opened, section->cache)) {
        announce(ui, effects,
                 (Shout){delay_of(ui, struck, section->cache), section->cache, BRASS, true, "A cache!"});
    }
    if (blocks_has(opened, section->geode)) {
        announce(ui, effects,
                 (Shout){delay_of(ui, struck, section->geode), section->geode, ICE, true, "A geode!"});
    }
    uint64_t seen = before->events;
    for (const Event *event; (event = event_next(ui->game, &seen)) != NULL;) {
        if (event->kind == EVENT_GLINT_TAKEN) {
            char gift[200];
            event_describe(ui->game, event, gift, sizeof gift);
            ui_say(ui, INK_GOOD, "In the geode: %s", gift);
        }
    }
}

static void show_sweep(Ui *ui, DigEffects *effects, const DigBoard *board) {
    static const double AFTER_THE_VEIN = 0.7;
    static const double EACH_VEIN = 0.2;
    for (int vein = 0; vein < board->layout.vein_count; vein++) {
        effects_burst(ui, effects, blocks_first(board->layout.veins[vein]),
                      dig_board_vein_ore(board, ui->game->content, vein)->colour,
                      AFTER_THE_VEIN + EACH_VEIN * vein);
    }
    Shout shout = {.born = ui_animates(ui) ? AFTER_THE_VEIN : 0,
                   .block = block_at(SECTION_COLUMNS / 2, SECTION_ROWS / 2 + 1),
                   .colour = GOLD};
    text_copy(shout.text, sizeof shout.text,
              board->section->lamps == DIG_LAMPS ? "★ A clean sweep! ★" : "Every vein cut out!");
    announce(ui, effects, shout);
}

bool move_call(Ui *ui, DigEffects *effects, int block, DigCall call) {
    const Before before = look_before(ui->game);
    if (!ui_do(ui, dig_command(call == CALL_CUT ? DIG_CUT : DIG_CLEAR, block))) {
        return false;
    }
    /* News of a find must not wait behind an older answer. */
    ui->message.until = 0;
    DigBoard board;
    dig_board_read(&board, ui->game);
    const Blocks opened = blocks_but(board.section->open, before.section.open);
    effects_swing(ui, effects, &board, before.section.open, block);
    FOR_EACH_BLOCK (broken, opened) {
        const int vein = layout_vein_at(&board.layout, broken);
        effects_break(ui, effects, broken,
                      vein != NONE ? dig_board_vein_ore(&board, ui->game->content, vein)->colour
                                   : board.rock_colour,
                      delay_of(ui, block, broken));
    }
    shout_yield(ui, effects, &before, block);
    if (blocks_has(board.section->missed, block)) {
        effects->shaken_at = ui->now;
    }
    if (board.section->lamps < before.section.lamps) {
        effects_shout(ui, effects, (Shout){0, block, ALARM, true, "A lamp goes out"});
    }
    for (int vein = 0; vein < board.layout.vein_count; vein++) {
        if (blocks_meet(board.layout.veins[vein], opened)) {
            show_vein(ui, effects, &board, opened, vein, block);
        }
    }
    show_finds(ui, effects, &before, opened, block);
    if (section_is_swept(board.section)) {
        show_sweep(ui, effects, &board);
    }
    return true;
}

void move_swing_idly(Ui *ui, DigEffects *effects) {
    const Before before = look_before(ui->game);
    if (ui_do(ui, (Command){.kind = COMMAND_SWING})) {
        DigBoard board;
        dig_board_read(&board, ui->game);
        effects_swing(ui, effects, &board, (Blocks){0}, effects->stand);
        shout_yield(ui, effects, &before, effects->stand);
    }
}
