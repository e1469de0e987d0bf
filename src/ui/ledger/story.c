#include "game/systems/story.h"
#include "ui/dialogs/story.h"
#include "ui/pages.h"
#include "ui/widgets/list_page.h"

static void draw_page_row(Ui *ui, Rect line, Place page) {
    enum { DEPTH_WIDTH = 9 };
    const Content *content = ui->game->content;
    if (page.depth != LAST_ENDING) {
        draw_column(&ui->canvas, &line, DEPTH_WIDTH, INK_DIM, ui_depth(place_metres(content, page)).text);
        if (ui->game->state.features[FEATURE_DEEDS] && !ui->compact) {
            draw_span_right(&ui->canvas, &line, INK_INFO, " %s", content->worlds[page.world].entry.name);
        }
    }
    draw_text(&ui->canvas, line, INK_TEXT, "%s", story_page(content, page)->name);
}

/* Counts this world's pages that are not reached yet, its centre's among them. */
static int pages_to_come(const Game *game) {
    return world_here(game)->stratum_count + 1 -
           game->state.travels.records[game->state.travels.world].best_depth;
}

static void draw_story(Ui *ui, Rect body) {
    enum { PICTURE_ROWS = 6 };
    Canvas *canvas = &ui->canvas;
    const Game *game = ui->game;
    List *list = ui_state(ui, &STORY_PAGE);
    const ListPage page = draw_list_page(ui, body, "");
    Place pages[MAX_STORY_PAGES];
    const int count = story_pages(game, pages);
    for (ListRow row = list_begin(canvas, list, page.list, count, 1, K_ENTER); list_next(&row);) {
        draw_page_row(ui, row.rect, pages[row.index]);
    }
    for (int i = 0; i < pages_to_come(game) && count + i < page.list.height; i++) {
        draw_text(canvas, rect_row(page.list, count + i), INK_FAINT, "???");
    }
    const Entry *entry = story_page(game->content, pages[list->chosen]);
    Rect area = draw_detail(ui, &page, entry->name);
    Rect buttons = rect_cut_bottom(&area, 1);
    draw_button(canvas, &buttons, K_ENTER, "read", true);
    const int spare = area.height - paragraph_height(entry->text, area.width) - 1;
    if (!ui->compact) {
        story_illustrate(ui,
                         rect_cut_top(&area, spare < 0 ? area.height - 1 : int_min(spare, PICTURE_ROWS + 1)),
                         pages[list->chosen]);
    }
    if (spare >= 0) {
        rect_cut_top(&area, 1);
        draw_paragraph(canvas, &area, INK_TEXT, "%s", entry->text);
    }
}

static void read_page(Ui *ui) {
    Place pages[MAX_STORY_PAGES];
    const int count = story_pages(ui->game, pages);
    story_open(ui, pages[int_clamp(((List *)ui_state(ui, &STORY_PAGE))->chosen, 0, count - 1)]);
}

static const Action STORY_ACTIONS[] = {
    {.key = K_ENTER, .hint = "read", .help = "Read the chosen page", .run = read_page},
    CHOOSE_ACTION("Choose a page"),
};

const View STORY_PAGE = {
    .name = "Story",
    .about = "Each stratum that the shaft reaches adds a page.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(STORY_ACTIONS),
    .draw = draw_story,
    .most_rows = 19,
};
