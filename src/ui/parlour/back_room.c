/* The back room's page: which of its views is on show, and its keys. */
#include "game/systems/back_room.h"
#include "game/systems/parlour.h"
#include "ui/actions.h"
#include "ui/dialogs/confirm.h"
#include "ui/pages.h"
#include "ui/parlour/lobby.h"
#include "ui/parlour/panels.h"
#include "ui/parlour/shop.h"
#include "ui/parlour/solo.h"
#include "ui/parlour/table.h"

static const double LATE_KEY_SECONDS = 0.3;

typedef struct {
    ShopVisit visit; /* Its list serves the lobby and the first charms too. */
    NightShow show;
    RoundChance chance;
    bool nudging; /* the next reel that is named is nudged, and not held */
    bool seen;
} Room;

static Room *room_of(Ui *ui) {
    return ui_state(ui, &BACK_ROOM_PAGE);
}

static bool is_watching(Ui *ui) {
    return show_is_behind(&room_of(ui)->show);
}

static bool is_at_rest(Ui *ui) {
    return !is_watching(ui);
}

static bool is_in(Ui *ui, NightPhase phase) {
    return !is_watching(ui) && night_of(ui)->phase == phase;
}

static bool in_lobby(Ui *ui) {
    return !is_watching(ui) && !night_is_on(night_of(ui));
}

static bool in_night(Ui *ui) {
    return !is_watching(ui) && night_is_on(night_of(ui));
}

static bool at_cards(Ui *ui) {
    return is_in(ui, NIGHT_CHOOSING);
}

static bool can_pull(Ui *ui) {
    return is_in(ui, NIGHT_READY);
}

static bool can_hold(Ui *ui) {
    return is_in(ui, NIGHT_HOLDING);
}

static bool is_nudging(Ui *ui) {
    return can_hold(ui) && room_of(ui)->nudging;
}

static bool can_nudge(Ui *ui) {
    return can_hold(ui) && command_check(ui->game, night_command(NIGHT_NUDGE, 0)).allowed;
}

static bool can_respin(Ui *ui) {
    return can_hold(ui) && command_check(ui->game, night_command(NIGHT_RESPIN, 0)).allowed;
}

/* Space respins, unless that would throw away a win of which nothing is held. */
static bool space_respins(Ui *ui) {
    if (!can_respin(ui)) {
        return false;
    }
    const NightMachine machine = machine_of(night_content(ui), night_of(ui));
    return machine.night->held != 0 || night_showing(&machine, NULL).chips == 0;
}

static bool only_r_respins(Ui *ui) {
    return can_respin(ui) && !space_respins(ui);
}

static bool in_shop(Ui *ui) {
    return is_in(ui, NIGHT_SHOPPING);
}

static bool at_own_charm(Ui *ui) {
    return in_shop(ui) && visit_slot(&room_of(ui)->visit) != NIGHT_NONE;
}

static bool at_offer(Ui *ui) {
    return in_shop(ui) && !at_own_charm(ui);
}

static bool can_go_home(Ui *ui) {
    return in_shop(ui) && night_is_won(night_of(ui));
}

static bool is_solo(const Ui *ui) {
    return ui->sitemap->solo != NULL;
}

static void draw(Ui *ui, Rect body) {
    Room *room = room_of(ui);
    room->seen = true;
    if (is_solo(ui) && !ui->compact) {
        draw_solo_header(ui, rect_cut_top(&body, 1));
    }
    if (in_lobby(ui)) {
        draw_lobby(ui, body, &room->visit.list);
    } else if (at_cards(ui)) {
        draw_starters(ui, body, &room->visit.list);
    } else if (in_shop(ui)) {
        draw_shop(ui, body, &room->visit, &room->chance);
    } else {
        draw_table(ui, body, &room->show, is_nudging(ui));
    }
}

static Pace update(Ui *ui) {
    Room *room = room_of(ui);
    const Pace pace = show_update(ui, &room->show);
    return in_shop(ui) ? chance_update(ui, &room->chance) : pace;
}

static void release(void *state) {
    outlook_destroy(((Room *)state)->chance.outlook);
}

