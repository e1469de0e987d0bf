#include "game/rates/haul.h"

#include "game/model/laws.h"

#include <math.h>

void kit_take_crew(Kit *kit, const Profile *profiles) {
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        if (kit_piece(kit, piece)->source == SOURCE_RECRUIT) {
            const Profile *profile = &profiles[kit_piece(kit, piece)->giver];
            kit->of[piece].strength = fmax(1, profile->strength);
            kit->of[piece].word = (int8_t)(profile->wears_set ? (int)profile->set : NO_WORD);
        }
    }
}

void kit_derive(const Game *game, Kit *kit) {
    const Catalogue *catalogue = world_catalogue(game->content, game->state.travels.world);
    const GalleriesState *galleries = &game->state.galleries;
    kit_begin(kit, catalogue, catalogue_stage(catalogue, galleries->depth));
    for (int piece = 0; piece < catalogue->piece_count; piece++) {
        kit->of[piece].count = (int16_t)galleries->granted[piece];
    }
    kit->laws = laws_of_board(game);
    parcels_add_to_kit(&galleries->parcels, kit);
    kit_take_crew(kit, game->crew.of);
}

double haul_factor(const Content *content, double haul) {
    return pow(haul / content->catalogue.stages[0].faces[0], 1 / content->tuning.haul_root);
}
