#include "game/systems/crew/haul.h"

#include "galleries/run.h"
#include "game/rates/haul.h"

uint32_t crew_on_board(const Game *game) {
    uint32_t standing = 0;
    for (int berth = 0; berth < MAX_BERTHS; berth++) {
        const int piece = game->state.galleries.layout.at[LAYER_PIECE][berth];
        if (piece != NO_PIECE && game->content->catalogue.pieces[piece].source == SOURCE_RECRUIT) {
            standing |= UINT32_C(1) << game->content->catalogue.pieces[piece].giver;
        }
    }
    return standing;
}

int recruit_piece(const Content *content, int recruit) {
    for (int piece = 0; piece < content->catalogue.piece_count; piece++) {
        const PieceInfo *info = &content->catalogue.pieces[piece];
        if (info->source == SOURCE_RECRUIT && info->giver == recruit) {
            return piece;
        }
    }
    return NO_PIECE;
}

double crew_haul(const Game *game, const Profile *profiles) {
    Kit kit = game->rates.kit;
    kit_take_crew(&kit, profiles);
    return board_run(&kit, &game->state.galleries.layout, NULL);
}
