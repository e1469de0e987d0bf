#include "ui/dig/note.h"

#include "dig/solver.h"
#include "game/systems/dig.h"
#include "ui/dialogs/reading.h"
#include "ui/dig/picture.h"
#include "ui/dig/solo.h"
#include "ui/widgets/text.h"

enum { GUIDED_CUTS = 4, HARDEST_GUIDED = 3 };

static Text describe_aim(const DigBoard *board) {
    static const char *const MANY[] = {[SIGN_SEVERAL] = "Two or more",
                                       [SIGN_ODD] = "An odd number",
                                       [SIGN_EVEN] = "Two, four, six or eight"};
    const DigSection *section = board->section;
    const int aim = board->aim;
    const DigSign sign = dig_board_sign(board, aim);
    const bool is_vein = blocks_has(section_cut(section) & ~board->finished, aim);
    if (blocks_any(dig_board_plain_cuts(board, aim))) {
        return text_printf(is_vein ? "This vein has one way left to go: Space follows it"
                                   : "It needs every block marked +: Space cuts them all");
    }
    if (sign.kind != SIGN_NONE && blocks_any(board->layout.grid.dense)) {
        return text_printf("The vein in the blocks marked + comes to %d", sign.count);
    }
    if (sign.kind != SIGN_NONE) {
        return text_printf("%s of the %d blocks marked + %s vein",
                           sign.kind == SIGN_EXACT ? sign_label(board, aim).text : MANY[sign.kind],
                           blocks_count(dig_board_counted(board, aim)),
                           sign.count == 1 || sign.kind == SIGN_ODD ? "is" : "are");
    }
    return text_printf("%s", is_vein ? "This vein goes on from an end ○. Which way?"
                             : blocks_has(section->open, aim) ? ""
                             : !blocks_has(board->in_reach, aim)
                                 ? "Out of reach until a block around it is open"
                             : blocks_has(section_finds(section), aim)
                                 ? "Treasure lies on this block, which may be vein or not"
                                 : "Vein? Cut it. Barren? Clear it, to see its number");
}

/* A step's numbers are named with the colours and the brackets that they have on the screen. */
static Text describe_pair(const DigBoard *board, const Step *step, const char *first) {
    const Grounds *grounds = &step->grounds;
    const Text second = text_printf("the blue [%s]", sign_label(board, grounds->posts[1]).text);
    const int least = set_next(grounds->shared, 0);
    const int most = least + set_size(grounds->shared) - 1;
    if (blocks_has(grounds->blocks, step->block) || grounds->shared >> most != 1) {
        return text_printf("nothing else would suit both %s and %s.", first, second.text);
    }
    return step->call == CALL_CUT
               ? text_printf("%s allows only %d in the blue rock, so %s needs it.", second.text, most, first)
               : text_printf("%s needs %d in the blue rock, which uses up %s.", second.text, least, first);
}

static Text describe_grounds(const DigBoard *board, const Step *step) {
    static const char *const OF_SHAPES[] = {
        [REASON_GOES_ON] = "the vein beside it is not finished, and has no other way to go.",
        [REASON_BRANCH] = "vein here would make a branch or a loop, and a vein is one plain line.",
        [REASON_TOO_LONG] = "it would make the vein beside it longer than any that is left.",
        [REASON_RULE] = "vein here would have a shape that this section's rule forbids.",
        [REASON_NO_ROOM] = "this pocket of rock is too small for any vein that is left."};
    const Reason reason = step->grounds.reason;
    const int post = step->grounds.posts[0];
    const Text first =
        post != NO_POST ? text_printf("the purple (%s)", sign_label(board, post).text) : (Text){"a vein"};
    const Blocks rock = dig_board_counted(board, post);
    const DigGrid *grid = &board->layout.grid;
    if (reason == REASON_SUPPOSE) {
        return text_printf("if not, ◇ would be vein and × barren, which breaks %s.", first.text);
    }
    if (reason != REASON_NUMBER) {
        return reason == REASON_PAIR ? describe_pair(board, step, first.text)
                                     : text_printf("%s", OF_SHAPES[reason]);
    }
    if (blocks_any(grid->dense) && dig_board_sign(board, post).count != grid_weight(grid, rock)) {
        return text_printf("%s cannot be made up %s it, as dense blocks count 2.", first.text,
                           step->call == CALL_CUT ? "without" : "with");
    }
    return blocks_count(rock) == 1
               ? text_printf("it is the only rock that %s has left to count.", first.text)
               : text_printf("%s has just %d blocks of rock left to count, and needs them all.", first.text,
                             blocks_count(rock));
}

static const char *what_is_next(const Ui *ui) {
    const DigSolo *solo = ui->sitemap->solo;
    if (solo != NULL && solo->date.text[0] != '\0') {
        return "q leaves, with a line to pass on.";
    }
    return solo != NULL || dig_site_waiting(ui->game) != NONE
               ? "Enter goes on to a deeper section."
               : "Each new stratum brings a section. Enter offers a further one for tokens, or another try.";
}

/* The Earth's first section leads the first cuts, and its second an early clear. Each other of an easy grade
 * shows where to start, since its rule may be new. */
