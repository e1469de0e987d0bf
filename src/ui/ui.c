#include "ui/ui.h"

#include "base/alloc.h"
#include "game/model/price.h"
#include "game/model/queries.h"
#include "game/systems/waits.h"
#include "ui/widgets/text.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct ViewState {
    const View *view;
    ViewState *next;
    max_align_t bytes[];
};

static void forget_views(Ui *ui) {
    for (ViewState *state; (state = ui->states) != NULL; free(state)) {
        ui->states = state->next;
        if (state->view->release != NULL) {
            state->view->release(state->bytes);
        }
    }
}

void ui_forget_game(Ui *ui) {
    forget_views(ui);
    ui->feed.events_seen = 0;
    ui->feed.total = ui->answers.total = 0;
    ui->goal_page = PAGE_NONE;
    for (PageId page = PAGE_MINE; page < PAGE_COUNT; page++) {
        ui->page_known[page] = ui_page_is_open(ui, page);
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
    ui_forget_game(ui);
    return ui;
}

void ui_destroy(Ui *ui) {
    forget_views(ui);
    canvas_free(&ui->canvas);
    free(ui);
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
    ViewState **link = &ui->states;
    while (*link != NULL && (*link)->view != view) {
        link = &(*link)->next;
    }
    if (*link == NULL) {
        *link = alloc_zeroed(1, sizeof(ViewState) + view->state_size);
        (*link)->view = view;
    }
    return (*link)->bytes;
}

static void explain_price(Ui *ui, Price price) {
    const Text whole = describe_price(ui->game, price);
    const double wait = price_wait(ui->game, price);
    price.amount -= price_balance(ui->game, price);
    ui_say(ui, INK_WARN,
           wait > 0 && isfinite(wait) ? "That costs %s: %s to go, about %s." : "That costs %s: %s to go.",
           whole.text, describe_price(ui->game, price).text, format_duration(ceil(wait)).text);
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
    FORMAT_TEXT(text, format);
    text_copy(ui->message.text, sizeof ui->message.text, text);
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

static bool has_feature(const Ui *ui, Feature feature) {
    return feature == FROM_THE_START || ui->game->state.features[feature];
}

bool ui_page_is_open(Ui *ui, PageId page) {
    const PageInfo *info = &ui->sitemap->pages[page];
    return has_feature(ui, info->feature) && (info->view->is_open == NULL || info->view->is_open(ui));
}

void ui_drop_held_keys(Ui *ui) {
    ui->view_changes++;
    guard_note_change(&ui->guard, ui->now);
}

static void enter(Ui *ui, const View *view) {
    ui->message.until = 0;
    ui_drop_held_keys(ui);
    if (view->enter != NULL) {
        view->enter(ui);
    }
}

void ui_show(Ui *ui, PageId page) {
    const PageInfo *info = &ui->sitemap->pages[page];
    if (!has_feature(ui, info->feature)) {
        ui_say(ui, INK_WARN, "Not open yet: %s first.",
               describe_condition(ui->game, &ui->game->content->features[info->feature].needs).text);
    } else if (!ui_page_is_open(ui, page)) {
        ui_say(ui, INK_WARN, "Not open yet.");
    } else {
        ui->dialog_count = 0;
        ui->page = ui->last_pages[info->screen] = page;
        ui->page_known[page] = true;
        enter(ui, info->view);
    }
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

int ui_dialogs_under(const Ui *ui, const View *dialog) {
    int place = 0;
    while (place < ui->dialog_count && ui->dialogs[place] != dialog) {
        place++;
    }
    return place;
}

void ui_open(Ui *ui, const View *dialog) {
    const int place = ui_dialogs_under(ui, dialog);
    assert(place < UI_MAX_DIALOGS);
    ui->dialogs[place] = dialog;
    ui->dialog_count = place + 1;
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
