/* The list of this world's sections, to go to one, try one again or buy a further one. */
#ifndef PAYDIRT_UI_DIG_SITES_H
#define PAYDIRT_UI_DIG_SITES_H

#include "base/text.h"
#include "ui/ui.h"

void sites_open(Ui *ui);
/* "Firedamp", "Water, Long shadows" or "Plain rock". */
Text sites_name_rules(const Content *content, BitSet rules);

#endif
