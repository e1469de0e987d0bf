#include "ui/timekeeper.h"

#include "game/engine/away.h"
#include "game/engine/seconds.h"
#include "io/clock.h"
#include "ui/dialogs/away.h"

#include <math.h>

static const double LEFT_ALONE_SECONDS = 30 * 60;

typedef struct {
    double steady, wall;
} Clocks;

/* A sleep between the two readings would look like a jump of the wall clock, and be paid twice. */
static Clocks read_clocks(void) {
    Clocks clocks;
    do {
        clocks.steady = clock_steady();
        clocks.wall = clock_wall();
    } while (clock_steady() - clocks.steady > 1);
    return clocks;
}

Timekeeper timekeeper_start(Ui *ui, bool (*goes_on)(Ui *ui, double share)) {
    return (Timekeeper){.ui = ui,
                        .goes_on = goes_on,
                        .ticked_to = clock_steady(),
                        .wall_lead = NAN,
                        .highest_lead = NAN,
                        .absence_owed = true,
                        .mark = away_report_mark(ui->game)};
}

/* Returns the seconds that are left unpaid, where the player has stopped it. */
static double pay_absence(Timekeeper *keeper, double seconds) {
    Ui *ui = keeper->ui;
    const int64_t ticks = away_begin(ui->game, seconds);
    int64_t left = ticks;
    while (away_to_next_change(ui->game, &left)) {
        if (!keeper->goes_on(ui, 1 - (double)left / (double)ticks)) {
            ui->wants_quit = true;
            return (double)left / TICKS_PER_SECOND;
        }
    }
    away_finish(ui->game, left);
    if (seconds > AWAY_GAP_SECONDS) {
        AwayReport report = away_report_since(ui->game, &keeper->mark);
        keeper->reported_seconds = report.paid ? report.seconds : 0;
        report.seconds = report.paid ? report.seconds : seconds;
        ui_report_away(ui, &report);
    }
    ui->wants_save_now = true;
    return 0;
}

/* Under WSL2, or in a paused virtual machine, only the wall clock shows that time has passed. A clock that
 * only comes back to where it once stood, in this run or before it, shows nothing. `slept` is paid already.
 */
static double wall_clocks_jump(Timekeeper *keeper, Clocks clocks, double slept) {
    if (!away_clock_is_set(clocks.wall)) {
        return 0;
    }
    const double lead = clocks.wall - clocks.steady;
    const bool jumped = lead - keeper->wall_lead > AWAY_GAP_SECONDS;
    const double jump =
        lead - (lead > keeper->highest_lead - AWAY_GAP_SECONDS ? keeper->highest_lead : keeper->wall_lead);
    keeper->wall_lead = lead;
    keeper->highest_lead = fmax(keeper->highest_lead, lead);
    return jumped ? fmax(0, away_seconds_unpaid(keeper->ui->game, clocks.wall - slept - jump, clocks.wall) -
                                slept)
                  : 0;
}

double timekeeper_run(Timekeeper *keeper) {
    Game *game = keeper->ui->game;
    const Clocks clocks = read_clocks();
    const double gap = clocks.steady - keeper->ticked_to;
    const double slept = gap > AWAY_GAP_SECONDS ? gap : 0;
    const double absence = slept + wall_clocks_jump(keeper, clocks, slept);
    if (gap > AWAY_GAP_SECONDS) {
        keeper->ticked_to = clocks.steady;
    } else {
        const int ticks = (int)(gap * TICKS_PER_SECOND);
        for (int i = 0; i < ticks; i++) {
            game_tick(game);
        }
        keeper->ticked_to += (double)ticks / TICKS_PER_SECOND;
    }
    double unpaid = absence > 0 ? pay_absence(keeper, absence) : 0;
    if (keeper->absence_owed && away_clock_is_set(clocks.wall)) {
        /* This counts the time played since the start as paid. */
        away_stamp(game, 0);
        keeper->absence_owed = false;
        unpaid += pay_absence(keeper, away_seconds_owed(game, clocks.wall));
        away_stamp(game, clocks.wall - unpaid);
    }
    return unpaid;
}

bool timekeeper_greet(Timekeeper *keeper) {
    Ui *ui = keeper->ui;
    AwayReport report = away_report_since(ui->game, &keeper->mark);
    if (report.seconds - keeper->reported_seconds < LEFT_ALONE_SECONDS || report.activity.earned <= 0) {
        return false;
    }
    report.paid = true;
    ui_report_away(ui, &report);
    return true;
}

void timekeeper_note_touch(Timekeeper *keeper) {
    keeper->mark = away_report_mark(keeper->ui->game);
    keeper->reported_seconds = 0;
}
