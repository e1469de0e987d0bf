/* The dialog in which the player picks a recruit's set, and with it their word. */
#ifndef PAYDIRT_UI_CREW_SETS_H
#define PAYDIRT_UI_CREW_SETS_H

#include "base/text.h"
#include "ui/ui.h"

void sets_open(Ui *ui, int recruit);
/* Says what the recruit's set does, or what it still needs. */
Text describe_set(const Game *game, int recruit);

#endif
