#include "ui/parlour/shopping.h"

#include "ui/dialogs/confirm.h"

static Command command_for(NightMove move, int argument) {
    return (Command){.kind = COMMAND_NIGHT, .subject = (int)move, .count = argument};
}

static const Night *night_of(const Ui *ui) {
    return &ui->game->state.back_room.night;
}

static void buy(Ui *ui, Counter *counter) {
    const NightContent *content = &ui->game->content->night;
    const Night *night = night_of(ui);
    const Deal deal = counter_deal(counter, content, night, counter->list.chosen);
    const ShopOffer *offer = &night->shelf[deal.offer];
    const Command command = command_for(NIGHT_BUY, deal_pack(deal));
    if (shop_replaces_charm(content, night, offer) && command_check(ui->game, command).allowed) {
        const int old = night->charms[deal.target].charm;
        ui_confirm(
            ui, (Question){.title = "Replace a charm?", .yes = "replace", .command = command},
            "%s is sold for ¢%d, and %s takes its place. To part with another, say no and press ← or →.",
            content->charms[old].entry.name, shop_resale(content, old),
            content->charms[offer->charm].entry.name);
    } else if (ui_do(ui, command)) {
        counter->has_bought = true;
    }
}

static void sell(Ui *ui, int slot) {
    const NightContent *content = &ui->game->content->night;
    const int charm = night_of(ui)->charms[slot].charm;
    ui_confirm(ui,
               (Question){.title = "Sell a charm?", .yes = "sell", .command = command_for(NIGHT_SELL, slot)},
               "%s brings ¢%d.", content->charms[charm].entry.name, shop_resale(content, charm));
}

static void move_charm(Ui *ui, Counter *counter, int step) {
    const int lifted = counter_slot(counter) + (step > 0);
    if (lifted >= night_of(ui)->charm_count) {
        ui_say(ui, INK_WARN, "That charm is at the bottom.");
    } else if (ui_do(ui, command_for(NIGHT_LIFT_CHARM, lifted))) {
        counter->list.chosen += step;
    }
}

static void move_target(Ui *ui, Counter *counter, int step) {
    if (counter_targets(&ui->game->content->night, night_of(ui), counter->list.chosen) > 1) {
        counter->turns[counter->list.chosen] += step;
    } else {
        ui_say(ui, INK_DIM, "Nothing has to give way to that.");
    }
}

/* Space has brought the player here, and must not carry them past the shop unawares, nor stake the pot. */
static void leave(Ui *ui, const Counter *counter, int key) {
    if (key == ' ' && (!counter->has_bought || night_is_won(night_of(ui)))) {
        ui_say(ui, INK_WARN, "Enter buys, and n plays the next round.");
    } else {
        ui_do(ui, command_for(NIGHT_LEAVE_SHOP, 0));
    }
}

void shopping_press(Ui *ui, Counter *counter, int key) {
    const int step = key == K_RIGHT || key == 'd' ? 1 : -1;
    if (key == K_ENTER) {
        buy(ui, counter);
    } else if (key == 'x') {
        sell(ui, counter_slot(counter));
    } else if (key == ' ' || key == 'n') {
        leave(ui, counter, key);
    } else if (key == 'r') {
        if (ui_do(ui, command_for(NIGHT_REDRAW, 0))) {
            *counter = (Counter){.has_bought = counter->has_bought};
            ui->wants_save_now = true;
        }
    } else if (counter_slot(counter) != NIGHT_NONE) {
        move_charm(ui, counter, step);
    } else {
        move_target(ui, counter, step);
    }
}
