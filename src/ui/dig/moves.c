#include "ui/dig/moves.h"

#include "base/text.h"
#include "game/systems/dig.h"
#include "game/words/events.h"
#include "ui/dig/solo.h"

/* The struck block cracks first, and a fall spreads from it a block at a time. */
static const double CRACK_DELAY = 0.14;
static const double FALL_SECONDS = 0.07;
static const double GAIN_SECONDS = 1.1;
static const double BANNER_SECONDS = 2.5;

enum { GOLD = 220, BRASS = 178, ICE = 87 };

/* Returns whether it made any call. */
static bool call_each(Ui *ui, DigMoveMade *move, Blocks blocks, DigCall call) {
    bool made = false;
    FOR_EACH_BLOCK (block, blocks) {
        if (!section_is_swept(dig_section_in_hand(&ui->game->state.dig)) &&
            ui_do(ui, dig_command(call == CALL_CUT ? DIG_CUT : DIG_CLEAR, block))) {
            move->block = block;
            made = true;
        }
    }
    return made;
}

static bool cut_what_is_plain(Ui *ui, DigMoveMade *move) {
    const DigBoard board = dig_board_of(ui->game, dig_section_in_hand(&ui->game->state.dig));
    return call_each(ui, move, dig_board_plain_cuts(&board, move->block), CALL_CUT);
}

static double earnings(Ui *ui) {
    return ui->sitemap->solo != NULL ? dig_solo_result(ui)->haul : ui->game->activity.earned;
}

bool move_make(Ui *ui, DigMoveMade *move, int aim, DigCall call) {
    const DigSection *section = dig_section_in_hand(&ui->game->state.dig);
    *move = (DigMoveMade){*section, aim, -earnings(ui), ui->game->events.total};
    bool made = false;
    if (section_is_swept(section)) {
        made = ui_do(ui, (Command){.kind = COMMAND_SWING});
    } else if (call == CALL_CLEAR || !blocks_has(section->open, aim)) {
        made = call_each(ui, move, blocks_of(aim), call);
    } else {
        while ((!made || blocks_has(section->vein, aim)) && cut_what_is_plain(ui, move)) {
            made = true;
        }
    }
    move->earned += earnings(ui);
    return made;
}

static double delay_of(const Ui *ui, const DigMoveMade *move, int block) {
    return ui_animates(ui) ? CRACK_DELAY + FALL_SECONDS * blocks_apart(block, move->block) : 0;
}

static void announce(Ui *ui, DigEffects *effects, int colour, const char *what, const char *name) {
    effects->banner = (Caption){.until = ui->now + BANNER_SECONDS, .colour = colour};
    text_format(effects->banner.text, sizeof effects->banner.text, "%s%s!", what, name);
}

static void show_vein(Ui *ui, DigEffects *effects, const DigBoard *board, const DigMoveMade *move, int vein) {
    const OreLook ore = dig_board_ore(board, ui->game->content, dig_ore_rank(vein));
    const Blocks whole = board->layout.veins[vein];
    const Blocks opened = whole & board->section->open & ~move->before.open;
    const bool finished = blocks_meet(whole, board->finished);
    FOR_EACH_BLOCK (block, opened) {
        effects_break(ui, effects, block, ore.colour, delay_of(ui, move, block));
        effects->gain.colour = ore.colour;
    }
    if (blocks_any(opened) && (finished || !blocks_meet(whole, move->before.open))) {
        announce(ui, effects, ore.colour,
                 !finished                            ? "A vein of "
                 : blocks_count(whole) >= MOTHER_LODE ? "A mother lode of "
                                                      : "The whole vein of ",
                 ore.name);
        effects_burst(ui, effects, blocks_first(opened), ore.colour,
                      delay_of(ui, move, blocks_first(opened)));
    }
}

/* What was in a find is said at once, since the news may have a queue. */
static void show_find(Ui *ui, DigEffects *effects, const DigMoveMade *move, int block) {
    const bool is_cache = block == move->before.cache;
    const int colour = is_cache ? BRASS : ICE;
    announce(ui, effects, colour, "You break open ", is_cache ? "a cache" : "a geode");
    effects_burst(ui, effects, block, colour, delay_of(ui, move, block));
    uint64_t seen = move->events;
    for (const Event *event; (event = event_next(ui->game, &seen)) != NULL && ui->sitemap->solo == NULL;) {
        if (event->kind == (is_cache ? EVENT_DIG : EVENT_GLINT_TAKEN)) {
            ui_say(ui, INK_GOOD, "%s%s",
                   is_cache ? "" : "In the geode: ", event_describe(ui->game, event).text);
        }
    }
}

void move_show(Ui *ui, DigEffects *effects, const DigMoveMade *move) {
    const DigBoard board = dig_board_of(ui->game, dig_section_in_hand(&ui->game->state.dig));
    const Blocks opened = board.section->open & ~move->before.open;
    /* News of a find must not wait behind older words. */
    ui->message.until = effects->banner.until = 0;
    effects->swung_at = ui->now;
    effects->struck = move->block;
    effects->gain = (Caption){.until = move->earned > 0 ? ui->now + GAIN_SECONDS : 0, .colour = GOLD};
    text_format(effects->gain.text, sizeof effects->gain.text, "+%s", ui_money(ui, move->earned).text);
    for (int vein = 0; vein < board.layout.vein_count; vein++) {
        show_vein(ui, effects, &board, move, vein);
    }
    FOR_EACH_BLOCK (block, opened) {
        if (!blocks_has(board.section->vein, block)) {
            effects_break(ui, effects, block, board.rock_colour, delay_of(ui, move, block));
        }
        if (block == board.section->cache || block == board.section->geode) {
            show_find(ui, effects, move, block);
        }
    }
    if (blocks_any(opened) && section_is_swept(board.section)) {
        announce(ui, effects, GOLD, board.section->lamps == DIG_LAMPS ? "A clean sweep" : "Swept", "");
        effects_burst(ui, effects, SECTION_BLOCKS / 2, GOLD, delay_of(ui, move, SECTION_BLOCKS / 2));
    }
}
