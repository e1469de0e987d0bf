/* The back room's page: which of its three views is on show, and its keys. */
#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "ui/dialogs/confirm.h"
#include "ui/pages.h"
#include "ui/parlour/counter.h"
#include "ui/parlour/house.h"
#include "ui/parlour/lobby.h"
#include "ui/parlour/table.h"
#include "ui/parlour/terms.h"

typedef struct {
    NightShow show;
    Counter counter;
    Lobby lobby;
    bool seen;
} Room;

static Room *room_of(Ui *ui) {
    return ui_state(ui, &BACK_ROOM_PAGE);
}

static const Night *night_of(const Ui *ui) {
    return &ui->game->state.back_room.night;
}

static bool play(Ui *ui, NightMove move, int argument) {
    return ui_do(ui, (Command){.kind = COMMAND_NIGHT, .subject = (int)move, .count = argument});
}

static bool is_watching(Ui *ui) {
    return show_is_behind(&room_of(ui)->show);
}

static bool in_lobby(Ui *ui) {
    return !is_watching(ui) && !night_is_on(night_of(ui));
}

static bool in_night(Ui *ui) {
    return !is_watching(ui) && night_is_on(night_of(ui));
}

static bool can_pull(Ui *ui) {
    return !is_watching(ui) && night_of(ui)->phase == NIGHT_READY;
}

static bool can_hold(Ui *ui) {
    return !is_watching(ui) && night_of(ui)->phase == NIGHT_HOLDING;
}

static bool can_respin(Ui *ui) {
    return can_hold(ui) && night_of(ui)->held != ALL_REELS;
}

static bool holds_a_trifle(Ui *ui) {
    if (!can_hold(ui)) {
        return false;
    }
    NightMachine machine;
    machine_build(&machine, &ui->game->content->night, night_of(ui));
    return table_holds_a_trifle(&machine);
}

static bool in_shop(Ui *ui) {
    return !is_watching(ui) && night_of(ui)->phase == NIGHT_SHOPPING;
}

static bool can_sell(Ui *ui) {
    return in_shop(ui) && counter_slot(&room_of(ui)->counter) != NIGHT_NONE;
}

static void draw(Ui *ui, Rect body) {
    Room *room = room_of(ui);
    room->seen = true;
    if (in_lobby(ui)) {
        draw_lobby(ui, body, &room->lobby);
    } else if (in_shop(ui)) {
        draw_counter(ui, body, &room->counter);
    } else {
        draw_table(ui, body, &room->show);
    }
}

static Pace update(Ui *ui) {
    return show_update(ui, &room_of(ui)->show);
}

/* Any key ends a show. One that plays does no more, since it was pressed before the outcome was seen. */
static bool skip(Ui *ui, int key) {
    NightShow *show = &room_of(ui)->show;
    const bool pulls_on = show->stage == SHOW_COUNTING && !show->lingers && key == ' ';
    const bool was_running = show->stage != SHOW_OVER;
    show->stage = SHOW_OVER;
    const bool plays = key == ' ' || key == K_ENTER || key == K_ESCAPE || key == K_LEFT || key == K_DOWN ||
                       key == K_RIGHT || key == HOLD_KEYS[0] || key == HOLD_KEYS[1] || key == HOLD_KEYS[2];
    return was_running && plays && !pulls_on;
}

static void go_on(Ui *ui, int key) {
    (void)key;
    Room *room = room_of(ui);
    room->counter = (Counter){.wages = room->show.report.wages};
    room->show = (NightShow){0};
    ui_drop_held_keys(ui);
}

static void pull(Ui *ui, int key) {
    (void)key;
    show_play(ui, &room_of(ui)->show, NIGHT_PULL);
}

static void respin(Ui *ui, int key) {
    (void)key;
    show_play(ui, &room_of(ui)->show, NIGHT_RESPIN);
}

static void take(Ui *ui, int key) {
    (void)key;
    show_play(ui, &room_of(ui)->show, NIGHT_TAKE);
}

/* Space is pressed from habit, and would throw a good chance away. */
static void take_too_little(Ui *ui, int key) {
    (void)key;
    ui_say(ui, INK_WARN, "Let a reel go with z, x or c. To take so little, press Enter.");
}

