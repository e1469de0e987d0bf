#include "ui/crew/cards.h"

#include "base/text.h"
#include "game/model/crew/item.h"
#include "game/rates/rates.h"
#include "game/words/crew.h"
#include "ui/term/glyph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

const char *const KNACK_NAMES[KNACK_COUNT] = {"Swings", "Yield", "Luck", "Stamina"};
const char *const SHAPE_GLYPHS[SHAPE_COUNT] = {"■", "►", "◆", "▲", "●", "✚"};

static const int PIP_COLOURS[ITEM_MAX_PIPS + 1] = {0, 248, 114, 75, 141, 220};

static const Knack STAT_KNACKS[GAME_STAT_COUNT] = {
    [STAT_SPEED] = KNACK_SWINGS,          [STAT_SPEED_PCT] = KNACK_SWINGS,
    [STAT_POTENCY_PCT] = KNACK_LUCK,      [STAT_TENACITY_PCT] = KNACK_STAMINA,
    [STAT_OFFENSE] = KNACK_YIELD,         [STAT_OFFENSE_PCT] = KNACK_YIELD,
    [STAT_PROTECTION] = KNACK_STAMINA,    [STAT_PROTECTION_PCT] = KNACK_STAMINA,
    [STAT_CRIT_CHANCE_PCT] = KNACK_YIELD, [STAT_CRIT_DAMAGE_PCT] = KNACK_YIELD,
    [STAT_DEFENSE] = KNACK_STAMINA,       [STAT_DEFENSE_PCT] = KNACK_STAMINA,
    [STAT_HEALTH] = KNACK_STAMINA,        [STAT_HEALTH_PCT] = KNACK_STAMINA,
};

const RecruitInfo *recruit_info(const Ui *ui, int recruit) {
    return &ui->game->content->crew.recruits[recruit];
}

Knack stat_knack(Stat stat) {
    return STAT_KNACKS[stat];
}

double knack_factor(CrewEffects effects, Knack knack) {
    const double factors[KNACK_COUNT] = {effects.swings, effects.yield, effects.luck, effects.stamina};
    return factors[knack];
}

CrewEffects effects_with(const Ui *ui, Shares shares) {
    return shares_effects(shares, &ui->game->rates.modifiers, ui->game->state.depth);
}

Style change_style(double factor) {
    return factor >= 1.00005 ? INK_GOOD : factor <= 0.99995 ? INK_BAD : INK_DIM;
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
    const RecruitInfo *info = recruit_info(ui, fighter->likeness);
    if (side == SIDE_CREW) {
        draw_portrait(&ui->canvas, clip, x, y, info, tint);
        return;
    }
    char name[32];
    text_format(name, sizeof name, "rival_%s", ROLE_IDS[info->role]);
    draw_sprite(&ui->canvas, clip, x, y, sprite_find(name, fighter->likeness / ROLE_COUNT), tint);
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
    draw_span(canvas, row, item->level == MOD_MAX_LEVEL ? INK_STRONG : INK_DIM, "%3d", item->level);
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

static void draw_bonus(Canvas *canvas, Rect *area, Style style, const char *lead, StatBonus bonus) {
    Rect row = rect_cut_top(area, 1);
    draw_span(canvas, &row, INK_DIM, "%s", lead);
    draw_span(canvas, &row, style, "%s", words_bonus(bonus).text);
    const char *knack = KNACK_IDS[stat_knack(bonus.stat)];
    if (glyph_text_width(knack) < row.width) {
        draw_right(canvas, row, INK_DIM, "%s", knack);
    }
}

void draw_mod_stats(Canvas *canvas, Rect *area, const Item *item) {
    const Mod mod = item_mod(item);
    draw_bonus(canvas, area, INK_STRONG, "", mod.primary);
    for (int i = 0; i < MOD_MAX_SECONDARIES; i++) {
        if (i < mod.secondary_count) {
            draw_bonus(canvas, area, INK_TEXT, "", mod.secondaries[i]);
        } else {
            draw_text(canvas, rect_cut_top(area, 1), INK_FAINT, "a new stat at level %d",
                      item_reveal_level(item, i));
        }
    }
    const SetRule *set = &SET_RULES[item->set];
    draw_bonus(canvas, area, INK_INFO,
               set->size == 2 ? "Set of 2: " : "Set of 4: ", (StatBonus){set->stat, set->bonus[RULES_2017]});
}

void describe_sets(const Game *game, const Loadout *loadout, char *text, size_t size) {
    int counts[SET_COUNT] = {0};
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (loadout->mods[shape] != NO_MOD) {
            counts[game->state.crew.items[loadout->mods[shape]].set]++;
        }
    }
    text_copy(text, size, "");
    for (ModSet set = 0; set < SET_COUNT; set++) {
        const int bonuses = counts[set] / SET_RULES[set].size;
        if (bonuses > 0) {
            text_append(text, size, "%s%s", text[0] != '\0' ? ", " : "", SET_NAMES[set]);
        }
        if (bonuses > 1) {
            text_append(text, size, " ×%d", bonuses);
        }
    }
    if (text[0] == '\0') {
        text_copy(text, size, "none");
    }
}
