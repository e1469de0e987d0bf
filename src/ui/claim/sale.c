#include "ui/claim/sale.h"

#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/systems/claim.h"
#include "game/systems/foremen.h"
#include "game/systems/letters.h"
#include "game/systems/perks.h"
#include "ui/dialogs/confirm.h"
#include "ui/dialogs/reading.h"
#include "ui/pages.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/list_page.h"
#include "ui/widgets/sprite.h"

static const View SOLD_DIALOG;

/* Names what the forecast depends on, since one perk can change it a hundredfold. */
static void draw_reason(Ui *ui, Rect *area, const SaleForecast *sale) {
    enum { TELLING_GAP_SECONDS = 600 };
    if (sale->hires_shaft_foreman) {
        draw_paragraph(&ui->canvas, area, INK_INFO,
                       "This counts on the shaft foreman, a perk who sinks the shaft while you are away.");
    } else if (sale->sinks_every >= TELLING_GAP_SECONDS) {
        draw_paragraph(&ui->canvas, area, INK_INFO,
                       "This has you sink by hand, every %s. The shaft foreman, a perk, is far quicker.",
                       format_duration_short(sale->sinks_every).text);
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
    draw_rule(canvas, area,
              text_printf("In the next %s you would earn", format_duration_short(sale.seconds).text).text);
    draw_fact(canvas, area, "If you sell now", sell ? INK_GOOD | STYLE_BOLD : INK_MONEY, "%s",
              ui_money(ui, sale.sold).text);
    draw_fact(canvas, area, "If you keep it", sell ? INK_MONEY : INK_GOOD | STYLE_BOLD, "%s",
              ui_money(ui, sale.kept).text);
    if (!ui->compact) {
        draw_fact(canvas, area, "Back this deep in", INK_TEXT, "%s", ui_wait(sale.back_after).text);
        draw_reason(ui, area, &sale);
    }
}

static void draw_board_gains(Ui *ui, Rect *area, double renown) {
    const Game *game = ui->game;
    const BoardLaw law = game->rates.kit.laws.home;
    const int parcels = conditions_met_by_renown(game, &game->content->parcels, renown);
    const int marks = law_has_marks(law) ? conditions_met_by_renown(game, &game->content->marks, renown) : 0;
    Text gains = text_printf("%s", parcels > 0 ? ui_count(ui, parcels, "parcel").text : "");
    if (marks > 0) {
        text_add_item(&gains, ", ", "%s", ui_count(ui, marks, law == LAW_LINES ? "line" : "meal").text);
    }
    if (parcels + marks > 0) {
        draw_fact(&ui->canvas, area, "For the board", INK_TITLE, "%s", gains.text);
    }
}

static void draw_offer(Ui *ui, Rect area) {
    Canvas *canvas = &ui->canvas;
    Game *game = ui->game;
    const ClaimOffer offer = claim_offer(game);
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
    draw_fact(canvas, &area, "You gain", INK_RENOWN | STYLE_BOLD, "★ %s renown",
              ui_amount_owned(ui, offer.renown).text);
    draw_board_gains(ui, &area, offer.renown);
    draw_fact(canvas, &area, "Output", INK_GOOD | STYLE_BOLD, "×%s", ui_amount_owned(ui, offer.factor).text);
    if (!offer.doubles && !ui->compact) {
        Rect row = rect_cut_top(&area, 1);
        draw_span_right(canvas, &row, INK_DIM, " %s more for ×2",
                        ui_money_price(ui, offer.earnings_to_go).text);
        draw_bar(canvas, row, offer.progress, INK_RENOWN);
    }
    rect_cut_top(&area, !ui->compact);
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
    draw_paragraph(canvas, &area, INK_WARN, "Money, ore, rigs, upgrades and the shaft, %s deep.",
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
    ListPage page = draw_list_page(ui, body, "");
    list_page_limit_detail(ui, &page, 0);
    if (!ui->compact) {
        draw_stakes(ui, draw_detail(ui, &page, "This claim"));
    }
    draw_offer(ui, page.list);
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

void claim_show_charter(Ui *ui) {
    ui_show(ui, PAGE_CHARTER);
}

void draw_charter_button(Ui *ui, Rect edge, bool ready) {
    if (claim_is_at_sale(ui) && !ui->compact) {
        draw_button(&ui->canvas, &edge, 'c', "on to the charter", ready);
    }
}

static PageId page_after_sale(const Ui *ui) {
    return perk_advised(ui->game) != NONE ? PAGE_PERKS : PAGE_CHARTER;
}

static void draw_sold(Ui *ui, Rect body) {
    enum { LABEL_WIDTH = 12, PICTURE_ROWS = 4 };
    const Game *game = ui->game;
    const PastClaim *claim = &game->state.history[game->state.past_claim_count - 1];
    Sheet *sheet = reading_begin(ui, &SOLD_DIALOG, body, LABEL_WIDTH);
    sheet_fact(sheet, "It reached", INK_STRONG, "%s, in %s", depth_name(game, claim->depth).text,
               format_duration(claim->seconds).text);
    sheet_fact(sheet, "It earned", INK_MONEY, "%s", ui_money_owned(ui, claim->earned).text);
    sheet_fact(sheet, "It brings", INK_RENOWN | STYLE_BOLD, "★ %s renown: output is now ×%s",
               ui_amount_owned(ui, claim->renown).text, ui_amount_owned(ui, game->rates.factors.renown).text);
    if (foreman_is_working(game, FOREMAN_PERKS)) {
        sheet_fact(sheet, "", INK_INFO, "The perk foreman buys back your perks with it.");
    }
    const Entry *letter = letter_of_sale(game);
    if (letter != NULL) {
        sheet_gap(sheet);
        sheet_text(sheet, INK_DIM, "A letter is waiting at the new claim.");
        sheet_text(sheet, INK_TEXT, "%s", letter->text);
    }
    const char *button = page_after_sale(ui) == PAGE_PERKS ? "spend renown" : "choose a charter";
    draw_emblem(&ui->canvas, reading_draw(ui, &SOLD_DIALOG, body, "Sold", button, PICTURE_ROWS), "star",
                INK_TEXT);
}

static void go_on(Ui *ui) {
    ui_show(ui, page_after_sale(ui));
}

static const Action SOLD_ACTIONS[] = {
    {.key = K_ENTER, .hint = "go on", .help = "Go on", .run = go_on, .spends = true},
    {.key = K_ESCAPE, .help = "Go on", .run = go_on},
    READING_SCROLL_ACTION,
};

static const View SOLD_DIALOG = {
    .name = "Sold",
    .about = "Perks that you buy now count for the claim that is starting. Then it takes a charter.",
    .state_size = sizeof(Reading),
    VIEW_ACTIONS(SOLD_ACTIONS),
    .draw = draw_sold,
    .enter = reading_enter,
};

static void celebrate(Ui *ui) {
    claim_show_new(ui);
    ui_open(ui, &SOLD_DIALOG);
}

/* The goal line's key comes here too. The question hides the page, so it repeats the forecast. */
static void ask_to_sell(Ui *ui) {
    const Command command = {.kind = COMMAND_SELL_CLAIM};
    const Verdict verdict = command_check(ui->game, command);
    const ClaimOffer offer = claim_offer(ui->game);
    if (!verdict.allowed) {
        ui_say(ui, INK_WARN, "%s", verdict.reason);
        return;
    }
    const SaleForecast sale = forecast_sale(ui->game);
    const Text outlook = text_printf("In the next %s you would earn %s, or %s if you keep it.",
                                     format_duration_short(sale.seconds).text, ui_money(ui, sale.sold).text,
                                     ui_money(ui, sale.kept).text);
    ui_confirm(
        ui, (Question){.title = "Sell the claim?", .yes = "sell it", .command = command, .after = celebrate},
        "You gain %s renown, for ×%s output. The mine starts again, with its board. %s",
        ui_amount_owned(ui, offer.renown).text, ui_amount_owned(ui, offer.factor).text,
        ui->compact ? "" : outlook.text);
}

/* The first sale is new to the player, who should read the whole page before being asked. */
static void point_at(Ui *ui, int subject) {
    (void)subject;
    if (ui->game->state.tallies[TALLY_CLAIMS] > 0) {
        ask_to_sell(ui);
    }
}

static bool has_news(Ui *ui) {
    return forecast_favours_sale(ui->game);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "sell the claim",
     .help = "Sell the claim, after a last question",
     .run = ask_to_sell,
     .spends = true},
};

const View SALE_PAGE = {
    .name = "Sale",
    .about =
        "Renown grows with all that you have earned in this world. The forecast supposes that you play on as "
        "you have, with the perks that the goal line advises and no charter.",
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_sale,
    .most_rows = 19,
    .point_at = point_at,
    .has_news = has_news,
};
