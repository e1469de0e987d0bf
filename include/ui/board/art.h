/* How a piece looks, wherever it is shown. */
#ifndef PAYDIRT_UI_BOARD_ART_H
#define PAYDIRT_UI_BOARD_ART_H

#include "galleries/piece.h"
#include "ui/scene/rock.h"
#include "ui/widgets/pixels.h"

enum { PIECE_WIDTH = 7, PIECE_ROWS = 3 };

/* The first that the rig gives, or NULL. */
const PieceInfo *piece_of_rig(const Catalogue *catalogue, int rig);
/* The picture that has its id, or else that of its kind. */
Sprite piece_sprite(const PieceInfo *piece, int frame, bool large);
/* The one character that stands for a fitting in the track. */
Sprite fitting_sign(const PieceInfo *fitting);
/* In the middle of a dark `rect`, as large as fits. */
void draw_piece_portrait(Canvas *canvas, Rect rect, const PieceInfo *piece);
/* Adders and multipliers have a colour each. */
Style arithmetic_ink(Arithmetic kind);

#endif
