/* The classic machine's page: its reels, its pay table and odds, and the player's own record. */
#include "base/amount.h"
#include "game/systems/parlour.h"
#include "ui/pages.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/reels.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

enum { MANY_SPINS = 10 };

static const double SPIN_SECONDS = 1.7;
static const double QUICK_SPIN_SECONDS = 0.55;
static const double LONGEST_SHOW_SECONDS = 6;

/* What the panels show, which lags behind the game while reels turn. */
typedef struct {
    ParlourState parlour;
    double spins, wins;
} SpinRecord;

/* The outcomes are decided and saved already: this is only their show. */
typedef struct {
    bool running;
    double began_at;
    int count, stopped; /* spins in all, and those whose reels have come to rest */
    Spin spins[MAX_SPINS_AT_ONCE];
    SpinRecord before;
    double money_before; /* with the stakes paid */
} Show;

static Show *show_of(Ui *ui) {
    return ui_state(ui, &CLASSIC_PAGE);
}

static SpinRecord record_now(const Game *game) {
    return (SpinRecord){game->state.parlour, game->state.tallies[TALLY_SPINS],
                        game->state.tallies[TALLY_WINS]};
}

static double seconds_each(const Show *show) {
    return show->count == 1 ? SPIN_SECONDS : fmin(QUICK_SPIN_SECONDS, LONGEST_SHOW_SECONDS / show->count);
}

static double prizes_between(const Show *show, int first, int end) {
    double sum = 0;
    for (int i = first; i < end; i++) {
        amount_add(&sum, show->spins[i].prize);
    }
    return sum;
}

/* The reels wait for the save, so that no outcome is ever seen that a crash could take back. */
static Pace update(Ui *ui) {
    Show *show = show_of(ui);
    if (!show->running) {
        return PACE_REST;
    }
    if (ui->wants_save_now) {
        show->began_at = ui->now;
    } else {
        show->stopped = ui_animates(ui)
                            ? (int)fmin(show->count, (ui->now - show->began_at) / seconds_each(show))
                            : show->count;
    }
    show->running = ui->in_suspense = show->stopped < show->count;
    ui->hidden_prize = prizes_between(show, show->stopped, show->count);
    ui->money_before_prize = show->money_before;
    return show->running ? PACE_ANIMATE : PACE_REST;
}

static bool skip(Ui *ui, int key) {
    Show *show = show_of(ui);
    const bool was_running = show->running;
    show->running = false;
    show->stopped = show->count;
    return was_running && (key == ' ' || key == K_ENTER || key == K_ESCAPE || key == 'a' || key == 't');
}

/* Of several spins, the best is left on the reels. */
static Spin resting_spin(Ui *ui) {
    const Show *show = show_of(ui);
    const ParlourState *parlour = &ui->game->state.parlour;
    Spin spin = {parlour->last_reels, parlour->last_stake, parlour->last_prize};
    for (int i = 0; i < show->count; i++) {
        spin = show->spins[i].prize > spin.prize ? show->spins[i] : spin;
    }
    return spin;
}

static ReelView reels_now(Ui *ui) {
    const Show *show = show_of(ui);
    if (!show->running) {
        const Spin spin = resting_spin(ui);
        return (ReelView){.result = spin.reels, .lit = spin.prize > 0};
    }
    if (ui->now <= show->began_at) {
        return (ReelView){.result = show->before.parlour.last_reels};
    }
    const double each = seconds_each(show);
    const double into = ui->now - show->began_at - show->stopped * each;
    ReelView view = {.result = show->spins[show->stopped].reels, .lever = reel_lever(into)};
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const double stops_at = each * (show->count == 1 ? 0.4 + 0.25 * reel : 0.3 + 0.15 * reel);
        view.turns_left[reel] = reel_turns_left(stops_at - into);
    }
    return view;
}

static void draw_result(Ui *ui, Rect row) {
    Canvas *canvas = &ui->canvas;
    const Show *show = show_of(ui);
    const Spin spin = resting_spin(ui);
    const double total = prizes_between(show, 0, show->stopped);
    if (show->count > 1) {
        draw_centered(canvas, row, total > 0 ? INK_MONEY | STYLE_BOLD : INK_DIM, "%d of %d spins: won %s",
                      show->stopped, show->count, ui_money(ui, total).text);
    } else if (show->running) {
        draw_centered(canvas, row, INK_FAINT, "any key skips");
    } else if (spin.prize > 0) {
        draw_centered(canvas, row, INK_ACTIVE, " ★ You win %s ★ ", ui_money(ui, spin.prize).text);
    } else {
        draw_centered(canvas, row, INK_DIM, "%s", spin.stake > 0 ? "No win." : "Your tokens are free spins.");
    }
}

