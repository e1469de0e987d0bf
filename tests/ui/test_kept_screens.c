/* Whole screens, compared with those kept in tests/ui/screens, so that a change of layout is a readable diff.
 * `make check ONLY=kept_screens KEEP_SCREENS=1` writes them again. To keep one more, add a row to SCREENS. */
#include "game/systems/gifts.h"
#include "night/play.h"
#include "support/digging.h"
#include "support/interface.h"

#include <stdio.h>
#include <stdlib.h>

/* The games are set up by hand and not played, so that a change to a bot moves no screen. */
static void buy_upgrades(Game *game) {
    game->state.upgrades[0] = game->state.upgrades[1] = true;
}

static void grant_renown(Game *game) {
    game->state.features[FEATURE_CLAIM] = true;
    game->state.tallies[TALLY_RENOWN] = 12;
}

static void open_ledger(Game *game) {
    buy_upgrades(game);
    game->state.features[FEATURE_LEDGER] = true;
}

static void open_catalogue(Game *game) {
    open_ledger(game);
    game->state.features[FEATURE_GALLERIES] = true;
}

static void gather_crew(Game *game) {
    bool *features = game->state.features;
    features[FEATURE_GALLERIES] = features[FEATURE_CREW] = features[FEATURE_MODS] = true;
    features[FEATURE_LADDER] = features[FEATURE_FOREMEN] = true;
    game->state.crew.members[0].joined = game->state.crew.members[0].fights = true;
    games_settle(game);
    game->state.time_rng = rng_seeded(1);
    gift_mod(game);
}

static void offer_charters(Game *game) {
    game->state.features[FEATURE_FOREMEN] = game->state.features[FEATURE_HARD_CLAIMS] = true;
    game->state.build = (BuildState){.charter = NONE, .charter_offer_count = 3, .charter_offers = {0, 1, 2}};
}

static void open_door(Game *game) {
    game->state.features[FEATURE_DOOR] = true;
}

static void build_board(Game *game) {
    static const char *const PIECES[] = {"mule", "owl", "chute", "hand", "drill", "spring", "dredge", "duck"};
    GalleriesState *galleries = &game->state.galleries;
    game->state.features[FEATURE_GALLERIES] = true;
    galleries->depth = 5;
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        const int piece = games_row(CONTENT_PIECE, PIECES[i]);
        galleries->granted[piece] = int_max(1, galleries->granted[piece]);
        galleries->layout.at[game->content->catalogue.pieces[piece].layer][berth_at(i / 4, 1 + i % 4)] =
            piece;
    }
    galleries->layout.at[LAYER_PIECE][0] = NO_PIECE;
}

static void grant_tokens(Game *game) {
    gift_tokens(game, 3);
}

static void open_dig(Game *game) {
    game->state.features[FEATURE_DIG] = true;
    games_settle(game);
    ASSERT_DIG(game, DIG_GO_TO, 1);
    for (int i = 0; i < 12; i++) {
        digging_call(game, i != 9);
    }
}

/* After a first charm and a pull. */
static void start_night(Game *game) {
    Night *night = &game->state.back_room.night;
    night_begin(&game->content->night, night, night_plain_setup(6));
    night_play(&game->content->night, night, NIGHT_BUY, 0);
    night_play(&game->content->night, night, NIGHT_PULL, 0);
}

static void open_shop(Game *game) {
    start_night(game);
    night_play(&game->content->night, &game->state.back_room.night, NIGHT_TAKE, 0);
}

typedef struct {
    const char *name; /* of its file */
    PageId page;
    void (*prepare)(Game *game); /* changes a young game, or is NULL */
    const char *keys;            /* pressed on the page */
} KeptScreen;

