#include "ui/dig/picture.h"

#include "base/text.h"
#include "ui/dig/blocks.h"
#include "ui/scene/rock.h"
#include "ui/term/glyph.h"
#include "ui/widgets/sprite.h"
#include "ui/widgets/text.h"

#include <math.h>
#include <stdlib.h>

static const double STRIKE_SECONDS = 0.11;
static const double RAISED_SECONDS = 0.6;
static const double CRUMBLE_SECONDS = 0.24;
static const double SHAKE_SECONDS = 0.3;
static const double CALL_SECONDS = 1.1;
static const double LOUD_CALL_SECONDS = 1.9;
/* The lamp finds a new section a column at a time, from the shaft outward. */
static const double COLUMN_SECONDS = 0.04;

/* The rock falls away from the top, in pieces. */
static void draw_rubble(Ui *ui, const Board *board, int block, double fallen) {
    static const uint32_t PIECES[] = {U'▚', U'▞', U'▖', U'▗', U'∙'};
    const Rect rect = board_block(board, block);
    for (int row = (int)(fallen * rect.height); row < rect.height; row++) {
        for (int column = 0; column < rect.width; column++) {
            const int piece = (int)(fallen * 3) + (int)(rock_hash(block + column, row, 11) % 3);
            draw_over(&ui->canvas, board->clip, rect.x + column, rect.y + row, PIECES[piece],
                      style_color(block_rock_colour(ui)));
        }
    }
}

static void draw_player(Ui *ui, const DigEffects *effects, const Board *board) {
    const Rect rect = board_block(board, effects->stand);
    const double since = ui->now - effects->swung_at;
    char name[32];
    text_format(name, sizeof name, "%sdigger_%s", rect.height > 2 ? "big_" : "",
                effects->facing > 0 ? "right" : "left");
    const Sprite sprite = sprite_find(name, since < STRIKE_SECONDS ? 2 : since < RAISED_SECONDS ? 1 : 0);
    const bool has_legs = rect.height > sprite.height && rect.height > 2;
    const Rect place = {effects->facing > 0 ? rect.x + rect.width - sprite.width : rect.x,
                        rect.y + rect.height - sprite.height - has_legs, sprite.width,
                        sprite.height + has_legs};
    const Rect clip = rect_overlap(rect, board->clip);
    for (int y = place.y; y < place.y + place.height; y++) {
        for (int x = place.x + (effects->facing > 0); x < place.x + place.width - (effects->facing < 0);
             x++) {
            draw_over(&ui->canvas, clip, x, y, ' ', INK_TEXT);
        }
    }
    draw_sprite(&ui->canvas, clip, place.x, place.y, sprite, INK_TEXT);
    if (has_legs) {
        draw_sprite(&ui->canvas, clip, place.x, place.y + sprite.height, sprite_find("digger_legs", 0),
                    INK_TEXT);
    }
}

static void draw_block(Ui *ui, const DigEffects *effects, const Board *board, int block, int aim, int beat) {
    const double fallen = ui_animates(ui) ? (ui->now - effects->crumbles_at[block]) / CRUMBLE_SECONDS : 1;
    const bool stood_in = block == effects->stand && board->size.height > 1;
    if (!board->sights[block].open || fallen < 0) {
        block_draw_solid(ui, board, block, block == aim, beat);
        if (block == aim) {
            block_draw_aim(ui, board, block);
        }
        return;
    }
    block_draw_hollow(ui, board, block, block_distance(block, effects->stand) <= 1, beat);
    if (fallen < 1) {
        draw_rubble(ui, board, block, fallen);
    }
    if (block == aim && board->size.height > 1) {
        block_draw_aim(ui, board, block);
    }
    if (stood_in) {
        draw_player(ui, effects, board);
    }
    block_draw_signs(ui, board, block, stood_in ? -effects->facing : 0, beat);
    if (block == aim && board->size.height == 1) {
        block_draw_aim(ui, board, block);
    }
}

