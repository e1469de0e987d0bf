#include "ui/crew/fight.h"

#include "game/systems/crew/ladder.h"
#include "game/words/crew.h"
#include "ui/crew/arena.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

static const double OPENING_SECONDS = 0.8;
static const double BLOW_SECONDS = 0.45;
static const double MOVE_SECONDS = 0.9; /* also for a blow that fells somebody */
/* A stalled terminal pauses the replay instead of skipping it. */
static const double LONGEST_FRAME = 0.25;

typedef struct {
    int rank;
    FightFrame frame;
    double length; /* of this turn, in seconds */
    double updated_at;
    double crystals_won;
} Replay;

static const View FIGHT_DIALOG;

static Replay *replay_of(Ui *ui) {
    return ui_state(ui, &FIGHT_DIALOG);
}

static bool is_playing(Ui *ui) {
    const FightFrame *frame = &replay_of(ui)->frame;
    return !frame->is_still || !fight_is_over(&frame->after);
}

static int fighters_left(const Fight *fight) {
    return fight->left[SIDE_CREW] + fight->left[SIDE_RIVALS];
}

static void next_turn(Replay *replay) {
    FightFrame *frame = &replay->frame;
    frame->before = frame->after;
    frame->is_still = fight_is_over(&frame->after);
    frame->phase = 0;
    if (!frame->is_still) {
        frame->turn = fight_step(&frame->after);
        const bool fells = fighters_left(&frame->after) < fighters_left(&frame->before);
        replay->length = frame->turn.move != NULL || fells ? MOVE_SECONDS : BLOW_SECONDS;
    }
}

static void skip(Ui *ui) {
    fight_finish(&replay_of(ui)->frame.after);
    next_turn(replay_of(ui));
    ui_drop_held_keys(ui);
}

static Pace update(Ui *ui) {
    Replay *replay = replay_of(ui);
    replay->frame.phase += fmin(ui->now - replay->updated_at, LONGEST_FRAME) / replay->length;
    replay->updated_at = ui->now;
    if (replay->frame.phase >= 1) {
        next_turn(replay);
    }
    if (!is_playing(ui)) {
        return PACE_REST;
    }
    ui->in_suspense = true;
    ui->hidden_crystals = replay->crystals_won;
    return PACE_ANIMATE;
}

static Text describe_result(const Ui *ui, const Replay *replay) {
    const Fight *fight = &replay->frame.after;
    return fight_is_won(fight)
               ? text_printf("Rank %d is yours! ◆ %.0f%s.", replay->rank, ladder_prize(replay->rank),
                             replay->rank % RANKS_PER_CHAMPION == 0 ? " and a mod" : "")
               : text_printf("%s. The five rest for %s.",
                             fight->left[SIDE_CREW] > 0 ? "Out of time" : "Beaten",
                             format_duration(ladder_rest_seconds(ui->game)).text);
}

/* The compact view has only the title to tell how the fight stands. */
static const char *subtitle(Ui *ui, const Replay *replay) {
    const Fight *fight = &replay->frame.after;
    const Trick *trick = fight->teams[SIDE_RIVALS].trick;
    if (ui->compact && !is_playing(ui)) {
        return fight_is_won(fight) ? "won!" : "lost";
    }
    if (trick == NULL) {
        return ladder_rival_crew(ui->game->content, replay->rank)->name;
    }
    return ui->compact && fight->modifiers == 0 ? "trick broken" : trick->name;
}

/* They stand above and below the turn's words. */
static void draw_rules(Ui *ui, Rect middle, const Fight *fight) {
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
    enum { WIDEST = 110, ARENA_HEIGHT = 23 };
    Canvas *canvas = &ui->canvas;
    const Replay *replay = replay_of(ui);
    const FightFrame *frame = &replay->frame;
    /* Cover the page behind, which already shows the result. */
    canvas_fill(canvas, body, ' ', INK_TEXT);
    const Rect area = draw_dialog(canvas, body, WIDEST, ui->compact ? TEAM_SIZE : ARENA_HEIGHT,
                                  text_printf("Rank %d: %s", replay->rank, subtitle(ui, replay)).text);
    canvas_on_click(canvas, area, K_ENTER);
    draw_arena(ui, area, frame);
    if (ui->compact) {
        return;
    }
    draw_centered(canvas, panel_bottom_edge(rect_inset(area, 0, -1)), INK_DIM,
                  " █ health  ▒ protection  ▔ time to their turn  ★ move ready ");
    const Rect middle = rect_inset(area, 0, ARENA_CARD_HEIGHT);
    const Rect words = rect_centered(middle, middle.width, 1);
    if (!is_playing(ui)) {
        draw_centered(canvas, words, (fight_is_won(&frame->after) ? INK_GOOD : INK_WARN) | STYLE_BOLD, "%s",
                      describe_result(ui, replay).text);
    } else {
        draw_rules(ui, middle, fight_shown(frame));
        draw_centered(canvas, words, frame->turn.move != NULL ? INK_STRONG : INK_TEXT, "%s",
                      frame->is_still ? "Sleeves are rolled up." : describe_turn(frame).text);
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "skip",
     .help = "Skip to the result",
     .run = skip,
     .applies = is_playing,
     .spends = true},
    {.key = K_ENTER, .hint = "back", .help = "Back to the ladder", .run = ui_close, .spends = true},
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
                       .frame = {.after = ui->game->last.fight, .is_still = true},
                       .length = OPENING_SECONDS,
                       .updated_at = ui->now,
                       .crystals_won = ui->game->state.crew.crystals - crystals};
    if (!ui_animates(ui)) {
        skip(ui);
    }
    ui->wants_save_now = true;
    ui_open(ui, &FIGHT_DIALOG);
}
