#include "ui/mine/buying.h"

#include "game/engine/automation.h"
#include "game/engine/forecast.h"
#include "game/engine/policy.h"
#include "game/model/price.h"
#include "game/systems/foremen.h"
#include "game/systems/waits.h"

#include <math.h>
#include <string.h>

void say_rigs_bought(Ui *ui, int rig, int count, double gain) {
    const RigInfo *info = &ui->game->content->rigs[rig];
    ui_say(ui, INK_GOOD, "Bought %d %s: +%s/s.", count, count == 1 ? info->entry.name : info->plural,
           ui_money(ui, gain).text);
}

void buy_all(Ui *ui) {
    Game *game = ui->game;
    const double income = game->rates.steady.income;
    const double money = game->state.money;
    const bool had_foreman = foreman_is_working(game, FOREMAN_RIGS);
    policy_spend(game, 0);
    const double spent = money - game->state.money;
    const Purchase best = policy_choose(game, (Buyer){true, true, 0});
    ui->wants_save |= spent > 0;
    if (!had_foreman && foreman_is_working(game, FOREMAN_RIGS)) {
        ui_say(ui, INK_TITLE, "You hired a foreman, who now spends your money on rigs. Press 2.");
    } else if (spent > 0) {
        ui_say(ui, INK_GOOD, "Made the best buys for %s: +%s/s.", ui_money(ui, spent).text,
               ui_money(ui, game->rates.steady.income - income).text);
    } else if (best.kind == PURCHASE_NONE) {
        ui_say(ui, INK_WARN, "Nothing for sale would add anything just now.");
    } else {
        const Content *content = game->content;
        const double wait = price_wait(game, price_in_money(best.price));
        ui_say(ui, INK_INFO,
               isfinite(wait) ? "Saving for the best buy: %s, %s, in %s."
                              : "Saving for the best buy: %s, %s.",
               best.kind == PURCHASE_UPGRADE ? content->upgrades[best.index].entry.name
                                             : content->rigs[best.index].plural,
               ui_money_price(ui, best.price).text, ui_wait(wait).text);
    }
}

/* The goal line's time supposes that the mine goes on growing, so a refusal gives that one too. */
void sink_shaft(Ui *ui) {
    const Command sink = {.kind = COMMAND_SINK_SHAFT};
    const Verdict verdict = command_check(ui->game, sink);
    const double forecast = forecast_shaft_wait(ui->game);
    const Label untouched = ui_wait(price_wait(ui->game, verdict.price));
    if (!verdict.too_dear || !isfinite(forecast) || strcmp(ui_wait(forecast).text, untouched.text) == 0) {
        ui_do(ui, sink);
        return;
    }
    Price missing = verdict.price;
    missing.amount -= price_balance(ui->game, missing);
    Text text = text_printf("%s to go: about %s as the mine grows", describe_price(ui->game, missing).text,
                            ui_wait(forecast).text);
    if (isfinite(price_wait(ui->game, verdict.price))) {
        text_add(&text, ", or %s at today's rate", untouched.text);
    }
    ui_say(ui, INK_WARN, "%s.", text.text);
}
