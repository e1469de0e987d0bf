#include "game/systems/dig.h"
#include "ui/dialogs/reading.h"
#include "ui/dig/moves.h"
#include "ui/dig/note.h"
#include "ui/dig/panels.h"
#include "ui/dig/sites.h"
#include "ui/dig/solo.h"
#include "ui/pages.h"
#include "ui/scene/rock.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { ROOF_ROWS = 1, FRAME = 2 };

/* Keys that follow a wrong call with no such pause were pressed before it was seen. */
static const double NOTICE_SECONDS = 0.8;

typedef struct {
    int aim;
    int drawn_aim; /* a click has moved the aim where they differ */
    int beat;
    int site, grid_seed; /* of the section last seen */
    int sites_seen;      /* so that the tab does not nag one who leaves sections alone */
    DigMoveMade move;    /* the last */
    bool shows_miss;     /* the section stays as it was before a wrong call, so that its reason can be read */
    double pressed_at;   /* of that call, or of a key since */
    double haul;         /* the money that the section has paid since it was taken in hand */
    DigNote note;
    DigEffects effects;
} DigPage;

static DigPage *page_of(Ui *ui) {
    return ui_state(ui, &DIG_PAGE);
}

static const DigSection *section_of(const Ui *ui) {
    return dig_section_in_hand(&ui->game->state.dig);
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
    page->shows_miss = false;
    page->haul = 0;
    page->note = note_standing(ui);
    page->aim = page->drawn_aim =
        page->note.step.block != NO_BLOCK ? page->note.step.block : section_of(ui)->shaft;
    page->effects = (DigEffects){.stand = section_of(ui)->shaft - SECTION_COLUMNS};
}

static bool in_game(Ui *ui) {
    return ui->sitemap->solo == NULL;
}

static bool is_in_play(Ui *ui) {
    return ui->game->state.dig.in_hand != NONE && !section_is_swept(section_of(ui));
}

static bool can_go_on(Ui *ui) {
    const DigSolo *solo = ui->sitemap->solo;
    return ui->game->state.dig.in_hand != NONE && !is_in_play(ui) &&
           (solo == NULL || solo->date.text[0] == '\0');
}

static bool shows_miss(Ui *ui) {
    return page_of(ui)->shows_miss;
}

/* Makes the blocks as large as they can be in this room, and at least three cells by one. */
static void size_blocks(DigBoard *board, int width, int height) {
    enum { NARROWEST = 3, TALLEST = 5 };
    /* An odd width has a middle for the number. */
    const int across = int_max(NARROWEST, (width / SECTION_COLUMNS - 1) | 1);
    board->block_height =
        int_clamp((height - ROOF_ROWS - NOTE_ROWS) / SECTION_ROWS, 1, int_min(TALLEST, (across + 1) / 2));
    board->block_width = int_min(across, 2 * board->block_height + 1);
}

/* Centres the section in `view`, with its note below. News for which there is no room opens as a report. */
static void draw_section(Ui *ui, DigBoard *board, Rect view) {
    enum { UNLIT_ROCK = 236 };
    DigPage *page = page_of(ui);
    const int width = SECTION_COLUMNS * board->block_width;
    const int height = SECTION_ROWS * board->block_height;
    const Rect footer = rect_cut_bottom(&view, int_min(view.height - height - ROOF_ROWS, MOST_NOTE_ROWS));
    if (!ui->compact) {
        rock_draw(&ui->canvas, view, view, board->content, board->place, 0);
        canvas_restyle(&ui->canvas, view, style_color(UNLIT_ROCK) | style_paper(TUNNEL_PAPER));
    }
    board->whole = (Rect){view.x + (view.width - width - board->totals_width) / 2,
                          view.y + (view.height - height + 1) / 2, width, height};
    board->roof = (Rect){board->whole.x, board->whole.y - 1, width, view.height > height};
    dig_picture_draw(ui, &page->effects, board);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        canvas_add_hotspot(&ui->canvas, (Hotspot){dig_board_block(board, block), ' ', &page->aim, block});
    }
    if (!note_draw(board, &page->note, rect_inset(footer, !ui->compact, 0)) && page->note.is_news) {
        ui_report(ui, "The dig", "%s", page->note.words.text);
    }
    page->note.is_news = false;
    page->drawn_aim = page->aim;
}

