/* The worlds' laws in words, and the dialog that gives all their figures. */
#ifndef PAYDIRT_UI_CLAIM_LAWS_H
#define PAYDIRT_UI_CLAIM_LAWS_H

#include "ui/ui.h"
#include "ui/widgets/sheet.h"

enum { LAW_LABEL_WIDTH = 10 };

/* "2 of 3 pay", "turns at stratum 4", or "Day for 2.4h more". "" where nothing of it comes and goes. */
Text law_describe_standing(const Game *game, int world);
/* Writes what a world's law does to the mine, the dig and the back room. */
void law_write(const Ui *ui, Sheet *sheet, int world, bool at_home, bool with_figures);

/* Describes a world under these laws, which need not be the ones in force. */
void laws_open(Ui *ui, int world, BitSet laws);
void laws_open_in_force(Ui *ui);

#endif
