/* To add to the report: a count is a line in write_gains or write_waiting, and a first is one in write_news.
 */
#include "ui/dialogs/away.h"

#include "base/text.h"
#include "galleries/sentences.h"
#include "game/engine/away.h"
#include "game/engine/forecast.h"
#include "game/model/depth.h"
#include "game/systems/letters.h"
#include "game/systems/parcels.h"
#include "game/systems/upgrades.h"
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

/* Adds "3 things" to a list, unless there are none. */
static void add_count(const Ui *ui, Text *list, double count, const char *one, const char *many) {
    if (count >= 1) {
        text_add_item(list, ", ", "%s %s", ui_amount_owned(ui, floor(count)).text, count < 2 ? one : many);
    }
}

static void write_list(Sheet *sheet, const char *label, Ink ink, const Text *list) {
    if (list->text[0] != '\0') {
        sheet_fact(sheet, label, ink, "%s", list->text);
    }
}

/* The first few names of a list, and the count of all. Starts zeroed. */
typedef struct {
    Text list;
    int count;
} Names;

enum { MOST_NAMES = 4 };

static void add_name(Names *names, bool wanted, const char *name) {
    if (wanted && ++names->count <= MOST_NAMES) {
        text_add_item(&names->list, ", ", "%s", name);
    }
}

/* Leaves `names` empty for the next line. */
static void write_names(Sheet *sheet, const char *label, Ink ink, Names *names) {
    if (names->count > MOST_NAMES) {
        text_add(&names->list, " and %d more", names->count - MOST_NAMES);
    }
    write_list(sheet, label, ink, &names->list);
    *names = (Names){0};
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
    Names names = {0};
    for (int depth = deepest; depth > before; depth--) {
        add_name(&names, depth != centre, depth_name(game, depth).text);
    }
    write_names(sheet, "Reached", INK_TITLE, &names);
}

static void write_news(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Content *content = ui->game->content;
    const Firsts *firsts = &report->firsts;
    Names names = {0};
    write_depths(ui, sheet, report);
    const double settlers = ui->game->rates.factors.settlers / report->settlers_before;
    if (settlers > 1) {
        sheet_fact(sheet, "Settlers", INK_GOOD, "have come: output ×%s", ui_amount(ui, settlers).text);
    }
    for (int i = 0; i < FEATURE_COUNT; i++) {
        add_name(&names, firsts->features[i], content->features[i].entry.name);
    }
    write_names(sheet, "Opened", INK_TITLE, &names);
    for (int i = 0; i < content->crew.recruit_count; i++) {
        add_name(&names, firsts->recruits[i], content->crew.recruits[i].entry.name);
    }
    write_names(sheet, "Joined", INK_TITLE, &names);
    for (int i = 0; i < content->catalogue.piece_count; i++) {
        const PieceInfo *piece = &content->catalogue.pieces[i];
        add_name(&names, firsts->pieces[i] && piece->source != SOURCE_RECRUIT, piece->entry.name);
    }
    write_names(sheet, "Pieces", INK_TITLE, &names);
    for (int i = 0; i < content->achievement_count && ui->game->state.features[FEATURE_LEDGER]; i++) {
        add_name(&names, firsts->achievements[i], content->achievements[i].entry.name);
    }
    write_names(sheet, "Achieved", INK_RENOWN, &names);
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
    Text list = {""};
    if (command_check(game, (Command){.kind = COMMAND_SINK_SHAFT}).allowed) {
        text_add_item(&list, ", ", "a shaft to sink");
    }
    if (forecast_favours_sale(game)) {
        text_add_item(&list, ", ", "a claim worth selling");
    }
    add_count(ui, &list, parcels_waiting(game), "parcel", "parcels");
    add_count(ui, &list, upgrades_affordable(game, NULL), "upgrade", "upgrades");
    add_count(ui, &list, game->state.glints, "glint", "glints");
    write_list(sheet, "Waiting", INK_GOOD, &list);
}

