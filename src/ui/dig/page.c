#include "base/text.h"
#include "dig/generate.h"
#include "game/model/depth.h"
#include "game/model/queries.h"
#include "game/systems/dig.h"
#include "game/words/dig.h"
#include "ui/dialogs/confirm.h"
#include "ui/dig/advice.h"
#include "ui/dig/moves.h"
#include "ui/dig/panels.h"
#include "ui/dig/picture.h"
#include "ui/dig/rules.h"
#include "ui/dig/veins.h"
#include "ui/mine/scene.h"
#include "ui/pages.h"
#include "ui/scene/ground.h"
#include "ui/scene/rock.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { TITLE_MARGIN = 3 };

typedef struct {
    int aim;
    int drawn_aim; /* a click has moved the aim where they differ */
    bool armed;    /* the partner's tool waits to be aimed */
    int beat;
    int next_lesson;  /* those before it have been clicked away */
    int first_row;    /* in a window too short for all */
    bool holds_still; /* the rock is being clicked, so it must not scroll under the pointer */
    int depth;        /* of the section last seen, and when its claim began */
    int64_t claim_started_at;
    DigEffects effects;
} DigPage;

static DigPage *page_of(Ui *ui) {
    return ui_state(ui, &DIG_PAGE);
}

static const DigSection *section_of(const Ui *ui) {
    return &ui->game->state.dig.section;
}

static void meet_section(Ui *ui) {
    DigPage *page = page_of(ui);
    const int stand = block_at(SHAFT_COLUMN, block_row(LESSON_BLOCK));
    page->aim = advice_lesson(ui->game) == LESSON_STRIKE ? LESSON_BLOCK : block_after(stand, (DigStep){0, 1});
    page->armed = false;
    page->depth = ui->game->state.dig.section_depth;
    page->claim_started_at = ui->game->state.claim_started_at;
    effects_new_section(ui, &page->effects, stand);
    if (rules_news(ui->game) != NULL && ui->game->state.dig.props_spent == 0) {
        ui_say(ui, INK_INFO, "%s", rules_news(ui->game));
    }
}

static void follow_section(Ui *ui) {
    const DigPage *page = page_of(ui);
    if (page->depth != ui->game->state.dig.section_depth ||
        page->claim_started_at != ui->game->state.claim_started_at) {
        meet_section(ui);
    }
}

static Pace update(Ui *ui) {
    DigPage *page = page_of(ui);
    follow_section(ui);
    page->armed = page->armed && dig_tool_uses_left(ui->game) > 0;
    if (ui_animates(ui) && !ui->dozing) {
        page->beat = (int)fmod(ui->now * BEATS_PER_SECOND, 1e6);
    }
    return PACE_REST;
}

static Tool tool_of(const Ui *ui) {
    return dig_tool_of(ui->game->content, dig_partner(ui->game));
}

static void mark_blocks(Ui *ui, Board *board) {
    const DigPage *page = page_of(ui);
    if (page->armed) {
        const BlockList reach = tool_reach(section_of(ui), tool_of(ui), page->aim);
        for (int i = 0; i < reach.count; i++) {
            board->links[reach.blocks[i]] = LINK_TOOL;
        }
        /* A tool digs no tunnel to its aim. */
        board->routes.before[page->aim] = NO_BLOCK;
        return;
    }
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        board_mark_around(board, block);
    }
    board_link_laws(board, page->aim);
}

static void draw_board(Ui *ui, Board *board, Rect view, BlockSize size) {
    DigPage *page = page_of(ui);
    board_read(board, section_of(ui));
    const int margin = page->holds_still ? 0 : 1;
    const int rows = view.height / size.height;
    const int row = block_row(page->aim);
    page->first_row = int_clamp(int_clamp(page->first_row, row + margin + 1 - rows, row - margin), 0,
                                int_max(0, SECTION_ROWS - rows));
    board_place(board, view, size, page->first_row);
    mark_blocks(ui, board);
    picture_draw_board(ui, &page->effects, board, page->aim, page->beat);
    rules_draw_drift(ui, board);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        canvas_add_hotspot(&ui->canvas, (Hotspot){rect_overlap(board_block(board, block), board->clip), ' ',
                                                  &page->aim, block});
    }
    page->drawn_aim = page->aim;
}