static void hold(Ui *ui, int key) {
    const int reel = key == HOLD_KEYS[0] || key == K_LEFT ? 0 : key == HOLD_KEYS[1] || key == K_DOWN ? 1 : 2;
    play(ui, NIGHT_HOLD, night_of(ui)->held ^ 1 << reel);
}

/* Left to the page's turning, an arrow that came late would lead to the other machine. */
static void hold_too_soon(Ui *ui, int key) {
    (void)key;
    ui_say(ui, INK_DIM, "Reels are held after a pull.");
}

static void choose_row(Ui *ui, int key) {
    list_move(in_shop(ui) ? &room_of(ui)->counter.list : &room_of(ui)->lobby.list, key);
}

static void buy(Ui *ui, int key) {
    (void)key;
    Counter *counter = &room_of(ui)->counter;
    if (counter_slot(counter) != NIGHT_NONE) {
        ui_say(ui, INK_WARN, "That one is yours already. x sells it.");
    } else if (play(ui, NIGHT_BUY,
                    deal_pack(counter_deal(counter, &ui->game->content->night, night_of(ui),
                                           counter->list.chosen)))) {
        counter_after_buying(counter, night_of(ui));
    }
}

static void sell(Ui *ui, int key) {
    (void)key;
    Counter *counter = &room_of(ui)->counter;
    if (play(ui, NIGHT_SELL, counter_slot(counter))) {
        counter->list.chosen = 0;
    }
}

static void step_giving_way(Ui *ui, int key) {
    Counter *counter = &room_of(ui)->counter;
    const int offer = counter->list.chosen;
    if (offer < SHOP_OFFERS && shop_displaces(night_of(ui), &night_of(ui)->offers[offer])) {
        counter->turns[offer] += key == K_RIGHT ? 1 : -1;
    } else {
        ui_say(ui, INK_DIM, "Nothing has to give way to that.");
    }
}

static void redraw_offers(Ui *ui, int key) {
    (void)key;
    Counter *counter = &room_of(ui)->counter;
    if (play(ui, NIGHT_REDRAW, 0)) {
        *counter = (Counter){.has_bought = counter->has_bought};
        ui->wants_save_now = true;
    }
}

/* Space has brought the player here, and must not carry them past the shop unawares. */
static void leave_shop(Ui *ui, int key) {
    if (key == ' ' && !room_of(ui)->counter.has_bought) {
        ui_say(ui, INK_WARN, "Enter buys. To play on without buying, press n.");
    } else {
        play(ui, NIGHT_LEAVE_SHOP, 0);
    }
}

static void begin_night(Ui *ui) {
    Room *room = room_of(ui);
    if (play(ui, NIGHT_START, lobby_tokens(ui, &room->lobby))) {
        room->show = (NightShow){0};
        room->lobby.kept_back = 0;
        ui->wants_save_now = true;
    }
}

static void start(Ui *ui, int key) {
    const double luck = back_room_luck(ui->game);
    if (key == ' ') {
        ui_say(ui, INK_WARN, "Enter starts a night.");
    } else if (luck > 0) {
        ui_confirm(ui, (Question){.title = "Give up your luck?", .yes = "start", .instead = begin_night},
                   "Your luck of %.3g multiplies income by %s. A new night starts it again from nothing.",
                   luck, ui_amount(ui, back_room_luck_factors(ui->game).now).text);
    } else {
        begin_night(ui);
    }
}

static void step_term(Ui *ui, int key) {
    lobby_step(ui, &room_of(ui)->lobby, key == K_RIGHT ? 1 : -1);
}

static void show_terms(Ui *ui, int key) {
    (void)key;
    ui_open(ui, &NIGHT_TERMS_DIALOG);
}

static void give_up(Ui *ui, int key) {
    (void)key;
    const Question question = {.title = "Give up the night?",
                               .yes = "give up",
                               .command = {.kind = COMMAND_NIGHT, .subject = NIGHT_GIVE_UP}};
    ui_confirm(ui, question,
               "You keep what it has paid, and its tokens are spent. If you only leave, it will wait.");
}

static bool has_news(Ui *ui) {
    const bool unmet = night_of(ui)->phase == NIGHT_UNPLAYED && !room_of(ui)->seen;
    return unmet || ui->game->state.parlour.token_count >= parlour_token_cap(ui->game);
}