static void write_gains(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    Text list = {""};
    add_count(ui, &list, report->activity.shafts, "shaft sunk", "shafts sunk");
    add_count(ui, &list, report->tallies[TALLY_CLAIMS], "claim sold", "claims sold");
    add_count(ui, &list, report->tallies[TALLY_RENOWN], "renown", "renown");
    add_count(ui, &list, report->activity.tokens, "token", "tokens");
    add_count(ui, &list, report->crystals, "crystal", "crystals");
    add_count(ui, &list, report->tallies[TALLY_MODS_FOUND], "mod", "mods");
    add_count(ui, &list, report->tallies[TALLY_RANKS], "rank climbed", "ranks climbed");
    write_list(sheet, "Gained", INK_INFO, &list);
}

/* Ore is earned when it is mined, and is money only when it is sold. */
static void write_earnings(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const double sales = report->activity.sales;
    const double unsold = report->activity.earned - sales;
    Text text = text_printf("%s", ui_money_owned(ui, report->activity.earned).text);
    if (!game_allows(ui->game, TARGET_CART)) {
        text_add(&text, " in ore: s sells it");
    } else if (unsold > 0.001 * sales) {
        text_add(&text, ": %s sold, and %s in ore that was put by", ui_money_owned(ui, sales).text,
                 ui_money_owned(ui, unsold).text);
    } else if (unsold < -0.001 * sales) {
        text_add(&text, ", and %s of earlier ore was sold too", ui_money_owned(ui, -unsold).text);
    }
    write_list(sheet, "Earned", INK_MONEY, &text);
}

static void write_money(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Activity *activity = &report->activity;
    if (report->money_after == report->money_before) {
        return;
    }
    Text sum = text_printf("%s + %s of sales", ui_money_owned(ui, report->money_before).text,
                           ui_money_owned(ui, activity->sales).text);
    if (activity->winnings > 0) {
        text_add(&sum, " + %s won by tokens", ui_money_owned(ui, activity->winnings).text);
    }
    if (activity->foremen_spent > 0) {
        text_add(&sum, " - %s spent", ui_money(ui, activity->foremen_spent).text);
    }
    sheet_fact(sheet, "Money", INK_MONEY, "%s%s %s", sum.text,
               report->tallies[TALLY_CLAIMS] > 0 ? "; on the new claim," : " =",
               ui_money_owned(ui, report->money_after).text);
}

static void write_foremen(const Ui *ui, Sheet *sheet, const Activity *activity) {
    Text list = {""};
    add_count(ui, &list, activity->rigs, "rig bought", "rigs bought");
    add_count(ui, &list, activity->upgrades, "upgrade bought", "upgrades bought");
    write_list(sheet, "Foremen", INK_TEXT, &list);
}

static void write_ores(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Content *content = ui->game->content;
    const char *label = "Mined";
    SheetLine *half_full = NULL;
    for (int ore = 0; ore < content->ore_count; ore++) {
        if (report->activity.ores[ore] <= 0) {
            continue;
        }
        const Style style = style_color(content->ores[ore].colour);
        const Text amount = text_printf("%s %s", ui_amount_owned(ui, report->activity.ores[ore]).text,
                                        content->ores[ore].entry.name);
        if (half_full != NULL && !ui->compact) {
            text_copy(half_full->beside, sizeof half_full->beside, amount.text);
            half_full->beside_style = style;
            half_full = NULL;
        } else {
            half_full = sheet_fact(sheet, label, style, "%s", amount.text);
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
    const Text title =
        text_printf("While you were away: %s", format_duration(floor(report->seconds + 0.05)).text);
    reading_draw(ui, &AWAY_DIALOG, body, title.text, "back to work", 0);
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
    } else if (report->activity.earned <= 0 && ui->game->rates.steady.income <= 0) {
        ui_say(ui, INK_INFO, "You were away for %s. Rigs would have mined meanwhile.", time.text);
    } else {
        Away *away = ui_state(ui, &AWAY_DIALOG);
        away->report = *report;
        away->letter = letter_in_post(ui->game);
        command_do(ui->game, (Command){.kind = COMMAND_READ_LETTER});
        ui_open(ui, &AWAY_DIALOG);
    }
}
