/* Small boards that are set up by hand, for tests of the board's screens. */
#ifndef PAYDIRT_TESTS_SUPPORT_BOARD_SCENE_H
#define PAYDIRT_TESTS_SUPPORT_BOARD_SCENE_H

#include "support/interface.h"

static const int BOARD_SCENE_SIZES[][2] = {{40, 10}, {50, 14},  {79, 22}, {80, 23},
                                           {80, 24}, {120, 40}, {200, 60}};

int board_scene_piece(const char *id);
BoardLayout *board_scene_layout(Game *game);
void board_scene_give(Game *game, const char *id, int berth);
/* A hand stands next to the shaft, and a mule is spare. */
Game *board_scene_at_depth(int depth);
Game *board_scene_with_parcel(void);
/* On the middle of the hotspot that stores this value, which must lie on top there. */
void board_scene_click(Ui *ui, int value);

#endif
