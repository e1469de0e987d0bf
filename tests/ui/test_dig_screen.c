/* The dig's screen, by keyboard and by mouse. */
#include "dig/generate.h"
#include "game/model/depth.h"
#include "game/systems/dig.h"
#include "sim/dig.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/term/glyph.h"

static Ui *open_dig(Game *game, int width, int height) {
    game->state.features[FEATURE_DIG] = true;
    games_settle(game);
    Ui *ui = interface_open(game, width, height);
    interface_show(ui, PAGE_DIG);
    return ui;
}

/* Past its lesson, with a crew. */
static Ui *open_late_dig(int depth, int width, int height) {
    Game *game = interface_game_with_all_open();
    game->state.tallies[TALLY_VEINS] = 10;
    game->state.depth = depth;
    game->state.dig.section_depth = 0;
    game->state.dig.props = 100;
    return open_dig(game, width, height);
}

static void click_block(Ui *ui, int block) {
    for (int i = 0; i < ui->canvas.hotspot_count; i++) {
        const Hotspot spot = ui->canvas.hotspots[i];
        if (spot.choice != NULL && spot.value == block && spot.key == ' ' && spot.rect.height > 0) {
            interface_input(ui, (Input){INPUT_CLICK, K_NONE, spot.rect.x, spot.rect.y});
            return;
        }
    }
    fail_msg("block %d is not in view", block);
}

TEST(the_first_section_teaches_by_keyboard) {
    Game *game = saves_young_game();
    Ui *ui = open_dig(game, 80, 24);
    assert_shows(ui, "Read the rock");
    interface_key(ui, ' ');
    assert_shows(ui, "1 more swing");
    interface_key(ui, ' ');
    assert_shows(ui, "A vein of gold!");
    assert_shows(ui, "Follow it");
    assert_shows(ui, "+12%");
    interface_keys(ui, "l  j  l  l  ");
    assert_shows(ui, "The whole vein: 5 blocks");
    interface_click(ui, "Prospect");
    assert_hides(ui, "Prospect");
    assert_int_equal(game->state.dig.props, FIRST_PROPS - 5);
    interface_key(ui, '1');
    assert_shows(ui, "◆◆");
}

TEST(the_mouse_alone_digs_at_every_size_and_the_rock_holds_still_under_it) {
    static const int SIZES[][2] = {{40, 10}, {60, 20}, {80, 24}, {160, 50}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Game *game = saves_young_game();
        Ui *ui = open_dig(game, SIZES[i][0], SIZES[i][1]);
        const int lowest = block_at(SHAFT_COLUMN + 1, 5);
        game->state.dig.section.blocks[lowest].hardness = HARDEST;
        click_block(ui, lowest);
        for (int click = 1; click < 2 * HARDEST; click++) {
            interface_input(ui, ui->last_input);
        }
        assert_true(game->state.dig.section.blocks[lowest].open);
        assert_int_equal(game->state.dig.props, FIRST_PROPS - HARDEST);
    }
}

TEST(a_tunnel_costs_what_was_shown_and_ends_at_the_aim) {
    Game *game = saves_young_game();
    Ui *ui = open_dig(game, 80, 24);
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        game->state.dig.section.blocks[block].fill = FILL_NONE;
        game->state.dig.section.blocks[block].hardness = 2;
    }
    interface_keys(ui, "hhhhh");
    assert_shows(ui, "8 props, with the tunnel");
    interface_keys(ui, "                         ");
    assert_true(game->state.dig.section.blocks[LESSON_BLOCK - 5].open);
    assert_int_equal(game->state.dig.props, FIRST_PROPS - 8);
}

