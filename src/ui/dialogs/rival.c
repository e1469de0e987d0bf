#include "ui/dialogs/rival.h"

#include "base/text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

typedef struct {
    SaveSummary save;
    double age;
} Rival;

static const View RIVAL_DIALOG;

static void draw_save(Ui *ui, Rect area, const SaveSummary *save, const SaveSummary *other,
                      const char *heading, int key, const char *label) {
    Canvas *canvas = &ui->canvas;
    const Progress progress = save->progress;
    Rect button = rect_cut_bottom(&area, 1);
    draw_button(canvas, &button, key, label, true);
    draw_text(canvas, rect_cut_top(&area, 1), INK_TITLE, "%s", heading);
    if (!ui->compact || progress.worlds_left != other->progress.worlds_left) {
        draw_fact(canvas, &area, "World", INK_STRONG, "%s", save->world);
    }
    draw_fact(canvas, &area, ui->compact ? "Earned" : "Earned there", INK_MONEY, "%s",
              ui_money_owned(ui, progress.earned).text);
    draw_fact(canvas, &area, "Played", INK_STRONG, "%s",
              format_duration(progress.ticks_played / TICKS_PER_SECOND).text);
    /* The compact view has no rows left for these. */
    draw_fact(canvas, &area, "Claim", INK_TEXT, "%.0f", save->claim);
    draw_fact(canvas, &area, "Depth", INK_TEXT, "%s", save->stratum);
    draw_text(canvas, rect_cut_top(&area, 1), INK_GOOD, "%s",
              progress_is_further(progress, other->progress) ? "Further on" : "");
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST = 64, FULL_ROWS = 13, COMPACT_ROWS = 4 };
    Canvas *canvas = &ui->canvas;
    const Rival *rival = ui_state(ui, &RIVAL_DIALOG);
    const SaveSummary own = save_summary(ui->game);
    Rect area = draw_dialog(canvas, body, int_min(WIDEST, body.width - 4),
                            ui->compact ? COMPACT_ROWS : FULL_ROWS, "Two saves: which one?");
    Text heading = {"The other"};
    if (!ui->compact) {
        draw_paragraph(canvas, &area, INK_TEXT, "%s", RIVAL_DIALOG.about);
        rect_cut_top(&area, 1);
        if (rival->save.saved_at > 0) {
            text_add(&heading, ", saved %s ago", format_duration_short(rival->age).text);
        }
    }
    Rect left = rect_cut_left(&area, area.width / 2 - 1);
    rect_cut_left(&area, 2);
    draw_save(ui, left, &own, &rival->save, "This game", 'e',
              ui->compact ? "keep this" : "keep playing this one");
    draw_save(ui, area, &rival->save, &own, heading.text, 'w',
              ui->compact ? "switch" : "switch to the other");
}

static void answer(Ui *ui) {
    ui->rival_answer = ui->key == 'e' ? RIVAL_OVERRULE : RIVAL_TAKE;
}

static void insist(Ui *ui) {
    ui_say(ui, INK_WARN, "Choose one, or quit with q: both are kept.");
}

/* Keys that no page uses much, since the question may come up in the middle of play. */
static const Action ACTIONS[] = {
    {.key = 'e', .help = "Go on with this game", .run = answer, .spends = true},
    {.key = 'w', .help = "Go on with the other save", .run = answer, .spends = true},
    {.key = K_ESCAPE, .twin = ' ', .help = "Nothing, until you have chosen", .run = insist},
};

static const View RIVAL_DIALOG = {
    .name = "Two saves",
    .about =
        "Another program, such as a sync tool, has put a different save in this game's place. The one that "
        "you do not choose is kept as a backup.",
    .state_size = sizeof(Rival),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

void rival_show(Ui *ui, const SaveSummary *rival, double now) {
    while (rival == NULL && ui_dialogs_under(ui, &RIVAL_DIALOG) < ui->dialog_count) {
        ui_close(ui);
    }
    if (rival != NULL) {
        *(Rival *)ui_state(ui, &RIVAL_DIALOG) = (Rival){*rival, fmax(0, now - rival->saved_at)};
        if (ui_dialogs_under(ui, &RIVAL_DIALOG) == ui->dialog_count) {
            ui_open(ui, &RIVAL_DIALOG);
        }
    }
}
