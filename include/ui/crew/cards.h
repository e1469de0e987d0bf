/* How recruits and mods are drawn, wherever they appear. */
#ifndef PAYDIRT_UI_CREW_CARDS_H
#define PAYDIRT_UI_CREW_CARDS_H

#include "ui/ui.h"

const RecruitInfo *recruit_info(const Ui *ui, int recruit);
/* With what strengthens the five on the ladder counted in. */
double might_shown(const Ui *ui, const Profile *profile);
Label attribute_label(Attribute attribute, const Attributes *attributes);

/* A paragraph and a blank row after it, or nothing where the paragraph would be cut. */
void draw_if_room(Canvas *canvas, Rect *area, Style style, const char *text);
/* `tint` replaces the recruit's colour unless it is INK_TEXT. */
void draw_portrait(Canvas *canvas, Rect clip, int x, int y, const RecruitInfo *info, Style tint);
void draw_fighter(Ui *ui, Rect clip, int x, int y, const Fighter *fighter, Side side, Style tint);
/* One glyph for each of the six slots, taken off the left of `*row`. */
void draw_slots(Ui *ui, Rect *row, const Loadout *loadout);
/* Shape, set and pips, taken off the left of `*row`. */
void draw_mod_label(Canvas *canvas, Rect *row, const Item *item);
/* As many of its stats as the row has room for. */
void draw_mod_summary(Canvas *canvas, Rect row, const Item *item);
/* A heading, and a row for each of the recruit's slots. */
void draw_loadout(Ui *ui, Rect *area, int recruit);

#endif
