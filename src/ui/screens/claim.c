#include "ui/screens/claim.h"
#include "ui/widgets/sprite.h"

#include "base/text.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/systems/claim.h"
#include "game/words/describe.h"
#include "ui/dialogs/confirm.h"
#include "ui/screens/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { TEXT_SIZE = 800 };

static void draw_verdict(Ui *ui, Rect *area, ClaimOffer offer) {
    Canvas *canvas = &ui->canvas;
    if (offer.worth_it) {
        draw_paragraph(canvas, area, INK_GOOD | STYLE_BOLD, "✓ This is a good time to sell.");
        return;
    }
    draw_paragraph(canvas, area, INK_WARN, "%s it at ×%g: earn %s more.",
                   ui->game->state.tallies[TALLY_CLAIMS] < 1 && !ui->compact ? "A first sale is worth"
                                                                             : "Worth",
                   offer.good_factor, ui_money_price(ui, offer.earnings_to_go).text);
    Rect row = rect_cut_top(area, 1);
    draw_span(canvas, &row, INK_DIM, "×1 ");
    draw_span_right(canvas, &row, INK_DIM, " ×%g", offer.good_factor);
    draw_bar(canvas, row, (offer.factor - 1) / (offer.good_factor - 1), INK_RENOWN);
}

static void draw_offer(Ui *ui, Rect area) {
    Canvas *canvas = &ui->canvas;
    Game *game = ui->game;
    const ClaimOffer offer = claim_offer(game);
    const double owned = game->state.tallies[TALLY_RENOWN];
    const int gap = ui->compact ? 0 : 1;
    Rect buttons = rect_cut_bottom(&area, 1);
    if (!ui->compact) {
        rect_cut_top(&area, 1);
        draw_paragraph(
            canvas, &area, INK_DIM,
            "Sell up and stake a new claim. Each point of renown adds %s to all output for good, and "
            "buys perks too.",
            format_percent(game->content->tuning.renown_bonus).text);
        rect_cut_top(&area, 1);
    }
    draw_fact(canvas, &area, "You gain", INK_RENOWN | STYLE_BOLD, "★ %s renown",
              ui_amount_owned(ui, offer.renown).text);
    draw_fact(canvas, &area, "Renown's bonus", INK_GOOD, "×%s → ×%s",
              ui_amount(ui, renown_factor(game->content, owned)).text,
              ui_amount(ui, renown_factor(game->content, owned + offer.renown)).text);
    if (!ui->compact) {
        draw_fact(canvas, &area, "Output", INK_GOOD | STYLE_BOLD, "×%s",
                  ui_amount_owned(ui, offer.factor).text);
    }
    const double forecast = claim_forecast(game);
    draw_fact(canvas, &area, "Idling, back this deep in", INK_TEXT, "%s", ui_wait(forecast).text);
    rect_cut_top(&area, gap);
    draw_verdict(ui, &area, offer);
    draw_emblem(canvas, area, "star", offer.worth_it ? INK_TEXT : INK_FAINT);
    draw_button(canvas, &buttons, K_ENTER, "sell the claim", offer.worth_it);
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
        canvas, &area, INK_WARN, "Money, ore, contracts, %s, %s and the shaft, %s deep.",
        ui_count(ui, metric_value(game, (Metric){METRIC_RIGS, (1U << game->content->rig_count) - 1}), "rig")
            .text,
        ui_count(ui, metric_value(game, (Metric){METRIC_UPGRADES, 0}), "upgrade").text,
        ui_depth(depth_metres(game->content, game->state.depth)).text);
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "You keep");
    draw_paragraph(canvas, &area, INK_GOOD,
                   "Renown, perks, crew, mods, crystals, rank, spin tokens and achievements.");
    rect_cut_top(&area, 1);
    draw_rule(canvas, &area, "You start with");
    draw_paragraph(canvas, &area, INK_INFO, "A hired hand, the cart, foremen and %s.",
                   game->state.renown_spent > 0 ? "what your perks add" : "renown to spend");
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

static void begin_claim(Ui *ui) {
    ui->wants_save_now = true;
    /* The old claim's choice of rig and amount would be far out of reach. */
    ui->game->state.settings.lot = LOT_ONE;
    *(List *)ui_state(ui, ui_page_view(ui, PAGE_MINE)) = (List){0};
    ui_show(ui, PAGE_MINE);
    ui_point_to(ui, PAGE_PERKS, INK_RENOWN, "A new claim. You have %s renown to spend on perks.",
                ui_amount_owned(ui, renown_unspent(ui->game)).text);
}

void claim_ask_to_sell(Ui *ui, int hard_claim) {
    const Command command = {.kind = COMMAND_SELL_CLAIM, .subject = hard_claim};
    const Verdict verdict = command_check(ui->game, command);
    const ClaimOffer offer = claim_offer(ui->game);
    if (!verdict.allowed) {
        ui_say(ui, INK_WARN, "%s", verdict.reason);
        return;
    }
    char next[TEXT_SIZE] = "";
    if (hard_claim != NONE) {
        const HardClaimInfo *info = &ui->game->content->hard_claims[hard_claim];
        char rule[TEXT_SIZE / 2];
        describe_effects(ui->game, info->rule, rule, sizeof rule);
        text_format(next, sizeof next, "\nNext: %s, until %s", info->entry.name,
                    depth_name(ui->game->content, info->goal_depth).text);
        text_append(next, sizeof next, ". %s%s", ui->compact ? "" : rule, ui->compact ? "" : ".");
    } else if (hard_claim_in_force(ui->game) != NONE) {
        text_copy(next, sizeof next, "\nThis gives up the hard claim.");
    }
    ui_confirm(
        ui,
        (Question){.title = "Sell the claim?", .yes = "sell it", .command = command, .after = begin_claim},
        "You gain %s renown, for ×%s output. The mine starts again.%s",
        ui_amount_owned(ui, offer.renown).text, ui_amount_owned(ui, offer.factor).text, next);
}

static void sell(Ui *ui, int key) {
    (void)key;
    claim_ask_to_sell(ui, NONE);
}

static bool has_news(Ui *ui) {
    return claim_offer(ui->game).worth_it;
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
    .about = "Renown grows with all that you have ever earned. Spending it on perks never lowers its bonus.",
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_sale,
    .has_compact_form = true,
    .most_rows = 19,
    .has_news = has_news,
};
