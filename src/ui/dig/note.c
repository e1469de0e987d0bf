#include "ui/dig/note.h"

#include "base/text.h"
#include "dig/solver.h"
#include "game/systems/dig.h"
#include "ui/widgets/text.h"

enum { GUIDED_CUTS = 4 };

DigNote note_standing(const Game *game) {
    const DigSection *section = dig_section_in_hand(&game->state.dig);
    DigBoard board = dig_board_of(game, section);
    const int cut = blocks_count(section_cut(section));
    const bool hinted = section->hinted != NO_BLOCK;
    DigNote note = {.ink = INK_INFO, .step = board.step};
    if (hinted || (dig_is_lesson(game) && cut < GUIDED_CUTS)) {
        note.step = board.step =
            solver_step(section, &board.layout, hinted ? blocks_of(section->hinted) : blocks_all());
        text_copy(note.text, sizeof note.text, note.step.call == CALL_CUT ? "Cut the ?: " : "Clear the ?: ");
        advice_add_grounds(game->content, &board, note.text, sizeof note.text);
        if (!hinted && cut == 0 && board.layout.grid.rules == 0 &&
            note.step.grounds.reason == REASON_NUMBER) {
            text_copy(note.text, sizeof note.text,
                      "A number counts the vein in the 8 blocks round it. The lit one needs all its rock, so "
                      "Space cuts the ?.");
        }
    } else if (dig_is_lesson(game) && cut < GUIDED_CUTS + 3) {
        text_copy(note.text, sizeof note.text,
                  "Your turn: aim at a number that has just that many blocks of rock round it, and Space "
                  "cuts them all.");
    }
    return note;
}

/* A guess is not paid with a free hint: the note shows where a sure step was, and not what it was. */
DigNote note_on_miss(const Game *game, const DigSection *before, int block) {
    DigBoard board = dig_board_of(game, before);
    board.step = solver_step(before, &board.layout, blocks_of(block));
    DigNote note = {.ink = INK_WARN, .step = board.step, .is_news = true};
    text_copy(note.text, sizeof note.text,
              blocks_has(before->vein, block) ? "It was vein: " : "It was barren: ");
    advice_add_grounds(game->content, &board, note.text, sizeof note.text);
    if (note.step.block == NO_BLOCK) {
        note.step = solver_step(before, &board.layout, blocks_all());
        text_append(note.text, sizeof note.text,
                    "nothing showed that yet. The block marked ? could be worked out, from what is lit.");
    }
    return note;
}

static void add_line(Ui *ui, Rect *rect, Ink ink, const char *text) {
    if (paragraph_height(text, rect->width) <= rect->height && text[0] != '\0') {
        draw_paragraph(&ui->canvas, rect, ink, "%s", text);
    }
}

bool note_draw(Ui *ui, const DigBoard *board, const DigNote *note, Rect rect) {
    const bool fits = paragraph_height(note->text, rect.width) <= rect.height;
    const BitSet rules = board->layout.grid.rules;
    add_line(ui, &rect, note->ink, note->text);
    FOR_EACH_IN_SET (rule, rules) {
        add_line(ui, &rect, INK_TITLE, ui->game->content->dig.rules[rule].text);
    }
    if (rules == 0) {
        add_line(ui, &rect, INK_DIM, "A number counts the vein left in the 8 blocks round it.");
    }
    if (note->step.block == NO_BLOCK) {
        char text[ADVICE_SIZE];
        advice_on_aim(board, text, sizeof text);
        add_line(ui, &rect, INK_TEXT, text);
    }
    return fits;
}
