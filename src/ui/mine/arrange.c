#include "ui/mine/arrange.h"

#include "galleries/marks.h"
#include "galleries/sentences.h"
#include "game/model/depth.h"
#include "game/model/laws.h"
#include "game/systems/galleries.h"
#include "ui/actions.h"
#include "ui/board/arranging.h"
#include "ui/board/desk.h"
#include "ui/dialogs/confirm.h"
#include "ui/ledger/catalogue.h"
#include "ui/mine/kept.h"
#include "ui/mine/scene.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <string.h>

static const View ARRANGE_DIALOG;

static void lay_out_mine(Ui *ui, const BoardLayout *layout) {
    ui_do(ui, (Command){.kind = COMMAND_LAY_OUT, .detail = layout});
}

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
    const Game *game = ui->game;
    Editor *editor = arranging_begin(ui, &game->rates.kit, &game->state.galleries.layout, lay_out_mine,
                                     game->state.travels.world);
    ui_open(ui, &ARRANGE_DIALOG);
    return editor;
}

void arrange_open(Ui *ui, int berth) {
    Editor *editor = open_editor(ui);
    const int spare = arrange_useful_spare(ui->game);
    if (berth != NONE) {
        editor_go_to(editor, berth);
    } else if (spare != NO_PIECE) {
        editor->in_tray = true;
        editor->spare = spare;
        /* The first spare starts at the face, so that the player finds the better berth. */
        editor->berth = editor->kit->stage.galleries == 1 ? editor->kit->stage.columns - 1 : editor->berth;
    }
}

void arrange_open_on_piece(Ui *ui, int piece) {
    editor_fetch(open_editor(ui), piece);
}

