#include "ui/dig/effects.h"

#include <math.h>

static const double FULL_TURN = 6.2832;

void effects_start(DigEffects *effects, int stand) {
    *effects = (DigEffects){.swung_at = -INFINITY, .shaken_at = -INFINITY, .stand = stand, .facing = 1};
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        effects->crumbles_at[block] = -INFINITY;
    }
}

/* Throws copies of the spark out of the block's middle in a ring. Its `born` is a delay. */
static void scatter(Ui *ui, DigEffects *effects, int block, int count, double speed, Spark spark) {
    spark.born += ui->now;
    spark.x = block_column(block) + 0.5;
    spark.y = block_row(block) + 0.5;
    for (int i = 0; i < count && ui_animates(ui); i++) {
        const double angle = FULL_TURN * (i + rng_unit(&ui->decor)) / count;
        const double pace = speed * rng_between(&ui->decor, 0.6, 1);
        spark.speed_x = 1.3 * pace * cos(angle);
        spark.speed_y = pace * sin(angle) - spark.gravity / 4;
        effects->sparks[effects->spark_count++ % MAX_SPARKS] = spark;
    }
}

/* He likes to stand level with the block and off the vein, and keeps clear of an end that may go on. */
static int dislike_of(const DigBoard *board, int stand, int block) {
    return 2 * abs(block_column(stand) - block_column(block)) + 4 * abs(block_row(stand) - block_row(block)) +
           3 * blocks_has(board->section->vein, stand) +
           20 * blocks_any(dig_board_ways_on(board, blocks_of(stand)));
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

void effects_break(Ui *ui, DigEffects *effects, int block, int colour, double delay) {
    effects->crumbles_at[block] = ui->now + delay;
    scatter(ui, effects, block, 5, 3,
            (Spark){.born = delay, .lasts = 0.45, .gravity = 11, .glyph = U'▪', .colour = colour});
}

void effects_burst(Ui *ui, DigEffects *effects, int block, int colour, double delay) {
    scatter(ui, effects, block, 14, 5.5,
            (Spark){.born = delay, .lasts = 0.8, .gravity = 4, .glyph = U'◆', .colour = colour});
    scatter(ui, effects, block, 10, 3.5, (Spark){.born = delay, .lasts = 0.5, .glyph = U'✦', .colour = 231});
}
