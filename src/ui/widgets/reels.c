#include "ui/widgets/reels.h"

#include "base/text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>

enum { SYMBOL_WIDTH = 11, SYMBOL_ROWS = 4, LEVER_WIDTH = 3, REEL_PAPER = 233, HELD_PAPER = 17 };

Style symbol_style(Symbol symbol) {
    static const int COLORS[SYMBOL_COUNT] = {87, 203, 220, 208, 114, 211, 244};
    return style_color(COLORS[symbol]);
}

Style stop_style(Stop stop) {
    return stop.gilded ? INK_MONEY | STYLE_BOLD : symbol_style(stop.symbol);
}

Label stop_label(Stop stop) {
    Label label;
    text_format(label.text, sizeof label.text, "%s%s", SYMBOL_NAMES[stop.symbol], stop.gilded ? "*" : "");
    return label;
}

Style pay_line_style(PayLine line) {
    return symbol_style(line < PAY_ANY_BARS    ? (Symbol)line
                        : line == PAY_ANY_BARS ? SYMBOL_BAR
                                               : SYMBOL_CHERRY);
}

double reel_turns_left(double seconds) {
    static const double SYMBOLS_PER_SECOND = 9;
    if (seconds > 0) {
        return SYMBOLS_PER_SECOND * seconds * fmin(1, 0.5 + 2 * seconds);
    }
    return seconds > -REEL_BOUNCE_SECONDS ? 0.25 * sin(M_PI * seconds / REEL_BOUNCE_SECONDS) : 0;
}

double reel_lever(double seconds) {
    return fmax(0, fmin(seconds / 0.1, (0.45 - seconds) / 0.35));
}

/* On the classic machine, what passes before the result is decoration, but as common as on the real reels. */
static Stop stop_at(const ReelView *view, int reel, int distance) {
    if (view->strip != NULL) {
        return view->strip[strip_step(view->places[reel], -distance)];
    }
    if (distance == 0) {
        return (Stop){view->result.symbols[reel], false};
    }
    const double place = (distance + 5 * reel + 11 * (int)view->result.symbols[reel]) * 0.618;
    Symbol symbol = 0;
    for (int stop = (int)((place - floor(place)) * 100);
         symbol < SYMBOL_BLANK && stop >= SYMBOL_PERCENTS[symbol]; symbol++) {
        stop -= SYMBOL_PERCENTS[symbol];
    }
    return (Stop){symbol, false};
}

static void draw_strip(Canvas *canvas, Rect window, const ReelView *view, int reel, int scale) {
    const int pitch = (SYMBOL_ROWS + 1) * scale;
    const int offset = (int)lround(view->turns_left[reel] * pitch);
    const Rect middle = rect_centered(window, SYMBOL_WIDTH * scale, SYMBOL_ROWS * scale);
    canvas_fill(canvas, window, ' ',
                style_paper(set_has((uint32_t)view->held, reel) ? HELD_PAPER : REEL_PAPER));
    for (int distance = offset / pitch - 1; distance <= offset / pitch + 2; distance++) {
        const Stop stop = stop_at(view, reel, distance);
        const int top = middle.y + distance * pitch - offset;
        Sprite sprite = sprite_find(text_printf("reel-%s", SYMBOL_NAMES[stop.symbol]).text, 0);
        sprite.doubled = scale == 2;
        draw_sprite(canvas, window, middle.x, top, sprite, INK_TEXT);
        for (int corner = 0; stop.gilded && corner < 4; corner++) {
            draw_over(canvas, window, middle.x + corner % 2 * (middle.width - 1),
                      top + corner / 2 * (middle.height - 1), U'✦', INK_MONEY | STYLE_BOLD);
        }
    }
}

static void draw_reel(Canvas *canvas, Rect frame, const ReelView *view, int reel, int scale) {
    const bool held = set_has((uint32_t)view->held, reel);
    const Stop stop = stop_at(view, reel, (int)ceil(view->turns_left[reel]));
    const bool is_wanted = view->turns_left[reel] <= 0 && set_has(view->wanted, (int)stop.symbol);
    const bool has_picture = frame.height >= SYMBOL_ROWS + 2 && frame.width >= SYMBOL_WIDTH + 2;
    if (frame.height >= 3) {
        draw_panel(canvas, frame, "");
        canvas_restyle(canvas, frame, held ? INK_INFO : view->lit || is_wanted ? INK_KEY : INK_DIM);
    }
    if (has_picture) {
        draw_strip(canvas, rect_inset(frame, 1, 1), view, reel, scale);
    }
    Rect label = rect_row(frame, has_picture ? 0 : (frame.height - (view->strip != NULL)) / 2);
    if (view->shows_next) {
        const Stop next = stop_at(view, reel, -1);
        label = rect_inset(label, 1, 0);
        draw_span_right(canvas, &label, stop_style(next), "↓%s", stop_label(next).text);
    }
    if (!has_picture || view->turns_left[reel] <= 0) {
        draw_centered(canvas, label, stop_style(stop) | STYLE_BOLD, " %s ", stop_label(stop).text);
    }
}

static void draw_lever(Canvas *canvas, Rect rect, double pulled) {
    const int pivot = rect.y + rect.height * 3 / 5;
    const int knob = rect.y + (int)lround(pulled * (rect.height - 1));
    canvas_fill(canvas, (Rect){rect.x + 1, int_min(knob, pivot), 1, int_max(knob - pivot, pivot - knob)},
                U'┃', INK_DIM);
    canvas_put(canvas, rect.x, pivot, U'━', INK_DIM);
    canvas_put(canvas, rect.x + 1, pivot, knob < pivot ? U'┛' : U'┓', INK_DIM);
    canvas_put(canvas, rect.x + 1, knob, U'●', style_color(196) | STYLE_BOLD);
}

ReelPlaces draw_reels(Canvas *canvas, Rect rect, const ReelView *view) {
    const int scale =
        rect.width >= REEL_COUNT * (2 * SYMBOL_WIDTH + 2) + LEVER_WIDTH && rect.height >= 2 * SYMBOL_ROWS + 2
            ? 2
            : 1;
    const bool has_lever =
        rect.width >= REEL_COUNT * (SYMBOL_WIDTH + 2) + 2 && rect.height >= SYMBOL_ROWS + 2;
    const int lever_width = has_lever ? LEVER_WIDTH - 1 : 0;
    const int width = int_min((rect.width - lever_width) / REEL_COUNT, SYMBOL_WIDTH * scale + 2 + 2 * scale);
    Rect all = rect_centered(rect, width * REEL_COUNT + lever_width, (SYMBOL_ROWS + 2) * scale + 2);
    ReelPlaces places;
    for (int reel = 0; reel < REEL_COUNT; reel++) {
        places.frames[reel] = rect_cut_left(&all, width);
        draw_reel(canvas, places.frames[reel], view, reel, scale);
    }
    places.lever = all;
    if (has_lever) {
        draw_lever(canvas, all, view->lever);
    }
    return places;
}
