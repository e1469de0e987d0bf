#include "ui/loop.h"

#include "base/text.h"
#include "io/clock.h"
#include "ui/actions.h"
#include "ui/dialogs/report.h"
#include "ui/dialogs/rival.h"
#include "ui/frame.h"
#include "ui/keys.h"
#include "ui/term/display.h"
#include "ui/term/focus.h"
#include "ui/term/layouts.h"
#include "ui/term/line.h"
#include "ui/term/reader.h"
#include "ui/term/tty.h"
#include "ui/timekeeper.h"

#include <math.h>
#include <stdlib.h>

static const double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;
static const double FRAME_SECONDS = 1.0 / 20;
static const double DOZE_AFTER_SECONDS = 20;
/* Dozing, the header and the goal follow every second, and the rest of the screen this often. */
static const double DOZING_BODY_SECONDS = 2;

typedef struct {
    Ui *ui;
    Store *store; /* NULL for a game played on its own, which has no use for `keeper` either */
    Reader reader;
    Timekeeper keeper;
    double touched_at;
    Focus focus;
    bool answer_due; /* there was input since the last frame */
    double frame_due, body_due;
} Loop;

static void pass_time(Loop *loop) {
    if (loop->store == NULL) {
        return;
    }
    timekeeper_run(&loop->keeper);
    store_owe(loop->store, loop->keeper.unpaid_seconds);
    loop->keeper.unpaid_seconds = 0;
}

static void show_trouble(Loop *loop) {
    const char *warning = store_warning(loop->store);
    text_copy(loop->ui->save_warning, sizeof loop->ui->save_warning, warning != NULL ? warning : "");
    if (store_rival(loop->store) != NULL) {
        rival_ask(loop->ui, store_rival(loop->store), clock_wall());
    } else {
        rival_withdraw(loop->ui);
    }
}

/* A save is dated now, so the time that a slow frame or a stop took is run first. */
static void save(Loop *loop) {
    if (loop->store == NULL) {
        return;
    }
    pass_time(loop);
    store_write(loop->store, loop->ui->game);
    loop->ui->wants_save = loop->ui->wants_save_now = false;
    show_trouble(loop);
}

/* Returns when the next save is due. */
static double save_if_due(Loop *loop, double now) {
    Ui *ui = loop->ui;
    if (loop->store == NULL) {
        return INFINITY;
    }
    if (ui->wants_save) {
        store_note_action(loop->store);
        ui->wants_save = false;
    }
    if (ui->wants_save_now || now >= store_due(loop->store)) {
        save(loop);
    }
    return store_due(loop->store);
}

static void fit_window(Loop *loop) {
    int width;
    int height;
    display_measure(&width, &height);
    ui_resize(loop->ui, width, height);
}

static void take_touch(Loop *loop, Input input) {
    if (loop->store == NULL) {
        ui_handle(loop->ui, input);
        return;
    }
    const int key = input.kind == INPUT_OTHER_KEY ? layout_letter((uint32_t)input.x) : input.key;
    if (key == 'q' || !timekeeper_greet(&loop->keeper)) {
        ui_handle(loop->ui, input);
    }
    timekeeper_note_touch(&loop->keeper);
}

static void take_input(Loop *loop, Input input, double now) {
    loop->answer_due = true;
    const FocusEffect effect = focus_note(&loop->focus, input.kind, now);
    loop->touched_at = now;
    if (input.kind == INPUT_QUIT) {
        loop->ui->wants_quit = true;
    } else if (input.kind == INPUT_SUSPEND) {
        save(loop);
        reader_drain(&loop->reader);
        display_suspend(input.key != K_NONE);
        fit_window(loop);
    } else if (input.kind == INPUT_DARK_BACKGROUND || input.kind == INPUT_LIGHT_BACKGROUND) {
        display_note_background(input.kind == INPUT_LIGHT_BACKGROUND ? BACKGROUND_LIGHT : BACKGROUND_DARK);
    } else if (input.kind == INPUT_RESIZE) {
        ui_resize(loop->ui, input.x, input.y);
    } else if (effect == FOCUS_UNSURE && keys_hold_back(loop->ui, input)) {
        return;
    } else if (input.kind != INPUT_FOCUS && input.kind != INPUT_BLUR && effect != FOCUS_GIVEN) {
        take_touch(loop, input);
    }
}

static Palette palette_of(Theme theme) {
    const bool light = theme == THEME_AUTO ? display_background() == BACKGROUND_LIGHT : theme == THEME_LIGHT;
    return theme == THEME_NONE ? PALETTE_NONE : light ? PALETTE_LIGHT : PALETTE_DARK;
}

