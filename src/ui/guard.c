#include "ui/guard.h"

/* This is longer than a double click, and than a keyboard's delay before its first repeat. */
static const double PAUSE_SECONDS = 0.7;
/* A press that comes sooner than this after a change was decided on before it. */
static const double REACTION_SECONDS = 0.5;

bool guard_begin_key(SlipGuard *guard, int key, int view_changes, double now) {
    PressRun *run = guard->pressed = &guard->runs[key];
    if (now >= run->until) {
        *run = (PressRun){.view_changes = view_changes};
    }
    run->until = now + PAUSE_SECONDS;
    return run->view_changes != view_changes || now < guard->keys_wait_until;
}

bool guard_begin_click(SlipGuard *guard, int x, int y, int view_changes, double now) {
    /* A hand that double-clicks may drift by a column. */
    if (y != guard->click_y || x < guard->click_x - 1 || x > guard->click_x + 1) {
        guard->runs[K_NONE].has_spent = false;
    }
    guard->click_x = x;
    guard->click_y = y;
    return guard_begin_key(guard, K_NONE, view_changes, now) || now < guard->clicks_wait_until;
}

void guard_watch(SlipGuard *guard, bool spends) {
    guard->watch = spends && guard->pressed != NULL ? GUARD_WATCHING : GUARD_OPEN;
}

bool guard_admits(SlipGuard *guard, Command command) {
    if (guard->watch == GUARD_WATCHING) {
        PressRun *run = guard->pressed;
        if (run->has_spent &&
            (command.kind != run->spent_on.kind || command.subject != run->spent_on.subject)) {
            guard->watch = GUARD_REFUSING;
        } else {
            run->has_spent = true;
            run->spent_on = command;
            guard->watch = GUARD_OPEN;
        }
    }
    return guard->watch == GUARD_OPEN;
}

bool guard_stop_watching(SlipGuard *guard) {
    const bool refused = guard->watch == GUARD_REFUSING;
    guard->watch = GUARD_OPEN;
    return refused;
}

void guard_note_choice(SlipGuard *guard) {
    for (int key = 0; key < K_COUNT; key++) {
        guard->runs[key].until = 0;
    }
}

void guard_note_change(SlipGuard *guard, double now) {
    if (guard->pressed == NULL) {
        guard->keys_wait_until = now + REACTION_SECONDS;
    }
}

void guard_note_moved_rows(SlipGuard *guard, double now) {
    guard->clicks_wait_until = now + REACTION_SECONDS;
}
