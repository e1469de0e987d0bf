/* Text, lists and themes, below the screens. */
#include "base/rng.h"
#include "support/check.h"
#include "ui/term/glyph.h"
#include "ui/term/input.h"
#include "ui/term/theme.h"
#include "ui/widgets/list.h"
#include "ui/widgets/text.h"

#include <locale.h>

static Canvas canvas;

TEST(text_stays_in_its_rectangle_and_a_cut_is_marked_and_counted) {
    const char *const texts[] = {"", "pick", "a mule team of two", "鉱夫と鉱山 é", "\033[31m\a\xff"};
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 2000; round++) {
        const char *text = texts[round % COUNT_OF(texts)];
        const Rect rect = {rng_below(&rng, 10), 1, 1 + rng_below(&rng, 20), 1};
        canvas_resize(&canvas, 30, 3);
        (round % 2 == 0 ? draw_text : draw_right)(&canvas, rect, INK_GOOD, "%s", text);
        bool marked = false;
        for (int i = 0; i < 30 * 3; i++) {
            const Cell cell = canvas.cells[i];
            assert_true(cell.style == INK_TEXT || rect_contains(rect, i % 30, i / 30));
            assert_true(cell.glyph >= ' ' || cell.glyph == GLYPH_WIDE_TAIL);
            marked = marked || cell.glyph == U'…';
        }
        assert_int_equal(marked, glyph_text_width(text) > rect.width);
        assert_int_equal(canvas.cut_texts, marked);
    }
}

TEST(a_paragraph_takes_the_rows_that_were_promised) {
    const char *text = "Down is the only direction that has never let me down.\nStart anywhere.";
    for (int width = 1; width < 60; width++) {
        canvas_resize(&canvas, 60, 100);
        Rect area = {0, 0, width, 100};
        draw_paragraph(&canvas, &area, INK_TEXT, "%s", text);
        assert_int_equal(area.y, paragraph_height(text, width));
        assert_int_equal(canvas.cut_texts, 0);
    }
}

TEST(a_lists_chosen_row_is_always_in_view_and_marked_without_colour) {
    const int keys[] = {K_UP, K_DOWN, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END};
    Rng rng = rng_seeded(2);
    List list = {0};
    for (int round = 0; round < 2000; round++) {
        canvas_resize(&canvas, 20, 12);
        list_move(&list, keys[rng_below(&rng, COUNT_OF(keys))]);
        const Rect rect = {1, 0, 18, 1 + rng_below(&rng, 12)};
        int chosen_at = -1;
        for (ListRow row = list_begin(&canvas, &list, rect, 1 + rng_below(&rng, 40), 1, K_ENTER);
             list_next(&row);) {
            chosen_at = row.chosen ? row.rect.y : chosen_at;
        }
        assert_in_range(chosen_at, 0, rect.height - 1);
        assert_int_equal(canvas_cell(&canvas, 0, chosen_at)->glyph, U'▸');
        assert_int_equal(canvas_hotspot_at(&canvas, 5, chosen_at)->key, K_ENTER);
    }
}

/* From 0 to 255. */
static int brightness(int color) {
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    const int cube = color - 16;
    return color >= 232 ? 8 + 10 * (color - 232)
                        : (3 * LEVELS[cube / 36] + 6 * LEVELS[cube / 6 % 6] + LEVELS[cube % 6]) / 10;
}

static void expect_readable(Palette palette, Style style) {
    enum { LEAST_CONTRAST = 35 };
    const Paint paint = theme_paint(palette, 256, style);
    const int own_paper = palette == PALETTE_DARK ? 20 : 245;
    const int paper = paint.background == COLOR_DEFAULT ? own_paper : brightness(paint.background);
    const int ink = paint.foreground == COLOR_DEFAULT ? 255 - own_paper : brightness(paint.foreground);
    if (ink - paper < LEAST_CONTRAST && paper - ink < LEAST_CONTRAST) {
        fail_msg("style %#x of palette %d is %d on %d", style, palette, paint.foreground, paint.background);
    }
}

TEST(every_role_and_every_colour_of_content_can_be_read_in_both_themes) {
    const Style grounds[] = {0, STYLE_SELECTED, STYLE_BAND};
    for (Palette palette = PALETTE_DARK; palette <= PALETTE_LIGHT; palette++) {
        for (int i = 0; i < COUNT_OF(grounds); i++) {
            for (Style ink = 0; ink < INK_COUNT; ink++) {
                expect_readable(palette, ink | grounds[i]);
            }
            for (int color = 16; color < 256; color++) {
                expect_readable(palette, style_color(color) | grounds[i]);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_in_its_rectangle_and_a_cut_is_marked_and_counted),
        cmocka_unit_test(a_paragraph_takes_the_rows_that_were_promised),
        cmocka_unit_test(a_lists_chosen_row_is_always_in_view_and_marked_without_colour),
        cmocka_unit_test(every_role_and_every_colour_of_content_can_be_read_in_both_themes),
    };
    setlocale(LC_CTYPE, "C.UTF-8");
    const int failed = cmocka_run_group_tests_name("widgets", tests, NULL, NULL);
    canvas_free(&canvas);
    return failed;
}
