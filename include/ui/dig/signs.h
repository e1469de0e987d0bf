/* The numbers of a section, as they are written in its tunnels and along its edges. */
#ifndef PAYDIRT_UI_DIG_SIGNS_H
#define PAYDIRT_UI_DIG_SIGNS_H

#include "base/format.h"
#include "ui/dig/board.h"

/* "3", "2+" or "odd", with no arrow; "" where there is no number. */
Label sign_label(const DigBoard *board, int post);
/* Draws all but those of the `hidden` blocks, and clear of the miner. Call it last, so that nothing hides a
 * number. */
void signs_draw(Ui *ui, const DigBoard *board, Blocks hidden, Rect miner);

#endif
