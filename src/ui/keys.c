#include "ui/keys.h"

#include "ui/navigation.h"

#include <string.h>

/* Keys of another layout, and those that a Latin one has in the same places. */
typedef struct {
    const uint_least32_t *characters;
    const char *keys;
} KeyRow;

static int key_in_row(const KeyRow *row, int character) {
    for (int i = 0; row->characters[i] != 0; i++) {
        if ((int)row->characters[i] == character) {
            return row->keys[i];
        }
    }
    return K_NONE;
}

int key_by_position(Input input) {
    static const KeyRow LETTERS[] = {
        {U"йцукенгшщзфывапролдячсмитьіў", "qwertyuiopasdfghjklzxcvbnmso"},
        {U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІЎ", "QWERTYUIOPASDFGHJKLZXCVBNMSO"},
        {U"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
        {U"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
        {U"קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"},
    };
    int key = input.key;
    for (int i = 0; i < COUNT_OF(LETTERS) && input.kind == INPUT_OTHER_KEY && key == K_NONE; i++) {
        key = key_in_row(&LETTERS[i], input.x);
    }
    return key;
}

static int plain_key(int key) {
    static const int SAME_AS[K_COUNT] = {
        ['h'] = K_LEFT, ['j'] = K_DOWN, ['k'] = K_UP, ['l'] = K_RIGHT, ['='] = '+', ['_'] = '-'};
    return key < K_COUNT && SAME_AS[key] != K_NONE ? SAME_AS[key] : key;
}

/* A key that has no action is a tab's digit, or is answered with some advice. */
static void press_other(Ui *ui, int key) {
    const char *digit = strchr(SCREEN_KEYS, key);
    const char *name = key_label(key);
    if (ui->dialog_count > 0) {
        ui_say(ui, INK_WARN, "%s does nothing here. ? lists the keys.", name);
    } else if (ui->sitemap->solo != NULL) {
        ui_say(ui, INK_WARN, "%s does nothing here. ? lists the keys, and q quits.", name);
    } else if (digit != NULL) {
        navigate_to(ui, (ScreenId)(digit - SCREEN_KEYS));
    } else if (key == ' ') {
        ui_say(ui, INK_WARN, "Space swings in the mine. Press 1.");
    } else if (key == K_ESCAPE) {
        ui_say(ui, INK_DIM, "Nothing to close. q saves and quits.");
    } else {
        ui_say(ui, INK_WARN, "%s does nothing here. %s", name,
               key >= 'A' && key <= 'Z' ? "Is Caps Lock on?"
               : key == '-'             ? "For a tab's digit, hold Shift."
                                        : "? lists the keys.");
    }
}

static void ask_to_let_go(Ui *ui, int key) {
    if (ui->last_input.kind == INPUT_CLICK) {
        ui_say(ui, INK_DIM, "That has only just changed. Wait a moment, then click again.");
    } else {
        ui_say(ui, INK_DIM, "Let go for a moment, then press %s again.", key_label(key));
    }
}

static bool gives_way(Ui *ui, int key) {
    const View *view = ui_top_view(ui);
    return view->gives_way != NULL && view->gives_way(ui, key);
}

bool key_reaches_page(Ui *ui, int key) {
    return ui->dialog_count == 0 || (ui->dialog_count == 1 && gives_way(ui, key));
}

static void press(Ui *ui, int key, bool held) {
    const View *view = ui_top_view(ui);
    if (key == K_REDRAW) {
        ui->wants_redraw = true;
        return;
    }
    /* Held, it would close the page of the story that it has just brought up, or hide its own report. */
    if (key == GOAL_KEY && held) {
        if (ui->now >= ui->message.until) {
            ask_to_let_go(ui, key);
        }
        return;
    }
    /* To a view, a link looks like the digit of its tab. */
    const PageId link = key > K_COUNT ? (PageId)(key - K_COUNT) : PAGE_NONE;
    key = link != PAGE_NONE ? SCREEN_KEYS[screen_of(ui, link)] : key;
    if (gives_way(ui, key)) {
        ui_close(ui);
    } else if (view->intercept != NULL && view->intercept(ui, key)) {
        return;
    }
    if (link != PAGE_NONE && ui->dialog_count == 0) {
        ui_show(ui, link);
        return;
    }
    Action action = action_on(ui, key);
    if (action.run == NULL && key >= K_PAGE_UP && key <= K_END) {
        action = action_on(ui, K_UP);
    }
    if (action.run == NULL) {
        press_other(ui, key);
    } else if (held && action.spends) {
        ask_to_let_go(ui, key);
    } else {
        ui->key = key;
        guard_watch(&ui->guard, action.spends);
        action.run(ui);
    }
    if (guard_stop_watching(&ui->guard)) {
        ask_to_let_go(ui, key);
    }
}

void ui_press(Ui *ui, int key) {
    press(ui, plain_key(key), false);
}

static void handle_key(Ui *ui, int key) {
    const int before = ui->view_changes;
    press(ui, key, guard_begin_key(&ui->guard, key, ui->view_changes, ui->now));
    if (key >= K_UP && key <= K_END && ui->view_changes == before) {
        guard_note_choice(&ui->guard);
    }
}

/* AZERTY's digits need Shift, so the characters on their keys count as them, unless the view has its own use
 * for one. Other layouts have - and _ as keys of their own, so those count only once the layout is known. */
static void handle_character(Ui *ui, Input input) {
    static const KeyRow AZERTY_DIGITS = {U"&é\"'(-§è_çà", "12345667890"};
    int key = key_by_position(input);
    const int character = input.kind == INPUT_KEY ? input.key : input.x;
    const int digit = key_in_row(&AZERTY_DIGITS, character);
    if (digit != K_NONE && (ui->azerty || (key != '-' && key != '_'))) {
        ui->azerty = true;
        key = action_on(ui, plain_key(key)).run != NULL ? key : digit;
    }
    if (key != K_NONE) {
        handle_key(ui, plain_key(key));
    } else {
        ui_say(ui, INK_WARN, "That key does nothing. %s",
               character > '~' ? "Try a Latin keyboard layout, or ? for the keys." : "? lists the keys.");
    }
}

/* The harmless half of a click: chooses what is under it, and returns the key that it would press. */
static int choose_under(Ui *ui, Input click) {
    const Hotspot *hotspot = canvas_hotspot_at(&ui->canvas, click.x, click.y);
    if (hotspot == NULL) {
        return K_NONE;
    }
    if (hotspot->choice != NULL && *hotspot->choice != hotspot->value) {
        *hotspot->choice = hotspot->value;
        ui->drawn_view_changes = -1;
    }
    /* The right button acts on what it has chosen, in a view that has a use for it. */
    if (click.key == K_RIGHT_CLICK) {
        return hotspot->choice != NULL && action_on(ui, click.key).run != NULL ? click.key : K_NONE;
    }
    return hotspot->key;
}

bool keys_hold_back(Ui *ui, Input click) {
    const Hotspot *hotspot = canvas_hotspot_at(&ui->canvas, click.x, click.y);
    if (hotspot == NULL || !action_on(ui, hotspot->key).spends) {
        return false;
    }
    choose_under(ui, click);
    ui_say(ui, INK_DIM, "Click again, if that was not just to choose this pane.");
    return true;
}

static void handle_click(Ui *ui, Input input) {
    const bool held = guard_begin_click(&ui->guard, input.x, input.y, ui->view_changes, ui->now);
    const int key = choose_under(ui, input);
    /* Clicks that were meant for the rock must not close a dialog that has just opened. */
    if (key != K_NONE && !(held && key == K_ESCAPE)) {
        press(ui, key, held);
    }
}

void keys_handle(Ui *ui, Input input) {
    ui->last_input = input;
    if (input.kind == INPUT_KEY || input.kind == INPUT_OTHER_KEY) {
        handle_character(ui, input);
    } else if (input.kind == INPUT_CLICK) {
        handle_click(ui, input);
    } else if (input.kind == INPUT_WHEEL) {
        handle_key(ui, input.key);
    }
    ui->guard.pressed = NULL;
}