/* It comes from where the next slide would take it back to, and stays inside its half of the row. */
static void draw_sliding_block(Ui *ui, const DigEffects *effects, Board *board, int block, int aim,
                               int beat) {
    const Rect whole = board->whole;
    const Rect clip = board->clip;
    const int half = SHAFT_COLUMN * board->size.width;
    const int left = block_column(block) < SHAFT_COLUMN ? whole.x : whole.x + whole.width - half;
    const double to_go = effects_slide_left(ui, effects);
    board->clip = rect_overlap(clip, (Rect){left, whole.y, half, whole.height});
    board->whole.x += section_drift(board->section, block) * (int)round(to_go * board->size.width);
    draw_block(ui, effects, board, block, aim, beat);
    board->whole = whole;
    board->clip = clip;
}

static void draw_route(Ui *ui, const Board *board, int aim) {
    for (int on = board->routes.before[aim]; on != NO_BLOCK; on = board->routes.before[on]) {
        const Rect rect = board_block(board, on);
        if (board->sights[on].cracks == 0 && !board->gassy[on]) {
            const Rect dot = {rect.x + (rect.width - 1) / 2, rect.y + rect.height / 2, 1, 1};
            canvas_fill(&ui->canvas, rect_overlap(dot, board->clip), U'•',
                        style_color(229) | style_paper(94));
        }
    }
}

static void draw_sparks(Ui *ui, const DigEffects *effects, const Board *board) {
    for (int i = 0; i < MAX_SPARKS; i++) {
        const Spark *spark = &effects->sparks[i];
        const double age = ui->now - spark->born;
        if (age >= 0 && age < spark->lasts) {
            const double x = (spark->x + spark->speed_x * age) * board->size.width;
            const double y = (spark->y + (spark->speed_y + spark->gravity * age) * age) * board->size.height;
            draw_over(&ui->canvas, board->clip, board->whole.x + (int)floor(x),
                      board->whole.y + (int)floor(y), spark->glyph, style_color(spark->colour) | STYLE_BOLD);
        }
    }
}

/* They stand clear of the blocks around the one that they tell of, which are the next to be read. */
void picture_draw_calls(Ui *ui, const DigEffects *effects, const Board *board) {
    int shown = 0;
    for (unsigned i = 1; i <= MAX_CALLS && i <= effects->call_count; i++) {
        const Call *call = &effects->calls[(effects->call_count - i) % MAX_CALLS];
        const double age = (ui->now - call->born) / (call->loud ? LOUD_CALL_SECONDS : CALL_SECONDS);
        if (call->text[0] == '\0' || age < 0 || age >= 1) {
            continue;
        }
        const Rect block = board_block(board, call->block);
        const int width = int_min(glyph_text_width(call->text) + 2, board->clip.width);
        const int away = block.height + shown++ + (ui_animates(ui) && age > 0.5);
        const int y = block_row(call->block) >= 3 ? block.y - 1 - away : block.y + block.height + away;
        const int x = int_clamp(block.x + (block.width - width) / 2, board->clip.x,
                                board->clip.x + board->clip.width - width);
        const Style style = call->loud ? style_color(16) | style_paper(call->colour) | STYLE_SELECTED
                                       : style_color(call->colour) | style_paper(TUNNEL_PAPER);
        if (rect_contains(board->clip, x, y) && width == glyph_text_width(call->text) + 2) {
            draw_text(&ui->canvas, (Rect){x, y, width, 1}, style | STYLE_BOLD, " %s ", call->text);
        }
    }
}

void picture_draw_board(Ui *ui, const DigEffects *effects, Board *board, int aim, int beat) {
    const double shaken = ui->now - effects->shaken_at;
    const int shift =
        ui_animates(ui) && shaken >= 0 && shaken < SHAKE_SECONDS ? (int)(shaken * 20) % 2 * 2 - 1 : 0;
    const double lit =
        ui_animates(ui) && !ui->dozing ? (ui->now - effects->section_at) / COLUMN_SECONDS : INFINITY;
    const bool sliding = ui_animates(ui) && effects_are_sliding(ui, effects);
    canvas_fill(&ui->canvas, board->clip, ' ', style_paper(TUNNEL_PAPER));
    board->whole.x += shift;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (sliding && section_drift(board->section, block) != 0) {
            draw_sliding_block(ui, effects, board, block, aim, beat);
        } else if (abs(block_column(block) - SHAFT_COLUMN) <= lit + 1) {
            draw_block(ui, effects, board, block, aim, beat);
        }
    }
    if (!sliding) {
        draw_route(ui, board, aim);
    }
    board->whole.x -= shift;
    draw_sparks(ui, effects, board);
}