/* What was tried stays as it was tried, unless that would lower the haul. */
static void place_offer(Ui *ui, int piece, const BoardLayout *tried) {
    Editor *editor = open_editor(ui);
    const Text taken = text_printf("Taken: %s.", kit_piece(editor->kit, piece)->entry.name);
    if (layout_fault(tried, editor->kit) == NULL &&
        board_run(editor->kit, tried, NULL) > ui->game->rates.haul) {
        arranging_lay_out(ui, tried, taken.text);
    } else {
        /* Laid out as it stands, the board is the player's, and the foreman leaves the new piece in hand. */
        lay_out_mine(ui, editor->layout);
        editor_fetch(editor, piece);
        ui_say(ui, INK_GOOD, "%s%s", taken.text, editor_holds(editor) ? " Enter puts it down." : "");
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
    if (!marks->known || kit_fingerprint(&marks->kit) != ui->game->rates.kit_fingerprint) {
        return;
    }
    int next = 0;
    /* A haul that prints as the mark has reached it. */
    while (next < HAUL_MARK_COUNT &&
           (haul >= marks->hauls[next] ||
            strcmp(load_label(haul).text, load_label(marks->hauls[next]).text) == 0)) {
        next++;
    }
    Text text = next < HAUL_MARK_COUNT
                    ? text_printf(" %s star at %s ", NAMES[next], load_label(marks->hauls[next]).text)
                    : (Text){" no better board is known "};
    if (next < HAUL_MARK_GOLD && !ui->compact) {
        text_add(&text, "· your pieces could haul %s ", load_label(marks->hauls[HAUL_MARK_GOLD]).text);
    }
    for (int mark = 0; mark < next && edge->width > 3; mark++) {
        draw_span(&ui->canvas, edge, style_color(COLOURS[mark]) | STYLE_BOLD, mark == 0 ? " ★" : "★");
    }
    if (glyph_text_width(text.text) <= edge->width) {
        draw_span(&ui->canvas, edge, INK_INFO, "%s", text.text);
    }
}

/* While the mine is one gallery, a line or two teach the order of things, from the last adder and the last
 * multiplier that the cart meets. They stand in place of the sentences, whose words are new to the player. */
static Text lesson_for(Ui *ui, const BoardSight *sight) {
    const Editor *editor = &arranging_now(ui)->editor;
    const bool holds = editor_holds(editor);
    const int multiplier = set_next(sight->run.is[THING_MULTIPLIER], 0);
    const int adder = set_next(sight->run.is[THING_ADDER], 0);
    if (sight->kit->stage.galleries > 1 || sight->run.is[THING_LOUD] != 0) {
        return (Text){""};
    }
    if (editor->in_tray) {
        return text_printf(
            "%sEnter picks up the spare %s.",
            ui->compact ? ""
                        : "A cart rolls from right to left, and each piece that it passes adds to its load "
                          "or multiplies it. What arrives is the haul, and it raises all your income. ",
            kit_piece(sight->kit, editor->spare)->short_name);
    }
    if (multiplier >= MAX_BERTHS || adder >= MAX_BERTHS) {
        return text_printf("%s", holds ? "← and → carry it along the gallery. Enter puts it down." : "");
    }
    const Label times = load_label(sight->run.berths[multiplier].value);
    const Label plus = load_label(sight->run.berths[adder].value);
    return adder < multiplier
               ? text_printf("The cart meets ×%s first, so the +%s is not multiplied. %s", times.text,
                             plus.text, holds ? "Try ← and →." : "Enter picks a piece up.")
               : text_printf("Add first, then multiply: ×%s multiplies the +%s too. %s", times.text,
                             plus.text, holds ? "Enter puts it down." : "Esc goes back.");
}

static void draw_button_if(Ui *ui, bool applies, Rect *edge, int key, const char *label, bool ready) {
    if (applies && !ui->compact && button_width(key, label) <= edge->width) {
        draw_button_right(&ui->canvas, edge, key, label, ready);
    }
}

static void draw(Ui *ui, Rect body) {
    const BoardSight sight = desk_sight(ui);
    const bool is_large = arranging_is_large(ui);
    DeskEdges edges = scene_draw_desk(ui, body, &sight, lesson_for(ui, &sight).text);
    if (is_large) {
        draw_marks(ui, &edges.foot, sight.run.haul);
    }
    rect_cut_right(&edges.top, 1);
    draw_button_if(ui, parcel_waits(ui), &edges.top, 'p', "parcel", true);
    draw_button_if(ui, galleries_are_hungry(ui->game), &edges.top, 'G', "feed", true);
    draw_button_if(ui, is_large, &edges.foot, 'F', "foreman", false);
    draw_button_if(ui, is_large, &edges.foot, 'b', "kept", false);
    draw_button_if(ui, is_large, &edges.foot, 'c', "pieces", false);
}

/* The search goes on between keys, a millisecond at a time. */
static Pace update(Ui *ui) {
    return ui->dozing || marks_advance(ui_state(ui, &ARRANGE_DIALOG), &ui->game->rates.kit) ? PACE_REST
                                                                                            : PACE_WORK;
}

static bool gives_way(Ui *ui, int key) {
    (void)ui;
    return (key >= '0' && key <= '9') || key == K_TAB || key == K_BACK_TAB;
}

static void ask_foreman(Ui *ui) {
    arranging_note_step(ui);
    if (ui_do(ui, (Command){.kind = COMMAND_ASK_FOREMAN})) {
        ui_say(ui, INK_INFO,
               ui->game->state.galleries.foreman_waits_until > 0
                   ? "The foreman will take the board over in ten minutes, unless you move something."
                   : "The foreman makes a move a second, while he finds a better. u undoes them all.");
    }
}

static void open_catalogue(Ui *ui) {
    catalogue_open(ui, editor_chosen(&arranging_now(ui)->editor));
}

bool has_rules(Ui *ui) {
    return laws_in_force(ui->game) != 0 ||
           depth_stratum(ui->game, ui->game->state.depth)->twist_name[0] != '\0';
}

static bool has_gullet(Ui *ui) {
    return laws_gullet(&ui->game->rates.kit.laws) >= 0;
}

static void feed(Ui *ui) {
    const Command command = {.kind = COMMAND_FEED_GULLET};
    const Verdict verdict = command_check(ui->game, command);
    if (!verdict.allowed) {
        ui_say(ui, INK_WARN, "%s%s", verdict.reason,
               galleries_are_hungry(ui->game) ? "" : " i says when she will be.");
        return;
    }
    Editor *editor = &arranging_now(ui)->editor;
    const int piece = editor->layout->at[LAYER_PIECE][laws_gullet(&editor->kit->laws)];
    editor_let_go(editor);
    ui_confirm(ui, (Question){.title = "Feed the gullet?", .yes = "feed it", .command = command},
               "That berth keeps a copy of the %s for good, and yours goes back to the spares.",
               kit_piece(editor->kit, piece)->short_name);
}

static const Action ACTIONS[] = {
    ARRANGING_ACTIONS,
    /* Not `a`, which buys all on the page behind: a habit must not hand him the board. */
    {.key = 'F', .help = "Have the foreman take the board over soon", .run = ask_foreman},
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
             "it. What reaches the shaft is the haul, which raises all output. Each place for a piece is a "
             "berth, and moving is free. ✦ shows what the chosen piece acts on, and ✓ what it counts. With "
             "three galleries, stars tell you whether a better board exists. They pay nothing.",
    .state_size = sizeof(HaulMarks),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .fills_window = true,
    .update = update,
    .gives_way = gives_way,
};
