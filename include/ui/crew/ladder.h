/* What the Ladder page shares with the goal key. */
#ifndef PAYDIRT_UI_CREW_LADDER_H
#define PAYDIRT_UI_CREW_LADDER_H

#include "ui/ui.h"

/* Fights unwatched while a win is likely, and says how it went. */
void ladder_fight_on(Ui *ui);
void ladder_send_mightiest(Ui *ui);

#endif
