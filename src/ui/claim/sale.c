#include "ui/claim/sale.h"

#include "base/text.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/systems/claim.h"
#include "game/systems/parcels.h"
#include "game/words/describe.h"
#include "ui/claim/sold.h"
#include "ui/dialogs/confirm.h"
#include "ui/mine/page.h"
#include "ui/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

/* What the forecast turns on, where that is not plain: one perk can change it a hundredfold. */
static void draw_reason(Ui *ui, Rect *area, const SaleForecast *sale) {
    enum { TELLING_GAP_SECONDS = 600 };
    if (sale->hires_shaft_foreman) {
        draw_paragraph(&ui->canvas, area, INK_INFO,
                       "This counts on the shaft foreman, a perk who sinks the shaft while you are away.");
    } else if (sale->sinks_every >= TELLING_GAP_SECONDS) {
        draw_paragraph(&ui->canvas, area, INK_INFO,
                       "This has you sink by hand, every %s. The shaft foreman, a perk, is far quicker.",
                       format_duration_short(sale->sinks_every).text);
    } else if (laws_age_the_claim(ui->game)) {
        draw_paragraph(&ui->canvas, area, INK_INFO, "A sale starts the law's seasons afresh.");
    }
}

/* The facts, side by side: the player chooses. */
static void draw_outlook(Ui *ui, Rect *area, ClaimOffer offer) {
    Canvas *canvas = &ui->canvas;
    if (offer.renown < 1) {
        draw_paragraph(canvas, area, INK_WARN, "It would bring no renown yet.");
        return;
    }
    const SaleForecast sale = forecast_sale(ui->game);
    const bool sell = sale.sold > sale.kept;
    char heading[64];
    text_format(heading, sizeof heading, "In the next %s you would earn",
                format_duration_short(sale.seconds).text);
    draw_rule(canvas, area, heading);
    draw_fact(canvas, area, "If you sell now", sell ? INK_GOOD | STYLE_BOLD : INK_MONEY, "%s",
              ui_money(ui, sale.sold).text);
    draw_fact(canvas, area, "If you keep it", sell ? INK_MONEY : INK_GOOD | STYLE_BOLD, "%s",
              ui_money(ui, sale.kept).text);
    if (!ui->compact) {
        draw_fact(canvas, area, "Back this deep in", INK_TEXT, "%s", ui_wait(sale.back_after).text);
        draw_reason(ui, area, &sale);
    }
}

static void draw_worth(Ui *ui, Rect *area, ClaimOffer offer) {
    Rect row = rect_cut_top(area, 1);
    draw_span_right(&ui->canvas, &row, INK_DIM, " %s more for ×2",
                    ui_money_price(ui, offer.earnings_to_go).text);
    draw_bar(&ui->canvas, row, offer.progress, INK_RENOWN);
}

static void draw_offer(Ui *ui, Rect area) {
    Canvas *canvas = &ui->canvas;
    Game *game = ui->game;
    const ClaimOffer offer = claim_offer(game);
    const int gap = ui->compact ? 0 : 1;
    Rect buttons = rect_cut_bottom(&area, 1);
    if (!ui->compact) {
        rect_cut_top(&area, 1);
        draw_paragraph(canvas, &area, INK_DIM,
                       "Sell up and stake a new claim. Each point of renown adds %s to all output %s, and "
                       "buys perks too.",
                       format_percent(game->content->tuning.renown_bonus).text,
                       game->state.features[FEATURE_DOOR] ? "in this world" : "for good");
        rect_cut_top(&area, 1);
    }
    const int parcels = parcels_for_renown(game, offer.renown);
    draw_fact(canvas, &area, "You gain", INK_RENOWN | STYLE_BOLD, "★ %s renown%s%s",
              ui_amount_owned(ui, offer.renown).text, parcels > 0 ? ", " : "",
              parcels > 0 ? ui_count(ui, parcels, "parcel").text : "");
    draw_fact(canvas, &area, "Output", INK_GOOD | STYLE_BOLD, "×%s", ui_amount_owned(ui, offer.factor).text);
    if (!offer.doubles && !ui->compact) {
        draw_worth(ui, &area, offer);
    }
    rect_cut_top(&area, gap);
    draw_outlook(ui, &area, offer);
    const bool favoured = forecast_favours_sale(game);
    draw_emblem(canvas, area, "star", favoured ? INK_TEXT : INK_FAINT);
    draw_button(canvas, &buttons, K_ENTER, "sell the claim", favoured);
}

