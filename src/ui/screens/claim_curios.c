#include "base/alloc.h"
#include "base/text.h"
#include "game/systems/curios.h"
#include "game/words/crew.h"
#include "game/words/describe.h"
#include "ui/keys.h"
#include "ui/screens/boon_card.h"
#include "ui/screens/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <stdlib.h>

typedef struct {
    List pockets; /* the chosen one is emptied where all are full */
    int offer;
} CuriosPage;

static CuriosPage *page_of(Ui *ui) {
    return ui_state(ui, &CURIOS_PAGE);
}

static bool is_offered(Ui *ui) {
    return ui->game->state.build.curios_waiting > 0;
}

static bool must_make_room(Ui *ui) {
    return is_offered(ui) && curio_pockets_are_full(ui->game);
}

static bool can_browse(Ui *ui) {
    return !is_offered(ui);
}

static Command taking(Ui *ui, int offer) {
    return (Command){.kind = COMMAND_TAKE_CURIO, .subject = offer, .count = page_of(ui)->pockets.chosen};
}

/* What taking it would do to income at once, the loss of the curio that makes room included. */
static void describe_change(Ui *ui, int offer, char *text, size_t size) {
    Game *trial = alloc_zeroed(1, sizeof *trial);
    *trial = *ui->game;
    command_do(trial, taking(ui, offer));
    const double before = ui->game->rates.steady.income;
    const double factor = before > 0 ? trial->rates.steady.income / before : 1;
    text_format(text, size, "%s%s", factor != 1 ? "Income now " : "",
                factor != 1 ? words_change(factor).text : "");
    free(trial);
}

static void draw_pocket(Ui *ui, const ListRow *row) {
    enum { NAME_WIDTH = 20, FAMILY_WIDTH = 8 };
    Canvas *canvas = &ui->canvas;
    const BuildState *build = &ui->game->state.build;
    Rect line = row->rect;
    if (row->index >= build->pocket_count) {
        draw_text(canvas, line, INK_FAINT, "an empty pocket");
        return;
    }
    const BoonInfo *curio = &ui->game->content->curios[build->pockets[row->index]];
    draw_text(canvas, rect_cut_left(&line, NAME_WIDTH), INK_STRONG, "%s", curio->entry.name);
    draw_text(canvas, rect_cut_left(&line, FAMILY_WIDTH), family_style(curio->family), "%s",
              FAMILY_IDS[curio->family]);
    char effects[400];
    describe_effects(ui->game, curio->effects, effects, sizeof effects);
    if (is_offered(ui) && !ui->compact) {
        draw_opening(canvas, line, INK_DIM, effects);
    }
}

static void draw_pockets(Ui *ui, Rect area) {
    const int count = int_max(curio_pockets(ui->game), ui->game->state.build.pocket_count);
    List *list = &page_of(ui)->pockets;
    if (is_offered(ui) && !must_make_room(ui)) {
        list->chosen = ui->game->state.build.pocket_count;
    }
    for (ListRow row = list_begin(&ui->canvas, list, area, count, 1, K_NONE); list_next(&row);) {
        draw_pocket(ui, &row);
    }
}

static void draw_offers(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const BuildState *build = &ui->game->state.build;
    const Split split = draw_split(canvas, body, true, "");
    Rect area = ui->compact ? split.list : (Rect){body.x, split.list.y, body.width, split.list.height};
    area.height += split.side.height;
    if (ui->compact) {
        draw_pockets(ui, rect_cut_bottom(&area, must_make_room(ui) ? 1 : 0));
    } else {
        const Rect frame = rect_cut_bottom(&area, int_max(curio_pockets(ui->game), build->pocket_count) + 2);
        draw_pockets(ui, draw_panel(canvas, frame,
                                    must_make_room(ui) ? "Your pockets are full: choose which to empty"
                                                       : "Your pockets"));
        if (build->curios_waiting > 1) {
            draw_right(canvas, panel_top_edge(frame), INK_DIM, " %d more to choose ",
                       build->curios_waiting - 1);
        }
    }
    char notes[CURIO_OFFERS][48];
    BoonCard cards[CURIO_OFFERS];
    for (int i = 0; i < CURIO_OFFERS; i++) {
        describe_change(ui, i, notes[i], sizeof notes[i]);
        cards[i] = (BoonCard){&ui->game->content->curios[build->curio_offers[i]], &page_of(ui)->offer, i,
                              "take", notes[i]};
    }
    draw_boon_choice(ui, area, cards, CURIO_OFFERS);
}

