/* What the house says before a night: its words and its standing rules. */
#ifndef PAYDIRT_UI_PARLOUR_HOUSE_H
#define PAYDIRT_UI_PARLOUR_HOUSE_H

#include "night/night.h"
#include "ui/ui.h"

/* "All night: " and the rule, or the names of several, or how many they are: the most that fits. */
void house_describe_standing(const NightContent *content, const StandingRules *standing, int width,
                             char *text, size_t size);
void house_draw_standing(Ui *ui, Rect *area);
/* An action: opens a report on the words of a night, and the laws in force. */
void house_explain(Ui *ui, int key);

#endif
