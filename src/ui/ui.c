#include "ui/ui.h"

#include "base/alloc.h"
#include "base/text.h"
#include "game/engine/start.h"
#include "game/model/price.h"
#include "game/model/queries.h"
#include "game/systems/waits.h"
#include "game/words/describe.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void begin(Ui *ui) {
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        ui->page_was_open[page] = ui_page_is_open(ui, page);
        ui->page_is_new[page] = false;
    }
    memset(ui->last_pages, 0, sizeof ui->last_pages);
    ui_show(ui, PAGE_MINE);
    /* No key was meant for what came before the first frame. */
    ui->guard.keys_wait_until = 0;
}

Ui *ui_create(Game *game, const Sitemap *sitemap, UiOptions options, double now) {
    Ui *ui = alloc_zeroed(1, sizeof *ui);
    ui->game = game;
    ui->sitemap = sitemap;
    ui->options = options;
    ui->now = now;
    ui->decor = rng_seeded((uint64_t)game->state.clock);
    ui_resize(ui, FULL_WIDTH, FULL_HEIGHT + 1);
    begin(ui);
    return ui;
}

static void forget_views(Ui *ui) {
    for (int i = 0; i < ui->state_count; i++) {
        if (ui->states[i].view->release != NULL) {
            ui->states[i].view->release(ui->states[i].state);
        }
        free(ui->states[i].state);
    }
    free(ui->states);
    ui->states = NULL;
    ui->state_count = 0;
}

void ui_destroy(Ui *ui) {
    forget_views(ui);
    canvas_free(&ui->canvas);
    free(ui);
}

void ui_forget_game(Ui *ui) {
    forget_views(ui);
    memset(&ui->feed, 0, sizeof ui->feed);
    memset(&ui->answers, 0, sizeof ui->answers);
    ui->goal_page = PAGE_NONE;
    begin(ui);
}

void ui_start_over(Ui *ui) {
    game_start_over(ui->game);
    ui_forget_game(ui);
    ui->wants_save_now = true;
}

void ui_resize(Ui *ui, int width, int height) {
    canvas_resize(&ui->canvas, width, height);
    ui->compact = width < FULL_WIDTH || height < FULL_HEIGHT;
    ui->drawn_view_changes = -1;
}

bool ui_is_tiny(const Ui *ui) {
    return ui->canvas.width < LEAST_WIDTH || ui->canvas.height < LEAST_HEIGHT;
}

void *ui_state(Ui *ui, const View *view) {
    for (int i = 0; i < ui->state_count; i++) {
        if (ui->states[i].view == view) {
            return ui->states[i].state;
        }
    }
    void *state = alloc_zeroed(1, view->state_size > 0 ? view->state_size : 1);
    ui->states = alloc_one_more(ui->states, ui->state_count, sizeof *ui->states);
    ui->states[ui->state_count++] = (ViewState){view, state};
    return state;
}

static void explain_price(Ui *ui, Price price) {
    const Text whole = describe_price(ui->game, price);
    const double wait = price_wait(ui->game, price);
    price.amount -= price_balance(ui->game, price);
    const Text missing = describe_price(ui->game, price);
    if (wait > 0 && isfinite(wait)) {
        ui_say(ui, INK_WARN, "That costs %s: %s to go, about %s.", whole.text, missing.text,
               format_duration(ceil(wait)).text);
    } else {
        ui_say(ui, INK_WARN, "That costs %s: %s to go.", whole.text, missing.text);
    }
}

bool ui_do(Ui *ui, Command command) {
    if (!guard_admits(&ui->guard, command)) {
        return false;
    }
    const Verdict verdict = command_do(ui->game, command);
    if (verdict.allowed) {
        ui->wants_save = true;
    } else if (verdict.too_dear) {
        explain_price(ui, verdict.price);
    } else {
        ui_say(ui, INK_WARN, "%s", verdict.reason);
    }
    return verdict.allowed;
}

void ui_say(Ui *ui, Ink ink, const char *format, ...) {
    enum { LETTERS_READ_PER_SECOND = 20 };
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->message.text, sizeof ui->message.text, format, arguments);
    va_end(arguments);
    ui->message.ink = ink;
    ui->message.until = ui->now + 1.5 + (double)strlen(ui->message.text) / LETTERS_READ_PER_SECOND;
    /* A dim answer says only that nothing happened. */
    if (ink != INK_DIM) {
        feed_add_answer(&ui->answers, ui->game, ink, ui->message.text);
    }
}

