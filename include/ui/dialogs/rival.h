/* Asks which game to go on with, when another program has put a save in the running game's place. */
#ifndef PAYDIRT_UI_DIALOGS_RIVAL_H
#define PAYDIRT_UI_DIALOGS_RIVAL_H

#include "io/save_summary.h"
#include "ui/ui.h"

/* Opens the question or brings it up to date, or withdraws it where `rival` is NULL. The answer comes in
 * ui->rival_answer. `now` is the wall clock. */
void rival_show(Ui *ui, const SaveSummary *rival, double now);

#endif
