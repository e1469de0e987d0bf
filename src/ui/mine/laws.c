#include "ui/mine/laws.h"

#include "base/text.h"
#include "game/model/laws.h"
#include "game/words/laws.h"
#include "ui/claim/laws.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

enum { LINE_SIZE = MAX_WORLDS * 2 * LAW_STANDING_SIZE };

/* Of the first `most` laws. One that has no standing is always named. */
static void describe_laws(const Game *game, bool named, int most, char *text) {
    const BitSet laws = laws_in_force(game);
    int count = 0;
    text_copy(text, LINE_SIZE, "");
    FOR_EACH_IN_SET (world, laws) {
        if (count++ == most) {
            text_append(text, LINE_SIZE, "%s%d %s", most > 0 ? " · " : "", set_size(laws) - most,
                        most > 0 ? "more" : "in force");
            return;
        }
        char now[LAW_STANDING_SIZE];
        law_describe_standing(game, world, now, sizeof now);
        const bool stands = now[0] != '\0';
        text_append(text, LINE_SIZE, "%s%s%s%s", count > 1 ? " · " : "",
                    named || !stands ? game->content->worlds[world].law.entry.name : "",
                    named && stands ? ": " : "", now);
    }
}

bool has_laws(Ui *ui) {
    return laws_in_force(ui->game) != 0;
}

void read_laws(Ui *ui, int key) {
    (void)key;
    laws_open_in_force(ui);
}

void draw_laws_line(Ui *ui, Rect *row) {
    enum { MARGINS = 4 };
    Canvas *canvas = &ui->canvas;
    char text[LINE_SIZE];
    int most = set_size(laws_in_force(ui->game));
    describe_laws(ui->game, true, most, text);
    for (; most >= 0 && glyph_text_width(text) + MARGINS > row->width; most--) {
        describe_laws(ui->game, false, most, text);
    }
    canvas_on_click(canvas, draw_span(canvas, row, INK_KEY, " i"), 'i');
    canvas_on_click(canvas, draw_span(canvas, row, INK_INFO, " %s ", text), 'i');
}
