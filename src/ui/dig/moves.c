#include "ui/dig/moves.h"

#include "game/systems/dig.h"
#include "game/words/events.h"
#include "ui/dig/solo.h"

#include <math.h>

/* The struck block cracks first, and a fall spreads from it a block at a time. */
static const double CRACK_DELAY = 0.14;
static const double FALL_SECONDS = 0.07;
static const double GAIN_SECONDS = 1.1;
static const double BANNER_SECONDS = 2.5;

enum { GOLD = 220 };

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

static double earnings(Ui *ui) {
    return ui->sitemap->solo != NULL ? dig_solo_haul(ui->game) : ui->game->activity.earned;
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
        for (bool goes_on = true; goes_on; goes_on &= blocks_has(section->vein, aim)) {
            const DigBoard board = dig_board_of(ui->game, section);
            goes_on = call_each(ui, move, dig_board_plain_cuts(&board, move->block), CALL_CUT);
            made |= goes_on;
        }
    }
    move->earned += earnings(ui);
    return made;
}

/* Throws copies of the spark out of the block's middle in a ring, as the fall reaches it. Returns that time.
 */
static double scatter(Ui *ui, DigEffects *effects, int block, int count, double speed, Spark spark) {
    spark.born = ui->now + CRACK_DELAY + FALL_SECONDS * blocks_apart(block, effects->struck);
    spark.x = block_column(block) + 0.5;
    spark.y = block_row(block) + 0.5;
    for (int i = 0; i < count && ui_animates(ui); i++) {
        const double angle = 2 * M_PI * (i + rng_unit(&ui->decor)) / count;
        const double pace = speed * rng_between(&ui->decor, 0.6, 1);
        spark.speed_x = 1.3 * pace * cos(angle);
        spark.speed_y = pace * sin(angle) - spark.gravity / 4;
        effects->sparks[effects->spark_count++ % MAX_SPARKS] = spark;
    }
    return spark.born;
}

static void crumble(Ui *ui, DigEffects *effects, Blocks blocks, int colour) {
    FOR_EACH_BLOCK (block, blocks) {
        effects->crumbles_at[block] = scatter(
            ui, effects, block, 5, 3, (Spark){.lasts = 0.45, .gravity = 11, .glyph = U'▪', .colour = colour});
    }
}

/* Gems burst out of the block, and a banner says why. */
static void celebrate(Ui *ui, DigEffects *effects, int block, int colour, Text words) {
    effects->banner = (Caption){ui->now + BANNER_SECONDS, colour, words};
    scatter(ui, effects, block, 14, 5.5,
            (Spark){.lasts = 0.8, .gravity = 4, .glyph = U'◆', .colour = colour});
    scatter(ui, effects, block, 10, 3.5, (Spark){.lasts = 0.5, .glyph = U'✦', .colour = 231});
}

static void show_vein(Ui *ui, DigEffects *effects, const DigBoard *board, Blocks opened, int vein) {
    const OreLook ore = dig_board_ore(board, dig_ore_rank(vein));
    const Blocks whole = board->layout.veins[vein];
    const bool finished = blocks_meet(whole, board->finished);
    crumble(ui, effects, whole & opened, ore.colour);
    effects->gain.colour = ore.colour;
    if (finished || !blocks_meet(whole, board->section->open & ~opened)) {
        const char *what = !finished                            ? "A vein"
                           : blocks_count(whole) >= MOTHER_LODE ? "A mother lode"
                                                                : "The whole vein";
        celebrate(ui, effects, blocks_first(whole & opened), ore.colour,
                  text_printf("%s of %s!", what, ore.name));
    }
}

/* What was in a find is said at once, since the news may have a queue. */
static void show_find(Ui *ui, DigEffects *effects, const DigMoveMade *move, int block) {
    const bool is_cache = block == move->before.cache;
    celebrate(ui, effects, block, is_cache ? CACHE_COLOUR : GEODE_COLOUR,
              text_printf("You break open a %s!", is_cache ? "cache" : "geode"));
    uint64_t seen = move->events;
    for (const Event *event; (event = event_next(ui->game, &seen)) != NULL && ui->sitemap->solo == NULL;) {
        if (event->kind == (is_cache ? EVENT_DIG : EVENT_GLINT_TAKEN)) {
            ui_say(ui, INK_GOOD, "%s%s",
                   is_cache ? "" : "In the geode: ", event_describe(ui->game, event).text);
        }
    }
}

void move_show(Ui *ui, DigEffects *effects, const DigMoveMade *move) {
    const DigSection *section = dig_section_in_hand(&ui->game->state.dig);
    const DigBoard board = dig_board_of(ui->game, section);
    const Blocks opened = section->open & ~move->before.open;
    /* News of a find must not wait behind older words. */
    ui->message.until = effects->banner.until = 0;
    effects->swung_at = ui->now;
    effects->struck = move->block;
    effects->gain = (Caption){move->earned > 0 ? ui->now + GAIN_SECONDS : 0, GOLD,
                              text_printf("+%s", ui_money(ui, move->earned).text)};
    crumble(ui, effects, opened & ~section->vein, board.rock_colour);
    for (int vein = 0; vein < board.layout.vein_count; vein++) {
        if (blocks_meet(board.layout.veins[vein], opened)) {
            show_vein(ui, effects, &board, opened, vein);
        }
    }
    FOR_EACH_BLOCK (block, opened & section_finds(section)) {
        show_find(ui, effects, move, block);
    }
    if (blocks_any(opened) && section_is_swept(section)) {
        celebrate(ui, effects, SECTION_BLOCKS / 2, GOLD,
                  text_printf(section->lamps == DIG_LAMPS ? "A clean sweep!" : "Swept!"));
    }
}
