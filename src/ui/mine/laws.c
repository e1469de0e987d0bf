#include "ui/mine/laws.h"

#include "base/text.h"
#include "game/model/laws.h"
#include "game/words/laws.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

/* Of the first `most` laws. One that has no standing is always named. */
static Text describe_laws(const Game *game, bool named, int most) {
    const BitSet laws = laws_in_force(game);
    int count = 0;
    Text text = {""};
    FOR_EACH_IN_SET (world, laws) {
        if (count++ == most) {
            text_add_item(&text, " · ", "%d %s", set_size(laws) - most, most > 0 ? "more" : "in force");
            break;
        }
        const Text now = law_describe_standing(game, world);
        const bool stands = now.text[0] != '\0';
        text_add_item(&text, " · ", "%s%s%s",
                      named || !stands ? game->content->worlds[world].law.entry.name : "",
                      named && stands ? ": " : "", now.text);
    }
    return text;
}

bool has_laws(Ui *ui) {
    return laws_in_force(ui->game) != 0;
}

void draw_laws_line(Ui *ui, Rect *row) {
    enum { MARGINS = 4 };
    Canvas *canvas = &ui->canvas;
    int most = set_size(laws_in_force(ui->game));
    Text text = describe_laws(ui->game, true, most);
    for (; most >= 0 && glyph_text_width(text.text) + MARGINS > row->width; most--) {
        text = describe_laws(ui->game, false, most);
    }
    canvas_on_click(canvas, draw_span(canvas, row, INK_KEY, " i"), 'i');
    canvas_on_click(canvas, draw_span(canvas, row, INK_INFO, " %s ", text.text), 'i');
}
