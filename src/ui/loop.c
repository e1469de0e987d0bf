#include "ui/loop.h"

#include "io/clock.h"
#include "ui/dialogs/reading.h"
#include "ui/dialogs/rival.h"
#include "ui/frame.h"
#include "ui/keys.h"
#include "ui/term/display.h"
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
/* A report of focus and the click that caused it come together, in either order. */
static const double TOGETHER_SECONDS = 0.15;
/* Less time than this is too little to have worked in another pane. */
static const double ELSEWHERE_SECONDS = 5;

typedef struct {
    Ui *ui;
    Store *store; /* NULL for a game played on its own, whose time stands still */
    Timekeeper keeper;
    enum { FOCUS_UNREPORTED, FOCUS_HELD, FOCUS_LOST } focus;
    double focus_settled_at; /* until then, a click is the one that brought the focus */
    double input_at, pressed_at;
    bool answer_due; /* there was input since the last frame */
    double frame_due, body_due;
} Loop;

static void pass_time(Loop *loop) {
    if (loop->store != NULL) {
        store_owe(loop->store, timekeeper_run(&loop->keeper));
    }
}

static void show_trouble(Loop *loop) {
    loop->ui->save_warning = store_warning(loop->store);
    rival_show(loop->ui, store_rival(loop->store), clock_wall());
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

static void fit_window(Ui *ui) {
    const Rect window = display_take();
    ui_resize(ui, window.width, window.height);
}

/* Whether a key or click does no more than bring the focus. tmux passes on the click that chooses a pane, and
 * by default reports no focus, so there a click that would spend after a pause is held back too. */
static bool only_brings_focus(Loop *loop, Input input, double now) {
    const bool brought = loop->focus == FOCUS_LOST || now < loop->focus_settled_at;
    const bool unsure = loop->focus == FOCUS_UNREPORTED && now - loop->pressed_at > ELSEWHERE_SECONDS &&
                        getenv("TMUX") != NULL;
    loop->focus = loop->focus == FOCUS_LOST ? FOCUS_HELD : loop->focus;
    loop->focus_settled_at = 0;
    loop->pressed_at = now;
    return input.kind == INPUT_CLICK && (brought || (unsure && keys_hold_back(loop->ui, input)));
}

static void take_touch(Loop *loop, Input input) {
    if (key_by_position(input) == 'q' || !timekeeper_greet(&loop->keeper)) {
        ui_handle(loop->ui, input);
    }
    timekeeper_note_touch(&loop->keeper);
}

static void take_input(Loop *loop, Input input, double now) {
    loop->answer_due = true;
    loop->input_at = now;
    if (input.kind == INPUT_QUIT) {
        loop->ui->wants_quit = true;
    } else if (input.kind == INPUT_SUSPEND) {
        save(loop);
        display_give_back();
        tty_stop(input.key != K_NONE);
    } else if (input.kind == INPUT_DARK_BACKGROUND || input.kind == INPUT_LIGHT_BACKGROUND) {
        loop->ui->background = input.kind == INPUT_LIGHT_BACKGROUND ? BACKGROUND_LIGHT : BACKGROUND_DARK;
    } else if (input.kind == INPUT_RESIZE) {
        fit_window(loop->ui);
    } else if (input.kind == INPUT_BLUR) {
        loop->focus = FOCUS_LOST;
    } else if (input.kind == INPUT_FOCUS) {
        loop->focus_settled_at = loop->focus != FOCUS_HELD ? now + TOGETHER_SECONDS : loop->focus_settled_at;
        loop->focus = FOCUS_HELD;
    } else if (input.kind == INPUT_WHEEL || !only_brings_focus(loop, input, now)) {
        take_touch(loop, input);
    }
}

static void show_canvas(Ui *ui) {
    const Settings *settings = &ui->game->state.settings;
    const Theme theme = ui->options.no_color ? THEME_NONE : settings->theme;
    const bool light = theme == THEME_AUTO ? ui->background == BACKGROUND_LIGHT : theme == THEME_LIGHT;
    const DisplayOptions options = {.palette = theme == THEME_NONE ? PALETTE_NONE
                                               : light             ? PALETTE_LIGHT
                                                                   : PALETTE_DARK,
                                    .background = ui->background,
                                    .ascii = ui->options.ascii,
                                    .mouse = settings->mouse && !ui->options.no_mouse,
                                    .dozing = ui->dozing};
    display_show(&ui->canvas, options, ui->wants_bell);
    ui->wants_bell = false;
}

static void show_frame(Loop *loop, double now) {
    Ui *ui = loop->ui;
    if (ui->wants_redraw) {
        fit_window(ui);
    }
    if (!ui->dozing || loop->answer_due || now >= loop->body_due) {
        ui_draw(ui);
        loop->body_due = now + DOZING_BODY_SECONDS;
    } else {
        ui_draw_figures(ui);
    }
    show_canvas(ui);
    loop->answer_due = ui->opening;
    ui->wants_redraw = ui->opening = false;
    loop->frame_due = now + (ui->dozing ? 1 : ui_animates(ui) ? FRAME_SECONDS : TICK_SECONDS);
}

/* Returns how long the loop may then sleep. A key's answer is on screen before anything slow is done. */
static double take_turn(Loop *loop, double now) {
    Ui *ui = loop->ui;
    ui->slow_line = line_is_slow();
    const Pace pace = ui_update(ui, now);
    ui->dozing =
        pace == PACE_REST && (loop->focus == FOCUS_LOST || now - loop->input_at >= DOZE_AFTER_SECONDS);
    if (ui->drawn_view_changes != ui->view_changes) {
        loop->answer_due = true;
        line_skip_ahead();
    }
    const double held_for = line_wait(loop->answer_due);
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
        if (line_wait(true) == 0) {
            show_canvas(ui);
        }
    }
    return !tty_wants_quit();
}

static void take_up_game(Loop *loop) {
    pass_time(loop);
    const char *notice = store_notice(loop->store);
    const char *conversions = store_conversions(loop->store);
    if (conversions != NULL || notice != NULL) {
        ui_report(loop->ui, conversions != NULL ? "What became of what" : "About your save", "%s%s",
                  conversions != NULL ? conversions : "", notice != NULL ? notice : "");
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
        loop->keeper = timekeeper_start(ui, catch_up_goes_on);
        take_up_game(loop);
        ui_say(ui, INK_INFO, "The other game goes on. 'paydirt backups' lists the one that you left.");
    }
    show_trouble(loop);
}

void loop_play(Game *game, const Sitemap *sitemap, Store *store, UiOptions options) {
    double now = clock_steady();
    Ui *ui = ui_create(game, sitemap, options, now);
    Loop loop = {.ui = ui,
                 .store = store,
                 .keeper = timekeeper_start(ui, catch_up_goes_on),
                 .input_at = now,
                 .pressed_at = now};
    ui->opening = true;
    fit_window(ui);
    if (store != NULL) {
        take_up_game(&loop);
    }
    while (!ui->wants_quit) {
        reader_wait(take_turn(&loop, now));
        now = ui->now = clock_steady();
        pass_time(&loop);
        for (Input input; !ui->wants_quit && (input = reader_next(now)).kind != INPUT_NONE;) {
            take_input(&loop, input, now);
        }
        if (store != NULL) {
            settle_rival(&loop);
        }
    }
    display_give_back();
    pass_time(&loop);
    ui_destroy(ui);
}
