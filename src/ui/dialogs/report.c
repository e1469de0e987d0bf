#include "ui/dialogs/report.h"

#include "base/text.h"
#include "game/systems/claim.h"
#include "game/systems/upgrades.h"
#include "ui/dialogs/reading.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct {
    Reading reading;
    AwayReport report;
} Away;

typedef struct {
    Reading reading;
    char title[96];
    char text[1024];
} Note;

static const View AWAY_DIALOG;
static const View NOTE_DIALOG;

enum { LIST_SIZE = 1024 };

/* Adds "3 things" to a list, unless there are none. */
static void count_into(const Ui *ui, char list[LIST_SIZE], double count, const char *one, const char *many) {
    if (count >= 1) {
        text_append(list, LIST_SIZE, "%s%s %s", list[0] != '\0' ? ", " : "", ui_amount(ui, floor(count)).text,
                    count < 2 ? one : many);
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
        text_format(text, sizeof text, "%s %s", ui_amount(ui, report->ores[ore]).text,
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

static void write_foremen(const Ui *ui, Sheet *sheet, const Activity *activity) {
    const Content *content = ui->game->content;
    char list[LIST_SIZE] = "";
    for (int rig = 0; rig < content->rig_count; rig++) {
        count_into(ui, list, activity->rigs[rig], content->rigs[rig].entry.name, content->rigs[rig].plural);
    }
    count_into(ui, list, activity->upgrades, "upgrade", "upgrades");
    if (list[0] != '\0') {
        sheet_fact(sheet, "Foremen", INK_TEXT, "spent %s on %s", ui_money(ui, activity->foremen_spent).text,
                   list);
    }
}

static void write_gains(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    char list[LIST_SIZE] = "";
    count_into(ui, list, report->activity.shafts, "shaft sunk", "shafts sunk");
    count_into(ui, list, report->tallies[TALLY_CLAIMS], "claim sold", "claims sold");
    count_into(ui, list, report->tallies[TALLY_RENOWN], "renown", "renown");
    count_into(ui, list, report->tallies[TALLY_CONTRACTS], "contract filled", "contracts filled");
    count_into(ui, list, report->activity.tokens, "spin token", "spin tokens");
    count_into(ui, list, report->crystals, "crystal", "crystals");
    count_into(ui, list, report->tallies[TALLY_MODS_FOUND], "mod", "mods");
    count_into(ui, list, report->tallies[TALLY_RANKS], "rank climbed", "ranks climbed");
    count_into(ui, list, report->achievements, "achievement", "achievements");
    if (list[0] != '\0') {
        sheet_fact(sheet, "Also", INK_INFO, "%s", list);
    }
}

/* What came in is not what was earned: ore is put by, and contracts pay for ore that was mined before. */
static void write_money(const Ui *ui, Sheet *sheet, const AwayReport *report) {
    const Activity *activity = &report->activity;
    if (report->money_after == report->money_before) {
        return;
    }
    char sum[LIST_SIZE];
    text_format(sum, sizeof sum, "%s + %s of sales", ui_money(ui, report->money_before).text,
                ui_money(ui, activity->sales).text);
    if (activity->foremen_spent > 0) {
        text_append(sum, sizeof sum, " - %s spent", ui_money(ui, activity->foremen_spent).text);
    }
    sheet_fact(sheet, "Money", INK_MONEY, "%s%s %s", sum,
               report->tallies[TALLY_CLAIMS] > 0 ? "; on the new claim," : " =",
               ui_money(ui, report->money_after).text);
}

static void write_waiting(const Ui *ui, Sheet *sheet) {
    const Game *game = ui->game;
    char list[LIST_SIZE] = "";
    if (command_check(game, (Command){.kind = COMMAND_SINK_SHAFT}).allowed) {
        text_append(list, sizeof list, "the shaft, ready to dig");
    }
    if (game->state.features[FEATURE_CLAIM] && claim_offer(game).worth_it) {
        text_append(list, sizeof list, "%sa claim worth selling", list[0] != '\0' ? ", " : "");
    }
    count_into(ui, list, upgrades_affordable(game, NULL), "upgrade", "upgrades");
    count_into(ui, list, game->state.glints, "glint", "glints");
    if (list[0] != '\0') {
        sheet_fact(sheet, "Waiting", INK_GOOD, "%s", list);
    }
}

static void draw_away(Ui *ui, Rect body) {
    enum { LABEL_WIDTH = 9 };
    const AwayReport *report = &((Away *)ui_state(ui, &AWAY_DIALOG))->report;
    Sheet *sheet = reading_begin(ui, &AWAY_DIALOG, body, LABEL_WIDTH);
    sheet_fact(sheet, "Away", INK_STRONG, "%s", format_duration(report->seconds).text);
    sheet_fact(sheet, "Earned", INK_MONEY | STYLE_BOLD, "%s%s", ui_money(ui, report->earned).text,
               game_allows(ui->game, TARGET_CART) ? "" : " in ore: s sells it");
    write_money(ui, sheet, report);
    write_waiting(ui, sheet);
    write_foremen(ui, sheet, &report->activity);
    write_gains(ui, sheet, report);
    write_ores(ui, sheet, report);
    reading_draw(ui, &AWAY_DIALOG, body, "While you were away", "back to work", 0);
}

static void draw_note(Ui *ui, Rect body) {
    const Note *note = ui_state(ui, &NOTE_DIALOG);
    sheet_text(reading_begin(ui, &NOTE_DIALOG, body, 0), INK_TEXT, "%s", note->text);
    reading_draw(ui, &NOTE_DIALOG, body, note->title, "play on", 0);
}

static bool give_way(Ui *ui, int key) {
    if (reading_is_left_by(key)) {
        ui_close(ui);
    }
    return false;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "go on", .help = "Go on", .run = ui_close_dialog, .spends = true},
    {.key = ' ', .help = "Go on", .run = ui_close_dialog, .spends = true},
    READING_SCROLL_ACTION,
};

static const View AWAY_DIALOG = {
    .name = "Away",
    .about = "The mine pays the same while the game is closed, for as long as you like.",
    .state_size = sizeof(Away),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_away,
    .enter = reading_enter,
    .intercept = give_way,
};

static const View NOTE_DIALOG = {
    .name = "Note",
    .state_size = sizeof(Note),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_note,
    .enter = reading_enter,
};

void ui_report_away(Ui *ui, const AwayReport *report) {
    if (report->seconds <= AWAY_GAP_SECONDS) {
        return;
    }
    const Label time = format_duration(report->seconds);
    if (!report->paid) {
        ui_say(ui, INK_INFO, "You were away for %s, with away production off.", time.text);
    } else if (report->earned <= 0 && ui->game->rates.steady.income <= 0) {
        ui_say(ui, INK_INFO, "You were away for %s. Rigs would have mined meanwhile.", time.text);
    } else {
        ((Away *)ui_state(ui, &AWAY_DIALOG))->report = *report;
        ui_open(ui, &AWAY_DIALOG);
    }
}

void ui_report(Ui *ui, const char *title, const char *format, ...) {
    Note *note = ui_state(ui, &NOTE_DIALOG);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->text, sizeof note->text, format, arguments);
    va_end(arguments);
    text_copy(note->title, sizeof note->title, title);
    ui_open(ui, &NOTE_DIALOG);
}
