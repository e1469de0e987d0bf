#include "ui/dig/effects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double FULL_TURN = 6.2832;

void effects_new_section(Ui *ui, DigEffects *effects, int stand) {
    memset(effects, 0, sizeof *effects);
    effects->section_at = ui->now;
    effects->swung_at = effects->shaken_at = -INFINITY;
    effects->stand = stand;
    effects->facing = 1;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        effects->crumbles_at[block] = -INFINITY;
    }
}

static void add_spark(Ui *ui, DigEffects *effects, int block, Spark spark) {
    if (ui_animates(ui)) {
        spark.born += ui->now;
        spark.x += block_column(block) + 0.5;
        spark.y += block_row(block) + 0.5;
        effects->sparks[effects->spark_count++ % MAX_SPARKS] = spark;
    }
}

static void throw_chips(Ui *ui, DigEffects *effects, int block, int count, int colour, double delay) {
    static const uint32_t SHAPES[] = {U'▪', U'∙', U'▖', U'▝', U'▘'};
    Rng *decor = &ui->decor;
    for (int i = 0; i < count; i++) {
        add_spark(ui, effects, block,
                  (Spark){.born = delay,
                          .lasts = rng_between(decor, 0.3, 0.55),
                          .speed_x = rng_between(decor, -4, 4) - 2 * effects->facing,
                          .speed_y = rng_between(decor, -5, -1),
                          .gravity = 11,
                          .glyph = SHAPES[rng_below(decor, COUNT_OF(SHAPES))],
                          .colour = colour});
    }
}

static void throw_ring(Ui *ui, DigEffects *effects, int block, int count, Spark spark, double speed) {
    for (int i = 0; i < count; i++) {
        const double angle = FULL_TURN * (i + rng_unit(&ui->decor)) / count;
        const double pace = speed * rng_between(&ui->decor, 0.6, 1);
        spark.speed_x = 1.3 * pace * cos(angle);
        spark.speed_y = pace * sin(angle);
        add_spark(ui, effects, block, spark);
    }
}

/* He likes to stand level with the block, and where he is in the way of no vein. */
static int dislike_of(const DigBoard *board, int stand, int block) {
    return 2 * abs(block_column(stand) - block_column(block)) + 4 * abs(block_row(stand) - block_row(block)) +
           3 * blocks_has(board->section->vein, stand);
}

void effects_walk(DigEffects *effects, const DigBoard *board, int block) {
    FOR_EACH_BLOCK (stand, blocks_but(board->section->open, board->section->lava)) {
        if (dislike_of(board, stand, block) < dislike_of(board, effects->stand, block)) {
            effects->stand = stand;
        }
    }
    const int ahead = block_column(block) - block_column(effects->stand);
    effects->facing = ahead != 0 ? (ahead > 0 ? 1 : -1) : effects->facing;
}

void effects_swing(Ui *ui, DigEffects *effects, int block, int colour) {
    effects->swung_at = ui->now;
    effects->struck = block;
    throw_chips(ui, effects, block, 3, colour, 0);
}

void effects_break(Ui *ui, DigEffects *effects, int block, int colour, double delay) {
    effects->crumbles_at[block] = ui->now + delay;
    throw_chips(ui, effects, block, 4, colour, delay);
}

void effects_burst(Ui *ui, DigEffects *effects, int block, int colour, double delay) {
    throw_ring(ui, effects, block, 14,
               (Spark){.born = delay, .lasts = 0.8, .gravity = 4, .glyph = U'◆', .colour = colour}, 5.5);
    throw_ring(ui, effects, block, 10, (Spark){.born = delay, .lasts = 0.5, .glyph = U'✦', .colour = 231},
               3.5);
}
