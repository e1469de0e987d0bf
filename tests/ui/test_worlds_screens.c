/* The door, deeds and works, and what the other pages say in another world. */
#include "game/model/laws.h"
#include "game/model/queries.h"
#include "game/rates/rates.h"
#include "game/systems/dig_finds.h"
#include "game/systems/story.h"
#include "game/systems/worlds.h"
#include "game/words/describe.h"
#include "io/backups.h"
#include "support/games.h"
#include "support/interface.h"
#include "ui/ledger/catalogue.h"
#include "ui/navigation.h"
#include "ui/term/glyph.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int world_named(const char *id) {
    return games_row(CONTENT_WORLD, id);
}

static void sink_to_centre(Game *game) {
    games_sink_to(game, world_here(game)->stratum_count + 1);
    games_read_story(game);
}

static Game *at_the_door(void) {
    Game *game = interface_game_with_all_open();
    game->state.features[FEATURE_DEEDS] = false;
    sink_to_centre(game);
    return game;
}

static Game *arrived_in(const char *world) {
    Game *game = at_the_door();
    games_travel(game, world_named(world));
    games_read_story(game);
    return game;
}

/* With every centre reached, and every law on this world. */
static Game *after_the_end(int world) {
    Game *game = at_the_door();
    const BitSet laws = set_of_first(game->content->world_count) & ~set_of(EARTH);
    FOR_EACH_IN_SET (other, laws) {
        games_travel(game, other);
    }
    sink_to_centre(game);
    ASSERT_DONE(game, .kind = COMMAND_LEAVE_WORLD, .subject = world, .count = (int)(laws & ~set_of(world)));
    games_read_story(game);
    return game;
}

static Ui *open_at(Game *game, PageId page, int width, int height) {
    Ui *ui = interface_open(game, width, height);
    interface_show(ui, page);
    return ui;
}

static void expect_every_row_whole(Ui *ui, PageId page, int rows) {
    interface_show(ui, page);
    interface_key(ui, K_HOME);
    for (int row = 0; row < rows; row++) {
        interface_expect_whole(ui);
        interface_key(ui, K_DOWN);
    }
}

static void expect_whole_at_every_size(Game *game) {
    static const int SIZES[][2] = {{40, 10}, {60, 18}, {80, 23}, {80, 24}, {120, 40}, {200, 60}};
    const Content *content = game->content;
    const struct {
        PageId page;
        int rows;
    } pages[] = {
        {PAGE_MINE, 1},
        {PAGE_SALE, 1},
        {PAGE_PERKS, 4},
        {PAGE_CHARTER, CHARTER_OFFERS},
        {PAGE_DOOR, content->world_count},
        {PAGE_DEEDS, content->right_count},
        {PAGE_HARD_CLAIMS, content->hard_claim_count},
        {PAGE_INCOME, 1},
        {PAGE_HISTORY, 30},
        {PAGE_STORY, content->stratum_count + content->world_count + 1},
    };
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Ui *ui = interface_open(game, SIZES[size][0], SIZES[size][1]);
        for (int i = 0; i < COUNT_OF(pages); i++) {
            if (ui_page_is_open(ui, pages[i].page)) {
                expect_every_row_whole(ui, pages[i].page, pages[i].rows);
            }
        }
        interface_show(ui, PAGE_DOOR);
        interface_key(ui, K_HOME);
        for (int world = 0; world < content->world_count; world++) {
            for (const char *key = "ia\n"; *key != '\0'; key++) {
                interface_key(ui, *key);
                interface_expect_whole(ui);
                ui->dialog_count = 0;
            }
            interface_key(ui, K_DOWN);
        }
    }
}

TEST(no_text_is_cut_in_any_world_at_any_size) {
    expect_whole_at_every_size(at_the_door());
    for (int world = EARTH + 1; world < games_content()->world_count; world++) {
        Game *game = arrived_in(games_content()->worlds[world].entry.id);
        expect_whole_at_every_size(game);
        game->state.tallies[TALLY_EARNED] = game->state.crew.crystals = 1e40;
        game->state.travels.rights[games_row(CONTENT_RIGHT, "second_opinion")] = true;
        sink_to_centre(game);
        expect_whole_at_every_size(game);
    }
    expect_whole_at_every_size(after_the_end(EARTH));
    expect_whole_at_every_size(after_the_end(world_named("moon")));
}

