#include "ui/dig/solo.h"

#include "base/text.h"
#include "game/model/depth.h"
#include "game/rates/rates.h"
#include "game/systems/dig.h"
#include "ui/dig/panels.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

SectionPlan dig_solo_plan(uint64_t seed, int grade) {
    const int turn = (int)(seed % (DIG_RULE_COUNT + 1));
    return (SectionPlan){.seed = seed, .rules = turn > 0 ? set_of(turn - 1) : 0, .grade = grade};
}

SectionPlan dig_solo_daily_plan(uint64_t date, int weekday, int grade) {
    static const DigRule AFTER_MONDAY[][2] = {
        {DIG_RULE_LEVEL_BEDS, DIG_RULE_TRIPLES}, {DIG_RULE_LAVA, DIG_RULE_STREETS},
        {DIG_RULE_FIREDAMP, DIG_RULE_BREATHING}, {DIG_RULE_WATER, DIG_RULE_PRESSURE},
        {DIG_RULE_COMPASS, DIG_RULE_WEIGHTLESS}, {DIG_RULE_CRYSTAL, DIG_RULE_SHADOWS}};
    return (SectionPlan){.seed = date,
                         .rules = weekday > 0 ? set_of((int)AFTER_MONDAY[weekday - 1][date % 2]) : 0,
                         .grade = grade};
}

/* It looks like the Earth's stratum that has its rule, or else like one that the seed chooses. */
static int depth_for(const Game *game, SectionPlan plan) {
    const WorldInfo *world = world_here(game);
    for (int depth = 2; depth <= world->stratum_count; depth++) {
        if (dig_plan_at(game, depth).rules == plan.rules) {
            return depth;
        }
    }
    return 2 + (int)(plan.seed % (uint64_t)(world->stratum_count - 1));
}

void dig_solo_begin(Ui *ui) {
    DigSolo *solo = ui->sitemap->solo;
    GameState *state = &ui->game->state;
    if (solo->count > 0) {
        solo->plan = dig_solo_plan(solo->plan.seed + 1, solo->plan.grade);
    }
    solo->results[solo->count++ % MOST_SOLO_RESULTS] = (DigResult){.plan = solo->plan};
    solo->started_at = ui->now;
    state->features[FEATURE_DIG] = true;
    state->depth = depth_for(ui->game, solo->plan);
    game_refresh(ui->game);
    dig_lay_further(ui->game, solo->plan);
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

Label dig_solo_time(double seconds) {
    Label time;
    text_format(time.text, sizeof time.text, "%d:%02d", (int)(seconds / 60), (int)seconds % 60);
    return time;
}

void dig_solo_draw_header(Ui *ui, Rect row) {
    const DigSolo *solo = ui->sitemap->solo;
    canvas_fill(&ui->canvas, row, ' ', STYLE_BAND);
    row = rect_inset(row, 1, 0);
    draw_span_right(&ui->canvas, &row, INK_STRONG | STYLE_BAND, " %s",
                    dig_solo_time(dig_solo_result(ui)->seconds).text);
    draw_span(&ui->canvas, &row, INK_TITLE | STYLE_BAND, ui->compact ? "DIG  " : "PAYDIRT  The dig  ");
    if (solo->date[0] != '\0') {
        draw_span(&ui->canvas, &row, INK_TEXT | STYLE_BAND, "%s", solo->date);
    } else {
        draw_span(&ui->canvas, &row, INK_TEXT | STYLE_BAND, "seed %llu", (unsigned long long)solo->plan.seed);
    }
}

void dig_solo_draw_panel(Ui *ui, Rect rect) {
    const DigSolo *solo = ui->sitemap->solo;
    Rect area = draw_panel(&ui->canvas, rect, "Swept");
    for (int age = 0; age < int_min(solo->count, MOST_SOLO_RESULTS); age++) {
        const DigResult *result = &solo->results[(solo->count - 1 - age) % MOST_SOLO_RESULTS];
        if (result->swept) {
            Rect row = rect_cut_top(&area, 1);
            panels_draw_lamps(&ui->canvas, &row, result->lamps);
            draw_span_right(&ui->canvas, &row, INK_TEXT, "%s", dig_solo_time(result->seconds).text);
            draw_span(&ui->canvas, &row, INK_DIM, " grade %d", result->plan.grade);
        }
    }
}