TEST(a_tunnel_stops_short_of_what_may_be_gas) {
    Game *game = saves_young_game();
    Ui *ui = open_dig(game, 80, 24);
    DigBlock *blocks = game->state.dig.section.blocks;
    for (int row = 0; row < SECTION_ROWS; row++) {
        blocks[block_at(SHAFT_COLUMN - 1, row)] = (DigBlock){.fill = FILL_GAS, .hardness = 1};
    }
    interface_keys(ui, "hhh    ");
    assert_shows(ui, "may hit gas");
    assert_int_equal(game->state.dig.props, FIRST_PROPS);
    interface_keys(ui, "l  ");
    assert_shows(ui, "Gas! -5 props");
}

TEST(without_props_the_pick_still_mines) {
    Game *game = saves_young_game();
    Ui *ui = open_dig(game, 80, 24);
    game->state.dig.props = 0;
    const double clicks = game->state.tallies[TALLY_CLICKS];
    interface_key(ui, ' ');
    assert_exactly(game->state.tallies[TALLY_CLICKS], clicks + 1);
    assert_int_equal(game->state.dig.section.blocks[LESSON_BLOCK].cracks, 0);
    assert_shows(ui, "the pick still mines");
}

TEST(a_tool_is_aimed_before_it_is_used_and_a_new_section_is_asked_for) {
    Ui *ui = open_late_dig(2, 80, 24);
    const Game *game = ui->game;
    interface_key(ui, 't');
    interface_key(ui, K_ESCAPE);
    assert_int_equal(ui->page, PAGE_DIG);
    interface_key(ui, 't');
    click_block(ui, block_at(SHAFT_COLUMN - 1, 0));
    assert_int_equal(game->state.dig.tool_uses, 0);
    assert_shows(ui, "×");
    click_block(ui, block_at(SHAFT_COLUMN - 1, 0));
    assert_true(game->state.dig.section.blocks[block_at(SHAFT_COLUMN - BORE_LENGTH, 0)].open);
    interface_key(ui, 'p');
    assert_shows(ui, "[t charge]");
    const int props = game->state.dig.props;
    interface_keys(ui, "nn");
    assert_int_equal(game->state.dig.props, props);
    interface_keys(ui, "ny");
    assert_int_equal(game->state.dig.props, props - dig_section_price(game));
    assert_int_equal(game->state.dig.tool_uses, 0);
}

/* Soft rock with nothing in it but one vein block, in a far corner. The aim is in row 4 of the shaft. */
static Ui *open_plain_rock(DigRule rule) {
    Ui *ui = open_late_dig(2, 80, 24);
    DigSection *section = &ui->game->state.dig.section;
    section->rules[rule] = true;
    section->vein_count = 1;
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        if (block_column(block) != SHAFT_COLUMN) {
            section->blocks[block] = (DigBlock){.hardness = 1, .fill = block == 0 ? FILL_VEIN : FILL_NONE};
        }
    }
    interface_wait(ui, 20);
    return ui;
}

/* How many blocks show the glyph. */
static int blocks_showing(Ui *ui, uint32_t glyph) {
    int count = 0;
    for (int i = 0; i < ui->canvas.hotspot_count; i++) {
        const Hotspot spot = ui->canvas.hotspots[i];
        for (int cell = 0;
             spot.choice != NULL && spot.key == ' ' && cell < spot.rect.width * spot.rect.height; cell++) {
            count += canvas_cell(&ui->canvas, spot.rect.x + cell % spot.rect.width,
                                 spot.rect.y + cell / spot.rect.width)
                         ->glyph == glyph;
        }
    }
    return count;
}

TEST(under_long_shadows_the_marks_and_words_follow_the_cross) {
    Ui *ui = open_plain_rock(DIG_RULE_SHADOWS);
    ui->game->state.dig.section.blocks[block_at(SHAFT_COLUMN + 2, 4)].fill = FILL_VEIN;
    interface_wait(ui, 0);
    assert_shows(ui, "Long shadows · Level beds");
    assert_shows(ui, "1 of the eight blocks in its cross is vein");
    assert_int_equal(blocks_showing(ui, '?'), 4);
    assert_int_equal(blocks_showing(ui, '+'), 4);
}

