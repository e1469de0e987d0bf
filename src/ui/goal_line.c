#include "ui/goal_line.h"

#include "game/engine/forecast.h"
#include "game/systems/crew/advice.h"
#include "game/words/goal.h"
#include "ui/actions.h"
#include "ui/crew/ladder.h"
#include "ui/crew/page.h"
#include "ui/dialogs/story.h"
#include "ui/footer.h"
#include "ui/mine/arrange.h"
#include "ui/mine/buying.h"
#include "ui/term/glyph.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

/* Never shown: it gives the goal that was last drawn a place among the views' states. */
static const View SEEN_GOAL = {.name = "Seen goal", .state_size = sizeof(Goal)};

/* Either a chore, which `run` does from any page, or a choice, which is made on `page`. */
typedef struct {
    const char *verb;
    void (*run)(Ui *ui);
    PageId page;
} GoalAction;

static Goal *seen_goal(Ui *ui) {
    return ui_state(ui, &SEEN_GOAL);
}

static bool is_outlay(Command command) {
    return command.kind == COMMAND_HIRE || command.kind == COMMAND_PROMOTE;
}

/* Does the goal's own command: a purchase, a hire or a promotion. */
static void do_command(Ui *ui) {
    Game *game = ui->game;
    const Command command = seen_goal(ui)->command;
    const double income = game->rates.steady.income;
    if (!ui_do(ui, command)) {
        return;
    }
    if (command.kind == COMMAND_BUY_RIG) {
        say_rigs_bought(ui, command.subject, command.count, game->rates.steady.income - income);
    } else if (command.kind == COMMAND_BUY_UPGRADE) {
        ui_say(ui, INK_GOOD, "Bought %s.", game->content->upgrades[command.subject].entry.name);
    } else {
        ui_say(ui, INK_GOOD, command.kind == COMMAND_HIRE ? "%s joins." : "%s is promoted.",
               game->content->crew.recruits[command.subject].short_name);
        /* The cursor goes on to the next who is advised, so that each further one takes one key. */
        const CrewStep next = crew_next_step(game, &game->caches.crew);
        if (next.any && is_outlay(next.command)) {
            crew_page_choose(ui, next.command.subject);
        }
    }
}

static void arrange(Ui *ui) {
    ui_show(ui, PAGE_MINE);
    arrange_open(ui, NONE);
}

static const GoalAction GOAL_ACTIONS[GOAL_KIND_COUNT] = {
    [GOAL_SWING] = {.page = PAGE_MINE},
    [GOAL_SELL] = {.verb = "sell", .run = ui_sell_ore},
    [GOAL_RIG] = {.verb = "buy", .run = do_command},
    [GOAL_UPGRADE] = {.verb = "buy", .run = do_command},
    [GOAL_SPEND] = {.verb = "buy all", .run = buy_all},
    [GOAL_FEATURE] = {.page = PAGE_MINE},
    [GOAL_SHAFT] = {.verb = "sink", .run = sink_shaft},
    [GOAL_CLAIM] = {.page = PAGE_SALE},
    [GOAL_PERK] = {.page = PAGE_PERKS},
    [GOAL_CHARTER] = {.page = PAGE_CHARTER},
    [GOAL_PARCEL] = {.verb = "open it", .run = arrange_open_parcel},
    [GOAL_BOARD] = {.verb = "arrange", .run = arrange},
    [GOAL_DOOR] = {.page = PAGE_DOOR},
    [GOAL_RIGHT] = {.page = PAGE_DEEDS},
    [GOAL_DIG] = {.page = PAGE_DIG},
    [GOAL_GLINT] = {.verb = "take", .run = ui_take_glints},
    [GOAL_TOKENS] = {.page = PAGE_BACK_ROOM},
};

static GoalAction action_for(Ui *ui, const Goal *goal) {
    const Command command = goal->command;
    const bool is_fight = command.kind == COMMAND_FIGHT;
    if (goal->kind != GOAL_CREW) {
        return GOAL_ACTIONS[goal->kind];
    }
    if (crew_step_is_chore(command)) {
        return is_fight ? (GoalAction){.verb = "fight", .run = ladder_fight_on}
                        : (GoalAction){.verb = "send", .run = ladder_send_mightiest};
    }
    /* Once the named recruit's row is on show, the player has seen what they would get. */
    if (is_outlay(command) && ui->page == PAGE_CREW && crew_page_chosen(ui) == command.subject) {
        return (GoalAction){.verb = command.kind == COMMAND_HIRE ? "hire" : "promote", .run = do_command};
    }
    return (GoalAction){.page = is_fight ? PAGE_LADDER : PAGE_CREW};
}

/* What the key would do, in a word or two. NULL once it has led all the way. */
static const char *label_for(Ui *ui, const Goal *goal) {
    const GoalAction action = action_for(ui, goal);
    if (action.page != ui->page) {
        return action.run != NULL ? action.verb : ui_page_view(ui, action.page)->name;
    }
    return is_outlay(goal->command) ? "show" : NULL;
}