static void draw_carried(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    const BuildState *build = &ui->game->state.build;
    Split split = draw_split(canvas, body, ui->compact, "");
    rect_cut_top(&split.list, ui->compact ? 0 : 1);
    draw_pockets(ui, rect_cut_top(&split.list, ui->compact ? split.list.height - 1 : MAX_POCKETS + 1));
    const int pocket = page_of(ui)->pockets.chosen;
    const BoonInfo *curio =
        pocket < build->pocket_count ? &ui->game->content->curios[build->pockets[pocket]] : NULL;
    Rect area = draw_detail(canvas, &split, curio != NULL ? curio->entry.name : "");
    if (ui->compact) {
        area.y--;
        area.height++;
    } else {
        draw_paragraph(canvas, &split.list, INK_DIM,
                       "Curios are buried in the dig, won in the back room and paid for contracts. "
                       "They last until you sell the claim, and some count the others of their family, your "
                       "charter among them.");
    }
    if (curio != NULL) {
        draw_boon_terms(ui, &area, curio);
    }
    if (curio != NULL && !ui->compact) {
        rect_cut_top(&area, 1);
        draw_paragraph(canvas, &area, INK_DIM, "%s", curio->entry.text);
        draw_emblem(canvas, area, FAMILY_IDS[curio->family], INK_TEXT);
    }
}

static void draw(Ui *ui, Rect body) {
    (is_offered(ui) ? draw_offers : draw_carried)(ui, body);
}

static void step_offer(Ui *ui, int key) {
    (void)key;
    page_of(ui)->offer = 1 - page_of(ui)->offer;
}

static void take(Ui *ui, int key) {
    const int offer = key == K_ENTER ? page_of(ui)->offer : NONE;
    const int curio = ui->game->state.build.curio_offers[page_of(ui)->offer];
    if (ui_do(ui, taking(ui, offer))) {
        page_of(ui)->offer = 0;
        page_of(ui)->pockets.chosen = is_offered(ui) ? 0 : int_max(0, ui->game->state.build.pocket_count - 1);
        ui_drop_held_keys(ui);
        ui_say(ui, INK_GOOD, offer == NONE ? "You leave them both." : "In your pocket: %s.",
               ui->game->content->curios[curio].entry.name);
    }
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "take",
     .help = "Take the chosen curio",
     .run = take,
     .applies = is_offered,
     .spends = true},
    {.key = K_LEFT,
     .twin = K_RIGHT,
     .hint = "choose",
     .help = "Choose a curio",
     .run = step_offer,
     .applies = is_offered},
    {.key = 'x',
     .hint = "leave both",
     .help = "Take neither, and keep what you have",
     .run = take,
     .applies = must_make_room,
     .spends = true},
    {.key = K_UP,
     .twin = K_DOWN,
     .hint = "pocket",
     .help = "Choose the pocket to empty",
     .run = ui_move_in_list,
     .applies = must_make_room},
    {.key = K_UP,
     .twin = K_DOWN,
     .hint = "choose",
     .help = "Choose a pocket",
     .run = ui_move_in_list,
     .applies = can_browse},
};

const View CURIOS_PAGE = {
    .name = "Curios",
    .about =
        "A curio comes as one of two, and works while it is in a pocket. Selling the claim empties them.",
    .state_size = sizeof(CuriosPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .most_rows = 22,
    .has_news = is_offered,
};
