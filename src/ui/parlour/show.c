#include "ui/parlour/show.h"

#include "game/systems/back_room.h"
#include "ui/parlour/panels.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

static const double FIRST_STOP_SECONDS = 0.4;
static const double NEXT_STOP_SECONDS = 0.2;
static const double SUSPENSE_SECONDS = 0.5;
static const double NUDGE_SECONDS = 0.2;
static const double STEP_SECONDS = 0.36;
static const double SPECTACLE_SECONDS = 1.6;
/* A pull that pays this many marks by itself is a spectacle, and so is the one that wins the night. */
static const double BIG_WIN_MARKS = 1.5;

/* With two reels at rest, the last one lingers where it alone decides on the mark. */
static void plan(const NightContent *content, NightShow *show) {
    const NightReport *report = &show->report;
    const NightMachine machine = machine_of(content, &show->before);
    double at = report->nudged != 0 ? NUDGE_SECONDS : 0;
    FOR_EACH_IN_SET (reel, (BitSet)report->spun) {
        const bool is_last = report->spun != ALL_REELS && report->spun >> (reel + 1) == 0;
        const double clears = is_last ? night_odds(&machine, ALL_REELS & ~(1 << reel)).clears : 0;
        at += (at == 0 ? FIRST_STOP_SECONDS : NEXT_STOP_SECONDS) +
              (clears > 0 && clears < 1 ? SUSPENSE_SECONDS : 0);
        show->stops_at[reel] = at;
    }
    show->marks = report->showing.chips / machine.mark;
    const bool big =
        show->marks >= BIG_WIN_MARKS && report->showing.chips >= PAY_TABLE[PAY_DOUBLE_BARS].prize;
    show->counts_at = at > 0 ? at + REEL_BOUNCE_SECONDS : 0;
    show->celebrates_at = show->counts_at + report->explanation.count * STEP_SECONDS;
    show->ends_at = show->celebrates_at + SPECTACLE_SECONDS * (show->wins_night ? 2 : big);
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
    show->report = night_play(content, &replay, move, argument);
    memcpy(show->places_before, before.places, sizeof before.places);
    memcpy(show->before.places, replay.places, sizeof replay.places);
    show->before.respins_used += move == NIGHT_RESPIN;
    show->before.nudges_used += move == NIGHT_NUDGE;
    show->money = room->paid - paid;
    show->money_before = money;
    show->lingers = show->report.cleared || !night_is_on(&replay);
    show->began_at = ui->now;
    show->wins_night = show->report.cleared && replay.cleared == NIGHT_ROUNDS;
    plan(content, show);
    ui->wants_save_now = true;
}

/* The reels wait for the save, so that no outcome is ever seen that a crash could take back. */
Pace show_update(Ui *ui, NightShow *show) {
    if (show->stage == SHOW_OVER) {
        return PACE_REST;
    }
    if (ui->wants_save_now && ui->sitemap->solo == NULL) {
        show->began_at = ui->now;
    } else {
        show->since = ui_animates(ui) ? ui->now - show->began_at : INFINITY;
        show->stage = show->since < show->counts_at       ? SHOW_SPINNING
                      : show->since < show->celebrates_at ? SHOW_COUNTING
                      : show->since < show->ends_at       ? SHOW_CELEBRATING
                                                          : SHOW_OVER;
        show->ended_at = show->stage == SHOW_OVER && ui_animates(ui) && show->ends_at > 0 ? ui->now : 0;
    }
    ui->in_suspense = show->stage != SHOW_OVER;
    ui->hidden_prize = ui->in_suspense ? show->money : 0;
    ui->money_before_prize = show->money_before;
    return ui->in_suspense ? PACE_ANIMATE : PACE_REST;
}

ReelView show_reels(const NightShow *show, const Night *night) {
    const bool spinning = show->stage == SHOW_SPINNING;
    const double since = show->since;
    ReelView view = {.strip = night->strip,
                     .held = spinning || !show_is_behind(show) ? night->held : 0,
                     .lit = !spinning && show->report.showing.chips > 0,
                     .lever = spinning && show->report.spun != 0 ? reel_lever(since) : 0};
    memcpy(view.places, spinning && since <= 0 ? show->places_before : night->places, sizeof view.places);
    for (int reel = 0; reel < REEL_COUNT && spinning && since > 0; reel++) {
        if (set_has((BitSet)show->report.spun, reel)) {
            view.turns_left[reel] = reel_turns_left(show->stops_at[reel] - since);
        } else if (set_has((BitSet)show->report.nudged, reel)) {
            view.turns_left[reel] =
                since < NUDGE_SECONDS ? 1 - since / NUDGE_SECONDS : reel_turns_left(NUDGE_SECONDS - since);
        }
    }
    return view;
}

