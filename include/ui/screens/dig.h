/* The dig: a section of rock to tunnel into. */
#ifndef PAYDIRT_UI_SCREENS_DIG_H
#define PAYDIRT_UI_SCREENS_DIG_H

#include "ui/view.h"

extern const View DIG_PAGE;

#endif