static void draw_meter(Ui *ui, Rect row, const ParlourState *parlour) {
    const int size = parlour_meter_size(ui->game);
    draw_span(&ui->canvas, &row, INK_DIM, "%s ",
              ui->game->state.features[FEATURE_CREW] ? "Frenzy or mod" : "To a frenzy");
    draw_span_right(&ui->canvas, &row, INK_TEXT, " %d/%d", parlour->meter, size);
    draw_bar(&ui->canvas, row, (double)parlour->meter / size, INK_TOKEN);
}

static void draw_tokens(Ui *ui, Rect row) {
    const Game *game = ui->game;
    const int count = game->state.parlour.token_count;
    const double wait = parlour_next_token(game);
    if (count > 0) {
        draw_button(&ui->canvas, &row, ' ',
                    text_printf("free %s spin", ui_money(ui, token_stake(game)).text).text, true);
        draw_button(&ui->canvas, &row, 'a', text_printf("all %d", count).text, true);
    }
    if (isfinite(wait) && (count == 0 || row.width >= 10)) {
        draw_text(&ui->canvas, row, INK_TOKEN, count > 0 ? "+1 in %s" : "◎ The next token comes in %s",
                  ui_wait(wait).text);
    }
}

static void draw_stake(Ui *ui, Rect row) {
    Canvas *canvas = &ui->canvas;
    const double stake = parlour_stake(ui->game);
    draw_button(canvas, &row, K_ENTER, "bet", ui->game->state.money >= stake);
    canvas_on_click(canvas, draw_span(canvas, &row, INK_BUTTON_OFF, "[-]"), '-');
    draw_centered(canvas, rect_cut_left(&row, 7), INK_MONEY, "%s", ui_money(ui, stake).text);
    canvas_on_click(canvas, draw_span(canvas, &row, INK_BUTTON_OFF, "[+]"), '+');
    rect_cut_left(&row, 1);
    draw_button(canvas, &row, 't', "ten", ui->game->state.money >= stake * MANY_SPINS);
}

static void draw_machine(Ui *ui, Rect area, const ParlourState *parlour) {
    enum { CONTROLS_WIDTH = 48, ROWS_FOR_GAPS = 17, MOST_ROWS = 25 };
    area = rect_centered(area, area.width, MOST_ROWS);
    const int gap = area.height >= ROWS_FOR_GAPS ? 1 : 0;
    Rect controls = rect_cut_bottom(&area, 4 + 2 * gap);
    controls = rect_centered(controls, CONTROLS_WIDTH, controls.height);
    draw_result(ui, rect_cut_top(&controls, 1 + gap));
    draw_meter(ui, rect_cut_top(&controls, 1 + gap), parlour);
    draw_tokens(ui, rect_cut_top(&controls, 1));
    draw_stake(ui, controls);
    const ReelView view = reels_now(ui);
    canvas_on_click(&ui->canvas, area, ' ');
    draw_reels(&ui->canvas, area, &view);
}

