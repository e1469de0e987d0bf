/* A stratum's rock is a tile of characters from assets/art/rock.txt, whose format is described at its top.
 * The tile's blanks are plain rock, which smooth noise shades in patches. */
#include "ui/scene/rock.h"

#include "base/text.h"
#include "io/assets.h"
#include "ui/term/cube.h"
#include "ui/term/glyph.h"

#include <stdlib.h>
#include <string.h>

enum { WHITE = 231, ROCK_PAPER = 234, MARK_PAPER = 236 };
enum { TILE_MAX_WIDTH = 64, TILE_MAX_ROWS = 12, TILE_MAX_DYES = 8, HOLLOW = '`' };

/* Gives some of a tile's characters another colour than the accent. */
typedef struct {
    const char *glyphs; /* up to the end of the line */
    Style style;
    bool gleams;
} Dye;

/* A texture in one stratum's colours. Its strings are in the asset. */
typedef struct {
    Dressing dressing;
    Style rock, accent, glow, gleam;
    int patch_width, patch_height, solidity;
    int row_count, dye_count;
    const char *rows[TILE_MAX_ROWS];
    Dye dyes[TILE_MAX_DYES];
} Texture;

uint32_t rock_hash(int x, int y, int salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U ^ (uint32_t)salt * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return bits ^ bits >> 15;
}

int art_take_number(const char **line) {
    char *end;
    const long number = strtol(*line, &end, 10);
    *line = end;
    return (int)number;
}

/* Moves `*line` past the word, if it starts with it. */
static bool take(const char **line, const char *word) {
    const bool found = strncmp(*line, word, strlen(word)) == 0;
    *line += found ? strlen(word) : 0;
    return found;
}

static void read_line(Texture *texture, const char *line) {
    Dye dye = {0};
    const int direction = take(&line, "falls ") ? 1 : -take(&line, "rises ");
    if (direction != 0) {
        texture->dressing.mote = glyph_of(line);
        texture->dressing.mote_direction = direction;
    } else if (take(&line, "hangs ")) {
        texture->dressing.hanging = glyph_of(line);
    } else if (take(&line, "lies ")) {
        texture->dressing.lying = glyph_of(line);
    } else if (take(&line, "patches ")) {
        texture->patch_width = art_take_number(&line);
        texture->patch_height = art_take_number(&line);
        texture->solidity = art_take_number(&line);
    } else if (texture->row_count < TILE_MAX_ROWS && take(&line, ":")) {
        texture->rows[texture->row_count++] = line;
    } else if (take(&line, "rock ")) {
        dye = (Dye){line, texture->rock, false};
    } else if (take(&line, "glow ")) {
        dye = (Dye){line, texture->glow, false};
    } else if (take(&line, "shine ")) {
        dye = (Dye){line, texture->glow, true};
    } else if (take(&line, "colour ")) {
        const int colour = art_take_number(&line);
        dye = (Dye){line + 1, style_color(colour) | style_paper(MARK_PAPER), false};
    }
    if (dye.glyphs != NULL && texture->dye_count < TILE_MAX_DYES) {
        texture->dyes[texture->dye_count++] = dye;
    }
}

/* The same hue at the cube's lowest level. */
static int darkened(int color) {
    if (!cube_has(color)) {
        return GREY_START + 3;
    }
    const Shade shade = cube_shade(color);
    const int high = int_max(1, int_max(shade.red, int_max(shade.green, shade.blue)));
    return cube_color((Shade){shade.red == high, shade.green == high, shade.blue == high});
}

static Texture texture_at(const Content *content, Place place) {
    const StratumInfo *stratum = place_stratum(content, place);
    const Style accent = style_color(stratum->accent_colour);
    const Style dark = style_paper(darkened(stratum->accent_colour));
    Texture texture = {.dressing.accent = accent,
                       .rock = style_color(stratum->rock_colour) | style_paper(ROCK_PAPER),
                       .accent = accent | style_paper(MARK_PAPER),
                       .glow = accent | dark,
                       .gleam = style_color(WHITE) | dark,
                       .patch_width = 1,
                       .patch_height = 1};
    /* Content is refused where it names a texture that the file lacks. */
    const Text heading = text_printf("\n# %s\n", stratum->texture);
    const char *line = strstr(asset_find("art/rock.txt")->text, heading.text) + strlen(heading.text);
    while (*line != '#' && *line != '\0') {
        read_line(&texture, line);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return texture;
}

static Dye dye_of(const Texture *texture, uint32_t glyph) {
    for (int i = 0; i < texture->dye_count; i++) {
        for (const char *cursor = texture->dyes[i].glyphs; *cursor != '\n' && *cursor != '\0';) {
            if (text_next(&cursor) == glyph) {
                return texture->dyes[i];
            }
        }
    }
    return (Dye){.style = texture->accent};
}

/* The noise is blended from that at the corners of the cell's patch. The higher it is, the more solid. */
static uint32_t plain_rock(const Texture *texture, int x, int y) {
    const int width = texture->patch_width;
    const int height = texture->patch_height;
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner & 1;
        const int below = corner >> 1;
        sum += (int)(rock_hash(x / width + right, y / height + below, width) % 256) *
               (right ? x % width : width - x % width) * (below ? y % height : height - y % height);
    }
    const int level = sum / (width * height) + texture->solidity;
    return level < 105 ? U'░' : level < 175 ? U'▒' : U'▓';
}

/* Fills `count` cells with the pattern's row `y`, from its column `x` on. */
static void fill_row(Cell *cells, int count, const Texture *texture, int x, int y, int beat) {
    enum { GLEAM_SPACING = 17 };
    uint32_t marks[TILE_MAX_WIDTH];
    Dye dyes[TILE_MAX_WIDTH];
    int width = 0;
    for (const char *cursor = texture->row_count > 0 ? texture->rows[y % texture->row_count] : "";
         strchr(";\n", *cursor) == NULL && width < TILE_MAX_WIDTH; width++) {
        marks[width] = text_next(&cursor);
        dyes[width] = marks[width] != ' ' ? dye_of(texture, marks[width]) : (Dye){0};
    }
    for (Cell *cell = cells; cell < cells + count; cell++, x++) {
        if (width == 0 || marks[x % width] == ' ') {
            *cell = (Cell){plain_rock(texture, x, y), texture->rock};
        } else {
            const Dye *dye = &dyes[x % width];
            const bool gleams = dye->gleams && (x + 2 * y) % GLEAM_SPACING == beat % GLEAM_SPACING;
            *cell = (Cell){marks[x % width] == HOLLOW ? ' ' : marks[x % width],
                           gleams ? texture->gleam : dye->style};
        }
    }
}

void rock_draw(Canvas *canvas, Rect rect, Rect origin, const Content *content, Place place, int beat) {
    const Texture texture = texture_at(content, place);
    rect = rect_overlap(rect_overlap(rect, origin), canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height && rect.width > 0; y++) {
        fill_row(canvas_cell(canvas, rect.x, y), rect.width, &texture, rect.x - origin.x + place.depth * 31,
                 y - origin.y, beat);
    }
}

Dressing rock_dressing(const Content *content, Place place) {
    return texture_at(content, place).dressing;
}
