#include "ui/keys.h"

#include "ui/navigation.h"
#include "ui/term/layouts.h"

static int plain_key(int key) {
    static const int SAME_AS[K_COUNT] = {
        ['h'] = K_LEFT, ['j'] = K_DOWN, ['k'] = K_UP, ['l'] = K_RIGHT, ['='] = '+', ['_'] = '-'};
    return key < K_COUNT && SAME_AS[key] != K_NONE ? SAME_AS[key] : key;
}

static bool scrolls_far(int key) {
    return key == K_PAGE_UP || key == K_PAGE_DOWN || key == K_HOME || key == K_END;
}

static bool go_to_screen(Ui *ui, int key) {
    for (int screen = 0; screen < SCREEN_COUNT; screen++) {
        if (ui->sitemap->screens[screen].key == key && pages_of(ui, (ScreenId)screen).count > 0) {
            navigate_to(ui, (ScreenId)screen);
            return true;
        }
    }
    return false;
}

static void refuse(Ui *ui, int key) {
    if (ui->dialog_count > 0) {
        ui_say(ui, INK_WARN, "%s does nothing here. Esc closes this.", key_name(key));
    } else if (ui->sitemap->solo != NULL) {
        ui_say(ui, INK_WARN, "%s does nothing here. ? lists the keys, and q quits.", key_name(key));
    } else if (key == '-') {
        ui_say(ui, INK_WARN, "- does nothing here. ? lists the keys. For a tab's digit, hold Shift.");
    } else if (key == ' ') {
        ui_say(ui, INK_WARN, "Space swings in the mine. Press 1.");
    } else if (key == K_ESCAPE) {
        ui_say(ui, INK_DIM, "Nothing to close. q saves and quits.");
    } else if (key >= 'A' && key <= 'Z') {
        ui_say(ui, INK_WARN, "%s does nothing. Is Caps Lock on?", key_name(key));
    } else {
        ui_say(ui, INK_WARN, "%s does nothing here. ? lists the keys.", key_name(key));
    }
}

static void ask_to_let_go(Ui *ui, int key) {
    if (ui->last_input.kind == INPUT_CLICK) {
        ui_say(ui, INK_DIM, "That has only just changed. Wait a moment, then click again.");
    } else {
        ui_say(ui, INK_DIM, "Let go for a moment, then press %s again.", key_name(key));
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
    key = link != PAGE_NONE ? ui_page_key(ui, link) : key;
    if (gives_way(ui, key)) {
        ui_close(ui);
    } else if (view->intercept != NULL && view->intercept(ui, key)) {
        return;
    }
    if (link != PAGE_NONE && ui->dialog_count == 0) {
        ui_show(ui, link);
        return;
    }
    const ActionList list = actions_of(ui, ui_top_view(ui));
    const Action *action = actions_find(&list, key);
    action = action == NULL && scrolls_far(key) ? actions_find(&list, K_UP) : action;
    if (action == NULL) {
        if (ui->dialog_count > 0 || !go_to_screen(ui, key)) {
            refuse(ui, key);
        }
    } else if (held && action->spends) {
        ask_to_let_go(ui, key);
    } else {
        if (action->spends) {
            guard_watch(&ui->guard);
        }
        ui->key = key;
        action->run(ui);
    }
}

void ui_press(Ui *ui, int key) {
    press(ui, plain_key(key), false);
}

static void end_press(Ui *ui, int key) {
    if (guard_end_press(&ui->guard)) {
        ask_to_let_go(ui, key);
    }
}

static void handle_key(Ui *ui, int key) {
    const int before = ui->view_changes;
    press(ui, key, guard_begin_key(&ui->guard, key, ui->view_changes, ui->now));
    end_press(ui, key);
    if (key >= K_UP && key <= K_END && ui->view_changes == before) {
        guard_note_choice(&ui->guard);
    }
}

/* `key` is K_NONE for a character that stands for no letter. A view's own use of a key comes before its place
 * in AZERTY's row of digits. */
static void handle_character(Ui *ui, int key, uint32_t character) {
    const int digit = key < K_UP ? layout_digit(character, ui->azerty) : K_NONE;
    if (digit != K_NONE) {
        const ActionList actions = actions_of(ui, ui_top_view(ui));
        ui->azerty = true;
        key = key != K_NONE && actions_find(&actions, plain_key(key)) != NULL ? key : digit;
    }
    if (key != K_NONE) {
        handle_key(ui, plain_key(key));
    } else if (character > '~') {
        ui_say(ui, INK_WARN, "That key does nothing. Try a Latin keyboard layout, or ? for the keys.");
    } else {
        ui_say(ui, INK_WARN, "That key does nothing. ? lists the keys.");
    }
}

Hotspot keys_choose_under(Ui *ui, Input input) {
    const Hotspot *found = canvas_hotspot_at(&ui->canvas, input.x, input.y);
    const Hotspot hotspot = found != NULL ? *found : (Hotspot){.key = K_NONE};
    if (hotspot.choice != NULL && *hotspot.choice != hotspot.value) {
        *hotspot.choice = hotspot.value;
        ui->drawn_view_changes = -1;
    }
    return hotspot;
}

static void handle_click(Ui *ui, Input input) {
    const bool held = guard_begin_click(&ui->guard, input.x, input.y, ui->view_changes, ui->now);
    Hotspot hotspot = keys_choose_under(ui, input);
    /* The right button acts on what it has chosen, in a view that has a use for it. */
    if (input.key == K_RIGHT_CLICK) {
        const ActionList actions = actions_of(ui, ui_top_view(ui));
        hotspot.key =
            hotspot.choice != NULL && actions_find(&actions, input.key) != NULL ? input.key : K_NONE;
    }
    /* Clicks that were meant for the rock must not close a dialog that has just opened. */
    if (hotspot.key != K_NONE && !(held && hotspot.key == K_ESCAPE)) {
        press(ui, hotspot.key, held);
    }
    end_press(ui, hotspot.key);
}

void keys_handle(Ui *ui, Input input) {
    ui->last_input = input;
    if (input.kind == INPUT_KEY) {
        handle_character(ui, input.key, (uint32_t)input.key);
    } else if (input.kind == INPUT_OTHER_KEY) {
        handle_character(ui, layout_letter((uint32_t)input.x), (uint32_t)input.x);
    } else if (input.kind == INPUT_CLICK) {
        handle_click(ui, input);
    } else if (input.kind == INPUT_WHEEL) {
        handle_key(ui, input.key);
    }
}
