#include "ui/dig/solo.h"

#include "game/model/depth.h"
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

/* A section has the rock and the ores of the stratum or the world that its rule belongs to. */
static Place place_for(const Content *content, BitSet rules) {
    for (int world = 0; world < content->world_count; world++) {
        const WorldInfo *info = &content->worlds[world];
        for (int depth = info->stratum_count; depth > 0; depth--) {
            const BitSet own =
                world == EARTH ? content->dig.stratum_rules[info->strata[depth - 1]] : info->law.dig_rules;
            if ((own & rules) != 0) {
                return (Place){world, depth};
            }
        }
    }
    return (Place){EARTH, 1};
}

/* A sweep with two lamps or more leads a grade up, and one in the dark a grade down. */
void dig_solo_begin(Ui *ui) {
    DigSolo *solo = ui->sitemap->solo;
    GameState *state = &ui->game->state;
    if (solo->count > 0) {
        const int lamps = dig_solo_result(ui)->lamps;
        const int grade = solo->plan.grade + (lamps >= 2) - (lamps == 0);
        solo->plan = dig_solo_plan(solo->plan.seed + 1, int_clamp(grade, 1, HARDEST_GRADE));
    }
    solo->results[solo->count++ % MOST_SOLO_RESULTS] = (DigResult){.plan = solo->plan};
    solo->started_at = ui->now;
    const Place place = place_for(ui->game->content, solo->plan.rules);
    state->features[FEATURE_DIG] = true;
    state->travels.world = place.world;
    state->depth = place.depth;
    game_refresh(ui->game);
    dig_lay_further(ui->game, solo->plan);
}

double dig_solo_haul(const Game *game) {
    enum { BLOCKS_TO_A_FIND = 5 };
    const DigSite *site = &game->state.dig.further;
    const int finds = blocks_count(section_finds(&site->section) & site->section.open);
    double haul = BLOCKS_TO_A_FIND * finds * game->content->ores[site->ores[0]].price;
    for (int rank = 0; rank < SITE_ORES; rank++) {
        haul += site->blocks[rank] * game->content->ores[site->ores[rank]].price;
    }
    return haul * (1 + game->content->dig.lamp_bonus * site->best_lamps);
}

DigResult *dig_solo_result(Ui *ui) {
    DigSolo *solo = ui->sitemap->solo;
    DigResult *result = &solo->results[(solo->count - 1) % MOST_SOLO_RESULTS];
    const DigSection *section = &ui->game->state.dig.further.section;
    if (!result->swept) {
        result->seconds = ui->now - solo->started_at;
        result->swept = section_is_swept(section);
        result->lamps = section->lamps;
        result->cut = blocks_count(section_cut(section));
        result->vein_blocks = blocks_count(section->vein);
    }
    return result;
}

Text dig_solo_time(double seconds) {
    return text_printf("%d:%02d", (int)(seconds / 60), (int)seconds % 60);
}

Text dig_solo_name(const DigSolo *solo, SectionPlan plan) {
    return solo->date.text[0] != '\0' ? text_printf("%s", solo->date.text)
                                      : text_printf("seed %llu", (unsigned long long)plan.seed);
}

void dig_solo_draw_header(Ui *ui, Rect row) {
    const DigSolo *solo = ui->sitemap->solo;
    canvas_fill(&ui->canvas, row, ' ', STYLE_BAND);
    row = rect_inset(row, 1, 0);
    draw_span_right(&ui->canvas, &row, INK_STRONG | STYLE_BAND, " %s",
                    dig_solo_time(dig_solo_result(ui)->seconds).text);
    draw_span(&ui->canvas, &row, INK_TITLE | STYLE_BAND, ui->compact ? "DIG  " : "PAYDIRT  The dig  ");
    draw_span(&ui->canvas, &row, INK_TEXT | STYLE_BAND, "%s", dig_solo_name(solo, solo->plan).text);
}
