/* How recruits and their mods are drawn, wherever they appear. */
#ifndef PAYDIRT_UI_CREW_CARDS_H
#define PAYDIRT_UI_CREW_CARDS_H

#include "ui/ui.h"

const RecruitInfo *recruit_info(const Ui *ui, int recruit);
/* Returns a recruit's might, with whatever strengthens the five on the ladder. */
double might_shown(const Ui *ui, const Profile *profile);

/* Draws a recruit, or a rival who takes after them. `tint` replaces their colours unless it is INK_TEXT. */
void draw_portrait(Ui *ui, Rect clip, int x, int y, int recruit, Side side, Style tint);
/* Draws a mod's shape off the left of `*line`, in the colour of its pips, and returns that colour. */
Style draw_mod_shape(Canvas *canvas, Rect *line, const Item *item);

#endif
