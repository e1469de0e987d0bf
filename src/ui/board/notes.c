#include "ui/board/notes.h"

#include "base/text.h"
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
    {"different kind", "The kinds are worker, beast, machine and blast."},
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

BitSet berths_counting(const CartRun *run, int berth) {
    BitSet counting = 0;
    for (int other = 0; other < MAX_BERTHS; other++) {
        counting |= (BitSet)set_has(run->berths[other].counts, berth) << other;
    }
    return counting;
}

static void say_step(Text *note, Arithmetic kind, double value, int acts) {
    if (kind != STEP_LEAVES) {
        text_append(note->text, sizeof note->text, " %s%s", arithmetic_label(kind, value).text,
                    acts > 1 ? " twice" : "");
    }
}

Text note_on_berth(const CartRun *run, int berth, Layer layer, Style *ink) {
    const BerthReport *report = &run->berths[berth];
    const Idleness idle = report->idle[layer];
    const int touched = set_size(report->affects[layer]);
    Text note = {""};
    *ink = INK_INFO;
    if (layer == LAYER_PIECE && report->step != STEP_LEAVES) {
        text_copy(note.text, sizeof note.text, load_label(report->load_in).text);
        say_step(&note, report->under_step, report->under_value, report->acts);
        say_step(&note, report->step, report->value, report->acts);
        say_step(&note, report->gift > 1 ? STEP_MULTIPLIES : STEP_LEAVES, report->gift, 1);
        text_append(note.text, sizeof note.text, " = %s", load_label(report->load_out).text);
        *ink = arithmetic_ink(report->step);
    } else if (idle == IDLE_NOT && touched > 0) {
        text_format(note.text, sizeof note.text, "At work on %d berth%s.", touched, format_plural(touched));
    } else if (idle != IDLE_NOT && layer == LAYER_PIECE && !set_has(run->is[THING_IDLE], berth) &&
               berths_counting(run, berth) != 0) {
        text_copy(note.text, sizeof note.text, "It rests here, but another piece counts it.");
    } else if (idle != IDLE_NOT) {
        text_copy(note.text, sizeof note.text, IDLE_WORDS[idle].reason);
        *ink = INK_BAD;
    }
    return note;
}

void draw_if_it_fits(Canvas *canvas, Rect *area, Style style, const char *text) {
    if (text[0] != '\0' && paragraph_height(text, area->width) <= area->height) {
        draw_paragraph(canvas, area, style, "%s", text);
    }
}

static void add_if_it_fits(Text *notes, Rect area, const char *note) {
    Text longer = *notes;
    text_append(longer.text, sizeof longer.text, "%s%s", notes->text[0] != '\0' ? " " : "", note);
    if (strlen(longer.text) < sizeof longer.text - 1 &&
        paragraph_height(longer.text, area.width) <= area.height) {
        *notes = longer;
    }
}

void draw_word_notes(Canvas *canvas, Rect *area, const PieceInfo *piece, const char *sentence) {
    Text notes = {""};
    if (piece->layer == LAYER_FITTING) {
        add_if_it_fits(&notes, *area, "A fitting lies in the track, and a piece can stand on it.");
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strstr(sentence, WORDS[i].sign) != NULL) {
            add_if_it_fits(&notes, *area, WORDS[i].note);
        }
    }
    draw_if_it_fits(canvas, area, INK_DIM, notes.text);
}
