#include "ui/mine/picture.h"

#include "game/model/laws.h"
#include "game/model/price.h"
#include "game/systems/shaft.h"
#include "ui/board/art.h"
#include "ui/claim/laws.h"
#include "ui/mine/arrange.h"
#include "ui/mine/scene.h"
#include "ui/scene/ground.h"
#include "ui/scene/surface.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

int picture_least_rows(const Game *game, int page_rows) {
    enum { FRAME_ROWS = 2, SKY_ROWS = 5, NAMED_ROWS = PIECE_ROWS + 2, RIG_ROWS = 7, ROOMY_RIG_ROWS = 11 };
    const int named = FRAME_ROWS + game->rates.kit.stage.galleries * NAMED_ROWS;
    const int rows =
        named + SKY_ROWS + (named > FRAME_ROWS + NAMED_ROWS ? ROOMY_RIG_ROWS : RIG_ROWS) <= page_rows
            ? named + SKY_ROWS
        : named + RIG_ROWS <= page_rows ? named
                                        : SCENE_LEAST_ROWS;
    return int_max(rows, page_rows / 2);
}

/* On a larger board the goal line does the nudging. */
static int useful_spare(const Game *game) {
    const bool nudges =
        game->state.features[FEATURE_GALLERIES] && game->rates.kit.stage.galleries < MAX_GALLERIES;
    return nudges ? arrange_useful_spare(game) : NO_PIECE;
}

static void draw_shaft_button(Ui *ui, Rect *edge) {
    const Verdict verdict = command_check(ui->game, (Command){.kind = COMMAND_SINK_SHAFT});
    Text price = describe_price(ui->game, shaft_price(ui->game));
    const double percent = floor(100 * price_balance(ui->game, verdict.price) / verdict.price.amount);
    if (verdict.too_dear && percent > 0) {
        text_add(&price, " (%.0f%%)", percent);
    }
    Text label = text_printf("sink the shaft: %s", price.text);
    if (button_width('d', label.text) > edge->width) {
        label = text_printf("sink: %s", price.text);
    }
    draw_button_right(&ui->canvas, edge, 'd', label.text, verdict.allowed);
}

/* How each law stands, with its name where there is room, or else only how many there are. */
void draw_laws_line(Ui *ui, Rect *row) {
    enum { MARGINS = 4 };
    const BitSet laws = laws_in_force(ui->game);
    Text forms[] = {{""}, {""}, text_printf("%d in force", set_size(laws))};
    FOR_EACH_IN_SET (world, laws) {
        const char *name = ui->game->content->worlds[world].law.entry.name;
        const Text now = law_describe_standing(ui->game, world);
        text_add_item(&forms[0], " · ", now.text[0] != '\0' ? "%s: %s" : "%s", name, now.text);
        text_add_item(&forms[1], " · ", "%s", now.text[0] != '\0' ? now.text : name);
    }
    int form = 0;
    while (form < COUNT_OF(forms) - 1 && glyph_text_width(forms[form].text) + MARGINS > row->width) {
        form++;
    }
    canvas_on_click(&ui->canvas, draw_span(&ui->canvas, row, INK_KEY, " i"), 'i');
    canvas_on_click(&ui->canvas, draw_span(&ui->canvas, row, INK_INFO, " %s ", forms[form].text), 'i');
}

/* The stratum's twist is said as fully as there is room for. */
static void draw_twist(Ui *ui, Rect edge) {
    const StratumInfo *stratum = depth_stratum(ui->game, ui->game->state.depth);
    const int name_width = glyph_text_width(stratum->twist_name);
    if (name_width == 0) {
        return;
    }
    if (name_width + glyph_text_width(stratum->twist_text) + 6 <= edge.width) {
        draw_span_right(&ui->canvas, &edge, INK_DIM, "%s ", stratum->twist_text);
    }
    if (name_width + 4 <= edge.width) {
        canvas_on_click(&ui->canvas,
                        draw_span_right(&ui->canvas, &edge, INK_WARN, " %s ", stratum->twist_name), 'i');
        canvas_on_click(&ui->canvas, draw_span_right(&ui->canvas, &edge, INK_KEY, " i"), 'i');
    }
}

