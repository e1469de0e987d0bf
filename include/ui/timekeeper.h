/* Keeps a running game up with the clocks: live ticks, absences, and the reports on them. */
#ifndef PAYDIRT_UI_TIMEKEEPER_H
#define PAYDIRT_UI_TIMEKEEPER_H

#include "game/engine/away_report.h"
#include "ui/ui.h"

typedef struct {
    Ui *ui;
    /* Called between the steps of a catch-up, with the share that is done. False stops it. */
    bool (*goes_on)(Ui *ui, double share);
    double ticked_to; /* the steady moment that the game stands for */
    double wall_lead; /* of the wall clock over the steady one, at the last look; NaN while it is unset */
    double highest_lead;
    bool absence_owed;       /* the time since the save is not paid yet: the wall clock may be unset */
    AwayReport mark;         /* from the player's last key or click */
    double reported_seconds; /* of the time since then, that a report on screen covers */
} Timekeeper;

/* Starts on a game that has just been loaded, with the time since its save owed. */
Timekeeper timekeeper_start(Ui *ui, bool (*goes_on)(Ui *ui, double share));
/* Runs all the time that has passed. Returns the seconds that a stopped catch-up has left unpaid. */
double timekeeper_run(Timekeeper *keeper);
/* Call before each key or click. After a long time untouched it opens the report instead, and returns true.
 */
bool timekeeper_greet(Timekeeper *keeper);
/* Call after each key or click. */
void timekeeper_note_touch(Timekeeper *keeper);

#endif