static DisplayOptions display_options(const Ui *ui) {
    const Settings *settings = &ui->game->state.settings;
    return (DisplayOptions){.palette = ui->options.no_color ? PALETTE_NONE : palette_of(settings->theme),
                            .ascii = ui->options.ascii,
                            .mouse = settings->mouse && !ui->options.no_mouse,
                            .dozing = ui->dozing};
}

static void show_frame(Loop *loop, double now) {
    Ui *ui = loop->ui;
    if (ui->wants_redraw) {
        fit_window(loop);
    }
    if (!ui->dozing || loop->answer_due || now >= loop->body_due) {
        ui_draw(ui);
        loop->body_due = now + DOZING_BODY_SECONDS;
    } else {
        ui_draw_figures(ui);
    }
    display_show(&ui->canvas, display_options(ui), ui->wants_bell);
    loop->answer_due = ui->opening;
    ui->wants_bell = ui->wants_redraw = ui->opening = false;
    loop->frame_due = now + (ui->dozing ? 1 : ui_animates(ui) ? FRAME_SECONDS : TICK_SECONDS);
}

/* Returns how long the loop may then sleep. A key's answer is on screen before anything slow is done. */
static double take_turn(Loop *loop, double now) {
    Ui *ui = loop->ui;
    ui->slow_line = line_is_slow();
    const Pace pace = ui_update(ui, now);
    ui->dozing = pace == PACE_REST && (loop->focus.lost || now - loop->touched_at >= DOZE_AFTER_SECONDS);
    if (ui->drawn_view_changes != ui->view_changes) {
        loop->answer_due = true;
        display_skip_ahead();
    }
    const double held_for = display_wait(loop->answer_due);
    if (held_for == 0 && (loop->answer_due || now >= loop->frame_due)) {
        show_frame(loop, now);
    }
    const double save_due = save_if_due(loop, now);
    const double frame_due = held_for > 0 ? now + held_for : loop->frame_due;
    return pace == PACE_WORK ? 0 : fmin(frame_due, save_due) - clock_steady();
}

/* Ctrl-C ends a catch-up, and a long one shows how far it is. */
static bool catch_up_goes_on(Ui *ui, double share) {
    enum { SHOWN_AFTER_MS = 300 };
    const double now = clock_steady();
    if ((now - ui->now) * 1000 > SHOWN_AFTER_MS) {
        ui->now = now;
        ui_draw_catch_up(ui, share);
        if (display_wait(true) == 0) {
            display_show(&ui->canvas, display_options(ui), false);
        }
    }
    return !tty_wants_quit();
}

static void take_up_game(Loop *loop) {
    loop->keeper = timekeeper_start(loop->ui, catch_up_goes_on);
    pass_time(loop);
    const char *notice = store_notice(loop->store);
    const char *conversions = store_conversions(loop->store);
    if (conversions != NULL) {
        ui_report(loop->ui, "What became of what", "%s%s", conversions, notice != NULL ? notice : "");
    } else if (notice != NULL) {
        ui_report(loop->ui, "About your save", "%s", notice);
    }
    show_trouble(loop);
}

static void settle_rival(Loop *loop) {
    Ui *ui = loop->ui;
    const RivalAnswer answer = ui->rival_answer;
    ui->rival_answer = RIVAL_UNANSWERED;
    if (answer == RIVAL_OVERRULE && store_overrule_rival(loop->store, ui->game)) {
        ui_say(ui, INK_INFO, "This game goes on. 'paydirt backups' lists the other.");
    } else if (answer == RIVAL_TAKE && store_take_rival(loop->store, ui->game)) {
        ui_forget_game(ui);
        take_up_game(loop);
        ui_say(ui, INK_INFO, "The other game goes on. 'paydirt backups' lists the one that you left.");
    }
    show_trouble(loop);
}

static void begin(Loop *loop) {
    loop->ui->opening = true;
    fit_window(loop);
    if (loop->store != NULL) {
        take_up_game(loop);
    }
}

void loop_play(Game *game, const Sitemap *sitemap, Store *store, UiOptions options) {
    double now = clock_steady();
    Loop loop = {.ui = ui_create(game, sitemap, options, now),
                 .store = store,
                 .touched_at = now,
                 .focus = {.in_pane = getenv("TMUX") != NULL, .touched_at = now}};
    begin(&loop);
    while (!loop.ui->wants_quit) {
        reader_wait(&loop.reader, take_turn(&loop, now));
        now = loop.ui->now = clock_steady();
        pass_time(&loop);
        for (Input input;
             !loop.ui->wants_quit && (input = reader_next(&loop.reader, now)).kind != INPUT_NONE;) {
            take_input(&loop, input, now);
        }
        if (store != NULL) {
            settle_rival(&loop);
        }
    }
    reader_drain(&loop.reader);
    pass_time(&loop);
    ui_destroy(loop.ui);
}
