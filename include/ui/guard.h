/* The guard against slips: a key or click that spends acts only on what the player has had time to see.
 *
 * Terminals report no releases, so a held key, a double click and impatient tapping all look alike: a run of
 * presses with no pause between them. An action that `spends` is ignored in three cases.
 *
 * 1. The view has changed since its key's run began.
 * 2. It would do another command than the run's last press did. Two quick Enters buy two of one rig, but not
 *    one perk and then the next. An arrow key, or a click somewhere else, shows that the player is choosing.
 * 3. The view changed by itself an instant ago, as when a show ends or a letter comes. For a click, so did
 *    the order of a list's rows. */
#ifndef PAYDIRT_UI_GUARD_H
#define PAYDIRT_UI_GUARD_H

#include "game/model/command.h"
#include "ui/term/input.h"

typedef struct {
    double until;     /* when a press would begin a new run */
    int view_changes; /* as they stood when the run began */
    bool has_spent;
    Command spent_on;
} PressRun;

/* Starts zeroed. */
typedef struct {
    PressRun runs[K_COUNT]; /* clicks count as K_NONE */
    PressRun *pressed;      /* the run of the press that is being handled, or NULL between presses */
    int click_x, click_y;
    double keys_wait_until, clicks_wait_until;
    enum { GUARD_OPEN, GUARD_WATCHING, GUARD_REFUSING } watch;
} SlipGuard;

/* Begin a press of a key or of the mouse's button. They return whether it is too soon for it to spend. */
bool guard_begin_key(SlipGuard *guard, int key, int view_changes, double now);
bool guard_begin_click(SlipGuard *guard, int x, int y, int view_changes, double now);
/* Call before running an action. If it spends, its first command is compared with the run's last. */
void guard_watch(SlipGuard *guard, bool spends);
/* Whether a command may be done. Once one is refused, so are the others of the same press. */
bool guard_admits(SlipGuard *guard, Command command);
/* Call after the action. It returns whether a command of it was refused. */
bool guard_stop_watching(SlipGuard *guard);

/* Call when the player has moved the cursor, which ends every run. */
void guard_note_choice(SlipGuard *guard);
/* Call when the view has changed. Between presses, that makes the keys and clicks that spend wait. */
void guard_note_change(SlipGuard *guard, double now);
/* Call when rows have changed places under the pointer, while the cursor has stayed on its subject. */
void guard_note_moved_rows(SlipGuard *guard, double now);

#endif
