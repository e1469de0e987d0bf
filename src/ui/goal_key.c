#include "ui/goal_key.h"

#include "game/systems/crew/advice.h"
#include "game/systems/story.h"
#include "ui/actions.h"
#include "ui/crew/ladder.h"
#include "ui/crew/page.h"
#include "ui/dialogs/story.h"
#include "ui/mine/arrange.h"
#include "ui/mine/buying.h"
#include "ui/pages.h"

#include <math.h>

/* Never shown: it gives the goal that was last drawn a place among the views' states. */
static const View SEEN_GOAL = {.name = "Seen goal", .state_size = sizeof(Goal)};

/* Either a chore, which `run` does from any page, or a choice, which is made on `page`. */
typedef struct {
    const char *verb;
    void (*run)(Ui *ui);
    PageId page;
} GoalAction;

static const Goal *seen_goal(Ui *ui) {
    return ui_state(ui, &SEEN_GOAL);
}

static void buy_one(Ui *ui) {
    const Command command = seen_goal(ui)->command;
    const Content *content = ui->game->content;
    const double income = ui->game->rates.steady.income;
    if (!ui_do(ui, command)) {
        return;
    }
    if (command.kind == COMMAND_BUY_UPGRADE) {
        ui_say(ui, INK_GOOD, "Bought %s.", content->upgrades[command.subject].entry.name);
    } else {
        say_rigs_bought(ui, command.subject, command.count, ui->game->rates.steady.income - income);
    }
}

static void send_mightiest(Ui *ui) {
    if (ui_do(ui, seen_goal(ui)->command)) {
        ui_say(ui, INK_GOOD, "The mightiest five step up.");
    }
}

static void arrange(Ui *ui) {
    ui_show(ui, PAGE_MINE);
    arrange_open(ui, NONE);
}

static GoalAction chore(const char *verb, void (*run)(Ui *ui)) {
    return (GoalAction){verb, run, PAGE_NONE};
}

static GoalAction choice_on(PageId page) {
    return (GoalAction){.page = page};
}

static bool is_outlay(Command command) {
    return command.kind == COMMAND_HIRE || command.kind == COMMAND_PROMOTE;
}

static GoalAction crew_action(Command command) {
    if (!crew_step_is_chore(command)) {
        return choice_on(command.kind == COMMAND_FIGHT ? PAGE_LADDER : PAGE_CREW);
    }
    return command.kind == COMMAND_FIGHT ? chore("fight", ladder_fight_on) : chore("send", send_mightiest);
}

static GoalAction action_for(const Goal *goal) {
    switch (goal->kind) {
    case GOAL_SELL:
        return chore("sell", ui_sell_ore);
    case GOAL_RIG:
    case GOAL_UPGRADE:
        return chore("buy", buy_one);
    case GOAL_SPEND:
        return chore("buy all", buy_all);
    case GOAL_SHAFT:
        return chore("sink", sink_shaft);
    case GOAL_GLINT:
        return chore("take", ui_take_glints);
    case GOAL_CREW:
        return crew_action(goal->command);
    case GOAL_CLAIM:
        return choice_on(PAGE_SALE);
    case GOAL_PERK:
        return choice_on(PAGE_PERKS);
    case GOAL_CHARTER:
        return choice_on(PAGE_CHARTER);
    case GOAL_PARCEL:
        return chore("open it", arrange_open_parcel);
    case GOAL_BOARD:
        return chore("arrange", arrange);
    case GOAL_TOKENS:
        return choice_on(PAGE_BACK_ROOM);
    case GOAL_DIG:
        return choice_on(PAGE_DIG);
    case GOAL_DOOR:
        return choice_on(PAGE_DOOR);
    case GOAL_RIGHT:
        return choice_on(PAGE_DEEDS);
    case GOAL_SWING:
    case GOAL_FEATURE:
        break;
    }
    return choice_on(PAGE_MINE);
}

void goal_key_aim(Ui *ui, const Goal *goal) {
    *(Goal *)ui_state(ui, &SEEN_GOAL) = *goal;
    const PageId page = action_for(goal).page;
    ui->goal_page = goal->progress >= 1 && page != ui->page ? page : PAGE_NONE;
}

static bool names_recruit(const Goal *goal) {
    return goal->kind == GOAL_CREW && is_outlay(goal->command);
}

/* The row of the named recruit is on show, so the player has seen what they would get. */
static bool is_at_recruit(Ui *ui, const Goal *goal) {
    return names_recruit(goal) && ui->page == PAGE_CREW && crew_page_chosen(ui) == goal->command.subject;
}

const char *goal_key_label(Ui *ui, const Goal *goal) {
    const GoalAction action = action_for(goal);
    if (action.run != NULL) {
        return action.verb;
    }
    if (is_at_recruit(ui, goal)) {
        return goal->command.kind == COMMAND_HIRE ? "hire" : "promote";
    }
    if (action.page != ui->page) {
        return ui_page_view(ui, action.page)->name;
    }
    return names_recruit(goal) ? "show" : goal->kind == GOAL_PERK ? "show another" : NULL;
}

/* The cursor goes on to the next who is advised, so that each further one takes one key. */
static void agree_to_recruit(Ui *ui, const Goal *goal) {
    if (!ui_do(ui, goal->command)) {
        return;
    }
    ui_say(ui, INK_GOOD, goal->command.kind == COMMAND_HIRE ? "%s joins." : "%s is promoted.",
           ui->game->content->crew.recruits[goal->command.subject].short_name);
    const CrewStep next = crew_next_step(ui->game, &ui->game->caches.crew);
    if (next.any && is_outlay(next.command)) {
        crew_page_choose(ui, next.command.subject);
    }
}

static void lead_to(Ui *ui, const Goal *goal, PageId page) {
    const bool is_there = page == ui->page;
    if (is_there && goal_key_label(ui, goal) == NULL) {
        ui_say(ui, INK_INFO, "This one is up to you, and this is the page for it.");
    }
    ui_show_subject(ui, page, is_there && goal->kind == GOAL_PERK ? NONE : goal->command.subject);
}

static void say_wait(Ui *ui, const Goal *goal) {
    if (goal->kind == GOAL_SWING) {
        ui_say(ui, INK_INFO, "Space swings the pick.");
    } else if (isfinite(goal->seconds) && goal->seconds > 0) {
        ui_say(ui, INK_INFO, "Nothing to do for about %s.", ui_wait(goal->seconds).text);
    } else {
        ui_say(ui, INK_INFO, "Nothing to do just now.");
    }
}

static void follow_goal(Ui *ui) {
    const Goal goal = *seen_goal(ui);
    const GoalAction action = action_for(&goal);
    /* Pressed on the report of an absence, it lets the story come first, which would hide its answer. */
    if (story_unread_page(ui->game) != 0) {
        story_open(ui, place_at(ui->game, story_unread_page(ui->game)));
        return;
    }
    if (goal.progress < 1 && goal.kind != GOAL_SELL) {
        say_wait(ui, &goal);
        return;
    }
    if (action.run != NULL) {
        action.run(ui);
    } else if (is_at_recruit(ui, &goal)) {
        agree_to_recruit(ui, &goal);
    } else {
        lead_to(ui, &goal, action.page);
    }
    /* The line now names something else, which takes a press of its own. */
    ui_drop_held_keys(ui);
}

const Action FOLLOW_GOAL_ACTION = {.key = GOAL_KEY,
                                   .help = "Do what the Next line says, or go to where you choose",
                                   .run = follow_goal,
                                   .spends = true};