/* Returns what is left of the row. */
static Rect draw_caption(Ui *ui, const Board *board, Rect row, bool brief) {
    const DigPage *page = page_of(ui);
    char text[96];
    const Verdict verdict =
        page->armed ? command_check(ui->game, dig_command(DIG_USE_TOOL, page->aim)) : (Verdict){0};
    if (page->armed && !verdict.allowed) {
        draw_span(&ui->canvas, &row, INK_WARN, "%s", brief ? "It cannot be used there" : verdict.reason);
    } else if (page->armed) {
        draw_span(&ui->canvas, &row, INK_WARN,
                  brief ? "Aim the %s, then Space" : "Aim the %s. Space uses it, and Esc puts it away",
                  TOOL_WORDS[tool_of(ui)].name);
    } else {
        advice_describe(board, page->aim, brief, text, sizeof text);
        draw_span(&ui->canvas, &row,
                  board->sights[page->aim].hisses || board_tunnel(board, page->aim).gassy ? INK_WARN
                                                                                          : INK_TEXT,
                  "%s", text);
    }
    return row;
}

static void draw_edges(Ui *ui, Rect rect, int title_width) {
    const Game *game = ui->game;
    Rect edge = panel_top_edge(rect);
    rect_cut_left(&edge, title_width + TITLE_MARGIN);
    rules_draw(ui, edge);
    char label[48] = "new section: free";
    if (dig_section_price(game) > 0) {
        text_format(label, sizeof label, "new section: %d props", dig_section_price(game));
    }
    edge = panel_bottom_edge(rect);
    const int left = section_veins_left(section_of(ui));
    draw_button_right(&ui->canvas, &edge, 'n', label,
                      left == 0 && command_check(game, dig_command(DIG_NEW_SECTION, 0)).allowed);
    if (left > 0) {
        draw_span(&ui->canvas, &edge, INK_DIM, " %d of %d veins left ", left, section_of(ui)->vein_count);
    } else {
        draw_span(&ui->canvas, &edge, INK_GOOD | STYLE_BOLD, " ★ all %d veins dug out ",
                  section_of(ui)->vein_count);
    }
}

static void draw_full(Ui *ui, Rect body) {
    enum { FRAME_COLUMNS = 2, FRAME_ROWS = 3, UNLIT_ROCK = 236 };
    const Game *game = ui->game;
    const BlockSize size =
        board_block_size(body.width - PANELS_LEAST_WIDTH - FRAME_COLUMNS, body.height - FRAME_ROWS);
    const int spare_rows = body.height - SECTION_ROWS * size.height - FRAME_ROWS;
    const int spare_columns = body.width - SECTION_COLUMNS * size.width - FRAME_COLUMNS;
    panels_draw(ui, rect_cut_right(&body, int_min(spare_columns, PANELS_MOST_WIDTH)), page_of(ui)->armed);
    if (spare_rows >= SCENE_LEAST_ROWS) {
        const Rect mine = rect_cut_bottom(&body, spare_rows);
        canvas_on_click(&ui->canvas, mine, page_link(PAGE_MINE));
        scene_draw_panel(ui, mine);
    }
    char title[128];
    text_format(title, sizeof title, "%s · %s", depth_name(game, game->state.depth).text,
                ui_depth(depth_metres(game, game->state.depth)).text);
    if (glyph_text_width(title) + TITLE_MARGIN + rules_width(game) > panel_top_edge(body).width) {
        text_copy(title, sizeof title, depth_name(game, game->state.depth).text);
    }
    draw_panel(&ui->canvas, body, title);
    draw_edges(ui, body, glyph_text_width(title));
    Rect view = rect_inset(body, 1, 1);
    const Rect caption = rect_inset(rect_cut_bottom(&view, 1), 1, 0);
    Board board;
    if (view.width > SECTION_COLUMNS * size.width || view.height > SECTION_ROWS * size.height) {
        rock_draw(&ui->canvas, view, view, game->content, place_at(game, game->state.depth), 0);
        canvas_restyle(&ui->canvas, view, style_color(UNLIT_ROCK) | style_paper(TUNNEL_PAPER));
    }
    draw_board(ui, &board, view, size);
    draw_caption(ui, &board, caption, false);
    const Lesson lesson = advice_lesson(game);
    if (lesson != LESSON_OVER && (int)lesson >= page_of(ui)->next_lesson) {
        advice_draw_lesson(ui, &board, lesson, page_of(ui)->aim, &page_of(ui)->next_lesson);
    }
    picture_draw_calls(ui, &page_of(ui)->effects, &board);
}