static const Action ACTIONS[] = {
    {.key = ' ', .hint = "go on", .help = "Go on", .run = go_on, .applies = is_watching},
    {.key = K_ENTER, .help = "Go on", .run = go_on, .applies = is_watching},

    {.key = ' ', .hint = "pull", .help = "Pull the lever", .run = pull, .applies = can_pull},
    {.key = K_ENTER, .help = "Pull the lever", .run = pull, .applies = can_pull},
    {.key = ' ',
     .hint = "respin",
     .help = "Spin the reels that are not held",
     .run = respin,
     .applies = can_respin},
    {.key = ' ', .help = "Says how to play on", .run = take_too_little, .applies = holds_a_trifle},
    {.key = K_ENTER, .hint = "take", .help = "Take what shows", .run = take, .applies = holds_a_trifle},
    {.key = ' ', .hint = "take", .help = "Take what shows", .run = take, .applies = can_hold},
    {.key = K_ENTER, .hint = "take", .help = "Take what shows", .run = take, .applies = can_respin},
    {.key = K_ENTER, .help = "Take what shows", .run = take, .applies = can_hold},
    {.key = 'z', .help = "Hold the left reel, or let it go", .run = hold, .applies = can_hold},
    {.key = 'x', .help = "Hold the middle reel, or let it go", .run = hold, .applies = can_hold},
    {.key = 'c', .help = "Hold the right reel, or let it go", .run = hold, .applies = can_hold},
    {.key = K_LEFT, .twin = K_RIGHT, .help = "The same as z and c", .run = hold, .applies = can_hold},
    {.key = K_DOWN, .help = "The same as x", .run = hold, .applies = can_hold},

    {.key = 'x',
     .hint = "sell",
     .help = "Sell the chosen charm",
     .run = sell,
     .applies = can_sell,
     .spends = true},
    {.key = K_ENTER,
     .hint = "buy",
     .help = "Buy the chosen offer",
     .run = buy,
     .applies = in_shop,
     .spends = true},
    {.key = 'n', .hint = "next", .help = "Play the next round", .run = leave_shop, .applies = in_shop},
    {.key = 'r',
     .hint = "new offers",
     .help = "Pay for new offers",
     .run = redraw_offers,
     .applies = in_shop},
    {.key = ' ', .help = "Play the next round, once you have bought", .run = leave_shop, .applies = in_shop},
    {.key = K_UP,
     .twin = K_DOWN,
     .hint = "choose",
     .help = "Choose an offer, or a charm to sell",
     .run = choose_row,
     .applies = in_shop},
    {.key = K_LEFT,
     .twin = K_RIGHT,
     .help = "Choose what gives way to it",
     .run = step_giving_way,
     .applies = in_shop},

    {.key = K_ENTER,
     .hint = "start",
     .help = "Stake the tokens and start a night",
     .run = start,
     .applies = in_lobby,
     .spends = true},
    {.key = ' ', .help = "Says how to start", .run = start, .applies = in_lobby},
    {.key = K_LEFT,
     .twin = K_RIGHT,
     .hint = "change",
     .help = "Change the chosen term",
     .run = step_term,
     .applies = in_lobby},
    {.key = K_UP,
     .twin = K_DOWN,
     .help = "Choose tokens, cabinet or stakes",
     .run = choose_row,
     .applies = in_lobby},

    {.key = 'i',
     .hint = "explain",
     .help = "Say how a night works, and what its words mean",
     .run = house_explain,
     .applies = in_lobby},

    {.key = K_LEFT, .twin = K_RIGHT, .help = "Hold a reel, after a pull", .run = hold_too_soon},
    {.key = 'i',
     .hint = "details",
     .help = "The rounds to come, all rules, and the odds",
     .run = show_terms,
     .applies = in_night},
    {.key = 'e', .hint = "give up", .help = "End the night here", .run = give_up, .applies = in_night},
};

const View BACK_ROOM_PAGE = {
    .name = "Back room",
    .about =
        "A night is seven rounds, each with a mark of chips to reach. After a pull you may hold any reels "
        "and "
        "spin the rest once more. A win starts out held. Cleared rounds pay money for your tokens, and coins "
        "for the shop. Charms add chips first, then diamonds double, then charms multiply. All odds are "
        "exact.",
    .state_size = sizeof(Room),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 28,
    .update = update,
    .intercept = skip,
    .has_news = has_news,
};
