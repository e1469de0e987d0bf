#include "ui/board/notes.h"

#include "ui/board/art.h"
#include "ui/widgets/text.h"

#include <string.h>

/* The rarer words come first, since a player has met the others before. */
static const struct {
    const char *sign; /* in the sentence */
    const char *note;
} WORDS[] = {
    {"Darkens", "Darkening beats any light."},
    {"Lights", "A lamp beats a shadow, and needs no cart."},
    {"swallowed", "What stands on a swallowed piece counts as one piece with it."},
    {"paying", "A piece is paying while it is on a line that pays."},
    {"uiet", "In a quiet berth nothing is loud, and nothing bolts."},
    {"topped", "A bolted or stopped piece does nothing, and counts as nothing else."},
    {" stops", "A stopped piece does nothing, and counts as nothing else."},
    {"copy of", "The cart itself rolls on too, so both loads reach the shaft."},
    {"changed gallery", "Carts that join keep the larger of their two counts."},
    {"has passed", "Carts that join remember all that either has passed."},
    {"has joined", "Carts that meet in a berth join their loads."},
    {"twice", "No piece acts more than twice. A helper needs no cart to pass it."},
    {"times as much", "That helps pieces that add, and none that multiply."},
    {"Wets", "Wet berths drip. Some pieces gain by it, and say so."},
    {" wet", "A berth is wet where it drips: another piece or a fitting must wet it."},
    {" dry", "A berth is dry unless something wets it."},
    {"Shy", "A piece that has bolted does nothing. A loud piece says so in its sentence."},
    {"Loud", "Loud: a shy piece beside it bolts, and then does nothing."},
    {"beside", "Beside means left, right, above or below."},
    {"fitting", "A fitting lies in the track, under a piece."},
};

bool berth_is_counted(const CartRun *run, int berth) {
    BitSet counted = 0;
    for (int other = 0; other < MAX_BERTHS; other++) {
        counted |= run->berths[other].counts;
    }
    return set_has(counted & ~run->is[THING_IDLE], berth);
}

static void say_step(Text *note, Arithmetic kind, double value, int acts) {
    if (kind != STEP_LEAVES) {
        text_add(note, " %s%s", arithmetic_label(kind, value).text, acts > 1 ? " twice" : "");
    }
}

Text note_on_berth(const CartRun *run, int berth, Layer layer, Style *ink) {
    const BerthReport *report = &run->berths[berth];
    const int touched = set_size(report->affects[layer]);
    *ink = INK_INFO;
    if (layer == LAYER_PIECE && report->step != STEP_LEAVES) {
        Text note = text_printf("%s", load_label(report->load_in).text);
        say_step(&note, report->under_step, report->under_value, report->acts);
        say_step(&note, report->step, report->value, report->acts);
        say_step(&note, report->gift > 1 ? STEP_MULTIPLIES : STEP_LEAVES, report->gift, 1);
        *ink = arithmetic_ink(report->step);
        return text_printf("%s = %s", note.text, load_label(report->load_out).text);
    }
    if (report->idle[layer] == IDLE_NOT) {
        return touched > 0 ? text_printf("At work on %d berth%s.", touched, format_plural(touched))
                           : (Text){""};
    }
    if (layer == LAYER_PIECE && berth_is_counted(run, berth)) {
        return (Text){"It rests here, but another piece counts it."};
    }
    *ink = INK_BAD;
    return text_printf("%s", IDLE_WORDS[report->idle[layer]].reason);
}

/* Draws as many whole sentences as fit. Each must end in a full stop and a space. */
static void draw_sentences(Canvas *canvas, Rect *area, Style style, Text notes) {
    for (size_t end = strlen(notes.text); end > 0; end--) {
        if (notes.text[end - 1] == '.' && notes.text[end] == ' ') {
            notes.text[end] = '\0';
            if (paragraph_height(notes.text, area->width) <= area->height) {
                draw_paragraph(canvas, area, style, "%s", notes.text);
                return;
            }
        }
    }
}

static void say_line(Text *notes, const BoardSight *sight, int line) {
    if (line == sight->kit->laws.lines_dealt) {
        text_add(notes, "Line %c is dealt next. ", 'a' + line);
        return;
    }
    Text members = {""};
    FOR_EACH_IN_SET (member, sight->kit->laws.lines[line]) {
        const int piece = sight->layout.at[LAYER_PIECE][member];
        text_add_item(&members, ", ", "%s",
                      piece != NO_PIECE ? kit_piece(sight->kit, piece)->short_name : "empty");
    }
    const int kind = set_next(sight->run.line_kinds[line], 0);
    text_add(notes, "Line %c (%s) %s. ", 'A' + line, members.text,
             kind < THING_KINDS_END ? text_printf("pays in %ss", THING_IDS[kind]).text : "wants one kind");
}

void draw_law_notes(Canvas *canvas, Rect *area, const BoardSight *sight, int berth) {
    static const char *const GIFTS[LAW_COUNT] = {
        [LAW_LIGHT] = "Dawn", [LAW_RUST] = "Red gold", [LAW_LINES] = "Paying"};
    static const char *const DOUBLINGS[LAW_COUNT] = {
        [LAW_LIGHT] = "Eclipse", [LAW_RUST] = "Oil", [LAW_GULLET] = "A mixed diet"};
    const Kit *kit = sight->kit;
    const CartRun *run = &sight->run;
    const int swallowed = laws_swallowed_at(&kit->laws, berth);
    const int meals = laws_meals_away(&kit->laws, berth);
    const BitSet lines = laws_lines_through(&kit->laws, berth);
    Text notes = text_printf(
        "%s%s%s%s%s", set_has(laws_dead_berths(&kit->laws), berth) ? "On the gullet's track. " : "",
        meals == 0 ? "The gullet. " : "", set_has(run->is[THING_LIT], berth) ? "Lit. " : "",
        set_has(run->is[THING_DARK], berth) ? "Dark. " : "",
        set_has(run->is[THING_OILED], berth) ? "Oiled. " : "");
    if (run->berths[berth].gift > 1) {
        text_add(&notes, "%s gives ×%s. ", GIFTS[kit->laws.home], load_label(run->berths[berth].gift).text);
    }
    if (set_has(run->doubled, berth)) {
        text_add(&notes, "%s: a piece here acts twice. ", DOUBLINGS[kit->laws.home]);
    }
    FOR_EACH_IN_SET (line, lines) {
        say_line(&notes, sight, line);
    }
    if (run->payout != 1) {
        text_add(&notes, "The lines give the haul ×%s. ", load_label(run->payout).text);
    }
    if (meals > 0) {
        text_add(&notes, "The gullet comes here after %d meal%s. ", meals, format_plural(meals));
    }
    if (swallowed != NO_PIECE) {
        text_add(&notes, "Swallowed here: %s (%s). %s ", kit_piece(kit, swallowed)->short_name,
                 piece_kinds(kit, swallowed).text, piece_sentence(kit, swallowed).text);
    }
    draw_sentences(canvas, area, INK_TITLE, notes);
}

void draw_word_notes(Canvas *canvas, Rect *area, const PieceInfo *piece, const char *sentence) {
    Text notes = text_printf("%s", piece->layer == LAYER_FITTING
                                       ? "A fitting lies in the track, and a piece can stand on it. "
                                       : "");
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strstr(sentence, WORDS[i].sign) != NULL) {
            text_add(&notes, "%s ", WORDS[i].note);
        }
    }
    draw_sentences(canvas, area, INK_DIM, notes);
}
