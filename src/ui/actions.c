#include "ui/actions.h"

#include "game/systems/ore.h"
#include "ui/navigation.h"
#include "ui/widgets/list.h"

void ui_move_in_list(Ui *ui) {
    list_move(ui_state(ui, ui_top_view(ui)), ui->key);
}

static bool can_sell(Ui *ui) {
    return ui->game->state.features[FEATURE_SELLING];
}

void ui_sell_ore(Ui *ui) {
    const double value = ore_sale_value(ui->game);
    if (ui_do(ui, (Command){.kind = COMMAND_SELL})) {
        ui_say(ui, INK_MONEY, "Sold for %s.", ui_money_owned(ui, value).text);
    }
}

static bool knows_glints(Ui *ui) {
    return ui->game->state.features[FEATURE_GLINTS];
}

/* The last answer makes way for the news of the gifts. */
void ui_take_glints(Ui *ui) {
    ui->message.until = 0;
    while (ui_do(ui, (Command){.kind = COMMAND_TAKE_GLINT}) && ui->game->state.glints > 0) {
    }
}

static void step_screen(Ui *ui) {
    ScreenId screen = screen_of(ui, ui->page);
    do {
        screen = (screen + (ui->key == K_TAB ? 1 : SCREEN_COUNT - 1)) % SCREEN_COUNT;
    } while (open_pages_of(ui, screen) == 0);
    navigate_to(ui, screen);
}

static void turn_page(Ui *ui) {
    ui_show(ui, page_beside(ui, ui->key == K_LEFT ? -1 : 1));
}

static bool away_from_mine(Ui *ui) {
    return ui->page != PAGE_MINE;
}

static void show_mine(Ui *ui) {
    ui_show(ui, PAGE_MINE);
}

static void open_help(Ui *ui) {
    ui_open(ui, ui->sitemap->help);
}

static void open_log(Ui *ui) {
    ui_open(ui, ui->sitemap->log);
}

static bool has_mine(Ui *ui) {
    return ui->sitemap->solo == NULL;
}

static void quit(Ui *ui) {
    ui->wants_quit = true;
}

static const Action SCREEN_ACTIONS[] = {
    {.key = 's', .help = "Sell your ore", .run = ui_sell_ore, .applies = can_sell},
    {.key = 'g', .help = "Take every glint", .run = ui_take_glints, .applies = knows_glints},
    {.key = LOG_KEY, .help = "Read the latest messages again", .run = open_log},
    {.key = K_TAB, .help = "Next screen (or press its digit)", .run = step_screen},
    {.key = K_BACK_TAB, .help = "Previous screen", .run = step_screen},
    {.key = K_ESCAPE, .help = "Back to the mine", .run = show_mine, .applies = away_from_mine},
};

static const Action DIALOG_ACTIONS[] = {
    {.key = K_ESCAPE, .hint = "close", .help = "Close this", .run = ui_close},
};

static const Action COMMON_ACTIONS[] = {
    {.key = '?', .help = "This help", .run = open_help},
    {.key = 'q', .help = "Save and quit; the mine works on", .run = quit, .applies = has_mine},
    {.key = 'q', .help = "Quit", .run = quit},
};

static Action find(const ActionList *list, int key) {
    for (int i = 0; i < list->count && key != K_NONE; i++) {
        if (list->rows[i].key == key || list->rows[i].twin == key) {
            return list->rows[i];
        }
    }
    return (Action){.run = NULL};
}

static void add_actions(Ui *ui, ActionList *list, const Action *actions, int count) {
    for (int i = 0; i < count && list->count < MAX_LIVE_ACTIONS; i++) {
        const Action *action = &actions[i];
        if (find(list, action->key).run == NULL && (action->applies == NULL || action->applies(ui))) {
            list->rows[list->count++] = *action;
        }
    }
}

/* The tab's digit always turns the page, and so do the arrows where the page has no use for them. */
static void add_page_turning(Ui *ui, ActionList *list) {
    if (page_beside(ui, 1) == ui->page) {
        return;
    }
    const bool arrows_taken = find(list, K_LEFT).run != NULL || find(list, K_RIGHT).run != NULL;
    const Action actions[] = {
        {.key = SCREEN_KEYS[screen_of(ui, ui->page)],
         .hint = arrows_taken ? "page" : NULL,
         .help = "Next page",
         .run = turn_page},
        {.key = K_LEFT, .twin = K_RIGHT, .hint = "page", .help = "Turn the page", .run = turn_page},
    };
    add_actions(ui, list, actions, arrows_taken ? 1 : 2);
}

ActionList actions_of(Ui *ui, const View *view) {
    ActionList list = {.count = 0};
    const bool is_page = view == ui_page_view(ui, ui->page);
    if (!is_page || !ui_is_tiny(ui)) {
        add_actions(ui, &list, view->actions, view->action_count);
    }
    if (is_page && has_mine(ui)) {
        add_page_turning(ui, &list);
    }
    list.own_count = list.count;
    if (is_page && has_mine(ui)) {
        add_actions(ui, &list, ui->sitemap->follow_goal, 1);
        add_actions(ui, &list, SCREEN_ACTIONS, COUNT_OF(SCREEN_ACTIONS));
    } else if (!is_page) {
        add_actions(ui, &list, DIALOG_ACTIONS, COUNT_OF(DIALOG_ACTIONS));
    }
    add_actions(ui, &list, COMMON_ACTIONS, COUNT_OF(COMMON_ACTIONS));
    return list;
}

Action action_on(Ui *ui, int key) {
    const ActionList list = actions_of(ui, ui_top_view(ui));
    return find(&list, key);
}