static void draw_frame(Ui *ui, const DigBoard *board, Rect rect) {
    const Game *game = ui->game;
    Canvas *canvas = &ui->canvas;
    const bool is_further = game->state.dig.in_hand == FURTHER_SITE && in_game(ui);
    const Text name = place_name(game->content, board->place);
    const char *title = is_further ? "A further section" : name.text;
    const Text rules = sites_name_rules(game->content, board->layout.grid.rules);
    draw_panel(canvas, rect, title);
    Rect edge = panel_top_edge(rect);
    rect_cut_left(&edge, glyph_text_width(title) + 3);
    canvas_on_click(canvas, edge, 'r');
    draw_span_right(canvas, &edge, INK_DIM, " grade %d ", board->section->grade);
    if (glyph_text_width(rules.text) + 3 <= edge.width) {
        draw_span_right(canvas, &edge, INK_WARN, " %s ·", rules.text);
    }
    const Caption *banner = &page_of(ui)->effects.banner;
    if (ui->now < banner->until) {
        const Style band = style_color(16) | style_paper(banner->colour) | STYLE_SELECTED | STYLE_BOLD;
        canvas_fill(canvas, panel_top_edge(rect), ' ', band);
        draw_centered(canvas, panel_top_edge(rect), band, "%s", banner->words.text);
    }
    edge = panel_bottom_edge(rect);
    if (shows_miss(ui)) {
        draw_span(canvas, &edge, INK_ALARM,
                  section_of(ui)->lamps < board->section->lamps ? " Wrong: a lamp goes out "
                                                                : " Wrong, but no lamp is lost ");
        draw_button_right(canvas, &edge, K_ENTER, "dig on", true);
    } else if (is_in_play(ui)) {
        const bool ready = blocks_has(board->in_reach, page_of(ui)->aim);
        draw_button(canvas, &edge, ' ', "cut: vein", ready);
        draw_button(canvas, &edge, 'c', "clear: barren", ready);
        const bool is_free =
            dig_is_lesson(game) || board->section->lamps == 0 || board->section->hinted != NO_BLOCK;
        draw_button_right(canvas, &edge, 'i', is_free ? "free hint" : "hint: 1 lamp", false);
    } else if (can_go_on(ui)) {
        draw_button_right(canvas, &edge, K_ENTER, "next section", true);
    }
}

static void draw(Ui *ui, Rect body) {
    follow_section(ui);
    if (ui->game->state.dig.in_hand == NONE) {
        return;
    }
    if (!in_game(ui)) {
        dig_solo_draw_header(ui, rect_cut_top(&body, 1));
    }
    DigPage *page = page_of(ui);
    page->sites_seen = ui->game->state.dig.site_count;
    if (ui_animates(ui) && !ui->dozing) {
        page->beat = (int)fmod(ui->now * BEATS_PER_SECOND, 1e6);
    }
    DigBoard board = dig_board_of(ui->game, page->shows_miss ? &page->move.before : section_of(ui));
    board.canvas = &ui->canvas;
    board.beat = page->beat;
    board.aim = page->aim;
    board.step = page->note.step;
    if (blocks_has(board.in_reach, page->aim)) {
        effects_walk(&page->effects, &board, page->aim);
    }
    if (ui->compact) {
        const Rect strip = rect_cut_right(&body, BRIEF_PANEL_WIDTH);
        size_blocks(&board, body.width - board.totals_width, body.height);
        draw_section(ui, &board, body);
        panels_draw_brief(&board, strip);
        return;
    }
    const int room = body.width - FRAME - ROW_TOTAL_WIDTH;
    size_blocks(&board, room - PANELS_LEAST_WIDTH, body.height - FRAME);
    const int side = int_min(room - SECTION_COLUMNS * board.block_width, PANELS_MOST_WIDTH);
    panels_draw(ui, &board, rect_cut_right(&body, side), page->haul);
    draw_frame(ui, &board, body);
    draw_section(ui, &board, rect_inset(body, 1, 1));
}

static void show_move(Ui *ui) {
    DigPage *page = page_of(ui);
    page->shows_miss = false;
    page->haul += page->move.earned;
    move_show(ui, &page->effects, &page->move);
    page->note = note_standing(ui);
    if (page->note.step.block != NO_BLOCK && dig_is_lesson(ui->game)) {
        page->aim = page->note.step.block;
    } else if (blocks_has(section_cut(&page->move.before), page->aim)) {
        page->aim = page->move.block;
    }
    if (ui->compact && !section_is_swept(&page->move.before) && !is_in_play(ui)) {
        ui_say(ui, INK_MONEY, "Payday: %s", ui_money(ui, page->haul).text);
    }
}

/* Space cuts, and any other key clears. A left click on another block only aims, so that one click cannot
 * cost a lamp. */
static void strike(Ui *ui) {
    DigPage *page = page_of(ui);
    if (page->aim != page->drawn_aim && ui->key == ' ' && ui->last_input.kind == INPUT_CLICK) {
        page->drawn_aim = page->aim;
        return;
    }
    if (!move_make(ui, &page->move, page->aim, ui->key == ' ' ? CALL_CUT : CALL_CLEAR)) {
        return;
    }
    const DigBoard before = dig_board_of(ui->game, &page->move.before);
    effects_walk(&page->effects, &before, page->move.block);
    if (is_in_play(ui) && blocks_any(section_of(ui)->missed & ~before.section->missed)) {
        page->pressed_at = ui->now;
        page->shows_miss = true;
        page->effects.shaken_at = ui->now;
        page->note = note_on_miss(ui->game, &page->move.before, page->aim);
    } else {
        show_move(ui);
    }
}

