/* The worlds' laws in words: one for the door's page, and a dialog with all their figures. */
#ifndef PAYDIRT_UI_CLAIM_LAWS_H
#define PAYDIRT_UI_CLAIM_LAWS_H

#include "ui/ui.h"
#include "ui/widgets/sheet.h"

enum { LAW_LABEL_WIDTH = 10 };

/* Writes what a world's law does to the mine, the dig and the back room. */
void law_write(const Ui *ui, Sheet *sheet, int world, bool at_home, bool with_figures);

/* Describes a world under these laws, which need not be the ones in force. */
void laws_open(Ui *ui, int world, BitSet laws);
void laws_open_in_force(Ui *ui);

#endif
