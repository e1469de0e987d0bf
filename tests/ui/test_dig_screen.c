/* The dig's screen, by keyboard and by mouse. */
#include "game/systems/dig_finds.h"
#include "support/digging.h"
#include "support/interface.h"
#include "ui/dig/note.h"
#include "ui/dig/picture.h"
#include "ui/dig/solo.h"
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

static void click_block(Ui *ui, int block, int button) {
    const Rect rect = spot_of(ui, block).rect;
    interface_input(ui, (Input){INPUT_CLICK, button, rect.x, rect.y});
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

static void sweep_by_keys(Ui *ui) {
    while (!section_is_swept(digging_section(ui->game))) {
        call_by_keys(ui, true);
    }
}

TEST(a_way_on_is_shown_upward_as_well_as_sideways_and_f_aims_at_one) {
    int upward = 0;
    for (int depth = 1; depth <= 2; depth++) {
        Ui *ui = open_dig(depth, 80, 24);
        while (!section_is_swept(digging_section(ui->game))) {
            const DigBoard board = dig_board_of(ui->game, digging_section(ui->game));
            const Blocks ways = dig_board_ways_on(&board, blocks_all());
            interface_key(ui, 'f');
            assert_true(!blocks_any(ways) || blocks_has(ways, *spot_of(ui, 0).choice));
            call_by_keys(ui, true);
            interface_wait(ui, 3);
            for (int cell = 80; cell < 80 * 24; cell++) {
                upward += ui->canvas.cells[cell].glyph == U'○' && ui->canvas.cells[cell - 80].glyph == U'╎';
            }
        }
    }
    assert_true(upward > 0);
}

TEST(the_first_section_teaches_and_leads_to_the_next) {
    Ui *ui = open_dig(2, 80, 24);
    interface_key(ui, 'n');
    interface_key(ui, K_ENTER);
    assert_shows(ui, "The lit one needs all its rock");
    call_by_keys(ui, true);
    assert_shows(ui, "Cut the ?");
    sweep_by_keys(ui);
    assert_shows(ui, "Payday");
    assert_shows(ui, "treasures       2");
    assert_shows(ui, "☼☼☼    bonus +75%");
    const double gain = ui->game->rates.steady.income * (1 - 1 / dig_veins_factor(ui->game, ALL_SITES));
    assert_shows(ui, sandbox_format("%s/s more", ui_money(ui, gain).text));
    assert_shows(ui, "Enter goes on");
    interface_key(ui, K_ENTER);
    assert_shows(ui, "Slate Beds");
    assert_shows(ui, "grade 2");
    assert_shows(ui, "Every vein is straight");
}

TEST(the_mouse_alone_sweeps_at_every_size_and_one_left_click_never_calls) {
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Ui *ui = open_dig(4, SIZES[i][0], SIZES[i][1]);
        const DigSection *section = digging_section(ui->game);
        click_block(ui, section->shaft, K_NONE);
        while (!section_is_swept(section)) {
            const Step step = digging_next_step(ui->game);
            click_block(ui, step.block, K_NONE);
            assert_false(blocks_has(section->open, step.block));
            if (step.call == CALL_CUT) {
                click_block(ui, step.block, K_NONE);
            } else if (step.block % 2 == 0) {
                interface_click(ui, "c clear");
            } else {
                click_block(ui, section->shaft, K_NONE);
                click_block(ui, step.block, K_RIGHT_CLICK);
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
        assert_shows(ui, "It was vein: ");
        if (ui->dialog_count > 0) {
            interface_key(ui, K_ESCAPE);
        }
        assert_shows(ui, "✗");
        interface_key(ui, K_ENTER);
        interface_key(ui, 'i');
        assert_shows(ui, "the ?: ");
        assert_int_equal(digging_section(ui->game)->lamps, DIG_LAMPS - 2);
    }
}

TEST(keys_that_run_on_after_a_wrong_call_cost_no_more_lamps) {
    Ui *ui = open_dig(4, 80, 24);
    call_by_keys(ui, false);
    for (int i = 0; i < 20; i++) {
        ui_update(ui, ui->now + 0.1);
        ui_handle(ui, (Input){INPUT_KEY, i % 2 == 0 ? K_RIGHT : ' ', 0, 0});
    }
    ui_draw(ui);
    assert_shows(ui, "Wrong: a lamp goes out");
    assert_int_equal(digging_section(ui->game)->lamps, DIG_LAMPS - 1);
    interface_wait(ui, 1);
    interface_key(ui, ' ');
    assert_shows(ui, "[Space cut: vein]");
}

/* It presses Space on each open block in turn, with a reasoned call now and then. */
TEST(space_on_a_number_or_a_vein_cuts_only_what_is_sure_on_every_variant) {
    int most_at_once = 0;
    for (int seed = 0; seed <= DIG_RULE_COUNT; seed++) {
        Sitemap sitemap;
        DigSolo solo = {.plan = dig_solo_plan((uint64_t)seed, 2)};
        Ui *ui = open_solo(&sitemap, &solo, 80, 24);
        const DigSection *section = digging_section(ui->game);
        for (int turn = 1; !section_is_swept(section); turn++) {
            const int cut = blocks_count(section_cut(section));
            if (blocks_has(section->open, turn * 10 % SECTION_BLOCKS)) {
                click_block(ui, turn * 10 % SECTION_BLOCKS, K_NONE);
                interface_key(ui, ' ');
            }
            if (!section_is_swept(section)) {
                most_at_once = int_max(most_at_once, blocks_count(section_cut(section)) - cut);
            }
            if (turn % 6 == 0 && !section_is_swept(section)) {
                digging_call(ui->game, true);
            }
        }
        assert_int_equal(section->lamps, DIG_LAMPS);
    }
    assert_true(most_at_once >= 3);
}

TEST(news_covers_no_row_of_the_least_window_and_r_closes_the_rules) {
    Ui *ui = open_dig(2, 40, 10);
    event_emit(ui->game, EVENT_DIG, DIG_NEWS_SURVEYED, 2);
    interface_wait(ui, 0.1);
    assert_shows(ui, "The surveyor finds");
    assert_int_equal(canvas_hotspot_at(&ui->canvas, spot_of(ui, SECTION_BLOCKS - 1).rect.x, 7)->key, ' ');
    interface_key(ui, 'r');
    assert_shows(ui, "Reading the rock");
    interface_key(ui, 'r');
    assert_int_equal(ui->dialog_count, 0);
}

static void assert_numbers_show(const Ui *ui) {
    const DigBoard board = dig_board_of(ui->game, digging_section(ui->game));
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

/* By then the rock has fallen, while the banner is still up. */
TEST(on_every_variant_nothing_hides_a_number_every_hint_fits_and_every_glyph_has_its_ascii) {
    for (int seed = 0; seed < 2 * (DIG_RULE_COUNT + 1); seed++) {
        Sitemap sitemap;
        DigSolo solo = {.plan = dig_solo_plan((uint64_t)seed, HARDEST_GRADE - seed % 3)};
        const bool small = seed > DIG_RULE_COUNT;
        Ui *ui = open_solo(&sitemap, &solo, small ? 40 : 80, small ? 10 : 24);
        while (!section_is_swept(digging_section(ui->game))) {
            ASSERT_DIG(ui->game, DIG_HINT, NO_BLOCK);
            assert_true(paragraph_height(note_standing(ui).words.text, 55) <= NOTE_ROWS);
            const DigSection *section = digging_section(ui->game);
            assert_true(paragraph_height(note_on_miss(ui->game, section, section->hinted).words.text, 55) <=
                        NOTE_ROWS);
            assert_true(paragraph_height(
                            note_on_miss(ui->game, section, blocks_first(section_rock(section))).words.text,
                            55) <= NOTE_ROWS);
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

TEST(on_its_own_it_times_a_section_and_leads_deeper_to_another_rule_and_grade) {
    Sitemap sitemap;
    DigSolo solo = {.plan = dig_solo_plan(0, 2)};
    Ui *ui = open_solo(&sitemap, &solo, 80, 24);
    interface_key(ui, 'i');
    sweep_by_keys(ui);
    const double seconds = solo.results[0].seconds;
    interface_wait(ui, 60);
    assert_true(solo.results[0].swept && solo.results[0].lamps == 2 && solo.results[0].hints == 1);
    assert_true(seconds > 30 && solo.results[0].seconds == seconds);
    assert_shows(ui, dig_solo_time(seconds).text);
    interface_key(ui, K_ENTER);
    assert_shows(ui, "seed 1");
    assert_shows(ui, "Level beds · grade 3");
}

TEST(on_its_own_a_find_pays_and_the_payday_counts_each_ore) {
    Sitemap sitemap;
    DigSolo solo = {.plan = dig_solo_plan(4, 2)};
    Ui *ui = open_solo(&sitemap, &solo, 80, 24);
    DigSite *site = &ui->game->state.dig.further;
    sweep_by_keys(ui);
    for (int rank = 0; rank < SITE_ORES; rank++) {
        const char *name = ui->game->content->ores[site->ores[rank]].entry.name;
        assert_shows(ui, sandbox_format("%-15s%2d", name, site->blocks[rank]));
    }
    const double haul = dig_solo_haul(ui->game);
    site->section.cache = NO_BLOCK;
    assert_true(dig_solo_haul(ui->game) < haul);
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
    assert_shows(ui, " lumps $");
    assert_int_equal(ui->game->state.parlour.token_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_first_section_teaches_and_leads_to_the_next),
        SANDBOXED(the_mouse_alone_sweeps_at_every_size_and_one_left_click_never_calls),
        SANDBOXED(a_wrong_call_and_a_hint_give_their_reason_at_every_size),
        SANDBOXED(on_every_variant_nothing_hides_a_number_every_hint_fits_and_every_glyph_has_its_ascii),
        SANDBOXED(on_its_own_it_times_a_section_and_leads_deeper_to_another_rule_and_grade),
        SANDBOXED(keys_that_run_on_after_a_wrong_call_cost_no_more_lamps),
        SANDBOXED(space_on_a_number_or_a_vein_cuts_only_what_is_sure_on_every_variant),
        SANDBOXED(news_covers_no_row_of_the_least_window_and_r_closes_the_rules),
        SANDBOXED(on_its_own_a_find_pays_and_the_payday_counts_each_ore),
        SANDBOXED(each_day_of_a_week_has_its_own_variant),
        SANDBOXED(a_way_on_is_shown_upward_as_well_as_sideways_and_f_aims_at_one),
        SANDBOXED(a_further_section_is_bought_from_the_list),
    };
    return cmocka_run_group_tests_name("dig screen", tests, NULL, NULL);
}
