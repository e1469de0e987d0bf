#include "ui/scene/texture.h"

#include "base/common.h"
#include "base/text.h"
#include "io/assets.h"
#include "ui/term/glyph.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXTURES = 48, HOLLOW = '`', ROW_END = ';' };

/* An index of the file, made on first use. */
static Texture textures[MAX_TEXTURES];
static int texture_count;

/* Moves `*line` past the word, if it starts with it. */
static bool take(const char **line, const char *word) {
    const bool found = strncmp(*line, word, strlen(word)) == 0;
    *line += found ? strlen(word) : 0;
    return found;
}

int art_take_number(const char **line) {
    char *end;
    const long number = strtol(*line, &end, 10);
    *line = end;
    return (int)number;
}

static void add_dye(Texture *texture, Dye dye) {
    if (texture->dye_count < TILE_MAX_DYES) {
        texture->dyes[texture->dye_count++] = dye;
    }
}

static void read_dressing(Texture *texture, const char *line) {
    const bool falls = take(&line, "falls ");
    if (falls || take(&line, "rises ")) {
        texture->mote = glyph_of(line);
        texture->mote_direction = falls ? 1 : -1;
    } else if (take(&line, "hangs ")) {
        texture->hanging = glyph_of(line);
    } else if (take(&line, "lies ")) {
        texture->lying = glyph_of(line);
    }
}

static void read_tile(Texture *texture, const char *line) {
    if (texture->row_count < TILE_MAX_ROWS && take(&line, ":")) {
        texture->rows[texture->row_count++] = line;
    } else if (take(&line, "patches ")) {
        texture->patch_width = art_take_number(&line);
        texture->patch_height = art_take_number(&line);
        texture->solidity = art_take_number(&line);
    } else if (take(&line, "rock ")) {
        add_dye(texture, (Dye){line, TONE_ROCK, 0});
    } else if (take(&line, "glow ")) {
        add_dye(texture, (Dye){line, TONE_GLOW, 0});
    } else if (take(&line, "shine ")) {
        add_dye(texture, (Dye){line, TONE_GLEAM, 0});
    } else if (take(&line, "colour ")) {
        const int colour = art_take_number(&line);
        add_dye(texture, (Dye){line + 1, TONE_OWN, colour});
    }
}

static void index_textures(void) {
    for (const char *line = asset_find("art/rock.txt")->text; line != NULL; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (texture_count < MAX_TEXTURES && take(&line, "# ")) {
            Texture *texture = &textures[texture_count++];
            text_format(texture->name, sizeof texture->name, "%.*s", (int)strcspn(line, "\n"), line);
            texture->patch_width = texture->patch_height = 1;
        } else if (texture_count > 0) {
            read_dressing(&textures[texture_count - 1], line);
            read_tile(&textures[texture_count - 1], line);
        }
    }
}

const Texture *texture_find(const char *name) {
    if (texture_count == 0) {
        index_textures();
    }
    for (int i = 0; i < texture_count; i++) {
        if (textures[i].name[0] == name[0] && strcmp(textures[i].name, name) == 0) {
            return &textures[i];
        }
    }
    return textures;
}

static Grain dyed(const Texture *texture, uint32_t glyph) {
    if (glyph == ' ' || glyph == HOLLOW) {
        return (Grain){.mark = glyph == HOLLOW ? ' ' : 0, .tone = TONE_ACCENT};
    }
    for (int i = 0; i < texture->dye_count; i++) {
        const Dye *dye = &texture->dyes[i];
        for (const char *cursor = dye->glyphs; *cursor != '\n' && *cursor != '\0';) {
            if (text_next(&cursor) == glyph) {
                return (Grain){glyph, dye->tone, dye->colour};
            }
        }
    }
    return (Grain){.mark = glyph, .tone = TONE_ACCENT};
}

void texture_unpack_row(TextureRow *row, const Texture *texture, int y) {
    row->texture = texture;
    row->y = y;
    row->width = 0;
    const char *cursor = texture->row_count > 0 ? texture->rows[y % texture->row_count] : "";
    while (*cursor != ROW_END && *cursor != '\n' && *cursor != '\0' && row->width < TILE_MAX_WIDTH) {
        row->tile[row->width++] = dyed(texture, text_next(&cursor));
    }
}

Grain texture_grain(const TextureRow *row, int x, int beat) {
    enum { GLEAM_SPACING = 17 };
    const Texture *texture = row->texture;
    Grain grain = row->width > 0 ? row->tile[x % row->width] : (Grain){0};
    if (grain.mark == 0) {
        return grain_shaded(grain_noise(x, row->y, texture->patch_width, texture->patch_height) +
                            texture->solidity);
    }
    if (grain.tone == TONE_GLEAM && (x + 2 * row->y) % GLEAM_SPACING != beat % GLEAM_SPACING) {
        grain.tone = TONE_GLOW;
    }
    return grain;
}