static void draw_pay_table(Ui *ui, Rect rect, const SlotOdds *odds, double stake, PayLine lit) {
    enum { PRIZE_WIDTH = 9, CHANCE_WIDTH = 10 };
    Canvas *canvas = &ui->canvas;
    const bool wild = parlour_is_wild(ui->game);
    Rect area = draw_panel(canvas, rect, "Pay table");
    Rect edge = panel_top_edge(rect);
    draw_heading(canvas, &edge, CHANCE_WIDTH, "chance");
    draw_heading(canvas, &edge, PRIZE_WIDTH + 3, text_printf("on %s", ui_money(ui, stake).text).text);
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        Rect row = rect_row(area, (int)line);
        draw_right(canvas, rect_cut_right(&row, CHANCE_WIDTH), INK_DIM, "%.4f%%",
                   100 * odds->line_chances[line]);
        draw_column(canvas, &row, PRIZE_WIDTH, INK_MONEY,
                    ui_money(ui, amount_times(stake, PAY_TABLE[line].prize)).text);
        draw_text(canvas, row, pay_line_style(line), "%s", PAY_TABLE[line].label);
    }
    if (lit != PAY_NOTHING) {
        light_pay_line(canvas, rect_row(area, (int)lit));
    }
    rect_cut_top(&area, PAY_LINE_COUNT);
    Rect note = rect_cut_top(&area, 2);
    draw_paragraph(canvas, &note, symbol_style(SYMBOL_DIAMOND), "Each DD doubles the prize%s",
                   wild ? ",\nand stands for any symbol." : ".");
    draw_rule(canvas, &area, "Each reel");
    Rect reel = rect_cut_top(&area, 2);
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const Rect column = rect_cut_left(&reel, reel.width / (int)(SYMBOL_COUNT - symbol));
        draw_right(canvas, column, symbol_style(symbol), "%s", SYMBOL_NAMES[symbol]);
        draw_right(canvas, rect_row(column, 1), INK_DIM, "%d%%", SYMBOL_PERCENTS[symbol]);
    }
    draw_rule(canvas, &area, "Exact odds");
    draw_fact(canvas, &area, "Chance to win", INK_STRONG, "%.4f%%", 100 * odds->win_chance);
    draw_fact(canvas, &area, "Return on $1", INK_STRONG, "$%.6f", odds->payback);
}

static void draw_spin_record(Ui *ui, Rect rect, double payback, const SpinRecord *record) {
    enum { FACTS_WIDTH = 21, FACTS_ROWS = 4 };
    Canvas *canvas = &ui->canvas;
    const ParlourState *parlour = &record->parlour;
    Rect area = draw_panel(canvas, rect, "Your luck");
    if (record->spins < 1) {
        draw_empty(canvas, area, "No spins yet", "Your mean prize will be charted here.");
        return;
    }
    const bool tall = area.height >= 2 * FACTS_ROWS + 1;
    Rect facts =
        tall ? rect_cut_top(&area, FACTS_ROWS + 1) : rect_cut_left(&area, FACTS_WIDTH + area.width / 20);
    rect_cut_right(&facts, tall ? 0 : 2);
    const double own = parlour->prizes / record->spins;
    /* Stakes differ by powers of ten and tokens are free, so the money says nothing about luck. */
    draw_fact(canvas, &facts, "Mean prize", own >= payback ? INK_GOOD : INK_WARN, "×%.3f", own);
    draw_fact(canvas, &facts, "Wins", INK_TEXT, "%s/%s", ui_amount(ui, record->wins).text,
              ui_amount(ui, record->spins).text);
    draw_fact(canvas, &facts, "All prizes", INK_MONEY, "%s", ui_money(ui, parlour->won).text);
    draw_fact(canvas, &facts, "Money bet", INK_TEXT, "%s", ui_money(ui, parlour->staked).text);
    /* The first few spins can be far off the scale, and must not flatten the rest. */
    double high = payback * 1.5;
    for (int i = parlour->returns.count / 4; i < parlour->returns.count; i++) {
        high = fmax(high, parlour->returns.samples[i]);
    }
    draw_chart(canvas, area,
               (Chart){parlour->returns.samples, parlour->returns.count, 0, high, payback, INK_TOKEN});
    draw_right(canvas, panel_top_edge(rect), INK_DIM, " ╌ expected ×%.3f ", payback);
}

