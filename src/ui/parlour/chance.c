#include "ui/parlour/chance.h"

#include "ui/widgets/text.h"

#include <math.h>
#include <string.h>

Pace chance_update(RoundChance *chance, const NightContent *content, const Night *night) {
    enum { PULLS_A_STEP = 8 };
    if (memcmp(chance->night, (const unsigned char *)night, sizeof chance->night) != 0) {
        memcpy(chance->night, night, sizeof chance->night);
        outlook_destroy(chance->outlook);
        chance->outlook = outlook_create(content, night);
        chance->state = OUTLOOK_WORKING;
    }
    if (chance->state == OUTLOOK_WORKING) {
        chance->state = outlook_work(chance->outlook, PULLS_A_STEP, &chance->chance);
    }
    if (chance->state == OUTLOOK_WORKING) {
        return PACE_WORK;
    }
    outlook_destroy(chance->outlook);
    chance->outlook = NULL;
    return PACE_REST;
}

void draw_chance(Ui *ui, Rect row, const RoundChance *chance) {
    enum { WIDE = 54 };
    static const double SLACK = 1e-9;
    Canvas *canvas = &ui->canvas;
    const bool wide = row.width >= WIDE;
    draw_span(canvas, &row, INK_DIM, wide ? "This build's chance, played perfectly: " : "At best: ");
    if (chance->state != OUTLOOK_KNOWN) {
        draw_span(canvas, &row, INK_FAINT, chance->state == OUTLOOK_WORKING ? "counting" : "past counting");
        return;
    }
    /* Rounded down, so that it never calls a round safe that can be lost. */
    const double percent = floor(1000 * chance->chance + SLACK) / 10;
    draw_span(canvas, &row,
              (percent >= 85   ? INK_GOOD
               : percent >= 50 ? INK_WARN
                               : INK_BAD) |
                  STYLE_BOLD,
              "%g%%", percent);
}
