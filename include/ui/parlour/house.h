/* What the house says before a night: its words, its standing rules, and the luck that rides on it. */
#ifndef PAYDIRT_UI_PARLOUR_HOUSE_H
#define PAYDIRT_UI_PARLOUR_HOUSE_H

#include "night/night.h"
#include "ui/ui.h"

/* "All night: " and the rule, or the names of several, or how many they are: the most that fits. */
void house_describe_standing(const NightContent *content, const StandingRules *standing, int width,
                             char *text, size_t size);
/* Takes rows off the bottom of `*area` for the luck and the standing rules, where there are any. */
void house_draw_laws(Ui *ui, Rect *area);
/* An action: opens a report on the words of a night, and the laws in force. */
void house_explain(Ui *ui, int key);

#endif
