/* What the back room's views have in common: the stops, the pay table, the charms and the house rules. */
#ifndef PAYDIRT_UI_PARLOUR_BOARDS_H
#define PAYDIRT_UI_PARLOUR_BOARDS_H

#include "night/score.h"
#include "ui/ui.h"

enum { CHARM_NAME_WIDTH = 17 };

/* Exact up to five figures. */
Label chips_label(const Ui *ui, double chips);
/* "+12", "×2.5". */
Label step_label(const Ui *ui, const ScoreStep *step);
/* "blank", "seven", "BB"; in the plural for any count but 1. */
Label symbol_noun(Symbol symbol, int count);

/* A block for each stop, in a panel's bottom edge. Those that `after` adds or takes away are marked; it may
 * be NULL. */
void draw_stops_on_edge(Canvas *canvas, Rect panel, const int *stops, const int *after);
void draw_night_pay_table(Ui *ui, Rect rect, const NightMachine *machine, const NightOdds *odds, PayLine lit);
/* Each round's mark, and what those to come will pay. */
void draw_rounds(Ui *ui, Rect rect, const Night *night);

/* Its sign and name, taken off the left of `*row`. */
void draw_charm_name(Canvas *canvas, Rect *row, const CharmInfo *charm);
/* The charm's row, but for what stands at its right end. */
void draw_charm(Canvas *canvas, Rect row, const CharmInfo *charm);
/* What a charm that grows or counts something stands at, or "". */
Label charm_standing(const Ui *ui, const NightMachine *machine, int slot);
int charm_panel_height(const Night *night, int room);
/* The frame, with the free slots and the house rules. Returns the rows for the night's charms. */
Rect draw_charm_panel(Ui *ui, Rect rect, const Night *night);

#endif
