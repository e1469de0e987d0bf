/* Rectangles of cells. Cutting never gives a negative size, so a layout is safe in any window. */
#ifndef PAYDIRT_UI_TERM_RECT_H
#define PAYDIRT_UI_TERM_RECT_H

#include "base/common.h"

#include <stdbool.h>

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/* Each takes a strip off `rect` and returns it. */
static inline Rect rect_cut_top(Rect *rect, int rows) {
    const Rect strip = {rect->x, rect->y, rect->width, int_clamp(rows, 0, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

static inline Rect rect_cut_bottom(Rect *rect, int rows) {
    rows = int_clamp(rows, 0, rect->height);
    rect->height -= rows;
    return (Rect){rect->x, rect->y + rect->height, rect->width, rows};
}

static inline Rect rect_cut_left(Rect *rect, int columns) {
    const Rect strip = {rect->x, rect->y, int_clamp(columns, 0, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

static inline Rect rect_cut_right(Rect *rect, int columns) {
    columns = int_clamp(columns, 0, rect->width);
    rect->width -= columns;
    return (Rect){rect->x + rect->width, rect->y, columns, rect->height};
}

static inline Rect rect_inset(Rect rect, int columns, int rows) {
    return (Rect){rect.x + columns, rect.y + rows, int_max(0, rect.width - 2 * columns),
                  int_max(0, rect.height - 2 * rows)};
}

/* Empty where `rect` has no such row. */
static inline Rect rect_row(Rect rect, int row) {
    return (Rect){rect.x, rect.y + row, rect.width, row >= 0 && row < rect.height ? 1 : 0};
}

static inline Rect rect_centered(Rect rect, int width, int height) {
    width = int_clamp(width, 0, rect.width);
    height = int_clamp(height, 0, rect.height);
    return (Rect){rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width, height};
}

static inline Rect rect_overlap(Rect a, Rect b) {
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                  int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

#endif
