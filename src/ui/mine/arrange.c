#include "ui/mine/arrange.h"

#include "base/text.h"
#include "galleries/marks.h"
#include "galleries/sentences.h"
#include "game/systems/galleries.h"
#include "ui/actions.h"
#include "ui/board/arranging.h"
#include "ui/board/desk.h"
#include "ui/dialogs/confirm.h"
#include "ui/ledger/catalogue.h"
#include "ui/mine/kept.h"
#include "ui/mine/laws.h"
#include "ui/mine/parcel.h"
#include "ui/mine/scene.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <string.h>

static const View ARRANGE_DIALOG;

static const Kit *kit_of_mine(Ui *ui) {
    return &ui->game->rates.kit;
}

static const BoardLayout *layout_of_mine(Ui *ui) {
    return &ui->game->state.galleries.layout;
}

static void lay_out_mine(Ui *ui, const BoardLayout *layout) {
    ui_do(ui, (Command){.kind = COMMAND_LAY_OUT, .detail = layout});
}

static const BoardKeeper MINE = {kit_of_mine, layout_of_mine, lay_out_mine};

int arrange_useful_spare(const Game *game) {
    const Kit *kit = &game->rates.kit;
    int spares[MAX_PIECES];
    BoardLayout layout = game->state.galleries.layout;
    for (int i = layout_spares(&layout, kit, spares) - 1; i >= 0; i--) {
        const Layer layer = kit_piece(kit, spares[i])->layer;
        const BitSet vacant = kit_berths(kit) & ~layout_filled(&layout, layer);
        FOR_EACH_IN_SET (berth, vacant) {
            layout.at[layer][berth] = spares[i];
            if (board_run(kit, &layout, NULL) > game->rates.haul && layout_fault(&layout, kit) == NULL) {
                return spares[i];
            }
            layout.at[layer][berth] = NO_PIECE;
        }
    }
    return NO_PIECE;
}

static Editor *open_editor(Ui *ui) {
    arranging_begin(ui, &MINE, ui->game->state.travels.world);
    ui_open(ui, &ARRANGE_DIALOG);
    return &arranging_now(ui)->editor;
}

void arrange_open(Ui *ui, int berth) {
    Editor *editor = open_editor(ui);
    const int spare = berth == NONE ? arrange_useful_spare(ui->game) : NO_PIECE;
    if (berth != NONE) {
        editor_go_to(editor, kit_of_mine(ui), berth);
    } else if (spare != NO_PIECE) {
        editor->in_tray = true;
        editor->spare = spare;
        /* The first spare starts at the face, so that the player finds the better berth. */
        editor->berth =
            kit_of_mine(ui)->stage.galleries == 1 ? kit_of_mine(ui)->stage.columns - 1 : editor->berth;
    }
}

void arrange_open_on_piece(Ui *ui, int piece) {
    editor_fetch(open_editor(ui), kit_of_mine(ui), layout_of_mine(ui), piece);
}

/* What was tried stays as it was tried, unless that would lower the haul. */
static void place_offer(Ui *ui, int piece, const BoardLayout *tried) {
    const char *name = kit_piece(kit_of_mine(ui), piece)->entry.name;
    if (tried != NULL && layout_fault(tried, kit_of_mine(ui)) == NULL &&
        board_run(kit_of_mine(ui), tried, NULL) > ui->game->rates.haul) {
        char what[96];
        text_format(what, sizeof what, "Taken: %s.", name);
        open_editor(ui);
        arranging_lay_out(ui, tried, what);
    } else {
        /* Laid out as it stands, the board is the player's, and the foreman leaves the new piece in hand. */
        lay_out_mine(ui, layout_of_mine(ui));
        arrange_open_on_piece(ui, piece);
        ui_say(ui, INK_GOOD, "Taken: %s.%s", name, arranging_holds(ui) ? " Enter puts it down." : "");
    }
}

/* An offer is tried with the one editor, so the arranging ends first. */
void arrange_open_parcel(Ui *ui) {
    ui_show(ui, PAGE_MINE);
    parcel_open(ui, place_offer);
}

/* A star for each mark that the haul has reached, the next mark, and what the pieces can do.
 * Marks that are not known yet are left out, so that none of an older kit shows. */
