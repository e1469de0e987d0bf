/* The dig's screen, by keyboard and by mouse. */
#include "support/digging.h"
#include "support/interface.h"
#include "ui/dig/note.h"
#include "ui/dig/signs.h"
#include "ui/dig/solo.h"
#include "ui/solo.h"
#include "ui/term/glyph.h"
#include "ui/widgets/text.h"

static const int SIZES[][2] = {{40, 10}, {60, 20}, {80, 23}, {80, 24}, {160, 50}};

static Ui *open_dig(int depth, int width, int height) {
    Game *game = saves_young_game();
    game->state.features[FEATURE_DIG] = true;
    games_sink_to(game, depth);
    games_read_story(game);
    ASSERT_DIG(game, DIG_GO_TO, depth);
    Ui *ui = interface_open(game, width, height);
    interface_show(ui, PAGE_DIG);
    interface_wait(ui, 1);
    return ui;
}

static Ui *open_solo(Sitemap *sitemap, DigSolo *solo, int width, int height) {
    *sitemap = solo_sitemap(&DIG_PAGE, solo);
    Ui *ui = interface_open(sandbox_keep(games_new(1)), width, height);
    ui->sitemap = sitemap;
    interface_wait(ui, 1);
    interface_wait(ui, 1);
    return ui;
}

static Hotspot spot_of(const Ui *ui, int block) {
    for (int i = 0; i < ui->canvas.hotspot_count; i++) {
        const Hotspot spot = ui->canvas.hotspots[i];
        if (spot.choice != NULL && spot.value == block && spot.key == ' ') {
            return spot;
        }
    }
    fail_msg("block %d is not in view:\n%s", block, interface_text(ui));
    return (Hotspot){0};
}

static void click_block(Ui *ui, int block) {
    const Rect rect = spot_of(ui, block).rect;
    interface_input(ui, (Input){INPUT_CLICK, K_NONE, rect.x, rect.y});
}

static void aim_by_keys(Ui *ui, int block) {
    const int *aim = spot_of(ui, block).choice;
    while (aim != NULL && *aim != block) {
        interface_key(ui, block_row(*aim) != block_row(block) ? K_DOWN : K_RIGHT);
    }
}

static void call_by_keys(Ui *ui, bool rightly) {
    const Step step = digging_next_step(ui->game);
    aim_by_keys(ui, step.block);
    interface_key(ui, (step.call == CALL_CUT) == rightly ? ' ' : 'c');
}

static uint32_t glyph_at(const Ui *ui, int x, int y) {
    return ui->canvas.cells[y * ui->canvas.width + x].glyph;
}

TEST(a_way_on_is_shown_upward_as_well_as_sideways) {
    Ui *ui = open_dig(1, 80, 24);
    int upward = 0;
    for (int depth = 1; depth <= 2; depth++, ui = open_dig(2, 80, 24)) {
        while (!section_is_swept(digging_section(ui->game))) {
            call_by_keys(ui, true);
            interface_wait(ui, 3);
            for (int cell = 80; cell < 80 * 24; cell++) {
                upward += glyph_at(ui, cell % 80, cell / 80) == U'○' &&
                          glyph_at(ui, cell % 80, cell / 80 - 1) == U'╎';
            }
        }
    }
    assert_true(upward > 0);
}

TEST(the_first_section_teaches_and_leads_to_the_next) {
    Ui *ui = open_dig(2, 80, 24);
    interface_key(ui, 'n');
    interface_key(ui, K_ENTER);
    assert_shows(ui, "of the blocks around it are vein");
    call_by_keys(ui, true);
    assert_shows(ui, "The ? is vein");
    while (!section_is_swept(digging_section(ui->game))) {
        call_by_keys(ui, true);
    }
    assert_shows(ui, "Swept, with 3 lamps lit");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Every vein is straight");
}

TEST(the_mouse_alone_sweeps_at_every_size_and_one_click_never_calls) {
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Ui *ui = open_dig(4, SIZES[i][0], SIZES[i][1]);
        const DigSection *section = digging_section(ui->game);
        while (!section_is_swept(section)) {
            const Step step = digging_next_step(ui->game);
            /* In the least window, long news lies over the lowest row for a few seconds. */
            games_run_live(ui->game, 6);
            interface_wait(ui, 6);
            click_block(ui, step.block);
            assert_false(blocks_has(section->open, step.block));
            if (step.call == CALL_CUT) {
                click_block(ui, step.block);
            } else {
                interface_click(ui, "c clear");
            }
            assert_true(blocks_has(section->open, step.block));
        }
        assert_int_equal(section->lamps, DIG_LAMPS);
    }
}

