#include "ui/crew/fight.h"

#include "game/systems/crew/ladder.h"
#include "game/words/crew.h"
#include "ui/actions.h"
#include "ui/crew/arena.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { FASTEST = 8, LOG_LINES = 12 };

static const double OPENING_SECONDS = 0.8;
static const double BLOW_SECONDS = 0.45;
static const double MOVE_SECONDS = 0.9; /* also for a blow that fells somebody */
/* A stalled terminal pauses the replay instead of skipping it. */
static const double LONGEST_FRAME = 0.25;

typedef struct {
    int rank;
    Fight before, after;
    Turn turn;
    bool begun, over;
    double elapsed, length; /* of this turn, in seconds */
    double updated_at;
    int doublings; /* of the pace */
    double crystals_won;
    struct {
        Text words;
        Side side;
    } log[LOG_LINES]; /* turn n is at n % LOG_LINES */
} Replay;

static const View FIGHT_DIALOG;

static Replay *replay_of(Ui *ui) {
    return ui_state(ui, &FIGHT_DIALOG);
}

static void next_turn(Replay *replay) {
    replay->over = fight_is_over(&replay->after);
    if (replay->over) {
        return;
    }
    replay->before = replay->after;
    fight_step(&replay->after, &replay->turn);
    replay->begun = true;
    const int line = replay->after.turns % LOG_LINES;
    replay->log[line].words = describe_turn(&(FightFrame){&replay->before, &replay->after, &replay->turn, 1});
    replay->log[line].side = replay->turn.side;
    const bool felling = replay->after.left[SIDE_CREW] + replay->after.left[SIDE_RIVALS] <
                         replay->before.left[SIDE_CREW] + replay->before.left[SIDE_RIVALS];
    replay->length = replay->turn.move != NULL || felling ? MOVE_SECONDS : BLOW_SECONDS;
}

static void play_out(Replay *replay) {
    while (!replay->over) {
        next_turn(replay);
    }
}

static void skip(Ui *ui) {
    play_out(replay_of(ui));
    ui_drop_held_keys(ui);
}

static Pace update(Ui *ui) {
    Replay *replay = replay_of(ui);
    const double passed = ui->now - replay->updated_at;
    replay->updated_at = ui->now;
    replay->elapsed += (passed < LONGEST_FRAME ? passed : LONGEST_FRAME) * (1 << replay->doublings);
    while (!replay->over && replay->elapsed >= replay->length) {
        replay->elapsed -= replay->length;
        next_turn(replay);
    }
    if (replay->over) {
        return PACE_REST;
    }
    ui->in_suspense = true;
    ui->hidden_crystals = replay->crystals_won;
    return PACE_ANIMATE;
}

static bool is_playing(Ui *ui) {
    return !replay_of(ui)->over;
}

static void change_pace(Ui *ui) {
    Replay *replay = replay_of(ui);
    const int doublings = replay->doublings + (ui->key == '+' ? 1 : -1);
    replay->doublings = doublings >= 0 && 1 << doublings <= FASTEST ? doublings : replay->doublings;
}

static void draw_result(Ui *ui, Rect middle) {
    const Replay *replay = replay_of(ui);
    const Fight *fight = &replay->after;
    const Rect rows = rect_centered(middle, middle.width, 2);
    if (fight_is_won(fight)) {
        draw_centered(&ui->canvas, rows, INK_GOOD | STYLE_BOLD, "Rank %d is yours! ◆ %.0f%s.", replay->rank,
                      ladder_prize(replay->rank), replay->rank % RANKS_PER_CHAMPION == 0 ? " and a mod" : "");
    } else {
        draw_centered(&ui->canvas, rows, INK_WARN | STYLE_BOLD, "%s. The five rest for %s.",
                      fight->left[SIDE_CREW] > 0 ? "Out of time" : "Beaten",
                      format_duration(ladder_rest_seconds(ui->game)).text);
    }
    const FighterState *crew = fight->states[SIDE_CREW];
    int best = 0;
    for (int slot = 1; slot < fight->teams[SIDE_CREW].count; slot++) {
        best = crew[slot].dealt > crew[best].dealt ? slot : best;
    }
    draw_centered(&ui->canvas, rect_row(rows, 1), INK_DIM, "%s hit hardest: %s damage in %s.",
                  fight->teams[SIDE_CREW].fighters[best].name, ui_amount(ui, crew[best].dealt).text,
                  ui_count(ui, crew[best].turns, "turn").text);
}

/* The turns that are done with, the latest first. */
static void draw_log(Ui *ui, Rect area) {
    const Replay *replay = replay_of(ui);
    draw_rule(&ui->canvas, &area, "");
    for (int turn = replay->after.turns - !replay->over; turn > 0 && area.height > 0; turn--) {
        draw_text(&ui->canvas, rect_cut_top(&area, 1),
                  replay->log[turn % LOG_LINES].side == SIDE_CREW ? INK_TEXT : INK_DIM, "%3d  %s", turn,
                  replay->log[turn % LOG_LINES].words.text);
    }
}