/* Any key ends a show. One that plays does no more, since it was pressed before the outcome was seen. Nor
 * does a Space or an Enter that was meant for the show, and came just too late. */
static bool skip(Ui *ui, int key) {
    NightShow *show = &room_of(ui)->show;
    const bool was_running = show->stage != SHOW_OVER;
    const bool pulls_on =
        show->stage != SHOW_SPINNING && !show->lingers && night_of(ui)->phase == NIGHT_READY;
    const bool skips = key == ' ' || key == K_ENTER;
    const bool plays = skips || key == K_ESCAPE || key == K_LEFT || key == K_DOWN || key == K_RIGHT ||
                       key == 'r' || key == HOLD_KEYS[0] || key == HOLD_KEYS[1] || key == HOLD_KEYS[2];
    const bool late = skips && show->ended_at > 0 && ui->now - show->ended_at < LATE_KEY_SECONDS;
    show->ended_at = !skips && key != K_ESCAPE ? 0 : was_running ? ui->now : show->ended_at;
    show->stage = SHOW_OVER;
    return ((was_running && plays) || late) && !(pulls_on && skips);
}

static void go_on(Ui *ui) {
    Room *room = room_of(ui);
    room->visit = (ShopVisit){.wages = room->show.report.wages};
    room->show = (NightShow){0};
    ui_drop_held_keys(ui);
}

/* Enter takes a pull, buys and stakes, and Space pulls and goes on. Tapping either must stop at the other's
 * turn. */
static void name_the_key(Ui *ui) {
    ui_say(ui, INK_WARN,
           is_watching(ui) ? "Space goes on."
           : at_cards(ui)  ? "Enter takes the chosen charm."
                           : "Enter starts a night.");
}

static void play_on_reels(Ui *ui, NightMove move, int argument) {
    room_of(ui)->nudging = false;
    show_play(ui, &room_of(ui)->show, move, argument);
}

static void pull(Ui *ui) {
    play_on_reels(ui, NIGHT_PULL, 0);
}

static void respin(Ui *ui) {
    play_on_reels(ui, NIGHT_RESPIN, 0);
}

static void take(Ui *ui) {
    play_on_reels(ui, NIGHT_TAKE, 0);
}

static void name_reel(Ui *ui) {
    const int reel = ui->key == HOLD_KEYS[0] || ui->key == K_LEFT   ? 0
                     : ui->key == HOLD_KEYS[1] || ui->key == K_DOWN ? 1
                                                                    : 2;
    if (is_nudging(ui)) {
        play_on_reels(ui, NIGHT_NUDGE, reel);
    } else {
        ui_do(ui, night_command(NIGHT_HOLD, night_of(ui)->held ^ 1 << reel));
    }
}

static void toggle_nudge(Ui *ui) {
    room_of(ui)->nudging = !room_of(ui)->nudging;
}

/* Left to the page's turning, an arrow that came late would lead to the other machine. */
static void hold_too_soon(Ui *ui) {
    ui_say(ui, INK_DIM, "Reels are held after a pull.");
}

/* It takes a first charm too. An offer for the strip needs a second Enter, so that nobody buys it without
 * having seen where it goes. */
static void buy(Ui *ui) {
    const NightContent *content = night_content(ui);
    ShopVisit *visit = &room_of(ui)->visit;
    const Deal deal = visit_deal(ui, visit, visit->list.chosen);
    const ShopOffer *offer = &night_of(ui)->shelf[deal.offer];
    const Command command = night_command(NIGHT_BUY, deal_pack(deal));
    const bool allowed = command_check(ui->game, command).allowed;
    if (allowed && shop_replaces_charm(night_of(ui), offer)) {
        const CharmInfo *old = night_charm(content, night_of(ui), deal.target);
        ui_confirm(
            ui, (Question){.title = "Replace a charm?", .yes = "replace", .command = command},
            "%s is sold for ¢%d, and %s takes its place. To part with another, say no and press ← or →.",
            old->entry.name, shop_resale(old), content->charms[offer->charm].entry.name);
    } else if (allowed && shop_stops_offered(offer) > 0 && !set_has(visit->placed, deal.offer)) {
        visit->placed |= set_of(deal.offer);
        ui_say(ui, INK_KEY, "Where? ← and → move it along the strip, and Enter buys.");
    } else {
        ui_do(ui, command);
    }
}

