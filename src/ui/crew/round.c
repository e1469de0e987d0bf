#include "ui/crew/round.h"

#include "base/text.h"
#include "game/engine/crew_round.h"
#include "game/words/crew.h"
#include "ui/crew/bag_actions.h"

static const char *joint_after(const char *text) {
    return text[0] != '\0' ? ", " : "";
}

static void describe(const Ui *ui, const CrewRound *round, char *text, size_t size) {
    if (round->crates > 0) {
        text_append(text, size, "opened %s for ◆ %s", ui_count(ui, round->crates, "crate").text,
                    ui_amount(ui, round->crystals_spent).text);
    }
    if (round->tidied) {
        text_append(text, size, "%stidied", joint_after(text));
    }
    if (round->scrap_spent > 0) {
        text_append(text, size, " for ¤ %s", ui_amount(ui, round->scrap_spent).text);
    }
    if (round->changed_five) {
        text_append(text, size, "%ssent the mightiest five", joint_after(text));
    }
    if (round->ranks > 0) {
        text_append(text, size, "%swon %s and ◆ %s", joint_after(text),
                    ui_count(ui, round->ranks, "rank").text, ui_amount(ui, round->crystals_won).text);
    }
    if (round->lost) {
        text_append(text, size, "%slost a fight", joint_after(text));
    }
}

void round_run(Ui *ui) {
    const CrewRound round = crew_round(ui->game);
    char summary[UI_MESSAGE_SIZE] = "";
    describe(ui, &round, summary, sizeof summary);
    if (summary[0] == '\0') {
        ui_say(ui, INK_DIM, "The crew have nothing left to do.");
        return;
    }
    if (round.tidied) {
        bag_mark_seen(ui);
        text_append(summary, sizeof summary, ": income %s", words_change(round.income_factor).text);
    }
    ui->wants_save = true;
    ui_say(ui, INK_GOOD, "The crew %s.", summary);
}