static void follow_goal(Ui *ui) {
    const Goal *goal = seen_goal(ui);
    const GoalAction action = action_for(ui, goal);
    /* Pressed on the report of an absence, it lets the story come first, which would hide its answer. */
    if (story_open_unread(ui)) {
        return;
    }
    if (goal->progress < 1 && goal->kind != GOAL_SELL) {
        ui_say(ui, INK_INFO, goal->kind == GOAL_SWING ? "Space swings the pick." : "Nothing to do just now.");
        return;
    }
    if (action.run != NULL) {
        action.run(ui);
    } else {
        if (label_for(ui, goal) == NULL) {
            ui_say(ui, INK_INFO, "This one is up to you, and this is the page for it.");
        }
        ui_show_subject(ui, action.page, goal->command.subject);
    }
    /* The line now names something else, which takes a press of its own. */
    ui_drop_held_keys(ui);
}

const Action FOLLOW_GOAL_ACTION = {.key = GOAL_KEY,
                                   .help = "Do what the Next line says, or go to where you choose",
                                   .run = follow_goal,
                                   .spends = true};

/* For a goal that only waits for the player. A dot alone is easily missed, so "press" leads it. */
static void draw_way(Ui *ui, Rect row, const Goal *goal) {
    static const char LEAD[] = "press ";
    const char *label = label_for(ui, goal);
    if (label == NULL) {
        if (row.width >= glyph_text_width("on this page")) {
            draw_span(&ui->canvas, &row, INK_GOOD, "on this page");
        }
        return;
    }
    label = button_width(GOAL_KEY, label) <= row.width ? label : "go";
    const bool lit = ui->dialog_count == 0;
    if (lit && button_width(GOAL_KEY, label) + glyph_text_width(LEAD) <= row.width) {
        draw_span(&ui->canvas, &row, INK_DIM, "%s", LEAD);
    }
    if (button_width(GOAL_KEY, label) <= row.width) {
        draw_button(&ui->canvas, &row, GOAL_KEY, label, lit);
    }
}

/* Drops clauses from its end until it fits. */
static void shorten(char *text, int width) {
    static const char *const JOINTS[] = {" to open", " (", ", ", ": "};
    for (int i = 0; i < COUNT_OF(JOINTS) && glyph_text_width(text) > width; i++) {
        char *joint = strstr(text, JOINTS[i]);
        if (joint != NULL) {
            *joint = '\0';
        }
    }
}

void draw_goal(Ui *ui, Rect row, bool with_timers) {
    enum { LEAST_BAR = 6, MOST_BAR = 40, TIME_WIDTH = 9, LEAST_BUTTON = 8 };
    Canvas *canvas = &ui->canvas;
    if (!ui->opening) {
        forecast_shaft(ui->game);
        goal_prepare(ui->game);
    }
    const bool at_play = ui->page == PAGE_DIG || ui->page == PAGE_BACK_ROOM;
    Goal goal = at_play ? goal_at_play(ui->game) : goal_next(ui->game);
    *seen_goal(ui) = goal;
    ui->goal_page = goal.progress >= 1 ? action_for(ui, &goal).page : PAGE_NONE;
    const int button_room = goal.progress >= 1 ? LEAST_BUTTON : 0;
    shorten(goal.text, row.width - 2 - button_room);
    canvas_fill(canvas, row, ' ', INK_TEXT);
    if (with_timers) {
        Rect spare = rect_cut_right(&row, row.width - glyph_text_width(goal.text) - 2 * TIME_WIDTH);
        draw_timers(ui, &spare);
        row.width += spare.width;
    }
    row = rect_inset(row, 1, 0);
    if (glyph_text_width(goal.text) + 6 + button_room <= row.width) {
        draw_span(canvas, &row, INK_TITLE, "Next: ");
    }
    draw_span(canvas, &row, INK_TEXT, "%s", goal.text);
    rect_cut_left(&row, ui->compact ? 1 : 2);
    if (goal.progress >= 1) {
        draw_way(ui, row, &goal);
        return;
    }
    Text time = {""};
    if (isfinite(goal.seconds)) {
        time = text_printf(
            goal.by_buying && !ui->compact ? "%s if you keep buying" : "%s",
            (goal.by_buying || ui->compact ? ui_wait(goal.seconds) : format_duration(ceil(goal.seconds)))
                .text);
    }
    const int time_width = int_max(TIME_WIDTH, glyph_text_width(time.text) + 2);
    if (row.width >= LEAST_BAR + time_width) {
        const int width = int_min(row.width - time_width, int_min(MOST_BAR, canvas->width / 4));
        draw_bar(canvas, rect_cut_left(&row, width), goal.progress, INK_MONEY);
        rect_cut_left(&row, 2);
    }
    if (glyph_text_width(time.text) <= row.width) {
        draw_span(canvas, &row, INK_DIM, "%s", time.text);
    }
}
