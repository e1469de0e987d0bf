#include "support/digging.h"

#include "support/check.h"

const DigSection *digging_section(const Game *game) {
    return dig_section_in_hand(&game->state.dig);
}

Step digging_next_step(const Game *game) {
    DigLayout layout;
    section_lay_out(digging_section(game), &layout);
    return solver_step(digging_section(game), &layout, blocks_all());
}

void digging_call(Game *game, bool rightly) {
    const Step step = digging_next_step(game);
    ASSERT_DIG(game, (step.call == CALL_CUT) == rightly ? DIG_CUT : DIG_CLEAR, step.block);
}

void digging_sweep(Game *game, int misses) {
    while (!section_is_swept(digging_section(game))) {
        digging_call(game, misses-- <= 0);
    }
}
