#include "ui/widgets/chart.h"

#include <math.h>

enum { EIGHTHS = 8 };

/* NaN counts as 0. */
static int steps_of(double fraction, int steps) {
    return fraction > 0 ? (int)(fmin(fraction, 1) * steps) : 0;
}

void draw_bar(Canvas *canvas, Rect rect, double fraction, Style style) {
    Rect row = rect_row(rect, 0);
    canvas_fill(canvas, rect_cut_left(&row, steps_of(fraction, row.width)), U'■', style);
    canvas_fill(canvas, row, U'·', INK_FAINT);
}

void draw_chart(Canvas *canvas, Rect rect, Chart chart) {
    const double span = chart.high > chart.low ? chart.high - chart.low : 1;
    const int steps = rect.height * EIGHTHS;
    const int bottom = rect.y + rect.height - 1;
    if (rect.height > 0 && !isnan(chart.mark)) {
        const int row = int_min(rect.height - 1, steps_of((chart.mark - chart.low) / span, rect.height));
        canvas_fill(canvas, (Rect){rect.x, bottom - row, rect.width, 1}, U'╌', INK_FAINT);
    }
    for (int x = 0; x < rect.width && chart.count > 0 && rect.height > 0; x++) {
        const double value = chart.values[((x + 1) * chart.count - 1) / rect.width];
        int left = int_max(1, steps_of((value - chart.low) / span, steps));
        for (int y = bottom; left > 0; y--, left -= EIGHTHS) {
            canvas_put(canvas, rect.x + x, y, U'▁' + (uint32_t)int_min(left, EIGHTHS) - 1, chart.style);
        }
    }
}
