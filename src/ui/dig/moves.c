#include "ui/dig/moves.h"

#include "base/text.h"
#include "dig/generate.h"
#include "game/systems/dig.h"
#include "game/systems/dig_finds.h"
#include "game/words/events.h"
#include "ui/dig/blocks.h"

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

/* The first few times that the rigs have all the veins that they can work, and more are left. */
static void say_why_dig_on(Ui *ui) {
    enum { VEINS_TO_LEARN = 8 };
    const GameState *state = &ui->game->state;
    if (state->tallies[TALLY_VEINS] <= VEINS_TO_LEARN &&
        state->dig.vein_count >= (int)game_rule(ui->game, TARGET_VEIN_SLOTS) &&
        !section_is_cleared(&state->dig.section)) {
        ui_say(ui, INK_INFO, "Dig on: every vein pays ore, and a better one takes your worst one's place.");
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
        say_why_dig_on(ui);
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

/* The words are said at once, since the news may have a queue. */
static void say_what_geode_gave(Ui *ui, const Before *before) {
    uint64_t seen = before->events;
    for (const Event *event; (event = event_next(ui->game, &seen)) != NULL;) {
        if (event->kind == EVENT_GLINT_TAKEN) {
            char gift[200];
            event_describe(ui->game, event, gift, sizeof gift);
            ui_say(ui, INK_GOOD, "In the geode: %s", gift);
        }
    }
}

static void show_cleared(Ui *ui, DigEffects *effects, int block) {
    enum { GOLD = 220 };
    static const double AFTER_THE_VEIN = 0.5;
    static const double EACH_VEIN = 0.2;
    const DigSection *section = &ui->game->state.dig.section;
    bool burst[SECTION_MAX_VEINS] = {false};
    for (int other = 0; other < SECTION_BLOCKS; other++) {
        const int vein = section->blocks[other].vein;
        if (section->blocks[other].fill == FILL_VEIN && !burst[vein]) {
            burst[vein] = true;
            effects_burst(ui, effects, other, block_vein_colour(ui->game, vein),
                          AFTER_THE_VEIN + EACH_VEIN * vein);
        }
    }
    effects_call(ui, effects,
                 (Call){.born = ui_animates(ui) ? AFTER_THE_VEIN : 0,
                        .block = block,
                        .colour = GOLD,
                        .loud = true,
                        .text = "★ Every vein dug out! ★"});
    ui_say(ui, INK_GOOD, "A clean sweep! The next section is free: press n.");
}

/* Moves the picture of what was before to where it is now, so that the two can be compared. */
static void follow_slide(Ui *ui, DigEffects *effects, Before *before, int *struck, int *aim) {
    const DigSection unslid = before->section;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        before->section.blocks[section_slid(&unslid, block)] = unslid.blocks[block];
    }
    *struck = section_slid(&unslid, *struck);
    *aim = section_slid(&unslid, *aim);
    effects_slide(ui, effects, &unslid);
}

static void show_rust(Ui *ui, DigEffects *effects, int block) {
    enum { RUST = 166 };
    effects->shaken_at = ui->now;
    effects_call(ui, effects,
                 (Call){.block = block, .colour = RUST, .loud = true, .text = "The rock rusts harder"});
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

bool move_at_block(Ui *ui, DigEffects *effects, DigMove move, int block, int *aim) {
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
    const DigSection *section = &game->state.dig.section;
    const bool aged = section->breaks != before.section.breaks;
    /* The player steps up to the block before it slides away. */
    effects_step_up(effects, &before.section, block);
    if (aged && section_breaks_to_slide(&before.section) == 1) {
        follow_slide(ui, effects, &before, &block, aim);
    }
    if (aged && section_breaks_to_rust(&before.section) == 1) {
        show_rust(ui, effects, block);
    }
    const bool broke_vein = show_breaks(ui, effects, &before, block);
    effects_swing(ui, effects, block);
    say_what_geode_gave(ui, &before);
    if (broke_vein && section_is_cleared(section)) {
        show_cleared(ui, effects, block);
    }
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
