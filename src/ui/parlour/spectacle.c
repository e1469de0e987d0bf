#include "ui/parlour/spectacle.h"

#include "base/rng.h"
#include "base/text.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

void draw_lights(Canvas *canvas, Rect rect, double seconds) {
    enum { SPACING = 4, STEPS_PER_SECOND = 14 };
    const int step = (int)(seconds * STEPS_PER_SECOND) % SPACING;
    const Style lit = style_color(226) | STYLE_BOLD;
    for (int x = step; x < rect.width; x += SPACING) {
        const int places[][2] = {{rect.x + x, rect.y},
                                 {rect.x + rect.width - 1 - x, rect.y + rect.height - 1}};
        for (int i = 0; i < COUNT_OF(places); i++) {
            const bool inside = rect_contains(canvas_rect(canvas), places[i][0], places[i][1]);
            if (inside && canvas_cell(canvas, places[i][0], places[i][1])->glyph == U'─') {
                canvas_put(canvas, places[i][0], places[i][1], U'●', lit);
            }
        }
    }
    for (int y = 1 + step / 2; y < rect.height - 1; y += SPACING / 2) {
        canvas_put(canvas, rect.x + rect.width - 1, rect.y + y, U'●', lit);
        canvas_put(canvas, rect.x, rect.y + rect.height - 1 - y, U'●', lit);
    }
}

/* Each coin flies the same arc again and again, so that a frame follows from the time alone. */
void draw_fountain(Canvas *canvas, Rect rect, double seconds) {
    enum { CELLS_PER_COIN = 9, MOST_COINS = 160 };
    static const uint32_t GLYPHS[] = {U'●', U'$', U'✦', U'●', U'•'};
    static const int COLORS[] = {220, 226, 214, 229, 178, 87};
    Rng rng = rng_seeded(1);
    for (int coin = 0; coin < int_min(MOST_COINS, rect.width * rect.height / CELLS_PER_COIN); coin++) {
        const double flown = (seconds - rng_unit(&rng)) / rng_between(&rng, 0.9, 1.3);
        const double reach = rng_between(&rng, -0.6, 0.6) * rect.width;
        const double top = rng_between(&rng, 0.45, 1.05) * rect.height;
        const double part = flown - floor(flown);
        if (flown >= 0) {
            draw_over(canvas, rect, rect.x + rect.width / 2 + (int)lround(reach * part),
                      rect.y + rect.height - (int)lround(4 * top * part * (1 - part)),
                      GLYPHS[coin % COUNT_OF(GLYPHS)],
                      style_color(COLORS[coin % COUNT_OF(COLORS)]) | STYLE_BOLD);
        }
    }
}

void draw_big_number(Canvas *canvas, Rect rect, double number, const char *caption) {
    enum { FIGURE_WIDTH = 4, PLATE_ROWS = 5 };
    char figures[32];
    text_format(figures, sizeof figures, "%.0f", number);
    const int width = (int)strlen(figures) * FIGURE_WIDTH - 1;
    const int plate_width = int_max(width, glyph_text_width(caption) + 2) + 6;
    if (plate_width > rect.width || PLATE_ROWS > rect.height) {
        return;
    }
    const Rect plate = rect_centered(rect, plate_width, PLATE_ROWS);
    canvas_fill(canvas, plate, ' ', INK_TEXT);
    const Rect place = rect_centered(draw_panel(canvas, plate, ""), width, PLATE_ROWS);
    canvas_restyle(canvas, plate, INK_KEY);
    draw_centered(canvas, plate, INK_ACTIVE, " %s ", caption);
    for (int i = 0; figures[i] != '\0'; i++) {
        draw_sprite(canvas, place, place.x + i * FIGURE_WIDTH, place.y,
                    sprite_find("figure", figures[i] - '0'), INK_MONEY);
    }
}
