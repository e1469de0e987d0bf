#include "ui/crew/cards.h"

#include "game/model/crew/item.h"
#include "game/words/crew.h"
#include "ui/term/glyph.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

static const char *const SHAPE_GLYPHS[SHAPE_COUNT] = {"■", "►", "◆", "▲", "●", "✚"};

static const int PIP_COLOURS[ITEM_MAX_PIPS + 1] = {0, 248, 114, 75, 141, 220};

const RecruitInfo *recruit_info(const Ui *ui, int recruit) {
    return &ui->game->content->crew.recruits[recruit];
}

double might_shown(const Ui *ui, const Profile *profile) {
    return attributes_might(&profile->attributes) * game_rule(ui->game, TARGET_FIGHT_STRENGTH);
}

void draw_portrait(Ui *ui, Rect clip, int x, int y, int recruit, Side side, Style tint) {
    const RecruitInfo *info = recruit_info(ui, recruit);
    if (side == SIDE_RIVALS) {
        const Sprite rival =
            sprite_find(text_printf("rival_%s", ROLE_IDS[info->role]).text, recruit / ROLE_COUNT);
        draw_sprite(&ui->canvas, clip, x, y, rival, tint);
        return;
    }
    for (int row = 0; row < PORTRAIT_HEIGHT; row++) {
        const char *text = info->portrait[row];
        for (int column = 0; *text != '\0' && column < PORTRAIT_WIDTH;) {
            const uint32_t glyph = text_next(&text);
            if (glyph != ' ') {
                draw_over(&ui->canvas, clip, x + column, y + row, glyph,
                          tint == INK_TEXT ? style_color(info->colour) : tint);
            }
            column += glyph_width(glyph);
        }
    }
}

void draw_mod_label(Canvas *canvas, Rect *row, const Item *item) {
    const Style style = style_color(PIP_COLOURS[item->pips]);
    draw_span(canvas, row, style, "%s ", SHAPE_GLYPHS[item->shape]);
    draw_span(canvas, row, INK_TEXT, "%-12s", SET_NAMES[item->set]);
    for (int pip = 0; pip < ITEM_MAX_PIPS; pip++) {
        draw_span(canvas, row, pip < item->pips ? style : INK_FAINT, "%s", pip < item->pips ? "•" : "·");
    }
}

void draw_mod_summary(Canvas *canvas, Rect row, const Item *item) {
    const Mod mod = item_mod(item);
    for (int i = -1; i < mod.secondary_count; i++) {
        const Label label = words_bonus(i < 0 ? mod.primary : mod.secondaries[i]);
        if (glyph_text_width(label.text) + 2 > row.width) {
            return;
        }
        draw_span(canvas, &row, i < 0 ? INK_TEXT : INK_DIM, "  %s", label.text);
    }
}
