#include "game/systems/curios.h"
#include "base/alloc.h"
#include "base/text.h"
#include "game/words/crew.h"
#include "game/words/describe.h"
#include "ui/actions.h"
#include "ui/claim/boon_card.h"
#include "ui/pages.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/split.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <stdlib.h>

typedef struct {
    List pockets; /* the chosen one is emptied where all are full */
    List offers;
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

static bool has_pockets_to_read(Ui *ui) {
    return is_offered(ui) && ui->game->state.build.pocket_count > 0 && !ui->compact;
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

enum { NAME_WIDTH = 20, FAMILY_WIDTH = 8, EFFECTS_SIZE = 400 };

static int pockets_shown(Ui *ui) {
    return int_max(curio_pockets(ui->game), ui->game->state.build.pocket_count);
}

static void describe_pocket(Ui *ui, int pocket, char *text) {
    const BuildState *build = &ui->game->state.build;
    text_copy(text, EFFECTS_SIZE, "");
    if (pocket < build->pocket_count) {
        describe_effects(ui->game, ui->game->content->curios[build->pockets[pocket]].effects, text,
                         EFFECTS_SIZE);
    }
}

static void draw_pocket(Ui *ui, Rect line, int pocket) {
    Canvas *canvas = &ui->canvas;
    const BuildState *build = &ui->game->state.build;
    if (pocket >= build->pocket_count) {
        draw_text(canvas, line, INK_FAINT, "an empty pocket");
        return;
    }
    const BoonInfo *curio = &ui->game->content->curios[build->pockets[pocket]];
    draw_text(canvas, rect_cut_left(&line, NAME_WIDTH), INK_STRONG, "%s", curio->entry.name);
    draw_text(canvas, rect_cut_left(&line, FAMILY_WIDTH), family_style(curio->family), "%s",
              FAMILY_IDS[curio->family]);
}

static void draw_pockets(Ui *ui, Rect area) {
    for (ListRow row = list_begin(&ui->canvas, &page_of(ui)->pockets, area, pockets_shown(ui), 1, K_NONE);
         list_next(&row);) {
        draw_pocket(ui, row.rect, row.index);
    }
}

/* Each pocket gets the rows that its effects need while `spare` more last, the chosen one first. Returns the
 * sum. */
static int share_rows(Ui *ui, int width, int spare, int *rows) {
    const int count = pockets_shown(ui);
    int sum = 0;
    for (int i = 0; i < count; i++) {
        const int pocket = (page_of(ui)->pockets.chosen + i) % count;
        char effects[EFFECTS_SIZE];
        describe_pocket(ui, pocket, effects);
        const int more = int_max(0, paragraph_height(effects, width) - 1);
        rows[pocket] = i == 0 || more <= spare ? 1 + more : 1;
        spare -= rows[pocket] - 1;
        sum += rows[pocket];
    }
    return sum;
}

/* Takes a panel off the bottom of `*area`, and returns it. */
static Rect draw_pockets_with_effects(Ui *ui, Rect *area) {
    enum { LEAST_CARD_ROWS = 8 };
    Canvas *canvas = &ui->canvas;
    List *list = &page_of(ui)->pockets;
    const int count = pockets_shown(ui);
    const int width = area->width - 4 - NAME_WIDTH - FAMILY_WIDTH;
    int rows[MAX_POCKETS] = {0};
    const Rect frame =
        rect_cut_bottom(area, 2 + share_rows(ui, width, area->height - LEAST_CARD_ROWS - 2 - count, rows));
    Rect inside =
        draw_panel(canvas, frame,
                   must_make_room(ui) ? "Your pockets are full: p chooses which to empty" : "Your pockets");
    for (int pocket = 0; pocket < count; pocket++) {
        Rect rect = rect_cut_top(&inside, rows[pocket]);
        char effects[EFFECTS_SIZE];
        describe_pocket(ui, pocket, effects);
        canvas_add_hotspot(canvas, (Hotspot){.rect = rect, .choice = &list->chosen, .value = pocket});
        draw_pocket(ui, rect, pocket);
        const Rect marked = {rect.x - 1, rect.y, rect.width + 1, rect.height};
        Rect text = rect_cut_right(&rect, width);
        if (paragraph_height(effects, width) <= text.height) {
            draw_paragraph(canvas, &text, INK_DIM, "%s", effects);
        } else {
            draw_opening(canvas, text, INK_DIM, effects);
        }
        if (pocket == list->chosen && must_make_room(ui)) {
            canvas_put(canvas, marked.x, marked.y, U'▸', INK_KEY);
            canvas_mark(canvas, marked, STYLE_SELECTED);
        }
    }
    return frame;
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
        const Rect frame = draw_pockets_with_effects(ui, &area);
        if (build->curios_waiting > 1) {
            draw_right(canvas, panel_top_edge(frame), INK_DIM, " %d more to choose ",
                       build->curios_waiting - 1);
        }
    }
    char notes[CURIO_OFFERS][48];
    BoonCard cards[CURIO_OFFERS];
    for (int i = 0; i < CURIO_OFFERS; i++) {
        describe_change(ui, i, notes[i], sizeof notes[i]);
        cards[i] = (BoonCard){&ui->game->content->curios[build->curio_offers[i]], &page_of(ui)->offers.chosen,
                              i, "take", notes[i]};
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
                       "Curios are buried in the dig and won in the back room. "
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
    page_of(ui)->offers.count = CURIO_OFFERS;
    list_move(&page_of(ui)->offers, key);
}

static void step_pocket(Ui *ui, int key) {
    (void)key;
    List *list = &page_of(ui)->pockets;
    list->chosen = (list->chosen + 1) % ui->game->state.build.pocket_count;
}

static void take(Ui *ui, int key) {
    const int offer = key == K_ENTER ? page_of(ui)->offers.chosen : NONE;
    const int curio = ui->game->state.build.curio_offers[page_of(ui)->offers.chosen];
    if (ui_do(ui, taking(ui, offer))) {
        page_of(ui)->offers.chosen = 0;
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
    {.key = K_UP,
     .twin = K_DOWN,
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
    {.key = 'p',
     .hint = "pocket",
     .help = "Choose the pocket to empty",
     .run = step_pocket,
     .applies = must_make_room},
    {.key = 'p', .help = "Read the next pocket in full", .run = step_pocket, .applies = has_pockets_to_read},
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