static void draw_marks(Ui *ui, Rect *edge, double haul) {
    static const char *const NAMES[HAUL_MARK_COUNT] = {"bronze", "silver", "gold"};
    static const int COLOURS[HAUL_MARK_COUNT] = {173, 252, 220};
    const HaulMarks *marks = ui_state(ui, &ARRANGE_DIALOG);
    if (!marks->known || kit_fingerprint(&marks->kit) != ui->game->rates.kit_fingerprint ||
        !arranging_is_large(ui)) {
        return;
    }
    int next = 0;
    /* A haul that prints as the mark has reached it. */
    while (next < HAUL_MARK_COUNT &&
           (haul >= marks->hauls[next] ||
            strcmp(load_label(haul).text, load_label(marks->hauls[next]).text) == 0)) {
        next++;
    }
    char text[96] = "no better board is known ";
    if (next < HAUL_MARK_COUNT) {
        text_format(text, sizeof text, "%s star at %s ", NAMES[next], load_label(marks->hauls[next]).text);
    }
    if (next < HAUL_MARK_GOLD && !ui->compact) {
        text_append(text, sizeof text, "· your pieces could haul %s ",
                    load_label(marks->hauls[HAUL_MARK_GOLD]).text);
    }
    for (int mark = 0; mark < next && edge->width > 3; mark++) {
        draw_span(&ui->canvas, edge, style_color(COLOURS[mark]) | STYLE_BOLD, mark == 0 ? " ★" : "★");
    }
    if (glyph_text_width(text) < edge->width) {
        draw_span(&ui->canvas, edge, INK_INFO, " %s", text);
    }
}

/* Finds a multiplier that the cart meets with an adder still ahead, or else with one behind. */
static bool find_pair(const BoardSight *sight, bool adder_ahead, int *multiplier, int *adder) {
    FOR_EACH_IN_SET (times, sight->run.is[THING_MULTIPLIER]) {
        FOR_EACH_IN_SET (plus, sight->run.is[THING_ADDER]) {
            if ((plus < times) == adder_ahead) {
                *multiplier = times;
                *adder = plus;
                return true;
            }
        }
    }
    return false;
}

/* While the mine is one gallery, a line or two teach the order of things from the board itself. */
static Text lesson_for(Ui *ui, const BoardSight *sight) {
    const Editor *editor = &arranging_now(ui)->editor;
    const BerthReport *berths = sight->run.berths;
    Text lesson = {""};
    int times;
    int plus;
    if (sight->kit->stage.galleries > 1 || sight->run.is[THING_LOUD] != 0) {
        return lesson;
    }
    if (editor->in_tray && !editor_holds(editor)) {
        text_format(
            lesson.text, sizeof lesson.text, "%sEnter picks up the spare %s.",
            ui->compact
                ? ""
                : "A cart rolls from right to left, and each piece that it passes adds to its load or "
                  "multiplies it. What arrives is the haul, and it raises all your income. ",
            kit_piece(sight->kit, editor->spare)->short_name);
    } else if (find_pair(sight, true, &times, &plus)) {
        text_format(lesson.text, sizeof lesson.text,
                    "The cart meets %s first, so the %s is not multiplied. %s",
                    arithmetic_label(STEP_MULTIPLIES, berths[times].value).text,
                    arithmetic_label(STEP_ADDS, berths[plus].value).text,
                    editor_holds(editor) ? "Try ← and →." : "Enter picks a piece up.");
    } else if (find_pair(sight, false, &times, &plus)) {
        text_format(lesson.text, sizeof lesson.text, "Add first, then multiply: %s multiplies the %s too. %s",
                    arithmetic_label(STEP_MULTIPLIES, berths[times].value).text,
                    arithmetic_label(STEP_ADDS, berths[plus].value).text,
                    editor_holds(editor) ? "Enter puts it down." : "Esc goes back.");
    } else if (editor_holds(editor)) {
        text_copy(lesson.text, sizeof lesson.text, "← and → carry it along the gallery. Enter puts it down.");
    }
    return lesson;
}

static void draw_buttons(Ui *ui, Rect top_edge, Rect bottom_edge) {
    Canvas *canvas = &ui->canvas;
    rect_cut_right(&top_edge, 1);
    draw_parcel_button(ui, &top_edge);
    if (galleries_are_hungry(ui->game) && button_width('G', "feed") <= top_edge.width) {
        draw_button_right(canvas, &top_edge, 'G', "feed", true);
    }
    const Action buttons[] = {
        {.key = 'F', .hint = "foreman"}, {.key = 'b', .hint = "kept"}, {.key = 'c', .hint = "pieces"}};
    for (int i = 0; i < COUNT_OF(buttons) && arranging_is_large(ui); i++) {
        if (button_width(buttons[i].key, buttons[i].hint) <= bottom_edge.width) {
            draw_button_right(canvas, &bottom_edge, buttons[i].key, buttons[i].hint, false);
        }
    }
}

