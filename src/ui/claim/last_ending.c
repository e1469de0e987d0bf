#include "ui/claim/last_ending.h"

#include "ui/dialogs/story_figures.h"
#include "ui/scene/ground.h"
#include "ui/widgets/sprite.h"

/* `rect` may reach beyond `clip`, where it has been scrolled. */
static void draw_picture(Canvas *canvas, Rect clip, Rect rect) {
    enum { LAMPLIGHT = 179, CELLS_PER_MOTE = 23 };
    const Sprite tea = sprite_find("tea", 0);
    const int spare = rect.height - tea.height;
    const Rect place = {rect.x + (rect.width - tea.width) / 2, rect.y + spare, tea.width, tea.height};
    clip = rect_overlap(clip, rect);
    canvas_fill(canvas, clip, ' ', style_paper(GALLERY_PAPER));
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            const uint32_t bits = rock_hash(x, y - rect.y, 4);
            if (bits % CELLS_PER_MOTE == 0 && !rect_contains(rect_inset(place, -1, 0), x, y)) {
                draw_over(canvas, clip, x, y, bits / 256 % 5 == 0 ? U'✧' : U'˙', style_color(LAMPLIGHT));
            }
        }
    }
    draw_sprite(canvas, clip, place.x, place.y, tea, INK_TEXT);
}

void last_ending_illustrate(Canvas *canvas, Rect rect) {
    draw_picture(canvas, rect, rect);
}

static void write_page(const Ui *ui, Sheet *sheet, int width, int picture_rows) {
    const Entry *page = &ui->game->content->last_ending;
    sheet_begin(sheet, width, STORY_LABEL_WIDTH);
    for (int row = 0; row < picture_rows; row++) {
        sheet_text(sheet, INK_TEXT, "%s", "");
    }
    sheet_text(sheet, INK_TITLE, "%s", page->name);
    sheet_text(sheet, INK_TEXT, "%s", page->text);
    sheet_gap(sheet);
    story_write_last_figures(ui, sheet);
}

void last_ending_draw(Ui *ui, Rect rect, Reading *reading) {
    enum { WIDEST = 76, MOST_HEADROOM = 8 };
    Canvas *canvas = &ui->canvas;
    Sheet *sheet = &reading->sheet;
    const int width = int_min(WIDEST, rect.width - 4);
    const int least_rows = sprite_find("tea", 0).height;
    write_page(ui, sheet, width, least_rows);
    const int spare = int_max(0, rect.height - sheet->count);
    const int rows = least_rows + int_min(spare / 2, MOST_HEADROOM);
    write_page(ui, sheet, width, rows + (spare > 0));

    const Rect page = rect_centered(rect, width, sheet->count);
    canvas_fill(canvas, rect, ' ', INK_TEXT);
    canvas_on_click(canvas, rect, K_NONE);
    canvas_put_cursor(canvas, page.x, page.y);
    draw_sheet(canvas, page, sheet, &reading->scroll);
    /* The scroll bar keeps its column. */
    const Rect clip = reading->scroll.count > 1 ? page : rect;
    draw_picture(canvas, clip, (Rect){clip.x, page.y - reading->scroll.first, clip.width, rows});
}