TEST(rust_counts_down_and_is_in_a_tunnels_price) {
    Ui *ui = open_plain_rock(DIG_RULE_RUSTING);
    ui->game->state.dig.section.breaks = BREAKS_TO_RUST - 2;
    interface_keys(ui, "llll");
    assert_shows(ui, "Rusts in 2");
    assert_shows(ui, "6 props, with the tunnel");
    interface_keys(ui, "                ");
    assert_shows(ui, "Rusts in 8");
    assert_int_equal(ui->game->state.dig.props, 100 - 6);
}

TEST(the_aim_stays_on_its_block_when_the_rows_slide) {
    Ui *ui = open_plain_rock(DIG_RULE_BREATHING);
    DigSection *section = &ui->game->state.dig.section;
    section->breaks = BREAKS_TO_BREATHE - 1;
    section->blocks[block_at(SHAFT_COLUMN + 2, 5)] =
        (DigBlock){.fill = FILL_GEODE, .shown = true, .hardness = 1};
    interface_keys(ui, "jll");
    assert_shows(ui, "Moves in 1");
    assert_shows(ui, "«░░░");
    interface_keys(ui, "  ");
    interface_wait(ui, 1);
    assert_shows(ui, "Moves in 4");
    assert_shows(ui, "»░░░");
    assert_shows(ui, "A geode: 1 prop");
    assert_hides(ui, "A geode!");
    interface_keys(ui, "  ");
    assert_true(section->blocks[block_at(SHAFT_COLUMN + 3, 5)].open);
    assert_shows(ui, "In the geode: ");
}

TEST(the_blocks_that_are_shown_to_break_together_do) {
    Ui *ui = open_plain_rock(DIG_RULE_TRIPLES);
    DigBlock *blocks = ui->game->state.dig.section.blocks;
    for (int step = 1; step <= 3; step++) {
        blocks[block_at(SHAFT_COLUMN + step, 4)].hardness = 2;
    }
    interface_key(ui, 'l');
    assert_shows(ui, "2 props · breaks 2 more");
    assert_int_equal(blocks_showing(ui, '='), 2);
    interface_keys(ui, "    ");
    assert_true(blocks[block_at(SHAFT_COLUMN + 3, 4)].open && ui->game->state.dig.props == 100 - 2);
}

TEST(the_last_vein_brings_a_fanfare_and_a_free_section) {
    Ui *ui = open_plain_rock(DIG_RULE_WEIGHTLESS);
    click_block(ui, 0);
    interface_key(ui, ' ');
    interface_wait(ui, 0.6);
    assert_shows(ui, "Every vein dug out!");
    assert_shows(ui, "new section: free");
    interface_keys(ui, "ny");
    assert_true(ui->game->state.dig.props == 100 - 1 && section_veins_left(&ui->game->state.dig.section) > 0);
}

static void assert_whole(const Ui *ui) {
    if (ui->canvas.cut_texts > 0) {
        fail_msg("a text is cut:\n%s", interface_text(ui));
    }
    for (int i = 0; i < ui->canvas.width * ui->canvas.height; i++) {
        const uint32_t glyph = ui->canvas.cells[i].glyph;
        if (glyph != '?' && glyph_ascii(glyph) == '?') {
            fail_msg("U+%04X has no ASCII stand-in", (unsigned)glyph);
        }
    }
}

static void assert_all_told_whole(Ui *ui, Skill skill, int props) {
    DigBot bot = {.rng = rng_seeded(1), .one_section = true};
    ui->game->state.dig.props = props;
    while (dig_bot_play(ui->game, &bot, skill)) {
    }
    ui->game->state.dig.props = 100;
    interface_keys(ui, "kkkkhhhhhhhhh");
    for (int block = 0; block < SECTION_BLOCKS; block++) {
        const bool turns = block_column(block) == SECTION_COLUMNS - 1;
        interface_key(ui, turns ? 'j' : block_row(block) % 2 == 0 ? 'l' : 'h');
        assert_whole(ui);
    }
    ui->game->state.dig.tool_uses = 0;
    for (const char *key = "tppppp\033v\n\033i\033n\033"; *key != '\0'; key++) {
        interface_key(ui, *key);
        assert_whole(ui);
    }
}

