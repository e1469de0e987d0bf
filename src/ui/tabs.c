#include "ui/tabs.h"

#include "base/text.h"
#include "game/words/describe.h"
#include "ui/navigation.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

/* The page that will open the next locked screen, by the order of the features, or PAGE_NONE. */
static PageId next_locked(Ui *ui) {
    const PageInfo *pages = ui->sitemap->pages;
    PageId next = PAGE_NONE;
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        const PageId first = pages_of(ui, screen).pages[0];
        if (first != PAGE_NONE && !screen_is_open(ui, screen) &&
            (next == PAGE_NONE || pages[first].feature < pages[next].feature)) {
            next = first;
        }
    }
    return next;
}

static bool draw_dim_tab(Ui *ui, Rect *row, PageId page, const char *note) {
    const Screen *screen = &ui->sitemap->screens[ui->sitemap->pages[page].screen];
    char text[192];
    text_format(text, sizeof text, " %c %s%s", screen->key, screen->name, note);
    if (glyph_text_width(text) > row->width) {
        return false;
    }
    canvas_on_click(&ui->canvas, draw_span(&ui->canvas, row, INK_FAINT, "%s", text), screen->key);
    return true;
}

bool draw_next_lock(Ui *ui, Rect row) {
    const PageId page = next_locked(ui);
    if (page == PAGE_NONE || !ui->game->state.features[FEATURE_RIGS]) {
        return true;
    }
    char needs[128];
    char note[160];
    describe_condition(ui->game, &ui->game->content->features[ui->sitemap->pages[page].feature].needs, needs,
                       sizeof needs);
    text_format(note, sizeof note, " opens when you %s", needs);
    if (draw_dim_tab(ui, &row, page, note)) {
        return true;
    }
    text_format(note, sizeof note, " (%s)", needs);
    return draw_dim_tab(ui, &row, page, note);
}

/* Every tab has a column on each side, for its brackets or its dot. */
static void draw_tab(Ui *ui, Rect *row, ScreenId screen, const PageList *open) {
    Canvas *canvas = &ui->canvas;
    const Screen *info = &ui->sitemap->screens[screen];
    const bool active = screen == screen_on_show(ui);
    bool is_new = false;
    bool has_news = false;
    for (int i = 0; i < open->count && !active; i++) {
        is_new = is_new || ui->page_is_new[open->pages[i]];
        has_news = has_news || page_has_news(ui, open->pages[i]);
    }
    const Rect start = *row;
    if (active) {
        draw_span(canvas, row, INK_ACTIVE, "[%c %s]", info->key, info->name);
    } else {
        draw_span(canvas, row, INK_KEY, " %c", info->key);
        draw_span(canvas, row, is_new ? INK_STRONG : INK_TEXT, " %s", info->name);
        draw_span(canvas, row, INK_GOOD, "%s", has_news ? "•" : " ");
    }
    canvas_on_click(canvas, (Rect){start.x, start.y, row->x - start.x, 1}, info->key);
}

static bool is_past_open_tabs(Ui *ui, ScreenId screen) {
    do {
        screen++;
    } while (screen < SCREEN_SETTINGS && !screen_is_open(ui, screen));
    return screen >= SCREEN_SETTINGS;
}

/* The next tab to open stands dimly in its own place. Only at the end of the row has it room to say when. */
void draw_tabs(Ui *ui, Rect row) {
    const PageId locked = ui->game->state.features[FEATURE_RIGS] ? next_locked(ui) : PAGE_NONE;
    ui->tabs_tell_lock = locked == PAGE_NONE;
    for (ScreenId screen = 0; screen < SCREEN_SETTINGS; screen++) {
        const PageList open = open_pages_of(ui, screen);
        if (open.count > 0) {
            rect_cut_left(&row, 1);
            draw_tab(ui, &row, screen, &open);
        } else if (screen == ui_screen_of(ui, locked)) {
            rect_cut_left(&row, 1);
            ui->tabs_tell_lock = is_past_open_tabs(ui, screen) && draw_next_lock(ui, row);
            if (!ui->tabs_tell_lock) {
                draw_dim_tab(ui, &row, locked, " ");
            }
        }
    }
}

static void draw_page_name(Ui *ui, Rect *line, PageId page) {
    Canvas *canvas = &ui->canvas;
    const char *name = ui_page_view(ui, page)->name;
    if (page == ui->page) {
        canvas_on_click(canvas, draw_span(canvas, line, INK_TITLE | STYLE_SELECTED, "[%s]", name), K_NONE);
        return;
    }
    canvas_on_click(canvas,
                    draw_span(canvas, line, ui->page_is_new[page] ? INK_STRONG : INK_DIM, " %s", name),
                    page_link(page));
    canvas_on_click(canvas, draw_span(canvas, line, INK_GOOD, "%s", page_has_news(ui, page) ? "•" : " "),
                    page_link(page));
}

static bool is_title_cell(Canvas *canvas, int x, int y) {
    return canvas_cell(canvas, x, y)->style == INK_TITLE;
}

/* Names that run past the first frame would cover the next one's title, so that moves to the right end of
 * the row, or goes where it has no room. */
static void move_title_aside(Ui *ui, Rect line, const PageList *open) {
    Canvas *canvas = &ui->canvas;
    const int right = line.x + line.width;
    int names_end = line.x;
    for (int i = 0; i < open->count; i++) {
        names_end += glyph_text_width(ui_page_view(ui, open->pages[i])->name) + 2;
    }
    int start = line.x;
    while (start < right && !is_title_cell(canvas, start, line.y)) {
        start++;
    }
    int end = start;
    while (end < right && is_title_cell(canvas, end, line.y)) {
        end++;
    }
    if (start > names_end || end == right) {
        return;
    }
    const int shift = right - end;
    const bool fits = start + shift > names_end && canvas_cell(canvas, right - 1, line.y)->glyph == U'─';
    for (int x = end - 1; x >= start; x--) {
        if (fits) {
            canvas_put(canvas, x + shift, line.y, canvas_cell(canvas, x, line.y)->glyph, INK_TITLE);
        }
        canvas_put(canvas, x, line.y, U'─', INK_BORDER);
    }
}

void draw_page_names(Ui *ui, Rect body) {
    Canvas *canvas = &ui->canvas;
    if (pages_of(ui, screen_on_show(ui)).count == 1) {
        return;
    }
    const PageList open = open_pages_of(ui, screen_on_show(ui));
    const char *name = ui_page_view(ui, ui->page)->name;
    Rect line = panel_top_edge(body);
    if (open.count == 1) {
        draw_span(canvas, &line, INK_TITLE, " %s ", name);
    } else if (ui->compact) {
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " ← "), page_link(page_beside(ui, -1)));
        draw_span(canvas, &line, INK_TITLE, "%s", name);
        canvas_on_click(canvas, draw_span(canvas, &line, INK_KEY, " → "), page_link(page_beside(ui, 1)));
    } else {
        move_title_aside(ui, line, &open);
        for (int i = 0; i < open.count; i++) {
            draw_page_name(ui, &line, open.pages[i]);
        }
    }
}
