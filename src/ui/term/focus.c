#include "ui/term/focus.h"

/* A report of focus and the click that caused it come together, in either order. */
static const double TOGETHER_SECONDS = 0.15;
/* Less time than this is too little to have worked in another pane. */
static const double ELSEWHERE_SECONDS = 5;

FocusEffect focus_note(Focus *focus, InputKind kind, double now) {
    FocusEffect effect = FOCUS_HAD;
    if (kind == INPUT_FOCUS || kind == INPUT_BLUR) {
        if (kind == INPUT_FOCUS && (focus->lost || !focus->reported)) {
            focus->settled_at = now + TOGETHER_SECONDS;
        }
        focus->reported = true;
        focus->lost = kind == INPUT_BLUR;
    } else if (kind == INPUT_CLICK || kind == INPUT_KEY || kind == INPUT_OTHER_KEY) {
        if (kind == INPUT_CLICK && (focus->lost || now < focus->settled_at)) {
            effect = FOCUS_GIVEN;
        } else if (kind == INPUT_CLICK && focus->in_pane && !focus->reported &&
                   now - focus->touched_at > ELSEWHERE_SECONDS) {
            effect = FOCUS_UNSURE;
        }
        focus->lost = false;
        focus->settled_at = 0;
        focus->touched_at = now;
    }
    return effect;
}
