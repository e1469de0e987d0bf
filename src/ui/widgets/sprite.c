#include "ui/widgets/sprite.h"

#include "base/text.h"
#include "io/assets.h"

#include <string.h>

enum { MAX_FRAMES = 512, NAME_SIZE = 24, ROW_MARK = ':', COLOR_MARK = ';' };

typedef struct {
    char name[NAME_SIZE];
    Sprite sprite;
} Frame;

/* An index of the embedded art, made on first use. A picture's frames follow one another. */
static Frame frames[MAX_FRAMES];
static int frame_count = -1;

static const unsigned char COLORS[128] = {
    ['w'] = 255, ['g'] = 248, ['k'] = 241, ['r'] = 203, ['d'] = 160, ['o'] = 208, ['y'] = 220, ['t'] = 178,
    ['n'] = 137, ['s'] = 223, ['e'] = 114, ['c'] = 87,  ['b'] = 75,  ['p'] = 141, ['m'] = 218, ['v'] = 97,
};

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line == '\n' ? line + 1 : line;
}

static bool ends_picture(char byte) {
    return byte == COLOR_MARK || byte == '\n' || byte == '\0';
}

/* From a line "= name colour". */
static Frame read_frame(const char *heading) {
    Frame frame = {.sprite.rows = next_line(heading)};
    const char *name = heading + 2;
    const size_t length = strcspn(name, " \n");
    text_format(frame.name, sizeof frame.name, "%.*s", (int)length, name);
    frame.sprite.color = name[length] == ' ' ? name[length + 1] : 'g';
    for (const char *row = frame.sprite.rows; *row == ROW_MARK; row = next_line(row)) {
        int width = 0;
        for (const char *cursor = row + 1; !ends_picture(*cursor); width++) {
            text_next(&cursor);
        }
        frame.sprite.width = int_max(frame.sprite.width, width);
        frame.sprite.height++;
    }
    return frame;
}

static void index_art(void) {
    frame_count = 0;
    for (const Asset *asset = EMBEDDED_ASSETS; asset->name != NULL; asset++) {
        if (strncmp(asset->name, "art/", 4) != 0) {
            continue;
        }
        for (const char *line = asset->text; *line != '\0'; line = next_line(line)) {
            if (strncmp(line, "= ", 2) == 0 && frame_count < MAX_FRAMES) {
                frames[frame_count++] = read_frame(line);
            }
        }
    }
}

Sprite sprite_find(const char *name, int frame) {
    if (frame_count < 0) {
        index_art();
    }
    int first = 0;
    while (first < frame_count &&
           (frames[first].name[0] != name[0] || strcmp(frames[first].name, name) != 0)) {
        first++;
    }
    int count = 0;
    while (first + count < frame_count && strcmp(frames[first + count].name, name) == 0) {
        count++;
    }
    return count > 0 ? frames[first + int_max(0, frame) % count].sprite : (Sprite){.rows = ""};
}

void draw_over(Canvas *canvas, Rect clip, int x, int y, uint32_t glyph, Style style) {
    if (rect_contains(clip, x, y) && rect_contains(canvas_rect(canvas), x, y)) {
        canvas_put(canvas, x, y, glyph, style | (canvas_cell(canvas, x, y)->style & STYLE_PAPER_MASK));
    }
}

static void draw_doubled(Canvas *canvas, Rect clip, int x, int y, uint32_t glyph, Style style) {
    if (glyph != U'█' && glyph != U'▀' && glyph != U'▄') {
        draw_over(canvas, clip, x, y + 1, glyph, style);
        return;
    }
    for (int row = glyph == U'▄'; row <= (glyph != U'▀'); row++) {
        draw_over(canvas, clip, x, y + row, U'█', style);
        draw_over(canvas, clip, x + 1, y + row, U'█', style);
    }
}

void draw_sprite(Canvas *canvas, Rect clip, int x, int y, Sprite sprite, Style tint) {
    const char *row = sprite.rows;
    for (int line = 0; line < sprite.height; line++, row = next_line(row)) {
        const char *letters = row + strcspn(row, ";\n");
        letters += *letters == COLOR_MARK;
        int column = 0;
        for (const char *cursor = row + 1; !ends_picture(*cursor); column++) {
            const uint32_t glyph = text_next(&cursor);
            const int letter = ends_picture(*letters) ? ' ' : *letters++;
            const int color = COLORS[(letter == ' ' ? sprite.color : letter) & 0x7F];
            const Style style = tint != INK_TEXT ? tint : style_color(color);
            if (glyph != ' ' && sprite.doubled) {
                draw_doubled(canvas, clip, x + 2 * column, y + 2 * line, glyph, style);
            } else if (glyph != ' ') {
                draw_over(canvas, clip, x + column, y + line, glyph, style);
            }
        }
    }
}

void draw_emblem(Canvas *canvas, Rect rect, const char *name, Style tint) {
    const Sprite sprite = sprite_find(name, 0);
    const Rect place = rect_centered(rect, sprite.width, sprite.height);
    if (place.width == sprite.width && place.height == sprite.height) {
        draw_sprite(canvas, place, place.x, place.y, sprite, tint);
    }
}
