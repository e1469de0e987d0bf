#include "ui/parlour/show.h"

#include "base/set.h"
#include "game/systems/back_room.h"
#include "ui/parlour/panels.h"

#include <math.h>
#include <string.h>

static const double FIRST_STOP_SECONDS = 0.4;
static const double NEXT_STOP_SECONDS = 0.2;
static const double SUSPENSE_SECONDS = 0.5;
static const double NUDGE_SECONDS = 0.2;
static const double STEP_SECONDS = 0.36;
static const double LATE_KEY_SECONDS = 0.3;
static const double SPECTACLE_SECONDS = 1.6;
/* A pull that pays this many marks by itself is a spectacle, and so is the one that wins the night. */
static const double BIG_WIN_MARKS = 1.5;

/* With two reels at rest, the last one lingers where it alone decides on the mark. */
static bool hangs_on(const NightContent *content, const Night *night, int reel) {
    NightMachine machine;
    machine_build(&machine, content, night);
    const double clears = night_hold_odds(&machine, ALL_REELS & ~(1 << reel)).clears;
    return clears > 0 && clears < 1;
}

static void plan(const NightContent *content, NightShow *show, bool won) {
    const NightReport *report = &show->report;
    double at = 0;
    FOR_EACH_IN_SET (reel, (uint32_t)report->spun) {
        const bool last = report->spun >> (reel + 1) == 0;
        at += at == 0 ? FIRST_STOP_SECONDS : NEXT_STOP_SECONDS;
        at += last && report->spun != ALL_REELS && hangs_on(content, &show->before, reel) ? SUSPENSE_SECONDS
                                                                                          : 0;
        show->stops_at[reel] = at;
    }
    at += report->nudged != 0 ? NUDGE_SECONDS : 0;
    show->counts_at = at > 0 ? at + REEL_BOUNCE_SECONDS : 0;
    show->celebrates_at = show->counts_at + report->explanation.count * STEP_SECONDS;
    const double mark = night_mark(content, &show->before, show->before.cleared);
    const bool big =
        won || report->showing.chips >= fmax(BIG_WIN_MARKS * mark, PAY_TABLE[PAY_DOUBLE_BARS].prize);
    show->ends_at = show->celebrates_at + (big ? SPECTACLE_SECONDS * (won ? 2 : 1) : 0);
}

void show_play(Ui *ui, NightShow *show, NightMove move, int argument) {
    const NightContent *content = night_content(ui);
    const BackRoomState *room = &ui->game->state.back_room;
    const Night before = room->night;
    const double paid = room->paid;
    const double money = ui->game->state.money;
    if (!ui_do(ui, night_command(move, argument))) {
        return;
    }
    *show = (NightShow){.stage = SHOW_SPINNING, .before = before};
    /* A night carries its own seed, so a copy makes the same move and says how it went. */
    Night replay = before;
    night_play(content, &replay, move, argument, &show->report);
    memcpy(show->places_before, before.places, sizeof before.places);
    memcpy(show->before.places, replay.places, sizeof replay.places);
    show->before.respins_used += move == NIGHT_RESPIN;
    show->before.nudges_used += move == NIGHT_NUDGE;
    show->money = room->paid - paid;
    show->money_before = money;
    show->lingers = show->report.cleared || !night_is_on(&replay);
    show->began_at = ui->now;
    plan(content, show, show->report.cleared && replay.cleared == NIGHT_ROUNDS);
    ui->wants_save_now = true;
}

void show_skip(const Ui *ui, NightShow *show) {
    show->ended_at = show->stage != SHOW_OVER ? ui->now : show->ended_at;
    show->stage = SHOW_OVER;
}

bool show_just_ended(const Ui *ui, const NightShow *show) {
    return show->ended_at > 0 && ui->now - show->ended_at < LATE_KEY_SECONDS;
}

/* The reels wait for the save, so that no outcome is ever seen that a crash could take back. */
Pace show_update(Ui *ui, NightShow *show) {
    if (show->stage == SHOW_OVER) {
        return PACE_REST;
    }
    if (ui->wants_save_now && ui->sitemap->solo == NULL) {
        show->began_at = ui->now;
    } else {
        const double since = ui_animates(ui) ? ui->now - show->began_at : INFINITY;
        show->stage = since < show->counts_at       ? SHOW_SPINNING
                      : since < show->celebrates_at ? SHOW_COUNTING
                      : since < show->ends_at       ? SHOW_CELEBRATING
                                                    : SHOW_OVER;
        show->ended_at = show->stage == SHOW_OVER && ui_animates(ui) && show->ends_at > 0 ? ui->now : 0;
    }
    ui->in_suspense = show->stage != SHOW_OVER;
    ui->hidden_prize = ui->in_suspense ? show->money : 0;
    ui->money_before_prize = show->money_before;
    return ui->in_suspense ? PACE_ANIMATE : PACE_REST;
}

bool show_is_behind(const NightShow *show) {
    return show->stage != SHOW_OVER || show->lingers;
}

const Night *show_night(const Ui *ui, const NightShow *show) {
    return show_is_behind(show) ? &show->before : night_of(ui);
}

ReelView show_reels(const Ui *ui, const NightShow *show) {
    const Night *night = show_night(ui, show);
    const double since = ui->now - show->began_at;
    ReelView view = {.strip = night->strip};
    memcpy(view.places, show->stage == SHOW_SPINNING && since <= 0 ? show->places_before : night->places,
           sizeof view.places);
    if (show->stage != SHOW_SPINNING) {
        view.held = show_is_behind(show) ? 0 : night->held;
        view.lit = (night->phase != NIGHT_HOLDING || show_is_behind(show)) && show->report.showing.chips > 0;
        return view;
    }
    view.held = night->held;
    view.lever = show->report.spun != 0 ? reel_lever(since) : 0;
    FOR_EACH_IN_SET (reel, since > 0 ? (uint32_t)show->report.nudged : 0) {
        view.turns_left[reel] =
            since < NUDGE_SECONDS ? 1 - since / NUDGE_SECONDS : reel_turns_left(NUDGE_SECONDS - since);
    }
    FOR_EACH_IN_SET (reel, since > 0 ? (uint32_t)show->report.spun : 0) {
        view.turns_left[reel] = reel_turns_left(show->stops_at[reel] - since);
    }
    return view;
}

int show_steps(const Ui *ui, const NightShow *show) {
    const int count = show->report.explanation.count;
    if (show->stage == SHOW_COUNTING) {
        return int_min(count, 1 + (int)((ui->now - show->began_at - show->counts_at) / STEP_SECONDS));
    }
    return show->stage == SHOW_SPINNING ? 0 : count;
}

double show_celebrated(const Ui *ui, const NightShow *show) {
    return ui->now - show->began_at - show->celebrates_at;
}
