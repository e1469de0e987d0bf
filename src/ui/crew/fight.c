#include "ui/crew/fight.h"

#include "base/text.h"
#include "game/systems/crew/ladder.h"
#include "ui/actions.h"
#include "ui/crew/arena.h"
#include "ui/crew/tricks.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { TEXT_SIZE = 200, FASTEST = 8, LOG_LINES = 12 };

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
        char text[TEXT_SIZE];
        Side side;
    } log[LOG_LINES]; /* turn n is at n % LOG_LINES */
} Replay;

static const View FIGHT_DIALOG;

static Replay *replay_of(Ui *ui) {
    return ui_state(ui, &FIGHT_DIALOG);
}

static void describe_result(const Ui *ui, const Replay *replay, char *text, size_t size) {
    if (fight_is_won(&replay->after)) {
        text_format(text, size, "Rank %d is yours! ◆ %.0f%s.", replay->rank, ladder_prize(replay->rank),
                    replay->rank % RANKS_PER_CHAMPION == 0 ? " and a mod" : "");
    } else {
        text_format(text, size, "%s. The five rest for %s.",
                    replay->after.left[SIDE_CREW] > 0 ? "Out of time" : "Beaten",
                    format_duration(ladder_rest_seconds(ui->game)).text);
    }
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
    bout_describe(&(Bout){&replay->before, &replay->after, &replay->turn, 1}, replay->log[line].text,
                  TEXT_SIZE);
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

static void skip(Ui *ui, int key) {
    (void)key;
    Replay *replay = replay_of(ui);
    play_out(replay);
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

static void change_pace(Ui *ui, int key) {
    Replay *replay = replay_of(ui);
    const int doublings = replay->doublings + (key == '+' ? 1 : -1);
    replay->doublings = doublings >= 0 && 1 << doublings <= FASTEST ? doublings : replay->doublings;
}

static void draw_result(Ui *ui, Rect middle) {
    const Replay *replay = replay_of(ui);
    const Fight *fight = &replay->after;
    char text[TEXT_SIZE];
    describe_result(ui, replay, text, sizeof text);
    Rect rows = rect_centered(middle, middle.width, 2);
    draw_centered(&ui->canvas, rect_cut_top(&rows, 1),
                  (fight_is_won(fight) ? INK_GOOD : INK_WARN) | STYLE_BOLD, "%s", text);
    int best = 0;
    for (int slot = 1; slot < fight->teams[SIDE_CREW].count; slot++) {
        best = fight->states[SIDE_CREW][slot].dealt > fight->states[SIDE_CREW][best].dealt ? slot : best;
    }
    draw_centered(&ui->canvas, rows, INK_DIM, "%s hit hardest: %s damage in %d turn%s.",
                  fight->teams[SIDE_CREW].fighters[best].name,
                  ui_amount(ui, fight->states[SIDE_CREW][best].dealt).text,
                  fight->states[SIDE_CREW][best].turns, format_plural(fight->states[SIDE_CREW][best].turns));
}

/* The turns that are done with, the latest first. */
static void draw_log(Ui *ui, Rect area) {
    const Replay *replay = replay_of(ui);
    draw_rule(&ui->canvas, &area, "");
    for (int turn = replay->after.turns - !replay->over; turn > 0 && area.height > 0; turn--) {
        draw_text(&ui->canvas, rect_cut_top(&area, 1),
                  replay->log[turn % LOG_LINES].side == SIDE_CREW ? INK_TEXT : INK_DIM, "%3d  %s", turn,
                  replay->log[turn % LOG_LINES].text);
    }
}

static void describe_title(const Ui *ui, const Replay *replay, char *text, size_t size) {
    const Fight *fight = &replay->after;
    const Trick *trick = fight->teams[SIDE_RIVALS].trick;
    text_format(text, size, "Rank %d", replay->rank);
    if (ui->compact && replay->over) {
        text_append(text, size, ": %s", fight_is_won(fight) ? "won!" : "lost");
    } else if (trick != NULL) {
        text_append(text, size, ": %s", ui->compact && fight->modifiers == 0 ? "trick broken" : trick->name);
    } else if (!ui->compact) {
        text_append(text, size, ": %s", ladder_rival_crew(ui->game->content, replay->rank)->name);
    }
}

/* Above and below the turn's words. A rule breaks when the blow lands, and not before. */
static void draw_rules(Ui *ui, Rect middle, const Bout *bout) {
    const Fight *fight = bout->turn != NULL && bout->phase < ARENA_IMPACT ? bout->before : bout->after;
    const Trick *trick = fight->teams[SIDE_RIVALS].trick;
    for (int rule = 0; trick != NULL && rule < trick->rule_count; rule++) {
        draw_trick_rule(ui, rect_row(middle, rule == 0 ? 0 : middle.height - 1), fight, rule);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 110, ARENA_HEIGHT = 21 };
    Canvas *canvas = &ui->canvas;
    const Replay *replay = replay_of(ui);
    const Bout bout = {&replay->before, &replay->after, replay->begun && !replay->over ? &replay->turn : NULL,
                       replay->elapsed / replay->length};
    char text[TEXT_SIZE];
    /* Cover the page behind, which already shows the result. */
    canvas_fill(canvas, body, ' ', INK_TEXT);
    describe_title(ui, replay, text, sizeof text);
    Rect area = draw_dialog(canvas, body, WIDEST, ui->compact ? TEAM_SIZE : ARENA_HEIGHT + LOG_LINES, text);
    canvas_on_click(canvas, area, K_ENTER);
    if (!ui->compact) {
        draw_centered(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, INK_DIM,
                      " █ health  ▒ protection  ▔ time to their turn  ★ move ready ");
    }
    if (area.height > ARENA_HEIGHT + 1) {
        draw_log(ui, rect_cut_bottom(&area, area.height - ARENA_HEIGHT));
    }
    if (replay->doublings > 0) {
        draw_right(canvas, (Rect){area.x, area.y - 1, area.width, 1}, INK_DIM, " pace ×%d ",
                   1 << replay->doublings);
    }
    const Rect middle = arena_middle(area);
    draw_arena(ui, area, &bout);
    if (!ui->compact && !replay->over) {
        draw_rules(ui, middle, &bout);
    }
    if (!ui->compact && replay->over) {
        draw_result(ui, middle);
    } else if (!ui->compact && bout.turn != NULL) {
        bout_describe(&bout, text, sizeof text);
        draw_centered(canvas, rect_centered(middle, middle.width, 1),
                      bout.turn->move != NULL ? INK_STRONG : INK_TEXT, "%s", text);
    } else if (!ui->compact) {
        draw_centered(canvas, rect_centered(middle, middle.width, 1), INK_DIM, "Sleeves are rolled up.");
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "skip",
     .help = "Skip to the result",
     .run = skip,
     .applies = is_playing,
     .spends = true},
    {.key = K_ENTER, .hint = "back", .help = "Back to the ladder", .run = ui_close_dialog, .spends = true},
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

void fight_start(Ui *ui) {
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
