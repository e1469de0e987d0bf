/* The facts under a story page's text. They hold whenever it is read, and from whichever world. */
#ifndef PAYDIRT_UI_DIALOGS_STORY_FIGURES_H
#define PAYDIRT_UI_DIALOGS_STORY_FIGURES_H

#include "game/model/depth.h"
#include "ui/ui.h"
#include "ui/widgets/sheet.h"

enum { STORY_LABEL_WIDTH = 12 };

void story_write_stratum(const Ui *ui, Sheet *sheet, Place page);
void story_write_centre(const Ui *ui, Sheet *sheet, int world);
void story_write_last_figures(const Ui *ui, Sheet *sheet);

#endif