int show_steps(const NightShow *show) {
    const int count = show->stage == SHOW_SPINNING ? 0 : show->report.explanation.count;
    return show->stage == SHOW_COUNTING
               ? int_min(count, 1 + (int)((show->since - show->counts_at) / STEP_SECONDS))
               : count;
}

static void draw_lights(Canvas *canvas, Rect rect, double seconds) {
    enum { SPACING = 4, STEPS_PER_SECOND = 14 };
    const int step = (int)(seconds * STEPS_PER_SECOND) % SPACING;
    const Style lit = style_color(226) | STYLE_BOLD;
    for (int x = step; x < rect.width; x += SPACING) {
        const int places[][2] = {{rect.x + x, rect.y},
                                 {rect.x + rect.width - 1 - x, rect.y + rect.height - 1}};
        for (int i = 0; i < COUNT_OF(places); i++) {
            const bool inside = rect_contains(canvas_rect(canvas), places[i][0], places[i][1]);
            if (inside && canvas_cell(canvas, places[i][0], places[i][1])->glyph == U'─') {
                canvas_put(canvas, places[i][0], places[i][1], U'●', lit);
            }
        }
    }
    for (int y = 1 + step / 2; y < rect.height - 1; y += SPACING / 2) {
        canvas_put(canvas, rect.x + rect.width - 1, rect.y + y, U'●', lit);
        canvas_put(canvas, rect.x, rect.y + rect.height - 1 - y, U'●', lit);
    }
}

/* Each coin flies the same arc again and again, so that a frame follows from the time alone. */
static void draw_fountain(Canvas *canvas, Rect rect, double seconds) {
    enum { CELLS_PER_COIN = 9, MOST_COINS = 160 };
    static const uint32_t GLYPHS[] = {U'●', U'$', U'✦', U'●', U'•'};
    static const int COLORS[] = {220, 226, 214, 229, 178, 87};
    Rng rng = rng_seeded(1);
    for (int coin = 0; coin < int_min(MOST_COINS, rect.width * rect.height / CELLS_PER_COIN); coin++) {
        const double flown = (seconds - rng_unit(&rng)) / rng_between(&rng, 0.9, 1.3);
        const double reach = rng_between(&rng, -0.6, 0.6) * rect.width;
        const double top = rng_between(&rng, 0.45, 1.05) * rect.height;
        const double part = flown - floor(flown);
        if (flown >= 0) {
            draw_over(canvas, rect, rect.x + rect.width / 2 + (int)lround(reach * part),
                      rect.y + rect.height - (int)lround(4 * top * part * (1 - part)),
                      GLYPHS[coin % COUNT_OF(GLYPHS)],
                      style_color(COLORS[coin % COUNT_OF(COLORS)]) | STYLE_BOLD);
        }
    }
}

static void draw_big_number(Canvas *canvas, Rect rect, double number, const char *caption) {
    enum { FIGURE_WIDTH = 4, PLATE_ROWS = 5 };
    const Text figures = text_printf("%.0f", number);
    const int width = (int)strlen(figures.text) * FIGURE_WIDTH - 1;
    const int plate_width = int_max(width, glyph_text_width(caption) + 2) + 6;
    if (plate_width > rect.width || PLATE_ROWS > rect.height) {
        return;
    }
    const Rect plate = rect_centered(rect, plate_width, PLATE_ROWS);
    canvas_fill(canvas, plate, ' ', INK_TEXT);
    const Rect place = rect_centered(draw_panel(canvas, plate, ""), width, PLATE_ROWS);
    canvas_restyle(canvas, plate, INK_KEY);
    draw_centered(canvas, plate, INK_ACTIVE, " %s ", caption);
    for (int i = 0; figures.text[i] != '\0'; i++) {
        draw_sprite(canvas, place, place.x + i * FIGURE_WIDTH, place.y,
                    sprite_find("figure", figures.text[i] - '0'), INK_MONEY);
    }
}

void show_celebrate(Canvas *canvas, const NightShow *show, Rect frame, Rect reels) {
    const double seconds = show->since - show->celebrates_at;
    draw_lights(canvas, frame, seconds);
    draw_fountain(canvas, reels, seconds);
    draw_big_number(canvas, reels, round(show->report.showing.chips * fmin(1, seconds / 0.5)),
                    show->wins_night   ? "YOU BEAT THE HOUSE"
                    : show->marks >= 8 ? "PAYDIRT!"
                    : show->marks >= 3 ? "JACKPOT"
                                       : "BIG WIN");
}
