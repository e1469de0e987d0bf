#include "ui/dialogs/story_figures.h"

#include "galleries/sentences.h"
#include "game/model/queries.h"
#include "game/systems/worlds.h"
#include "game/words/describe.h"

void story_write_stratum(const Ui *ui, Sheet *sheet, Place page) {
    const Content *content = ui->game->content;
    const StratumInfo *stratum = place_stratum(content, page);
    const OreInfo *ore = &content->ores[stratum->newest_ore];
    const Entry *law = &content->worlds[page.world].law.entry;
    const BoardLaw board = content->worlds[page.world].law.board;
    if (page.depth == TURN_DEPTH && board != LAW_NONE) {
        sheet_fact(sheet, "New law", INK_GOOD, "%s", law_sentence(board, LAW_TURNED).text);
    }
    if (page.depth == 1 && law->text[0] != '\0') {
        sheet_fact(sheet, "The law", INK_INFO, "%s. %s", law->name,
                   board != LAW_NONE ? law_sentence(board, LAW_AT_HOME).text : law->text);
    }
    sheet_fact(sheet, "Rarest ore", style_color(ore->colour) | STYLE_BOLD, "%s, at %s each", ore->entry.name,
               ui_money(ui, ore->price).text);
    if (stratum->twist_name[0] != '\0') {
        sheet_fact(sheet, "Twist", INK_WARN, "%s. %s", stratum->twist_name, stratum->twist_text);
        sheet_fact(sheet, "", INK_DIM, "%s", describe_effects(ui->game, stratum->twist).text);
    }
}

/* The time to an ending, and the totals as they stand, since those of the day itself are not kept. */
static void write_totals(const Ui *ui, Sheet *sheet, int64_t ticks) {
    const Game *game = ui->game;
    const double *tallies = game->state.tallies;
    sheet_fact(sheet, "It took", INK_STRONG, "%s", format_duration((double)ticks / TICKS_PER_SECOND).text);
    sheet_fact(sheet, "So far", INK_MONEY, "%s and %s renown, on %s",
               ui_money_owned(ui, lifetime_earnings(game)).text,
               ui_amount_owned(ui, lifetime_renown(game)).text,
               ui_count(ui, tallies[TALLY_CLAIMS] + 1, "claim").text);
    sheet_fact(sheet, "", INK_TEXT, "%s, %s, %s", ui_count(ui, tallies[TALLY_CLICKS], "swing").text,
               ui_count(ui, tallies[TALLY_SPINS], "spin").text,
               ui_count(ui, metric_value(game, (Metric){METRIC_ACHIEVEMENTS, 0}), "achievement").text);
}

void story_write_centre(const Ui *ui, Sheet *sheet, int world) {
    enum { OWN_LAW_ONLY = 1 };
    const Game *game = ui->game;
    const Travels *travels = &game->state.travels;
    const double best = travels->records[world].best_seconds[OWN_LAW_ONLY];
    if (world == EARTH) {
        write_totals(ui, sheet, game->state.ended_at);
    } else if (best > 0) {
        /* Once worlds can be played again, the record may be of a later stay than the first. */
        sheet_fact(sheet, travels->last_ending_read ? "Best time" : "It took", INK_STRONG,
                   "%s from the door to the centre", format_duration(best).text);
    }
    if (world != travels->world || !travels->at_centre) {
        return;
    }
    if (game->state.tallies[TALLY_WORLDS_LEFT] < 1) {
        sheet_fact(sheet, "And now", INK_INFO, "The hardest claims open, and the shaft has no end.");
    }
    const int deeds = world_deeds_at(game, (int)game->state.tallies[TALLY_BEST_DEPTH]);
    sheet_fact(sheet, "Onward", INK_INFO, "The door is on the Claim tab. Leaving would pay %s.",
               ui_count(ui, deeds, "deed").text);
}

void story_write_last_figures(const Ui *ui, Sheet *sheet) {
    write_totals(ui, sheet, ui->game->state.travels.finished_at);
    sheet_fact(
        sheet, "And now", INK_INFO,
        "Any world can be played again, with laws stacked, for a record. The door is on the Claim tab.");
}
