/* What the crew do for the haul. */
#ifndef PAYDIRT_GAME_SYSTEMS_CREW_HAUL_H
#define PAYDIRT_GAME_SYSTEMS_CREW_HAUL_H

#include "game/model/game.h"

/* The set of recruits who stand on the board. */
uint32_t crew_on_board(const Game *game);
/* Returns the recruit's piece, which every recruit has. */
int recruit_piece(const Content *content, int recruit);
/* The haul of the board as it is laid out, if the crew had these profiles, which are by recruit. */
double crew_haul(const Game *game, const Profile *profiles);

#endif
