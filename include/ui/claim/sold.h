/* What the claim that has just been sold did, and Odile's letter. */
#ifndef PAYDIRT_UI_CLAIM_SOLD_H
#define PAYDIRT_UI_CLAIM_SOLD_H

#include "ui/view.h"

extern const View SOLD_DIALOG;

#endif
