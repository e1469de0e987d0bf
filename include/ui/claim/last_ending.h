/* The story's last page, which has the whole window. The picture scrolls with the text. */
#ifndef PAYDIRT_UI_CLAIM_LAST_ENDING_H
#define PAYDIRT_UI_CLAIM_LAST_ENDING_H

#include "ui/dialogs/reading.h"

void last_ending_draw(Ui *ui, Rect rect, Reading *reading);
/* As much of its picture as `rect` holds, from the table outwards. */
void last_ending_illustrate(Canvas *canvas, Rect rect);

#endif
