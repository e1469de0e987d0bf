#include "ui/dig/effects.h"

#include "ui/dig/blocks.h"

#include <math.h>
#include <string.h>

static const double SLIDE_SECONDS = 0.35;
static const double FULL_TURN = 6.2832;

enum { GAS_COLOUR = 154, WATER_COLOUR = 45, CRYSTAL_COLOUR = 159, FIRE_COLOUR = 208 };

static const DigSection *section_of(const Ui *ui) {
    return &ui->game->state.dig.section;
}

void effects_new_section(Ui *ui, DigEffects *effects, int stand) {
    memset(effects, 0, sizeof *effects);
    effects->section_at = ui->now;
    effects->swung_at = effects->shaken_at = effects->slid_at = -INFINITY;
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

void effects_step_up(DigEffects *effects, const DigSection *section, int block) {
    const DigNeighbours beside = blocks_beside(block);
    for (int i = 0;
         i < beside.count && !section->blocks[block].open && block_distance(effects->stand, block) != 1;
         i++) {
        if (section->blocks[beside.blocks[i]].open) {
            effects->stand = beside.blocks[i];
        }
    }
    const int ahead = block_column(block) - block_column(effects->stand);
    effects->facing = ahead != 0 ? (ahead > 0 ? 1 : -1) : effects->facing;
}

void effects_swing(Ui *ui, DigEffects *effects, int block) {
    effects->swung_at = ui->now;
    throw_chips(ui, effects, block, 3, block_rock_colour(ui), 0);
}

void effects_break(Ui *ui, DigEffects *effects, int block, double delay) {
    const DigSight sight = section_look(section_of(ui), block);
    effects->crumbles_at[block] = ui->now + delay;
    if (sight.fill == FILL_GAS) {
        const bool burns = section_of(ui)->rules[DIG_RULE_FIREDAMP];
        effects->shaken_at = ui->now + delay;
        throw_ring(ui, effects, block, 20,
                   (Spark){.born = delay,
                           .lasts = 0.7,
                           .gravity = -1.5,
                           .glyph = burns ? U'✶' : U'▒',
                           .colour = burns ? FIRE_COLOUR : GAS_COLOUR},
                   burns ? 4 : 2.5);
    } else if (sight.ground == GROUND_WATER) {
        for (int i = 0; i < 18; i++) {
            add_spark(ui, effects, block,
                      (Spark){.born = delay + i * 0.03,
                              .lasts = 0.5,
                              .x = (i % 3 - 1) / 3.0,
                              .speed_y = 7,
                              .gravity = 6,
                              .glyph = i % 2 == 0 ? U'≈' : U'╎',
                              .colour = WATER_COLOUR});
        }
    } else if (sight.ground == GROUND_CRYSTAL) {
        throw_ring(
            ui, effects, block, 6,
            (Spark){.born = delay, .lasts = 0.5, .gravity = 5, .glyph = U'✧', .colour = CRYSTAL_COLOUR}, 3);
    } else {
        throw_chips(ui, effects, block, 4,
                    sight.fill == FILL_VEIN ? block_vein_colour(ui->game, sight.vein) : block_rock_colour(ui),
                    delay);
    }
}

void effects_slide(Ui *ui, DigEffects *effects, const DigSection *before) {
    double crumbles_at[SECTION_BLOCKS];
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        crumbles_at[section_slid(before, block)] = effects->crumbles_at[block];
    }
    memcpy(effects->crumbles_at, crumbles_at, sizeof crumbles_at);
    effects->stand = section_slid(before, effects->stand);
    effects->slid_at = ui->now;
}

double effects_slide_left(const Ui *ui, const DigEffects *effects) {
    return 1 - (ui->now - effects->slid_at) / SLIDE_SECONDS;
}

bool effects_are_sliding(const Ui *ui, const DigEffects *effects) {
    return effects_slide_left(ui, effects) > 0;
}

void effects_burst(Ui *ui, DigEffects *effects, int block, int colour, double delay) {
    throw_ring(ui, effects, block, 14,
               (Spark){.born = delay, .lasts = 0.8, .gravity = 4, .glyph = U'◆', .colour = colour}, 5.5);
    throw_ring(ui, effects, block, 10, (Spark){.born = delay, .lasts = 0.5, .glyph = U'✦', .colour = 231},
               3.5);
}

/* A quiet call takes the place of the last quiet one. */
void effects_call(Ui *ui, DigEffects *effects, Call call) {
    call.born += ui->now;
    for (int i = 0; i < MAX_CALLS; i++) {
        if (!call.loud && !effects->calls[i].loud) {
            effects->calls[i].text[0] = '\0';
        }
    }
    effects->calls[effects->call_count++ % MAX_CALLS] = call;
}
