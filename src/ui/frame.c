#include "ui/frame.h"

#include "ui/dialogs/story.h"
#include "ui/footer.h"
#include "ui/goal_line.h"
#include "ui/header.h"
#include "ui/keys.h"
#include "ui/mine/scene.h"
#include "ui/widgets/text.h"

typedef struct {
    Rect header, tabs, body, message, goal, hints;
    int backdrop; /* the topmost dialog that fills the window, or NONE. Nothing under it shows */
    bool is_bare; /* it has no header, tabs or goal */
} Layout;

void ui_handle(Ui *ui, Input input) {
    /* Redraw, so that queued input meets the current view and its hotspots. */
    if (ui->drawn_view_changes != ui->view_changes) {
        ui_draw(ui);
    }
    keys_handle(ui, input);
}

static void read_events(Ui *ui) {
    for (const Event *event; (event = event_next(ui->game, &ui->feed.events_seen)) != NULL;) {
        feed_add(&ui->feed, ui->game, event);
        ui->wants_bell |= event->kind == EVENT_GLINT_APPEARED && ui->game->state.settings.bell;
    }
}

static Pace update_view(Ui *ui, const View *view, Pace pace) {
    const Pace wanted = view->update != NULL ? view->update(ui) : PACE_REST;
    return wanted > pace ? wanted : pace;
}

Pace ui_update(Ui *ui, double now) {
    ui->now = now;
    ui->in_suspense = false;
    ui->hidden_prize = 0;
    ui->hidden_crystals = 0;
    Pace pace = update_view(ui, ui_page_view(ui, ui->page), PACE_REST);
    for (int i = 0; i < ui->dialog_count; i++) {
        pace = update_view(ui, ui->dialogs[i], pace);
    }
    if (ui->sitemap->solo != NULL) {
        return pace;
    }
    if (!ui->in_suspense) {
        read_events(ui);
        if (!ui_page_is_open(ui, ui->page)) {
            ui_show(ui, PAGE_MINE);
        }
    }
    if (pace == PACE_REST && ui->dialog_count == 0) {
        story_open_unread(ui);
    }
    return pace;
}

/* In a short window a message is drawn over the goal line, and it is drawn over a backdrop's last row. */
static Layout lay_out(const Ui *ui) {
    enum { COMPACT_ROWS_FOR_BOTH = 14 };
    Layout layout = {.body = canvas_rect(&ui->canvas), .backdrop = ui->dialog_count - 1};
    Rect *body = &layout.body;
    while (layout.backdrop != NONE && !ui->dialogs[layout.backdrop]->fills_window) {
        layout.backdrop--;
    }
    layout.is_bare = layout.backdrop != NONE || ui->sitemap->solo != NULL;
    layout.hints = rect_cut_bottom(body, 1);
    if (layout.is_bare) {
        layout.message =
            layout.backdrop != NONE ? rect_row(*body, body->height - 1) : rect_cut_bottom(body, 1);
        return layout;
    }
    const bool both = ui->canvas.height > (ui->compact ? COMPACT_ROWS_FOR_BOTH : FULL_HEIGHT);
    layout.header = rect_cut_top(body, 1);
    layout.tabs = rect_cut_top(body, ui->compact ? 0 : 1);
    layout.goal = rect_cut_bottom(body, 1);
    layout.message = both ? rect_cut_bottom(body, 1) : layout.goal;
    return layout;
}

static void draw_too_small(Ui *ui) {
    Rect area = canvas_rect(&ui->canvas);
    draw_paragraph(&ui->canvas, &area, INK_WARN, "Too small: Paydirt needs %d×%d.", LEAST_WIDTH,
                   LEAST_HEIGHT);
    if (ui->sitemap->solo != NULL) {
        return;
    }
    draw_paragraph(&ui->canvas, &area, INK_MONEY, "%s", ui_money_owned(ui, ui->game->state.money).text);
    draw_paragraph(&ui->canvas, &area, INK_DIM, "The mine works on. q quits.");
}

static void draw_page(Ui *ui, Rect body) {
    const View *view = ui_page_view(ui, ui->page);
    canvas_put_cursor(&ui->canvas, body.x + 2, body.y);
    Rect rest = body;
    if (view->most_rows > 0 && !ui->compact && body.height >= view->most_rows + SCENE_LEAST_ROWS) {
        const Rect rect = rect_cut_bottom(&rest, body.height - view->most_rows);
        canvas_on_click(&ui->canvas, rect, page_link(PAGE_MINE));
        scene_draw_panel(ui, rect);
    }
    view->draw(ui, rest);
    draw_page_names(ui, body);
}

/* What lies under a dialog fades, and a click on it closes the dialog. */
static void draw_dialogs(Ui *ui, Rect body, int first) {
    for (int i = first; i < ui->dialog_count; i++) {
        canvas_restyle(&ui->canvas, body, INK_FAINT);
        if (ui->compact) {
            canvas_fill(&ui->canvas, body, ' ', INK_TEXT);
        }
        ui->canvas.hotspot_count = 0;
        ui->canvas.cut_texts = 0;
        canvas_on_click(&ui->canvas, canvas_rect(&ui->canvas), K_ESCAPE);
        ui->dialogs[i]->draw(ui, body);
    }
}

static void draw_status(Ui *ui, const Layout *layout) {
    const bool shared = layout->message.y == layout->goal.y;
    Rect row = layout->message;
    canvas_fill(&ui->canvas, row, ' ', INK_TEXT);
    draw_goal(ui, layout->goal, shared);
    if (!draw_message(ui, row) && !shared) {
        draw_timers(ui, &row);
    }
}

void ui_draw(Ui *ui) {
    canvas_clear(&ui->canvas);
    ui->drawn_view_changes = ui->view_changes;
    if (ui_is_tiny(ui)) {
        draw_too_small(ui);
        return;
    }
    const Layout layout = lay_out(ui);
    if (layout.is_bare) {
        (layout.backdrop != NONE ? ui->dialogs[layout.backdrop] : ui_page_view(ui, ui->page))
            ->draw(ui, layout.body);
        draw_dialogs(ui, layout.body, layout.backdrop + 1);
        draw_message(ui, layout.message);
    } else {
        draw_header(ui, layout.header);
        if (!ui->compact) {
            draw_tabs(ui, layout.tabs);
        }
        draw_page(ui, layout.body);
        draw_dialogs(ui, layout.body, 0);
        draw_status(ui, &layout);
    }
    draw_hints(ui, layout.hints);
}

void ui_draw_figures(Ui *ui) {
    const Layout layout = lay_out(ui);
    if (ui_is_tiny(ui) || ui->sitemap->solo != NULL) {
        ui_draw(ui);
    } else if (!layout.is_bare) {
        const int hotspot_count = ui->canvas.hotspot_count;
        draw_header(ui, layout.header);
        draw_status(ui, &layout);
        ui->canvas.hotspot_count = hotspot_count;
    }
}

void ui_draw_catch_up(Ui *ui, double share) {
    canvas_clear(&ui->canvas);
    draw_empty(&ui->canvas, canvas_rect(&ui->canvas),
               text_printf("Counting your time away: %d%%", (int)(100 * share)).text,
               "Ctrl-C quits, and the rest is paid next time.");
    ui->drawn_view_changes = -1;
}