/* After a wrong call, the first key that would dig or aim ends its showing. Only one that aims also acts. */
static bool intercept(Ui *ui, int key) {
    DigPage *page = page_of(ui);
    const bool aims = key == 'f' || (key >= K_UP && key <= K_END);
    if (!shows_miss(ui) || !(aims || key == ' ' || key == 'c' || key == 'i' || key == K_RIGHT_CLICK)) {
        return false;
    }
    if (ui->now > page->pressed_at + NOTICE_SECONDS) {
        show_move(ui);
    }
    page->pressed_at = ui->now;
    return shows_miss(ui) || !aims;
}

static void hint(Ui *ui) {
    DigPage *page = page_of(ui);
    const bool is_new = section_of(ui)->hinted == NO_BLOCK;
    if (!ui_do(ui, dig_command(DIG_HINT, page->aim)) || section_of(ui)->hinted == NO_BLOCK) {
        return;
    }
    page->note = note_standing(ui);
    page->note.is_news = true;
    page->aim = section_of(ui)->hinted;
    if (!in_game(ui)) {
        dig_solo_result(ui)->hints += is_new;
    }
}

static void move_aim(Ui *ui) {
    int *aim = &page_of(ui)->aim;
    const int column = block_column(*aim) + (ui->key == K_RIGHT) - (ui->key == K_LEFT);
    const int row = block_row(*aim) + (ui->key == K_DOWN) - (ui->key == K_UP);
    *aim = block_at((column + SECTION_COLUMNS) % SECTION_COLUMNS, (row + SECTION_ROWS) % SECTION_ROWS);
}

/* Goes round the blocks that a vein might go on into. */
static void follow_vein(Ui *ui) {
    DigPage *page = page_of(ui);
    const DigBoard board = dig_board_of(ui->game, section_of(ui));
    const Blocks all = dig_board_ways_on(&board, blocks_all());
    const Blocks here = dig_board_ways_on(&board, blocks_of(page->aim));
    for (int step = 1; step <= SECTION_BLOCKS; step++) {
        if (blocks_has(blocks_any(here) ? here : all, (page->aim + step) % SECTION_BLOCKS)) {
            page->aim = (page->aim + step) % SECTION_BLOCKS;
            return;
        }
    }
    ui_say(ui, INK_DIM, "No vein is open at an end.");
}

static void open_rules(Ui *ui) {
    ui_open(ui, &DIG_RULES_DIALOG);
}

static void go_on(Ui *ui) {
    const int waiting = dig_site_waiting(ui->game);
    if (!in_game(ui)) {
        dig_solo_begin(ui);
    } else if (waiting != NONE) {
        ui_do(ui, dig_command(DIG_GO_TO, waiting));
    } else {
        sites_open(ui);
    }
    follow_section(ui);
}

/* A swept section that was left in hand gives way to one that waits. */
static void enter(Ui *ui) {
    if (can_go_on(ui) && in_game(ui) && dig_site_waiting(ui->game) != NONE) {
        go_on(ui);
    }
    follow_section(ui);
}

static bool has_news(Ui *ui) {
    return dig_site_waiting(ui->game) != NONE && page_of(ui)->sites_seen != ui->game->state.dig.site_count;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "dig on",
     .help = "Open the block, and dig on",
     .run = show_move,
     .applies = shows_miss},
    {.key = K_ENTER, .hint = "next", .help = "Go on to another section", .run = go_on, .applies = can_go_on},
    {.key = ' ',
     .hint = "cut",
     .help = "Cut vein (or click twice): this block, or what this number or vein needs",
     .run = strike,
     .applies = is_in_play,
     .spends = true},
    {.key = ' ', .hint = "swing", .help = "Swing the pick, as in the mine", .run = strike},
    {.key = 'c',
     .hint = "clear",
     .help = "Clear the block, which you know is barren",
     .run = strike,
     .applies = is_in_play,
     .spends = true},
    {.key = K_RIGHT_CLICK,
     .help = "Clear the block under a right click",
     .run = strike,
     .applies = is_in_play,
     .spends = true},
    {.key = K_LEFT, .twin = K_RIGHT, .hint = "↑↓ aim", .help = "Aim left or right", .run = move_aim},
    {.key = K_UP, .twin = K_DOWN, .help = "Aim up or down", .run = move_aim},
    {.key = 'f',
     .hint = "follow",
     .help = "Aim at the next way on for a vein",
     .run = follow_vein,
     .applies = is_in_play},
    {.key = 'i',
     .hint = "hint",
     .help = "Show a sure step near the aim and its reason. It may cost a lamp",
     .run = hint,
     .applies = is_in_play,
     .spends = true},
    {.key = 'n',
     .hint = "sections",
     .help = "List this world's sections",
     .run = sites_open,
     .applies = in_game},
    {.key = 'r', .hint = "rules", .help = "Say how to read this section", .run = open_rules},
};

const View DIG_PAGE = {
    .name = "Dig",
    .about =
        "Cut out the hidden veins. A number counts the vein left in the eight blocks around it, and when it "
        "reaches none, the rock there falls away. No section needs a guess.",
    .state_size = sizeof(DigPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .needs_every_row = true,
    .enter = enter,
    .intercept = intercept,
    .has_news = has_news,
};
