#include "ui/dig/advice.h"

#include "base/text.h"
#include "ui/dialogs/report.h"
#include "ui/dig/signs.h"

static int rock_counted(const DigBoard *board, int post) {
    return blocks_count(
        blocks_but(section_area(board->section, &board->layout.grid, post), board->section->open));
}

static void describe_number(const DigBoard *board, int post, char *text, size_t size) {
    const DigSign sign = section_sign(board->section, &board->layout.grid, post);
    const int rock = rock_counted(board, post);
    if (sign.kind == SIGN_EXACT && grid_has(&board->layout.grid, DIG_RULE_PRESSURE)) {
        text_format(text, size, "The vein in the blocks marked + comes to %d", sign.count);
        return;
    }
    const char *many = sign.kind == SIGN_SEVERAL ? "Two or more"
                       : sign.kind == SIGN_ODD   ? "An odd number"
                                                 : "Two, four, six or eight";
    text_format(text, size, "%s of the %d block%s marked + %s vein",
                sign.kind == SIGN_EXACT ? sign_label(board, post).text : many, rock, format_plural(rock),
                sign.count == 1 || sign.kind == SIGN_ODD ? "is" : "are");
}

void advice_on_aim(const DigBoard *board, char *text, size_t size) {
    const DigSection *section = board->section;
    const int aim = board->aim;
    if (section_sign(section, &board->layout.grid, aim).kind != SIGN_NONE) {
        describe_number(board, aim, text, size);
    } else if (blocks_has(board->in_reach, aim)) {
        text_copy(text, size,
                  aim == section->cache   ? "A cache lies on this block, which may be vein or not"
                  : aim == section->geode ? "A geode lies on this block, which may be vein or not"
                                          : "Vein? Cut it. Barren? Clear it, to see its number");
    } else if (!blocks_has(section->open, aim)) {
        text_copy(text, size, "Out of reach until a block around it is open");
    } else if (blocks_has(blocks_but(section->vein, board->finished), aim)) {
        text_copy(text, size, "This vein is not finished: it goes on from an end ○");
    } else {
        text_copy(text, size, "");
    }
}

/* "the (3)", or for the second of a pair "the {3}", as the screen brackets them. */
static Label name_of(const DigBoard *board, const Step *step, int which) {
    const int post = step->grounds.posts[which];
    Label name;
    text_format(name.text, sizeof name.text, which == 0 ? "%s (%s)" : "%s {%s}",
                post >= FIRST_COLUMN_POST ? "the column's"
                : post >= FIRST_ROW_POST  ? "the row's"
                                          : "the",
                sign_label(board, post).text);
    return name;
}

static void add_number(const DigBoard *board, const Step *step, char *text, size_t size) {
    const int post = step->grounds.posts[0];
    const DigGrid *grid = &board->layout.grid;
    const Blocks rock = blocks_but(section_area(board->section, grid, post), board->section->open);
    if (section_sign(board->section, grid, post).count == grid_weight(grid, rock) ||
        !blocks_any(grid->dense)) {
        text_append(text, size, "%s has just %d block%s of rock left to count.", name_of(board, step, 0).text,
                    blocks_count(rock), format_plural(blocks_count(rock)));
    } else {
        text_append(text, size, "%s cannot be made up %s it, as dense blocks count 2.",
                    name_of(board, step, 0).text, step->call == CALL_CUT ? "without" : "with");
    }
}

static void add_pair(const DigBoard *board, const Step *step, char *text, size_t size) {
    const Grounds *grounds = &step->grounds;
    const Label first = name_of(board, step, 0);
    const Label second = name_of(board, step, 1);
    const int least = set_next(grounds->shared, 0);
    int most = least;
    FOR_EACH_IN_SET (total, grounds->shared) {
        most = total;
    }
    if (blocks_has(grounds->blocks, step->block) || set_size(grounds->shared) != most - least + 1) {
        text_append(text, size, "nothing else in their shared rock (=) suits both %s and %s.", first.text,
                    second.text);
        return;
    }
    const bool cut = step->call == CALL_CUT;
    text_append(text, size, "%s puts %s %d in the = rock, so %s %s.", second.text,
                least == most ? "just"
                : cut         ? "at most"
                              : "at least",
                cut ? most : least, first.text, cut ? "needs this too" : "has none to spare");
}

static void add_rule(const Content *content, const DigBoard *board, char *text, size_t size) {
    const BitSet rules = board->layout.grid.rules;
    FOR_EACH_IN_SET (rule, rules) {
        if (dig_rules_shape_veins(set_of(rule))) {
            text_append(text, size, "vein here would break the rule of %s.", content->dig.rules[rule].name);
            return;
        }
    }
}

void advice_add_grounds(const Content *content, const DigBoard *board, const Step *step, char *text,
                        size_t size) {
    const int post = step->grounds.posts[0];
    switch (step->grounds.reason) {
    case REASON_NUMBER:
        add_number(board, step, text, size);
        break;
    case REASON_GOES_ON:
        text_append(text, size, "the vein marked = is not finished, and has no other way to go.");
        break;
    case REASON_BRANCH:
        text_append(text, size, "vein here would give the vein marked = a branch or a loop.");
        break;
    case REASON_TOO_LONG:
        text_append(text, size, "it would make the vein marked = longer than any that is left.");
        break;
    case REASON_NO_ROOM:
        text_append(text, size, "this pocket of rock is too small for any vein that is left.");
        break;
    case REASON_RULE:
        add_rule(content, board, text, size);
        break;
    case REASON_PAIR:
        add_pair(board, step, text, size);
        break;
    case REASON_SUPPOSE:
        text_append(text, size, "suppose it %s, follow that, and %s %s.",
                    step->call == CALL_CUT ? "barren" : "vein",
                    post != NO_POST ? name_of(board, step, 0).text : "the vein at =",
                    post != NO_POST ? "cannot be met" : "cannot be whole");
        break;
    case REASON_NONE:
        break;
    }
}

void advice_explain(Ui *ui, int key) {
    (void)key;
    const DigState *dig = &ui->game->state.dig;
    const BitSet rules = section_rules(&dig_site(dig, dig->in_hand)->section);
    char own[1024] = "";
    FOR_EACH_IN_SET (rule, rules) {
        const Entry *words = &ui->game->content->dig.rules[rule];
        text_append(own, sizeof own, "%s: %s\n\n", words->name, words->text);
    }
    ui_report(
        ui, "Reading the rock",
        "%sCut out the hidden veins. A number counts the vein left in the eight blocks around it, and when "
        "it "
        "reaches none, the rock there falls away. Aim at a number to see its blocks.\n\n"
        "Cut a block that you know is vein. Clear one that you know is barren, to see its number. You never "
        "need to guess.\n\n"
        "A vein is one line with no branches, and never lies side by side with itself or another. ○ is an "
        "end "
        "that may go on, and ■ one that cannot.\n\n"
        "A wrong call or a hint puts out a lamp. Every vein block pays all the same: the lamps are a bonus.",
        own);
}
