#include "ui/crew/cards.h"

#include "base/text.h"
#include "game/model/crew/item.h"
#include "game/rates/rates.h"
#include "game/words/crew.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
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

Label attribute_label(Attribute attribute, const Attributes *attributes) {
    const bool fraction = attribute_is_fraction(attribute);
    Label label;
    text_format(label.text, sizeof label.text, "%.0f%s", attributes->of[attribute] * (fraction ? 100 : 1),
                fraction ? "%" : "");
    return label;
}

void draw_if_room(Canvas *canvas, Rect *area, Style style, const char *text) {
    if (text[0] != '\0' && paragraph_height(text, area->width) <= area->height) {
        draw_paragraph(canvas, area, style, "%s", text);
        rect_cut_top(area, 1);
    }
}

void draw_portrait(Canvas *canvas, Rect clip, int x, int y, const RecruitInfo *info, Style tint) {
    for (int row = 0; row < PORTRAIT_HEIGHT; row++) {
        const char *text = info->portrait[row];
        for (int column = 0; *text != '\0' && column < PORTRAIT_WIDTH;) {
            const uint32_t glyph = text_next(&text);
            if (glyph != ' ') {
                draw_over(canvas, clip, x + column, y + row, glyph,
                          tint == INK_TEXT ? style_color(info->colour) : tint);
            }
            column += glyph_width(glyph);
        }
    }
}

void draw_fighter(Ui *ui, Rect clip, int x, int y, const Fighter *fighter, Side side, Style tint) {
    const RecruitInfo *info = recruit_info(ui, fighter->recruit);
    if (side == SIDE_CREW) {
        draw_portrait(&ui->canvas, clip, x, y, info, tint);
        return;
    }
    char name[32];
    text_format(name, sizeof name, "rival_%s", ROLE_IDS[info->role]);
    draw_sprite(&ui->canvas, clip, x, y, sprite_find(name, fighter->recruit / ROLE_COUNT), tint);
}

void draw_slots(Ui *ui, Rect *row, const Loadout *loadout) {
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = loadout->mods[shape];
        if (mod == NO_MOD) {
            draw_span(&ui->canvas, row, INK_FAINT, "·");
        } else {
            draw_span(&ui->canvas, row, style_color(PIP_COLOURS[ui->game->state.crew.items[mod].pips]), "%s",
                      SHAPE_GLYPHS[shape]);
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

void draw_loadout(Ui *ui, Rect *area, int recruit) {
    char heading[64];
    text_format(heading, sizeof heading, "%s wears", recruit_info(ui, recruit)->short_name);
    draw_rule(&ui->canvas, area, heading);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const int mod = ui->game->crew.of[recruit].loadout.mods[shape];
        Rect row = rect_cut_top(area, 1);
        if (mod == NO_MOD) {
            draw_text(&ui->canvas, row, INK_FAINT, "%s no %s", SHAPE_GLYPHS[shape], SHAPE_IDS[shape]);
        } else {
            draw_mod_label(&ui->canvas, &row, &ui->game->state.crew.items[mod]);
            draw_mod_summary(&ui->canvas, row, &ui->game->state.crew.items[mod]);
        }
    }
}