TEST(a_wrong_call_and_a_hint_give_their_reason_at_every_size) {
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Ui *ui = open_dig(4, SIZES[i][0], SIZES[i][1]);
        call_by_keys(ui, false);
        assert_shows(ui, "It was vein: the (");
        if (ui->dialog_count > 0) {
            interface_key(ui, K_ESCAPE);
        }
        interface_key(ui, 'i');
        assert_shows(ui, "The ? is");
        assert_int_equal(digging_section(ui->game)->lamps, DIG_LAMPS - 2);
    }
}

static void assert_numbers_show(const Ui *ui) {
    DigBoard board;
    dig_board_read(&board, ui->game);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const DigSign sign = section_sign(board.section, &board.layout.grid, block);
        const Rect rect = spot_of(ui, block).rect;
        bool shows = sign.kind == SIGN_NONE;
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const uint32_t glyph = canvas_cell(&ui->canvas, x, rect.y + (rect.height - 1) / 2)->glyph;
            shows |= glyph == (uint32_t)(sign.kind == SIGN_SEVERAL ? '+' : sign_label(&board, block).text[0]);
        }
        assert_true(shows);
    }
}

/* A second after a call the rock has fallen, while the loud words are still up. */
TEST(on_every_variant_nothing_hides_a_number_every_hint_fits_and_every_glyph_has_its_ascii) {
    for (int seed = 0; seed < 2 * (DIG_RULE_COUNT + 1); seed++) {
        Sitemap sitemap;
        DigSolo solo = {.plan = dig_solo_plan((uint64_t)seed, HARDEST_GRADE - seed % 3)};
        const bool small = seed > DIG_RULE_COUNT;
        Ui *ui = open_solo(&sitemap, &solo, small ? 40 : 80, small ? 10 : 24);
        while (!section_is_swept(digging_section(ui->game))) {
            ASSERT_DIG(ui->game, DIG_HINT, 0);
            assert_true(paragraph_height(note_standing(ui).text, 55) <= NOTE_ROWS);
            call_by_keys(ui, true);
            interface_wait(ui, 1.5);
            assert_numbers_show(ui);
            assert_int_equal(ui->canvas.cut_texts, 0);
            for (int cell = 0; cell < ui->canvas.width * ui->canvas.height; cell++) {
                const uint32_t glyph = ui->canvas.cells[cell].glyph;
                assert_true(glyph == '?' || glyph_ascii(glyph) != '?');
            }
        }
    }
}

TEST(on_its_own_it_times_a_section_and_offers_another_rule) {
    Sitemap sitemap;
    DigSolo solo = {.plan = dig_solo_plan(0, 2), .goes_on = true};
    Ui *ui = open_solo(&sitemap, &solo, 80, 24);
    interface_key(ui, 'i');
    while (!section_is_swept(digging_section(ui->game))) {
        call_by_keys(ui, true);
    }
    const double seconds = solo.results[0].seconds;
    interface_wait(ui, 60);
    assert_true(solo.results[0].swept && solo.results[0].lamps == 2 && solo.results[0].hints == 1);
    assert_true(seconds > 30 && solo.results[0].seconds == seconds);
    interface_key(ui, K_ENTER);
    assert_shows(ui, "seed 1");
    assert_shows(ui, "Level beds");
}

TEST(each_day_of_a_week_has_its_own_variant) {
    BitSet seen = 0;
    for (int weekday = 1; weekday < 7; weekday++) {
        const BitSet rules = dig_solo_daily_plan(20270104 + (uint64_t)weekday, weekday, 3).rules;
        assert_true(rules != 0 && (seen & rules) == 0);
        seen |= rules;
    }
}

TEST(a_further_section_is_bought_from_the_list) {
    Ui *ui = open_dig(2, 80, 24);
    ui->game->state.parlour.token_count = 4;
    interface_key(ui, 'n');
    interface_key(ui, K_END);
    assert_shows(ui, "4 tokens");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Lumps worth");
    assert_int_equal(ui->game->state.parlour.token_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_first_section_teaches_and_leads_to_the_next),
        SANDBOXED(the_mouse_alone_sweeps_at_every_size_and_one_click_never_calls),
        SANDBOXED(a_wrong_call_and_a_hint_give_their_reason_at_every_size),
        SANDBOXED(on_every_variant_nothing_hides_a_number_every_hint_fits_and_every_glyph_has_its_ascii),
        SANDBOXED(on_its_own_it_times_a_section_and_offers_another_rule),
        SANDBOXED(each_day_of_a_week_has_its_own_variant),
        SANDBOXED(a_way_on_is_shown_upward_as_well_as_sideways),
        SANDBOXED(a_further_section_is_bought_from_the_list),
    };
    return cmocka_run_group_tests_name("dig screen", tests, NULL, NULL);
}