const View *ui_page_view(const Ui *ui, PageId page) {
    return ui->sitemap->pages[page].view;
}

ScreenId ui_screen_of(const Ui *ui, PageId page) {
    return page == PAGE_NONE ? SCREEN_COUNT : ui->sitemap->pages[page].screen;
}

int ui_page_key(const Ui *ui, PageId page) {
    return ui->sitemap->screens[ui->sitemap->pages[page].screen].key;
}

static bool has_feature(const Ui *ui, Feature feature) {
    return feature == FROM_THE_START || ui->game->state.features[feature];
}

bool ui_page_is_open(Ui *ui, PageId page) {
    const PageInfo *info = &ui->sitemap->pages[page];
    return page != PAGE_NONE && has_feature(ui, info->feature) &&
           (info->view->is_open == NULL || info->view->is_open(ui));
}

void ui_drop_held_keys(Ui *ui) {
    ui->view_changes++;
    guard_note_change(&ui->guard, ui->now);
}

static void enter(Ui *ui, const View *view) {
    ui_drop_held_keys(ui);
    if (view->enter != NULL) {
        view->enter(ui);
    }
}

static void explain_lock(Ui *ui, Feature feature) {
    if (has_feature(ui, feature)) {
        ui_say(ui, INK_WARN, "Not open yet.");
        return;
    }
    ui_say(ui, INK_WARN, "Not open yet: %s first.",
           describe_condition(ui->game, &ui->game->content->features[feature].needs).text);
}

void ui_show(Ui *ui, PageId page) {
    if (!ui_page_is_open(ui, page)) {
        explain_lock(ui, ui->sitemap->pages[page].feature);
        return;
    }
    ui->dialog_count = 0;
    ui->page = ui->last_pages[ui_screen_of(ui, page)] = page;
    ui->page_was_open[page] = true;
    ui->page_is_new[page] = false;
    ui->message.until = 0;
    enter(ui, ui_page_view(ui, page));
}

void ui_show_subject(Ui *ui, PageId page, int subject) {
    const View *view = ui_page_view(ui, page);
    if (ui_top_view(ui) != view) {
        ui_show(ui, page);
    }
    if (ui->page == page && view->point_at != NULL) {
        view->point_at(ui, subject);
    }
}

void ui_open(Ui *ui, const View *dialog) {
    int place = 0;
    while (place < ui->dialog_count && ui->dialogs[place] != dialog) {
        place++;
    }
    assert(place < UI_MAX_DIALOGS);
    ui->dialogs[place] = dialog;
    ui->dialog_count = place + 1;
    ui->message.until = 0;
    enter(ui, dialog);
}

void ui_close(Ui *ui) {
    ui->dialog_count = int_max(0, ui->dialog_count - 1);
    ui_drop_held_keys(ui);
}

const View *ui_top_view(const Ui *ui) {
    return ui->dialog_count > 0 ? ui->dialogs[ui->dialog_count - 1] : ui_page_view(ui, ui->page);
}

Label ui_amount(const Ui *ui, double amount) {
    return format_amount(amount, game_notation(ui->game));
}

Label ui_money(const Ui *ui, double amount) {
    return format_money(amount, game_notation(ui->game));
}

Label ui_amount_owned(const Ui *ui, double amount) {
    return format_amount_owned(amount, game_notation(ui->game));
}

Label ui_money_owned(const Ui *ui, double amount) {
    return format_money_owned(amount, game_notation(ui->game));
}

Label ui_amount_price(const Ui *ui, double amount) {
    return format_amount_price(amount, game_notation(ui->game));
}

Label ui_money_price(const Ui *ui, double amount) {
    return format_money_price(amount, game_notation(ui->game));
}

Label ui_count(const Ui *ui, double count, const char *noun) {
    Label label;
    text_format(label.text, sizeof label.text, "%s %s%s", ui_amount_owned(ui, floor(count)).text, noun,
                format_plural(floor(count)));
    return label;
}

Label ui_wait(double seconds) {
    if (seconds <= 0) {
        return (Label){"now"};
    }
    return isfinite(seconds) ? format_duration_short(ceil(seconds)) : (Label){"–"};
}

Label ui_depth(double metres) {
    Label label;
    text_format(label.text, sizeof label.text, metres < 1e4 ? "%.0f m" : "%.0f km",
                metres < 1e4 ? metres : metres / 1000);
    return label;
}

bool ui_animates(const Ui *ui) {
    return !ui->game->state.settings.less_motion && !ui->slow_line;
}