TEST(every_page_name_and_every_part_of_each_law_shows_at_80_columns) {
    Game *game = after_the_end(EARTH);
    Ui *ui = open_at(game, PAGE_SALE, 80, 23);
    const BitSet pages = open_pages_of(ui, SCREEN_CLAIM);
    assert_int_equal(pages, pages_of(ui, SCREEN_CLAIM));
    FOR_EACH_IN_SET (page, pages) {
        assert_shows(ui, ui_page_view(ui, (PageId)page)->name);
    }
    assert_shows(ui, " This claim ");
    interface_show(ui, PAGE_DOOR);
    for (int world = EARTH + 1; world < game->content->world_count; world++) {
        interface_key(ui, K_DOWN);
        const char *const parts[] = {"The mine", "The dig", "Back room", "Your best", "Gain", "Lose", "Keep"};
        for (int i = 0; i < COUNT_OF(parts); i++) {
            assert_shows(ui, parts[i]);
        }
    }
}

TEST(leaving_takes_y_and_pays_what_the_page_said) {
    Game *game = at_the_door();
    const int centre = game->state.depth;
    const int deeds = world_deeds_at(game, centre);
    Ui *ui = open_at(game, PAGE_DOOR, 80, 24);
    assert_shows(ui, sandbox_format("≡ %d deeds", deeds));
    assert_shows(ui, sandbox_format("1 more depth would add %d.", world_deeds_at(game, centre + 1) - deeds));
    interface_keys(ui, "\n\n\n n");
    assert_int_equal(game->state.travels.world, EARTH);
    interface_keys(ui, "j\n\ny");
    assert_int_equal(game->state.travels.world, EARTH + 2);
    assert_exactly(game->state.travels.deeds, deeds);
}

TEST(the_mouse_alone_leads_through_the_story_and_the_rights_to_the_charter) {
    Game *game = at_the_door();
    const int rust = world_named("rust");
    const int right = games_row(CONTENT_RIGHT, "second_opinion");
    Ui *ui = open_at(game, PAGE_DOOR, 80, 24);
    interface_click(ui, "The Rust");
    interface_click(ui, "[Enter go through]");
    interface_click(ui, "Mule team");
    interface_click(ui, "[Enter carry it]");
    interface_click(ui, "[y leave]");
    assert_int_equal(game->rates.kit.of[games_row(CONTENT_PIECE, "mule")].count, 1);
    assert_shows(ui, story_page(game->content, (Place){rust, 1})->name);
    interface_click(ui, "[Enter go on]");
    assert_int_equal(ui->page, PAGE_DEEDS);
    interface_click(ui, sandbox_format("[≡ %d]", game->content->rights[right].price));
    interface_click(ui, "[c on to the charter]");
    assert_true(game->state.travels.rights[right]);
    const int first_offer = game->state.build.charter_offers[0];
    interface_click(ui, "[r redraw: 1 left]");
    assert_int_not_equal(game->state.build.charter_offers[0], first_offer);
    assert_hides(ui, "[r redraw");
    interface_click(ui, "[Enter sign]");
    assert_int_equal(ui->page, PAGE_MINE);
}

TEST(the_save_is_backed_up_before_leaving) {
    Game *game = at_the_door();
    for (int foreman = 0; foreman < FOREMAN_COUNT; foreman++) {
        game->state.foreman_on[foreman] = false;
    }
    saves_write(SAVE, game);
    Terminal *terminal = saves_play();
    terminal_send(terminal, "6");
    terminal_wait_for(terminal, "Door");
    terminal_click(terminal, terminal_find(terminal, "Door"), 1);
    terminal_wait_for(terminal, "If you leave now");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Carry one piece");
    terminal_click(terminal, terminal_find(terminal, "[Enter carry it]"), 1);
    terminal_wait_for(terminal, "Leave this world?");
    terminal_send(terminal, "y");
    terminal_wait_for(terminal, "[Enter go on]");
    saves_quit(terminal);
    assert_int_not_equal(saves_load(SAVE)->state.travels.world, EARTH);
    const BackupList list = backups_list(SAVE);
    sandbox_keep(list.rows);
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        const Path path = backups_path(SAVE, list.rows[i]);
        if (list.rows[i].kind == BACKUP_WORLD) {
            assert_int_equal(saves_load(path.text)->state.travels.world, EARTH);
            assert_int_equal(saves_load(path.text)->state.depth, game->state.depth);
            kept++;
        }
    }
    assert_int_equal(kept, 1);
}

TEST(before_the_centre_the_door_says_what_opens_it) {
    Ui *ui = open_at(arrived_in("moon"), PAGE_DOOR, 80, 24);
    assert_shows(ui, "The door opens at this world's centre");
    interface_keys(ui, "a\n");
    assert_int_equal(ui->dialog_count, 0);
}

