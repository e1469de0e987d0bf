#include "ui/claim/laws.h"

#include "galleries/sentences.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/systems/galleries.h"
#include "ui/dialogs/reading.h"

#include <math.h>

typedef struct {
    Reading reading;
    int world;
    BitSet laws;
} Laws;

static const View LAWS_DIALOG;

Text law_describe_standing(const Game *game, int world) {
    const BoardLaws *laws = &game->rates.kit.laws;
    const Law *law = &game->content->worlds[world].law;
    Text text = {""};
    if (law->board == LAW_LINES) {
        CartRun run;
        board_run(&game->rates.kit, &game->state.galleries.layout, &run);
        text_add(&text, "%d of %d pay%s", set_size(run.lines_paying), laws->lines_dealt,
                 set_size(run.lines_paying) == 1 ? "s" : "");
    } else if (law->board == LAW_GULLET && galleries_are_hungry(game)) {
        text_add(&text, "hungry");
    }
    const SeasonNow now = law_season(game, world);
    if (now.season != NONE) {
        text_add_item(&text, ", ", "%s", law->seasons[now.season].entry.name);
    }
    if (now.season != NONE && isfinite(now.seconds_left)) {
        /* In whole minutes, so that a dozing game has less to repaint. */
        text_add(&text, " for %s more", format_duration_short(ceil(now.seconds_left / 60) * 60).text);
    }
    if (text.text[0] == '\0' && law->board != LAW_NONE && law->board == laws->home && !laws->turned) {
        const int ahead = TURN_DEPTH - game->state.galleries.depth;
        text_add(&text, "changes %d %s down", ahead, ahead == 1 ? "stratum" : "strata");
    }
    return text;
}

static void write_effects(const Ui *ui, Sheet *sheet, const char *label, Style style, EffectList effects) {
    if (effects.count > 0) {
        sheet_fact(sheet, label, style, "%s.", describe_effects(ui->game, effects).text);
    }
}

static void write_season(const Ui *ui, Sheet *sheet, const Law *law, int season) {
    const Season *info = &law->seasons[season];
    const bool lasts = law->by_claim && season == law->season_count - 1;
    sheet_fact(sheet, info->entry.name, INK_INFO, "%s%s. %s.", lasts ? "Until a sale" : "For ",
               lasts ? "" : format_duration(info->seconds).text,
               describe_effects(ui->game, info->effects).text)
        ->label_style = INK_INFO;
}

static void write_next_mark(const Ui *ui, Sheet *sheet) {
    const Game *game = ui->game;
    const BoardLaw law = game->rates.kit.laws.home;
    const int marks = game->state.galleries.marks;
    if (law_has_marks(law) && marks < game->content->marks.count) {
        sheet_fact(sheet, law == LAW_LINES ? "Next line" : "Next meal", INK_INFO, "When you %s.",
                   describe_condition(ui->game, &game->content->marks.rows[marks]).text);
    }
}

void law_write(const Ui *ui, Sheet *sheet, int world, bool at_home, bool with_figures) {
    const Content *content = ui->game->content;
    const Law *law = &content->worlds[world].law;
    sheet_fact(sheet, "The mine", INK_TEXT, "%s",
               law->board != LAW_NONE ? law_sentence(law->board, at_home ? LAW_AT_HOME : LAW_STACKED).text
                                      : law->entry.text);
    if (with_figures && at_home && law->board != LAW_NONE) {
        sheet_fact(sheet, text_printf("Stratum %d", TURN_DEPTH).text, INK_GOOD, "%s",
                   law_sentence(law->board, LAW_TURNED).text);
    }
    if (with_figures) {
        write_effects(ui, sheet, "", INK_GOOD, law->effects);
        for (int season = 0; season < law->season_count; season++) {
            write_season(ui, sheet, law, season);
        }
    }
    FOR_EACH_IN_SET (rule, law->dig_rules) {
        sheet_fact(sheet, "The dig", INK_TEXT, "%s", content->dig.rules[rule].text);
    }
    if (law->house_rule != NONE) {
        sheet_fact(sheet, "Back room", INK_TEXT, "%s",
                   content->night.house_rules[law->house_rule].entry.text);
    }
}

static void write_twist(const Ui *ui, Sheet *sheet) {
    const StratumInfo *stratum = depth_stratum(ui->game, ui->game->state.depth);
    if (stratum->twist_name[0] != '\0') {
        sheet_fact(sheet, "Stratum", INK_WARN, "%s. %s", stratum->twist_name, stratum->twist_text);
        write_effects(ui, sheet, "", INK_DIM, stratum->twist);
    }
}

/* Of the laws in force it also says how they stand, and it gives the stratum's twist. */
static void draw(Ui *ui, Rect body) {
    const Game *game = ui->game;
    const Laws *shown = ui_state(ui, &LAWS_DIALOG);
    const bool in_force = shown->world == game->state.travels.world && shown->laws == laws_in_force(game);
    const WorldInfo *place = &game->content->worlds[shown->world];
    Sheet *sheet = reading_begin(ui, &LAWS_DIALOG, body, LAW_LABEL_WIDTH);
    if (in_force) {
        write_twist(ui, sheet);
    }
    if (!in_force || (shown->laws == 0 && sheet->count == 0)) {
        sheet_text(sheet, INK_DIM, "%s", place->entry.text);
    }
    FOR_EACH_IN_SET (world, shown->laws) {
        const Text now = law_describe_standing(game, world);
        sheet_gap(sheet);
        const Law *law = &game->content->worlds[world].law;
        sheet_fact(sheet, "The law", INK_TITLE, "%s%s%s", law->entry.name, law->board != LAW_NONE ? ". " : "",
                   law->board != LAW_NONE ? law->entry.text : "");
        if (in_force && now.text[0] != '\0') {
            sheet_fact(sheet, "Just now", INK_STRONG, "%s", now.text);
        }
        if (in_force && world == shown->world) {
            write_next_mark(ui, sheet);
        }
        law_write(ui, sheet, world, world == shown->world, true);
    }
    reading_draw(ui, &LAWS_DIALOG, body, place->entry.name, "go on", 0);
}

static const Action ACTIONS[] = {READING_ACTIONS};

static const View LAWS_DIALOG = {
    .name = "Laws",
    .about = "A law changes the mine, the dig and the back room.",
    .state_size = sizeof(Laws),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
};

void laws_open(Ui *ui, int world, BitSet laws) {
    Laws *shown = ui_state(ui, &LAWS_DIALOG);
    shown->world = world;
    shown->laws = laws;
    ui_open(ui, &LAWS_DIALOG);
}

void laws_open_in_force(Ui *ui) {
    laws_open(ui, ui->game->state.travels.world, laws_in_force(ui->game));
}
