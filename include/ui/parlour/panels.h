/* What the back room's views have in common: the strip, the rounds, the charms and the house rules. */
#ifndef PAYDIRT_UI_PARLOUR_PANELS_H
#define PAYDIRT_UI_PARLOUR_PANELS_H

#include "base/text.h"
#include "night/score.h"
#include "ui/ui.h"

enum { CHARM_NAME_WIDTH = 17, ROUNDS_ROWS = NIGHT_ROUNDS + 2 };

static inline const Night *night_of(const Ui *ui) {
    return &ui->game->state.back_room.night;
}

static inline const NightContent *night_content(const Ui *ui) {
    return &ui->game->content->night;
}

/* Exact up to five figures. */
Label chips_label(const Ui *ui, double chips);
/* "+12", "×2.5". */
Text step_text(const Ui *ui, ScoreStepKind kind, double amount);
/* Names the rules in words if that fits the width, or else by their names, or else by their number. */
Text describe_standing_rules(const Ui *ui, const StandingRules *standing, int width);

/* Marks the row of either machine's pay table that has won. */
void light_pay_line(Canvas *canvas, Rect row);
/* The strip in order, in a panel's bottom edge, with a set of its stops picked out. */
void draw_strip_on_edge(Canvas *canvas, Rect panel, const Stop *strip, BitSet picked);
/* The symbols that the round's pulls want, from this many after the one in hand, as far as they fit. */
void draw_wanted_in_turn(Canvas *canvas, Rect row, const NightMachine *machine, int first);
/* Each round's mark, and what those to come will pay. Between nights, `night` is the one that would start. */
void draw_rounds(Ui *ui, Rect rect, const Night *night);
/* What a round pays in the night under way, or else would pay in the next. It is "" with no tokens staked. */
Label round_pay_label(const Ui *ui, int round);

Style charm_style(const CharmInfo *charm);
/* A charm's sign and name. */
Text charm_title(const CharmInfo *charm);
/* What a charm that grows or counts something stands at, "off" for one that does nothing, or "". */
Text charm_standing(const Ui *ui, const NightMachine *machine, int slot);
/* Takes the frame, with the free slots and the house rules, off the bottom of `*body`. Free slots give way
 * where that would leave less than `rows_above`. Returns the rows for the slots. */
Rect draw_charm_panel(Ui *ui, Rect *body, int rows_above, const Night *night);
/* Takes the column for the pay table or the rounds off the right of `*body`. */
Rect cut_side_column(Rect *body);

#endif