TEST(laws_are_stacked_after_the_last_ending) {
    const int moon = world_named("moon");
    const int whale = world_named("whale");
    for (int size = 0; size < 2; size++) {
        Game *game = after_the_end(EARTH);
        Ui *ui = open_at(game, PAGE_DOOR, size == 0 ? 80 : 40, size == 0 ? 24 : 10);
        interface_click(ui, "The Moon");
        assert_hides(ui, "None yet");
        interface_click(ui, "[a add law]");
        interface_click(ui, "The Whale");
        interface_click(ui, "[a add law]");
        interface_click(ui, "The Moon");
        assert_shows(ui, ui->compact ? "+ law" : "None yet, under 2 laws");
        interface_keys(ui, "\n\n");
        assert_shows(ui, "To The Moon, under 2 laws");
        assert_int_equal(ui->canvas.cut_texts, 0);
        interface_key(ui, 'y');
        assert_int_equal(game->state.travels.world, moon);
        assert_int_equal(laws_in_force(game), set_of(moon) | set_of(whale));
    }
}

TEST(the_door_has_something_to_say_of_the_earth_from_the_earth) {
    Ui *ui = open_at(at_the_door(), PAGE_DOOR, 40, 10);
    ui->game->state.depth = 1;
    interface_key(ui, K_HOME);
    interface_key(ui, 'i');
    assert_shows(ui, "Forty acres");
}

TEST(the_smallest_catalogue_gives_every_improved_form) {
    Ui *ui = open_at(at_the_door(), PAGE_MINE, LEAST_WIDTH, LEAST_HEIGHT);
    const Kit *kit = &ui->game->rates.kit;
    for (int piece = 0; piece < kit->catalogue->piece_count; piece++) {
        catalogue_choose(ui, &piece, 1, NULL);
        ui_draw(ui);
        if (kit_piece(kit, piece)->improved != NULL && !kit->of[piece].improved) {
            assert_shows(ui, "Improved: ");
        }
        ui_close(ui);
    }
}

TEST(a_right_costs_its_price_once) {
    Game *game = arrived_in("moon");
    const double deeds = game->state.travels.deeds;
    Ui *ui = open_at(game, PAGE_DEEDS, 80, 24);
    interface_keys(ui, "\n\n");
    assert_shows(ui, "✓ owned");
    assert_exactly(game->state.travels.deeds, deeds - game->content->rights[0].price);
    assert_shows(ui, sandbox_format("≡ %.0f to spend", game->state.travels.deeds));
}

TEST(the_mine_shows_the_season_and_i_reads_the_law) {
    Game *game = arrived_in("moon");
    game->content = games_content_with_seasons();
    games_settle(game);
    const Law *law = &world_here(game)->law;
    const int season = law_season(game, world_named("moon")).season;
    for (int size = 0; size < 2; size++) {
        Ui *ui = interface_open(game, size == 0 ? 80 : 40, size == 0 ? 24 : 10);
        const char *now = sandbox_format("%s for ", law->seasons[season].entry.name);
        interface_click(ui, now);
        assert_shows(ui, sandbox_format("Just now  %s", now));
    }
    assert_shows(interface_open(arrived_in("whale"), 80, 24), "changes 3 strata down");
    assert_shows(interface_open(arrived_in("fortune"), 80, 24), "0 of 3 pay");
}

TEST(the_gullet_shows_on_the_board_and_is_fed_only_after_a_question) {
    for (int size = 0; size < 2; size++) {
        Game *game = arrived_in("whale");
        game->state.rigs[1] = 1;
        game->state.tallies[TALLY_RENOWN] = game->content->marks.rows[0].at_least;
        games_settle(game);
        BoardLayout layout = layout_bare();
        layout.at[LAYER_PIECE][laws_gullet(&game->rates.kit.laws)] = games_row(CONTENT_PIECE, "eel");
        ASSERT_DONE(game, .kind = COMMAND_LAY_OUT, .detail = &layout);
        Ui *ui = interface_open(game, size == 0 ? 80 : 40, size == 0 ? 24 : 10);
        interface_keys(ui, "eG");
        assert_shows(ui, "Feed the gullet?");
        assert_int_equal(game->state.galleries.meals, 0);
        interface_keys(ui, "y");
        assert_int_equal(game->state.galleries.meals, 1);
        assert_shows(ui, "@");
    }
}

