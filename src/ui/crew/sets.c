#include "ui/crew/sets.h"

#include "game/rates/profile.h"
#include "game/systems/crew/outfit.h"
#include "ui/board/notes.h"
#include "ui/crew/cards.h"
#include "ui/widgets/list_page.h"

enum { ROWS = NO_SET + 1 };

typedef struct {
    List list; /* a row for each set, and the last for none */
    int recruit;
} SetPicker;

static const View SETS_DIALOG;

static SetPicker *picker_of(Ui *ui) {
    return ui_state(ui, &SETS_DIALOG);
}

static void pick(Ui *ui) {
    const SetPicker *picker = picker_of(ui);
    const Game *game = ui->game;
    const int set = picker->list.chosen;
    const double haul = game->rates.haul;
    if (!ui_do(ui, (Command){.kind = COMMAND_PICK_SET, .subject = picker->recruit, .count = set})) {
        return;
    }
    if (set != NO_SET && !game->crew.of[picker->recruit].wears_set) {
        ui_say(ui, INK_INFO, "The next finds will be %s mods.", SET_NAMES[set]);
    } else {
        ui_say(ui, game->rates.haul < haul ? INK_WARN : INK_GOOD, "%s %s. Haul %s → %s.",
               recruit_info(ui, picker->recruit)->short_name,
               set == NO_SET ? "has no set" : game->content->catalogue.words[set].name, load_label(haul).text,
               load_label(game->rates.haul).text);
    }
    ui_close(ui);
}

static void draw_row(Ui *ui, Rect row, int recruit, int set) {
    Canvas *canvas = &ui->canvas;
    const bool picked = ui->game->state.crew.members[recruit].set == set;
    draw_span(canvas, &row, picked ? INK_GOOD : INK_FAINT, "(%s) ", picked ? "x" : " ");
    if (set == NO_SET) {
        draw_text(canvas, row, INK_TEXT, "No set");
        return;
    }
    const int have = outfit_mods_toward(ui->game, recruit, (ModSet)set);
    const bool ready = have == SET_RULES[set].size;
    draw_span_right(canvas, &row, ready ? INK_GOOD : INK_DIM, " %d/%d", have, SET_RULES[set].size);
    draw_text(canvas, rect_cut_left(&row, ui->compact ? 12 : 20), ready ? INK_TEXT : INK_DIM, "%s%s",
              SET_NAMES[set], ui->compact ? "" : " mods");
    draw_text(canvas, row, ready ? INK_INFO : INK_DIM, "%s", ui->game->content->catalogue.words[set].name);
}

static void draw(Ui *ui, Rect body) {
    enum { WIDTH = 56, NOTE_ROWS = 6, COMPACT_NOTE_ROWS = 3 };
    Canvas *canvas = &ui->canvas;
    SetPicker *picker = picker_of(ui);
    const char *name = recruit_info(ui, picker->recruit)->short_name;
    Rect area =
        draw_dialog(canvas, body, WIDTH, ROWS + NOTE_ROWS + 1, text_printf("A set for %s", name).text);
    Rect note = rect_cut_bottom(&area, ui->compact ? COMPACT_NOTE_ROWS : NOTE_ROWS);
    if (!ui->compact) {
        draw_fact(canvas, &area, text_printf("    with a set of       %s", name).text, INK_DIM, "mods found");
        draw_rule(canvas, &note, "On the board");
    }
    for (ListRow row = list_begin(canvas, &picker->list, area, ROWS, 1, K_ENTER); list_next(&row);) {
        draw_row(ui, row.rect, picker->recruit, row.index);
    }
    const int set = picker->list.chosen;
    const Text does = set == NO_SET ? (Text){"They wear whatever makes them strongest."}
                                    : form_sentence(&ui->game->content->catalogue.words[set].form, 1);
    draw_paragraph(canvas, &note, INK_TEXT, "%s", does.text);
    draw_word_notes(canvas, &note,
                    kit_piece(&ui->game->rates.kit, recruit_piece(ui->game->content, picker->recruit)),
                    does.text);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "pick",
     .help = "Pick this set. It is free, and you can change it",
     .run = pick,
     .spends = true},
    CHOOSE_ACTION("Choose a set"),
};

static const View SETS_DIALOG = {
    .name = "Sets",
    .about = "Two or four mods of the set that you pick change what a recruit does on the board. The crew "
             "share out the mods to make that so. Where you have too few, the next finds are of that set.",
    .state_size = sizeof(SetPicker),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};

/* The cursor starts on their set, or else on the first that there are enough mods for. */
void sets_open(Ui *ui, int recruit) {
    int row = ui->game->state.crew.members[recruit].set;
    for (ModSet set = 0; set < SET_COUNT && row == NO_SET; set++) {
        row = outfit_mods_toward(ui->game, recruit, set) == SET_RULES[set].size ? (int)set : NO_SET;
    }
    *picker_of(ui) =
        (SetPicker){.recruit = recruit, .list = {.chosen = row == NO_SET ? 0 : row, .count = ROWS}};
    ui_open(ui, &SETS_DIALOG);
}
