#include "sim/dig_trial.h"

#include "sim/dig.h"

void dig_trial_add(DigTrial *trial, DigSection section, Skill skill, Rng *rng) {
    DigLayout layout;
    section_lay_out(&section, &layout);
    Blocks cut_by_lamplight = {0};
    while (!section_is_swept(&section)) {
        const DigChoice choice = dig_bot_choose(&section, skill, rng);
        section_call(&section, &layout, choice.block, choice.call);
        cut_by_lamplight = section.lamps > 0 ? section_cut(&section) : cut_by_lamplight;
        trial->keys++;
        trial->seconds += choice.seconds;
    }
    for (int vein = 0; vein < layout.vein_count; vein++) {
        trial->veins += blocks_meet(layout.veins[vein], cut_by_lamplight);
    }
    trial->sections++;
    trial->swept += section.lamps > 0;
    trial->vein_blocks += blocks_count(cut_by_lamplight);
    trial->vein_blocks_there += blocks_count(section.vein);
}