TEST(the_sale_names_a_meal_or_a_line_that_comes_without_a_parcel) {
    const char *const cases[][2] = {{"whale", "1 meal"}, {"fortune", "1 line"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = arrived_in(cases[i][0]);
        Content *content = memcpy(sandbox_keep(malloc(sizeof *content)), game->content, sizeof *content);
        content->parcels.count = 0;
        game->content = content;
        game->state.tallies[TALLY_EARNED] =
            content->tuning.renown_unit *
            pow(content->marks.rows[0].at_least + 0.5, content->tuning.renown_root);
        games_settle(game);
        Ui *ui = open_at(game, PAGE_SALE, 80, 24);
        assert_shows(ui, cases[i][1]);
        assert_hides(ui, "0 parcels");
    }
}

TEST(the_ledgers_factor_for_veins_is_true_in_every_world) {
    for (int world = EARTH + 1; world < games_content()->world_count; world++) {
        Game *game = sandbox_keep(games_abroad(world, 0));
        game->state.dig.sites[0].blocks[0] = 9;
        games_settle(game);
        const double product = dig_veins_factor(game, ALL_SITES);
        assert_true(product > 1);
        Content *content = memcpy(sandbox_keep(malloc(sizeof *content)), game->content, sizeof *content);
        Game *bare = sandbox_keep(games_copy(game));
        content->dig.vein_bonus = 0;
        bare->content = content;
        game_refresh(bare);
        const double income = bare->rates.steady.income;
        assert_true(fabs(income * product / game->rates.steady.income - 1) < 1e-9);
        assert_shows(open_at(game, PAGE_INCOME, 80, 24), "Veins");
    }
}

TEST(the_history_and_the_story_cover_every_world) {
    Game *game = arrived_in("rust");
    Ui *ui = open_at(game, PAGE_HISTORY, 80, 24);
    assert_shows(ui, ui_money_owned(ui, lifetime_earnings(game)).text);
    assert_shows(ui, "The Earth ─");
    interface_show(ui, PAGE_STORY);
    int unknown = 0;
    for (const char *text = interface_text(ui); (text = strstr(text + 1, "│ ???    ")) != NULL;) {
        unknown++;
    }
    Place pages[MAX_STORY_PAGES];
    const int count = story_pages(game, pages);
    assert_int_equal(unknown, int_min(world_here(game)->stratum_count, 17 - count));
    for (int page = 0; page < count; page++) {
        assert_shows(ui, story_page(game->content, pages[page])->name);
    }
}

TEST(effects_name_no_unseen_rig_and_one_worlds_ores) {
    const Game *game = at_the_door();
    const BitSet rigs = set_of_first(game->content->rig_count);
    const int drill = games_row(CONTENT_RIG, "drill");
    const int sunstone = games_row(CONTENT_ORE, "moon_sunstone");
    const int gold = games_row(CONTENT_ORE, "gold");
    const struct {
        Target target;
        BitSet subjects;
        const char *words;
    } cases[] = {
        {TARGET_RIG_PRICE, rigs & ~set_of_first(drill), "Price of every rig from the Steam drill up ×2"},
        {TARGET_RIG_OUTPUT, rigs & ~set_of(drill), "Output of every rig but Steam drills ×2"},
        {TARGET_ORE_PRICE, set_of(gold) | set_of(sunstone), "Gold price ×2"},
        {TARGET_ORE_PRICE, set_of(sunstone), "Sunstone price ×2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Effect effect = {.target = cases[i].target,
                               .subjects = cases[i].subjects,
                               .operation = OPERATION_MULTIPLY,
                               .value = 2};
        assert_string_equal(describe_effects(game, (EffectList){&effect, 1}).text, cases[i].words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOXED(no_text_is_cut_in_any_world_at_any_size),
        SANDBOXED(every_page_name_and_every_part_of_each_law_shows_at_80_columns),
        SANDBOXED(leaving_takes_y_and_pays_what_the_page_said),
        SANDBOXED(the_mouse_alone_leads_through_the_story_and_the_rights_to_the_charter),
        SANDBOXED(the_save_is_backed_up_before_leaving),
        SANDBOXED(before_the_centre_the_door_says_what_opens_it),
        SANDBOXED(laws_are_stacked_after_the_last_ending),
        SANDBOXED(the_door_has_something_to_say_of_the_earth_from_the_earth),
        SANDBOXED(the_smallest_catalogue_gives_every_improved_form),
        SANDBOXED(a_right_costs_its_price_once),
        SANDBOXED(the_mine_shows_the_season_and_i_reads_the_law),
        SANDBOXED(the_gullet_shows_on_the_board_and_is_fed_only_after_a_question),
        SANDBOXED(the_sale_names_a_meal_or_a_line_that_comes_without_a_parcel),
        SANDBOXED(the_ledgers_factor_for_veins_is_true_in_every_world),
        SANDBOXED(the_history_and_the_story_cover_every_world),
        SANDBOXED(effects_name_no_unseen_rig_and_one_worlds_ores),
    };
    return cmocka_run_group_tests_name("worlds' screens", tests, NULL, NULL);
}
