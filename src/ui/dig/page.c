#include "base/text.h"
#include "game/systems/dig.h"
#include "ui/dialogs/report.h"
#include "ui/dig/advice.h"
#include "ui/dig/moves.h"
#include "ui/dig/note.h"
#include "ui/dig/panels.h"
#include "ui/dig/picture.h"
#include "ui/dig/sites.h"
#include "ui/dig/solo.h"
#include "ui/pages.h"
#include "ui/scene/ground.h"
#include "ui/scene/rock.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { ROOF_ROWS = 1 };

typedef struct {
    int aim;
    int drawn_aim; /* a click has moved the aim where they differ */
    int beat;
    int site, grid_seed; /* of the section last seen */
    int sites_seen;      /* so that the tab does not nag one who leaves sections alone */
    DigNote note;
    DigEffects effects;
} DigPage;

static DigPage *page_of(Ui *ui) {
    return ui_state(ui, &DIG_PAGE);
}

static const DigSection *section_of(const Ui *ui) {
    return &dig_site(&ui->game->state.dig, ui->game->state.dig.in_hand)->section;
}

/* Takes a section in hand where there is none, and starts afresh on one that has not been seen. */
static void follow_section(Ui *ui) {
    DigPage *page = page_of(ui);
    const DigState *dig = &ui->game->state.dig;
    if (dig->in_hand == NONE && ui->sitemap->solo != NULL) {
        dig_solo_begin(ui);
    } else if (dig->in_hand == NONE) {
        command_do(ui->game, dig_command(DIG_GO_TO, int_max(1, dig_site_waiting(ui->game))));
    }
    if (dig->in_hand == NONE ||
        (page->site == dig->in_hand && page->grid_seed == section_of(ui)->grid_seed)) {
        return;
    }
    page->site = dig->in_hand;
    page->grid_seed = section_of(ui)->grid_seed;
    page->note = note_standing(ui);
    page->aim = page->drawn_aim =
        page->note.step.block != NO_BLOCK ? page->note.step.block : section_of(ui)->shaft;
    effects_new_section(ui, &page->effects, section_of(ui)->shaft - SECTION_COLUMNS);
}

static Pace update(Ui *ui) {
    follow_section(ui);
    page_of(ui)->sites_seen = ui->game->state.dig.site_count;
    if (ui_animates(ui) && !ui->dozing) {
        page_of(ui)->beat = (int)fmod(ui->now * BEATS_PER_SECOND, 1e6);
    }
    return PACE_REST;
}

static bool is_solo(Ui *ui) {
    return ui->sitemap->solo != NULL;
}

static bool in_game(Ui *ui) {
    return !is_solo(ui);
}

static bool is_in_play(Ui *ui) {
    return ui->game->state.dig.in_hand != NONE && !section_is_swept(section_of(ui));
}

static bool can_go_on(Ui *ui) {
    const DigSolo *solo = ui->sitemap->solo;
    return ui->game->state.dig.in_hand != NONE && !is_in_play(ui) && (solo == NULL || solo->goes_on);
}

static bool is_hint_free(Ui *ui) {
    return dig_is_lesson(ui->game) || section_of(ui)->lamps == 0 || section_of(ui)->hinted != NO_BLOCK;
}

static void draw_board(Ui *ui, DigBoard *board) {
    DigPage *page = page_of(ui);
    dig_board_pick_out(board, page->aim, &page->note.step);
    dig_picture_draw(ui, &page->effects, board, page->beat);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        canvas_add_hotspot(&ui->canvas, (Hotspot){dig_board_block(board, block), ' ', &page->aim, block});
    }
    page->drawn_aim = page->aim;
}