static void draw_compact(Ui *ui, Rect body) {
    Rect row = rect_inset(rect_cut_top(&body, 1), 1, 0);
    const BlockSize size = board_block_size(body.width, body.height);
    panels_draw_brief(ui, rect_inset(rect_cut_bottom(&body, body.height - SECTION_ROWS * size.height), 1, 0));
    Board board;
    draw_board(ui, &board, body, size);
    picture_draw_calls(ui, &page_of(ui)->effects, &board);
    const int props = ui->game->state.dig.props;
    const bool counts_down =
        section_breaks_to_rust(section_of(ui)) + section_breaks_to_slide(section_of(ui)) > 0;
    draw_span_right(&ui->canvas, &row, props > 0 ? INK_STRONG : INK_BAD, counts_down ? " ╥%d" : " %d props",
                    props);
    const Lesson lesson = advice_lesson(ui->game);
    if (lesson != LESSON_OVER && (lesson == LESSON_STRIKE || board.sights[page_of(ui)->aim].open) &&
        !page_of(ui)->armed) {
        draw_text(&ui->canvas, row, INK_TITLE, "%s", advice_lesson_line(lesson));
    } else {
        rules_draw_brief(ui, draw_caption(ui, &board, row, true));
    }
}

static void draw(Ui *ui, Rect body) {
    follow_section(ui);
    (ui->compact ? draw_compact : draw_full)(ui, body);
}

static void use_tool(Ui *ui) {
    DigPage *page = page_of(ui);
    page->armed = !move_at_block(ui, &page->effects, DIG_USE_TOOL, page->aim, &page->aim);
}

static void say_short_of_props(Ui *ui, int price) {
    const int props = ui->game->state.dig.props;
    ui_say(ui, INK_WARN, "That takes %d prop%s and you have %d. More come in %s; the pick still mines.",
           price, format_plural(price), props, format_duration(dig_seconds_to_props(ui->game)).text);
}

/* At a block out of reach, the swing goes to the first of the tunnel that leads there, unless that may be
 * gas. */
static void swing(Ui *ui, int key) {
    (void)key;
    DigPage *page = page_of(ui);
    page->holds_still = ui->last_input.kind == INPUT_CLICK &&
                        (page->aim == page->drawn_aim || !section_of(ui)->blocks[page->aim].open);
    if (page->armed) {
        /* The first click only aims the tool. */
        if (ui->last_input.kind != INPUT_CLICK || page->aim == page->drawn_aim) {
            use_tool(ui);
        }
        return;
    }
    Board board;
    board_read(&board, section_of(ui));
    /* A click that comes while the rows slide was meant for another block. */
    const bool misses = ui->last_input.kind == INPUT_CLICK && effects_are_sliding(ui, &page->effects);
    if (!misses && board_tunnel(&board, page->aim).blocks > 0) {
        const int block = routes_first(&board.routes, page->aim);
        const Verdict verdict = command_check(ui->game, dig_command(DIG_STRIKE, block));
        if (verdict.too_dear) {
            say_short_of_props(ui, (int)verdict.price.amount);
        } else if (block != page->aim && board.gassy[block] && board.sights[block].cracks == 0) {
            ui_say(ui, INK_WARN, "The way there may hit gas. To risk it, aim at the ! itself.");
        } else {
            move_at_block(ui, &page->effects, DIG_STRIKE, block, &page->aim);
            return;
        }
    }
    move_swing_idly(ui, &page->effects);
}

static void move_aim(Ui *ui, int key) {
    static const DigStep STEPS[K_COUNT] = {[K_LEFT] = {-1, 0},
                                           [K_RIGHT] = {1, 0},
                                           [K_UP] = {0, -1},
                                           [K_DOWN] = {0, 1},
                                           [K_HOME] = {-SHAFT_COLUMN, 0},
                                           [K_END] = {SHAFT_COLUMN, 0},
                                           [K_PAGE_UP] = {0, -SECTION_ROWS},
                                           [K_PAGE_DOWN] = {0, SECTION_ROWS}};
    int *aim = &page_of(ui)->aim;
    page_of(ui)->holds_still = false;
    *aim = block_at(int_clamp(block_column(*aim) + STEPS[key].x, 0, SECTION_COLUMNS - 1),
                    int_clamp(block_row(*aim) + STEPS[key].y, 0, SECTION_ROWS - 1));
}

