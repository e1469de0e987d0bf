/* Outfit's preview, and the actions that the crew's screens share with it. */
#ifndef PAYDIRT_UI_CREW_OUTFIT_H
#define PAYDIRT_UI_CREW_OUTFIT_H

#include "ui/ui.h"

/* Opens it for the ladder from that screen, and elsewhere for the mine or the weights that were last used. */
void outfit_run_open(Ui *ui, int key);
/* On a panel's edge, a reminder while the crew is outfitted for the ladder, which costs income. */
void draw_aim_note(Ui *ui, Rect edge);
void outfit_run_undo(Ui *ui, int key);
bool outfit_applies(Ui *ui);
bool outfit_undo_applies(Ui *ui);

#define OUTFIT_ACTION                                                                                  \
    {                                                                                                  \
        .key = 'o', .hint = "outfit", .help = "Work out who should wear what", .run = outfit_run_open, \
        .applies = outfit_applies                                                                      \
    }
#define UNDO_ACTION                                                                   \
    {                                                                                 \
        .key = 'u', .hint = "undo", .help = "Undo the last change of who wears what", \
        .run = outfit_run_undo, .applies = outfit_undo_applies                        \
    }

#endif