static void draw_frame(Ui *ui, const DigBoard *board, Rect rect) {
    const Game *game = ui->game;
    Canvas *canvas = &ui->canvas;
    const bool is_further = game->state.dig.in_hand == FURTHER_SITE && in_game(ui);
    const DepthName name = place_name(game->content, board->place);
    const char *title = is_further ? "A further section" : name.text;
    char rules[128];
    sites_name_rules(game->content, board->layout.grid.rules, rules, sizeof rules);
    draw_panel(canvas, rect, title);
    Rect edge = panel_top_edge(rect);
    rect_cut_left(&edge, glyph_text_width(title) + 3);
    canvas_on_click(canvas, edge, 'r');
    draw_span_right(canvas, &edge, INK_DIM, " grade %d ", board->section->grade);
    if (glyph_text_width(rules) + 3 <= edge.width) {
        draw_span_right(canvas, &edge, INK_WARN, " %s ·", rules);
    }
    edge = panel_bottom_edge(rect);
    if (is_in_play(ui)) {
        const bool ready = blocks_has(board->in_reach, page_of(ui)->aim);
        draw_button(canvas, &edge, ' ', "cut: vein", ready);
        draw_button(canvas, &edge, 'c', "clear: barren", ready);
        draw_button_right(canvas, &edge, 'i', is_hint_free(ui) ? "free hint" : "hint: 1 lamp", false);
    } else if (can_go_on(ui)) {
        draw_button_right(canvas, &edge, K_ENTER, is_solo(ui) ? "another" : "next section", true);
    }
}

static void draw_full(Ui *ui, DigBoard *board, Rect body) {
    enum { FRAME = 2, UNLIT_ROCK = 236 };
    const BlockSize size = dig_board_block_size(body.width - PANELS_LEAST_WIDTH - FRAME - ROW_TOTAL_WIDTH,
                                                body.height - FRAME - ROOF_ROWS - NOTE_ROWS);
    const int spare_columns = body.width - SECTION_COLUMNS * size.width - FRAME - ROW_TOTAL_WIDTH;
    const Rect rest = panels_draw(ui, board, rect_cut_right(&body, int_min(spare_columns, PANELS_MOST_WIDTH)),
                                  page_of(ui)->beat);
    if (is_solo(ui)) {
        dig_solo_draw_panel(ui, rest);
    }
    draw_frame(ui, board, body);
    Rect view = rect_inset(body, 1, 1);
    const int spare_rows = view.height - SECTION_ROWS * size.height - ROOF_ROWS;
    const Rect footer = rect_inset(rect_cut_bottom(&view, int_min(spare_rows, MOST_NOTE_ROWS)), 1, 0);
    rock_draw(&ui->canvas, view, view, ui->game->content, board->place, 0);
    canvas_restyle(&ui->canvas, view, style_color(UNLIT_ROCK) | style_paper(TUNNEL_PAPER));
    dig_board_place(board, view, size);
    draw_board(ui, board);
    note_draw(ui, board, &page_of(ui)->note, footer);
}

static void draw_compact(Ui *ui, DigBoard *board, Rect body) {
    const Rect strip = rect_cut_right(&body, BRIEF_PANEL_WIDTH);
    const int totals = grid_has(&board->layout.grid, DIG_RULE_WATER) ? ROW_TOTAL_WIDTH : 0;
    const BlockSize size = dig_board_block_size(body.width - totals, body.height - ROOF_ROWS - NOTE_ROWS);
    const int spare_rows = body.height - SECTION_ROWS * size.height - ROOF_ROWS;
    const Rect footer = rect_cut_bottom(&body, int_min(spare_rows, MOST_NOTE_ROWS));
    dig_board_place(board, body, size);
    draw_board(ui, board);
    panels_draw_brief(ui, board, strip);
    if (!note_draw(ui, board, &page_of(ui)->note, footer) && page_of(ui)->note.is_news) {
        ui_report(ui, "The dig", "%s", page_of(ui)->note.text);
    }
    page_of(ui)->note.is_news = false;
}

static void draw(Ui *ui, Rect body) {
    follow_section(ui);
    if (ui->game->state.dig.in_hand == NONE) {
        return;
    }
    if (is_solo(ui)) {
        dig_solo_draw_header(ui, rect_cut_top(&body, 1));
    }
    DigBoard board;
    dig_board_read(&board, ui->game);
    (ui->compact ? draw_compact : draw_full)(ui, &board, body);
}

static void make_call(Ui *ui, DigCall call) {
    DigPage *page = page_of(ui);
    DigBoard board;
    dig_board_read(&board, ui->game);
    /* What would have shown the block has to be read before the block is open. */
    const DigSection before = *board.section;
    board.section = &before;
    if (!move_call(ui, &page->effects, page->aim, call)) {
        return;
    }
    page->note = blocks_has(section_of(ui)->missed, page->aim) ? note_on_miss(ui, &board, page->aim)
                                                               : note_standing(ui);
    if (is_solo(ui)) {
        dig_solo_result(ui);
    }
}

