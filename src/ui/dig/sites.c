#include "ui/dig/sites.h"

#include "game/systems/dig.h"
#include "game/systems/dig_finds.h"
#include "ui/actions.h"
#include "ui/dig/panels.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/text.h"

enum { WIDEST = 72, NAME_WIDTH = 21, STATE_WIDTH = 14, GRADE_WIDTH = 9 };

static const View SITES_DIALOG;

static List *list_of(Ui *ui) {
    return ui_state(ui, &SITES_DIALOG);
}

/* The strata come first, and the further section last. */
static int site_in_row(const Ui *ui, int row) {
    return row < ui->game->state.dig.site_count ? row + 1 : FURTHER_SITE;
}

Text sites_name_rules(const Content *content, BitSet rules) {
    Text names = {""};
    FOR_EACH_IN_SET (rule, rules) {
        text_add_item(&names, ", ", "%s", content->dig.rules[rule].name);
    }
    return rules != 0 ? names : (Text){"Plain rock"};
}

/* One that is unfinished is taken up as it was left. One that is swept gives way to a new one, if it may. */
static Command command_for(const Ui *ui, int site) {
    const DigSite *it = dig_site(&ui->game->state.dig, site);
    const bool swept = section_is_swept(&it->section);
    const bool renews =
        site == FURTHER_SITE ? swept || it->section.grade == 0 : swept && it->best_lamps < DIG_LAMPS;
    return dig_command(renews ? DIG_RENEW : DIG_GO_TO, site);
}

static void draw_state(Ui *ui, Rect cell, int site) {
    const DigSite *it = dig_site(&ui->game->state.dig, site);
    const Command command = command_for(ui, site);
    if (site == FURTHER_SITE && command.subject == DIG_RENEW) {
        const Verdict verdict = command_check(ui->game, command);
        draw_text(&ui->canvas, cell, verdict.allowed ? INK_TOKEN : INK_FAINT, "%s",
                  ui_count(ui, verdict.price.amount, "token").text);
    } else if (it->paid_out) {
        panels_draw_lamps(&ui->canvas, &cell, it->best_lamps);
        draw_span(&ui->canvas, &cell, INK_GOOD, section_is_swept(&it->section) ? " swept" : " retrying");
    } else if (blocks_any(section_cut(&it->section))) {
        draw_text(&ui->canvas, cell, INK_WARN, "%d of %d cut", blocks_count(section_cut(&it->section)),
                  blocks_count(it->section.vein));
    } else {
        draw_text(&ui->canvas, cell, INK_WARN, "waiting");
    }
}

static void draw_site(Ui *ui, Rect row, int site) {
    const Game *game = ui->game;
    const DigSection *section = &dig_site(&game->state.dig, site)->section;
    draw_state(ui, rect_cut_right(&row, STATE_WIDTH), site);
    draw_text(&ui->canvas, rect_cut_left(&row, NAME_WIDTH), INK_TEXT, "%s",
              site == FURTHER_SITE ? "A further section" : depth_name(game, site).text);
    if (row.width < GRADE_WIDTH + NAME_WIDTH) {
        return;
    }
    if (site == FURTHER_SITE) {
        draw_text(&ui->canvas, row, INK_MONEY, "lumps worth up to %s",
                  ui_money(ui, dig_further_pay(game, DIG_LAMPS)).text);
        return;
    }
    const SectionPlan plan = section->grade > 0
                                 ? (SectionPlan){.rules = section_rules(section), .grade = section->grade}
                                 : dig_plan_at(game, site);
    draw_text(&ui->canvas, rect_cut_left(&row, GRADE_WIDTH), INK_DIM, "grade %d", plan.grade);
    draw_opening(&ui->canvas, row, INK_INFO, sites_name_rules(game->content, plan.rules).text);
}

static void draw(Ui *ui, Rect body) {
    const int count = ui->game->state.dig.site_count + 1;
    Rect area =
        draw_dialog(&ui->canvas, body, int_min(WIDEST, body.width - 4), count, "Sections of this world");
    Rect edge = panel_bottom_edge(rect_inset(area, -2, -1));
    for (ListRow row = list_begin(&ui->canvas, list_of(ui), area, count, 1, K_ENTER); list_next(&row);) {
        draw_site(ui, row.rect, site_in_row(ui, row.index));
    }
    const int site = site_in_row(ui, list_of(ui)->chosen);
    const char *label = command_for(ui, site).subject == DIG_GO_TO ? "go there"
                        : site == FURTHER_SITE                     ? "open one"
                                                                   : "try again";
    draw_button_right(&ui->canvas, &edge, K_ENTER, label,
                      command_check(ui->game, command_for(ui, site)).allowed);
}

static void go(Ui *ui) {
    if (ui_do(ui, command_for(ui, site_in_row(ui, list_of(ui)->chosen)))) {
        ui_close(ui);
    }
}

void sites_open(Ui *ui) {
    const DigState *dig = &ui->game->state.dig;
    const int site = dig_site_waiting(ui->game);
    list_of(ui)->chosen = site > FURTHER_SITE ? site - 1 : dig->site_count;
    ui_open(ui, &SITES_DIALOG);
}

static const Action ACTIONS[] = {
    {.key = K_ENTER,
     .hint = "go",
     .help = "Go to the section, try it again or buy it",
     .run = go,
     .spends = true},
    CHOOSE_ACTION("Choose a section"),
};

static const View SITES_DIALOG = {
    .name = "Sections",
    .about = "A stratum's section waits for you, and raises its ores' chances until you leave this world. It "
             "can be tried again for its lamps. Further sections cost tokens and pay lumps of ore.",
    .state_size = sizeof(List),
    VIEW_ACTIONS(ACTIONS),
    .draw = draw,
};