static void sell(Ui *ui) {
    const int slot = visit_slot(&room_of(ui)->visit);
    const CharmInfo *charm = night_charm(night_content(ui), night_of(ui), slot);
    ui_confirm(
        ui, (Question){.title = "Sell a charm?", .yes = "sell", .command = night_command(NIGHT_SELL, slot)},
        "%s brings ¢%d.", charm->entry.name, shop_resale(charm));
}

static void move_charm(Ui *ui) {
    ShopVisit *visit = &room_of(ui)->visit;
    const bool down = ui->key == 'd' || ui->key == K_RIGHT;
    if (ui_do(ui, night_command(NIGHT_LIFT_CHARM, visit_slot(visit) + down))) {
        visit->list.chosen += down ? 1 : -1;
    }
}

static void move_target(Ui *ui) {
    ShopVisit *visit = &room_of(ui)->visit;
    visit->placed |= set_of(visit->list.chosen);
    visit->turns[visit->list.chosen] += ui->key == K_RIGHT ? 1 : -1;
}

static void toggle_odds(Ui *ui) {
    room_of(ui)->chance.asked = !room_of(ui)->chance.asked;
}

static void redraw(Ui *ui) {
    if (ui_do(ui, night_command(NIGHT_REDRAW, 0))) {
        room_of(ui)->visit = (ShopVisit){0};
        ui->wants_save_now = true;
    }
}

/* Space has brought the player here, and must not carry them past the shop unawares, nor stake the pot. */
static void leave_shop(Ui *ui) {
    if (ui->key == ' ' && (!shop_has_sold(night_of(ui)) || night_is_won(night_of(ui)))) {
        ui_say(ui, INK_WARN, "Enter buys, and n plays the next round.");
    } else {
        ui_do(ui, night_command(NIGHT_LEAVE_SHOP, 0));
    }
}

static void start(Ui *ui) {
    if (is_solo(ui)) {
        solo_night_again(ui);
    } else if (!ui_do(ui, night_command(NIGHT_START, back_room_stake(ui->game)))) {
        return;
    }
    ui->wants_save_now = true;
    go_on(ui);
}

static void step_term(Ui *ui) {
    lobby_step(ui, room_of(ui)->visit.list.chosen, ui->key == K_RIGHT ? 1 : -1);
}

static void show_details(Ui *ui) {
    ui_open(ui, &NIGHT_TERMS_DIALOG);
}

static void end_night(Ui *ui) {
    const bool home = can_go_home(ui);
    const double pot = back_room_pot(ui->game);
    const Text stake =
        pot > 0 ? text_printf("You %s the pot of %s. ", home ? "take" : "lose", ui_money_owned(ui, pot).text)
                : (Text){""};
    const Question question = {.title = home ? "Go home?" : "Give up the night?",
                               .yes = home ? "go home" : "give up",
                               .command = night_command(NIGHT_GIVE_UP, 0)};
    ui_confirm(
        ui, question, "%s%s", stake.text,
        is_solo(ui)
            ? "The night ends here."
            : "You keep what the night has paid, and its tokens are spent. If you only leave, it will wait.");
}

static bool has_news(Ui *ui) {
    const bool unmet = night_of(ui)->phase == NIGHT_UNPLAYED && !room_of(ui)->seen;
    return unmet || ui->game->state.parlour.token_count >= parlour_token_cap(ui->game);
}

