#include "ui/dig/note.h"

#include "base/text.h"
#include "dig/solver.h"
#include "game/systems/dig.h"
#include "ui/dialogs/reading.h"
#include "ui/dig/signs.h"
#include "ui/dig/solo.h"
#include "ui/widgets/text.h"

enum { GUIDED_CUTS = 4, HARDEST_GUIDED = 3 };

static void describe_aim(const DigBoard *board, char *text, size_t size) {
    static const char *const MANY[] = {[SIGN_SEVERAL] = "Two or more",
                                       [SIGN_ODD] = "An odd number",
                                       [SIGN_EVEN] = "Two, four, six or eight"};
    const DigSection *section = board->section;
    const int aim = board->aim;
    const DigSign sign = dig_board_sign(board, aim);
    const bool is_vein = blocks_has(section_cut(section) & ~board->finished, aim);
    if (blocks_any(dig_board_plain_cuts(board, aim))) {
        text_copy(text, size,
                  is_vein ? "This vein has one way left to go: Space follows it"
                          : "It needs every block marked +: Space cuts them all");
    } else if (sign.kind != SIGN_NONE && blocks_any(board->layout.grid.dense)) {
        text_format(text, size, "The vein in the blocks marked + comes to %d", sign.count);
    } else if (sign.kind != SIGN_NONE) {
        text_format(text, size, "%s of the %d blocks marked + %s vein",
                    sign.kind == SIGN_EXACT ? sign_label(board, aim).text : MANY[sign.kind],
                    blocks_count(dig_board_counted(board, aim)),
                    sign.count == 1 || sign.kind == SIGN_ODD ? "is" : "are");
    } else if (blocks_has(section->open, aim)) {
        text_copy(text, size, is_vein ? "This vein goes on from an end ○. Which way?" : "");
    } else {
        text_copy(text, size,
                  !blocks_has(board->in_reach, aim) ? "Out of reach until a block around it is open"
                  : aim == section->cache || aim == section->geode
                      ? "Treasure lies on this block, which may be vein or not"
                      : "Vein? Cut it. Barren? Clear it, to see its number");
    }
}

/* One of a step's numbers, with the colour and the brackets that it has on the screen. */
static Label name_of(const DigBoard *board, int which) {
    Label name;
    text_format(name.text, sizeof name.text, which == 0 ? "the purple (%s)" : "the blue [%s]",
                sign_label(board, board->step.grounds.posts[which]).text);
    return name;
}

static void add_number(const DigBoard *board, char *text, size_t size) {
    const int post = board->step.grounds.posts[0];
    const DigGrid *grid = &board->layout.grid;
    const Blocks rock = dig_board_counted(board, post);
    if (blocks_any(grid->dense) && dig_board_sign(board, post).count != grid_weight(grid, rock)) {
        text_append(text, size, "%s cannot be made up %s it, as dense blocks count 2.",
                    name_of(board, 0).text, board->step.call == CALL_CUT ? "without" : "with");
    } else if (blocks_count(rock) == 1) {
        text_append(text, size, "it is the only rock that %s has left to count.", name_of(board, 0).text);
    } else {
        text_append(text, size, "%s has just %d blocks of rock left to count, and needs them all.",
                    name_of(board, 0).text, blocks_count(rock));
    }
}

static void add_pair(const DigBoard *board, char *text, size_t size) {
    const Grounds *grounds = &board->step.grounds;
    const Label first = name_of(board, 0);
    const Label second = name_of(board, 1);
    const int least = set_next(grounds->shared, 0);
    const int most = least + set_size(grounds->shared) - 1;
    if (blocks_has(grounds->blocks, board->step.block) || grounds->shared >> most != 1) {
        text_append(text, size, "nothing else would suit both %s and %s.", first.text, second.text);
    } else if (board->step.call == CALL_CUT) {
        text_append(text, size, "%s allows only %d in the blue rock, so %s needs it.", second.text, most,
                    first.text);
    } else {
        text_append(text, size, "%s needs %d in the blue rock, which uses up %s.", second.text, least,
                    first.text);
    }
}

