/* To add to the report: a count is a line in write_gains or write_waiting, and a first is one in write_news.
 */
#include "ui/dialogs/away.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/systems/letters.h"
#include "game/systems/parcels.h"
#include "game/systems/upgrades.h"
#include "game/words/describe.h"
#include "ui/dialogs/confirm.h"
#include "ui/dialogs/reading.h"

#include <math.h>
#include <string.h>

typedef struct {
    Reading reading;
    AwayReport report;
    const Entry *letter; /* that came by post, or NULL */
} Away;

static const View AWAY_DIALOG;

/* Things in one line of the report, with commas between them. Starts zeroed. */
typedef struct {
    char text[1024];
    int count;
} Items;

static void add_text(Items *items, const char *text) {
    text_append(items->text, sizeof items->text, "%s%s", items->count++ > 0 ? ", " : "", text);
}

/* "3 things", unless there are none. */
static void add_count(const Ui *ui, Items *items, double count, const char *one, const char *many) {
    if (count >= 1) {
        add_text(items, ui_amount_owned(ui, floor(count)).text);
        text_append(items->text, sizeof items->text, " %s", count < 2 ? one : many);
    }
}

enum { MOST_NAMES = 4 };

static void add_name(Items *items, bool wanted, const char *name) {
    if (wanted && items->count < MOST_NAMES) {
        add_text(items, name);
    } else if (wanted) {
        items->count++;
    }
}

static void write_items(Sheet *sheet, const char *label, Ink ink, const Items *items) {
    if (items->count > 0) {
        sheet_fact(sheet, label, ink, "%s", items->text);
    }
}

static void write_names(Sheet *sheet, const char *label, Ink ink, Items *items) {
    if (items->count > MOST_NAMES) {
        text_append(items->text, sizeof items->text, " and %d more", items->count - MOST_NAMES);
    }
    write_items(sheet, label, ink, items);
    *items = (Items){.count = 0};
}

/* The centre has a line of its own, so that the depths below it cannot crowd it out. */
static void write_depths(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Game *game = ui->game;
    const int centre = world_here(game)->stratum_count + 1;
    const int deepest = (int)game->state.tallies[TALLY_BEST_DEPTH];
    const int before = int_max(1, deepest - (int)report->tallies[TALLY_BEST_DEPTH]);
    if (before < centre && deepest >= centre) {
        sheet_fact(sheet, "Centre", INK_STRONG, "%s: the door is open", depth_name(game, centre).text);
    }
    Items items = {.count = 0};
    for (int depth = deepest; depth > before; depth--) {
        add_name(&items, depth != centre, depth_name(game, depth).text);
    }
    write_names(sheet, "Reached", INK_TITLE, &items);
}

static void write_news(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Content *content = ui->game->content;
    const Firsts *firsts = &report->firsts;
    Items items = {.count = 0};
    write_depths(ui, sheet, report);
    const double settlers = ui->game->rates.factors.settlers / report->settlers_before;
    if (settlers > 1) {
        sheet_fact(sheet, "Settlers", INK_GOOD, "word of the mine has got round: output ×%s",
                   ui_amount(ui, settlers).text);
    }
    for (int i = 0; i < FEATURE_COUNT; i++) {
        add_name(&items, firsts->features[i], content->features[i].entry.name);
    }
    write_names(sheet, "Opened", INK_TITLE, &items);
    for (int i = 0; i < content->crew.recruit_count; i++) {
        add_name(&items, firsts->recruits[i], content->crew.recruits[i].entry.name);
    }
    write_names(sheet, "Joined", INK_TITLE, &items);
    for (int i = 0; i < content->catalogue.piece_count; i++) {
        const PieceInfo *piece = &content->catalogue.pieces[i];
        add_name(&items, firsts->pieces[i] && piece->source != SOURCE_RECRUIT, piece->entry.name);
    }
    write_names(sheet, "Pieces", INK_TITLE, &items);
    for (int i = 0; i < content->achievement_count && ui->game->state.features[FEATURE_LEDGER]; i++) {
        add_name(&items, firsts->achievements[i], content->achievements[i].entry.name);
    }
    write_names(sheet, "Achieved", INK_RENOWN, &items);
}

static void write_board(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Game *game = ui->game;
    if (game->rates.haul > report->haul_before &&
        memcmp(&report->board_before, &game->state.galleries.layout, sizeof report->board_before) != 0) {
        sheet_fact(sheet, "Board", INK_TITLE, "the foreman moved pieces: the haul went from %s to %s",
                   load_label(report->haul_before).text, load_label(game->rates.haul).text);
    }
}

static void write_waiting(const Ui *ui, Sheet *sheet) {
    const Game *game = ui->game;
    Items items = {.count = 0};
    if (command_check(game, (Command){.kind = COMMAND_SINK_SHAFT}).allowed) {
        add_text(&items, "a shaft to sink");
    }
    if (forecast_favours_sale(game)) {
        add_text(&items, "a claim worth selling");
    }
    add_count(ui, &items, parcels_waiting(game), "parcel", "parcels");
    add_count(ui, &items, upgrades_affordable(game, NULL), "upgrade", "upgrades");
    add_count(ui, &items, game->state.glints, "glint", "glints");
    write_items(sheet, "Waiting", INK_GOOD, &items);
}

static void write_gains(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    Items items = {.count = 0};
    add_count(ui, &items, report->activity.shafts, "shaft sunk", "shafts sunk");
    add_count(ui, &items, report->tallies[TALLY_CLAIMS], "claim sold", "claims sold");
    add_count(ui, &items, report->tallies[TALLY_RENOWN], "renown", "renown");
    add_count(ui, &items, report->activity.tokens, "token", "tokens");
    add_count(ui, &items, report->crystals, "crystal", "crystals");
    add_count(ui, &items, report->tallies[TALLY_MODS_FOUND], "mod", "mods");
    add_count(ui, &items, report->tallies[TALLY_RANKS], "rank climbed", "ranks climbed");
    write_items(sheet, "Gained", INK_INFO, &items);
}