/* Each row is a key, its hint and help, what it runs and when, its twin, and whether it spends. */
static const Action ACTIONS[] = {
    {' ', "go on", "Go on", go_on, is_watching, K_NONE, false},
    {K_ENTER, NULL, "Says how to go on", name_the_key, is_watching, K_NONE, false},

    {K_ENTER, "take", "Start with the chosen charm", buy, at_cards, K_NONE, true},
    {' ', NULL, "Says how to choose", name_the_key, at_cards, K_NONE, false},
    CHOOSE_CARD_ACTIONS("Choose a charm", ui_move_in_list, at_cards),

    {' ', "pull", "Pull the lever", pull, can_pull, K_NONE, false},
    {K_ENTER, NULL, "Pull the lever", pull, can_pull, K_NONE, false},

    {K_ESCAPE, "keep the nudge", "Keep the nudge", toggle_nudge, is_nudging, K_NONE, false},
    {' ', "respin", "Spin the reels that are not held", respin, space_respins, K_NONE, false},
    {K_ENTER, "take", "Take what shows", take, space_respins, K_NONE, false},
    {' ', "take", "Take what shows", take, can_hold, K_NONE, false},
    {K_ENTER, NULL, "Take what shows", take, can_hold, K_NONE, false},
    {'n', "nudge", "Choose a reel to move on by one stop", toggle_nudge, can_nudge, K_NONE, false},
    {K_UP, NULL, "The same as n", toggle_nudge, can_nudge, K_NONE, false},
    {'r', "respin", "Respin, although a win shows", respin, only_r_respins, K_NONE, false},
    {'r', NULL, "Respin", respin, can_hold, K_NONE, false},
    {'z', NULL, "Hold the left reel, let it go, or nudge it", name_reel, can_hold, K_NONE, false},
    {'x', NULL, "The same for the middle reel", name_reel, can_hold, K_NONE, false},
    {'c', NULL, "The same for the right reel", name_reel, can_hold, K_NONE, false},
    {K_LEFT, NULL, "The same as z and c", name_reel, can_hold, K_RIGHT, false},
    {K_DOWN, NULL, "The same as x", name_reel, can_hold, K_NONE, false},

    {K_ENTER, "buy", "Buy the chosen offer", buy, at_offer, K_NONE, true},
    {'u', "up", "Move the chosen charm up", move_charm, at_own_charm, K_NONE, false},
    {'d', "down", "Move the chosen charm down", move_charm, at_own_charm, K_NONE, false},
    {'x', "sell", "Sell the chosen charm", sell, at_own_charm, K_NONE, false},
    {K_LEFT, NULL, "The same as u and d", move_charm, at_own_charm, K_RIGHT, false},
    {'n', "next", "Play the next round", leave_shop, in_shop, K_NONE, true},
    {'e', "go home", "End the night, and take the pot", end_night, can_go_home, K_NONE, false},
    {'r', "new offers", "Pay for new offers", redraw, in_shop, K_NONE, true},
    {'o', NULL, "Show or hide the exact chance to clear the next round", toggle_odds, in_shop, K_NONE, false},
    {' ', NULL, "Play the next round, once you have bought", leave_shop, in_shop, K_NONE, false},
    {K_UP, "choose", "Choose an offer, or one of your charms", ui_move_in_list, in_shop, K_DOWN, false},
    {K_LEFT, NULL, "Choose where the offer goes", move_target, at_offer, K_RIGHT, false},

    {K_ENTER, "start", "Start a night", start, in_lobby, K_NONE, true},
    {' ', NULL, "Says how to start", name_the_key, in_lobby, K_NONE, false},
    {K_LEFT, "change", "Change the chosen term", step_term, in_lobby, K_RIGHT, false},
    {K_UP, "choose", "Choose tokens, cabinet or stakes", ui_move_in_list, in_lobby, K_DOWN, false},

    {K_LEFT, NULL, "Hold a reel, after a pull", hold_too_soon, NULL, K_RIGHT, false},
    {'i', "details", "The rounds to come, all rules, and the odds", show_details, is_at_rest, K_NONE, false},
    {'e', "give up", "End the night here", end_night, in_night, K_NONE, false},
};

const View BACK_ROOM_PAGE = {
    .name = "Back room",
    .about =
        "A night is seven rounds, each with a mark of chips to reach before its pulls run out. Each pull "
        "brings a respin, and those that you do not use keep for the round. A nudge moves one reel on to "
        "the stop named over it. Charms act from the top down, and then wanted symbols, diamonds and "
        "gilded stops multiply. A cleared round pays coins (¢) for the shop, and money for any tokens (◎) "
        "that you staked. All odds are exact.",
    .state_size = sizeof(Room),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .most_rows = 28,
    .update = update,
    .intercept = skip,
    .has_news = has_news,
    .release = release,
};
