#include "ui/dig/rules.h"

#include "base/text.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

enum { KEY_WIDTH = 2, GAP_WIDTH = 3, MORE_WIDTH = 3 };

typedef struct {
    char text[64];
    int breaks; /* until the rock changes, or 0 */
} Tag;

typedef struct {
    Tag tags[DIG_RULE_COUNT];
    int count;
} Tags;

static Tag tag_of(const Game *game, DigRule rule) {
    const DigSection *section = &game->state.dig.section;
    Tag tag = {.breaks = rule == DIG_RULE_RUSTING     ? section_breaks_to_rust(section)
                         : rule == DIG_RULE_BREATHING ? section_breaks_to_slide(section)
                                                      : 0};
    if (tag.breaks > 0) {
        text_format(tag.text, sizeof tag.text, "%s in %d", rule == DIG_RULE_RUSTING ? "Rusts" : "Moves",
                    tag.breaks);
    } else {
        text_copy(tag.text, sizeof tag.text,
                  rule == DIG_RULE_RUSTING ? "Rusted" : game->content->dig.rules[rule].name);
    }
    return tag;
}

/* The laws are the last of the rules, and matter most. */
static Tags tags_of(const Game *game) {
    Tags tags = {0};
    for (int counting = 1; counting >= 0; counting--) {
        for (int rule = DIG_RULE_COUNT - 1; rule >= 0; rule--) {
            const Tag tag = tag_of(game, (DigRule)rule);
            if (game->state.dig.section.rules[rule] && (tag.breaks > 0) == counting) {
                tags.tags[tags.count++] = tag;
            }
        }
    }
    return tags;
}

static int width_of(const Tags *tags, int shown) {
    int width = KEY_WIDTH + 2 + (shown < tags->count ? MORE_WIDTH : 0);
    for (int i = 0; i < shown; i++) {
        width += glyph_text_width(tags->tags[i].text) + (i > 0 ? GAP_WIDTH : 0);
    }
    return width;
}

static Style style_of(int breaks) {
    return breaks == 1 ? INK_ALARM : INK_WARN;
}

const char *rules_news(const Game *game) {
    for (int rule = DIG_RULE_COUNT - 1; rule >= 0; rule--) {
        if (game->state.dig.section.rules[rule]) {
            return game->content->dig.rules[rule].text;
        }
    }
    return NULL;
}

int rules_width(const Game *game) {
    const Tags tags = tags_of(game);
    return tags.count > 0 ? width_of(&tags, tags.count) : 0;
}

void rules_draw(Ui *ui, Rect edge) {
    Canvas *canvas = &ui->canvas;
    const Tags tags = tags_of(ui->game);
    int shown = tags.count;
    while (shown > 0 && width_of(&tags, shown) > edge.width) {
        shown--;
    }
    if (shown == 0) {
        return;
    }
    Rect row = rect_cut_right(&edge, width_of(&tags, shown));
    canvas_on_click(canvas, row, 'i');
    draw_span(canvas, &row, INK_KEY, " i ");
    for (int i = 0; i < shown; i++) {
        draw_span(canvas, &row, INK_DIM, "%s", i > 0 ? " · " : "");
        draw_span(canvas, &row, style_of(tags.tags[i].breaks), "%s", tags.tags[i].text);
    }
    if (shown < tags.count) {
        draw_span(canvas, &row, INK_DIM, " +%d", int_min(tags.count - shown, 9));
    }
    draw_span(canvas, &row, INK_DIM, " ");
}

void rules_draw_brief(Ui *ui, Rect row) {
    const Tags tags = tags_of(ui->game);
    const Tag *nearest = &tags.tags[0];
    for (int i = 1; i < tags.count && tags.tags[i].breaks > 0; i++) {
        nearest = tags.tags[i].breaks < nearest->breaks ? &tags.tags[i] : nearest;
    }
    if (nearest->breaks > 0 && glyph_text_width(nearest->text) < row.width) {
        draw_right(&ui->canvas, row, style_of(nearest->breaks), "%s", nearest->text);
    }
}

void rules_draw_drift(Ui *ui, const Board *board) {
    const DigSection *section = &ui->game->state.dig.section;
    const Style style = style_of(section_breaks_to_slide(section)) | STYLE_BOLD;
    for (int row = 0; row < SECTION_ROWS; row++) {
        const Rect shaft = board_block(board, block_at(SHAFT_COLUMN, row));
        for (int side = -1; side <= 1; side += 2) {
            const int drift = section_drift(section, block_at(SHAFT_COLUMN + side, row));
            const int x = side < 0 ? board->whole.x - 1 : board->whole.x + board->whole.width;
            const Rect rail = {x, board->clip.y, 1, board->clip.height};
            if (drift != 0) {
                canvas_fill(&ui->canvas, rect_overlap(rail, (Rect){x, shaft.y, 1, shaft.height}),
                            drift < 0 ? U'«' : U'»', style);
            }
        }
    }
}