static void draw(Ui *ui, Rect body) {
    enum { LEAST_TABLE_WIDTH = 35, MOST_TABLE_WIDTH = 64, PAY_TABLE_ROWS = 19, RECORD_ROWS = 6 };
    const Show *show = show_of(ui);
    const SpinRecord record = show->running ? show->before : record_now(ui->game);
    if (ui->compact) {
        rect_cut_top(&body, 1);
        draw_machine(ui, rect_inset(body, 1, 0), &record.parlour);
        return;
    }
    const Machine machine = parlour_is_wild(ui->game) ? MACHINE_WILD : MACHINE_PLAIN;
    const SlotOdds odds = slots_odds(machine);
    Rect side = rect_cut_right(&body, int_clamp(body.width * 2 / 5, LEAST_TABLE_WIDTH, MOST_TABLE_WIDTH));
    const bool record_at_side = side.height >= PAY_TABLE_ROWS + RECORD_ROWS;
    draw_spin_record(ui,
                     record_at_side ? rect_cut_bottom(&side, side.height - PAY_TABLE_ROWS)
                                    : rect_cut_bottom(&body, RECORD_ROWS),
                     odds.payback, &record);
    const Spin spin = resting_spin(ui);
    const bool lit = !show->running && spin.prize > 0;
    const double next_stake =
        record.parlour.token_count > 0 ? token_stake(ui->game) : parlour_stake(ui->game);
    draw_pay_table(ui, side, &odds,
                   show->running ? show->spins[0].stake
                   : lit         ? spin.stake
                                 : next_stake,
                   lit ? slots_score(spin.reels, machine).line : PAY_NOTHING);
    draw_machine(ui, draw_panel(&ui->canvas, body, ""), &record.parlour);
    if (machine == MACHINE_WILD) {
        draw_right(&ui->canvas, panel_top_edge(body), symbol_style(SYMBOL_DIAMOND), " Wild diamonds ");
    }
}

static void spin(Ui *ui, CommandKind kind, int count) {
    Show *show = show_of(ui);
    const SpinRecord before = record_now(ui->game);
    if (!ui_do(ui, (Command){.kind = kind, .count = count})) {
        return;
    }
    *show =
        (Show){.running = true, .began_at = ui->now, .count = ui->game->last.spin_count, .before = before};
    memcpy(show->spins, ui->game->last.spins, sizeof show->spins);
    show->money_before = fmax(0, ui->game->state.money - prizes_between(show, 0, show->count));
    ui->wants_save_now = true;
}

static void spin_once(Ui *ui) {
    if (ui->key == ' ' && ui->game->state.parlour.token_count == 0) {
        ui_say(ui, INK_WARN, "No tokens left. Enter bets %s.",
               ui_money_price(ui, parlour_stake(ui->game)).text);
    } else {
        spin(ui, ui->key == ' ' ? COMMAND_SPIN_TOKENS : COMMAND_SPIN_MONEY, 1);
    }
}

static void spin_ten(Ui *ui) {
    spin(ui, COMMAND_SPIN_MONEY, MANY_SPINS);
}

static void spin_all(Ui *ui) {
    spin(ui, COMMAND_SPIN_TOKENS, ui->game->state.parlour.token_count);
}

static void step_stake(Ui *ui) {
    ui_do(ui, (Command){.kind = COMMAND_STEP_STAKE, .count = ui->key == '+' || ui->key == K_UP ? 1 : -1});
}

static void jump_stake(Ui *ui) {
    const Command raise = {.kind = COMMAND_STEP_STAKE, .count = 1};
    const Command step = {.kind = COMMAND_STEP_STAKE,
                          .count = command_check(ui->game, raise).allowed ? 1 : -1};
    for (bool moved = ui_do(ui, step); moved;) {
        moved = command_do(ui->game, step).allowed;
    }
}

static const Action ACTIONS[] = {
    {.key = ' ', .hint = "spin", .help = "Spin with a token", .run = spin_once, .spends = true},
    {.key = 'a', .hint = "all tokens", .help = "Spin all tokens", .run = spin_all, .spends = true},
    {.key = K_ENTER, .hint = "bet", .help = "Spin with money", .run = spin_once, .spends = true},
    {.key = 't', .hint = "bet ten", .help = "Spin ten times with money", .run = spin_ten, .spends = true},
    {.key = '+', .twin = '-', .hint = "stake", .help = "Raise or lower the stake", .run = step_stake},
    {.key = 'm', .hint = "most", .help = "Stake the most, and then the least", .run = jump_stake},
    {.key = K_UP, .twin = K_DOWN, .help = "Raise or lower the stake", .run = step_stake},
};

const View CLASSIC_PAGE = {
    .name = "Classic",
    .about =
        "A token is a free spin, and mining turns up more. Each token also fills the bonus meter, and a win "
        "fills it faster. Full, it starts a frenzy or drops a mod. Your mean prize counts every spin alike, "
        "free or not, in stakes. A bet of money returns less than it costs, on average.",
    .state_size = sizeof(Show),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 26,
    .update = update,
    .intercept = skip,
};