static void draw_buttons(Ui *ui, const MinePicture *picture, Rect edge) {
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    const int spare = useful_spare(game);
    if (spare != NO_PIECE) {
        draw_button(canvas, &edge, ARRANGE_KEY,
                    text_printf("place %s", kit_piece(&game->rates.kit, spare)->short_name).text, true);
    } else if (game->state.features[FEATURE_GALLERIES]) {
        draw_button(canvas, &edge, ARRANGE_KEY, "arrange", false);
    }
    if (parcel_waits(ui)) {
        draw_button(canvas, &edge, 'p', "parcel", true);
    }
    if (game->state.features[FEATURE_SHAFT]) {
        draw_shaft_button(ui, &edge);
    }
    if (game->state.features[FEATURE_LEDGER] && button_width(TOWN_KEY, "town") < edge.width) {
        draw_button(canvas, &edge, TOWN_KEY, picture->shows_town ? "mine" : "town", false);
    }
    const Text swing =
        text_printf(" %s a swing ", ui_money(ui, production_swing_value(&game->rates.now)).text);
    if (game->state.features[FEATURE_RIGS] && glyph_text_width(swing.text) <= edge.width) {
        draw_span(canvas, &edge, INK_DIM, "%s", swing.text);
    }
}

/* Until the mine has a second gallery, a spare is pointed out in the picture itself. */
static void draw_invitation(Ui *ui, const BoardPlan *plan, Rect rect) {
    const int spare = plan->galleries == 1 ? useful_spare(ui->game) : NO_PIECE;
    if (spare != NO_PIECE) {
        const Text words =
            text_printf(ui->compact ? " A spare %s: press e "
                                    : " A spare %s! Press e, or click here, to put it on the track ",
                        kit_piece(&ui->game->rates.kit, spare)->short_name);
        Rect row = rect_centered(rect_row(rect, int_max(0, plan->whole.y - 1 - rect.y)),
                                 glyph_text_width(words.text), 1);
        canvas_on_click(&ui->canvas, draw_span(&ui->canvas, &row, INK_ACTIVE, "%s", words.text), ARRANGE_KEY);
    }
}

static void draw_town(Ui *ui, Rect rect) {
    const int size = town_size(ui->game->state.tallies[TALLY_EARNED]);
    ground_draw_town(&ui->canvas, ui->game, rect, (int)(picture_seconds(ui) * BEATS_PER_SECOND));
    canvas_on_click(&ui->canvas, rect, TOWN_KEY);
    if (town_building(size) != NULL) {
        draw_text(&ui->canvas, rect_row(rect, rect.height - 1), INK_TEXT | style_paper(GALLERY_PAPER),
                  ui->compact ? " Next, %s at %s " : " The town will build %s once you have earned %s ",
                  town_building(size), ui_money(ui, town_price(size)).text);
    }
}

static void draw_inside(Ui *ui, MinePicture *picture, Rect rect) {
    if (picture->shows_town) {
        draw_town(ui, rect);
        return;
    }
    const BoardSight sight = scene_sight(ui);
    const BoardPlan plan = scene_draw(ui, rect, &sight, true);
    if (ui->game->state.features[FEATURE_GALLERIES]) {
        board_on_click(&ui->canvas, &plan, &picture->clicked_berth, ARRANGE_KEY);
    }
    draw_invitation(ui, &plan, rect);
}

void picture_draw(Ui *ui, MinePicture *picture, Rect rect) {
    draw_panel(&ui->canvas, rect, "");
    Rect edge = scene_draw_title(ui, panel_top_edge(rect), ui->game->rates.haul);
    draw_inside(ui, picture, rect_inset(rect, 1, 1));
    if (laws_in_force(ui->game) != 0) {
        draw_laws_line(ui, &edge);
    }
    draw_twist(ui, edge);
    draw_buttons(ui, picture, panel_bottom_edge(rect));
}

void picture_draw_bare(Ui *ui, MinePicture *picture, Rect rect) {
    if (ui->game->state.features[FEATURE_GALLERIES]) {
        const Rect top = rect_row(rect, 0);
        draw_rule(&ui->canvas, &rect, "");
        Rect edge = scene_draw_title(ui, top, ui->game->rates.haul);
        if (parcel_waits(ui) && button_width('p', "parcel") <= edge.width) {
            draw_button_right(&ui->canvas, &edge, 'p', "parcel", true);
        }
    }
    draw_inside(ui, picture, rect);
}
