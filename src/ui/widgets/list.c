#include "ui/widgets/list.h"

#include "game/model/content.h"
#include "ui/term/input.h"
#include "ui/widgets/text.h"

static void draw_scroll_bar(Canvas *canvas, Rect rect, int first, int visible, int count) {
    const int hidden = count - visible;
    if (hidden <= 0 || rect.height < 2) {
        return;
    }
    Rect track = {rect.x + rect.width, rect.y, 1, rect.height};
    const int size = int_clamp(rect.height * visible / count, 1, rect.height - 1);
    const int top = (first * (rect.height - size) + hidden / 2) / hidden;
    canvas_fill(canvas, (Rect){track.x, track.y + top, 1, size}, U'▐', INK_FAINT);
    if (first > 0) {
        canvas_put(canvas, track.x, track.y, U'▴', INK_KEY);
    }
    if (first + visible < count) {
        canvas_put(canvas, track.x, track.y + track.height - 1, U'▾', INK_KEY);
    }
    canvas_on_click(canvas, rect_cut_top(&track, rect.height / 2), K_PAGE_UP);
    canvas_on_click(canvas, track, K_PAGE_DOWN);
}

ListRow list_begin(Canvas *canvas, List *list, Rect rect, int count, int height, int key) {
    list->count = count;
    list->visible = int_max(1, rect.height / height);
    list->chosen = int_clamp(list->chosen, 0, count - 1);
    list->first = int_clamp(list->first, list->chosen - list->visible + 1, list->chosen);
    list->first = int_clamp(list->first, 0, count - list->visible);
    draw_scroll_bar(canvas, rect, list->first, list->visible, count);
    return (ListRow){
        .index = list->first - 1, .canvas = canvas, .list = list, .left = rect, .height = height, .key = key};
}

bool list_next(ListRow *row) {
    const List *list = row->list;
    /* The highlight goes on after the caller has drawn the row. */
    if (row->chosen && row->rect.height > 0) {
        const Rect whole = {row->rect.x - 1, row->rect.y, row->rect.width + 1, row->rect.height};
        canvas_put(row->canvas, whole.x, whole.y, U'▸', INK_KEY);
        canvas_mark(row->canvas, whole, STYLE_SELECTED);
        canvas_put_cursor(row->canvas, row->rect.x, row->rect.y);
    }
    row->index++;
    if (row->index >= int_min(list->count, list->first + list->visible)) {
        return false;
    }
    row->rect = rect_cut_top(&row->left, row->height);
    row->chosen = row->index == list->chosen;
    list_on_click(row, row->rect, row->chosen ? row->key : K_NONE);
    return true;
}

void list_on_click(const ListRow *row, Rect part, int key) {
    canvas_add_hotspot(row->canvas, (Hotspot){part, key, &row->list->chosen, row->index});
}

void list_button(const ListRow *row, Rect *line, int key, const char *label) {
    list_on_click(
        row,
        draw_span_right(row->canvas, line, row->chosen ? INK_BUTTON : INK_GOOD | STYLE_BOLD, "[%s]", label),
        key);
}

void list_move(List *list, int key) {
    const int page = int_max(1, list->visible);
    const int steps[K_COUNT] = {[K_UP] = -1,
                                [K_LEFT] = -1,
                                [K_DOWN] = 1,
                                [K_RIGHT] = 1,
                                [K_PAGE_UP] = -page,
                                [K_PAGE_DOWN] = page,
                                [K_HOME] = -list->count,
                                [K_END] = list->count};
    list->chosen = int_clamp(list->chosen + steps[key], 0, list->count - 1);
}

int listing_chosen(const Listing *listing) {
    return listing->count > 0 ? listing->ids[int_clamp(listing->list.chosen, 0, listing->count - 1)] : NONE;
}

void listing_choose(Listing *listing, int id) {
    for (int row = 0; row < listing->count; row++) {
        listing->list.chosen = listing->ids[row] == id ? row : listing->list.chosen;
    }
}

bool listing_fill(Listing *listing, const int *ids, int count) {
    const int rows_before = listing->count;
    bool moved = false;
    const int chosen = listing_chosen(listing);
    List *list = &listing->list;
    listing->count = list->count = int_min(count, LISTING_CAPACITY);
    list->chosen = int_clamp(list->chosen, 0, listing->count - 1);
    for (int row = 0; row < listing->count; row++) {
        moved = moved || (row < rows_before && listing->ids[row] != ids[row]);
        listing->ids[row] = ids[row];
    }
    listing_choose(listing, chosen);
    return moved;
}

void list_scroll(Canvas *canvas, List *list, Rect rect, int lines) {
    list->visible = rect.height;
    list->count = int_max(1, lines - rect.height + 1);
    list->first = list->chosen = int_clamp(list->chosen, 0, list->count - 1);
    draw_scroll_bar(canvas, rect, list->first, rect.height, lines);
}
