#include "ui/dig/moves.h"

#include "base/text.h"
#include "dig/generate.h"
#include "game/systems/dig.h"
#include "game/systems/dig_finds.h"

/* For each block between the one that was struck and one that it set off. */
static const double CHAIN_SECONDS = 0.09;

typedef struct {
    DigSection section;
    double mined[MAX_ORES];
    uint64_t events;
} Before;

static void call_swing(Ui *ui, DigEffects *effects, int block) {
    const Game *game = ui->game;
    for (int ore = game->content->ore_count - 1; ore >= 0; ore--) {
        if (game->last.swing[ore] > 0) {
            Call call = {.block = block, .colour = game->content->ores[ore].colour};
            text_format(call.text, sizeof call.text, "+%s %s", ui_amount(ui, game->last.swing[ore]).text,
                        game->content->ores[ore].entry.name);
            effects_call(ui, effects, call);
            return;
        }
    }
}

static void show_vein(Ui *ui, DigEffects *effects, const Before *before, int block, double delay) {
    const Game *game = ui->game;
    const DigSection *section = &game->state.dig.section;
    const int vein = section->blocks[block].vein;
    const int ore = dig_vein_ore(game, vein);
    const OreInfo *info = &game->content->ores[ore];
    const int opened = section_vein_opened(section, vein);
    const bool first = section_vein_opened(&before->section, vein) == 0;
    const bool last = opened == section_vein_length(section, vein);
    Call call = {.born = delay, .block = block, .colour = info->colour};
    text_format(call.text, sizeof call.text, "◆ +%s %s",
                ui_amount(ui, game->state.ores[ore].mined - before->mined[ore]).text, info->entry.name);
    effects_call(ui, effects, call);
    if (!first && !last) {
        return;
    }
    call.loud = true;
    if (last) {
        text_format(call.text, sizeof call.text, "%s: %d blocks",
                    opened >= MOTHER_LODE ? "A mother lode" : "The whole vein", opened);
    } else {
        text_format(call.text, sizeof call.text, "A vein of %s!", info->entry.name);
    }
    effects_call(ui, effects, call);
    effects_burst(ui, effects, block, info->colour, delay);
}

static void show_find(Ui *ui, DigEffects *effects, DigFill fill, int block, double delay, int props_lost) {
    static const Call CALLS[FILL_COUNT] = {[FILL_GAS] = {.colour = 154, .text = "Gas, vented"},
                                           [FILL_CACHE] = {.colour = 178, .text = "A cache!"},
                                           [FILL_GEODE] = {.colour = 87, .text = "A geode!"},
                                           [FILL_CURIO] = {.colour = 218, .text = "A curio!"}};
    Call call = CALLS[fill];
    if (call.text[0] == '\0') {
        return;
    }
    if (fill == FILL_GAS && props_lost > 0) {
        text_format(call.text, sizeof call.text, "Gas! -%d prop%s", props_lost, format_plural(props_lost));
    }
    call.born = delay;
    call.block = block;
    call.loud = true;
    effects_call(ui, effects, call);
    if (fill != FILL_GAS) {
        effects_burst(ui, effects, block, call.colour, delay);
    }
}

static int props_lost(const Game *game, const Before *before) {
    uint64_t seen = before->events;
    for (const Event *event; (event = event_next(game, &seen)) != NULL;) {
        if (event->kind == EVENT_DIG && event->subject == DIG_NEWS_GAS) {
            return (int)event->amount;
        }
    }
    return 0;
}

/* Returns whether a vein block broke. */
static bool show_breaks(Ui *ui, DigEffects *effects, const Before *before, int struck) {
    const DigSection *section = &ui->game->state.dig.section;
    bool shown[SECTION_MAX_VEINS] = {false};
    bool any_vein = false;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigBlock *it = &section->blocks[block];
        if (!it->open || before->section.blocks[block].open) {
            continue;
        }
        const double delay = ui_animates(ui) ? CHAIN_SECONDS * block_distance(struck, block) : 0;
        effects_break(ui, effects, block, delay);
        if (it->fill != FILL_VEIN) {
            show_find(ui, effects, it->fill, block, delay,
                      block == struck ? props_lost(ui->game, before) : 0);
        } else if (!shown[it->vein]) {
            shown[it->vein] = any_vein = true;
            show_vein(ui, effects, before, block, delay);
        }
    }
    return any_vein;
}

bool move_at_block(Ui *ui, DigEffects *effects, DigMove move, int block) {
    const Game *game = ui->game;
    Before before = {.section = game->state.dig.section, .events = game->events.total};
    for (int ore = 0; ore < game->content->ore_count; ore++) {
        before.mined[ore] = game->state.ores[ore].mined;
    }
    if (!ui_do(ui, dig_command(move, block))) {
        return false;
    }
    /* News of a find must not wait behind an older answer. */
    if (game->events.total != before.events) {
        ui->message.until = 0;
    }
    const bool broke_vein = show_breaks(ui, effects, &before, block);
    effects_swing(ui, effects, block);
    if (move == DIG_STRIKE && !broke_vein) {
        call_swing(ui, effects, block);
    } else if (move == DIG_USE_TOOL) {
        effects->shaken_at = ui->now;
    }
    return true;
}

void move_swing_idly(Ui *ui, DigEffects *effects) {
    if (ui_do(ui, (Command){.kind = COMMAND_SWING})) {
        effects_swing(ui, effects, effects->stand);
        call_swing(ui, effects, effects->stand);
    }
}