/* A click on another block only aims, so that no single click can cost a lamp. */
static void cut(Ui *ui, int key) {
    (void)key;
    DigPage *page = page_of(ui);
    if (page->aim != page->drawn_aim && ui->last_input.kind == INPUT_CLICK) {
        page->drawn_aim = page->aim;
    } else if (!blocks_has(section_of(ui)->open, page->aim)) {
        make_call(ui, CALL_CUT);
    } else {
        move_swing_idly(ui, &page->effects);
    }
}

static void clear(Ui *ui, int key) {
    (void)key;
    make_call(ui, CALL_CLEAR);
}

static void hint(Ui *ui, int key) {
    (void)key;
    DigPage *page = page_of(ui);
    const bool is_new = section_of(ui)->hinted == NO_BLOCK;
    if (!ui_do(ui, dig_command(DIG_HINT, 0)) || section_of(ui)->hinted == NO_BLOCK) {
        return;
    }
    page->note = note_standing(ui);
    page->note.is_news = true;
    page->aim = section_of(ui)->hinted;
    if (is_solo(ui)) {
        dig_solo_result(ui)->hints += is_new;
    }
}

static void move_aim(Ui *ui, int key) {
    static const int STEPS[K_COUNT][2] = {[K_LEFT] = {-1, 0},
                                          [K_RIGHT] = {1, 0},
                                          [K_UP] = {0, -1},
                                          [K_DOWN] = {0, 1},
                                          [K_HOME] = {-SECTION_COLUMNS / 2, 0},
                                          [K_END] = {SECTION_COLUMNS / 2, 0},
                                          [K_PAGE_UP] = {0, -SECTION_ROWS / 2},
                                          [K_PAGE_DOWN] = {0, SECTION_ROWS / 2}};
    DigPage *page = page_of(ui);
    page->aim = block_at((block_column(page->aim) + STEPS[key][0] + SECTION_COLUMNS) % SECTION_COLUMNS,
                         (block_row(page->aim) + STEPS[key][1] + SECTION_ROWS) % SECTION_ROWS);
}

static void open_sites(Ui *ui, int key) {
    (void)key;
    sites_open(ui);
}

static void go_on(Ui *ui, int key) {
    const int waiting = dig_site_waiting(ui->game);
    if (is_solo(ui)) {
        dig_solo_begin(ui);
    } else if (waiting != NONE) {
        ui_do(ui, dig_command(DIG_GO_TO, waiting));
    } else {
        open_sites(ui, key);
    }
    follow_section(ui);
}

/* A swept section that was left in hand gives way to one that waits. */
static void enter(Ui *ui) {
    if (can_go_on(ui) && in_game(ui) && dig_site_waiting(ui->game) != NONE) {
        ui_do(ui, dig_command(DIG_GO_TO, dig_site_waiting(ui->game)));
    }
    follow_section(ui);
}

static bool has_news(Ui *ui) {
    return dig_site_waiting(ui->game) != NONE && page_of(ui)->sites_seen != ui->game->state.dig.site_count;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "next", .help = "Go on to another section", .run = go_on, .applies = can_go_on},
    {.key = ' ',
     .hint = "cut",
     .help = "Cut the block, which you know is vein (or click it twice)",
     .run = cut,
     .applies = is_in_play,
     .spends = true},
    {.key = ' ', .hint = "swing", .help = "Swing the pick, as in the mine", .run = cut},
    {.key = 'c',
     .hint = "clear",
     .help = "Clear the block, which you know is barren",
     .run = clear,
     .applies = is_in_play,
     .spends = true},
    {.key = K_LEFT, .twin = K_RIGHT, .hint = "aim", .help = "Aim left or right", .run = move_aim},
    {.key = K_UP, .twin = K_DOWN, .help = "Aim up or down", .run = move_aim},
    {.key = 'i',
     .hint = "hint",
     .help = "Show a sure step and its reason, for a lamp",
     .run = hint,
     .applies = is_in_play,
     .spends = true},
    {.key = 'n',
     .hint = "sections",
     .help = "List this world's sections",
     .run = open_sites,
     .applies = in_game},
    {.key = 'r', .hint = "rules", .help = "Say how to read this section", .run = advice_explain},
};

const View DIG_PAGE = {
    .name = "Dig",
    .about =
        "Cut out the hidden veins. A number counts the vein left in the eight blocks around it, and when it "
        "reaches none, the rock there falls away. No section needs a guess.",
    .state_size = sizeof(DigPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .enter = enter,
    .update = update,
    .has_news = has_news,
};