static const int TOLD_SIZES[][2] = {{80, 23}, {40, 10}, {132, 40}};

TEST(every_block_of_a_dug_section_is_told_whole_in_every_stratum) {
    for (int depth = 1; depth <= games_content()->worlds[EARTH].stratum_count + 3; depth++) {
        Ui *ui = open_late_dig(depth, TOLD_SIZES[depth % 3][0], TOLD_SIZES[depth % 3][1]);
        assert_all_told_whole(ui, depth % 2 == 0 ? SKILL_CAREFUL : SKILL_CARELESS, 70);
    }
}

TEST(and_under_every_set_of_laws) {
    for (int laws = 1; laws < 1 << (DIG_RULE_COUNT - DIG_RULE_SHADOWS); laws++) {
        Ui *ui = open_late_dig(2, TOLD_SIZES[laws % 3][0], TOLD_SIZES[laws % 3][1]);
        const BitSet rules = (BitSet)laws << DIG_RULE_SHADOWS | set_of(laws % DIG_RULE_SHADOWS);
        section_generate(&ui->game->state.dig.section,
                         (SectionPlan){.seed = 1, .rules = rules, .caches = true, .curio = true});
        assert_all_told_whole(ui, SKILL_CARELESS, 20);
    }
}

TEST(pinning_a_vein_puts_it_to_work) {
    Ui *ui = open_late_dig(3, 80, 24);
    DigState *dig = &ui->game->state.dig;
    for (dig->vein_count = 0; dig->vein_count < 4; dig->vein_count++) {
        dig->veins[dig->vein_count] = (Vein){depth_vein_ore(ui->game, 3, dig->vein_count), 5, NONE, false};
    }
    games_settle(ui->game);
    const int idle = dig->veins[3].ore;
    interface_keys(ui, "vjjj");
    assert_shows(ui, "idle");
    assert_shows(ui, "the shaft");
    interface_click(ui, "[Enter pin]");
    assert_int_equal(dig->veins[0].ore, idle);
    assert_shows(ui, "[Enter unpin]");
}

TEST(nothing_in_the_rock_moves_while_the_game_dozes) {
    Ui *ui = open_late_dig(7, 80, 24);
    interface_wait(ui, 30);
    ui->dozing = true;
    interface_wait(ui, 1);
    const char *before = sandbox_format("%s", interface_text(ui));
    interface_wait(ui, 1.3);
    assert_string_equal(interface_text(ui), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(the_first_section_teaches_by_keyboard),
        SANDBOXED(the_mouse_alone_digs_at_every_size_and_the_rock_holds_still_under_it),
        SANDBOXED(a_tunnel_costs_what_was_shown_and_ends_at_the_aim),
        SANDBOXED(a_tunnel_stops_short_of_what_may_be_gas),
        SANDBOXED(without_props_the_pick_still_mines),
        SANDBOXED(a_tool_is_aimed_before_it_is_used_and_a_new_section_is_asked_for),
        SANDBOXED(under_long_shadows_the_marks_and_words_follow_the_cross),
        SANDBOXED(rust_counts_down_and_is_in_a_tunnels_price),
        SANDBOXED(the_aim_stays_on_its_block_when_the_rows_slide),
        SANDBOXED(the_blocks_that_are_shown_to_break_together_do),
        SANDBOXED(the_last_vein_brings_a_fanfare_and_a_free_section),
        SANDBOXED(every_block_of_a_dug_section_is_told_whole_in_every_stratum),
        SANDBOXED(and_under_every_set_of_laws),
        SANDBOXED(pinning_a_vein_puts_it_to_work),
        SANDBOXED(nothing_in_the_rock_moves_while_the_game_dozes),
    };
    return cmocka_run_group_tests_name("dig screen", tests, NULL, NULL);
}
