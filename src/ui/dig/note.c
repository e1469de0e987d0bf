#include "ui/dig/note.h"

#include "base/text.h"
#include "dig/solver.h"
#include "game/systems/dig.h"
#include "game/systems/dig_finds.h"
#include "ui/dig/signs.h"
#include "ui/dig/solo.h"
#include "ui/widgets/text.h"

enum { GUIDED_CUTS = 4 };

static void tell_result(Ui *ui, const DigBoard *board, DigNote *note) {
    const Game *game = ui->game;
    const DigSolo *solo = ui->sitemap->solo;
    const int lamps = board->section->lamps;
    note->ink = INK_GOOD;
    text_format(note->text, sizeof note->text, lamps > 0 ? "Swept, with %d lamp%s lit" : "Swept in the dark",
                lamps, format_plural(lamps));
    if (solo != NULL) {
        text_append(
            note->text, sizeof note->text, ", in %s. %s", dig_solo_time(dig_solo_result(ui)->seconds).text,
            solo->goes_on ? "Enter opens one with another rule." : "q leaves, with a line to pass on.");
    } else if (game->state.dig.in_hand == FURTHER_SITE) {
        text_append(note->text, sizeof note->text, ". Its lumps are paid.");
    } else {
        text_append(note->text, sizeof note->text, ". Veins now give income ×%.2f.%s", veins_ore_factor(game),
                    board->site->best_lamps < DIG_LAMPS ? " Try again for more lamps with n." : "");
    }
}

DigNote note_standing(Ui *ui) {
    DigBoard board;
    dig_board_read(&board, ui->game);
    const DigSection *section = board.section;
    const int cut = blocks_count(section_cut(section));
    DigNote note = {.ink = INK_INFO, .step = {.block = NO_BLOCK}};
    if (section_is_swept(section)) {
        tell_result(ui, &board, &note);
    } else if (section->hinted != NO_BLOCK || (dig_is_lesson(ui->game) && cut < GUIDED_CUTS)) {
        const bool hinted = section->hinted != NO_BLOCK;
        note.step = solver_step(section, &board.layout, hinted ? blocks_of(section->hinted) : blocks_all());
        text_format(note.text, sizeof note.text,
                    "The ? is %s: ", note.step.call == CALL_CUT ? "vein" : "barren");
        advice_add_grounds(ui->game->content, &board, &note.step, note.text, sizeof note.text);
        if (!hinted && cut == 0 && board.layout.grid.rules == 0 &&
            note.step.grounds.reason == REASON_NUMBER) {
            const Label count = sign_label(&board, note.step.grounds.posts[0]);
            text_format(note.text, sizeof note.text,
                        "(%s): that many of the blocks around it are vein. Just %s are left, so all of them "
                        "are. Space cuts the ?.",
                        count.text, count.text);
        }
    } else if (dig_is_lesson(ui->game) && cut < 2 * GUIDED_CUTS) {
        text_copy(note.text, sizeof note.text,
                  "Your turn: find a number with just that much rock around it. A broken line only says that "
                  "vein might go on.");
    }
    return note;
}

DigNote note_on_miss(Ui *ui, const DigBoard *board, int block) {
    DigNote note = {.ink = INK_WARN, .step = solver_step(board->section, &board->layout, blocks_of(block))};
    const char *truth = blocks_has(board->section->vein, block) ? "vein" : "barren";
    if (section_is_swept(&dig_site(&ui->game->state.dig, ui->game->state.dig.in_hand)->section)) {
        return note_standing(ui);
    }
    note.is_news = true;
    if (note.step.block != NO_BLOCK) {
        text_format(note.text, sizeof note.text, "It was %s: ", truth);
    } else {
        note.step = solver_step(board->section, &board->layout, blocks_all());
        text_format(note.text, sizeof note.text, "Nothing showed that yet. But the ? is %s: ",
                    note.step.call == CALL_CUT ? "vein" : "barren");
    }
    advice_add_grounds(ui->game->content, board, &note.step, note.text, sizeof note.text);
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
    if (section_is_swept(board->section)) {
        return fits;
    }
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
