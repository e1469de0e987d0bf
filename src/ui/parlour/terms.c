/* A dialog with all that holds in the night under way, or else in the next. */
#include "ui/dialogs/reading.h"
#include "ui/pages.h"
#include "ui/parlour/lobby.h"
#include "ui/parlour/panels.h"
#include "ui/widgets/reels.h"

static void add_rounds(Ui *ui, Sheet *sheet, const Night *night) {
    const NightContent *content = night_content(ui);
    for (int round = night->cleared; round < int_clamp(night->cleared + 3, NIGHT_ROUNDS, MOST_ROUNDS);
         round++) {
        const Label pay = round_pay_label(ui, round);
        sheet_fact(sheet, text_printf("Round %d", round + 1).text, INK_TEXT, "%s chips%s%s",
                   chips_label(ui, night_mark(content, night, round)).text,
                   pay.text[0] != '\0' ? ", for " : "", pay.text);
        const int rule = night_rule_in_force(content, night, round);
        if (rule != NIGHT_NONE) {
            const Entry *entry = &content->house_rules[rule].entry;
            sheet_fact(sheet, "", INK_WARN, "%s: %s", entry->name, entry->text);
        }
    }
}

static void add_rules(Ui *ui, Sheet *sheet, const NightMachine *machine) {
    const NightContent *content = machine->content;
    const Night *night = machine->night;
    for (int slot = 0; slot < night->charm_count; slot++) {
        const Entry *entry = &night_charm(content, night, slot)->entry;
        const Text standing = charm_standing(ui, machine, slot);
        sheet_fact(sheet, entry->name, INK_TEXT, "%s%s%s", entry->text,
                   standing.text[0] != '\0' ? " Now " : "", standing.text);
    }
    const Entry *cabinet = &content->cabinets[night->cabinet].entry;
    sheet_fact(sheet, cabinet->name, INK_TEXT, "%s", cabinet->text);
    for (int level = 1; level <= night->level; level++) {
        sheet_fact(sheet, content->levels[level].entry.name, INK_WARN, "%s",
                   content->levels[level].entry.text);
    }
    for (int i = 0; i < night->standing.count; i++) {
        const Entry *rule = &content->house_rules[night->standing.rules[i]].entry;
        sheet_fact(sheet, "All night", INK_WARN, "%s: %s", rule->name, rule->text);
    }
}

/* The strip's order and the wanted symbol, which the mean depends on, are not known before the night. */
static void add_machine(Ui *ui, Sheet *sheet, const NightMachine *machine) {
    const bool under_way = night_is_on(night_of(ui));
    const NightOdds odds = night_odds(machine, FIRST_SPIN);
    Text counts = {""};
    Text stops = {""};
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        text_add_item(&counts, " ", "%d×%s", machine->stops[symbol], SYMBOL_NAMES[symbol]);
    }
    for (int stop = 0; stop < NIGHT_STOPS; stop++) {
        text_add_item(&stops, " ", "%s", stop_label(machine->night->strip[stop]).text);
    }
    sheet_fact(sheet, "Each reel", INK_TEXT, "%s", counts.text);
    sheet_fact(sheet, "In order", INK_TEXT, "%s", under_way ? stops.text : "Shuffled each night.");
    sheet_fact(
        sheet, "Scoring", INK_TEXT,
        "The line, then each charm from the top. Then ×%d for each wanted symbol, ×2 for each diamond, "
        "and ×%d for each gilded stop (*).",
        machine->content->tuning.wanted_factor, GILDED_FACTOR);
    sheet_fact(sheet, "Diamonds", INK_TEXT,
               "Wild in a line, but a cherry only beside a real one. To a charm "
               "that counts symbols, a diamond is a diamond.");
    sheet_fact(sheet, "A spin", INK_INFO, under_way ? "%g%% to win, mean %.1f chips" : "%g%% to win",
               100 * odds.pays, odds.mean);
    for (PayLine line = 0; line < PAY_LINE_COUNT; line++) {
        sheet_fact(sheet, PAY_TABLE[line].label, INK_TEXT, "%s, in %g%%",
                   chips_label(ui, machine->prizes[line]).text, 100 * odds.lines[line])
            ->label_style = pay_line_style(line);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { LABEL_WIDTH = 16 };
    const Night night = night_is_on(night_of(ui)) ? *night_of(ui) : lobby_next_night(ui->game);
    const NightMachine machine = machine_of(night_content(ui), &night);
    Sheet *sheet = reading_begin(ui, &NIGHT_TERMS_DIALOG, body, LABEL_WIDTH);
    add_rounds(ui, sheet, &night);
    sheet_gap(sheet);
    add_rules(ui, sheet, &machine);
    sheet_gap(sheet);
    add_machine(ui, sheet, &machine);
    reading_draw(ui, &NIGHT_TERMS_DIALOG, body, "This night", "go on", 0);
}

static const Action ACTIONS[] = {READING_ACTIONS, {.key = 'i', .help = "Go on", .run = ui_close}};

const View NIGHT_TERMS_DIALOG = {
    .name = "This night",
    .about = "The rounds to come, every rule in force, and the exact odds of one spin.",
    .state_size = sizeof(Reading),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
};
