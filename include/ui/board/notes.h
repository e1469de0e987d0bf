/* What the screen says of a piece and its berth, besides the piece's sentence. */
#ifndef PAYDIRT_UI_BOARD_NOTES_H
#define PAYDIRT_UI_BOARD_NOTES_H

#include "galleries/sentences.h"
#include "ui/board/picture.h"

/* Whether another piece counts the one in this berth. */
bool berth_is_counted(const CartRun *run, int berth);
/* What it does in this berth, or why it does nothing. `*ink` is set to suit. */
Text note_on_berth(const CartRun *run, int berth, Layer layer, Style *ink);

/* Explains the berth's signs, in the rows of `*area` that it takes: "Lit. Dawn gives ×1.5." */
void draw_law_notes(Canvas *canvas, Rect *area, const BoardSight *sight, int berth);
/* Explains the words of the piece's sentence, as far as there is room. */
void draw_word_notes(Canvas *canvas, Rect *area, const PieceInfo *piece, const char *sentence);

#endif
