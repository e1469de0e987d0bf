#include "support/board_scene.h"

#include "support/games.h"
#include "ui/board/arranging.h"

#include <stdio.h>

int board_scene_piece(const char *id) {
    return games_row(CONTENT_PIECE, id);
}

BoardLayout *board_scene_layout(Game *game) {
    return &game->state.galleries.layout;
}

void board_scene_give(Game *game, const char *id, int berth) {
    game->state.galleries.granted[board_scene_piece(id)]++;
    if (berth != NONE) {
        board_scene_layout(game)->at[game->content->catalogue.pieces[board_scene_piece(id)].layer][berth] =
            board_scene_piece(id);
    }
    games_settle(game);
}

Game *board_scene_at_depth(int depth) {
    Game *game = saves_young_game();
    game->state.features[FEATURE_GALLERIES] = true;
    game->state.galleries.depth = depth;
    memset(game->state.galleries.granted, 0, sizeof game->state.galleries.granted);
    *board_scene_layout(game) = layout_bare();
    board_scene_give(game, "hand", 0);
    board_scene_give(game, "mule", NONE);
    return game;
}

Game *board_scene_with_parcel(void) {
    Game *game = board_scene_at_depth(9);
    Parcels *parcels = &game->state.galleries.parcels;
    game->state.galleries.parcels_earned = 1;
    *parcels = (Parcels){.offer_count = PARCEL_OFFERS,
                         .offers = {{board_scene_piece("owl"), false, 0},
                                    {board_scene_piece("hand"), true, 0},
                                    {board_scene_piece("chute"), false, 1},
                                    {board_scene_piece("duck"), false, 0}}};
    games_settle(game);
    return game;
}

void board_scene_click(Ui *ui, int value) {
    const int *clicked = &arranging_now(ui)->clicked;
    for (const Hotspot *spot = ui->canvas.hotspots; spot < ui->canvas.hotspots + ui->canvas.hotspot_count;
         spot++) {
        if (spot->choice == clicked && spot->value == value) {
            interface_input(ui, (Input){INPUT_CLICK, K_NONE, spot->rect.x + spot->rect.width / 2,
                                        spot->rect.y + spot->rect.height / 2});
            return;
        }
    }
    fputs(interface_text(ui), stderr);
    fail_msg("nothing takes a click for %d", value);
}
