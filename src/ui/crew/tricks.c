#include "ui/crew/tricks.h"

#include "base/text.h"
#include "game/systems/crew/ladder.h"
#include "game/words/crew.h"
#include "ui/widgets/text.h"

enum { TEXT_SIZE = 200, BULLET_WIDTH = 2 };

void draw_trick(Ui *ui, Rect *area, const Champion *champion, int rows) {
    Canvas *canvas = &ui->canvas;
    const Trick *trick = &champion->trick;
    char texts[MAX_TRICK_RULES][TEXT_SIZE];
    rows -= 1 + paragraph_height(trick->text, area->width);
    for (int rule = 0; rule < trick->rule_count; rule++) {
        words_trick_rule(&trick->rules[rule], texts[rule], TEXT_SIZE);
        rows -= paragraph_height(texts[rule], area->width - BULLET_WIDTH);
    }
    draw_text(canvas, rect_cut_top(area, 1), INK_WARN | STYLE_BOLD, "★ %s's trick: %s", champion->name,
              trick->name);
    if (rows >= 0) {
        draw_paragraph(canvas, area, INK_DIM, "%s", trick->text);
    }
    for (int rule = 0; rule < trick->rule_count; rule++) {
        Rect rect = rect_cut_top(area, paragraph_height(texts[rule], area->width - BULLET_WIDTH));
        draw_text(canvas, rect_cut_left(&rect, BULLET_WIDTH), INK_WARN, "•");
        draw_paragraph(canvas, &rect, INK_TEXT, "%s", texts[rule]);
    }
}

void draw_trick_briefly(Ui *ui, Rect row, const Trick *trick) {
    char text[TEXT_SIZE] = "";
    for (int rule = 0; rule < trick->rule_count; rule++) {
        text_append(text, sizeof text, rule == 0 ? "★ Answers: " : ", ");
        words_trick_answer(&trick->rules[rule], text, sizeof text);
    }
    draw_text(&ui->canvas, row, INK_WARN, "%s", text);
}

void draw_calling(Ui *ui, Rect cell, const RecruitInfo *info) {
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

void draw_trick_rule(Ui *ui, Rect row, const Fight *fight, int rule) {
    const Trick *trick = fight->teams[SIDE_RIVALS].trick;
    TrickRule standing = trick->rules[rule];
    standing.breaks_after = fight->to_break[rule];
    char text[TEXT_SIZE];
    if (fight_has_broken(fight, rule)) {
        draw_centered(&ui->canvas, row, INK_GOOD, "%s: %sbroken!", trick->name,
                      trick->rule_count > 1 ? "this half is " : "");
    } else {
        words_trick_rule(&standing, text, sizeof text);
        draw_centered(&ui->canvas, row, INK_WARN, "%s", text);
    }
}