static void ask_for_section(Ui *ui, int key) {
    (void)key;
    const Command command = dig_command(DIG_NEW_SECTION, 0);
    const int left = section_veins_left(section_of(ui));
    if (!command_check(ui->game, command).allowed) {
        ui_do(ui, command);
        return;
    }
    char terms[128] = "It is free, since every vein is dug out.";
    if (left > 0) {
        text_format(terms, sizeof terms,
                    "It takes %d of your %d props, or none if you dig out the %d vein%s left.",
                    dig_section_price(ui->game), ui->game->state.dig.props, left, format_plural(left));
    }
    ui_confirm(
        ui,
        (Question){
            .title = "Open a new section?", .yes = "open it", .command = command, .after = meet_section},
        "%s You keep your veins%s.", terms,
        section_nearest(section_of(ui), 0, FILL_CURIO) != NO_BLOCK ? ", but lose the curio here" : "");
}

static bool has_partner(Ui *ui) {
    return dig_partner(ui->game) != NONE;
}

static void take_tool(Ui *ui, int key) {
    (void)key;
    DigPage *page = page_of(ui);
    if (page->armed || dig_tool_uses_left(ui->game) == 0) {
        use_tool(ui);
    } else {
        page->armed = true;
        ui_say(ui, INK_INFO, "%s", TOOL_WORDS[tool_of(ui)].text);
    }
}

static bool is_armed(Ui *ui) {
    return page_of(ui)->armed;
}

static void put_tool_away(Ui *ui, int key) {
    (void)key;
    page_of(ui)->armed = false;
}

/* To the first recruit who has the next tool. */
static void swap_partner(Ui *ui, int key) {
    (void)key;
    const Content *content = ui->game->content;
    for (int step = 1; step < TOOL_COUNT; step++) {
        const Tool tool = (Tool)(((int)tool_of(ui) + step) % TOOL_COUNT);
        for (int recruit = 0; recruit < content->crew.recruit_count; recruit++) {
            if (roster_has(ui->game, recruit) && dig_tool_of(content, recruit) == tool) {
                ui_do(ui, dig_command(DIG_SET_PARTNER, recruit));
                ui_say(ui, INK_INFO, "%s: %s", content->crew.recruits[recruit].short_name,
                       TOOL_WORDS[tool].text);
                return;
            }
        }
    }
    ui_say(ui, INK_WARN, "A recruit of another role would bring another tool.");
}

static bool has_veins(Ui *ui) {
    return ui->game->state.dig.vein_count > 0;
}

static void open_veins(Ui *ui, int key) {
    (void)key;
    ui_open(ui, &VEINS_DIALOG);
}

static bool has_news(Ui *ui) {
    return dig_is_worth_doing(ui->game);
}

static const Action ACTIONS[] = {
    {.key = ' ',
     .hint = "swing",
     .help = "Swing at the block, or tunnel to it (or click it)",
     .run = swing,
     .spends = true},
    {.key = K_LEFT, .twin = K_RIGHT, .hint = "aim", .help = "Aim left or right", .run = move_aim},
    {.key = K_UP, .twin = K_DOWN, .help = "Aim up or down", .run = move_aim},
    {.key = K_ESCAPE,
     .hint = "put away",
     .help = "Put the tool away",
     .run = put_tool_away,
     .applies = is_armed},
    {.key = 't',
     .hint = "tool",
     .help = "Take up the partner's tool, and use it",
     .run = take_tool,
     .applies = has_partner},
    {.key = 'v',
     .hint = "veins",
     .help = "Choose the veins that the rigs work",
     .run = open_veins,
     .applies = has_veins},
    {.key = 'n', .hint = "new section", .help = "Leave this section for a new one", .run = ask_for_section},
    {.key = 'i',
     .hint = "marks",
     .help = "Say what the marks and this section's rules mean",
     .run = advice_explain},
    {.key = 'p', .help = "Bring a partner with another tool", .run = swap_partner, .applies = has_partner},
};

const View DIG_PAGE = {
    .name = "Dig",
    .about = "Tunnel for veins, and the rigs will work them. A number counts the vein blocks near it. Each "
             "block takes props, which come back with time.",
    .state_size = sizeof(DigPage),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .has_compact_form = true,
    .enter = follow_section,
    .update = update,
    .has_news = has_news,
};
