#include "ui/crew/tricks.h"

#include "game/systems/crew/ladder.h"
#include "game/words/crew.h"
#include "ui/widgets/text.h"

enum { BULLET_WIDTH = 2 };

void draw_trick(Ui *ui, Rect *area, const Champion *champion, int rows) {
    Canvas *canvas = &ui->canvas;
    const Trick *trick = &champion->trick;
    Text rules[MAX_TRICK_RULES];
    rows -= 1 + paragraph_height(trick->text, area->width);
    for (int rule = 0; rule < trick->rule_count; rule++) {
        rules[rule] = words_trick_rule(&trick->rules[rule]);
        rows -= paragraph_height(rules[rule].text, area->width - BULLET_WIDTH);
    }
    draw_text(canvas, rect_cut_top(area, 1), INK_WARN | STYLE_BOLD, "★ %s's trick: %s", champion->name,
              trick->name);
    if (rows >= 0) {
        draw_paragraph(canvas, area, INK_DIM, "%s", trick->text);
    }
    for (int rule = 0; rule < trick->rule_count; rule++) {
        Rect rect = rect_cut_top(area, paragraph_height(rules[rule].text, area->width - BULLET_WIDTH));
        draw_text(canvas, rect_cut_left(&rect, BULLET_WIDTH), INK_WARN, "•");
        draw_paragraph(canvas, &rect, INK_TEXT, "%s", rules[rule].text);
    }
}

void draw_trick_briefly(Ui *ui, Rect row, const Trick *trick) {
    for (int rule = 0; rule < trick->rule_count; rule++) {
        draw_span(&ui->canvas, &row, INK_WARN, "%s%s", rule == 0 ? "★ Answers: " : ", ",
                  words_trick_answer(&trick->rules[rule]).text);
    }
}

void draw_answer_or_role(Ui *ui, Rect cell, const RecruitInfo *info) {
    const Champion *champion =
        ladder_is_at_top(ui->game) ? NULL : ladder_champion(ui->game->content, ladder_rank(ui->game) + 1);
    for (int i = 0; champion != NULL && i < champion->trick.rule_count; i++) {
        const TrickRule *rule = &champion->trick.rules[i];
        if (trick_rule_is_answered(rule, info->role, &info->move)) {
            draw_text(&ui->canvas, cell, INK_WARN | STYLE_BOLD, "%s",
                      rule->spares != 0 ? ROLE_IDS[info->role] : STATUS_VERBS[info->move.status]);
            return;
        }
    }
    draw_text(&ui->canvas, cell, INK_DIM, "%s", champion == NULL ? ROLE_IDS[info->role] : "·");
}