static const KeptScreen SCREENS[] = {
    {"catalogue", PAGE_MINE, open_catalogue, "c"},
    {"crew", PAGE_CREW, gather_crew, ""},
    {"sets", PAGE_CREW, gather_crew, "\n"},
    {"mods", PAGE_BAG, gather_crew, ""},
    {"ladder", PAGE_LADDER, gather_crew, ""},
    {"foremen", PAGE_FOREMEN, gather_crew, ""},
    {"sale", PAGE_SALE, grant_renown, ""},
    {"charter", PAGE_CHARTER, offer_charters, ""},
    {"hard-claims", PAGE_HARD_CLAIMS, offer_charters, ""},
    {"door", PAGE_DOOR, open_door, ""},
    {"deeds", PAGE_DEEDS, open_door, ""},
    {"for-sale", PAGE_FOR_SALE, NULL, ""},
    {"owned", PAGE_OWNED, buy_upgrades, ""},
    {"night", PAGE_BACK_ROOM, start_night, ""},
    {"shop", PAGE_BACK_ROOM, open_shop, ""},
    {"classic", PAGE_CLASSIC, grant_tokens, ""},
    {"perks", PAGE_PERKS, grant_renown, ""},
    {"income", PAGE_INCOME, open_ledger, ""},
    {"achievements", PAGE_ACHIEVEMENTS, open_ledger, ""},
    {"history", PAGE_HISTORY, open_ledger, ""},
    {"story", PAGE_STORY, open_ledger, ""},
    {"settings", PAGE_SETTINGS, NULL, ""},
    {"dig", PAGE_DIG, open_dig, ""},
    {"nights", PAGE_NIGHTS, open_ledger, ""},
    {"mine", PAGE_MINE, NULL, ""},
    {"board", PAGE_MINE, build_board, ""},
    {"chart", PAGE_MINE, build_board, "el"},
};

static int line_length(const char *text) {
    return (int)strcspn(text, "\n");
}

static const char *next_line(const char *text) {
    text += line_length(text);
    return *text == '\n' ? text + 1 : text;
}

/* Lines lose their trailing spaces, which editors would strip from the files. */
static const char *screen_text(const KeptScreen *screen, int width, int height) {
    Game *game = saves_young_game();
    if (screen->prepare != NULL) {
        screen->prepare(game);
    }
    games_settle(game);
    Ui *ui = interface_open(game, width, height);
    interface_show(ui, screen->page);
    interface_keys(ui, screen->keys);
    const char *text = sandbox_format("%d×%d\n", width, height);
    for (const char *line = interface_text(ui); *line != '\0'; line = next_line(line)) {
        int length = line_length(line);
        while (length > 0 && line[length - 1] == ' ') {
            length--;
        }
        text = sandbox_format("%s%.*s\n", text, length, line);
    }
    return text;
}

static void print_changed_lines(const char *path, const char *kept, const char *drawn) {
    for (int number = 1; *kept != '\0' || *drawn != '\0'; number++) {
        if (line_length(kept) != line_length(drawn) || memcmp(kept, drawn, (size_t)line_length(kept)) != 0) {
            fprintf(stderr, "%s:%d:\n-%.*s\n+%.*s\n", path, number, line_length(kept), kept,
                    line_length(drawn), drawn);
        }
        kept = next_line(kept);
        drawn = next_line(drawn);
    }
}

TEST(each_page_is_drawn_as_it_was_kept) {
    int changed = 0;
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        const char *path = sandbox_format("%s/tests/ui/screens/%s.txt", PAYDIRT_ROOT, SCREENS[i].name);
        const char *drawn = sandbox_format("%s\n%s", screen_text(&SCREENS[i], 80, 24),
                                           screen_text(&SCREENS[i], LEAST_WIDTH, LEAST_HEIGHT));
        if (getenv("KEEP_SCREENS") != NULL) {
            sandbox_write(path, drawn);
        }
        const char *kept = sandbox_exists(path) ? sandbox_read(path) : "";
        print_changed_lines(path, kept, drawn);
        changed += strcmp(kept, drawn) != 0;
    }
    if (changed > 0) {
        fail_msg("%d screens differ. If that is meant: make check ONLY=kept_screens KEEP_SCREENS=1", changed);
    }
}

TEST(each_page_has_a_kept_screen) {
    BitSet kept = set_of(PAGE_NONE);
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        kept |= set_of((int)SCREENS[i].page);
    }
    assert_int_equal(kept, set_of_first(PAGE_COUNT));
}

int main(void) {
    const struct CMUnitTest tests[] = {SANDBOXED(each_page_is_drawn_as_it_was_kept),
                                       SANDBOXED(each_page_has_a_kept_screen)};
    return cmocka_run_group_tests_name("kept screens", tests, NULL, NULL);
}