/* The compact view has only the title to tell how the fight stands. */
static const char *subtitle(const Ui *ui, const Replay *replay) {
    const Trick *trick = replay->after.teams[SIDE_RIVALS].trick;
    if (ui->compact && replay->over) {
        return fight_is_won(&replay->after) ? "won!" : "lost";
    }
    if (trick == NULL) {
        return ladder_rival_crew(ui->game->content, replay->rank)->name;
    }
    return ui->compact && replay->after.modifiers == 0 ? "trick broken" : trick->name;
}

/* Above and below the turn's words. A rule breaks when the blow lands, and not before. */
static void draw_rules(Ui *ui, Rect middle, const FightFrame *frame) {
    const Fight *fight = frame->turn != NULL && frame->phase < ARENA_IMPACT ? frame->before : frame->after;
    const Trick *trick = fight->teams[SIDE_RIVALS].trick;
    for (int rule = 0; trick != NULL && rule < trick->rule_count; rule++) {
        const Rect row = rect_row(middle, rule == 0 ? 0 : middle.height - 1);
        TrickRule remaining = trick->rules[rule];
        remaining.breaks_after = fight->to_break[rule];
        if (remaining.broken_by != 0 && remaining.breaks_after == 0) {
            draw_centered(&ui->canvas, row, INK_GOOD, "%s: %sbroken!", trick->name,
                          trick->rule_count > 1 ? "this half is " : "");
        } else {
            draw_centered(&ui->canvas, row, INK_WARN, "%s", words_trick_rule(&remaining).text);
        }
    }
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 110, ARENA_HEIGHT = 21 };
    Canvas *canvas = &ui->canvas;
    const Replay *replay = replay_of(ui);
    const FightFrame frame = {&replay->before, &replay->after,
                              replay->begun && !replay->over ? &replay->turn : NULL,
                              replay->elapsed / replay->length};
    /* Cover the page behind, which already shows the result. */
    canvas_fill(canvas, body, ' ', INK_TEXT);
    Rect area = draw_dialog(canvas, body, WIDEST, ui->compact ? TEAM_SIZE : ARENA_HEIGHT + LOG_LINES,
                            text_printf("Rank %d: %s", replay->rank, subtitle(ui, replay)).text);
    const Rect border = rect_inset(area, 0, -1);
    canvas_on_click(canvas, area, K_ENTER);
    if (area.height > ARENA_HEIGHT + 1) {
        draw_log(ui, rect_cut_bottom(&area, area.height - ARENA_HEIGHT));
    }
    if (replay->doublings > 0) {
        draw_right(canvas, border, INK_DIM, " pace ×%d ", 1 << replay->doublings);
    }
    draw_arena(ui, area, &frame);
    if (ui->compact) {
        return;
    }
    draw_centered(canvas, rect_row(border, border.height - 1), INK_DIM,
                  " █ health  ▒ protection  ▔ time to their turn  ★ move ready ");
    const Rect middle = arena_middle(area);
    if (replay->over) {
        draw_result(ui, middle);
        return;
    }
    draw_rules(ui, middle, &frame);
    draw_centered(canvas, rect_centered(middle, middle.width, 1),
                  frame.turn != NULL && frame.turn->move != NULL ? INK_STRONG : INK_TEXT, "%s",
                  frame.turn != NULL ? describe_turn(&frame).text : "Sleeves are rolled up.");
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "skip",
     .help = "Skip to the result",
     .run = skip,
     .applies = is_playing,
     .spends = true},
    {.key = K_ENTER, .hint = "back", .help = "Back to the ladder", .run = ui_close, .spends = true},
    {.key = '+',
     .twin = '-',
     .hint = "pace",
     .help = "Watch faster or slower",
     .run = change_pace,
     .applies = is_playing},
};

static const View FIGHT_DIALOG = {
    .name = "A fight",
    .about =
        "The thick bar is health and then protection. The thin one is the turn meter, which speed fills: "
        "whoever fills it acts. A star marks one whose move comes next. The result is settled already, so "
        "skipping or leaving changes nothing.",
    .state_size = sizeof(Replay),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .update = update,
};

void fight_watch(Ui *ui) {
    Replay *replay = replay_of(ui);
    const int rank = ladder_rank(ui->game) + 1;
    const double crystals = ui->game->state.crew.crystals;
    if (!ui_do(ui, (Command){.kind = COMMAND_FIGHT})) {
        return;
    }
    *replay = (Replay){.rank = rank,
                       .after = ui->game->last.fight,
                       .length = OPENING_SECONDS,
                       .updated_at = ui->now,
                       .doublings = replay->doublings,
                       .crystals_won = ui->game->state.crew.crystals - crystals};
    if (!ui_animates(ui)) {
        play_out(replay);
    }
    ui->wants_save_now = true;
    ui_open(ui, &FIGHT_DIALOG);
}
