/* What the screen says of a piece besides its sentence. */
#ifndef PAYDIRT_UI_BOARD_NOTES_H
#define PAYDIRT_UI_BOARD_NOTES_H

#include "galleries/sentences.h"
#include "ui/term/canvas.h"

/* The berths in which another piece counts this one. */
BitSet berths_counting(const CartRun *run, int berth);
/* What it does in this berth, or why it does nothing. `*ink` is set to suit. */
Text note_on_berth(const CartRun *run, int berth, Layer layer, Style *ink);
/* A paragraph that is drawn whole or not at all. */
void draw_if_it_fits(Canvas *canvas, Rect *area, Style style, const char *text);
/* Explains the words of the piece's sentence, as many as fit whole, and takes their rows off `*area`. */
void draw_word_notes(Canvas *canvas, Rect *area, const PieceInfo *piece, const char *sentence);

#endif
