/* Asks before what cannot be undone. The answer is `y`, which is never the key that led here. */
#ifndef PAYDIRT_UI_DIALOGS_CONFIRM_H
#define PAYDIRT_UI_DIALOGS_CONFIRM_H

#include "ui/ui.h"

typedef struct {
    const char *title; /* "Sell the claim?" */
    const char *yes;   /* the button's label: "sell it" */
    Command command;   /* done on yes, unless there is an `instead`. Its detail must outlive the dialog */
    void (*instead)(Ui *ui);
    void (*after)(Ui *ui); /* called where the command was done; may be NULL */
} Question;

/* The format gives the dialog's text, which is wrapped. */
void ui_confirm(Ui *ui, Question question, const char *format, ...) PRINTF_LIKE(3, 4);
/* Call after an absence, when its figures may no longer be true. */
void ui_withdraw_question(Ui *ui);

#endif
