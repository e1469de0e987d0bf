#include "ui/dig/veins.h"

#include "base/set.h"
#include "game/rates/veins.h"
#include "game/systems/dig.h"
#include "game/systems/dig_veins.h"
#include "game/systems/ore.h"
#include "ui/actions.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { WIDEST = 68, NAME_WIDTH = 11, GEMS_WIDTH = 13, SHARE_WIDTH = 8, STATE_WIDTH = 9, WANTED_WIDTH = 13 };

static List *list_of(Ui *ui) {
    return ui_state(ui, &VEINS_DIALOG);
}

static const char *wanted_for(const Game *game, int ore) {
    return ore == game->rates.shaft_ore ? "the shaft" : "";
}

static void draw_heading(Canvas *canvas, Rect row, bool wide) {
    rect_cut_right(&row, STATE_WIDTH);
    if (wide) {
        draw_text(canvas, rect_cut_right(&row, WANTED_WIDTH), INK_DIM, "  wanted for");
    }
    draw_right(canvas, rect_cut_right(&row, SHARE_WIDTH), INK_DIM, "income");
    draw_right(canvas, rect_cut_right(&row, SHARE_WIDTH), INK_DIM, "its ore");
}

static void draw_vein(Ui *ui, const ListRow *line, bool wide) {
    const Game *game = ui->game;
    Canvas *canvas = &ui->canvas;
    const Vein *vein = &game->state.dig.veins[line->index];
    const OreInfo *ore = &game->content->ores[vein->ore];
    const bool at_work = line->index < veins_at_work(game);
    Rect row = line->rect;
    draw_right(canvas, rect_cut_right(&row, STATE_WIDTH),
               vein->pinned ? INK_WARN
               : at_work    ? INK_GOOD
                            : INK_FAINT,
               vein->pinned ? "⚑ pinned"
               : at_work    ? "at work"
                            : "idle");
    if (wide) {
        draw_text(canvas, rect_cut_right(&row, WANTED_WIDTH), INK_INFO, "  %s", wanted_for(game, vein->ore));
    }
    draw_right(canvas, rect_cut_right(&row, SHARE_WIDTH), at_work ? INK_MONEY : INK_DIM, "+%s",
               format_percent(vein_income_share(game, *vein)).text);
    draw_right(canvas, rect_cut_right(&row, SHARE_WIDTH), at_work ? INK_TEXT : INK_DIM, "+%s",
               format_percent(vein_bonus(game, vein->blocks)).text);
    draw_text(canvas, rect_cut_left(&row, NAME_WIDTH), style_color(ore->colour), "%s", ore->entry.name);
    if (wide) {
        canvas_fill(canvas, rect_cut_left(&row, vein->blocks), at_work ? U'◆' : U'◇',
                    style_color(ore->colour));
    }
}

static void draw(Ui *ui, Rect body) {
    enum { NOTE_ROWS = 3 };
    const DigState *dig = &ui->game->state.dig;
    const int width = int_min(WIDEST, body.width - 4);
    const bool wide = width >= NAME_WIDTH + GEMS_WIDTH + 2 * SHARE_WIDTH + WANTED_WIDTH + STATE_WIDTH;
    const int note_rows = wide && body.height >= dig->vein_count + NOTE_ROWS + 3 ? NOTE_ROWS : 0;
    Rect area = draw_dialog(&ui->canvas, body, width, dig->vein_count + 1 + note_rows, "Veins of this claim");
    Rect edge = panel_bottom_edge(rect_inset(area, -2, -1));
    if (note_rows > 0) {
        Rect note = rect_cut_top(&area, note_rows);
        draw_paragraph(
            &ui->canvas, &note, INK_DIM,
            "The rigs work the %d that pay most. Pin one to have it worked whatever it pays, until the "
            "shaft is next sunk.",
            (int)game_rule(ui->game, TARGET_VEIN_SLOTS));
    }
    draw_heading(&ui->canvas, rect_cut_top(&area, 1), wide);
    for (ListRow row = list_begin(&ui->canvas, list_of(ui), area, dig->vein_count, 1, K_ENTER);
         list_next(&row);) {
        draw_vein(ui, &row, wide);
    }
    const char *label = dig->veins[int_max(0, list_of(ui)->chosen)].pinned ? "unpin" : "pin";
    draw_button_right(&ui->canvas, &edge, K_ENTER, label, dig->vein_count > 0);
    draw_span(&ui->canvas, &edge, INK_MONEY, " income ×%.2f ", veins_income_factor(ui->game));
}

/* The list is put in order again, so the choice goes after the vein, or one just like it. */
static void toggle_pin(Ui *ui, int key) {
    (void)key;
    const DigState *dig = &ui->game->state.dig;
    List *list = list_of(ui);
    const Vein was = dig->veins[int_clamp(list->chosen, 0, MAX_VEINS - 1)];
    if (!ui_do(ui, dig_command(was.pinned ? DIG_UNPIN_VEIN : DIG_PIN_VEIN, list->chosen))) {
        return;
    }
    for (int i = 0; i < dig->vein_count; i++) {
        const Vein *vein = &dig->veins[i];
        if (vein->ore == was.ore && vein->blocks == was.blocks && vein->pinned != was.pinned) {
            list->chosen = i;
        }
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "pin", .help = "Pin the chosen vein, or unpin it", .run = toggle_pin},
    CHOOSE_ACTION("Choose a vein"),
};

const View VEINS_DIALOG = {
    .name = "Veins",
    .about = "A vein at work raises its ore's chance in all that the mine digs, until the claim is sold.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};
