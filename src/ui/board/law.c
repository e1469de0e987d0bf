#include "ui/board/law.h"

#include "base/text.h"
#include "ui/widgets/sprite.h"

#include <string.h>

#define SAY(sentence, ...) text_append((sentence)->text, sizeof(sentence)->text, __VA_ARGS__)

enum {
    SUN_PAPER = 58,
    NIGHT_PAPER = 16,
    RUST_PAPER = 52,
    FLESH_PAPER = 53,
    GULLET_PAPER = 88,
    BAIZE_PAPER = 22
};
enum { SUN = 228, BEAM = 100, NIGHT = 105, OIL = 178, RUST = 208, FLESH = 218, TOOTH = 255 };

static const int LINE_COLOURS[MAX_LINES] = {220, 117, 211, 156, 215, 183, 87, 231, 203, 229};

static bool is(const BoardSight *sight, Thing thing, int berth) {
    return set_has(sight->run.is[thing], berth);
}

/* How many meals away the berth is: 0 for the gullet, and -1 off its track. */
static int meals_until(const BoardLaws *laws, int berth) {
    for (int meal = laws->meals; meal < MAX_LAW_MARKS && laws->home == LAW_GULLET; meal++) {
        if (laws->track[meal] == berth) {
            return meal - laws->meals;
        }
    }
    return -1;
}

/* With the one that is dealt next. */
static int lines_shown(const BoardLaws *laws) {
    return int_min(MAX_LINES, laws->lines_dealt + (laws->home == LAW_LINES));
}

int law_paper(const BoardSight *sight, int berth) {
    const BoardLaws *laws = &sight->kit->laws;
    return set_has(laws_dead_berths(laws), berth) || laws_gullet(laws) == berth ? GULLET_PAPER
           : is(sight, THING_RUSTED, berth)                                     ? RUST_PAPER
           : is(sight, THING_SWALLOWED, berth)                                  ? FLESH_PAPER
           : is(sight, THING_PAYING, berth)                                     ? BAIZE_PAPER
           : is(sight, THING_LIT, berth)                                        ? SUN_PAPER
           : is(sight, THING_DARK, berth)                                       ? NIGHT_PAPER
                                                                                : GALLERY_PAPER;
}

void law_draw_behind(const Picture *picture, int berth, Rect stand) {
    const BoardSight *sight = picture->sight;
    const int floor = stand.y + picture->plan->size.air_rows - 1;
    for (int i = 0; i < stand.width; i++) {
        const int x = stand.x + i;
        if (laws_gullet(&sight->kit->laws) == berth && i % 2 == 1) {
            draw_over(picture->canvas, picture->plan->clip, x, stand.y, U'▼', style_color(TOOTH));
            draw_over(picture->canvas, picture->plan->clip, x, floor, U'▲', style_color(TOOTH));
        } else if (is(sight, THING_OILED, berth)) {
            draw_over(picture->canvas, picture->plan->clip, x, floor, i % 3 == 0 ? U'▂' : U'▁',
                      style_color(OIL));
        } else if (is(sight, THING_LIT, berth) && i % 3 == 2) {
            draw_over(picture->canvas, picture->plan->clip, x, stand.y, U'╎', style_color(BEAM));
        }
    }
}

void tags_add(BerthTags *tags, bool holds, const char *word, const char *sign, Style style) {
    if (holds && tags->count < COUNT_OF(tags->of)) {
        text_copy(tags->of[tags->count].word.text, sizeof(Label), word);
        text_copy(tags->of[tags->count].sign, sizeof tags->of[0].sign, sign);
        tags->of[tags->count++].style = style;
    }
}

static void add_line_tags(BerthTags *tags, const BoardSight *sight, int berth) {
    const BoardLaws *laws = &sight->kit->laws;
    for (int line = 0; line < lines_shown(laws); line++) {
        const bool dealt = line < laws->lines_dealt;
        const char name[] = {(char)((dealt ? 'A' : 'a') + line),
                             set_has(sight->run.lines_paying, line) ? '$' : '\0', '\0'};
        tags_add(tags, set_has(laws->lines[line], berth), name, name,
                 dealt ? style_color(LINE_COLOURS[line]) | STYLE_BOLD : INK_DIM);
    }
}

