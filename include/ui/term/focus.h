/* Whether the window or pane has the focus, and which click only gave it that. Pure: it reads no clock. */
#ifndef PAYDIRT_UI_TERM_FOCUS_H
#define PAYDIRT_UI_TERM_FOCUS_H

#include "ui/term/input.h"

/* Starts zeroed, but for `in_pane`. */
typedef struct {
    bool
        in_pane; /* of tmux, which passes on the click that chooses a pane, and by default reports no focus */
    bool reported, lost;
    double settled_at; /* until then, a click is the one that brought the focus */
    double touched_at;
} Focus;

typedef enum {
    FOCUS_HAD,   /* the input means what it says */
    FOCUS_GIVEN, /* it is a click that only gave the focus */
    FOCUS_UNSURE /* it is a click that may have, since nothing reports the focus */
} FocusEffect;

/* Call with each input. */
FocusEffect focus_note(Focus *focus, InputKind kind, double now);

#endif
