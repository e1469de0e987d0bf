#include "ui/widgets/reels.h"

#include "base/text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { SYMBOL_WIDTH = 9, SYMBOL_ROWS = 4, REEL_PAPER = 233 };

Style symbol_style(Symbol symbol) {
    static const int COLORS[SYMBOL_COUNT] = {87, 203, 220, 208, 114, 203, 244};
    return style_color(COLORS[symbol]);
}

/* What passes before the result is decoration: each reel has the symbols in an order of its own. */
static Symbol symbol_at(const ReelView *view, int reel, int distance) {
    const int place = (int)view->result.symbols[reel] + distance * (reel + 2);
    return (Symbol)((place % SYMBOL_COUNT + SYMBOL_COUNT) % SYMBOL_COUNT);
}

static void draw_strip(Canvas *canvas, Rect window, const ReelView *view, int reel, int scale) {
    const int pitch = (SYMBOL_ROWS + 1) * scale;
    const int offset = (int)lround(view->turns_left[reel] * pitch);
    const Rect middle = rect_centered(window, SYMBOL_WIDTH * scale, SYMBOL_ROWS * scale);
    canvas_fill(canvas, window, ' ', style_paper(REEL_PAPER));
    for (int distance = offset / pitch - 1; distance <= offset / pitch + 2; distance++) {
        char name[24];
        text_format(name, sizeof name, "reel-%s", SYMBOL_NAMES[symbol_at(view, reel, distance)]);
        Sprite sprite = sprite_find(name, 0);
        sprite.doubled = scale == 2;
        draw_sprite(canvas, window, middle.x, middle.y + distance * pitch - offset, sprite,
                    offset == 0 && distance != 0 ? INK_FAINT : INK_TEXT);
    }
}

void draw_reels(Canvas *canvas, Rect rect, const ReelView *view) {
    const int scale =
        rect.width >= REEL_COUNT * (2 * SYMBOL_WIDTH + 4) + 2 && rect.height >= 2 * SYMBOL_ROWS + 4 ? 2 : 1;
    const int width = int_min(rect.width / REEL_COUNT, SYMBOL_WIDTH * scale + 2 + 2 * scale);
    const Rect all =
        rect_centered(rect, width * REEL_COUNT, int_min(rect.height, (SYMBOL_ROWS + 4) * scale + 2));
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        const Rect frame = {all.x + reel * width, all.y, width, all.height};
        if (frame.height >= 3) {
            draw_panel(canvas, frame, "");
            canvas_restyle(canvas, frame, view->lit ? INK_KEY : INK_DIM);
        }
        if (frame.height >= SYMBOL_ROWS + 2) {
            draw_strip(canvas, rect_inset(frame, 1, 1), view, reel, scale);
        } else {
            const Symbol symbol = symbol_at(view, reel, (int)ceil(view->turns_left[reel]));
            draw_centered(canvas, rect_row(frame, frame.height / 2), symbol_style(symbol) | STYLE_BOLD, "%s",
                          SYMBOL_NAMES[symbol]);
        }
    }
    if (all.x > rect.x && all.height >= 3) {
        canvas_put(canvas, all.x - 1, all.y + all.height / 2, U'▶', INK_KEY);
        canvas_put(canvas, all.x + all.width, all.y + all.height / 2, U'◀', INK_KEY);
    }
}
