/* Asks which game to go on with, when another program has put a save in the running game's place. */
#ifndef PAYDIRT_UI_DIALOGS_RIVAL_H
#define PAYDIRT_UI_DIALOGS_RIVAL_H

#include "io/save_summary.h"
#include "ui/ui.h"

/* Opens the question, or brings it up to date. The answer comes in ui->rival_answer. `now` is the wall clock.
 */
void rival_ask(Ui *ui, const SaveSummary *rival, double now);
/* Closes it, if it is open. */
void rival_withdraw(Ui *ui);

#endif