DigNote note_standing(Ui *ui) {
    const Game *game = ui->game;
    const DigSection *section = dig_section_in_hand(&game->state.dig);
    const DigBoard board = dig_board_of(game, section);
    const int cut = blocks_count(section_cut(section));
    const bool hinted = section->hinted != NO_BLOCK;
    const bool is_lesson = dig_is_lesson(game);
    const Step step = solver_step(section, &board.layout, hinted ? blocks_of(section->hinted) : blocks_all());
    const bool teaches_clearing = game->state.dig.in_hand == 2 && board.place.world == EARTH &&
                                  !board.site->paid_out && step.call == CALL_CLEAR && cut < 3 * GUIDED_CUTS;
    DigNote note = {.ink = INK_INFO, .step.block = NO_BLOCK};
    if (section_is_swept(section)) {
        note.words = text_printf("Swept! %s", what_is_next(ui));
    } else if (!hinted && cut == 0 && section->grade <= HARDEST_GUIDED &&
               step.grounds.reason == REASON_NUMBER) {
        note.step = step;
        note.words =
            text_printf(is_lesson ? "A number counts the vein left in the 8 blocks round it. The lit one "
                                    "needs all its rock, so Space cuts the ?."
                                  : "Start here: the lit number alone settles the ?.");
    } else if (step.block != NO_BLOCK && (hinted || teaches_clearing || (is_lesson && cut < GUIDED_CUTS))) {
        note.step = step;
        note.words = text_printf("%s the ?: %s", step.call == CALL_CUT ? "Cut" : "Clear",
                                 describe_grounds(&board, &step).text);
    } else if (is_lesson && cut < 2 * GUIDED_CUTS) {
        note.words =
            (Text){"Your turn: find a number with just that many blocks of rock round it. Aim at it, and "
                   "Space cuts them all."};
    }
    return note;
}

/* A guess is not paid with a free hint: the note shows where a sure step was, and not what it was. */
DigNote note_on_miss(const Game *game, const DigSection *before, int block) {
    const DigBoard board = dig_board_of(game, before);
    const Step step = solver_step(before, &board.layout, blocks_of(block));
    const bool was_sure = step.block != NO_BLOCK;
    return (DigNote){
        text_printf(
            "It was %s: %s", blocks_has(before->vein, block) ? "vein" : "barren",
            was_sure ? describe_grounds(&board, &step).text
                     : "nothing showed that yet. The block marked ? could be worked out, from what is lit."),
        INK_WARN, was_sure ? step : solver_step(before, &board.layout, blocks_all()), true};
}

bool note_draw(const DigBoard *board, const DigNote *note, Rect rect) {
    const BitSet rules = board->layout.grid.rules;
    const bool fits = draw_if_it_fits(board->canvas, &rect, note->ink, note->words.text);
    if (!section_is_swept(board->section)) {
        FOR_EACH_IN_SET (rule, rules) {
            draw_if_it_fits(board->canvas, &rect, INK_TITLE, board->content->dig.rules[rule].text);
        }
        draw_if_it_fits(board->canvas, &rect, INK_DIM,
                        rules == 0 ? "A number counts the vein left in the 8 blocks round it." : "");
        draw_if_it_fits(board->canvas, &rect, INK_TEXT,
                        note->step.block == NO_BLOCK ? describe_aim(board).text : "");
    }
    return fits;
}

static void draw_rules(Ui *ui, Rect body) {
    static const char *const RULES[][2] = {
        {"Numbers",
         "A number counts the vein left in the eight blocks around it. At none, the rock there falls away."},
        {"Calls", "Cut a block that you know is vein. Clear one that you know is barren, to see its number. "
                  "You never need to guess."},
        {"Veins", "A vein is one line with no branches, and never lies side by side with itself or another. "
                  "It may go on from ○, and ends at ■."},
        {"Stuck?",
         "Read two numbers that share some rock: what one needs there, the other cannot have elsewhere."},
        {"Quicker", "Space on a number that needs all its rock cuts it all, and on a vein with one way left "
                    "follows it."},
        {"Finds", "A cache or a geode may lie on vein or not, and is yours as it opens."},
        {"Lamps", "A wrong call puts one out, as does a hint that is not free. They are a bonus."}};
    const BitSet rules = section_rules(dig_section_in_hand(&ui->game->state.dig));
    Sheet *sheet = reading_begin(ui, &DIG_RULES_DIALOG, body, 9);
    FOR_EACH_IN_SET (rule, rules) {
        const Entry *words = &ui->game->content->dig.rules[rule];
        sheet_text(sheet, INK_TITLE, "%s: %s", words->name, words->text);
    }
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        sheet_fact(sheet, RULES[i][0], INK_TEXT, "%s", RULES[i][1]);
    }
    reading_draw(ui, &DIG_RULES_DIALOG, body, "Reading the rock", "dig on", 0);
}

static const Action ACTIONS[] = {READING_ACTIONS, {.key = 'r', .help = "Close this", .run = ui_close}};

const View DIG_RULES_DIALOG = {.name = "Rules",
                               .state_size = sizeof(Reading),
                               VIEW_ACTIONS(ACTIONS),
                               .draw = draw_rules,
                               .enter = reading_enter};
