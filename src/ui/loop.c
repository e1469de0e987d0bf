#include "ui/loop.h"

#include "base/text.h"
#include "game/engine/forecast.h"
#include "game/engine/seconds.h"
#include "game/systems/claim.h"
#include "io/clock.h"
#include "ui/dialogs/report.h"
#include "ui/frame.h"
#include "ui/keys.h"
#include "ui/screens/pages.h"
#include "ui/term/display.h"
#include "ui/term/reader.h"

#include <math.h>

static const double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;
static const double FRAME_SECONDS = 1.0 / 20;
static const double DOZE_AFTER_SECONDS = 20;
/* Dozing, the header and the goal follow every second, and the rest of the screen this often. */
static const double DOZING_BODY_SECONDS = 2;

typedef struct {
    Ui *ui;
    Store *store;
    Reader reader;
    double ticked_to;  /* the moment that the game stands for */
    bool absence_owed; /* the wall clock was unset at the start, so the time away is not known yet */
    double touched_at;
    bool focused;
    bool guessing_theme; /* for a new game, until the terminal says what its background is */
    bool answer_due;     /* there was input since the last frame */
    double frame_due, body_due;
} Loop;

static void report_absence(Loop *loop, const AwayReport *report) {
    ui_report_away(loop->ui, report);
    loop->ui->wants_save_now = true;
    loop->answer_due = true;
}

static void pay_absence(Loop *loop) {
    Game *game = loop->ui->game;
    const double wall = clock_wall();
    AwayReport report;
    /* With an unset clock, this counts the time played since the start as paid. */
    away_stamp(game, 0);
    away_catch_up(game, wall, &report);
    loop->absence_owed = game->state.saved_at != wall;
    if (!loop->absence_owed) {
        report_absence(loop, &report);
    }
}

static void run_ticks(Loop *loop, double now) {
    const double gap = now - loop->ticked_to;
    if (gap > AWAY_GAP_SECONDS) {
        AwayReport report;
        away_advance(loop->ui->game, gap, &report);
        loop->ticked_to = now;
        report_absence(loop, &report);
        return;
    }
    const int ticks = (int)(gap * TICKS_PER_SECOND);
    for (int i = 0; i < ticks; i++) {
        game_tick(loop->ui->game);
    }
    loop->ticked_to += ticks * TICK_SECONDS;
}

static void pass_time(Loop *loop, double now) {
    run_ticks(loop, now);
    if (loop->absence_owed) {
        pay_absence(loop);
    }
}

static void show_warning(Loop *loop) {
    const char *warning = store_warning(loop->store);
    text_copy(loop->ui->save_warning, sizeof loop->ui->save_warning, warning != NULL ? warning : "");
}

/* A save is dated now, so the time that a slow frame or a stop took is run first. */
static void save(Loop *loop) {
    pass_time(loop, clock_steady());
    store_write(loop->store, loop->ui->game);
    loop->ui->wants_save = loop->ui->wants_save_now = false;
    show_warning(loop);
}

static void fit_window(Loop *loop) {
    int width;
    int height;
    display_measure(&width, &height);
    ui_resize(loop->ui, width, height);
}

static void take_input(Loop *loop, Input input, double now) {
    loop->answer_due = true;
    loop->focused = input.kind != INPUT_BLUR;
    loop->touched_at = now;
    if (input.kind == INPUT_QUIT) {
        loop->ui->wants_quit = true;
    } else if (input.kind == INPUT_SUSPEND) {
        save(loop);
        display_suspend();
        fit_window(loop);
    } else if (input.kind == INPUT_LIGHT_BACKGROUND) {
        if (loop->guessing_theme) {
            loop->ui->game->state.settings.theme = THEME_LIGHT;
        }
        loop->guessing_theme = false;
    } else if (input.kind == INPUT_RESIZE) {
        ui_resize(loop->ui, input.x, input.y);
    } else {
        ui_handle(loop->ui, input);
    }
}

static DisplayOptions display_options(const Ui *ui) {
    static const Palette PALETTES[THEME_COUNT] = {
        [THEME_DARK] = PALETTE_DARK, [THEME_LIGHT] = PALETTE_LIGHT, [THEME_NONE] = PALETTE_NONE};
    const Settings *settings = &ui->game->state.settings;
    return (DisplayOptions){.palette = ui->options.no_color ? PALETTE_NONE : PALETTES[settings->theme],
                            .ascii = ui->options.ascii,
                            .mouse = settings->mouse && !ui->options.no_mouse};
}

static void show_frame(Loop *loop, double now) {
    Ui *ui = loop->ui;
    if (ui->wants_redraw) {
        fit_window(loop);
    }
    if (!ui->dozing || loop->answer_due || now >= loop->body_due ||
        ui->drawn_view_changes != ui->view_changes) {
        ui_draw(ui);
        loop->body_due = now + DOZING_BODY_SECONDS;
    } else {
        ui_draw_figures(ui);
    }
    display_show(&ui->canvas, display_options(ui), ui->wants_bell);
    ui->wants_bell = ui->wants_redraw = loop->answer_due = false;
    loop->frame_due = now + (ui->dozing ? 1 : ui_animates(ui) ? FRAME_SECONDS : TICK_SECONDS);
}

/* Returns how long the loop may then sleep. A key's answer is on screen before anything slow is done. */
static double take_turn(Loop *loop, double now) {
    Ui *ui = loop->ui;
    const Pace pace = ui_update(ui, now);
    ui->dozing = pace == PACE_REST && (!loop->focused || now - loop->touched_at >= DOZE_AFTER_SECONDS);
    if (loop->answer_due || now >= loop->frame_due) {
        show_frame(loop, now);
    }
    if (ui->wants_save) {
        store_note_action(loop->store);
        ui->wants_save = false;
    }
    if (ui->wants_save_now || now >= store_due(loop->store)) {
        save(loop);
    }
    if (pace == PACE_REST && ui->game->state.features[FEATURE_CLAIM] && claim_offer(ui->game).worth_it) {
        /* For the goal line, which quotes the last forecast. */
        claim_forecast(ui->game);
    }
    return pace == PACE_WORK ? 0 : fmin(loop->frame_due, store_due(loop->store)) - clock_steady();
}

static void begin(Loop *loop) {
    loop->guessing_theme =
        loop->ui->game->state.clock == 0 && loop->ui->game->state.settings.theme == THEME_DARK;
    if (loop->guessing_theme) {
        display_ask_background();
    }
    pay_absence(loop);
    if (store_notice(loop->store) != NULL) {
        ui_report(loop->ui, "About your save", "%s", store_notice(loop->store));
    }
    show_warning(loop);
    fit_window(loop);
}

void loop_play(Game *game, Store *store, UiOptions options) {
    double now = clock_steady();
    Loop loop = {.ui = ui_create(game, &SITEMAP, options, now),
                 .store = store,
                 .ticked_to = now,
                 .touched_at = now,
                 .focused = true};
    begin(&loop);
    while (!loop.ui->wants_quit) {
        reader_wait(&loop.reader, take_turn(&loop, now));
        now = loop.ui->now = clock_steady();
        pass_time(&loop, now);
        for (Input input;
             !loop.ui->wants_quit && (input = reader_next(&loop.reader, now)).kind != INPUT_NONE;) {
            take_input(&loop, input, now);
        }
    }
    pass_time(&loop, clock_steady());
    ui_destroy(loop.ui);
}