static void draw_stakes(Ui *ui, Rect area) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    draw_fact(canvas, &area, "Worked for", INK_TEXT, "%s",
              format_duration(game_seconds_since(game, game->state.claim_started_at)).text);
    draw_fact(canvas, &area, "Earned", INK_MONEY, "%s", ui_money_owned(ui, game->state.claim_earned).text);
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "You lose");
    draw_paragraph(
        canvas, &area, INK_WARN, "Money, ore, %s, %s and the shaft, %s deep.",
        ui_count(ui, metric_value(game, (Metric){METRIC_RIGS, set_of_first(game->content->rig_count)}), "rig")
            .text,
        ui_count(ui, metric_value(game, (Metric){METRIC_UPGRADES, 0}), "upgrade").text,
        ui_depth(depth_metres(game, game->state.depth)).text);
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "You keep");
    draw_paragraph(canvas, &area, INK_GOOD,
                   "The board, renown, perks, %screw, mods, crystals, rank, tokens, veins and achievements.",
                   game->state.features[FEATURE_DEEDS] ? "rights, " : "");
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "You start with");
    draw_paragraph(canvas, &area, INK_INFO, "Foremen, and a charter.");
}

static void draw_sale(Ui *ui, Rect body) {
    Split split = draw_split(&ui->canvas, body, ui->compact, "");
    if (ui->compact) {
        split.list.height += split.side.height;
    } else {
        draw_stakes(ui, draw_detail(&ui->canvas, &split, "This claim"));
    }
    draw_offer(ui, split.list);
}

void claim_show_new(Ui *ui) {
    ui->wants_save_now = true;
    /* The old claim's choice of rig and amount would be far out of reach. */
    ui->game->state.settings.lot = LOT_ONE;
    ui_show_subject(ui, PAGE_MINE, MINE_FIRST_RIG);
    ui_show(ui, charter_is_due(ui->game) ? PAGE_CHARTER : PAGE_MINE);
}

bool claim_is_at_sale(Ui *ui) {
    return charter_is_due(ui->game);
}

void claim_show_charter(Ui *ui, int key) {
    (void)key;
    ui_show(ui, PAGE_CHARTER);
}

void draw_charter_button(Ui *ui, Rect edge, bool ready) {
    if (claim_is_at_sale(ui) && !ui->compact) {
        draw_button(&ui->canvas, &edge, 'c', "on to the charter", ready);
    }
}

static void celebrate(Ui *ui) {
    claim_show_new(ui);
    ui_open(ui, &SOLD_DIALOG);
}

static void sell(Ui *ui, int key) {
    (void)key;
    const Command command = {.kind = COMMAND_SELL_CLAIM};
    const Verdict verdict = command_check(ui->game, command);
    const ClaimOffer offer = claim_offer(ui->game);
    if (!verdict.allowed) {
        ui_say(ui, INK_WARN, "%s", verdict.reason);
        return;
    }
    ui_confirm(
        ui, (Question){.title = "Sell the claim?", .yes = "sell it", .command = command, .after = celebrate},
        "You gain %s renown, for ×%s output. The mine starts again, with its board.",
        ui_amount_owned(ui, offer.renown).text, ui_amount_owned(ui, offer.factor).text);
}

static bool has_news(Ui *ui) {
    return forecast_favours_sale(ui->game);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "sell the claim",
     .help = "Sell the claim, after a last question",
     .run = sell,
     .spends = true},
};

const View SALE_PAGE = {
    .name = "Sale",
    .about = "Renown grows with all that you have earned in this world. Spending it on perks never lowers "
             "its bonus. "
             "The forecast supposes that you play on as you have, with the perks that the goal line advises "
             "and no charter.",
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_sale,
    .has_compact_form = true,
    .most_rows = 19,
    .has_news = has_news,
};