static void add_grounds(const DigBoard *board, char *text, size_t size) {
    static const char *const OF_SHAPES[] = {
        [REASON_GOES_ON] = "the vein beside it is not finished, and has no other way to go.",
        [REASON_BRANCH] = "vein here would make a branch or a loop, and a vein is one plain line.",
        [REASON_TOO_LONG] = "it would make the vein beside it longer than any that is left.",
        [REASON_RULE] = "vein here would have a shape that this section's rule forbids.",
        [REASON_NO_ROOM] = "this pocket of rock is too small for any vein that is left."};
    const Step *step = &board->step;
    const Reason reason = step->grounds.reason;
    if (reason == REASON_NUMBER) {
        add_number(board, text, size);
    } else if (reason == REASON_PAIR) {
        add_pair(board, text, size);
    } else if (reason == REASON_SUPPOSE) {
        text_append(text, size, "if not, ◇ would be vein and × barren, which breaks %s.",
                    step->grounds.posts[0] != NO_POST ? name_of(board, 0).text : "a vein");
    } else if (reason != REASON_NONE) {
        text_append(text, size, "%s", OF_SHAPES[reason]);
    }
}

static void tell_what_is_next(Ui *ui, char *text, size_t size) {
    const Game *game = ui->game;
    const DigSolo *solo = ui->sitemap->solo;
    const int waiting = dig_site_waiting(game);
    if (solo != NULL && solo->date.text[0] != '\0') {
        text_copy(text, size, "Swept! q leaves, with a line to pass on.");
    } else if (solo != NULL || waiting != NONE) {
        const SectionPlan plan = solo != NULL ? dig_solo_next_plan(ui) : dig_plan_at(game, waiting);
        const Place place = solo != NULL ? dig_solo_place(game, plan) : place_at(game, waiting);
        text_format(text, size, "Swept! Next: %s, grade %d. %s", place_name(game->content, place).text,
                    int_max(plan.grade, dig_rules_least_grade(plan.rules)),
                    set_size(plan.rules) == 1 ? game->content->dig.rules[set_next(plan.rules, 0)].text
                    : plan.rules != 0         ? "It has two rules at once."
                                              : "");
    } else {
        text_copy(text, size,
                  "Swept! Each new stratum brings a section. Enter offers a further one for tokens, or "
                  "another try.");
    }
}

/* The Earth's first section leads the first cuts, and its second an early clear. Each other of an easy grade
 * shows where to start, since its rule may be new. */
DigNote note_standing(Ui *ui) {
    const Game *game = ui->game;
    const DigSection *section = dig_section_in_hand(&game->state.dig);
    DigBoard board = dig_board_of(game, section);
    DigNote note = {.ink = INK_INFO, .step = board.step};
    const int cut = blocks_count(section_cut(section));
    const bool hinted = section->hinted != NO_BLOCK;
    board.step = solver_step(section, &board.layout, hinted ? blocks_of(section->hinted) : blocks_all());
    const bool teaches_clearing = game->state.dig.in_hand == 2 && board.place.world == EARTH &&
                                  !board.site->paid_out && board.step.call == CALL_CLEAR &&
                                  cut < 3 * GUIDED_CUTS;
    if (section_is_swept(section)) {
        tell_what_is_next(ui, note.text, sizeof note.text);
    } else if (!hinted && cut == 0 && section->grade <= HARDEST_GUIDED &&
               board.step.grounds.reason == REASON_NUMBER) {
        note.step = board.step;
        text_copy(note.text, sizeof note.text,
                  dig_is_lesson(game) ? "A number counts the vein left in the 8 blocks round it. The lit one "
                                        "needs all its rock, so Space cuts the ?."
                                      : "Start here: the lit number alone settles the ?.");
    } else if (hinted || teaches_clearing || (dig_is_lesson(game) && cut < GUIDED_CUTS)) {
        note.step = board.step;
        text_copy(note.text, sizeof note.text, note.step.call == CALL_CUT ? "Cut the ?: " : "Clear the ?: ");
        add_grounds(&board, note.text, sizeof note.text);
    } else if (dig_is_lesson(game) && cut < 2 * GUIDED_CUTS) {
        text_copy(note.text, sizeof note.text,
                  "Your turn: find a number with just that many blocks of rock round it. Aim at it, and "
                  "Space cuts them all.");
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
    add_grounds(&board, note.text, sizeof note.text);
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
        char text[NOTE_SIZE];
        describe_aim(board, text, sizeof text);
        add_line(ui, &rect, INK_TEXT, text);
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
        {"Lamps", "A wrong call or a hint puts one out. They are a bonus."}};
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
