#include "ui/dig/moves.h"

#include "base/text.h"
#include "game/systems/dig.h"
#include "game/words/events.h"
#include "ui/dig/solo.h"

/* The struck block cracks first, and a fall spreads from it a block at a time. */
static const double CRACK_DELAY = 0.14;
static const double FALL_SECONDS = 0.07;
static const double GAIN_SECONDS = 1.5;
static const double BANNER_SECONDS = 4;

enum { GOLD = 220, BRASS = 178, ICE = 87 };

bool move_make(Ui *ui, DigMoveMade *move, int aim, Blocks blocks, DigCall call) {
    const Game *game = ui->game;
    const DigSection *section = dig_section_in_hand(&game->state.dig);
    const double *earned = ui->sitemap->solo != NULL ? &dig_solo_result(ui)->haul : &game->activity.earned;
    *move = (DigMoveMade){*section, aim, -*earned, game->events.total};
    bool made = !blocks_any(blocks) && ui_do(ui, (Command){.kind = COMMAND_SWING});
    FOR_EACH_BLOCK (block, blocks) {
        if (!made || !section_is_swept(section)) {
            made = ui_do(ui, dig_command(call == CALL_CUT ? DIG_CUT : DIG_CLEAR, block));
            move->block = block;
        }
    }
    if (ui->sitemap->solo != NULL) {
        dig_solo_result(ui);
    }
    move->earned += *earned;
    return made;
}

static double delay_of(const Ui *ui, const DigMoveMade *move, int block) {
    return ui_animates(ui) ? CRACK_DELAY + FALL_SECONDS * blocks_apart(block, move->block) : 0;
}

/* The finds of one move share the banner. */
static void announce(Ui *ui, DigEffects *effects, int colour, const char *text) {
    Caption *banner = &effects->banner;
    if (banner->until < ui->now + BANNER_SECONDS) {
        *banner = (Caption){.until = ui->now + BANNER_SECONDS, .colour = colour, .text = " "};
    }
    text_append(banner->text, sizeof banner->text, "%s ", text);
}

static void show_vein(Ui *ui, DigEffects *effects, const DigBoard *board, const DigMoveMade *move, int vein) {
    const OreLook ore = dig_board_ore(board, ui->game->content, dig_ore_rank(vein));
    const Blocks whole = board->layout.veins[vein];
    const Blocks opened = blocks_but(blocks_and(whole, board->section->open), move->before.open);
    const bool finished = blocks_meet(whole, board->finished);
    FOR_EACH_BLOCK (block, opened) {
        effects_break(ui, effects, block, ore.colour, delay_of(ui, move, block));
        effects->gain.colour = ore.colour;
    }
    if (blocks_any(opened) && (finished || !blocks_meet(whole, move->before.open))) {
        char text[sizeof effects->banner.text];
        text_format(text, sizeof text, "%s of %s!",
                    !finished                            ? "A vein"
                    : blocks_count(whole) >= MOTHER_LODE ? "A mother lode"
                                                         : "The whole vein",
                    ore.name);
        announce(ui, effects, ore.colour, text);
        effects_burst(ui, effects, blocks_first(opened), ore.colour,
                      delay_of(ui, move, blocks_first(opened)));
    }
}

/* A geode's words are said at once, since the news may have a queue. */
static void show_finds(Ui *ui, DigEffects *effects, const DigMoveMade *move, Blocks opened) {
    FOR_EACH_BLOCK (
        find, blocks_and(opened, blocks_or(blocks_of(move->before.cache), blocks_of(move->before.geode)))) {
        const bool is_cache = find == move->before.cache;
        announce(ui, effects, is_cache ? BRASS : ICE, is_cache ? "A cache!" : "A geode!");
        effects_burst(ui, effects, find, is_cache ? BRASS : ICE, delay_of(ui, move, find));
    }
    uint64_t seen = move->events;
    for (const Event *event; (event = event_next(ui->game, &seen)) != NULL;) {
        if (event->kind == EVENT_GLINT_TAKEN && ui->sitemap->solo == NULL) {
            char gift[200];
            event_describe(ui->game, event, gift, sizeof gift);
            ui_say(ui, INK_GOOD, "In the geode: %s", gift);
        }
    }
}

void move_show(Ui *ui, DigEffects *effects, const DigMoveMade *move) {
    static const double EACH_VEIN = 0.15;
    const DigBoard board = dig_board_of(ui->game, dig_section_in_hand(&ui->game->state.dig));
    const Blocks opened = blocks_but(board.section->open, move->before.open);
    /* News of a find must not wait behind an older answer. */
    ui->message.until = 0;
    effects->swung_at = ui->now;
    effects->struck = move->block;
    effects->gain = (Caption){.until = move->earned > 0 ? ui->now + GAIN_SECONDS : 0, .colour = GOLD};
    text_format(effects->gain.text, sizeof effects->gain.text, "+%s", ui_money(ui, move->earned).text);
    FOR_EACH_BLOCK (block, blocks_but(opened, board.section->vein)) {
        effects_break(ui, effects, block, board.rock_colour, delay_of(ui, move, block));
    }
    for (int vein = 0; vein < board.layout.vein_count; vein++) {
        show_vein(ui, effects, &board, move, vein);
        if (blocks_any(opened) && section_is_swept(board.section)) {
            effects_burst(ui, effects, blocks_first(board.layout.veins[vein]), GOLD, EACH_VEIN * (vein + 2));
        }
    }
    show_finds(ui, effects, move, opened);
}
