#include "ui/dialogs/story.h"

#include "base/text.h"
#include "game/systems/story.h"
#include "ui/claim/last_ending.h"
#include "ui/dialogs/story_figures.h"
#include "ui/scene/rock.h"
#include "ui/scene/surface.h"

/* A page that comes up by itself takes no key until the player has stopped for this long. */
static const double PAUSE_SECONDS = 0.6;

typedef struct {
    Reading reading;
    Place page;
    double deaf_until;
} Story;

static const View STORY_DIALOG, LAST_ENDING_DIALOG;

static Story *story_of(Ui *ui) {
    return ui_state(ui, ui_top_view(ui));
}

static bool is_centre(const Content *content, Place page) {
    return page.depth > content->worlds[page.world].stratum_count;
}

static bool is_unread(const Game *game, Place page) {
    return page.depth == story_unread_page(game) &&
           (page.depth == LAST_ENDING || page.world == game->state.travels.world);
}

/* A room in the rock, with the door in its far wall. */
static void draw_centre(Canvas *canvas, Rect rect, const WorldInfo *world) {
    enum { GAP = 4 };
    const Sprite centre = scenery_sprite(world, "centre", 0);
    const Sprite door = sprite_find("door", 0);
    const int both = centre.width + GAP + door.width;
    const int width = both <= rect.width ? both : centre.width;
    const int x = rect.x + (rect.width - width) / 2;
    canvas_fill(canvas, rect_centered(rect, width + 2 * GAP, rect.height), ' ', style_paper(GALLERY_PAPER));
    draw_sprite(canvas, rect, x, rect.y + (rect.height - centre.height) / 2, centre, INK_TEXT);
    if (width == both) {
        draw_sprite(canvas, rect, x + centre.width + GAP, rect.y + int_max(0, rect.height - door.height),
                    door, INK_TEXT);
    }
}

void story_illustrate(Ui *ui, Rect rect, Place page) {
    enum { SURFACE_ROWS = 5, HEADFRAME_COLUMN = 4 };
    const Content *content = ui->game->content;
    if (page.depth == LAST_ENDING) {
        last_ending_illustrate(&ui->canvas, rect);
        return;
    }
    rock_draw(&ui->canvas, rect, rect, content, page, 0);
    if (is_centre(content, page)) {
        draw_centre(&ui->canvas, rect, &content->worlds[page.world]);
    } else if (page.depth == 1 && rect.height >= SURFACE_ROWS) {
        const Landscape arrival = {.world = &content->worlds[page.world],
                                   .shaft_x = rect.x + HEADFRAME_COLUMN};
        surface_draw(&ui->canvas, rect_cut_top(&rect, SURFACE_ROWS), arrival, 0);
    }
}

static void draw(Ui *ui, Rect body) {
    enum { WIDEST_CENTRE = 76, LEAST_PICTURE = 3, MOST_PICTURE = 7 };
    const Content *content = ui->game->content;
    const Place page = ((Story *)ui_state(ui, &STORY_DIALOG))->page;
    const bool centre = is_centre(content, page);
    Sheet *sheet = reading_begin(ui, &STORY_DIALOG, body, STORY_LABEL_WIDTH);
    if (centre) {
        /* Wider, so that its longer text leaves rows for the picture. */
        sheet_begin(sheet, int_min(WIDEST_CENTRE, body.width - 4), STORY_LABEL_WIDTH);
    }
    sheet_text(sheet, INK_TEXT, "%s", story_page(content, page)->text);
    sheet_gap(sheet);
    if (centre) {
        story_write_centre(ui, sheet, page.world);
    } else {
        story_write_stratum(ui, sheet, page);
    }
    const Text title =
        text_printf("%s · %s", story_page(content, page)->name,
                    page.depth == 1 && page.world != EARTH ? content->worlds[page.world].entry.name
                                                           : ui_depth(place_metres(content, page)).text);
    const int rows = int_clamp(body.height - sheet->count - 3, LEAST_PICTURE, MOST_PICTURE);
    story_illustrate(ui, reading_draw(ui, &STORY_DIALOG, body, title.text, "go on", rows), page);
}

static void draw_last_ending(Ui *ui, Rect body) {
    last_ending_draw(ui, body, ui_state(ui, &LAST_ENDING_DIALOG));
}

static void close_page(Ui *ui) {
    const Place page = story_of(ui)->page;
    ui->message.until = 0; /* it was about this page */
    ui_close(ui);
    if (!is_unread(ui->game, page) || !ui_do(ui, (Command){.kind = COMMAND_READ_PAGE})) {
        return;
    }
    /* Whoever turns one page means to turn the next, but an ending is not to be skipped by a double tap. */
    const Place next = place_at(ui->game, story_unread_page(ui->game));
    if (next.depth > 0 && !is_centre(ui->game->content, next)) {
        story_open(ui, next);
        story_of(ui)->deaf_until = 0;
    }
}

static void go_on(Ui *ui) {
    if (!reading_turns_page(ui)) {
        close_page(ui);
    }
}

/* A page that is read again gives way to the game's keys. A new one waits for a key that is meant for it. */
static bool gives_way(Ui *ui, int key) {
    return !is_unread(ui->game, story_of(ui)->page) && reading_gives_way(ui, key);
}

static bool guard_page(Ui *ui, int key) {
    Story *story = story_of(ui);
    if (is_unread(ui->game, story->page) && (key == K_ESCAPE || action_on(ui, key).run == go_on) &&
        ui->now < story->deaf_until) {
        story->deaf_until = ui->now + PAUSE_SECONDS;
        ui_say(ui, INK_DIM, "A new page. Pause, then press Enter.");
        return true;
    }
    return false;
}

static const Action ACTIONS[] = {
    {.key = K_ENTER, .hint = "go on", .help = "Go on", .run = go_on, .spends = true},
    {.key = ' ', .help = "Go on", .run = go_on, .spends = true},
    {.key = GOAL_KEY, .help = "Go on", .run = go_on, .spends = true},
    {.key = K_ESCAPE, .help = "Close this", .run = close_page},
    READING_SCROLL_ACTION,
};

static const View STORY_DIALOG = {
    .name = "Story",
    .about = "The ledger keeps every page that you have reached.",
    .state_size = sizeof(Story),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
    .enter = reading_enter,
    .intercept = guard_page,
    .gives_way = gives_way,
};

static const View LAST_ENDING_DIALOG = {
    .name = "The last page",
    .about = "The ledger keeps this page with the others.",
    .state_size = sizeof(Story),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw_last_ending,
    .fills_window = true,
    .enter = reading_enter,
    .intercept = guard_page,
    .gives_way = gives_way,
};

void story_open(Ui *ui, Place page) {
    ui_open(ui, page.depth == LAST_ENDING ? &LAST_ENDING_DIALOG : &STORY_DIALOG);
    story_of(ui)->page = page;
    story_of(ui)->deaf_until = ui->now + PAUSE_SECONDS;
}

bool story_open_unread(Ui *ui) {
    const int depth = story_unread_page(ui->game);
    if (depth != 0) {
        story_open(ui, place_at(ui->game, depth));
    }
    return depth != 0;
}