static void draw(Ui *ui, Rect body) {
    const BoardSight sight = desk_sight(ui);
    const Text lesson = lesson_for(ui, &sight);
    const DeskEdges edges = scene_draw_desk(ui, body, &sight, lesson.text[0] != '\0' ? lesson.text : NULL);
    Rect foot = edges.foot;
    draw_marks(ui, &foot, sight.run.haul);
    if (!ui->compact) {
        draw_buttons(ui, edges.top, foot);
    }
}

/* The search goes on between keys, a millisecond at a time. */
static Pace update(Ui *ui) {
    return ui->dozing || marks_advance(ui_state(ui, &ARRANGE_DIALOG), kit_of_mine(ui)) ? PACE_REST
                                                                                       : PACE_WORK;
}

static bool gives_way(Ui *ui, int key) {
    (void)ui;
    return (key >= '0' && key <= '9') || key == K_TAB || key == K_BACK_TAB;
}

static void ask_foreman(Ui *ui) {
    editor_let_go(&arranging_now(ui)->editor);
    arranging_note_step(ui);
    if (ui_do(ui, (Command){.kind = COMMAND_ASK_FOREMAN})) {
        ui_say(ui, INK_INFO,
               ui->game->state.galleries.foreman_waits_until > 0
                   ? "The foreman will take the board over in ten minutes, unless you move something."
                   : "The foreman makes a move a second, while he finds a better. u undoes them all.");
    }
}

static void open_catalogue(Ui *ui) {
    const Arranging *arranging = arranging_now(ui);
    catalogue_open(ui, editor_chosen(&arranging->editor, arranging->layout));
}

static bool has_gullet(Ui *ui) {
    return laws_gullet(&kit_of_mine(ui)->laws) >= 0;
}

static void feed(Ui *ui) {
    const Command command = {.kind = COMMAND_FEED_GULLET};
    const Verdict verdict = command_check(ui->game, command);
    if (!verdict.allowed) {
        ui_say(ui, INK_WARN, "%s%s", verdict.reason,
               galleries_are_hungry(ui->game) ? "" : " i says when she will be.");
        return;
    }
    const Kit *kit = kit_of_mine(ui);
    editor_let_go(&arranging_now(ui)->editor);
    ui_confirm(ui, (Question){.title = "Feed the gullet?", .yes = "feed it", .command = command},
               "That berth keeps a copy of the %s for good, and yours goes back to the spares.",
               kit_piece(kit, layout_of_mine(ui)->at[LAYER_PIECE][laws_gullet(&kit->laws)])->short_name);
}

static const Action ACTIONS[] = {
    ARRANGING_ACTIONS,
    /* Not `a`, which buys all on the page behind: a habit must not hand him the board. */
    {.key = 'F', .help = "Leave the whole board to the foreman", .run = ask_foreman},
    {.key = 'b', .help = "Keep this layout, or go back to a kept one", .run = kept_open},
    {.key = 'c', .help = "Read the catalogue of all pieces", .run = open_catalogue},
    {.key = 'G',
     .hint = "feed",
     .help = "Feed the gullet the piece that stands in it",
     .run = feed,
     .applies = has_gullet},
    LAWS_ACTION,
    PARCEL_ACTION,
    {.key = ' ', .help = "Swing the pick (or click the rock)", .run = scene_swing},
    {.key = 's', .help = "Sell your ore", .run = ui_sell_ore},
    {.key = 'g', .help = "Take every glint", .run = ui_take_glints},
    {.key = K_ESCAPE, .hint = "done", .help = "Back to the rigs", .run = ui_close},
    {.key = ARRANGE_KEY, .help = "Back to the rigs, with anything in hand put back", .run = ui_close},
};

static const View ARRANGE_DIALOG = {
    .name = "Arranging",
    .about = "Carts roll from right to left, and each piece that they pass adds to the load or multiplies "
             "it. What "
             "reaches the shaft is the haul, which raises all output. Each place for a piece is a berth, and "
             "moving is "
             "free. ✦ shows what the chosen piece acts on, and ✓ what it counts. The stars pay nothing: they "
             "tell you "
             "that a better board exists, and new pieces raise them.",
    .state_size = sizeof(HaulMarks),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .fills_window = true,
    .update = update,
    .gives_way = gives_way,
};
