#include "ui/dig/solo.h"

#include "base/text.h"
#include "game/rates/rates.h"
#include "game/systems/dig.h"
#include "ui/widgets/text.h"

SectionPlan dig_solo_plan(uint64_t seed, int grade) {
    const int turn = (int)(seed % (DIG_RULE_COUNT + 1));
    const BitSet first = turn > 0 ? set_of(turn - 1) : 0;
    const BitSet second = turn > 0 && grade == HARDEST_GRADE ? set_of((int)(seed / 3 % DIG_RULE_COUNT)) : 0;
    return (SectionPlan){seed, dig_rules_with(first, second), grade, true};
}

SectionPlan dig_solo_daily_plan(uint64_t date, int weekday, int grade) {
    static const DigRule AFTER_MONDAY[][2] = {
        {DIG_RULE_LEVEL_BEDS, DIG_RULE_TRIPLES}, {DIG_RULE_LAVA, DIG_RULE_STREETS},
        {DIG_RULE_FIREDAMP, DIG_RULE_BREATHING}, {DIG_RULE_WATER, DIG_RULE_PRESSURE},
        {DIG_RULE_COMPASS, DIG_RULE_WEIGHTLESS}, {DIG_RULE_CRYSTAL, DIG_RULE_SHADOWS}};
    return (SectionPlan){.seed = date,
                         .rules = weekday > 0 ? set_of((int)AFTER_MONDAY[weekday - 1][date % 2]) : 0,
                         .grade = grade,
                         .finds = true};
}

SectionPlan dig_solo_next_plan(Ui *ui) {
    const DigResult *last = dig_solo_result(ui);
    const int grade = last->plan.grade + (last->lamps >= 2) - (last->lamps == 0);
    return dig_solo_plan(last->plan.seed + 1, int_clamp(grade, 1, HARDEST_GRADE));
}

Place dig_solo_place(const Game *game, SectionPlan plan) {
    const Content *content = game->content;
    for (int world = 0; world < content->world_count; world++) {
        const WorldInfo *info = &content->worlds[world];
        for (int depth = info->stratum_count; depth > 0; depth--) {
            if (((world == EARTH ? content->dig.stratum_rules[info->strata[depth - 1]]
                                 : info->law.dig_rules) &
                 plan.rules) != 0) {
                return (Place){world, depth};
            }
        }
    }
    return (Place){EARTH, 1};
}

void dig_solo_begin(Ui *ui) {
    DigSolo *solo = ui->sitemap->solo;
    GameState *state = &ui->game->state;
    if (solo->count > 0) {
        solo->earlier_hauls += dig_solo_result(ui)->haul;
        solo->plan = dig_solo_next_plan(ui);
    }
    solo->results[solo->count++ % MOST_SOLO_RESULTS] = (DigResult){.plan = solo->plan};
    solo->started_at = ui->now;
    state->features[FEATURE_DIG] = true;
    state->travels.world = dig_solo_place(ui->game, solo->plan).world;
    state->depth = dig_solo_place(ui->game, solo->plan).depth;
    game_refresh(ui->game);
    dig_lay_further(ui->game, solo->plan);
}

/* With no mine, a block is worth its ore's price, and a find five of the richest. */
static double haul_of(const Content *content, const DigSite *site) {
    enum { BLOCKS_TO_A_FIND = 5 };
    const DigSection *section = &site->section;
    const int finds = blocks_has(section->open, section->cache) + blocks_has(section->open, section->geode);
    double haul = BLOCKS_TO_A_FIND * finds * content->ores[site->ores[0]].price;
    for (int rank = 0; rank < SITE_ORES; rank++) {
        haul += site->blocks[rank] * content->ores[site->ores[rank]].price;
    }
    return haul * (1 + content->dig.lamp_bonus * site->best_lamps);
}

DigResult *dig_solo_result(Ui *ui) {
    DigSolo *solo = ui->sitemap->solo;
    DigResult *result = &solo->results[(solo->count - 1) % MOST_SOLO_RESULTS];
    const DigSection *section = &ui->game->state.dig.further.section;
    if (!result->swept) {
        result->seconds = ui->now - solo->started_at;
        result->swept = section_is_swept(section);
        result->haul = haul_of(ui->game->content, &ui->game->state.dig.further);
        solo->streak = section->lamps < DIG_LAMPS ? 0 : solo->streak + result->swept;
        result->lamps = section->lamps;
        result->cut = blocks_count(section_cut(section));
        result->vein_blocks = blocks_count(section->vein);
    }
    return result;
}

Label dig_solo_time(double seconds) {
    Label time;
    text_format(time.text, sizeof time.text, "%d:%02d", (int)(seconds / 60), (int)seconds % 60);
    return time;
}

Label dig_solo_name(const DigSolo *solo, SectionPlan plan) {
    Label name = solo->date;
    if (name.text[0] == '\0') {
        text_format(name.text, sizeof name.text, "seed %llu", (unsigned long long)plan.seed);
    }
    return name;
}

void dig_solo_draw_header(Ui *ui, Rect row) {
    const DigSolo *solo = ui->sitemap->solo;
    canvas_fill(&ui->canvas, row, ' ', STYLE_BAND);
    row = rect_inset(row, 1, 0);
    draw_span_right(&ui->canvas, &row, INK_STRONG | STYLE_BAND, " %s",
                    dig_solo_time(dig_solo_result(ui)->seconds).text);
    draw_span(&ui->canvas, &row, INK_TITLE | STYLE_BAND, ui->compact ? "DIG  " : "PAYDIRT  The dig  ");
    draw_span(&ui->canvas, &row, INK_TEXT | STYLE_BAND, "%s", dig_solo_name(solo, solo->plan).text);
    if (solo->count > 1 && !ui->compact) {
        draw_right(&ui->canvas, row, INK_MONEY | STYLE_BAND, "section %d, %s in all ", solo->count,
                   ui_money(ui, solo->earlier_hauls + dig_solo_result(ui)->haul).text);
    }
}
