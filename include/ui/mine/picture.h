/* The Mine page's picture, and what stands on its frame. */
#ifndef PAYDIRT_UI_MINE_PICTURE_H
#define PAYDIRT_UI_MINE_PICTURE_H

#include "ui/ui.h"

enum { TOWN_KEY = 't' };

typedef struct {
    bool shows_town;
    int clicked_berth;
} MinePicture;

/* Of a page that has so many rows. */
int picture_least_rows(const Game *game, int page_rows);
void picture_draw(Ui *ui, MinePicture *picture, Rect rect);
/* With no frame, for the compact view. */
void picture_draw_bare(Ui *ui, MinePicture *picture, Rect rect);
/* The laws in force, off the left of `*row`, as fully as there is room for. A click on it presses `i`. */
void draw_laws_line(Ui *ui, Rect *row);

#endif