/* Ore is earned when it is mined, and is money only when it is sold. */
static void write_earnings(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const double sales = report->activity.sales;
    const double unsold = report->earned - sales;
    const Label earned = ui_money_owned(ui, report->earned);
    if (!game_allows(ui->game, TARGET_CART)) {
        sheet_fact(sheet, "Earned", INK_MONEY, "%s in ore: s sells it", earned.text);
    } else if (fabs(unsold) <= 0.001 * sales) {
        sheet_fact(sheet, "Earned", INK_MONEY, "%s", earned.text);
    } else if (unsold > 0) {
        sheet_fact(sheet, "Earned", INK_MONEY, "%s: %s sold, and %s in ore that was put by", earned.text,
                   ui_money_owned(ui, sales).text, ui_money_owned(ui, unsold).text);
    } else {
        sheet_fact(sheet, "Earned", INK_MONEY, "%s, and %s of earlier ore was sold too", earned.text,
                   ui_money_owned(ui, -unsold).text);
    }
}

static void write_money(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Activity *activity = &report->activity;
    if (report->money_after == report->money_before) {
        return;
    }
    char sum[160];
    text_format(sum, sizeof sum, "%s + %s of sales", ui_money_owned(ui, report->money_before).text,
                ui_money_owned(ui, activity->sales).text);
    if (activity->winnings > 0) {
        text_append(sum, sizeof sum, " + %s won by tokens", ui_money_owned(ui, activity->winnings).text);
    }
    if (activity->foremen_spent > 0) {
        text_append(sum, sizeof sum, " - %s spent", ui_money(ui, activity->foremen_spent).text);
    }
    sheet_fact(sheet, "Money", INK_MONEY, "%s%s %s", sum,
               report->tallies[TALLY_CLAIMS] > 0 ? "; on the new claim," : " =",
               ui_money_owned(ui, report->money_after).text);
}

static void write_foremen(const Ui *ui, Sheet *sheet, const Activity *activity) {
    double rigs = 0;
    for (int rig = 0; rig < ui->game->content->rig_count; rig++) {
        rigs += activity->rigs[rig];
    }
    Items items = {.count = 0};
    add_count(ui, &items, rigs, "rig", "rigs");
    add_count(ui, &items, activity->upgrades, "upgrade", "upgrades");
    if (items.count > 0) {
        sheet_fact(sheet, "Foremen", INK_TEXT, "bought %s", items.text);
    }
}

static void write_ores(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Content *content = ui->game->content;
    const char *label = "Mined";
    SheetLine *half_full = NULL;
    for (int ore = 0; ore < content->ore_count; ore++) {
        if (report->ores[ore] <= 0) {
            continue;
        }
        const Style style = style_color(content->ores[ore].colour);
        char text[sizeof half_full->beside];
        text_format(text, sizeof text, "%s %s", ui_amount_owned(ui, report->ores[ore]).text,
                    content->ores[ore].entry.name);
        if (half_full != NULL && !ui->compact) {
            text_copy(half_full->beside, sizeof half_full->beside, text);
            half_full->beside_style = style;
            half_full = NULL;
        } else {
            half_full = sheet_fact(sheet, label, style, "%s", text);
            label = "";
        }
    }
}

static void draw(Ui *ui, Rect body) {
    enum { LABEL_WIDTH = 9 };
    const Away *away = ui_state(ui, &AWAY_DIALOG);
    const AwayReport *report = &away->report;
    Sheet *sheet = reading_begin(ui, &AWAY_DIALOG, body, LABEL_WIDTH);
    write_news(ui, sheet, report);
    write_board(ui, sheet, report);
    write_waiting(ui, sheet);
    write_gains(ui, sheet, report);
    if (away->letter != NULL) {
        sheet_fact(sheet, "Letter", INK_STRONG, "%s", away->letter->text);
    }
    sheet_gap(sheet);
    write_earnings(ui, sheet, report);
    write_money(ui, sheet, report);
    write_foremen(ui, sheet, &report->activity);
    write_ores(ui, sheet, report);
    char title[64];
    text_format(title, sizeof title, "While you were away: %s",
                format_duration(floor(report->seconds + 0.05)).text);
    reading_draw(ui, &AWAY_DIALOG, body, title, "back to work", 0);
}

static const Action ACTIONS[] = {READING_ACTIONS};

static const View AWAY_DIALOG = {
    .name = "Away",
    .about = "The mine pays the same while the game is closed, for as long as you like.",
    .state_size = sizeof(Away),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
    .gives_way = reading_gives_way,
};

void ui_report_away(Ui *ui, const AwayReport *report) {
    if (report->seconds <= AWAY_GAP_SECONDS) {
        return;
    }
    ui_withdraw_question(ui);
    const Label time = format_duration(report->seconds);
    if (!report->paid) {
        ui_say(ui, INK_INFO, "You were away for %s, with away production off.", time.text);
    } else if (report->earned <= 0 && ui->game->rates.steady.income <= 0) {
        ui_say(ui, INK_INFO, "You were away for %s. Rigs would have mined meanwhile.", time.text);
    } else {
        Away *away = ui_state(ui, &AWAY_DIALOG);
        away->report = *report;
        away->letter = letter_in_post(ui->game);
        command_do(ui->game, (Command){.kind = COMMAND_READ_LETTER});
        ui_open(ui, &AWAY_DIALOG);
    }
}