BerthTags law_tags(const BoardSight *sight, int berth) {
    BerthTags tags = {.count = 0};
    const BoardLaws *laws = &sight->kit->laws;
    const int ahead = meals_until(laws, berth);
    const int swallowed = laws_swallowed_at(laws, berth);
    const bool lit = is(sight, THING_LIT, berth);
    const bool dawn = lit && laws->home == LAW_LIGHT && sight->run.berths[berth].gift > 1;
    char word[48];
    tags_add(&tags, set_has(laws_dead_berths(laws), berth), "dead", "X", INK_BAD | STYLE_BOLD);
    tags_add(&tags, ahead == 0, "gullet", "G", style_color(FLESH) | STYLE_BOLD);
    if (ahead > 0) {
        text_format(word, sizeof word, "meal %d", ahead + 1);
        tags_add(&tags, true, word, strchr(word, ' ') + 1, style_color(FLESH));
    }
    if (swallowed != NO_PIECE) {
        text_format(word, sizeof word, "@%s", kit_piece(sight->kit, swallowed)->short_name);
        tags_add(&tags, true, word, "@", style_color(FLESH) | STYLE_BOLD);
    }
    add_line_tags(&tags, sight, berth);
    tags_add(&tags, is(sight, THING_RUSTED, berth), "", "%", style_color(RUST) | STYLE_BOLD);
    tags_add(&tags, is(sight, THING_OILED, berth), "oiled", "o", style_color(OIL) | STYLE_BOLD);
    tags_add(&tags, is(sight, THING_DARK, berth), "dark", "(", style_color(NIGHT) | STYLE_BOLD);
    tags_add(&tags, lit, dawn ? "dawn" : "lit", dawn ? "☼" : "", style_color(SUN) | (dawn ? STYLE_BOLD : 0));
    return tags;
}

static void say_lines(Text *note, const BoardSight *sight, int berth) {
    const BoardLaws *laws = &sight->kit->laws;
    for (int line = 0; line < lines_shown(laws); line++) {
        if (set_has(laws->lines[line], berth) && line == laws->lines_dealt) {
            SAY(note, "Line %c is dealt next. ", 'a' + line);
        } else if (set_has(laws->lines[line], berth)) {
            const int kind = set_next(sight->run.line_kinds[line], 0);
            SAY(note, "Line %c", 'A' + line);
            const char *joint = " (";
            FOR_EACH_IN_SET (member, laws->lines[line]) {
                const int piece = sight->layout.at[LAYER_PIECE][member];
                SAY(note, "%s%s", joint,
                    piece != NO_PIECE ? kit_piece(sight->kit, piece)->short_name : "empty");
                joint = ", ";
            }
            SAY(note, kind < THING_KINDS_END ? ") pays in %ss. " : ") wants one %s. ",
                THING_IDS[kind < THING_KINDS_END ? kind : THING_KIND]);
        }
    }
}

Text law_note(const BoardSight *sight, int berth) {
    const BoardLaws *laws = &sight->kit->laws;
    const double gift = sight->run.berths[berth].gift;
    const int swallowed = laws_swallowed_at(laws, berth);
    const int ahead = meals_until(laws, berth);
    Text note = {""};
    SAY(&note, "%s%s%s%s", set_has(laws_dead_berths(laws), berth) ? "On the gullet's track. " : "",
        is(sight, THING_LIT, berth) ? "Lit. " : "", is(sight, THING_DARK, berth) ? "Dark. " : "",
        is(sight, THING_OILED, berth) ? "Oiled. " : "");
    if (gift > 1) {
        SAY(&note, "%s gives %s. ",
            laws->home == LAW_LIGHT  ? "Dawn"
            : laws->home == LAW_RUST ? "Red gold"
                                     : "Paying",
            arithmetic_label(STEP_MULTIPLIES, gift).text);
    }
    if (set_has(sight->run.doubled, berth)) {
        SAY(&note, "%s: a piece here acts twice. ",
            laws->home == LAW_LIGHT  ? "Eclipse"
            : laws->home == LAW_RUST ? "Oil"
                                     : "A mixed diet");
    }
    say_lines(&note, sight, berth);
    if (sight->run.payout != 1) {
        SAY(&note, "The lines give the haul %s. ", arithmetic_label(STEP_MULTIPLIES, sight->run.payout).text);
    }
    if (ahead == 0) {
        SAY(&note, "The gullet. ");
    } else if (ahead > 0) {
        SAY(&note, "The gullet comes here after %d meal%s. ", ahead, format_plural(ahead));
    }
    if (swallowed != NO_PIECE) {
        SAY(&note, "Swallowed here: %s (%s). %s", kit_piece(sight->kit, swallowed)->short_name,
            piece_kinds(sight->kit, swallowed).text, piece_sentence(sight->kit, swallowed).text);
    }
    return note;
}
